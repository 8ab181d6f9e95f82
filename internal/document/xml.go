package document

import (
	"context"
	"encoding/xml"
	"io"
	"slices"
	"strings"
)

// node is an XML element, or text if it has no name. Namespaces are left out, which makes
// strict and transitional Word files alike. A nil node is an empty one.
type node struct {
	name     string
	text     string
	attrs    []xml.Attr
	children []*node
}

// attributesPerNode is how many attributes take the memory of a node.
const attributesPerNode = 2

// parseXML returns the root element, and takes the nodes that it makes from a budget.
func parseXML(ctx context.Context, source string, budget *int) (*node, error) {
	if *budget -= strings.Count(source, "=") / attributesPerNode; *budget < 0 {
		return nil, tooManyTags()
	}
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	open := []*node{{}}
	for ctx.Err() == nil {
		token, err := decoder.Token()
		if err != nil {
			return nil, invalid(causeDamaged)
		}
		if *budget--; *budget < 0 {
			return nil, tooManyTags()
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > maxDepth {
				return nil, tooDeep()
			}
			element := &node{name: token.Name.Local, attrs: token.Attr}
			parent.children = append(parent.children, element)
			open = append(open, element)
		case xml.EndElement:
			if open = open[:len(open)-1]; len(open) == 1 {
				return parent, nil
			}
		case xml.CharData:
			parent.children = append(parent.children, &node{text: string(token)})
		}
	}
	return nil, ctx.Err()
}

// child follows a path of names, through the first element of each.
func (n *node) child(path ...string) *node {
	for _, name := range path {
		if n == nil {
			break
		}
		i := slices.IndexFunc(n.children, func(c *node) bool { return c.name == name })
		if i < 0 {
			return nil
		}
		n = n.children[i]
	}
	return n
}

// all returns the outermost elements of a name below n.
func (n *node) all(name string) []*node {
	if n == nil {
		return nil
	}
	var found []*node
	for _, c := range n.children {
		if c.name == name {
			found = append(found, c)
		} else {
			found = append(found, c.all(name)...)
		}
	}
	return found
}

func (n *node) attr(name string) string {
	if n == nil {
		return ""
	}
	for _, a := range n.attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// ownText returns the text directly within an element.
func (n *node) ownText() string {
	if n == nil {
		return ""
	}
	var text strings.Builder
	for _, c := range n.children {
		text.WriteString(c.text)
	}
	return text.String()
}

// index maps elements by one of their attributes.
func index(elements []*node, attr string) map[string]*node {
	byAttr := make(map[string]*node, len(elements))
	for _, element := range elements {
		byAttr[element.attr(attr)] = element
	}
	delete(byAttr, "")
	return byAttr
}

// maxInheritance bounds a chain of styles, which may loop.
const maxInheritance = 16

func isOfficeXML(text string) bool {
	start := head(strings.TrimSpace(text), 8<<10)
	return strings.HasPrefix(start, "<") && (strings.Contains(start, "<office:document") ||
		strings.Contains(start, "<?mso-application") || strings.Contains(start, "<w:wordDocument") || strings.Contains(start, "<pkg:package"))
}

// readOfficeXML reads a document saved as one XML file.
func readOfficeXML(ctx context.Context, text string) (content, error) {
	if !strings.Contains(text, "<office:document") {
		return content{}, invalid("c'est un document Office au format XML : " + adviceExport)
	}
	budget := maxElements
	root, err := parseXML(ctx, text, &budget)
	if err != nil {
		return content{}, err
	}
	return readODT(root, nil)
}
