package eval_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/pothier/pothier/eval"
	"github.com/pothier/pothier/law"
)

func ExampleRun() {
	set, err := eval.ReadSet("cabinet.csv", strings.NewReader(`Question;Références
Qui répare un dommage ?;art. 9240 C. civ.
Quel est le taux de l'intérêt ?;art. 9200 C. civ.`))
	if err != nil {
		log.Fatal(err)
	}
	// A backend fills these from its assistant. This engine knows one fictional article.
	only := law.Reference{Kind: law.KindArticle, Code: "Code civil", Number: "9240"}
	subject := eval.Subject{
		Search: func(context.Context, string, law.Kind, law.Date) ([]law.Reference, error) {
			return []law.Reference{only}, nil
		},
		Read: func(context.Context, string, law.Kind, law.Date) (eval.Source, error) {
			return eval.Source{Reference: only}, nil
		},
	}
	report, err := eval.Run(context.Background(), subject, []*eval.Set{set}, nil)
	if err != nil {
		log.Fatal(err)
	}
	hits := report.Overall.Measures["hit@10"]
	fmt.Printf("%.2f, from %.2f to %.2f\n", hits.Value, hits.Low, hits.High)
	// Output: 0.50, from 0.09 to 0.91
}
