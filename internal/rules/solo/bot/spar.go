package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"punica/internal/game"
	"punica/internal/rules/solo"
)

// sparMaps each look the same from either side. Rome's home is R0 and Carthage's C0, and M is nobody's.
var sparMaps = []struct {
	// half is how many regions each side starts in.
	half      int
	land, sea string
}{
	{2, "[R0, R1], [C0, C1]", "[R1, C0], [C1, R0]"},
	{2, "[R0, R1], [C0, C1], [R1, C0], [C1, R0]", ""},
	{2, "[R0, R1], [C0, C1], [R1, C1]", "[R0, C0]"},
	{2, "[R0, R1], [C0, C1], [R1, M], [C1, M]", "[R0, C0]"},
	{2, "[R0, R1], [C0, C1], [R0, M], [C0, M]", "[R1, C1]"},
	{3, "[R0, R1], [C0, C1], [R0, R2], [C0, C2]", "[R1, C2], [C1, R2]"},
}

// Spar implements [ai.Yardsticks]. Battles are settled by quick odds, so that only the map is played.
func (*tactics) Spar(r *rand.Rand, even bool) string {
	m, seeds := sparMaps[r.IntN(len(sparMaps))], [2]uint64{r.Uint64(), r.Uint64()}
	if even {
		seeds[1] = seeds[0]
	}
	var regions, sides, odds []string
	if strings.Contains(m.land, "M") {
		regions = append(regions, "M: {name: Middle, lon: 5, lat: 40}")
	}
	for side, id := range []string{"rome", "carthage"} {
		r, own, enemy := rand.New(rand.NewPCG(seeds[side], 0)), "RC"[side], "CR"[side]
		var armies []string
		for i := range m.half {
			regions = append(regions, fmt.Sprintf("%c%d: {name: %s%d, lon: %d, lat: %d}", own, i, id, i, 5*i, 45-10*side))
			armies = append(armies, fmt.Sprintf("%c%d: %d", own, i, min(1+r.IntN(4), 3)))
		}
		comes := []string{fmt.Sprintf("at: %c1", own), fmt.Sprintf("turn: %d", 2+r.IntN(4))}[r.IntN(2)]
		sides = append(sides, fmt.Sprintf("{id: %s, goal: %c0, armies: {%s}, commander: {name: General, like: Scipio, %s}}", id, enemy, strings.Join(armies, ", "), comes))
	}
	slope, tilt := 3+r.IntN(4), when(!even, r.IntN(9)-4)
	for edge := -solo.MaxEdge; edge <= solo.MaxEdge; edge++ {
		odds = append(odds, fmt.Sprintf("[%d, %d, 6]", 47+tilt+slope*edge, 47-tilt-slope*edge))
	}
	one := func(values string) string {
		list := strings.Fields(values)
		return list[r.IntN(len(list))]
	}
	return fmt.Sprintf(`{format: 1, title: Sparring, rules: solo, turns: %d, stack: %s, regions: {%s}, links: {land: [%s], sea: [%s]}, sides: [%s],
		options: {resolve: quick, preset: %s, quick_odds: %s, recruit_timing: %s, recruit_limit: %s}, fitted_odds: {sea: [%d, %d, 4], land: [%s]}}`,
		6+r.IntN(5), one("3 3 3 3 4"), strings.Join(regions, ", "), m.land, m.sea, strings.Join(sides, ", "),
		one("article article played"), one("fitted fitted dice"), one("preset preset preset preset start"), one("preset preset preset preset one"),
		48-2*tilt, 48+2*tilt, strings.Join(odds, ", "))
}

// RateCharge implements [ai.Yardsticks]. All that can march does, at the enemy's armies or else toward his home.
func (t *tactics) RateCharge(state game.State[solo.Action], q solo.Question, scores []int32) {
	s := state.(*solo.State)
	if q.Kind != solo.AskMarch {
		t.Rate(s, q, advance, scores)
		return
	}
	var far [solo.MaxRegions]int
	for r := range solo.Region(len(s.Regions)) {
		far[r] = when(s.Armies[q.Side.Other()][r] == 0 && s.Sides[q.Side].Goal != r, solo.MaxRegions)
	}
	for range s.Regions {
		for _, link := range s.Links {
			far[link.From] = min(far[link.From], far[link.To]+1)
		}
	}
	for i, a := range q.Options {
		if a.Verb == solo.March {
			scores[i] = int32(when(far[a.To] < far[a.From], 2+2*int(a.Armies)+when(a.Led, 1)) - 1)
		}
	}
}

// RateStill implements [ai.Yardsticks].
func (t *tactics) RateStill(state game.State[solo.Action], q solo.Question, scores []int32) {
	if q.Kind != solo.AskMarch {
		t.Rate(state, q, advance, scores)
		return
	}
	for i, a := range q.Options {
		scores[i] = int32(when(a.Verb == solo.Done, 1))
	}
}
