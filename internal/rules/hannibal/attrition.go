package hannibal

import "punica/internal/game"

// attritionTable is by modified die from 1 to 7, and by column (HAN-62). From a 6, one loss is an elephant.
var attritionTable = [7][7]uint8{
	{0, 0, 0, 0, 0, 1, 1},
	{0, 0, 0, 0, 1, 1, 1},
	{0, 0, 0, 1, 1, 1, 2},
	{0, 0, 1, 1, 1, 2, 2},
	{0, 1, 1, 1, 2, 2, 3},
	{1, 1, 1, 2, 2, 3, 3},
	{1, 1, 2, 2, 3, 3, 4},
}

// Attrition returns the losses for a number of units or rounds, and whether one must be an elephant.
func Attrition(size, modified int) (losses int, elephant bool) {
	if size == 0 {
		return 0, false
	}
	column := [...]int{0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 6}[min(size, 10)]
	return int(attritionTable[min(max(modified, 1), 7)-1][column]), modified >= 6
}

// Ordeal is one roll on the Attrition Table.
type Ordeal struct {
	// Column is a number of units. Guide is the part of the modifier that a Native Guide gives.
	Column, Modifier, Guide int
	cause, rule             string
}

// Crossing returns the attrition of some units on a pass under the card in play (HAN-32, CARD-5).
func (s *State) Crossing(way Way, units int) Ordeal {
	o := Ordeal{Column: units, cause: "The Alps", rule: "HAN-32"}
	if way == Pass {
		o.cause, o.Modifier = "Mountain pass", -2
	}
	if s.Play.Effect == Guide {
		o.Guide = -s.Cards[s.Play.Card].Count
		o.Modifier += o.Guide
	}
	return o
}

// attrite rolls for some units at a post, and returns those lost.
func (s *State) attrite(t Table, side game.Side, at Post, u Units, o Ordeal) Units {
	if u.Count() == 0 {
		return Units{}
	}
	face := s.roll(t, attritionDie, side, int(at.Space()))
	n, elephant := Attrition(o.Column, face+o.Modifier)
	if t.Watching() {
		s.noteAttrition(t, side, at.Space(), o, face, min(n, u.Count()))
	}
	lost := s.chooseLosses(t, side, at.Space(), u, n, elephant)
	s.lose(t, side, at, lost, o.rule)
	return lost
}

// chooseLosses has a side pick n of some units.
func (s *State) chooseLosses(t Table, side game.Side, at Space, from Units, n int, elephant bool) Units {
	least, most := from.pick(n, 0), from.pick(n, n)
	if elephant {
		least = from.pick(n, 1)
	}
	if least == most {
		return least
	}
	menu := t.Menu()
	for e := least.Elephants; e <= most.Elephants; e++ {
		menu = append(menu, Action{Verb: Lose, N: e})
	}
	s.Task = Task{Left: least.Count(), At: at, Units: from}
	return from.pick(n, int(game.Decide(t, side, AskLosses, menu).N))
}
