// Package gametest is a toy rule set, for testing all that is built on the kernel.
//
// Two units, red and blue, stand on a road of five cells, and each side holds two hidden cards.
// A side plays a card, moves up to twice, may attack an adjacent enemy, and draws. The defender may
// stand and strike back, evade, or parry if it holds that card. A [Fault] breaks the rules on purpose.
package gametest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"punica/internal/game"
	"punica/internal/scene"
)

// Rules is a variant of the duel.
type Rules struct {
	// Blocks is each unit's strength, and Moves how often it may move in a turn.
	Blocks, Moves int
	// Cap is the turn after which play without people stops.
	Cap   int
	Fault Fault
	// Duels, if above 0, makes the game a war of that many duels.
	Duels int
}

// Standard is a sound duel.
var Standard = Rules{Blocks: 4, Moves: 2, Cap: 400}

// Fault is a mistake that a rule set might make.
type Fault string

// The faults.
const (
	ShowsHand    Fault = "shows the enemy's hand"
	TellsDraw    Fault = "tells everyone the card drawn"
	SkipsAsking  Fault = "asks only a holder of the parry"
	HintsAtHand  Fault = "words a choice by the enemy's hand"
	Peeks        Fault = "lets the computer see the enemy's hand"
	NeverRedraws Fault = "redraws nothing"
	Fickle       Fault = "keeps a count outside the state"
	Forgetful    Fault = "leaves the moves out of a checkpoint"
	Meddles      Fault = "changes the state while refusing"
	Overkills    Fault = "breaks its own audit"
	Bloodless    Fault = "never ends"
	Miscites     Fault = "cites a rule that does not exist"
	Misplaces    Fault = "attaches a choice to no cell"
	Panics       Fault = "panics at an attack"
)

// Engine returns the engine of the duel, or of the war. Every level but "random" takes the first option.
func (r Rules) Engine() game.Engine {
	if r.Duels > 0 {
		return game.Adapt[string](&war{rules: &r}, players, game.NewVenue(players))
	}
	return game.Adapt[string](r.open(), players)
}

// Start returns a duel before its deal.
func (r Rules) Start() game.State[string] { return r.open() }

// Standing returns a duel's turn, whose it is, and each side's blocks.
func Standing(s game.State[string]) (turn int, active game.Side, blocks [2]int) {
	d := s.(*duel)
	return d.Turn, d.Active, d.Blocks
}

func (r *Rules) open() *duel {
	return &duel{rules: r, count: new(atomic.Int64), state: state{At: [2]int{2, 4}, Blocks: [2]int{r.Blocks, r.Blocks}}}
}

func players(level string) (game.Player[string], error) {
	if !slices.Contains([]string{"random", "easy", "normal"}, level) {
		return nil, fmt.Errorf("unknown player %q", level)
	}
	return player(level), nil
}

type player string

func (p player) Choose(s game.State[string], q game.Question[string], r *rand.Rand) string {
	if d, ok := s.(*duel); ok && d.rules.Fault == Peeks && q.Kind == "card" && d.Hands[q.Side.Other()][parry] > 0 {
		return q.Options[len(q.Options)-1]
	}
	if p == "random" {
		return q.Options[r.IntN(len(q.Options))]
	}
	return q.Options[0]
}

const (
	roadLength = 5
	handSize   = 2
)

// The cards, each of which gives an attack its number of dice; the faces; and the phases.
const (
	parry = iota
	march
	charge
)

const (
	hit = iota
	flag
)

const (
	dealing = iota
	playing
	moving
	fighting
)

var (
	// Sides are the ids of the duel's sides.
	Sides  = [2]string{"red", "blue"}
	cards  = []string{"parry", "march", "charge"}
	faces  = []string{"hit", "flag", "miss"}
	phases = []string{"deal", "card", "move", "battle"}
	copies = [3]uint8{3, 4, 3}
	deck   = game.NewChance("card", cards...)
	die    = game.NewChance("battle", faces...)
)

type duel struct {
	rules *Rules
	count *atomic.Int64
	state
}

