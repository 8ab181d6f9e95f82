package corpus

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/markup"
	"github.com/pothier/pothier/law"
)

type dataFile struct {
	path string
	size int64
}

// readPath reads a file, or the data files of a folder under one running total.
func (r reader) readPath(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return fileError(path, err)
	}
	files := []dataFile{{path, info.Size()}}
	if info.IsDir() {
		if files, err = listDataFiles(ctx, path, []fs.FileInfo{info}); err != nil {
			return err
		}
	}
	if len(files) == 0 {
		return fault.New(law.ErrInvalid, "%s : ce dossier ne contient aucun fichier .jsonl, .ndjson ou .json, compressé (.gz) ou non", path)
	}
	var progress Progress
	for _, file := range files {
		progress.Total += file.size
	}
	for _, file := range files {
		progress.Label = "Lecture de " + markup.CleanLine(filepath.Base(file.path))
		if err := r.readFile(ctx, file.path, &progress); err != nil {
			return err
		}
	}
	return nil
}

func (r reader) readFile(ctx context.Context, path string, progress *Progress) error {
	file, err := os.Open(path)
	if err != nil {
		return fileError(path, err)
	}
	defer file.Close()
	return r.readLines(path, r.metered(ctx, file, progress))
}

// listDataFiles lists the data files under dir, sorted by name. Unlike
// [filepath.WalkDir] it follows links, since a linked folder that was passed
// over would be law silently missing; ancestors is what stops a loop.
func listDataFiles(ctx context.Context, dir string, ancestors []fs.FileInfo) ([]dataFile, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fileError(dir, err)
	}
	var files []dataFile
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		info, err := os.Stat(path)
		switch {
		case err == nil && info.IsDir():
			if slices.ContainsFunc(ancestors, func(seen fs.FileInfo) bool { return os.SameFile(seen, info) }) {
				continue
			}
			nested, err := listDataFiles(ctx, path, append(ancestors, info))
			if err != nil {
				return nil, err
			}
			files = append(files, nested...)
		case !hasDataExtension(path):
		case err != nil:
			return nil, fileError(path, err)
		case info.Mode().IsRegular():
			files = append(files, dataFile{path, info.Size()})
		}
	}
	return files, nil
}

// HoldsRecords reports whether a folder has files to read, or cannot be listed.
func HoldsRecords(dir string) bool {
	files, err := listDataFiles(context.Background(), dir, nil)
	return len(files) > 0 || err != nil
}

func hasDataExtension(path string) bool {
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
	return extension == ".jsonl" || extension == ".ndjson" || extension == ".json"
}

func fileError(name string, err error) error {
	return fmt.Errorf("%s : %w", name, explain(err))
}
