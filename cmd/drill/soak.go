package main

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"punica/internal/catalog"
	"punica/internal/match"
	"punica/internal/match/suite"
	"punica/internal/scenario"
)

// soakSlice is how long one combination of a scenario's options is played. A large scenario so gets fewer games.
const soakSlice = 250 * time.Millisecond

func soakCommand() *cobra.Command {
	var games int
	var seed uint64
	c := &cobra.Command{
		Use: "soak", Args: cobra.NoArgs,
		Short: "Play random games of every built-in scenario under random options, and audit the position after each step",
		RunE:  func(*cobra.Command, []string) error { return soak(games, seed) },
	}
	c.Flags().IntVar(&games, "games", 200_000, "the fewest games to play")
	c.Flags().Uint64Var(&seed, "seed", 1, "the first round's seed")
	return c
}

func soak(games int, seed uint64) error {
	library := catalog.Library{}
	scenarios := library.List()
	var mu sync.Mutex
	played, total, began := make([]int, len(scenarios)), 0, time.Now()
	for ; total < games; seed++ {
		if err := each(len(scenarios), func(i int) error {
			id := scenarios[i].ID
			s := suite.Suite{Library: library, Load: func(set []scenario.Override) (*match.Scenario, error) { return library.Builtin(id, set) }}
			until := time.Now().Add(soakSlice)
			n, err := s.Soak(seed, func() bool { return time.Now().Before(until) })
			if err != nil {
				return fmt.Errorf("%s: %w", id, err)
			}
			mu.Lock()
			defer mu.Unlock()
			played[i], total = played[i]+n, total+n
			return nil
		}); err != nil {
			return err
		}
	}
	fmt.Printf("Played %d games of %d scenarios in %.0f s, at least %d of each, with no panic, dead end or broken invariant.\n",
		total, len(scenarios), time.Since(began).Seconds(), slices.Min(played))
	return nil
}
