// Package cli is the command line: a thin front over package pothier.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/render"
)

const (
	exitDone   = 0 // an abstention included
	exitFailed = 1
	exitUsage  = 2
	exitFaulty = 3 // verify found a faulty citation
)

// system is all that the commands take from outside.
type system struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string
	now            func() time.Time
}

// Main runs the process's command line, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	return run(ctx, os.Args[1:], system{os.Stdin, os.Stdout, os.Stderr, os.Getenv, time.Now})
}

// app is the state of one command.
type app struct {
	system
	home     string
	json     bool
	progress *progressBar
	// offline and remote are the two flags that make a [pothier.Reach].
	offline, remote bool
	// libraryOnly does without the APIs and the outside tools, but not without a remote model.
	libraryOnly bool
	// noOutsideTools does without those tools alone: a question could steer them to an address or a file.
	noOutsideTools bool
	// forClients is set when others ask the questions, who need not know where the models are.
	forClients bool
	// onCluster is set when the law is read from OpenSearch.
	onCluster bool
	// badAccess is why the PISTE settings could not be used.
	badAccess error

	// usesEmbeddings is set for some commands only: no other minds those settings.
	usesEmbeddings bool
	// model, embeddingModel and prompts are flags.
	model, embeddingModel, prompts string
	listsTools                     bool
	closers                        []io.Closer
	// lines is standard input, once a command reads it line by line.
	lines <-chan string
}

func run(ctx context.Context, args []string, sys system) int {
	a := &app{system: sys}
	a.progress = newProgressBar(sys.stderr, a.styleOf(sys.stderr).Width, sys.now)
	root := a.rootCommand()
	root.SetArgs(shielded(args))
	err := root.ExecuteContext(ctx)
	a.progress.clear()
	for _, closer := range a.closers {
		_ = closer.Close() // the command's outcome is known
	}
	if err == nil {
		return exitDone
	}
	if errors.Is(err, errFaultyCitation) {
		return exitFaulty
	}
	fmt.Fprintln(a.stderr, "pothier : "+render.Harmless(err.Error()))
	if errors.Is(err, pothier.ErrInvalid) {
		return exitUsage
	}
	return exitFailed
}

// shielded keeps a quoted phrase that starts with a hyphen from being read as flags.
func shielded(args []string) []string {
	safe := make([]string, len(args))
	for i, arg := range args {
		if name, _, _ := strings.Cut(arg, "="); strings.HasPrefix(arg, "-") && strings.Contains(name, " ") {
			arg = " " + arg
		}
		safe[i] = arg
	}
	return safe
}

// emit writes a result to stdout, as JSON or as text, and its warnings to stderr.
func emit[T any](a *app, result T, layout func(render.Style, T) string, warnings []string) error {
	a.progress.clear()
	var err error
	if a.json {
		encoder := json.NewEncoder(a.stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(result)
	} else {
		_, err = io.WriteString(a.stdout, layout(a.styleOf(a.stdout), result))
	}
	if err != nil {
		return fmt.Errorf("impossible d'écrire le résultat : %w", fault.System(err))
	}
	a.warn(warnings)
	return nil
}

func (a *app) warn(warnings []string) {
	fmt.Fprint(a.stderr, a.styleOf(a.stderr).Warnings(warnings))
}
