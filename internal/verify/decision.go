package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/law"
)

const cassation = "cc"

func (v *verifier) checkDecision(ctx context.Context, m *mention) error {
	if m.Number == "" && m.ECLI == "" {
		m.rule(law.StatusNotCovered, "Sans son numéro, une décision ne peut pas être identifiée.")
		return v.suggestDecision(ctx, m)
	}
	reading, err := v.sources.decision(ctx, m.Citation)
	if err != nil && !isVerdict(err) {
		return err
	}
	cause := err
	underOtherCourt := m.Jurisdiction != cassation && pourvoi().MatchString(m.Number)
	if errors.Is(err, law.ErrNotFound) || err != nil && underOtherCourt {
		if reading, err = v.byNumberAlone(ctx, m); err != nil && !isVerdict(err) {
			return err
		}
	}
	if err != nil {
		m.rule(law.StatusNotCovered, v.sentence(ctx, m, cause))
		v.warnOfImpossibleDate(m)
		return v.suggestDecision(ctx, m)
	}
	if mayHaveSibling(reading.Source, m.Citation) {
		m.rule(law.StatusNotCovered, "Ce pourvoi a pu donner lieu à plusieurs décisions ; celle de la date citée n'a pas été trouvée.")
		m.check.Fix = "Sous ce numéro, il existe : " + cite.Decision(reading.Source).Citation + "."
		return nil
	}
	m.take(reading)
	if differences := v.differences(m); len(differences) > 0 {
		m.rule(law.StatusMismatch, "Ce numéro existe, mais "+french.List(differences)+".")
		m.check.Fix = "Écrivez : " + m.check.Citation + ". Vérifiez que c'est bien la décision voulue."
		return v.suggestDecision(ctx, m)
	}
	v.warnOfOtherDate(m)
	return nil
}

// mayHaveSibling reports whether the pourvoi of a decision may have had another on the day cited:
// an earlier one that it recalls itself, the ruling that a referral leaves to come, or a
// chamber's ruling beside an order of the premier président.
func mayHaveSibling(d law.Decision, cited cite.Citation) bool {
	const longestReferral, longestLink = 3 * 365, 24
	switch {
	case cited.Date.IsZero() || cited.Date == d.Date || cited.Jurisdiction != cassation || cited.Number == "":
		return false
	case d.Chamber == "ordo" && cited.Chamber != "":
		return true
	case cited.Date.After(d.Date):
		return slices.Contains([]string{"qpc", "qpcother", "renvoi"}, d.Solution) && cited.Date.Before(d.Date.AddDays(longestReferral))
	}
	for _, after := range strings.Split(law.Fold(d.Text), law.Fold(cited.Date.French()))[1:] {
		if link, _, found := strings.Cut(after, cited.Number); found && len(link) <= longestLink && !strings.Contains(link, "\n") {
			return true
		}
	}
	return false
}

// take makes a decision the source of a mention.
func (m *mention) take(reading remote.Reading[law.Decision]) {
	d := reading.Source
	// Of the numbers of joined cases, the writer's is as good as the first.
	if i := slices.IndexFunc(d.Numbers, func(n string) bool { return law.DocketKey(n) == law.DocketKey(m.Number) }); i >= 0 {
		d.Number = d.Numbers[i]
	}
	m.decision, m.check.Reference, m.check.Remote = &d, cite.Decision(d), reading.Remote
	if d.Formation == "frr" {
		m.warn("Cette décision n'est pas spécialement motivée : elle ne fait pas jurisprudence.")
	}
}

// byNumberAlone finds what a number names, whatever date and chamber were written with it.
// Only a pourvoi tells its court: other numbers are used by several.
func (v *verifier) byNumberAlone(ctx context.Context, m *mention) (remote.Reading[law.Decision], error) {
	c := cite.Citation{Kind: cite.KindDecision, Jurisdiction: m.Jurisdiction, Town: m.Town, Number: m.Number}
	if pourvoi().MatchString(m.Number) {
		c.Jurisdiction, c.Town = cassation, ""
	}
	// One number can have several decisions: that of the day cited is the likeliest.
	sameDay := c
	sameDay.Date = m.Date
	byECLI := cite.Citation{Kind: cite.KindDecision, ECLI: m.ECLI}
	for _, attempt := range []cite.Citation{sameDay, c, byECLI} {
		if attempt.Number == "" && attempt.ECLI == "" {
			continue
		}
		if reading, err := v.sources.decision(ctx, attempt); !isVerdict(err) {
			return reading, err
		}
	}
	return remote.Reading[law.Decision]{}, law.ErrNotCovered
}

