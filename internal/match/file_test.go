package match_test

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/scene"
)

// fought returns a duel between people just after red's first attack and blue's answer.
func fought(t *testing.T) *table {
	t.Helper()
	tb := deal(t, human, human, "parry")
	tb.load(hits)
	tb.play(red, "play march", "forward", "done", "attack")
	return tb
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	tb := fought(t)
	file := write(t, tb.stored)
	var members any
	if err := json.Unmarshal([]byte(file), &members); err != nil {
		t.Fatal(err)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	for name, variant := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"),
		"UTF-16":       utf16,
		"reformatted":  "\n " + text(members),
	} {
		m, _, err := match.Open(read(t, variant), matchtest.Library{})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		equal(t, text(tb.ViewSince(0, 0)), text(m.ViewSince(0, 0)))
	}
	if want := `{"side":"red","type":"roll","kind":"battle","value":"hit hit"}`; !strings.Contains(file, "\n  "+want+",\n") {
		t.Errorf("the file has no line %s:\n%s", want, file)
	}
}

func TestABadFileGetsAClearMessage(t *testing.T) {
	file := write(t, fought(t).stored)
	for want, bad := range map[string]string{
		"cut short at line":              file[:len(file)/2],
		"not a Punica game file":         "format: 1\ntitle: A scenario\n",
		"this is not a Punica":           `{"format": 1, "title": "Something else"}`,
		"is not a Punica":                "",
		"format 2, from a newer release": `{"format": 2, "seats": "anything"}`,
		"line 3: invalid character":      strings.Replace(file, `"title":`, `title:`, 1),
		"line 3: title cannot be this":   strings.Replace(file, `"A duel"`, `7`, 1),
		"after top-level value":          file + file,
		"changed after it was saved":     strings.Replace(file, `"hit hit"`, `"hit miss"`, 1),
		"larger than the 32 MB":          file + strings.Repeat(" ", match.MaxFile),
		"exceeded max depth":             `{"format": 1, "seats": ` + strings.Repeat("[", 20000),
	} {
		f, err := match.Read(strings.NewReader(bad))
		if err == nil {
			_, _, err = match.Open(f, matchtest.Library{})
		}
		wantError(t, err, want)
	}
}

func TestAFileOfTinyItemsIsRefusedBeforeItIsDecoded(t *testing.T) {
	const many = 100_000
	for name, member := range map[string]string{
		"objects":           `"events": [` + strings.Repeat(`{},`, many) + `{}]`,
		"nulls":             `"events": [` + strings.Repeat(`null,`, many) + `null]`,
		"deep in an event":  `"events": [{"change": {"pieces": [` + strings.Repeat(`{},`, many) + `{}]}}]`,
		"members":           `"openings": {` + strings.Repeat(`"a":0,`, many) + `"a":0}`,
		"nests":             `"more": [` + strings.Repeat(`{"":{"":{"":{"":{}}}}},`, many/5) + `0]`,
		"after a backslash": `"title": "\"\\", "tape": [` + strings.Repeat(`{},`, many) + `{}]`,
	} {
		// The file is cut short, which decoding it would report.
		_, err := match.Read(strings.NewReader(`{"format": 1, "seats": [], ` + member))
		if !errors.Is(err, match.ErrTooLarge) || !strings.Contains(err.Error(), "items that a game file of its size may have") {
			t.Errorf("%s: got %v", name, err)
		}
	}

	long := fought(t).stored
	long.Source = strings.Repeat(`"[{,`, many)
	long.Tape = slices.Repeat(long.Tape[:1], 60_000)
	equal(t, len(long.Tape), len(read(t, text(long)).Tape))
}

func TestAFileThatDoesNotHangTogetherIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*match.File){
		"lacks its status or its checkpoint": func(f *match.File) { f.Checkpoint = nil },
		"lie outside its tape":               func(f *match.File) { f.Checkpoint.At = 99 },
		"undo points lie outside":            func(f *match.File) { f.Status.Undo = []match.Mark{{Tape: len(f.Tape), Events: 999}} },
		"position cannot be read":            func(f *match.File) { f.Checkpoint.State = []byte(`{"At": [4, 2]}`) },
		"scenario cannot be read":            func(f *match.File) { f.Source = "?" },
		"not the sides of its scenario":      func(f *match.File) { f.Seats[0].ID = "green" },
		`"wizard" cannot play red`:           func(f *match.File) { f.Seats[0].Player = "wizard" },
		`unknown side "green"`:               func(f *match.File) { f.Tape[0].Side = "green" },
		"is out of order":                    func(f *match.File) { f.Events = append(f.Events, f.Events[0]) },
		"lacks its opening scene":            func(f *match.File) { f.Openings = nil },
	} {
		f := fought(t).stored
		spoil(f)
		_, _, err := match.Open(f, matchtest.Library{})
		wantError(t, err, want)
	}
}

