package document

import (
	"context"
	"path"
	"slices"
)

const defaultWordPart = "word/document.xml"

// readDOCX reads a Word file, whose parts it finds through their relationships.
func readDOCX(ctx context.Context, a *archive) (content, error) {
	targets, err := a.related(ctx, "")
	if err != nil {
		return content{}, err
	}
	main := append(targets["officeDocument"], defaultWordPart)[0]
	root, err := a.part(ctx, main)
	if err != nil {
		return content{}, err
	}
	if root.child("body") == nil {
		return content{}, invalid(causeUnknown)
	}
	if targets, err = a.related(ctx, main); err != nil {
		return content{}, err
	}
	parts := make(map[string]*node)
	for _, role := range []string{"styles", "numbering", "footnotes", "endnotes", "comments", "header", "footer"} {
		if parts[role], err = a.parts(ctx, targets[role]); err != nil {
			return content{}, err
		}
	}
	styles := readWordStyles(parts["styles"])
	r := &wordReader{
		styles: styles,
		lists:  readWordLists(parts["numbering"]),
		calls:  make(map[Kind]int),
		notes: map[Kind]map[string]*node{
			Footnote: index(parts["footnotes"].all("footnote"), "id"),
			Endnote:  index(parts["endnotes"].all("endnote"), "id"),
			Comment:  index(parts["comments"].all("comment"), "id"),
		},
	}
	found := content{format: "docx"}
	found.drafts = slices.Concat(r.read(root.child("body")), aside(Header, "", r.read(parts["header"])), aside(Header, "", r.read(parts["footer"])))
	if len(targets["aFChunk"]) > 0 {
		found.warnings = []string{"Le document incorpore un autre fichier, qui n'a pas été lu : enregistrez-le de nouveau dans Word."}
	}
	return found, nil
}

// related lists the parts that a part, or the package for "", refers to, by role.
func (a *archive) related(ctx context.Context, source string) (map[string][]string, error) {
	folder, name := path.Split(source)
	root, err := a.part(ctx, folder+"_rels/"+name+".rels")
	targets := make(map[string][]string)
	for _, relation := range root.all("Relationship") {
		role, target := path.Base(relation.attr("Type")), relation.attr("Target")
		if !path.IsAbs(target) {
			target = path.Join(folder, target)
		}
		targets[role] = append(targets[role], target)
	}
	return targets, err
}

// parts parses several parts, as the children of one node.
func (a *archive) parts(ctx context.Context, names []string) (*node, error) {
	group := &node{}
	for _, name := range names {
		root, err := a.part(ctx, name)
		if err != nil {
			return nil, err
		}
		if root == nil { // notes that are lost must not pass unseen
			return nil, invalid(causeDamaged)
		}
		group.children = append(group.children, root)
	}
	return group, nil
}
