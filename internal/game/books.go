package game

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"

	"punica/internal/scene"
)

// Accompanied returns the engine of a scenario's table companion, for a battle that is fought on a real table
// outside any campaign. The first side works it. It reports false if the rule set has no companion.
func Accompanied(e Engine) (Engine, bool) {
	aided, ok := e.(stated).state().(Aided)
	if !ok {
		return nil, false
	}
	opening := e.Opening(scene.Spectator)
	opening.Board = new(*opening.Board)
	opening.Board.Open, opening.Pieces, opening.Piles = true, []scene.Piece{}, nil
	return Adapt[string](&books{battle: e, aided: aided, opening: opening}, parleyPlayers), true
}

// books is a game of nothing but a table companion. It ends when the players say who has won.
type books struct {
	battle  Engine
	aided   Aided
	opening scene.Scene
	booksState
}

type booksState struct {
	Ledger ledger `json:"companion"`
	// Closing is set while the winner is asked for, and Winner once he is named.
	Closing bool  `json:"closing,omitempty"`
	Winner  *Side `json:"winner,omitempty"`
}

// verdicts are the answers to the last question: each side's win, a draw, and the way back.
var verdicts = []string{"winner 1", "winner 2", "draw", "back"}

func (b *books) Step(t Table[string]) {
	if !b.Closing {
		b.Closing = b.Ledger.step(t, b.aided, 0, "result") != ""
		return
	}
	b.Closing = false
	if winner := Side(slices.Index(verdicts, t.Ask(Question[string]{Kind: resultKind, Options: verdicts}))); winner <= Nobody {
		b.Winner = &winner
	}
}

// kept is what the companion's battle offers, whatever its rule set.
type kept interface {
	Result() (Result, bool)
	Scene(scene.Viewer) scene.Scene
}

// verdict returns the result that the books show, if they show one.
func (b *books) verdict() (Result, bool) {
	if end, decided := b.Ledger.open(b.aided).End(); decided {
		return end.(kept).Result()
	}
	return Result{}, false
}

func (b *books) Result() (Result, bool) {
	if b.Winner == nil {
		return Result{}, false
	}
	if r, ok := b.verdict(); ok && r.Winner == *b.Winner {
		return r, true
	}
	return Result{Winner: *b.Winner, Ending: "entered", Reason: "on the table"}, true
}

func (b *books) Present(q Question[string]) scene.Question {
	if q.Kind == companionKind {
		return b.Ledger.present(b.aided, scene.Choice{Label: "To the result", Look: scene.LookMinor})
	}
	sides := [2]string{b.opening.Board.Sides[0].Name, b.opening.Board.Sides[1].Name}
	shown := scene.Question{Prompt: "Who has won?", Help: "This ends the game.", Choices: []scene.Choice{
		{Label: sides[0]}, {Label: sides[1]}, {Label: "A draw"}, {Label: "Back to the companion", Look: scene.LookMinor},
	}}
	if r, ok := b.verdict(); ok {
		shown.Help, shown.Rule, shown.Choices[r.Winner].Look = "By the books: "+r.Text(sides, "battle"), r.Rule, scene.LookDone
	}
	return shown
}

// Scene shows the bare table, with the turn and the tracks as the books have them.
func (b *books) Scene(scene.Viewer) scene.Scene {
	end, _ := b.Ledger.open(b.aided).End()
	s, now := b.opening, end.(kept).Scene(scene.Spectator)
	s.Turn.Number, s.Turn.Side, s.Turn.Phase = now.Turn.Number, now.Turn.Side, "On the table"
	for side, army := range now.Armies {
		s.Armies[side] = scene.Army{Side: army.Side, Tracks: army.Tracks}
	}
	return s
}

func (b *books) Audit() error {
	if b.Winner != nil && *b.Winner > Nobody {
		return errors.New("the winner is unknown")
	}
	_, err := b.Ledger.read(b.aided)
	return err
}

func (b *books) Load(data []byte) error {
	b.booksState = booksState{}
	if err := json.Unmarshal(data, &b.booksState); err != nil {
		return err
	}
	return b.Audit()
}

func (b *books) Save() ([]byte, error)                               { return json.Marshal(b.booksState) }
func (b *books) Capped() bool                                        { return false }
func (b *books) Clone() State[string]                                { return new(*b) }
func (b *books) CopyFrom(s State[string])                            { *b = *s.(*books) }
func (b *books) Redraw(Side, *rand.Rand)                             {}
func (b *books) Check(Question[string], string) error                { return nil }
func (b *books) Format(a string) string                              { return a }
func (b *books) Parse(text string) (string, error)                   { return plainWords(text), nil }
func (b *books) Why(Question[string], scene.Gesture) error           { return nil }
func (b *books) Orders() []Order                                     { return nil }
func (b *books) Topics(Question[string]) []Topic                     { return nil }
func (b *books) Obeys(Question[string], string, string, string) bool { return false }
