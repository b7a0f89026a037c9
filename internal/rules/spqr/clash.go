package spqr

import "strconv"

// clashChart is the base column by defender, attacker and angle (SPQR-64). 0 is forbidden.
// RC has the row and column of HC; SK never attack.
var clashChart = [types][types][3]int8{
	PH: {{7, 12, 13}, {6, 11, 12}, {5, 12, 13}, {5, 10, 12}, {4, 9, 10}, HC: {5, 10, 11}, LN: {4, 9, 11}, {3, 8, 9}, {6, 13, 13}},
	HI: {{8, 11, 13}, {7, 10, 12}, {6, 11, 12}, {6, 10, 12}, {5, 8, 10}, HC: {6, 9, 11}, LN: {5, 8, 11}, {4, 7, 9}, {7, 13, 13}},
	LG: {{7, 12, 13}, {6, 11, 12}, {7, 9, 11}, {7, 9, 11}, {5, 9, 11}, HC: {7, 9, 10}, LN: {4, 8, 10}, {4, 7, 9}, {7, 13, 13}},
	MI: {{9, 11, 12}, {8, 10, 12}, {8, 11, 12}, {7, 10, 12}, {6, 9, 11}, HC: {7, 8, 10}, LN: {6, 7, 9}, {5, 6, 7}, {9, 13, 13}},
	LI: {{10, 10, 12}, {9, 9, 11}, {8, 9, 12}, {8, 8, 10}, {7, 7, 9}, HC: {8, 8, 10}, LN: {7, 7, 8}, {6, 6, 6}, {11, 13, 13}},
	SK: {{13, 13, 13}, {12, 12, 12}, {11, 12, 12}, {11, 11, 11}, {10, 10, 10}, HC: {11, 11, 11}, LN: {10, 10, 11}, {9, 9, 9}, {13, 13, 13}},
	HC: {{9, 10, 11}, {8, 9, 10}, {7, 9, 11}, {7, 8, 9}, {6, 7, 8}, HC: {7, 8, 9}, LN: {6, 7, 8}, {5, 6, 7}, {11, 13, 13}},
	LN: {{11, 11, 12}, {10, 10, 11}, {9, 10, 11}, {9, 9, 10}, {8, 8, 9}, HC: {9, 9, 10}, LN: {8, 8, 9}, {7, 7, 8}, {11, 13, 13}},
	LC: {{11, 11, 12}, {10, 10, 11}, {10, 11, 12}, {9, 10, 11}, {8, 8, 9}, HC: {9, 9, 10}, LN: {8, 8, 9}, {7, 7, 8}, {13, 13, 13}},
	EL: {{4, 9, 12}, {3, 8, 11}, {3, 8, 11}, {3, 7, 11}, {1, 6, 9}, HC: {0, 7, 10}, LN: {0, 6, 10}, {0, 5, 8}, {7, 7, 7}},
}

func charted(t Type) Type { return pick(t == RC, HC, t) }

// Superiority by weapons, as a bit for each type of defender (SPQR-65). Those of needsMissiles lose theirs with their missiles.
var (
	attackerSuperior = [types]uint16{PH: 1<<MI | 1<<LI | 1<<SK, HI: 1<<LI | 1<<SK, LG: 1<<HI | 1<<MI | 1<<LI | 1<<SK, MI: 1 << SK, LI: 1 << SK,
		HC: 1<<SK | 1<<LN | 1<<LC, RC: 1<<SK | 1<<LC, LN: 1<<SK | 1<<LC, LC: 1 << SK, EL: 1<<SK | 1<<HC | 1<<RC | 1<<LN | 1<<LC}
	defenderSuperior = [types]uint16{LI: 1<<PH | 1<<LG, HC: 1<<PH | 1<<HI | 1<<LG, RC: 1<<PH | 1<<HI | 1<<LG | 1<<MI | 1<<HC,
		LN: 1<<PH | 1<<HI, LC: 1<<PH | 1<<HI | 1<<LG | 1<<MI | 1<<LI, EL: 1 << PH}
	needsMissiles = [types]uint16{HC: 1 << LG, RC: 1 << LG, LC: 1<<LG | 1<<MI | 1<<LI}
)

