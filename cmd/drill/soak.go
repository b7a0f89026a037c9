package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"punica/internal/catalog"
	"punica/internal/match"
	"punica/internal/match/suite"
	"punica/internal/scenario"
)

const (
	// soakPatience is how long a game may last before it counts as endless. The longest take under a second.
	soakPatience = 2 * time.Minute
	// roundGames keeps the quickest options, such as a campaign by quick odds, from making up most of the count.
	roundGames = 250
)

// soak plays rounds. In each, every scenario has the same slice of time under one combination of its options.
// Once there are games enough in all, only the scenarios that are short of games or options play on.
type soak struct {
	games, least int
	seed         uint64
	slice        time.Duration
}

func soakCommand() *cobra.Command {
	var s soak
	c := &cobra.Command{
		Use:   "soak [SCENARIO...]",
		Short: "Play random games of every built-in scenario under every value of its options, with an audit after each step",
		RunE: func(c *cobra.Command, names []string) error {
			if len(names) == 0 {
				for _, builtin := range (catalog.Library{}).List() {
					names = append(names, builtin.ID)
				}
			}
			return s.run(c.OutOrStdout(), names)
		},
	}
	c.Flags().IntVar(&s.games, "games", 200_000, "the fewest random games to play")
	c.Flags().IntVar(&s.least, "least", 1000, "the fewest random games of any scenario")
	c.Flags().Uint64Var(&s.seed, "seed", 0, "the first game's seed, which also decides its options")
	c.Flags().DurationVar(&s.slice, "slice", 250*time.Millisecond, "each scenario's time in a round")
	return c
}

// soaking is one scenario's progress.
type soaking struct {
	name             string
	random, tactical int
	// unplayed holds the values of options that no random game has had yet.
	unplayed map[scenario.Override]bool
}

func (s soak) run(out io.Writer, names []string) error {
	all := make([]*soaking, len(names))
	for i, name := range names {
		plain, err := catalog.Library{}.Open(name, nil)
		if err != nil {
			return err
		}
		all[i] = &soaking{name: name, unplayed: map[scenario.Override]bool{}}
		for _, o := range plain.Options {
			for _, v := range o.Values {
				all[i].unplayed[scenario.Override{Key: o.Key, Value: v.Value}] = true
			}
		}
	}
	random, rounds := 0, 0
	for playing := slices.Clone(all); len(playing) > 0; rounds++ {
		if err := each(len(playing), func(i int) error { return s.round(playing[i]) }); err != nil {
			return err
		}
		random, s.seed = 0, (s.seed/suite.Round+1)*suite.Round
		for _, p := range all {
			random += p.random
		}
		playing = slices.DeleteFunc(playing, func(p *soaking) bool { return random >= s.games && p.random >= s.least && len(p.unplayed) == 0 })
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Scenario\tRandom games\tGames by tactics")
	for _, p := range all {
		fmt.Fprintf(table, "%s\t%d\t%d\n", p.name, p.random, p.tactical)
	}
	fmt.Fprintf(table, "\n%d random games in %d rounds, under every value of every option: no panic, dead end or broken invariant.\n", random, rounds)
	return table.Flush()
}

func (s soak) round(p *soaking) error {
	var library catalog.Library
	checks := suite.Suite{Library: library, Load: func(set []scenario.Override) (*match.Scenario, error) { return library.Open(p.name, set) }}
	until, left := time.Now().Add(s.slice), roundGames
	done, err := checks.Soak(s.seed, soakPatience, func() bool {
		left--
		return left > 0 && time.Now().Before(until)
	})
	if failure, ok := errors.AsType[*suite.Failure](err); ok {
		return fmt.Errorf("%w\nto repeat it: go run ./cmd/drill soak %s --seed %d", err, p.name, failure.Seed)
	} else if err != nil {
		return fmt.Errorf("%s: %w", p.name, err)
	}
	if !done.Random {
		p.tactical += done.Games
		return nil
	}
	p.random += done.Games
	for _, o := range done.Scenario.Options {
		delete(p.unplayed, scenario.Override{Key: o.Key, Value: o.Value})
	}
	return nil
}
