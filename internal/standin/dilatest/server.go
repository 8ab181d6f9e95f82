package dilatest

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

const root = "/OPENDATA"

// A Request is one that reached the server.
type Request struct {
	Method string
	// Path is below Server.URL: "/LEGI/" is a listing.
	Path           string
	Range, IfRange string
	Status         int
	// Served counts the bytes of the body sent so far.
	Served int64
}

// A Server is a running stand-in. Its methods are safe for concurrent use.
type Server struct {
	// URL stands for https://echanges.dila.gouv.fr/OPENDATA.
	URL string

	tb       testing.TB
	mu       sync.Mutex
	bases    map[string]map[string]published
	requests []*Request
	faults   []*Fault
}

type published struct {
	body     []byte
	etag     string
	modified time.Time
}

// Start serves archives until the test ends. A base exists once it has had one.
func Start(tb testing.TB, archives ...Archive) *Server {
	tb.Helper()
	s := &Server{tb: tb, bases: map[string]map[string]published{}}
	s.Add(archives...)
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL + root
	return s
}

// Add publishes archives.
func (s *Server) Add(archives ...Archive) {
	for _, a := range archives {
		s.Put(a.base(), a.Name(), a.Bytes(s.tb))
	}
}

// Put publishes any file in a base. One that replaces another gets a new ETag and date.
func (s *Server) Put(base, name string, body []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.bases[base] == nil {
		s.bases[base] = map[string]published{}
	}
	modified := time.Date(2026, time.January, 1, 21, 0, 0, 0, time.UTC)
	if former, ok := s.bases[base][name]; ok {
		modified = former.modified.Add(time.Hour)
	} else if stamp, err := time.Parse(StampLayout+".tar.gz", name[strings.LastIndex(name, "_")+1:]); err == nil {
		modified = stamp
	}
	s.bases[base][name] = published{body, fmt.Sprintf(`"%x-%x"`, len(body), crc32.ChecksumIEEE(body)), modified}
}

// Remove withdraws files, by name.
func (s *Server) Remove(names ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, files := range s.bases {
		for _, name := range names {
			delete(files, name)
		}
	}
}

// Requests returns the requests so far whose path ends with suffix, in order of arrival.
func (s *Server) Requests(suffix string) []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	var requests []Request
	for _, r := range s.requests {
		if strings.HasSuffix(r.Path, suffix) {
			requests = append(requests, *r)
		}
	}
	return requests
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	below, underRoot := strings.CutPrefix(r.URL.Path, root)
	base, name, inFolder := strings.Cut(strings.TrimPrefix(below, "/"), "/")
	request := &Request{Method: r.Method, Path: below, Range: r.Header.Get("Range"), IfRange: r.Header.Get("If-Range")}
	s.mu.Lock()
	s.requests = append(s.requests, request)
	files, fault := maps.Clone(s.bases[base]), s.takeFault(below)
	s.mu.Unlock()

	w = &wire{ResponseWriter: w, server: s, request: request, fault: fault, gone: r.Context().Done()}
	w.Header().Set("Server", "Apache")
	file, found := files[name]
	switch {
	case fault.Status != 0:
		http.Error(w, http.StatusText(fault.Status), fault.Status)
	case !underRoot || files == nil || name != "" && !found:
		http.NotFound(w, r)
	case !inFolder:
		w.Header().Set("Location", root+"/"+base+"/")
		w.WriteHeader(http.StatusMovedPermanently)
	case name == "":
		w.Header().Set("Content-Type", "text/html;charset=ISO-8859-1")
		_, _ = w.Write(listing(base, files)) // the client may have gone
	default:
		if fault.IgnoreRange {
			r.Header.Del("Range")
		}
		w.Header().Set("Content-Type", "application/x-gzip")
		w.Header().Set("ETag", file.etag)
		http.ServeContent(w, r, name, file.modified, bytes.NewReader(file.body))
	}
}

// listing imitates mod_autoindex, which shortens the names that it shows. Like
// DILA's, it also lists a notice, whose name is not valid UTF-8.
func listing(base string, files map[string]published) []byte {
	var page bytes.Buffer
	fmt.Fprintf(&page, `<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 3.2 Final//EN">
<html>
 <head>
  <title>Index of %[1]s</title>
 </head>
 <body>
<h1>Index of %[1]s</h1>
<pre><img src="/icons/blank.gif" alt="Icon "> <a href="?C=N;O=D">Name</a> <a href="?C=M;O=A">Last modified</a> <a href="?C=S;O=A">Size</a> <a href="?C=D;O=A">Description</a><hr><img src="/icons/back.gif" alt="[PARENTDIR]"> <a href="%[2]s/">Parent Directory</a>   -
`, path.Join(root, base), root)
	const row = `<img src="/icons/compressed.gif" alt="[   ]"> <a href="%s">%s</a> %s  %dK` + "\n"
	fmt.Fprintf(&page, row, "Pr%e9sentation.pdf", "Pr\xe9sentation.pdf", "2018-01-01 10:00", 100)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		shown, file := name, files[name]
		if len(shown) > 32 {
			shown = shown[:29] + "..&gt;"
		}
		fmt.Fprintf(&page, row, name, shown, file.modified.Format("2006-01-02 15:04"), (len(file.body)+1023)/1024)
	}
	page.WriteString("<hr></pre>\n</body></html>\n")
	return page.Bytes()
}