// results is the shock table by roll and column (SPQR-69): the attacker's hits in tens, and the defender's in units.
var results = [10][13]uint8{
	{61, 52, 42, 42, 32, 32, 32, 32, 32, 32, 32, 22, 22},
	{61, 42, 42, 32, 32, 32, 32, 32, 32, 22, 22, 23, 23},
	{51, 42, 42, 32, 32, 32, 22, 22, 22, 22, 23, 23, 23},
	{51, 42, 42, 32, 32, 22, 22, 22, 22, 22, 23, 23, 24},
	{52, 42, 32, 32, 32, 22, 22, 22, 23, 23, 23, 24, 13},
	{42, 42, 32, 32, 22, 22, 22, 23, 23, 23, 23, 24, 13},
	{42, 42, 32, 22, 22, 22, 22, 23, 23, 23, 24, 24, 14},
	{42, 42, 32, 22, 22, 22, 23, 23, 23, 23, 24, 14, 14},
	{42, 32, 22, 22, 22, 23, 23, 23, 23, 24, 24, 14, 14},
	{32, 32, 22, 22, 23, 24, 24, 24, 24, 24, 14, 14, 16},
}

// Clash is all that decides what a shock roll does.
type Clash struct {
	Column int
	// Superior is Attackers, Defenders or Neither, and ByPosition says that it comes from the angle.
	Superior   int
	ByPosition bool
	// brushed is set against skirmishers alone, pricked for light horse against formed foot, and opened for opened ranks.
	brushed, pricked, opened bool
	// ignored are the hits that house rules then take off each party's.
	ignored [2]uint8
}

// The parties to a combat.
const (
	Attackers = iota
	Defenders
	Neither
)

// Hits returns what a modified roll does to each party (SPQR-69, SPQR-70).
func (k Clash) Hits(roll int) [2]int {
	cell := int(results[min(9, max(0, roll))][k.Column-1])
	att, def := cell/10, cell%10
	switch k.Superior {
	case Attackers:
		def *= 2
	case Defenders:
		att *= 3
	}
	if k.brushed {
		att = min(1, att/2)
	}
	if k.pricked {
		def /= 2
	}
	if k.opened {
		att, def = max(0, att-1), def/2
	}
	return [2]int{max(att-int(k.ignored[Attackers]), 0), max(def-int(k.ignored[Defenders]), 0)}
}

// sizeShift is the shift for two total Sizes (SPQR-66).
func sizeShift(a, d int, charge bool) int {
	if a >= d {
		return (a+(d-1)*count(charge))/d - 1
	}
	return 1 - (d+(a-1)*count(!charge))/a
}

// muster sums up the units of a party that are still in the fight.
type muster struct {
	size, n, low, high int
	// kinds has a bit for each type.
	kinds                    uint16
	depleted, column, routed bool
	rough, inside, outside   bool
}

func (s *State) muster(p *Party) muster {
	m := muster{low: 99, rough: true, routed: true, inside: true, outside: true}
	for top := range p.In {
		u := &s.Units[top]
		g := s.At(u.At)
		level := max(int(g.Level), int(s.At(u.Tail).Level))
		m.low, m.high = min(m.low, level), max(m.high, level)
		m.rough, m.inside, m.outside = m.rough && (g.Terrain == Woods || g.Terrain == Marsh), m.inside && g.Camp, m.outside && !g.Camp
		m.column, m.routed = m.column || u.Is(Column), m.routed && u.Is(Routed)
		for id := range s.Stack(top) {
			m.n, m.size, m.kinds = m.n+1, m.size+s.Counters[id].Size, m.kinds|1<<s.Counters[id].Type
			m.depleted = m.depleted || s.Units[id].Is(Depleted)
		}
	}
	return m
}

// edgeBetween returns the kindest hexside between an attacker and a defender that touch.
func (s *State) edgeBetween(a, d Pose) Edge {
	best := Edge(255)
	for from := range a.Halves {
		for to := range d.Halves {
			if dir := s.dirTo(from, to); dir != Dirs {
				edge := s.At(from).Edges[dir]
				best = pick(best == 255 || best == Wall || edge < best && edge != Wall, edge, best)
			}
		}
	}
	return best
}

