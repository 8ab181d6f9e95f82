package dilatest_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"io"
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/testkit"
)

var hives = dilatest.Code("LEGITEXT000000000007", "Code des ruches")

func hiveFiles() []dilatest.File {
	headings := dilatest.Headings("Livre Ier : Des essaims", "Titre Ier : De la poursuite")
	return hives.Files(
		dilatest.Article{ID: "LEGIARTI000000000001", Number: "1", From: "2000-01-01", To: "2010-01-01", Headings: headings,
			Body: dilatest.Paragraphs("L'essaim est à qui le suit.\n| a & b | c |")},
		dilatest.Article{ID: "LEGIARTI000000000002", Number: "1", From: "2010-01-01", Headings: headings,
			Links: []dilatest.Link{hives.Link("CITATION", true, "LEGIARTI000000000001", `1 "bis"`)}},
	)
}

// members returns the regular files of an archive, and checks that its XML is well formed.
func members(t *testing.T, archive []byte) map[string]string {
	t.Helper()
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	testkit.Must(t, err)
	files := map[string]string{}
	for reader := tar.NewReader(unzipped); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		testkit.Must(t, err)
		body, err := io.ReadAll(reader)
		testkit.Must(t, err)
		if len(body) > 0 && path.Ext(header.Name) == ".xml" {
			testkit.Must(t, xml.Unmarshal(body, &struct{}{}))
		}
		if header.Typeflag == tar.TypeReg {
			files[header.Name] = string(body)
		}
	}
}

func TestDailyHoldsAWholeTextAndItsDeletions(t *testing.T) {
	daily := dilatest.Daily("20260102-210000", hiveFiles()...)
	daily.Deleted, daily.DeletedFolders = []string{"legi/a.xml"}, []string{"legi/b"}
	files := members(t, daily.Bytes(t))

	const folder = "20260102-210000/legi/global/code_et_TNC_en_vigueur/code_en_vigueur/LEGI/TEXT/00/00/00/00/00/LEGITEXT000000000007/"
	testkit.Equal(t, daily.Name(), "LEGI_20260102-210000.tar.gz")
	testkit.Equal(t, len(files), 8)
	testkit.Equal(t, files["20260102-210000/liste_suppression_legi.dat"], "legi/a\n")
	testkit.Equal(t, files["20260102-210000/liste_suppression_legi_dossier.dat"], "legi/b D\n")
	testkit.Says(t, files[folder+"article/LEGI/ARTI/00/00/00/00/00/LEGIARTI000000000001.xml"],
		"<ETAT>MODIFIE</ETAT>", `etat="VIGUEUR" fin="2999-01-01" id="LEGIARTI000000000002"`, "<td>a &amp; b</td>")
	testkit.Says(t, files[folder+"texte/struct/LEGITEXT000000000007.xml"], "Des essaims</LIEN_SECTION_TA>", "!poursuite")
}

func get(t *testing.T, url string, header http.Header) (string, error) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	testkit.Must(t, err)
	request.Header = header
	response, err := http.DefaultClient.Do(request)
	testkit.Must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

func TestServerListsCutsAndResumes(t *testing.T) {
	full := dilatest.Full("20260101-140000", hiveFiles()...)
	server := dilatest.Start(t, full, dilatest.Daily("20260102-210000").Of("CASS"))
	page, err := get(t, server.URL+"/LEGI/", nil)
	testkit.Must(t, err)
	testkit.Says(t, page, `href="Freemium_legi_global_20260101-140000.tar.gz"`, "!CASS")

	url, rest := server.URL+"/LEGI/"+full.Name(), http.Header{"Range": {"bytes=100-"}}
	server.Break(dilatest.Fault{CutAfter: 100, Times: 1}, dilatest.Fault{Status: http.StatusBadGateway, Times: 1})
	start, err := get(t, url, nil)
	if !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Fatalf("a cut download ends with %v", err)
	}
	var end string
	for range 2 {
		end, err = get(t, url, rest)
		testkit.Must(t, err)
	}
	testkit.Equal(t, start+end, string(full.Bytes(t)))

	server.Break(dilatest.Fault{IgnoreRange: true, BytesPerSecond: 1 << 16})
	whole, err := get(t, url, rest)
	testkit.Must(t, err)
	testkit.Equal(t, whole, start+end)

	server.Heal()
	server.Remove(full.Name())
	_, err = get(t, url, nil)
	testkit.Must(t, err)
	var statuses []int
	for _, r := range server.Requests(full.Name()) {
		statuses = append(statuses, r.Status)
	}
	testkit.Equal(t, statuses, []int{200, 502, 206, 200, 404})
	testkit.Equal(t, server.Requests(full.Name())[0].Served, 100)
	testkit.Equal(t, strings.Count(page, ".tar.gz"), 1)
}
