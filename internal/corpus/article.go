package corpus

import (
	"cmp"
	"strings"

	"github.com/pothier/pothier/internal/lenient"
	"github.com/pothier/pothier/internal/markup"
	"github.com/pothier/pothier/law"
)

// articleLine is one version of an article as a file holds it.
type articleLine struct {
	Title  lenient.Label               `json:"title"`
	TextID lenient.Label               `json:"text_id"`
	Number lenient.Label               `json:"number"`
	ID     lenient.Label               `json:"id,omitempty"`
	From   lenient.Label               `json:"from,omitempty"`
	To     lenient.Label               `json:"to,omitempty"`
	Path   lenient.List[lenient.Label] `json:"path"`
	Text   string                      `json:"text"`
	Nota   string                      `json:"nota,omitempty"`
	AsOf   lenient.Label               `json:"as_of,omitempty"`

	FromUnfixed bool          `json:"from_unfixed,omitempty"`
	ToUnfixed   bool          `json:"to_unfixed,omitempty"`
	Ending      lenient.Label `json:"ending,omitempty"`
	Links       []law.Link    `json:"recorded_links,omitempty"`
}

func newArticleLine(a law.Article) articleLine {
	if checkPeriod(a) != nil {
		a.To = a.From // in force on no day either, and it reads back
	}
	return articleLine{
		Title:  lenient.Label(a.Title),
		TextID: lenient.Label(a.TextID),
		Number: lenient.Label(a.Number),
		ID:     lenient.Label(a.ID),
		From:   lenient.Label(a.From.String()),
		To:     lenient.Label(a.To.String()),
		Path:   lenient.Labels(a.Path),
		Text:   a.Text,
		Nota:   a.Nota,
		AsOf:   lenient.Label(a.AsOf.String()),

		FromUnfixed: a.FromUnfixed,
		ToUnfixed:   a.ToUnfixed,
		Ending:      lenient.Label(a.Ending),
		Links:       a.Links,
	}
}

func (l articleLine) article() (law.Article, error) {
	from, fromErr := lenient.ParseDate("from", l.From)
	to, toErr := lenient.ParseDate("to", l.To)
	asOf, asOfErr := lenient.ParseDate("as_of", l.AsOf)
	period, periodErr := newPeriod(from, to)
	title, textID := identifyText(l.Title.Clean(), l.TextID.Clean())
	article := law.Article{
		Title:  title,
		TextID: textID,
		Number: law.CompactNumber(l.Number.Clean()),
		ID:     l.ID.Clean(),
		Period: period,
		Path:   lenient.Strings(l.Path, lenient.Label.Clean),
		Text:   strings.TrimSpace(markup.Unescape(markup.Clean(l.Text))),
		Nota:   strings.TrimSpace(markup.Unescape(markup.Clean(l.Nota))),
		AsOf:   lenient.DropSentinel(asOf),
		Ending: law.Ending(l.Ending.Clean()),
	}
	article.FromUnfixed, article.ToUnfixed = l.FromUnfixed && from.IsZero(), l.ToUnfixed && to.IsZero()
	for _, link := range l.Links {
		link.Label, link.TextID = markup.CleanLine(link.Label), markup.CleanLine(link.TextID)
		link.Number, link.ID = markup.CleanLine(link.Number), markup.CleanLine(link.ID)
		article.Links = append(article.Links, link)
	}
	return article, cmp.Or(fromErr, toErr, asOfErr, checkArticle(article), periodErr, checkPeriod(article))
}

// identifyText completes the title and id of a known code from one another, so
// that all its articles meet under one id.
func identifyText(title, id string) (string, string) {
	if code, ok := law.CodeByID(strings.ToUpper(id)); ok {
		return cmp.Or(title, code.Title), code.ID
	}
	if id == "" && title != "" {
		if codes := law.CodesNamed(title); len(codes) == 1 {
			return codes[0].Title, codes[0].ID
		}
	}
	return title, id
}

func checkArticle(a law.Article) error {
	switch {
	case a.Title == "":
		return lenient.MissingKey("title")
	case a.Number == "":
		return lenient.MissingKey("number")
	case a.Text == "" && !strings.HasPrefix(a.ID, "LEGIARTI"): // LEGI has blank versions
		return lenient.MissingKey("text")
	default:
		return nil
	}
}
