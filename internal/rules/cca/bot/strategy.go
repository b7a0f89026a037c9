package bot

import (
	_ "embed"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/cca"
)

var (
	_ ai.Strategy[cca.Action]   = (*tactics)(nil)
	_ ai.Yardsticks[cca.Action] = (*tactics)(nil)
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
