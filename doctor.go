package pothier

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/remote"
	"github.com/pothier/pothier/judilibre"
	"github.com/pothier/pothier/law"
	"github.com/pothier/pothier/legifrance"
	"github.com/pothier/pothier/piste"
)

// Check is one finding of [Assistant.Diagnose]. Its words are French.
type Check struct {
	// Subject is "library", "keys", "legifrance", "judilibre", "model" or "embeddings".
	// More may be added.
	Subject string  `json:"subject"`
	Verdict Verdict `json:"verdict"`
	Finding string  `json:"finding"`
	// Advice says what to do, unless all is well.
	Advice string `json:"advice,omitempty"`
}

// Verdict says how much a [Check] matters.
type Verdict string

// The verdicts.
const (
	VerdictOK      Verdict = "ok"
	VerdictAbsent  Verdict = "absent" // an optional part is not set up
	VerdictWarning Verdict = "warning"
	VerdictFailed  Verdict = "failed"
)

const (
	staleAfterDays = 90
	probeTimeout   = 20 * time.Second
)

// Diagnose checks the library, the PISTE keys, each subscription and the models, with one
// call to each. What it finds wrong is a check, not an error.
func (a *Assistant) Diagnose(ctx context.Context) ([]Check, error) {
	if err := a.enter(ctx); err != nil {
		return nil, err
	}
	defer a.calls.Done()
	checks := append(a.checkLibrary(ctx), a.checkAPIs(ctx)...)
	return slices.Concat(checks, a.checkModels(ctx), a.checkEmbeddings(ctx)), ctx.Err()
}

func (a *Assistant) checkLibrary(ctx context.Context) []Check {
	const subject = "library"
	status, err := a.Status(ctx)
	switch {
	case err != nil && a.cluster != nil:
		return []Check{{subject, VerdictFailed, french.Sentence(err.Error()), "Vérifiez que le cluster tourne, puis ses réglages (voir « pothier publish --help »)."}}
	case err != nil:
		return []Check{{subject, VerdictFailed, french.Sentence(err.Error()), "Corrigez ce problème, ou choisissez un autre dossier avec --home."}}
	case a.cluster != nil && status.Generation == nil:
		return []Check{{subject, VerdictWarning, "OpenSearch répond, mais rien n'y est publié.", "Lancez « pothier publish » sur la machine qui détient la bibliothèque."}}
	case len(status.Texts)+status.Decisions == 0:
		return []Check{{subject, VerdictWarning, "Rien n'est installé.", "Lancez « pothier sync » pour installer les codes de départ."}}
	}
	holds := french.Count(len(status.Texts), "texte") + " et " + french.Count(status.Decisions, "décision")
	if g := status.Generation; g != nil {
		holds += ", sur OpenSearch (" + g.Index + ")"
	}
	checks := []Check{{subject, VerdictOK, holds + ".", ""}}
	stale := 0
	for _, text := range status.Texts {
		if text.AsOf.Before(a.today().AddDays(-staleAfterDays)) {
			stale++
		}
	}
	if stale > 0 {
		checks = append(checks, Check{
			subject, VerdictWarning, fmt.Sprintf("%s sans mise à jour depuis plus de %d jours.", french.Count(stale, "texte"), staleAfterDays),
			"Lancez « pothier sync », ou « pothier sync codes » pour suivre les publications quotidiennes de la DILA.",
		})
	}
	for _, warning := range status.Warnings {
		checks = append(checks, Check{subject, VerdictWarning, warning, "Programmez cette synchronisation chaque jour."})
	}
	return checks
}

func (a *Assistant) checkAPIs(ctx context.Context) []Check {
	if a.apis == nil {
		return []Check{{"keys", VerdictAbsent, "Aucune clé : Légifrance et Judilibre ne sont pas interrogés.",
			"Créez une application sur https://piste.gouv.fr, abonnez-la aux deux API, puis renseignez PISTE_CLIENT_ID et PISTE_CLIENT_SECRET."}}
	}
	judilibreCheck := func() Check {
		return probe(ctx, "judilibre", remote.Judilibre, func(ctx context.Context) error {
			_, err := a.apis.Judilibre.Terms(ctx, judilibre.Taxonomy{ID: "chamber"})
			return err
		})
	}
	if !a.apis.HasLegifrance() {
		return []Check{{"legifrance", VerdictAbsent, "Une clé d'API seule n'ouvre pas Légifrance.",
			"Renseignez PISTE_CLIENT_ID et PISTE_CLIENT_SECRET, les identifiants OAuth de l'application."}, judilibreCheck()}
	}
	keys := probe(ctx, "keys", "PISTE", a.apis.Gateway.Authenticate)
	if keys.Verdict != VerdictOK {
		return []Check{keys}
	}
	return []Check{keys, probe(ctx, "legifrance", remote.Legifrance, func(ctx context.Context) error {
		_, err := a.apis.Legifrance.SearchPage(ctx, legifrance.Query{
			Fond: legifrance.FondCodeDate, Terms: []legifrance.Term{{Text: "loi"}}, PageSize: 1,
		}, 1)
		return err
	}), judilibreCheck()}
}

