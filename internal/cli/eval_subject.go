package cli

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/eval"
	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/planner"
	"github.com/pothier/pothier/internal/semantic"
	"github.com/pothier/pothier/internal/strategy"
	"github.com/pothier/pothier/law"
)

// measure puts the questions to the assistant.
func (a *app) measure(ctx context.Context, assistant *pothier.Assistant, e *evaluation, sets []*eval.Set) (*eval.Report, error) {
	status, err := assistant.Status(ctx)
	if err != nil {
		return nil, err
	}
	if len(status.Texts)+status.Decisions == 0 {
		return nil, pothier.ErrEmpty
	}
	s, err := loadSettings(a.home, a.getenv)
	if err != nil {
		return nil, err
	}
	s.LLM.Model, s.LLM.Prompts = cmp.Or(a.model, s.LLM.Model), cmp.Or(a.prompts, s.LLM.Prompts)

	subject := eval.Subject{Read: reader(assistant)}
	options := e.Options
	options.Settings = map[string]string{"pothier": version(), "library": describeLibrary(status), "today": e.today.String()}
	if options.Settings["embeddings"], err = describeEmbeddings(a.home, a.embeddingConfig(s)); err != nil {
		return nil, err
	}
	if e.only != onlyAnswers {
		subject.Search = searcher(assistant)
	}
	if e.only != onlyRetrieval {
		if subject.Ask, err = a.asker(assistant, e.asking, s); err != nil {
			return nil, err
		}
		maps.Copy(options.Settings, describeAsking(e.asking, s))
	}
	maps.DeleteFunc(options.Settings, func(_, value string) bool { return value == "" })
	options.Name = cmp.Or(options.Name, defaultName(options.Settings))
	options.Progress = func(done, total int) {
		a.progress.show(pothier.Progress{Label: "Questions : " + french.Number(done) + " sur " + french.Number(total), Done: int64(done), Total: int64(total)})
	}
	return eval.Run(ctx, subject, sets, &options)
}

func searcher(assistant *pothier.Assistant) func(context.Context, string, law.Kind, law.Date) ([]law.Reference, error) {
	return func(ctx context.Context, query string, kind law.Kind, at law.Date) (hits []law.Reference, err error) {
		result, err := assistant.Search(ctx, query, &pothier.SearchOptions{Kind: kind, At: at})
		if err != nil {
			return nil, err
		}
		for _, hit := range result.Hits {
			hits = append(hits, hit.Reference)
		}
		return hits, meaningLost(result.Warnings)
	}
}

// meaningLost makes an error of a search that fell back to words: it would be scored as
// the embeddings' work.
func meaningLost(warnings []string) error {
	if i := slices.IndexFunc(warnings, semantic.IsWarning); i >= 0 {
		return errors.New(warnings[i])
	}
	return nil
}

func reader(assistant *pothier.Assistant) func(context.Context, string, law.Kind, law.Date) (eval.Source, error) {
	return func(ctx context.Context, name string, kind law.Kind, at law.Date) (eval.Source, error) {
		if kind == law.KindDecision {
			d, err := assistant.Decision(ctx, name, nil)
			if err != nil {
				return eval.Source{}, err
			}
			return eval.Source{Reference: d.Reference, Text: d.Summary + "\n" + d.Text}, nil
		}
		article, err := assistant.Article(ctx, name, &pothier.ArticleOptions{At: at})
		if err != nil {
			return eval.Source{}, err
		}
		return eval.Source{Reference: article.Reference, Text: article.Text}, nil
	}
}

