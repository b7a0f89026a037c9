package paper_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/paper"
	"punica/internal/scene"
)

func TestTheCompanionKeepsPanicByCAN7(t *testing.T) {
	w := alone(t, "cannae")
	w.say("set page losses")
	// Rome loses each command's legionaries, until it is far enough past its panic level that no die can save it.
	lost := func() scene.Track { return w.Scene(scene.Spectator).Armies[0].Tracks[0] }
	for _, command := range slices.Concat([]scene.Choice{{}}, w.Question().Choices) {
		if command.Dial == "Command" {
			w.say(command.Action)
		} else if command.Action != "" {
			continue
		}
		for _, dial := range w.Question().Dials[2:] {
			all := slices.DeleteFunc(w.Question().Choices, func(c scene.Choice) bool { return c.Dial != dial.Name })
			if lost().Value < lost().Goal+8 {
				w.say(all[len(all)-1].Action)
			}
		}
	}
	if !strings.Contains(lost().Warning, "panic level of 26") {
		t.Fatalf("Rome's losses stand at %+v", lost())
	}
	dice := match.Seeded(1).Dice
	for w.Need().Type != game.Answer || !strings.Contains(w.Question().Prompt+w.Question().Help, "Go to the result") {
		if w.Need().Type == game.Answer {
			i := slices.IndexFunc(w.Question().Choices, func(c scene.Choice) bool { return strings.HasPrefix(c.Action, "do ") })
			if i < 0 {
				break
			}
			w.say(w.Question().Choices[i].Action)
		} else {
			w.say(w.Chance(dice))
		}
	}
	w.heard("Rome tests for panic.")
	w.say("result", "winner 2")
	if r, _ := w.Result(); r.Winner != 1 || r.Ending != "panic" {
		t.Errorf("the battle ends %+v", r)
	}
}

func TestAnyLandBattleOnATableHasACompanionOfItsOwn(t *testing.T) {
	for _, sc := range library.List() {
		m, err := must(match.New(sc, [2]string{match.Human, match.Human})).WithReal(match.Real{Companion: true})
		if wanted := sc.Rules == "dba" || sc.Rules == "onehour"; wanted != (err == nil) {
			t.Fatalf("%s: %v", sc.ID, err)
		} else if !wanted {
			continue
		}
		drive := match.Seeded(1)
		m = must(m.Advance(drive))
		for n := 0; n < 60 && m.Result() == nil; n++ {
			choices := m.View(0).Question.Choices
			// The buttons come first, and every other answer is one of them.
			m = must(m.Act(0, m.Version(0), []string{choices[1+drive.Whims.IntN(len(choices)-1)*(n%2)].Action}, drive))
		}
		var file bytes.Buffer
		if err := must(m.File()).Write(&file); err != nil {
			t.Fatal(err)
		}
		f := must(match.Read(&file))
		opened, _, err := match.Open(f, library)
		if err != nil || f.Verify(library) != nil || text(opened.View(0)) != text(m.View(0)) {
			t.Errorf("%s: the companion's books do not come back from a file: %v, %v", sc.ID, err, f.Verify(library))
		}
	}
}

func TestEverySheetHasAQuickReferenceInItsOwnNumbers(t *testing.T) {
	for id, want := range map[string]string{
		"himera": "wins with", "galley-open": "It hits on 4 or more", "baecula": `"6/1"`, "hannibal": `"4e"`, "solo-campaign": "After turn 9",
	} {
		if got := text(must(paper.SetUp(must(library.Builtin(id, nil)), "1")).Handouts[0].Reference); !strings.Contains(got, want) {
			t.Errorf("%s: the reference lacks %s:\n%s", id, want, got)
		}
	}
}

func alone(t *testing.T, id string) *war {
	w := &war{T: t, sc: must(library.Builtin(id, nil))}
	engine, _ := game.Accompanied(w.sc.Engine)
	w.Position = engine.Start(nil)
	return w
}

// fight rolls the combat on the form, with a die for each side.
func (w *war) fight(dice ...string) {
	for w.say("do roll-the-combat"); w.Need().Type == game.Rolled; {
		w.say(dice[w.Need().Side])
	}
}

func TestTheCompanionSacksACampByDBA38(t *testing.T) {
	for _, first := range []string{"Rome", "Carthage"} {
		w := alone(t, "dba-standard")
		w.turn("First bound", first)
		w.say("do begin-the-battle", "set page combat")
		w.turn("Roman troops", "Camp followers")
		w.turn("Carthaginian troops", "Cavalry")
		if sheet := text(w.Question().Sheet); !strings.Contains(sheet, "camp followers (+3)") || !strings.Contains(sheet, "Camp followers destroyed: 42%") {
			t.Fatalf("the form has %s", sheet)
		}
		w.fight("3", "4")
		if lost := w.Scene(scene.Spectator).Armies[0].Tracks[0]; lost.Value != 2 {
			t.Errorf("with its camp taken, Rome's losses stand at %+v", lost)
		}
	}
}

func TestTheCompanionAsksWhichCommandLostAnElement(t *testing.T) {
	w := alone(t, "dba-big-battle")
	w.say("do begin-the-battle", "set page combat")
	w.turn("Roman troops", "Blades")
	w.turn("Carthaginian troops", "Spears")
	w.turn("Rome overlapped", "2")
	w.fight("1", "6")
	choices := slices.DeleteFunc(w.Question().Choices, func(c scene.Choice) bool { return !strings.HasPrefix(c.Label, "Blades of ") })
	if len(choices) < 2 {
		t.Fatalf("the choices are %v", w.Question().Choices)
	}
	w.say(choices[1].Action, "set page losses")
	if w.turn("Command", strings.Replace(choices[1].Label, "Blades of", "Rome:", 1)); w.dial("Blades") != "1" {
		t.Errorf("the books have %v", w.Question().Dials)
	}
}
