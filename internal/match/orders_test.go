package match_test

import (
	"strings"
	"testing"
)

// attacked has red attack blue, whose orders are given as key and setting.
func attacked(t *testing.T, redPlayer, blueCard string, orders map[string]string) *table {
	t.Helper()
	tb := deal(t, redPlayer, human, blueCard)
	tb.accept(tb.SetOrders(blue, orders, tb.drive))
	if redPlayer == human {
		tb.list(red, "play charge", "forward", "done", "attack")
	}
	return tb
}

func TestOrdersStartAsSoloOrShared(t *testing.T) {
	equal(t, "ask", deal(t, human, "easy", "parry").View(0).Orders[0].Setting)
	equal(t, "judge", deal(t, human, human, "parry").View(0).Orders[0].Setting)
}

func TestWhetherAReactionWaits(t *testing.T) {
	for _, c := range []struct {
		name, red, card, evade, parry string
		waits                         bool
	}{
		{"no topic asks", human, "parry", "judge", "judge", false},
		{"one topic asks", human, "parry", "ask", "judge", true},
		{"between people, with the card", human, "parry", "judge", "ask", true},
		{"between people, without the card", human, "march", "judge", "ask", true},
		{"against the computer, with the card", "normal", "parry", "judge", "ask", true},
		{"against the computer, without the card", "normal", "march", "judge", "ask", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := attacked(t, c.red, c.card, map[string]string{"evade": c.evade, "parry": c.parry})
			q := tb.View(1).Question
			equal(t, c.waits, q != nil && q.Kind == "react")
			equal(t, !c.waits, strings.Contains(tb.said(1), "Red strikes."))
		})
	}
}

func TestAFixedSettingIsObeyed(t *testing.T) {
	tb := attacked(t, human, "parry", map[string]string{" Evade": "ALWAYS "})
	if !strings.HasSuffix(tb.said(0), "Red attacks. Blue moves back.") || tb.mayUndo(red) {
		t.Errorf("blue did not evade for good: %s", tb.said(0))
	}
}

func TestChangingAnOrderAnswersItsWaitingQuestion(t *testing.T) {
	tb := attacked(t, human, "parry", map[string]string{"evade": "ask"})
	tb.asks(blue, "react")
	tb.order(blue, "evade", "always")
	tb.asks(red, "battle")
	tb.restart()
	equal(t, "always", tb.View(1).Orders[0].Setting)
}

func TestALoneAnswerIsGivenUnlessItCostsAnUndo(t *testing.T) {
	tb := deal(t, human, "normal", "march")
	tb.play(red, "play charge", "forward", "back")
	// The lone "done" leads to red's own question, so it is given; the lone "end" leads to a draw.
	tb.asks(red, "battle")
	equal(t, 1, tb.Position().Options())
	tb.restart()
	tb.undo(red)
	tb.asks(red, "move")

	// After the dice of a last battle there is no undo to lose.
	tb.play(red, "done", "attack")
	if !strings.Contains(tb.said(0), "Blue begins turn 2.") {
		t.Errorf("red's turn has not ended: %s", tb.said(0))
	}
}

func TestBetweenPeopleALoneAnswerWaits(t *testing.T) {
	tb := attacked(t, human, "march", nil)
	tb.asks(red, "battle")
	equal(t, 1, tb.Position().Options())
}
