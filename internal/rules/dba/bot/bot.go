// Package bot is the computer's judgement of De Bellis Antiquitatis: its styles, and what each option is worth.
//
// Scores are in points, and an element is worth about a thousand. An order is worth what it adds to
// the fights that it touches and to the places of those it moves, for each PIP that it costs.
// The parts of that sum are kept in hundredths of a point.
package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// New returns the tactics for one player.
func New() ai.Tactics[dba.Action] { return &tactics{} }

// tactics holds what one question is judged by. Nothing in it outlasts the question.
type tactics struct {
	*dba.State
	side, foe game.Side
	style     *style
	plan      dba.Plan
	outlook
	// hasty is set for a first look at orders, of which the best will get a second.
	hasty  bool
	parade parade

	// The goals and places of own elements, and the fights of enemies, are worked out when first needed.
	surveyed, weighed geom.Set
	goals             [geom.MaxIDs]goal
	places, fights    [geom.MaxIDs]int
	// So is the menace to the elements of either side.
	feared geom.Set
	fears  [geom.MaxIDs]int
	// helpers are the plans of the orders that could follow up an attack.
	helpers [2]dba.Plan
}

// style is a manner of fighting.
type style struct {
	name string
	// nerve is the points added to each fight. The rest are hundredths of its usual care for keeping
	// order, for the enemy's next bound, for closing with him and for getting round him.
	nerve, order, fear int
	pull, sweep        int64
	// A wary army looks ahead to its next orders and the enemy's. With refuse, the foot wait for the enemy and the horse go ahead.
	wary, refuse bool
}

const (
	advance ai.Style = iota
	battle
	envelop
	press
	hold
	outflank
)

var styles = [...]style{
	advance:  {name: "advance", nerve: 250, order: 100, pull: 150},
	battle:   {name: "battle", order: 100, fear: 100, pull: 100, sweep: 100, wary: true},
	envelop:  {name: "envelop", order: 80, fear: 100, pull: 100, sweep: 100, wary: true, refuse: true},
	press:    {name: "press", nerve: 70, order: 80, fear: 60, pull: 130, sweep: 100, wary: true},
	hold:     {name: "hold", nerve: -70, order: 130, fear: 200, pull: 30, sweep: 60, wary: true},
	outflank: {name: "outflank", order: 50, fear: 100, pull: 80, sweep: 220, wary: true},
}

// Styles implements [ai.Tactics].
func (*tactics) Styles() []string {
	names := make([]string, len(styles))
	for i := range styles {
		names[i] = styles[i].name
	}
	return names
}

// Favour implements [ai.Tactics]. An army that faces legions which must come on lets them, and works round their flanks.
// The legions must break through before it does.
func (*tactics) Favour(state game.State[dba.Action], side game.Side) ai.Style {
	switch s := state.(*dba.State); {
	case !s.Legions.And(s.On[side]).Empty():
		return press
	case !s.Legions.And(s.On[side.Other()]).Empty() && s.Quiet < 8:
		return envelop
	}
	return battle
}

// Slip implements [ai.Tactics].
func (*tactics) Slip() int32 { return 400 }

// Rate implements [ai.Tactics]. Declining or ending a phase is worth nothing, and all else is measured from that.
func (t *tactics) Rate(s game.State[dba.Action], q dba.Question, style ai.Style, scores []int32) {
	t.rateIn(s.(*dba.State), q, &styles[style], scores)
}

func (t *tactics) rateIn(s *dba.State, q dba.Question, style *style, scores []int32) {
	t.State, t.side, t.foe, t.style = s, q.Side, q.Side.Other(), style
	t.hasty = q.Kind == dba.AskMove && t.style.wary
	switch {
	case q.Kind == dba.AskMove:
		t.survey()
	case q.Kind == dba.AskDeploy && t.style.wary && !t.Placed:
		t.rateFormations(q.Options, scores)
		return
	}
	for i := range q.Options {
		scores[i] = int32(t.rate(&q.Options[i]))
	}
	if t.hasty {
		t.secondThoughts(q.Options, scores)
	}
}

// sure outweighs any slip.
const sure = 10000

func when(worthwhile bool) int {
	if worthwhile {
		return sure
	}
	return -sure
}

