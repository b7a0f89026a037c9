package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/galley"
)

// sparSquadrons are those of a made-up fleet.
var sparSquadrons = []string{
	"fast-trireme, ships: 3", "slow-trireme, ships: 4", "fast-quadrireme, ships: 3", "fast-quadrireme, ships: 2, with: elite",
	"slow-quadrireme, ships: 3", "fast-quinquereme, ships: 3", "fast-quinquereme, ships: 2, with: elite", "lembos, ships: 3",
	"slow-quinquereme, ships: 2, artillery: 1", "slow-quinquereme, ships: 3, with: corvus",
}

// Spar implements [ai.Yardsticks]. The fleets are small, and start nearer than in the built-in battles.
func (*tactics) Spar(r *rand.Rand, even bool) string {
	seeds, squadrons := [2]uint64{r.Uint64(), r.Uint64()}, 2+r.IntN(3)
	if even {
		seeds[1] = seeds[0]
	}
	var fleets [2]string
	for side, seed := range seeds {
		r, list := rand.New(rand.NewPCG(seed, 0)), []string{"{class: hexareme, leader: admiral}"}
		for range squadrons {
			list = append(list, "{class: "+sparSquadrons[r.IntN(len(sparSquadrons))]+"}")
		}
		fleets[side] = fmt.Sprintf("fleet: {points: 999, commanders: %d, squadrons: [%s]}", r.IntN(2), strings.Join(list[r.IntN(4)/3:], ", "))
	}
	exit := fmt.Sprintf(", share: %d", 25+r.IntN(26))
	goals := [][2]string{{}, {}, {}, {", exit: [0, 28, 48, 28]" + exit, ", exit: [0, 0, 48, 0]" + exit}}
	if !even {
		goals = append(goals, [2]string{goals[3][0]}, [2]string{", exit: [0, 26, 48, 26], convoy: {class: transport, ships: 3, win: 2, draw: 1}"})
	}
	goal, x := goals[r.IntN(len(goals))], 8+r.IntN(12)
	obstacle := fmt.Sprintf("[[%d, 12, %d, 15], [%d, 13, %d, 16]],", x, x+3, 45-x, 48-x)
	return fmt.Sprintf(`{format: 1, title: Sparring, extends: galley-open, battle: spar, options: {basic: %s}, numbers: {table: [48, 28], turns: %d},
		battles: {open: null, invasion: null, harbour: null, channel: null, spar: {name: Sparring, %s attacker: {zone: [6, 0, 42, 6]%s}, defender: {zone: [6, 22, 42, 28]%s}}},
		sides: [{id: rome, %s}, {id: carthage, %s}]}`,
		pick(r.IntN(5) == 0, "on", "off"), 8+r.IntN(5), []string{"", "", "land: " + obstacle, "shoals: " + obstacle}[r.IntN(4)], goal[0], goal[1], fleets[0], fleets[1])
}

// RateCharge implements [ai.Yardsticks]. It rams whatever it can, bow to bow too.
func (t *tactics) RateCharge(s game.State[galley.Action], q galley.Question, scores []int32) {
	rash := advancing
	rash.headOn = 0
	t.rateIn(s.(*galley.State), q, rash, scores)
}

// RateStill implements [ai.Yardsticks]. Its ships move only to attack.
func (t *tactics) RateStill(s game.State[galley.Action], q galley.Question, scores []int32) {
	t.rateIn(s.(*galley.State), q, advancing, scores)
	for i, a := range q.Options {
		if a.Verb == galley.Move || a.Verb == galley.Astern {
			scores[i] = 2 * ai.Unrated
		}
	}
}
