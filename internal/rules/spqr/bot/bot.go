// Package bot is the computer's judgement of SPQR: its styles, and what each option is worth.
//
// Scores are in hundredths of a rout point. A place is valued by how far it is from the fight, the attack that can
// be made from it, the flank that it shows to any enemy in reach, and how well it keeps the line.
package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/spqr"
)

// New returns the tactics for one player.
func New() ai.Tactics[spqr.Action] { return &tactics{} }

// style is a manner of fighting.
type style struct {
	name string
	// pace is the worth of a hex of progress, and zeal of coming to blows. care weighs a bare flank, in tenths.
	pace, zeal, care int
}

const (
	advance ai.Style = iota
	steady
	stand
)

var styles = []style{
	advance: {"advance", 8, 160, 3},
	steady:  {"steady", 6, 25, 10},
	stand:   {"hold", 3, 0, 10},
}

// tactics holds what one question is judged by. All that outlasts a question is memory of pure results.
type tactics struct {
	*spqr.State
	side, foe game.Side
	style
	maps    [gaits]distances
	exits   [gaits]distances
	checked [gaits]bool
	menu    []spqr.Action
	combats spqr.Combats
	posts   []post
	// dangers are those to the unit scouted.
	dangers []danger
	scouted spqr.ID
}

// Styles implements [ai.Tactics].
func (*tactics) Styles() []string {
	return []string{styles[advance].name, styles[steady].name, styles[stand].name}
}

// Favour implements [ai.Tactics]. An army with a camp waits for the enemy to come up to it.
func (*tactics) Favour(s game.State[spqr.Action], side game.Side) ai.Style {
	if s.(*spqr.State).CampSide == side {
		return stand
	}
	return steady
}

// Slip implements [ai.Tactics].
func (*tactics) Slip() int32 { return 120 }

// Rate implements [ai.Tactics].
func (t *tactics) Rate(s game.State[spqr.Action], q spqr.Question, st ai.Style, scores []int32) {
	t.State, t.side, t.foe, t.style, t.checked = s.(*spqr.State), q.Side, q.Side.Other(), styles[st], [gaits]bool{}
	t.scouted = 0
	t.zeal += t.impatience()
	t.pace += t.impatience() / 24
	switch q.Kind {
	case spqr.AskOrder:
		t.rateOrders(q.Options, scores)
	case spqr.AskMove:
		if t.Phase.Summoned != 0 {
			t.survey(t.Phase.Summoned)
		}
		for i := range q.Options {
			scores[i] = int32(t.rateMove(&q.Options[i]))
		}
	case spqr.AskShock:
		t.rateShock(q.Options, scores)
	case spqr.AskWithdraw:
		t.WithdrawalHits(q.Options, scores)
		for i := range q.Options {
			scores[i] = int32(t.rateWithdrawal(&q.Options[i], int(scores[i])))
		}
	default:
		for i := range q.Options {
			scores[i] = int32(t.rate(q.Kind, &q.Options[i]))
		}
	}
}

// impatience grows with the turns, or two careful armies would never close.
func (t *tactics) impatience() int { return 2 * t.Turn * t.Turn }

// sure is a score that no beginner's slip overturns.
const sure = 1000

func (t *tactics) rate(kind string, a *spqr.Action) int {
	m := &t.Matter
	switch a.Verb {
	case spqr.Bid:
		return sure*count(a.Side == t.side) - int(a.Points)*10
	case spqr.Activate:
		return sure + t.urgency(a.Leader)*pick(kind == spqr.AskLeader, 1, t.Rated(a.Leader).Initiative)
	case spqr.Trump:
		return t.rateTrump(kind, a.Leader)
	case spqr.Momentum, spqr.Follow, spqr.Refuge, spqr.PullBack:
		return sure
	case spqr.Plan, spqr.Feign:
		return -sure
	case spqr.Post:
		return sure - t.gap(heavy, a.Hex)
	case spqr.Charge:
		t.Units[m.Unit].Flags |= spqr.Charging
		return t.attack(m.Unit) + t.zeal/2
	case spqr.Shoot:
		return t.shot(a.Unit, a.Target, false) + 30*count(kind == spqr.AskFire) - 1
	case spqr.Extend:
		return pick(t.outnumbered(a.Hex), 30, -30)
	case spqr.Face:
		return t.rateFacing(kind, a.Face)
	case spqr.Evade:
		return t.rateEvasion(a.Hex)
	case spqr.OpenRanks:
		return pick(t.Counters[m.Unit].Type <= spqr.HI, -sure, sure)
	case spqr.Choose:
		return t.rateChoice(kind, a.Unit)
	case spqr.Advance:
		return 40*t.Room(a.Unit) - t.exposure(a.Unit, spqr.Pose{At: a.Hex, Face: a.Face})
	case spqr.Go:
		return -50*count(t.Near(a.Hex, t.foe)) + pick(kind == spqr.AskRampage, -t.gap(heavy, a.Hex), 0)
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
