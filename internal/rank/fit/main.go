// Command fit fits the ranking's weights on question sets, and reports how they do on
// questions that were held out.
//
//	fit [-write] [-without SIGNAL,…] WEIGHTS LIBRARY SET…
//
// It fits the weights that the file WEIGHTS lists, but for those marked "fixed". Run it
// twice after a large change, since the hits that it learns from depend on the weights. A
// new signal needs some weight other than zero to start from.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/pothier/pothier/law"
)

func main() {
	log.SetFlags(0)
	write := flag.Bool("write", false, "rewrite WEIGHTS")
	without := flag.String("without", "", "signals to leave out, to see what they bring")
	if flag.Parse(); flag.NArg() < 3 {
		log.Fatal("usage: fit [-write] [-without SIGNAL,…] WEIGHTS LIBRARY SET…")
	}
	if err := run(flag.Arg(0), flag.Arg(1), flag.Args()[2:], strings.Split(*without, ","), *write); err != nil {
		log.Fatal(err)
	}
}

func run(weightsFile, library string, sets, without []string, write bool) error {
	content, err := os.ReadFile(weightsFile)
	if err != nil {
		return err
	}
	file, err := parseWeights(string(content))
	if err != nil {
		return err
	}
	var fitted bool
	for _, kind := range []law.Kind{law.KindArticle, law.KindDecision} {
		weights := file.of(kind, without)
		examples, err := gather(context.Background(), library, sets, kind, weights)
		if err != nil {
			return err
		}
		if len(examples) > 0 {
			fmt.Print(report(examples, crossValidate(examples, weights)))
			weights.set(fit(examples, weights))
			fitted = true
		}
	}
	if !fitted {
		return errors.New("no question has a gold source")
	}
	if !write {
		return nil
	}
	return os.WriteFile(weightsFile, []byte(file.String()), 0o644) //nolint:gosec // a source file
}
