package match_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/scene"
)

func TestEachViewerHasItsOwnLog(t *testing.T) {
	tb := deal(t, human, human, "parry")
	equal(t, "Red draws march. Blue draws a card. Red draws charge. Blue draws a card. Red begins turn 1.", tb.said(0))
	equal(t, "Red draws a card. Blue draws march. Red draws a card. Blue draws parry. Red begins turn 1.", tb.said(1))
	equal(t, "Red draws a card. Blue draws a card. Red draws a card. Blue draws a card. Red begins turn 1.", tb.said(scene.Spectator))
	if tb.View(1).Question != nil || tb.View(scene.Spectator).Question != nil || tb.View(scene.Spectator).Orders != nil {
		t.Error("red's question or a seat's orders are shown to others")
	}
}

func TestAnEventIsKeptOnceForAllWhoSawTheSame(t *testing.T) {
	tb := deal(t, human, human, "parry")
	before := len(tb.stored.Events)
	tb.play(red, "play charge") // red's hand changes, and only its size for the others
	equal(t, before+2, len(tb.stored.Events))
	tb.play(red, "forward")
	equal(t, before+3, len(tb.stored.Events))
}

func TestAChangeWithoutAnEventGetsAQuietOne(t *testing.T) {
	tb := deal(t, human, human, "parry")
	tb.play(red, "play charge")
	since := tb.LastEvent(1)
	tb.play(red, "done")
	view := tb.ViewSince(1, since)
	equal(t, []scene.Event{{ID: since + 1, Kind: scene.EventQuiet, Change: &scene.Change{Turn: &view.Scene.Turn}}}, view.Log.Events)
	if view.Scene.Board != nil || view.Log.Opening != nil {
		t.Error("the board or the opening is sent again")
	}
}

func TestAVersionRisesOnlyWithItsView(t *testing.T) {
	tb := deal(t, human, human, "parry")
	versions := func() [3]int { return [3]int{tb.Version(0), tb.Version(1), tb.Version(2)} }
	want := versions()
	tb.order(blue, "parry", "ask")
	want[1]++
	equal(t, want, versions())
	tb.order(blue, "parry", "ask")
	equal(t, want, versions())
	tb.play(red, "play charge")
	equal(t, [3]int{want[0] + 1, want[1] + 1, want[2] + 1}, versions())
}

func TestActionsThatAreRefused(t *testing.T) {
	tb := deal(t, human, human, "parry")
	tb.play(red, "play charge", "forward", "back")
	before, version := text(tb.ViewSince(0, 0)), tb.Version(0)
	for want, act := range map[string]func() (*match.Match, error){
		"moved on":                   func() (*match.Match, error) { return tb.Act(red, version-1, []string{"done"}, tb.drive) },
		"waiting for Red":            func() (*match.Match, error) { return tb.Act(blue, tb.Version(1), []string{"done"}, tb.drive) },
		"2 times at most. (TOY-2)":   func() (*match.Match, error) { return tb.Act(red, version, []string{"back", "done"}, tb.drive) },
		"Not now. Choose your move.": func() (*match.Match, error) { return tb.Act(red, version, []string{"attack"}, tb.drive) },
		`"dance" is not an action`:   func() (*match.Match, error) { return tb.Act(red, version, []string{"dance"}, tb.drive) },
		"Name an action":             func() (*match.Match, error) { return tb.Act(red, version, nil, tb.drive) },
		"256 actions at most":        func() (*match.Match, error) { return tb.Act(red, version, make([]string, 257), tb.drive) },
		"nothing to take back":       func() (*match.Match, error) { return tb.Undo(blue, tb.Version(1), tb.drive) },
		"no standing order \"flee\"": func() (*match.Match, error) {
			return tb.SetOrders(red, map[string]string{"evade": "never", "flee": "ask"}, tb.drive)
		},
		"are ask, judge, always, never": func() (*match.Match, error) { return tb.SetOrders(red, map[string]string{"evade": "maybe"}, tb.drive) },
	} {
		_, err := act()
		wantError(t, err, want)
		if _, refused := errors.AsType[*game.Refusal](err); refused == errors.Is(err, match.ErrStale) {
			t.Errorf("%v is not one of a refusal and a stale version", err)
		}
	}
	equal(t, before, text(tb.ViewSince(0, 0)))
}

