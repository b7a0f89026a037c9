// Package spqr plays SPQR: leaders who take turns to give orders, on a map of hexes, to units that face.
//
// Rule ids SPQR-n are those of docs/rules/spqr.md, and AFR-n those of docs/rules/africanus.md.
// The rules of the AFR series are switched on by a scenario's data, and any scenario may use them.
package spqr

import (
	"punica/internal/game"
	"punica/internal/hex"
	"punica/internal/house"
)

// Field is a scenario: all that stays the same through a game.
type Field struct {
	Grid
	Options
	// HouseRules is nil if the scenario states none.
	HouseRules *house.Rules
	Armies     [2]Army
	// Counters and Officers are indexed by their ids. Each side's are together.
	Counters []Counter
	Officers []Officer
	Wings    []Wing
	// CampSide owns the camp, if there is one.
	CampSide game.Side
	towers   []Hex
	// barred is set if any wall or terrain stops a leader.
	barred bool
	groups []*group
	// deploysFirst sets up before the other side.
	deploysFirst game.Side
	// sights lists what lies between a hex and another at an offset.
	sights    map[Hex][][2]Hex
	unitKeys  map[string]ID
	staffKeys map[string]LeaderID
	picture   picture
	// recruits are the counters of which an umpire can add copies, and added those that he has.
	recruits []Counter
	added    []addition
	// scenario is the field without his additions.
	scenario *Field
}

// Options are the choices made before play.
type Options struct {
	Bid, Engagement, ElephantCommand, WildPursuit, TriariiDoctrine bool
	// Hesitation and FirstTurn are the values of those options, or empty if the scenario has no such rule.
	Hesitation, FirstTurn string
	TurnCap               int
}

// The values of the options hesitation (AFR-24) and first_turn (AFR-44).
const (
	ByStance   = "by-stance"
	always     = "always"
	never      = "never"
	historian  = "historian"
	indecisive = "indecisive"
)

// Army is one side of a scenario.
type Army struct {
	ID, Name string
	// Home is the facing toward its retreat edge.
	Home Facing
	// Level is its withdrawal level. With a choice of stance it is that of RUN, and HoldLevel that of HOLD (AFR-30).
	Level, HoldLevel int
	// ExitTurn is the first turn on which it may leave by the exit (AFR-31).
	ExitTurn int
	// Surprised subjects it to the first-turn method (AFR-44).
	Surprised bool
	// Its units are First to Last, and its leaders FirstLeader to LastLeader.
	First, Last             ID
	FirstLeader, LastLeader LeaderID
	Commander               LeaderID
	chart                   []row
	// spare rates its replacement leaders, of which it has spares (SPQR-27).
	spare  Ratings
	spares int
	// columns lets its infantry start in column (AFR-13).
	columns bool
}

// row is a row of a line chart (SPQR-21).
type row struct {
	name string
	// gap is how far apart neighbours may be. Through longTurns, one command a turn may ignore it (AFR-26).
	gap, longTurns int
}

// Wing is a reserve that enters the map during play (AFR-12).
type Wing struct {
	Name    string
	Entries []Hex
}

// maxEntries bounds the hexes by which reserves can arrive.
const maxEntries = 128

// Area is a set of hexes.
type Area [Cells / 64]uint64

// Has reports whether the hex is in the area.
func (a *Area) Has(h Hex) bool { return a[h%Cells/64]&(1<<(h%64)) != 0 }

// run returns a bit for each of 64 hexes, in order from one.
func (a *Area) run(from Hex) uint64 {
	i, shift := from%Cells/64, from%64
	return a[i]>>shift | a[(i+1)%(Cells/64)]<<(64-shift)
}

func (a *Area) flip(h Hex) { a[h%Cells/64] ^= 1 << (h % 64) }

func (a *Area) add(h Hex) { a[h%Cells/64] |= 1 << (h % 64) }

// group is units that are listed together, and what may be changed about them at set-up.
type group struct {
	name  string
	units Set
	// zone is where they may be placed, or nil if they stay. turns lets them face any way.
	zone  *Area
	turns bool
	// lineNear makes them form one line with a unit in that area (AFR-17).
	lineNear *Area
}

// Units yields a side's units, wherever they are: range over it.
func (a *Army) Units(yield func(ID) bool) {
	for id := a.First; id <= a.Last; id++ {
		if !yield(id) {
			return
		}
	}
}

// Leaders yields a side's leaders, wherever they are: range over it.
func (a *Army) Leaders(yield func(LeaderID) bool) {
	for l := a.FirstLeader; l <= a.LastLeader; l++ {
		if !yield(l) {
			return
		}
	}
}

// survey works out what follows from the terrain.
func (f *Field) survey() {
	var queue []Hex
	for _, h := range f.Hexes {
		g := f.At(h)
		for d := range Dirs {
			to := f.At(f.Next(h, d))
			if g.Edges[d] == Open && to.Terrain == Clear && to.Level == g.Level && !to.Tower {
				g.plain |= 1 << d
			}
			f.barred = f.barred || g.Camp || to.Terrain >= Village
			g.rim = g.rim || g.Camp && !to.Camp
		}
		if g.ToCamp = 255; g.Camp {
			g.ToCamp, queue = 0, append(queue, h)
		}
		if g.Tower {
			f.towers = append(f.towers, h)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		g := f.At(queue[0])
		for d := range Dirs {
			n := f.Next(queue[0], d)
			if to := f.At(n); to.Terrain != Void && to.Terrain < Village && g.Edges[d] != Wall && to.ToCamp > g.ToCamp+1 && g.ToCamp < 254 {
				to.ToCamp, queue = g.ToCamp+1, append(queue, n)
			}
		}
	}
	f.sights = map[Hex][][2]Hex{}
	for y := -maxShot; y <= maxShot; y++ {
		for x := -2*maxShot + y&1; x <= 2*maxShot; x += 2 {
			to := hex.Coord{X: x, Y: y}
			if hex.Distance(hex.Coord{}, to) > maxShot {
				continue
			}
			for _, c := range hex.Between(hex.Coord{}, to) {
				key := sightKey(to)
				f.sights[key] = append(f.sights[key], [2]Hex{f.offset(c.A), f.offset(c.B)})
			}
		}
	}
}

func sightKey(c hex.Coord) Hex { return Hex(64*(c.Y+16) + c.X + 32) }
