package outline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// name is a heading, or what a reader typed for one.
type name struct {
	words []string
	label label
	terms []string // of the words after the label
}

func nameOf(words []string) name {
	l, rest, labelled := cutLabel(words)
	if rank, after := cutRank(words); !labelled && len(after) == 0 {
		l.rank, rest = rank, nil
	}
	return name{words, l, french.Terms(strings.Join(rest, " "))}
}

func (d *Division) name() name {
	n := nameOf(wordsOf(d.Heading()))
	if before, _, cut := strings.Cut(d.Heading(), ":"); cut && n.label.rank == "" {
		n.label = nameOf(wordsOf(before)).label
	}
	return n
}

func wordsOf(text string) []string { return slices.Collect(french.Words(text)) }

func (n name) fits(heading name) bool {
	return (n.label.rank != "" || len(n.terms) > 0) &&
		(n.label.kind == "" || n.label.kind == heading.label.kind) &&
		(n.label.rank == "" || n.label.rank == heading.label.rank) &&
		!slices.ContainsFunc(n.terms, func(term string) bool { return !slices.Contains(heading.terms, term) })
}

// Steps regroups what a reader typed into one step for each heading, whether the shell
// gave "livre" "III", or "livre III, titre II".
func Steps(typed []string) (steps []string) {
	for i := 0; i < len(typed); i++ {
		step := typed[i]
		for i+1 < len(typed) && isOneLabel(step+" "+typed[i+1]) && !isOneLabel(typed[i+1]) {
			step, i = step+" "+typed[i+1], i+1
		}
		steps = append(steps, splitLabels(step)...)
	}
	return steps
}

func isOneLabel(text string) bool {
	_, rest, found := cutLabel(wordsOf(text))
	return found && len(rest) == 0
}

func splitLabels(step string) []string {
	fields := strings.Fields(step)
	for i := 1; i < len(fields) && !strings.Contains(step, ":"); i++ {
		first, rest := strings.Join(fields[:i], " "), strings.Join(fields[i:], " ")
		if _, _, labelled := cutLabel(wordsOf(rest)); labelled && isOneLabel(first) {
			return append([]string{strings.TrimRight(first, " ,>›/")}, splitLabels(rest)...)
		}
	}
	return []string{step}
}

// IsLabel reports whether a step starts with the label of a heading, like "1re partie".
func IsLabel(step string) bool {
	_, _, found := cutLabel(wordsOf(step))
	return found
}

// Find goes down by steps, each the label of a heading, some of its words, or both. A step
// may skip levels, and a later one may settle what an earlier one left open. The error
// matches [law.ErrNotFound] or [law.ErrAmbiguous], and lists the choices.
func (d *Division) Find(steps []string) (*Division, error) {
	reached := []*Division{d}
	for _, step := range steps {
		var next []*Division
		for _, from := range reached {
			next = append(next, from.named(nameOf(wordsOf(step)))...)
		}
		if len(next) == 0 {
			return nil, unknown(step, reached)
		}
		reached = next
	}
	if len(reached) > 1 {
		return nil, fault.New(law.ErrAmbiguous, "« %.200s » désigne %s ; précisez par un intitulé plus complet, par celui d'une division supérieure "+
			"ou par un numéro d'article :%s", strings.Join(steps, " › "), french.Count(len(reached), "division"), choices(reached, 0))
	}
	return reached[0], nil
}

// named prefers the headings just below, which are those that the reader was shown.
func (d *Division) named(n name) []*Division {
	var fitting []*Division
	for _, child := range d.Divisions {
		if heading := child.name(); slices.Equal(n.words, heading.words) {
			return []*Division{child}
		} else if n.fits(heading) {
			fitting = append(fitting, child)
		}
	}
	if bareRank := n.label.kind == "" && n.label.rank != ""; len(fitting) > 0 || bareRank {
		return plainest(fitting)
	}
	return d.outermost(n)
}

// plainest keeps the heading that all the others only add words to, if there is one:
// "législative" means "Partie législative", not "Partie législative ancienne".
func plainest(divisions []*Division) []*Division {
	for _, d := range divisions {
		plain := d.name().words
		if !slices.ContainsFunc(divisions, func(other *Division) bool {
			words := other.name().words
			return other != d && (len(words) <= len(plain) || !slices.Equal(words[:len(plain)], plain))
		}) {
			return []*Division{d}
		}
	}
	return divisions
}

func (d *Division) outermost(n name) (found []*Division) {
	for _, child := range d.Divisions {
		if n.fits(child.name()) {
			found = append(found, child)
		} else {
			found = append(found, child.outermost(n)...)
		}
	}
	return found
}

func unknown(step string, within []*Division) error {
	problem := fmt.Sprintf("aucun intitulé ne correspond à « %.80s »", step)
	d := within[0]
	if len(within) > 1 {
		return fault.New(law.ErrNotFound, "%s dans ces divisions :%s", problem, choices(within, 0))
	}
	if len(d.Path) > 0 {
		problem += " sous « " + d.Heading() + " »"
	}
	if len(d.Divisions) == 0 {
		return fault.New(law.ErrNotFound, "%s : il n'y a là que des articles (%s)", problem, d.Range())
	}
	return fault.New(law.ErrNotFound, "%s ; choisissez parmi :%s", problem, choices(d.Divisions, len(d.Path)))
}

// choices lists divisions, one a line, by their headings from a depth on. Of too many it
// keeps the largest.
func choices(divisions []*Division, depth int) string {
	const most = 30
	largest := slices.SortedStableFunc(slices.Values(divisions), func(a, b *Division) int { return b.Count - a.Count })
	var list strings.Builder
	for _, d := range divisions {
		if slices.Index(largest, d) >= most {
			continue
		}
		list.WriteString("\n  - ")
		for _, above := range d.Path[depth : len(d.Path)-1] {
			short, _, _ := strings.Cut(above, ":")
			list.WriteString(strings.TrimSpace(short) + " › ")
		}
		fmt.Fprintf(&list, "%s (%s)", strings.TrimRight(d.Heading(), ". "), d.Range())
	}
	if len(divisions) > most {
		fmt.Fprintf(&list, "\n  … et %s de moindre étendue", french.Count(len(divisions)-most, "autre"))
	}
	return list.String()
}
