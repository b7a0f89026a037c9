package cca

import (
	"math/bits"
	"strconv"
	"strings"

	"punica/internal/hex"
)

// The size of the board (CCA-1).
const (
	Rows  = 9
	Hexes = 113
	// maxX is the right edge, in half hexes.
	maxX = 24
)

// Hex is a hex of the board, counted along the rows from A1, or Off.
type Hex uint8

// Off is where a piece is once it has left the board, and what lies beyond the edge.
const Off Hex = Hexes

// HexAt returns the hex with the given coordinates (CCA-2), or Off.
func HexAt(c hex.Coord) Hex {
	if c.X < 0 || c.X > maxX || c.Y < 0 || c.Y >= Rows {
		return Off
	}
	return Hex((c.X + (maxX+1)*c.Y) / 2)
}

// Coord returns the hex's coordinates.
func (h Hex) Coord() hex.Coord {
	return hex.Coord{X: 2 * int(h) % (maxX + 1), Y: 2 * int(h) / (maxX + 1)}
}

// ParseHex reads a name such as "E7", in any letter case.
func ParseHex(name string) (Hex, bool) {
	h, ok := grid.byName[strings.ToUpper(name)]
	return h, ok
}

func (h Hex) String() string { return grid.names[h] }

// Next returns the neighbour across a side, or Off.
func (h Hex) Next(d hex.Dir) Hex { return grid.next[h][d] }

// Neighbours returns the adjacent hexes that are on the board.
func (h Hex) Neighbours() HexSet { return grid.neighbours[h] }

// Within returns the hexes at most n steps away, h included. n is at most MaxRange.
func (h Hex) Within(n int) HexSet { return grid.within[n][h] }

// Set returns the set of h alone, which is empty for Off.
func (h Hex) Set() HexSet { return grid.within[0][h] }

// Distance counts the steps between two hexes of the board.
func Distance(a, b Hex) int { return int(grid.distance[a][b]) }

// Edge is the edge of the board at an army's back.
type Edge uint8

// The two baselines: row A and row I.
const (
	Bottom Edge = iota
	Top
)

// Rear returns the two hexes behind h for the army of that edge (CCA-4). Either may be Off.
func (e Edge) Rear(h Hex) [2]Hex {
	if e == Bottom {
		return [2]Hex{h.Next(hex.SW), h.Next(hex.SE)}
	}
	return [2]Hex{h.Next(hex.NW), h.Next(hex.NE)}
}

// Behind returns the rear hexes of all of a set.
func (e Edge) Behind(s HexSet) HexSet {
	right, left := s.Less(grid.rightEnds), s.Less(grid.leftEnds)
	if e == Bottom {
		return right.down(12).Or(left.down(13))
	}
	return right.up(13).Or(left.up(12)).And(Board)
}

// Depth counts the rows from the edge to h: 0 on the baseline.
func (e Edge) Depth(h Hex) int {
	if e == Bottom {
		return h.Coord().Y
	}
	return Rows - 1 - h.Coord().Y
}

// Section returns the left (0), centre (1) or right (2) section as that edge's player sees it (CCA-3).
func (e Edge) Section(i int) HexSet {
	if e == Top {
		i = 2 - i
	}
	return grid.thirds[i]
}

// HexSet is a set of hexes of the board.
type HexSet struct{ lo, hi uint64 }

// Board is every hex.
var Board = HexSet{1<<64 - 1, 1<<(Hexes-64) - 1}

// Or is the union.
func (s HexSet) Or(o HexSet) HexSet { return HexSet{s.lo | o.lo, s.hi | o.hi} }

// And is the intersection.
func (s HexSet) And(o HexSet) HexSet { return HexSet{s.lo & o.lo, s.hi & o.hi} }

// Less is the difference.
func (s HexSet) Less(o HexSet) HexSet { return HexSet{s.lo &^ o.lo, s.hi &^ o.hi} }

// With adds a hex.
func (s HexSet) With(h Hex) HexSet { return s.Or(h.Set()) }

// Without removes a hex.
func (s HexSet) Without(h Hex) HexSet { return s.Less(h.Set()) }

// Has reports whether h is in the set. Off never is.
func (s HexSet) Has(h Hex) bool { return s.Meets(h.Set()) }

