package dilatest

import (
	"cmp"
	"strconv"
	"strings"
)

// Article returns the ARTICLE document of a version of one of the text's articles.
func (t Text) Article(a Article) File {
	url := "article/" + Spread(a.ID) + ".xml"
	d := newDocument("ARTICLE", 1400+len(a.Body)+len(a.Nota)+200*len(a.Headings)+160*len(a.Chain)+300*len(a.Links))
	d.commonMeta(a.ID, url, "Article")
	d.raw("<META_ARTICLE>\n\n")
	d.element("NUM", a.Number)
	d.raw("\n")
	d.period(stateOf(a.State, a.To, "MODIFIE"), a.From, a.To)
	d.raw("\n\n\n")
	d.element("TYPE", cmp.Or(a.Type, "AUTONOME"))
	d.raw("</META_ARTICLE>\n</META_SPEC>\n</META>\n")
	d.context(t, a.Headings)
	d.raw("\n<VERSIONS>\n")
	if a.Chain == nil {
		a.Chain = []Entry{a.Entry()}
	}
	for _, e := range a.Chain {
		d.open("VERSION", "etat", stateOf(e.State, e.To, "MODIFIE"))
		d.entry(e, 0)
		d.raw("</VERSION>\n")
	}
	d.raw("</VERSIONS>\n")
	d.content("NOTA", a.Nota)
	d.content("BLOC_TEXTUEL", a.Body)
	d.links(a.Links)
	d.raw("</ARTICLE>\n")
	return File{Path: t.Folder() + "/" + url, Body: d.bytes}
}

// Section returns the SECTION_TA document of one of the text's sections.
func (t Text) Section(s Section) File {
	d := newDocument("SECTION_TA", 1000+200*(len(s.Headings)+len(s.Entries)))
	d.element("ID", s.ID)
	d.element("TITRE_TA", s.Title)
	d.entries("STRUCTURE_TA", s.Entries, len(s.Headings)+2)
	d.context(t, s.Headings)
	d.raw("</SECTION_TA>\n")
	return File{Path: t.Folder() + "/section_ta/" + Spread(s.ID) + ".xml", Body: d.bytes}
}

// Struct returns the text's TEXTELR document, with its top-level entries.
func (t Text) Struct(entries ...Entry) File {
	d := newDocument("TEXTELR", 1400+130*len(entries))
	d.textMeta(t, "struct")
	d.raw("</META_SPEC>\n</META>\n<VERSIONS>\n")
	if t.id() != t.CID {
		d.open("VERSION", "etat", "")
		d.element("LIEN_TXT", "", "debut", NoDate, "fin", NoDate, "id", t.CID, "num", t.Number)
		d.raw("</VERSION>\n")
	}
	d.open("VERSION", "etat", t.state())
	d.element("LIEN_TXT", "", "debut", date(t.From), "fin", date(t.To), "id", t.id(), "num", t.Number)
	d.raw("</VERSION>\n</VERSIONS>\n")
	d.entries("STRUCT", entries, 1)
	d.raw("</TEXTELR>\n")
	return File{Path: t.Folder() + "/texte/struct/" + t.id() + ".xml", Body: d.bytes}
}

// Version returns the text's TEXTE_VERSION document.
func (t Text) Version() File {
	d := newDocument("TEXTE_VERSION", 1800+len(t.Visas)+300*len(t.Links))
	d.textMeta(t, "version")
	d.raw("<META_TEXTE_VERSION>\n\n\n")
	d.element("TITRE", t.Title)
	d.element("TITREFULL", t.fullTitle())
	d.raw("\n")
	d.period(t.state(), t.From, t.To)
	d.raw("<AUTORITE/>\n<MINISTERE/>\n")
	if len(t.Links) > 0 {
		d.links(t.Links)
	}
	d.raw("</META_TEXTE_VERSION>\n</META_SPEC>\n</META>\n")
	d.content("VISAS", t.Visas)
	for _, name := range []string{"SIGNATAIRES", "TP", "NOTA", "ABRO", "RECT"} {
		d.content(name, "")
	}
	d.raw("</TEXTE_VERSION>\n")
	return File{Path: t.Folder() + "/texte/version/" + t.id() + ".xml", Body: d.bytes}
}

