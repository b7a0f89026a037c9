package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	h "punica/internal/rules/hannibal"
)

// style weighs the parts of a score. Each is a percentage of the plain weight.
type style struct {
	// caution weighs a risk against an equal gain, and wariness the attack that an army invites where it stands.
	caution, wariness int
	// These weigh the uses of a card, and thrift what its value would buy later.
	marching, marking, raising, events, thrift int
	// haste weighs a step toward an aim, duty the guarding of a region, and sieges a siege roll.
	haste, duty, sieges int
	// These weigh a province, a marker that holds none, and units standing on an enemy's marker.
	provinces, spares, footholds int
	// troops weighs the units lost in a defeat, and standing a battle that could be avoided.
	troops, standing int
}

const (
	advance ai.Style = iota
	press
	hold
	guard
)

func plain(caution int) style {
	return style{caution, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100}
}

// styles holds Rome's and Carthage's. Those of hold come from a search of the weights in self-play.
var styles = [...][2]style{
	advance: {plain(45), plain(45)},
	press: {
		{42, 35, 80, 90, 55, 110, 95, 120, 77, 96, 87, 96, 126, 76, 93},
		{44, 48, 80, 78, 104, 139, 116, 116, 61, 62, 85, 100, 90, 85, 131},
	},
	hold: {
		{57, 47, 62, 90, 55, 110, 95, 120, 77, 96, 87, 96, 126, 76, 93},
		{60, 64, 64, 78, 104, 139, 116, 116, 61, 62, 85, 100, 90, 85, 131},
	},
	guard: {plain(110), plain(110)},
}

// Styles implements [ai.Tactics].
func (*tactics) Styles() []string {
	return []string{advance: "advance", press: "press", hold: "hold", guard: "guard"}
}

// Favour implements [ai.Tactics]. A side that trails late in the war must take risks.
func (*tactics) Favour(state game.State[h.Action], side game.Side) ai.Style {
	if s := state.(*h.State); s.Turn >= s.LastTurn-1 && s.Score(side)+int(side) <= s.Score(side.Other()) {
		return press
	}
	return hold
}
