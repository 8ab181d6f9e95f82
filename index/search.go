package index

import (
	"cmp"
	"context"
	"math"

	"github.com/pothier/pothier/index/internal/shard"
	"github.com/pothier/pothier/index/internal/store"
	"github.com/pothier/pothier/internal/english"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/rank"
	"github.com/pothier/pothier/law"
)

// Query is a search.
type Query struct {
	// Text is plain words, in French or else in English. Nothing in it is an operator.
	Text string
	// Kind is what to search: articles by default.
	Kind law.Kind
	// At is the day on which articles must be in force, and is required for them.
	// It never hides a decision: case law is retroactive.
	At law.Date
	// TextIDs, if any, keeps the articles of those texts, or the decisions that
	// apply them.
	TextIDs []string
	// Applying, if set, keeps the decisions that apply this version of an article.
	Applying *law.Article
	// Limit is the most hits to return: 10 by default.
	Limit int
	// Nearest also admits the nearest version of an article where the library
	// cannot tell which one applied on At: because it lacks the text's history,
	// or because its copy stops before the next version.
	Nearest bool
	// Explain asks for each hit's Explanation.
	Explain bool
}

// Hit is an article or a decision that a search found. One of the two is set.
type Hit struct {
	Article  *law.Article
	Decision *law.Decision
	// Score compares the hits of one search.
	Score float64
	// Coverage, from 0 to 1, is the share of the query's words found in the hit,
	// each weighed by its rarity. Unlike Score it compares across searches.
	Coverage float64
	// Passage is the alinéa, or the holding, that fits the query best. It is ""
	// for a decision of which nothing may be quoted as its rule.
	Passage string
	// Explanation is set if the query asked for it.
	Explanation *Explanation
}

// Search returns the best hits, best first.
func (s *Snapshot) Search(ctx context.Context, q Query) ([]Hit, error) {
	q.Limit, q.Text = min(cmp.Or(q.Limit, 10), math.MaxInt32), english.Gloss(q.Text)
	switch {
	case q.Limit < 0:
		return nil, fault.New(law.ErrInvalid, "le nombre de résultats doit être positif")
	case q.Kind == law.KindDecision:
		return s.searchDecisions(ctx, q)
	case q.Kind != law.KindArticle && q.Kind != "":
		return nil, fault.New(law.ErrInvalid, "type de source inconnu : « %.40s » (choisissez article ou decision)", q.Kind)
	case q.At.IsZero():
		return nil, fault.New(law.ErrInvalid, "une recherche d'articles demande une date")
	default:
		return s.searchArticles(ctx, q)
	}
}

// analyse makes a query of some words, and mends those that next to no document of the scopes holds.
func (s *Snapshot) analyse(ctx context.Context, kind law.Kind, words string, scopes ...shard.Scope) (query rank.Query, err error) {
	query = rank.NewQuery(kind, words, func(tokens []string) []int {
		total := make([]int, len(tokens))
		for _, scope := range scopes {
			var holders []int
			if err == nil {
				holders, err = s.engine.Holders(ctx, scope, tokens)
			}
			for i, n := range holders {
				total[i] += n
			}
		}
		return total
	})
	return query, err
}

func rowsOf(candidates []*rank.Candidate) []store.Row {
	return mapped(candidates, func(c *rank.Candidate) store.Row { return store.Row(c.Key) }) //nolint:gosec // it was a row
}

func hitFor(q Query, query rank.Query, c *rank.Candidate, passage, text string) Hit {
	hit := Hit{Score: c.Score, Coverage: c.Coverage, Passage: passage}
	if q.Explain {
		hit.Explanation = explanationOf(query, c, text)
	}
	return hit
}
