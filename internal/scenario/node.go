package scenario

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on text, in characters.
const (
	MaxName      = 80
	MaxSentence  = 400
	MaxParagraph = 4000
)

type kind uint8

const (
	// absent is a key that is missing, or whose value is null or empty.
	absent kind = iota
	scalar
	list
	mapping
)

// Node is one value of a scenario, or the lack of one. Its getters store the value and report
// true, or else leave the target as it is: silently if the node is absent, and recording a
// mistake if it is wrong. So a default is whatever the target held before.
type Node struct {
	*reading
	place Place
	kind  kind
	// label is the key that the node is under, for messages.
	label string
	// text is a scalar as written, less the spaces around it.
	text    string
	items   []*Node
	entries []entry
	// flow marks a list or mapping written in brackets.
	flow   bool
	opened *Map
	use    *use
}

type entry struct {
	// name is the key, folded.
	name       string
	key, value *Node
}

// Present reports whether the file gives a value.
func (n *Node) Present() bool { return n.kind != absent }

// IsMap reports whether the value has keys, for what may be written in a short form or a long one.
func (n *Node) IsMap() bool { return n.kind == mapping }

// IsList reports whether the value is written as a list.
func (n *Node) IsList() bool { return n.kind == list }

// String describes the value for a message.
func (n *Node) String() string {
	return [...]string{"nothing", quote(n.text), "a list", "keys and values"}[n.kind]
}

// Errorf records a mistake at the node. The message is a phrase in lower case that says how to mend it.
func (n *Node) Errorf(format string, args ...any) { n.errorf(n.place, format, args...) }

// Conflict records that two values cannot both stand. It blames the one written last, and cites the other.
func (n *Node) Conflict(other *Node, format string, args ...any) {
	first, last := other.place, n.place
	if first.compare(last) > 0 {
		first, last = last, first
	}
	cited := first.String()
	if first.layer == last.layer {
		cited = fmt.Sprintf("line %d, column %d", first.Line, first.Column)
	}
	if first == last {
		n.Errorf(format, args...)
		return
	}
	n.errorf(last, "%s (see %s)", fmt.Sprintf(format, args...), cited)
}

// Expected records that the value is not of the form wanted, such as "a hex".
func (n *Node) Expected(form string) { n.Errorf("%s needs %s, not %v", n.label, form, n) }

// Word returns a single value as it is written. form is as for [Node.Expected].
func (n *Node) Word(form string) (string, bool) {
	if u := n.used(); u.kind == "" {
		u.kind = KindWord
	}
	if n.kind > scalar {
		n.Expected(form)
	}
	return n.text, n.kind == scalar
}

// Int reads a whole number from lo to hi, in decimal.
func (n *Node) Int(into *int, lo, hi int) bool {
	u := n.used()
	u.ranged(KindInteger, float64(lo), float64(hi), float64(*into))
	v, err := strconv.Atoi(n.text)
	if n.kind == scalar && err == nil && v >= lo && v <= hi {
		*into, u.value = v, float64(v)
		return true
	}
	if n.Present() {
		n.Expected(fmt.Sprintf("a whole number from %d to %d", lo, hi))
	}
	return false
}

// Decimal reads a number from lo to hi that may have a fraction. form is as for [Node.Expected].
func (n *Node) Decimal(into *float64, lo, hi float64, form string) bool {
	u := n.used()
	u.ranged(KindNumber, lo, hi, *into)
	v, err := strconv.ParseFloat(n.text, 64)
	if n.kind == scalar && err == nil && v >= lo && v <= hi {
		*into, u.value = v, v
		return true
	}
	if n.Present() {
		n.Expected(form)
	}
	return false
}

// Degrees reads a latitude or longitude within a limit, and returns it in hundredths.
func (n *Node) Degrees(limit float64) int {
	var angle float64
	n.Decimal(&angle, -limit, limit, fmt.Sprintf("degrees from -%v to %[1]v, such as 36.53", limit))
	return int(math.Round(100 * angle))
}