func (d *document) commonMeta(id, url, nature string) {
	d.raw("<META>\n<META_COMMUN>\n")
	d.element("ID", id)
	d.raw("<ANCIEN_ID/>\n<ORIGINE>LEGI</ORIGINE>\n")
	d.element("URL", url)
	d.element("NATURE", nature)
	d.raw("</META_COMMUN>\n<META_SPEC>\n")
}

func (d *document) textMeta(t Text, folder string) {
	d.commonMeta(t.id(), "texte/"+folder+"/"+Spread(t.id())+".xml", t.Nature)
	d.raw("<META_TEXTE_CHRONICLE>\n")
	d.element("CID", t.CID)
	d.element("NUM", t.Number)
	d.raw("<NUM_PARUTION/>\n<NUM_SEQUENCE>0</NUM_SEQUENCE>\n")
	d.element("NOR", t.NOR)
	d.element("DATE_PUBLI", date(t.Published))
	d.element("DATE_TEXTE", date(t.Signed))
	d.element("DERNIERE_MODIFICATION", date(t.From))
	d.raw("<VERSIONS_A_VENIR/>\n<ORIGINE_PUBLI/>\n<PAGE_DEB_PUBLI>0</PAGE_DEB_PUBLI>\n<PAGE_FIN_PUBLI>0</PAGE_FIN_PUBLI>\n")
	d.raw("</META_TEXTE_CHRONICLE>\n")
}

func (d *document) period(state, from, to string) {
	d.element("ETAT", state)
	d.raw("\n")
	d.element("DATE_DEBUT", date(from))
	d.element("DATE_FIN", date(to))
}

func (d *document) context(t Text, headings []Heading) {
	d.raw("<CONTEXTE>\n")
	d.open("TEXTE", "autorite", "", "cid", t.CID, "date_publi", date(t.Published), "date_signature", date(t.Signed),
		"ministere", "", "nature", t.Nature, "nor", t.NOR, "num", t.Number, "num_parution_jo", "")
	if t.id() != t.CID {
		d.element("TITRE_TXT", t.fullTitle(), "c_titre_court", t.Title, "debut", NoDate, "fin", NoDate, "id_txt", t.CID)
	}
	d.element("TITRE_TXT", t.fullTitle(), "c_titre_court", t.Title, "debut", date(t.From), "fin", date(t.To), "id_txt", t.id())
	title := func(h Heading) {
		d.element("TITRE_TM", h.Title, "debut", date(cmp.Or(h.From, t.From)), "fin", date(h.To), "id", h.ID)
	}
	for _, h := range t.identified(headings) {
		d.raw("<TM>\n")
		for _, former := range h.Former {
			title(former)
		}
		title(h)
	}
	for range headings {
		d.raw("</TM>\n")
	}
	d.raw("</TEXTE>\n</CONTEXTE>\n")
}

func (d *document) entries(name string, entries []Entry, level int) {
	d.open(name)
	for _, e := range entries {
		d.entry(e, level)
	}
	d.raw("</", name, ">\n")
}

func (d *document) entry(e Entry, level int) {
	state := stateOf(e.State, e.To, "MODIFIE")
	if strings.HasPrefix(e.ID, "LEGISCTA") {
		d.element("LIEN_SECTION_TA", e.Title, "cid", e.ID, "debut", date(e.From), "etat", state, "fin", date(e.To),
			"id", e.ID, "niv", strconv.Itoa(level), "url", "/"+Spread(e.ID)+".xml")
		return
	}
	d.element("LIEN_ART", "", "debut", date(e.From), "etat", state, "fin", date(e.To),
		"id", e.ID, "num", e.Number, "origine", e.ID[:min(4, len(e.ID))])
}

func (d *document) links(links []Link) {
	if len(links) == 0 {
		d.raw("<LIENS/>\n")
		return
	}
	d.raw("<LIENS>\n")
	for i := range links {
		l, direction := &links[i], "source"
		if l.Incoming {
			direction = "cible"
		}
		d.element("LIEN", l.Label, "cidtexte", l.TextCID, "datesignatexte", l.Signed, "id", l.ID, "naturetexte", l.Nature,
			"nortexte", l.NOR, "num", l.Number, "numtexte", l.TextNumber, "sens", direction, "typelien", l.Type)
	}
	d.raw("</LIENS>\n")
}