func TestUndoGoesBackAGestureAtATime(t *testing.T) {
	tb := deal(t, human, human, "parry")
	start := tb.said(1)
	tb.play(red, "play charge")
	played, kept := tb.said(1), len(tb.ViewSince(1, 0).Log.Events)
	tb.list(red, "forward", "back")
	undone := tb.LastEvent(1)

	tb.restart()
	tb.undo(red)
	equal(t, played, tb.said(1))
	equal(t, &match.Log{From: kept, Events: []scene.Event{}}, tb.ViewSince(1, undone).Log)

	tb.play(red, "back")
	log := tb.ViewSince(1, undone).Log
	if log.From != kept || len(log.Events) != 1 || log.Events[0].ID <= undone {
		t.Fatalf("after event %d was undone, the log goes on with %+v", undone, log)
	}
	tb.undo(red)
	tb.restart()
	tb.undo(red)
	equal(t, start, tb.said(1))
	if tb.mayUndo(red) {
		t.Error("undo crosses the deal")
	}
}

func TestUndoStopsAtAnEnemyDecisionOrADie(t *testing.T) {
	tb := deal(t, human, human, "parry")
	tb.order(blue, "evade", "ask")
	tb.order(red, "flags", "ask")
	tb.play(red, "play charge", "forward", "done", "attack")
	if !tb.mayUndo(red) {
		t.Fatal("an attack that is not yet answered cannot be undone")
	}
	asked := tb.Match

	tb.play(blue, "evade")
	if tb.mayUndo(red) || !tb.mayUndo(blue) {
		t.Error("after blue's decision, the undo should be blue's alone")
	}
	tb.Match = asked
	tb.play(blue, "stand")
	if tb.mayUndo(red) || tb.mayUndo(blue) {
		t.Error("a roll can be undone")
	}
}

func TestAListIsKeptAcrossTheEnemysReaction(t *testing.T) {
	tb := deal(t, human, human, "parry")
	tb.order(blue, "evade", "ask")
	tb.list(red, "play charge", "forward", "done", "attack", "end")
	tb.asks(blue, "react")
	tb.restart()
	tb.play(blue, "stand")
	tb.asks(blue, "card")
}

func TestAListIsKeptAcrossOwnStandingOrders(t *testing.T) {
	tb := deal(t, human, human, "march")
	tb.load(flags) // both sides hold against a flag, by their standing orders
	tb.list(red, "play charge", "forward", "done", "attack", "end")
	tb.asks(blue, "card")
}

func TestAListIsDroppedAtItsFirstRefusal(t *testing.T) {
	tb := deal(t, human, human, "parry")
	tb.list(red, "play charge", "forward", "forward", "done")
	tb.asks(red, "move")
	tb.play(red, "back")
	tb.asks(red, "move")
}

func TestUndoDropsTheRestOfAList(t *testing.T) {
	tb := deal(t, human, human, "parry")
	tb.order(blue, "evade", "ask")
	tb.play(red, "play charge", "forward", "done")
	tb.list(red, "attack", "end")
	tb.undo(red)
	tb.asks(red, "battle")
}

func TestResigningEndsTheGameAtAnyTime(t *testing.T) {
	tb := deal(t, human, human, "parry")
	tb.play(red, "play charge")
	tb.accept(tb.Resign(blue))
	tb.restart()
	view := tb.ViewSince(0, 0)
	equal(t, &scene.Result{Winner: "red", Ending: "resigned", Text: "Red wins: Blue resigns."}, view.Result)
	if last := view.Log.Events[len(view.Log.Events)-1]; last.Kind != scene.EventEnd || view.Question != nil || view.Undo || view.Waiting != "" {
		t.Errorf("the game goes on: %+v", view)
	}
	_, err := tb.Resign(red)
	wantError(t, err, "The game is over")
	_, err = tb.Act(red, view.Version, []string{"done"}, tb.drive)
	wantError(t, err, "The game is over")
}

