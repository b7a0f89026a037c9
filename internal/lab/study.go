// Package lab turns many games between computer players into figures. It knows no rule set: all that
// it reports comes from outcomes, scenes and events.
//
// A [Study] is played in rounds, one for each seed, by a [Source]. [Run] adds them up in the order of
// their seeds, so the figures are the same wherever and on however many cores the rounds were played.
package lab

import (
	"errors"
	"fmt"
	"strings"

	"punica/internal/ai"
	"punica/internal/match"
)

// The limits of a study, and how many of its games are read in detail unless it says otherwise.
const (
	MaxGames      = 1_000_000_000
	MaxSettings   = 200
	DefaultSample = 500
)

// Study is a run of games of one scenario, or of several settings on shared seeds.
type Study struct {
	// Settings is the scenario, or the sweep of it that [Sweep] makes.
	Settings []Setting
	// Changes words the overrides that all of them share.
	Changes string
	// Against, if set, is what each setting is compared with.
	Against *Setting
	// Players are levels of the computer, in the order of the scenario's sides.
	Players [2]string
	// Games is the number for each setting.
	Games int
	// Check, if set, are players who play the first CheckGames of each setting again.
	Check      [2]string
	CheckGames int
	// Swap plays each seed twice, the second time with the players exchanged. Games counts both.
	Swap bool
	Seed uint64
	// Sample is how many games of each setting, from the first, are read for losses and rules.
	Sample int
	// Tapes has each game keep its tape.
	Tapes bool
	// Ended, if set, is called as each game ends on this machine, by the goroutine that played it.
	Ended func() `json:"-"`
}

// Setting is one version of a scenario.
type Setting struct {
	// Label tells it from the study's others, and Values are what a sweep changed.
	Label    string
	Values   []Value
	Scenario *match.Scenario `json:"-"`
}

// Value is what one setting of a sweep gives to an option or a path.
type Value struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Arm is one setting in the hands of one pair of players.
type Arm struct {
	*Setting
	Players       [2]string
	Games, Sample int
}

// Arms lists the settings and then Against; and the same again for the check, if there is one.
func (s *Study) Arms() []Arm {
	var arms []Arm
	for i := range s.Settings {
		arms = append(arms, Arm{&s.Settings[i], s.Players, s.Games, s.Sample})
	}
	if s.Against != nil {
		arms = append(arms, Arm{s.Against, s.Players, s.Games, s.Sample})
	}
	if s.checked() {
		for _, arm := range arms {
			arms = append(arms, Arm{arm.Setting, s.Check, min(s.CheckGames, s.Games), 0})
		}
	}
	return arms
}

func (s *Study) checked() bool { return s.Check != [2]string{} }

// perSeed is the number of games that an arm plays with each seed.
func (s *Study) perSeed() int {
	if s.Swap {
		return 2
	}
	return 1
}

// Rounds is the number of seeds.
func (s *Study) Rounds() int { return s.Games / s.perSeed() }

// SlowRounds is the number of rounds, from the first, that have a game which may take minutes.
func (s *Study) SlowRounds() (rounds int) {
	for _, arm := range s.Arms() {
		if arm.slow() {
			rounds = max(rounds, arm.Games/s.perSeed())
		}
	}
	return rounds
}

func (a Arm) slow() bool { return ai.Ponders(a.Players[0]) || ai.Ponders(a.Players[1]) }

// keepsExamples reports that a report may want some of the arm's games, which would take too long to play again.
func (a Arm) keepsExamples() bool { return a.Sample > 0 && a.slow() }

// Planned is the number of games in all arms together.
func (s *Study) Planned() int {
	games := 0
	for _, arm := range s.Arms() {
		games += arm.Games
	}
	return games
}

// ErrLevel marks a player that the scenario's engine does not have.
var ErrLevel = errors.New("no such level")

type levelError struct{ error }

func (levelError) Is(target error) bool { return target == ErrLevel }

// Validate returns what is wrong with the study.
func (s *Study) Validate() error {
	switch {
	case s.Games < 1 || s.Games > MaxGames || s.checked() && s.CheckGames < 1:
		return fmt.Errorf("the number of games must be from 1 to %d", MaxGames)
	case s.Games%s.perSeed() != 0 || s.checked() && s.CheckGames%s.perSeed() != 0:
		return errors.New("swapping plays each seed twice, so the number of games must be even")
	}
	for _, arm := range s.Arms() {
		if _, err := arm.Scenario.Engine.Simulator(arm.Players); err != nil {
			return levelError{err}
		}
	}
	return nil
}

// Level gives the name of a level as engines spell it. Only they know which names there are.
func Level(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// seating returns the players of an arm's game, in the order of the sides.
func (a Arm) seating(exchanged bool) [2]string {
	if exchanged {
		return [2]string{a.Players[1], a.Players[0]}
	}
	return a.Players
}
