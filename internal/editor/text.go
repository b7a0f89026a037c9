package editor

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// text is a file that can be written back with only its changed lines rewritten. The library alone
// would keep the comments, but drop empty lines and wrap every paragraph anew.
type text struct {
	lines []string
	root  *yaml.Node
	// parts has the lines of each key of a block mapping, and of each item of a block list.
	parts map[*yaml.Node]part
	// foot is the first of the comments and empty lines that end the file.
	foot int
}

// part is the lines from head to end, with the comments and empty lines from lead, and the key and value that they give.
type part struct {
	lead, head, end int
	key             string
	was             *yaml.Node
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func load(source string) *yaml.Node {
	var doc yaml.Node
	loader, err := yaml.NewLoader(strings.NewReader(source))
	if err != nil || loader.Load(&doc) != nil || len(doc.Content) == 0 {
		return nil
	}
	return doc.Content[0]
}

// parse reads a scenario that is within the reader's limits. It returns nil if that fails.
func parse(source string) *text {
	source = lineBreaks.Replace(strings.TrimPrefix(source, "\ufeff"))
	t := &text{lines: strings.Split(strings.TrimRight(source, "\n"), "\n"), root: load(source), parts: map[*yaml.Node]part{}}
	if t.root == nil {
		return nil
	}
	t.foot = t.lead(len(t.lines), 0)
	t.survey(t.root, clone(t.root), 0, t.foot)
	unalias(t.root)
	return t
}

func isAside(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#' || line == "---" || line == "..."
}

// lead returns the first of the comments and empty lines above a line.
func (t *text) lead(line, first int) int {
	for line > first && isAside(t.lines[line-1]) {
		line--
	}
	return line
}

// stride is how many nodes make one part of a mapping or a list.
func stride(y *yaml.Node) int {
	if y.Kind == yaml.MappingNode {
		return 2
	}
	return 1
}

// survey divides the lines of a block among its parts. was is a copy of it.
func (t *text) survey(y, was *yaml.Node, first, end int) {
	for i := len(y.Content) - stride(y); i >= 0 && isBlock(y); i -= stride(y) {
		head, value := y.Content[i].Line-1, i+stride(y)-1
		if head < first || head >= end {
			return
		}
		p := part{t.lead(head, first), head, end, y.Content[i].Value, was.Content[value]}
		t.parts[y.Content[i]], end = p, p.lead
		t.survey(y.Content[value], p.was, head+stride(y)-1, p.end)
	}
}

// unalias writes out what aliases and "<<" stand for, so that an edit changes one place alone.
func unalias(y *yaml.Node) {
	if y.Kind == yaml.AliasNode {
		*y = *clone(y.Alias)
		y.Line = 0
	}
	y.Anchor = ""
	for _, child := range y.Content {
		unalias(child)
	}
	if i := slot(y, "<<"); i >= 0 && y.Content[i].Kind == yaml.MappingNode {
		merged := y.Content[i]
		y.Content = slices.Delete(y.Content, i-1, i+1)
		for pair := range slices.Chunk(merged.Content, 2) {
			if slot(y, pair[0].Value) < 0 {
				y.Content = append(y.Content, pair...)
			}
		}
	}
}

// write returns the file as it now is. One whose layout defeats splicing is written afresh.
func (t *text) write() (string, error) {
	if t.spliceable(t.root) {
		lines, err := t.splice(t.root)
		source := strings.Join(append(lines, t.lines[t.foot:]...), "\n") + "\n"
		if again := load(source); err == nil && again != nil && same(again, t.root) {
			return source, nil
		}
	}
	return dump(t.root)
}

// dump works on a copy, since the library takes the tags off what it writes.
func dump(y *yaml.Node) (string, error) {
	width := -1
	if hasParagraph(y) {
		width = longText
	}
	data, err := yaml.Dump(clone(y), yaml.WithLineWidth(width), yaml.WithCompactSeqIndent(false))
	return string(data), err
}

func hasParagraph(y *yaml.Node) bool {
	return y.Style&yaml.FoldedStyle != 0 || slices.ContainsFunc(y.Content, hasParagraph)
}

// spliceable reports whether a node is a block that still has some of the parts that it was read with.
func (t *text) spliceable(y *yaml.Node) bool {
	return y.Line > 0 && isBlock(y) && slices.ContainsFunc(y.Content, func(c *yaml.Node) bool { return t.parts[c].was != nil })
}

// splice returns the lines of a block.
func (t *text) splice(y *yaml.Node) (lines []string, err error) {
	margin := strings.Repeat(" ", y.Column-1)
	// The first key of a list's item shares its line with the dash, which is the list's to write.
	undashed := func(line string) string { return margin + line[min(len(margin), len(line)):] }
	for nodes := range slices.Chunk(y.Content, stride(y)) {
		p, known := t.parts[nodes[0]]
		value := nodes[len(nodes)-1]
		lines = append(lines, t.lines[p.lead:p.head]...)
		known = known && p.key == nodes[0].Value
		var more []string
		switch {
		case known && same(value, p.was):
			more = append([]string{undashed(t.lines[p.head])}, t.lines[p.head+1:p.end]...)
		case !known || !t.spliceable(value):
			more, err = rewrite(y.Kind, nodes, margin)
		case y.Kind == yaml.MappingNode:
			more, err = t.splice(value)
			more = slices.Insert(more, 0, undashed(t.lines[p.head]))
		default:
			more, err = t.splice(value)
			if i := slices.IndexFunc(more, func(line string) bool { return !isAside(line) }); i >= 0 {
				more[i] = margin + "-" + undashed(more[i] + " ")[len(margin)+1:len(more[i])]
			}
		}
		if err != nil {
			return nil, err
		}
		lines = append(lines, more...)
	}
	return lines, nil
}

// rewrite writes one part of a block, less the comments above and below it, which are kept as lines.
func rewrite(kind yaml.Kind, nodes []*yaml.Node, margin string) ([]string, error) {
	y := clone(&yaml.Node{Kind: kind, Content: nodes})
	for _, n := range y.Content {
		n.HeadComment, n.FootComment = "", ""
	}
	source, err := dump(y)
	lines := strings.Split(strings.TrimRight(source, "\n"), "\n")
	for i, line := range lines {
		if line != "" {
			lines[i] = margin + line
		}
	}
	return lines, err
}
