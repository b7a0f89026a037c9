package bot

import (
	_ "embed"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/onehour"
)

var (
	_ ai.Strategy[action]   = (*tactics)(nil)
	_ ai.Yardsticks[action] = (*tactics)(nil)
)

//go:embed weights.json
var weights []byte

var model = ai.Load(featureNames[:], weights)

// Model implements [ai.Strategy].
func (*tactics) Model() *ai.Model { return model() }

// Stretch implements [ai.Strategy]. All that comes before the battle is one stretch, and then each player turn.
func (*tactics) Stretch(state game.State[action]) (int, game.Side) {
	s := state.(*onehour.State)
	if s.Turn == 0 {
		return 0, s.Active
	}
	return 2*s.Turn + int(s.Active^s.First), s.Active
}

// Effort implements [ai.Strategy]. A turn's moves are one plan, which is played out through the enemy's reply.
func (*tactics) Effort(state game.State[action], q onehour.Question) ai.Effort {
	s := state.(*onehour.State)
	units := max(s.On[0].Len()+s.On[1].Len(), 8)
	switch s.Phase {
	case onehour.Moving:
		return ai.Effort{Simulations: 24000 / units, Turns: 2}
	case onehour.Seizing:
		return ai.Effort{Simulations: 8000 / units, Turns: 2}
	case onehour.Shooting:
		return ai.Effort{Simulations: 24 * len(q.Options), Turns: 2}
	default:
		return ai.Effort{}
	}
}

// Remaining implements [ai.Strategy].
func (*tactics) Remaining(state game.State[action], side game.Side) (n int, unit string) {
	s := state.(*onehour.State)
	for id := range s.On[side].Or(s.Those(side, onehour.Waiting)).Or(s.Those(side, onehour.Exited)).All {
		n += max(onehour.Stamina-s.Units[id].Hits, 0)
	}
	return n, "hits"
}
