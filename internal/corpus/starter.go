package corpus

import (
	"context"
	"errors"
	"fmt"
	"os/exec"

	"github.com/pothier/pothier/law"
)

const starterRepository = "https://raw.githubusercontent.com/SocialGouv/legi-data/master/data"

// starterIDs lists the starter codes, in the order in which they are read.
var starterIDs = []string{
	"LEGITEXT000006072050", // travail
	"LEGITEXT000006073189", // sécurité sociale
	"LEGITEXT000022197698", // rural et pêche maritime
	"LEGITEXT000031366350", // relations entre le public et l'administration
}

// readStarter holds the four codes, some 30 MB as plain text, before it emits
// any. It can thus change source halfway without repeating an article, and date
// them all alike: a code that was not amended lately is no less up to date.
func (r reader) readStarter(ctx context.Context) error {
	codes, err := r.fetchStarter(ctx)
	if err != nil {
		return err
	}
	var asOf law.Date
	var progress Progress
	for _, code := range codes {
		if code.modified.After(asOf) {
			asOf = code.modified
		}
		for _, article := range code.articles {
			progress.Total += int64(len(article.Text))
		}
	}
	if !r.Today.IsZero() && asOf.After(r.Today) { // or no later copy could replace it
		asOf = r.Today
	}
	progress.Label = "Lecture des codes de départ"
	for _, code := range codes {
		for _, article := range code.articles {
			article.AsOf = asOf
			progress.Done += int64(len(article.Text))
			if err := r.emit(Record{File: code.file, Article: &article}); err != nil {
				return err
			}
			r.report(progress)
		}
	}
	return nil
}

func (r reader) fetchStarter(ctx context.Context) ([]legiCode, error) {
	if r.StarterURL != "" {
		return r.downloadStarter(ctx, r.StarterURL)
	}
	codes, npmErr := r.packStarter(ctx)
	if npmErr == nil || ctx.Err() != nil {
		return codes, npmErr
	}
	codes, err := r.downloadStarter(ctx, starterRepository)
	if err != nil && !errors.Is(npmErr, exec.ErrNotFound) {
		return nil, fmt.Errorf("codes de départ inaccessibles. Par npm : %w. Par téléchargement direct : %w", npmErr, err)
	}
	return codes, err
}

func (r reader) downloadStarter(ctx context.Context, folder string) ([]legiCode, error) {
	base, err := ParseURL(folder)
	if err != nil {
		return nil, err
	}
	codes := make([]legiCode, len(starterIDs))
	for i, id := range starterIDs {
		address := base.JoinPath(id + ".json").String()
		if codes[i], err = r.downloadCode(ctx, address, id); err != nil {
			return nil, fileError(Redact(address), err)
		}
		codes[i].file = Redact(address)
	}
	return codes, nil
}

func (r reader) downloadCode(ctx context.Context, address, id string) (legiCode, error) {
	known, _ := law.CodeByID(id)
	body, err := r.download(ctx, address, "Téléchargement du "+known.Title)
	if err != nil {
		return legiCode{}, err
	}
	defer body.Close()
	return decodeLegiCode(body, id)
}
