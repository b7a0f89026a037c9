// Package game is the kernel: rules are procedures that ask.
//
// A rule set is a [State] whose Step plays one short stretch of the game, reaching the world
// only through a [Table]. A game in progress is a checkpoint (the state between two steps)
// plus the tape of answers and dice since. [Adapt] hides a rule set's types behind text,
// so that everything above this package serves every rule set alike.
package game

import (
	"hash/fnv"
	"strconv"

	"punica/internal/scene"
)

// Side is one of the two armies, 0 or 1, in the order of the scenario's sides.
type Side uint8

// Nobody is the winner of a draw, and the owner of what belongs to neither side.
const Nobody Side = 2

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// Viewer returns the side as someone who looks at the game.
func (s Side) Viewer() scene.Viewer { return scene.Viewer(s) }

// Table is all that rules know of the world outside their state. A is the rule set's action.
//
// Ask, Roll and Draw may never return: the step is then run again from its checkpoint once
// the outcome is known. So a step changes nothing but its state, keeps no secret in a local
// variable across an Ask, and puts in the state whatever a player needs in order to answer.
type Table[A comparable] interface {
	// Menu lends an empty buffer for the options of the next question.
	Menu() []A
	// Ask returns a legal answer. Rules skip a question only if public facts leave one option.
	Ask(Question[A]) A
	// Draw returns the index of a card that is in the pile. The rules take it out.
	Draw(Draw) int
	// Fight has a campaign's battle settled. Nothing is asked, rolled or drawn before it in its step.
	Fight(Battle) Report
	Dice
}

// Question is a decision that the rules wait for.
type Question[A comparable] struct {
	Side Side
	// Open admits any answer that [Rules.Check] passes; the menu then holds only a selection.
	Open bool
	// Secret keeps the answer from the opponent.
	Secret bool
	// Kind names the question on the tape.
	Kind string
	// Options is the menu, never empty, and valid until the question is answered.
	Options []A
}

// Decide puts a closed question whose menu rests on public facts, unless there is only one option.
func Decide[A comparable](t Table[A], side Side, kind string, menu []A) A {
	if len(menu) == 1 {
		return menu[0]
	}
	return t.Ask(Question[A]{Side: side, Kind: kind, Options: menu})
}

// Chance is a kind of roll or draw, with the names of its outcomes: a die's faces, or a deck's cards.
type Chance struct {
	kind  string
	names []string
	key   uint64
}

// NewChance declares a kind of roll or draw. Its names go on the tape: they are single
// lower-case words, and stay as they are once released.
func NewChance(kind string, names ...string) *Chance {
	h := fnv.New64a()
	h.Write([]byte(kind))
	return &Chance{kind: kind, names: names, key: h.Sum64()}
}

// NewDie declares a kind of roll whose faces are the numbers from 1 up.
func NewDie(kind string, faces int) *Chance {
	names := make([]string, faces)
	for i := range names {
		names[i] = strconv.Itoa(i + 1)
	}
	return NewChance(kind, names...)
}

// D6 declares a kind of roll of ordinary dice.
func D6(kind string) *Chance { return NewDie(kind, 6) }

// Throw rolls one numbered die, and returns its number.
func (c *Chance) Throw(d Dice, side Side, subject int) int {
	return int(d.Roll(Roll{Die: c, Side: side, Subject: subject, Count: 1})[0]) + 1
}

// Roll is one throw of dice.
type Roll struct {
	Die  *Chance
	Side Side
	// Subject is the piece or place concerned. Playouts of one seed share its luck.
	Subject int
	Count   int
}

// Draw is one card taken at random from an unordered pile, so no deck order exists to leak.
type Draw struct {
	Deck *Chance
	Side Side
	// Secret shows the card to Side alone.
	Secret bool
	// Pile counts the copies of each of the deck's cards. It holds at least one.
	Pile []uint8
}

// Pick returns the card at a place in a pile, counted from 0 through the copies in order.
func Pick(pile []uint8, place int) int {
	card := 0
	for place -= int(pile[0]); place >= 0; place -= int(pile[card]) {
		card++
	}
	return card
}

// Count returns the number of cards in a pile.
func Count(pile []uint8) int {
	n := 0
	for _, copies := range pile {
		n += int(copies)
	}
	return n
}
