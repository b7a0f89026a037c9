package catalog_test

import (
	"slices"
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// With the default standing orders, a game between two people changes hands only when the move does.
func TestAMoveADayNeedsOneHandOverATurn(t *testing.T) {
	for _, name := range []string{"himera", "ilipa", "cannae", "dba-standard", "onehour-pitched", "galley-open"} {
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
				if e.Kind == "doom" || e.Kind == "seize" { // by SPQR-14 or CAN-10, the other side's move begins with this question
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

func TestEveryQuestionOutOfTurnHasAStandingOrder(t *testing.T) {
	for _, name := range []string{"himera", "cannae", "dba-standard", "ilipa", "onehour-pitched", "galley-open", "hannibal", "hannibal cards", "solo-campaign"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var set []scenario.Override
			id, battles, ok := strings.Cut(name, " ")
			if ok {
				set = append(set, scenario.Override{Key: "battles", Value: battles})
			}
			s := open(t, id, set...)
			orders, bare := s.Engine.Orders(), map[string]bool{}
			_, tape := simulator(t, s, ai.Easy).Record(1)
			pos := s.Engine.Start(nil)
			for _, e := range tape[:min(4000, len(tape))] {
				if e.Type == game.Answer {
					topics := pos.Topics()
					for _, topic := range topics {
						if !slices.ContainsFunc(orders, func(o game.Order) bool { return o.Key == topic.Key }) {
							t.Fatalf("%s bears on a question, and is not among the standing orders", topic.Key)
						}
					}
					if len(topics) == 0 && turnOf(pos) != s.Sides[e.Side].ID {
						bare[e.Kind] = true
					}
				}
				var err error
				if pos, err = game.Follow(pos, e, nil); err != nil {
					t.Fatal(err)
				}
			}
			if len(bare) > 0 {
				t.Errorf("no standing order answers %v", bare)
			}
		})
	}
}

// turnOf returns the side whose turn it is, in the battle if one is being fought.
func turnOf(pos game.Position) string {
	s := pos.Scene(scene.Spectator)
	if s.Battle != nil {
		s = s.Battle.Scene
	}
	return s.Turn.Side
}

func waits(topics []game.Topic, asked map[string]bool) bool {
	return len(topics) == 0 || slices.ContainsFunc(topics, func(t game.Topic) bool { return asked[t.Key] })
}
