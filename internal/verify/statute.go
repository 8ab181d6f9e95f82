package verify

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/law"
)

// checkStatute checks a statute that is cited with no article.
func (v *verifier) checkStatute(ctx context.Context, m *mention) error {
	text, installed, err := v.textOf(ctx, m.Text)
	if err != nil {
		return err
	}
	if !installed {
		m.rule(law.StatusNotCovered, "La bibliothèque ne permet pas d'identifier ce texte.")
		return v.suggestStatute(ctx, m)
	}
	m.check.Code, m.check.ID, m.check.URL = text.Title, text.ID, law.Article{Title: text.Title, TextID: text.ID}.URL()
	if actual, ok := cite.ParseText(text.Title); ok {
		m.check.Number, m.check.Citation = actual.Number, actual.String()
	}
	checkStatuteDate(m, text.Title)
	return nil
}

// checkStatuteDate compares the date cited with that of the statute that has the number.
func checkStatuteDate(m *mention, title string) {
	if m.Text.Number == "" || m.Text.Date.IsZero() {
		return
	}
	if actual, _ := cite.ParseText(title); !actual.Date.IsZero() && actual.Date != m.Text.Date {
		m.rule(law.StatusMismatch, fmt.Sprintf("Le texte n° %s est du %s, et non du %s.", m.Text.Number, actual.Date.French(), m.Text.Date.French()))
		m.check.Fix = "Écrivez : " + m.check.Citation + "."
		if usual, ok := (cite.Text{Nature: m.Text.Nature, Date: m.Text.Date}).Usual(); ok {
			m.check.Fix += " Si c'est le numéro qui est inexact : " + usual.String() + "."
		}
	}
}

// suggestStatute looks for a slip in the number of a statute that the library lacks.
func (v *verifier) suggestStatute(ctx context.Context, m *mention) error {
	cited := m.Text
	if cited.Number == "" || cited.Date.IsZero() {
		return nil
	}
	if year, _, _ := strings.Cut(cited.Number, "-"); !strings.HasSuffix(strconv.Itoa(cited.Date.Year()), year) {
		m.warn(fmt.Sprintf("Le n° %s n'est pas celui d'un texte de %d : le numéro ou la date est sans doute inexact.", cited.Number, cited.Date.Year()))
	}
	sameDay, err := v.sources.TextsNamed(ctx, cite.Text{Nature: cited.Nature, Date: cited.Date})
	var near []string
	for _, text := range sameDay {
		if actual, _ := cite.ParseText(text.Title); isSlip(cited.Number, actual.Number) {
			near = append(near, actual.String())
		}
	}
	if len(near) > 0 {
		m.check.Fix = "Un texte du même jour porte un numéro voisin : " + someOf(slices.Compact(near)) + "."
	}
	return err
}
