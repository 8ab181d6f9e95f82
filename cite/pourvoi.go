package cite

import (
	"strings"

	"github.com/pothier/pothier/law"
)

// The form of a pourvoi's number is telling enough for its citation to be read past words
// that the grammar does not know.

// seesPourvoi reports whether "n° 24-19.289" or "pourvoi n° 24-19.289" comes next.
func (p *parser) seesPourvoi() bool {
	return p.ahead(func() bool {
		d := draft{Citation: Citation{Jurisdiction: cassation}}
		return p.numbers(&d) && isPourvoi(d.numbers[0].number)
	})
}

func (p *parser) seesLinkedPourvoi() bool {
	return p.ahead(func() bool { p.link(); return p.seesPourvoi() })
}

// skipCassation takes "Soc., 3 mai 2020" if a pourvoi follows, which tells it from the
// chamber of another court.
func (p *parser) skipCassation() bool {
	_, ok := p.chamber()
	p.link()
	return ok && p.skipDate() && p.seesLinkedPourvoi()
}

// mistypedPourvoi reads "24 19 289", "24.19-289" or "24 - 19.289".
func (p *parser) mistypedPourvoi() string {
	mark := p.pos
	var groups [3]string
	for i, size := range [...]int{2, 2, 3} {
		if i > 0 {
			p.accept("-", ".")
		}
		groups[i] = p.peek(0).text
		if _, ok := p.figures(size, size); !ok {
			p.pos = mark
			return ""
		}
	}
	return groups[0] + "-" + groups[1] + "." + groups[2]
}

// roughDate reads, before a pourvoi, a date with a short year, or skips one that gives no
// day: "sept. 2024", "12 marss 2024".
func (p *parser) roughDate(d *draft) bool {
	return p.attempt(func() bool {
		year, month, day, ok := p.dayOf(2)
		if !ok || !p.seesLinkedPourvoi() {
			return false
		}
		const firstPourvoiYear = 50 // of the last century: earlier numbers have another form
		if year += 1900; year < 1900+firstPourvoiYear {
			year += 100
		}
		d.Date, d.dated = p.calendar(year, month, day), true
		return true
	}) || p.attempt(func() bool {
		_, hasDay := p.figures(1, 2)
		if _, isMonth := law.ParseMonth(p.peek(0).text); isMonth || hasDay && p.peek(0).class == classWord {
			p.next()
			p.acceptGlued(".")
		}
		_, ok := p.figures(4, 4)
		return ok && p.seesLinkedPourvoi()
	})
}

// remarks skips what stands before a pourvoi or its date: "Bull. civ. IV, n° 12", "inédit",
// the parties' names.
func (p *parser) remarks(d *draft, l link) bool {
	const (
		longest          = 24
		changes wordList = "v voir cf comp rappr contra adde que qu qui dont mais puis"
	)
	if d.Jurisdiction != cassation || d.doubtful || len(d.numbers) > 0 || l.worded || !p.before(p.peek(0).start).is(",", ":", "(") {
		return false
	}
	for range longest {
		p.anyPhrase("bull. civ.", "bull. crim.", "bull. ass. plen.", "bull. ch. mixte")
		t := *p.peek(0)
		endsSentence := len(t.text) > len("bull.") && p.peek(1).text == "."
		if t.class == classEnd || endsSentence || changes.has(t.text) || articleWords.has(t.text) || p.ahead(p.skipCourt) || p.ahead(p.skipDate) {
			return false
		}
		switch p.next(); {
		case t.is(";", ")"):
			return p.sees("pourvoi") && p.seesPourvoi()
		case t.is(",", ":", "("):
			if p.seesPourvoi() || !d.dated && p.ahead(func() bool { return p.skipDate() && p.seesLinkedPourvoi() }) {
				return true
			}
		}
	}
	return false
}

// strayPourvoi reads a pourvoi that only "n°" announces, soon after a mention of the Court.
// In "Soc., 3 mai 2020, n° 18-10.001 ; 4 juin 2021, n° 19-10.002", it has a date too.
func (p *parser) strayPourvoi() bool {
	const reach = 400
	first := *p.peek(0)
	if p.lastCourt == 0 || first.start-p.lastCourt > reach || p.isDocket(first.start) || documents.has(p.before(first.start).text) {
		return false
	}
	d := draft{Citation: Citation{Jurisdiction: cassation, Span: Span{Start: first.start}}}
	if first.class == classFigures {
		continuesList := strings.Trim(p.src[min(p.lastCourt, first.start):first.start], " \u00a0\u202f\n;,et") == ""
		if !continuesList || !p.ahead(func() bool { return p.skipDate() && p.seesLinkedPourvoi() }) {
			return false
		}
		d.Date, _ = p.date()
		p.link()
	}
	if !p.seesPourvoi() || !p.numbers(&d) {
		return p.backTo(0)
	}
	d.Span.End = p.end()
	d.checkNumbers()
	p.found, p.lastCourt = d.appendTo(p.found), p.end()
	return true
}
