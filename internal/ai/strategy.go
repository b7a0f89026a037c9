package ai

import (
	"math/rand/v2"

	"punica/internal/game"
)

// Strategy is what the planner needs of a rule set, beyond its tactics.
type Strategy[A comparable] interface {
	Tactics[A]
	// Stretch reads a state between two steps. Its count rises whenever a stretch of play that is planned
	// as one (a turn, a bound, an activation) has ended, and its side is the one whose stretch is in hand or next.
	Stretch(s game.State[A]) (count int, side game.Side)
	// Effort returns what a question deserves at the full budget. It reads only what the side asked knows.
	Effort(s game.State[A], q game.Question[A]) Effort
	// Features writes the figures that the model weighs for one side, just after the count of turns
	// has risen. They start at 0. It may change s, but not so that the other side's figures change.
	Features(s game.State[A], side game.Side, into []int32)
	Model() *Model
	// Remaining is what a side has left, in the unit that players count losses in, which is a plural.
	Remaining(s game.State[A], side game.Side) (n int, unit string)
}

// Effort is how far a question is looked into. With no Simulations, the tactics answer it alone.
type Effort struct {
	Simulations int
	// Turns is how many each simulation plays to their end, the one in hand included.
	Turns int
	// Sifts, for a game whose replies are dear to play, is how many simulations of just the turn in hand the
	// heats get. The Simulations then all go to a final among the best of each heat.
	Sifts int
}

// Bulky is a [Strategy] whose battles can be many times the usual size. A turn of such a battle is dear
// to play, but its dice even out, so the coach takes fewer samples of it.
type Bulky[A comparable] interface {
	// Bulk is how many ordinary turns one turn costs, and at least 1. It reads only what is public.
	Bulk(s game.State[A]) int
}

// Two ways to play that need no judgement, against which the levels are measured. Players are not offered them.
const (
	Charge = "charge"
	Still  = "still"
)

// Yardsticks is what a rule set supplies in order to be trained and measured.
type Yardsticks[A comparable] interface {
	// Spar makes up a scenario, as YAML. In an even one the sides are alike.
	Spar(r *rand.Rand, even bool) string
	// RateCharge rates options, as [Tactics.Rate] does, for a player who goes at the nearest enemy
	// with all that he has. RateStill rates them for one who never moves, but fights whatever is in reach.
	RateCharge(s game.State[A], q game.Question[A], scores []int32)
	RateStill(s game.State[A], q game.Question[A], scores []int32)
}

type yardstick[A comparable] struct {
	guesser[A]
	Yardsticks[A]
	still bool
}

func (y *yardstick[A]) Choose(s game.State[A], q game.Question[A], r *rand.Rand) A {
	guess, scores := y.imagine(s, q, r)
	if y.still {
		y.RateStill(guess, q, scores)
	} else {
		y.RateCharge(guess, q, scores)
	}
	return q.Options[best(scores, r)]
}