func TestAStepThatNoLongerFitsIsPlayedAgain(t *testing.T) {
	tb := deal(t, human, human, "parry")
	tb.play(red, "play charge", "forward", "back")
	stricter := matchtest.Library{Amend: func(r *gametest.Rules) { r.Moves = 1 }}
	m, mend, err := match.Open(tb.stored, stricter)
	if err != nil || mend == nil {
		t.Fatalf("got %v, %v", mend, err)
	}
	for _, v := range scene.Viewers {
		if m.Version(v) <= tb.Version(v) || m.LastEvent(v) <= tb.LastEvent(v) {
			t.Errorf("viewer %d is not told", v)
		}
	}
	tb.Match = m
	if said := tb.said(1); !strings.Contains(said, "Red moves forward. The rules have been corrected") {
		t.Errorf("the log says %s", said)
	}
	equal(t, "R3", m.View(1).Scene.Pieces[1].At)

	if err := tb.stored.Add(*mend); err != nil {
		t.Fatal(err)
	}
	tb.play(red, "done")
	if _, mend, err := match.Open(tb.stored, stricter); err != nil || mend != nil {
		t.Errorf("the mended game opens with %v, %v", mend, err)
	}
	if err := tb.stored.Verify(stricter); err != nil {
		t.Error(err)
	}
}

func TestARulesFixLeavesHistoryAlone(t *testing.T) {
	tb := deal(t, human, human, "parry")
	tb.play(red, "play charge", "forward", "back", "done", "end")
	stricter := matchtest.Library{Amend: func(r *gametest.Rules) { r.Moves = 1 }}
	m, mend, err := match.Open(tb.stored, stricter)
	if err != nil || mend != nil {
		t.Fatalf("got %v, %v", mend, err)
	}
	equal(t, text(tb.ViewSince(1, 0)), text(m.ViewSince(1, 0)))
	wantError(t, tb.stored.Verify(stricter), `step 7 of 10 differs (red: move "back")`)
}

func TestVerifyNamesTheFirstStepThatDiffers(t *testing.T) {
	file := write(t, fought(t).stored)
	if err := read(t, file).Verify(matchtest.Library{}); err != nil {
		t.Fatal(err)
	}
	for want, edit := range map[string][2]string{
		`step 10 of 11 differs (red: battle "hit miss"): the file says "Red strikes. [TOY-1] / Blow: 2 dice [TOY-3] / Dice: hit, hit`: {`"hit hit"`, `"hit miss"`},
		`step 6 of 11 differs (red: move "attack"): the record does not fit`:                                                          {`"value":"forward"`, `"value":"attack"`},
		"checkpoint is not the position that its tape leads to":                                                                       {`"Attacked": true`, `"Attacked": false`},
		"the end differs":           {`"status": {`, `"status": {"result": {"winner": "red", "ending": "blocks"},`},
		"every step fits the rules": {`"A duel"`, `"My duel"`},
	} {
		wantError(t, read(t, strings.Replace(file, edit[0], edit[1], 1)).Verify(matchtest.Library{}), want)
	}
}

func TestWhatEachViewerMayExport(t *testing.T) {
	over := fought(t)
	over.accept(over.Resign(red))
	for _, c := range []struct {
		name   string
		tb     *table
		viewer scene.Viewer
		whole  bool
	}{
		{"a seat between people", deal(t, human, human, "parry"), 0, false},
		{"a spectator of people", deal(t, human, human, "parry"), 2, false},
		{"a seat against the computer", deal(t, human, "easy", "parry"), 0, true},
		{"a spectator of that", deal(t, human, "easy", "parry"), 2, false},
		{"a seat of a finished game", over, 0, true},
		{"a spectator of a finished game", over, 2, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			f, err := c.tb.FileFor(c.viewer)
			if err != nil {
				t.Fatal(err)
			}
			file := write(t, f)
			for _, secret := range []string{"parry", `"tape"`, `"checkpoint"`, `"status"`, `"at":1`} {
				equal(t, c.whole, strings.Contains(file, secret))
			}
			if err := read(t, file).WriteLog(io.Discard); err != nil {
				t.Error(err)
			}
			if _, _, err = match.Open(read(t, file), matchtest.Library{}); !c.whole {
				wantError(t, err, "read with `punica replay FILE`")
			} else if err != nil {
				t.Error(err)
			}
		})
	}
}

func TestTheLogAsText(t *testing.T) {
	tb := fought(t)
	tb.accept(tb.Resign(blue))
	var log strings.Builder
	if err := tb.stored.WriteLog(&log); err != nil {
		t.Fatal(err)
	}
	equal(t, `A duel
Red (human) against Blue (human)
  Red draws a card.
  Blue draws a card.
  Red draws a card.
  Blue draws a card.

Red begins turn 1. [TOY-1]
  Red plays march. [TOY-1]
  Red moves forward. [TOY-1]
  Red attacks. [TOY-1]
  Red strikes. [TOY-1]
      Blow: 2 dice [TOY-3]
      Dice: hit, hit
      Result: 2 blocks left
  Blue strikes. [TOY-1]
      Blow: 1 dice [TOY-3]
      Dice: hit
      Result: 3 blocks left

Red wins: Blue resigns.
`, log.String())
}

// The file was written by the first release. It must open, verify and play on in every later one.
func TestAFileOfFormat1PlaysOn(t *testing.T) {
	data, err := os.ReadFile("testdata/format1.punica.json")
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{t: t, stored: read(t, string(data)), drive: match.Seeded(1)}
	if err := tb.stored.Verify(matchtest.Library{}); err != nil {
		t.Error(err)
	}
	if tb.Match, _, err = match.Open(tb.stored, matchtest.Library{}); err != nil {
		t.Fatal(err)
	}
	tb.asks(red, "react")
	tb.undo(blue)
	tb.asks(blue, "card")
}
