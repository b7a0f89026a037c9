package bot

import (
	_ "embed"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/cca"
)

//go:embed weights.json
var weights []byte

var model = ai.Load(featureNames[:], weights)

// Model implements [ai.Strategy].
func (*tactics) Model() *ai.Model { return model() }

// Stretch implements [ai.Strategy]. The deal is a turn of its own.
func (*tactics) Stretch(state game.State[cca.Action]) (int, game.Side) {
	s := state.(*cca.State)
	if s.Phase == cca.Dealing {
		return -1, s.Active
	}
	return s.Turns[0] + s.Turns[1], s.Active
}

// Effort implements [ai.Strategy]. Most goes to the card, whose plan holds the orders and the moves too, and
// which is played out through the enemy's reply. After a long lull the tactics are left to force a fight.
func (*tactics) Effort(state game.State[cca.Action], q cca.Question) ai.Effort {
	switch {
	case state.(*cca.State).Quiet >= patience:
		return ai.Effort{}
	case q.Kind == cca.AskCard || q.Kind == cca.AskOrder:
		return ai.Effort{Simulations: 3000, Turns: 2}
	case q.Kind == cca.AskBattle || q.Kind == cca.AskMove:
		return ai.Effort{Simulations: 600, Turns: 2}
	}
	return ai.Effort{Simulations: 300, Turns: 2}
}

// Remaining implements [ai.Strategy].
func (*tactics) Remaining(state game.State[cca.Action], side game.Side) (n int, unit string) {
	s := state.(*cca.State)
	for h := range s.Units[side].All {
		n += s.Blocks(h)
	}
	return n, "blocks"
}

// The features of a side. Those that count the enemy's losses are shares of the banners that the side still needs.
const (
	present = iota
	needs
	needsRoot
	needsOne
	hand
	handKept
	command
	dice
	diceRoot
	blocks
	blocksRoot
	cheapest
	wounds
	lastBlocks
	lastBlocksExposed
	supported
	supportedExposed
	led
	ledFighting
	leaders
	loneExposed
	leaderExposed
	cornered
	outflanked
	onWorks
	inCover
	adjacent
	heavyGap
	gap
	orderable
	bestBlow
	nextBlows
	otherBlows
	blowsByNeeds
	reachable
	bestShots
	featureCount
)

var featureNames = [featureCount]string{
	"present", "needs", "needs root", "needs one", "hand", "hand kept", "command", "dice", "dice root", "blocks", "blocks root", "cheapest", "wounds",
	"last blocks", "last blocks exposed", "supported", "supported exposed", "led", "led fighting", "leaders", "lone exposed", "leader exposed",
	"cornered", "outflanked", "on works", "in cover", "adjacent", "heavy gap", "gap", "orderable",
	"best blow", "next blows", "other blows", "blows by needs", "reachable", "best shots",
}
