// Fit has the normal computer fight the solo campaign's battles, and prints the quick odds that they give (SOLO-18).
package main

import (
	"flag"
	"fmt"
	"log"
	"math"

	"gonum.org/v1/gonum/stat"

	"punica/internal/ai"
	"punica/internal/game"
	galleybot "punica/internal/rules/galley/bot"
	"punica/internal/rules/onehour"
	onehourbot "punica/internal/rules/onehour/bot"
	"punica/internal/rules/solo"
	"punica/internal/scenario"
	"punica/scenarios"
)

func main() {
	games := flag.Int("games", 200, "how many battles to fight for each pair of forces; ten times as many are fought at sea")
	flag.Parse()
	article := war("article")
	sea := fight(game.Adapt(article.SeaBattle(), ai.Players(galleybot.New)), 0, 10**games)
	fmt.Printf("fitted_odds:\n  sea: %s\n", row(sea[0], sea[1]))
	fitLand("land", article, *games)
	fitLand("cards", war("played"), *games)
}

func war(preset string) *solo.State {
	reader := scenario.Reader[*solo.Setup]{Rules: []scenario.Rules[*solo.Setup]{solo.Rules}, Builtins: scenario.Builtins{FS: scenarios.Files}}
	sc, err := reader.Builtin("solo-campaign", scenario.Override{Key: "preset", Value: preset})
	if err != nil {
		log.Fatal(err)
	}
	return solo.New(sc.Setup)
}

// fitLand prints the straight line through each side's wins, by the first side's edge.
func fitLand(key string, s *solo.State, games int) {
	fmt.Printf("  %s:\n", key)
	// Each side has 1 to 3 armies, with its commander or without, and either attacks.
	var edges []float64
	var wins [2][]float64
	for n := range 72 {
		s.Armies[0][0], s.Armies[1][0], s.Entered = uint8(n%3+1), uint8(n/3%3+1), [2]solo.Regions{}
		s.Commanders, s.Entered[n/36] = [2]solo.Region{-solo.Region(n / 9 % 2), -solo.Region(n / 18 % 2)}, 1
		shares := fight(game.Adapt(onehour.New(s.LandBattle(0)), ai.Players(onehourbot.New)), n*games, games)
		edges, wins[0], wins[1] = append(edges, float64(s.Bonus(0, 0)-s.Bonus(1, 0))), append(wins[0], shares[0]), append(wins[1], shares[1])
	}
	even0, slope0 := stat.LinearRegression(edges, wins[0], nil, false)
	even1, slope1 := stat.LinearRegression(edges, wins[1], nil, false)
	for edge := -float64(solo.MaxEdge); edge <= solo.MaxEdge; edge++ {
		fmt.Println("    -", row(even0+slope0*edge, even1+slope1*edge))
	}
}

// fight returns the share of some battles that each side wins, and that of the draws.
func fight(e game.Engine, seed, games int) (shares [3]float64) {
	simulator, err := e.Simulator([2]string{ai.Normal, ai.Normal})
	if err != nil {
		log.Fatal(err)
	}
	for n := range games {
		shares[simulator.Play(uint64(seed+n)).Winner] += 1 / float64(games)
	}
	return shares
}

func row(first, second float64) string {
	a, b := int(math.Round(100*first)), int(math.Round(100*second))
	return fmt.Sprintf("[%d, %d, %d]", a, b, 100-a-b)
}
