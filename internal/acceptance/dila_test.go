//go:build unix

package acceptance

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/standin/dilatest/replica"
	"github.com/pothier/pothier/internal/testkit"
)

// dilaUser has the sample law, and takes the server for DILA.
func dilaUser(t *testing.T, server *dilatest.Server) user {
	t.Helper()
	u := newUser(t, "POTHIER_DILA_URL="+server.URL)
	u.run(0, "sync", testkit.Sample(t))
	return u
}

func (u user) export() string {
	u.tb.Helper()
	return u.run(0, "export").stdout
}

// roadCode returns a code of n articles, which all give the same speed limit.
func roadCode(n int, from, speed string) []dilatest.File {
	var articles []dilatest.Article
	for i := range n {
		articles = append(articles, dilatest.Article{
			ID: dilatest.ID("LEGIARTI", 90_000_000+i), Number: fmt.Sprintf("R9%d-1", i), From: from,
			Headings: dilatest.Headings("Livre IX : Des dirigeables"),
			Body:     dilatest.Paragraphs(fmt.Sprintf("Le dirigeable de classe %d ne dépasse pas %s nœuds.", i, speed)),
		})
	}
	return dilatest.Code("LEGITEXT000006074228", "Code de la route").Files(articles...)
}

func TestACutDownloadResumes(t *testing.T) {
	t.Parallel()
	full := dilatest.Full(replica.FullStamp, roadCode(200, "2020-01-01", "douze")...)
	size := int64(len(full.Bytes(t)))
	cut := dilatest.Fault{CutAfter: size / 3, Times: 1}
	wantResumed := func(t *testing.T, u user, server *dilatest.Server) {
		t.Helper()
		requests := server.Requests(full.Name())
		last := requests[len(requests)-1]
		testkit.Equal(t, last.Range, fmt.Sprintf("bytes=%d-", cut.CutAfter))
		testkit.Equal(t, last.Status, http.StatusPartialContent)
		testkit.Equal(t, last.Served, size-cut.CutAfter)
		if last.IfRange == "" {
			t.Error("without If-Range, the end of a replaced archive would be joined to the start of the old one")
		}
		testkit.Says(t, u.run(0, "article", "R9199-1 code de la route").stdout, "douze nœuds")
	}
	// interrupted leaves a user with a third of the archive.
	interrupted := func(t *testing.T) (user, *dilatest.Server) {
		t.Helper()
		server := dilatest.Start(t, full)
		u := dilaUser(t, server)
		before := u.export()
		server.Break(cut, dilatest.Fault{Status: http.StatusForbidden})
		u.run(1, "sync", "codes")
		testkit.Equal(t, u.export(), before)
		server.Heal()
		return u, server
	}

	t.Run("within one run", func(t *testing.T) {
		t.Parallel()
		server := dilatest.Start(t, full)
		server.Break(cut)
		u := dilaUser(t, server)
		u.run(0, "sync", "codes")
		wantResumed(t, u, server)
	})
	t.Run("in the next run", func(t *testing.T) {
		t.Parallel()
		u, server := interrupted(t)
		u.run(0, "sync", "codes")
		wantResumed(t, u, server)
	})
	t.Run("from the start if the server ignores Range", func(t *testing.T) {
		t.Parallel()
		u, server := interrupted(t)
		server.Break(dilatest.Fault{IgnoreRange: true})
		u.run(0, "sync", "codes")
		testkit.Says(t, u.run(0, "article", "R9199-1 code de la route").stdout, "douze nœuds")
	})
	t.Run("from the start if the archive was replaced", func(t *testing.T) {
		t.Parallel()
		u, server := interrupted(t)
		server.Add(dilatest.Full(replica.FullStamp, roadCode(200, "2020-01-01", "treize")...))
		u.run(0, "sync", "codes")
		testkit.Says(t, u.run(0, "article", "R90-1 code de la route").stdout, "treize nœuds")
	})
}
