package subject

import (
	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

var excluding = lazy.Regexp(`\b(hors|hormis|sauf|dehors|excepte|(autres?|ailleurs|plutot) que|non|pas)( (pas|dans|du|de|par|le|la))* (l')?$`)

// AsksAbout reports whether a citation in a question is the name of a text in which to look,
// and not one to leave out: "hors code du travail".
func AsksAbout(question string, c cite.Citation) bool {
	const lookBack = 40
	return c.Kind == cite.KindText && !excluding().MatchString(law.Fold(question[max(0, c.Span.Start-lookBack):c.Span.Start]))
}
