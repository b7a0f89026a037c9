package bot

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/dba"
)

// The troops of a made-up army, the commoner ones repeated. Each kind of line is an army's character.
var (
	lines = [][]string{
		{"Bd", "Bd", "Bd", "Sp"}, {"Bd", "Bd", "Sp", "Ax", "Wb"}, {"Sp", "Sp", "Wb", "Wb", "Ax", "El"}, {"Sp", "Wb", "Ax", "Ax"},
		{"Wb", "Wb", "Wb", "Ax"}, {"Sp", "Sp", "Sp", "Bd", "El"}, {"Pk", "Pk", "Pk", "Sp", "El", "Kn"}, {"Sp", "Bd", "Bw", "Bw", "Kn", "Art"},
	}
	screen = []string{"Ps", "Ps", "Ax"}
	wings  = []string{"Cv", "Cv", "LH", "LH"}
)

// Spar implements [ai.Yardsticks]. Most battles are standard ones, and the rest are under the campaign's rules or Cannae's.
func (*tactics) Spar(r *rand.Rand, even bool) string {
	seeds, commands, size := [2]uint64{r.Uint64(), r.Uint64()}, 1, 9+r.IntN(4)
	if even {
		seeds[1], size = seeds[0], 12
	}
	var rules, terms string
	switch r.IntN(8) {
	case 0, 1:
		commands, size = 1+r.IntN(2), size+r.IntN(3)
		rules = fmt.Sprintf("attacker: %s, table: {width: 3200}, special: {pip_pools: on, beaten_commands: on, voluntary_withdrawal: on, delay_clock: 12}, ",
			[]string{"rome", "carthage"}[r.IntN(2)])
	case 2:
		commands, terms = 2, fmt.Sprintf("panic: %d, ", 3+r.IntN(3))
		rules = "camps: off, special: {initiative: on, battlelines: on, deep_files: on, short_support: on}, "
	case 3:
		rules = "options: {edition: 2.2}, "
	}
	if r.IntN(6) > 0 {
		rules += "terrain: generated, "
	}
	var sides []string
	for i, id := range []string{"rome", "carthage"} {
		own := rand.New(rand.NewPCG(seeds[i], 0))
		sides = append(sides, fmt.Sprintf("{id: %s, %sgenerals: [%s]}", id, terms, sparArmy(own, size+count(!even)*(own.IntN(3)-1), commands, terms != "")))
	}
	return fmt.Sprintf("{format: 1, title: Sparring, rules: dba, %ssides: [%s]}", rules, strings.Join(sides, ", "))
}

// sparArmy lists the generals of an army of some elements. A second leads its horse and light troops.
func sparArmy(r *rand.Rand, size, commands int, chips bool) string {
	line, horse, light := lines[r.IntN(len(lines))], 1+r.IntN(4), 1+r.IntN(2)
	troops := [2]map[string]int{{}, {}}
	for n := range size - commands {
		switch {
		case n < horse:
			troops[commands-1][wings[r.IntN(len(wings))]]++
		case n < horse+light:
			troops[commands-1][screen[r.IntN(len(screen))]]++
		default:
			troops[0][line[r.IntN(len(line))]]++
		}
	}
	var generals []string
	for c, own := range troops[:commands] {
		var listed []string
		for _, code := range slices.Sorted(maps.Keys(own)) {
			listed = append(listed, fmt.Sprint(code, ": ", own[code]))
		}
		generals = append(generals, fmt.Sprintf("{name: General %d, rides: %s, rating: %d, advantage_chips: %d, initiative_chips: %d, elements: {%s}}", c+1,
			[]string{"Cv", "Cv", "Cv", line[0]}[r.IntN(4)], 1+r.IntN(4), count(chips)*r.IntN(3), count(chips && c == 0)*r.IntN(2), strings.Join(listed, ", ")))
	}
	return strings.Join(generals, ", ")
}

// rash is the style of an all-out charge.
var rash = style{nerve: 2 * element, order: 50, pull: 400}

// RateCharge implements [ai.Yardsticks].
func (t *tactics) RateCharge(s game.State[dba.Action], q dba.Question, scores []int32) {
	t.rateIn(s.(*dba.State), q, &rash, scores)
}

// RateStill implements [ai.Yardsticks].
func (t *tactics) RateStill(s game.State[dba.Action], q dba.Question, scores []int32) {
	if q.Kind != dba.AskMove {
		t.Rate(s, q, battle, scores)
		return
	}
	for i, a := range q.Options {
		scores[i] = int32(ai.Unrated * count(a.Verb != dba.Done))
	}
}
