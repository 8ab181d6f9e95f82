package verify

import (
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// A wish is the version of an article that the writer asks for.
type wish struct {
	kind wishKind
	day  law.Date
}

type wishKind uint8

const (
	wishCurrent    wishKind = iota // that of the day of the check
	wishFormer                     // "ancien"
	wishApplicable                 // "dans sa rédaction applicable au litige"
	wishBefore                     // "dans sa rédaction antérieure à la loi du…"
	wishFrom                       // "dans sa rédaction issue de la loi du…"
	wishOn                         // "dans sa version en vigueur au…"
	wishLatest                     // the second number of "1382, devenu 1240"
)

// allowsAny is true when the words leave open which of the versions is meant.
func (w wish) allowsAny() bool { return w.kind == wishFormer || w.kind == wishApplicable }

// These read folded text.
var (
	versionClause = lazy.Regexp(`^[\s,(]*(?:pris )?((?:le|la|les|ce|ces|tous) [a-z]+(?: et l[ea] [a-z]+)?,? )?` +
		`(?:(?:(?:dans|en) (sa|leurs?|la|ses) )?(?:redaction|version)s?\b|(?:alors|tel qu'issu|issus?) )`)
	clauseInside = lazy.Regexp(`[,(] ?(?:pris )?(?:dans|en) (?:sa|leur) (?:redaction|version)`)
	meansBefore  = lazy.Regexp(`^[^.;]{0,40}\b(?:anterieure?(?:ment|s)?|avant)\b`)
	meansFrom    = lazy.Regexp(`^[^.;]{0,40}\b(?:issue?s?|resultant|modifiee? par)\b`)
	meansOn      = lazy.Regexp(`^[^.;]{0,40}\b(?:vigueur|applicables?|version|redaction) (au|le|du|depuis le|jusqu'au|a la date du|a compter du) \d`)
	meansThen    = lazy.Regexp(`^[^.;]{0,40}\b(?:applicables?|alors en vigueur|en vigueur (?:a l'epoque|a la date|au moment|lors|au jour)|initiale|d'origine|ancienne)`)
	becomes      = lazy.Regexp(`\b(?:devenus?|desormais|aujourd'hui|actuel)[ ,]*(?:l'|les )?$`)
	listLink     = lazy.Regexp(`^(?:[\s,;()]|\b(?:et|ou|ensemble|ainsi que|devenus?|de|des|du|les?)\b|l')*$`)
	frenchDate   = lazy.Regexp(`\b(?:\d{1,2}(?:er)? \pL{3,9}\.? \d{4}|\d{1,2}/\d{2}/\d{4})\b`)
)

// around returns, folded, the text between two offsets that may lie outside it.
func around(text string, start, end int) string {
	return law.Fold(text[max(start, 0):min(end, len(text))])
}

// areListed reports whether only a list's punctuation parts two citations.
func areListed(text string, first, second cite.Span) bool {
	const longest = 40
	return second.Start-first.End <= longest && listLink().MatchString(around(text, first.End, second.Start))
}

// wishOf reads the words that say which version of found[i] is meant.
func wishOf(text string, found []cite.Citation, i int) wish {
	c := found[i]
	if c.Kind != cite.KindArticle {
		return wish{}
	}
	last := lastListed(text, found, i)
	w := readClause(clauseOf(text, found, i, last))
	switch {
	case w.kind != wishCurrent:
		return w
	case c.Former, strings.Contains(around(text, c.Span.End, max(c.Span.End, found[last].Span.Start)), "devenus"):
		return wish{kind: wishFormer}
	case becomes().MatchString(around(text, c.Span.Start-24, c.Span.Start)):
		return wish{kind: wishLatest}
	default:
		return wish{}
	}
}

// lastListed returns the index of the last article in the list that found[i] belongs to.
func lastListed(text string, found []cite.Citation, i int) int {
	const longestList = 12
	last := i
	for last+1 < min(len(found), i+longestList) && found[last+1].Kind == cite.KindArticle && areListed(text, found[last].Span, found[last+1].Span) {
		last++
	}
	return last
}

// clauseOf returns, folded, the text that starts with the article's version clause, or "".
// shared is set when the clause is that of some article of its list, which may be another.
func clauseOf(text string, found []cite.Citation, i, last int) (clause string, shared bool) {
	const reach = 200
	own := around(text, found[i].Span.Start, found[i].Span.End)
	if at := clauseInside().FindStringIndex(own); at != nil {
		return own[at[0]:], false
	}
	clause, _, _ = strings.Cut(around(text, found[last].Span.End, found[last].Span.End+reach), "\n")
	match := versionClause().FindStringSubmatch(clause)
	if match == nil {
		return "", false
	}
	which, possessive := match[1], match[2]
	clause = strings.Replace(clause, which, "", 1)
	var applies bool
	switch {
	case strings.HasPrefix(possessive, "leur"), strings.Contains(which, " et "):
		return clause, which != ""
	case which == "", strings.Contains(which, "dernier"):
		applies = i == last
	case strings.Contains(which, "premier"):
		applies = i == 0 || !areListed(text, found[i-1].Span, found[i].Span)
	default:
		return clause, true
	}
	if !applies {
		return "", false
	}
	return clause, false
}

func readClause(clause string, shared bool) wish {
	if clause == "" {
		return wish{}
	}
	clause, _, _ = strings.Cut(clause, "«")
	day, _ := law.ParseDate(frenchDate().FindString(clause))
	dated := !day.IsZero() && !shared
	on := meansOn().FindStringSubmatch(clause)
	switch before, from := meansBefore().MatchString(clause), meansFrom().MatchString(clause); {
	case before && dated:
		return wish{wishBefore, day}
	case before && !shared:
		return wish{kind: wishFormer}
	case from && dated:
		return wish{wishFrom, day}
	case on != nil && dated && on[1] == "jusqu'au":
		return wish{wishOn, day.AddDays(-1)} // Légifrance gives the first day of the next version
	case on != nil && dated:
		return wish{wishOn, day}
	case before, from, meansThen().MatchString(clause):
		return wish{kind: wishApplicable}
	default:
		return wish{}
	}
}
