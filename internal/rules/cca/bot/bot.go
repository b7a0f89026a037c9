// Package bot is the computer's judgement of Commands & Colors: its styles, and what each option is worth.
//
// Scores are in points, and a unit's banner is worth about a thousand. A unit's place is valued by the
// attack it can make from there, the enemy attacks it invites, its neighbours and its distance to the fight.
package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/cca"
)

// New returns the tactics for one player.
func New() ai.Tactics[cca.Action] { return &tactics{} }

// tactics holds what one question is judged by. All that outlasts a question is memory of pure results.
type tactics struct {
	*cca.State
	side, foe game.Side
	style     *style
	// price is what it costs each side to give up a banner.
	price [2]int

	threats threats
	// worths are those of the hexes last surveyed.
	worths [cca.Hexes]int
	tolls  tollMemory
	gains  gainMemory
}

// Slip implements [ai.Tactics].
func (*tactics) Slip() int32 { return 400 }

// Rate implements [ai.Tactics].
func (t *tactics) Rate(s game.State[cca.Action], q cca.Question, style ai.Style, scores []int32) {
	t.rateIn(s.(*cca.State), q, &styles[style], scores)
}

func (t *tactics) rateIn(s *cca.State, q cca.Question, st *style, scores []int32) {
	t.look(s, q.Side, st)
	if q.Kind == cca.AskMove {
		t.rateMoves(q.Options, scores)
		return
	}
	for i, a := range q.Options {
		scores[i] = int32(t.rate(q.Kind, a))
	}
}

func (t *tactics) look(s *cca.State, side game.Side, st *style) {
	t.State, t.side, t.foe, t.style = s, side, side.Other(), st
	t.price = [2]int{price(s, 0), price(s, 1)}
	t.threats.known = false
	t.gains.check(t)
}

func (t *tactics) rate(kind string, a cca.Action) int {
	switch kind {
	case cca.AskCard:
		return t.rateCard(a.Card())
	case cca.AskOrder:
		return t.rateOrder(a)
	case cca.AskBattle, cca.AskBonus:
		return t.rateBattle(a)
	case cca.AskReact:
		return t.rateReaction(a.Verb)
	case cca.AskGuard:
		return t.rateGuard(a.Verb == cca.CancelSword)
	case cca.AskFlags:
		return t.rateFlags(int(a.N))
	case cca.AskRetreat, cca.AskEvade:
		return t.rateRetreat(a)
	case cca.AskEscape:
		return t.rateEscape(a)
	case cca.AskRampage:
		return t.rateRampage(a.From)
	case cca.AskBack:
		return t.rateBattleBack(a.Verb)
	default:
		return t.rateAdvance(kind, a)
	}
}
