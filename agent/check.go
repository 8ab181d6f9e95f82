package agent

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

// Check returns, in French, why the ledger does not support a statement, or nothing.
// It finds:
//   - a key that is unknown, or names what is no authority, and law with no key;
//   - a quotation, a figure, a duration or a date that is in no source cited;
//   - a version cited outside its period, without saying so;
//   - a party's argument, or the judgment under review, given as the holding;
//   - an address, or a reference or a court that the sources cited do not bear out;
//   - a source that has next to no word in common with the statement.
//
// It cannot tell whether a paraphrase is faithful, nor whether reasoning is sound. In
// English, a paraphrase is not compared with its source's words at all.
func (r *Run) Check(s Statement) (faults []string) {
	if r.isTooCostly(s) {
		return []string{"ce passage et ses sources sont trop longs pour être contrôlés"}
	}
	c := checker{run: r, Statement: s, sources: r.cited(s)}
	c.Text = c.withoutScareQuotes()
	c.quotations, c.ownWords = splitQuotations(c.Text)
	for _, check := range []func() []string{c.keys, c.quotes, c.references, c.courts, c.figures, c.periods, c.speakers, c.pleadings, c.bearing} {
		faults = append(faults, check()...)
	}
	return slices.Compact(faults)
}

type checker struct {
	run *Run
	Statement
	sources    []Evidence
	quotations []string
	// ownWords is the text less its quotations.
	ownWords string
}

// cited returns the known evidence that a statement names, each once.
func (r *Run) cited(s Statement) (cited []Evidence) {
	for i, key := range s.Keys {
		if evidence, known := r.Lookup(key); known && !slices.Contains(s.Keys[:i], key) {
			cited = append(cited, evidence)
		}
	}
	return cited
}

func (e Evidence) is(kind MemoKind) bool { return e.Memo != nil && e.Memo.Kind == kind }

func (e Evidence) isBackground() bool {
	return e.Memo != nil && !e.is(MemoCalculation) && !e.is(MemoFact)
}

func (c checker) keys() (faults []string) {
	for _, key := range c.Keys {
		switch e, known := c.run.Lookup(key); {
		case !known:
			faults = append(faults, fmt.Sprintf("la source %.20q n'a pas été consultée", key))
		case e.isBackground():
			faults = append(faults, fmt.Sprintf("« %.80s » n'est pas une source de droit", e.Name()))
		case len(e.quotable()) == 0:
			faults = append(faults, "aucune règle ne peut être tirée avec certitude de "+e.Name())
		}
	}
	if len(faults) == 0 && !c.citesLaw() && c.Nature != NatureRemark && !c.givesAResult() && !c.restatesTheFacts() {
		faults = append(faults, "aucune source de droit n'est citée")
	}
	return faults
}

func (c checker) citesLaw() bool {
	return slices.ContainsFunc(c.sources, func(e Evidence) bool { return e.Memo == nil })
}

func (c checker) restatesTheFacts() bool {
	const leastShare = 0.6
	return c.Nature == NatureFacts && !strings.Contains(c.ownWords, "?") &&
		french.Share(french.Terms(c.Text), french.Terms(strings.Join(c.run.statedFacts(), "\n"))) >= leastShare
}

// bearing catches a key put at random. A statement on the facts may well be far from
// its source's words, and so is one in English.
func (c checker) bearing() []string {
	const fewestTerms, leastShare = 4, 0.2
	terms := french.Terms(c.Text)
	if c.Nature == NatureFacts || c.Nature == NatureRemark || c.English || len(terms) < fewestTerms || !c.citesLaw() || c.givesAResult() {
		return nil
	}
	var words []string
	for _, e := range c.sources {
		if words = append(words, e.wording()...); e.Decision != nil {
			words = slices.Concat(words, []string{procedureWords}, e.Decision.Themes, e.Decision.Passages(law.ZoneFacts))
		}
	}
	if french.Share(terms, french.Terms(strings.Join(words, "\n"))) < leastShare {
		return []string{"la phrase ne reprend presque aucun terme de sa source"}
	}
	return nil
}

// wording returns all that a statement may take from the evidence.
func (e Evidence) wording() []string {
	if a := e.Article; a != nil {
		return append([]string{a.Text, a.Nota, a.Title}, a.Path...)
	}
	if p := e.Document; p != nil {
		return append([]string{p.Text}, p.Path...)
	}
	return e.quotable()
}