// Meets reports whether the sets share a hex.
func (s HexSet) Meets(o HexSet) bool { return s.lo&o.lo|s.hi&o.hi != 0 }

// Empty reports whether the set has no hex.
func (s HexSet) Empty() bool { return s.lo|s.hi == 0 }

// Count returns the number of hexes.
func (s HexSet) Count() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// First returns the lowest hex, or Off.
func (s HexSet) First() Hex {
	if s.lo != 0 {
		return Hex(bits.TrailingZeros64(s.lo))
	}
	return Hex(min(64+bits.TrailingZeros64(s.hi), int(Off)))
}

// All yields the hexes in order: range over it.
func (s HexSet) All(yield func(Hex) bool) {
	for word, base := s.lo, 0; ; word &= word - 1 {
		if word == 0 {
			if base != 0 || s.hi == 0 {
				return
			}
			word, base = s.hi, 64
		}
		if !yield(Hex(base + bits.TrailingZeros64(word))) {
			return
		}
	}
}

// Touching returns the hexes that are next to a member of the set.
func (s HexSet) Touching() HexSet {
	// Along the rows a neighbour is 1 away; in the next row, 12 or 13.
	east, west := s.And(grid.hasNext[hex.E]), s.And(grid.hasNext[hex.W])
	right, left := s.Less(grid.rightEnds), s.Less(grid.leftEnds)
	return east.up(1).Or(west.down(1)).Or(right.up(13)).Or(right.down(12)).Or(left.up(12)).Or(left.down(13)).And(Board)
}

func (s HexSet) up(n uint) HexSet   { return HexSet{s.lo << n, s.hi<<n | s.lo>>(64-n)} }
func (s HexSet) down(n uint) HexSet { return HexSet{s.lo>>n | s.hi<<(64-n), s.hi >> n} }

// Spread returns the hexes of within that are linked to the set through within.
func (s HexSet) Spread(within HexSet) HexSet {
	for {
		more := s.Touching().And(within).Less(s)
		if more.Empty() {
			return s
		}
		s = s.Or(more)
	}
}

// Names lists the hexes' names.
func (s HexSet) Names() []string {
	var names []string
	for h := range s.All {
		names = append(names, h.String())
	}
	return names
}

// gridTables are worked out once. They have a place for every value of Hex, which spares bounds checks.
type gridTables struct {
	names      [256]string
	byName     map[string]Hex
	next       [256][6]Hex
	neighbours [256]HexSet
	within     [MaxRange + 1][256]HexSet
	distance   [Hexes][Hexes]uint8
	hasNext    [6]HexSet
	thirds     [3]HexSet
	// leftEnds and rightEnds are the ends of the long rows.
	leftEnds, rightEnds HexSet
}

var grid gridTables

func init() {
	grid.byName = make(map[string]Hex, Hexes)
	grid.names[Off] = "off"
	grid.next[Off] = [6]Hex{Off, Off, Off, Off, Off, Off}
	for h := range Off {
		grid.within[0][h] = HexSet{1 << h, 1 << (h - 64)}
	}
	for h := range Off {
		c := h.Coord()
		grid.names[h] = string(rune('A'+c.Y)) + strconv.Itoa(c.X/2+1)
		grid.byName[grid.names[h]] = h
		for _, d := range hex.Dirs {
			next := HexAt(c.Next(d))
			grid.next[h][d] = next
			grid.neighbours[h] = grid.neighbours[h].With(next)
			if next != Off {
				grid.hasNext[d] = grid.hasNext[d].With(h)
			}
		}
		for o := range Off {
			d := hex.Distance(c, o.Coord())
			grid.distance[h][o] = uint8(d)
			for n := max(d, 1); n <= MaxRange; n++ {
				grid.within[n][h] = grid.within[n][h].With(o)
			}
		}
		for i := range grid.thirds {
			if c.X >= i*maxX/3 && c.X <= (i+1)*maxX/3 {
				grid.thirds[i] = grid.thirds[i].With(h)
			}
		}
		switch c.X {
		case 0:
			grid.leftEnds = grid.leftEnds.With(h)
		case maxX:
			grid.rightEnds = grid.rightEnds.With(h)
		}
	}
}
