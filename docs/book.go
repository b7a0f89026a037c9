package docs

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// Book is the rules reference. Nobody changes it.
type Book struct {
	// Pages are those of the rules in the order of their slugs, and then the primers.
	Pages []Page
	// Rules are keyed by id.
	Rules map[string]Rule
}

// Page is one file of the rulebook. Each rule's heading has the rule's id as its anchor.
type Page struct{ Slug, Title, HTML string }

// primerPrefix and a rule set's id make the slug of its "How to play".
const primerPrefix = "play-"

// Primer reports whether the page is a rule set's "How to play".
func (p Page) Primer() bool { return strings.HasPrefix(p.Slug, primerPrefix) }

// slugOf names the page in a file.
func slugOf(file string) string {
	slug := strings.TrimSuffix(path.Base(file), ".md")
	if path.Dir(file) == "play" {
		return primerPrefix + slug
	}
	return slug
}

// Rule is the text under a heading such as "### CCA-31 Title". Page is the slug of its page.
type Rule struct{ ID, Title, Page, HTML string }

const idPattern = `\b[A-Z]+-[A-Z]?\d+\b`

var (
	ruleID      = regexp.MustCompile(idPattern)
	ruleHeading = regexp.MustCompile(`^(` + idPattern + `) +(.+)$`)
	pageLink    = regexp.MustCompile(`^((?:\.\./(?:rules|play)/)?[\w-]+\.md)(?:#(.+))?$`)
)

// source is a parsed page.
type source struct {
	file string
	slug string
	text []byte
	root ast.Node
}

func readBook(files fs.FS) (*Book, error) {
	// Columns are aligned by attribute, since the content security policy admits no inline style.
	markdown := goldmark.New(goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))))
	names, err := fs.Glob(files, "rules/*.md")
	if err != nil {
		return nil, err
	}
	primers, err := fs.Glob(files, "play/*.md")
	if err != nil {
		return nil, err
	}
	book := &Book{Rules: map[string]Rule{}}
	var sources []source
	for _, name := range append(names, primers...) {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		s := source{name, slugOf(name), data, markdown.Parser().Parse(text.NewReader(data))}
		if err := book.index(s); err != nil {
			return nil, err
		}
		sources = append(sources, s)
	}
	for _, s := range sources {
		book.link(s.root, s)
		page, id := Page{Slug: s.slug}, ""
		var whole strings.Builder
		for block := s.root.FirstChild(); block != nil; block = block.NextSibling() {
			start := whole.Len()
			if table, ok := block.(*tables.Table); ok {
				s.label(table)
			}
			if err := markdown.Renderer().Render(&whole, s.text, block); err != nil {
				return nil, err
			}
			if h, ok := block.(*ast.Heading); ok && h.Level <= 3 {
				if id, _ = s.rule(h); h.Level == 1 {
					page.Title = string(h.Lines().Value(s.text))
				}
			} else if rule, ok := book.Rules[id]; ok {
				rule.HTML += whole.String()[start:]
				book.Rules[id] = rule
			}
		}
		page.HTML = whole.String()
		book.Pages = append(book.Pages, page)
	}
	return book, nil
}

// rule returns the id and title of the rule that a block heads, if it heads one.
func (s source) rule(block ast.Node) (id, title string) {
	if h, ok := block.(*ast.Heading); ok && h.Level == 3 {
		if m := ruleHeading.FindSubmatch(h.Lines().Value(s.text)); m != nil {
			return string(m[1]), string(m[2])
		}
	}
	return "", ""
}

// wordy is the length of a cell that makes its table too wide for a phone, if it has more than two columns.
const wordy = 100

// label marks a wordy table, and gives each of its cells its column's heading, so that a phone can show a row as a list.
func (s source) label(table *tables.Table) {
	var cells []ast.Node
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, cell)
		}
	}
	columns := len(table.Alignments)
	if columns <= 2 || !slices.ContainsFunc(cells, func(cell ast.Node) bool { return len(cell.Lines().Value(s.text)) > wordy }) {
		return
	}
	table.SetAttributeString("class", "wordy")
	for i, cell := range cells[columns:] {
		cell.SetAttributeString("data-column", cells[i%columns].Lines().Value(s.text))
	}
}

// index lists a page's rules, and gives their headings anchors.
func (b *Book) index(s source) error {
	for block := s.root.FirstChild(); block != nil; block = block.NextSibling() {
		id, title := s.rule(block)
		if id == "" {
			continue
		}
		if other, ok := b.Rules[id]; ok {
			return fmt.Errorf("rule %s is in both %s.md and %s.md", id, other.Page, s.slug)
		}
		b.Rules[id] = Rule{ID: id, Title: title, Page: s.slug}
		block.SetAttributeString("id", id)
	}
	return nil
}

// link points the links to other pages, and the rule ids in running text, at the client's routes.
func (b *Book) link(parent ast.Node, s source) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		switch node := child.(type) {
		case *ast.Heading, *ast.CodeSpan:
		case *ast.Link:
			if m := pageLink.FindStringSubmatch(string(node.Destination)); m != nil {
				node.Destination = []byte(strings.TrimSuffix("#/rules/"+slugOf(path.Join(path.Dir(s.file), m[1]))+"/"+m[2], "/"))
			}
		case *ast.Text:
			b.linkIDs(node, s.text)
		default:
			b.link(node, s)
		}
	}
}

// linkIDs moves each rule id, and the text before it, out of a text node.
func (b *Book) linkIDs(node *ast.Text, src []byte) {
	parent, base := node.Parent(), node.Segment.Start
	for _, at := range ruleID.FindAllIndex(node.Value(src), -1) {
		id := text.NewSegment(base+at[0], base+at[1])
		rule, ok := b.Rules[string(id.Value(src))]
		if !ok {
			continue
		}
		link := ast.NewLink()
		link.Destination = []byte("#/rules/" + rule.Page + "/" + rule.ID)
		link.SetAttributeString("data-rule", rule.ID)
		link.AppendChild(link, ast.NewTextSegment(id))
		parent.InsertBefore(parent, node, ast.NewTextSegment(node.Segment.WithStop(id.Start)))
		parent.InsertBefore(parent, node, link)
		node.Segment = node.Segment.WithStart(id.Stop)
	}
}
