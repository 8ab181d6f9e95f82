package tools

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/outline"
	"github.com/pothier/pothier/law"
)

const neighboursEachSide = 2

type outlineInput struct {
	Text    string   `json:"text" jsonschema:"nom du code"`
	Section string   `json:"section,omitempty" jsonschema:"repère d'un titre déjà listé, comme 1.3 ; vide pour le sommet"`
	At      law.Date `json:"at,omitzero"`
	Page    int      `json:"page,omitempty"`
}

// outline names headings by their rank, "1.3", since their titles repeat.
func (t toolbox) outline(ctx context.Context, in outlineInput) (agent.Result, error) {
	text, err := library.Text(ctx, t.Library, in.Text)
	if err != nil {
		return agent.Result{}, err
	}
	sections, err := t.Library.Outline(ctx, text.ID, cmp.Or(in.At, agent.RunDate(ctx)))
	if err != nil {
		return agent.Result{}, err
	}
	division, prefix := outline.Of(sections), ""
	for rank := range strings.FieldsFuncSeq(in.Section, func(r rune) bool { return r == '.' || r == ' ' }) {
		var n int
		if _, err := fmt.Sscan(rank, &n); err != nil || n < 1 || n > len(division.Divisions) {
			return agent.Result{}, fault.New(law.ErrInvalid, "repère inconnu : « %.40s » ; donnez-en un que cet outil a listé", in.Section)
		}
		division, prefix = division.Divisions[n-1], fmt.Sprintf("%s%d.", prefix, n)
	}
	var lines []string
	if len(division.Numbers) > 0 {
		lines = append(lines, "Articles : "+strings.Join(division.Numbers, ", "))
	}
	for i, child := range division.Divisions {
		lines = append(lines, fmt.Sprintf("%s%d %s (%s à %s)", prefix, i+1, child.Heading(), child.First, child.Last))
	}
	page, position := pageOf(strings.Join(lines, "\n"), in.Page)
	return agent.Result{Notes: []string{page, position}}, nil
}

func (t toolbox) neighbours(ctx context.Context, in ArticleInput) (agent.Result, error) {
	article, err := t.installedArticle(ctx, in)
	if err != nil {
		return agent.Result{}, err
	}
	at := cmp.Or(in.At, agent.RunDate(ctx))
	sections, err := t.Library.Outline(ctx, article.TextID, at)
	if err != nil {
		return agent.Result{}, err
	}
	var numbers []string
	for _, s := range sections {
		numbers = append(numbers, s.Numbers...)
	}
	var around []law.Article
	i := max(slices.Index(numbers, article.Number), 0)
	for _, number := range numbers[max(i-neighboursEachSide, 0):min(i+neighboursEachSide+1, len(numbers))] {
		versions, err := t.Library.Versions(ctx, article.TextID, number)
		if err != nil {
			return agent.Result{}, err
		}
		if current := link.InForce(versions, at); current >= 0 && number != article.Number {
			around = append(around, versions[current])
		}
	}
	return articlesResult(around), nil
}

func (t toolbox) citedBy(ctx context.Context, in ArticleInput) (agent.Result, error) {
	article, err := t.installedArticle(ctx, in)
	if err != nil {
		return agent.Result{}, err
	}
	citing, err := t.Library.ArticlesCiting(ctx, article, cmp.Or(in.At, agent.RunDate(ctx)), articlesPerSearch)
	return articlesResult(citing), err
}
