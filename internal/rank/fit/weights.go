package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pothier/pothier/law"
)

// line is a line of weights.txt: a weight, or else text to keep as it is.
type line struct {
	kind   law.Kind
	signal string
	weight float64
	fixed  bool
	text   string
}

type lines []*line

func parseWeights(content string) (file lines, err error) {
	for text := range strings.Lines(content) {
		l, fields := &line{text: text}, strings.Fields(text)
		if len(fields) >= 3 && text[0] != '#' {
			l.kind, l.signal, l.fixed = law.Kind(fields[0]), fields[1], slices.Contains(fields, "fixed")
			if l.weight, err = strconv.ParseFloat(fields[2], 64); err != nil {
				return nil, err
			}
		}
		file = append(file, l)
	}
	return file, nil
}

// of returns the weights for one kind of search. Those left out are fixed at zero.
func (file lines) of(kind law.Kind, without []string) (weights lines) {
	for _, l := range file {
		if l.kind != kind {
			continue
		}
		if slices.Contains(without, l.signal) {
			l = &line{kind: kind, signal: l.signal, fixed: true}
		}
		weights = append(weights, l)
	}
	return weights
}

func (file lines) set(weights []float64) {
	for i, l := range file {
		l.weight = weights[i]
	}
}

func (file lines) String() string {
	var out strings.Builder
	for _, l := range file {
		if l.kind == "" || l.fixed {
			out.WriteString(l.text)
		} else {
			fmt.Fprintf(&out, "%s %s %.2f\n", l.kind, l.signal, l.weight)
		}
	}
	return out.String()
}
