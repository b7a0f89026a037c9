// Package ai holds the computer's levels. They serve every rule set, which supplies its [Tactics].
package ai

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"punica/internal/game"
)

// The levels.
const (
	Random = "random"
	Easy   = "easy"
	Normal = "normal"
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

// Players returns the levels for a rule set.
func Players[A comparable](tactics func() Tactics[A]) game.Players[A] {
	return func(level string) (game.Player[A], error) {
		switch level {
		case Random:
			return random[A]{}, nil
		case Easy, Normal:
			return &greedy[A]{tactics: tactics(), beginner: level == Easy}, nil
		}
		ids := make([]string, len(Levels))
		for i, l := range Levels {
			ids[i] = l.ID
		}
		return nil, fmt.Errorf("unknown player %q: the computer's levels are %s", level, strings.Join(ids, ", "))
	}
}

type random[A comparable] struct{}

func (random[A]) Choose(_ game.State[A], q game.Question[A], r *rand.Rand) A {
	return q.Options[r.IntN(len(q.Options))]
}

// greedy takes the option that its tactics rate best. A beginner always advances, and misjudges.
type greedy[A comparable] struct {
	tactics  Tactics[A]
	beginner bool
	guess    game.State[A]
	scores   []int32
}

func (g *greedy[A]) Choose(s game.State[A], q game.Question[A], r *rand.Rand) A {
	if g.guess == nil {
		g.guess = s.Clone()
	}
	g.guess.CopyFrom(s)
	g.guess.Redraw(q.Side, r)

	var style Style
	if !g.beginner {
		style = g.tactics.Favour(g.guess, q.Side)
	}
	g.scores = slices.Grow(g.scores[:0], len(q.Options))[:len(q.Options)]
	clear(g.scores)
	g.tactics.Rate(g.guess, q, style, g.scores)
	if g.beginner {
		for i := range g.scores {
			g.scores[i] += r.Int32N(g.tactics.Slip())
		}
	}
	return q.Options[best(g.scores, r)]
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
