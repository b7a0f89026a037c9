package bot

import (
	_ "embed"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/spqr"
)

var (
	_ ai.Strategy[spqr.Action]   = (*tactics)(nil)
	_ ai.Yardsticks[spqr.Action] = (*tactics)(nil)
)

//go:embed weights.json
var weights []byte

var model = ai.Load(featureNames[:], weights)

// Model implements [ai.Strategy].
func (*tactics) Model() *ai.Model { return model() }

// Stretch implements [ai.Strategy]. It is one leader's activation, and the last of a turn takes in the turn's end.
func (*tactics) Stretch(state game.State[spqr.Action]) (int, game.Side) {
	s := state.(*spqr.State)
	next := nextLeader(s)
	switch {
	case s.Stage < spqr.Starting:
		return -1, s.Active
	case s.Stage > spqr.Pressing || next == 0 && s.Stage == spqr.Choosing:
		return s.Activations - 1, s.Active
	case next == 0:
		return s.Activations, s.Active
	}
	return s.Activations, s.Officers[next].Side
}

// nextLeader returns the leader who acts, or else the likeliest to act next, or 0 if all are Finished.
func nextLeader(s *spqr.State) (next spqr.LeaderID) {
	if s.Phase.Leader != 0 {
		return s.Phase.Leader
	}
	lowest := 0
	for l := spqr.LeaderID(1); int(l) < len(s.Officers); l++ {
		if !s.Waits(l) {
			continue
		}
		// Leaders of one Initiative take it in turns.
		place := 2*s.Rated(l).Initiative + count(s.Officers[l].Side == s.Active)
		if s.Stage == spqr.Starting && s.Officers[l].Elite {
			place -= 100
		}
		if next == 0 || place < lowest {
			next, lowest = l, place
		}
	}
	return next
}

// Effort implements [ai.Strategy]. An activation is planned afresh after each die, so each question has only a share of
// its budget: most for the first of a phase, and in a line less the longer it is. After a long lull the tactics are left to force a fight.
func (t *tactics) Effort(state game.State[spqr.Action], q spqr.Question) ai.Effort {
	s := state.(*spqr.State)
	t.look(s, q.Side, &styles[steady])
	p, share := &s.Phase, 0
	switch {
	case t.lull() >= patience:
	case q.Kind == spqr.AskLeader, q.Kind == spqr.AskElite, q.Kind == spqr.AskDoom:
		share = 800
	case q.Kind == spqr.AskTrump:
		share = 200
	case q.Kind == spqr.AskShock:
		share = 200
	case q.Kind == spqr.AskWithdraw, q.Kind == spqr.AskTurn, q.Kind == spqr.AskFace && s.Stage == spqr.Shocking:
		share = 100
	case q.Kind != spqr.AskOrder:
	case p.Lines > 0:
		share = 1400 / max(4, p.Line.Len())
	case p.Orders == 0:
		share = 1100
	case s.OrdersLeft() > 0:
		share = 450
	}
	// A simulation costs more with the pieces.
	return ai.Effort{Simulations: share * 50 / max(50, 20+len(s.Counters)), Turns: 1}
}

// patience is the lull after which there is no more planning.
const patience = 10

// Remaining implements [ai.Strategy]. It is the hits that would rout the whole army.
func (*tactics) Remaining(state game.State[spqr.Action], side game.Side) (n int, unit string) {
	s := state.(*spqr.State)
	for id := range s.Armies[side].Units {
		if u := &s.Units[id]; u.Where != spqr.Lost && !u.Is(spqr.Routed) {
			n += s.Room(id)
		}
	}
	return n, "hits"
}
