package bot

import (
	"math/rand/v2"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/dba"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/scenarios"
)

func open(t testing.TB, id string, set ...scenario.Override) *dba.Battle {
	t.Helper()
	reader := scenario.Reader[*dba.Battle]{Rules: []scenario.Rules[*dba.Battle]{dba.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}
	s, err := reader.Builtin(id, set...)
	if err != nil {
		t.Fatal(err)
	}
	return s.Setup
}

// table plays a game in the open, so that a test can look at each step.
type table struct {
	game.Table[dba.Action]
	luck    game.Luck
	s       *dba.State
	players [2]game.Player[dba.Action]
	whims   *rand.Rand
}

func (t *table) Menu() []dba.Action               { return nil }
func (t *table) Roll(r game.Roll) []uint8         { return t.luck.Roll(r) }
func (t *table) Watching() bool                   { return false }
func (t *table) Note(scene.Audience, scene.Event) {}
func (t *table) Ask(q dba.Question) dba.Action    { return t.players[q.Side].Choose(t.s, q, t.whims) }

func level(t testing.TB, id string) game.Player[dba.Action] {
	t.Helper()
	p, err := ai.Players(New)(id)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// play plays a game to its end, and shows look the state after each step.
func play(b *dba.Battle, seed uint64, players [2]game.Player[dba.Action], look func(*dba.State)) *dba.State {
	t := &table{s: dba.New(b), players: players, whims: rand.New(rand.NewPCG(seed, 0))}
	t.luck.Reset(seed)
	for t.s.Phase != dba.Over && !t.s.Capped() {
		t.s.Step(t)
		look(t.s)
	}
	return t.s
}
