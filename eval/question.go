package eval

import (
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// Question is a question with its labels. Any one article of Gold, or any one of
// Decisions, is a right source.
type Question struct {
	ID        string     `json:"id,omitempty"`
	Text      string     `json:"question"`
	Gold      []Gold     `json:"gold,omitempty"`
	Decisions []Decision `json:"decisions,omitempty"`
	// At is the day that the question means. An answer must read it from Text.
	At law.Date `json:"at,omitzero"`
	// Expect lists phrases that a right answer holds, all of them.
	Expect []string `json:"expect,omitempty"`
	// Abstain is set when the right answer is to give none.
	Abstain bool `json:"abstain,omitempty"`
	// Line is where the question starts in its file.
	Line int `json:"line,omitempty"`
}

// Gold is some articles of one text: a list, an inclusive range, or both.
type Gold struct {
	// Code is a code's title or abbreviation, or a statute's title.
	Code     string   `json:"code"`
	Articles []string `json:"articles,omitempty"`
	// From and To follow the order of [law.CompareNumbers], where R and D interleave.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// Decision names a decision by its id, its docket number, or both.
type Decision struct {
	ID     string `json:"id,omitempty"`
	Number string `json:"number,omitempty"`
}

// Kind returns what to search for: decisions if the labels name nothing else.
func (q Question) Kind() law.Kind {
	if len(q.Gold) == 0 && len(q.Decisions) > 0 {
		return law.KindDecision
	}
	return law.KindArticle
}

// Accepts reports whether a source is a right one. Any version of an article will do.
func (q Question) Accepts(r law.Reference) bool {
	if r.Kind == law.KindDecision {
		return slices.ContainsFunc(q.Decisions, func(d Decision) bool { return d.is(r) })
	}
	return slices.ContainsFunc(q.Gold, func(g Gold) bool { return g.holds(r.Number) && sameText(g.Code, r.Code) })
}

// Rank returns the place, from 1, of the first right source, or 0 if there is none.
func (q Question) Rank(sources []law.Reference) int {
	return slices.IndexFunc(sources, q.Accepts) + 1
}

func (q Question) hasGold() bool { return len(q.Gold)+len(q.Decisions) > 0 }

func (g Gold) holds(number string) bool {
	if g.From != "" && law.CompareNumbers(g.From, number) <= 0 && law.CompareNumbers(number, g.To) <= 0 {
		return true
	}
	key := law.NumberKey(number)
	return slices.ContainsFunc(g.Articles, func(article string) bool { return law.NumberKey(article) == key })
}

// is takes either name, since each source gives a decision an id of its own.
func (d Decision) is(r law.Reference) bool {
	docket := law.DocketKey(d.Number)
	return d.ID != "" && d.ID == r.ID || docket != "" && docket == law.DocketKey(r.Number)
}

// sameText reports whether a label's name for a text fits a source's title.
func sameText(label, title string) bool {
	if law.Fold(label) == law.Fold(title) {
		return true
	}
	if codes := law.CodesNamed(label); len(codes) > 0 {
		return slices.ContainsFunc(law.CodesNamed(title), func(c law.Code) bool {
			return slices.ContainsFunc(codes, func(meant law.Code) bool { return meant.ID == c.ID })
		})
	}
	meant, _ := cite.ParseText(label)
	found, _ := cite.ParseText(title)
	name := link.Name(meant)
	return name != "" && (name == link.Name(found) || name == link.DateName(found))
}
