package library

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

var (
	articleID  = regexp.MustCompile(`(?:LEGI|JORF|KALI)ARTI\d*`)
	decisionID = regexp.MustCompile(`^(?:[0-9a-f]{24}|(?:JURI|CETA|CONS)TEXT\d{12})$`)
)

// Typed is what a user typed to name one source: an id, or else a citation.
type Typed struct {
	ID       string
	Citation cite.Citation
	// Notes, in French, say what was left unread.
	Notes []string
}

// ParseArticle reads a citation, or an id, alone or in the address of its page.
func ParseArticle(typed string) (Typed, error) {
	if id := articleID.FindString(strings.ToUpper(typed)); id != "" {
		return Typed{ID: id}, nil
	}
	return parseOne(typed, cite.KindArticle, "d'article (exemple : « C. trav., art. L. 1235-3 »)")
}

// ParseDecision reads a citation, or an id, alone or at the end of the address of its page.
func ParseDecision(typed string) (Typed, error) {
	if id := lastSegment(typed); decisionID.MatchString(id) {
		return Typed{ID: id}, nil
	}
	return parseOne(typed, cite.KindDecision, "de décision (exemple : « Cass. soc., 10 juill. 2002, n° 00-45.135 »)")
}

func lastSegment(address string) string {
	address, _, _ = strings.Cut(address, "?")
	address = strings.TrimRight(address, "/ ")
	return strings.TrimSpace(address[strings.LastIndex(address, "/")+1:])
}

// TypedArticle is [Article] for what [ParseArticle] reads. An id names one version,
// whatever the day.
func TypedArticle(ctx context.Context, r Reader, typed string, at law.Date) (law.Article, []string, error) {
	t, err := ParseArticle(typed)
	if err != nil {
		return law.Article{}, nil, err
	}
	if t.ID != "" {
		article, err := r.ArticleByID(ctx, t.ID)
		return article, nil, err
	}
	article, assumed, err := Article(ctx, r, t.Citation, at)
	return article, append(t.Notes, assumed...), err
}

// TypedDecision is [Decision] for what [ParseDecision] reads, and for an id of any
// form that the library holds.
func TypedDecision(ctx context.Context, r Reader, typed string) (law.Decision, []string, error) {
	id := lastSegment(typed)
	known, err := r.DecisionsKnownAs(ctx, id)
	if err != nil {
		return law.Decision{}, nil, err
	}
	if i := slices.IndexFunc(known, func(d law.Decision) bool { return d.ID == id }); i >= 0 {
		return known[i], nil, nil
	}
	// The id of DILA's copy still finds the decision once Judilibre's has replaced it.
	if len(known) > 0 && strings.HasPrefix(id, "JURITEXT") && decisionID.MatchString(id) {
		return known[0], nil, nil
	}
	t, err := ParseDecision(typed)
	if err != nil {
		return law.Decision{}, nil, err
	}
	if t.ID != "" {
		return law.Decision{}, nil, fault.New(law.ErrNotCovered, "aucune décision de la bibliothèque ne porte l'identifiant %s", id)
	}
	decision, others, err := Decision(ctx, r, t.Citation)
	return decision, append(t.Notes, others...), err
}

// parseOne returns the first citation of a kind, and notes that there are more.
func parseOne(typed string, kind cite.Kind, expected string) (Typed, error) {
	found, err := cite.Parse(typed)
	if errors.Is(err, cite.ErrUnrecognised) && kind == cite.KindDecision {
		return Typed{}, fault.New(law.ErrInvalid, "citation non reconnue : « %.80s » n'est pas une citation %s", typed, expected)
	}
	if err != nil {
		return Typed{}, err
	}
	found = slices.DeleteFunc(found, func(c cite.Citation) bool { return c.Kind != kind })
	if len(found) == 0 {
		return Typed{}, fault.New(law.ErrInvalid, "« %.80s » n'est pas une citation %s", typed, expected)
	}
	t := Typed{Citation: found[0]}
	if len(found) > 1 || found[0].Through != "" || found[0].Following {
		t.Notes = []string{"La citation vise plusieurs références ; seule la première est lue."}
	}
	return t, nil
}
