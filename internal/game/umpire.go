package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"punica/internal/scene"
)

// Umpired is a state that an umpire can change between two steps. Its methods read and change only what is public.
// They need not guard an invariant that [Notation.Load] checks, nor mend what that works out afresh.
type Umpired interface {
	Powers() scene.Powers
	// Place stands a piece of the scene, a spare or a recruit as p says. Its cell exists, or its centre is on the table.
	Place(p scene.Piece) error
	// Remove takes a piece of the scene out of play, as a loss.
	Remove(p scene.Piece) error
}

// Ruled is the type of an umpire's entry. It lies between two steps, and its value is a [scene.Ruling] as JSON.
const Ruled Type = "ruling"

// Aside returns a table for an umpire to run rules at. It tells nobody, and has neither dice nor players.
func Aside[A comparable]() Table[A] { return aside[A]{Lend[A](new(Desk), nil)} }

type aside[A comparable] struct{ Table[A] }

func (aside[A]) Watching() bool { return false }

// Stepper returns the stepper of a number that the state keeps at a place.
func Stepper[N ~int | ~int8 | ~uint8](of scene.Stepper, track string, at *N, least, most int) scene.Stepper {
	of.Track, of.Value, of.Min, of.Max, of.Set = track, int(*at), least, most, func(n int) { *at = N(n) }
	return of
}

// Umpiring is the part of a position that an umpire uses.
type Umpiring interface {
	Powers() scene.Powers
	// Rule makes a ruling and plays on to the next need, as [Position.Apply] does an answer.
	Rule(r scene.Ruling, w Watcher) (Position, Entry, error)
}

func followRuling(p Position, e Entry, w Watcher) (Position, error) {
	var r scene.Ruling
	err := json.Unmarshal([]byte(e.Value), &r)
	if err == nil {
		p, _, err = p.Rule(r, w)
	}
	if err != nil {
		return nil, errors.Join(ErrMisfit, err)
	}
	return p, nil
}

// bench returns a copy of the checkpoint for the umpire to work on, and what he can do to it.
func (p *position[A]) bench() (State[A], scene.Powers) {
	state := p.checkpoint.Clone()
	u, ok := state.(Umpired)
	d, deploys := state.(Deployer)
	bar := ""
	switch {
	case p.need.Type == "":
		bar = "The game is over."
	case !ok:
		bar = "Nothing on screen can be ruled on here."
	case deploys && !d.Deployed():
		bar = "The umpire can rule once the armies are deployed."
	case p.InStep() || !slices.EqualFunc(state.Scene(scene.Spectator).Pieces, p.now.Scene(scene.Spectator).Pieces, unmoved):
		bar = "The umpire rules between two steps. Finish the card, move or combat in hand first."
	default:
		return state, u.Powers()
	}
	return nil, scene.Powers{Bar: bar}
}

func unmoved(a, b scene.Piece) bool {
	return a.ID == b.ID && a.At == b.At && a.Strength == b.Strength && (a.Pose == nil || b.Pose == nil || *a.Pose == *b.Pose)
}

func (p *position[A]) Powers() scene.Powers {
	_, powers := p.bench()
	return powers
}

func (p *position[A]) Rule(r scene.Ruling, w Watcher) (Position, Entry, error) {
	state, powers := p.bench()
	if powers.Bar != "" {
		return nil, Entry{}, &Refusal{Reason: powers.Bar}
	}
	h := hearing{state.(Umpired), powers, state.Scene(scene.Spectator)}
	event, err := h.decide(r)
	if err != nil {
		return nil, Entry{}, err
	}
	ruled, err := p.proved(state)
	if err != nil {
		return nil, Entry{}, err
	}
	if scene.Diff(h.Scene, ruled.Scene(scene.Spectator)) == nil && r.Do != scene.RuleSet {
		return nil, Entry{}, Refuse("", "That would change nothing.")
	}
	value, err := json.Marshal(r)
	if err != nil {
		return nil, Entry{}, err
	}
	if w != nil {
		w(scene.Everyone, event, ruled.Scene)
	}
	return p.engine.run(ruled, nil, p.unrepeated(w)), Entry{Need{Type: Ruled, Kind: "umpire", Side: Nobody}, string(value)}, nil
}

// proved returns a changed state as it comes back from a save, which checks every invariant of a checkpoint.
func (p *position[A]) proved(state State[A]) (State[A], error) {
	saved, err := state.Save()
	if err != nil {
		return nil, err
	}
	loaded := p.engine.start.Clone()
	if err = state.Audit(); err == nil {
		err = loaded.Load(saved)
	}
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return nil, refusal
	} else if err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		return nil, Refuse("", "That position is impossible: %s.", first)
	}
	return loaded, nil
}

// unrepeated keeps from w what the open step has told already, since after a ruling it begins again.
func (p *position[A]) unrepeated(w Watcher) Watcher {
	if w == nil {
		return nil
	}
	var told []string
	p.engine.run(p.checkpoint, nil, func(_ scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) { told = append(told, e.Text) })
	return func(to scene.Audience, e scene.Event, look func(scene.Viewer) scene.Scene) {
		if len(told) > 0 && told[0] == e.Text {
			told = told[1:]
			return
		}
		w(to, e, look)
	}
}

const unsettled = "A battle is waiting to be settled. The umpire can rule on the map after it, or in the battle if it is fought on screen."

func (f fighting[A]) Powers() scene.Powers {
	if f.way == "" {
		return scene.Powers{Bar: unsettled}
	}
	return f.Position.Powers()
}

func (f fighting[A]) Rule(r scene.Ruling, w Watcher) (Position, Entry, error) {
	if f.way == "" {
		return nil, Entry{}, &Refusal{Reason: unsettled}
	}
	next, e, err := f.Position.Rule(r, f.relay(w))
	if err != nil {
		return nil, e, err
	}
	return f.at(next, w), e, nil
}

// heading returns how a piece faces, or 0.
func heading(p scene.Piece) int {
	if p.Pose != nil {
		return p.Pose.Heading
	}
	return *cmp.Or(p.Heading, new(0))
}
