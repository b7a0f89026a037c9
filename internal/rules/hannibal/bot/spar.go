package bot

import (
	"fmt"
	"math/rand/v2"

	"punica/internal/ai"
	"punica/internal/game"
	h "punica/internal/rules/hannibal"
)

var _ ai.Yardsticks[h.Action] = (*tactics)(nil)

// Spar implements [ai.Yardsticks]. The sides of this war are never alike, so an even one only keeps
// to the battle cards and to armies near the usual. Battles on the table are settled by quick odds.
func (*tactics) Spar(r *rand.Rand, even bool) string {
	battles, turns, spread := []string{"battles: cards", "resolve: quick"}[r.IntN(2)], 2+r.IntN(8), 4
	if even {
		battles, turns, spread = "battles: cards", 4+r.IntN(3), 1
	}
	near := func(n int) int { return max(1, n-spread+r.IntN(2*spread+1)) }
	return fmt.Sprintf(`{format: 1, extends: hannibal, title: Sparring, options: {%s, last_turn: %d}, sides: [
		{id: rome, units: {Rome: %d, Agrigentum: %d}, reinforcements: {units: %d}},
		{id: carthage, units: {Saguntum: %d, New Carthage: %d, Carthage: %d}}]}`,
		battles, turns, near(8), near(8), 5+r.IntN(1+spread/2)-spread/4, near(8), near(2), near(4))
}

// RateCharge implements [ai.Yardsticks]: it marches whenever it can, at the nearest enemy army, and never shuns a battle.
func (t *tactics) RateCharge(s game.State[h.Action], q h.Question, scores []int32) {
	rash := plain(0)
	t.rateWith(s, q, &rash, scores)
	for i, a := range q.Options {
		switch {
		case a.Verb == h.Activate, a.Verb == h.Fight, q.Kind == h.AskAvoid && a.Verb == h.Decline:
			scores[i] += must
		case a.Verb == h.Move:
			gap := func(at h.Space) int {
				nearest := far
				for enemy := range t.Field[t.foe].All {
					nearest = min(nearest, int(t.atlas.space[enemy][at]))
				}
				return nearest
			}
			if gain := gap(t.March.At.Space()) - gap(a.At); gain > 0 {
				scores[i] = int32(2*must + gain)
			}
		}
	}
}

// RateStill implements [ai.Yardsticks]: it plays its cards for events, markers and troops, and never marches.
func (t *tactics) RateStill(s game.State[h.Action], q h.Question, scores []int32) {
	t.Rate(s, q, hold, scores)
	for i, a := range q.Options {
		if a.Verb >= h.Move && a.Verb <= h.Dock || q.Kind == h.AskCard && t.PlayOf(a).Left > 0 {
			scores[i] = never
		}
	}
}
