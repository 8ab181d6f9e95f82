package pothier

import (
	"cmp"
	"context"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/law"
)

// ArticleOptions tunes [Assistant.Article].
type ArticleOptions struct {
	// At is the day whose version is wanted: today by default.
	At    law.Date
	Reach Reach
}

// Article is a version of an article, with its reference.
type Article struct {
	law.Reference
	// Path lists the headings above the article, outermost first.
	Path []string `json:"path"`
	// Text has one alinéa a line. A table row reads "| a | b |".
	Text string `json:"text"`
	// Nota is the editor's note, which is not law.
	Nota string `json:"nota"`
	// Remote is set when Légifrance gave it.
	Remote   bool     `json:"remote,omitempty"`
	Warnings []string `json:"warnings"`
}

// Article returns the article that a citation or a LEGIARTI id names, such as
// "art. 1240 C. civ.". options may be nil.
func (a *Assistant) Article(ctx context.Context, citation string, options *ArticleOptions) (*Article, error) {
	if options == nil {
		options = new(ArticleOptions)
	}
	citation, err := cleanInput(citation, "la citation")
	if err != nil {
		return nil, err
	}
	at := cmp.Or(options.At, a.today())
	return research(ctx, a, options.Reach, false, func(sources remote.Fallback) (*Article, error) {
		found, err := sources.Article(ctx, citation, at)
		if err != nil {
			return nil, library.Redirect(ctx, sources.Library, err, at)
		}
		article, warnings := found.Source, found.Notes
		if doubt := library.Doubt(article, at); doubt != "" {
			warnings = append(warnings, doubt)
		}
		changes, changesErr := library.Changes(ctx, sources.Library, article, at)
		missed, missedErr := missedDailies(ctx, sources.Library)
		if err := cmp.Or(changesErr, missedErr); err != nil {
			return nil, err
		}
		warnings = slices.Concat(warnings, changes, missed)
		return &Article{
			Reference: cite.Article(article), Path: orEmpty(article.Path),
			Text: article.Text, Nota: article.Nota, Remote: found.Remote, Warnings: orEmpty(warnings),
		}, nil
	})
}

// DecisionOptions tunes [Assistant.Decision].
type DecisionOptions struct {
	Reach Reach
}

// Decision is a decision, with its reference.
type Decision struct {
	law.Reference
	ECLI    string `json:"ecli,omitempty"`
	Summary string `json:"summary,omitempty"`
	// Visa lists the texts applied.
	Visa []string `json:"visa,omitempty"`
	Text string   `json:"text"`
	// Zones tell the court's reasons from the parties' arguments in Text.
	Zones []law.Zone `json:"zones,omitempty"`
	// Updated is the day of the source's last correction, where it gives one.
	Updated law.Date `json:"updated,omitzero"`
	// Remote is set when an API gave it.
	Remote   bool     `json:"remote,omitempty"`
	Warnings []string `json:"warnings"`
}

// Decision returns the decision that a citation, a docket number, an ECLI or an
// id names. The court and the date, where given, must agree with the number.
// options may be nil.
func (a *Assistant) Decision(ctx context.Context, citation string, options *DecisionOptions) (*Decision, error) {
	if options == nil {
		options = new(DecisionOptions)
	}
	citation, err := cleanInput(citation, "la citation")
	if err != nil {
		return nil, err
	}
	return research(ctx, a, options.Reach, true, func(sources remote.Fallback) (*Decision, error) {
		found, err := sources.Decision(ctx, citation)
		if err != nil {
			return nil, err
		}
		d, warnings := found.Source, found.Notes
		if d.Partial {
			warnings = append(warnings, "La source ne donne qu'un extrait de cette décision.")
		}
		return &Decision{
			Reference: cite.Decision(d), ECLI: d.ECLI, Summary: d.Summary, Visa: d.Visa,
			Text: d.Text, Zones: d.Zones, Updated: d.Updated, Remote: found.Remote, Warnings: orEmpty(warnings),
		}, nil
	})
}

// orEmpty makes JSON say [] rather than null.
func orEmpty[T any](values []T) []T {
	if values == nil {
		return []T{}
	}
	return values
}
