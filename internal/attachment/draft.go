package attachment

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/rank"
)

// lawMustLeadBy is how much better an article must fit to come first: the user chose the
// documents, and the library has some article in nearly any words.
const lawMustLeadBy = 1.2

// Beside sets what the documents say beside the built-in planner's draft, the better answer first.
func (in *Inquiry) Beside(run *agent.Run, draft agent.Draft) agent.Draft {
	if in == nil {
		return draft
	}
	main, lesser := in.sections()
	switch {
	case len(in.found.main) == 0 && draft.Abstained && !in.asksOfLaw():
		draft.Lead = strings.Join(append([]string{in.say("abstain")}, in.missing...), " ")
	case len(in.found.main) == 0:
		draft.Lead += in.silence()
	case draft.Abstained:
		if in.asksOfLaw() {
			_, reason, _ := strings.Cut(draft.Lead, " : ")
			draft.Warnings = slices.Insert(draft.Warnings, 0, in.say("law silent")+" "+french.Sentence(reason))
		}
		draft.Abstained, draft.Lead, draft.Sections = false, in.say("lead"), []agent.Section{main, lesser}
	case in.leads(run, draft):
		draft.Sections = slices.Insert(draft.Sections, firstQuoting(draft)+1, lesser)
		draft.Sections = slices.Insert(draft.Sections, 0, main)
	default:
		draft.Sections = slices.Insert(draft.Sections, firstQuoting(draft)+1, main, lesser)
	}
	if in.lacksSubject {
		draft.Warnings = append(draft.Warnings, in.say("no subject"))
	}
	if slices.ContainsFunc(in.found.main, hit.isWeak) {
		draft.Warnings = append(draft.Warnings, in.say("weak match"))
	}
	return in.framed(draft, len(in.found.main) > 0)
}

func (h hit) isWeak() bool { return h.Passage != "" && h.Relevance < weakRelevance }

func (in *Inquiry) asksOfLaw() bool {
	return len(in.ofLaw.Parts) > 0 || slices.ContainsFunc(in.ofLaw.Citations, namesSource)
}

// silence ends the lead of a draft that quotes no document.
func (in *Inquiry) silence() string {
	switch {
	case in.found.incomplete:
		return ""
	case len(in.missing) > 0:
		return " " + strings.Join(in.missing, " ")
	default:
		return " " + in.say("nothing")
	}
}

func (in *Inquiry) sections() (main, others agent.Section) {
	main, others = agent.Section{Title: in.say("title: main")}, agent.Section{Title: in.say("title: others")}
	for _, h := range in.found.main {
		main.Claims = append(main.Claims, h.claim())
	}
	for _, h := range in.found.others {
		others.Claims = append(others.Claims, h.glimpse())
	}
	return main, others
}

func firstQuoting(draft agent.Draft) int {
	return slices.IndexFunc(draft.Sections, func(s agent.Section) bool { return len(s.Claims) > 0 })
}

// leads judges the best passage and the best article by one measure.
func (in *Inquiry) leads(run *agent.Run, draft agent.Draft) bool {
	first := firstQuoting(draft)
	if in.pointed || first < 0 {
		return true
	}
	best, _ := run.Lookup(draft.Sections[first].Claims[0].Key)
	if best.Article == nil || slices.ContainsFunc(in.ofLaw.Citations, namesSource) {
		return false
	}
	if in.found.main[0].Relevance >= plainRelevance && !french.HasWord(in.ofLaw.Words, "loi", "code", "legal", "legale", "legalement") {
		return true
	}
	article := rank.Text{Headings: strings.Join(best.Article.Path, "\n"), Passages: best.Article.Alineas()}
	both, standings := rank.NewCollection([]rank.Text{textOf(in.found.main[0].passage), article}), []float64{lawMustLeadBy, 1}
	better := both.Search(rank.ArticleQuery(in.searches[0].Query), 1, func(i int) float64 { return standings[i] })
	return len(better) == 0 || better[0].Index == 0
}

// Keys returns the keys of the passages found, the best first.
func (in *Inquiry) Keys() (keys []string) {
	if in == nil {
		return nil
	}
	for _, h := range slices.Concat(in.found.main, in.found.others) {
		keys = append(keys, h.Key)
	}
	return keys
}

// framed adds the reservations and the basis that go with any answer.
func (in *Inquiry) framed(draft agent.Draft, quoted bool) agent.Draft {
	var warnings []string
	for _, warning := range draft.Warnings {
		// The contract, or the regulation, that the law's reservations call unread may be here.
		if start, found := strings.CutSuffix(warning, "Ils n'ont pas été consultés."); found {
			warning = start + in.say("not consulted")
		}
		warnings = append(warnings, warning)
	}
	if quoted {
		warnings = slices.Concat([]string{in.say("no authority")}, in.missing, warnings)
	}
	if in.found.incomplete {
		warnings = append(warnings, in.say("incomplete"))
	}
	for _, f := range in.set.files {
		for _, warning := range f.Warnings {
			warnings = append(warnings, f.Name+" : "+strings.TrimPrefix(warning, f.Name+" : "))
		}
	}
	draft.Warnings, draft.Basis = warnings, append(draft.Basis, in.say("basis"))
	return draft
}

func namesSource(c cite.Citation) bool {
	return c.Kind != cite.KindText && c.Text.Nature != cite.NatureEuropean
}
