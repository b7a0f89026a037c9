package suite

import (
	"fmt"
	"time"

	"punica/internal/ai"
	"punica/internal/match"
)

// Round is the number of consecutive seeds that a soak plays under the same options and players.
const Round = 1_000_000

// Soaked is what a soak has played.
type Soaked struct {
	// Scenario has the round's options.
	Scenario *match.Scenario
	Games    int
	// Random is unset in every fifth round, which is played by tactics: random players seldom win a large battle.
	Random bool
}

// Soak plays the game of a seed, and then those of the next seeds in its [Round] for as long as more says so.
// It checks only that nothing panics, that the audit passes after every step, and that each game stops within patience.
// A [*Failure] has the seed of its game.
func (s Suite) Soak(seed uint64, patience time.Duration, more func() bool) (Soaked, error) {
	round := seed / Round
	t, levels, done := s.trial(round), [2]string{ai.Random, ai.Random}, Soaked{Random: round%5 != 4}
	if !done.Random {
		levels = [2]string{pick(t.rand, simple).ID, pick(t.rand, simple).ID}
	}
	err := t.attempt(func() error {
		simulator, err := t.scenario.Engine.Simulator(levels)
		if err != nil {
			return err
		}
		audit := make(chan error, 1)
		for t.seed = seed; t.seed/Round == round && (done.Games == 0 || more()); t.seed++ {
			go func() { audit <- guarded(func() error { return simulator.Audit(t.seed) }) }()
			select {
			case err = <-audit:
			case <-time.After(patience):
				return fmt.Errorf("the game of %v has not stopped after %v", levels, patience)
			}
			if err != nil {
				_ = guarded(func() error { return t.simulate(levels, t.seed) }) // for the failure's game file
				return fmt.Errorf("the game of %v: %w", levels, err)
			}
			done.Games++
		}
		return nil
	})
	done.Scenario = t.scenario
	return done, err
}
