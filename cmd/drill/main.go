// Drill trains and measures the computer opponent, and soaks the rules in random games.
// Run it in the project's root; docs/opponent.md says how.
package main

import (
	"math/rand/v2"
	"os"
	"runtime"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"punica/internal/catalog"
	"punica/internal/match"
)

func main() {
	root := &cobra.Command{Use: "drill", Short: "Train and measure the computer opponent, and soak the rules", SilenceUsage: true}
	root.AddCommand(trainCommand(), ladderCommand(), calibrateCommand(), soakCommand())
	if root.Execute() != nil {
		os.Exit(1)
	}
}

// Each purpose draws its made-up scenarios from a stream of its own, so that none meets another's.
const (
	training = iota + 1
	measuring
)

func spar(school catalog.School, purpose, seed uint64) string {
	return school.Spar(rand.New(rand.NewPCG(seed, purpose)), purpose == measuring)
}

// measured opens the scenario that is named, or else makes up an even one that training never saw.
func measured(set catalog.RuleSet, name string, seed uint64) (*match.Scenario, error) {
	if name != "" {
		return catalog.Library{}.Open(name, nil)
	}
	return catalog.Library{}.Parse(spar(set.School, measuring, seed))
}

// each runs a job for each number below n, on all cores.
func each(n int, job func(int) error) error {
	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		g.Go(func() error { return job(i) })
	}
	return g.Wait()
}