type state struct {
	Turn, Phase, Card, Moved int
	Active                   game.Side
	Attacked                 bool
	At, Blocks               [2]int
	Hands                    [2][3]uint8
}

type table = game.Table[string]

func (d *duel) Step(t table) {
	side := d.Active
	switch d.Phase {
	case dealing:
		for range handSize {
			d.draw(t, 0)
			d.draw(t, 1)
		}
		d.beginTurn(t, 0)
	case playing:
		var menu []string
		for card, n := range d.Hands[side] {
			menu = offer(menu, "play "+cards[card], n > 0)
		}
		d.Card = slices.Index(cards, ask(t, side, "card", menu)[len("play "):])
		d.Hands[side][d.Card]--
		d.Phase = moving
		d.note(t, scene.Event{Kind: scene.EventCard, Card: cards[d.Card]}, side, "plays "+cards[d.Card])
	case moving:
		may := d.Moved < d.rules.Moves
		action := ask(t, side, "move", offer(append(offer(nil, "forward", may && !d.adjacent()), "done"), "back", may && d.hasRoom(side)))
		if action == "done" {
			d.Phase = fighting
			return
		}
		d.Moved++
		d.move(t, side, action)
	case fighting:
		if ask(t, side, "battle", append(offer(nil, "attack", d.adjacent() && !d.Attacked), "end")) == "attack" {
			d.attack(t)
			return
		}
		d.refill(t, side)
		d.beginTurn(t, side.Other())
	}
}

func offer(menu []string, action string, legal bool) []string {
	if legal {
		return append(menu, action)
	}
	return menu
}

func ask(t table, side game.Side, kind string, menu []string) string {
	return t.Ask(game.Question[string]{Side: side, Kind: kind, Options: menu})
}

func (d *duel) beginTurn(t table, side game.Side) {
	d.Turn, d.Active, d.Phase, d.Moved, d.Attacked = d.Turn+1, side, playing, 0, false
	d.note(t, scene.Event{Kind: scene.EventTurn}, side, fmt.Sprint("begins turn ", d.Turn))
}

func (d *duel) attack(t table) {
	if d.rules.Fault == Panics {
		panic("the duel broke")
	}
	attacker, defender := d.Active, d.Active.Other()
	d.Attacked = true
	d.note(t, scene.Event{Kind: scene.EventAttack, Piece: Sides[attacker]}, attacker, "attacks")
	reaction, holds := "stand", d.Hands[defender][parry] > 0
	if holds || d.rules.Fault != SkipsAsking {
		reaction = ask(t, defender, "react", offer(offer([]string{"stand"}, "evade", d.hasRoom(defender)), "parry", holds))
	}
	switch reaction {
	case "parry":
		d.Hands[defender][parry]--
		d.note(t, scene.Event{Kind: scene.EventCard, Card: "parry"}, defender, "parries")
		d.refill(t, defender)
	case "evade":
		d.move(t, defender, "back")
	default:
		if held := d.strike(t, attacker, d.Card+1); held {
			d.strike(t, defender, 1)
		}
	}
}

// strike rolls at the side's enemy, and reports whether it is still in its cell.
func (d *duel) strike(t table, side game.Side, dice int) (held bool) {
	target, flagged := side.Other(), false
	e := scene.Event{Kind: scene.EventRoll, Modifiers: []scene.Modifier{{Name: "Blow", Effect: fmt.Sprint(dice, " dice"), Rule: "TOY-3"}}}
	for _, face := range t.Roll(game.Roll{Die: die, Side: side, Count: dice}) {
		e.Dice = append(e.Dice, scene.Die{Face: faces[face]})
		flagged = flagged || face == flag
		if face == hit && d.rules.Fault != Bloodless && (d.Blocks[target] > 0 || d.rules.Fault == Overkills) {
			d.Blocks[target]--
		}
	}
	if d.rules.Fault == Fickle && d.count.Add(1)%3 == 0 && d.Blocks[target] > 0 {
		d.Blocks[target]--
	}
	e.Result = fmt.Sprint(d.Blocks[target], " blocks left")
	d.note(t, e, side, "strikes")
	if d.Blocks[target] > 0 && flagged && d.hasRoom(target) && ask(t, target, "flags", []string{"hold", "yield"}) == "yield" {
		d.move(t, target, "back")
		return false
	}
	return d.Blocks[target] > 0
}

