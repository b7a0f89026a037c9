package dba

import (
	"math/bits"
	"slices"

	"punica/internal/house"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// The kinds of combat that house rules tell apart.
const (
	closeCombat = iota
	distantShooting
)

// standable is the terrain that an element can be in, after the two kinds of going.
var standable = [...]Ground{GentleHill, SteepHill, Wood, Rough, Marsh, Village, Dunes, Oasis, River}

// Dialect is what house rules can say of a battle, a campaign's included.
var Dialect = func() house.Dialect {
	factor := [2][]house.Effect{{house.Factor}, {house.Factor}}
	d := house.Dialect{
		Title: "DBA",
		Combats: []house.Combat{
			closeCombat:     {Key: "close", Words: "close combat", Effects: factor},
			distantShooting: {Key: "shooting", Words: "distant shooting", Effects: factor},
		},
		Terrain:    []string{"good-going", "bad-going"},
		Troops:     "The element is of any of these codes, or is like one of them, or is foot or mounted.",
		Attacking:  "In close combat the side whose bound it is attacks. In shooting, the shooter does.",
		Leader:     "The element carries a general.",
		Outflanked: "An enemy is in contact with the element's flank or rear.",
		Effects:    map[house.Effect]string{house.Factor: "Added to its combat total."},
	}
	for _, g := range standable {
		d.Terrain = append(d.Terrain, groundKeys[bits.TrailingZeros16(uint16(g))])
	}
	return d
}()

var armNames = [2]string{"foot", "mounted"}

// ReadHouseRules reads the house rules of a scenario that has the standard troops, and any of its own.
func ReadHouseRules(f *scenario.File, own ...*Troop) *house.Rules {
	var names []house.Troop
	troops := slices.Clone(own)
	for i := range Troops {
		troops = append(troops, &Troops[i])
	}
	for _, t := range troops {
		names = append(names, house.Troop{Key: t.Code, Words: t.Name})
	}
	return Dialect.Read(f, f.Body.Get("house_rules"), append(names, house.Troop{Key: armNames[0], Words: "foot"}, house.Troop{Key: armNames[1], Words: "mounted troops"}))
}

// houseFactor is what the house rules add to one of the two in a combat.
func (s *State) houseFactor(c *Combat, i int, r *reasons) int {
	attacker := 0
	if c.Mode == Melee {
		attacker = s.own(c, s.Active)
	}
	f := s.describe(c.Who[attacker], c.Who[1-attacker], s.At(c.Who[attacker]), s.At(c.Who[1-attacker]))
	if c.Mode == Volley {
		f.Combat = distantShooting
	}
	return s.HouseRules.Sum(&f, house.Role(i^attacker), house.Factor, (*[]scene.Modifier)(r))
}

// Amend adds the house rules to the stakes of an attack by one element on another, standing as x and y do.
func (s *State) Amend(k *Stakes, a, b ID, x, y *Element) {
	if s.HouseRules == nil {
		return
	}
	f := s.describe(a, b, x, y)
	for role := range k.Factor {
		k.Factor[role] += s.HouseRules.Sum(&f, house.Role(role), house.Factor, nil)
	}
}

func (s *State) describe(a, b ID, x, y *Element) house.Fight {
	return house.Fight{Turn: s.turn(), Parties: [2]house.Party{s.party(a, x), s.party(b, y)}}
}

// turn numbers each pair of bounds.
func (s *State) turn() int { return max((s.Bound+1)/2, 1) }

func (s *State) party(id ID, e *Element) house.Party {
	p := house.Party{Side: e.Side, Troops: [4]string{e.Code, e.Type.Troop().Code, armNames[count(e.Type.Mounted())]},
		Terrain: 1 << count(e.InBadGoing()), Leader: s.IsGeneral(id), Outflanked: e.Flanked()}
	for i, g := range standable {
		p.Terrain |= uint32(count(e.Ground&g != 0)) << (2 + i)
	}
	return p
}
