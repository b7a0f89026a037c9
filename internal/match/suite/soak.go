package suite

import (
	"fmt"

	"punica/internal/ai"
)

// Soak plays random games under one seed's options: one, and then more for as long as more says so. It checks
// only that nothing panics, that every question has an answer, and that the audit passes after every step.
func (s Suite) Soak(seed uint64, more func() bool) (games int, err error) {
	t := s.trial(seed)
	err = t.attempt(func() error {
		simulator, err := t.scenario.Engine.Simulator([2]string{ai.Random, ai.Random})
		for ; err == nil && (games == 0 || more()); games++ {
			game := t.rand.Uint64()
			if err = guarded(func() error { return simulator.Audit(game) }); err != nil {
				return fmt.Errorf("simulated game with seed %d: %w", game, err)
			}
		}
		return err
	})
	return games, err
}
