package match

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

// WriteLog writes the game's log as plain text: the spectator's, unless the file is another viewer's log.
func (f *File) WriteLog(w io.Writer) error {
	if f.edited {
		return errEdited
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s\n%s (%s) against %s (%s)\n", f.Title, f.Seats[0].Name, f.Seats[0].Player, f.Seats[1].Name, f.Seats[1].Player)
	viewer, over := cmp.Or(f.Viewer, Spectator), false
	for _, ln := range f.Events {
		if ln.To[viewer] != 0 && ln.Kind != scene.EventQuiet {
			writeEvent(&out, ln.Event)
			over = ln.Kind == scene.EventEnd
		}
	}
	if !over {
		out.WriteString("\nThe game is not over.\n")
	}
	_, err := out.WriteTo(w)
	return err
}

func writeEvent(out *bytes.Buffer, e scene.Event) {
	indent := "  "
	if e.Kind == scene.EventTurn || e.Kind == scene.EventEnd {
		indent = "\n"
	}
	out.WriteString(indent + cite(e.Text, e.Rule) + "\n")
	for _, m := range e.Modifiers {
		out.WriteString("      " + cite(m.Name+": "+m.Effect, m.Rule) + "\n")
	}
	if len(e.Dice) > 0 {
		faces := make([]string, len(e.Dice))
		for i, die := range e.Dice {
			if faces[i] = die.Face; die.Again {
				faces[i] = "then " + die.Face
			}
			if die.Effect != "" && string(die.Effect) != die.Face {
				faces[i] += " (" + string(die.Effect) + ")"
			}
		}
		out.WriteString("      Dice: " + strings.Join(faces, ", ") + "\n")
	}
	if e.Result != "" {
		out.WriteString("      Result: " + e.Result + "\n")
	}
}

func cite(text, rule string) string {
	if rule == "" {
		return text
	}
	return text + " [" + rule + "]"
}

// Verify plays the whole tape again under today's rules. Its error names the first step at
// which the rules refuse the tape, or say something other than the file does.
func (f *File) Verify(lib Library) error {
	m, tape, lines, err := f.unpack(lib)
	if err != nil {
		return err
	}
	v := verifier{lines: lines}
	pos := m.scenario.Engine.Start(v.watch)
	for at := 0; ; at++ {
		err := v.differs(at)
		if err == nil && at == f.Checkpoint.At {
			err = sameCheckpoint(m.scenario.Engine, pos, f.Checkpoint.State)
		}
		if err == nil && at == len(tape) {
			break
		}
		if err == nil {
			pos, err = game.Follow(pos, tape[at], v.watch)
			if err == nil {
				continue
			}
			at++
		}
		if at == 0 {
			return fmt.Errorf("the set-up differs: %w", err)
		}
		e := f.Tape[at-1]
		return fmt.Errorf("step %d of %d differs (%s: %s %q): %w", at, len(tape), cmp.Or(e.Side, "nobody"), e.Kind, e.Value, err)
	}
	if err := sameResult(m, pos); err != nil {
		return fmt.Errorf("the end differs: %w", err)
	}
	if f.edited {
		return errors.New("every step fits the rules, but the file was changed after it was saved")
	}
	return nil
}

// verifier compares the events that the rules note with the saved ones, an entry of the tape at a time.
type verifier struct {
	lines []line
	noted [3][]scene.Event
}

func (v *verifier) watch(to scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) {
	for _, viewer := range scene.Viewers {
		if to.Has(viewer) && e.Kind != scene.EventQuiet {
			v.noted[viewer] = append(v.noted[viewer], e)
		}
	}
}

// differs compares what has been noted with the saved events that at entries led to.
func (v *verifier) differs(at int) error {
	var saved [3][]scene.Event
	for ; len(v.lines) > 0 && v.lines[0].at <= at; v.lines = v.lines[1:] {
		ln := v.lines[0]
		e := ln.read()
		for viewer, id := range ln.ids {
			if id != 0 && !ln.aside && e.Kind != scene.EventQuiet {
				saved[viewer] = append(saved[viewer], e)
			}
		}
	}
	for viewer, noted := range v.noted {
		for i := range max(len(noted), len(saved[viewer])) {
			if was, now := quote(saved[viewer], i), quote(noted, i); was != now {
				return fmt.Errorf("the file says %s, and the rules say %s", was, now)
			}
		}
	}
	v.noted = [3][]scene.Event{}
	return nil
}

// quote gives an event's words, dice and modifiers on one line.
func quote(events []scene.Event, i int) string {
	if i >= len(events) {
		return "nothing more"
	}
	var text bytes.Buffer
	writeEvent(&text, events[i])
	return `"` + strings.ReplaceAll(strings.TrimSpace(text.String()), "\n      ", " / ") + `"`
}

// sameCheckpoint compares states as today's release writes them, which may not be as the file does.
func sameCheckpoint(engine game.Engine, pos game.Position, state json.RawMessage) error {
	saved, err := engine.Resume(state, nil)
	if err != nil {
		return err
	}
	was, _, err := saved.Checkpoint()
	if err != nil {
		return err
	}
	now, _, err := pos.Checkpoint()
	if err == nil && !bytes.Equal(was, now) {
		err = errors.New("the file's checkpoint is not the position that its tape leads to")
	}
	return err
}

// sameResult compares the result that m was saved with to that of the position.
func sameResult(m *Match, pos game.Position) error {
	was, now := "no result", "no result"
	if r := m.result; r != nil && r.Ending != resigned && r.Ending != unfinished {
		was = cmp.Or(r.Winner, "nobody") + " wins by " + r.Ending
	}
	if r, over := pos.Result(); over {
		now = cmp.Or(m.sideID(r.Winner), "nobody") + " wins by " + r.Ending
	}
	if was != now {
		return fmt.Errorf("the file says %q, and the rules say %q", was, now)
	}
	return nil
}
