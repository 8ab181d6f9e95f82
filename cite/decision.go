package cite

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pothier/pothier/law"
)

// rulingWords announce a decision without saying whose.
const rulingWords wordList = "arret arrets decision decisions jugement avis"

// mostDockets bounds a list of joined cases, and so the cost of a false start.
const mostDockets = 50

// decisionStarts returns the words with which the citation of a decision can start.
func decisionStarts() []string {
	return slices.Concat(
		courts.firstWords(), chambers.firstWords(), appealTowns().firstWords(),
		strings.Fields(string(rulingWords)), strings.Fields("pourvoi pourvois affaire aff civ premiere deuxieme troisieme haute ecli fr eu"),
	)
}

// A draft gathers the fields of a decision, which writers give in any order.
type draft struct {
	Citation
	numbers []docket
	dated   bool
	// named is set once the court is named, rather than guessed from a chamber.
	named bool
	// chambered is set once a chamber is read, even one that has no key.
	chambered bool
	// doubtful is set when the court's name has other meanings: "CE", "Paris".
	doubtful bool
	// wordy is set when words, not just punctuation, link the fields.
	wordy bool
}

type docket struct {
	number string
	span   Span
}

// decision reads the citation of a decision, or of several with one date.
func (p *parser) decision() bool {
	var d draft
	d.Span.Start = p.peek(0).start
	// These names open no citation, but make a pourvoi of the number that follows.
	if p.anyPhrase("haute juridiction", "haute cour", "cour regulatrice", "cour supreme") {
		p.lastCourt = p.end()
		return p.backTo(0)
	}
	if !p.opening(&d) {
		return p.backTo(0)
	}
	savedErr := p.dateErr
	for range 12 {
		mark := p.pos
		link := p.link()
		if !p.field(&d, link) && !p.attempt(func() bool { return p.partiesThenNumber(&d, link) }) && !p.remarks(&d, link) {
			p.pos = mark
			break
		}
		d.wordy = d.wordy || link.worded
	}
	if p.isOpen(d.Span.Start) {
		p.accept(")")
	}
	d.Span.End = p.end()
	typed := slices.Clone(d.numbers)
	d.checkNumbers()
	if p.lenient && d.named && len(typed) > 0 && len(d.numbers) == 0 && p.before(d.Span.Start).class == classEnd {
		p.docketErr = misfit(typed[0].number)
	}
	convincing := p.convincing(&d)
	if d.Jurisdiction == cassation && (convincing || !d.doubtful) || d.Jurisdiction == "" && p.tokens[0].is("arret", "arrets") {
		p.lastCourt = p.end()
	}
	if !convincing {
		p.dateErr = savedErr
		return p.backTo(0)
	}
	p.found = d.appendTo(p.found)
	return true
}

// opening reads the first field.
func (p *parser) opening(d *draft) bool {
	t := p.peek(0)
	if t.class == classFigures {
		return len(t.text) == 1 && p.peek(1).class == classWord && p.bench(d)
	}
	if t.text == "ce" && !p.inCapitals(t) && !p.lenient && p.peek(1).text != "," {
		return false
	}
	if p.sees("pourvoi", "pourvois", "affaire", "aff") || t.text == "c" && p.peek(1).text == "-" || p.lenient && p.ahead(p.numberSign) {
		return p.numbers(d)
	}
	if p.acceptIn(rulingWords) || p.identifier(d) {
		return true
	}
	if p.bench(d) {
		// "Décret en Conseil d'État", "directive 95/46/CE", "exemple.com".
		before := p.before(t.start)
		return before.text != "en" && (before.end < t.start || !before.is("/", ".", "-"))
	}
	town, ok := appealTowns().read(&p.cursor)
	d.Jurisdiction, d.Town, d.named, d.doubtful = appeal, town, true, true
	return ok && p.capitalised(t)
}

// A link is what stands between two fields.
type link struct{ worded, comma bool }

func (p *parser) link() (l link) {
	const words wordList = "du de la le l par en date rendu rendue rendus sous sur lundi mardi mercredi jeudi vendredi"
	for range 7 {
		switch {
		case p.accept(","):
			l.comma = true
		case p.accept("-", "(", ")", ":", "[", "]"):
		case p.sees("en") && p.peek(1).text != "date":
			return l
		case p.acceptIn(words):
			l.worded = true
		default:
			return l
		}
	}
	return l
}

