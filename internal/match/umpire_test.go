package match_test

import (
	"errors"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/scene"
)

var redToR1 = scene.Ruling{Do: "move", Piece: "RED", Cell: "r1"}

func (tb *table) ruling(r scene.Ruling) (*match.Match, error) {
	return tb.Rule(tb.Version(scene.Spectator), r, false, tb.drive)
}

func TestARulingIsAStepThatNoPlayerCanUndo(t *testing.T) {
	tb := deal(t, human, human, "march")
	tb.play(red, "play march")
	tb.accept(tb.ruling(redToR1))
	tb.restart()
	for _, v := range scene.Viewers {
		equal(t, true, strings.HasSuffix(tb.said(v), "The umpire moves Red's Foot from R2 to R1."))
		equal(t, false, tb.View(v).Undo)
	}
	_, err := tb.AskTakeBack(red, tb.Version(0), tb.drive)
	wantError(t, err, "no take-back goes behind a ruling")

	tb.play(red, "forward")
	tb.restart()
	tb.undo(red)
	equal(t, "R1", tb.View(0).Scene.Pieces[1].At)
	equal(t, nil, read(t, write(t, tb.stored)).Verify(matchtest.Library{}))
	wantError(t, read(t, strings.Replace(write(t, tb.stored), `\"r1\"`, `\"r3\"`, 1)).Verify(matchtest.Library{}), "from R2 to R3")
}

func TestTheUmpireWithdrawsARulingUntilPlayGoesOn(t *testing.T) {
	tb := deal(t, human, human, "march")
	tb.accept(tb.ruling(redToR1))
	tb.accept(tb.ruling(scene.Ruling{Do: "set", Piece: "red", Track: "blocks", Value: 2}))
	tb.restart()
	tb.accept(tb.Withdraw(tb.Umpiring().Version, tb.drive))
	tb.restart()
	equal(t, []any{"R1", 4}, []any{tb.View(0).Scene.Pieces[1].At, tb.View(0).Scene.Pieces[1].Strength})
	equal(t, true, strings.HasSuffix(tb.said(1), "to R1. The umpire withdraws a ruling.") && tb.Umpiring().Undo)
	tb.play(red, "play march")
	_, err := tb.Withdraw(tb.Umpiring().Version, tb.drive)
	wantError(t, err, "no ruling to withdraw")
}

func TestABadRulingIsRefusedWithItsReason(t *testing.T) {
	tb := deal(t, human, human, "march")
	for want, r := range map[string]scene.Ruling{
		`not "banish"`:                {Do: "banish"},
		`no piece "green" to move`:    {Do: "move", Piece: "green", Cell: "R1"},
		`no piece "red" to add`:       {Do: "add", Piece: "red", Cell: "R1"},
		`no place "R9"`:               {Do: "move", Piece: "red", Cell: "R9"},
		`given as "cell"`:             {Do: "move", Piece: "red", At: &scene.Point{}},
		"would change nothing":        {Do: "move", Piece: "red", Cell: "R2"},
		"That position is impossible": {Do: "move", Piece: "red", Cell: "R4"},
		`no track "Morale"`:           {Do: "set", Piece: "red", Track: "Morale"},
		"from 1 to 4, not 5":          {Do: "set", Piece: "red", Track: "Blocks", Value: 5},
	} {
		_, err := tb.ruling(r)
		wantError(t, err, want)
	}
	_, err := tb.Rule(0, redToR1, false, tb.drive)
	equal(t, true, errors.Is(err, match.ErrStale))

	tb.order(blue, "evade", game.AskMe)
	tb.play(red, "play march", "forward", "done", "attack")
	_, err = tb.ruling(redToR1)
	wantError(t, err, "between two steps")
}

func TestARulingEndsTheGameOnlyIfItIsMeantTo(t *testing.T) {
	tb, last := deal(t, human, "normal", "march"), scene.Ruling{Do: "remove", Piece: "blue"}
	_, err := tb.ruling(last)
	wantError(t, err, "That ruling ends the game. Red wins")
	tb.accept(tb.Rule(tb.Version(scene.Spectator), last, true, tb.drive))
	equal(t, "red", tb.Result().Winner)
}

func TestTheUmpireRulesInACampaignsBattle(t *testing.T) {
	c := newWar(t, human, "normal")
	equal(t, true, strings.Contains(c.Umpiring().Bar, "waiting to be settled"))
	c.say(red, "settle screen")
	c.take(c.Rule(c.Umpiring().Version, redToR1, false, match.Seeded(1)))
	c.reopen()
	equal(t, "R1", c.View(0).Scene.Battle.Scene.Pieces[1].At)
	c.take(c.Rule(c.Umpiring().Version, scene.Ruling{Do: "remove", Piece: "blue"}, false, match.Seeded(1)))
	c.reopen()
	equal(t, [2]int{2, 0}, c.score())
}

func (c *campaign) correct() {
	c.Helper()
	c.take(c.AskTakeBack(red, c.Version(red.Viewer()), match.Seeded(2)))
}

func TestAnEnteredResultIsCorrectedUntilAPersonAnswers(t *testing.T) {
	c := newWar(t, human, "normal")
	c.say(red, "settle enter", "set 1 2", "accept")
	c.reopen()
	equal(t, []bool{false, true}, []bool{c.View(0).Undo, c.View(0).Correct}) // cards have been drawn since
	c.correct()
	equal(t, [2]int{}, c.score())
	c.say(red, "set 1 1", "accept")
	equal(t, [2]int{1, 0}, c.score())

	c.say(red, "settle enter")
	_, err := c.AskTakeBack(red, c.Version(0), match.Seeded(1))
	wantError(t, err, "lets no die be rolled again")

	c.say(red, "set 1 1", "accept")
	equal(t, "red", c.Result().Winner)
	c.correct()
	c.reopen()
	c.say(red, "set winner 1", "set 1 2", "accept")
	equal(t, "blue", c.Result().Winner)
}

func TestCorrectingAResultAcrossADrawNeedsTheOtherPerson(t *testing.T) {
	c := newWar(t, human, human)
	c.say(red, "settle enter")
	c.say(blue, "settle enter")
	c.say(red, "set 1 2", "accept")
	equal(t, false, c.View(0).Correct)
	c.say(blue, "accept")
	c.correct()
	equal(t, []any{[2]int{2, 0}, true}, []any{c.score(), c.View(1).TakeBack.Luck})
	c.take(c.AnswerTakeBack(blue, c.Version(1), true, match.Seeded(2)))
	equal(t, []any{[2]int{}, "result"}, []any{c.score(), c.View(0).Question.Kind})
}
