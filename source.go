package pothier

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/dila"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/feed"
	"github.com/pothier/pothier/law"
)

// The sources that have a name.
const (
	// Starter is the four codes that the labour ministry publishes: travail, sécurité
	// sociale, rural, and relations entre le public et l'administration, in their
	// current version.
	Starter = "starter"
	// Codes is every code with its history, from DILA's open data. Followed by a colon and a
	// name, it is one of them: "codes:Code civil". The download is the same, over a gigabyte.
	Codes = "codes"
	// LEGI is [Codes] with the statutes, decrees and orders.
	LEGI = "legi"
	// CASS is the published decisions of the Cour de cassation, from DILA's open data.
	CASS = "cass"
	// INCA is its unpublished ones.
	INCA = "inca"
	// CAPP is a selection from the courts of appeal and of first instance.
	CAPP = "capp"
	// JADE is the decisions of the administrative courts.
	JADE = "jade"
	// CONSTIT is those of the Conseil constitutionnel.
	CONSTIT = "constit"
	// Legifrance, followed by the name of a code or statute, is its current version:
	// "legifrance:Code civil". It needs [WithPISTE].
	Legifrance = "legifrance:"
	// Judilibre is the decisions of the Cour de cassation, with their later corrections
	// and withdrawals. A query narrows it by chamber, publication and date:
	// "judilibre?chamber=soc,comm&publication=b&from=2020-01-01&to=2024-12-31". Alone,
	// it means the selections already installed, or else every decision. It needs
	// [WithPISTE].
	Judilibre = "judilibre"
)

func (a *Assistant) locateAll(sources []string) (located []string, err error) {
	for _, source := range sources {
		name, err := a.locate(source)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(located, name) {
			located = append(located, name)
		}
	}
	return located, nil
}

// locate returns the lasting name of a source, or why it cannot be read.
func (a *Assistant) locate(source string) (string, error) {
	if feed.IsSource(source) {
		name, err := feed.Canonical(source)
		if err == nil && a.apis == nil {
			err = errNoKeys
		}
		return name, err
	}
	if named, err := dila.IsName(source); named {
		return source, err
	}
	prefix, name, _ := strings.Cut(source, ":")
	if law.Fold(prefix)+":" != Legifrance {
		return corpus.Locate(source)
	}
	if codes := law.CodesNamed(name); len(codes) == 1 {
		name = codes[0].Title
	}
	switch name = strings.TrimSpace(name); {
	case name == "":
		return "", fault.New(ErrInvalid, "indiquez le code à installer : « %sCode civil », par exemple", Legifrance)
	case a.apis == nil:
		return "", errNoKeys
	case !a.apis.HasLegifrance():
		return "", fault.New(ErrInvalid, "Légifrance demande l'identifiant et le secret OAuth de l'application PISTE ; une clé d'API ne suffit pas")
	default:
		return Legifrance + name, nil
	}
}

// plan is the sources of one sync, and what became of those that failed.
type plan struct {
	sources []string
	// remembered is set when the user named none. One that is gone must then not keep
	// the others, and Judilibre's withdrawals above all, from being read.
	remembered bool
	failures   []error
	warnings   []string
	// unfinished is why a source stopped short, after giving some of its law.
	unfinished error
}

// planOf completes a sync's sources from those synced before.
func planOf(asked, known []string) *plan {
	if len(asked)+len(known) == 0 {
		return &plan{sources: []string{Starter}}
	}
	if len(asked) == 0 {
		return &plan{sources: known, remembered: true}
	}
	feeds := slices.DeleteFunc(known, func(source string) bool { return !feed.IsSource(source) })
	if i := slices.Index(asked, Judilibre); i >= 0 && len(feeds) > 0 {
		asked = slices.Replace(asked, i, i+1, feeds...)
	}
	return &plan{sources: asked}
}

// excuse turns into a warning the error of a remembered source that gave nothing.
func (p *plan) excuse(ctx context.Context, source string, err error) error {
	if err == nil || !p.remembered || ctx.Err() != nil {
		return err
	}
	p.failures = append(p.failures, err)
	p.warnings = append(p.warnings, fmt.Sprintf("La source %s n'a pas été relue (%v) ; ce qui en provient reste installé.", corpus.Redact(source), err))
	return nil
}

// failure returns an error if no source could be read.
func (p *plan) failure() error {
	if len(p.failures) == 0 || len(p.failures) < len(p.sources) {
		return nil
	}
	return fmt.Errorf("aucune source n'a pu être relue, et la bibliothèque reste telle quelle : %w", errors.Join(p.failures...))
}
