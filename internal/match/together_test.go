package match_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/scene"
)

func (tb *table) real(r match.Real) *table {
	tb.t.Helper()
	var err error
	if tb.Match, err = tb.WithReal(r); err == nil {
		tb.stored, err = tb.File()
	}
	if err != nil {
		tb.t.Fatal(err)
	}
	return tb
}

func (tb *table) refuses(side game.Side, action, words string) {
	tb.t.Helper()
	_, err := tb.Act(side, tb.Version(side.Viewer()), []string{action}, tb.drive)
	wantError(tb.t, err, words)
}

func (tb *table) says(v scene.Viewer, ending string) {
	tb.t.Helper()
	if said := tb.said(v); !strings.HasSuffix(said, ending) {
		tb.t.Fatalf("the log is %q, want it to end with %q", said, ending)
	}
}

func (tb *table) plead(side game.Side) {
	tb.t.Helper()
	tb.accept(tb.AskTakeBack(side, tb.Version(side.Viewer()), tb.drive))
}

func (tb *table) grant(side game.Side, grant bool) {
	tb.t.Helper()
	tb.accept(tb.AnswerTakeBack(side, tb.Version(side.Viewer()), grant, tb.drive))
}

func TestRealDiceAreAskedForAndMarked(t *testing.T) {
	tb := deal(t, human, human, "march").real(match.Real{Dice: true})
	tb.list(red, "play charge", "forward", "done", "attack", "end")
	tb.restart()
	equal(t, &match.Chance{Verb: "roll", Count: 3, Outcomes: []string{"hit", "flag", "miss"}}, tb.View(0).Chance)
	equal(t, "Roll 3 dice for Red (battle), and enter what you get.", tb.View(1).Question.Prompt)
	if view := tb.View(scene.Spectator); view.Question != nil || view.Chance != nil || view.Waiting != "red" {
		t.Errorf("a spectator sees %+v", view)
	}
	tb.refuses(red, "end", "Not now. Roll 3 dice")
	tb.refuses(red, "roll hit", "Enter 3, not 1")
	tb.refuses(red, "roll hit hit six", `"six" is not one of hit, flag, miss`)
	_, err := tb.Preview(red, tb.Version(0), []string{"roll hit hit hit"})
	wantError(t, err, "Not now. Roll")
	_, err = tb.Draft(red, tb.Version(0), scene.Stroke{})
	wantError(t, err, "Not now. Roll")
	wantError(t, tb.Why(0, scene.Gesture{}), "Not now. Roll")

	tb.play(red, " Roll HIT, miss hit")
	tb.says(scene.Spectator, "Red enters real dice: hit, miss, hit. Red strikes.")
	equal(t, 2, tb.View(0).Scene.Pieces[0].Strength)
	equal(t, "blue", tb.View(0).Waiting)
	tb.play(red, "roll") // and the rest of red's list is then played
	tb.says(scene.Spectator, "Red strikes. Blue strikes. Red draws a card. Blue begins turn 2.")
	if err := tb.stored.Verify(matchtest.Library{}); err != nil {
		t.Error(err)
	}
}

func TestAPersonRollsForTheComputerAndMayCorrectADie(t *testing.T) {
	tb := deal(t, human, "easy", "march").real(match.Real{Dice: true})
	tb.list(red, "play march", "forward", "done", "attack")
	tb.play(red, "roll hit hit")
	equal(t, "red", tb.View(0).Waiting)
	equal(t, "Roll a die for Blue (battle), and enter what you get.", tb.View(0).Question.Prompt)
	tb.plead(red)
	equal(t, []int{2, 4}, []int{tb.View(0).Chance.Count, tb.View(0).Scene.Pieces[0].Strength})
	tb.says(0, "Red attacks. Red takes a move back.")

	_, err := tb.WithReal(match.Real{Cards: true})
	wantError(t, err, "need two people")
	_, err = deal(t, "easy", "easy", "march").WithReal(match.Real{Dice: true})
	wantError(t, err, "need a person")
}

func TestASecretCardIsEnteredByItsSeatAloneAndProbesNothing(t *testing.T) {
	var menus []*match.Chance
	for _, held := range []string{"march", "parry"} {
		tb := deal(t, human, human, held).real(match.Real{Cards: true})
		tb.list(red, "play charge", "done", "end")
		menus = append(menus, tb.View(0).Chance)
		if view := tb.View(1); view.Question != nil || view.Chance != nil {
			t.Errorf("blue is asked for red's card: %+v", view)
		}
		tb.refuses(blue, "draw march", "waiting for Red")
		tb.play(red, "draw march")
		tb.says(0, "Red enters a real card. Red draws march. Blue begins turn 2.")
		tb.says(1, "Red enters a real card. Red draws a card. Blue begins turn 2.")
	}
	equal(t, menus[0], menus[1])

	m, _ := match.New(matchtest.Duel(gametest.Standard), [2]string{human, human})
	tb := (&table{Match: m, t: t, drive: match.Seeded(1)}).real(match.Real{Cards: true})
	for _, side := range []game.Side{red, blue, red, blue} {
		tb.play(side, "draw parry") // the deck has three
	}
	tb.says(0, "Blue enters a card that is not in the deck, and must draw again.")
	tb.asks(blue, "enter-draw")
}

