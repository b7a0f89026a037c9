package spqr

import "punica/internal/hex"

// Hex is a place on the map. Its neighbours lie at fixed offsets, and a margin of hexes that are not on the map surrounds it.
type Hex uint16

// Nowhere is the hex of what is not on the map.
const Nowhere Hex = 0

// Cells is the room for a map and its margin. It is a power of two, so that an offset wraps round.
const Cells = 4096

// Dir is a hexside, clockwise from the north-east (SPQR-2).
type Dir uint8

// The hexsides.
const (
	NE Dir = iota
	E
	SE
	SW
	W
	NW
	Dirs
)

var (
	dirNames = []string{"NE", "E", "SE", "SW", "W", "NW"}
	hexDirs  = [Dirs]hex.Dir{hex.NE, hex.E, hex.SE, hex.SW, hex.W, hex.NW}
)

// Back is the opposite hexside.
func (d Dir) Back() Dir { return (d + 3) % Dirs }

// Facing is the way to look across the hexside.
func (d Dir) Facing() Facing { return Facing(2*d + 1) }

// Facing counts twelfths of a circle clockwise from the north. An even one is a corner
// (SPQR-3), and an odd one the hexside that a column faces (SPQR-38).
type Facing uint8

// The facings toward the two retreat edges, and the number of facings.
const (
	North   Facing = 0
	South   Facing = 6
	Facings Facing = 12
)

// A hexside that shares its compass point with a corner is told apart by the nearer pole.
var facingNames = []string{"N", "NNE", "NE", "E", "SE", "SSE", "S", "SSW", "SW", "W", "NW", "NNW"}

// Plus turns clockwise by n twelfths, from -12 up.
func (f Facing) Plus(n int) Facing { return Facing(uint(int(f)+n+12) % 12) }

// Dir returns the hexside n twelfths clockwise of the facing.
func (f Facing) Dir(n int) Dir { return Dir(f.Plus(n) / 2) }

// Angle is the number of twelfths between two facings, by the shorter way.
func (f Facing) Angle(g Facing) int {
	d := abs(int(f) - int(g))
	return min(d, 12-d)
}

// Arc is a side of a unit.
type Arc uint8

// The arcs.
const (
	Front Arc = iota
	Flank
	Rear
)

var (
	arcNames   = []string{"front", "flank", "rear"}
	arcByAngle = [7]Arc{Front, Front, Flank, Flank, Flank, Rear, Rear}
)

// Arc returns the arc in which a hexside lies (SPQR-3, SPQR-38).
func (f Facing) Arc(d Dir) Arc { return arcByAngle[f.Angle(d.Facing())] }

// Terrain is what fills a hex (SPQR-31).
type Terrain uint8

// The kinds of terrain. Void is off the map.
const (
	Void Terrain = iota
	Clear
	Woods
	Broken
	Marsh
	Village
	Water
)

var terrainNames = []string{"", "clear", "woods", "broken", "marsh", "village", "water"}

func (t Terrain) rough() bool { return t == Woods || t == Broken || t == Marsh }

// Edge is what lies along a hexside.
type Edge uint8

// The kinds of hexside.
const (
	Open Edge = iota
	Stream
	River
	Cliff
	Wall
	Gate
)

var edgeNames = []string{"", "stream", "river", "cliff", "wall", "gate"}

// Ground is all that never changes about a hex.
type Ground struct {
	X, Y    int16
	Terrain Terrain
	Level   int8
	Edges   [Dirs]Edge
	// plain has a bit for each hexside that leads to clear, level ground with nothing in the way.
	plain             uint8
	Camp, Tower, Exit bool
	rim, alarms       bool
	// entry numbers the hexes by which reserves arrive, from 1.
	entry uint8
	// ToCamp counts the steps to the camp by way of a gate.
	ToCamp uint8
}

// Grid is the map.
type Grid struct {
	ground [Cells]Ground
	steps  [Dirs]Hex
	// ring holds the offsets of the hexes within maxShot, nearest first.
	ring []Hex
	// Hexes lists the map from the north-west.
	Hexes  []Hex
	names  map[Hex]string
	byName map[string]Hex
	pitch  int
}

// maxShot is the longest range of any missile, from high ground.
const maxShot = 5

// lay makes room for a map that is width half hexes wide.
func (g *Grid) lay(width int) {
	g.pitch = (width + 6) | 1
	for d := range Dirs {
		g.steps[d] = g.offset(hex.Coord{}.Next(hexDirs[d]))
	}
	for r := 1; r <= maxShot; r++ {
		c := hex.Coord{X: -2 * r}
		for d := range Dirs {
			for range r {
				g.ring = append(g.ring, g.offset(c))
				c = c.Next(hexDirs[d])
			}
		}
	}
	for h := range g.ground {
		n := 2 * h
		y := (n + 1) / g.pitch
		g.ground[h].X, g.ground[h].Y = int16(n-y*g.pitch-2), int16(y-2)
	}
}

func (g *Grid) offset(c hex.Coord) Hex { return Hex((c.X+c.Y*g.pitch)/2) % Cells }

func (g *Grid) hexAt(c hex.Coord) Hex { return g.offset(c.Add(hex.Coord{X: 2, Y: 2})) }

// At returns a hex's ground.
func (g *Grid) At(h Hex) *Ground { return &g.ground[h%Cells] }

// On reports whether a hex is on the map.
func (g *Grid) On(h Hex) bool { return g.At(h).Terrain != Void }

// Next returns the neighbour across a hexside, which may be off the map.
func (g *Grid) Next(h Hex, d Dir) Hex { return (h + g.steps[d]) % Cells }

func (g *Grid) coord(h Hex) hex.Coord { return hex.Coord{X: int(g.At(h).X), Y: int(g.At(h).Y)} }

// Distance counts the steps between two hexes.
func (g *Grid) Distance(a, b Hex) int { return hex.Distance(g.coord(a), g.coord(b)) }

// within returns the offsets of the hexes up to r away. Near the map's edge some lead to its far side.
func (g *Grid) within(r int) []Hex { return g.ring[:3*r*(r+1)] }

// dirTo returns the hexside between two neighbours, or Dirs if they are not.
func (g *Grid) dirTo(from, to Hex) Dir {
	for d := range Dirs {
		if g.Next(from, d) == to {
			return d
		}
	}
	return Dirs
}

// toward returns the one or two hexsides by which a line to another hex leaves this one.
func (g *Grid) toward(from, to Hex) (first, second Dir) {
	c := g.coord(to).Sub(g.coord(from))
	if x, y := uint(c.X+bearingSpan), uint(c.Y+bearingSpan); x < 2*bearingSpan && y < 2*bearingSpan {
		return bearings[y][x][0], bearings[y][x][1]
	}
	return bearing(c)
}

// bearings holds the bearing of each offset within bearingSpan.
var bearings = func() (all [2 * bearingSpan][2 * bearingSpan][2]Dir) {
	for y := range all {
		for x := range all[y] {
			all[y][x][0], all[y][x][1] = bearing(hex.Coord{X: x - bearingSpan, Y: y - bearingSpan})
		}
	}
	return all
}()

const bearingSpan = 20

func bearing(offset hex.Coord) (first, second Dir) {
	sides, n := hex.Toward(hex.Coord{}, offset), 0
	for d := range Dirs {
		if sides.Has(hexDirs[d]) {
			if second = d; n == 0 {
				first = d
			}
			n++
		}
	}
	return first, second
}

// Name returns a hex's name, such as "2620".
func (g *Grid) Name(h Hex) string { return g.names[h] }

func abs(n int) int { return max(n, -n) }

// count is 1 for true.
func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
