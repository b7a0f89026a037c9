package bot

import (
	_ "embed"

	"punica/internal/ai"
	"punica/internal/game"
	h "punica/internal/rules/hannibal"
)

var _ ai.Strategy[h.Action] = (*tactics)(nil)

//go:embed weights.json
var weights []byte

var model = ai.Load(featureNames(), weights)

// Model implements [ai.Strategy].
func (*tactics) Model() *ai.Model { return model() }

// Stretch implements [ai.Strategy]. It is one card, and a year's last card runs on through the winter.
func (*tactics) Stretch(state game.State[h.Action]) (int, game.Side) {
	s := state.(*h.State)
	return s.Plays, s.Active
}

// Effort implements [ai.Strategy]. Most goes to the card, whose plan holds the march too, and which is
// played out through three cards more.
func (*tactics) Effort(_ game.State[h.Action], q h.Question) ai.Effort {
	switch q.Kind {
	case h.AskCard:
		return ai.Effort{Simulations: 1500, Turns: 4}
	case h.AskMarch, h.AskGeneral:
		return ai.Effort{Simulations: 300, Turns: 4}
	case h.AskAvoid, h.AskIntercept, h.AskCaught, h.AskPursue, h.AskSiege, h.AskRetreat, h.AskWalls:
		return ai.Effort{Simulations: 300, Turns: 1}
	case h.AskAttack, h.AskDefend:
		return ai.Effort{Simulations: 200, Turns: 1}
	case h.AskArrival, h.AskProconsul, h.AskConsul, h.AskFirst, h.AskClaim, h.AskReinforce:
		return ai.Effort{Simulations: 200, Turns: 3}
	}
	return ai.Effort{}
}

// Remaining implements [ai.Strategy].
func (*tactics) Remaining(state game.State[h.Action], side game.Side) (n int, unit string) {
	s := state.(*h.State)
	for at := range s.Occupied(side).All {
		n += s.UnitsIn(side, at).Count()
	}
	return n, "units"
}
