package caselaw

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/internal/record"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func kindsByByte(d law.Decision) []law.ZoneKind {
	kinds := make([]law.ZoneKind, len(d.Text))
	for _, zone := range d.Zones {
		for i := zone.Start; i < zone.End; i++ {
			kinds[i] = zone.Kind
		}
	}
	return kinds
}

// asInArchive returns a decision with its text laid out as Parse does, and its zones moved to fit.
func asInArchive(d law.Decision) law.Decision {
	laid := d
	laid.Text, laid.Zones = "", nil
	for _, zone := range d.Zones {
		start := len(laid.Text)
		laid.Text += paragraphs(d.Text[zone.Start:zone.End]) + "\n"
		laid.Zones = append(laid.Zones, law.Zone{Kind: zone.Kind, Start: start, End: len(laid.Text)})
	}
	return laid
}

type agreement struct{ decisions, zoned, bytes, same, pleaded, misheard, rules, sameRules, formations, sameFormations int }

func (a *agreement) add(court law.Decision) {
	ours := law.Decision{Jurisdiction: "cc", Text: court.Text}
	ours.Zones = zonesOf(ours)
	addBench(&ours)
	a.decisions++
	if ours.Formation != "" {
		a.formations++
		a.sameFormations += count(ours.Formation == court.Formation)
	}
	if len(ours.Zones) == 0 {
		return
	}
	a.zoned++
	inferred := kindsByByte(ours)
	for i, kind := range kindsByByte(court) {
		a.bytes++
		a.same += count(kind == inferred[i])
		a.pleaded += count(kind == law.ZoneArguments)
		a.misheard += count(kind == law.ZoneArguments && inferred[i] == law.ZoneReasons)
	}
	court.Summary = ""
	for _, rule := range holding.All(ours) {
		a.rules++
		a.sameRules += count(slices.Contains(holding.All(court), rule))
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func TestInferredZonesAgreeWithTheCourts(t *testing.T) {
	if testing.Short() {
		t.Skip("reads the reference corpus")
	}
	file, err := os.Open(testkit.Shared(t, "corpus/decisions-cour-de-cassation.jsonl.gz"))
	testkit.Must(t, err)
	defer file.Close()
	lines, err := gzip.NewReader(file)
	testkit.Must(t, err)
	var a agreement
	for decoder := json.NewDecoder(lines); decoder.More(); {
		var r record.Decision
		testkit.Must(t, decoder.Decode(&r))
		d, err := r.Law()
		testkit.Must(t, err)
		if len(d.Zones) > 0 {
			a.add(asInArchive(d))
		}
	}
	t.Logf("%+v", a)
	if a.zoned*100 < a.decisions*90 || a.same*100 < a.bytes*95 || a.misheard*100 > a.pleaded*2 || a.sameRules*100 < a.rules*95 {
		t.Errorf("agreement too low: %+v", a)
	}
}
