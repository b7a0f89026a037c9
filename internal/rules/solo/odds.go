package solo

import (
	"fmt"
	"strconv"

	"punica/internal/game"
	"punica/internal/scene"
)

// Chances are those of the first side's win, the second's and a draw, in percent.
type Chances [3]int

// MaxEdge is the largest edge that has odds of its own.
const MaxEdge = 3

// Fitted holds the quick odds that simulated battles give. Land is for the kind of battlefield in
// use, by the first side's edge from -MaxEdge up.
type Fitted struct {
	Sea  Chances
	Land [2*MaxEdge + 1]Chances
}

// Bonus returns what a side has in its favour in a land battle: each army beyond the first, and its commander (SOLO-18).
func (s *State) Bonus(side game.Side, r Region) int {
	bonus := int(s.Armies[side][r]) - 1
	if s.Commanders[side] == r {
		bonus++
	}
	return bonus
}

// opposed returns the winner when each side adds its bonus to a die.
func opposed(first, second int) game.Side {
	switch {
	case first > second:
		return 0
	case first < second:
		return 1
	}
	return game.Nobody
}

// diceOdds holds the chances of opposed dice, by the first side's edge from -6 up, in 36ths.
var diceOdds = func() (odds [13][3]int) {
	for edge := range odds {
		for throw := range 36 {
			odds[edge][opposed(throw/6+edge-6, throw%6)]++
		}
	}
	return odds
}()

// LandOdds returns the quick odds of a battle in a region, as weights, and their sum.
func (s *State) LandOdds(r Region) (weights [3]int, sum int) {
	return s.OddsAt(s.Bonus(0, r) - s.Bonus(1, r))
}

// OddsAt returns those of any land battle in which the first side has an edge.
func (s *Setup) OddsAt(edge int) (weights [3]int, sum int) {
	if s.Dice {
		return diceOdds[6+max(-6, min(6, edge))], 36
	}
	return s.Fitted.Land[MaxEdge+max(-MaxEdge, min(MaxEdge, edge))], 100
}

// odds returns the quick odds of the battle in hand.
func (s *State) odds() (weights [3]int, sum int) {
	switch {
	case s.Phase != AtSea:
		return s.LandOdds(s.field())
	case s.Dice:
		return diceOdds[6], 36
	}
	return s.Fitted.Sea, 100
}

var (
	die        = game.D6("die")
	percentile = game.NewDie("percentile", 100)
)

// estimate settles the battle in hand by quick odds (SOLO-18).
func (s *State) estimate(d game.Dice) game.Side {
	if s.Dice {
		return s.throw(d)
	}
	weights, _ := s.odds()
	roll := percentile.Throw(d, game.Nobody, int(s.field()))
	winner := game.Side(0)
	for rest := roll - weights[0]; rest > 0; rest -= weights[winner] {
		winner++
	}
	if d.Watching() {
		e := scene.Event{Kind: scene.EventRoll, Rule: "SOLO-18", Text: s.title() + ": the odds are rolled.", Result: s.verdict(winner)}
		e.Dice = []scene.Die{{Face: strconv.Itoa(roll)}}
		for side, from := game.Side(0), 1; side <= game.Nobody; side, from = side+1, from+weights[side] {
			if weights[side] > 0 {
				e.Modifiers = append(e.Modifiers, scene.Modifier{Name: s.verdict(side), Effect: fmt.Sprintf("%d to %d", from, from+weights[side]-1)})
			}
		}
		d.Note(scene.Everyone, e)
	}
	return winner
}

// throw settles the battle in hand by opposed dice.
func (s *State) throw(d game.Dice) game.Side {
	var totals [2]int
	for side := range game.Nobody {
		face, bonus := die.Throw(d, side, 0), 0
		if s.Phase != AtSea {
			bonus = s.Bonus(side, s.field())
		}
		if totals[side] = face + bonus; !d.Watching() {
			continue
		}
		e := scene.Event{
			Kind: scene.EventRoll, Side: s.Sides[side].ID, Rule: "SOLO-18", Text: s.title() + ": " + s.Sides[side].Name + " rolls.",
			Dice: []scene.Die{{Face: strconv.Itoa(face)}}, Result: "Total " + strconv.Itoa(totals[side]),
		}
		if bonus > 0 {
			e.Modifiers = []scene.Modifier{{Name: "Further armies and commander", Effect: "+" + strconv.Itoa(bonus), Rule: "SOLO-18"}}
		}
		d.Note(scene.Everyone, e)
	}
	return opposed(totals[0], totals[1])
}

func (s *Setup) verdict(winner game.Side) string {
	if winner == game.Nobody {
		return "A draw"
	}
	return s.Sides[winner].Name + " wins"
}

// showOdds gives quick odds as a side sees them.
func (s *Setup) showOdds(weights [3]int, sum int, side game.Side) *scene.Odds {
	odds := &scene.Odds{Rolls: []scene.RollOdds{}, Note: "An estimate, by quick odds."}
	for i, winner := range []game.Side{side, game.Nobody, side.Other()} {
		name := "draw"
		if winner != game.Nobody {
			name = s.Sides[winner].ID
		}
		odds.Outcomes = append(odds.Outcomes, scene.Outcome{Name: name, Label: s.verdict(winner), Chance: float64(weights[winner]) / float64(sum), Worth: 1 - i})
	}
	return odds
}
