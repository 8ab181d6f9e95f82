// Package rank holds the part of search that no engine owns: what is indexed
// for an article or a decision, how a question becomes clauses, and how an
// engine's candidates are put in their final order.
package rank

import (
	"slices"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/holding"
	"github.com/pothier/pothier/internal/notion"
	"github.com/pothier/pothier/law"
)

// Field is a part of a document that is weighed on its own.
type Field int

// The fields, with what they hold for an article and for a decision.
const (
	Body    Field = iota // the text; the court's reasons
	Context              // the outer headings and the text's title; the visa
	Topic                // the innermost headings; the court's titles
	Lead                 // the opening words; the holding
	Theme                // the names that the subject index gives to its section
	Notion               // the names that it gives to the article itself
	NumFields
)

const (
	leadTerms     = 14
	topicHeadings = 2
	// pairedTerms bounds the index: a text's subject shows well before then.
	pairedTerms = 300
)

// Document is the searchable form of an article or a decision.
type Document struct {
	Kind law.Kind
	// Fields holds each field's passages, as terms. No pair spans two passages.
	Fields  [NumFields][][]string
	Traits  Traits
	Notions Notions
}

// Length returns the number of terms in a field.
func (d Document) Length(field Field) (length int) {
	for _, terms := range d.Fields[field] {
		length += len(terms)
	}
	return length
}

// Tokens returns what is indexed: the terms and their adjacent pairs, with their worth.
func (d Document) Tokens() map[string]Worth {
	frequencies := make(map[string]float32, 2*min(d.Length(Body), pairedTerms))
	for field, weight := range fieldsByKind[d.Kind] {
		occurrence := weight.occurrence(d.Length(Field(field)))
		for _, terms := range d.Fields[field] {
			for i, term := range terms {
				if frequencies[term] += occurrence; 0 < i && i < pairedTerms {
					frequencies[pair(terms[i-1], term)] += occurrence
				}
			}
		}
	}
	tokens := make(map[string]Worth, len(frequencies))
	for token, frequency := range frequencies {
		tokens[token] = worthOf(frequency)
	}
	return tokens
}

func pair(first, second string) string { return first + "_" + second }

func pairs(terms []string) []string {
	var joined []string
	for i := 1; i < len(terms); i++ {
		joined = append(joined, pair(terms[i-1], terms[i]))
	}
	return joined
}

// Analyzer makes documents. The zero value is ready. It is not safe for
// concurrent use.
type Analyzer struct {
	french french.Analyzer
}

// Article returns the document for a version of an article.
func (z *Analyzer) Article(a law.Article) Document {
	d := Document{Kind: law.KindArticle}
	body, headings := z.french.Terms(a.Text), z.headings(a.Path)
	outer := max(0, len(headings)-topicHeadings)
	d.Fields[Body] = [][]string{body}
	d.Fields[Lead] = [][]string{body[:min(len(body), leadTerms)]}
	d.Fields[Context] = append([][]string{z.french.Terms(a.Title)}, headings[:outer]...)
	d.Fields[Topic] = headings[outer:]
	d.Traits = articleTraits(a) | scopesIn(d.Fields[Context]...) | scopesIn(d.Fields[Topic]...)
	for _, n := range notion.Of(a) {
		field, names := Notion, z.each(n.Names)
		if n.Role == notion.InSection {
			field = Theme
		}
		d.Fields[field] = append(d.Fields[field], names...)
		d.Traits |= roleTraits[n.Role]
		d.Notions = d.Notions.with(n, names)
	}
	return d
}

func (z *Analyzer) headings(path []string) (headings [][]string) {
	for _, heading := range path {
		if terms := z.french.Terms(french.Subject(heading)); len(terms) > 0 {
			headings = append(headings, terms)
		}
	}
	return headings
}

func (z *Analyzer) each(passages []string) [][]string {
	terms := make([][]string, len(passages))
	for i, passage := range passages {
		terms[i] = z.french.Terms(passage)
	}
	return terms
}

// Decision returns the document for a decision. A party's arguments are left
// out wherever the zones tell them apart.
func (z *Analyzer) Decision(decision law.Decision) Document {
	body := []string{decision.Text}
	if reasons := decision.Passages(law.ZoneReasons); len(reasons) > 0 {
		body = slices.Concat(reasons, decision.Passages(law.ZoneFacts))
	}
	d := Document{Kind: law.KindDecision}
	d.Fields[Body] = z.each(body)
	for _, h := range holding.All(decision) {
		d.Fields[Lead] = append(d.Fields[Lead], z.french.Terms(h.Text))
	}
	d.Fields[Topic] = z.each(decision.Themes)
	d.Fields[Context] = z.each(decision.Visa)
	d.Traits = decisionTraits(decision)
	return d
}