func (t *tactics) rate(a *dba.Action) int {
	switch a.Verb {
	case dba.Done, dba.Pass, dba.GoSecond:
		return 0
	case dba.Move, dba.Enter, dba.March, dba.Narrow:
		return t.rateOrder(a, false)
	case dba.Wait:
		return 2
	case dba.Extra:
		return when(t.Phase == dba.Moving && t.doorAjar()) / 100
	case dba.Seize:
		return when(t.crisis())
	case dba.Fight, dba.Shoot:
		return t.rateFight(a)
	case dba.Aim:
		return t.worth(a.Other) - 100*t.At(a.Other).VsFoot
	case dba.Boost, dba.Reroll:
		return t.rateChip(a)
	case dba.Give:
		return t.need(int(a.N))
	case dba.Double:
		return when(t.busy(0) >= 4)
	case dba.Withdraw:
		size, lost := t.Strength(t.side, -1)
		_, theirs := t.Strength(t.foe, -1)
		return when(4*(lost-theirs) >= size && lost > 1)
	case dba.Halt:
		return when(t.Quiet >= 3)
	case dba.Recruit:
		return 100 * dba.Type(a.Other).Troop().VsFoot
	case dba.Desert:
		return 100 * (t.At(a.ID).VsFoot + t.At(a.ID).VsMounted)
	case dba.Edge:
		return t.rateEdge(int(a.N))
	case dba.GoFirst:
		return when(t.Deployer != t.side || t.Opener != t.side) / 100
	case dba.Alter:
		return t.rateGround(int(a.N), 1<<a.Other)
	case dba.Redo, dba.Pitch, dba.Form, dba.FightAll:
		return ai.Unrated
	}
	return sure // it withdraws all who can, stops the enemy's withdrawal, and plays any card
}

// light counts a side's troops that are at home in bad going, in thousandths of its army.
func (t *tactics) light(side game.Side) (n int) {
	for _, u := range t.Armies[side].Elements {
		if u.Troop.Type.AtHomeInBadGoing() {
			n += 1000
		}
	}
	return n / len(t.Armies[side].Elements)
}

// rateGround has the army with fewer light troops clear what bad going it may.
func (t *tactics) rateGround(feature int, kind dba.Ground) int {
	return when(kind == dba.GentleHill && t.State.Features[feature].Kind&dba.BadGoing != 0 && t.light(t.side) < t.light(t.foe))
}

// rateEdge prefers the edge with the least in the way of deploying.
func (t *tactics) rateEdge(edge int) (score int) {
	centre := geom.Pose{Vec: t.Table.Box().Centre, Heading: geom.Angle(edge) * geom.Quarter}
	for x := int64(-3); x <= 3; x++ {
		if t.GroundAt(geom.Centred(centre.Step(x*dba.BaseWidth, t.Depth/5), dba.BaseWidth, t.Depth/5))&(dba.BadGoing|dba.River) != 0 {
			score -= 100
		}
	}
	return score
}

// busy counts the elements of a command that are free to move and have the enemy near.
func (t *tactics) busy(c int) (n int) {
	for id := range t.On[t.side].All {
		if e := t.At(id); int(e.Command) == c && !e.Engaged() && e.Ahead == dba.None && t.foesNear(e.Box, e.Good) {
			n++
		}
	}
	return n
}

// need is how much a command wants the best die that is left.
func (t *tactics) need(c int) int {
	command := &t.Commands(t.side)[c]
	if command.Withdrawing {
		return 0
	}
	size, lost := t.Strength(t.side, c)
	return 300*t.busy(c) + 50*(size-lost) - 200*command.Pips
}

func (t *tactics) foesNear(box geom.Box, d int64) bool {
	return !t.Near(box.Bounds().Grow(d)).And(t.On[t.foe]).Empty()
}

// crisis reports whether so much is being fought that the first bound matters.
func (t *tactics) crisis() bool {
	fights := 0
	for id := range t.On[t.side].All {
		if t.At(id).Front != dba.None {
			fights++
		}
	}
	return fights >= 3
}

// doorAjar reports whether the PIPs have run out while an enemy general is overlapped in a fight.
func (t *tactics) doorAjar() bool {
	for _, command := range t.Commands(t.foe) {
		if g := command.General; g != dba.None && t.At(g).Front != dba.None && !t.At(g).Flanked() && t.Overlaps(g) != [2]bool{} {
			return t.Commands(t.side)[t.Chief(t.side)].Pips == 0
		}
	}
	return false
}
