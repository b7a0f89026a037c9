package cca

import (
	"slices"

	"punica/internal/house"
	"punica/internal/scene"
)

// The kinds of combat that house rules tell apart.
const (
	closeCombat = iota
	rangedCombat
)

// mostDice is the largest roll that a house rule can make, and the largest that the rules can.
const mostDice = MaxDice + 4

// standable is the terrain that a unit can be in.
var standable = []Terrain{Clear, Forest, Hill, Broken, Ford, Camp, Rampart, Wall, Works}

var dialect = func() house.Dialect {
	all := []house.Effect{house.Dice, house.IgnoreHits, house.IgnoreFlags}
	d := house.Dialect{
		Title: "Commands & Colors",
		Combats: []house.Combat{
			closeCombat:  {Key: "close", Words: "close combat", Effects: [2][]house.Effect{all, all}},
			rangedCombat: {Key: "fire", Words: "ranged combat", Effects: [2][]house.Effect{all[:1], all[1:]}},
		},
		Troops:     "The unit is of any of these codes, arms or classes, or is mounted.",
		Attacking:  "The unit whose turn it is attacks. Its enemy defends, even as it battles back.",
		Leader:     "A leader is in the unit's hex.",
		Outflanked: "Each of the six hexes around the unit holds an enemy unit or touches one.",
		Effects: map[house.Effect]string{
			house.Dice:        "Added to its dice after every limit. It keeps at least one.",
			house.IgnoreHits:  "The hits of each roll against it that are cancelled.",
			house.IgnoreFlags: "More flags of each roll that it may ignore.",
		},
	}
	for _, t := range standable {
		d.Terrain = append(d.Terrain, t.String())
	}
	return d
}()

const mounted = "mounted"

func houseTroops(troops []Troop) (names []house.Troop) {
	for _, t := range troops {
		names = append(names, house.Troop{Key: t.Code, Words: t.Name})
	}
	for _, group := range slices.Concat(ArmNames, FaceNames[:Helmet], []string{mounted}) {
		names = append(names, house.Troop{Key: group, Words: group + " units"})
	}
	return names
}

// fight describes a roll from one hex at another to the house rules, and returns the roller's role.
func (s *State) fight(f *house.Fight, from, to Hex, mode Mode) (roller house.Role) {
	if f.Turn = s.Turns[s.Active] + 1; mode == Shooting {
		f.Combat = rangedCombat
	}
	if mode >= BattlingBack {
		roller = house.Defender
	}
	s.party(&f.Parties[roller], from)
	s.party(&f.Parties[roller.Other()], to)
	return roller
}

func (s *State) party(p *house.Party, at Hex) {
	ground := s.terrain[at]
	if ground == Works && !s.Works[0].Or(s.Works[1]).Has(at) {
		ground = Clear
	}
	p.Side, p.Leader, p.Terrain = s.Owner(at), s.leaderAt[at] != 0, 1<<max(slices.Index(standable, ground), 0)
	if k := s.KindAt(at); k != nil {
		p.Troops, p.Outflanked = [...]string{k.Code, ArmNames[k.Arm], k.Class.String(), ""}, s.surrounded(at)
		if k.Mounted() {
			p.Troops[3] = mounted
		}
	}
}

// Amend applies the house rules to a roll from one hex at another.
func (s *State) Amend(k *Strike, from, to Hex, mode Mode) {
	if s.HouseRules != nil {
		s.amend(k, from, to, mode, nil)
	}
}

func (s *State) amend(k *Strike, from, to Hex, mode Mode, why *reasons) {
	if k.Dice == 0 {
		return
	}
	var f house.Fight
	roller := s.fight(&f, from, to, mode)
	k.Dice = uint8(min(max(int(k.Dice)+s.HouseRules.Sum(&f, roller, house.Dice, (*[]scene.Modifier)(why)), 1), mostDice))
	if s.unitAt[to] != 0 {
		k.CancelHits = uint8(s.HouseRules.Sum(&f, roller.Other(), house.IgnoreHits, (*[]scene.Modifier)(why)))
	}
}

// houseFlags counts the flags of a roll that house rules let its target ignore.
func (s *State) houseFlags(from, to Hex, mode Mode, why *reasons) int {
	var f house.Fight
	roller := s.fight(&f, from, to, mode)
	return s.HouseRules.Sum(&f, roller.Other(), house.IgnoreFlags, (*[]scene.Modifier)(why))
}