func TestATakeBackNeedsConsent(t *testing.T) {
	tb := deal(t, human, human, "march")
	_, err := tb.AskTakeBack(blue, tb.Version(1), tb.drive)
	wantError(t, err, "no move to take back")
	tb.play(red, "play march", "forward", "done")
	before, log := tb.View(0).Scene, tb.said(1)
	tb.load(hits)
	tb.play(red, "attack")
	after, watched := tb.View(0).Scene, tb.Version(scene.Spectator)

	tb.plead(red)
	tb.restart()
	equal(t, &match.TakeBack{Side: "red", Undoes: "Red attacks.", Luck: true}, tb.View(1).TakeBack)
	equal(t, watched, tb.Version(scene.Spectator))
	_, err = tb.AnswerTakeBack(red, tb.Version(0), true, tb.drive)
	wantError(t, err, "Only Blue")
	_, err = tb.AnswerTakeBack(blue, tb.Version(1)-1, true, tb.drive)
	wantError(t, err, "moved on")
	tb.grant(blue, false)
	tb.says(0, "Blue declines a take-back.")
	equal(t, after, tb.View(0).Scene)

	tb.plead(red)
	tb.grant(blue, true)
	tb.restart()
	equal(t, before, tb.View(0).Scene)
	equal(t, log+" Red takes a move back, with the consent of Blue.", tb.said(1))
	tb.asks(red, "battle")

	tb.plead(red)
	tb.play(red, "end")
	_, err = tb.AnswerTakeBack(blue, tb.Version(1), true, tb.drive)
	wantError(t, err, "Nobody has asked")
	if err := tb.stored.Verify(matchtest.Library{}); err != nil {
		t.Error(err)
	}

	solo := deal(t, human, "easy", "march")
	solo.play(red, "play march")
	_, err = solo.AskTakeBack(red, solo.Version(0), solo.drive)
	wantError(t, err, "no die be rolled again")
}

func TestATakeBackReturnsToACampaignsBattle(t *testing.T) {
	rules := gametest.Standard
	rules.Duels = 2
	m, _ := match.New(matchtest.Duel(rules), [2]string{human, human})
	tb := (&table{Match: m, t: t, drive: match.Seeded(1)}).real(match.Real{})
	tb.accept(tb.Advance(tb.drive))
	var side game.Side
	var before match.View
	for tb.View(0).Scene.Turn.Number == 0 {
		side = tb.Position().Need().Side
		before = tb.View(side.Viewer())
		tb.play(side, before.Question.Choices[0].Action)
	}
	tb.plead(side)
	tb.grant(side.Other(), true)
	tb.restart()
	now := tb.View(side.Viewer())
	equal(t, text([]any{before.Scene, before.Question}), text([]any{now.Scene, now.Question}))
}

func TestASeatGoesToTheComputerAndBack(t *testing.T) {
	tb := deal(t, human, human, "march")
	tb.accept(tb.Rename("Tuesday"))
	tb.accept(tb.Reseat([2]string{"easy", human}, tb.drive))
	tb.restart()
	tb.asks(blue, "move")
	equal(t, []string{"Tuesday", "easy"}, []string{tb.View(1).Title, tb.View(1).Players["red"]})
	tb.accept(tb.Reseat([2]string{human, human}, tb.drive))
	tb.restart()
	tb.says(1, "The host hands Red to a person.")
	_, err := tb.Reseat([2]string{"genius", human}, tb.drive)
	wantError(t, err, "the players are")
}

func TestASeatThatIsLentToTheComputerKeepsItsSecretsAndItsPast(t *testing.T) {
	tb := deal(t, human, human, "march").real(match.Real{Dice: true})
	tb.play(red, "play march")
	tb.accept(tb.Reseat([2]string{human, "easy"}, tb.drive))
	tb.restart()
	f, err := tb.FileFor(red.Viewer())
	equal(t, []any{nil, "red", 0}, []any{err, f.Viewer, len(f.Tape)})
	_, err = tb.AskTakeBack(red, tb.Version(0), tb.drive)
	wantError(t, err, "takes their consent")
	tb.play(red, "forward")
	tb.accept(tb.AskTakeBack(red, tb.Version(0), tb.drive))
}

func TestARematchSwapsSides(t *testing.T) {
	tb := deal(t, human, "easy", "march").real(match.Real{Dice: true})
	_, err := tb.Rematch()
	wantError(t, err, "Finish this game")
	tb.accept(tb.Resign(red))
	again, err := tb.Rematch()
	if players := again.Players(); err != nil || !slices.Equal(players[:], []string{"easy", human}) || !again.View(1).Real.Dice || again.Result() != nil {
		t.Errorf("the rematch is %+v, %v", again.View(1), err)
	}
}

func TestPackingChangesNothingThatCanBeSeen(t *testing.T) {
	var games [2]*table
	for i := range games {
		m, _ := match.New(matchtest.Duel(gametest.Rules{Blocks: 4, Moves: 2, Fault: gametest.Bloodless}), [2]string{human, human})
		tb := (&table{Match: m, t: t, drive: match.Seeded(1)}).real(match.Real{})
		tb.accept(tb.Advance(tb.drive))
		var side game.Side
		for range 100 {
			side = tb.Position().Need().Side
			tb.play(side, tb.View(side.Viewer()).Question.Choices[0].Action)
			if i == 1 {
				tb.Match = tb.Packed()
			}
		}
		tb.plead(side)
		tb.grant(side.Other(), true)
		games[i] = tb
	}
	plain, _ := games[0].File()
	packed, _ := games[1].File()
	equal(t, write(t, plain), write(t, packed))
	for _, since := range []int{0, 30, games[0].LastEvent(0)} {
		want := games[0].ViewSince(0, since)
		equal(t, text(want), text(games[1].ViewSince(0, since)))
		var log bytes.Buffer
		games[1].WriteLog(&log, 0, since)
		equal(t, text(want.Log), log.String())
	}
}
