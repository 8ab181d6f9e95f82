// Package planner is the planner that needs no model. It reads the references in
// a question, searches for the rest, follows cross-references and case law, and
// answers by quoting.
package planner

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/cite"
	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/library"
	"github.com/pothier/pothier/internal/question"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/internal/subject"
	"github.com/pothier/pothier/internal/tools"
	"github.com/pothier/pothier/law"
)

// Case law is sought for this many of the best articles.
const articlesWithCaseLaw = 3

// Planner is the [agent.Strategy] for one run of one question.
type Planner struct {
	question  question.Question
	at, today law.Date
	dateGiven bool
	idcc      string
	contents  index.Contents
	// fields holds, for each part of the question, what law it is about.
	fields []library.Field

	hasLegifrance, hasJudilibre, apisFirst bool
	// toRead holds the references in the question, one article each. skipped says which were left out.
	toRead  []cite.Citation
	skipped []string
	// misreadings are the problems with the references in the question.
	misreadings []string
	// library gives the sequels: what became of each main article, by its key.
	library library.Reader
	sequels map[string]string
	// Each of the rounds sees the results of the ones before.
	rounds []func(*agent.Run) []agent.Step
}

// Request is what the user asks.
type Request struct {
	Question question.Question
	// At may be zero: the date of the facts, or else Today, then applies.
	At, Today law.Date
	// IDCC, if set, names a collective agreement to consult.
	IDCC string
}

// New returns the planner of a request, for the tools that read sources.
func New(ctx context.Context, sources remote.Fallback, r Request) (*Planner, error) {
	p := &Planner{
		question: r.Question, at: cmp.Or(r.At, r.Today), today: r.Today, dateGiven: !r.At.IsZero(), idcc: r.IDCC,
		hasLegifrance: sources.APIs.HasLegifrance(), hasJudilibre: sources.APIs != nil, apisFirst: sources.APIsFirst,
		library: sources.Library,
	}
	if !p.dateGiven && len(r.Question.Dates) > 0 {
		p.at = r.Question.Dates[0].Day
	}
	if r.Question.Foreign != question.ForeignLaw {
		p.rounds = append(p.rounds, p.findArticles, p.askLegifrance, p.fetchVersions, p.readAround, p.askJudilibre)
	}
	var err error
	if p.contents, err = sources.Library.Contents(ctx); err != nil {
		return nil, err
	}
	for _, part := range r.Question.Parts {
		f, err := library.FieldOf(ctx, sources.Library, part)
		if err != nil {
			return nil, err
		}
		p.fields = append(p.fields, f)
	}
	if err := p.listReferences(ctx, sources.Library); err != nil {
		return nil, err
	}
	return p, nil
}

// Research gathers the evidence, and quotes it.
func (p *Planner) Research(ctx context.Context, s *agent.Session) (agent.Draft, error) {
	s.SetDate(p.at)
	for _, round := range p.rounds {
		steps := round(s.Run())
		if len(steps) == 0 {
			continue
		}
		done, err := s.Execute(ctx, steps...)
		if errors.Is(err, agent.ErrBudget) {
			break
		}
		if err = cmp.Or(err, breakdown(done)); err != nil {
			return agent.Draft{}, err
		}
	}
	for _, c := range callsTo(s.Run(), tools.ReadArticle, tools.ReadDecision) {
		p.misreadings = append(p.misreadings, remarksOn(c)...)
	}
	p.misreadings = append(p.misreadings, p.skipped...)
	if err := p.readSequels(ctx, s.Run()); err != nil {
		return agent.Draft{}, err
	}
	draft := p.draft(s.Run())
	pointToPassages(draft, p.assess(s.Run()))
	return draft, nil
}

// breakdown returns a failure of the library, which must not read as a silent law.
func breakdown(steps []agent.Step) error {
	for _, step := range steps {
		for _, c := range step.Calls {
			if c.Outcome == agent.OutcomeFailed {
				return errors.New(c.Problem)
			}
		}
	}
	return nil
}

func (p *Planner) findArticles(*agent.Run) []agent.Step {
	readings := p.readings()
	steps := stepOf(phrase("read"), readings...)
	// "Que dit l'article 1240 ?" leaves nothing to search for.
	if len(readings) > 0 && len(subject.Find(p.question.Words)) == 0 {
		return steps
	}
	for _, part := range p.question.Parts {
		search := call(tools.SearchArticles, tools.SearchInput{Query: part, Text: p.namedCode()})
		steps = append(steps, stepOf(say("search", shortened(part)), search)...)
	}
	return steps
}

// namedCode returns the title of the one code that the question is about, if any.
func (p *Planner) namedCode() string {
	var titles []string
	for _, text := range p.question.Texts {
		if text.Nature == cite.NatureCode && text.ID != "" {
			titles = append(titles, text.Name)
		}
	}
	if titles = slices.Compact(titles); len(titles) != 1 {
		return ""
	}
	return titles[0]
}

func (p *Planner) readAround(run *agent.Run) []agent.Step {
	a := p.assess(run)
	if a.abstention != "" {
		return nil
	}
	var steps []agent.Step
	for _, main := range a.principal() {
		if p.isInstalled(main) && hasApplied(main) {
			follow := call(tools.CrossReferences, p.inputFor(main, ""))
			steps = append(steps, stepOf(say("follow", main.Reference.Citation), follow)...)
		}
	}
	if p.contents.Decisions == 0 {
		return steps
	}
	query := ""
	var calls []agent.Call
	if len(a.parts) > 0 {
		query = p.question.Words
		calls = append(calls, call(tools.SearchDecisions, tools.SearchInput{Query: query}))
	}
	articles := slices.DeleteFunc(slices.Concat(a.principal(), a.others()), func(s source) bool { return !p.isInstalled(s) || !hasApplied(s) })
	for _, s := range articles[:min(len(articles), articlesWithCaseLaw)] {
		calls = append(calls, call(tools.CaseLaw, p.inputFor(s, query)))
	}
	return append(steps, stepOf(phrase("case law"), calls...)...)
}

// isInstalled reports whether a source is an article of a text that the library holds.
func (p *Planner) isInstalled(s source) bool {
	return s.Article != nil && slices.ContainsFunc(p.contents.Texts, func(t index.Text) bool { return t.ID == s.Article.TextID })
}

// inputFor names an article's version, by a day of its own if it is not the run's.
func (p *Planner) inputFor(s source, query string) tools.ArticleInput {
	in := tools.ArticleInput{Text: s.Article.TextID, Number: s.Article.Number, Query: query}
	if !s.Article.Contains(p.at) {
		in.At = cmp.Or(s.Article.To.AddDays(-1), s.Article.From)
	}
	return in
}
