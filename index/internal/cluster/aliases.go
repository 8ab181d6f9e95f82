package cluster

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/pothier/pothier/internal/lazy"
)

// A generation bears one alias: its loading alias, then the prefix, then the previous one. An
// index with none is of no use to anyone, and is all that is ever deleted. Aliases change
// atomically, so publications that overlap cannot harm one another: one of them fails.

func loadingAlias(index string) string   { return index + ".loading" }
func (c *Cluster) previousAlias() string { return c.prefix + ".previous" }

var errSupplanted = errors.New("une autre publication, lancée depuis, a pris la place de celle-ci")

var generationForm = lazy.Regexp(`^\.\d{8}-\d{6}\.[a-z0-9]{6}$`)

type aliasSet map[string]struct{}

func (s aliasSet) has(alias string) bool {
	_, found := s[alias]
	return found
}

// generations returns the aliases of each.
func (c *Cluster) generations(ctx context.Context) (map[string]aliasSet, error) {
	indexes, err := manage[map[string]struct{ Aliases aliasSet }](ctx, c.client, c.reading, http.MethodGet, "/"+c.prefix+".*/_alias", nil)
	generations := make(map[string]aliasSet)
	for index, described := range indexes {
		if rest, ok := strings.CutPrefix(index, c.prefix); ok && generationForm().MatchString(rest) {
			generations[index] = described.Aliases
		}
	}
	return generations, err
}

// isOurs reports whether the prefix leads to a generation, readable or not.
func (c *Cluster) isOurs(ctx context.Context) bool {
	generations, _ := c.generations(ctx) // the caller has an error to report already
	for _, aliases := range generations {
		if aliases.has(c.prefix) {
			return true
		}
	}
	return false
}

type aliasAction struct {
	Add    *aliasChange `json:"add,omitempty"`
	Remove *aliasChange `json:"remove,omitempty"`
}

type aliasChange struct {
	Index     string `json:"index"`
	Alias     string `json:"alias"`
	MustExist bool   `json:"must_exist,omitempty"`
	// Exclusive makes OpenSearch refuse the alias while another index has it.
	Exclusive bool `json:"is_write_index,omitempty"`
}

func give(index, alias string) aliasAction {
	return aliasAction{Add: &aliasChange{Index: index, Alias: alias, Exclusive: true}}
}

func take(index, alias string) aliasAction {
	return aliasAction{Remove: &aliasChange{Index: index, Alias: alias, MustExist: true}}
}

func (c *Cluster) changeAliases(ctx context.Context, actions ...aliasAction) error {
	_, err := manage[struct{}](ctx, c.client, c.writing, http.MethodPost, "/_aliases", encode(map[string][]aliasAction{"actions": actions}))
	return err
}

func (c *Cluster) switchTo(ctx context.Context, index string) error {
	generations, err := c.generations(ctx)
	if err != nil {
		return err
	}
	actions := []aliasAction{take(index, loadingAlias(index)), give(index, c.prefix)}
	for other, aliases := range generations {
		if aliases.has(c.previousAlias()) {
			actions = append(actions, take(other, c.previousAlias()))
		}
		if aliases.has(c.prefix) {
			actions = append(actions, take(other, c.prefix), give(other, c.previousAlias()))
		}
	}
	if err = c.changeAliases(ctx, actions...); err == nil {
		return nil
	}
	// The switch may have been made by an attempt whose reply was lost.
	ctx, cancel := lastEffort(ctx)
	defer cancel()
	switch generations, unknown := c.generations(ctx); {
	case generations[index].has(c.prefix):
		return nil
	case unknown == nil && !generations[index].has(loadingAlias(index)):
		return errSupplanted
	default:
		return err
	}
}

// abandonUnfinished removes what earlier publications left half done, whether or not they still run.
func (c *Cluster) abandonUnfinished(ctx context.Context) error {
	generations, err := c.generations(ctx)
	if err != nil {
		return err
	}
	for index, aliases := range generations {
		if !aliases.has(loadingAlias(index)) {
			continue
		}
		if err := c.changeAliases(ctx, take(index, loadingAlias(index))); err != nil && !hasStatus(err, http.StatusNotFound) {
			return err
		}
	}
	return c.prune(ctx)
}

// abandon removes an index that is still loading, if it can. The next publication will otherwise.
func (c *Cluster) abandon(ctx context.Context, index string) {
	ctx, cancel := lastEffort(ctx)
	defer cancel()
	if c.changeAliases(ctx, take(index, loadingAlias(index))) == nil {
		_ = c.prune(ctx)
	}
}

func lastEffort(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
}

// prune deletes the generations that have no alias.
func (c *Cluster) prune(ctx context.Context) error {
	generations, err := c.generations(ctx)
	for index, aliases := range generations {
		if err == nil && len(aliases) == 0 {
			_, err = manage[struct{}](ctx, c.client, c.writing, http.MethodDelete, "/"+index+"?ignore_unavailable=true", nil)
		}
	}
	return err
}
