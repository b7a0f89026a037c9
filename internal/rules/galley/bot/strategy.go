package bot

import (
	_ "embed"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/galley"
)

var (
	_ ai.Strategy[galley.Action]   = (*tactics)(nil)
	_ ai.Yardsticks[galley.Action] = (*tactics)(nil)
)

//go:embed weights.json
var weights []byte

var model = ai.Load(featureNames[:], weights)

// Model implements [ai.Strategy].
func (*tactics) Model() *ai.Model { return model() }

// Stretch implements [ai.Strategy]. It is one squadron's activation. A turn's last takes in morale and the next initiative.
func (*tactics) Stretch(state game.State[galley.Action]) (int, game.Side) {
	s := state.(*galley.State)
	return s.Activations, s.Active
}

// Effort implements [ai.Strategy]. Most goes to the choice of squadron, whose plan holds its moves up to the first
// ram. It is played out through three activations more, since the model only guesses at who can ram whom.
// Ships that are far from the enemy are left to the tactics.
func (*tactics) Effort(state game.State[galley.Action], q galley.Question) ai.Effort {
	s := state.(*galley.State)
	ships, budget := s.Afloat[q.Side].And(s.Waiting), 0
	switch q.Kind {
	case galley.AskSquadron:
		budget = 1500
	case galley.AskMove:
		ships, budget = s.ToMove, 450
		if squadron := s.Mates(s.Of(s.ToMove.First())); s.ToMove == squadron {
			budget = 1250 // there was no choice of squadron
		}
	case galley.AskInitiative:
		budget = 120
	}
	for id := range ships.All {
		if !s.Near(s.Afloat[q.Side.Other()], s.Ships[id].Centre, engaged).Empty() {
			return ai.Effort{Simulations: budget * 24 / max(s.Afloat[0].Len()+s.Afloat[1].Len(), 24), Turns: 4}
		}
	}
	return ai.Effort{}
}

// Remaining implements [ai.Strategy].
func (*tactics) Remaining(state game.State[galley.Action], side game.Side) (n int, unit string) {
	s := state.(*galley.State)
	return s.Points(side, s.Afloat[side].Or(s.Exited)), "points"
}
