package notion

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"strings"

	"github.com/pothier/pothier/law"
)

// block is the part of a file under one "[TEXT ID] Title" line.
type block struct {
	textID, file, body string
	firstLine          int
}

// blocksIn returns the blocks of the data folder, by text.
func blocksIn(files fs.FS) map[string][]block {
	byText := make(map[string][]block)
	names, _ := fs.Glob(files, "data/*.txt") // the pattern is valid
	for _, name := range names {
		content, _ := fs.ReadFile(files, name) // embedded, and just listed
		for _, b := range blocksOf(name, string(content)) {
			byText[b.textID] = append(byText[b.textID], b)
		}
	}
	return byText
}

func blocksOf(file, content string) (blocks []block) {
	line := 1
	for i, part := range strings.Split(content, "\n[") {
		if id, _, _ := strings.Cut(part, "]"); i > 0 {
			_, body, _ := strings.Cut(part, "\n")
			blocks = append(blocks, block{textID: id, file: file, body: body, firstLine: line + 1})
		}
		line += strings.Count(part, "\n") + 1
	}
	return blocks
}

// lines yields the lines that are neither blank nor comments, with their numbers.
func (b block) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := b.firstLine
		for line := range strings.Lines(b.body) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield(number, line) {
				return
			}
			number++
		}
	}
}

// entry is a line of the data: "2272!, 2258..2277 = usucapion; prescription acquisitive".
type entry struct {
	targets []target
	// day is set, by "@2015-06-01" after the targets, for a rule that has since changed.
	day   law.Date
	names []string
}

// target is one article, or the range from first to last in reading order.
type target struct {
	first, last string
	role        Role
}

// eachEntry calls use on every entry, and returns all the faults with their places.
func eachEntry(blocks []block, use func(entry) error) error {
	var faults []error
	for _, b := range blocks {
		for number, line := range b.lines() {
			e, err := parseEntry(line)
			if err == nil {
				err = use(e)
			}
			if err != nil {
				faults = append(faults, fmt.Errorf("%s:%d: %w", b.file, number, err))
			}
		}
	}
	return errors.Join(faults...)
}

func parseEntry(line string) (e entry, err error) {
	targets, names, found := strings.Cut(line, " = ")
	if !found {
		return e, errors.New(`no " = "`)
	}
	targets, day, _ := strings.Cut(targets, " @")
	if err := e.day.UnmarshalText([]byte(strings.TrimSpace(day))); err != nil {
		return e, err
	}
	role := Main
	for field := range strings.SplitSeq(targets, ",") {
		t := parseTarget(field, role)
		if e.targets = append(e.targets, t); t.role != InSection {
			role = Named
		}
	}
	for name := range strings.SplitSeq(names, ";") {
		if name = strings.TrimSpace(name); name == "" {
			return e, errors.New("an empty name")
		}
		e.names = append(e.names, name)
	}
	return e, nil
}

func parseTarget(field string, role Role) target {
	number, marked := strings.CutSuffix(strings.TrimSpace(field), "!")
	first, last, isRange := strings.Cut(number, "..")
	switch {
	case isRange:
		return target{law.CompactNumber(first), law.CompactNumber(last), InSection}
	case marked:
		role = Landmark
	}
	first = law.CompactNumber(first)
	return target{first, first, role}
}

// span returns where a target starts and ends among numbers in reading order.
func (t target) span(positions map[string]int) (start, end int, err error) {
	for _, number := range []string{t.first, t.last} {
		if _, found := positions[number]; !found {
			return 0, 0, fmt.Errorf("no article %s", number)
		}
	}
	if positions[t.first] > positions[t.last] {
		return 0, 0, fmt.Errorf("%s comes after %s", t.first, t.last)
	}
	return positions[t.first], positions[t.last] + 1, nil
}