// differences lists what a citation says that its decision belies.
func (v *verifier) differences(m *mention) (differences []string) {
	d := m.decision
	bench := func(jurisdiction, chamber, town string) string {
		return cite.Citation{Kind: cite.KindDecision, Jurisdiction: jurisdiction, Chamber: chamber, Town: town}.String()
	}
	chamberKnown := d.Chamber != "" && d.Chamber != "other" // Judilibre files some avis under "other"
	otherChamber := chamberKnown && m.Chamber != "" && m.Chamber != d.Chamber
	written := law.Fold(m.check.Written)
	switch {
	case m.Jurisdiction != "" && m.Jurisdiction != d.Jurisdiction, otherChamber:
		differences = append(differences, fmt.Sprintf("la décision émane de « %s » (et non de « %s »)",
			bench(d.Jurisdiction, d.Chamber, ""), bench(m.Jurisdiction, m.Chamber, m.Town)))
	case chamberKnown && m.Chamber == "" && !strings.HasPrefix(d.Chamber, "civ") && someCivilChamber().MatchString(written):
		differences = append(differences, fmt.Sprintf("la décision émane de « %s » (et non d'une chambre civile)", bench(d.Jurisdiction, d.Chamber, "")))
	}
	switch rough := roughDate().FindStringSubmatch(written); {
	case !m.Date.IsZero() && m.Date != d.Date:
		differences = append(differences, fmt.Sprintf("sa date est le %s (et non le %s)", d.Date.French(), m.Date.French()))
	case !m.Date.IsZero():
	case frenchDate().MatchString(written):
		differences = append(differences, fmt.Sprintf("sa date est le %s (celle qui est citée n'est pas au calendrier)", d.Date.French()))
	case rough == nil:
	case rough[2] != strconv.Itoa(d.Date.Year()):
		differences = append(differences, fmt.Sprintf("sa date est le %s (et non en %s)", d.Date.French(), rough[2]))
	default:
		if month, named := law.ParseMonth(rough[1]); named && month != d.Date.Month() {
			differences = append(differences, fmt.Sprintf("sa date est le %s (le mois cité est un autre)", d.Date.French()))
		}
	}
	if m.ECLI != "" && d.ECLI != "" && !strings.EqualFold(m.ECLI, d.ECLI) {
		differences = append(differences, "son ECLI est "+d.ECLI)
	}
	if m.Number != "" && law.DocketKey(m.Number) != law.DocketKey(d.Number) {
		differences = append(differences, fmt.Sprintf("l'ECLI cité est celui du n° %s (et non du n° %s)", d.Number, m.Number))
	}
	return differences
}

// warnOfImpossibleDate notes what makes a reference suspect even though it cannot be looked up.
func (v *verifier) warnOfImpossibleDate(m *mention) {
	if m.Date.After(v.today) {
		m.warn("La date de cette décision est dans le futur.")
	}
	if m.Date.IsZero() || m.Jurisdiction != cassation || !pourvoi().MatchString(m.Number) {
		return
	}
	if !couldRuleOn(m.Number, m.Date) {
		m.warn(fmt.Sprintf("Un pourvoi dont le numéro commence par %s n'a guère pu être jugé en %d : la référence est suspecte.", m.Number[:2], m.Date.Year()))
	}
}

// couldRuleOn reports whether a pourvoi, which starts with the year in which it was lodged, could be decided on a day.
func couldRuleOn(number string, day law.Date) bool {
	const longestCase = 15
	lodged, _ := strconv.Atoi(number[:2])
	return (day.Year()-lodged)%100 <= longestCase
}

// suggestDecision names the decisions of the bench and day cited that the writer may mean.
func (v *verifier) suggestDecision(ctx context.Context, m *mention) error {
	sameDay, err := v.benchOfTheDay(ctx, m)
	var near []string
	for _, d := range sameDay {
		if m.Number == "" || isSlip(law.DocketKey(m.Number), law.DocketKey(d.Number)) {
			near = append(near, cite.Decision(d).Citation)
		}
	}
	if len(near) > 0 {
		lead := "À la date citée, un numéro voisin existe : "
		if m.Number == "" {
			lead = "À cette date, la bibliothèque connaît : "
		}
		m.check.Fix = strings.TrimSpace(m.check.Fix + " " + lead + someOf(near) + ".")
	}
	return err
}

func (v *verifier) benchOfTheDay(ctx context.Context, m *mention) ([]law.Decision, error) {
	if m.Date.IsZero() {
		return nil, nil
	}
	sameDay, err := v.sources.days.get(m.Date, func() ([]law.Decision, error) { return v.sources.DecisionsOf(ctx, m.Date) })
	return slices.DeleteFunc(slices.Clone(sameDay), func(d law.Decision) bool {
		return d.Jurisdiction != cassation || m.Jurisdiction != cassation || d.Chamber != cmp.Or(m.Chamber, d.Chamber)
	}), err
}
