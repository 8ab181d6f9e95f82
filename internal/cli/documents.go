package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/fault"
)

func addDocumentFlag(cmd *cobra.Command, paths *[]string) {
	cmd.Flags().StringArrayVar(paths, "doc", nil,
		fmt.Sprintf("chercher aussi dans ces `FICHIERS` (.docx, PDF, .odt, texte ; %d au plus), qui restent joints au dossier", pothier.MaxDocuments))
}

// takeDocuments reads the files of --doc, and returns the arguments that are the question. In
// "--doc a.pdf b.docx", the second file comes as an argument.
func (o *asking) takeDocuments(ctx context.Context, args []string) ([]string, error) {
	if len(o.documents) == 0 {
		return args, nil
	}
	args, paths := partFiles(args)
	return args, o.readDocuments(ctx, paths)
}

// partFiles takes the files from both ends of some arguments. One that is missing must be
// reported, not read as words of the question.
func partFiles(args []string) (words, paths []string) {
	isFile := func(arg string) bool {
		extension := strings.ToLower(filepath.Ext(arg))
		if info, err := os.Stat(arg); err == nil {
			return !info.IsDir() && (len(extension) > 1 || filepath.Base(arg) != arg)
		}
		return slices.Contains(strings.Fields(".pdf .docx .doc .odt .rtf .txt .md .html .htm"), extension) && len(args) > 1
	}
	for len(args) > 0 && isFile(args[0]) {
		paths, args = append(paths, args[0]), args[1:]
	}
	for first := len(paths); len(args) > 0 && isFile(args[len(args)-1]); args = args[:len(args)-1] {
		paths = slices.Insert(paths, first, args[len(args)-1])
	}
	return args, paths
}

func (o *asking) readDocuments(ctx context.Context, more []string) error {
	paths := slices.Concat(o.documents, more)
	if len(paths) > pothier.MaxDocuments {
		return usageError("trop de documents : %d, pour %d au plus", len(paths), pothier.MaxDocuments)
	}
	for _, path := range paths {
		document, err := readAttachment(ctx, path)
		if err != nil {
			return err
		}
		o.Documents = append(o.Documents, document)
	}
	return nil
}

func readAttachment(ctx context.Context, path string) (*pothier.Document, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s : %w", path, fault.System(err))
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, usageError("%s est un répertoire : nommez ses fichiers", path)
	}
	return pothier.ReadDocument(ctx, path, file)
}
