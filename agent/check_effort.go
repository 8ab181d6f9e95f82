package agent

import (
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/figure"
)

// The bounds on one statement. A model's are far smaller, but a saved run may come
// from anyone.
const (
	longestStatement, mostKeys = 20_000, 100
	// mostEffort is in bytes read.
	mostEffort = 16 << 20
)

// isTooCostly reports whether the checks would take more than seconds: each quotation, reference
// and figure is sought in all that is cited, and each input of a calculation in the whole ledger.
func (r *Run) isTooCostly(s Statement) bool {
	if len(s.Text) > longestStatement || len(s.Keys) > mostKeys {
		return true
	}
	const bytesPerPass, inputsPerPass = 50, 10
	passes := 1 + len(s.Text)/bytesPerPass + len(cite.Find(s.Text)) + len(figure.Find(s.Text)) +
		len(quoted().FindAllStringIndex(s.Text, -1)) + len(ellipsis().FindAllStringIndex(s.Text, -1))
	cited, calculations := len(strings.Join(r.statedFacts(), "")), 0
	for _, e := range r.cited(s) {
		if cited += e.size(); e.is(MemoCalculation) {
			calculations++
		}
	}
	if passes*cited > mostEffort || calculations == 0 {
		return passes*cited > mostEffort
	}
	ledger, inputs := len(r.Question), 0
	for _, e := range r.Evidence {
		if ledger += len(strings.Join(e.wording(), "")); e.is(MemoCalculation) {
			inputs += len(figure.Find(e.Memo.Inputs))
		}
	}
	return calculations*(1+inputs/inputsPerPass)*(ledger+inputs) > mostEffort
}

// size is the bytes that a check may read. A decision's zones may overlap.
func (e Evidence) size() int {
	d := e.Decision
	if d == nil {
		return len(e.Name()) + len(strings.Join(e.wording(), " "))
	}
	zones := 0
	for _, zone := range d.Zones {
		zones += max(min(zone.End, len(d.Text))-max(zone.Start, 0), 0)
	}
	return len(e.Name()) + len(d.Summary) + len(strings.Join(d.Themes, " ")) + max(len(d.Text), zones)
}
