package server

import (
	"context"
	"net/http"
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/law"
)

// serveJSON makes a handler of a function from a request's fields to its result.
func serveJSON[Request, Result any](s *Server, look func(context.Context, Request) (Result, error)) handler {
	return func(w *reply, r *http.Request) error {
		request, err := decode[Request](r)
		if err != nil {
			return err
		}
		result, err := inTurn(r.Context(), s.lookups, func() (Result, error) { return look(r.Context(), request) })
		if err != nil {
			return err
		}
		return sendJSON(w, result)
	}
}

// kind is a [law.Kind] as the command line takes it.
type kind law.Kind

func (k *kind) UnmarshalText(text []byte) error {
	*k = kind(strings.TrimSuffix(law.Fold(string(text)), "s"))
	if len(text) > 0 && law.Kind(*k) != law.KindArticle && law.Kind(*k) != law.KindDecision {
		return invalid("type de source inconnu : « %.40s » (choisissez article ou decision)", text)
	}
	return nil
}

// The doc tags of the requests are for openapi.json.

type searchRequest struct {
	Query   string   `json:"query" doc:"Plain words. No sign is an operator."`
	Kind    kind     `json:"kind,omitempty" doc:"Articles by default."`
	Code    string   `json:"code,omitempty" doc:"The title, abbreviation or id of the one code or statute to keep to."`
	Limit   int      `json:"limit,omitempty" doc:"The most hits: 10 by default, 1000 at most."`
	At      law.Date `json:"at,omitzero" doc:"The day on which articles must be in force: today by default."`
	Explain bool     `json:"explain,omitempty" doc:"Say why each hit ranks where it does."`
}

func (s *Server) search(ctx context.Context, r searchRequest) (*pothier.SearchResult, error) {
	result, err := s.assistant.Search(ctx, r.Query, &pothier.SearchOptions{
		Kind: law.Kind(r.Kind), Code: r.Code, Limit: r.Limit, At: r.At, Explain: r.Explain, Reach: s.config.Reach,
	})
	if err == nil {
		hideEmbeddingFailure(result.Warnings)
	}
	return result, err
}

type articleRequest struct {
	Citation string   `json:"citation" doc:"Such as \"art. 1240 C. civ.\", or a LEGIARTI id."`
	At       law.Date `json:"at,omitzero" doc:"The day on which the number is read: today by default."`
}

func (s *Server) article(ctx context.Context, r articleRequest) (*pothier.Article, error) {
	return s.assistant.Article(ctx, r.Citation, &pothier.ArticleOptions{At: r.At, Reach: s.config.Reach})
}

func (s *Server) history(ctx context.Context, r articleRequest) (*pothier.History, error) {
	return s.assistant.History(ctx, r.Citation, &pothier.HistoryOptions{At: r.At})
}

type diffRequest struct {
	Citation string   `json:"citation" doc:"That of an article."`
	From     law.Date `json:"from,omitzero" doc:"By default, the eve of the last change."`
	To       law.Date `json:"to,omitzero" doc:"Today by default."`
	At       law.Date `json:"at,omitzero" doc:"If the number held several rules, a day on which it held the one meant."`
}

func (s *Server) diff(ctx context.Context, r diffRequest) (*pothier.Diff, error) {
	return s.assistant.Diff(ctx, r.Citation, &pothier.DiffOptions{From: r.From, To: r.To, At: r.At})
}

type decisionRequest struct {
	Citation string `json:"citation" doc:"A citation, a docket number, an ECLI or an id."`
}

func (s *Server) decision(ctx context.Context, r decisionRequest) (*pothier.Decision, error) {
	return s.assistant.Decision(ctx, r.Citation, &pothier.DecisionOptions{Reach: s.config.Reach})
}

type tocRequest struct {
	Code    string   `json:"code" doc:"The title, abbreviation or id of a code or statute."`
	Section []string `json:"section,omitempty" doc:"The headings that lead down to a division, such as \"livre III\"."`
	Depth   int      `json:"depth,omitempty" doc:"How many levels to open: 1 by default."`
	At      law.Date `json:"at,omitzero" doc:"Today by default."`
}

func (s *Server) toc(ctx context.Context, r tocRequest) (*pothier.Outline, error) {
	return s.assistant.Outline(ctx, r.Code, &pothier.OutlineOptions{Section: r.Section, Depth: r.Depth, At: r.At})
}

type citedByRequest struct {
	Citation string   `json:"citation" doc:"That of an article."`
	Kind     kind     `json:"kind,omitempty" doc:"Both by default."`
	Limit    int      `json:"limit,omitempty" doc:"The most of each kind: 20 by default, 1000 at most."`
	At       law.Date `json:"at,omitzero" doc:"Today by default. It hides no decision."`
}

func (s *Server) citedBy(ctx context.Context, r citedByRequest) (*pothier.CitedBy, error) {
	return s.assistant.CitedBy(ctx, r.Citation, &pothier.CitedByOptions{Kind: law.Kind(r.Kind), Limit: r.Limit, At: r.At})
}

type statusRequest struct{}

func (s *Server) status(ctx context.Context, _ statusRequest) (*pothier.Status, error) {
	return s.assistant.Status(ctx)
}