func TestTheComputerPlaysUntilItIsPaused(t *testing.T) {
	tb := deal(t, human, "normal", "parry")
	moves := 0
	tb.drive.Pause = func() bool { moves++; return moves > 1 }
	tb.list(red, "play charge", "done", "end")
	if view := tb.View(0); !tb.Due() || view.Waiting != "blue" || view.Question != nil {
		t.Fatalf("play did not pause in blue's turn: %+v", view)
	}
	tb.restart()
	tb.drive.Pause = nil
	tb.accept(tb.Advance(tb.drive))
	tb.asks(red, "react")
}

func TestTheComputersChoicesDoNotUseTheDice(t *testing.T) {
	tapes := map[string]bool{}
	for seed := range uint64(5) {
		tb := deal(t, "random", "random", "parry")
		tb.drive.Whims = match.Seeded(seed).Whims
		tb.load(hits)
		tb.accept(tb.Advance(tb.drive))
		tapes[text(tb.Tape())] = true
		if r := tb.Result(); r.Ending != "blocks" || !strings.HasSuffix(tb.said(2), " wins the duel.") {
			t.Fatalf("the game ended %+v", r)
		}
	}
	equal(t, 5, len(tapes))
}

func TestOnlyAGameWithoutPeopleIsCapped(t *testing.T) {
	sc := matchtest.Duel(gametest.Rules{Blocks: 4, Moves: 2, Cap: 0})
	for players, ending := range map[[2]string]string{{"easy", "easy"}: "unfinished", {human, "easy"}: ""} {
		m, err := match.New(sc, players)
		if err == nil {
			m, err = m.Advance(match.Seeded(1))
		}
		if err != nil {
			t.Fatal(err)
		}
		if r := m.Result(); (r == nil) != (ending == "") || r != nil && (r.Ending != ending || r.Winner != "") {
			t.Errorf("%v ended %+v, want %q", players, r, ending)
		}
	}
}

func TestLiveDiceDiffer(t *testing.T) {
	if a, b := match.Live(0).Dice.Uint64(), match.Live(0).Dice.Uint64(); a == b {
		t.Errorf("two games both rolled %d", a)
	}
}

func TestAnUnknownPlayerIsRefused(t *testing.T) {
	_, err := match.New(matchtest.Duel(gametest.Standard), [2]string{human, "genius"})
	wantError(t, err, `"genius" cannot play blue: the players are human, random`)
}

func TestPreview(t *testing.T) {
	tb := deal(t, human, human, "parry")
	before := text(tb.ViewSince(0, 0))
	preview := func(actions ...string) match.Preview {
		t.Helper()
		p, err := tb.Preview(red, tb.Version(0), actions)
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	p := preview("play charge", "forward")
	if p.Question.Kind != "move" || p.Odds != nil || len(p.Events) != 2 || p.Ghost.Pieces[0].At != "R3" {
		t.Errorf("a move previews as %s", text(p))
	}
	p = preview("play charge", "forward", "done", "ATTACK", "stand")
	if p.Question != nil || p.Odds.Rolls[0].Dice != 3 || p.Events[len(p.Events)-1].Kind != scene.EventAttack {
		t.Errorf("an attack previews as %s", text(p))
	}
	p = preview("play charge", "done", "end", "march")
	if p.Question != nil || slices.ContainsFunc(p.Events, func(e scene.Event) bool { return e.Kind == scene.EventDraw }) {
		t.Errorf("a preview goes past a draw: %s", text(p))
	}
	_, err := tb.Preview(red, tb.Version(0), []string{"play charge", "attack"})
	wantError(t, err, "Not now")
	equal(t, before, text(tb.ViewSince(0, 0)))
}

func TestWhy(t *testing.T) {
	tb := deal(t, human, human, "parry")
	equal(t, &game.Refusal{Reason: "That unit is the enemy's.", Rule: "TOY-2"}, tb.Why(0, scene.Gesture{Piece: "blue"}))
	equal(t, "Not now. Choose your card.", tb.Why(0, scene.Gesture{Cell: "R1"}).Reason)
	equal(t, "Not now. The game is waiting for Red.", tb.Why(1, scene.Gesture{Piece: "blue"}).Reason)
	wantError(t, tb.Why(scene.Spectator, scene.Gesture{}), "watching")
}
