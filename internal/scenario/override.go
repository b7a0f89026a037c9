package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ParseOverride reads KEY=VALUE.
func ParseOverride(text string) (Override, error) {
	key, value, ok := strings.Cut(text, "=")
	o := Override{strings.TrimSpace(key), strings.TrimSpace(value)}
	if !ok || o.Key == "" {
		return o, fmt.Errorf("%s is not of the form KEY=VALUE", quote(text))
	}
	return o, nil
}

// override applies the nth override to a scenario whose options have the keys given.
// The nodes that it adds are placed in the override.
func (r *reading) override(root *Node, nth int, o Override, options []string) {
	at := Place{File: "override " + label(o.Key) + "=" + label(o.Value), layer: nth}
	path := strings.SplitN(o.Key, ".", MaxDepth)
	switch {
	case Index([]string{"format", "rules", "extends"}, path[0]) >= 0:
		r.errorf(at, "%s cannot be overridden", fold(path[0]))
		return
	case len(path) == 1 && Index(options, path[0]) >= 0:
		path = []string{"options", path[0]}
	}
	value := &Node{reading: r, place: at, kind: scalar, label: label(path[len(path)-1]), text: strings.TrimSpace(o.Value)}
	if value.text == "" {
		value.Errorf("the value is empty; write null to remove one")
		return
	}
	// Plain text is taken as it is, so that a title may hold a colon.
	if isNull(value.text) || strings.ContainsAny(value.text[:1], `[{"'`) {
		if value = r.parse([]byte(value.text), at, value.label); value == nil {
			return
		}
	}
	root.set(path, value)
}

// set puts a value at a path below n, making the mappings that lead to it.
func (n *Node) set(path []string, value *Node) {
	// A key may itself hold dots, as "P. Scipio" does.
	for steps := len(path); steps > 1; steps-- {
		if key := strings.Join(path[:steps], "."); n.find(key) >= 0 {
			path = append([]string{key}, path[steps:]...)
			break
		}
	}
	step := &Node{reading: n.reading, place: value.place, kind: scalar, label: n.label, text: strings.TrimSpace(path[0])}
	var slot **Node
	switch n.kind {
	case scalar:
		step.Errorf("%s is a single value, with no %v in it", n.label, step)
		return
	case list:
		i := n.item(step)
		if i < 0 {
			return
		}
		if len(path) == 1 && !value.Present() {
			n.items = slices.Delete(n.items, i, i+1)
			return
		}
		slot = &n.items[i]
	default:
		if !n.Present() {
			n.kind, n.text, n.place = mapping, "", value.place
		}
		i := n.find(step.text)
		if i < 0 {
			i = len(n.entries)
			n.entries = append(n.entries, entry{fold(step.text), step, &Node{reading: n.reading, label: label(step.text)}})
		}
		slot = &n.entries[i].value
	}
	if len(path) > 1 {
		(*slot).set(path[1:], value)
		return
	}
	value.label = (*slot).label
	*slot = value
}

// item returns the index of the item that a step names by its id, its name or its number from 1, or else -1.
func (n *Node) item(step *Node) int {
	if number, err := strconv.Atoi(step.text); err == nil && number >= 1 && number <= len(n.items) {
		return number - 1
	}
	var names []string
	for i, item := range n.items {
		name := item.child("id").text
		if name == "" {
			name = item.child("name").text
		}
		if name == "" {
			continue
		}
		if fold(name) == fold(step.text) {
			return i
		}
		names = append(names, label(name))
	}
	if len(names) == 0 {
		step.Errorf("%s is a list of %d: name an item by its number, not %v", n.label, len(n.items), step)
	} else {
		step.unknown("item of "+n.label, names)
	}
	return -1
}
