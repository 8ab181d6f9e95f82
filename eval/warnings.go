package eval

import (
	"fmt"
	"strings"

	"github.com/pothier/pothier/internal/french"
)

// warningsOn says what, in the results of one set, a reader must not blame on the subject.
func warningsOn(results []Result) (warnings []string) {
	var outOfReach, partial, failed []string
	for _, r := range results {
		note := func(detail string) string {
			return fmt.Sprintf("ligne %d (%s)", r.Line, strings.TrimSuffix(detail, "."))
		}
		if r.isOutOfReach() {
			outOfReach = append(outOfReach, note(r.Uncovered[0]))
		} else if len(r.Uncovered) > 0 {
			partial = append(partial, note(r.Uncovered[0]))
		}
		if r.failure() != "" {
			failed = append(failed, note(r.failure()))
		}
	}
	warn := func(problem string, notes []string) {
		const mostNamed = 3
		if len(notes) == 0 {
			return
		}
		named := strings.Join(notes[:min(len(notes), mostNamed)], ", ")
		if len(notes) > mostNamed {
			named += ", etc"
		}
		warnings = append(warnings, fmt.Sprintf("%s : pour %s, %s : %s.", results[0].Set, french.Count(len(notes), "question"), problem, named))
	}
	warn("la bibliothèque n'a aucune des sources attendues à la date voulue, ce qui abaisse les mesures", outOfReach)
	warn("une partie des sources attendues manque à la bibliothèque", partial)
	warn("une erreur a empêché la mesure, ce qui compte comme un échec", failed)
	return warnings
}
