package galley

import (
	"punica/internal/geom"
	"punica/internal/house"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// The kinds of combat that house rules tell apart.
const (
	byRamming = iota
	byOarStrike
	byShot
	byGrapple
	byBoarding
)

// Dialect is what house rules can say of a battle, a campaign's included.
var Dialect = func() house.Dialect {
	ram, die, crew := []house.Effect{house.Dice, house.IgnoreHits}, []house.Effect{house.Factor}, []house.Effect{house.Dice, house.Factor}
	return house.Dialect{
		Title: "a galley battle",
		Combats: []house.Combat{
			byRamming:   {Key: "ram", Words: "ramming", Effects: [2][]house.Effect{ram, ram}},
			byOarStrike: {Key: "oar_strike", Words: "an oar strike", Effects: [2][]house.Effect{die}},
			byShot:      {Key: "shot", Words: "shooting", Effects: [2][]house.Effect{die}},
			byGrapple:   {Key: "grapple", Words: "grappling", Effects: [2][]house.Effect{die}},
			byBoarding:  {Key: "boarding", Words: "boarding", Effects: [2][]house.Effect{crew, crew}},
		},
		Troops:    "The ship is of any of these classes, or has any of these fittings or crews.",
		Attacking: "The ship that begins the combat attacks. Its enemy defends, even as it rams back.",
		Leader:    "An admiral or a commander is aboard.",
		Effects: map[house.Effect]string{
			house.Dice:       "Added to the hits of its ram, and to its dice in each round of boarding. It keeps at least one.",
			house.Factor:     "Added to its die in an oar strike, a shot or a grapple, and to each in boarding, where a 6 always kills.",
			house.IgnoreHits: "The hits of each ram against it that are cancelled, after its saves.",
		},
	}
}()

// ReadHouseRules reads the house rules of a campaign's sea battles.
func ReadHouseRules(f *scenario.File, n *scenario.Node) *house.Rules {
	return Dialect.Read(f, n, standard().houseTroops())
}

func (setup *Setup) houseTroops() (names []house.Troop) {
	for _, c := range setup.classes {
		names = append(names, house.Troop{Key: c.Key, Words: c.Name + " ships"})
	}
	for o, words := range [optionCount]string{"ships with a corvus", "elite crews", "poor crews", "ships with towers", "ships with a harpax"} {
		names = append(names, house.Troop{Key: optionNames[o], Words: words})
	}
	return names
}

// bout is a combat between two ships, which are by role.
type bout struct {
	kind  int
	ships [2]ID
}

// housed returns what the house rules give one ship of a bout, and names them in why unless that is nil.
func (s *State) housed(b bout, role house.Role, e house.Effect, why *[]scene.Modifier) int {
	if s.HouseRules == nil {
		return 0
	}
	return s.houseSum(b, role, e, why)
}

func (s *State) houseSum(b bout, role house.Role, e house.Effect, why *[]scene.Modifier) int {
	f := house.Fight{Combat: b.kind, Turn: max(s.Turn, 1)}
	var fitted [2][optionCount]string
	for i, id := range b.ships {
		q := s.Of(id)
		for o, has := range q.has {
			fitted[i][o] = pick(has, optionNames[o], "")
		}
		f.Parties[i] = house.Party{Side: q.Side, Troops: [4]string{q.Key}, Tags: fitted[i][:], Leader: s.Ships[id].Leader != NoLeader}
	}
	return s.HouseRules.Sum(&f, role, e, why)
}

// ramHits returns the hits of a ship's ram, or of its ramming back, and how many of them the target ignores (NAV-15).
func (s *State) ramHits(id, target ID, back bool, why *[]scene.Modifier) (hits, ignored int) {
	if hits = s.Of(id).Ram; hits == 0 || s.HouseRules == nil {
		return hits, 0
	}
	b, role := bout{byRamming, [2]ID{id, target}}, house.Attacker
	if back {
		b.ships, role = [2]ID{target, id}, house.Defender
	}
	return max(hits+s.housed(b, role, house.Dice, why), 1), s.housed(b, role.Other(), house.IgnoreHits, why)
}

// edge is what the house rules add to the one die of an attack.
func (s *State) edge(kind int, id, target ID, why *[]scene.Modifier) int {
	return s.housed(bout{kind, [2]ID{id, target}}, house.Attacker, house.Factor, why)
}

// Raked returns the banks that one ship's oar strike costs another, for each face of the die (NAV-16).
func (s *State) Raked(id, target ID) (banks [6]int) {
	edge := s.edge(byOarStrike, id, target, nil)
	for face := range banks {
		banks[face] = s.Rake[geom.Clamp(face+edge, 0, len(banks)-1)]
	}
	return banks
}
