package editor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Value is a part of a file as JSON holds it, with its keys in order and its numbers as they are written.
type Value struct {
	// Kind is "list" or "map", and empty for a single value, which is Text.
	Kind string `json:"kind,omitempty"`
	// Key is set on each item of a map.
	Key   string  `json:"key,omitempty"`
	Text  string  `json:"text,omitempty"`
	Items []Value `json:"items,omitempty"`
}

const listKind, mapKind = "list", "map"

func (v Value) depth() (deepest int) {
	for _, item := range v.Items {
		deepest = max(deepest, 1+item.depth())
	}
	return deepest
}

func valueOf(y *yaml.Node) Value {
	v := Value{Kind: map[yaml.Kind]string{yaml.SequenceNode: listKind, yaml.MappingNode: mapKind}[y.Kind], Text: y.Value}
	for i, child := range y.Content {
		if !isNull(child) && (v.Kind == listKind || i%2 == 1) {
			item := valueOf(child)
			if v.Kind == mapKind {
				item.Key = y.Content[i-1].Value
			}
			v.Items = append(v.Items, item)
		}
	}
	return v
}

// Pairs is a mapping, as each key followed by its value.
type Pairs []any

// longText is the length from which a text is written as a folded paragraph.
const longText = 100

// build makes YAML of a text, a number, a switch, a list or map of those, [Pairs], a [Value] or a [Node]'s value.
func build(value any) *yaml.Node {
	switch v := value.(type) {
	case *yaml.Node:
		return v
	case *Node:
		return clone(v.node())
	case Pairs:
		return collect(yaml.MappingNode, v)
	case map[string]any:
		var pairs Pairs
		for _, key := range slices.Sorted(maps.Keys(v)) {
			pairs = append(pairs, key, v[key])
		}
		return build(pairs)
	case []any:
		return collect(yaml.SequenceNode, v)
	case []string:
		return collect(yaml.SequenceNode, v)
	case bool:
		return build(map[bool]string{true: "on", false: "off"}[v])
	case Value:
		var content []any
		for _, item := range v.Items {
			if v.Kind == mapKind {
				content = append(content, item.Key)
			}
			content = append(content, item)
		}
		switch v.Kind {
		case mapKind:
			return build(Pairs(content))
		case listKind:
			return build(content)
		}
		return build(v.Text)
	}
	y := &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)}
	switch {
	case slices.Contains([]string{"", "~", "null"}, strings.ToLower(y.Value)) || strings.Contains(y.Value, "\n"):
		y.Style = yaml.DoubleQuotedStyle
	case len(y.Value) >= longText:
		y.Style = yaml.FoldedStyle
	}
	return y
}

// collect writes a list or a mapping in brackets, unless it holds mappings or paragraphs.
func collect[T any](kind yaml.Kind, content []T) *yaml.Node {
	y := &yaml.Node{Kind: kind, Style: yaml.FlowStyle}
	for _, item := range content {
		y.Content = append(y.Content, build(item))
	}
	if slices.ContainsFunc(y.Content, func(c *yaml.Node) bool {
		return c.Kind == yaml.MappingNode || c.Style == yaml.FoldedStyle || isBlock(c)
	}) {
		y.Style = 0
	}
	return y
}

func isBlock(y *yaml.Node) bool { return len(y.Content) > 0 && y.Style&yaml.FlowStyle == 0 }

func tooBroad(y *yaml.Node) bool {
	return len(y.Content) > MaxBreadth*stride(y) || slices.ContainsFunc(y.Content, tooBroad)
}

func clone(y *yaml.Node) *yaml.Node {
	c := *y
	c.Content = make([]*yaml.Node, len(y.Content))
	for i, child := range y.Content {
		c.Content[i] = clone(child)
	}
	return &c
}

// same reports whether two nodes say the same, however they are laid out.
func same(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Value == b.Value && a.Anchor == b.Anchor && isNull(a) == isNull(b) && slices.EqualFunc(a.Content, b.Content, same)
}
