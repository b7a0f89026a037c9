package cca

import (
	"punica/internal/game"
)

// maxTurns is how many turns each side has before play without people is stopped (CCA-18).
const maxTurns = 200

// Table is the kernel's, for this rule set's action.
type Table = game.Table[Action]

// Question is the kernel's, for this rule set's action.
type Question = game.Question[Action]

// The kinds of question.
const (
	AskCard    = "card"
	AskOrder   = "order"
	AskMove    = "move"
	AskBattle  = "battle"
	AskReact   = "react"
	AskGuard   = "guard"
	AskFlags   = "flags"
	AskRetreat = "retreat"
	AskEvade   = "evade"
	AskEscape  = "escape"
	AskRampage = "rampage"
	AskBack    = "battle-back"
	AskAdvance = "advance"
	AskExtra   = "extra-hex"
	AskBonus   = "bonus"
)

// Phase says which step comes next (CCA-15).
type Phase uint8

// The phases.
const (
	Dealing Phase = iota
	Playing
	Ordering
	Moving
	Battling
	MovingAgain
	Drawing
)

var phaseNames = []string{"deal", "card", "order", "move", "battle", "second move", "draw"}

// State is a game of Commands & Colors. Assignment copies it.
type State struct {
	*Field
	Placement

	// Works are each side's siege works that still stand, and objectives those it has yet to reach.
	Works, objectives [2]HexSet
	// fallen marks the dead leaders, as against those who have left the field.
	fallen uint32
	// coming marks those who have yet to arrive (CCA-25). A unit that has yet to is off the board, with its blocks.
	coming uint32

	hands          [2]Pile
	deck, discards Pile
	// Limit is each side's hand limit, and Turns the number of turns it has finished.
	Limit, Banners, Turns [2]int
	// Quiet counts the turns, of either side, that have ended since a block was last lost.
	Quiet int
	// awarded counts the banners that an umpire has given or taken, and umpired is set once he has changed the score.
	awarded [2]int
	umpired bool
	// shown is the card that each side played for its latest turn.
	shown [2]Card
	// copyable is what a Counter Attack would now copy (CCA-109).
	copyable precedent

	Active game.Side
	Phase  Phase
	Turn   Turn
	// Combat is the engagement in hand. It is zero between steps.
	Combat Combat

	over   bool
	result game.Result
}

var _ game.State[Action] = (*State)(nil)

// Step plays the deal, one card, one order, one move, one unit's battle, or the end of a turn.
func (s *State) Step(t Table) {
	switch s.Phase {
	case Dealing:
		s.deal(t)
	case Playing:
		s.playCard(t)
	case Ordering:
		s.giveOrder(t)
	case Moving, MovingAgain:
		s.makeMove(t)
	case Battling:
		s.battle(t)
	case Drawing:
		s.endTurn(t)
	}
}

// Result implements [game.Rules].
func (s *State) Result() (game.Result, bool) { return s.result, s.over }

// Capped implements [game.Rules].
func (s *State) Capped() bool { return min(s.Turns[0], s.Turns[1]) >= maxTurns }

// Clone implements [game.Rules].
func (s *State) Clone() game.State[Action] {
	c := *s
	return &c
}

// CopyFrom implements [game.Rules].
func (s *State) CopyFrom(o game.State[Action]) { *s = *o.(*State) }

// ask puts a question whose menu rests on public facts, unless there is only one option.
func ask(t Table, side game.Side, kind string, options []Action) Action {
	if len(options) == 1 {
		return options[0]
	}
	return t.Ask(Question{Side: side, Kind: kind, Options: options, Open: kind == AskRetreat || kind == AskEvade || kind == AskEscape})
}
