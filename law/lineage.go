package law

// Ending says why a version ends, or will. It never decides what is in force: dates do.
// The set is open, since a source may bring values of its own.
type Ending string

// The endings that DILA records.
const (
	// Amended means that the article goes on in another version, even if none is at hand.
	Amended  Ending = "amended"
	Repealed Ending = "repealed"
	Lapsed   Ending = "lapsed"
	Annulled Ending = "annulled"
	// Renumbered means that the rule goes on under another number.
	Renumbered Ending = "renumbered"
	// Relocated means that the article goes on under other headings, with its number.
	Relocated Ending = "relocated"
	// Detached means that a tax code no longer reproduces the rule.
	Detached Ending = "detached"
	// Stillborn means that the version was replaced before it ever applied.
	Stillborn Ending = "stillborn"
)

// Link ties a version of an article to another text, as its source records it. Any field
// but Relation may be empty.
type Link struct {
	Relation Relation `json:"relation"`
	// Label is the source's words for the other end: "Loi n° 2008-644 du 1er juillet 2008 - art. 13".
	Label string `json:"label,omitempty"`
	// TextID and Number name the other text, and its article.
	TextID string `json:"text_id,omitempty"`
	Number string `json:"number,omitempty"`
	// ID is that of one version of the other article, not always the latest, or of a whole text.
	ID string `json:"id,omitempty"`
	// Date is the day on which the other text was signed.
	Date Date `json:"date,omitzero"`
}

// Relation says what the other end of a link is to a version.
type Relation string

const (
	// CreatedBy is the text that gave the article its first wording.
	CreatedBy Relation = "created_by"
	// AmendedBy is the text that gave the version its wording.
	AmendedBy Relation = "amended_by"
	// CodifiedBy is the text that put the article in its code.
	CodifiedBy Relation = "codified_by"
	// MovedBy is the text that renumbered or relocated the article.
	MovedBy Relation = "moved_by"
	// EndedBy is the text or the decision that repealed, annulled or detached it.
	EndedBy Relation = "ended_by"
	// Concordance is the same rule under another number. Only the dates of the two tell
	// which came first.
	Concordance Relation = "concordance"
	// Cites is an article that the version refers to.
	Cites Relation = "cites"
)
