package tools

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/library"
)

// history lists a rule's versions, and gives as sources those around the day's.
func (t toolbox) history(ctx context.Context, in ReadInput) (agent.Result, error) {
	h, err := library.HistoryOf(ctx, t.Library, in.Citation, cmp.Or(in.At, agent.RunDate(ctx)))
	if err != nil {
		return agent.Result{}, err
	}
	var result agent.Result
	var lines []string
	asked := slices.IndexFunc(h.Stages, func(s library.Stage) bool { return library.SameVersion(s.Article, h.Asked) })
	for i, stage := range h.Stages {
		line := fmt.Sprintf("%s, %s.", cite.Article(stage.Article).Citation, stage.French())
		lines = append(lines, strings.Join(append([]string{line}, stage.Remarks...), " "))
		if i >= asked-1 && i <= asked+1 || i == len(h.Stages)-1 {
			result.Sources = append(result.Sources, agent.Source{Article: &stage.Article})
		}
	}
	for _, other := range h.Others {
		lines = append(lines, strings.Join(append([]string{"Autre règle sous ce numéro, " + other.French() + "."}, other.Remarks...), " "))
	}
	page, position := pageOf(strings.Join(lines, "\n"), in.Page)
	result.Notes = slices.Concat(h.Notes, []string{page, position})
	return result, nil
}

// caseLaw finds the decisions on an article's rule, and notes those that applied another version.
func (t toolbox) caseLaw(ctx context.Context, in ArticleInput) (result agent.Result, err error) {
	article, err := t.installedArticle(ctx, in)
	if err != nil {
		return result, err
	}
	var found []library.Application
	if in.Query == "" {
		found, err = library.DecisionsOnRule(ctx, t.Library, article, decisionsPerSearch)
	} else {
		found, err = library.SearchOnRule(ctx, t.Library, article, in.Query, decisionsPerSearch)
	}
	for _, f := range found {
		result.Sources = append(result.Sources, agent.Source{Decision: &f.Decision, Passage: f.Passage, Relevance: f.Coverage})
		if !library.SameVersion(f.Version, article) {
			result.Notes = append(result.Notes, fmt.Sprintf("%s : applique la même règle dans une autre version (%s, %s).",
				cite.Decision(f.Decision).Citation, cite.Article(f.Version).Citation, f.Version.French()))
		}
	}
	return result, err
}
