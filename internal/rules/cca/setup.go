package cca

import (
	"punica/internal/hex"
	"punica/internal/house"
)

// Limits on a scenario, for each side.
const (
	MaxUnits   = 48
	MaxLeaders = 8
	// MaxCards bounds a hand limit, with all its extra cards.
	MaxCards   = 20
	MaxBanners = 60
)

// Setup is a scenario as its file states it (CCA-13). [New] trusts it: the reader has checked the
// limits, that no two units or two leaders share a hex, and that no piece stands where it could not go.
type Setup struct {
	// Terrain never holds Wall or Works: those are listed by the army that owns them.
	Terrain [Hexes]Terrain
	// Ramparts gives the marked sides of each Rampart hex.
	Ramparts [Hexes]hex.DirSet
	Armies   [2]Army
	// First is the index of the army that has the first turn.
	First int
	House House
	// HouseRules is nil if the scenario states none.
	HouseRules *house.Rules
}

// House holds the special rules that a scenario can switch on.
type House struct {
	// Outflanking is HIM-13 to HIM-16, and OutflankedDice the most that an outflanked unit battles back with.
	Outflanking    bool
	OutflankedDice int
	// SwordOrFlag lets an attached leader cancel a sword in place of a flag (HIM-5).
	SwordOrFlag bool
	// OneHelmet lets a leader's help score one helmet at most (HIM-7).
	OneHelmet bool
}

// Army is one side of a scenario.
type Army struct {
	ID, Name string
	// Adjective describes its units: "Carthaginian".
	Adjective string
	Edge      Edge
	// Cards is the opening hand limit, and Banners the number that wins.
	Cards, Banners int
	// The hand limit rises by one at the end of each of these own turns, and on gaining each of these banners.
	CardsAfterTurns, CardsAtBanners []int
	// Objectives each give a banner, once, when one of this army's units stops there.
	Objectives   HexSet
	Walls, Works HexSet
	Units        []UnitSetup
	Leaders      []LeaderSetup
	Arrivals     []Arrival
	// Troops are all the types that it could field, from which an umpire can add units.
	Troops []Troop
}

// UnitSetup is a unit at the start.
type UnitSetup struct {
	// Troop is shared by the army's units of one code.
	Troop *Troop
	At    Hex
	// Blocks, if not 0, starts the unit below its type's strength.
	Blocks int
	// Arrival, if not 0, is the number of the arrival that it comes with (CCA-25).
	Arrival int
}

// LeaderSetup is a leader at the start.
type LeaderSetup struct {
	// Name may be empty.
	Name string
	At   Hex
	// Banners is what his death gives the enemy.
	Banners int
	// Steadfast lets him both cancel a sword and ignore a flag for his unit (HIM-6).
	Steadfast bool
	// Arrival is as a unit's.
	Arrival int
}

// Barred returns the hexes that a unit of the type, or a leader if it is nil, can never enter
// (CCA-80, HIM-17, HIM-23), given the siege works of each side that still stand.
func (s *Setup) Barred(side int, troop *Troop, works [2]HexSet) HexSet {
	walls := s.Armies[1-side].Walls
	barred := walls.Or(walls.Touching()).Or(troop.shunned(side, works))
	for h := range Off {
		if grounds[s.Terrain[h]].impassable {
			barred = barred.With(h)
		}
	}
	return barred
}

// shunned returns the siege works that the type can neither enter nor attack into (HIM-23).
func (t *Troop) shunned(side int, works [2]HexSet) HexSet {
	switch {
	case t == nil:
	case t.ShunsWorks:
		return works[0].Or(works[1])
	case t.Mounted():
		return works[1-side]
	}
	return HexSet{}
}