// asker refuses a wrong strategy once, rather than at every question.
func (a *app) asker(assistant *pothier.Assistant, options pothier.AskOptions, s settings) (func(context.Context, string) (*agent.Run, error), error) {
	if options.Strategy != noTools {
		if err := strategy.CheckName(options.Strategy); err != nil {
			return nil, usageError("%v, ou encore %s", err, noTools)
		}
	}
	if options.Strategy != "" && options.Strategy != planner.Name && s.writer().Model == "" {
		return nil, usageError("la stratégie « %s » demande un modèle de langage : nommez-en un avec --model ou POTHIER_LLM_MODEL", options.Strategy)
	}
	if options.Strategy == noTools {
		model, err := a.newModel(s.writer(), s.LLM.modelSettings)
		return eval.Unaided(model, law.DateOf(a.now()), options.Budget), err
	}
	return func(ctx context.Context, question string) (*agent.Run, error) {
		run, err := assistant.Ask(ctx, question, &options)
		if err != nil {
			return nil, err
		}
		return run, meaningLost(run.Warnings)
	}, nil
}

// writer returns the model that writes the notes, which may be that of another role.
func (s settings) writer() modelSettings {
	for _, m := range []modelSettings{s.LLM.modelSettings, s.LLM.Planner, s.LLM.Executor} {
		if m.Model != "" {
			return m
		}
	}
	return modelSettings{}
}

// describeAsking returns what bears on the answers. An empty value is a default.
func describeAsking(o pothier.AskOptions, s settings) map[string]string {
	described := map[string]string{"strategy": planner.Name}
	for key, limit := range map[string]int{"max_steps": o.Budget.Steps, "max_calls": o.Budget.Calls, "max_tokens": o.Budget.Tokens} {
		if limit > 0 {
			described[key] = strconv.Itoa(limit)
		}
	}
	described["max_time"] = durationFlag{&o.Budget.Time}.String()
	if o.Strategy == planner.Name || s.writer().Model == "" {
		return described
	}
	described["strategy"], described["model"] = cmp.Or(o.Strategy, strategy.Names[0]), s.writer().Model
	described["server"] = corpus.Redact(cmp.Or(s.writer().BaseURL, s.LLM.BaseURL))
	if o.Strategy != noTools {
		described["planner"], described["executor"], described["prompts"] = describeRole(s.LLM.Planner), describeRole(s.LLM.Executor), describePrompts(s.LLM.Prompts)
		if s.LLM.TextTools || s.LLM.Executor.TextTools {
			described["text_tools"] = "true"
		}
	}
	return described
}

func describeRole(m modelSettings) string {
	return strings.TrimSpace(m.Model + " " + corpus.Redact(m.BaseURL))
}

// describeEmbeddings changes with the vectors kept, so that a journal notices more of them.
func describeEmbeddings(home string, c pothier.EmbeddingConfig) (string, error) {
	if c.Name == "" {
		return "", nil
	}
	count, err := semantic.New(home, semantic.Model{Name: c.Name, PassagePrefix: c.PassagePrefix}).Len()
	described := describeRole(modelSettings{Model: c.Name, BaseURL: c.BaseURL}) + ", " + french.Count(count, "vecteur")
	if c.QueryPrefix+c.PassagePrefix != "" {
		described += fmt.Sprintf(", préfixes %q et %q", c.QueryPrefix, c.PassagePrefix)
	}
	return described, err
}

// describePrompts changes with the prompts' words, so that a journal notices an edit.
func describePrompts(folder string) string {
	if folder == "" {
		return ""
	}
	// The assistant has just read these files.
	names, _ := fs.Glob(os.DirFS(folder), "*.tmpl")
	var all []byte
	for _, name := range names {
		text, _ := os.ReadFile(filepath.Join(folder, name))
		all = append(all, text...)
	}
	return filepath.Base(folder) + " " + fingerprint(all)
}

func describeLibrary(status *pothier.Status) string {
	texts, _ := json.Marshal(status.Texts) // plain data
	return french.Count(len(status.Texts), "texte") + ", " + french.Count(status.Decisions, "décision") + " " + fingerprint(texts)
}

func fingerprint(content []byte) string { return fmt.Sprintf("(%.4x)", sha256.Sum256(content)) }

func defaultName(settings map[string]string) string {
	parts := []string{cmp.Or(settings["strategy"], "recherche"), settings["model"], settings["prompts"]}
	if settings["embeddings"] != "" {
		parts = append(parts, "avec le sens")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
