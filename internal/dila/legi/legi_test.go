package legi_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/pothier/pothier/index"
	"github.com/pothier/pothier/internal/dila/legi"
	"github.com/pothier/pothier/internal/standin/dilatest"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

const id = "LEGIARTI000099000001"

var (
	hives = dilatest.Code("LEGITEXT000099000007", "Code des ruches")
	day   = testkit.Day
	today = day("2026-06-01")
)

func parse(t *testing.T, text dilatest.Text, a dilatest.Article) law.Article {
	t.Helper()
	a.ID = id
	d, err := legi.Parse(text.Article(a).Body, text.CID, today)
	testkit.Must(t, err)
	return *d.Article
}

func TestMixedContent(t *testing.T) {
	for body, want := range map[string]string{
		"Premier alinéa.<p>Second.</p>Troisième.":                                "Premier alinéa.\nSecond.\nTroisième.",
		"<br/>   Un.<br/>\n<br/>   Deux<br></br>Trois.<br/>":                     "Un.\nDeux\nTrois.",
		"<p>Le 1<sup>er</sup> jour<sup/> et 10<sup>3</sup> m.</p><p/>":           "Le 1er jour et 10³ m.",
		"<p>a<script/> b <![CDATA[<c> & d]]> &lt;e&gt;<!-- f --></p>":            "a b <c> & d <e>",
		"<p>l\u2019es\u00adsaim\u200e\u00a0;&#13;\u2028\u009cuvre</p>":           "l’essaim ; œuvre",
		`<table><tr><td colspan="2">a</td></tr><tr><td>b</td><td/></tr></table>`: "| a | |\n| b | |",
		"": "",
	} {
		a := parse(t, hives, dilatest.Article{Number: "1", Body: body, Nota: "Note<p>suite</p>"})
		testkit.Equal(t, []string{a.Text, a.Nota}, []string{want, "Note\nsuite"})
	}
}

func TestDatesDecideAndSentinelsGo(t *testing.T) {
	next := func(from, number string) []dilatest.Entry {
		return []dilatest.Entry{{ID: "LEGIARTI000099000002", Number: number, From: from}, {ID: "JORFARTI000099000003", Number: "1", From: "2030-01-01"}}
	}
	from, to := day("2020-01-01"), day("2030-01-01")
	for name, c := range map[string]struct {
		given  dilatest.Article
		period law.Period
		ending law.Ending
	}{
		"in force":              {dilatest.Article{From: "2020-01-01"}, law.Period{From: from}, ""},
		"stub":                  {dilatest.Article{State: dilatest.NoState}, law.Period{}, ""},
		"start not fixed":       {dilatest.Article{State: "VIGUEUR_DIFF", From: "2222-02-22"}, law.Period{FromUnfixed: true}, ""},
		"the other sentinel":    {dilatest.Article{State: "VIGUEUR_DIFF", From: "2222-01-01"}, law.Period{FromUnfixed: true}, ""},
		"deferred with no date": {dilatest.Article{State: "VIGUEUR_DIFF"}, law.Period{FromUnfixed: true}, ""},
		"end not fixed":         {dilatest.Article{State: "ABROGE_DIFF", From: "2020-01-01", To: "2222-02-22"}, law.Period{From: from, ToUnfixed: true}, law.Repealed},
		"to be repealed":        {dilatest.Article{State: "ABROGE_DIFF", From: "2020-01-01", To: "2030-01-01", Chain: next("2031-01-01", "1")}, law.Period{From: from, To: to}, law.Repealed},
		"to be replaced":        {dilatest.Article{State: "ABROGE_DIFF", From: "2020-01-01", To: "2030-01-01", Chain: next("2030-01-01", "1")}, law.Period{From: from, To: to}, law.Amended},
		"to be renumbered":      {dilatest.Article{State: "MODIFIE", From: "2020-01-01", To: "2030-01-01", Chain: next("2030-01-01", "2")}, law.Period{From: from, To: to}, law.Renumbered},
		"stillborn, unmarked":   {dilatest.Article{State: "MODIFIE", From: "2030-01-01", To: "2020-01-01"}, law.Period{From: to, To: from}, law.Stillborn},
		"stillborn, undated":    {dilatest.Article{State: "MODIFIE_MORT_NE", To: "2020-01-01"}, law.Period{FromUnfixed: true, To: from}, law.Stillborn},
		"state against dates":   {dilatest.Article{State: "VIGUEUR", From: "2020-01-01", To: "2030-01-01"}, law.Period{From: from, To: to}, ""},
		"unknown state":         {dilatest.Article{State: "SUSPENDU", From: "2020-01-01"}, law.Period{From: from}, "suspendu"},
	} {
		t.Run(name, func(t *testing.T) {
			c.given.Number = "1"
			a := parse(t, hives, c.given)
			testkit.Equal(t, a.Period, c.period)
			testkit.Equal(t, a.Ending, c.ending)
			testkit.Says(t, a.French(), "!2222", "!2999")
		})
	}
}

