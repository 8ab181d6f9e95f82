package rank

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/notion"
)

// Notions is an article's entries in the subject index, one a line, for an engine to store
// and hand back. The Notion field tells that a question's words are somewhere among the
// entries. This tells whether they meet in one name, which is what makes it the question's.
type Notions string

// entry is a line of [Notions]: a mark for the role, the label, a tab, then the names as
// terms, each term followed by a space and each name by a semicolon.
type entry string

const ofArticle, ofSection = 'a', 's'

func (n Notions) with(added notion.Notion, names [][]string) Notions {
	line := []byte{ofArticle}
	if added.Role == notion.InSection {
		line[0] = ofSection
	}
	line = append(line, added.Names[0]+"\t"...)
	for _, terms := range names {
		if len(terms) > 0 {
			line = append(line, strings.Join(terms, " ")+" ;"...)
		}
	}
	return n + Notions(line) + "\n"
}

// label returns the professional name, as written.
func (e entry) label() string {
	label, _, _ := strings.Cut(string(e), "\t")
	return label[min(len(label), 1):]
}

func (e entry) names() string {
	_, names, _ := strings.Cut(string(e), "\t")
	return names
}

// terms returns the distinct terms of the first names.
func (e entry) terms(names int) []string {
	all := strings.Split(e.names(), ";")
	terms := strings.Fields(strings.Join(all[:min(len(all), names)], " "))
	slices.Sort(terms)
	return slices.Compact(terms)
}

// entryFit is how well an entry fits a question, in shares of the question's weight.
type entryFit struct {
	// entry is the share that its names hold between them.
	entry float64
	// name is the most that one name holds, less for a name that says much else.
	name float64
	// whole is the share taken up by names that the question holds entire.
	whole float64
}

// wordSet has one bit for each of a question's first 64 words.
type wordSet uint64

// notionReader reads entries for one question.
type notionReader struct {
	// words gives the words of the question that a term can stand for.
	words  map[string]wordSet
	shares []float64
	// initials spares most terms a look-up.
	initials [256]bool
	// known spares reading again an entry that a whole section shares.
	known map[entry]entryFit
}

func (q Query) notionReader(weights []float64) *notionReader {
	r := &notionReader{words: make(map[string]wordSet), known: make(map[entry]entryFit)}
	total := 0.0
	for i, clause := range q.Clauses {
		if clause.kind != wordClause || len(r.shares) == 64 {
			continue
		}
		for _, a := range clause.Alternatives {
			if term := a.terms[0]; len(a.terms) == 1 {
				r.words[term] |= 1 << len(r.shares)
				r.initials[term[0]] = true
			}
		}
		r.shares = append(r.shares, weights[i])
		total += weights[i]
	}
	for i := range r.shares {
		r.shares[i] /= total
	}
	return r
}

// measure sets the signals that a candidate's entries give, and finds the best entry.
func (r *notionReader) measure(c *Candidate) {
	s, best := &c.signals, 0.0
	for line := range strings.Lines(string(c.Notions)) {
		e := entry(line)
		fit, known := r.known[e]
		if !known {
			fit = r.read(e.names())
			r.known[e] = fit
		}
		whole := byWholeName
		if e[0] == ofSection {
			whole = bySectionWholeName
		}
		s[whole] = max(s[whole], fit.whole)
		if sum := fit.entry + fit.name + fit.whole; sum > best {
			best, c.entry = sum, e
		}
	}
	if c.entry == "" { // its words then had to do all the work
		s[unindexed] = 1
	}
}

func (r *notionReader) read(names string) (fit entryFit) {
	var inEntry, inName, inWhole wordSet
	terms, matched, start := 0, 0, 0
	for i := range len(names) {
		switch names[i] {
		case ' ':
			if r.initials[names[start]] && r.words[names[start:i]] != 0 {
				inName, matched = inName|r.words[names[start:i]], matched+1
			}
			terms, start = terms+1, i+1
		case ';':
			if matched == terms {
				inWhole |= inName
			}
			fit.name = max(fit.name, r.share(inName)*float64(matched+1)/float64(terms+1))
			inEntry, inName, terms, matched, start = inEntry|inName, 0, 0, 0, i+1
		}
	}
	fit.entry, fit.whole = r.share(inEntry), r.share(inWhole)
	return fit
}

func (r *notionReader) share(words wordSet) (share float64) {
	for i := 0; words != 0; i, words = i+1, words>>1 {
		if words&1 != 0 {
			share += r.shares[i]
		}
	}
	return share
}
