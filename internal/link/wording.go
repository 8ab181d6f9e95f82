package link

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// Missing stands, among the results of [Named], for a wording that the versions lack.
const Missing = -1

// Named returns the indexes of the versions that a decision names by the statute that ended or
// began them: "dans sa rédaction antérieure à la loi du…", "issue de". Versions come oldest first.
func Named(versions []law.Article, d law.Decision) []int {
	if len(versions) == 0 {
		return nil
	}
	var dated, undated []int
	names := Names(versions[0].TextID, versions[0].Title)
	for _, w := range wordingsIn(d) {
		switch {
		case !slices.Contains(names, w.of.Text) || !w.of.Reaches(versions[0].Number):
		case w.signed.IsZero() && w.prior:
			undated = []int{Former(versions, d.Date)}
		case w.signed.IsZero():
		case w.prior:
			dated = append(dated, w.before(versions, d.Date))
		default:
			if i := w.after(versions, d.Date); i >= 0 {
				dated = append(dated, i)
			}
		}
	}
	if len(dated) > 0 { // a visa often drops the date that the reasons give
		return distinct(dated)
	}
	return undated
}

// wording is an article as it stood before a statute, or as that statute left it.
type wording struct {
	of    Link
	prior bool
	// signed is the statute's date, if it is given.
	signed law.Date
}

func (w wording) before(versions []law.Article, day law.Date) int {
	eve := w.signed
	if made := w.made(versions); made >= 0 && !versions[made].From.IsZero() {
		eve = versions[made].From.AddDays(-1)
	}
	i := InForce(versions, eve)
	// The statute should have ended it: either its date is mistyped, or the copy has no history.
	if i >= 0 && versions[i].To.IsZero() && eve.Before(versions[i].AsOf) {
		return Former(versions, day)
	}
	return i
}

func (w wording) after(versions []law.Article, day law.Date) int {
	if made := w.made(versions); made >= 0 {
		return made
	}
	return slices.IndexFunc(versions, func(v law.Article) bool { return !v.From.Before(w.signed) && !v.From.After(day) && !Stillborn(v) })
}

// made returns the index of the first version that its source ascribes to the statute, or -1.
func (w wording) made(versions []law.Article) int {
	return slices.IndexFunc(versions, func(v law.Article) bool {
		return !Stillborn(v) && slices.ContainsFunc(v.Links, func(l law.Link) bool {
			return l.Date == w.signed && !Postdates(l, v) && (l.Relation == law.AmendedBy || l.Relation == law.CreatedBy)
		})
	})
}

// Postdates reports whether a linked text came too late to have given a version its wording.
// DILA may list among a version's authors one that ended it. A tax law can reach a year back.
func Postdates(l law.Link, v law.Article) bool {
	return !v.From.IsZero() && l.Date.After(v.From.AddDays(366))
}

// wordingsIn reads those of a decision's visa and holding.
func wordingsIn(d law.Decision) (wordings []wording) {
	passages := slices.Clone(d.Visa)
	for _, h := range holding.All(d) {
		passages = append(passages, h.Text)
	}
	// Judilibre cuts short its copy of a visa.
	for line := range strings.Lines(d.Text) {
		if strings.HasPrefix(line, "Vu l") {
			passages = append(passages, line)
		}
	}
	for _, passage := range passages {
		wordings = append(wordings, wordingsOf(passage)...)
	}
	return distinct(wordings)
}

var wordingClause = lazy.Regexp(`(?:(le premier|le second|le deuxi[eè]me|le troisi[eè]me|[lc]e dernier|celui-ci)(?: de ces textes| texte| article)?,? )?` +
	`(?:pris )?(?:dans|en) (sa|leurs?) (?:r[ée]daction|version)s?,? (?:(?:alors )?(?:applicable|en vigueur)[^,.;]{0,20},? )?` +
	`(ant[ée]rieure(?: et | comme )?|issue|r[ée]sultant)`)

func wordingsOf(passage string) (wordings []wording) {
	if !strings.Contains(passage, "daction") && !strings.Contains(passage, "version") {
		return nil
	}
	articles := slices.DeleteFunc(cite.Find(passage), func(c cite.Citation) bool { return c.Kind != cite.KindArticle })
	for _, at := range wordingClause().FindAllStringSubmatchIndex(passage, -1) {
		group := func(n int) string { return passage[max(at[2*n], 0):max(at[2*n+1], 0)] }
		pronoun, plural, relation, signed := group(1), group(2) != "sa", group(3), statuteDate(passage[at[1]:])
		for _, c := range subjects(passage, articles, at[0], pronoun, plural) {
			of := Link{Text: Name(c.Text), Number: c.Number, Through: c.Through}
			wordings = append(wordings, wording{of, strings.HasPrefix(relation, "ant"), signed})
			if strings.HasSuffix(relation, " ") { // "antérieure et celle issue de"
				wordings = append(wordings, wording{of, false, signed})
			}
		}
	}
	return wordings
}

// statuteDate returns the date of the statute that the rest of a clause names, if any.
func statuteDate(rest string) law.Date {
	const longestName = 150
	rest = rest[:min(len(rest), longestName)]
	if end := strings.IndexAny(rest, ",;:\n"); end >= 0 {
		rest = rest[:end]
	}
	if found := cite.Find(rest); len(found) > 0 {
		return found[0].Text.Date
	}
	return law.Date{}
}

// subjects returns the articles of which a clause speaks, among those cited before its start.
func subjects(passage string, articles []cite.Citation, start int, pronoun string, plural bool) []cite.Citation {
	const longestJoint = len(", et ")
	n := 0
	for n < len(articles) && articles[n].Span.Start < start {
		n++
	}
	if n == 0 {
		return nil
	}
	list := articles[n-1 : n]
	for i, c := range slices.Backward(articles[:n]) {
		if strings.Contains(strings.ToLower(passage[c.Span.Start:c.Span.End]), "articles") {
			list = articles[i:n]
			break
		}
	}
	ranks := map[string]int{"le premier": 1, "le second": 2, "le deuxième": 2, "le deuxieme": 2, "le troisième": 3, "le troisieme": 3}
	switch rank := ranks[pronoun]; {
	case rank > len(list), rank > 0 && len(list) == 1, pronoun == "" && start-articles[n-1].Span.End > longestJoint:
		return nil
	case rank > 0:
		return list[rank-1 : rank]
	case plural:
		return list
	default:
		return articles[n-1 : n]
	}
}
