package librarytest

import (
	"fmt"
	"iter"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

// Name returns an article's number with the year of its version: "9382@1804".
func Name(a law.Article) string { return fmt.Sprintf("%s@%d", a.Number, a.From.Year()) }

func decisionName(d law.Decision) string { return fmt.Sprintf("%s@%d", d.Number, d.Date.Year()) }

func hitName(h index.Hit) string {
	if h.Article != nil {
		return Name(*h.Article)
	}
	return decisionName(*h.Decision)
}

func articleNames(t *testing.T) func([]law.Article, error) []string {
	t.Helper()
	return namesBy(t, Name)
}

func decisionNames(t *testing.T) func([]law.Decision, error) []string {
	t.Helper()
	return namesBy(t, decisionName)
}

func hitNames(t *testing.T) func([]index.Hit, error) []string {
	t.Helper()
	return namesBy(t, hitName)
}

// namesBy returns a function that takes a method's two results and names the first.
func namesBy[T any](t *testing.T, name func(T) string) func([]T, error) []string {
	t.Helper()
	return func(values []T, err error) (names []string) {
		t.Helper()
		testkit.Must(t, err)
		for _, value := range values {
			names = append(names, name(value))
		}
		return names
	}
}

func collect[T any](values iter.Seq2[T, error]) (all []T, _ error) {
	for value, err := range values {
		if err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, nil
}
