package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
)

// Limits on a file.
const (
	// MaxSize bounds each file, and the scenario with its extends and overrides written in, in bytes.
	MaxSize = 1 << 20
	// MaxDepth bounds the nesting of lists and mappings.
	MaxDepth = 32
	// MaxRepeated bounds all that aliases copy, counting each value and each of its bytes.
	MaxRepeated = 100_000
)

const nullTag = "!!null"

// parse reads one YAML document, whose nodes are placed in origin: by line and column if origin
// has a line. It returns nil after a mistake that leaves nothing to read.
func (r *reading) parse(data []byte, origin Place, label string) *Node {
	p := parser{reading: r, origin: origin}
	if len(data) > MaxSize {
		r.errorf(origin, "it is larger than the limit of 1 MB")
		return nil
	}
	var first, next yaml.Node
	loader, err := yaml.NewLoader(bytes.NewReader(data), yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(MaxDepth))))
	if err == nil {
		err = loader.Load(&first)
	}
	if errors.Is(err, io.EOF) {
		r.errorf(origin, "the file is empty; punica show himera prints one to start from")
		return nil
	}
	// A closing "---" starts a document too, but an empty one.
	for empty := err == nil; empty; empty = err == nil && next.Content[0].ShortTag() == nullTag {
		err = loader.Load(&next)
	}
	switch {
	case err == nil:
		r.errorf(p.place(next.Line, next.Column), "a second YAML document starts here; a file holds one scenario")
	case !errors.Is(err, io.EOF):
		p.syntax(err, data)
	default:
		if root := p.convert(first.Content[0], label, 0); !p.refused {
			return root
		}
	}
	return nil
}

// parser turns the library's nodes into ours. It copies what aliases name, so that the result is a tree.
type parser struct {
	*reading
	origin Place
	// aliases are those being copied, the outermost first.
	aliases []*yaml.Node
	refused bool
}

func (p *parser) place(line, column int) Place {
	at := p.origin
	if at.Line > 0 && line > 0 {
		at.Line, at.Column = line, max(column, 1)
	}
	return at
}

func (p *parser) syntax(err error, data []byte) {
	e, ok := errors.AsType[*yaml.LoadError](err)
	switch {
	case !ok:
		p.errorf(p.origin, "bad YAML: %v", err)
	case e.Stage == yaml.ReaderStage:
		before := data[:min(e.Mark.Index, len(data))]
		at := p.place(1+bytes.Count(before, []byte("\n")), len(before)-bytes.LastIndexByte(before, '\n'))
		p.errorf(at, "%s; save the file as UTF-8 text", e.Message)
	default:
		at, message := p.place(e.Mark.Line, e.Mark.Column), e.Message
		if at.Line > 0 && e.ContextMsg != "" && e.ContextMark.Line < e.Mark.Line {
			message += fmt.Sprintf(" %s that starts on line %d", e.ContextMsg, e.ContextMark.Line)
		}
		if advice, ok := syntaxAdvice[e.Message]; ok {
			message += "; " + advice
		}
		p.errorf(at, "bad YAML: %s", message)
	}
}

// syntaxAdvice gives the usual causes of the library's commonest complaints.
var syntaxAdvice = map[string]string{
	"found character that cannot start any token":    "indent with spaces, not tabs; remove any ``` line; and quote text that starts with a symbol",
	"mapping values are not allowed in this context": "quote text that holds a colon; check the indentation; and put a plain space, not a no-break one, after the colon of the key before",
	"did not find expected key":                      "line this key up with the others of its level",
	"could not find expected ':'":                    "a key needs a colon and then a plain space",
}

// refuse stops the conversion, blaming the outermost alias if y is being copied.
func (p *parser) refuse(y *yaml.Node, format string, args ...any) {
	if len(p.aliases) > 0 {
		y = p.aliases[0]
	}
	p.errorf(p.place(y.Line, y.Column), format, args...)
	p.refused = true
}

func (p *parser) convert(y *yaml.Node, label string, depth int) *Node {
	n := &Node{reading: p.reading, place: p.place(y.Line, y.Column), label: label, flow: y.Style&yaml.FlowStyle != 0}
	if len(p.aliases) > 0 {
		p.repeated += 1 + len(y.Value)
	}
	switch {
	case p.refused:
	case p.repeated > MaxRepeated:
		p.refuse(y, "aliases repeat more than %d characters", MaxRepeated)
	case depth > MaxDepth:
		p.refuse(y, "values are nested more than %d deep", MaxDepth)
	case y.Kind == yaml.AliasNode && slices.Contains(p.aliases, y):
		p.refuse(y, "the alias *%s contains itself", clip(y.Value))
	case y.Kind == yaml.AliasNode:
		p.aliases = append(p.aliases, y)
		n = p.convert(y.Alias, label, depth)
		p.aliases = p.aliases[:len(p.aliases)-1]
	case y.Kind == yaml.SequenceNode:
		p.items(n, y, depth)
	case y.Kind == yaml.MappingNode:
		p.entries(n, y, depth)
	default:
		if n.text = strings.TrimSpace(y.Value); y.ShortTag() != nullTag {
			n.kind = scalar
		}
	}
	return n
}

func (p *parser) items(n *Node, y *yaml.Node, depth int) {
	n.kind = list
	for _, child := range y.Content {
		if item := p.convert(child, n.label, depth+1); item.Present() {
			n.items = append(n.items, item)
		} else if !p.refused {
			item.Errorf("%s has an empty item", n.label)
		}
	}
}

func (p *parser) entries(n *Node, y *yaml.Node, depth int) {
	n.kind = mapping
	seen := make(map[string]*Node, len(y.Content)/2)
	var merged []*Node
	for pair := range slices.Chunk(y.Content, 2) {
		key := p.convert(pair[0], "a key", depth+1)
		value := p.convert(pair[1], label(key.text), depth+1)
		switch name := fold(key.text); {
		case p.refused:
			return
		case key.kind != scalar:
			key.Expected("a name")
		case name == "<<" && value.IsMap():
			merged = append(merged, value)
		case seen[name] != nil:
			key.Conflict(seen[name], "the key %v is given twice", key)
		default:
			seen[name] = key
			n.entries = append(n.entries, entry{name, key, value})
		}
	}
	for _, m := range merged {
		for _, e := range m.entries {
			if seen[e.name] == nil {
				seen[e.name] = e.key
				n.entries = append(n.entries, e)
			}
		}
	}
}

// label makes a user's text fit to stand in a message without quotes.
func label(text string) string {
	quoted := quote(text)
	return quoted[1 : len(quoted)-1]
}

// source writes the node as YAML that reads back the same.
func (n *Node) source() ([]byte, error) {
	return yaml.Dump(n.export(), yaml.WithLineWidth(-1), yaml.WithCompactSeqIndent(false))
}

func (n *Node) export() *yaml.Node {
	y := &yaml.Node{Kind: yaml.ScalarNode, Value: n.text}
	if n.flow {
		y.Style = yaml.FlowStyle
	}
	switch n.kind {
	case list:
		y.Kind = yaml.SequenceNode
		for _, item := range n.items {
			y.Content = append(y.Content, item.export())
		}
	case mapping:
		y.Kind = yaml.MappingNode
		for _, e := range n.entries {
			if e.value.Present() {
				y.Content = append(y.Content, e.key.export(), e.value.export())
			}
		}
	default:
		if isNull(n.text) || strings.Contains(n.text, "\n") {
			y.Style = yaml.DoubleQuotedStyle
		}
	}
	return y
}

func isNull(text string) bool { return text == "" || text == "~" || strings.EqualFold(text, "null") }
