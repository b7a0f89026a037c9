package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/onehour"
)

// The troops of a made-up army, the commoner ones repeated. The first is in every army.
var (
	bookTroops  = strings.Fields("INF INF INF INF ARC SK CAV CAV")
	punicTroops = strings.Fields("HI HI HI HI HI HI WB WB LI LI HC HC HC LC LC EL CAT")
)

// Spar implements [ai.Yardsticks]. The ground is the same from either end.
func (*tactics) Spar(r *rand.Rand, even bool) string {
	var terrain []string
	for i, kind := range []string{"wood", "hill", "broken"} {
		if x, y := 6*i+r.IntN(2), 9+r.IntN(8); r.IntN(2) == 0 {
			terrain = append(terrain, fmt.Sprintf("%s: [[%d, %d, %d, %d], [%d, %d, %d, %d]]", kind, x, y, x+5, y+6, 31-x, 30-y, 36-x, 36-y))
		}
	}
	punic, troops, onOff := 1, punicTroops, []string{"off", "on"}
	if r.IntN(4) == 0 {
		punic, troops = 0, bookTroops
	}
	sizes, seeds := [2]int{4 + r.IntN(4)}, [2]uint64{r.Uint64(), r.Uint64()}
	if sizes[1] = sizes[0] + r.IntN(4)/3 - r.IntN(4)/3; even {
		sizes[1], seeds[1] = sizes[0], seeds[0]
	}
	victory := []string{"", "", "", "objectives: [[18, 18]],", "objectives: [[9, 18], [27, 18]],"}
	if !even {
		victory = append(victory, "objectives: [[18, 25]],", fmt.Sprintf("escape: {edge: north, win: %d},", 1+sizes[0]/3))
	}
	var armies, roles [2]string
	for side, size := range sizes {
		r, army := rand.New(rand.NewPCG(seeds[side], 0)), []string{troops[0]}
		for len(army) < size {
			army = append(army, troops[r.IntN(len(troops))])
		}
		armies[side], roles[side] = strings.Join(army, ", "), fmt.Sprintf("units: %d, zone: [0, %d, 36, %d]", size, 28*side, 8+28*side)
		if r.IntN(5) == 0 {
			roles[side] += fmt.Sprintf(", arrivals: [{turn: %d, units: 2}]", 2+r.IntN(3))
		}
	}
	return fmt.Sprintf(`{format: 1, title: Sparring, rules: onehour, attacker: rome, moves_first: roll, turns: %d, %s
		options: {punic: %s, chance_cards: %s}, terrain: {%s}, roles: {attacker: {%s}, defender: {%s}}, sides: [{id: rome, army: [%s]}, {id: carthage, army: [%s]}]}`,
		min(10+r.IntN(9), 15), victory[r.IntN(len(victory))], onOff[punic], onOff[min(r.IntN(3), 1)], strings.Join(terrain, ", "), roles[0], roles[1], armies[0], armies[1])
}

// RateCharge implements [ai.Yardsticks].
func (t *tactics) RateCharge(s game.State[action], q onehour.Question, scores []int32) {
	t.look(s.(*onehour.State), q.Side, style{bold: 5000, flank: 1, pull: 800, delay: 5000, stubborn: 5000})
	t.rateAll(q.Options, scores)
}

// RateStill implements [ai.Yardsticks]. Its units may still pivot, and charge what comes in reach.
func (t *tactics) RateStill(s game.State[action], q onehour.Question, scores []int32) {
	t.Rate(s, q, hold, scores)
	for i, a := range q.Options {
		switch {
		case a.Verb == onehour.BreakOff || a.Verb == onehour.Move && a.Distance() > 0:
			scores[i] = 2 * ai.Unrated
		case a.Verb == onehour.Charge && scores[i] < first:
			scores[i] = 2 * ai.Unrated
		}
	}
}
