package bot

import (
	_ "embed"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/solo"
)

var (
	_ ai.Strategy[solo.Action]   = (*tactics)(nil)
	_ ai.Yardsticks[solo.Action] = (*tactics)(nil)
)

//go:embed weights.json
var weights []byte

var model = ai.Load(featureNames[:], weights)

// Model implements [ai.Strategy].
func (*tactics) Model() *ai.Model { return model() }

// Stretch implements [ai.Strategy]. It is a whole turn of the war. The sea battle says who
// moves first in it, so the sides merely take turns to be the one named.
func (*tactics) Stretch(state game.State[solo.Action]) (int, game.Side) {
	s := state.(*solo.State)
	turn := s.Turn
	if s.Phase == solo.Arriving {
		turn++
	}
	return turn, game.Side(turn % 2)
}

// smallMap is the most links, counted both ways, on which a simulation plays the next turn too.
const smallMap = 12

// Effort implements [ai.Strategy]. The cost of a move by the tactics grows with the square of the map.
// The first mover's simulations hold the reply. The second's, if they end with the turn, are little more than dice.
func (*tactics) Effort(state game.State[solo.Action], q solo.Question) ai.Effort {
	s := state.(*solo.State)
	if q.Kind == solo.AskRecruit && !s.OneRecruit {
		return ai.Effort{}
	}
	links := max(len(s.Links), 8)
	switch {
	case links <= smallMap:
		return ai.Effort{Simulations: 4000 * 64 / (links * links), Turns: 2}
	case s.Phase == solo.Moving && s.Active != s.First:
		return ai.Effort{Simulations: 16000 * 8 / links, Turns: 1}
	}
	return ai.Effort{Simulations: 5000 * 64 / (links * links), Turns: 1}
}

// Remaining implements [ai.Strategy].
func (*tactics) Remaining(state game.State[solo.Action], side game.Side) (n int, unit string) {
	return state.(*solo.State).Count(side), "armies"
}
