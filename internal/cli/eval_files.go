package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/pothier/pothier/eval"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/render"
)

func readReport(path string) (*eval.Report, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s : %w", path, fault.System(err))
	}
	defer file.Close()
	report, err := eval.ReadReport(file)
	if err != nil {
		return nil, fmt.Errorf("%s : %w", path, err)
	}
	return report, nil
}

func (a *app) readSets(paths []string) (sets []*eval.Set, err error) {
	for _, path := range paths {
		set, err := a.readSet(path)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(sets, func(other *eval.Set) bool { return other.Name == set.Name }) {
			set.Name = path
		}
		sets = append(sets, set)
	}
	return sets, nil
}

func (a *app) readSet(path string) (*eval.Set, error) {
	if path == "-" {
		return eval.ReadSet("stdin", a.stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s : %w", path, fault.System(err))
	}
	defer file.Close()
	return eval.ReadSet(path, file)
}

// checkOutputs keeps a slip of the hand from replacing the questions with a report, or from
// being noticed only after a long run.
func (e *evaluation) checkOutputs(files []string) error {
	used := slices.Concat(files, e.against, []string{e.load, e.Journal})
	for _, output := range []string{e.html, e.traces} {
		if output == "" {
			continue
		}
		if slices.ContainsFunc(used, func(other string) bool { return isSameFile(output, other) }) {
			return usageError("%s sert déjà à cette évaluation : écrivez dans un autre fichier", output)
		}
		if _, err := os.Stat(filepath.Dir(output)); err != nil {
			return usageError("impossible d'écrire %s : %v", output, fault.System(err))
		}
		used = append(used, output)
	}
	return nil
}

// isSameFile also knows a file that is yet to be written, by its name.
func isSameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return filepath.Clean(a) == filepath.Clean(b) || errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

func (a *app) writeOutputs(e *evaluation, report *eval.Report, tools toolList) error {
	write := func(file string, content func(io.Writer) error) error {
		if file == "" {
			return nil
		}
		if err := writeFile(file, 0o666, content); err != nil {
			return fmt.Errorf("impossible d'écrire %s : %w", file, fault.System(err))
		}
		return nil
	}
	var conversations int
	err := write(e.traces, func(w io.Writer) (err error) {
		conversations, err = report.WriteTraces(w, tools.Tools)
		return err
	})
	if err == nil && e.traces != "" {
		fmt.Fprintf(a.stderr, "%s dans %s.\n", french.Count(conversations, "conversation écrite"), render.Harmless(e.traces))
	}
	return errors.Join(err, write(e.html, report.WriteHTML))
}
