package catalog_test

import (
	"slices"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/scene"
)

// With the default standing orders, a game between two people changes hands only when the move does.
func TestAMoveADayNeedsOneHandOverATurn(t *testing.T) {
	for _, name := range []string{"himera", "ilipa", "dba-standard", "onehour-pitched", "galley-open"} {
		s := open(t, name)
		asked := map[string]bool{}
		for _, order := range s.Engine.Orders() {
			asked[order.Key] = order.Shared == game.AskMe
		}
		_, tape := simulator(t, s, ai.Normal).Record(1)
		pos, holder, mover, handOvers, turns := s.Engine.Start(nil), game.Nobody, "", 0, 0
		for _, e := range tape[:min(3000, len(tape))] {
			if e.Type == game.Answer && waits(pos.Topics(), asked) {
				side := pos.Scene(scene.Spectator).Turn.Side
				if e.Kind == "doom" { // SPQR-14 gives the other side an activation, which begins with this question
					side = s.Sides[e.Side].ID
				}
				if side != mover {
					mover, turns = side, turns+1
				}
				if e.Side != holder {
					holder, handOvers = e.Side, handOvers+1
				}
			}
			var err error
			if pos, err = game.Follow(pos, e, nil); err != nil {
				t.Fatal(err)
			}
		}
		if turns < 5 || handOvers > turns {
			t.Errorf("%s changes hands %d times in %d turns", name, handOvers, turns)
		}
	}
}

func waits(topics []game.Topic, asked map[string]bool) bool {
	return len(topics) == 0 || slices.ContainsFunc(topics, func(t game.Topic) bool { return asked[t.Key] })
}
