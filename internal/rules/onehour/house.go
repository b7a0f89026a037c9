package onehour

import (
	"slices"

	"punica/internal/house"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// The kinds of combat that house rules tell apart.
const (
	byMelee = iota
	byShot
)

// standable is the terrain that a unit can be in, after open ground.
var standable = [...]Terrain{Hill, Wood, Broken, Town, Stream, Ford, Bridge}

// Dialect is what house rules can say of a battle, a campaign's included.
var Dialect = func() house.Dialect {
	blow := [2][]house.Effect{{house.Factor}, {house.IgnoreHits}}
	d := house.Dialect{
		Title:      "One-Hour Wargames",
		Combats:    []house.Combat{byMelee: {Key: "melee", Words: "melee", Effects: blow}, byShot: {Key: "shooting", Words: "shooting", Effects: blow}},
		Terrain:    []string{"open"},
		Troops:     "The unit is of any of these codes.",
		Attacking:  "The unit that rolls attacks, and the one that takes the hits defends.",
		Leader:     "It is the general's unit.",
		Outflanked: "An enemy is engaged with the unit's flank or rear.",
		Effects: map[house.Effect]string{
			house.Factor:     "Added to its die, before any doubling or halving.",
			house.IgnoreHits: "Taken off the hits of each roll against it, after any doubling or halving.",
		},
	}
	for _, t := range standable {
		d.Terrain = append(d.Terrain, terrainKeys[t])
	}
	return d
}()

// ReadHouseRules reads house rules for some troops.
func ReadHouseRules(f *scenario.File, n *scenario.Node, troops []Troop) *house.Rules {
	var names []house.Troop
	for _, t := range troops {
		names = append(names, house.Troop{Key: t.Code, Words: t.Name})
	}
	return Dialect.Read(f, n, names)
}

// amend applies the house rules to a blow at a face of a unit.
func (s *State) amend(b *Blow, combat int, u, target *Unit, face Face, why *Reasons) {
	f := house.Fight{Combat: combat, Turn: max(s.Turn, 1), Parties: [2]house.Party{s.party(u, Front), s.party(target, face)}}
	b.Modifier += s.HouseRules.Sum(&f, house.Attacker, house.Factor, (*[]scene.Modifier)(why))
	b.Ignored = uint8(s.HouseRules.Sum(&f, house.Defender, house.IgnoreHits, (*[]scene.Modifier)(why)))
}

func (s *State) party(u *Unit, struck Face) house.Party {
	p := house.Party{Side: u.Side, Troops: [4]string{u.Code}, Leader: u.Veteran,
		Outflanked: struck != Front || u.Links[Right] != None || u.Links[Rear] != None || u.Links[Left] != None}
	for _, f := range s.Ground.All() {
		if i := slices.Index(standable[:], f.Kind); i >= 0 && f.Has(u.Centre) {
			p.Terrain |= 2 << i
		}
	}
	p.Terrain = max(p.Terrain, 1)
	return p
}
