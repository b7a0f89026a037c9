package paper_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/scene"
)

func accompanied(t *testing.T, id string, wanted func(scene.Question) bool, set ...scenario.Override) *war {
	w := untilBattle(t, id, wanted, set...)
	w.say("settle enter", "settle any", "companion")
	return w
}

func (w *war) dial(name string) string {
	w.Helper()
	dials := w.Question().Dials
	i := slices.IndexFunc(dials, func(d scene.Dial) bool { return strings.Contains(d.Name, name) })
	if i < 0 {
		w.Fatalf("no dial of %v is %q", dials, name)
	}
	return dials[i].Value
}

// turn sets a dial, unless it has the value already.
func (w *war) turn(name, value string) {
	w.Helper()
	for _, c := range w.Question().Choices {
		if c.Dial == name && c.Label == value {
			w.say(c.Action)
		}
	}
	if w.dial(name) != value {
		w.Fatalf("%s cannot be %s", name, value)
	}
}

func (w *war) heard(want string) {
	w.Helper()
	if !strings.Contains(strings.Join(w.log, "\n"), want) {
		w.Fatalf("the log lacks %q:\n%s", want, strings.Join(w.log[max(len(w.log)-8, 0):], "\n"))
	}
}

// playBound rolls fours for PIPs, hands them out, and ends the bound.
func (w *war) playBound() {
	w.say("do roll-pips")
	for {
		if w.Need().Type == game.Rolled {
			_, n := w.Outcomes()
			w.say(strings.Repeat("4 ", n))
			continue
		}
		next := w.Question().Choices[1].Action
		if w.say(next); next == "do end-the-bound" {
			return
		}
	}
}

func TestTheCompanionRunsTheDelayClockOfDBAH12(t *testing.T) {
	w := accompanied(t, "hannibal", anyBattle)
	w.say("do begin-the-battle")
	for range 11 {
		w.playBound()
	}
	w.heard("PIPs:")
	if strings.Contains(w.Question().Prompt, "lost") || !strings.Contains(text(w.Question().Sheet), "Delay clock: 11 of 12") {
		t.Fatalf("after 11 bounds: %s", text(w.Question().Sheet))
	}
	w.playBound()
	w.say("result")
	if got := w.dial("Ending"); got != "The attacker ran out of time" {
		t.Errorf("the ending is %q", got)
	}
}

func TestTheCompanionFightsByDBA36AndFillsInTheResult(t *testing.T) {
	w := accompanied(t, "hannibal", anyBattle)
	w.say("do begin-the-battle", "set page combat")
	w.turn("Roman troops", "Blades")
	w.turn("Carthaginian troops", "Cavalry")
	w.turn("Rome overlapped", "2")
	w.say("do roll-the-combat")
	for range 2 {
		w.say([]string{"1", "6"}[w.Need().Side])
	}
	w.heard("The Roman blades are destroyed.")

	if strings.HasPrefix(w.Question().Choices[1].Label, "Blades") {
		w.say(w.Question().Choices[1].Action)
	}
	if w.say("set page losses"); w.dial("Blades") != "1" {
		t.Errorf("the books have %v", w.Question().Dials)
	}
	w.turn("Blades", "2")
	saved, tape, err := w.Checkpoint()
	if err != nil {
		t.Fatal(err)
	}
	w.Position = must(w.sc.Engine.Resume(saved, tape))
	if w.say("result"); w.dial("Roman elements") != "2" || w.dial("Carthaginian elements") != "0" {
		t.Errorf("the form has %v", w.Question().Dials)
	}
}

func TestTheCompanionDrawsBySOLO19AndScoresByOHW19(t *testing.T) {
	w := accompanied(t, "solo-campaign", severalBattles)
	w.turn("Moves first", "Carthage")
	w.say("do begin-the-battle", "no-event", "set in-flank-or-rear yes", "do strike", "5")
	// The general's heavy infantry add 3. The flank doubles it, and armour halves it.
	w.heard("8 hits, 8 in all")
	w.say("do next-turn", "rally", "do next-turn", "demoralisation", "do strike", "5")
	w.heard("6 hits, 12 in all")
	w.say("do strike", "2", "result")
	if got := w.dial("Winner"); got != "Carthage" {
		t.Errorf("%s wins, though Carthage has the only kill", got)
	}
}

func TestTheCompanionsHeedHouseRules(t *testing.T) {
	w := accompanied(t, "solo-campaign", severalBattles, scenario.Override{Key: "house_rules.land",
		Value: "{Zeal: {when: {side: carthage}, factor: 1}, Dug in: {when: {side: rome, terrain: hill}, ignore_hits: 3}}"})
	w.turn("Moves first", "Carthage")
	w.say("do begin-the-battle", "no-event", "set in-flank-or-rear yes", "do strike", "1")
	w.heard("5 hits, 5 in all")
	w.turn("Terrain as for Dug in", "Yes")
	w.say("do strike", "1")
	w.heard("2 hits, 7 in all")

	w = accompanied(t, "hannibal", anyBattle, scenario.Override{Key: "house_rules.Zeal", Value: "{when: {side: carthage, troops: Cv}, factor: 2}"})
	w.say("do begin-the-battle", "set page combat")
	w.turn("Roman troops", "Cavalry")
	w.turn("Carthaginian troops", "Cavalry")
	for range 2 {
		if sheet := text(w.Question().Sheet); !strings.Contains(sheet, "Carthaginian cavalry (+5): against mounted +3, Zeal +2") || !strings.Contains(sheet, "Roman cavalry (+3)") {
			t.Fatalf("the form has %s", sheet)
		}
		w.say("set page bound")
		w.playBound()
		w.say("set page combat")
	}
}

func TestNoWalkThroughACompanionBreaksIt(t *testing.T) {
	for id, wanted := range map[string]func(scene.Question) bool{"hannibal": anyBattle, "solo-campaign": severalBattles} {
		w, r := accompanied(t, id, wanted), rand.New(rand.NewPCG(1, 2))
		for range 300 {
			if w.Need().Type != game.Answer {
				w.say(w.Chance(r))
				continue
			}
			choices, seen := w.Question().Choices[1:], map[string]bool{}
			for _, c := range choices {
				if seen[c.Action] {
					t.Fatalf("%s offers %q twice", id, c.Action)
				}
				seen[c.Action] = true
			}
			// The buttons and the pages come first.
			if r.IntN(2) == 0 {
				choices = choices[:min(len(choices), 4)]
			}
			if w.say(choices[r.IntN(len(choices))].Action); w.Audit() != nil {
				t.Fatal(w.Audit())
			}
		}
	}
}

func TestCardsPlayedAtTheTableLeaveTheHandByLINK27(t *testing.T) {
	played := func(q scene.Question) int {
		return slices.IndexFunc(q.Choices, func(c scene.Choice) bool { return strings.Contains(c.Dial, " played ") })
	}
	w := untilBattle(t, "hannibal", anyBattle)
	for w.say("settle enter", "settle enter"); played(w.Question()) < 0; {
		if w.say("accept"); w.Need().Kind != "result" {
			w.playUntil(anyBattle)
			w.say("settle enter", "settle enter")
		}
	}
	side, q := w.Need().Side, w.Question()
	held := w.Scene(scene.Spectator).Armies[side].Held
	for w.say(q.Choices[played(q)].Action); w.Need().Kind == "result"; {
		w.say("accept")
	}
	w.heard("has spent")
	if now := w.Scene(scene.Spectator).Armies[side].Held; now != held-1 {
		t.Errorf("the hand has gone from %d cards to %d", held, now)
	}
}
