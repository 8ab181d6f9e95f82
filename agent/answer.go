package agent

import "github.com/pothier/pothier/law"

// Answer is what a lawyer reads, and how it was reached.
type Answer struct {
	Question string `json:"question"`
	// At is the day whose law was applied.
	At law.Date `json:"at"`
	// Abstained is set when Text gives the reason for not answering.
	Abstained bool `json:"abstained"`
	// Partial is set when the research was cut short.
	Partial bool `json:"partial,omitempty"`
	// Text is the whole answer, its warnings included. A line that starts
	// with "## " is a heading, "### " a citation, "> " a quotation and "- " a list
	// item. No other character is markup.
	Text string `json:"answer"`
	// Citations come main authority first.
	Citations []Citation `json:"citations"`
	Warnings  []string   `json:"warnings"`
	Steps     []Step     `json:"steps"`
	// Strategy names the one that wrote the answer.
	Strategy string `json:"strategy,omitempty"`
	// Unsupported counts the passages of Text that failed their checks, and say so.
	Unsupported int   `json:"unsupported"`
	Usage       Usage `json:"usage"`
}

// Citation is a source that the answer relies on.
type Citation struct {
	law.Reference
	// Quote is verbatim from the source, and checked.
	Quote string `json:"quote"`
	// MoreQuotes holds the other passages quoted, such as a distant exception.
	MoreQuotes []string `json:"more_quotes,omitempty"`
	// Nota is the editor's note on an article.
	Nota string `json:"nota,omitempty"`
	// Page is where Quote starts, in a user's document that has pages.
	Page int `json:"page,omitempty"`
}
