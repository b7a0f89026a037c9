package hannibal

import "math/bits"

// The limits of a scenario. Index 0 of spaces, generals and provinces means none.
const (
	MaxSpaces    = 128
	MaxGenerals  = 16
	MaxProvinces = 32
	MaxCards     = 64
)

// Space is a place on the map.
type Space uint8

// Nowhere is off the map.
const Nowhere Space = 0

// Post is one of the two places that a space has for an army: outside the walls, or inside them (HAN-35).
type Post uint8

// Outside returns the open country of a space.
func (s Space) Outside() Post { return Post(s << 1) }

// Inside returns the place within a city's walls.
func (s Space) Inside() Post { return Post(s<<1 | 1) }

// Space returns the space that the post is in.
func (p Post) Space() Space { return Space(p >> 1) }

// IsInside reports whether the post is within walls.
func (p Post) IsInside() bool { return p&1 != 0 }

// SpaceSet is a set of spaces.
type SpaceSet struct{ lo, hi uint64 }

// Only returns the set of one space.
func Only(s Space) SpaceSet { return SpaceSet{1 << s, 1 << (s - 64)} }

// Has reports whether the space is in the set.
func (a SpaceSet) Has(s Space) bool { return !a.And(Only(s)).Empty() }

// With adds a space.
func (a SpaceSet) With(s Space) SpaceSet { return a.Or(Only(s)) }

// Without takes a space out.
func (a SpaceSet) Without(s Space) SpaceSet { return a.Less(Only(s)) }

// And is the intersection.
func (a SpaceSet) And(b SpaceSet) SpaceSet { return SpaceSet{a.lo & b.lo, a.hi & b.hi} }

// Or is the union.
func (a SpaceSet) Or(b SpaceSet) SpaceSet { return SpaceSet{a.lo | b.lo, a.hi | b.hi} }

// Less is the difference.
func (a SpaceSet) Less(b SpaceSet) SpaceSet { return SpaceSet{a.lo &^ b.lo, a.hi &^ b.hi} }

// Empty reports whether the set has no space.
func (a SpaceSet) Empty() bool { return a.lo|a.hi == 0 }

// Count returns the number of spaces.
func (a SpaceSet) Count() int { return bits.OnesCount64(a.lo) + bits.OnesCount64(a.hi) }

// First returns the lowest space, or Nowhere.
func (a SpaceSet) First() Space {
	if a.lo != 0 {
		return Space(bits.TrailingZeros64(a.lo))
	}
	return Space(64+bits.TrailingZeros64(a.hi)) % MaxSpaces
}

// All yields the spaces in order.
func (a SpaceSet) All(yield func(Space) bool) {
	for word, base := a.lo, 0; base < MaxSpaces; word, base = a.hi, base+64 {
		for ; word != 0; word &= word - 1 {
			if !yield(Space(base + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

type (
	// General is an index of [Setup.Generals].
	General uint8
	// Province is an index of [Setup.Provinces].
	Province uint8
	// Card is a strategy card's printed number.
	Card uint8
)

// Set is a set of generals, provinces or cards, each from 1 to 64.
type Set[T ~uint8] uint64

type (
	// Generals is a set of generals.
	Generals = Set[General]
	// Provinces is a set of provinces.
	Provinces = Set[Province]
	// Cards is a set of strategy cards.
	Cards = Set[Card]
)

// One returns the set of one member, or the empty set for 0.
func One[T ~uint8](member T) Set[T] { return 1 << uint8(member-1) }

// Has reports whether the member is in the set.
func (a Set[T]) Has(member T) bool { return a>>uint8(member-1)&1 != 0 }

// Count returns the number of members.
func (a Set[T]) Count() int { return bits.OnesCount64(uint64(a)) }

// First returns the lowest member, or 0.
func (a Set[T]) First() T { return T((bits.TrailingZeros64(uint64(a)) + 1) % 65) }

// All yields the members in order.
func (a Set[T]) All(yield func(T) bool) {
	for ; a != 0; a &= a - 1 {
		if !yield(T(bits.TrailingZeros64(uint64(a)) + 1)) {
			return
		}
	}
}

// Units is a number of combat units.
type Units struct{ Regular, Elephants uint8 }

// Count returns the units of both kinds.
func (u Units) Count() int { return int(u.Regular) + int(u.Elephants) }

// Plus adds units.
func (u Units) Plus(o Units) Units { return Units{u.Regular + o.Regular, u.Elephants + o.Elephants} }

// Minus takes units away, as far as there are any.
func (u Units) Minus(o Units) Units {
	return Units{u.Regular - min(u.Regular, o.Regular), u.Elephants - min(u.Elephants, o.Elephants)}
}

func (u Units) atMost(o Units) Units {
	return Units{min(u.Regular, o.Regular), min(u.Elephants, o.Elephants)}
}

// pick returns n of the units, with as near to a number of elephants as can be.
func (u Units) pick(n, elephants int) Units {
	n = min(n, u.Count())
	elephants = max(min(elephants, int(u.Elephants), n), n-int(u.Regular))
	return Units{uint8(n - elephants), uint8(elephants)}
}

// Force is units and generals of one side, and perhaps the siege train.
type Force struct {
	Units
	Train    bool
	Generals Generals
}

func (f Force) empty() bool { return f.Count() == 0 && f.Generals == 0 }

func (f Force) less(o Force) Force {
	return Force{f.Minus(o.Units), f.Train && !o.Train, f.Generals &^ o.Generals}
}
