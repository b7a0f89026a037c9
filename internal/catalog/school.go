package catalog

import (
	"math/rand/v2"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/scenario"
	"punica/scenarios"
)

// School is where a rule set's model is trained. It is safe for concurrent use.
type School interface {
	Model() *ai.Model
	// Spar is [ai.Yardsticks.Spar].
	Spar(r *rand.Rand, even bool) string
	// Practise plays some games of a scenario, from a seed up.
	Practise(source string, seed uint64, games int) ([]ai.Practice, error)
}

type school[Setup any, State game.State[A], A comparable] struct {
	rules   scenario.Rules[Setup]
	open    func(Setup) State
	tactics func() ai.Tactics[A]
}

func (s school[Setup, State, A]) strategy() ai.Strategy[A] { return s.tactics().(ai.Strategy[A]) }
func (s school[Setup, State, A]) Model() *ai.Model         { return s.strategy().Model() }

func (s school[Setup, State, A]) Spar(r *rand.Rand, even bool) string {
	return s.tactics().(ai.Yardsticks[A]).Spar(r, even)
}

func (s school[Setup, State, A]) Practise(source string, seed uint64, games int) ([]ai.Practice, error) {
	sc, err := s.rules.Reader(scenarios.Files).Parse(source)
	if err != nil {
		return nil, err
	}
	teacher, start, played := ai.NewTeacher(s.strategy), s.open(sc.Setup), make([]ai.Practice, games)
	for i := range played {
		played[i] = teacher.Practise(start, seed+uint64(i))
	}
	return played, nil
}
