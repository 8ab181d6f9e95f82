package web_test

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/internal/web"
)

func fetch(t *testing.T, method, path, etag string) *httptest.ResponseRecorder {
	t.Helper()
	request, reply := httptest.NewRequestWithContext(t.Context(), method, path, nil), httptest.NewRecorder()
	request.Header.Set("If-None-Match", etag)
	web.Handler().ServeHTTP(reply, request)
	return reply
}

func TestHandler(t *testing.T) {
	for _, c := range []struct {
		method, path string
		status       int
		mediaType    string
	}{
		{http.MethodGet, "/", http.StatusOK, "text/html"},
		{http.MethodHead, "/", http.StatusOK, "text/html"},
		{http.MethodGet, "/assets/js/main.js", http.StatusOK, "text/javascript"},
		{http.MethodGet, "/assets/css/page.css", http.StatusOK, "text/css"},
		{http.MethodGet, "/assets/icon.svg", http.StatusOK, "image/svg+xml"},
		{http.MethodGet, "/assets/index.html", http.StatusNotFound, "text/plain"},
		{http.MethodGet, "/assets/js/", http.StatusNotFound, "text/plain"},
		{http.MethodGet, "/assets/js", http.StatusNotFound, "text/plain"},
		{http.MethodGet, "/assets/../web.go", http.StatusNotFound, "text/plain"},
		{http.MethodPost, "/", http.StatusMethodNotAllowed, "text/plain"},
	} {
		t.Run(c.method+" "+c.path, func(t *testing.T) {
			reply := fetch(t, c.method, c.path, "")
			header := reply.Header()
			testkit.Equal(t, reply.Code, c.status)
			testkit.Says(t, header.Get("Content-Type"), c.mediaType)
			testkit.Says(t, header.Get("Content-Security-Policy"), "default-src 'none'", "trusted-types 'none'", "frame-ancestors 'none'", "!unsafe", "!*")
			testkit.Equal(t, header.Get("Referrer-Policy"), "no-referrer")
			testkit.Equal(t, header.Get("X-Content-Type-Options"), "nosniff")
		})
	}
}

func TestAFileIsSentAgainOnlyIfItDiffers(t *testing.T) {
	etag := fetch(t, http.MethodGet, "/", "").Header().Get("ETag")
	testkit.Equal(t, fetch(t, http.MethodGet, "/", etag).Code, http.StatusNotModified)
	testkit.Equal(t, fetch(t, http.MethodGet, "/assets/js/main.js", etag).Code, http.StatusOK)
}

// The policy would stop these at run time, but only in the browsers that enforce all of it.
func TestNoFileWritesMarkupOrNamesAnotherSite(t *testing.T) {
	banned := regexp.MustCompile(`(?:inner|outer|Adjacent)HTML|document\.write|DOMParser|\beval\(|localStorage|@import|https?://\w`)
	assets := os.DirFS("assets")
	testkit.Must(t, fs.WalkDir(assets, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, ".svg") {
			return err
		}
		content, err := fs.ReadFile(assets, name)
		if found := banned.Find(content); found != nil {
			t.Errorf("%s holds %q", name, found)
		}
		return err
	}))
}
