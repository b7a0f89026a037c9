// Package bot is the computer's judgement of SPQR: its styles, what each option is worth, and how a battle stands.
//
// Scores are in hundredths of a rout point. A place is valued by how far it is from the fight, the attack that can
// be made from it, what the enemies in reach could do to it, and how well it keeps the line.
package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/spqr"
)

// New returns the tactics for one player.
func New() ai.Tactics[spqr.Action] { return &tactics{} }

// tactics holds what one question is judged by. All that outlasts a question is memory of pure results.
type tactics struct {
	*spqr.State
	side, foe game.Side
	style
	// impatience grows in a lull. unwieldy is by how much the side's units outnumber its leaders' orders, in hundredths.
	impatience, unwieldy int
	outlook
	// field is the scenario that the memories are of.
	field *spqr.Field
	atlas
	menu      []spqr.Action
	posts     []post
	fighters  []fighter
	mover     mover
	prospects [1 << 14]prospect
	lists     [1 << 9]shortlist
	// digest is that of the state, or 0 until it is needed.
	digest uint64
}

// look takes up a position from one side.
func (t *tactics) look(s *spqr.State, side game.Side, st *style) {
	if t.field != s.Field {
		if t.field != nil {
			*t = tactics{}
		}
		t.field = s.Field
	}
	t.State, t.side, t.foe, t.style = s, side, side.Other(), *st
	t.charts, t.mover.id, t.digest = [gaits]*chart{}, 0, 0
	lull := t.lull()
	t.impatience, t.unwieldy = 2*lull*lull, max(0, t.span()-150)
	t.zeal += t.impatience
	t.pace += t.impatience / 24
	t.foresee()
}

// Slip implements [ai.Tactics].
func (*tactics) Slip() int32 { return 520 }

// Rate implements [ai.Tactics].
func (t *tactics) Rate(s game.State[spqr.Action], q spqr.Question, st ai.Style, scores []int32) {
	t.rateIn(s.(*spqr.State), q, &styles[st], scores)
}

func (t *tactics) rateIn(s *spqr.State, q spqr.Question, st *style, scores []int32) {
	t.look(s, q.Side, st)
	switch q.Kind {
	case spqr.AskOrder:
		t.rateOrders(q.Options, scores)
	case spqr.AskMove:
		if t.Phase.Summoned != 0 {
			t.rateRides(q.Options, scores)
		} else {
			t.rateMoves(q.Options, scores)
		}
	case spqr.AskShock:
		t.rateShock(q.Options, scores)
	case spqr.AskWithdraw:
		t.rateWithdrawals(q.Options, scores)
	case spqr.AskBid:
		t.rateBids(q.Options, scores)
	default:
		for i := range q.Options {
			scores[i] = int32(t.rate(q.Kind, &q.Options[i]))
		}
	}
}

// sure is a score that no beginner's slip overturns.
const sure = 1000

func (t *tactics) rate(kind string, a *spqr.Action) int {
	m := &t.Matter
	switch a.Verb {
	case spqr.Declare:
		return t.rateStance(a.Stance)
	case spqr.Activate:
		return sure + t.urgency(a.Leader)*pick(kind == spqr.AskLeader, 1, t.Rated(a.Leader).Initiative)
	case spqr.Trump:
		return t.rateTrump(kind, a.Leader)
	case spqr.Momentum, spqr.Follow, spqr.Refuge, spqr.PullBack:
		return sure
	case spqr.Plan, spqr.Feign:
		return -sure
	case spqr.Post:
		return sure - t.gap(a.Hex)
	case spqr.Charge:
		t.Units[m.Unit].Flags |= spqr.Charging
		return t.attack(m.Unit) + t.grit + t.impatience/2
	case spqr.Shoot:
		return t.shot(a.Unit, a.Target, false) + 30*count(kind == spqr.AskFire) - 1
	case spqr.Extend:
		return pick(t.outnumbered(a.Hex), 30, -30) + 55*count(t.shrewd)
	case spqr.Face:
		return t.rateFacing(kind, a.Face)
	case spqr.Evade:
		return t.rateEvasion(a.Hex)
	case spqr.OpenRanks:
		return pick(t.Counters[m.Unit].Type <= spqr.HI, -sure, sure)
	case spqr.Choose:
		return t.rateChoice(kind, a.Unit)
	case spqr.Advance:
		return 40*t.Room(a.Unit) - t.threat(t.moving(a.Unit), spqr.Pose{At: a.Hex, Face: a.Face})
	case spqr.Go:
		return -50*count(t.Near(a.Hex, t.foe)) + pick(kind == spqr.AskRampage, -t.gap(a.Hex), 4*min(6, t.gap(a.Hex))*count(t.shrewd && kind == spqr.AskPath))
	}
	return 0
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func pick[T any](which bool, yes, no T) T {
	if which {
		return yes
	}
	return no
}
