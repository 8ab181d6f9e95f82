package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/law"
)

// memo keeps the results of a look-up: a brief cites the same sources over and over.
type memo[K comparable, V any] map[K]struct {
	value V
	err   error
}

// mostRemembered keeps a document that cites the whole library from loading it.
const mostRemembered = 500

func (m *memo[K, V]) get(key K, load func() (V, error)) (V, error) {
	entry, known := (*m)[key]
	if !known {
		if entry.value, entry.err = load(); *m == nil || len(*m) == mostRemembered {
			*m = make(memo[K, V])
		}
		(*m)[key] = entry
	}
	return entry.value, entry.err
}

// dated is the key of something that depends on the day.
type dated struct {
	name string
	day  law.Date
}

// sources reads the law for one document. As a [library.Reader] it serves one goroutine.
type sources struct {
	library.Reader
	fallback remote.Fallback
	// Each kind of source has its service, which can be down alone.
	statuteLaw, caseLaw breaker

	contents  memo[struct{}, index.Contents]
	versions  memo[[2]string, []law.Article]
	numbers   memo[dated, []string]
	articles  memo[dated, remote.Reading[law.Article]]
	decisions memo[string, remote.Reading[law.Decision]]
	heirs     memo[dated, []law.Article]
	partHeirs memo[dated, []law.Article]
	days      memo[law.Date, []law.Decision]
	words     memo[string, []word]
}

func newSources(from remote.Fallback) *sources {
	s := &sources{Reader: from.Library, fallback: from}
	s.fallback.Library = s
	return s
}

func (s *sources) Contents(ctx context.Context) (index.Contents, error) {
	contents, err := s.contents.get(struct{}{}, func() (index.Contents, error) { return s.Reader.Contents(ctx) })
	contents.Texts = slices.Clone(contents.Texts)
	return contents, err
}

func (s *sources) Versions(ctx context.Context, textID, number string) ([]law.Article, error) {
	versions, err := s.versions.get([2]string{textID, number}, func() ([]law.Article, error) { return s.Reader.Versions(ctx, textID, number) })
	return slices.Clone(versions), err
}

// article sends an API the reference as Pothier writes it, never the document's words.
func (s *sources) article(ctx context.Context, c cite.Citation, at law.Date) (remote.Reading[law.Article], error) {
	reference := whole(c).String()
	return s.articles.get(dated{reference, at}, func() (remote.Reading[law.Article], error) {
		return through(&s.statuteLaw, s.fallback, func(f remote.Fallback) (remote.Reading[law.Article], error) { return f.Article(ctx, reference, at) })
	})
}

func (s *sources) decision(ctx context.Context, c cite.Citation) (remote.Reading[law.Decision], error) {
	reference := c.String()
	return s.decisions.get(reference, func() (remote.Reading[law.Decision], error) {
		return through(&s.caseLaw, s.fallback, func(f remote.Fallback) (remote.Reading[law.Decision], error) { return f.Decision(ctx, reference) })
	})
}

// numbersOf returns the numbers of a text's articles on a day, in the text's order.
func (s *sources) numbersOf(ctx context.Context, textID string, at law.Date) ([]string, error) {
	return s.numbers.get(dated{textID, at}, func() (numbers []string, err error) {
		outline, err := s.Outline(ctx, textID, at)
		for _, section := range outline {
			numbers = append(numbers, section.Numbers...)
		}
		return numbers, err
	})
}

// successors returns where the rule of a version went, under other numbers.
func (s *sources) successors(ctx context.Context, a law.Article) ([]law.Article, error) {
	return s.heirs.get(dated{a.TextID + " " + a.Number, a.From}, func() ([]law.Article, error) { return library.Successors(ctx, s, a) })
}

// whereNow names the articles to which a rule passed, in whole or else in part. It is "" if none is known.
func (s *sources) whereNow(ctx context.Context, a law.Article) (string, error) {
	heirs, err := s.successors(ctx, a)
	if len(heirs) > 0 || err != nil {
		return names(heirs), err
	}
	heirs, err = s.partHeirs.get(dated{a.TextID + " " + a.Number, a.From}, func() (heirs []law.Article, err error) {
		_, moves, err := library.Lineage(ctx, s, a)
		for _, m := range moves {
			if m.From.TextID == a.TextID && m.From.Number == a.Number && !m.From.From.Before(a.From) {
				heirs = append(heirs, m.To)
			}
		}
		return heirs, err
	})
	if len(heirs) == 0 {
		return "", err
	}
	return names(heirs) + " (" + library.PartOfWording.French() + ")", err
}

func (s *sources) wordsOf(text string) []word {
	words, _ := s.words.get(text, func() ([]word, error) { return wordsOf(text), nil })
	return words
}

// A breaker stops asking a service that is down: each failure can take half a minute.
type breaker struct {
	inARow int
	last   error
}

func (b *breaker) isOpen() bool { return b.inARow >= 3 }

func through[T law.Article | law.Decision](b *breaker, f remote.Fallback, read func(remote.Fallback) (remote.Reading[T], error)) (remote.Reading[T], error) {
	if b.isOpen() {
		f.APIs, f.APIsFirst = nil, false
	}
	reading, err := read(f)
	switch {
	case b.isOpen() && isVerdict(err):
		err = fault.New(law.ErrUnavailable, "le service en ligne ne répond plus ; par ailleurs, %v", err)
	case errors.Is(err, law.ErrUnavailable):
		b.inARow, b.last = b.inARow+1, err
	case reading.Remote:
		b.inARow = 0
	}
	return reading, err
}

func (s *sources) outages() (warnings []string) {
	for i, b := range []breaker{s.statuteLaw, s.caseLaw} {
		if b.last != nil {
			warnings = append(warnings, fmt.Sprintf("Le contrôle des %s est partiel : un service en ligne n'a pas répondu. Relancez-le plus tard.",
				[...]string{"articles", "décisions"}[i]))
		}
	}
	return warnings
}

// isVerdict tells an error that bears on the citation from a failure of the library.
func isVerdict(err error) bool {
	return slices.ContainsFunc([]error{law.ErrNotFound, law.ErrNotInForce, law.ErrNotCovered, law.ErrUnavailable, law.ErrAmbiguous, law.ErrInvalid},
		func(kind error) bool { return errors.Is(err, kind) })
}
