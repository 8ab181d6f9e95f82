package note

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestAnOversizedRunIsRefused(t *testing.T) {
	for name, swell := range map[string]func(*agent.Run){
		"parts":   func(r *agent.Run) { r.Draft.Sections = slices.Repeat(r.Draft.Sections, maxParts) },
		"sources": func(r *agent.Run) { r.Evidence = slices.Repeat(r.Evidence, maxSources) },
		"lines":   func(r *agent.Run) { r.Evidence[0].Article.Text = strings.Repeat("a\n", maxLines) },
		"zones":   func(r *agent.Run) { d := r.Evidence[1].Decision; d.Zones = slices.Repeat(d.Zones, 1000) },
		"quotes":  func(r *agent.Run) { r.Draft.Sections[0].Claims[0].Quotes = make([]string, maxQuotes+1) },
		"echoes": func(r *agent.Run) {
			r.Evidence[2].Document.Document, r.Draft.Sections = strings.Repeat("a", 1<<20), slices.Repeat(r.Draft.Sections, 100)
		},
	} {
		run := runOf(extracts())
		swell(run)
		if _, err := Compose(run); !errors.Is(err, law.ErrInvalid) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAStatementThatCannotBeCheckedIsUnsupported(t *testing.T) {
	run := runOf(agent.Section{Title: "Note", Statements: []agent.Statement{{Text: strings.Repeat("« 1 … 1 » ", 1000), Keys: []string{"S3"}}}})
	run.Evidence[2].Document.Text = strings.Repeat("1 ", 20_000)
	testkit.Says(t, markdownOf(t, run), "trop longs pour être contrôlés")
}

func TestARaggedTableStaysText(t *testing.T) {
	var n Note
	n.addText(roleSource, append([]string{strings.Repeat("| a ", 60) + "|"}, slices.Repeat([]string{"| b |"}, 50)...), "")
	testkit.Equal(t, len(n.blocks), 51)
}

func FuzzSavedRun(f *testing.F) {
	stated := agent.Section{Statements: []agent.Statement{{Text: "La « prime […] est due » : 95.", Keys: []string{"S2", "S4"}, Continues: true}}}
	for _, run := range []*agent.Run{runOf(extracts(), stated), hostileRun(hostile[0])} {
		var saved bytes.Buffer
		testkit.Must(f, run.Save(&saved))
		f.Add(saved.String())
	}
	f.Fuzz(func(t *testing.T, saved string) {
		run, _ := agent.Load(strings.NewReader(saved))
		if n, err := Compose(run); err == nil {
			testkit.Must(t, errors.Join(n.WriteDOCX(io.Discard), n.WriteHTML(io.Discard), n.WriteMarkdown(io.Discard)))
		}
	})
}

func TestBlankSourcesMakeNoTrouble(t *testing.T) {
	run := runOf(agent.Section{
		Statements: []agent.Statement{{Nature: agent.NatureRemark, Keys: []string{"S4"}}, {Text: "a", Keys: []string{"S1", "S2", "S3"}}},
		Claims:     []agent.Claim{{Key: "S1"}, {Key: "S2"}, {Key: "S3"}, {Key: "S4"}},
	})
	run.Evidence = []agent.Evidence{
		{Key: "S1", Article: new(law.Article)}, {Key: "S2", Decision: new(law.Decision)}, {Key: "S3", Document: new(agent.Passage)},
		{Key: "S4", Memo: &agent.Memo{Kind: agent.MemoFact}}, {Key: "S5"},
	}
	for _, write := range []func(*Note, io.Writer) error{(*Note).WriteDOCX, (*Note).WriteHTML, (*Note).WriteMarkdown} {
		testkit.Equal(t, written(t, run, write) != "", true)
	}
}
