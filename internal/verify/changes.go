package verify

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// warnOfChanges tells what happened to the article of the i-th mention, before and after the day.
func (v *verifier) warnOfChanges(ctx context.Context, i int) error {
	m := v.mentions[i]
	if m.article == nil || m.check.Status != law.StatusOK {
		return nil
	}
	checkAlinea(m)
	if m.wish.kind == wishLatest && i > 0 {
		return v.warnOfWrongHeir(ctx, v.mentions[i-1], m)
	}
	if m.wish.kind != wishCurrent && m.wish.kind != wishApplicable {
		return nil
	}
	if reused, err := v.warnOfReuse(ctx, i); reused || err != nil || m.wish.kind != wishCurrent {
		return err
	}
	v.warnOfFacts(m)
	return v.warnOfEnd(ctx, m)
}

// warnOfEnd tells of a version that has ended since the day, or is due to.
func (v *verifier) warnOfEnd(ctx context.Context, m *mention) error {
	a := *m.article
	if a.ToUnfixed {
		m.warn("Cette version doit prendre fin à une date qui reste à fixer.")
	}
	if a.To.IsZero() {
		return nil
	}
	warning := fmt.Sprintf("Cette version a cessé de s'appliquer le %s", a.To.French())
	if a.To.After(v.today) {
		warning = fmt.Sprintf("Cette version doit cesser de s'appliquer le %s", a.To.French())
	}
	heirs, err := v.sources.successors(ctx, a)
	switch next := link.InForce(m.versions, a.To); {
	case next >= 0 && link.SameRule(a, m.versions[next]), a.Ending == law.Amended:
		warning += ", au profit d'une rédaction modifiée"
	case len(heirs) > 0:
		warning += " ; la règle passe alors ici : " + names(heirs)
	case a.Ending == law.Repealed:
		warning += ", par abrogation"
	}
	m.warn(warning + ".")
	return err
}

// warnOfWrongHeir checks the two numbers of "1382, devenu 1240" against each other.
func (v *verifier) warnOfWrongHeir(ctx context.Context, old, heir *mention) error {
	if old.article == nil || !old.Former {
		return nil
	}
	heirs, err := v.sources.successors(ctx, *old.article)
	if len(heirs) > 0 && !slices.ContainsFunc(heirs, func(a law.Article) bool { return a.Number == heir.article.Number }) {
		heir.warn(fmt.Sprintf("L'ancien article %s paraît être devenu un autre article : %s.", old.article.Number, names(heirs)))
	}
	return err
}

// familiarFormerNumbers are articles of the Code civil that lawyers still know by the
// numbers that they lost in 2008 or 2016, and that now hold seldom-cited rules.
const familiarFormerNumbers = "1108 1109 1110 1116 1134 1135 1142 1146 1147 1148 1149 1150 1152 1153 1154 1165 1167 " +
	"1184 1315 1316 1326 1341 1351 1382 1383 1384 1385 1386 1386-1 2262 2270 2277"

// warnOfReuse tells of a number that held another rule, if the writer may mean that one.
// Most of the law of contracts has a reused number, so a warning on each would be noise.
func (v *verifier) warnOfReuse(ctx context.Context, i int) (bool, error) {
	m := v.mentions[i]
	old, reused := formerRule(m.versions, *m.article)
	const memory = 30 * 365
	if !reused || len(m.quoted) > 0 || old.To.Before(v.at.AddDays(-memory)) {
		return false, nil
	}
	heirs, err := v.sources.successors(ctx, old)
	if err != nil {
		return false, err
	}
	const reach = 200
	block := blockAt(v.doc, m.Span.Start)
	terms := french.Terms(v.doc.Text[max(block.Start, m.Span.Start-reach):m.Span.Start] + " " + v.doc.Text[m.Span.End:max(m.Span.End, min(block.End, m.Span.End+reach))])
	then, now := affinity(terms, append([]law.Article{old}, heirs...)...), affinity(terms, *m.article)
	familiar := m.article.Title == "Code civil" && slices.Contains(strings.Fields(familiarFormerNumbers), m.article.Number)
	if familiar && now > then+1 || !familiar && (now > 0 || then < 3) {
		return false, nil
	}
	warning := fmt.Sprintf("Depuis le %s, ce numéro porte une autre règle : « %s ». Si vous visez l'ancienne (« %s »), écrivez « ancien article »",
		old.To.French(), opening(m.article.Text), opening(old.Text))
	place, err := v.sources.whereNow(ctx, old)
	if place != "" {
		warning += ", ou citez : " + place
	}
	m.warn(warning + ".")
	return true, err
}

// formerRule returns the last wording of the rule that held an article's number before it.
func formerRule(versions []law.Article, a law.Article) (law.Article, bool) {
	for _, earlier := range slices.Backward(versions) {
		if earlier.To.IsZero() || earlier.To.After(a.From) {
			continue
		}
		if !link.SameRule(earlier, a) {
			return earlier, true
		}
		a = earlier
	}
	return law.Article{}, false
}

// affinity counts the distinct terms that some articles or their headings have too.
func affinity(terms []string, articles ...law.Article) (shared int) {
	var own []string
	for _, a := range articles {
		own = append(own, french.Terms(a.Text+" "+french.Topic(a.Path))...)
	}
	for _, term := range slices.Compact(slices.Sorted(slices.Values(terms))) {
		if slices.Contains(own, term) {
			shared++
		}
	}
	return shared
}

// opening returns the first words of a text.
func opening(text string) string {
	const most = 12
	words := strings.Fields(text)
	if len(words) > most {
		return strings.TrimRight(strings.Join(words[:most], " "), ",;:.") + "…"
	}
	return strings.TrimSuffix(strings.Join(words, " "), ".")
}
