package editor

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"punica/internal/scenario"
)

// Node is a place in a file, which may be empty. It stays true as the file around it changes.
// As for the reader, keys match in any spelling, and a lone value is a list of one.
type Node struct {
	parent *Node
	// A mapping's value is found by its key. The root and a list's item are held in y.
	key string
	y   *yaml.Node
}

func newRoot() *Node { return &Node{y: &yaml.Node{Kind: yaml.MappingNode}} }

const nullTag = "!!null"

func isNull(y *yaml.Node) bool { return y.Kind == yaml.ScalarNode && y.ShortTag() == nullTag }

// Alike reports whether two words are spellings of one name.
func Alike(a, b string) bool { return a == b || scenario.Index([]string{a}, b) == 0 }

// slot returns the index in a mapping's content of a key's value, or -1.
func slot(y *yaml.Node, key string) int {
	for i := 0; y != nil && y.Kind == yaml.MappingNode && i < len(y.Content); i += 2 {
		if Alike(y.Content[i].Value, key) {
			return i + 1
		}
	}
	return -1
}

// node returns what is at the place, or nil.
func (n *Node) node() *yaml.Node {
	if n.y != nil {
		return n.y
	}
	above := n.parent.node()
	if i := slot(above, n.key); i >= 0 && !isNull(above.Content[i]) {
		return above.Content[i]
	}
	return nil
}

// Get returns the place that some keys lead to.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		n = &Node{parent: n, key: key}
	}
	return n
}

// Key is the key that the node is under.
func (n *Node) Key() string { return n.key }

// Present reports whether the file has a value here.
func (n *Node) Present() bool { return n.node() != nil }

// Is reports whether two nodes are the same value of the file.
func (n *Node) Is(other *Node) bool { return n.Present() && n.node() == other.node() }

// IsMap reports whether the value has keys.
func (n *Node) IsMap() bool { return n.Present() && n.node().Kind == yaml.MappingNode }

// Text returns a single value, or "".
func (n *Node) Text() string {
	if y := n.node(); y != nil {
		return strings.TrimSpace(y.Value)
	}
	return ""
}

// Int returns a whole number, or usual if there is none.
func (n *Node) Int(usual int) int {
	if v, err := strconv.Atoi(n.Text()); err == nil {
		return v
	}
	return usual
}

// Items returns the items of a list.
func (n *Node) Items() (items []*Node) {
	y := n.node()
	if y == nil {
		return nil
	}
	if y.Kind != yaml.SequenceNode {
		return []*Node{{parent: n, y: y}}
	}
	for _, item := range y.Content {
		if !isNull(item) {
			items = append(items, &Node{parent: n, y: item})
		}
	}
	return items
}

// Item returns an item by its index, or an empty place outside the file.
func (n *Node) Item(i int) *Node {
	if items := n.Items(); i >= 0 && i < len(items) {
		return items[i]
	}
	return newRoot().Get("")
}

// Entries returns the values of a mapping.
func (n *Node) Entries() (values []*Node) {
	if !n.IsMap() {
		return nil
	}
	for pair := range slices.Chunk(n.node().Content, 2) {
		if !isNull(pair[1]) {
			values = append(values, n.Get(pair[0].Value))
		}
	}
	return values
}

// Path returns the keys, and the numbers from 1 of the items, that lead to the node.
func (n *Node) Path() []string {
	switch {
	case n.parent == nil:
		return []string{}
	case n.y == nil:
		return append(n.parent.Path(), n.key)
	}
	return append(n.parent.Path(), strconv.Itoa(1+slices.IndexFunc(n.parent.Items(), n.Is)))
}

// walk follows a path. A number names an item, unless a mapping has it as a key.
func (n *Node) walk(path []string) (*Node, error) {
	for _, step := range path {
		number, err := strconv.Atoi(step)
		y := n.node()
		switch listed := y != nil && y.Kind == yaml.SequenceNode; {
		case err == nil && slot(y, step) < 0 && n.Item(number-1).Present():
			n = n.Item(number - 1)
		case listed && err == nil || strings.TrimSpace(step) == "":
			return nil, fmt.Errorf("%s has no item %.20q", strings.Join(n.Path(), "."), step)
		default:
			n = n.Get(step)
		}
	}
	return n, nil
}

