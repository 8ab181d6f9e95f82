package law

import "strings"

const legifrance = "https://www.legifrance.gouv.fr"

// Article is one version of one article of a code or statute.
type Article struct {
	// Title names the code or statute: "Code civil", "Loi n° 89-462 du 6 juillet 1989".
	Title string `json:"title"`
	// TextID is the LEGITEXT or JORFTEXT id of that code or statute, or the
	// KALICONT id of a collective agreement.
	TextID string `json:"text_id"`
	// Number is compact: see [CompactNumber].
	Number string `json:"number"`
	// ID is the LEGIARTI, JORFARTI or KALIARTI id of this version. Many sources
	// do not give it.
	ID string `json:"id,omitempty"`
	Period
	// Path lists the headings above the article, outermost first.
	Path []string `json:"path"`
	// Text has one alinéa a line. A table row reads "| a | b |".
	Text string `json:"text"`
	// Nota is the editor's note. It is not law, but transitional rules live there.
	Nota string `json:"nota,omitempty"`
	// AsOf is the day up to which the source followed the law.
	AsOf Date `json:"as_of,omitzero"`
	// Extension is set on the articles of a collective agreement, where it is known.
	Extension Extension `json:"extension,omitempty"`
	// Ending and Links are set where the source gives them, as DILA's archives do.
	Ending Ending `json:"ending,omitempty"`
	Links  []Link `json:"links,omitempty"`
}

// Extension says whom a clause of a collective agreement binds.
type Extension string

const (
	// Extended means that a ministerial order binds every employer of the branch.
	Extended Extension = "extended"
	// NotExtended means that only the members of a signatory organisation are bound.
	NotExtended Extension = "not_extended"
)

// French returns "étendu", "non étendu", or "" when the status is unknown.
func (e Extension) French() string {
	switch e {
	case Extended:
		return "étendu"
	case NotExtended:
		return "non étendu"
	default:
		return ""
	}
}

// Alineas splits the text into alinéas. As in the official way of counting, a
// whole table is one alinéa, so an alinéa can have several lines.
func (a Article) Alineas() []string {
	var alineas []string
	inTable := false
	for line := range strings.SplitSeq(a.Text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		isRow := strings.HasPrefix(line, "|")
		if isRow && inTable {
			alineas[len(alineas)-1] += "\n" + line
		} else {
			alineas = append(alineas, line)
		}
		inTable = isRow
	}
	return alineas
}

// URL returns the version's page on Légifrance or, when its id is unknown, the
// page of its text: as it stood at the time, for a version that has ended. It
// returns "" when neither id is one of Légifrance's.
func (a Article) URL() string {
	articlePage, textPage := "/loda/article_lc/", "/loda/id/"
	if _, isCode := CodeByID(a.TextID); isCode || strings.HasPrefix(a.Title, "Code ") {
		articlePage, textPage = "/codes/article_lc/", "/codes/texte_lc/"
	}
	switch {
	case hasIDForm(a.ID, "LEGIARTI"):
		return legifrance + articlePage + a.ID
	case hasIDForm(a.ID, "JORFARTI"):
		return legifrance + "/jorf/article_jo/" + a.ID
	case hasIDForm(a.ID, "KALIARTI"):
		return legifrance + "/conv_coll/article/" + a.ID
	case hasIDForm(a.TextID, "KALICONT"):
		return legifrance + "/conv_coll/id/" + a.TextID
	case !hasIDForm(a.TextID, "LEGITEXT") && !hasIDForm(a.TextID, "JORFTEXT"):
		return ""
	case a.To.IsZero():
		return legifrance + textPage + a.TextID
	default:
		return legifrance + textPage + a.TextID + "/" + a.To.AddDays(-1).String()
	}
}

// hasIDForm reports whether id is prefix followed by twelve digits.
func hasIDForm(id, prefix string) bool {
	digits, ok := strings.CutPrefix(id, prefix)
	return ok && len(digits) == 12 && strings.Trim(digits, "0123456789") == ""
}
