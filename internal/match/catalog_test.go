package match_test

import (
	"maps"
	"slices"
	"testing"

	"punica/internal/catalog"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scene"
)

func TestEveryRuleSetTakesRealDiceAndATakeBack(t *testing.T) {
	tried := map[string]bool{}
	for _, sc := range (catalog.Library{}).List() {
		if tried[sc.Rules] {
			continue
		}
		tried[sc.Rules] = true
		t.Run(sc.ID, func(t *testing.T) {
			m, _ := match.New(sc, [2]string{human, human})
			tb := (&table{Match: m, t: t, drive: match.Seeded(1)}).real(match.Real{Dice: true, Cards: true})
			tb.accept(tb.Advance(tb.drive))
			var side game.Side
			var before match.View
			for entered := 0; entered < 30; {
				var mover game.Side
				if tb.View(scene.Spectator).Waiting == sc.Sides[1].ID {
					mover = 1
				}
				view := tb.View(mover.Viewer())
				action := view.Question.Choices[tb.drive.Whims.IntN(len(view.Question.Choices))].Action
				if view.Chance != nil {
					action, entered = action+" "+tb.Position().Chance(tb.drive.Dice), entered+1
				}
				next, err := tb.Act(mover, view.Version, []string{action}, tb.drive)
				if err == nil && next.Result() != nil {
					break
				}
				tb.accept(next, err)
				side, before = mover, view
			}
			tb.plead(side)
			tb.grant(side.Other(), true)
			reopened, _, err := match.Open(tb.stored, catalog.Library{})
			if err != nil {
				t.Fatal(err)
			}
			for _, now := range []match.View{tb.View(side.Viewer()), reopened.View(side.Viewer())} {
				equal(t, text([]any{before.Scene, before.Question, before.Chance}), text([]any{now.Scene, now.Question, now.Chance}))
			}
		})
	}
}

// Its menu is only "ready", but the pieces can be rearranged.
func TestFreeDeploymentWaitsForASoloPlayer(t *testing.T) {
	all := (catalog.Library{}).List()
	sc := all[slices.IndexFunc(all, func(sc *match.Scenario) bool { return sc.ID == "ilipa-free" })]
	m, _ := match.New(sc, [2]string{human, "easy"})
	m, err := m.Advance(match.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, game.Need{Type: game.Answer, Kind: "deploy", Side: 0}, m.Position().Need())
}

func TestARealDrawOffersOnlyTheCardsOfTheDeck(t *testing.T) {
	sc, err := catalog.Library{}.Builtin("himera", nil)
	if err != nil {
		t.Fatal(err)
	}
	m, _ := match.New(sc, [2]string{human, human})
	tb := (&table{Match: m, t: t, drive: match.Seeded(1)}).real(match.Real{Cards: true})
	tb.accept(tb.Advance(tb.drive))
	cards := sc.Engine.Opening(scene.Spectator).Board.Cards
	equal(t, slices.Sorted(maps.Keys(cards)), slices.Sorted(slices.Values(tb.View(0).Chance.Outcomes)))
}