// find returns the innermost node that is written at a line and column, itself or by its key, or nil.
func (n *Node) find(line, column int) *Node {
	here := func(y *yaml.Node) bool { return y.Line == line && y.Column == column }
	var search func(n *Node, y *yaml.Node) *Node
	search = func(n *Node, y *yaml.Node) *Node {
		for part := range slices.Chunk(y.Content, stride(y)) {
			child := &Node{parent: n, y: part[0]}
			if y.Kind == yaml.MappingNode {
				// A block and its first key start at one place.
				if child = n.Get(part[0].Value); here(part[0]) && !here(y) {
					return child
				}
			}
			if found := search(child, part[len(part)-1]); found != nil {
				return found
			}
		}
		if here(y) {
			return n
		}
		return nil
	}
	return search(n, n.node())
}

// Set writes a value of a kind that [build] takes, and the mappings that lead to it. Comments stay.
func (n *Node) Set(value any) {
	y := build(value)
	if old := n.node(); old != nil {
		y.HeadComment, y.LineComment, y.FootComment = old.HeadComment, old.LineComment, old.FootComment
		*old = *y
		return
	}
	n.put(y)
}

// put makes a node the value of n's key.
func (n *Node) put(y *yaml.Node) {
	if !n.parent.IsMap() {
		n.parent.Set(Pairs{})
	}
	above := n.parent.node()
	if i := slot(above, n.key); i >= 0 {
		above.Content[i] = y
		return
	}
	if len(above.Content) == 0 && n.parent.y == nil {
		above.Style = 0
	}
	// The sides are long, and read best at the end.
	end := len(above.Content)
	if n.parent.parent == nil && slot(above, "sides") == end-1 && end > 2 {
		end -= 2
	}
	above.Content = slices.Insert(above.Content, end, build(n.key), y)
}

// Append adds an item to a list, which it makes if there is none.
func (n *Node) Append(value any) *Node {
	list, item := n.node(), build(value)
	if list == nil || list.Kind != yaml.SequenceNode {
		grown := build([]string{})
		if list != nil {
			grown.Content, grown.LineComment, list.LineComment = []*yaml.Node{list}, list.LineComment, ""
		}
		if list = grown; n.y == nil {
			n.put(grown)
		} else {
			grown.Content = []*yaml.Node{clone(n.y)}
			*n.y, list = *grown, n.y
		}
	}
	if len(list.Content) == 0 && (item.Kind == yaml.MappingNode || item.Style == yaml.FoldedStyle) {
		list.Style = 0
	}
	list.Content = append(list.Content, item)
	return &Node{parent: n, y: item}
}

// Remove takes the value out of its mapping or list.
func (n *Node) Remove() {
	above := n.parent.node()
	switch {
	case above == nil:
	case n.y == nil:
		if i := slot(above, n.key); i >= 0 {
			above.Content = slices.Delete(above.Content, i-1, i+1)
		}
	case above == n.y:
		n.parent.Remove()
	default:
		above.Content = slices.DeleteFunc(above.Content, func(y *yaml.Node) bool { return y == n.y })
	}
}

// rename gives a value another key, in the same place.
func (n *Node) rename(key string) error {
	above := n.parent.node()
	i, other := slot(above, n.key), slot(above, key)
	switch {
	case n.y != nil || !n.Present():
		return errors.New("there is nothing to rename there")
	case key == "":
		return errors.New("it needs a name")
	case other >= 0 && other != i:
		return fmt.Errorf("the name %.60q is taken", key)
	}
	name := above.Content[i-1]
	name.Value, name.Style, name.Tag = key, build(key).Style&^yaml.FoldedStyle, ""
	return nil
}

// Discard removes an item, and its list if that leaves it empty.
func (n *Node) Discard() {
	if n.Remove(); len(n.parent.Items()) == 0 {
		n.parent.Remove()
	}
}

// SetList writes a list, or removes it if it has no items.
func (n *Node) SetList(items []string) {
	if len(items) == 0 {
		n.Remove()
	} else {
		n.Set(items)
	}
}
