package download_test

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/download"
	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

const name = "a.tar.gz"

var content = strings.Repeat("0123456789", 100)

type site struct {
	*dilatest.Server
	path string
}

func start(t *testing.T, faults ...dilatest.Fault) site {
	t.Helper()
	s := site{dilatest.Start(t), filepath.Join(t.TempDir(), name)}
	s.Put("LEGI", name, []byte(content))
	s.Break(faults...)
	return s
}

func (s site) fetch(t *testing.T) (string, error) {
	t.Helper()
	err := download.File(t.Context(), nil, s.URL+"/LEGI/"+name, s.path, func(int64, int64) {})
	got, _ := os.ReadFile(s.path)
	return string(got), err
}

func (s site) mustFetch(t *testing.T, want string) {
	t.Helper()
	got, err := s.fetch(t)
	testkit.Must(t, err)
	testkit.Equal(t, got, want)
	left, err := filepath.Glob(s.path + ".*")
	testkit.Must(t, err)
	testkit.Equal(t, left, nil)
}

func TestADownloadGoesOnAsLongAsItGetsFurther(t *testing.T) {
	s := start(t, dilatest.Fault{CutAfter: 100})
	s.mustFetch(t, content)
	s.mustFetch(t, content)
	requests := s.Requests(name)
	testkit.Equal(t, []any{len(requests), requests[9].Range}, []any{10, "bytes=900-"})
}

func TestAFileThatChangedMeanwhileStartsOver(t *testing.T) {
	s := start(t, dilatest.Fault{CutAfter: 100, Times: 1}, dilatest.Fault{Status: http.StatusNotFound, Times: 1})
	if got, err := s.fetch(t); got != "" || !errors.Is(err, law.ErrUnavailable) {
		t.Fatalf("got %q and %v", got, err)
	}
	s.Put("LEGI", name, []byte("autre"))
	s.mustFetch(t, "autre")
}

func TestAServerThatCannotResumeIsNotAskedForEver(t *testing.T) {
	s := start(t, dilatest.Fault{CutAfter: 100, IgnoreRange: true})
	_, err := s.fetch(t)
	testkit.Says(t, err.Error(), "téléchargement tronqué")
	testkit.Equal(t, len(s.Requests(name)), 4)
	s.Heal()
	s.Break(dilatest.Fault{IgnoreRange: true})
	s.mustFetch(t, content)
}

func TestAPartThatIsWholeOrTooLong(t *testing.T) {
	for _, part := range []string{content, content + "de trop"} {
		s := start(t)
		testkit.Must(t, os.WriteFile(s.path+".part", []byte(part), 0o600))
		s.mustFetch(t, content)
	}
}
