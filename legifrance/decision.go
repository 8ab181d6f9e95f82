package legifrance

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pothier/pothier/internal/juri"
	"github.com/pothier/pothier/internal/markup"
	"github.com/pothier/pothier/law"
)

// Decision returns the decision that has this JURITEXT, CETATEXT or CONSTEXT id. It has
// no zones: Légifrance does not tell the court's words from the parties'.
func (c *Client) Decision(ctx context.Context, id string) (law.Decision, error) {
	w, err := c.readRuling(ctx, "/consult/juri", id, "JURITEXT", "CETATEXT", "CONSTEXT")
	if err != nil {
		return law.Decision{}, err
	}
	return w.decision(), nil
}

func (c *Client) readRuling(ctx context.Context, route, id string, kinds ...string) (*wireRuling, error) {
	id, err := checkID(id, kinds...)
	if err != nil {
		return nil, err
	}
	var reply struct{ Text *wireRuling }
	if err := c.post(ctx, route, params{"textId": id}, &reply); err != nil {
		return nil, err
	}
	if reply.Text == nil {
		return nil, notFound("Légifrance ne connaît pas la décision %s", id)
	}
	return reply.Text, nil
}

// wireRuling is a decision of any court, or of the CNIL.
type wireRuling struct {
	ID        string   `json:"id"`
	Title     wireLine `json:"titreLong"`
	Nature    string   `json:"nature"`
	Court     wireLine `json:"juridiction"`
	Formation wireLine `json:"formation"`
	// Number is the docket number, except in the judicial fond, which has CaseNumbers.
	Number      string   `json:"num"`
	CaseNumbers []string `json:"numeroAffaire"`
	ECLI        string   `json:"ecli"`
	Date        wireDate `json:"dateTexte"`
	Solution    wireLine `json:"solution"`
	Bulletin    string   `json:"typePublicationBulletin"`
	Recueil     string   `json:"publicationRecueil"`
	Text        wireText `json:"texteHtml"`
	FlatText    string   `json:"texte"`
	Headnotes   []struct {
		Abstract wireLine `json:"abstrats"`
		Resume   wireLine `json:"resumePrincipal"`
	} `json:"sommaire"`
	Links []struct {
		Title wireLine `json:"title"`
	} `json:"liens"`
	Contested struct {
		Court wireLine `json:"formation"`
		Date  wireDate `json:"date"`
	} `json:"decisionAttaquee"`

	DeliberationKind string   `json:"natureDelib"`
	State            State    `json:"etat"`
	Published        wireDate `json:"datePubli"`
}

func (w wireRuling) text() string { return cmp.Or(string(w.Text), markup.CleanLine(w.FlatText)) }

// decision starts from what the title says, and corrects it with the fields.
func (w wireRuling) decision() law.Decision {
	d := juri.FromTitle(w.ID, string(w.Title), w.Nature, string(w.Solution))
	if jurisdiction, location := juri.Court(string(w.Court)); jurisdiction != "" {
		d.Jurisdiction, d.Location = jurisdiction, cmp.Or(location, d.Location)
	}
	d.ECLI, d.Date, d.Text = strings.TrimSpace(w.ECLI), cmp.Or(w.Date.day(), d.Date), w.text()
	d.Contested = law.Contested{Court: juri.Undated(string(w.Contested.Court)), Date: w.Contested.Date.day()}
	switch idKind(w.ID) {
	case "JURITEXT":
		juri.SetNumbers(&d, lines(w.CaseNumbers))
		if d.Jurisdiction == "cc" {
			d.Chamber = cmp.Or(juri.Chamber(string(w.Formation)), d.Chamber)
			juri.SetPublication(&d, map[string]string{"T": "b", "F": "n"}[w.Bulletin])
		}
	case "CETATEXT":
		juri.SetNumbers(&d, strings.Fields(w.Number))
		d.Formation = string(w.Formation)
		juri.SetPublication(&d, juri.Recueil(w.Recueil))
	case "CONSTEXT":
		juri.SetConstitutionalNumber(&d, w.Number, w.Nature)
	}
	w.addNotes(&d)
	return d
}

func (w wireRuling) addNotes(d *law.Decision) {
	var summaries []string
	for _, note := range w.Headnotes {
		summary, theme := string(note.Abstract), string(note.Resume)
		if idKind(w.ID) == "CETATEXT" { // this fond has them the other way round
			summary, theme = theme, summary
		}
		summaries, d.Themes = appendNew(summaries, summary), appendNew(d.Themes, theme)
	}
	d.Summary = strings.Join(summaries, "\n")
	for _, link := range w.Links {
		d.Visa = appendNew(d.Visa, string(link.Title))
	}
}

func appendNew(list []string, item string) []string {
	if item == "" || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
