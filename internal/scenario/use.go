package scenario

// Kind is the sort of control that a form needs for a value.
type Kind string

// The kinds of value.
const (
	KindSwitch  Kind = "switch"
	KindInteger Kind = "integer"
	KindNumber  Kind = "number"
	// KindText is prose, and KindWord is written in a form of its rule set's, such as a hex.
	KindText Kind = "text"
	KindWord Kind = "word"
	// KindChoice is one of a fixed list, and KindName one of a list that depends on the file.
	KindChoice Kind = "choice"
	KindName   Kind = "name"
	KindList   Kind = "list"
	// KindKeys is a mapping with fixed keys, and KindEntries one whose keys the file chooses.
	KindKeys    Kind = "keys"
	KindEntries Kind = "entries"
)

// use is what a reader has asked of one value. The schema and the values in force are both made of these.
type use struct {
	// kind is that of a single value, and is empty until a getter has read one.
	kind Kind
	// lo and hi bound a number, and hi the length of a text.
	lo, hi float64
	names  []string
	// standard is what holds if the file says nothing, and value what it does say. Either may be nil.
	standard, value any
	listed          bool
	option          *Option

	// The rest are the hints below.
	open, wide, unset, inherits bool
	pattern                     string
	least, most                 int
}

// used returns the node's record, which is kept only by a reading that is watched.
func (n *Node) used() *use {
	if !n.watched {
		return &n.unwatched
	}
	if n.use == nil {
		n.use = new(use)
	}
	return n.use
}

// ranged notes a number's range, and its default if that lies in the range.
func (u *use) ranged(kind Kind, lo, hi, standard float64) {
	if u.kind = kind; !u.wide {
		u.lo, u.hi = lo, hi
	}
	if standard >= lo && standard <= hi {
		u.standard = standard
	}
}

// The hints tell the schema what one reading cannot show. None changes what is read, and each returns its node.

// Within gives the widest range of a number whose own range depends on the rest of the file.
func (n *Node) Within(lo, hi float64) *Node {
	u := n.used()
	u.lo, u.hi, u.wide = lo, hi, true
	return n
}

// Open says that the names given to [OneOf] depend on the rest of the file.
func (n *Node) Open() *Node {
	n.used().open = true
	return n
}

// Among gives the names, in this file, that a [Node.Word] may be.
func (n *Node) Among(names []string) *Node {
	u := n.used()
	u.kind, u.names, u.open = KindName, names, true
	return n
}

// Like gives a regular expression that a [Node.Word] matches.
func (n *Node) Like(pattern string) *Node {
	n.used().pattern = pattern
	return n
}

// Count gives the least and the most items of a list.
func (n *Node) Count(least, most int) *Node {
	u := n.used()
	u.least, u.most = least, most
	return n
}

// Unset says that the getter's target holds no default: leaving the key out is unlike any value.
func (n *Node) Unset() *Node {
	n.used().unset = true
	return n
}

// Inherits says that the default, and those of any keys below, depend on the rest of the file.
func (n *Node) Inherits() *Node {
	n.used().inherits = true
	return n
}
