package spqr

import (
	"slices"

	"punica/internal/game"
)

// Top returns the unit in a hex, the upper one of a stack, or 0.
func (s *State) Top(h Hex) ID { return s.cells[h%Cells].top }

// Near reports whether a hex touches a unit of a side.
func (s *State) Near(h Hex, side game.Side) bool { return s.cells[h%Cells].near[side&1] != 0 }

func (s *State) side(id ID) game.Side { return game.Side(count(id >= s.Armies[1].First)) }

// EnemyAt returns the unit in a hex if it is an enemy of the side.
func (s *State) EnemyAt(h Hex, side game.Side) ID {
	if id := s.Top(h); id != 0 && s.side(id) != side {
		return id
	}
	return 0
}

// FriendAt returns the unit in a hex if it is of the side.
func (s *State) FriendAt(h Hex, side game.Side) ID { return s.EnemyAt(h, side.Other()) }

// Halves yields the one or two hexes of a pose: range over it.
func (p Pose) Halves(yield func(Hex) bool) {
	if yield(p.At) && p.Tail != Nowhere {
		yield(p.Tail)
	}
}

func (p Pose) fills(h Hex) bool { return h != Nowhere && (h == p.At || h == p.Tail) }

// shifted returns the pose one hex further.
func (g *Grid) shifted(p Pose, d Dir) Pose {
	if p.At = g.Next(p.At, d); p.Tail != Nowhere {
		p.Tail = g.Next(p.Tail, d)
	}
	return p
}

// formed returns the pose of a unit in line whose left is on a hex.
func (g *Grid) formed(t Type, at Hex, face Facing) Pose {
	if t == PH {
		return Pose{at, g.Next(at, face.Dir(3)), face}
	}
	return Pose{At: at, Face: face}
}

// Stack yields a unit and the one beneath it: range over it.
func (s *State) Stack(id ID) func(func(ID) bool) {
	return func(yield func(ID) bool) {
		if under := s.Units[id].Under; yield(id) && under != 0 {
			yield(under)
		}
	}
}

// OnTop reports whether a unit is on the map with no other above it.
func (s *State) OnTop(id ID) bool { return s.Units[id].Where == OnMap && s.Top(s.Units[id].At) == id }

func (s *State) occupy(h Hex, id ID, side game.Side, change uint8) {
	s.cells[h].top = id
	s.filled[side&1].flip(h)
	for d := range Dirs {
		s.cells[s.Next(h, d)].near[side&1] += change
	}
}

// drop puts a unit in its hexes, beneath any that is there.
func (s *State) drop(id ID) {
	u := &s.Units[id]
	if top := s.Top(u.At); top != 0 {
		s.Units[top].Under = id
		return
	}
	for h := range u.Halves {
		s.occupy(h, id, s.side(id), 1)
	}
}

// lift takes a unit out of its hexes, and out of its stack.
func (s *State) lift(id ID) {
	u := &s.Units[id]
	switch top := s.Top(u.At); {
	case top != id:
		s.Units[top].Under = 0
	case u.Under != 0:
		s.cells[u.At].top, u.Under = u.Under, 0
	default:
		for h := range u.Halves {
			s.occupy(h, 0, s.side(id), 255)
		}
	}
}

// Put moves a unit, and with it another beneath it if with is not 0. It applies no rule.
func (s *State) Put(id, with ID, p Pose) {
	for _, id := range [2]ID{with, id} {
		if id != 0 && s.Units[id].Where == OnMap {
			s.lift(id)
		}
	}
	for _, id := range [2]ID{id, with} {
		if id != 0 {
			s.Units[id].Pose, s.Units[id].Where = p, OnMap
			s.drop(id)
		}
	}
}

// turnTo faces a unit and its stack another way in the same hexes. A phalanx can only reverse.
func (s *State) turnTo(id ID, face Facing) {
	for id := range s.Stack(id) {
		u := &s.Units[id]
		if u.Tail != Nowhere && face != u.Face {
			u.At, u.Tail = u.Tail, u.At
		}
		u.Face = face
	}
}

// takeOff removes a unit from the map.
func (s *State) takeOff(id ID, where Where) {
	u := &s.Units[id]
	if u.Where == OnMap {
		s.lift(id)
	}
	u.last, u.Pose, u.Where = u.At, Pose{}, where
	if u.Flags &^= Charging | Standing | Engaged | entered | loaded; where != Away {
		u.Flags, u.Hits = 0, 0
	}
}