// facingUnit returns the unit of a defending stack that meets an attacker: the bottom one from the rear (SPQR-64).
func (s *State) facingUnit(top, attacker ID) ID {
	if u := &s.Units[top]; u.Under != 0 && s.Angle(u.Pose, s.Units[attacker].Pose) == Rear {
		return u.Under
	}
	return top
}

// Weigh works out a combat's clash between its two named units.
func (s *State) Weigh(c *Combat) Clash { return s.weigh(c, new(reasons)) }

func (s *State) weigh(c *Combat, why *reasons) Clash {
	lead, top := c.Parties[Attackers].Named, c.Parties[Defenders].Named
	foe, att, def := s.facingUnit(top, lead), s.muster(&c.Parties[Attackers]), s.muster(&c.Parties[Defenders])
	a, d, angle := s.Counters[lead].Type, s.Counters[foe].Type, s.Angle(s.Units[top].Pose, s.Units[lead].Pose)
	why.sum = int(clashChart[charted(d)][charted(a)][angle])
	if why.named {
		why.note(typeNames[a]+" against the "+arcNames[angle]+" of "+typeNames[d], "column "+strconv.Itoa(why.sum), "SPQR-64")
	}
	if sizeTells(&att, &def) {
		name := "Size"
		if why.named {
			name += " " + strconv.Itoa(att.size) + " to " + strconv.Itoa(def.size)
		}
		why.shift(sizeShift(att.size, def.size, c.Charge), name, "SPQR-66")
	}
	walled := s.groundShifts(c, &att, &def, why)
	why.shift(-count(att.depleted), "depleted attackers", "SPQR-67")
	why.shift(count(def.depleted), "depleted defenders", "SPQR-67")
	if d == PH && c.Charge && att.kinds&(1<<PH) == 0 {
		why.shift(-s.pikeWall(c, top)*(2-count(a == HI)), "a wall of pikes", "SPQR-68")
	}
	var shift int
	var ignored [2]uint8
	if s.HouseRules != nil {
		shift, ignored = s.houseShock(lead, foe, angle, why.modifiers())
	}
	k := s.match(a, foe, pick(angle != Front && s.outflanked(lead), Front, angle), &def, why.sum+shift)
	if k.opened, k.ignored = c.Opened, ignored; walled && k.Superior == Attackers {
		k.Superior, k.ByPosition = Neither, false
	}
	k.explain(why)
	return k
}

// Prospect works out the clash of one unit or stack that charges another from an angle, on open ground, wherever they now stand.
func (s *State) Prospect(id, foe ID, angle Arc) Clash {
	var c Combat
	s.Join(&c, Attackers, id)
	s.Join(&c, Defenders, foe)
	a, att, def := s.Counters[id].Type, s.muster(&c.Parties[Attackers]), s.muster(&c.Parties[Defenders])
	column := int(clashChart[charted(s.Counters[foe].Type)][charted(a)][angle])
	var shift int
	var ignored [2]uint8
	if s.HouseRules != nil {
		shift, ignored = s.houseShock(id, foe, angle, nil)
	}
	k := s.match(a, foe, angle, &def, column+shift+count(sizeTells(&att, &def))*sizeShift(att.size, def.size, true))
	k.ignored = ignored
	return k
}

// sizeTells reports whether Size counts in a combat (SPQR-66).
func sizeTells(att, def *muster) bool {
	all := att.kinds | def.kinds
	return all&(1<<SK) == 0 && (all&(1<<EL) == 0 || all == 1<<EL)
}

// match settles who is superior, and how the hits are adjusted (SPQR-65, SPQR-70).
func (s *State) match(a Type, foe ID, angle Arc, def *muster, column int) Clash {
	d := s.Counters[foe].Type
	k := Clash{Column: min(13, max(1, column)), Superior: Neither, brushed: def.kinds == 1<<SK, pricked: a == LC && d <= MI && !s.Units[foe].Is(Routed)}
	spent := s.Counters[foe].Missile != Unarmed && s.Units[foe].Ammo[0] == NoAmmo
	switch {
	case def.column:
		k.Superior = Attackers
	case angle != Front && (d != SK || angle == Rear) && (d != EL || a.Infantry()):
		k.Superior, k.ByPosition = Attackers, true
	case attackerSuperior[a]&(1<<d) != 0:
		k.Superior = Attackers
	case defenderSuperior[a]&(1<<d) != 0 && (!spent || needsMissiles[a]&(1<<d) == 0):
		k.Superior = Defenders
	}
	return k
}

