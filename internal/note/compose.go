package note

import (
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

// composer builds the note of a run.
type composer struct {
	Note
	run *agent.Run
	// annexed holds the sources cited so far. The first is annex 1.
	annexed []agent.Evidence
}

// Compose lays out a run. Its checks are made again, and its links rebuilt, so a run that
// was edited since it ended gains nothing by it.
func Compose(run *agent.Run) (*Note, error) {
	if run == nil || run.Draft.Lead == "" && len(run.Draft.Sections) == 0 {
		return nil, fault.New(law.ErrInvalid, "cette recherche ne contient pas de réponse à mettre en note")
	}
	if err := admit(run); err != nil {
		return nil, err
	}
	c := composer{run: agent.Replay(run, nil)}
	c.head()
	c.answer()
	c.list("Réserves", c.run.Warnings)
	c.list("Date et sources", c.run.Draft.Basis)
	c.credits()
	c.annex()
	return &c.Note, nil
}

func (c *composer) head() {
	c.add(roleTitle, title)
	if !c.run.At.IsZero() {
		c.add(roleSubtitle, "Droit appliqué : celui du "+c.run.At.French())
	}
	if !c.run.Today.IsZero() {
		c.add(roleSubtitle, "Recherche effectuée le "+c.run.Today.French())
	}
	c.add(roleHeading, "Question")
	for line := range strings.Lines(c.run.Question) {
		c.addSpan(roleBody, c.authored(line))
	}
}

// authored returns words in the language of the question.
func (c *composer) authored(text string) span {
	if c.run.Draft.English {
		return span{text: clean(text), english: true}
	}
	return words(text)
}

// cautions puts before the answer what would mislead if it were left to the reservations.
func (c *composer) cautions() {
	if c.run.Partial {
		c.add(roleNotice, "Recherche partielle : elle a été interrompue avant son terme, et des sources utiles peuvent manquer.")
	}
	if count := c.run.Unsupported; count == 1 {
		c.add(roleNotice, "Un passage n'est pas étayé par les sources. Il est signalé entre crochets : ne le reprenez pas sans l'avoir vérifié.")
	} else if count > 1 {
		c.add(roleNotice, french.Number(count)+" passages ne sont pas étayés par les sources. Ils sont signalés entre crochets : ne les reprenez pas sans les avoir vérifiés.")
	}
}

func (c *composer) list(heading string, items []string) {
	if len(items) > 0 {
		c.add(roleHeading, heading)
	}
	for _, item := range items {
		c.add(roleItem, withoutHints(item))
	}
}

// hint is a sentence that only advises a command or a flag, or else the clause that does.
var hint = lazy.Regexp(`(?:\. (?:L'option --|« pothier |Pour [^.]*(?: --|: pothier ))| ; (?:l'option --|« pothier )| : lancez « pothier )(?:"[^"]*"|[^."])*` +
	`|, ou utilisez l'option --at|, sans --offline| avec « pothier \w+ »`)

// withoutHints drops advice on the command line, which means nothing to a client.
func withoutHints(text string) string { return hint().ReplaceAllString(text, "") }

// credits names the publishers, as their licence asks. A source that has no page of
// theirs may come from a library of the user's making.
func (c *composer) credits() {
	from := func(site string) bool {
		return slices.ContainsFunc(c.annexed, func(e agent.Evidence) bool { return strings.HasPrefix(e.Reference.URL, site) })
	}
	var publishers []string
	if from("https://www.legifrance.gouv.fr/") {
		publishers = append(publishers, "de la DILA (Légifrance)")
	}
	if from("https://www.courdecassation.fr/") {
		publishers = append(publishers, "de la Cour de cassation (Judilibre)")
	}
	mention := "Note établie avec Pothier."
	if len(publishers) > 0 {
		mention += " Données " + french.List(publishers) + ", sous Licence Ouverte 2.0. Seuls font foi le Journal officiel et la minute des décisions."
	}
	c.add(roleCredit, mention)
}
