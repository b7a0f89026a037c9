// Package bot is the computer's judgement of One-Hour battles.
//
// Scores are in points, and a fresh unit of heavy infantry is worth about a thousand. Every charge that pays
// is made first. Each other unit then picks a goal (an enemy, an open flank, an objective or the way out),
// and takes the place that best weighs progress toward it against what can be struck, and suffered, there.
package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/onehour"
)

type (
	id     = onehour.ID
	unit   = onehour.Unit
	action = onehour.Action
)

const inch = onehour.Inch

// first puts an option ahead of every ordinary move, and never behind them all. So does declined, for an attack that does not pay.
const first, never, declined = 100_000, -1_000_000, never + 1

// New returns the tactics for one player.
func New() ai.Tactics[action] { return &tactics{} }

// tactics holds what one question is judged by. All that outlasts a question is memory of pure results.
type tactics struct {
	*onehour.State
	side, foe game.Side
	style
	// left counts this side's turns, the present one included.
	left int
	// surplus is how many more free units it has than the enemy, missiles apart.
	surplus int

	mover    mover
	forecast forecast
	// maps are the ways round the terrain, for those who cannot enter woods and those who can.
	maps [2]roadMap
}

// Styles implements [ai.Tactics].
func (*tactics) Styles() []string { return styleNames }

// Slip implements [ai.Tactics].
func (*tactics) Slip() int32 { return 250 }

// Favour implements [ai.Tactics]. Only a side that is winning as things stand can afford to wait.
func (*tactics) Favour(state game.State[action], side game.Side) ai.Style {
	if s := state.(*onehour.State); s.Turn > 0 && s.Layout.Victory != onehour.Escape && s.Verdict().Winner == side {
		return hold
	}
	return press
}

// Rate implements [ai.Tactics].
func (t *tactics) Rate(s game.State[action], q onehour.Question, style ai.Style, scores []int32) {
	t.look(s.(*onehour.State), q.Side, pressing.in(style))
	t.bold, t.pull = t.bold+t.haste*t.Turn, t.pull+t.haste*t.Turn/2
	if lead := t.Those(t.foe, onehour.Waiting).Len() - t.Those(t.side, onehour.Waiting).Len(); lead > 0 && style == press {
		// Numbers are on its side only until the enemy's reserves come.
		t.bold, t.pull = t.bold+2*t.haste*lead, t.pull+4*t.haste*lead
	}
	t.takeStock()
	if t.rateAll(q.Options, scores); t.Phase == onehour.Moving && style != advance {
		shortlist(q.Options, scores)
	}
}

func (t *tactics) look(s *onehour.State, side game.Side, st style) {
	t.State, t.side, t.foe, t.style = s, side, side.Other(), st
	t.left, t.surplus, t.mover.id = t.Turns-t.Turn+1, 0, onehour.None
}

// takeStock counts the surplus, and makes the stronger army the bolder.
func (t *tactics) takeStock() {
	var strength, free [2]int
	for id := range t.On[0].Or(t.On[1]).All {
		u, side := &t.Units[id], onehour.SideOf(id)
		if strength[side] += price(u.Troop) * stamina(u); !u.Engaged() && u.Range == 0 {
			free[side]++
		}
	}
	confidence := t.edge * (shareOf(strength[t.side], strength[t.foe]) - 500) / 100
	t.bold, t.pull, t.surplus = t.bold+confidence, t.pull+confidence/2, free[t.side]-free[t.foe]
}

func (t *tactics) rateAll(options []action, scores []int32) {
	for i, a := range options {
		scores[i] = int32(t.rate(a))
	}
}

func (t *tactics) rate(a action) int {
	switch a.Verb {
	case onehour.Done:
		return t.rateDone()
	case onehour.Move, onehour.Stay:
		return t.rateMove(a)
	case onehour.Place:
		if t.Phase == onehour.Deploying {
			return never
		}
		return t.rateArrival(a)
	case onehour.Charge, onehour.Confront, onehour.BreakOff:
		return t.rateMelee(a)
	case onehour.Shoot:
		return t.damage(t.Shot(&t.Units[a.Unit], &t.Units[a.Target], nil), &t.Units[a.Target])
	case onehour.Strike:
		u := &t.Units[a.Unit]
		foe := u.Links[onehour.Front]
		return t.damage(t.Melee(u, &t.Units[foe], t.FaceTo(foe, a.Unit), false, nil), &t.Units[foe])
	case onehour.Drop:
		return -t.need(&t.Units[a.Unit])
	case onehour.Appoint:
		return price(t.Units[a.Unit].Troop)
	case onehour.KeepEdge, onehour.ChangeEdge:
		return t.rateEdge(a.Verb == onehour.KeepEdge)
	case onehour.GoFirst, onehour.GoSecond:
		return 0
	default:
		return never
	}
}

// rateDone accepts the suggested line-up, and ends any other step only when nothing worth doing is left.
func (t *tactics) rateDone() int {
	if t.Phase == onehour.Moving {
		return never / 2
	}
	return 0
}

// need is what a unit is worth to the army that may drop it.
func (t *tactics) need(u *unit) int {
	if u.Move == 0 && (t.RoleOf(t.side).Start == 0 || t.PartOf(t.side) == onehour.Attacker && t.Layout.Victory != onehour.Kills) {
		return 0
	}
	return price(u.Troop)
}

// rateEdge prefers the half of the table that has the hills.
func (t *tactics) rateEdge(keep bool) (score int) {
	for _, f := range t.Ground.All() {
		if north := int((f.Min.Y + f.Max.Y - t.Table.Max.Y) / inch); f.Kind == onehour.Hill {
			score += north
		}
	}
	if keep == (t.side == t.Attacker) {
		return -score
	}
	return score
}
