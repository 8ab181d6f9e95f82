package verify

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/law"
)

func (v *verifier) confirmInArticle(ctx context.Context, m *mention, q quotation) (bool, error) {
	if v.holds(m.article.Text, q) {
		v.warnOfOtherAlinea(m, q)
		return true, nil
	}
	if other, ok := v.versionHolding(m, q); ok && m.wish.allowsAny() && len(m.quoted) == 0 && (m.wish.kind != wishFormer || !other.To.IsZero()) {
		m.setArticle(other)
		return true, nil
	}
	if v.holds(m.article.Nota, q) {
		m.warn("Les mots cités sont ceux du nota, qui n'est pas le texte de l'article.")
		return true, nil
	}
	if m.Through == "" && !m.Following {
		return false, nil
	}
	return v.confirmInRange(ctx, m, q)
}

// confirmInRange looks in the articles that "et suivants" or a range takes in.
func (v *verifier) confirmInRange(ctx context.Context, m *mention, q quotation) (bool, error) {
	const mostFollowing = 60
	day := v.at
	if !m.article.Contains(day) {
		day = m.article.From
	}
	numbers, err := v.sources.numbersOf(ctx, m.article.TextID, day)
	if err != nil {
		return false, err
	}
	numbers = numbers[slices.Index(numbers, m.article.Number)+1:]
	for _, number := range numbers[:min(len(numbers), mostFollowing)] {
		if m.Through != "" && !law.InRange(number, m.Number, m.Through) {
			continue
		}
		versions, err := v.sources.Versions(ctx, m.article.TextID, number)
		if i := link.InForce(versions, day); err != nil || i >= 0 && v.holds(versions[i].Text, q) {
			return err == nil, err
		}
	}
	return false, nil
}

func (v *verifier) warnOfOtherAlinea(m *mention, q quotation) {
	alineas := m.article.Alineas()
	if m.Alinea == 0 || m.Alinea > len(alineas) || v.holds(alineas[m.Alinea-1], q) {
		return
	}
	if i := slices.IndexFunc(alineas, func(alinea string) bool { return v.holds(alinea, q) }); i >= 0 {
		m.warn(fmt.Sprintf("Dans la copie consultée, les mots cités sont à l'alinéa %d, et non à l'alinéa %d.", i+1, m.Alinea))
	}
}

// versionHolding returns the latest version under an article's number that has the words.
func (v *verifier) versionHolding(m *mention, q quotation) (law.Article, bool) {
	for _, version := range slices.Backward(m.versions) {
		if v.holds(version.Text, q) {
			return version, true
		}
	}
	return law.Article{}, false
}

// explainVersion tells of a quotation that is from another version than the one cited.
func (v *verifier) explainVersion(ctx context.Context, m *mention, quoted law.Article) error {
	m.check.Reason = fmt.Sprintf("Les mots cités sont ceux d'une autre version de cet article, %s.", quoted.French())
	m.check.Fix = "Citez la rédaction applicable, ou précisez celle que vous visez."
	if link.SameRule(quoted, *m.article) || quoted.From.After(m.article.From) {
		return nil
	}
	heirs, err := v.sources.whereNow(ctx, quoted)
	if heirs != "" {
		m.check.Fix = "La règle figure désormais ici : " + heirs + ". Si c'est l'ancien texte qui s'applique, écrivez « ancien article »."
	}
	return err
}

// reportsJudgment opens a paragraph in which the Court gives the reasons of the judges below.
var reportsJudgment = lazy.Regexp(`\b(?:l'arret|le jugement|l'ordonnance|les juges)(?: attaquee?)?(?:,[^.]{0,120},)? (?:retien|enonc|relev|consider|ajout|en dedui)`)

func (v *verifier) confirmInDecision(m *mention, q quotation) bool {
	d := m.decision
	if v.holds(d.Summary, q) {
		return true
	}
	for _, reasons := range d.Passages(law.ZoneReasons) {
		if start, found := q.locate(v.sources.wordsOf(reasons)); found {
			paragraph := reasons[strings.LastIndexByte(reasons[:start], '\n')+1 : start]
			if d.Jurisdiction == cassation && d.Solution == "cassation" && reportsJudgment().MatchString(law.Fold(paragraph)) {
				m.warn("Les mots cités rapportent les motifs de la décision attaquée, dans un arrêt de cassation : ce n'est peut-être pas la solution de la Cour.")
			}
			return true
		}
	}
	if slices.ContainsFunc(slices.Concat(d.Passages(law.ZoneArguments), d.Passages(law.ZoneAnnexes)), func(passage string) bool { return v.holds(passage, q) }) {
		m.warn("Les mots cités viennent des moyens : c'est l'argument d'une partie, et non la solution de la Cour.")
		return true
	}
	if v.holds(d.Text, q) {
		return true
	}
	if d.Partial {
		m.warn("La source ne donne qu'un extrait de cette décision : les mots cités n'ont pas pu être contrôlés.")
	}
	return false
}

// identify tells by its words which decision of a day is cited with no number.
func (v *verifier) identify(ctx context.Context, m *mention, q quotation) (bool, error) {
	const shortest = 8
	sameDay, err := v.benchOfTheDay(ctx, m)
	sameDay = slices.DeleteFunc(sameDay, func(d law.Decision) bool { return !v.holds(d.Summary, q) && !v.holds(d.Text, q) })
	if len(sameDay) != 1 || q.length() < shortest {
		return false, err
	}
	m.take(remote.Reading[law.Decision]{Source: sameDay[0]})
	m.rule(law.StatusOK, "")
	m.check.Fix = ""
	m.warn("Cette décision a été reconnue aux mots cités : ajoutez son numéro, " + m.check.Number + ".")
	return v.confirmInDecision(m, q), nil
}

// suggestSource searches the library, and it alone, for the source that does have the words.
func (v *verifier) suggestSource(ctx context.Context, m *mention, q quotation) error {
	const shortest, longest, candidates = 6, 400, 8
	const mostSearches = 500 // they are slow, and only add a hint
	if q.length() < shortest || v.searches == mostSearches {
		return nil
	}
	v.searches++
	kinds := []law.Kind{law.KindArticle, law.KindDecision}
	if m.Kind == cite.KindDecision {
		slices.Reverse(kinds)
	}
	for _, kind := range kinds {
		text := strings.ToValidUTF8(q.text[:min(len(q.text), longest)], "")
		hits, err := v.sources.Search(ctx, index.Query{Text: text, Kind: kind, At: v.at, Limit: candidates})
		if err != nil && !isVerdict(err) {
			return err
		}
		for _, hit := range hits {
			if holder := v.holderIn(hit, q); holder != "" && holder != m.check.Citation {
				m.check.Fix = "Les mots cités se lisent ici : " + holder + "."
				return nil
			}
		}
	}
	return nil
}

func (v *verifier) holderIn(hit index.Hit, q quotation) string {
	switch {
	case hit.Article != nil && v.holds(hit.Article.Text, q):
		return cite.Article(*hit.Article).Citation
	case hit.Decision != nil && (v.holds(hit.Decision.Summary, q) || v.holds(hit.Passage, q)):
		return cite.Decision(*hit.Decision).Citation
	default:
		return ""
	}
}
