package gametest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

// war is a toy campaign. Before each duel both sides draw a hidden card, and one who declares a
// charge with an entered result scores a point. The winner of a duel scores its blocks left.
type war struct {
	rules *Rules
	warState
}

type warState struct {
	Fought int
	Dealt  bool
	Cards  [2]int
	Score  [2]int
}

func (w *war) Step(t table) {
	if !w.Dealt {
		for side := range game.Nobody {
			w.Cards[side] = t.Draw(game.Draw{Deck: deck, Side: side, Secret: true, Pile: copies[:]})
		}
		w.Dealt = true
		return
	}
	r := t.Fight(w)
	w.Score[r.Winner] += int(r.Counts[0])
	w.Score[0], w.Score[1] = w.Score[0]+int(r.Counts[1]), w.Score[1]+int(r.Counts[2])
	w.Fought, w.Dealt, w.Cards = w.Fought+1, false, [2]int{}
	t.Note(scene.Everyone, scene.Event{Kind: scene.EventScore, Text: fmt.Sprintf("The score is %d to %d.", w.Score[0], w.Score[1])})
}

func (w *war) Terms() game.Terms {
	terms := game.Terms{
		Title: fmt.Sprint("Duel ", w.Fought+1), Rule: "TOY-1", Order: "settle",
		Tallies: []game.Tally{{Name: "Blocks left", Max: w.rules.Blocks}},
	}
	for side := range game.Nobody {
		terms.Tallies = append(terms.Tallies, game.Tally{Name: names[side] + " charged", Max: w.Cards[side] / charge, Switch: true, Own: true, Side: side})
	}
	return terms
}

func (w *war) Open() any { return w.rules.open() }

func (w *war) Read(end any) (r game.Report) {
	d := end.(*duel)
	if d.Blocks[1] > d.Blocks[0] {
		r.Winner = 1
	}
	r.Counts[0] = uint8(d.Blocks[r.Winner])
	return r
}

func (w *war) Estimate(d game.Dice) game.Report {
	return game.Report{Winner: game.Side(d.Roll(game.Roll{Die: die, Count: 1})[0] % 2), Counts: [game.MaxTallies]uint8{1}}
}

func (w *war) Account(r game.Report) (*scene.Sheet, error) {
	if r.Counts[0] == 0 {
		return nil, game.Refuse("TOY-4", "The winner has a block left.")
	}
	return &scene.Sheet{Title: fmt.Sprint(names[r.Winner], " scores ", r.Counts[0])}, nil
}

func (w *war) Result() (game.Result, bool) {
	r := game.Result{Ending: "score", Reason: "the war"}
	if w.Score[1] > w.Score[0] {
		r.Winner = 1
	}
	return r, w.Fought == w.rules.Duels
}

func (w *war) Redraw(seat game.Side, r *rand.Rand) {
	if w.Dealt {
		w.Cards[seat.Other()] = r.IntN(len(cards))
	}
}

func (w *war) Scene(v scene.Viewer) scene.Scene {
	s := scene.Scene{Board: board, Turn: scene.Turn{Number: w.Fought}}
	for side := range game.Nobody {
		s.Armies[side] = scene.Army{Side: Sides[side], Tracks: []scene.Track{{Name: "Score", Value: w.Score[side]}}}
		if w.Dealt && v == side.Viewer() {
			s.Armies[side].Hand = []string{cards[w.Cards[side]]}
		}
	}
	return s
}

func (w *war) Orders() []game.Order {
	return append(w.rules.open().Orders(), game.SettleOrder("settle", "Duels", "How a duel is settled.", "TOY-1"))
}

func (w *war) Capped() bool                                             { return false }
func (w *war) Clone() game.State[string]                                { return new(*w) }
func (w *war) CopyFrom(s game.State[string])                            { *w = *s.(*war) }
func (w *war) Check(game.Question[string], string) error                { return nil }
func (w *war) Audit() error                                             { return nil }
func (w *war) Format(action string) string                              { return action }
func (w *war) Parse(text string) (string, error)                        { return strings.ToLower(text), nil }
func (w *war) Save() ([]byte, error)                                    { return json.Marshal(w.warState) }
func (w *war) Load(data []byte) error                                   { return json.Unmarshal(data, &w.warState) }
func (w *war) Present(game.Question[string]) scene.Question             { return scene.Question{} }
func (w *war) Why(game.Question[string], scene.Gesture) error           { return nil }
func (w *war) Topics(game.Question[string]) []game.Topic                { return nil }
func (w *war) Obeys(game.Question[string], string, string, string) bool { return true }
