package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/cca"
)

// style weighs the parts of a place's value.
type style struct {
	name string
	// zeal and caution are percentages: of an attack made now, and of the enemy attacks invited.
	zeal, caution int
	// press is the cost of each hex between a unit and the distance it likes to fight at.
	press int
	// bond is the worth of each of two friendly neighbours, and flank that of outflanking an enemy.
	bond, flank int
}

const (
	advance ai.Style = iota
	hold
	skirmish
	flank
	withdraw
)

var styles = [...]style{
	advance:  {name: "advance", zeal: 150, caution: 15, press: 50, bond: 8, flank: 20},
	hold:     {name: "hold", zeal: 140, caution: 35, press: 30, bond: 22, flank: 35},
	skirmish: {name: "skirmish", zeal: 130, caution: 50, press: 40, bond: 19, flank: 50},
	flank:    {name: "flank", zeal: 170, caution: 29, press: 30, bond: 27, flank: 100},
	withdraw: {name: "withdraw", zeal: 95, caution: 80, press: 9, bond: 45, flank: 22},
}

// Styles implements [ai.Tactics].
func (*tactics) Styles() []string {
	names := make([]string, len(styles))
	for i, s := range styles {
		names[i] = s.name
	}
	return names
}

// patience is how many turns without a loss the computer allows before it advances, come what may.
const patience = 6

// Favour implements [ai.Tactics].
func (*tactics) Favour(state game.State[cca.Action], side game.Side) ai.Style {
	s := state.(*cca.State)
	if s.Quiet >= patience {
		return advance
	}
	mine, theirs := muster(s, side), muster(s, side.Other())
	switch {
	case theirs.needs == 1 && mine.needs > 2:
		return withdraw
	case mine.engaged > theirs.engaged && s.House.Outflanking:
		return flank
	case mine.engaged == 0 && mine.missiles > theirs.missiles:
		return skirmish
	}
	return hold
}

// army sums up a side.
type army struct {
	// needs is the banners it lacks; engaged counts its units next to an enemy unit.
	needs, engaged, missiles int
}

func muster(s *cca.State, side game.Side) army {
	a := army{needs: s.Armies[side].Banners - s.Banners[side], engaged: s.Units[side].And(s.Units[side.Other()].Touching()).Count()}
	for h := range s.Units[side].All {
		a.missiles += s.KindAt(h).Range
	}
	return a
}

// price is what it costs a side to give up a banner: more the fewer the enemy needs in all, and the nearer he is to them.
func price(s *cca.State, side game.Side) int {
	target := s.Armies[side.Other()].Banners
	needs := max(1, target-s.Banners[side.Other()])
	return 400 + 3000/max(target, 3) + 600/needs
}