// nearer returns the half of a pose that is nearer a hex (SPQR-4).
func (g *Grid) nearer(p Pose, h Hex) Hex {
	if p.Tail != Nowhere && g.Distance(p.Tail, h) < g.Distance(p.At, h) {
		return p.Tail
	}
	return p.At
}

// closest returns the nearest halves of two poses.
func (g *Grid) closest(a, b Pose) (from, to Hex) {
	from, to = g.nearer(a, b.At), b.At
	if b.Tail != Nowhere {
		if other := g.nearer(a, b.Tail); g.Distance(other, b.Tail) < g.Distance(from, to) {
			return other, b.Tail
		}
	}
	return from, to
}

// Apart is the distance between two poses.
func (g *Grid) Apart(a, b Pose) int { return g.Distance(g.closest(a, b)) }

// ArcOf returns the arc of a pose in which a hex lies (SPQR-3, SPQR-4).
func (g *Grid) ArcOf(p Pose, h Hex) Arc {
	from := g.nearer(p, h)
	if d := g.dirTo(from, h); d != Dirs {
		return p.Face.Arc(d)
	}
	a, b := g.toward(from, h)
	return min(p.Face.Arc(a), p.Face.Arc(b))
}

// Angle returns the arc of one pose in which another stands. Of two, it is the more frontal (SPQR-64).
func (g *Grid) Angle(of, other Pose) Arc {
	arc, apart := Rear, g.Apart(of, other)
	for h := range other.Halves {
		if g.Distance(g.nearer(of, h), h) == apart {
			arc = min(arc, g.ArcOf(of, h))
		}
	}
	return arc
}

// Few is a short list of units, each once.
type Few struct {
	ids [32]ID
	n   int
}

func (f *Few) add(id ID) {
	if f.n < len(f.ids) && !slices.Contains(f.All(), id) {
		f.ids[f.n] = id
		f.n++
	}
}

// All returns the units.
func (f *Few) All() []ID { return f.ids[:f.n] }

// empty reports whether a hexside leads to clear, level ground with no unit in it and no enemy beside it.
func (s *State) empty(from Hex, d Dir, side game.Side) bool {
	c := &s.cells[s.Next(from, d)]
	return s.At(from).plain&(1<<d) != 0 && c.top == 0 && c.near[side&1^1] == 0
}

// besideEnemy reports whether a pose touches an enemy of the side.
func (s *State) besideEnemy(p Pose, side game.Side) bool {
	return s.Near(p.At, side.Other()) || p.Tail != Nowhere && s.Near(p.Tail, side.Other())
}

// vacant reports whether a pose's hexes are on the map and hold no unit but this one.
func (s *State) vacant(id ID, p Pose) bool {
	for h := range p.Halves {
		if top := s.Top(h); !s.On(h) || top != 0 && top != id {
			return false
		}
	}
	return true
}

// bound reports whether a step would take a unit out of the camp while its side is known or made to hesitate (AFR-23).
func (s *State) bound(id ID, from, to Hex) bool {
	return s.At(from).Camp && !s.At(to).Camp && s.Hesitating(s.side(id))
}

// Hesitating reports whether the side's units in the camp may not leave it, as far as is public (AFR-24).
func (s *State) Hesitating(side game.Side) bool {
	if side != s.CampSide || s.Released || s.Hesitation == "" || s.Hesitation == never {
		return false
	}
	return s.Hesitation == always || !s.Tallies[side].Known || s.Tallies[side].Stance != Hold
}

// slides reports whether a unit can be shifted a hex by something other than an order, units aside.
func (s *State) slides(id ID, p Pose, d Dir) bool {
	for h := range p.Halves {
		if !s.Passable(s.Counters[id].Type, h, d) || s.bound(id, h, s.Next(h, d)) {
			return false
		}
	}
	return true
}

// slideCost prices a step of all of a pose: the greater of what its halves pay (SPQR-32).
func (s *State) slideCost(t Type, p Pose, d Dir, climbed int) Cost {
	c := s.Cost(t, p.At, d, false, climbed)
	if p.Tail != Nowhere {
		o := s.Cost(t, p.Tail, d, false, climbed)
		c = Cost{max(c.MP, o.MP), max(c.Hits, o.Hits), max(c.Climb, o.Climb)}
	}
	return c
}
