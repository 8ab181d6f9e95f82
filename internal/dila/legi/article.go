package legi

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/law"
)

// version is an entry in the chain of an article's versions.
type version struct {
	id, number string
	law.Period
}

// articleFile is an ARTICLE as it is written.
type articleFile struct {
	id, number, state string
	from, to          law.Date
	context           context
	chain             []version
	text, nota        string
	links             []law.Link
}

func readArticle(s *scanner, textID string, day law.Date) *law.Article {
	var f articleFile
	for name := s.next(); name != nil; name = s.next() {
		switch string(name) {
		case "ID":
			f.id = cmp.Or(f.id, s.text())
		case "NUM":
			f.number = s.text()
		case "ETAT":
			f.state = s.text()
		case "DATE_DEBUT":
			f.from = s.date()
		case "DATE_FIN":
			f.to = s.date()
		case "TITRE_TXT", "TM", "TITRE_TM":
			f.context.read(s, string(name))
		case "LIEN_ART":
			if id := s.raw("id"); isInLEGI(id) {
				f.chain = append(f.chain, version{string(id), s.attribute("num"), s.period()})
			}
		case "CONTENU":
			if s.within("NOTA") {
				f.nota = s.paragraphs()
			} else if s.within("BLOC_TEXTUEL") {
				f.text = s.paragraphs()
			}
		case "LIEN":
			if l, ok := readLink(s); ok {
				f.links = append(f.links, l)
			}
		}
	}
	if f.id == "" {
		s.fail(errors.New("article sans identifiant"))
	}
	return f.article(textID, day)
}

// date fails rather than guess, since a date decides what is in force.
func (s *scanner) date() law.Date {
	text := cmp.Or(s.text(), noDate)
	day, err := law.ParseDate(text)
	if err != nil {
		s.fail(fmt.Errorf("date illisible : « %.40s »", text))
	}
	return day
}

func (f *articleFile) article(textID string, day law.Date) *law.Article {
	a := &law.Article{TextID: textID, ID: f.id, Number: f.compactNumber(), Period: periodOf(f.from, f.to), Text: f.text, Nota: f.nota}
	if a.From.IsZero() && (f.state == "VIGUEUR_DIFF" || f.state == "MODIFIE_MORT_NE") {
		a.FromUnfixed = true // with an unknown start it would be in force
	}
	a.Ending = f.ending(a.Period)
	if a.Period == (law.Period{}) { // a stub has no dates of its own, but does not outlive its text
		a.To = f.context.end()
	}
	a.Title, a.Path = f.context.titles(textID, dayWithin(a.Period, day))
	a.Links = distinct(append(f.links, f.renumberings(a)...))
	return a
}

// compactNumber names an article that has no number by its first version, so that its versions
// meet, and no others.
func (f *articleFile) compactNumber() string {
	if number := law.CompactNumber(f.number); law.NumberKey(number) != "" {
		return number
	}
	first := f.id
	for _, v := range f.chain {
		first = min(first, v.id)
	}
	return "non numéroté (" + first + ")"
}

var endings = map[string]law.Ending{
	"MODIFIE": law.Amended, "ABROGE": law.Repealed, "ABROGE_DIFF": law.Repealed, "PERIME": law.Lapsed, "ANNULE": law.Annulled,
	"TRANSFERE": law.Renumbered, "DEPLACE": law.Relocated, "DISJOINT": law.Detached, "MODIFIE_MORT_NE": law.Stillborn,
	"VIGUEUR": "", "VIGUEUR_DIFF": "", "": "",
}

func (f *articleFile) ending(p law.Period) law.Ending {
	ending, known := endings[f.state]
	next := slices.IndexFunc(f.chain, func(v version) bool { return v.id != f.id && follows(v.Period, p) })
	switch {
	case isStillborn(p):
		return law.Stillborn
	case !known:
		return law.Ending(strings.ToLower(f.state))
	case next < 0 || ending != "" && ending != law.Amended && f.state != "ABROGE_DIFF":
		return ending
	case f.renumbers(f.chain[next]):
		return law.Renumbered
	default: // ABROGE_DIFF also marks a version that another will replace
		return law.Amended
	}
}

func isStillborn(p law.Period) bool {
	return !p.To.IsZero() && (p.FromUnfixed || !p.From.Before(p.To))
}

func follows(later, earlier law.Period) bool {
	meet := later.FromUnfixed && earlier.ToUnfixed || !later.From.IsZero() && later.From == earlier.To
	return meet && !isStillborn(later) && !isStillborn(earlier)
}

func (f *articleFile) renumbers(v version) bool {
	return v.number != f.number && v.number != "" && f.number != "" && law.NumberKey(v.number) != law.NumberKey(f.number)
}

// renumberings returns the versions just before and after that have another number.
func (f *articleFile) renumberings(a *law.Article) (links []law.Link) {
	for _, v := range f.chain {
		if (follows(v.Period, a.Period) || follows(a.Period, v.Period)) && f.renumbers(v) {
			links = append(links, law.Link{Relation: law.Concordance, TextID: a.TextID, Number: law.CompactNumber(v.number), ID: v.id})
		}
	}
	return links
}

// dayWithin returns the day of a period that is nearest to another.
func dayWithin(p law.Period, day law.Date) law.Date {
	if !p.To.IsZero() && !day.Before(p.To) {
		day = p.To.AddDays(-1)
	}
	if day.Before(p.From) {
		return p.From
	}
	return day
}

func distinct(links []law.Link) []law.Link {
	if len(links) < 2 {
		return links
	}
	seen := make(map[law.Link]bool, len(links))
	return slices.DeleteFunc(links, func(l law.Link) (repeated bool) {
		repeated, seen[l] = seen[l], true
		return repeated
	})
}
