package library

import (
	"context"
	"slices"

	"github.com/pothier/pothier/law"
)

// Application is a decision, with the version of a rule that it applied.
type Application struct {
	Decision law.Decision
	Version  law.Article
}

// DecisionsOnRule returns at most limit decisions on a's rule, in any of its wordings and
// under any of its numbers. Those on a come first, then those on the other versions from the
// latest back; for each version, published decisions first, then the latest.
func DecisionsOnRule(ctx context.Context, r Reader, a law.Article, limit int) ([]Application, error) {
	versions, err := Lineage(ctx, r, a)
	if err != nil {
		return nil, err
	}
	versions = append(slices.DeleteFunc(versions, func(v law.Article) bool { return SameVersion(v, a) }), a)
	var found []Application
	seen := make(map[string]bool)
	for _, v := range slices.Backward(versions) {
		if len(found) >= limit {
			break
		}
		decisions, err := r.DecisionsApplying(ctx, v, limit)
		if err != nil {
			return nil, err
		}
		for _, d := range decisions {
			if len(found) < limit && !seen[d.ID] {
				found, seen[d.ID] = append(found, Application{d, v}), true
			}
		}
	}
	return found, nil
}
