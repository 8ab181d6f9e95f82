package agent

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

const omission = "[…]"

// headings are the words that the agent adds to a draft.
type headings struct{ reservations, basis, unsupported string }

var (
	inFrench  = headings{"Réserves", "Date et sources", "Non étayé"}
	inEnglish = headings{"Reservations (in French)", "Date and sources (in French)", "Unsupported"}
)

func (r *Run) headings() headings {
	if r.Draft.English {
		return inEnglish
	}
	return inFrench
}

// conclude checks the draft against the ledger, and writes the answer from it.
func (r *Run) conclude() {
	draft := r.Draft
	r.Abstained, r.Strategy, r.Unsupported, r.Citations, r.Warnings = draft.Abstained, draft.Strategy, 0, []Citation{}, []string{}
	if r.Partial {
		r.warn("Réponse partielle : la recherche a été interrompue, faute de budget.")
	}
	blocks := []string{oneLine(draft.Lead)}
	for _, section := range draft.Sections {
		if len(section.Statements)+len(section.Claims) > 0 {
			blocks = append(blocks, "## "+oneLine(section.Title))
		}
		for i, statement := range section.Statements {
			if text := r.state(statement); statement.Continues && i > 0 {
				blocks[len(blocks)-1] += " " + text
			} else {
				blocks = append(blocks, text)
			}
		}
		for _, claim := range section.Claims {
			blocks = append(blocks, r.present(claim))
		}
	}
	r.warn(draft.Warnings...)
	blocks = append(blocks, titledList(r.headings().reservations, r.Warnings), titledList(r.headings().basis, draft.Basis))
	r.Text = strings.Join(withoutBlanks(blocks...), "\n\n")
}

// state writes a statement with the citations that its keys stand for.
func (r *Run) state(s Statement) string {
	if faults := r.Check(s); len(faults) > 0 {
		return r.unsupported(s.Text, strings.Join(faults, " ; "))
	}
	var names []string
	for _, evidence := range r.cited(s) {
		name := evidence.Name()
		if a := evidence.Article; a != nil && (!a.Contains(r.At) || !a.To.IsZero()) {
			name += ", " + a.French()
		}
		names = append(names, name)
		r.cite(evidence, nil)
	}
	text := oneLine(checker{run: r, Statement: s, sources: r.cited(s)}.withoutScareQuotes())
	if len(names) == 0 {
		return text
	}
	sentence := strings.TrimRight(text, " .;:,")
	return sentence + " (" + oneLine(strings.Join(names, " ; ")) + ")" + text[len(sentence):]
}

func (r *Run) warn(warnings ...string) {
	const memory = 100 // a saved run may hold any number
	for _, warning := range warnings {
		if warning = oneLine(warning); !slices.Contains(r.Warnings[max(len(r.Warnings)-memory, 0):], warning) {
			r.Warnings = append(r.Warnings, warning)
		}
	}
}

// present writes a claim and cites its source. A claim that fails its check is
// shown as unsupported: neither kept as it is nor silently dropped.
func (r *Run) present(claim Claim) string {
	words := strings.Join(slices.Concat(claim.Quotes, claim.Remarks), " ")
	evidence, known := r.Lookup(claim.Key)
	if !known {
		return r.unsupported(words, fmt.Sprintf("la source %q n'a pas été consultée", claim.Key))
	}
	quotation, found := evidence.quotation(claim.Quotes)
	if !found {
		return r.unsupported(words, "ces mots ne sont pas ceux de la règle énoncée par "+evidence.Name())
	}
	r.cite(evidence, claim.Quotes)
	lines := []string{"### " + oneLine(evidence.Name()), oneLine(evidence.description(claim.Quotes)), quotation}
	for _, remark := range claim.Remarks {
		lines = append(lines, oneLine(remark))
	}
	lines = append(lines, evidence.Reference.URL)
	return strings.Join(withoutBlanks(lines...), "\n")
}

// unsupported marks both ends of the words, and drops any address: a link must be ours.
func (r *Run) unsupported(words, reason string) string {
	r.Unsupported++
	reason = withoutAddresses(reason)
	r.warn("Un passage de la réponse n'est pas étayé : " + reason + ".")
	words = strings.NewReplacer("[", "(", "]", ")").Replace(withoutAddresses(words))
	return oneLine("[" + r.headings().unsupported + " : " + words + " — " + reason + "]")
}

func (r *Run) cite(evidence Evidence, quotes []string) {
	if evidence.Memo != nil {
		return
	}
	// Two passages of a document may be cited alike, and their quotes then go together.
	i := slices.IndexFunc(r.Citations, func(c Citation) bool { return c.Reference == evidence.Reference })
	if i < 0 {
		i = len(r.Citations)
		r.Citations = append(r.Citations, Citation{Reference: evidence.Reference})
	}
	c := &r.Citations[i]
	if evidence.Article != nil {
		c.Nota = evidence.Article.Nota
	}
	for _, quote := range quotes {
		if c.Quote == "" {
			c.Quote = quote
		} else if quote != c.Quote && !slices.Contains(c.MoreQuotes, quote) {
			c.MoreQuotes = append(c.MoreQuotes, quote)
		}
	}
	if evidence.Document != nil && c.Page == 0 && c.Quote != "" {
		c.Page, _ = evidence.Document.pagesOf(c.Quote)
	}
}

// quotation writes the quotes with a mark wherever words of the source are left
// out, and reports whether all of them are in the source.
func (e Evidence) quotation(quotes []string) (string, bool) {
	var lines []string
	passages := e.quotable()
	for i, quote := range quotes {
		before, after, found := around(passages, quote)
		if !found {
			return "", false
		}
		if strings.TrimSpace(before) != "" {
			quote = omission + separatorOf(strings.HasSuffix(before, "\n")) + quote
		}
		if strings.TrimSpace(after) != "" && i == len(quotes)-1 {
			quote += separatorOf(strings.HasPrefix(after, "\n")) + omission
		}
		lines = append(lines, strings.Split(quote, "\n")...)
	}
	if len(lines) == 0 {
		return "", true
	}
	return "> " + strings.Join(lines, "\n> "), true
}

func separatorOf(betweenAlineas bool) string {
	if betweenAlineas {
		return "\n"
	}
	return " "
}

// description gives what a lawyer weighs a source by.
func (e Evidence) description(quotes []string) string {
	if e.Document != nil {
		return e.Document.description(quotes)
	}
	if e.Memo != nil {
		return ""
	}
	if e.Reference.Kind == law.KindDecision {
		return french.Sentence(e.Reference.Standing)
	}
	validity := french.Sentence(e.Reference.French())
	if heading := french.Topic(e.Article.Path); heading != "" {
		return french.Sentence(heading) + " " + validity
	}
	return validity
}

func titledList(title string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	lines := []string{"## " + title, ""}
	for _, item := range items {
		lines = append(lines, "- "+oneLine(item))
	}
	return strings.Join(lines, "\n")
}

// oneLine keeps a strategy's words, which may echo a user's, from passing for a
// heading or a checked quotation.
func oneLine(text string) string {
	return strings.TrimLeft(strings.Join(strings.Fields(text), " "), "#> ")
}
