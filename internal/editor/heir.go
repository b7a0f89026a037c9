package editor

import (
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"punica/internal/scenario"
)

// heir is a file that extends another. Edits are made to the whole, and the file then gains only what has changed.
type heir struct {
	own, whole *Node
	was        *Node
	merged     func(source string) *Node
}

func inherit(own, whole *Node, merged func(string) *Node) *heir {
	graft(whole, own)
	return &heir{own, whole, &Node{y: clone(whole.y)}, merged}
}

func exportMap(m *scenario.Map) *yaml.Node {
	var pairs Pairs
	for key, value := range m.All {
		if name, _ := key.Word(""); value.Present() {
			pairs = append(pairs, name, export(value))
		}
	}
	return build(pairs)
}

func export(n *scenario.Node) *yaml.Node {
	if n.IsMap() {
		return exportMap(n.Map())
	}
	var items []any
	for _, item := range n.List() {
		if item == n {
			text, _ := n.Word("")
			return build(text)
		}
		items = append(items, export(item))
	}
	return build(items)
}

func isSides(n *Node) bool { return n.parent != nil && n.parent.parent == nil && Alike(n.key, "sides") }

// namesake returns the item of a list of sides that has the id of another, or an empty place.
func namesake(sides, side *Node) *Node {
	return sides.Item(slices.IndexFunc(sides.Items(), func(s *Node) bool { return Alike(s.Get("id").Text(), side.Get("id").Text()) }))
}

// graft puts the file's own lists and values into the whole, so that they keep their comments and their places.
func graft(whole, own *Node) {
	switch {
	case !whole.Present():
	case isSides(whole):
		for _, side := range own.Items() {
			graft(namesake(whole, side), side)
		}
	case whole.IsMap() && own.IsMap():
		whole.node().Line, whole.node().Column = own.node().Line, own.node().Column
		for _, value := range own.Entries() {
			if i := slot(whole.node(), value.key); i > 0 {
				whole.node().Content[i-1] = own.node().Content[slot(own.node(), value.key)-1]
				graft(whole.Get(value.key), value)
			}
		}
	case whole.y == nil:
		whole.put(own.node())
	}
}

// settle writes the changes to the whole into the file.
func (h *heir) settle() {
	carry(h.own, h.was, h.whole, h.merged("extends: "+strconv.Quote(h.own.Get("extends").Text())))
}

// carry makes own say how now differs from was. base is what it would inherit.
func carry(own, was, now, base *Node) {
	switch {
	case !now.Present() && base.Present():
		own.put(&yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag, Value: "null"})
	case !now.Present():
		own.Remove()
	case was.Present() && same(was.node(), now.node()):
	case isSides(now):
		for _, side := range now.Items() {
			mine := namesake(own, side)
			if before := namesake(was, side); before.Present() && !same(before.node(), side.node()) {
				if !mine.Present() {
					mine = own.Append(Pairs{"id", side.Get("id").Text()})
					mine.y.Style = 0
				}
				carry(mine, before, side, namesake(base, side))
			}
		}
	case now.IsMap() && (was.IsMap() || base.IsMap() || own.IsMap()):
		for _, value := range slices.Concat(now.Entries(), was.Entries()) {
			carry(own.Get(value.key), was.Get(value.key), now.Get(value.key), base.Get(value.key))
		}
	default:
		own.put(now.node())
	}
}
