package juri

import (
	"strings"
	"unicode"

	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

var constitutionalTitle = lazy.Regexp(`^Décision (?:n° ?)?(\d\S*)[^-]*? (\pL+\d?) - (\d\d?(?:er)? \pL+ \d{4})`)

// FromTitle reads a decision's title, with its nature and its solution:
// "Cour de cassation, civile, Chambre sociale, 25 novembre 2015, 14-24.444,
// Publié au bulletin". What the title does not say stays empty.
func FromTitle(id, title, nature, solution string) law.Decision {
	d := law.Decision{ID: id}
	d.Solution, d.SolutionDetail = Solution(solution)
	if strings.HasPrefix(id, "CONSTEXT") {
		d.Jurisdiction = "constit"
		if parts := constitutionalTitle().FindStringSubmatch(title); parts != nil {
			SetConstitutionalNumber(&d, parts[1], parts[2])
			d.Date, _ = law.ParseDate(parts[3])
		}
		return d
	}
	if nature := law.Fold(nature); nature == "arret" || nature == "avis" || nature == "ordonnance" {
		d.Type = nature
	}
	parts := strings.Split(title, ", ")
	if d.Jurisdiction, d.Location = Court(parts[0]); d.Jurisdiction == "" {
		d.Jurisdiction = parts[0]
	}
	for _, part := range parts[1:] {
		folded := law.Fold(part)
		day, notDate := law.ParseDate(strings.TrimPrefix(folded, "du "))
		switch {
		case d.Date.IsZero() && notDate == nil:
			d.Date = day
		case d.Date.IsZero() && d.Jurisdiction == "cc":
			d.Chamber = Chamber(part)
		case !d.Date.IsZero() && d.Number == "" && strings.ContainsFunc(part, unicode.IsDigit):
			SetNumbers(&d, strings.Fields(strings.TrimSuffix(part, " et suivants")))
		default:
			SetPublication(&d, publicationKeys[folded])
		}
	}
	return d
}

var publicationKeys = map[string]string{
	"publie au bulletin": "b", "inedit": "n", "inedit au recueil lebon": "n",
	"publie au recueil lebon": "lebon", "mentionne aux tables du recueil lebon": "tables",
	"mentionne dans les tables du recueil lebon": "tables",
}

// Recueil returns the key for the letter under which the administrative courts class a
// decision, or "".
func Recueil(letter string) string {
	return map[string]string{"A": "lebon", "B": "tables", "C": "n", "C+": "n", "D": "n"}[letter]
}

// SetPublication replaces the publication, unless the key is empty.
func SetPublication(d *law.Decision, key string) {
	if key != "" {
		d.Publication = []string{key}
	}
}

// SetNumbers replaces the docket numbers, unless there are none.
func SetNumbers(d *law.Decision, numbers []string) {
	if len(numbers) > 0 {
		d.Number, d.Numbers = numbers[0], numbers
	}
}

// SetConstitutionalNumber reads "2026-1217/1218" as two joined cases, and keeps the
// whole as the number to cite.
func SetConstitutionalNumber(d *law.Decision, number, nature string) {
	year, ranks, ok := strings.Cut(number, "-")
	if !ok {
		return
	}
	named := func(number string) string { return strings.TrimSpace(number + " " + strings.ToUpper(nature)) }
	d.Number, d.Numbers = named(number), nil
	for rank := range strings.SplitSeq(ranks, "/") {
		if !strings.Contains(rank, "-") {
			rank = year + "-" + rank
		}
		d.Numbers = append(d.Numbers, named(rank))
	}
}
