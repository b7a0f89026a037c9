package hannibal

import "punica/internal/game"

// largestArmy is how many units can move together (HAN-28).
const largestArmy = 10

// Muster is a force being picked out of a stack, to march, to react or to go behind walls.
type Muster struct {
	Side game.Side
	At   Post
	// Leader always goes. Leaders are those who could be named instead.
	Leader  General
	Leaders Generals
	// Force is picked from Pool, which is the part of Stack that may go.
	Force, Pool, Stack Force
	// The force has from least to most units, and leaves keep behind.
	least, most, keep int
	// consuls are those whose armies must be kept up (HAN-23). With owing, one who stays must be made up to strength (HAN-24).
	consuls Generals
	owing   bool
}

// Bounds returns how few and how many units may go with some generals.
func (m *Muster) Bounds(generals Generals) (lo, hi int) {
	total := m.Stack.Count()
	lo, hi = m.least, min(m.most, m.Pool.Count(), total-m.keep)
	goes, stays := m.consuls&generals != 0, m.consuls&m.Stack.Generals&^generals != 0
	switch {
	case goes && stays:
		return max(lo, consularArmy), min(hi, total-consularArmy)
	case goes:
		return max(lo, min(consularArmy, total)), hi
	case stays && m.owing:
		return lo, min(hi, total-consularArmy)
	case stays:
		return lo, min(hi, max(total-consularArmy, 0))
	}
	return lo, hi
}

// Legal reports whether the force may part from the rest as it is.
func (m *Muster) Legal() bool {
	lo, hi := m.Bounds(m.Force.Generals)
	return lo <= m.Force.Count() && m.Force.Count() <= hi
}

// Resize gives the force as near to n units as its generals may have, if they can go at all.
func (m *Muster) Resize(n int) {
	if lo, hi := m.Bounds(m.Force.Generals); lo <= hi {
		m.Force.Units = m.Pool.pick(min(max(n, lo), hi), int(m.Force.Elephants))
	}
}

// muster gathers all that a general can lead out of a stack: those who do not outrank him,
// though by default none who would hold him to one region (HAN-22).
func (s *State) muster(m *Muster) {
	if !s.seniors().Has(m.Leader) {
		m.Pool.Generals &^= s.seniors()
	}
	m.most, m.consuls, m.Force = largestArmy, s.Consuls, m.Pool
	for g := range (m.Pool.Generals &^ One(m.Leader)).All {
		if lo, hi := m.Bounds(m.Force.Generals &^ One(g)); s.Generals[g].Confined != NoRegion && lo <= hi && !s.Consuls.Has(g) {
			m.Force.Generals &^= One(g)
		}
	}
	m.Force.Units = m.Pool.pick(largestArmy, mostElephants)
	m.Resize(largestArmy)
}

// dials adds each legal change to the force.
func (m *Muster) dials(menu []Action) []Action {
	f := m.Force
	lo, hi := m.Bounds(f.Generals)
	for n := lo; n <= hi; n++ {
		if n != f.Count() {
			menu = append(menu, Action{Verb: Take, N: uint8(n)})
		}
	}
	for e := m.Pool.pick(f.Count(), 0).Elephants; e <= m.Pool.pick(f.Count(), mostElephants).Elephants; e++ {
		if e != f.Elephants {
			menu = append(menu, Action{Verb: TakeElephants, N: e})
		}
	}
	for g := range (m.Pool.Generals &^ One(m.Leader)).All {
		if lo, hi := m.Bounds(f.Generals ^ One(g)); lo > hi {
			continue
		}
		if f.Generals.Has(g) {
			menu = append(menu, Action{Verb: Leave, Who: g})
		} else {
			menu = append(menu, Action{Verb: Bring, Who: g})
		}
	}
	switch {
	case f.Train:
		menu = append(menu, Action{Verb: LeaveTrain})
	case m.Pool.Train:
		menu = append(menu, Action{Verb: BringTrain})
	}
	for g := range (m.Leaders &^ One(m.Leader)).All {
		menu = append(menu, Action{Verb: Lead, Who: g})
	}
	return menu
}

// Dial makes a change to the force, and reports whether the action was one.
func (m *Muster) Dial(a Action) bool {
	switch f := &m.Force; a.Verb {
	case Take:
		m.Resize(int(a.N))
	case TakeElephants:
		f.Units = m.Pool.pick(f.Count(), int(a.N))
	case Bring, Leave:
		f.Generals ^= One(a.Who)
		m.Resize(f.Count())
	case BringTrain, LeaveTrain:
		f.Train = a.Verb == BringTrain
	default:
		return false
	}
	return true
}

// shelter has a side pick who goes behind the walls of its city, starting from s.Muster.
func (s *State) shelter(t Table, kind string) Force {
	for m := &s.Muster; ; {
		if !m.Dial(game.Decide(t, m.Side, kind, append(m.dials(t.Menu()), Action{Verb: Done}))) {
			return m.Force
		}
	}
}

// refuge prepares the choice of who goes inside, out of a force at the gates. It starts with as many as may.
func (s *State) refuge(side game.Side, at Space, stack, pool Force, consuls Generals) {
	stack.Train, pool.Train = false, false
	m := &s.Muster
	*m = Muster{Side: side, At: at.Outside(), Stack: stack, Pool: pool, most: s.room(side, at), consuls: consuls}
	if m.Force = pool; !m.Legal() {
		m.Force = Force{}
	}
}

// manWalls lets a side divide what it has in its city's space between inside and outside (HAN-35).
func (s *State) manWalls(t Table, side game.Side, at Space) {
	in, out := s.ForceAt(side, at.Inside()), s.ForceAt(side, at.Outside())
	all := Force{Units: in.Plus(out.Units), Generals: in.Generals | out.Generals}
	in.Train = false
	s.Muster = Muster{Side: side, At: at.Outside(), Stack: all, Pool: all, Force: in, most: s.Spaces[at].Walls, consuls: s.Consuls}
	if chosen := s.shelter(t, AskWalls); chosen != in {
		s.shift(side, in, at.Inside(), at.Outside())
		s.shift(side, chosen, at.Outside(), at.Inside())
		s.tell(t, "HAN-35", "{side} now has {force} inside the walls of {at}.", about{side: side, at: at, units: chosen.Units, generals: chosen.Generals})
	}
}
