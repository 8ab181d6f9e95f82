package replica

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/law"
)

// A source is the real law that a replica draws on.
type source struct {
	codes    map[string][]*law.Article // in force, by the code's id
	statutes []*law.Article
	alineas  []string
	subjects []string // of headings
}

func readSource(ctx context.Context, path string) (*source, error) {
	today := law.DateOf(fullDay.time())
	s := &source{codes: map[string][]*law.Article{}}
	for record, err := range corpus.Read(ctx, path, corpus.Options{}) {
		if err != nil {
			return nil, err
		}
		if a := record.Article; a != nil && !a.From.After(today) && (a.To.IsZero() || a.To.After(today)) {
			s.add(a)
		}
	}
	if len(s.alineas) == 0 || len(s.subjects) == 0 {
		return nil, errors.New("the corpus has no article in force under a heading")
	}
	return s, nil
}

func (s *source) add(a *law.Article) {
	a.Text = strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' { // XML cannot hold most of them
			return ' '
		}
		return r
	}, a.Text)
	if code, ok := law.CodeByID(a.TextID); ok {
		s.codes[code.ID] = append(s.codes[code.ID], a)
	} else {
		s.statutes = append(s.statutes, a)
	}
	for alinea := range strings.SplitSeq(a.Text, "\n") {
		if len(alinea) > 40 && len(alinea) < 1500 && alinea[0] != '|' {
			s.alineas = append(s.alineas, alinea)
		}
	}
	if len(a.Path) > 0 {
		heading := a.Path[len(a.Path)-1]
		s.subjects = append(s.subjects, strings.TrimSpace(heading[strings.LastIndex(heading, ":")+1:]))
	}
}

func pick[T any](random *rand.Rand, among []T) T { return among[random.IntN(len(among))] }

// compose returns a new article: a run of real alinéas, each reworded.
func (s *source) compose(random *rand.Rand, meanAlineas float64) string {
	alineas, first := make([]string, 1+geometric(random, meanAlineas-1)), random.IntN(len(s.alineas))
	for i := range alineas {
		alineas[i] = s.reword(random, s.alineas[(first+i)%len(s.alineas)])
	}
	return strings.Join(alineas, "\n")
}

// table returns the kind of schedule that makes orders long.
func (s *source) table(random *rand.Rand) string {
	var rows strings.Builder
	labels := []string{s.phrase(random), s.phrase(random)}
	for i := range 10 + geometric(random, 170) {
		rows.WriteString("\n| " + strconv.Itoa(i+1) + " | " + pick(random, labels) + " | " + strconv.Itoa(50*random.IntN(4)) + " | euros |")
	}
	return rows.String()
}

// amend changes some words, and at times adds or drops an alinéa.
func (s *source) amend(random *rand.Rand, text string) string {
	switch last := strings.LastIndexByte(text, '\n'); random.IntN(5) {
	case 0:
		text += "\n" + pick(random, s.alineas)
	case 1:
		if last > 0 {
			text = text[:last]
		}
	}
	return s.reword(random, text)
}

// reword replaces a few words by a phrase from elsewhere and a figure.
func (s *source) reword(random *rand.Rand, text string) string {
	start, end := words(random, text, random.IntN(4))
	return text[:start] + " " + s.phrase(random) + " " + strconv.Itoa(2+random.IntN(998)) + text[end:]
}

func (s *source) phrase(random *rand.Rand) string {
	alinea := pick(random, s.alineas)
	start, end := words(random, alinea, 2+random.IntN(7))
	return strings.TrimSpace(alinea[start:end])
}

// words returns the span of up to n words of one line, with the space before each.
func words(random *rand.Rand, text string, n int) (start, end int) {
	start = max(0, strings.LastIndexByte(text[:random.IntN(len(text)+1)], ' '))
	for end = start; n > 0 && end < len(text) && text[end] != '\n'; n-- {
		next := strings.IndexAny(text[end+1:], " \n")
		if next < 0 {
			return start, len(text)
		}
		end += 1 + next
	}
	return start, end
}

// geometric returns a count with this mean, of which zero is the likeliest.
func geometric(random *rand.Rand, mean float64) (n int) {
	for random.Float64() < mean/(1+mean) {
		n++
	}
	return n
}

// skewed is geometric with a long tail: one time in ten, the mean is far larger.
func skewed(random *rand.Rand, mean float64) int {
	if random.IntN(10) == 0 {
		return geometric(random, 4*mean)
	}
	return geometric(random, mean*2/3)
}
