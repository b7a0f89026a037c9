package match_test

import (
	"testing"

	"punica/internal/catalog"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
)

func TestHintsStillTakeBothWhileTheComputerStandsIn(t *testing.T) {
	tb := deal(t, human, human, "march")
	tb.accept(tb.Reseat([2]string{human, "easy"}, tb.drive))
	tb.accept(tb.AgreeToHints(red, true))
	tb.restart()
	equal(t, &match.Hints{Own: true}, tb.View(0).Hints)
	_, err := tb.Hint(red, tb.Version(0))
	wantError(t, err, "unless both agree")
}

func TestHowABattleIsSettledGetsNoHint(t *testing.T) {
	c := newWar(t, human, "normal")
	for _, action := range []string{"settle enter", "set 1 2"} {
		_, err := c.Hint(red, c.Version(0))
		wantError(t, err, "not a move of the game")
		c.say(red, action)
	}
}

func (c *campaign) enterBothDuels() {
	c.Helper()
	c.say(red, "settle enter", "set 1 2", "accept", "settle enter", "set 1 1", "accept")
}

func TestAnEndThatShowsAnAbsentPersonsHandStands(t *testing.T) {
	c := newWar(t, human, human)
	c.take(c.Reseat([2]string{human, "normal"}, match.Seeded(1)))
	c.enterBothDuels()
	equal(t, []any{nil, false}, []any{c.MayReview(), c.View(0).Correct})
	_, err := c.AskTakeBack(red, c.Version(0), match.Seeded(1))
	wantError(t, err, "The game is over")
}

func TestACorrectedEndIsAnotherEvent(t *testing.T) {
	c := newWar(t, human, "normal")
	c.enterBothDuels()
	first := c.LastEvent(scene.Spectator)
	c.correct()
	wantError(t, c.MayReview(), "once it is over")
	c.say(red, "accept")
	if second := c.LastEvent(scene.Spectator); c.MayReview() != nil || second <= first {
		t.Errorf("the game ended with event %d, and then with %d", first, second)
	}
}

// auction is a battle of SPQR between people who bid for sides.
func auction(t *testing.T) *campaign {
	t.Helper()
	sc, err := catalog.Library{}.Builtin("sucro", []scenario.Override{{Key: "bid", Value: "true"}})
	if err != nil {
		t.Fatal(err)
	}
	c := &campaign{T: t}
	c.take(match.New(sc, [2]string{human, human}))
	c.take(c.Advance(match.Seeded(1)))
	return c
}

// swapSides has the first player pay dearly for the second side, which both want.
func (c *campaign) swapSides() {
	c.Helper()
	wanted := "bid " + c.Scenario().Sides[1].ID
	c.say(0, wanted+" 30")
	c.say(1, wanted+" 0")
	equal(c.T, true, c.Position().Exchanged())
}

func TestConsentToHintsFollowsAPlayerToTheOtherSide(t *testing.T) {
	c := auction(t)
	c.take(c.AgreeToHints(0, true))
	c.swapSides()
	equal(t, &match.Hints{Own: true}, c.View(1).Hints)
}

func TestASecretChoiceIsHintedWithoutFiguresAndIsNoLapse(t *testing.T) {
	c := auction(t)
	for side := range game.Nobody {
		c.take(c.AgreeToHints(side, true))
	}
	hint, err := c.Hint(0, c.Version(0))
	if err != nil || len(hint.Best.Steps) != 1 || hint.Unit != "" || hint.Rival != nil {
		t.Errorf("a bid is hinted as %+v, %v", hint, err)
	}
	c.swapSides()
	c.take(c.Resign(0))
	review, err := c.Review(t.Context(), func(float64) {})
	if err != nil || len(review.Lapses) != 0 {
		t.Errorf("the bids are reviewed as %+v, %v", review, err)
	}
}
