package law

// Kind tells articles from decisions, and both from the user's own documents.
type Kind string

// The kinds of source.
const (
	KindArticle  Kind = "article"
	KindDecision Kind = "decision"
	// KindDocument is a passage of a user's document. It has no URL, and is no authority.
	KindDocument Kind = "document"
)

// Reference is all that a reader needs to check a source. Package cite builds
// one from an [Article] or a [Decision].
type Reference struct {
	Kind Kind `json:"kind"`
	// Number is "L1235-3" for an article and "24-19.289" for a decision.
	Number string `json:"number"`
	// Citation is the RefLex form.
	Citation string `json:"citation"`
	URL      string `json:"url"`
	ID       string `json:"id,omitempty"`

	// Code is the title of an article's code or statute.
	Code string `json:"code,omitempty"`
	// Period is the validity of an article's version.
	Period
	// AsOf is the day up to which the copy of an article follows the law.
	AsOf Date `json:"as_of,omitzero"`
	// Extension is set on a clause of a collective agreement, where it is known.
	Extension Extension `json:"extension,omitempty"`

	// Date is the day of a decision.
	Date Date `json:"date,omitzero"`
	// Court is the French name of a decision's court.
	Court string `json:"court,omitempty"`
	// Standing is a decision's solution, formation and publication, in French.
	Standing string `json:"standing,omitempty"`

	// Document names a user's document, and Place a part of it: "article 33", "clause 5.2".
	Document string `json:"document,omitempty"`
	Place    string `json:"place,omitempty"`
}