func (a *Assistant) checkModels(ctx context.Context) (checks []Check) {
	if a.models.Writer == nil {
		return []Check{{"model", VerdictAbsent, "Aucun modèle de langage : Pothier répond par des extraits.",
			"Pour obtenir une note rédigée, renseignez POTHIER_LLM_MODEL et, hors OpenAI, POTHIER_LLM_BASE_URL."}}
	}
	models := []agent.Model{a.models.Writer, a.models.Planner, a.models.Executor}
	for i, role := range []string{"rédige", "planifie", "exécute"} {
		if reflect.TypeOf(models[i]).Comparable() && slices.Contains(models[:i], models[i]) {
			continue
		}
		// A local server may have to load its model first.
		bounded, cancel := context.WithTimeout(ctx, 6*probeTimeout)
		_, err := models[i].Complete(bounded, agent.Request{Messages: []agent.Message{{Role: agent.RoleUser, Text: "Réponds : oui."}}, MaxTokens: 16})
		cancel()
		check := Check{"model", VerdictOK, "Le modèle qui " + role + " répond.", ""}
		if err != nil {
			check = Check{"model", VerdictFailed, french.Sentence("le modèle qui " + role + " ne répond pas : " + err.Error()),
				"Vérifiez que le serveur tourne, puis POTHIER_LLM_BASE_URL, POTHIER_LLM_MODEL et POTHIER_LLM_API_KEY."}
		}
		checks = append(checks, check)
	}
	return checks
}

// checkEmbeddings says nothing unless a model is named: few need one.
func (a *Assistant) checkEmbeddings(ctx context.Context) []Check {
	const subject = "embeddings"
	if a.vectors == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 6*probeTimeout)
	defer cancel()
	switch count, err := a.vectors.Check(ctx); {
	case err != nil:
		return []Check{{subject, VerdictFailed, french.Sentence(err.Error()),
			"Vérifiez que le serveur tourne, puis POTHIER_EMBEDDING_BASE_URL, POTHIER_EMBEDDING_MODEL et POTHIER_EMBEDDING_API_KEY."}}
	case count == 0:
		return []Check{{subject, VerdictWarning, "Le modèle répond, mais aucun article n'a de vecteur.", "Lancez « pothier embed »."}}
	default:
		return []Check{{subject, VerdictOK, "Le modèle répond ; " + french.Count(count, "vecteur conservé") + ".", ""}}
	}
}

func probe(ctx context.Context, subject, service string, call func(context.Context) error) Check {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	err := call(ctx)
	if err == nil {
		return Check{subject, VerdictOK, service + " accepte les clés.", ""}
	}
	check := Check{subject, VerdictFailed, french.Sentence(err.Error()), "Vérifiez la connexion et le proxy, puis réessayez : le service peut être en panne."}
	switch {
	case errors.Is(err, piste.ErrUnauthorized):
		check.Advice = "Recopiez les clés depuis https://piste.gouv.fr. Celles du bac à sable demandent PISTE_SANDBOX=1, et celles de production l'excluent."
	case errors.Is(err, piste.ErrNotSubscribed):
		check.Advice = "Sur https://piste.gouv.fr, acceptez les conditions d'utilisation de " + service + ", puis abonnez l'application à cette API."
	case errors.Is(err, piste.ErrQuota):
		check.Advice = "Attendez, baissez PISTE_RATE, ou demandez un quota plus élevé sur https://piste.gouv.fr."
	case errors.Is(err, context.DeadlineExceeded):
		check.Finding = service + " ne répond pas."
	case errors.Is(err, law.ErrInvalid), errors.Is(err, law.ErrNotFound):
		check.Advice = "Vérifiez les adresses données par POTHIER_LEGIFRANCE_URL, POTHIER_JUDILIBRE_URL et POTHIER_PISTE_TOKEN_URL."
	}
	return check
}
