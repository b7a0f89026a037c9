package geom

import "math/bits"

// ID numbers a piece on a table, below [MaxIDs].
type ID uint8

// MaxIDs is the number of IDs that a set can hold.
const MaxIDs = 192

// Set is a set of pieces. It is a small comparable value.
type Set struct{ a, b, c uint64 }

// Only returns the set of one piece.
func Only(id ID) Set { return Set{1 << id, 1 << (id - 64), 1 << (id - 128)} }

// SetOf returns the set of some pieces.
func SetOf(ids ...ID) (s Set) {
	for _, id := range ids {
		s = s.With(id)
	}
	return s
}

// Or returns the union.
func (s Set) Or(o Set) Set { return Set{s.a | o.a, s.b | o.b, s.c | o.c} }

// And returns the intersection.
func (s Set) And(o Set) Set { return Set{s.a & o.a, s.b & o.b, s.c & o.c} }

// Minus returns those that are not in o.
func (s Set) Minus(o Set) Set { return Set{s.a &^ o.a, s.b &^ o.b, s.c &^ o.c} }

// With returns the set with a piece in it.
func (s Set) With(id ID) Set { return s.Or(Only(id)) }

// Without returns the set with a piece left out.
func (s Set) Without(id ID) Set { return s.Minus(Only(id)) }

// Has reports whether a piece is in the set.
func (s Set) Has(id ID) bool { return s.a>>id&1|s.b>>(id-64)&1|s.c>>(id-128)&1 != 0 }

// Empty reports whether the set has no piece.
func (s Set) Empty() bool { return s.a|s.b|s.c == 0 }

// Len counts the pieces.
func (s Set) Len() int { return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) }

// First returns the lowest ID, or 0 for an empty set.
func (s Set) First() ID {
	for id := range s.All {
		return id
	}
	return 0
}

// All yields the pieces in order: range over it.
func (s Set) All(yield func(ID) bool) {
	for base := 0; base < MaxIDs; base += 64 {
		for word := s.a; word != 0; word &= word - 1 {
			if !yield(ID(base + bits.TrailingZeros64(word))) {
				return
			}
		}
		s.a, s.b = s.b, s.c //nolint:staticcheck // the next round reads them
	}
}

const strips = 32

// Index finds the pieces near a place in a time that does not depend on how many others there are.
// It cuts the table into strips both ways, and keeps the set of pieces in each. Assignment copies it.
type Index struct {
	columns, rows  [strips]Set
	xShift, yShift uint8
}

// NewIndex returns an empty index of a table.
func NewIndex(width, depth int64) Index {
	return Index{xShift: uint8(bits.Len64(uint64(width / strips))), yShift: uint8(bits.Len64(uint64(depth / strips)))}
}

func span(lo, hi int64, shift uint8) (int64, int64) {
	return Clamp(lo>>(shift&63), 0, strips-1), Clamp(hi>>(shift&63), 0, strips-1)
}

// Flip enters a piece with its bounds or, if it was entered with those, takes it out.
func (x *Index) Flip(id ID, r Rect) {
	only := Only(id)
	flip := func(s *Set) { s.a, s.b, s.c = s.a^only.a, s.b^only.b, s.c^only.c }
	for i, last := span(r.Min.X, r.Max.X, x.xShift); i <= last; i++ {
		flip(&x.columns[i])
	}
	for i, last := span(r.Min.Y, r.Max.Y, x.yShift); i <= last; i++ {
		flip(&x.rows[i])
	}
}

// Near returns every piece whose bounds meet a rectangle, and perhaps some that are just outside it.
func (x *Index) Near(r Rect) Set {
	var columns, rows Set
	for i, last := span(r.Min.X, r.Max.X, x.xShift); i <= last; i++ {
		columns = columns.Or(x.columns[i])
	}
	for i, last := span(r.Min.Y, r.Max.Y, x.yShift); i <= last; i++ {
		rows = rows.Or(x.rows[i])
	}
	return columns.And(rows)
}
