package spqr

import (
	"punica/internal/house"
	"punica/internal/scene"
)

// The kinds of combat that house rules tell apart.
const (
	byShock = iota
	byMissile
)

var dialect = func() house.Dialect {
	shock := []house.Effect{house.Column, house.IgnoreHits}
	return house.Dialect{
		Title: "SPQR",
		Combats: []house.Combat{
			byShock:   {Key: "shock", Words: "shock", Effects: [2][]house.Effect{shock, shock}},
			byMissile: {Key: "missile", Words: "missile fire", Effects: [2][]house.Effect{{house.Factor}, {house.IgnoreHits}}},
		},
		Terrain:    []string{"clear", "woods", "broken", "marsh", "high_ground", "camp"},
		Troops:     "The unit has any of these codes, types, classes or tags, or is infantry, cavalry or elephants.",
		Attacking:  "The unit that shocks or shoots attacks. In shock, the two leading units stand for their parties.",
		Leader:     "A leader of its side is in the unit's hex.",
		Outflanked: "An enemy that can shock holds the unit from its flank or rear.",
		Effects: map[house.Effect]string{
			house.Column:     "Columns of the shock table in its favour: right if it attacks, and left if it defends.",
			house.Factor:     "How much easier its missiles hit.",
			house.IgnoreHits: "Taken off the hits of each shock roll against its party, and of each missile.",
		},
	}
}()

// The bits of the dialect's last two kinds of terrain.
const highGround, inCamp = 1 << 4, 1 << 5

func houseTroops(troops []Troop) (names []house.Troop) {
	for _, t := range troops {
		names = append(names, house.Troop{Key: t.Code, Words: t.Name})
	}
	names = append(names, house.Groups(armNames[:3]...)...)
	for _, t := range troops {
		for _, tag := range t.Tags {
			names = append(names, house.Troop{Key: tag, Words: "troops tagged " + tag})
		}
	}
	return names
}

// describe tells the house rules of an attack by a unit on another, from an angle, or on a lone leader.
func (s *State) describe(combat int, id, foe ID, angle Arc) house.Fight {
	f := house.Fight{Combat: combat, Turn: max(s.Turn, 1), Parties: [2]house.Party{s.party(id), {Side: s.side(id).Other(), Leader: true}}}
	if foe != 0 {
		f.Parties[house.Defender] = s.party(foe)
		f.Parties[house.Defender].Outflanked = f.Parties[house.Defender].Outflanked || angle != Front
	}
	return f
}

func (s *State) party(id ID) house.Party {
	k, u := &s.Counters[id], &s.Units[id]
	g := s.At(u.At)
	p := house.Party{Side: k.Side, Tags: k.Tags, Outflanked: s.outflanked(id),
		Troops:  [4]string{k.Code, typeNames[k.Type], classNames[k.Class], armNames[count(k.Type.Cavalry())+2*count(k.Type == EL)]},
		Terrain: uint32(count(g.Terrain <= Marsh)<<(g.Terrain-Clear) | highGround*count(g.Level > 1) | inCamp*count(g.Camp))}
	for l := range s.Armies[k.Side].Leaders {
		p.Leader = p.Leader || s.Leaders[l].Where == OnMap && u.fills(s.Leaders[l].At)
	}
	return p
}

// modifiers returns where the house rules are to list themselves, or nil.
func (r *reasons) modifiers() *[]scene.Modifier { return pick(r.named, &r.list, nil) }

// houseShock returns the house rules' shift of a shock's column, and the hits that each party ignores.
func (s *State) houseShock(id, foe ID, angle Arc, why *[]scene.Modifier) (shift int, ignored [2]uint8) {
	f := s.describe(byShock, id, foe, angle)
	shift = s.HouseRules.Sum(&f, house.Attacker, house.Column, why) - s.HouseRules.Sum(&f, house.Defender, house.Column, why)
	for party := range ignored {
		ignored[party] = uint8(s.HouseRules.Sum(&f, house.Role(party), house.IgnoreHits, why))
	}
	return shift, ignored
}

// amend applies the house rules to a unit's shot.
func (s *State) amend(shot *Shot, id ID, why *[]scene.Modifier) {
	f := s.describe(byMissile, id, shot.Victim, Front)
	shot.Need += s.HouseRules.Sum(&f, house.Attacker, house.Factor, why)
	if shot.Victim != 0 {
		shot.Hits = max(shot.Hits-s.HouseRules.Sum(&f, house.Defender, house.IgnoreHits, why), 0)
	}
}