// field reads one more field that the draft lacks.
func (p *parser) field(d *draft, l link) bool {
	if !d.dated {
		if len(d.numbers) > 0 {
			p.attempt(func() bool {
				return p.anyPhrase("publie au bulletin", "publie", "inedit") && p.accept(",", "du") && p.ahead(p.skipDate)
			})
		}
		if d.Date, d.dated = p.date(); d.dated || d.Jurisdiction == cassation && len(d.numbers) == 0 && p.roughDate(d) {
			return true
		}
	}
	if d.ECLI == "" && p.identifier(d) {
		return true
	}
	started := d.dated || len(d.numbers) > 0
	// In "contrairement à la chambre sociale, l'arrêt du…", a new clause has begun.
	apart := l.comma && p.before(p.peek(0).start).elided
	if !started && !apart && d.Jurisdiction != "" && (p.acceptIn(rulingWords) || d.Jurisdiction != cassation && p.formation()) {
		return true
	}
	// After the date or the number, a court may well open the next citation.
	if !started || l.worded && (!l.comma || len(d.numbers) > 0 || p.before(d.Span.Start).is("un", "une", "son", "par")) {
		if p.bench(d) {
			return true
		}
	}
	return !started && p.formation() || p.numbers(d)
}

// partiesThenNumber reads the "Perreux, n° 298348" of the courts that put the
// name of a case before its number.
func (p *parser) partiesThenNumber(d *draft, l link) bool {
	if !l.comma || l.worded || !d.dated || len(d.numbers) > 0 || d.Jurisdiction == "" || !p.capitalised(p.peek(0)) {
		return false
	}
	for range 20 {
		if t := p.peek(0); t.class == classEnd || t.class == classFigures || t.is(";", "(", ")", "bull") || p.ahead(p.skipCourt) {
			return false
		}
		if p.next().text == "," {
			return p.numbers(d)
		}
	}
	return false
}

func (p *parser) skipCourt() bool {
	_, isCourt := courts.read(&p.cursor)
	_, isChamber := p.chamber()
	return isCourt || isChamber
}

// identifier reads an ECLI that agrees with the draft.
func (p *parser) identifier(d *draft) bool {
	return p.attempt(func() bool {
		c, ok := p.ecli()
		if !ok || d.Jurisdiction != "" && c.Jurisdiction != "" && c.Jurisdiction != d.Jurisdiction {
			return false
		}
		d.ECLI, d.Jurisdiction, d.Chamber = c.ECLI, cmp.Or(d.Jurisdiction, c.Jurisdiction), cmp.Or(d.Chamber, c.Chamber)
		return true
	})
}

// bench reads a court or a chamber that agrees with the draft.
func (p *parser) bench(d *draft) bool {
	mark, t := p.pos, p.peek(0)
	if court, ok := courts.read(&p.cursor); ok {
		// Cours d'appel have a "chambre sociale" too.
		agrees := d.Jurisdiction == "" || d.Jurisdiction == court || court == appeal && d.chambered && len(d.numbers) == 0
		initials := p.pos == mark+1 && len(t.text) <= 3
		if d.named || !agrees || initials && !p.inCapitals(t) && mark > 0 {
			return p.backTo(mark)
		}
		if sitsInTowns(court) {
			d.Town, d.Chamber = p.town(), ""
		}
		d.Jurisdiction, d.named = court, true
		d.doubtful = initials && d.Town == "" && mark == 0
		return true
	}
	if d.chambered || d.named && d.Jurisdiction != cassation && p.before(t.start).text == "(" && p.ahead(p.skipCassation) {
		return false
	}
	chamber, ok := p.chamber()
	if !ok && d.named && d.Jurisdiction == cassation {
		chamber, ok = p.clippedChamber()
	}
	if !ok {
		return false
	}
	d.chambered = true
	if d.Jurisdiction == "" || d.Jurisdiction == cassation {
		d.Jurisdiction, d.Chamber = cassation, chamber
		d.doubtful = d.doubtful || mark == 0 && t.class == classWord && !p.capitalised(t) && len(t.text) <= 4
	}
	return true
}

