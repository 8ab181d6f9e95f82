package server

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/pothier/pothier"
	"github.com/pothier/pothier/internal/testkit"
)

func TestLookupsAnswerAlikeByGETAndPOST(t *testing.T) {
	s := start(t, sample(t), Config{})
	for _, c := range []struct{ route, query, body, says string }{
		{"search", "query=prescription", `{"query": "prescription"}`, `"number":"L9101-1"`},
		{"search", "query=taux&at=12+mai+2009&limit=1&code=C.+civ.", `{"query": "taux", "at": "12/05/2009", "limit": 1, "code": "C. civ."}`, "quatre pour cent"},
		{"search", "query=faute&kind=decision&explain=true", `{"query": "faute", "kind": "decision", "explain": true}`, `"explanation"`},
		{"search", "query=prescription&explain=true", `{"query": "prescription", "explain": true}`, `"explanation"`},
		{"search", "query=zzzz", `{"query": "zzzz"}`, `"hits":[]`},
		{"article", "citation=art.+9200+C.+civ.&at=2009-05-12", `{"citation": "art. 9200 C. civ.", "at": "2009-05-12"}`, "quatre pour cent"},
		{"article", "citation=art.+911-1+C.+pén.", `{"citation": "art. 911-1 C. pén."}`, `"from":null`},
		{"history", "citation=art.+9240+C.+civ.", `{"citation": "art. 9240 C. civ."}`, `"number":"9382"`},
		{"history", "citation=art.+9382+C.+civ.&at=2020-01-01", `{"citation": "art. 9382 C. civ.", "at": "2020-01-01"}`, "concordants"},
		{"diff", "citation=art.+9200+C.+civ.", `{"citation": "art. 9200 C. civ."}`, "quatre"},
		{"diff", "citation=art.+9100+C.+civ.&from=2000-01-01&to=2020-01-01", `{"citation": "art. 9100 C. civ.", "from": "2000-01-01", "to": "2020-01-01"}`, `"after":null`},
		{"decision", "citation=23-99.001", `{"citation": "23-99.001"}`, `"date":"2025-02-05"`},
		{"toc", "code=C.+trav.&section=législative&section=livre+IX&depth=2", `{"code": "C. trav.", "section": ["législative", "livre IX"], "depth": 2}`, "Préavis"},
		{"toc", "code=C.+civ.", `{"code": "C. civ."}`, "Des biens fictifs"},
		{"cited-by", "citation=art.+9240+C.+civ.&limit=5", `{"citation": "art. 9240 C. civ.", "limit": 5}`, "09-99.004"},
		{"cited-by", "citation=L9101-1+C.+trav.&kind=article", `{"citation": "L9101-1 C. trav.", "kind": "article"}`, `!"decisions"`},
		{"status", "", "", `"code":"Code civil"`},
	} {
		query, err := url.ParseQuery(c.query)
		testkit.Must(t, err)
		get, post := s.ok("GET /v1/"+c.route+"?"+query.Encode(), ""), s.ok("POST /v1/"+c.route, c.body)
		testkit.Equal(t, post.body, get.body)
		testkit.Says(t, get.body, c.says)
		testkit.Equal(t, get.header.Get("Cache-Control"), "no-store")
	}
	s.ok("GET /healthz", "")
	s.ok("GET /readyz", "")
	testkit.Equal(t, s.ok("GET /openapi.json", "").body, openAPI)
}

func TestRequestsAreTakenAsToolsSendThem(t *testing.T) {
	s := start(t, sample(t), Config{})
	want := s.ok("POST /v1/search", `{"query": "préavis"}`).body
	for _, got := range []response{
		s.do("POST /v1/search", `{"query": "préavis"}`, "Content-Type: "+formType),
		s.do("POST /v1/search", `{"query": "préavis"}`, "Content-Type: "),
		s.do("POST /v1/search", "\ufeff"+`{"query": "préavis"}`, "Content-Type: Application/JSON; charset=utf-8"),
		s.do("POST /v1/search", "{\"query\": \"pr\xe9avis\"}"),
		s.do("POST /v1/search", `{"query": "préavis", "at": null, "kind": "", "limit": null}`),
		s.do("GET /v1/search?query=pr%E9avis&at=&limit=&kind=Articles", ""),
	} {
		testkit.Equal(t, got.body, want)
	}
	testkit.Equal(t, s.do("HEAD /v1/status", "").is(http.StatusOK).body, "")
}

func TestUnknownIsNotAbsent(t *testing.T) {
	s := start(t, sample(t), Config{})
	article := func(citation string) response { return s.do("GET /v1/article?citation="+url.QueryEscape(citation), "") }
	article("art. 9999 C. civ.").fails(404, codeNotFound, "9999")
	article("art. 9100 C. civ.").fails(404, codeNotInForce, "31 décembre 2004")
	article("art. L. 110-1 C. com.").fails(422, codeNotCovered, "Code de commerce")
	article("art. 901 de la loi du 6 juillet 1989").is(http.StatusOK)
	article("art. 1 de la loi du 3 février 1999").fails(422, codeAmbiguous, "99-9001")

	for want, err := range map[code]error{
		codeUnavailable: errors.Join(pothier.ErrNotFound, fmt.Errorf("http://10.1.2.3 : %w", pothier.ErrUnavailable)),
		codeInternal:    &fs.PathError{Op: "open", Path: "/srv/10.1.2.3", Err: fs.ErrPermission},
		codeDraining:    pothier.ErrClosed,
	} {
		testkit.Equal(t, problemOf(err).Code, want)
		testkit.Says(t, problemOf(err).Detail, "!10.1.2.3")
	}
}

