package hannibal

import "punica/internal/game"

// spent stands for the movement used by those who can do no more under this card.
const spent = 7

// fatigue is the movement that the active side's generals and, under a Campaign, its units have used (HAN-36).
// Units are alike, so a march always takes the freshest in its space, and losses fall on the most tired.
type fatigue struct {
	Used [MaxGenerals]uint8
	// tired counts each space's units by the movement used, less one.
	tired [MaxSpaces][spent]Units
}

// rested returns a side's units in a space that have used at most some movement.
func (s *State) rested(side game.Side, at Space, used int) Units {
	u := s.UnitsIn(side, at)
	if s.Play.Effect == Campaign {
		for _, more := range s.tired[at][used:] {
			u = u.Minus(more)
		}
	}
	return u
}

// tire records that units are about to go from one space to another at a cost.
func (s *State) tire(side game.Side, u Units, from, to Space, cost int) {
	if s.Play.Effect != Campaign {
		return
	}
	s.recount(side, from)
	var moved [spent]Units
	for used := 0; used <= spent; used++ {
		var going Units
		if used == 0 {
			going = u.atMost(s.rested(side, from, 0))
		} else {
			going = u.atMost(s.tired[from][used-1])
			s.tired[from][used-1] = s.tired[from][used-1].Minus(going)
		}
		now := min(used+cost, spent) - 1
		u, moved[now] = u.Minus(going), moved[now].Plus(going)
	}
	for i, more := range moved {
		s.tired[to][i] = s.tired[to][i].Plus(more)
	}
}

// recount forgets the tired units that a space has lost.
func (s *State) recount(side game.Side, at Space) {
	left := s.UnitsIn(side, at)
	for i, u := range s.tired[at] {
		s.tired[at][i] = u.atMost(left)
		left = left.Minus(u)
	}
}

// spend ends a force's part in a Campaign.
func (s *State) spend(side game.Side, f Force, at Space) {
	if s.Play.Effect != Campaign || side != s.Active {
		return
	}
	for g := range f.Generals.All {
		s.Used[g] = spent
	}
	tired, u := &s.tired[at], f.Units
	for i := spent - 2; i >= 0; i-- {
		tired[i], u = tired[i].Minus(u), u.Minus(tired[i])
	}
	tired[spent-1] = tired[spent-1].Plus(f.Units)
	s.recount(side, at)
}

// spendBesiegers spends the force that makes a siege roll. A subordinate who has not left his commander needs only part of the army (HAN-64).
func (s *State) spendBesiegers() {
	m := &s.March
	f, n := m.Force, max(m.Force.Count(), siegeArmy)
	if m.subordinate && m.Spent == 0 {
		if f.Generals, n = One(m.Leader), siegeArmy; s.Consuls.Has(m.Leader) {
			n = consularArmy
		}
	}
	f.Units = s.rested(m.Side, m.At.Space(), spent-1).pick(n, 0)
	s.spend(m.Side, f, m.At.Space())
}
