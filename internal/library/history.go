package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/link"
	"github.com/pothier/pothier/law"
)

// History is the life of a rule. Its notes and remarks are French.
type History struct {
	// Asked is the version of the day, or else the nearest.
	Asked law.Article
	// Stages are the versions of its rule under every number, oldest first.
	Stages []Stage
	// Moves are its changes of number, oldest first.
	Moves []Move
	// Others are the other rules that held Asked's number, oldest first: each is its last
	// version there, with the period of its whole stay.
	Others []Stage
	Notes  []string
}

// Stage is a version in a history.
type Stage struct {
	law.Article
	Fate Fate
	// Remarks say where the version came from, how it ended, and what is odd in its dates.
	Remarks []string
}

// HistoryOf returns the history of the rule that a typed article holds on a day, or
// else held last.
func HistoryOf(ctx context.Context, r Reader, typed string, at law.Date) (h History, err error) {
	if h.Asked, h.Notes, err = nearest(ctx, r, typed, at); err != nil {
		return h, err
	}
	versions, moves, err := Lineage(ctx, r, h.Asked)
	if h.Moves = moves; err != nil {
		return h, err
	}
	numbered, err := r.Versions(ctx, h.Asked.TextID, h.Asked.Number)
	if err != nil {
		return h, err
	}
	for _, v := range numbered {
		if link.Stillborn(v) && tenure(versions).index(v) < 0 {
			versions = append(versions, v)
		}
	}
	slices.SortStableFunc(versions, link.Chronological)
	for _, v := range versions {
		stage, err := stageOf(ctx, r, v, v, h.Moves)
		if err != nil {
			return h, err
		}
		stage.Remarks = append(stage.Remarks, anomalies(v, versions)...)
		h.Stages = append(h.Stages, stage)
	}
	if h.Others, err = otherRules(ctx, r, numbered, versions); err != nil {
		return h, err
	}
	gaps, err := historyGaps(ctx, r, h.Asked)
	h.Notes = append(h.Notes, gaps...)
	return h, err
}

// nearest is [TypedArticle], but settles for the nearest version, and leaves it to its caller
// to speak of the number's other rules.
func nearest(ctx context.Context, r Reader, typed string, at law.Date) (law.Article, []string, error) {
	a, notes, err := TypedArticle(ctx, r, typed, at)
	if missing, ok := errors.AsType[*VersionError](err); ok {
		a, err = missing.Nearest, nil
	}
	return a, slices.DeleteFunc(notes, func(note string) bool { return strings.Contains(note, reusedNumber) }), err
}

// stageOf describes a version, or the stay of a rule from its first version to its last.
func stageOf(ctx context.Context, r Reader, first, last law.Article, moves []Move) (Stage, error) {
	fate, err := fateOf(ctx, r, last, moves)
	stage := Stage{Article: last, Fate: fate}
	stage.From, stage.FromUnfixed = first.From, first.FromUnfixed
	remark := func(format, text string) { stage.Remarks = append(stage.Remarks, fmt.Sprintf(format, text)) }
	if origin := Origin(first); len(origin) > 0 {
		remark("Rédaction issue de : %s.", strings.Join(origin, " ; "))
	}
	if arrivals := slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return !SameVersion(m.To, first) }); len(arrivals) > 0 {
		remark("Règle venue de : %s.", places(arrivals, backward))
	}
	switch {
	case fate.French == "":
	case hasEnded(last) || link.Stillborn(last):
		remark("Article %s.", fate.French)
	default:
		remark("Changement annoncé : article %s.", fate.French)
	}
	if len(fate.Moves) > 0 {
		remark("Règle reprise à : %s.", places(fate.Moves, forward))
	}
	return stage, err
}

// anomalies remarks on a gap or an overlap between a version and the next of its number.
func anomalies(v law.Article, versions []law.Article) []string {
	next, found := following(versions, v)
	switch {
	case !found || link.Stillborn(v) || next.FromUnfixed || next.From == v.To:
		return nil
	case v.To.IsZero() || next.From.Before(v.To):
		return []string{fmt.Sprintf("Dans la source, cette version chevauche la suivante, qui prévaut à compter du %s.", next.From.French())}
	case v.Ending == "" || continues(v):
		return []string{fmt.Sprintf("La source n'a aucune version du %s au %s : l'article a pu rester en vigueur.", v.To.French(), next.From.AddDays(-1).French())}
	default:
		return []string{fmt.Sprintf("Aucune version n'est en vigueur du %s au %s.", v.To.French(), next.From.AddDays(-1).French())}
	}
}

// otherRules describes the tenures of a number that are no part of one rule's versions.
func otherRules(ctx context.Context, r Reader, numbered []law.Article, rule tenure) (others []Stage, err error) {
	for _, t := range tenures(numbered) {
		if slices.ContainsFunc(t, func(v law.Article) bool { return rule.index(v) >= 0 }) {
			continue
		}
		_, moves, err := Lineage(ctx, r, t.first())
		if err != nil {
			return nil, err
		}
		stage, err := stageOf(ctx, r, t.first(), t.last(), moves)
		if err != nil {
			return nil, err
		}
		others = append(others, stage)
	}
	return others, nil
}

// historyGaps warns that the library lacks versions of an article's rule, or may.
func historyGaps(ctx context.Context, r Reader, a law.Article) (gaps []string, err error) {
	text, textErr := Text(ctx, r, a.TextID)
	elsewhere, err := unfollowed(ctx, r, a)
	if elsewhere != "" {
		gaps = append(gaps, french.Sentence(elsewhere))
	}
	switch {
	case text.Partial:
		gaps = append(gaps, text.Title+" : la copie installée est incomplète, et des versions peuvent manquer.")
	case !text.History:
		gaps = append(gaps, text.Title+" : l'historique de ce texte n'est pas installé, et d'autres versions ont pu exister ; "+installHistory+".")
	}
	return gaps, cmp.Or(textErr, err)
}

const installHistory = "« pothier sync codes » installe l'historique des codes, « pothier sync legi » celui des lois et décrets"