func (k Clash) explain(why *reasons) {
	switch k.Superior {
	case Attackers:
		why.note(pick(k.ByPosition, "attacker superior by position", "attacker superior"), "defender's hits doubled", "SPQR-65")
	case Defenders:
		why.note("defender superior", "attacker's hits tripled", "SPQR-65")
	}
	if k.brushed {
		why.note("only skirmishers defend", "attacker takes 1 hit at most", "SPQR-70")
	}
	if k.pricked {
		why.note("light horse against formed foot", "defender's hits halved", "SPQR-70")
	}
	if k.opened {
		why.note("opened ranks", "defender's hits halved, attacker's 1 less", "SPQR-88")
	}
}

// groundShifts adds the shifts for terrain (SPQR-67, SPQR-98, AFR-6, AFR-29), and reports an attack over a wall.
func (s *State) groundShifts(c *Combat, att, def *muster, why *reasons) (walled bool) {
	why.shift(-count(def.rough), "woods or marsh", "SPQR-67")
	switch {
	case def.low > att.high:
		why.shift(-2, "uphill", "SPQR-67")
	case def.high > att.high:
		why.shift(-1, "partly uphill", "SPQR-67")
	case def.high < att.high:
		why.shift(1, "downhill", "SPQR-67")
	}
	var edges uint8
	tower := false
	for a := range c.Parties[Attackers].In {
		for d := range c.Parties[Defenders].In {
			from, to := s.Units[a].Pose, s.Units[d].Pose
			if edge := s.edgeBetween(from, to); edge != 255 && (edge != Cliff || s.At(to.At).Level > s.At(from.At).Level) {
				edges |= 1 << edge
			}
			tower = tower || s.At(to.At).Tower
		}
	}
	why.shift(-count(edges&(1<<Cliff) != 0), "up a cliff", "AFR-6")
	why.shift(-2*count(edges&(1<<River) != 0), "across a river", "AFR-29")
	if att.outside && def.inside {
		walled = edges&(1<<Gate) == 0
		why.shift(-1-2*count(walled), pick(walled, "over a wall", "through a gate"), "SPQR-98")
		why.shift(-count(tower), "a tower", "SPQR-98")
	} else if edges == 1<<Wall {
		why.shift(-1, "out over a wall", "SPQR-98")
	}
	return walled
}

// outflanked reports whether an enemy that can shock holds a unit from its flank or rear (SPQR-65).
func (s *State) outflanked(id ID) bool {
	p := s.Units[id].Pose
	near := s.EnemiesWithin(p, s.side(id), 1)
	for _, enemy := range near.All() {
		if s.Counters[enemy].Type != SK && s.Holds(enemy, p) && s.Angle(p, s.Units[enemy].Pose) != Front {
			return true
		}
	}
	return false
}

// pikeWall counts the flanks of a phalanx that others cover, if it is attacked only from the front (SPQR-68).
func (s *State) pikeWall(c *Combat, id ID) (covered int) {
	u, side := &s.Units[id], s.side(id)
	for a := range c.Parties[Attackers].In {
		if s.Angle(u.Pose, s.Units[a].Pose) != Front || u.Is(Column|Routed) {
			return 0
		}
	}
	for _, h := range [2]Hex{s.Next(u.At, u.Face.Dir(-3)), s.Next(u.Tail, u.Face.Dir(3))} {
		friend := s.FriendAt(h, side)
		guarded := friend != 0 && s.Counters[friend].Type == PH
		for d := range Dirs {
			n := s.Next(h, d)
			friend = s.FriendAt(n, side)
			guarded = guarded || friend != 0 && s.Counters[friend].Type == PH && s.controls(friend, n, d.Back())
		}
		covered += count(guarded)
	}
	return covered
}

// Charisma is what the best leader with a party adds to its side (SPQR-69).
func (s *State) Charisma(p *Party) (best int) {
	for id := range p.In {
		for l := range s.Armies[s.side(id)].Leaders {
			if s.Units[id].fills(s.Leaders[l].At) {
				best = max(best, s.Rated(l).Charisma)
			}
		}
	}
	return pick(p.mourns > 0, -int(p.mourns), best)
}