// Bool reads on, true or yes, and off, false or no.
func (n *Node) Bool(into *bool) bool {
	u := n.used()
	u.kind, u.standard = KindSwitch, *into
	on, ok := ParseSwitch(n.text)
	if ok {
		*into, u.value = on, on
	} else if n.Present() {
		n.Expected("on or off")
	}
	return ok
}

// ParseSwitch reads on, off, true, false, yes or no.
func ParseSwitch(text string) (on, ok bool) {
	i := Index([]string{"off", "on", "false", "true", "no", "yes"}, text)
	return i%2 == 1, i >= 0
}

// Text reads one line of at most limit characters. Runs of spaces and line breaks become one space.
func (n *Node) Text(into *string, limit int) bool {
	text, ok := n.Word("text (in quotes if it has a colon or starts with a bracket)")
	u := n.used()
	if u.kind, u.hi = KindText, float64(limit); *into != "" {
		u.standard = *into
	}
	return ok && n.line(into, text, limit)
}

func (n *Node) line(into *string, text string, limit int) bool {
	text = strings.Join(strings.Fields(text), " ")
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
		n.Errorf("%s is empty", n.label)
	case length > limit:
		n.Errorf("%s has %d characters; the limit is %d", n.label, length, limit)
	case strings.ContainsFunc(text, unicode.IsControl):
		n.Errorf("%s holds a control character", n.label)
	default:
		*into = text
		return true
	}
	return false
}

// Paragraphs reads a list of texts, in which an empty line also starts a new paragraph.
func (n *Node) Paragraphs() []string {
	var paragraphs []string
	for _, item := range n.List() {
		text, _ := item.Word("text (in quotes if it has a colon or starts with a bracket)")
		item.used().kind, item.used().hi = KindText, MaxSize
		for part := range strings.SplitSeq(text, "\n\n") {
			if strings.TrimSpace(part) != "" && item.line(&part, part, MaxParagraph) {
				paragraphs = append(paragraphs, part)
			}
		}
	}
	return paragraphs
}

// OneOf reads one of the names as its index. what says what they are names of: "unit type".
func OneOf[T ~int | ~uint8](n *Node, into *T, what string, names []string) bool {
	u := n.used()
	if u.kind, u.names = KindChoice, names; u.open {
		u.kind = KindName
	}
	if standard := int(*into); standard >= 0 && standard < len(names) {
		u.standard = names[standard]
	}
	i := Index(names, n.text)
	switch {
	case !n.Present():
	case n.kind != scalar:
		n.Expected("one " + what)
	case i >= 0:
		*into, u.value = T(i), names[i]
		return true
	default:
		n.unknown(what, names)
	}
	return false
}

func (n *Node) unknown(what string, allowed []string) {
	if n.full() {
		allowed = nil
	}
	n.Errorf("%s", Unknown(what, n.text, allowed))
}

// List returns the items of a list. Any other value is a list of one, and an absent one of none.
func (n *Node) List() []*Node {
	n.used().listed = true
	switch n.kind {
	case absent:
		return nil
	case list:
		return n.items
	}
	return []*Node{n}
}

// Map opens a mapping. Any other value gives one that has no keys and misses none.
func (n *Node) Map() *Map {
	if n.opened == nil {
		n.opened = &Map{node: n}
		if n.kind == mapping {
			n.maps = append(n.maps, n.opened)
		} else if n.Present() {
			n.Expected("keys and values")
		}
	}
	return n.opened
}

// find returns the index of a key among the entries, or -1.
func (n *Node) find(key string) int {
	name := fold(key)
	return slices.IndexFunc(n.entries, func(e entry) bool { return e.name == name })
}

// child returns the value of a key, which is absent and placed at n if there is none.
func (n *Node) child(key string) *Node {
	if i := n.find(key); i >= 0 {
		return n.entries[i].value
	}
	return &Node{reading: n.reading, place: n.place, label: key}
}
