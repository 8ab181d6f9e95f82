package verify

import (
	"strings"

	"github.com/pothier/pothier/internal/lazy"
)

// The words by which a writer says whom a quotation is from. All read folded text.
var (
	// says is what a text or a court does.
	says = lazy.Regexp(`\b(?:dispos(?:e|ent|ait|aient|ant)|prevo(?:it|ient|yait|yaient|yant)|` +
		`(?:enonc|precis|exig|vis|ajout|impos|edict|indiqu|rappel+|fix|sanctionn|reprim|proclam|pos|consacr|autoris|decid|consider|estim)(?:e|ent|ait|aient|ant)|` +
		`defini(?:t|ssent|ssait)|permet(?:tent|tait)?|interdi(?:t|sent|sait)|puni(?:t|ssent|ssait)|ret(?:ient|enait|enu)|(?:a|ete|elle|cassation|cour|\w+ale|civile) juge|` +
		`est (?:\w+ )?(?:clair|formel|explicite|sans equivoque)e?|il est (?:constant|de principe)|veut qu|dit qu|ainsi (?:redige|libelle|concu)s?|(?:selon|d'apres|suivant) (?:lequel|laquelle|lesquel(?:le)?s)|aux termes (?:duquel|desquel(?:le)?s|de laquelle))\b`)
	// affirms is what a party does, but here the citation is its subject.
	affirms = lazy.Regexp(`^,? ?(?:qui |lequel )?(?:stipule|mentionne|affirme|declare)(?:nt)?(?: \w+ment| en effet| ainsi)?(?: que| qu'| ?:)?$`)
	// courtSays leaves out "la cour constatera", which is what counsel hopes of it.
	courtSays = lazy.Regexp(`\b(?:la cour (?:y )?(?:a )?(?:ainsi |\w+ment )?(?:affirme|declare|repondu?|rappelle|rappele|juge|enonce|precise|retient|retenu)|` +
		`il (?:est|a (?:\w+ )?ete) juge)\b`)
	// reports is what a party or a contract does.
	reports = lazy.Regexp(`\b(?:stipul\w+|ecri(?:t|te|re|vait|vant)|(?:declar|affirm|reproch|allegu|avou|intitul|denomm|qualifi|mentionn|attest|trait)(?:e|ee|es|ent|er|ait|ant)|` +
		`sout(?:ient|iennent|enait|enu|enir)|pretend\w*|repond\w*|fai\w+ valoir|se born\w+|mention|propos|(?:dit|dite|lance)[ :]*$)`)
	// speaker names someone, or some paper, that is not the law.
	speaker = lazy.Regexp(`\b(?:contrats?|clauses?|bail|avenant|statuts|convention|accord|protocole|conditions generales|reglement|police|devis|facture|` +
		`lettres?|courriers?|courriel|e?-?mail|sms|message|attestation|rapport|proces-verbal|constat|certificat|avis|conclusions|ecritures|assignation|piece|` +
		`jugement|tribunal|cour d'appel|premiers? juges?|conseil de prud|expert|temoin|medecin|employeur|salariee?|societe|gerant|banque|assureur|` +
		`bailleur|preneur|locataire|vendeur|acquereur|appelante?|intimee?|adversaire|demande(?:ur|resse)|defende(?:ur|resse)|monsieur|madame|mme|m\.|` +
		`doctrine|auteur|professeur|doyen)(?:\W|$)`)
	highCourt = lazy.Regexp(`\b(?:cassation|haute (?:cour|juridiction)|chambre (?:civile|sociale|commerciale|criminelle|mixte)|assemblee pleniere|conseil d'etat|conseil constitutionnel)\b`)

	// announces stands before a citation whose words are about to be given.
	announces = lazy.Regexp(`\b(?:selon|(?:aux termes|il resulte|il ressort|il decoule) d(?:e|es|u)|d'apres|suivant)\s*(?:les dispositions d(?:e|es)\s*)?(?:l'|les?|la|un|une)?\s*$`)
	// promisesWords leaves no doubt that the text's own words follow.
	promisesWords = lazy.Regexp(`\b(?:dispos|enonc|aux termes|ainsi redige)`)
	// adjoins is all that parts a citation from the words that it gives.
	adjoins = lazy.Regexp(`^[\s,:)\x03-]*(?:(?:dans|en) (?:sa|leur) (?:redaction|version)[^,:]*[\s,:]*)?(?:(?:et|ou|puis|mais) )?(?:que|qu')?[\s,:]*$`)
	// credits parts a quotation from the citation that follows as its source.
	credits = lazy.Regexp(`^[\s.,]*(?:[(\[-]\s*(?:(?:cf|v|voir)\b[. ]*(?:l')?)?|(?:selon|aux termes de|dispose|enonce|precise|rappelle|prevoit|ajoute|dit|juge) (?:ainsi |en effet )?(?:l'|la |le )?)$`)
	// closesCitation is all that may follow a citation that stands alone.
	closesCitation = lazy.Regexp(`^(?:[\s.,;()+-]|\b(?:publie|au|bulletin|bull|inedit|f[sp]?|[pbrilc])\b)*$`)
	// opensNote precedes the source that a note gives, and othersWords shows that it gives something else too.
	opensNote   = lazy.Regexp(`^[\s.)]*(?:(?:cf|v|voir)\b[. ]*)?(?:l')?$`)
	othersWords = lazy.Regexp(`\b(?:note|obs|comm|concl|conclusions|rapp|rapport|avis|chron|piece|citee? par)\b`)
	isIbid      = lazy.Regexp(`^(?:ibid(?:em)?|idem|meme arret)[. ]*$`)

	recallsText     = lazy.Regexp(`\b(?:ce (?:meme |dernier )?(?:texte|article)|cet (?:article|alinea)|ces (?:textes|articles|dispositions)|cette disposition|ledit article|son (?:\w+ )?alinea|le meme (?:texte|article))\b`)
	recallsDecision = lazy.Regexp(`\b(?:cet arret|cette decision|ledit arret|le meme arret)\b`)
	goesOn          = lazy.Regexp(`^\s*(?:il|elle|la cour) (?:y )?(?:ajoute|precise|poursuit|dispose|prevoit|enonce)\b`)
	otherArticle    = lazy.Regexp(`\b(?:articles?|clauses?|stipul\w+|jugement|arret)\b`)
	// introducesTerm precedes a name rather than a statement.
	introducesTerm = lazy.Regexp(`(?:\b(?:le|la|les|un|une|des|du|de|au|aux|en|sa|son|ses|ce|cet|cette)|\b[ld]'|\()\s*$`)
)

// isAnothersVoice reports whether the words that lead to a quotation give it to a party,
// a contract or a lower court.
func isAnothersVoice(lead string) bool {
	if highCourt().MatchString(lead) || courtSays().MatchString(lead) {
		return false
	}
	if reports().MatchString(lead) {
		return true
	}
	// In "l'article dispose que la lettre « … »", the letter is what the law speaks of.
	if verb := says().FindStringIndex(lead); verb != nil {
		return speaker().MatchString(lead[:verb[0]])
	}
	return speaker().MatchString(lead) && (strings.HasSuffix(strings.TrimSpace(lead), ":") || strings.Contains(lead, "selon "))
}
