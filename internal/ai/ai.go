// Package ai holds the computer's levels. They serve every rule set, which supplies its [Tactics].
package ai

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"punica/internal/game"
)

// The levels.
const (
	Random = "random"
	Easy   = "easy"
	Normal = "normal"
	Hard   = game.Coaching
)

// Level is a strength of the computer, as it is offered to players.
type Level struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Help  string `json:"help"`
}

// Levels lists the levels from the weakest.
var Levels = []Level{
	{Random, "Random", "Picks any legal move. Good for trying out the rules."},
	{Easy, "Easy", "Marches straight at you and misjudges now and then. Good for a first game."},
	{Normal, "Normal", "Keeps formation, picks its fights and looks after its leaders."},
	{Hard, "Hard", "Tries dozens of plans before each turn, and punishes loose play."},
}

// Offered lists the levels in words.
var Offered = fmt.Sprintf("random, easy, normal, hard, and hard:N for N percent of its thinking, from 1 to %d", MaxPercent)

// Known reports whether a level is one of those [Offered].
func Known(level string) bool {
	return Ponders(level) || slices.ContainsFunc(Levels, func(l Level) bool { return l.ID == level })
}

// Ponders reports whether a level may take a noticeable time over a move.
func Ponders(level string) bool {
	_, hard := hardness(level)
	return hard
}

// Style is a manner of fighting, as an index of [Tactics.Styles]. Style 0 is a plain advance.
type Style int

// Tactics is a rule set's judgement of its own game. It is used by one goroutine at a time, is only
// ever shown redrawn copies, works in integers, and remembers nothing that could change an answer.
type Tactics[A comparable] interface {
	// Styles names the manners of fighting.
	Styles() []string
	// Favour returns the style that the evaluation of the position calls for.
	Favour(s game.State[A], side game.Side) Style
	// Rate writes into scores what each option is worth in a style. The best must be exact; an
	// option that cannot be the best may get a rougher figure. It may change s.
	Rate(s game.State[A], q game.Question[A], style Style, scores []int32)
	// Slip is the size, in points of score, of the errors that a beginner makes.
	Slip() int32
}

// Players returns the levels for a rule set. Hard needs its tactics to be a [Strategy].
func Players[A comparable](tactics func() Tactics[A]) game.Players[A] {
	return func(level string) (game.Player[A], error) {
		switch level {
		case Random:
			return random[A]{}, nil
		case Easy, Normal:
			return &greedy[A]{tactics: tactics(), fixed: level == Easy, beginner: level == Easy}, nil
		case Charge, Still:
			if y, ok := tactics().(Yardsticks[A]); ok {
				return &yardstick[A]{Yardsticks: y, still: level == Still}, nil
			}
		}
		if percent, ok := hardness(level); ok {
			if _, ok := tactics().(Strategy[A]); !ok {
				return nil, fmt.Errorf("%s needs a strategy, and these rules have only tactics", level)
			}
			return newPlanner(func() Strategy[A] { return tactics().(Strategy[A]) }, percent), nil
		}
		return nil, fmt.Errorf("unknown player %q: the computer's levels are %s", level, Offered)
	}
}

type random[A comparable] struct{}

func (random[A]) Choose(_ game.State[A], q game.Question[A], r *rand.Rand) A {
	return q.Options[r.IntN(len(q.Options))]
}

// guesser keeps a player from seeing what its side does not know.
type guesser[A comparable] struct {
	guess  game.State[A]
	scores []int32
}

// imagine returns a copy of the state with all that the side asked does not know redrawn, and a score
// of 0 for each option. Both are valid until the next.
func (g *guesser[A]) imagine(s game.State[A], q game.Question[A], r *rand.Rand) (game.State[A], []int32) {
	if g.guess == nil {
		g.guess = s.Clone()
	}
	g.guess.CopyFrom(s)
	g.guess.Redraw(q.Side, r)
	g.scores = slices.Grow(g.scores[:0], len(q.Options))[:len(q.Options)]
	clear(g.scores)
	return g.guess, g.scores
}

// greedy takes the option that its tactics rate best. A beginner misjudges.
type greedy[A comparable] struct {
	guesser[A]
	tactics Tactics[A]
	// style is kept to if fixed, and otherwise follows the position.
	style           Style
	fixed, beginner bool
}

func (g *greedy[A]) Choose(s game.State[A], q game.Question[A], r *rand.Rand) A {
	scores := g.rate(s, q, r)
	if g.beginner {
		for i := range scores {
			scores[i] += r.Int32N(g.tactics.Slip())
		}
	}
	return q.Options[best(scores, r)]
}

// rate returns the options' scores, which are valid until the next.
func (g *greedy[A]) rate(s game.State[A], q game.Question[A], r *rand.Rand) []int32 {
	guess, scores := g.imagine(s, q, r)
	if !g.fixed {
		g.style = g.tactics.Favour(guess, q.Side)
	}
	g.tactics.Rate(guess, q, g.style, scores)
	return scores
}

// best returns the index of the highest score, drawing lots among equals so that no flank is favoured.
func best(scores []int32, r *rand.Rand) int {
	top, ties := 0, 1
	for i := 1; i < len(scores); i++ {
		switch {
		case scores[i] > scores[top]:
			top, ties = i, 1
		case scores[i] == scores[top]:
			if ties++; r.IntN(ties) == 0 {
				top = i
			}
		}
	}
	return top
}
