package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/cca"
)

// The troops of a made-up army, the commoner ones repeated.
var (
	screen = []string{"LI", "LI", "LS", "LB", "AX"}
	line   = []string{"MI", "MI", "HI", "HI", "AX", "WA", "MI", "EL"}
	wings  = []string{"LC", "LC", "MC", "MC", "HC", "AX"}
)

// Spar implements [ai.Yardsticks].
func (*tactics) Spar(r *rand.Rand, even bool) string {
	var terrain []string
	for i, kind := range []string{"forest", "hill", "broken"} {
		if column := 1 + 2*i + r.IntN(2); r.IntN(2) == 0 {
			terrain = append(terrain, fmt.Sprintf("%s: [E%d, E%d]", kind, column, 14-column))
		}
	}
	seeds, onOff := [2]uint64{r.Uint64(), r.Uint64()}, []string{"off", "on"}
	if even {
		seeds[1] = seeds[0]
	}
	return fmt.Sprintf("{format: 1, title: Sparring, rules: cca, first: rome, options: {outflanking: %s}, terrain: {%s}, sides: [%s, %s]}",
		onOff[r.IntN(2)], strings.Join(terrain, ", "), sparArmy("rome", "bottom", "ABCDEF", seeds[0]), sparArmy("carthage", "top", "IHGFED", seeds[1]))
}

// sparArmy lays out an army on the first three of some rows, from its own edge. It may have objectives on the last two.
func sparArmy(id, edge, rows string, seed uint64) string {
	r, units := rand.New(rand.NewPCG(seed, 0)), map[string][]string{}
	var front []string
	hex := func(row, column int) string {
		if edge == "top" {
			column = 14 - row%2 - column
		}
		return fmt.Sprintf("%c%d", rows[row], column)
	}
	place := func(row, column int, troops []string) string {
		code, at := troops[r.IntN(len(troops))], hex(row, column)
		units[code] = append(units[code], at)
		return at
	}
	left, right := 3+r.IntN(3), 8+r.IntN(3)
	for column := left; column <= right; column++ {
		if front = append(front, place(1, column, line)); r.IntN(2) == 0 {
			place(2, column, screen)
		}
	}
	for _, column := range []int{left - 2, left - 1, right + 1, right + 2} {
		if r.IntN(4) > 0 {
			place(1, column, wings)
		}
	}
	var listed []string
	for code := range strings.FieldsSeq("LI LS LB AX MI WA HI LC MC HC EL") {
		if len(units[code]) > 0 {
			listed = append(listed, code+": ["+strings.Join(units[code], ", ")+"]")
		}
	}
	leaders := []string{"{at: " + front[1] + "}", "{at: " + front[len(front)-1] + "}"}[:1+r.IntN(2)]
	var objectives []string
	for column := 2 + r.IntN(30); column < 12; column += 3 + r.IntN(8) {
		objectives = append(objectives, hex(4+r.IntN(2), column))
	}
	return fmt.Sprintf("{id: %s, edge: %s, cards: %d, banners: %d, units: {%s}, leaders: [%s], objectives: [%s]}", id, edge, 4+r.IntN(3),
		min(4+r.IntN(4), len(front)+1), strings.Join(listed, ", "), strings.Join(leaders, ", "), strings.Join(objectives, ", "))
}

// rash is the style of an all-out charge.
var rash = style{zeal: 100, press: 400}

// RateCharge implements [ai.Yardsticks].
func (t *tactics) RateCharge(s game.State[cca.Action], q cca.Question, scores []int32) {
	t.rateIn(s.(*cca.State), q, &rash, scores)
	for i, a := range q.Options {
		if a.Verb == cca.Attack || a.Verb == cca.Advance {
			scores[i] -= ai.Unrated
		}
	}
}

// RateStill implements [ai.Yardsticks].
func (t *tactics) RateStill(s game.State[cca.Action], q cca.Question, scores []int32) {
	t.Rate(s, q, hold, scores)
	for i, a := range q.Options {
		if a.Verb == cca.Move || a.Verb == cca.MoveLeader || a.Verb == cca.Advance {
			scores[i] = ai.Unrated
		}
	}
}