func TestBadRequestsNameTheirFault(t *testing.T) {
	s := start(t, sample(t), Config{})
	for _, c := range []struct{ line, body, says string }{
		{"POST /v1/search", `{"q": "bail"}`, "Champ inconnu : « q » (champs admis : at, code, explain, kind, limit, query)"},
		{"GET /v1/search?q=bail", "", "Champ inconnu : « q »"},
		{"GET /v1/status?x=1", "", "n'en attend aucun"},
		{"POST /v1/search", `{"Query": "bail"}`, "« Query »"},
		{"POST /v1/search", "", "La recherche est vide"},
		{"POST /v1/search", `{"query": "bail"`, "pas du JSON valide"},
		{"POST /v1/search", `{"query": "bail"} {}`, "pas du JSON valide"},
		{"POST /v1/search", `["bail"]`, "un objet JSON"},
		{"POST /v1/search", strings.Repeat("[", 100_000), "JSON"},
		{"POST /v1/search", `{"query": 3}`, "« query » attend un texte"},
		{"POST /v1/search", `{"query": "bail", "limit": "3"}`, "« limit » attend un nombre entier"},
		{"GET /v1/search?query=bail&limit=trois", "", "« limit » attend un nombre entier"},
		{"GET /v1/search?query=bail&limit=-1", "", "compris entre 1 et"},
		{"GET /v1/search?query=bail&limit=1001", "", "compris entre 1 et"},
		{"GET /v1/search?query=bail&explain=oui", "", "true ou false"},
		{"GET /v1/search?query=bail&kind=loi", "", "article ou decision"},
		{"GET /v1/search?query=bail&query=vente", "", "plusieurs fois"},
		{"GET /v1/search?query=5%", "", "mal encodés"},
		{"GET /v1/article?citation=x&at=31/02/2020", "", "Champ « at » : date impossible"},
		{"POST /v1/diff", `{"citation": "x", "from": "hier"}`, "Champ « from » : date illisible"},
		{"POST /v1/diff", `{"citation": "x", "to": 2020}`, "« to » attend un texte"},
		{"POST /v1/toc", `{"code": "C. civ.", "section": "livre IX"}`, "une liste de textes"},
		{"POST /v1/ask", `{"question": "` + strings.Repeat(`\ud83d\ude00`, pothier.MaxInput+1) + `"}`, "trop longue"},
		{"POST /v1/ask", `{"question": "bail", "strategy": "plan"}`, "demande un modèle"},
	} {
		s.do(c.line, c.body).fails(400, codeInvalid, c.says)
	}
	s.do("POST /v1/search", "<query/>", "Content-Type: text/xml").fails(415, codeUnsupportedType, "text/xml")
	s.do("POST /v1/search", "{}", "Content-Encoding: gzip").fails(415, codeUnsupportedType)
	testkit.Equal(t, s.do("GET /v1/ask", "").fails(405, codeMethodNotAllowed).header.Get("Allow"), "POST")
	testkit.Equal(t, s.do("DELETE /v1/search", "").fails(405, codeMethodNotAllowed).header.Get("Allow"), "GET, POST")
	s.do("GET /", "").fails(404, codeNoRoute, "/openapi.json")
}

func TestNoRequestNamesAFileOrAnAddress(t *testing.T) {
	s := start(t, sample(t), Config{})
	for _, route := range []string{"ask", "search", "verify"} {
		for _, field := range []string{"dossier", "doc", "file", "path", "home", "model", "base_url", "url", "prompts", "remote"} {
			s.do("POST /v1/"+route, `{"`+field+`": "x"}`).fails(400, codeInvalid, "Champ inconnu : « "+field+" »")
		}
	}
	s.do("POST /v1/verify?name="+url.QueryEscape(testkit.Sample(t)), "").fails(400, codeInvalid, "le fichier est vide")
}

func TestThePageHasEveryGETOutsideTheAPI(t *testing.T) {
	echo := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "page ", r.URL.Path) })
	s := start(t, sample(t), Config{Page: echo})
	for _, path := range []string{"/", "/assets/app.js", "/v10"} {
		got := s.do("GET "+path, "")
		testkit.Equal(t, got.body, "page "+path)
		testkit.Equal(t, got.header.Get("Content-Security-Policy"), "")
	}
	for _, line := range []string{"GET /v1", "GET /v1/", "GET /v1/search/", "GET /mcp", "POST /"} {
		s.do(line, "").fails(404, codeNoRoute)
	}
}

func TestASyncIsPickedUp(t *testing.T) {
	home := t.TempDir()
	s := start(t, openAssistant(t, home), Config{})
	s.ok("GET /healthz", "")
	testkit.Says(t, s.ok("GET /v1/status", "").body, `"texts":[]`)
	s.do("GET /readyz", "").fails(503, codeEmptyLibrary, "pothier sync")
	s.do("GET /v1/search?query=ruche", "").fails(503, codeEmptyLibrary, "pothier sync")
	s.do("POST /v1/ask", askQuestion).fails(503, codeEmptyLibrary, "pothier sync")
	awaitLog(t, s, "library empty")

	_, err := openAssistant(t, home).Sync(t.Context(), testkit.Sample(t))
	testkit.Must(t, err)
	s.ok("GET /readyz", "")
	testkit.Says(t, s.ok("GET /v1/search?query=ruche", "").body, "911-1")
}
