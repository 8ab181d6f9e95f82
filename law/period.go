package law

// Period is the time during which a version applies: from From, up to but not
// including To. A zero From is an unknown start; a zero To is no known end.
// In JSON both are then null.
type Period struct {
	From Date `json:"from"`
	To   Date `json:"to"`
	// FromUnfixed and ToUnfixed mean that the start or the end is decided, but awaits a decree
	// or an event to get its date. That date is then zero.
	FromUnfixed bool `json:"from_unfixed,omitempty"`
	ToUnfixed   bool `json:"to_unfixed,omitempty"`
}

// Contains reports whether nothing that is known excludes the day.
func (p Period) Contains(day Date) bool {
	return !p.FromUnfixed && !day.Before(p.From) && (p.To.IsZero() || day.Before(p.To))
}

// French describes the period with its last day included, as lawyers count it:
// "en vigueur du 21 mars 1804 au 30 septembre 2016".
func (p Period) French() string {
	last := p.To.AddDays(-1).French()
	switch {
	case p.ToUnfixed && !p.FromUnfixed:
		return Period{From: p.From}.French() + ", jusqu'à une date qui reste à fixer"
	case p.FromUnfixed && p.To.IsZero():
		return "en attente d'une date d'entrée en vigueur"
	case p.FromUnfixed:
		return "jamais entré en vigueur"
	case p.From.IsZero() && p.To.IsZero():
		return "date d'entrée en vigueur inconnue"
	case p.From.IsZero():
		return "en vigueur jusqu'au " + last + ", depuis une date inconnue"
	case p.To.IsZero():
		return "en vigueur à compter du " + p.From.French()
	case !p.From.Before(p.To):
		return "jamais entré en vigueur"
	default:
		return "en vigueur du " + p.From.French() + " au " + last
	}
}
