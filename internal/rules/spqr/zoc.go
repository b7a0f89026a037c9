package spqr

import (
	"math/bits"

	"punica/internal/game"
)

// lozenge yields the rows of a block that holds every hex up to r from one: its first hex, and a bit for each with a unit of the side.
func (s *State) lozenge(h Hex, side game.Side, r int) func(func(Hex, uint64) bool) {
	return func(yield func(Hex, uint64) bool) {
		first, width := h+Hex(r)*(s.steps[SW]+s.steps[W]), uint64(1)<<(2*r+1)-1
		for range 2*r + 1 {
			if row := s.filled[side&1].run(first) & width; row != 0 && !yield(first, row) {
				return
			}
			first += s.steps[NE]
		}
	}
}

// aloof reports that no enemy of the side is within r of a hex. It may fail to when one is a little further off.
func (s *State) aloof(h Hex, side game.Side, r int) bool {
	for range s.lozenge(h, side.Other(), r) {
		return false
	}
	return true
}

// around returns a side's units within r of a hex, and some that are further off.
func (s *State) around(h Hex, side game.Side, r int) (set Set) {
	for first, row := range s.lozenge(h, side, r) {
		for ; row != 0; row &= row - 1 {
			id := s.Top(first + Hex(bits.TrailingZeros64(row)))
			set.Add(id)
			set.Add(s.Units[id].Under)
		}
	}
	set.remove(0)
	return set
}

// EnemiesWithin lists the side's enemies up to r hexes from a pose, a stack by its top unit.
func (s *State) EnemiesWithin(p Pose, side game.Side, r int) (found Few) {
	for h := range p.Halves {
		if r == 1 && !s.Near(h, side.Other()) || r > 1 && s.aloof(h, side, r) {
			continue
		}
		for _, offset := range s.within(r) {
			at := (h + offset) % Cells
			if id := s.EnemyAt(at, side); id != 0 && s.Distance(h, at) <= r {
				found.add(id)
			}
		}
	}
	return found
}

// controls reports whether the unit in a hex has a ZOC across one of its sides (SPQR-35, SPQR-97).
func (s *State) controls(id ID, from Hex, d Dir) bool {
	u, k := &s.Units[id], &s.Counters[id]
	switch arc := u.Face.Arc(d); {
	case arc == Rear || u.Is(Routed):
		return false
	case u.Ammo[0] == NoAmmo && k.Type == SK, arc == Flank && (u.Ammo[0] == NoAmmo || !k.skirmishes()):
		return false
	}
	return s.At(from).Edges[d] != Wall && s.Passable(k.Type, from, d)
}

// InZOC reports whether a hex is in the ZOC of an enemy of the side.
func (s *State) InZOC(h Hex, side game.Side) bool {
	return s.Near(h, side.Other()) && s.heldBy(h, side, 0)
}

// heldBy reports whether a hex is in the ZOC of an enemy other than one.
func (s *State) heldBy(h Hex, side game.Side, but ID) bool {
	for d := range Dirs {
		n := s.Next(h, d)
		if id := s.EnemyAt(n, side); id != 0 && id != but && s.controls(id, n, d.Back()) {
			return true
		}
	}
	return false
}

// Held reports whether any part of a pose is in an enemy ZOC.
func (s *State) Held(p Pose, side game.Side) bool {
	return s.InZOC(p.At, side) || p.Tail != Nowhere && s.InZOC(p.Tail, side)
}

// heldByOther reports whether a unit is in the ZOC of an enemy other than one.
func (s *State) heldByOther(id, but ID) bool {
	u, side := &s.Units[id], s.side(id)
	return s.heldBy(u.At, side, but) || u.Tail != Nowhere && s.heldBy(u.Tail, side, but)
}

// Holds reports whether a pose is in a unit's ZOC.
func (s *State) Holds(id ID, p Pose) bool {
	for from := range s.Units[id].Halves {
		for h := range p.Halves {
			if d := s.dirTo(from, h); d != Dirs && s.controls(id, from, d) {
				return true
			}
		}
	}
	return false
}
