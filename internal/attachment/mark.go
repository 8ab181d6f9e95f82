package attachment

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pothier/pothier/internal/document"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

type markKind int

const (
	plainText  markKind = iota
	division            // "CHAPITRE II", "Annexe 1"
	article             // "Article 5 – Durée"
	clause              // "5.2"
	point               // "5."
	recital             // "(12)"
	heading             // "PAR CES MOTIFS"
	subheading          // "Sur le préavis"
	contents            // a line of a table of contents
)

// mark is what the start of a paragraph says of the document's structure.
type mark struct {
	kind markKind
	// word is the folded name of a division.
	word, number, title string
	// body is the offset of the text that follows an article's number on its line, or 0.
	body int
}

func (m mark) isHeading() bool {
	return m.title != "" || (m.kind == article || m.kind == division) && m.body == 0
}

const (
	articleNumber = `(?i:premier|1er|unique|(?:[LRDA]\.? ?)?\d{1,4}(?:[.-]\d{1,3})*(?: (?:bis|ter|quater))?)|[IVXL]+`
	separator     = `(?:\s*[-–—:.)]+\s*|\s+|$)`
)

const annex = "annexe"

// divisions come outermost first.
var divisions = []string{annex, "partie", "livre", "titre", "chapitre", "section", "sous-section"}

var (
	divisionMark = lazy.Regexp(`^(?i:(` + strings.Join(divisions, "|") + `))\s+(?:n° ?)?((?i:premi[eè]re?|1er|Ier)|\d{1,2}|[IVXL]+|[A-H])` + separator)
	articleMark  = lazy.Regexp(`^(?:Article|ARTICLE|Art\.|ART\.|Clause|CLAUSE)\s*(?:n° ?)?(` + articleNumber + `)` + separator)
	clauseMark   = lazy.Regexp(`^(\d{1,2}(?:\.\d{1,2})+)` + separator)
	pointMark    = lazy.Regexp(`^(\d{1,3}|[IVX]{1,5})\s?[.–—-]\s+`)
	recitalMark  = lazy.Regexp(`^\((\d{1,3})\)\s`)
	contentsLine = lazy.Regexp(`(?:\. ?\. ?\. ?\.|……)[. …]*\d{1,3}$`)
	operative    = lazy.Regexp(`^(?i:par ces motifs|d ?[ée] ?c ?i ?d ?e ?:?$)`)
	groundMark   = lazy.Regexp(`^(?:Mais s|Et s|S)ur (?:l[ea]s? |l['’])|^(?i:faits et procédure|examen d(?:u|es) moyens?|[ée]noncé du moyen|réponse de la cour|préambule|exposé du litige|motifs(?: de la décision)?|(?:moyens et )?prétentions[\pL ]* parties) ?:?$`)
)

func markOf(p paragraph) mark {
	if len(p.text) < longestTitle && contentsLine().MatchString(p.text) {
		return mark{kind: contents}
	}
	if m := numberedMark(p); m.kind != plainText {
		return m
	}
	title := strings.TrimRight(p.text, " :,")
	switch {
	case operative().MatchString(p.text):
		return mark{kind: heading, title: strings.TrimRight(operative().FindString(p.text), " :")}
	case p.kind == document.Row || !isTitle(title):
		return mark{}
	case isInCapitals(title):
		return mark{kind: heading, title: title}
	case p.kind == document.Heading || groundMark().MatchString(title):
		return mark{kind: subheading, title: title}
	default:
		return mark{}
	}
}

// numberedMark wants a capital after the number: "Article 1240 du code civil" and "2.5 millions" open nothing.
func numberedMark(p paragraph) mark {
	if parts := divisionMark().FindStringSubmatch(p.text); parts != nil {
		if rest := p.text[len(parts[0]):]; rest == "" || isTitle(rest) {
			return mark{kind: division, word: law.Fold(parts[1]), number: plainNumber(parts[2]), title: rest}
		}
	}
	for kind, form := range slices.All([]func(string) []string{
		article: articleMark().FindStringSubmatch, clause: clauseMark().FindStringSubmatch,
		point: pointMark().FindStringSubmatch, recital: recitalMark().FindStringSubmatch,
	}) {
		if form == nil {
			continue
		}
		parts := form(p.text)
		if parts == nil {
			continue
		}
		m, rest := mark{kind: markKind(kind), number: plainNumber(parts[1])}, p.text[len(parts[0]):]
		first, _ := utf8.DecodeRuneInString(rest)
		switch title := strings.TrimRight(rest, " :"); {
		case rest == "":
		case unicode.IsLower(first) && !strings.ContainsAny(parts[0], ":–—"), first == ',', unicode.IsDigit(first) && m.kind != article:
			return mark{}
		case isTitle(title) && (title == rest || isInCapitals(title) || p.kind == document.Heading):
			m.title = title
		default:
			m.body = len(parts[0])
		}
		return m
	}
	return mark{}
}

func plainNumber(number string) string {
	if slices.Contains([]string{"premier", "premiere", "1er", "ier"}, law.Fold(number)) {
		return "1"
	}
	return number
}

// longestTitle is in bytes.
const longestTitle = 260

func isTitle(text string) bool {
	return text != "" && len(text) <= longestTitle && !endsClause(text) && !startsInLowerCase(text) && !strings.Contains(text, ". ")
}

func endsClause(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, " »\")"))
	return strings.ContainsRune(".;:,!?", last)
}

func startsInLowerCase(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// isInCapitals is false of an amount, such as "3 000 EUR".
func isInCapitals(text string) bool {
	const fewest = 5
	capitals := 0
	for _, r := range text {
		if unicode.IsLower(r) {
			return false
		}
		if unicode.IsUpper(r) {
			capitals++
		}
	}
	return capitals >= fewest && 3*capitals > utf8.RuneCountInString(text)
}

var (
	pleadingHeading = lazy.Regexp(`\b(pretentions|(moyens|demandes|arguments) des parties|enonce du moyen|moyens? annexes?)\b`)
	pleading        = lazy.Regexp(`^[^:;]{0,160}?\b(sout(ient|iennent|enait)|f(ait|ont) (valoir|grief)|pretend(ent)?|replique(nt)?|sollicite(nt)?|` +
		`demande(nt)? (au|a la) (tribunal|conseil|cour|juge)|conclu(t|ent) (au|a))\b`)
)
