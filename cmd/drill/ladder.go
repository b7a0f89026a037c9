package main

import (
	"fmt"
	"math"
	"runtime"
	"time"

	"github.com/spf13/cobra"
	"gonum.org/v1/gonum/stat"

	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/game"
)

type ladder struct {
	pairs, luck int
	seed        uint64
	scenario    string
	target, gap float64
}

func ladderCommand() *cobra.Command {
	var l ladder
	c := &cobra.Command{
		Use: "ladder RULES A B", Args: cobra.ExactArgs(3),
		Short: "Play level A against level B in side-swapped pairs, each on a made-up even scenario that training never saw",
		Long:  "A level is random, easy, normal, hard, hard:N, charge or still.",
		RunE:  func(_ *cobra.Command, args []string) error { return l.run(args[0], [2]string{args[1], args[2]}) },
	}
	c.Flags().IntVar(&l.pairs, "pairs", 100, "how many pairs of games to play at most")
	c.Flags().Uint64Var(&l.seed, "seed", 1, "the first pair's seed")
	c.Flags().StringVar(&l.scenario, "scenario", "", "play this built-in scenario or file instead")
	c.Flags().Float64Var(&l.target, "target", 0, "stop when a sequential test finds A's percentage above this, or not --gap points above")
	c.Flags().Float64Var(&l.gap, "gap", 15, "the lead over --target, in points, that the test looks for")
	c.Flags().IntVar(&l.luck, "luck", 0, "also give A's score less its luck, which is weighed on so many samples of each roll (try 12)")
	return c
}

// pair counts A's wins, B's, and the games that were drawn or capped. Skill is A's points less its luck.
type pair struct{ won, lost, drawn, capped, skill float64 }

func (l ladder) play(set catalog.RuleSet, levels [2]string, seed uint64) (p pair, err error) {
	sc, err := measured(set, l.scenario, seed)
	if err != nil {
		return p, err
	}
	for first := range game.Nobody {
		simulator, err := sc.Engine.Simulator([2]string{levels[first], levels[first.Other()]})
		if err != nil {
			return p, err
		}
		outcome, tape := simulator.Record(seed)
		a := first
		if outcome.Exchanged {
			a = a.Other()
		}
		switch {
		case !outcome.Finished:
			p.capped++
		case outcome.Winner == a:
			p.won++
		case outcome.Winner == a.Other():
			p.lost++
		default:
			p.drawn++
		}
		if l.luck > 0 {
			luck, err := luckOf(sc.Engine, tape, seed, l.luck)
			if err != nil {
				return p, err
			}
			p.skill += float64(ai.Score(outcome.Winner, a)-luck*(1-2*int(a))) / game.Certain
		}
	}
	return p, nil
}

// luckOf adds up what a game's rolls and draws did for the first side. It averages 0 however
// good the model is, so taking it from a score narrows the interval and biases nothing.
func luckOf(e game.Engine, tape []game.Entry, seed uint64, samples int) (sum int, err error) {
	var study game.Study
	p := e.Start(nil)
	for i, entry := range tape {
		if entry.Type != game.Answer && !game.InBattle(p) {
			study = p.Study(study)
			luck, err := study.Luck(entry.Value, seed<<20+uint64(i), samples)
			if err != nil {
				return 0, err
			}
			sum += luck
		}
		if p, err = game.Follow(p, entry, nil); err != nil {
			return 0, err
		}
	}
	return sum, nil
}

func (l ladder) run(id string, levels [2]string) error {
	set, err := catalog.FindRuleSet(id)
	if err != nil {
		return err
	}
	var pairs []pair
	var sum pair
	began, verdict := time.Now(), ""
	for len(pairs) < l.pairs && verdict == "" {
		round := make([]pair, l.pairs-len(pairs))
		if l.target > 0 {
			round = round[:min(runtime.GOMAXPROCS(0), len(round))]
		}
		if err := each(len(round), func(i int) (err error) {
			round[i], err = l.play(set, levels, l.seed+uint64(len(pairs)+i))
			return err
		}); err != nil {
			return err
		}
		for _, p := range round {
			if verdict == "" {
				pairs, sum = append(pairs, p), pair{sum.won + p.won, sum.lost + p.lost, sum.drawn + p.drawn, sum.capped + p.capped, 0}
				verdict = l.test(sum)
			}
		}
	}
	// The pair is the sample: the interval comes from how far each pair lies from the share.
	share, residues, skills := sum.won/(sum.won+sum.lost), make([]float64, len(pairs)), make([]float64, len(pairs))
	for i, p := range pairs {
		residues[i], skills[i] = p.won-share*(p.won+p.lost), p.skill/2
	}
	root := math.Sqrt(float64(len(pairs)))
	fmt.Printf("%s: %s wins %.1f%% ± %.1f against %s (%v to %v, %v drawn, %v capped) in %.0f s%s\n", set.ID, levels[0], 100*share,
		196*stat.StdDev(residues, nil)*root/(sum.won+sum.lost), levels[1], sum.won, sum.lost, sum.drawn, sum.capped, time.Since(began).Seconds(), verdict)
	if mean, deviation := stat.MeanStdDev(skills, nil); l.luck > 0 {
		fmt.Printf("Less its luck, and with half a point for a draw, it scores %.1f%% ± %.1f.\n", 100*mean, 196*deviation/root)
	}
	return nil
}

// test is Wald's sequential test of the target against the gap more, with 5% of error each way.
func (l ladder) test(sum pair) string {
	low, high := l.target/100, (l.target+l.gap)/100
	switch evidence := sum.won*math.Log(high/low) + sum.lost*math.Log((1-high)/(1-low)); {
	case l.target > 0 && evidence > math.Log(19):
		return fmt.Sprintf("; above %v%% by the sequential test", l.target)
	case l.target > 0 && evidence < -math.Log(19):
		return fmt.Sprintf("; below %v%% by the sequential test", l.target+l.gap)
	}
	return ""
}
