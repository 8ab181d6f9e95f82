// Command pin checks the subject index against a corpus, and records the wording of each
// article that it names.
//
//	pin CORPUS FILE
package main

import (
	"context"
	"log"
	"os"

	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/notion"
	"github.com/pothier/pothier/law"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: pin CORPUS FILE")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(source, file string) error {
	versions := make(map[string][]law.Article)
	for record, err := range corpus.Read(context.Background(), source, corpus.Options{}) {
		if err != nil {
			return err
		}
		if a := record.Article; a != nil {
			versions[a.TextID] = append(versions[a.TextID], *a)
		}
	}
	pins, err := notion.Pins(versions)
	if err != nil {
		return err
	}
	return os.WriteFile(file, []byte(pins), 0o644) //nolint:gosec // a source file
}
