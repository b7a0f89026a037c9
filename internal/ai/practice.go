package ai

import (
	"math/rand/v2"
	"slices"

	"punica/internal/game"
)

// Practice is a game for a model to learn from: its positions between turns, and how it ended.
type Practice struct {
	// Features holds those of each position in turn, and Sides the side to play there.
	Features [][]int32
	Sides    []game.Side
	Winner   game.Side
}

// Teacher plays games of practice. It is used by one goroutine at a time.
type Teacher[A comparable] struct{ *scout[A] }

// NewTeacher returns a teacher that plays a rule set by its tactics.
func NewTeacher[A comparable](strategy func() Strategy[A]) Teacher[A] {
	return Teacher[A]{newScout(strategy)}
}

// One turn in oddTurns is played in a style drawn by lot, and with one answer in four a runner-up,
// so that a model meets the positions that other plans lead to, and learns what they cost.
const oddTurns = 3

const oddStrays = 250

// Practise plays one game. A capped game counts as drawn.
func (t Teacher[A]) Practise(start game.State[A], seed uint64) Practice {
	p, r, scratch := Practice{Winner: game.Nobody}, rand.New(rand.NewPCG(seed, 0)), start.Clone()
	last, _ := t.Stretch(start)
	vary := func(side game.Side, odd bool) {
		player := &t.players[side]
		if player.style, player.fixed, player.strays = Style(r.IntN(len(t.Styles()))), odd, 0; odd {
			player.strays = oddStrays
		}
	}
	vary(0, false)
	vary(1, false)
	end := t.line.Try(game.Fork[A]{Checkpoint: start}, game.Nobody, nil, game.Sample{Series: seed}, func(state game.State[A]) bool {
		if turn, side := t.Stretch(state); turn > last {
			scratch.CopyFrom(state)
			features, _ := t.describe(scratch)
			last, p.Features, p.Sides = turn, append(p.Features, slices.Clone(features)), append(p.Sides, side)
			vary(side, r.IntN(oddTurns) == 0)
			vary(side.Other(), false)
		}
		return true
	})
	if result, over := end.Result(); over {
		p.Winner = result.Winner
	}
	return p
}
