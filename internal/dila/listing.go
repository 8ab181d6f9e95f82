package dila

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/corpus"
	"github.com/pothier/pothier/internal/download"
	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

const maxListingSize = 16 << 20

// Only a bare name is taken from the page, so it can send us to no other host and no other folder.
var listedName = lazy.Regexp(`(?i)href=["']?(?:[^"'\s>]*/)?([\w-]{1,100}\.tar\.gz)["'\s>]`)

// list returns the archives that DILA's site offers for a base, in order.
func (s *Syncer) list(ctx context.Context, b Base) ([]archive, error) {
	folder, err := s.folderOf(b)
	if err != nil {
		return nil, err
	}
	page, err := s.page(ctx, folder.String())
	if err != nil {
		return nil, fmt.Errorf("%s : %w", corpus.Redact(folder.String()), err)
	}
	var archives []archive
	for _, match := range listedName().FindAllSubmatch(page, -1) {
		if a := archiveNamed(string(match[1])); a.base == b {
			a.address = folder.JoinPath(a.Name).String()
			a.URL = corpus.Redact(a.address)
			archives = append(archives, a)
		}
	}
	if len(archives) == 0 {
		return nil, fault.New(law.ErrUnavailable, "%s : cette page ne propose aucune archive de la base %s", corpus.Redact(folder.String()), b)
	}
	sortArchives(archives)
	archives = slices.Compact(archives)
	for i := 1; i < len(archives); i++ {
		archives[i].chained = !archives[i-1].full
	}
	return archives, nil
}

// folderOf also takes the address of any one base for that of the site.
func (s *Syncer) folderOf(b Base) (*url.URL, error) {
	address, err := corpus.ParseURL(s.URL)
	if err != nil {
		return nil, err
	}
	segments := strings.Split(strings.TrimRight(address.Path, "/"), "/")
	if last, isBase := baseNamed(segments[len(segments)-1]); isBase && last.String() == segments[len(segments)-1] {
		address = address.JoinPath("..")
	}
	return address.JoinPath(b.String() + "/"), nil
}

func (s *Syncer) page(ctx context.Context, address string) ([]byte, error) {
	response, err := download.Get(ctx, s.HTTPClient, address)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	page, err := io.ReadAll(io.LimitReader(response.Body, maxListingSize+1))
	if len(page) > maxListingSize {
		return nil, fault.New(law.ErrUnavailable, "la liste des archives dépasse la limite de %d Mio", maxListingSize>>20)
	}
	return page, err
}
