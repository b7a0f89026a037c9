package spqr

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/scenarios"
)

var games = flag.Uint64("games", 2, "how many games of each battle the random test plays")

var testReader = Rules.Reader(scenarios.Files)

func battle(t testing.TB, id string, options ...scenario.Override) *scenario.Scenario[*Field] {
	t.Helper()
	sc, err := testReader.Builtin(id, options...)
	if err != nil {
		t.Fatal(err)
	}
	return sc
}

// brawl is a table that answers at random, but likes moves that end near the enemy, so that every rule comes up.
type brawl struct {
	game.Luck
	Table
	t    *testing.T
	s    *State
	rand *rand.Rand
}

func (b *brawl) Menu() []Action                   { return nil }
func (b *brawl) Roll(r game.Roll) []uint8         { return b.Luck.Roll(r) }
func (b *brawl) Draw(game.Draw) int               { panic("no cards") }
func (b *brawl) Watching() bool                   { return true }
func (b *brawl) Note(scene.Audience, scene.Event) {}

func (b *brawl) Ask(q Question) Action {
	a := q.Options[b.rand.IntN(len(q.Options))]
	if i := slices.IndexFunc(q.Options, func(a Action) bool { return a.Verb == Line }); i >= 0 && b.rand.IntN(2) == 0 {
		a = q.Options[i]
	}
	for range 12 * count(a.Verb == Move) {
		if other := q.Options[b.rand.IntN(len(q.Options))]; other.Verb == Move && b.gap(&other) < b.gap(&a) {
			a = other
		}
	}
	if err := b.s.Audit(); err != nil {
		b.t.Fatalf("at %s: %v", q.Kind, err)
	}
	text := b.s.Format(a)
	if read, err := b.s.Parse(text); err != nil || read != a {
		b.t.Fatalf("%q is read as %+v (%v)", text, read, err)
	}
	if a.Verb == Move || a.Verb == Line || a.Verb == Lead || a.Verb == Harass || a.Verb == Fire {
		if err := b.s.Check(q, a); err != nil {
			b.t.Fatalf("the menu's %q would be refused from a person: %v", text, err)
		}
	}
	if b.rand.IntN(pick(q.Open, 200, 5)) == 0 {
		b.s.Present(q)
	}
	return a
}

func (b *brawl) gap(a *Action) int {
	w, _ := b.s.walk(a)
	gap := 999
	for id := range b.s.Armies[b.s.Active.Other()].Units {
		if u := &b.s.Units[id]; u.Where == OnMap {
			gap = min(gap, b.s.Distance(w.At, u.At))
		}
	}
	return gap
}

func TestBrawlsKeepEveryInvariant(t *testing.T) {
	for _, id := range []string{"sucro", "baecula", "baecula-encounter", "ilipa", "ilipa-free"} {
		for seed := range *games * uint64(pick(id == "sucro", 12, 1)) / 2 {
			r := rand.New(rand.NewPCG(seed, 1))
			var options []scenario.Override
			for _, o := range battle(t, id).Options {
				options = append(options, scenario.Override{Key: o.Key, Value: o.Values[r.IntN(len(o.Values))].Value})
			}
			b := &brawl{t: t, s: New(battle(t, id, options...).Setup), rand: r}
			for b.Reset(seed); !b.s.over && !b.s.Capped(); {
				b.s.Step(b)
				if err := b.s.auditCheckpoint(); err != nil || b.s.shaken != (Set{}) {
					t.Fatalf("%s, seed %d, %v, turn %d: %v; unsettled %v", id, seed, options, b.s.Turn, err, b.s.keys(&b.s.shaken))
				}
				if r.IntN(300) == 0 {
					checkSave(t, b.s)
				}
			}
		}
	}
}

func checkSave(t *testing.T, s *State) {
	t.Helper()
	saved, err := s.Save()
	loaded := New(s.Field)
	if err == nil {
		err = loaded.Load(saved)
	}
	if err != nil || loaded.Units != s.Units || loaded.Leaders != s.Leaders || loaded.Phase != s.Phase || loaded.cells != s.cells || loaded.Tallies != s.Tallies {
		t.Fatalf("the checkpoint does not load as it was saved (%v):\n%s", err, saved)
	}
}
