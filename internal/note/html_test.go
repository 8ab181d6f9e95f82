package note

import (
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/pothier/pothier/agent"
	"github.com/pothier/pothier/internal/testkit"
)

// checkedHTML returns a page's text, once it has checked that it holds no element but ours,
// and that each link leads to a publisher or to a place in the page.
func checkedHTML(t *testing.T, run *agent.Run) string {
	t.Helper()
	source := written(t, run, (*Note).WriteHTML)
	root, err := html.Parse(strings.NewReader(source))
	testkit.Must(t, err)
	ours := strings.Fields("html head meta title style body main h1 h2 h3 h4 p a sup mark ul ol li blockquote section table thead tbody tr th td")
	var text strings.Builder
	for node := range root.Descendants() {
		switch {
		case node.Type == html.TextNode && node.Parent.Data == "style":
			digest := sha256.Sum256([]byte(node.Data))
			testkit.Says(t, source, "default-src 'none'; style-src 'sha256-"+base64.StdEncoding.EncodeToString(digest[:])+"'")
		case node.Type == html.TextNode:
			text.WriteString(node.Data)
		case node.Type != html.DoctypeNode && !slices.Contains(ours, node.Data):
			t.Errorf("foreign node %q", node.Data)
		}
		for _, attribute := range node.Attr {
			if id, isInternal := strings.CutPrefix(attribute.Val, "#"); isInternal {
				testkit.Says(t, source, ` id="`+id+`"`)
			} else if strings.HasPrefix(attribute.Key, "on") || attribute.Key == "href" && !strings.HasPrefix(attribute.Val, "https://www.") {
				t.Errorf("foreign attribute %v", attribute)
			}
		}
	}
	return untypeset(text.String())
}

func TestHTML(t *testing.T) {
	testkit.Says(t, checkedHTML(t, runOf(extracts())), "fixée comme suit1 :", articleURL)
	testkit.Says(t, written(t, runOf(extracts()), (*Note).WriteHTML), `<html lang="fr">`, `<th scope="col">Prime</th>`, "</table>\n<p class=\"quote\">[…]</p>\n</blockquote>")
	for _, text := range hostile {
		testkit.Says(t, checkedHTML(t, hostileRun(text)), "Question\n"+text+"\n")
	}
}
