package corpus

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/pothier/pothier/internal/markup"
	"github.com/pothier/pothier/internal/record"
	"github.com/pothier/pothier/law"
)

// readLines emits the records of one JSON Lines stream.
func (r reader) readLines(name string, src io.Reader) error {
	in, err := unwrap(src)
	if err != nil {
		return fileError(name, err)
	}
	scanner := objectScanner{in: in}
	for empty := true; ; empty = false {
		next, err := nextRecord(&scanner)
		if err == nil {
			err = r.checkNotAhead(next)
		}
		switch {
		case errors.Is(err, io.EOF) && empty:
			return fmt.Errorf("%s : fichier vide, sans article ni décision", name)
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errDeferred):
			continue
		case err != nil:
			return fmt.Errorf("%s, ligne %d : %w", name, scanner.line, explain(err))
		}
		next.File = name
		if err := r.emit(next); err != nil {
			return err
		}
	}
}

func nextRecord(scanner *objectScanner) (Record, error) {
	object, err := scanner.next()
	if err != nil {
		return Record{}, err
	}
	if object, err = toUTF8(object); err != nil {
		return Record{}, err
	}
	if isDecision(object) {
		var line record.Decision
		if err := unmarshal(object, &line); err != nil {
			return Record{}, err
		}
		decision, err := line.Law()
		return Record{Decision: &decision}, cmp.Or(err, record.Check(decision), checkCourt(decision))
	}
	line, err := readArticleLine(object)
	if err != nil {
		return Record{}, err
	}
	article, err := line.article()
	return Record{Article: &article}, err
}

// readArticleLine decodes twice only the lines that have a fault or other keys.
func readArticleLine(object []byte) (articleLine, error) {
	var usual, line articleLine
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&usual) == nil {
		return usual, nil
	}
	if err := unmarshal(object, &line); err != nil {
		return line, err
	}
	return line, checkUnreadDates(object, line)
}

// checkCourt refuses a key with no name: no citation would ever reach the decision. DILA's
// ids reach theirs, and it names in full the courts that have no key.
func checkCourt(d law.Decision) error {
	if d.Court() != d.Jurisdiction || record.IsOfDILA(d) {
		return nil
	}
	return fmt.Errorf("clé « jurisdiction » : juridiction inconnue : « %.40s » (choisissez parmi cc, ca, tj, tcom, cph, ce, caa, ta, constit, tc, cjue, cedh)",
		d.Jurisdiction)
}

// isDecision reports whether an object has a decision_date. A dump of one table
// for both kinds gives its articles an empty one, so their titles decide.
func isDecision(object []byte) bool {
	if !bytes.Contains(object, []byte(`"decision_date"`)) {
		return false // spares articles a second decoding
	}
	var keys struct {
		Date  json.RawMessage `json:"decision_date"`
		Title json.RawMessage `json:"title"`
	}
	if json.Unmarshal(object, &keys) != nil || keys.Date == nil {
		return false
	}
	isEmpty := func(value json.RawMessage) bool {
		return value == nil || string(value) == "null" || string(value) == `""`
	}
	return !isEmpty(keys.Date) || isEmpty(keys.Title)
}

// unmarshal quotes what leads up to a syntax error: lines can be very long.
func unmarshal[Line articleLine | record.Decision](object []byte, line *Line) error {
	err := json.Unmarshal(object, line)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		excerpt := string(object[max(syntax.Offset-40, 0):syntax.Offset])
		return fmt.Errorf("JSON mal formé à la fin de « %s »", markup.CleanLine(strings.ToValidUTF8(excerpt, "")))
	}
	return err
}
