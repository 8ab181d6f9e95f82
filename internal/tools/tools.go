// Package tools gives the agent the library and the APIs as tools.
package tools

import (
	"cmp"
	"context"
	"errors"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/law"
)

// The names of the tools.
const (
	SearchArticles  = "search_articles"
	SearchDecisions = "search_decisions"
	ReadArticle     = "read_article"
	ReadDecision    = "read_decision"
	CrossReferences = "cross_references"
	CaseLaw         = "case_law"
	Outline         = "outline"
	Neighbours      = "neighbours"
	CitedBy         = "cited_by"
	History         = "history"
)

// SearchInput is the input of the searches. At, in every input, replaces the run's date.
type SearchInput struct {
	Query string   `json:"query" jsonschema:"quelques mots, ceux de la loi"`
	Text  string   `json:"text,omitempty" jsonschema:"seul code ou seule loi où chercher"`
	At    law.Date `json:"at,omitzero"`
	Page  int      `json:"page,omitempty"`
}

// ReadInput is the input of the readings.
type ReadInput struct {
	Citation string   `json:"citation" jsonschema:"numéro et code de l'article, ou numéro de la décision"`
	At       law.Date `json:"at,omitzero"`
	Page     int      `json:"page,omitempty" jsonschema:"pour lire un long texte page par page"`
}

// ArticleInput is the input of the tools that start from an article.
type ArticleInput struct {
	Text   string   `json:"text" jsonschema:"nom ou identifiant du code ou de la loi"`
	Number string   `json:"number"`
	At     law.Date `json:"at,omitzero"`
	Query  string   `json:"query,omitempty" jsonschema:"mots selon lesquels classer les résultats"`
}

const (
	articlesPerSearch  = 10
	decisionsPerSearch = 5
	maxSearchPages     = 20
)

// All returns the tools that read the sources. The two
// readings fall back to the APIs by themselves. Every other tool has one source.
func All(sources remote.Fallback) []agent.Tool {
	t := toolbox{sources}
	return append([]agent.Tool{
		agent.NewTool(SearchArticles, "Cherche les articles de codes et de lois en vigueur à une date.", t.searchArticles),
		agent.NewTool(SearchDecisions, "Cherche des décisions de justice.", t.searchDecisions),
		agent.NewTool(ReadArticle, "Lit la version d'un article applicable à une date, d'après sa citation.", t.readArticle),
		agent.NewTool(ReadDecision, "Lit une décision, d'après sa citation.", t.readDecision),
		agent.NewTool(CrossReferences, "Lit les articles auxquels un article renvoie.", t.crossReferences),
		agent.NewTool(CaseLaw, "Cherche les décisions qui appliquent un article.", t.caseLaw),
		agent.NewTool(Outline, "Donne le plan d'un code, niveau par niveau.", t.outline),
		agent.NewTool(Neighbours, "Lit les articles qui entourent un article.", t.neighbours),
		agent.NewTool(CitedBy, "Lit les articles qui renvoient à un article.", t.citedBy),
		agent.NewTool(History, "Donne les versions d'un article et ses changements de numéro.", t.history),
	}, t.remoteTools()...)
}

type toolbox struct {
	remote.Fallback
}

func (t toolbox) searchArticles(ctx context.Context, in SearchInput) (agent.Result, error) {
	// The right article in a version that may not apply, flagged as such, serves a
	// lawyer better than a wrong one that does.
	return t.search(ctx, in, index.Query{Text: in.Query, At: cmp.Or(in.At, agent.RunDate(ctx)), Limit: articlesPerSearch, Nearest: true})
}

func (t toolbox) searchDecisions(ctx context.Context, in SearchInput) (agent.Result, error) {
	return t.search(ctx, in, index.Query{Text: in.Query, Kind: law.KindDecision, Limit: decisionsPerSearch})
}

func (t toolbox) search(ctx context.Context, in SearchInput, q index.Query) (result agent.Result, err error) {
	if in.Text != "" {
		text, err := library.Text(ctx, t.Library, in.Text)
		if err != nil {
			return result, err
		}
		q.TextIDs = []string{text.ID}
	}
	skipped := q.Limit * (min(max(in.Page, 1), maxSearchPages) - 1)
	q.Limit, q.Explain = q.Limit+skipped, true
	hits, err := t.Library.Search(ctx, q)
	result = resultOf(hits[min(skipped, len(hits)):])
	result.Notes = library.Readings(q.Text, hits)
	return result, err
}

func resultOf(hits []index.Hit) (result agent.Result) {
	for _, hit := range hits {
		result.Sources = append(result.Sources, agent.Source{
			Article: hit.Article, Decision: hit.Decision, Passage: hit.Passage, Relevance: hit.Coverage,
		})
	}
	return result
}

func articlesResult(articles []law.Article) (result agent.Result) {
	for i := range articles {
		result.Sources = append(result.Sources, agent.Source{Article: &articles[i]})
	}
	return result
}

func decisionsResult(decisions []law.Decision) (result agent.Result) {
	for i := range decisions {
		result.Sources = append(result.Sources, agent.Source{Decision: &decisions[i]})
	}
	return result
}

// readArticle gives the nearest version along with the error when none applies.
func (t toolbox) readArticle(ctx context.Context, in ReadInput) (agent.Result, error) {
	at := cmp.Or(in.At, agent.RunDate(ctx))
	article, err := t.Article(ctx, in.Citation, at)
	var changes []string
	if other, ok := errors.AsType[*library.VersionError](err); ok {
		article.Source, err = other.Nearest, library.Redirect(ctx, t.Library, err, at)
	} else if err != nil {
		return agent.Result{}, err
	} else if changes, err = library.Changes(ctx, t.Library, article.Source, at); err != nil {
		return agent.Result{}, err
	}
	return paged(agent.Source{Article: &article.Source}, article.Source.Text, in.Page, append(article.Notes, changes...)), err
}

func (t toolbox) readDecision(ctx context.Context, in ReadInput) (agent.Result, error) {
	decision, err := t.Decision(ctx, in.Citation)
	if err != nil {
		return agent.Result{}, err
	}
	return paged(agent.Source{Decision: &decision.Source}, Labelled(decision.Source), in.Page, decision.Notes), nil
}

func (t toolbox) crossReferences(ctx context.Context, in ArticleInput) (result agent.Result, err error) {
	article, err := t.installedArticle(ctx, in)
	if err != nil {
		return result, err
	}
	cited, err := t.Library.ArticlesCited(ctx, article, cmp.Or(in.At, agent.RunDate(ctx)))
	return articlesResult(cited), err
}

func (t toolbox) installedArticle(ctx context.Context, in ArticleInput) (law.Article, error) {
	text, err := library.Text(ctx, t.Library, in.Text)
	if err != nil {
		return law.Article{}, err
	}
	c := cite.Citation{Kind: cite.KindArticle, Text: cite.Text{Nature: cite.NatureCode, ID: text.ID, Name: text.Title}, Number: in.Number}
	article, _, err := library.Article(ctx, t.Library, c, cmp.Or(in.At, agent.RunDate(ctx)))
	return article, err
}
