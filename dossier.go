package pothier

import (
	"context"
	"time"

	"github.com/pothier/pothier/agent"
)

// DossierSummary describes a dossier.
type DossierSummary struct {
	Name      string    `json:"name"`
	Questions int       `json:"questions"`
	Updated   time.Time `json:"updated,omitzero"`
	// Documents holds the names of those attached.
	Documents []string `json:"documents,omitempty"`
}

// Dossier is the runs and documents kept under one name: see [AskOptions].
type Dossier struct {
	Name string `json:"name"`
	// Runs come oldest first.
	Runs      []*agent.Run       `json:"runs"`
	Documents []AttachedDocument `json:"documents"`
	// Warnings name the files that could not be read.
	Warnings []string `json:"warnings"`
}

// AttachedDocument describes a document that a dossier keeps.
type AttachedDocument struct {
	Name  string    `json:"name"`
	Added time.Time `json:"added"`
}

// Dossiers lists the dossiers by name.
func (a *Assistant) Dossiers(ctx context.Context) ([]DossierSummary, error) {
	if err := a.enter(ctx); err != nil {
		return nil, err
	}
	defer a.calls.Done()
	listed, err := a.shelf.List()
	summaries := []DossierSummary{}
	for _, s := range listed {
		summaries = append(summaries, DossierSummary(s))
	}
	return summaries, err
}

// Dossier returns a dossier, or an error that matches [ErrNotFound].
func (a *Assistant) Dossier(ctx context.Context, name string) (*Dossier, error) {
	if err := a.enter(ctx); err != nil {
		return nil, err
	}
	defer a.calls.Done()
	runs, warnings, err := a.shelf.Runs(name)
	if err != nil {
		return nil, err
	}
	attached, unread, err := a.shelf.Documents(name)
	if err != nil {
		return nil, err
	}
	d := &Dossier{Name: name, Runs: orEmpty(runs), Documents: []AttachedDocument{}, Warnings: orEmpty(append(warnings, unread...))}
	for _, kept := range attached {
		d.Documents = append(d.Documents, AttachedDocument{kept.Document.Name, kept.Added})
	}
	return d, nil
}

// Detach removes a document from a dossier, or returns an error that matches [ErrNotFound].
// The dossier's runs keep the passages that they read.
func (a *Assistant) Detach(ctx context.Context, dossier, document string) error {
	if err := a.enter(ctx); err != nil {
		return err
	}
	defer a.calls.Done()
	return a.shelf.Detach(dossier, documentName(document))
}

// DeleteDossier removes a dossier for good.
func (a *Assistant) DeleteDossier(ctx context.Context, name string) error {
	if err := a.enter(ctx); err != nil {
		return err
	}
	defer a.calls.Done()
	return a.shelf.Delete(name)
}
