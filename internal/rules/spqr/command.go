package spqr

import (
	"punica/internal/game"
	"punica/internal/hex"
)

// flood is the cost of reaching each hex, plus 1, and the hexes reached in order.
type flood struct {
	cost  [Cells]uint8
	hexes [1024]Hex
	n     int
}

func (f *flood) reach(h Hex, cost int) {
	if was := f.cost[h]; (was == 0 || int(was) > cost+1) && f.n < len(f.hexes) {
		f.cost[h], f.hexes[f.n] = uint8(cost+1), h
		f.n++
	}
}

// relays reports whether a command can be traced across a hexside (SPQR-10).
func (s *State) relays(side game.Side, from Hex, d Dir) bool {
	to := s.Next(from, d)
	if !s.rides(from, d) {
		return false
	}
	if id := s.Top(to); id != 0 {
		return s.side(id) == side
	}
	return !s.InZOC(to, side)
}

// traces reports whether a command path of at most some steps joins two hexes, inside the camp if need be.
func (s *State) traces(side game.Side, from, to Hex, steps int, inside bool) bool {
	left := s.Distance(from, to)
	if left > steps {
		return false
	}
	// A shortest path nearly always serves.
	for at := from; ; left-- {
		if left == 0 {
			return true
		}
		a, b := s.toward(at, to)
		d, open := a, s.empty(at, a, side) || s.relays(side, at, a)
		if !open {
			d, open = b, s.relays(side, at, b)
		}
		if !open || inside && !s.At(s.Next(at, d)).Camp {
			break
		}
		at = s.Next(at, d)
	}
	var f flood
	f.reach(from, 0)
	for i := 0; i < f.n && f.cost[to] == 0; i++ {
		at := f.hexes[i]
		for d := range Dirs {
			n, cost := s.Next(at, d), int(f.cost[at])
			if f.cost[n] == 0 && cost+s.Distance(n, to) <= steps && s.relays(side, at, d) && (!inside || s.At(n).Camp) {
				f.reach(n, cost)
			}
		}
	}
	return f.cost[to] != 0
}

// reachesFrom reports whether a leader in one hex would have another in range (SPQR-10, AFR-22).
func (s *State) reachesFrom(l LeaderID, from, to Hex) bool {
	side, steps := s.Officers[l].Side, s.Rated(l).Range
	return s.traces(side, from, to, steps, false) ||
		side == s.CampSide && s.At(from).Camp && s.At(to).Camp && s.traces(side, from, to, 2*steps, true)
}

func (s *State) reaches(l LeaderID, h Hex) bool {
	return s.Leaders[l].Where == OnMap && s.reachesFrom(l, s.Leaders[l].At, h)
}

// reachesWing reports whether a leader commands a reserve that is off the map (AFR-12).
func (s *State) reachesWing(l LeaderID, wing int) bool {
	if s.Leaders[l].Where == Waiting {
		return s.Officers[l].Wing == wing
	}
	for _, h := range s.Wings[wing].Entries {
		if s.reaches(l, h) {
			return true
		}
	}
	return false
}

// ambit is a leader's range as things stand, for judging many units.
type ambit struct {
	leader LeaderID
	from   hex.Coord
	// No unit further off than most is in range. If clear is set, nothing lengthens a path, and so every other is.
	most  int
	clear bool
}

func (s *State) ambitOf(l LeaderID) ambit {
	leader, steps := &s.Leaders[l], s.Rated(l).Range
	return ambit{l, s.coord(leader.At), steps * (1 + count(s.At(leader.At).Camp)),
		!s.barred && leader.Where == OnMap && s.aloof(leader.At, s.Officers[l].Side, steps+1)}
}

// takesIn reports whether a unit is within an ambit.
func (s *State) takesIn(r *ambit, id ID) bool {
	u := &s.Units[id]
	if u.Where != OnMap {
		return u.Where == Waiting && s.reachesWing(r.leader, s.Counters[id].Wing)
	}
	for h := range u.Halves {
		if hex.Distance(r.from, s.coord(h)) <= r.most && (r.clear || s.reaches(r.leader, h)) {
			return true
		}
	}
	return false
}

// InRange reports whether a unit is in a leader's range.
func (s *State) InRange(l LeaderID, id ID) bool {
	r := s.ambitOf(l)
	return s.takesIn(&r, id)
}

func (s *State) reachesLeader(l, other LeaderID) bool {
	switch o := &s.Leaders[other]; {
	case l == other:
		return true
	case !s.Leaders[l].Serving():
		return false
	case o.Where == Waiting:
		return s.reachesWing(l, s.Officers[other].Wing)
	default:
		return o.Where == OnMap && s.reaches(l, o.At)
	}
}
