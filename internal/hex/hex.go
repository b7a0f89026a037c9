// Package hex is the geometry of hex grids, in integers.
package hex

// Coord is a point-up hex in doubled coordinates: Y counts rows upward, X counts half
// hexes rightward, and X+Y is even. A flat-top grid is the same grid turned a quarter.
type Coord struct{ X, Y int }

// Dir is one of a hex's six sides, anticlockwise from the east.
type Dir uint8

// The six sides.
const (
	E Dir = iota
	NE
	NW
	W
	SW
	SE
)

// Dirs lists the sides in order.
var Dirs = [6]Dir{E, NE, NW, W, SW, SE}

var (
	steps = [6]Coord{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}
	names = [6]string{"E", "NE", "NW", "W", "SW", "SE"}
)

func (d Dir) String() string { return names[d] }

// DirSet is a set of sides.
type DirSet uint8

// With returns the set with d added.
func (s DirSet) With(d Dir) DirSet { return s | 1<<d }

// Has reports whether d is in the set.
func (s DirSet) Has(d Dir) bool { return s&(1<<d) != 0 }

// Add returns c moved by the offset o.
func (c Coord) Add(o Coord) Coord { return Coord{c.X + o.X, c.Y + o.Y} }

// Sub returns the offset from o to c.
func (c Coord) Sub(o Coord) Coord { return Coord{c.X - o.X, c.Y - o.Y} }

// Next returns the neighbour across side d.
func (c Coord) Next(d Dir) Coord { return c.Add(steps[d]) }

// Distance counts the steps from a to b.
func Distance(a, b Coord) int {
	dx, dy := abs(a.X-b.X), abs(a.Y-b.Y)
	return dy + max(0, (dx-dy)/2)
}

// Toward returns the side of from through which a line to the centre of to leaves it,
// or the two sides that meet there if it leaves by a corner.
func Toward(from, to Coord) DirSet {
	o := to.Sub(from)
	var sides DirSet
	best := 0
	for d, step := range steps {
		// A row is √3 half hexes high, hence the 3.
		switch dot := o.X*step.X + 3*o.Y*step.Y; {
		case dot > best:
			best, sides = dot, DirSet(0).With(Dir(d))
		case dot == best && dot > 0:
			sides = sides.With(Dir(d))
		}
	}
	return sides
}

func abs(n int) int { return max(n, -n) }