// numbers reads "pourvois n° 21-14.490 et 21-15.247".
func (p *parser) numbers(d *draft) bool {
	if slices.ContainsFunc(d.numbers, func(n docket) bool { return len(n.number) > 4 }) {
		return false
	}
	mark := p.pos
	pourvoi := p.accept("pourvoi", "pourvois")
	announced := p.docketLabel() || pourvoi
	first := ""
	if announced && d.Jurisdiction == cassation {
		first = p.mistypedPourvoi()
	}
	if first == "" {
		first = p.docket()
	}
	// With no "n°" before it, only its form can tell a number from a page or a year.
	if first == "" || !announced && courtOfDocket(first) == "" && !p.fitsUnannounced(d, first) {
		return p.backTo(mark)
	}
	if pourvoi && d.Jurisdiction == "" && len(law.DocketKey(first)) == 7 {
		d.Jurisdiction = cassation
	}
	d.numbers = append(d.numbers[:0], docket{first, Span{End: p.end()}})
	for more := true; more && len(d.numbers) < mostDockets; {
		more = p.attempt(func() bool { return p.nextNumber(d) })
	}
	return true
}

func (p *parser) fitsUnannounced(d *draft, number string) bool {
	_, fits := docketOf(d.Jurisdiction, number)
	return fits && len(number) > 5 && (d.dated || p.lenient) && !p.seesUnit()
}

// docketLabel reads "n°", "req. n°", "RG" or "aff.".
func (p *parser) docketLabel() bool {
	label := func() bool {
		return p.anyPhrase("rg", "r. g.", "req.", "requete", "aff. jointes", "aff.", "affaire", "de pourvoi")
	}
	found := label()
	found = p.numberSign() || found
	if found {
		label()
		p.accept(":")
	}
	return found
}

// nextNumber reads one more number, of the same form as the first.
func (p *parser) nextNumber(d *draft) bool {
	if !p.accept(",", "et") && (!isPourvoi(d.numbers[0].number) || !p.accept("a")) {
		return false
	}
	start := p.peek(0).start
	p.docketLabel()
	first, number := d.numbers[0].number, p.docket()
	court := courtOfDocket(first)
	if number == "" || courtOfDocket(number) != court || court == "" && (len(number) != len(first) || len(number) < 5) || p.seesUnit() {
		return false
	}
	d.numbers = append(d.numbers, docket{number, Span{start, p.end()}})
	return true
}

// checkNumbers keeps the numbers that can be the court's, in its punctuation.
func (d *draft) checkNumbers() {
	if len(d.numbers) > 0 && d.Jurisdiction == "" {
		if d.Jurisdiction = courtOfDocket(d.numbers[0].number); d.Jurisdiction == "" {
			return
		}
	}
	kept := d.numbers[:0]
	for _, n := range d.numbers {
		number, ok := docketOf(d.Jurisdiction, n.number)
		if ok {
			n.number = number
		}
		// A malformed number after a plain court and a date is for the caller to report.
		if ok || d.dated && !d.doubtful && d.named && len(n.number) > 5 {
			kept = append(kept, n)
		}
	}
	d.numbers = kept
}

// convincing reports whether a draft says enough to be a citation.
func (p *parser) convincing(d *draft) bool {
	switch {
	case d.ECLI != "":
		return true
	case p.lenient && p.before(d.Span.Start).class == classEnd:
		return d.dated || len(d.numbers) > 0
	case d.Jurisdiction == "":
		return false
	case !d.doubtful:
		return d.dated || len(d.numbers) > 0
	case d.Town != "":
		// "Paris, 3 mai 2020" heads a letter, unless it stands in brackets.
		return d.dated && (len(d.numbers) > 0 && strings.Contains(d.numbers[0].number, "/") ||
			!d.wordy && p.before(d.Span.Start).text == "(")
	}
	first := lex(p.src, d.Span.Start)
	return len(d.numbers) > 0 && (d.dated || p.inCapitals(&first) || d.Jurisdiction == cassation) ||
		d.dated && !d.wordy && first.is("ce", "tc") && p.inCapitals(&first)
}

// appendTo appends one citation for each number.
func (d *draft) appendTo(found []Citation) []Citation {
	c := d.Citation
	c.Kind = KindDecision
	if len(d.numbers) == 0 {
		return append(found, c)
	}
	d.numbers[0].span.Start = d.Span.Start
	d.numbers[len(d.numbers)-1].span.End = d.Span.End
	for _, n := range d.numbers {
		c.Number, c.Span = n.number, n.span
		found = append(found, c)
	}
	return found
}
