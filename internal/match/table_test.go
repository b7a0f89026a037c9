package match_test

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game"
	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/scene"
)

const (
	red, blue game.Side = 0, 1
	human               = match.Human
)

// loaded is a die that always shows one of the duel's three faces.
type loaded uint64

const (
	hits   loaded = math.MaxUint64 / 6
	flags         = hits * 3
	misses        = hits * 5
)

func (l loaded) Uint64() uint64 { return uint64(l) }

// table is a duel under test, with the file that its records add up to.
type table struct {
	*match.Match
	t      *testing.T
	drive  match.Drive
	stored *match.File
}

// deal starts a duel in which red holds march and charge, and blue holds march and another card.
// Every die misses until a test loads it otherwise.
func deal(t *testing.T, redPlayer, bluePlayer, blueCard string) *table {
	t.Helper()
	var tape []game.Entry
	for i, card := range []string{"march", "march", "charge", blueCard} {
		tape = append(tape, game.Entry{Need: game.Need{Type: game.Drawn, Kind: "card", Side: game.Side(i % 2), Secret: true}, Value: card})
	}
	m, err := match.FromTape(matchtest.Duel(gametest.Standard), [2]string{redPlayer, bluePlayer}, tape)
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{Match: m, t: t, drive: match.Seeded(1)}
	tb.load(misses)
	if tb.stored, err = m.File(); err != nil {
		t.Fatal(err)
	}
	return tb
}

func (tb *table) load(die loaded) { tb.drive.Dice = rand.New(die) }

func (tb *table) accept(next *match.Match, err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
	record, err := next.Record(tb.Match)
	if err == nil {
		err = tb.stored.Add(record)
	}
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.Match = next
}

// list plays the actions as one gesture, and play as one each.
func (tb *table) list(side game.Side, actions ...string) {
	tb.t.Helper()
	tb.accept(tb.Act(side, tb.Version(side.Viewer()), actions, tb.drive))
}

func (tb *table) play(side game.Side, actions ...string) {
	tb.t.Helper()
	for _, action := range actions {
		tb.list(side, action)
	}
}

func (tb *table) undo(side game.Side) {
	tb.t.Helper()
	tb.accept(tb.Undo(side, tb.Version(side.Viewer()), tb.drive))
}

func (tb *table) order(side game.Side, key, setting string) {
	tb.t.Helper()
	tb.accept(tb.SetOrders(side, map[string]string{key: setting}, tb.drive))
}

// restart goes on with the game as its records have it.
func (tb *table) restart() {
	tb.t.Helper()
	m, mend, err := match.Open(read(tb.t, write(tb.t, tb.stored)), matchtest.Library{})
	if err != nil || mend != nil {
		tb.t.Fatalf("opening gave %v, %v", mend, err)
	}
	for _, v := range scene.Viewers {
		equal(tb.t, text(tb.ViewSince(v, 0)), text(m.ViewSince(v, 0)))
	}
	tb.Match = m
}

// asks fails unless the game waits for this side to answer this kind of question.
func (tb *table) asks(side game.Side, kind string) {
	tb.t.Helper()
	if q := tb.View(side.Viewer()).Question; q == nil || q.Kind != kind {
		tb.t.Fatalf("the game needs %v and shows %v, want side %d's %s", tb.Position().Need(), q, side, kind)
	}
}

func (tb *table) mayUndo(side game.Side) bool { return tb.View(side.Viewer()).Undo }

// said returns a viewer's log as text.
func (tb *table) said(v scene.Viewer) string {
	var lines []string
	for _, e := range tb.ViewSince(v, 0).Log.Events {
		lines = append(lines, e.Text)
	}
	return strings.Join(slices.DeleteFunc(lines, func(s string) bool { return s == "" }), " ")
}

func equal(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got the error %v, want one with %q", err, words)
	}
}

func text(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func write(t *testing.T, f *match.File) string {
	t.Helper()
	var out bytes.Buffer
	if err := f.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func read(t *testing.T, file string) *match.File {
	t.Helper()
	f, err := match.Read(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return f
}
