package index

import (
	"fmt"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

func (t *textUpdate) warn(format string, args ...any) {
	t.warnings = append(t.warnings, fmt.Sprintf(format, args...))
}

func (t *textUpdate) warnSetAside(c, winner *textCopy) {
	switch {
	case c.asOf != winner.asOf:
		t.warn("la copie %s est écartée au profit de celle %s.", dated(c.asOf), dated(winner.asOf))
	case winner.hasHistory() && !c.hasHistory():
		t.warn("deux copies %s diffèrent ; celle qui n'a pas l'historique est écartée.", dated(c.asOf))
	default:
		t.warn("deux copies %s diffèrent ; la première lue est écartée.", dated(c.asOf))
	}
}

func (t *textUpdate) warnShrunk(before, after *textCopy) {
	if missing := before.missingFrom(after); missing > 0 && before.asOf == after.asOf {
		t.warn("la nouvelle copie remplace l'ancienne, de même date, et retire %s. Si ce sont deux parties du texte, synchronisez-les ensemble.",
			french.Count(missing, "article"))
		return
	}
	t.warnFewerVersions(before, after)
}

func (t *textUpdate) warnFewerVersions(before, after *textCopy) {
	if 10*len(after.versions) < 9*len(before.versions) {
		t.warn("la nouvelle copie remplace l'ancienne, et le nombre de versions d'articles passe de %d à %d.", len(before.versions), len(after.versions))
	}
}

func (t *textUpdate) warnPatched(c *textCopy, lost int) {
	if c.patched {
		t.warn("la copie %s n'a pas d'historique. Les versions passées viennent d'une copie plus ancienne ; il peut en manquer entre les deux.",
			dated(c.asOf))
	}
	if lost > 0 {
		t.warn("faute de savoir ce qui s'appliquait entre les deux copies, l'historique n'est pas repris pour %s ; une copie récente avec historique le rétablira.",
			french.Count(lost, "article"))
	}
}

func dated(asOf law.Date) string {
	if asOf.IsZero() {
		return "sans date"
	}
	return "du " + asOf.French()
}
