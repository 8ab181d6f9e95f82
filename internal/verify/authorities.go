package verify

import (
	"cmp"
	"slices"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/law"
)

// groups are the headings of a table of authorities: texts by their rank, then courts by theirs.
// Each code has a heading of its own.
func groups() [][2]string {
	return [][2]string{
		{string(cite.NatureConstitution), "Constitution"},
		{string(cite.NatureEuropean), "Textes européens"},
		{string(cite.NatureCode), ""},
		{string(cite.NatureLaw), "Lois"},
		{string(cite.NatureOrdinance), "Ordonnances"},
		{string(cite.NatureDecree), "Décrets"},
		{string(cite.NatureOrder), "Arrêtés"},
		{"", "Articles d'un texte non précisé"},
		{"constit", "Conseil constitutionnel"},
		{"cjue", "Cour de justice de l'Union européenne"},
		{"cedh", "Cour européenne des droits de l'homme"},
		{"tc", "Tribunal des conflits"},
		{"cc", "Cour de cassation"},
		{"ce", "Conseil d'État"},
		{"ca", "Cours d'appel"},
		{"caa", "Cours administratives d'appel"},
		{"other", "Autres juridictions"},
	}
}

// entry is an authority with what orders it.
type entry struct {
	law.Authority
	rank         int
	day          law.Date
	text, number string
	places       map[string]bool
}

// Authorities lists each source once: codes in their own order, statutes and decisions by date.
func (r *Report) Authorities() []law.Authority {
	var entries []*entry
	known := make(map[string]*entry)
	for _, m := range r.mentions {
		name := r.authorityName(m)
		e := known[name]
		if e == nil {
			e = newEntry(m, name)
			known[name], entries = e, append(entries, e)
		}
		if !e.Status.Faulty() && m.check.Status != law.StatusOK {
			e.Status = m.check.Status
		}
		if place := m.check.Place; !e.places[place] {
			e.Places, e.places[place] = append(e.Places, place), true
		}
	}
	slices.SortStableFunc(entries, func(a, b *entry) int {
		if order := cmp.Or(a.rank-b.rank, a.day.Compare(b.day), cmp.Compare(a.text, b.text)); order != 0 {
			return order
		}
		return law.CompareNumbers(cmp.Or(a.number, "0"), cmp.Or(b.number, "0"))
	})
	authorities := make([]law.Authority, len(entries))
	for i, e := range entries {
		authorities[i] = e.Authority
	}
	return authorities
}

// authorityName sets a past version apart from the article that now has its number.
func (r *Report) authorityName(m *mention) string {
	if a := m.article; a != nil && !a.To.IsZero() && !a.To.After(r.today) {
		return m.check.Citation + " (" + a.French() + ")"
	}
	return m.check.Citation
}

func newEntry(m *mention, name string) *entry {
	e := &entry{Authority: law.Authority{Citation: name, URL: m.check.URL, Status: m.check.Status}, places: make(map[string]bool)}
	var key string
	switch {
	case m.decision != nil:
		key, e.day = m.decision.Jurisdiction, m.check.Date
	case m.Kind == cite.KindDecision:
		key, e.day = cmp.Or(m.Jurisdiction, "other"), m.check.Date
	default:
		text := m.Text
		if found, ok := cite.ParseText(m.check.Code); ok && m.check.URL != "" {
			text = found
		}
		key, e.day, e.text = string(text.Nature), text.Date, law.Fold(m.check.Code)
		if m.Kind == cite.KindArticle {
			e.number = m.check.Number
		}
	}
	all := groups()
	if e.rank = slices.IndexFunc(all, func(g [2]string) bool { return g[0] == key }); e.rank < 0 {
		e.rank = len(all) - 1
	}
	e.Group = cmp.Or(all[e.rank][1], m.check.Code)
	return e
}
