package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/game"
)

const (
	// batch is the games played on one scenario.
	batch = 4
	// One batch in heldEvery is kept from training, to judge it by.
	heldEvery = 11
)

type trainer struct {
	games, passes, builtinEvery int
	lambda, decay               float32
}

func trainCommand() *cobra.Command {
	var t trainer
	c := &cobra.Command{
		Use: "train RULES", Args: cobra.ExactArgs(1),
		Short: "Fit a rule set's chance of winning to self-play, write its weights, and show their calibration",
		RunE:  func(_ *cobra.Command, args []string) error { return t.train(args[0]) },
	}
	c.Flags().IntVar(&t.games, "games", 5000, "how many games to play")
	c.Flags().IntVar(&t.passes, "passes", 8, "how often to go over them")
	c.Flags().IntVar(&t.builtinEvery, "builtin-every", 5, "play one game in so many on a built-in scenario, and the rest on made-up ones")
	c.Flags().Float32Var(&t.lambda, "lambda", 0.7, "from 0 to 1: how far ahead a position's lesson looks")
	c.Flags().Float32Var(&t.decay, "decay", 0.02, "how strongly weights are pulled toward 0; more gives a smoother model from few games")
	return c
}

func (t trainer) train(id string) error {
	set, err := catalog.FindRuleSet(id)
	if err != nil {
		return err
	}
	var builtin []string
	for _, s := range (catalog.Library{}).List() {
		if s.Rules == set.ID {
			builtin = append(builtin, s.Source)
		}
	}
	began, batches := time.Now(), make([][]ai.Practice, max(heldEvery, t.games/batch))
	if err := each(len(batches), func(i int) (err error) {
		source := spar(set.School, training, uint64(i))
		if i%t.builtinEvery == 0 {
			source = builtin[i/t.builtinEvery%len(builtin)]
		}
		if batches[i], err = set.School.Practise(source, uint64(i*batch), batch); err != nil {
			return fmt.Errorf("%w\nin %s", err, source)
		}
		return nil
	}); err != nil {
		return err
	}
	var learned, held []ai.Practice
	for i, games := range batches {
		if i%heldEvery == 0 {
			held = append(held, games...)
		} else {
			learned = append(learned, games...)
		}
	}
	fmt.Printf("Played %d games in %.0f s.\n", len(batches)*batch, time.Since(began).Seconds())
	model := fit(slices.Clone(set.School.Model().Names), learned, t.passes, t.lambda, t.decay)
	judge(model, held)
	return os.WriteFile(filepath.Join("internal", "rules", set.ID, "bot", "weights.json"), model.File(), 0o644) //nolint:gosec // a source file
}

// judge prints what a model said of some games' positions, and how they ended.
func judge(m *ai.Model, games []ai.Practice) {
	var t tally
	for _, g := range games {
		for i, features := range g.Features {
			t.add(float64(m.Chance(features))/game.Certain, g.Winner, g.Sides[i])
		}
	}
	t.print(len(games))
}
