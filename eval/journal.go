package eval

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/law"
)

const journalFormat = 1

// A journal is JSON Lines: a header, then one entry for each question done, in any order.
// Each line is appended in one write, so a killed run can only tear the last.
type (
	header struct {
		Format    int               `json:"pothier_eval_journal"`
		Questions string            `json:"questions"` // a digest
		Search    bool              `json:"search"`
		Ask       bool              `json:"ask"`
		Settings  map[string]string `json:"settings"`
	}
	entry struct {
		Index  int           `json:"index"`
		Result *Result       `json:"result"`
		Trace  []chatMessage `json:"trace,omitempty"`
	}
)

type journal struct {
	file *os.File // nil if none is kept
	// resumed holds the indexes of the results that it had when it was opened.
	resumed map[int]bool
}

func headerOf(s Subject, blank []Result, settings map[string]string) header {
	questions, _ := json.Marshal(blank) // plain data
	return header{journalFormat, fmt.Sprintf("%x", sha256.Sum256(questions)), s.Search != nil, s.Ask != nil, settings}
}

// openJournal fills in the results that the file already holds.
func openJournal(path string, h header, results []Result) (j *journal, err error) {
	j = &journal{resumed: make(map[int]bool)}
	if path == "" {
		return j, nil
	}
	// The questions may be a client's.
	if j.file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
		err = j.resume(h, results)
	}
	if err != nil {
		j.close()
		return nil, fmt.Errorf("journal %s : %w", path, fault.System(err))
	}
	return j, nil
}

func (j *journal) resume(h header, results []Result) error {
	lines := bufio.NewReader(j.file)
	line, err := lines.ReadBytes('\n')
	if wanted := lineOf(h); errors.Is(err, io.EOF) && bytes.HasPrefix(wanted, line) {
		_, err = j.file.Write(wanted[len(line):]) // the header, or what a kill left out of it
		return err
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if err := h.admits(line); err != nil {
		return err
	}
	for err == nil {
		line, err = lines.ReadBytes('\n')
		// A line that cannot be read only costs its question, which is asked again.
		var e entry
		if json.Unmarshal(line, &e) == nil && e.Result != nil && 0 <= e.Index && e.Index < len(results) {
			e.Result.trace = e.Trace
			results[e.Index], j.resumed[e.Index] = *e.Result, true
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	if len(line) == 0 {
		return nil
	}
	_, err = j.file.WriteString("\n") // closes the torn line
	return err
}

// admits refuses to mix the results of two different runs.
func (h header) admits(line []byte) error {
	const remedy = " ; indiquez un autre fichier, ou supprimez celui-ci pour recommencer"
	var kept header
	err := json.Unmarshal(line, &kept)
	switch {
	case kept.Format > journalFormat:
		return fault.NewerFormat(kept.Format)
	case err != nil || kept.Format == 0:
		return fault.New(law.ErrInvalid, "ce fichier n'est pas un journal d'évaluation ; indiquez-en un autre")
	case kept.Questions != h.Questions:
		return fault.New(law.ErrInvalid, "il a été commencé avec d'autres questions"+remedy)
	case kept.Search != h.Search || kept.Ask != h.Ask:
		return fault.New(law.ErrInvalid, "il a été commencé avec d'autres mesures"+remedy)
	case !maps.Equal(kept.Settings, h.Settings):
		return fault.New(law.ErrInvalid, "il a été commencé avec d'autres réglages (%s)"+remedy, french.List(changed(kept.Settings, h.Settings)))
	default:
		return nil
	}
}

func changed(before, after map[string]string) (changes []string) {
	const unset = "par défaut"
	keys := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		if before[key] != after[key] {
			changes = append(changes, fmt.Sprintf("%s : « %s » au lieu de « %s »", key, cmp.Or(before[key], unset), cmp.Or(after[key], unset)))
		}
	}
	return changes
}

func (j *journal) add(index int, r Result) error {
	if j.file == nil {
		return nil
	}
	if _, err := j.file.Write(lineOf(entry{index, &r, r.trace})); err != nil {
		return fmt.Errorf("journal %s : %w", j.file.Name(), fault.System(err))
	}
	return nil
}

func (j *journal) close() {
	if j.file != nil {
		_ = j.file.Close() // every write was checked
	}
}

func lineOf[T header | entry](value T) []byte {
	encoded, _ := json.Marshal(value) // plain data
	return append(encoded, '\n')
}
