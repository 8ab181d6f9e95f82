package replica_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/pothier/pothier/internal/standin/dilatest/replica"
	"github.com/pothier/pothier/internal/testkit"
)

type version struct {
	ID    string `xml:"META>META_COMMUN>ID"`
	State string `xml:"META>META_SPEC>META_ARTICLE>ETAT"`
	Body  struct {
		XHTML string `xml:",innerxml"`
	} `xml:"BLOC_TEXTUEL>CONTENU"`
	Chain []struct {
		ID string `xml:"id,attr"`
	} `xml:"VERSIONS>VERSION>LIEN_ART"`
}

// unpack returns an archive, and its articles by id. Of two copies it keeps the later.
func unpack(t *testing.T, write func(io.Writer) (replica.Census, error)) ([]byte, map[string]version) {
	t.Helper()
	var archive bytes.Buffer
	census, err := write(&archive)
	testkit.Must(t, err)
	unzipped, err := gzip.NewReader(bytes.NewReader(archive.Bytes()))
	testkit.Must(t, err)
	versions := map[string]version{}
	for reader := tar.NewReader(unzipped); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			testkit.Equal(t, len(versions), census.All.Versions)
			return archive.Bytes(), versions
		}
		testkit.Must(t, err)
		if strings.Contains(header.Name, "/LEGIARTI") {
			var v version
			testkit.Must(t, xml.NewDecoder(reader).Decode(&v))
			versions[v.ID] = v
		}
	}
}

func TestTheArchivesOfAReplicaAgree(t *testing.T) {
	plan := func() *replica.Replica {
		base, err := replica.New(t.Context(), testkit.Sample(t), 1, 0.0005)
		testkit.Must(t, err)
		return base
	}
	base := plan()
	_, daily := unpack(t, base.WriteDaily)
	_, present := unpack(t, base.WritePresent)
	archive, full := unpack(t, base.WriteFull)
	if again, _ := unpack(t, plan().WriteFull); !bytes.Equal(archive, again) {
		t.Error("one seed gave two archives")
	}

	for id, v := range full {
		for _, other := range v.Chain {
			sibling, found := full[other.ID]
			if strings.HasPrefix(other.ID, "LEGI") && (!found || other.ID != id && sibling.Body == v.Body) {
				t.Errorf("%s: version %s is missing, or is a mere copy", id, other.ID)
			}
		}
	}
	for id, v := range present {
		testkit.Equal(t, v.Body, full[id].Body)
		testkit.Equal(t, len(v.Chain), 1)
	}
	closed := 0
	for id, v := range daily {
		if former, ok := full[id]; ok {
			testkit.Equal(t, v.Body, former.Body)
			if former.State == "VIGUEUR" && v.State == "MODIFIE" {
				closed++
			}
		}
	}
	if len(present) < 77 || closed < 30 {
		t.Errorf("%d versions are in force, and the daily amends %d", len(present), closed)
	}
}
