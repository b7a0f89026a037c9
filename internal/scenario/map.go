package scenario

import "slices"

// Map is a mapping that is being read. A key that is never asked for is a mistake.
type Map struct {
	node          *Node
	asked, needed []string
	// values are those of the keys asked for.
	values []*Node
	// forbidden are the keys that have had a mistake of their own.
	forbidden []string
	// free means that the keys are the file's to choose.
	free bool
	// options are the keys that an override may give at the top level, besides those asked for.
	options []string
}

// Get returns the value of a key that may be left out. Keys are asked for in lower case, with _ between words.
func (m *Map) Get(key string) *Node {
	i := slices.Index(m.asked, key)
	if i < 0 {
		i, m.asked, m.values = len(m.asked), append(m.asked, key), append(m.values, m.node.child(key))
	}
	return m.values[i]
}

// Need returns the value of a key, and records a mistake if it is absent.
func (m *Map) Need(key string) *Node {
	m.needed = append(m.needed, key)
	return m.Get(key)
}

// Forbid records a mistake, better than "unknown key", if the file gives a key. It reports whether it does.
func (m *Map) Forbid(key, format string, args ...any) bool {
	i := m.node.find(key)
	if i >= 0 {
		m.forbidden = append(m.forbidden, key)
		m.node.entries[i].key.Errorf(format, args...)
	}
	return i >= 0
}

// All yields each key with its value, in the order written: range over it. The caller judges the keys.
func (m *Map) All(yield func(key, value *Node) bool) {
	m.free = true
	for _, e := range m.node.entries {
		if !yield(e.key, e.value) {
			return
		}
	}
}

// close reports the keys that are unknown or missing. A misspelt key counts once.
func (m *Map) close() {
	var meant []string
	for _, e := range m.node.entries {
		if m.free || slices.Contains(m.asked, e.name) || slices.Contains(m.forbidden, e.name) {
			continue
		}
		var guesses []string
		if !m.node.full() {
			guesses = closest(e.name, m.asked)
		}
		meant = append(meant, guesses...)
		if overridden := e.key.place.Line == 0; overridden && guesses == nil && m.options != nil {
			e.key.unknown("key", append(slices.Clip(m.options), "the path of a value in the file"))
		} else {
			e.key.unknown("key", m.asked)
		}
	}
	for _, key := range m.needed {
		if value := m.node.child(key); !value.Present() && !slices.Contains(meant, key) {
			value.Errorf("%s is missing", key)
		}
	}
}
