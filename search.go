package pothier

import (
	"cmp"
	"context"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/loopback"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/law"
)

// MaxHits is the most hits that one search returns.
const MaxHits = 1000

// SearchOptions tunes [Assistant.Search].
type SearchOptions struct {
	// Kind is what to search: articles by default.
	Kind law.Kind
	// Code is the name, abbreviation or id of one code or statute. It keeps that
	// text's articles, or the decisions that apply them.
	Code string
	// Limit is the most hits to return: 10 by default.
	Limit int
	// At is the day on which articles must be in force: today by default. It
	// never hides a decision.
	At    law.Date
	Reach Reach
	// Explain asks why each hit ranks where it does.
	Explain bool
}

// SearchResult is what a search found.
type SearchResult struct {
	At law.Date `json:"at"`
	// Hits come best first.
	Hits     []Hit    `json:"hits"`
	Warnings []string `json:"warnings"`
}

// Hit is an article or a decision that a search found.
type Hit struct {
	law.Reference
	// Topic is an article's innermost headings.
	Topic string `json:"topic,omitempty"`
	// Passage is the alinéa, or the holding, that fits the query best.
	Passage string `json:"passage,omitempty"`
	// Remote is set when an API gave it.
	Remote bool `json:"remote,omitempty"`
	// Explanation is set, if it was asked for, on the hits that the library ranked: not on
	// those that the query cites, nor on remote ones.
	Explanation *index.Explanation `json:"explanation,omitempty"`
}

// Search finds articles or decisions by their words, after any that the query
// cites. Nothing in the query is an operator. options may be nil.
func (a *Assistant) Search(ctx context.Context, query string, options *SearchOptions) (*SearchResult, error) {
	if options == nil {
		options = new(SearchOptions)
	}
	query, err := cleanInput(query, "la recherche")
	if err != nil {
		return nil, err
	}
	if options.Limit < 0 || options.Limit > MaxHits {
		return nil, fault.New(ErrInvalid, "le nombre de résultats doit être compris entre 1 et %s", french.Number(MaxHits))
	}
	q := index.Query{Text: query, Kind: options.Kind, Limit: cmp.Or(options.Limit, 10), At: cmp.Or(options.At, a.today()), Explain: options.Explain}
	if options.Reach == Offline {
		ctx = loopback.Only(ctx)
	}
	return research(ctx, a, options.Reach, q.Kind == law.KindDecision, func(sources remote.Fallback) (*SearchResult, error) {
		fused := a.addMeaning(&sources, nil)
		found, warnings, err := sources.Search(ctx, q, options.Code, a.today())
		if err != nil {
			return nil, err
		}
		result := &SearchResult{At: q.At, Hits: []Hit{}, Warnings: orEmpty(append(warnings, fused.Warnings()...))}
		for _, hit := range found {
			result.Hits = append(result.Hits, publicHit(hit))
		}
		return result, nil
	})
}

func publicHit(hit remote.Hit) Hit {
	public := Hit{Passage: hit.Passage, Remote: hit.Remote, Explanation: hit.Explanation}
	if hit.Decision != nil {
		public.Reference = cite.Decision(*hit.Decision)
	} else {
		public.Reference, public.Topic = cite.Article(*hit.Article), french.Topic(hit.Article.Path)
	}
	return public
}