func TestAStubEndsWithItsText(t *testing.T) {
	repealed := dilatest.Statute("JORFTEXT000099000008", "99-8", "1999-01-05", "Loi n° 99-8 du 5 janvier 1999")
	repealed.To = "2010-01-01"
	a := parse(t, repealed, dilatest.Article{Number: "2", State: dilatest.NoState})
	testkit.Equal(t, a.Period, law.Period{To: day("2010-01-01")})
}

func TestNumbers(t *testing.T) {
	for given, want := range map[string]string{
		"L. 12-3": "L12-3", "1er": "1", "Annexe 2-4": "Annexe 2-4", "12 à 19": "12 à 19", "302 bis MB": "302 bis MB",
		"": "non numéroté (LEGIARTI000098000000)", "*": "non numéroté (LEGIARTI000098000000)",
	} {
		a := parse(t, hives, dilatest.Article{Number: given, Chain: []dilatest.Entry{{ID: id}, {ID: "LEGIARTI000098000000"}}})
		testkit.Equal(t, a.Number, want)
	}
}

func TestTitles(t *testing.T) {
	renamed := []dilatest.Heading{{Title: "Des\n essaims ", From: "2015-01-01", Former: []dilatest.Heading{{Title: "Des abeilles", From: "1990-01-01", To: "2015-01-01"}}}}
	for _, c := range [][3]string{{"2000-01-01", "2010-01-01", "Des abeilles"}, {"2000-01-01", "", "Des essaims"}, {"1900-01-01", "1950-01-01", "Des abeilles"}} {
		testkit.Equal(t, parse(t, hives, dilatest.Article{Number: "1", From: c[0], To: c[1], Headings: renamed}).Path, []string{c[2]})
	}
	tailed := hives
	tailed.Title, tailed.FullTitle = "Code des ruches, CDR.", "Code des ruches"
	testkit.Equal(t, parse(t, tailed, dilatest.Article{Number: "1"}).Title, "Code des ruches")

	statute := dilatest.Statute("JORFTEXT000099000008", "99-8", "1999-01-05", "Loi n°99-8\n du 5 janvier 1999")
	statute.FullTitle = "Loi n° 99-8 du 5 janvier 1999 sur le miel"
	a := parse(t, statute, dilatest.Article{Number: "1"})
	testkit.Equal(t, append(a.Path, a.Title), []string{statute.FullTitle, "Loi n°99-8 du 5 janvier 1999"})
}

func TestLinksHaveTwoSpellings(t *testing.T) {
	const statute = "JORFTEXT000099000008"
	by := func(kind string, incoming bool, number string) dilatest.Link {
		return dilatest.Link{Type: kind, Incoming: incoming, TextCID: statute, Number: number, Signed: "1999-01-05", Label: "Loi n°99-8 - art. " + number + " (VD)"}
	}
	want := func(relation law.Relation, number string) law.Link {
		return law.Link{Relation: relation, TextID: statute, Number: number, Date: day("1999-01-05"), Label: "Loi n°99-8 - art. " + number}
	}
	a := parse(t, hives, dilatest.Article{Number: "1", Links: []dilatest.Link{
		by("MODIFIE", true, "1"), by("MODIFICATION", false, "2"), by("MODIFICATION", false, "1"), by("ABROGE", true, "3"), by("CONCORDANCE", true, "4"),
		by("MODIFIE", false, "5"), by("MODIFICATION", true, "6"), by("CITATION", true, "7"), by("INVENTE", false, "8"), by("CITATION", false, "9"),
		{Type: "CREATION", Label: "Loi 1803-03-08"}, {Type: "CITATION", Label: "code rural"},
	}})
	testkit.Equal(t, a.Links, []law.Link{
		want(law.AmendedBy, "1"), want(law.AmendedBy, "2"), want(law.EndedBy, "3"), want(law.Concordance, "4"),
		{Relation: law.Cites, TextID: statute, Number: "9"}, {Relation: law.CreatedBy, Label: "Loi 1803-03-08"},
	})
}

