package eval

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pothier/pothier/law"
)

// parseLines reads JSON Lines.
func (s *Set) parseLines(text string) error {
	for i, line := range strings.Split(text, "\n") {
		// Files joined end to end keep their byte order marks.
		if line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")); line == "" {
			continue
		}
		q, err := decodeQuestion(line)
		if err == nil {
			q.Line = i + 1
			err = s.add(q)
		}
		if err != nil {
			return atLine(i+1, err)
		}
	}
	return nil
}

func decodeQuestion(line string) (Question, error) {
	var record struct {
		Question
		// Other tools number their questions, and may have a "line" of their own.
		ID   json.RawMessage `json:"id"`
		Line json.RawMessage `json:"line"`
	}
	if err := json.Unmarshal([]byte(line), &record); err != nil {
		return Question{}, explainJSON(err)
	}
	q := record.Question
	if json.Unmarshal(record.ID, &q.ID) != nil {
		q.ID = string(record.ID)
	}
	if q.Text = strings.TrimSpace(q.Text); q.Text == "" {
		return q, errors.New("la clé « question » manque ou est vide ; est-ce bien un jeu de questions ?")
	}
	q.Expect = slices.DeleteFunc(q.Expect, isBlank)
	for _, g := range q.Gold {
		if err := g.validate(); err != nil {
			return q, err
		}
	}
	if slices.Contains(q.Decisions, Decision{}) {
		return q, errors.New("chaque élément de « decisions » doit avoir un « id » ou un « number »")
	}
	return q, nil
}

func explainJSON(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fmt.Errorf("la valeur de « %s » n'a pas le type attendu (voir « pothier eval --help »)", strings.TrimPrefix(wrong.Field, "Question."))
	}
	if errors.Is(err, law.ErrInvalid) {
		return err // a date's, which is French
	}
	return errors.New("JSON mal formé : chaque ligne doit contenir un objet entier, et un seul")
}

func (g Gold) validate() error {
	switch {
	case isBlank(g.Code):
		return errors.New("chaque élément de « gold » doit avoir un « code »")
	case isBlank(g.From) != isBlank(g.To), isBlank(g.From) && len(g.Articles) == 0, slices.ContainsFunc(g.Articles, isBlank):
		return fmt.Errorf("%.80s : il faut des numéros dans « articles », ou à la fois « from » et « to »", g.Code)
	case law.CompareNumbers(g.From, g.To) > 0:
		return fmt.Errorf("%.80s : l'article %.40s vient après l'article %.40s", g.Code, g.From, g.To)
	default:
		return nil
	}
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
