package main

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/coach"
	"punica/internal/game"
)

type calibration struct {
	games, every    int
	seed            uint64
	level, scenario string
}

func calibrateCommand() *cobra.Command {
	var k calibration
	c := &cobra.Command{
		Use: "calibrate RULES", Args: cobra.ExactArgs(1),
		Short: "Compare the chances that a review plots with how games ended, on scenarios that training never saw",
		RunE:  func(_ *cobra.Command, args []string) error { return k.run(args[0]) },
	}
	c.Flags().IntVar(&k.games, "games", 500, "how many games to play")
	c.Flags().IntVar(&k.every, "every", 8, "look at one turn in so many")
	c.Flags().Uint64Var(&k.seed, "seed", 1, "the first game's seed")
	c.Flags().StringVar(&k.level, "level", ai.Normal, "the level of both players")
	c.Flags().StringVar(&k.scenario, "scenario", "", "play this built-in scenario or file instead")
	return c
}

func (k calibration) run(id string) error {
	set, err := catalog.FindRuleSet(id)
	if err != nil {
		return err
	}
	chances, winners := make([][]float64, k.games), make([]game.Side, k.games)
	if err := each(k.games, func(i int) error {
		seed := k.seed + uint64(i)
		sc, err := measured(set, k.scenario, seed)
		if err != nil {
			return err
		}
		simulator, err := sc.Engine.Simulator([2]string{k.level, k.level})
		if err != nil {
			return err
		}
		outcome, tape := simulator.Record(seed)
		// A fixed count of turns from each game would favour short games, and so tell of the future.
		every := max(k.every, 1)
		chances[i], err = coach.Plotted(sc.Engine, tape, i%every, every)
		winners[i] = outcome.Winner
		return err
	}); err != nil {
		return err
	}
	var t tally
	for i, course := range chances {
		for _, said := range course {
			t.add(said, winners[i], 0)
		}
	}
	t.print(k.games)
	return nil
}

// tally sorts chances into tenths, each beside the scores that followed.
type tally struct {
	bands           [10]struct{ positions, said, proved float64 }
	positions, loss float64
}

// add counts a chance that was given to a side. None is taken as surer than 999 in 1,000.
func (t *tally) add(said float64, winner, side game.Side) {
	said, proved := min(max(said, 0.001), 0.999), float64(ai.Score(winner, side))/game.Certain
	t.positions, t.loss = t.positions+1, t.loss-proved*math.Log(said)-(1-proved)*math.Log(1-said)
	b := &t.bands[int(said*10)]
	b.positions, b.said, b.proved = b.positions+1, b.said+said, b.proved+proved
}

func (t *tally) print(games int) {
	fmt.Println("positions   said  proved")
	miss := 0.0
	for _, b := range t.bands {
		if b.positions > 0 {
			fmt.Printf("%9.0f  %4.1f%%   %4.1f%%\n", b.positions, 100*b.said/b.positions, 100*b.proved/b.positions)
			miss += math.Abs(b.said-b.proved) / t.positions
		}
	}
	fmt.Printf("On %d other games, the log loss is %.4f (a coin's is 0.6931), and a band is %.1f points out on average.\n", games, t.loss/t.positions, 100*miss)
}
