// Fit has the normal computer fight the battles of simulated wars on the table, and prints the quick odds that they give (LINK-34).
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	h "punica/internal/rules/hannibal"
)

func main() {
	n := flag.Int("battles", 4000, "how many battles to fight")
	flag.Parse()
	battles, err := collect(*n)
	if err != nil {
		log.Fatal(err)
	}
	// Every fourth battle is kept out of the fit, to judge it by.
	var fit, check []battle
	for i, b := range battles {
		if i%4 == 3 {
			check = append(check, b)
		} else {
			fit = append(fit, b)
		}
	}
	w, err := weights(fit)
	if err != nil {
		log.Fatal(err)
	}
	var named []string
	for i, key := range h.FactorKeys {
		named = append(named, fmt.Sprint(key, ": ", hundredths(w[i], 1)))
	}
	fmt.Printf("quick_odds:\n  weights: {%s}\n  withdrawal: %d\n", strings.Join(named, ", "), withdrawal(fit))
	for role, key := range h.RoleKeys {
		t := toll(fit, h.Role(role))
		fmt.Printf("  %s: {losses: %s, general: %d}\n", key, strings.ReplaceAll(fmt.Sprint(t.Losses), " ", ", "), t.General)
	}
	judge(check, w)
}

func hundredths(part, whole float64) int {
	if whole == 0 {
		return 0
	}
	return int(math.Round(100 * part / whole))
}

func chance(w []float64, b *battle) float64 { return 1 / (1 + math.Exp(-floats.Dot(w, b.factors))) }

// weights fits a logistic regression. A slight pull toward zero steadies the weights of factors that vary together.
func weights(battles []battle) ([]float64, error) {
	const pull = 0.3
	result, err := optimize.Minimize(optimize.Problem{
		Func: func(w []float64) float64 {
			loss := pull * floats.Dot(w, w) / 2
			for i := range battles {
				x := floats.Dot(w, battles[i].factors)
				loss += floats.LogSumExp([]float64{0, x}) - battles[i].won*x
			}
			return loss
		},
		Grad: func(slope, w []float64) {
			floats.ScaleTo(slope, pull, w)
			for i := range battles {
				floats.AddScaled(slope, chance(w, &battles[i])-battles[i].won, battles[i].factors)
			}
		},
	}, make([]float64, len(h.FactorKeys)), &optimize.Settings{GradientThreshold: 1e-3}, nil)
	if err != nil {
		return nil, err
	}
	return result.X, nil
}

// withdrawal returns how often in a hundred a loser who may withdraw gets away so.
func withdrawal(battles []battle) int {
	var could, did float64
	for _, b := range battles {
		if b.loserMayWithdraw {
			could++
		}
		if b.Ending == h.Withdrew {
			did++
		}
	}
	return hundredths(did, could)
}

// toll sorts the armies of a role by their share of losses, and gives each face of the die a sixth of their elements.
func toll(battles []battle, role h.Role) (t h.Toll) {
	var armies []army
	var all, exposure, fallen float64
	for _, b := range battles {
		for _, a := range b.armies {
			if a.role == role {
				armies, all = append(armies, a), all+a.exposed
			}
			if a.role == role && a.led {
				exposure, fallen = exposure+a.lost/a.size, fallen+a.fell
			}
		}
	}
	slices.SortStableFunc(armies, func(a, b army) int { return int(a.lost*b.exposed - b.lost*a.exposed) })
	var lost, exposed [len(t.Losses)]float64
	seen := 0.0
	for _, a := range armies {
		face := int(float64(len(lost)) * seen / all)
		lost[face], exposed[face], seen = lost[face]+a.lost, exposed[face]+a.exposed, seen+a.exposed
	}
	for face := range lost {
		t.Losses[face] = min(hundredths(lost[face], exposed[face]), 100)
	}
	t.General = hundredths(fallen, exposure)
	return t
}

// judge tells how well the weights foresee battles that they were not fitted to.
func judge(battles []battle, w []float64) {
	var bands [5]struct{ battles, foreseen, won float64 }
	stalled := 0
	for i, b := range battles {
		p := chance(w, &battles[i])
		band := &bands[min(int(p*float64(len(bands))), len(bands)-1)]
		if band.battles, band.foreseen, band.won = band.battles+1, band.foreseen+p, band.won+b.won; b.Ending == h.Stalled {
			stalled++
		}
	}
	log.SetFlags(0)
	for _, band := range bands {
		log.Printf("%4.0f battles kept out: the attacker was to win %d%%, and won %d%%",
			band.battles, hundredths(band.foreseen, band.battles), hundredths(band.won, band.battles))
	}
	log.Printf("the attacker ran out of time in %d of them", stalled)
}
