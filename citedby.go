package pothier

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// CitedByOptions tunes [Assistant.CitedBy].
type CitedByOptions struct {
	// At chooses the version cited, and the articles in force: today by default. It hides no decision.
	At law.Date
	// Kind keeps to articles or to decisions. Both are listed by default.
	Kind law.Kind
	// Limit is the most of each kind to list: 20 by default, at most [MaxHits].
	Limit int
}

// CitedBy is what cites an article, among what is installed.
type CitedBy struct {
	Article law.Reference `json:"article"`
	At      law.Date      `json:"at"`
	// Articles and Decisions are nil for a kind that was not asked for.
	Articles  *Citing[CitingArticle]  `json:"articles,omitempty"`
	Decisions *Citing[CitingDecision] `json:"decisions,omitempty"`
	// Coverage says in French what was searched.
	Coverage string   `json:"coverage"`
	Warnings []string `json:"warnings"`
}

// Citing is the first sources of one kind, and how many there are in all.
type Citing[T CitingArticle | CitingDecision] struct {
	Total int `json:"total"`
	// Estimated is set when Total goes by the decisions' dates, since they were too many to read.
	Estimated bool `json:"estimated,omitempty"`
	Items     []T  `json:"items"`
}

// CitingArticle is an article that refers to another.
type CitingArticle struct {
	law.Reference
	// Words is the citing passage. It is empty when only the source records the link.
	Words string `json:"words"`
	// InRange is set when the article cited is only part of a range.
	InRange bool `json:"in_range"`
}

// CitingDecision is a decision whose visa or holding cites a rule.
type CitingDecision struct {
	law.Reference
	Summary string `json:"summary,omitempty"`
	// Applied lists the versions that it cites: those of its day, unless it names or shows others.
	Applied []law.Reference `json:"applied"`
}

// CitedBy returns the installed articles and decisions that cite an article. Articles that name
// it come before those that include it in a range. Decisions come published first, then latest
// first, and follow the rule under all its numbers. options may be nil.
func (a *Assistant) CitedBy(ctx context.Context, citation string, options *CitedByOptions) (*CitedBy, error) {
	const defaultLimit = 20
	if options == nil {
		options = new(CitedByOptions)
	}
	citation, err := cleanInput(citation, "la citation")
	switch {
	case err != nil:
		return nil, err
	case options.Limit < 0 || options.Limit > MaxHits:
		return nil, fault.New(ErrInvalid, "le nombre de résultats doit être compris entre 1 et %s", french.Number(MaxHits))
	case options.Kind != "" && options.Kind != law.KindArticle && options.Kind != law.KindDecision:
		return nil, fault.New(ErrInvalid, "type de source inconnu : « %.40s » (choisissez article ou decision)", options.Kind)
	}
	at, limit := cmp.Or(options.At, a.today()), cmp.Or(options.Limit, defaultLimit)
	return read(ctx, a, func(snapshot library.Snapshot) (*CitedBy, error) {
		article, notes, err := nearestVersion(ctx, snapshot, citation, at)
		if err != nil {
			return nil, err
		}
		contents, err := snapshot.Contents(ctx)
		if err != nil {
			return nil, err
		}
		result := &CitedBy{Article: cite.Article(article), At: at, Coverage: citingCoverage(contents), Warnings: orEmpty(notes)}
		if options.Kind != law.KindDecision {
			if err := result.addArticles(ctx, snapshot, article, limit); err != nil {
				return nil, err
			}
			result.warnOfMissingHistory(contents, a.today())
		}
		if options.Kind != law.KindArticle {
			if err := result.addDecisions(ctx, snapshot, article, limit); err != nil {
				return nil, err
			}
		}
		return result, nil
	})
}

// nearestVersion settles for another version of an article that is not in force on a day, and notes it.
func nearestVersion(ctx context.Context, r library.Reader, citation string, at law.Date) (law.Article, []string, error) {
	article, notes, err := library.TypedArticle(ctx, r, citation, at)
	if other, ok := errors.AsType[*library.VersionError](err); ok && errors.Is(err, ErrNotInForce) {
		return other.Nearest, append(notes, french.Sentence(err.Error())), nil
	}
	return article, notes, err
}

func (c *CitedBy) addArticles(ctx context.Context, r library.Reader, cited law.Article, limit int) error {
	day := c.At
	// On another day its number is another rule's, or nobody's.
	if !cited.Contains(day) && !cited.To.IsZero() && !day.Before(cited.To) {
		day = cited.To.AddDays(-1)
		c.At, c.Warnings = day, append(c.Warnings, "Les articles listés sont ceux du "+day.French()+", dernier jour de cette version.")
	}
	citing, err := r.ArticlesCiting(ctx, cited, day, math.MaxInt)
	citing = slices.DeleteFunc(citing, func(by law.Article) bool { return by.TextID == cited.TextID && by.Number == cited.Number })
	c.Articles = &Citing[CitingArticle]{Total: len(citing), Items: []CitingArticle{}}
	for _, by := range citing[:min(limit, len(citing))] {
		item := CitingArticle{Reference: cite.Article(by)}
		if mention, found := link.Mention(by, cited); found {
			item.Words, item.InRange = link.Around(by.Text, mention.Span), mention.Through != ""
		}
		c.Articles.Items = append(c.Articles.Items, item)
	}
	return err
}

func (c *CitedBy) warnOfMissingHistory(contents index.Contents, today law.Date) {
	if c.At.Before(today) && slices.ContainsFunc(contents.Texts, func(t index.Text) bool { return !t.History && c.At.Before(t.AsOf) }) {
		c.Warnings = append(c.Warnings, "Des textes sont installés sans leur historique : la liste des articles au "+c.At.French()+" peut être incomplète.")
	}
}

func (c *CitedBy) addDecisions(ctx context.Context, snapshot library.Snapshot, cited law.Article, limit int) error {
	rule, moves, err := library.Lineage(ctx, snapshot, cited)
	if err != nil {
		return err
	}
	found, exact, err := library.CaseLaw(ctx, snapshot, rule, limit)
	c.Decisions = &Citing[CitingDecision]{Total: found.Total, Estimated: !exact, Items: []CitingDecision{}}
	for _, ruling := range found.Rulings {
		item := CitingDecision{Reference: cite.Decision(ruling.Decision), Summary: ruling.Decision.Summary}
		for _, version := range ruling.Versions {
			item.Applied = append(item.Applied, cite.Article(version))
		}
		c.Decisions.Items = append(c.Decisions.Items, item)
	}
	for _, m := range moves {
		if m.Tie.IsDoubtful() && found.Total > 0 {
			c.Warnings = append(c.Warnings, fmt.Sprintf("La liste suit la règle d'un numéro à l'autre : %s, puis %s (%s).",
				cite.Article(m.From).Citation, cite.Article(m.To).Citation, m.Tie.French()))
		}
	}
	if found.Others > 0 {
		c.Warnings = append(c.Warnings, fmt.Sprintf("Hors de la liste : %s où un numéro de cet article désigne une autre règle, "+
			"ou une version que la bibliothèque n'a pas.", french.Count(found.Others, "décision")))
	}
	return err
}

func citingCoverage(contents index.Contents) string {
	decisions := "aucune décision"
	if contents.Decisions > 0 {
		decisions = french.Count(contents.Decisions, "décision") + ", jusqu'au " + contents.LatestDecision.French()
	}
	return "Cette liste ne couvre que ce qui est installé : " + french.Count(len(contents.Texts), "texte") + " et " + decisions + "."
}
