package download

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"strings"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/law"
)

const (
	// MaxFileSize is several times DILA's largest archive.
	MaxFileSize = 16 << 30
	// maxFruitless is how many attempts in a row may get no further than an earlier one.
	maxFruitless = 3
)

var errTooLarge = fmt.Errorf("le fichier dépasse la limite de %d Gio", MaxFileSize>>30)

// File downloads to a path, unless the file is there. A download that was cut, in this call or
// an earlier one, goes on from where it stopped if the server still has the same file. Until it
// is whole it lies beside the path. progress is told the bytes held, and the total if known.
func File(ctx context.Context, client *http.Client, address, path string, progress func(done, total int64)) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	part, err := os.OpenFile(path+".part", os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	t := transfer{client: client, address: address, part: part, validatorPath: path + ".validator", progress: progress}
	if err := errors.Join(t.complete(ctx), part.Close()); err != nil {
		return err
	}
	if err := os.Rename(part.Name(), path); err != nil {
		return err
	}
	if err := os.Remove(t.validatorPath); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

type transfer struct {
	client                 *http.Client
	address, validatorPath string
	part                   *os.File
	progress               func(done, total int64)
	held, total            int64
}

func (t *transfer) complete(ctx context.Context) error {
	var furthest int64
	for fruitless := 0; ; fruitless++ {
		body, err := t.request(ctx)
		if err != nil {
			return err
		}
		_, err = io.Copy(t, body)
		_ = body.Close() // it was only read
		switch {
		case err == nil && t.held >= t.total:
			return t.part.Sync()
		case t.held > furthest:
			furthest, fruitless = t.held, 0
		}
		err = cmp.Or(err, fault.New(law.ErrUnavailable, "téléchargement tronqué"))
		if !errors.Is(err, law.ErrUnavailable) || ctx.Err() != nil || fruitless == maxFruitless {
			return err
		}
	}
}

// request asks for what is missing, and readies the partial file for what the server gives.
func (t *transfer) request(ctx context.Context) (body io.ReadCloser, err error) {
	if t.held, err = t.part.Seek(0, io.SeekEnd); err != nil {
		return nil, err
	}
	// Or Go would unzip a file that a server labels as gzipped, and offsets would mean nothing.
	header := http.Header{"Accept-Encoding": {"identity"}}
	expected := []int{http.StatusOK}
	if validator, _ := os.ReadFile(t.validatorPath); t.held > 0 { // with none, the archive's checksum will tell
		header.Set("Range", fmt.Sprintf("bytes=%d-", t.held))
		expected = append(expected, http.StatusPartialContent, http.StatusRequestedRangeNotSatisfiable)
		if len(validator) > 0 {
			header.Set("If-Range", string(validator))
		}
	}
	response, err := get(ctx, t.client, t.address, header, expected...)
	if err != nil {
		return nil, err
	}
	var first, last int64
	contentRange := response.Header.Get("Content-Range")
	switch _, err := fmt.Sscanf(contentRange, "bytes %d-%d/%d", &first, &last, &t.total); {
	case response.StatusCode == http.StatusPartialContent && err == nil && first == t.held:
		return response.Body, nil
	case response.StatusCode == http.StatusRequestedRangeNotSatisfiable && contentRange == fmt.Sprintf("bytes */%d", t.held):
		t.total = t.held
		return http.NoBody, response.Body.Close()
	}
	if err := t.restart(response); err != nil {
		return nil, errors.Join(err, response.Body.Close())
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close() // it is of no use
		return t.request(ctx)
	}
	return response.Body, nil
}

func (t *transfer) restart(response *http.Response) error {
	if t.held, t.total = 0, max(response.ContentLength, 0); t.total > MaxFileSize {
		return errTooLarge
	}
	validator := response.Header.Get("ETag")
	if validator == "" || strings.HasPrefix(validator, "W/") { // If-Range takes no weak one
		validator = response.Header.Get("Last-Modified")
	}
	_, err := t.part.Seek(0, io.SeekStart)
	return cmp.Or(err, t.part.Truncate(0), os.WriteFile(t.validatorPath, []byte(validator), 0o600))
}

func (t *transfer) Write(p []byte) (int, error) {
	if t.held+int64(len(p)) > MaxFileSize {
		return 0, errTooLarge
	}
	n, err := t.part.Write(p)
	t.held += int64(n)
	t.progress(t.held, t.total)
	return n, err
}
