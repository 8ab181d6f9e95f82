package store

import (
	"fmt"
	"strings"

	"github.com/pothier/pothier/law"
)

// unfixed stands for a day that is yet to be fixed, and sorts after all others.
const unfixed = "9999-12-31"

// bounds returns the columns of a period.
func bounds(p law.Period) (from, to string) {
	if from = p.From.String(); p.FromUnfixed {
		from = unfixed
	}
	if to = p.To.String(); p.ToUnfixed {
		to = unfixed
	}
	return from, to
}

// boundColumn scans one end of a period.
type boundColumn struct {
	day     *law.Date
	unfixed *bool
}

func startColumn(p *law.Period) boundColumn { return boundColumn{&p.From, &p.FromUnfixed} }
func endColumn(p *law.Period) boundColumn   { return boundColumn{&p.To, &p.ToUnfixed} }

func (c boundColumn) Scan(value any) error {
	if *c.unfixed = value == unfixed; *c.unfixed {
		return nil
	}
	return dateColumn{c.day}.Scan(value)
}

// An article's links are stored one a line, with tabs between their fields. There are
// millions, and JSON would take twice the room and ten times as long to read.
const linkFields = 6

var spaced = strings.NewReplacer("\t", " ", "\n", " ")

func encodeLinks(links []law.Link) string {
	var b strings.Builder
	for _, l := range links {
		for _, field := range [linkFields - 1]string{string(l.Relation), l.TextID, l.Number, l.ID, l.Label} {
			b.WriteString(spaced.Replace(field))
			b.WriteByte('\t')
		}
		b.WriteString(l.Date.String())
		b.WriteByte('\n')
	}
	return b.String()
}

type linksColumn struct{ into *[]law.Link }

func (c linksColumn) Scan(value any) error {
	text, _ := value.(string)
	for line := range strings.Lines(text) {
		f := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		if len(f) != linkFields {
			return fmt.Errorf("%w (lien « %.80s »)", errDamaged, line)
		}
		l := law.Link{Relation: law.Relation(f[0]), TextID: f[1], Number: f[2], ID: f[3], Label: f[4]}
		if err := l.Date.UnmarshalText([]byte(f[5])); err != nil {
			return err
		}
		*c.into = append(*c.into, l)
	}
	return nil
}
