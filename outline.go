package pothier

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/outline"
	"github.com/pothier/pothier/law"
)

// OutlineOptions tunes [Assistant.Outline].
type OutlineOptions struct {
	// Section leads down to a division, step by step. A step is the label of a heading
	// ("livre III") or some of its words. The last may be the number of an article.
	Section []string
	// At is the day whose outline is wanted: today by default.
	At law.Date
	// Depth is how many levels to open: 1 by default.
	Depth int
}

// Outline is a text, or one of its divisions, as it stood on a day.
type Outline struct {
	Code string   `json:"code"`
	At   law.Date `json:"at"`
	AsOf law.Date `json:"as_of"`
	// Path lists the headings down to the division's own. It is empty for a whole text.
	Path []string `json:"path"`
	Division
	// Located is the number of the article that led to the division, if one did.
	Located  string   `json:"located,omitempty"`
	Warnings []string `json:"warnings"`
}

// Division is what stands under a heading.
type Division struct {
	Heading string `json:"heading"`
	// First, Last and Count cover its articles at every depth.
	First string `json:"first"`
	Last  string `json:"last"`
	Count int    `json:"count"`
	// Articles stand directly under the heading. Like Divisions, they are left out
	// beyond the depth asked.
	Articles  []OutlineArticle `json:"articles,omitempty"`
	Divisions []Division       `json:"divisions,omitempty"`
}

// OutlineArticle is an article in an outline.
type OutlineArticle struct {
	law.Reference
	// Opening is its first words, with "…" if there are more.
	Opening string `json:"opening"`
}

// Outline returns the headings and articles of an installed code or statute. text is its
// name, or the citation of an article whose division is wanted. options may be nil.
func (a *Assistant) Outline(ctx context.Context, text string, options *OutlineOptions) (*Outline, error) {
	if options == nil {
		options = new(OutlineOptions)
	}
	text, err := cleanInput(text, "la désignation du texte")
	if err != nil {
		return nil, err
	}
	if options.Depth < 0 {
		return nil, fault.New(ErrInvalid, "le nombre de niveaux doit être positif")
	}
	steps, err := cleanSteps(options.Section)
	if err != nil {
		return nil, err
	}
	return read(ctx, a, func(snapshot library.Snapshot) (*Outline, error) {
		o := outliner{reader: snapshot, at: cmp.Or(options.At, a.today())}
		if err := o.choose(ctx, text, steps); err != nil {
			return nil, err
		}
		if !o.text.History && o.at.Before(a.today()) && (o.text.AsOf.IsZero() || o.at.Before(o.text.AsOf)) {
			return nil, fault.New(ErrNotCovered, "%s : la copie installée (%s) n'a pas l'historique du texte, et ne peut donner son plan au %s ; "+
				"sans --at, elle donne son plan actuel", o.text.Title, library.Freshness(o.text.AsOf), o.at.French())
		}
		return o.outline(ctx, cmp.Or(options.Depth, 1))
	})
}

func cleanSteps(typed []string) (steps []string, err error) {
	const mostSteps = 50
	if len(typed) > mostSteps {
		return nil, fault.New(ErrInvalid, "trop d'intitulés : la limite est de %d", mostSteps)
	}
	steps = make([]string, len(typed))
	for i, step := range typed {
		if steps[i], err = cleanInput(step, "la désignation d'une division"); err != nil {
			return nil, err
		}
	}
	return outline.Steps(steps), nil
}

// outliner answers one call of [Assistant.Outline].
type outliner struct {
	reader library.Reader
	at     law.Date
	text   index.Text
	steps  []string
	// number is that of the article to locate, if any.
	number string
}

