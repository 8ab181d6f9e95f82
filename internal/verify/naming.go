package verify

import (
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/law"
)

// naming finds the text of an article that names none, as a reader would.
type naming struct {
	// byNumber holds the text last named with each number, or else the first to be.
	byNumber map[string]cite.Text
	// codes are those cited so far, the latest first, then those to come.
	codes []cite.Text
}

func newNaming(found []cite.Citation) *naming {
	n := &naming{byNumber: make(map[string]cite.Text)}
	for _, c := range slices.Backward(found) {
		n.learn(c)
	}
	return n
}

func isNameless(c cite.Citation) bool {
	return c.Kind == cite.KindArticle && (c.Text.Nature == "" || c.Text.Nature == cite.NatureSelf || c.Text == cite.Text{Nature: cite.NatureCode})
}

func isLettered(number string) bool { return strings.IndexAny(number, "LRDA") == 0 }

// isTelling is false for a number that may as well be a contract's: "5", "12-1".
func isTelling(number string) bool {
	first, _, _ := strings.Cut(number, "-")
	return isLettered(number) || len(law.DocketKey(first)) > 2
}

func (n *naming) learn(c cite.Citation) {
	if c.Kind == cite.KindArticle && !isNameless(c) {
		n.byNumber[law.NumberKey(c.Number)] = c.Text
	}
	if c.Text.Nature == cite.NatureCode && c.Text.ID != "" {
		n.codes = slices.Insert(slices.DeleteFunc(n.codes, func(t cite.Text) bool { return t == c.Text }), 0, c.Text)
	}
}

// complete gives a mention its text, if the rest of the document tells it.
func (n *naming) complete(ctx context.Context, s *sources, m *mention) error {
	if !isNameless(m.Citation) {
		n.learn(m.Citation)
		return nil
	}
	if m.Text = n.byNumber[law.NumberKey(m.Number)]; m.Text.Nature != "" {
		return nil
	}
	// A plain number is in most codes: only the latest one named can be meant.
	codes := n.codes
	if !isLettered(m.Number) {
		codes = codes[:min(len(codes), 1)]
	}
	// A lettered number that no code has still belongs to the one that has its chapter.
	chapter, _, _ := strings.Cut(m.Number, "-")
	for _, number := range []string{m.Number, chapter + "-1"} {
		for i, code := range codes {
			versions, err := s.Versions(ctx, code.ID, number)
			if err != nil {
				return err
			}
			if len(versions) == 0 {
				continue
			}
			if m.Text = code; i > 0 || number != m.Number || !isLettered(number) && !m.Former {
				m.warn(assumed(library.Title(code)))
			}
			return nil
		}
		if holders, err := s.TextsHolding(ctx, m.Number); err != nil || len(holders) > 0 || !isLettered(m.Number) {
			return err
		}
	}
	return nil
}

func assumed(title string) string {
	return "La citation ne nomme pas son texte ; celui-ci a été supposé : " + title + "."
}
