package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// explainAbsence rules on an article of which no version was found.
func (v *verifier) explainAbsence(ctx context.Context, m *mention, day law.Date, cause error) error {
	text, installed, err := v.textOf(ctx, m.Text)
	if err != nil {
		return err
	}
	var numbers []string
	if installed {
		m.check.Reference = cite.Article(law.Article{Title: text.Title, TextID: text.ID, Number: m.Number})
		if numbers, err = v.sources.numbersOf(ctx, text.ID, day); err != nil {
			return err
		}
	}
	// The library doubts every day before its copy's. But an article that was there a few
	// months ago has left a gap beside its neighbours.
	neverWas := installed && errors.Is(cause, law.ErrNotCovered) && !day.Before(text.AsOf.AddDays(-recent)) && !mayHaveBeen(numbers, m.Number)
	switch {
	case errors.Is(cause, law.ErrNotInForce):
		m.rule(law.StatusNotInForce, v.sentence(ctx, m, cause))
	case m.wish.kind != wishCurrent && installed && !text.History && v.sources.fallback.APIs == nil:
		m.rule(law.StatusNotCovered, "Cet article ne figure pas dans la copie installée, qui n'a pas les anciennes versions du texte.")
	case errors.Is(cause, law.ErrNotFound) && (installed || v.sources.fallback.APIs != nil):
		m.rule(law.StatusNotFound, v.sentence(ctx, m, cause))
	case neverWas && m.wish.kind == wishCurrent:
		m.rule(law.StatusNotFound, fmt.Sprintf("Cet article n'existe pas dans la copie installée (%s) ; il a pu être abrogé ou renuméroté, ou son numéro est inexact.",
			library.Freshness(text.AsOf)))
	default:
		m.rule(law.StatusNotCovered, v.sentence(ctx, m, cause))
	}
	switch {
	case !installed:
		return v.suggestStatute(ctx, m)
	case m.check.Status == law.StatusNotFound:
		return v.suggestNumbers(ctx, m, text, numbers)
	default:
		return nil
	}
}

// textOf returns the one installed text that a name means.
func (v *verifier) textOf(ctx context.Context, named cite.Text) (index.Text, bool, error) {
	if named.ID == "" && named.Number == "" && named.Date.IsZero() {
		return index.Text{}, false, nil
	}
	named, _ = named.Usual()
	texts, err := v.sources.TextsNamed(ctx, named)
	if len(texts) != 1 {
		return index.Text{}, false, err
	}
	return texts[0], true, err
}

// mayHaveBeen reports whether a number could have been in use lately: one next to it still
// is, or the code has been recast with lettered numbers.
func mayHaveBeen(numbers []string, number string) bool {
	if !isLettered(number) && !slices.ContainsFunc(numbers, isFigure) {
		return true
	}
	stem := strings.TrimRight(number, "0123456789")
	last, err := strconv.Atoi(number[len(stem):])
	return err != nil || slices.ContainsFunc([]string{stem + strconv.Itoa(last-1), stem + strconv.Itoa(last+1), strings.TrimSuffix(stem, "-")},
		func(near string) bool { return slices.Contains(numbers, near) })
}

// suggestNumbers names the articles that a slip would explain: the same number in a code
// that is cited elsewhere, a number one keystroke away, or else the one just before.
func (v *verifier) suggestNumbers(ctx context.Context, m *mention, text index.Text, numbers []string) error {
	holders, err := v.sources.TextsHolding(ctx, m.Number)
	if err != nil {
		return err
	}
	var hints, elsewhere []string
	holders = slices.DeleteFunc(holders, func(t index.Text) bool { return !t.IsCode() || !text.IsCode() })
	for _, holder := range holders {
		if len(holders) == 1 || v.citedCodes[holder.ID] {
			elsewhere = append(elsewhere, holder.Title)
		}
	}
	if len(elsewhere) > 0 {
		hints = append(hints, "Ce numéro existe dans un autre texte : "+someOf(elsewhere)+".")
	}
	if near := nearestNumbers(numbers, m.Number); len(near) > 0 {
		for i, number := range near {
			near[i] = cite.Citation{Kind: cite.KindArticle, Number: number}.String()
		}
		hints = append(hints, "Dans le texte cité, le numéro le plus proche est : "+strings.Join(near, " ou ")+".")
	}
	m.check.Fix = strings.Join(hints, " ")
	return nil
}

// nearestNumbers returns the numbers that are one slip away, or else the last one before
// in the same series.
func nearestNumbers(numbers []string, number string) []string {
	const most = 3
	var slips, series []string
	stem := strings.TrimRight(number, "0123456789")
	for _, other := range numbers {
		if other+"-" == stem || isSlip(number, other) {
			slips = append(slips, other)
		}
		if strings.TrimRight(other, "0123456789") == stem {
			series = append(series, other)
		}
	}
	if len(slips) == 0 && len(series) > 0 {
		slices.SortFunc(series, law.CompareNumbers)
		after, _ := slices.BinarySearchFunc(series, number, law.CompareNumbers)
		return []string{series[max(after-1, 0)]}
	}
	// In "L1235-33", the later the slip, the closer the article. In "9240", the length says more,
	// unless a key was struck twice.
	remoteness := func(other string) int {
		switch {
		case stem != "":
			return -sharedStart(number, other)
		case slices.Equal(slices.Compact([]byte(number)), slices.Compact([]byte(other))):
			return 0
		default:
			return max(len(number)-len(other), len(other)-len(number))
		}
	}
	slices.SortStableFunc(slips, func(a, b string) int { return remoteness(a) - remoteness(b) })
	n := 0
	for n < min(len(slips), most) && remoteness(slips[n]) == remoteness(slips[0]) {
		n++
	}
	return slips[:n]
}

func sharedStart(a, b string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// isSlip reports whether one sign was changed, added or dropped, or two were swapped.
func isSlip(a, b string) bool {
	same := sharedStart(a, b)
	if a, b = a[same:], b[same:]; len(a) < len(b) {
		a, b = b, a
	}
	switch {
	case a == b:
		return false
	case len(a) != len(b):
		return a[1:] == b
	default:
		return a[1:] == b[1:] || a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
	}
}

// suggestOtherNumber says where the rule of an article stood on a day when it was not in force.
func (v *verifier) suggestOtherNumber(ctx context.Context, m *mention, day law.Date) error {
	if day.Before(m.article.From) {
		earlier, err := library.Predecessors(ctx, v.sources, *m.article)
		if len(earlier) > 0 {
			m.check.Fix = "Avant cette date, la règle figurait ici : " + names(earlier) + "."
		}
		return err
	}
	later, err := v.sources.whereNow(ctx, *m.article)
	m.check.Fix = "Si c'est l'ancien texte qui s'applique, écrivez « ancien article », ou précisez sa rédaction."
	if later != "" {
		m.check.Fix = "La règle figure désormais ici : " + later + ". " + m.check.Fix
	}
	return err
}

func names(articles []law.Article) string {
	var citations []string
	for _, a := range articles {
		citations = append(citations, cite.Article(a).Citation)
	}
	return someOf(citations)
}
