package strategy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/attachment"
	"github.com/pothier/pothier/internal/french"
)

// researchShare is the part of the time and of the tokens that research may take. The
// rest is kept for writing.
const researchShare = 0.6

// shortestReply is enough tokens for a brief note.
const shortestReply = 500

// rooms are the bytes of evidence that a request may hold. A role moves to the next
// each time that its model finds a request too long.
var rooms = []int{24_000, 9000, 3500, 1200}

// work is the state of a run.
type work struct {
	*Strategy
	session *agent.Session
	// question is French, and stands alone.
	question string
	english  bool
	// inquiry is nil if there are no documents.
	inquiry *attachment.Inquiry
	// charge names a prompt that is added to the writer's task.
	charge string
	// preferred are the keys of the evidence to show first.
	preferred []string
	finished  []*thread
	warnings  []string

	researchEnds  time.Time
	writersTokens int

	mu          sync.Mutex
	compactions map[string]int
}

func newWork(s *Strategy, session *agent.Session) *work {
	left := session.Left()
	return &work{
		Strategy: s, session: session, question: session.Run().Question, compactions: make(map[string]int),
		researchEnds:  time.Now().Add(time.Duration(researchShare * float64(left.Time))),
		writersTokens: int((1 - researchShare) * float64(left.Tokens)),
	}
}

// researching bounds a phase of research.
func (w *work) researching(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithDeadlineCause(ctx, w.researchEnds, agent.ErrBudget)
}

// mayResearch marks the run partial when it says no.
func (w *work) mayResearch(ctx context.Context) bool {
	if left := w.session.Left(); ctx.Err() == nil && left.Steps > 0 && left.Calls > 0 && left.Tokens > w.writersTokens {
		return true
	}
	w.session.MarkPartial()
	return false
}

// endsResearch tells an error that leaves the writer a chance from one that means that
// the model is out of order.
func (w *work) endsResearch(err error) error {
	if errors.Is(err, agent.ErrBudget) || errors.Is(err, agent.ErrContextOverflow) {
		w.session.MarkPartial()
		return nil
	}
	return err
}

// view completes what a prompt is given with what every role needs.
func (w *work) view(v view) view {
	left := w.session.Left()
	v.Question, v.English = w.question, w.english
	if names := w.Documents.Names(); len(names) > 0 {
		v.Documents = asData(strings.Join(names, "\n"))
	}
	v.Date, v.Today = w.session.Run().At.French(), w.Request.Today.French()
	v.Budget = budgetInWords(max(left.Steps, 0), max(left.Calls, 0))
	return v
}

func budgetInWords(steps, calls int) string {
	return french.Count(steps, "étape") + " et " + french.Count(calls, "appel") + " d'outils"
}

// complete has a role answer, and compacts its request for as long as that is too long
// for the model, or for the tokens left.
func (w *work) complete(ctx context.Context, role string, model agent.Model, build func(room int) (agent.Request, error)) (reply agent.Reply, err error) {
	w.mu.Lock()
	level := w.compactions[role]
	w.mu.Unlock()
	for ; level < len(rooms); level++ {
		var request agent.Request
		if request, err = build(rooms[level]); err != nil {
			return reply, err
		}
		if level < len(rooms)-1 && 2*request.Tokens() > w.session.Left().Tokens {
			continue
		}
		// A model's private reasoning counts as reply, and a small window must hold that too.
		request.MaxTokens = max(min(rooms[level]/4, w.session.Left().Tokens/maxPlanSteps), shortestReply)
		if reply, err = w.session.Complete(ctx, model, request); !errors.Is(err, agent.ErrContextOverflow) {
			break
		}
		w.mu.Lock()
		w.compactions[role] = min(level+1, len(rooms)-1)
		w.mu.Unlock()
	}
	return reply, err
}

// request opens a role's conversation.
func (w *work) request(role string, v view) (agent.Request, error) {
	return w.Prompts.request(role, w.view(v))
}

func (p *Prompts) request(role string, v view) (agent.Request, error) {
	instructions, err := p.render(role, v)
	if err != nil {
		return agent.Request{}, err
	}
	task, err := p.render(role+": task", v)
	return agent.Request{Instructions: instructions, Messages: []agent.Message{{Role: agent.RoleUser, Text: task}}}, err
}

var errNotJSON = errors.New("le modèle n'a pas répondu dans le format demandé")

// decide has a role answer with a JSON object that has a given key, and asks twice.
func decide[T any](ctx context.Context, w *work, role string, model agent.Model, keys []string, v func(room int) view) (decision T, err error) {
	var retry []agent.Message
	for range 2 {
		reply, err := w.complete(ctx, role, model, func(room int) (agent.Request, error) {
			request, err := w.request(role, v(room))
			request.JSON, request.Messages = true, append(request.Messages, retry...)
			return request, err
		})
		if err != nil {
			return decision, err
		}
		if decision, ok := objectIn[T](reply.Text, keys); ok {
			return decision, nil
		}
		complaint, err := w.Prompts.render("not json", w.view(view{}))
		if err != nil {
			return decision, err
		}
		retry = []agent.Message{{Role: agent.RoleModel, Text: fmt.Sprintf("%.300s…", reply.Text)}, {Role: agent.RoleUser, Text: complaint}}
	}
	return decision, errNotJSON
}

// objectIn finds, amid any prose or fences, the first object that has one of some keys.
func objectIn[T any](text string, keys []string) (value T, found bool) {
	const mostTries = 20
	for range mostTries {
		start := strings.Index(text, "{")
		if start < 0 {
			break
		}
		var raw json.RawMessage
		var fields map[string]json.RawMessage
		var candidate T
		if json.NewDecoder(strings.NewReader(text[start:])).Decode(&raw) == nil && json.Unmarshal(raw, &fields) == nil &&
			slices.ContainsFunc(keys, func(key string) bool { return fields[key] != nil }) && json.Unmarshal(raw, &candidate) == nil {
			return candidate, true
		}
		text = text[start+1:]
	}
	return value, false
}
