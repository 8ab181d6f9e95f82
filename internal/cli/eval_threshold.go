package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/eval"
)

// threshold is the worst value that a measure may take, on one set or on all the questions.
type threshold struct {
	set     string
	measure eval.Measure
	limit   float64
}

// thresholdFlag is the value of --min, or of --max.
type thresholdFlag struct {
	thresholds *[]threshold
	isCeiling  bool
}

func (thresholdFlag) Type() string   { return "SEUIL" }
func (thresholdFlag) String() string { return "" }

func (f thresholdFlag) Set(value string) error {
	name, limit, _ := strings.Cut(value, "=")
	colon := strings.LastIndex(name, ":")
	t := threshold{set: strings.TrimSpace(name[:max(colon, 0)])}
	var keys []string
	for _, m := range eval.Measures() {
		if m.LowerIsBetter == f.isCeiling {
			if keys = append(keys, m.Key); strings.EqualFold(m.Key, strings.TrimSpace(name[colon+1:])) {
				t.measure = m
			}
		}
	}
	if t.measure.Key == "" {
		return usageError("« %.40s » n'est pas une mesure de cette option (choisissez %s)", name[colon+1:], strings.Join(keys, ", "))
	}
	number, isPercentage := strings.CutSuffix(strings.TrimSpace(limit), "%")
	var err error
	if t.limit, err = strconv.ParseFloat(strings.Replace(strings.TrimSpace(number), ",", ".", 1), 64); isPercentage {
		t.limit /= 100
	}
	switch isCost := t.measure.IsCost(); {
	case isCost && (err != nil || math.IsNaN(t.limit) || t.limit < 0 || isPercentage):
		return usageError("un nombre est attendu, comme %s=20", t.measure.Key)
	case !isCost && (err != nil || math.IsNaN(t.limit) || t.limit < 0 || t.limit > 1):
		return usageError("un nombre entre 0 et 1, ou un pourcentage, est attendu, comme %[1]s=0.7 ou %[1]s=70%%", t.measure.Key)
	}
	*f.thresholds = append(*f.thresholds, t)
	return nil
}

func checkSetNames(thresholds []threshold, sets []*eval.Set) error {
	var names []string
	for _, set := range sets {
		names = append(names, set.Name)
	}
	for _, t := range thresholds {
		if t.set != "" && !slices.Contains(names, t.set) {
			return usageError("un seuil vise un jeu inconnu : « %.40s » (choisissez %s)", t.set, strings.Join(names, ", "))
		}
	}
	return nil
}

// shortfall returns an error that names every threshold that a report misses.
func shortfall(report *eval.Report, thresholds []threshold) error {
	var missed []string
	for _, t := range thresholds {
		if problem := t.judge(report); problem != "" {
			missed = append(missed, cmp.Or(t.set, "ensemble")+", "+t.measure.Key+" : "+problem)
		}
	}
	if len(missed) == 0 {
		return nil
	}
	return errors.New("les seuils ne sont pas tous tenus :\n- " + strings.Join(missed, "\n- "))
}

// judge does not let a threshold pass for want of anything to measure.
func (t threshold) judge(report *eval.Report) (problem string) {
	const rounding = 1e-9
	measures := report.Overall.Measures
	if t.set != "" {
		measures = nil
		if i := slices.IndexFunc(report.Sets, func(g eval.Group) bool { return g.Name == t.set }); i >= 0 {
			measures = report.Sets[i].Measures
		}
	}
	switch e, measured := measures[t.measure.Key]; {
	case !measured:
		return "aucune question n'a donné lieu à cette mesure"
	case t.measure.LowerIsBetter && e.Value > t.limit+rounding:
		return fmt.Sprintf("%s, pour un maximum de %s", t.measure.Format(e.Value), t.measure.Format(t.limit))
	case !t.measure.LowerIsBetter && e.Value < t.limit-rounding:
		return fmt.Sprintf("%s, pour un minimum de %s", t.measure.Format(e.Value), t.measure.Format(t.limit))
	default:
		return ""
	}
}
