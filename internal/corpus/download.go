package corpus

import (
	"context"
	"io"

	"github.com/pothier/pothier/internal/download"
)

func (r reader) readURL(ctx context.Context, address string) error {
	name := Redact(address)
	body, err := r.download(ctx, address, "Téléchargement de "+name)
	if err != nil {
		return fileError(name, err)
	}
	defer body.Close()
	return r.readLines(name, body)
}

// download returns the body of address, and reports its progress.
func (r reader) download(ctx context.Context, address, label string) (io.ReadCloser, error) {
	response, err := download.Get(ctx, r.HTTPClient, address) //nolint:bodyclose // the caller closes it
	if err != nil {
		return nil, err
	}
	progress := &Progress{Label: label, Total: max(response.ContentLength, 0)}
	return readCloser{r.metered(ctx, response.Body, progress), response.Body}, nil
}

type readCloser struct {
	io.Reader
	io.Closer
}
