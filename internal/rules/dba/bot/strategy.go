package bot

import (
	_ "embed"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/dba"
)

var (
	_ ai.Strategy[dba.Action]   = (*tactics)(nil)
	_ ai.Yardsticks[dba.Action] = (*tactics)(nil)
	_ ai.Bulky[dba.Action]      = (*tactics)(nil)
)

//go:embed weights.json
var weights []byte

var model = ai.Load(featureNames[:], weights)

// Model implements [ai.Strategy].
func (*tactics) Model() *ai.Model { return model() }

// Stretch implements [ai.Strategy]. A bound lasts until it is known whose the next is, and the set-up is one of its own.
func (*tactics) Stretch(state game.State[dba.Action]) (int, game.Side) {
	s := state.(*dba.State)
	return s.Bound, s.Active
}

// Effort implements [ai.Strategy]. A bound's orders are planned as one, and tried against the enemy's reply,
// and in a small battle through another bound each.
// The tactics are left the approach march, the pursuit, and a lull that has lasted too long.
func (*tactics) Effort(state game.State[dba.Action], q dba.Question) ai.Effort {
	s := state.(*dba.State)
	if q.Kind != dba.AskMove || s.Ending != "" || !withinReach(s) || overdue(s, q.Side) {
		return ai.Effort{}
	}
	// More PIPs make more plans.
	commands, pips := s.Commands(q.Side), 0
	for _, command := range commands {
		pips += min(command.Pips, 6)
	}
	budget := 3800 * (2 + pips/len(commands)) / cost(s)
	return ai.Effort{Simulations: budget, Turns: 2 + 2*count(cost(s) <= 2*usualCost), Sifts: 2 * budget}
}

// usualCost is that of a bound between two armies of twelve.
const usualCost = 24

// cost is that of playing a bound. It grows with the elements, and with the commands that give them orders.
func cost(s *dba.State) int {
	return max(s.On[0].Len()+s.On[1].Len(), usualCost) * (len(s.Commands(0)) + len(s.Commands(1)) + 6) / 8
}

// Bulk implements [ai.Bulky].
func (*tactics) Bulk(state game.State[dba.Action]) int {
	return max(1, cost(state.(*dba.State))/usualCost)
}

// withinReach reports whether two enemies could meet in this bound and the next.
func withinReach(s *dba.State) bool {
	for id := range s.On[0].All {
		for foe := range s.On[1].All {
			if e, o := s.At(id), s.At(foe); e.Sub(o.Vec).Within(e.Good + o.Good + dba.BaseWidth) {
				return true
			}
		}
	}
	return false
}

// overdue reports whether a side must now force a fight (DBA-H12).
func overdue(s *dba.State, side game.Side) bool {
	return s.Quiet >= lull(s)+4 || s.Bound > 60 || s.Delay > 0 && s.Attacker == side && s.Quiet >= s.Delay-5
}

// Remaining implements [ai.Strategy].
func (*tactics) Remaining(state game.State[dba.Action], side game.Side) (n int, unit string) {
	size, lost := state.(*dba.State).Strength(side, -1)
	return size - lost, "elements"
}
