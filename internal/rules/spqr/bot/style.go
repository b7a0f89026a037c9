package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/spqr"
)

// style is a manner of fighting.
type style struct {
	// manner tells the styles apart in memory.
	manner ai.Style
	name   string
	// pace is the worth of a hex of progress, and standoff how near troops go without attacking.
	pace, standoff int
	// zeal is the worth of a charge whatever its odds, and grit that of a standing attack.
	zeal, grit int
	// care weighs what the enemy could do to a flank, and wary to the front. Both are percentages.
	care, wary int
	// stray is the percentage of a unit that it stands to lose alone among the enemy.
	stray int
	// order is the worth of a neighbour in line.
	order int
	// march is the least percentage of its promise that a fresh line out of contact counts for, against single orders.
	march int
	// thrift weighs hits taken on the march, and rest those shed. Both are percentages.
	thrift, rest int
	// shrewd is set for a player who thinks of what follows a blow, and of when the battle will end. A beginner does not.
	shrewd bool
}

const (
	advance ai.Style = iota
	steady
	hold
	storm
	regroup
	escape
)

// The steady style, and the plain numbers of this package that weigh one thing against another, are fitted to self-play.
var styles = []style{
	advance: {manner: advance, name: "advance", pace: 45, standoff: 2, zeal: 400, grit: 250, order: 45, thrift: 120, rest: 150},
	steady:  {manner: steady, name: "steady", pace: 11, standoff: 2, zeal: 55, grit: 17, care: 19, wary: 29, stray: 80, order: 8, thrift: 270, rest: 195, shrewd: true},
	hold:    {manner: hold, name: "hold", pace: 8, standoff: 7, zeal: -40, grit: 30, care: 50, wary: 50, stray: 150, order: 15, march: 100, thrift: 230, rest: 200, shrewd: true},
	storm:   {manner: storm, name: "storm", pace: 16, standoff: 2, zeal: 130, grit: 100, care: 10, stray: 40, order: 8, march: 200, thrift: 120, rest: 100, shrewd: true},
	regroup: {manner: regroup, name: "regroup", pace: 4, standoff: 4, zeal: -400, grit: -100, care: 70, wary: 60, stray: 150, order: 25, thrift: 250, rest: 330, shrewd: true},
	// An army that runs has no use for what follows a blow.
	escape: {manner: escape, name: "escape", pace: 12, standoff: 2, zeal: 55, grit: 55, care: 16, wary: 22, stray: 100, order: 8, thrift: 235, rest: 172},
}

// shrewdly weighs a score by a percentage that only a shrewd player knows of.
func (st *style) shrewdly(score, percent int) int {
	if !st.shrewd {
		return score
	}
	return score * percent / 100
}

// Styles implements [ai.Tactics].
func (*tactics) Styles() []string { return styleNames }

var styleNames = func() (names []string) {
	for _, st := range styles {
		names = append(names, st.name)
	}
	return names
}()

// Favour implements [ai.Tactics]. An army that means to hold its camp waits for the enemy to come up to it,
// and one that has only to last out the turn picks no more fights.
func (*tactics) Favour(state game.State[spqr.Action], side game.Side) ai.Style {
	s := state.(*spqr.State)
	switch {
	case holdsOut(s, side):
		return regroup
	case s.Tallies[side].Stance == spqr.Run:
		return escape
	}
	return pick(s.CampSide == side, hold, steady)
}

// holdsOut reports whether a side knows that it wins if it loses no more in this turn (SPQR-100).
func holdsOut(s *spqr.State, side game.Side) bool {
	broken := func(side game.Side) bool { return s.Tallies[side].Lost >= s.Level(side, s.Tallies[side].Stance) }
	foe := side.Other()
	return broken(foe) && !broken(side) && (s.Tallies[foe].Known || s.Armies[foe].HoldLevel == 0)
}

// span is the side's units for each hundred individual orders that its leaders can give in a phase.
func (t *tactics) span() int {
	army, orders := &t.Armies[t.side], 1
	for l := range army.Leaders {
		orders += t.Officers[l].Initiative
	}
	return min(500, 100*int(army.Last-army.First+1)/orders)
}

// lull counts the turns that the losses so far do not account for. Without it, two careful armies would never close.
func (t *tactics) lull() int {
	const turnsToBreak = 4
	spent := 0
	for side := range game.Nobody {
		spent = max(spent, turnsToBreak*t.Tallies[side].Lost/t.Level(side, spqr.Run))
	}
	return max(0, t.Turn-spent)
}
