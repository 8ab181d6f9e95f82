package note

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/french"
)

// answer follows the draft rather than the answer's text, in which a model's words could
// pass for a citation.
func (c *composer) answer() {
	if c.run.Abstained {
		c.add(roleHeading, "Absence de réponse")
		c.addSpan(roleNotice, c.authored(withoutHints(c.run.Draft.Lead)))
	} else {
		c.add(roleHeading, "Réponse")
		c.addSpan(roleCaption, c.authored(withoutHints(c.run.Draft.Lead)))
	}
	c.cautions()
	for _, section := range c.run.Draft.Sections {
		if len(section.Statements)+len(section.Claims) > 0 {
			c.addSpan(roleSubheading, c.authored(section.Title))
		}
		for _, statement := range section.Statements {
			c.state(statement)
		}
		for _, claim := range section.Claims {
			c.present(claim)
		}
	}
}

// checked returns what the agent writes for a section of one statement or one claim,
// so that the note can neither skip a check nor word its outcome differently.
func checked(run *agent.Run, section agent.Section) (text string, supported bool) {
	alone := *run
	alone.Draft = agent.Draft{English: run.Draft.English, Sections: []agent.Section{section}}
	alone.Partial = false
	replayed := agent.Replay(&alone, nil)
	_, text, _ = strings.Cut(replayed.Text, "\n\n") // after the section's heading
	text, _, _ = strings.Cut(text, "\n\n")          // before the reservations
	return text, replayed.Unsupported == 0
}

func (c *composer) state(statement agent.Statement) {
	text, supported := checked(c.run, agent.Section{Statements: []agent.Statement{statement}})
	var sources []agent.Evidence
	if supported {
		sources = c.sourcesOf(statement)
		text = withoutCitations(text, sources)
	}
	sentence := c.authored(text)
	if sentence.unsupported = !supported; sentence.text == "" {
		return
	}
	if paragraph := c.last(); statement.Continues && paragraph.role == roleBody {
		paragraph.spans = append(paragraph.spans, span{text: " "}, sentence)
	} else {
		c.addSpan(roleBody, sentence)
	}
	if len(sources) > 0 {
		c.annotate(c.last(), c.footnote(sources...))
	}
}

func (c *composer) sourcesOf(statement agent.Statement) (sources []agent.Evidence) {
	for i, key := range statement.Keys {
		if source, known := c.run.Lookup(key); known && !slices.Contains(statement.Keys[:i], key) {
			sources = append(sources, source)
		}
	}
	return sources
}

// withoutCitations removes the parenthesis that the agent closes a statement with.
func withoutCitations(text string, sources []agent.Evidence) string {
	if len(sources) == 0 {
		return text
	}
	start := strings.LastIndex(text, " ("+strings.Join(strings.Fields(sources[0].Name()), " "))
	end := strings.LastIndex(text, ")")
	if start < 0 || end < start {
		return text
	}
	return text[:start] + text[end+1:]
}

// present lays out the lines of a claim: citation, description, quotation, remarks, link.
func (c *composer) present(claim agent.Claim) {
	text, supported := checked(c.run, agent.Section{Claims: []agent.Claim{claim}})
	if !supported {
		c.addSpan(roleBody, span{text: typeset(text), unsupported: true})
		return
	}
	source, _ := c.run.Lookup(claim.Key)
	c.blocks = append(c.blocks, block{role: roleCitation, spans: []span{words(source.Name())}})
	called := len(c.blocks) - 1

	text, _ = checked(c.run, agent.Section{Claims: []agent.Claim{{Key: claim.Key, Quotes: claim.Quotes}}})
	var quotation []string
	for _, line := range strings.Split(text, "\n")[1:] {
		if quoted, isQuoted := strings.CutPrefix(line, "> "); isQuoted {
			quotation = append(quotation, quoted)
		} else if line != source.Reference.URL {
			c.add(roleCaption, line)
		}
	}
	c.addText(roleQuote, quotation, wholeText(source))
	// The call follows the words quoted, so as to be pasted with them, but not a table,
	// which may end pages later.
	for i := called; i < len(c.blocks) && c.blocks[i].table == nil; i++ {
		if b := c.blocks[i]; b.role == roleQuote && b.spans[0].text != omission {
			called = i
		}
	}
	c.annotate(&c.blocks[called], c.footnote(source))
	for _, remark := range claim.Remarks {
		c.add(roleRemark, withoutHints(remark))
	}
}

// footnote gives, for each source, its citation, its weight, its annex and its link.
func (c *composer) footnote(sources ...agent.Evidence) (spans []span) {
	for i, source := range sources {
		if i > 0 {
			spans = append(spans, span{text: noBreak + "; "})
		}
		spans = append(spans, words(reference(source)))
		if source.Memo == nil {
			number := c.annexOf(source)
			spans = append(spans, span{text: " ("}, span{text: "annexe" + noBreak + strconv.Itoa(number), anchor: anchorOf(number)}, span{text: ")"})
		}
		if url := source.Reference.URL; url != "" {
			spans = append(spans, span{text: ", "}, link(url))
		}
	}
	// Only a memo's title lacks its capital.
	spans[0].text = strings.TrimSuffix(french.Sentence(spans[0].text+"."), ".")
	return append(spans, span{text: "."})
}

func reference(source agent.Evidence) string {
	weight := source.Reference.Standing
	switch {
	case source.Article != nil:
		weight = source.Reference.French()
		if extension := source.Reference.Extension; extension != "" {
			weight += ", " + extension.French()
		}
	case source.Document != nil:
		weight = "pièce fournie avec la question"
	case source.Memo != nil:
		result, _, _ := strings.Cut(source.Memo.Text, "\n")
		return source.Name() + " : « " + strings.TrimSuffix(result, ".") + " »"
	}
	return strings.TrimSuffix(source.Name()+", "+weight, ", ")
}
