package game

import (
	"fmt"

	"punica/internal/scene"
)

// Engine is one scenario under its rules, with the rule set's types hidden behind text.
// It is safe for concurrent use.
type Engine interface {
	// Opening is the scene before anything has happened.
	Opening(scene.Viewer) scene.Scene
	// Start begins a game and plays it up to the first thing it needs. w may be nil.
	Start(w Watcher) Position
	// Resume continues from what [Position.Checkpoint] returned. If the checkpoint is good and
	// the tape is not, the error wraps [ErrMisfit].
	Resume(checkpoint []byte, tape []Entry) (Position, error)
	// Orders lists the standing orders that a person can give.
	Orders() []Order
	// Simulator plays whole games between two levels of the computer.
	Simulator(levels [2]string) (Simulator, error)
}

// Adapt returns the engine that plays from start, which it keeps and never changes.
// A campaign needs a venue for each rule set that its battles use.
func Adapt[A comparable](start State[A], players Players[A], venues ...Venue) Engine {
	return &engine[A]{start, players, venues}
}

type engine[A comparable] struct {
	start   State[A]
	players Players[A]
	venues  []Venue
}

func (e *engine[A]) Opening(v scene.Viewer) scene.Scene { return e.start.Scene(v).Listed() }
func (e *engine[A]) Orders() []Order                    { return e.start.Orders() }
func (e *engine[A]) Start(w Watcher) Position           { return e.run(e.start, nil, w) }

func (e *engine[A]) Resume(checkpoint []byte, tape []Entry) (Position, error) {
	p, err := e.load(checkpoint)
	for i := 0; i < len(tape) && err == nil; i++ {
		p, err = Follow(p, tape[i], nil)
	}
	return p, err
}

// run plays the step at checkpoint from its tape, and the steps after it, until one has to wait.
func (e *engine[A]) run(checkpoint State[A], tape []taped[A], w Watcher) Position {
	for {
		if _, over := checkpoint.Result(); over {
			return &position[A]{engine: e, checkpoint: checkpoint, now: checkpoint}
		}
		table := tapeTable[A]{state: checkpoint.Clone(), tape: tape, watcher: w}
		if stopped := table.step(); stopped != nil {
			p := &position[A]{engine: e, checkpoint: checkpoint, tape: tape, now: table.state, wait: *stopped}
			if p.battle != nil {
				return newLull(p).begin("", w)
			}
			return p
		}
		checkpoint, tape = table.state, nil
	}
}

// Follow applies a recorded entry. An entry that is illegal, or of another kind than the
// rules now need, gives an error that wraps [ErrMisfit].
func Follow(p Position, e Entry, w Watcher) (Position, error) {
	if e.Type == Ruled {
		return followRuling(p, e, w)
	}
	if need := p.Need(); need != e.Need {
		return nil, fmt.Errorf("%w: it has %v where they expect %v", ErrMisfit, e.Need, need)
	}
	next, _, err := p.Apply(e.Value, w)
	if err != nil {
		return nil, fmt.Errorf("%w: %q: %w", ErrMisfit, e.Value, err)
	}
	return next, nil
}
