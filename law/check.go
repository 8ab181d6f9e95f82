package law

// Status is what came of checking a citation against its source.
type Status string

// The statuses of a citation.
const (
	// StatusOK means that the source exists as cited, not that it supports the argument.
	StatusOK Status = "ok"
	// StatusNotFound means that the text is at hand, and has no such article or alinéa.
	StatusNotFound Status = "not_found"
	// StatusNotInForce means that the article exists, but not on the day.
	StatusNotInForce Status = "not_in_force"
	// StatusMisquoted means that the source lacks the words that are quoted from it.
	StatusMisquoted Status = "misquoted"
	// StatusMismatch means that the number exists under another court, chamber or date.
	StatusMismatch Status = "mismatch"
	// StatusNotCovered means that what is at hand cannot tell. It is no fault.
	StatusNotCovered Status = "not_covered"
)

// Faulty reports whether the citation is known to be wrong.
func (s Status) Faulty() bool { return s != StatusOK && s != StatusNotCovered }

// French names the status.
func (s Status) French() string {
	switch s {
	case StatusOK:
		return "vérifiée"
	case StatusNotFound:
		return "introuvable"
	case StatusNotInForce:
		return "pas en vigueur"
	case StatusMisquoted:
		return "extrait inexact"
	case StatusMismatch:
		return "référence discordante"
	default:
		return "invérifiable ici"
	}
}

// Check is a citation in a document, with its verdict. Its sentences are French.
type Check struct {
	// Reference is the source that was found, or else the citation as it was read. Its Place
	// is where the citation stands: "page 3, note 12".
	Reference
	Status Status `json:"status"`
	// Written is the citation in the document's words.
	Written string `json:"written"`
	// Page, Line, Paragraph and Note are the parts of Place. Numbers count from 1, and
	// are 0 where the format does not tell.
	Page      int    `json:"page,omitempty"`
	Line      int    `json:"line,omitempty"`
	Paragraph int    `json:"paragraph,omitempty"`
	Note      string `json:"note,omitempty"`
	// Reason explains any status but [StatusOK].
	Reason string `json:"reason,omitempty"`
	// Fix is the likely correction, where there is one.
	Fix      string   `json:"fix,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
	// Quotations are the words that the document attributes to the source.
	Quotations []Quotation `json:"quotations,omitempty"`
	// Remote is set when an API gave the source.
	Remote bool `json:"remote,omitempty"`
}

// Quotation is a passage in quotation marks, once compared with its source.
type Quotation struct {
	Text string `json:"text"`
	// Verbatim allows for typography, and for cuts and changes that are marked.
	Verbatim bool `json:"verbatim"`
	// Actual is the source's closest passage, if the quotation departs from it.
	Actual string `json:"actual,omitempty"`
	// Edits lead from Text to Actual. There are none if the two have little in common.
	Edits []Edit `json:"edits,omitempty"`
}

// Authority is a line of a table of authorities: one source, however often it is cited.
type Authority struct {
	// Group is the French heading under which it is listed: "Code civil", "Cour de cassation".
	Group    string `json:"group"`
	Citation string `json:"citation"`
	URL      string `json:"url"`
	// Status is the worst among its citations.
	Status Status   `json:"status"`
	Places []string `json:"places"`
}
