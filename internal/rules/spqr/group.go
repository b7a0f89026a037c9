package spqr

// Member is a unit or stack in a combat, as it stood at the start.
type Member struct {
	ID ID
	Pose
	// routed says that it had routed before, and Out that it has left the fight.
	routed, Out bool
}

// Party is one side of a combat.
type Party struct {
	Members [8]Member
	N       uint8
	// mourns is what a leader killed in this combat costs the roll, and hits what the roll gave.
	mourns, hits int8
	// Named is its unit for the clash.
	Named ID
}

// In yields the units, a stack by its top, that are still in the fight: range over it.
func (p *Party) In(yield func(ID) bool) {
	for i := range p.Members[:p.N] {
		if m := &p.Members[i]; !m.Out && !yield(m.ID) {
			return
		}
	}
}

// Len counts those still in the fight.
func (p *Party) Len() (n int) {
	for range p.In {
		n++
	}
	return n
}

// Has reports whether a unit is or was in the party.
func (p *Party) Has(id ID) bool {
	for _, m := range p.Members[:p.N] {
		if m.ID == id {
			return true
		}
	}
	return false
}

// Combat is one attacker against several defenders, or several against one (SPQR-60).
type Combat struct {
	Parties [2]Party
	// Charge is set if any attacker charges, and Opened if the defender has opened ranks (SPQR-88).
	Charge, Opened bool
	// pursuit marks a combat that is part of one, brink a defender who routed at the brink,
	// ringed one that had no way out, and engaged attackers who were so (SPQR-76).
	pursuit, brink, ringed, engaged bool
	// column is 0 until the shock has been rolled.
	column, roll int8
	superior     bool
	byPosition   bool
}

// Join adds a unit to a party of a combat. The first to join is named for the clash until another is.
func (s *State) Join(c *Combat, party int, id ID) {
	p, u := &c.Parties[party], &s.Units[id]
	if p.Has(id) || int(p.N) == len(p.Members) {
		return
	}
	p.Members[p.N] = Member{ID: id, Pose: u.Pose, routed: u.Is(Routed)}
	if p.N++; p.N == 1 {
		p.Named = id
	}
	if party == Attackers {
		c.Charge, c.engaged = c.Charge || u.Is(Charging), c.engaged || u.Is(Engaged)
	}
}

// maxCombats bounds the combats of one shock segment.
const maxCombats = MaxUnits / 2

// Combats is the grouping of a shock segment, from west to east.
type Combats struct {
	all [maxCombats]Combat
	n   int
}

// All returns the combats.
func (cs *Combats) All() []Combat { return cs.all[:cs.n] }

// pair is an attacker and a defender in its front.
type pair struct{ att, def ID }

// pins are the pairs that the attacker has asked for, oldest first.
type pins struct {
	pairs [48]pair
	n     int
}

// rank is 0 for a pair that was not asked for, and higher the later it was.
func (p *pins) rank(of pair) int {
	for i := p.n; i > 0; i-- {
		if p.pairs[i-1] == of {
			return i
		}
	}
	return 0
}

func (p *pins) add(pair pair) {
	if p.n == len(p.pairs) {
		p.n = copy(p.pairs[:], p.pairs[1:])
	}
	p.pairs[p.n] = pair
	p.n++
}

var (
	cannotShock = &fault{"SPQR-59", "That unit cannot make a standing attack: it needs an enemy in a front hex, and an order this phase or a place in the leader's range."}
	mustShock   = &fault{"SPQR-59", "Only a standing attack that is not compulsory can be called off."}
	notOpposite = &fault{"SPQR-60", "An attacker can be set only against an enemy in one of its front hexes."}
)

// mayAttack reports whether a unit is of a kind and in a state to be marked for shock (SPQR-59).
func (s *State) mayAttack(id ID) bool {
	return s.OnTop(id) && s.Counters[id].Type != SK && !s.Units[id].Is(Routed|Column|Spent|Rallied|declined)
}

// Targets lists the enemies that a unit can attack (SPQR-60). Those over a wall count only if there are no others.
func (s *State) Targets(id ID) (foes Few) {
	u, k := &s.Units[id], &s.Counters[id]
	for _, wall := range [2]bool{false, true} {
		for from := range u.Halves {
			for _, n := range [2]int{-1, 1} {
				d := u.Face.Dir(n)
				foe := s.EnemyAt(s.Next(from, d), k.Side)
				if foe != 0 && s.Passable(k.Type, from, d) && (s.At(from).Edges[d] == Wall) == wall &&
					(!k.Type.Cavalry() || s.Counters[foe].Type != EL || s.ArcOf(s.Units[foe].Pose, from) != Front) {
					foes.add(foe)
				}
			}
		}
		if foes.n > 0 {
			break
		}
	}
	return foes
}

func (s *State) overWall(id, foe ID) bool {
	return s.edgeBetween(s.Units[id].Pose, s.Units[foe].Pose) == Wall
}

// MayStand reports whether a leader could send a unit into a standing attack (SPQR-59).
func (s *State) MayStand(l LeaderID, id ID) bool {
	u := &s.Units[id]
	if !s.besideEnemy(u.Pose, s.side(id)) || !s.mayAttack(id) || u.Is(Charging) || s.Targets(id).n == 0 {
		return false
	}
	return u.Is(stirred) || (s.Officers[l].Commands.Has(id) || u.Is(Engaged)) && s.InRange(l, id)
}

// canShock reports whether a leader has any unit that could attack.
func (s *State) canShock(l LeaderID) bool {
	for id := range s.Armies[s.Officers[l].Side].Units {
		if s.MayStand(l, id) {
			return true
		}
	}
	return false
}

// Marked reports whether a unit will attack in this shock segment.
func (s *State) Marked(id ID) bool {
	return s.Units[id].Is(Charging|Standing) && s.mayAttack(id) && s.Targets(id).n > 0
}

// Group sorts the marked units and the enemies in their fronts into combats (SPQR-60). It starts from every
// pair, and drops each pair whose units both have another: first those that the attacker has not asked for.
func (s *State) Group(cs *Combats) {
	var pairs [3 * maxCombats]pair
	var degree [MaxUnits]uint8
	n := 0
	west := func(id ID) int { return int(s.At(s.Units[id].At).X) }
	for id := range s.Armies[s.Active].Units {
		if !s.Marked(id) {
			continue
		}
		foes := s.Targets(id)
		for _, foe := range foes.All() {
			i := n
			for ; i > 0 && west(pairs[i-1].att)+west(pairs[i-1].def) > west(id)+west(foe); i-- {
				pairs[i] = pairs[i-1]
			}
			pairs[i], n = pair{id, foe}, min(n+1, len(pairs)-1)
			degree[id]++
			degree[foe]++
		}
	}
	for rank := range s.pins.n + 1 {
		for i, p := range pairs[:n] {
			if degree[p.att] > 1 && degree[p.def] > 1 && s.pins.rank(p) == rank {
				degree[p.att]--
				degree[p.def]--
				pairs[i] = pair{}
			}
		}
	}
	var place [MaxUnits]uint8
	cs.n = 0
	for _, p := range pairs[:n] {
		if p.att == 0 {
			continue
		}
		at := max(place[p.att], place[p.def])
		if at == 0 {
			cs.all[cs.n] = Combat{}
			cs.n++
			at = uint8(cs.n)
		}
		place[p.att], place[p.def] = at, at
		s.Join(&cs.all[at-1], Attackers, p.att)
		s.Join(&cs.all[at-1], Defenders, p.def)
	}
}
