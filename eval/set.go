package eval

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

const maxSetSize = 64 << 20

// Set is the questions of one file.
type Set struct {
	// Name is that of the file, less its folder and its extension.
	Name      string
	Questions []Question
	// Warnings say, in French and by line, what was left out.
	Warnings []string
}

// ReadSet reads JSON Lines, or a table as a spreadsheet saves it, of at most 64 MiB. file
// only names it: the content says which it is. The error for a file that is no set
// matches [law.ErrInvalid], and gives the line at fault.
func ReadSet(file string, r io.Reader) (*Set, error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxSetSize+1))
	if err != nil {
		return nil, fmt.Errorf("%s : %w", file, fault.System(err))
	}
	s := &Set{Name: strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))}
	if err := s.parse(raw); err != nil {
		return nil, fault.New(law.ErrInvalid, "%s : %v", file, err)
	}
	for i, warning := range s.Warnings {
		s.Warnings[i] = file + ", " + warning
	}
	return s, nil
}

var (
	jsonStart   = lazy.Regexp(`^(\[\s*)?\{`)
	reportStart = lazy.Regexp(`^\{\s*"pothier_eval`)
)

func (s *Set) parse(raw []byte) error {
	if len(raw) > maxSetSize {
		return errors.New("un jeu de questions ne peut pas dépasser 64 Mio : scindez-le")
	}
	text := french.Decode(raw)
	var err error
	switch start := strings.TrimSpace(text); {
	case bytes.HasPrefix(raw, []byte("PK\x03\x04")), bytes.HasPrefix(raw, []byte("\xd0\xcf\x11\xe0")):
		err = errors.New("c'est un classeur ou une archive ; dans le tableur, enregistrez la feuille au format CSV")
	case strings.ContainsRune(text, 0):
		err = errors.New("ce n'est pas un fichier de texte ; il faut du CSV ou du JSON Lines, non compressé")
	case reportStart().MatchString(start):
		err = errors.New("c'est un rapport ou un journal d'évaluation, non un jeu de questions (voir --load, --against et --journal)")
	case jsonStart().MatchString(start):
		err = s.parseLines(text)
	case start != "":
		err = s.parseTable(text)
	}
	switch {
	case err != nil:
		return err
	case len(s.Questions) > 0:
		return nil
	case len(s.Warnings) > 0:
		return fmt.Errorf("aucune question ne peut être évaluée (%s)", strings.TrimSuffix(s.Warnings[0], "."))
	default:
		return errors.New("ce fichier ne contient aucune question")
	}
}

// add keeps a question if its labels allow something to be measured.
func (s *Set) add(q Question) error {
	switch {
	case q.Abstain && (q.hasGold() || len(q.Expect) > 0):
		return errors.New("une question ne peut pas attendre à la fois une abstention et une réponse")
	case q.Abstain || q.hasGold() || len(q.Expect) > 0 || !q.At.IsZero():
		s.Questions = append(s.Questions, q)
	default:
		s.warn(q.Line, "« %.60s » est laissé de côté, faute de référence ou de réponse attendue", q.Text)
	}
	return nil
}

func (s *Set) warn(line int, format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf("ligne %d : %s.", line, fmt.Sprintf(format, args...)))
}

func atLine(line int, err error) error { return fmt.Errorf("ligne %d : %w", line, err) }
