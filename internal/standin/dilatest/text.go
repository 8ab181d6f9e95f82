// Package dilatest plays DILA's open-data site, for tests: it writes LEGI's XML
// documents, packs them in full and daily archives, and serves those under an
// Apache listing, faults included.
//
// Dates are strings, so that a test can write DILA's sentinels or nonsense. An
// empty one becomes 2999-01-01.
package dilatest

import (
	"cmp"
	"fmt"
	"strings"
	"time"
)

// DILA's two dates that are not dates.
const (
	NoDate      = "2999-01-01"
	NotYetKnown = "2222-02-22"
)

// A File is a member of an archive. Its path has no stamp folder.
type File struct {
	Path string
	Body []byte
	// ModTime is the tar timestamp; zero means the archive's stamp.
	ModTime time.Time
	// Target, if set, makes the member a symbolic link.
	Target string
}

// Raw returns a member with any content: a decision, or a faulty document.
func Raw(path, body string) File { return File{Path: path, Body: []byte(body)} }

// At returns the file with another tar timestamp.
func (f File) At(modTime time.Time) File {
	f.ModTime = modTime
	return f
}

// A Text is one version of a code or of an uncodified text. Its methods give
// the documents of its folder.
type Text struct {
	CID string
	// ID is the LEGITEXT id of this version; empty means CID.
	ID string
	// Nature is CODE for the code tree, and LOI, DECRET, ARRETE… for the other.
	Nature      string
	Number, NOR string
	Title       string
	// FullTitle is Title when empty.
	FullTitle         string
	Signed, Published string
	// State is VIGUEUR when empty, or ABROGE if there is an end.
	State, From, To string
	// NonVigueur files the text in the tree of those no longer in force.
	NonVigueur bool
	// Visas is XHTML.
	Visas string
	Links []Link
}

// Code returns a code in force since 1804.
func Code(id, title string) Text {
	return Text{CID: id, Nature: "CODE", Title: title, From: "1804-03-21"}
}

// Statute returns a loi in force since its signature. Its version has the
// digits of its JORFTEXT id.
func Statute(cid, number, signed, title string) Text {
	return Text{
		CID: cid, ID: "LEGITEXT" + cid[8:], Nature: "LOI", Number: number, Title: title,
		Signed: signed, Published: signed, From: signed,
	}
}

// InNonVigueur returns the same text, filed among those no longer in force.
func (t Text) InNonVigueur() Text {
	t.NonVigueur = true
	return t
}

// Folder returns the path of the text's folder.
func (t Text) Folder() string {
	tree, kind := "en_vigueur", "TNC_"
	if t.NonVigueur {
		tree = "non_vigueur"
	}
	if t.Nature == "CODE" {
		kind = "code_"
	}
	return "legi/global/code_et_TNC_" + tree + "/" + kind + tree + "/" + Spread(t.CID)
}

func (t Text) id() string        { return cmp.Or(t.ID, t.CID) }
func (t Text) fullTitle() string { return cmp.Or(t.FullTitle, t.Title) }
func (t Text) state() string     { return stateOf(t.State, t.To, "ABROGE") }

// ID returns an id of DILA's form: ID("LEGIARTI", 12) is LEGIARTI000000000012.
func ID(prefix string, n int) string { return fmt.Sprintf("%s%012d", prefix, n) }

// Spread returns the folders under which DILA files an id, then the id:
// LEGI/ARTI/00/00/06/41/93/LEGIARTI000006419307.
func Spread(id string) string {
	if len(id) < 18 {
		return id
	}
	return strings.Join([]string{id[:4], id[4:8], id[8:10], id[10:12], id[12:14], id[14:16], id[16:18], id}, "/")
}

// NoState asks for an empty ETAT, as a stub has, where "" would mean the default.
const NoState = "-"

func stateOf(state, to, ended string) string {
	switch {
	case state == NoState:
		return ""
	case state != "":
		return state
	case to == "" || to == NoDate:
		return "VIGUEUR"
	}
	return ended
}

// An Article is one version of one article.
type Article struct {
	ID, Number string
	// State is VIGUEUR when empty, or MODIFIE if there is an end. See NoState.
	State, From, To string
	// Type is AUTONOME when empty.
	Type     string
	Headings []Heading
	// Chain lists all the article's versions; nil means this one alone.
	Chain []Entry
	// Body and Nota are XHTML, written as they are: see Paragraphs.
	Body, Nota string
	Links      []Link
}

// Entry returns the article's line in a version chain or a table of contents.
func (a Article) Entry() Entry {
	return Entry{ID: a.ID, Number: a.Number, State: a.State, From: a.From, To: a.To}
}

// A Heading is one level above an article or a section.
type Heading struct {
	// ID, when empty, is derived from the text and the titles down to this one.
	ID, Title string
	// From is the start of the text when empty.
	From, To string
	// Former lists the other titles that this level has borne.
	Former []Heading
}

// Headings returns undated headings, outermost first.
func Headings(titles ...string) []Heading {
	headings := make([]Heading, len(titles))
	for i, title := range titles {
		headings[i].Title = title
	}
	return headings
}

// An Entry points at a section if its id is a LEGISCTA, else at a version of an article.
type Entry struct {
	ID string
	// Number is an article's, and Title a section's.
	Number, Title   string
	State, From, To string
}

// A Section is one version of a heading, with what it holds at all dates.
type Section struct {
	ID, Title string
	// Headings are those above it.
	Headings []Heading
	Entries  []Entry
}

// A Link is a LIEN.
type Link struct {
	// Type is the typelien: CITATION, MODIFIE, CONCORDE…
	Type string
	// Incoming means sens="cible"; otherwise it is "source".
	Incoming bool
	// ID and Number are those of the article at the other end.
	ID, Number                               string
	TextCID, TextNumber, Nature, NOR, Signed string
	Label                                    string
}

// Link returns a link whose other end is an article of this text.
func (t Text) Link(kind string, incoming bool, id, number string) Link {
	label := t.Title
	if number != "" {
		label += " - art. " + number
	}
	return Link{
		Type: kind, Incoming: incoming, ID: id, Number: number, Label: label,
		TextCID: t.CID, TextNumber: t.Number, Nature: t.Nature, NOR: t.NOR, Signed: date(t.Signed),
	}
}
