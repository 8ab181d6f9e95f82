package caselaw

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// The expressions of this file read folded text.
var (
	groundHeading = lazy.Regexp(`^(?:[ivx]+ ?[-.)] ?)?(?:mais,? |et,? )?(?:sur (?:le|les|la|ce) [^.;]*?\b(?:moyens?|griefs?|branches?)\b|examen d(?:u|es) (?:moyens?|griefs?)\b)`)
	pleaHeading   = lazy.Regexp(`^(?:enonce|expose)s? d(?:u|es?) `)
	answerHeading = lazy.Regexp(`^(?:reponse de la cour|portee et consequence|bien-fonde d|(?:sur la |examen de la )?recevabilite d|examen de(?: la|s) (?:demande|question))`)
	numbered      = lazy.Regexp(`^\d+\. `)
	grievance     = lazy.Regexp(`\b(?:(?:fait|font|faisant)(?: \S+){0,3} griefs?|reprochen?t?(?: \S+){0,3} (?:a l'arret|au jugement|a la cour|a l'ordonnance|aux juges)|le meme reproche|selon (?:le|les) (?:moyens?|pourvois?)|le (?:\w+ )?moyen (?:propose [^;]*)?(?:critique|est pris)|le pourvoi (?:soutient|fait valoir))`)
	recital       = lazy.Regexp(`^attendu,? (?:que,? )?(?:selon|qu'il (?:resulte|ressort) d\w*) ?(?:l'|les? |la )?(?:enonciations d\w* ?(?:l')?)?(?:arrets?|jugements?|ordonnances?|decisions?) (?:\w+ )?attaque`)
	pleaOpening   = lazy.Regexp(`^\d+\. le (?:\w+ )?moyen (?:propose [^;]*)?(?:critique l'arret|est pris de la violation)|^\d+\. [^;«]* (?:fait|font) grief a[^;«]*alors`)
	reportsAParty = lazy.Regexp(`^[^;,]*(?:moyen|grief|soutien|valoir|question|demande|reproch)|alors`)
)

// complains reports whether a paragraph gives a party's ground of appeal.
func complains(line string) bool {
	return slices.ContainsFunc([]string{"grief", "reproche", "selon le", "critique", "est pris", "le pourvoi "},
		func(word string) bool { return strings.Contains(line, word) }) && grievance().MatchString(line)
}

func opensPlea(line string) bool {
	return startsWith(line, "« 1°/ qu", "«1°/ qu") || complains(line) && pleaOpening().MatchString(line)
}

func endsQuote(line string) bool {
	line = strings.TrimRight(line, " ;.")
	return strings.HasSuffix(line, `"`) || strings.HasSuffix(line, "»") || strings.HasSuffix(line, "”")
}

func startsWith(line string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(line, prefix) })
}

// headings reads the Cour de cassation since 2019. What follows "Énoncé du moyen" is a
// party's until another heading says otherwise, or the quotation of the ground ends.
func headings() style {
	const longestHeading = 200
	kind, announced, unquoted := law.ZoneIntroduction, false, false
	return func(line string) law.ZoneKind {
		short, afterQuote := len(line) <= longestHeading, unquoted
		unquoted = endsQuote(line)
		switch {
		case short && strings.HasPrefix(line, "faits et procedure"):
			kind, announced = law.ZoneFacts, false
		case short && pleaHeading().MatchString(line):
			kind, announced = law.ZoneArguments, false
		case short && answerHeading().MatchString(line):
			kind, announced = law.ZoneReasons, false
		case groundHeading().MatchString(line):
			kind, announced = law.ZoneArguments, true
		case kind == law.ZoneReasons && opensPlea(line):
			kind = law.ZoneArguments // under no heading
		case !numbered().MatchString(line) && !strings.HasPrefix(line, "vu l"):
		case kind == law.ZoneIntroduction && numbered().MatchString(line), announced:
			// The Court answers at once a ground that it raises itself, or does not set out.
			if kind, announced = law.ZoneReasons, false; complains(line) {
				kind = law.ZoneArguments
			}
		case kind == law.ZoneArguments && afterQuote && !reportsAParty().MatchString(line):
			kind = law.ZoneReasons // "Réponse de la Cour" was left out
		}
		if kind == law.ZoneArguments && strings.HasSuffix(line, "» reponse de la cour") {
			kind = law.ZoneReasons // from the next line on
			return law.ZoneArguments
		}
		return kind
	}
}

// attendus reads the Cour de cassation before 2019. The criminal chamber gives a ground
// between quotation marks, and it may quote the "attendus" of the judges below.
func attendus() style {
	kind, quoting := law.ZoneIntroduction, false
	return func(line string) law.ZoneKind {
		switch {
		case groundHeading().MatchString(line):
			kind, quoting = law.ZoneArguments, false
		case kind == law.ZoneArguments && startsWith(line, `"`, "«", "“"):
			quoting = true
		case startsWith(line, "mais attendu", "les moyens etant reunis"):
			kind, quoting = law.ZoneReasons, false
		case quoting:
		case startsWith(line, "attendu", "et attendu", "qu'", "que ") && complains(line):
			kind = law.ZoneArguments
		case recital().MatchString(line):
			kind = law.ZoneFacts
		case startsWith(line, "attendu", "et attendu"), kind != law.ZoneIntroduction && strings.HasPrefix(line, "vu l"):
			kind = law.ZoneReasons
		}
		quoting = quoting && !endsQuote(line)
		if kind == law.ZoneArguments && strings.Contains(line, "; mais attendu") {
			return unsure
		}
		return kind
	}
}

var (
	considerant = lazy.Regexp(`^(?:\d+\. ?)?considerant\b|^1\. `)
	contention  = lazy.Regexp(`^(?:\d+\. ?)?(?:considerant,? que,? |[\w ']{1,20}, )?(?:selon (?:eux|elles?|lui),|selon (?:le|la|les) (?:\S+ )?(?:requerant|depute|senateur|auteur)|(?:le|la|les) (?:\S+ )?(?:requerant|depute|senateur|auteur)[^.;]* (?:soutien|reproch|fait valoir|font valoir))`)
)

// considerants reads the administrative courts and the Conseil constitutionnel. What comes
// before the reasons mixes the procedure with the parties' claims, and a paragraph that opens
// on a party's claim may go on to answer it.
func considerants() style {
	kind := unsure
	return func(line string) law.ZoneKind {
		if kind == unsure && considerant().MatchString(line) {
			if strings.HasPrefix(line, "1. ") && startsWith(line[len("1. "):], "d'", "de ", "a ") {
				return unsure // a claim: "1. d'annuler…"
			}
			kind = law.ZoneReasons
		}
		if contention().MatchString(line) {
			return unsure
		}
		return kind
	}
}
