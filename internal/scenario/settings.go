package scenario

import "strconv"

// Settings are the values in force in a file: what it says, what it inherits, and the defaults of the rest.
type Settings struct {
	// Rules is the id of the rule set.
	Rules string `json:"rules"`
	// Values is the scenario as JSON, in the schema's spellings, with a list of one in brackets. A faulty value is
	// given as it was written. The order of keys is lost, so it is no file to play from.
	// A mapping whose keys the file chooses has only those that it names: to see the figures of a
	// standard troop type, read with an override such as troops.HOP={}.
	Values map[string]any `json:"values"`
	// Names gives what each value of [KindName] may be in this file, by its path as for an override: "sides.2.like".
	// Under the path of a mapping of [KindEntries] are the keys that it may have, if they are limited and it has any.
	Names map[string][]string `json:"names"`
}

// Settings reads a text as [Reader.Parse] does. If there are mistakes it returns them too, and it returns
// no settings only if the text is not YAML of a known rule set.
func (r Reader[T]) Settings(source string, overrides ...Override) (*Settings, error) {
	work := &reading{watched: true}
	f, _, _ := r.walk(work, document{name: "scenario", data: []byte(source)}, overrides)
	if f == nil {
		return nil, work.err()
	}
	s := &Settings{Rules: f.Rules, Names: map[string][]string{}}
	s.Values, _ = s.value(f.Body.node, "", false).(map[string]any)
	return s, work.err()
}

// value returns what is in force at a node, or nil.
func (s *Settings) value(n *Node, path string, isItem bool) any {
	u := n.used()
	switch {
	case n.kind == list || u.listed && n.Present() && !isItem:
		items := []any{}
		for i, item := range n.List() {
			items = append(items, s.value(item, below(path, strconv.Itoa(i+1)), true))
		}
		return items
	case n.opened != nil && n.kind != scalar:
		if values := s.mapping(n.opened, path); len(values) > 0 || n.Present() {
			return values
		}
		return nil
	case u.kind == KindName:
		s.Names[path] = u.names
	}
	switch {
	case u.value != nil:
		return u.value
	case n.kind == scalar:
		return n.text
	case u.unset:
		return nil
	}
	return u.standard
}

func (s *Settings) mapping(m *Map, path string) map[string]any {
	values := map[string]any{}
	add := func(key string, n *Node) {
		if v := s.value(n, below(path, key), false); v != nil {
			values[key] = v
		}
	}
	for i, key := range m.asked {
		if n := m.values[i]; n.Present() || Index(m.needed, key) < 0 {
			add(key, n)
		}
	}
	for _, e := range m.node.entries {
		if !m.free {
			break
		}
		key, naming := e.key.text, e.key.used()
		if i := Index(naming.names, key); i >= 0 {
			key = naming.names[i]
		}
		if add(key, e.value); naming.kind == KindName {
			s.Names[path] = naming.names
		}
	}
	return values
}
