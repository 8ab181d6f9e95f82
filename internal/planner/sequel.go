package planner

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/link"
)

// readSequels finds what became of the main articles. The lesser ones only say that they
// changed, which keeps the answer short.
func (p *Planner) readSequels(ctx context.Context, run *agent.Run) (err error) {
	p.sequels = make(map[string]string)
	for _, s := range p.assess(run).principal() {
		if s.Article == nil || ctx.Err() != nil {
			continue
		}
		if p.sequels[s.Key], err = library.Sequel(ctx, p.library, *s.Article, p.at); err != nil {
			return err
		}
	}
	return nil
}

// caveat is what to know of an article's version before relying on it.
func (p *Planner) caveat(s source) string {
	if sequel := p.sequels[s.Key]; sequel != "" {
		return strings.TrimSpace(library.Doubt(*s.Article, p.at) + " " + sequel)
	}
	return library.DateCaveat(*s.Article, p.at)
}

// isSequel reports whether a tool's note already stands under a quotation.
func (p *Planner) isSequel(note string) bool {
	return slices.Contains(slices.Collect(maps.Values(p.sequels)), note)
}

// hasApplied reports whether an article's version has a day by which a tool can find it.
func hasApplied(s source) bool { return !s.Article.FromUnfixed && !link.Stillborn(*s.Article) }
