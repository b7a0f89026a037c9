package scenario

import "slices"

// shape is all that readers have asked of the values at one place in a file. It may have several
// forms: a single value, a list, and a mapping.
type shape struct {
	single *use
	// items is set for a list, of least to most items unless most is 0.
	items       *shape
	least, most int
	// keys are a mapping's, in the order in which they are read, and opened counts the mappings seen.
	keys   []*key
	opened int
	// each is set for a mapping whose keys the file chooses, and naming describes those keys.
	each, naming *shape
	isMap        bool
}

type key struct {
	name string
	shape
	// needed counts the mappings that could not do without it.
	needed int
}

func (s *shape) key(name string) *key {
	i := slices.IndexFunc(s.keys, func(k *key) bool { return k.name == name })
	if i < 0 {
		i, s.keys = len(s.keys), append(s.keys, &key{name: name})
	}
	return s.keys[i]
}

// learn adds what was asked of a node. inherits is set below a node whose defaults depend on the file.
func (s *shape) learn(n *Node, inherits bool) {
	u := n.used()
	inherits = inherits || u.inherits
	if u.kind != "" {
		s.learnSingle(*u, inherits)
	}
	if n.kind == list {
		if s.items == nil {
			s.items, s.least, s.most = new(shape), u.least, u.most
		}
		for _, item := range n.items {
			s.items.learn(item, inherits)
		}
	}
	m := n.opened
	if m == nil {
		return
	}
	if s.isMap = true; n.Present() {
		s.opened++
	}
	for i, name := range m.asked {
		k := s.key(name)
		if k.learn(m.values[i], inherits); n.Present() && slices.Contains(m.needed, name) {
			k.needed++
		}
	}
	if m.free {
		s.learnEntries(n.entries, inherits)
	}
}

func (s *shape) learnSingle(u use, inherits bool) {
	if inherits || u.unset {
		u.standard = nil
	}
	if s.single == nil {
		s.single = &u
		return
	}
	if s.single.standard != u.standard {
		s.single.standard = nil
	}
	s.single.lo, s.single.hi = min(s.single.lo, u.lo), max(s.single.hi, u.hi)
	for _, name := range u.names {
		if !slices.Contains(s.single.names, name) {
			s.single.names = append(slices.Clip(s.single.names), name)
		}
	}
}

// learnEntries learns a mapping whose keys the reader judges for itself. If they come from a fixed
// list, each is a key, and those that the file lacks are taken to be like its first.
func (s *shape) learnEntries(entries []entry, inherits bool) {
	for i, e := range entries {
		naming := e.key.used()
		if naming.kind != KindChoice {
			if s.each == nil {
				s.each, s.naming = new(shape), new(shape)
			}
			s.each.learn(e.value, inherits)
			s.naming.learn(e.key, true)
			continue
		}
		for _, name := range naming.names {
			given := slices.ContainsFunc(entries, func(e entry) bool { return e.name == fold(name) })
			if fold(name) == e.name || i == 0 && !given {
				s.key(name).learn(e.value, inherits)
			}
		}
	}
}