func TestTablesOfContents(t *testing.T) {
	file := hives.Struct(dilatest.Entry{ID: "LEGISCTA000099000001", To: "2001-01-01"}, dilatest.Entry{ID: "JORFARTI000099000002"}, dilatest.Entry{ID: id})
	d, err := legi.Parse(file.Body, hives.CID, today)
	testkit.Must(t, err)
	testkit.Equal(t, d, legi.Document{Root: true, Children: []index.Child{{Name: "LEGISCTA000099000001", Ended: true}, {Name: id}}})
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := hives.Article(dilatest.Article{ID: id, Number: "1", From: "2020-01-01", Body: "<p>Le miel est\nrécolté.</p>"}).Body
	want, err := legi.Parse(bytes.Clone(clean), hives.CID, today)
	testkit.Must(t, err)
	for _, saved := range [][]byte{
		append([]byte("\ufeff"), clean...), bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n")), bytes.ReplaceAll(clean, []byte("é"), []byte{0xe9}),
	} {
		got, err := legi.Parse(saved, hives.CID, today)
		testkit.Must(t, err)
		testkit.Equal(t, got, want)
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	withBody := func(body string) string {
		return string(hives.Article(dilatest.Article{ID: id, Number: "1", Body: body}).Body)
	}
	whole := withBody("x")
	for given, want := range map[string]string{
		"":                                "aucun élément",
		whole[:len(whole)/2]:              "tronqué",
		withBody("<p>a</div>"):            "mal formé",
		withBody("a\x00b"):                "mal formé",
		"<AUTRE/>":                        "document inconnu",
		"<ARTICLE><NUM>1</NUM></ARTICLE>": "sans identifiant",
		withBody(strings.Repeat("<i>", legi.MaxDepth)):          "imbriqués",
		strings.Replace(whole, "2999-01-01<", "2020-13-45<", 1): "date illisible",
		withBody(`<table><tr><td rowspan="9999" colspan="64">` + strings.Repeat("a", 1e4) + "</td></tr>" + strings.Repeat("<tr/>", 9999) + "</table>"): "démesuré",
	} {
		_, err := legi.Parse([]byte(given), hives.CID, today)
		if err == nil {
			t.Fatalf("%.60q was read", given)
		}
		testkit.Says(t, err.Error(), want)
	}
}

func TestEntitiesThatAFileDefinesAreNotExpanded(t *testing.T) {
	file := `<!DOCTYPE ARTICLE [<!ENTITY miel "beaucoup">]><ARTICLE><ID>` + id + `</ID><BLOC_TEXTUEL><CONTENU>&miel;</CONTENU></BLOC_TEXTUEL></ARTICLE>`
	d, err := legi.Parse([]byte(file), hives.CID, today)
	testkit.Must(t, err)
	testkit.Equal(t, []string{d.Article.Text, d.Article.Title}, []string{"&miel;", "Texte " + hives.CID})
}

func FuzzParse(f *testing.F) {
	for _, file := range hives.Files(dilatest.Article{
		ID: id, Number: "1", From: "2020-01-01", Headings: dilatest.Headings("Des essaims"), Body: dilatest.Paragraphs("Un.\n| a | b |"),
		Links: []dilatest.Link{hives.Link("CONCORDE", false, id, "2")},
	}) {
		f.Add(file.Body)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := legi.Parse(bytes.Clone(data), hives.CID, today)
		if a := d.Article; err == nil && a != nil && (a.Title == "" || a.Number == "" || a.ID == "" || a.From.Year() == 2222 || a.To.Year() == 2999) {
			t.Errorf("got %+v", a)
		}
	})
}
