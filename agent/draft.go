package agent

// Draft is an answer before its checks. It names sources by their keys only.
type Draft struct {
	Strategy string `json:"strategy,omitempty"`
	// English is set when the statements are. Quotations stay French.
	English bool `json:"english,omitempty"`
	// Abstained is set when the strategy declines to answer. Lead then says why.
	Abstained bool `json:"abstained,omitempty"`
	// Lead opens the answer. Like titles, remarks, warnings and basis it is not
	// checked, so it must not hold a model's words.
	Lead     string    `json:"lead"`
	Sections []Section `json:"sections,omitempty"`
	// Warnings are the reservations that the reader must weigh.
	Warnings []string `json:"warnings,omitempty"`
	// Basis closes the answer: the date applied, the state of the library.
	Basis []string `json:"basis,omitempty"`
}

// Section is a titled part of a draft.
type Section struct {
	Title      string      `json:"title"`
	Statements []Statement `json:"statements,omitempty"`
	Claims     []Claim     `json:"claims,omitempty"`
}

// Claim presents one source by its own words.
type Claim struct {
	// Key names the evidence.
	Key string `json:"key"`
	// Quotes are verbatim passages of it, in the source's order.
	Quotes []string `json:"quotes,omitempty"`
	// Remarks follow the quotations.
	Remarks []string `json:"remarks,omitempty"`
}

// Statement is a sentence or two in a model's own words. See [Run.Check].
type Statement struct {
	Nature Nature `json:"nature"`
	Text   string `json:"text"`
	// Keys name the evidence that it rests on.
	Keys    []string `json:"keys,omitempty"`
	English bool     `json:"english,omitempty"`
	// Continues is set when it belongs to the paragraph of the one before.
	Continues bool `json:"continues,omitempty"`
}

// Nature says what a [Statement] needs to stand.
type Nature string

// The natures. Any other counts as law.
const (
	NatureLaw    Nature = "law"    // needs an article, a decision, a passage or a calculation
	NatureFacts  Nature = "facts"  // applies the law, and may use the question's figures
	NatureRemark Nature = "remark" // a reservation, which needs no source
)
