package game

import (
	"math/rand/v2"
	"slices"
)

// Planner is a player that looks ahead. Its answers, like any player's, depend only on what its side knows.
type Planner[A comparable] interface {
	Player[A]
	// Plan answers the question at which the fork stands, and those that follow it before
	// any roll, draw, battle or question to the enemy.
	Plan(at Fork[A], q Question[A], r *rand.Rand) []A
}

// Fork is a game stopped in a step, from which a [Line] can be tried. Nobody may change its states.
type Fork[A comparable] struct {
	// Checkpoint is the state as the step began, and Now as it stopped.
	Checkpoint, Now State[A]
	tape            []taped[A]
	Pace
}

// Pace shares the machine with other work. Its zero value takes every core, for as long as need be.
type Pace struct {
	// Cores, unless it is 0, is the most that a planner uses.
	Cores int
	// Yield, if set, is called before each step and between a planner's trials, from any goroutine, and may wait.
	Yield func()
	Late  Late
}

// Late reports that a planner must answer at once, and may be nil. The count tells one turn from another.
type Late func(turn int) bool

// Line is a table for trying out a line of play. Its battles are settled by quick odds.
// It is used by one goroutine at a time, and does not allocate.
type Line[A comparable] struct {
	playout[A]
	// tape leads from the checkpoint to the fork, where what is hidden from the side that plans is still to be guessed.
	tape     []taped[A]
	guessing bool
	// sure holds until chance or the enemy has a say after the fork. Until then, said gathers the answers.
	sure bool
	said []A
}

// NewLine returns a table at which two players play on.
func NewLine[A comparable](players [2]Player[A]) *Line[A] {
	l := new(Line[A])
	l.seat(players)
	return l
}

// Try plays on from a fork at a side's question, in a guess at what that side does not know. The side keeps to
// the plan while it can. For Nobody, the fork may be anywhere and nothing is guessed. Lines of one sample share
// the guess and their luck. Play stops at the game's end or cap, or after a step if more says no.
// The state returned is valid until the line's next use.
func (l *Line[A]) Try(at Fork[A], side Side, plan []A, sample Sample, more func(State[A]) bool) State[A] {
	l.Share(sample)
	l.begin(at.Checkpoint, mix(sample.Series)+uint64(sample.Number))
	l.tape, l.plan, l.planning = at.tape, plan, side
	l.guessing, l.sure, l.said = side != Nobody, side != Nobody, l.said[:0]
	// People may play on past the cap, and a line must then still reach the end of its turn.
	for past := l.state.Capped(); ; {
		l.state.Step(l)
		if _, over := l.state.Result(); over || !past && l.state.Capped() || !more(l.state) {
			return l.state
		}
	}
}

// Sure reports that nothing but the side's own answers has happened since the fork.
func (l *Line[A]) Sure() bool { return l.sure }

// Said returns those answers. They are valid until the line's next use.
func (l *Line[A]) Said() []A { return l.said }

func (l *Line[A]) replay() *taped[A] {
	e := &l.tape[0]
	if l.tape = l.tape[1:]; e.before != nil {
		e.before(l.state)
	}
	return e
}

func (l *Line[A]) doubt() { l.sure, l.plan = false, nil }

// Ask is [Table.Ask].
func (l *Line[A]) Ask(q Question[A]) A {
	switch {
	case len(l.tape) > 0:
		return l.replay().action
	case l.guessing:
		l.guessing = false
		l.state.Redraw(q.Side, l.whims[q.Side])
	case q.Side != l.planning:
		l.doubt()
	}
	a := l.playout.Ask(q)
	if l.sure {
		l.said = append(l.said, a)
	}
	return a
}

// Roll is [Table.Roll]. A taped roll uses up its luck too, so that lines from before and after it share the rest.
func (l *Line[A]) Roll(r Roll) []uint8 {
	faces := l.Luck.Roll(r)
	if len(l.tape) > 0 {
		return l.replay().outcomes
	}
	l.doubt()
	return faces
}

// Draw is [Table.Draw].
func (l *Line[A]) Draw(d Draw) int {
	card := l.Luck.Draw(d)
	if len(l.tape) > 0 {
		return int(l.replay().outcomes[0])
	}
	l.doubt()
	return card
}

// Fight is [Table.Fight].
func (l *Line[A]) Fight(b Battle) Report {
	if len(l.tape) > 0 {
		return *l.replay().report
	}
	l.doubt()
	return b.Estimate(l)
}

// forker is a playout's table while a planner plays: it keeps the open step's tape.
type forker[A comparable] struct {
	Table[A]
	fork *Fork[A]
}

func (f forker[A]) Ask(q Question[A]) A {
	a := f.Table.Ask(q)
	f.fork.tape = append(f.fork.tape, taped[A]{action: a})
	return a
}

func (f forker[A]) Roll(r Roll) []uint8 {
	faces := f.Table.Roll(r)
	f.fork.tape = append(f.fork.tape, taped[A]{outcomes: slices.Clone(faces)})
	return faces
}

func (f forker[A]) Draw(d Draw) int {
	card := f.Table.Draw(d)
	f.fork.tape = append(f.fork.tape, taped[A]{outcomes: []uint8{uint8(card)}})
	return card
}

func (f forker[A]) Fight(b Battle) Report {
	report := f.Table.Fight(b)
	f.fork.tape = append(f.fork.tape, taped[A]{report: &report})
	return report
}
