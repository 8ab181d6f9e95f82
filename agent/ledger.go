package agent

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/law"
)

// Evidence is a source in the ledger. One of Article, Decision, Document and Memo is set.
type Evidence struct {
	// Key is "S1" for the first source read.
	Key string `json:"key"`
	// Reference is zero for a memo.
	Reference law.Reference `json:"reference,omitzero"`
	Article   *law.Article  `json:"article,omitempty"`
	Decision  *law.Decision `json:"decision,omitempty"`
	Document  *Passage      `json:"document,omitempty"`
	Memo      *Memo         `json:"memo,omitempty"`
}

// Name returns the citation of a source, or the title of a memo.
func (e Evidence) Name() string {
	if e.Memo != nil {
		return e.Memo.Title
	}
	return e.Reference.Citation
}

// evidenceOf returns the zero value for an empty source.
func evidenceOf(key string, source Source) Evidence {
	switch {
	case source.Article != nil:
		return Evidence{Key: key, Article: source.Article, Reference: cite.Article(*source.Article)}
	case source.Decision != nil:
		return Evidence{Key: key, Decision: source.Decision, Reference: cite.Decision(*source.Decision)}
	case source.Document != nil:
		return Evidence{Key: key, Document: source.Document, Reference: source.Document.reference()}
	case source.Memo != nil:
		return Evidence{Key: key, Memo: source.Memo}
	default:
		return Evidence{}
	}
}

// Lookup returns the evidence under a key.
func (r *Run) Lookup(key string) (Evidence, bool) {
	i := slices.IndexFunc(r.Evidence, func(e Evidence) bool { return e.Key == key })
	if i < 0 {
		return Evidence{}, false
	}
	return r.Evidence[i], true
}

// record enters sources in the ledger. One that is read twice keeps its key.
func (r *Run) record(sources []Source) []Finding {
	var findings []Finding
	for _, source := range sources {
		evidence := evidenceOf("S"+strconv.Itoa(len(r.Evidence)+1), source)
		if evidence.Key == "" {
			continue
		}
		if i := slices.IndexFunc(r.Evidence, evidence.sameSource); i >= 0 {
			evidence = r.Evidence[i]
		} else {
			r.Evidence = append(r.Evidence, evidence)
		}
		findings = append(findings, Finding{evidence.Key, evidence.Name(), source.Passage, source.Relevance})
	}
	return findings
}

func (e Evidence) sameSource(other Evidence) bool {
	return e.Reference == other.Reference && e.Name() == other.Name() && slices.Equal(e.quotable(), other.quotable())
}

// quotable returns what may be quoted as law: an article's text but not its
// nota, and a decision's holding but not the rest.
func (e Evidence) quotable() []string {
	if e.Article != nil {
		return []string{e.Article.Text}
	}
	if e.Document != nil {
		return []string{e.Document.Text}
	}
	if e.Memo != nil {
		return []string{e.Memo.Text}
	}
	var passages []string
	for _, h := range holding.All(*e.Decision) {
		passages = append(passages, h.Text)
	}
	return passages
}

// around returns what stands before and after a quotation in some passages, and
// whether it is there at all.
func around(passages []string, quote string) (before, after string, found bool) {
	for _, passage := range passages {
		if before, after, found = strings.Cut(passage, quote); found && strings.TrimSpace(quote) != "" {
			return before, after, true
		}
	}
	return "", "", false
}