// next returns the cell that a side reaches by going "forward" or "back".
func (d *duel) next(side game.Side, way string) int {
	if (side == 0) == (way == "forward") {
		return d.At[side] + 1
	}
	return d.At[side] - 1
}

func (d *duel) move(t table, side game.Side, way string) {
	from := d.At[side]
	d.At[side] = d.next(side, way)
	d.note(t, scene.Event{Kind: scene.EventMove, Piece: Sides[side], Path: []string{cell(from), cell(d.At[side])}}, side, "moves "+way)
}

func (d *duel) adjacent() bool { return d.At[1]-d.At[0] == 1 }

func (d *duel) hasRoom(side game.Side) bool {
	behind := d.next(side, "back")
	return behind >= 1 && behind <= roadLength
}

// pile is the cards in neither hand: one that is played goes straight back.
func (d *duel) pile() []uint8 {
	pile := copies
	for card := range pile {
		pile[card] -= d.Hands[0][card] + d.Hands[1][card]
	}
	return pile[:]
}

func (d *duel) refill(t table, side game.Side) {
	if game.Count(d.Hands[side][:]) < handSize {
		d.draw(t, side)
	}
}

func (d *duel) draw(t table, side game.Side) {
	card := t.Draw(game.Draw{Deck: deck, Side: side, Secret: true, Pile: d.pile()})
	d.Hands[side][card]++
	told := scene.Only(side.Viewer())
	if d.rules.Fault == TellsDraw {
		told = scene.Everyone
	}
	t.Note(told, scene.Event{Kind: scene.EventDraw, Side: Sides[side], Card: cards[card], Text: names[side] + " draws " + cards[card] + "."})
	t.Note(scene.Everyone&^told, scene.Event{Kind: scene.EventDraw, Side: Sides[side], Text: names[side] + " draws a card."})
}

func (d *duel) note(t table, e scene.Event, side game.Side, verb string) {
	e.Side, e.Text, e.Rule = Sides[side], names[side]+" "+verb+".", "TOY-1"
	if d.rules.Fault == Miscites && e.Kind == scene.EventRoll {
		e.Rule = "TOY-99"
	}
	t.Note(scene.Everyone, e)
}

func (d *duel) Result() (game.Result, bool) {
	loser := slices.IndexFunc(d.Blocks[:], func(blocks int) bool { return blocks <= 0 })
	if loser < 0 {
		return game.Result{}, false
	}
	return game.Result{Winner: game.Side(loser).Other(), Ending: "blocks", Reason: "the duel", Rule: "TOY-4"}, true
}

func (d *duel) Capped() bool                  { return d.Turn > d.rules.Cap }
func (d *duel) Clone() game.State[string]     { return new(*d) }
func (d *duel) CopyFrom(s game.State[string]) { *d = *s.(*duel) }

func (d *duel) Redraw(seat game.Side, r *rand.Rand) {
	if d.rules.Fault == NeverRedraws {
		return
	}
	hand := &d.Hands[seat.Other()]
	held := game.Count(hand[:])
	clear(hand[:])
	for range held {
		pile := d.pile()
		hand[game.Pick(pile, r.IntN(game.Count(pile)))]++
	}
}

func (d *duel) Check(q game.Question[string], action string) error {
	if d.rules.Fault == Meddles {
		d.Turn++
	}
	if q.Kind == "move" && (action == "forward" || action == "back") && d.Moved >= d.rules.Moves {
		return game.Refuse("TOY-2", "A unit moves %d times at most.", d.rules.Moves)
	}
	return nil
}

func (d *duel) Audit() error {
	if d.At[0] < 1 || d.At[0] >= d.At[1] || d.At[1] > roadLength || min(d.Blocks[0], d.Blocks[1]) < 0 {
		return fmt.Errorf("the units cannot be at %v with %v blocks", d.At, d.Blocks)
	}
	return nil
}
