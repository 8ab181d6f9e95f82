package watch

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// Change is one thing that happened to a watched article.
type Change struct {
	Kind Kind `json:"kind"`
	// Article is the version concerned.
	Article law.Reference `json:"article"`
	Noticed law.Date      `json:"noticed"`
	// Summary is a French sentence.
	Summary string `json:"summary"`
	// By lists the texts that made the change, where the source names them.
	By []law.Link `json:"by,omitempty"`
	// Successors are the articles to which the rule has moved, or will.
	Successors []law.Reference `json:"successors,omitempty"`
	// Edits lead from the former wording, or nota, to the new one.
	Edits []law.Edit `json:"edits,omitempty"`
}

// Kind sorts changes.
type Kind string

// The kinds of change.
const (
	Reworded     Kind = "reworded"
	InForce      Kind = "in_force"
	Ended        Kind = "ended"
	Renumbered   Kind = "renumbered"
	Upcoming     Kind = "upcoming"
	EndScheduled Kind = "end_scheduled"
	Withdrawn    Kind = "withdrawn"
	Nota         Kind = "nota"
	Gone         Kind = "gone"
	Back         Kind = "back"
)

// sameWords ignores what sources differ on: spacing, table rules, and the shapes of signs.
func sameWords(a, b string) bool { return a == b || bare(a) == bare(b) }

func bare(text string) string {
	var kept strings.Builder
	for _, r := range norm.NFC.String(text) {
		switch {
		case unicode.IsSpace(r), r == '|':
		case r == '«', r == '»', r == '“', r == '”':
			kept.WriteByte('"')
		case unicode.IsLetter(r) && !strings.ContainsRune("œæºʼ", r):
			kept.WriteRune(r)
		default:
			kept.WriteString(law.Fold(string(r)))
		}
	}
	return kept.String()
}

// worded returns the index of the first version with a's wording, or -1.
func worded(versions []law.Article, a law.Article) int {
	return slices.IndexFunc(versions, func(v law.Article) bool { return sameWords(v.Text, a.Text) })
}

func sameStart(a, b law.Article) bool { return a.From == b.From && a.FromUnfixed == b.FromUnfixed }
func sameEnd(a, b law.Article) bool   { return a.To == b.To && a.ToUnfixed == b.ToUnfixed }

// linksOf returns a version's links of some relations, each once.
func linksOf(v law.Article, relations ...law.Relation) (links []law.Link) {
	for _, l := range v.Links {
		if slices.Contains(relations, l.Relation) && l.Label != "" && !slices.Contains(links, l) {
			links = append(links, l)
		}
	}
	return links
}

// authorsOf returns the texts that gave versions their wording.
func authorsOf(versions ...law.Article) (links []law.Link) {
	for _, v := range versions {
		links = append(links, library.Authors(v)...)
	}
	return slices.Compact(links)
}

func references(articles []law.Article) (refs []law.Reference) {
	for _, a := range articles {
		refs = append(refs, cite.Article(a))
	}
	return refs
}

// dated ends a sentence with the day of an effect, where it is known.
func dated(day law.Date, unfixed bool) string {
	switch {
	case unfixed:
		return ", à une date qui reste à fixer."
	case day.IsZero():
		return ", à une date que la source ne donne pas."
	default:
		return ", avec effet au " + day.French() + "."
	}
}

// endingOf names the end of a version.
func endingOf(a law.Article) string {
	switch a.Ending {
	case law.Repealed:
		return "Abrogation"
	case law.Lapsed:
		return "Caducité"
	case law.Annulled:
		return "Annulation"
	case law.Detached:
		return "Disjonction"
	case law.Renumbered:
		return "Renumérotation"
	case law.Amended, law.Relocated:
		return "Modification (la version suivante n'est pas dans la bibliothèque)"
	default:
		return "Fin de cette version (la source ne dit pas si l'article est abrogé, déplacé ou modifié)"
	}
}