// choose sorts what was typed into a text, steps and an article.
func (o *outliner) choose(ctx context.Context, text string, steps []string) (err error) {
	if _, err := library.ParseArticle(text); err == nil && len(steps) == 0 && len(law.CodesNamed(text)) == 0 {
		article, _, err := library.TypedArticle(ctx, o.reader, text, o.at)
		if err != nil {
			return err
		}
		if !article.Contains(o.at) {
			return fault.New(ErrNotInForce, "%s : cette version (%s) ne figure pas dans le plan au %s ; choisissez une autre date avec --at",
				cite.Article(article).Citation, article.French(), o.at.French())
		}
		text, o.number = article.TextID, article.Number
	}
	o.steps = steps
	for i := range steps {
		if number, ok := articleNumber(steps[i:]); ok {
			o.steps, o.number = nil, number // which says more than the headings before it
			break
		}
	}
	o.text, err = library.Text(ctx, o.reader, text)
	return err
}

// articleNumber reads steps that are only an article: "art." "L." "1235-3".
func articleNumber(steps []string) (string, bool) {
	typed := strings.Join(steps, " ")
	found, err := cite.Parse(typed)
	if err != nil || outline.IsLabel(typed) || len(found) != 1 || found[0].Kind != cite.KindArticle ||
		found[0].Span.Start > 0 || strings.Trim(typed[found[0].Span.End:], " .") != "" {
		return "", false
	}
	return found[0].Number, strings.ContainsAny(found[0].Number, "0123456789")
}

func (o *outliner) outline(ctx context.Context, depth int) (*Outline, error) {
	sections, err := o.reader.Outline(ctx, o.text.ID, o.at)
	if err != nil {
		return nil, err
	}
	if len(sections) == 0 && o.text.Partial {
		return nil, fault.New(ErrNotCovered, "%s : la copie installée (%s) est incomplète, et n'a aucun article pour le %s",
			o.text.Title, library.Freshness(o.text.AsOf), o.at.French())
	}
	if len(sections) == 0 {
		return nil, fault.New(ErrNotInForce, "%s : aucun article de la copie installée (%s) n'est en vigueur le %s ; choisissez une autre date avec --at",
			o.text.Title, library.Freshness(o.text.AsOf), o.at.French())
	}
	division, err := outline.Of(sections).Find(o.steps)
	if err != nil {
		return nil, err
	}
	result := &Outline{Code: o.text.Title, At: o.at, AsOf: o.text.AsOf, Warnings: []string{}}
	if o.number != "" {
		text := cite.Text{Nature: cite.NatureCode, ID: o.text.ID, Name: o.text.Title}
		article, notes, err := library.Article(ctx, o.reader, cite.Citation{Kind: cite.KindArticle, Text: text, Number: o.number}, o.at)
		if err != nil {
			return nil, err
		}
		if holder := division.Holding(article.Number); holder != nil {
			division = holder
		}
		result.Located, result.Warnings = article.Number, orEmpty(notes)
	}
	if o.text.Partial {
		result.Warnings = append(result.Warnings, o.text.Title+" : la copie installée est incomplète, et ce plan peut l'être aussi.")
	}
	result.Path = orEmpty(division.Path)
	result.Division, err = o.open(ctx, division, depth)
	return result, err
}

func (o *outliner) open(ctx context.Context, d *outline.Division, depth int) (Division, error) {
	opened := Division{Heading: d.Heading(), First: d.First, Last: d.Last, Count: d.Count}
	if depth == 0 {
		return opened, nil
	}
	for _, number := range d.Numbers {
		versions, err := o.reader.Versions(ctx, o.text.ID, number)
		if err != nil {
			return Division{}, err
		}
		// Annexes share their numbers, as do R*12 and R12 their key.
		versions = slices.DeleteFunc(versions, func(v law.Article) bool { return v.Number != number || !slices.Equal(v.Path, d.Path) })
		if i := link.InForce(versions, o.at); i >= 0 {
			opened.Articles = append(opened.Articles, OutlineArticle{cite.Article(versions[i]), openingWords(versions[i].Text)})
		}
	}
	for _, child := range d.Divisions {
		below, err := o.open(ctx, child, depth-1)
		if err != nil {
			return Division{}, err
		}
		opened.Divisions = append(opened.Divisions, below)
	}
	return opened, nil
}

func openingWords(text string) string {
	const most = 16
	words := strings.Fields(text)
	if len(words) <= most {
		return strings.Join(words, " ")
	}
	return strings.TrimRight(strings.Join(words[:most], " "), " ,;:.") + "…"
}
