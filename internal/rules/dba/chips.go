package dba

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// The kinds of chip, as indexes of [Command.Chips].
const (
	advantage = iota
	initiative
)

// Modifier is the commander-in-chief's, for initiative and panic (CAN-6, CAN-15).
func (s *State) Modifier(side game.Side) int {
	if c := s.senior(side); c >= 0 {
		return s.Armies[side].Generals[c].Modifier
	}
	return -1
}

// rollInitiative returns who takes the turn's first bound (CAN-6, CAN-10).
func (s *State) rollInitiative(t Table) game.Side {
	for {
		var totals [2]int
		for side := range game.Nobody {
			die := initiativeDie.Throw(t, side, 0)
			totals[side] = die + s.Modifier(side)
			s.noteSum(t, Line{Rule: "CAN-6", Text: "{general} rolls for the initiative.", Side: side, Command: s.Chief(side)}, die, "Commander-in-chief", s.Modifier(side))
		}
		if totals[0] == totals[1] {
			continue
		}
		loser := game.Side(count(totals[1] < totals[0]))
		c := s.initiativeChip(loser)
		if c < 0 || !offered(t, loser, AskSeize, Action{Verb: Seize}) {
			return loser.Other()
		}
		s.Commands(loser)[c].Chips[initiative]--
		s.tell(t, scene.EventOrder, Line{Rule: "CAN-10", Text: "{general} spends a chip to seize the initiative.", Side: loser, Command: c})
		return loser
	}
}

// initiativeChip returns the command whose general holds an initiative chip, or -1.
func (s *State) initiativeChip(side game.Side) int {
	for c := range s.Commands(side) {
		if command := &s.Hosts[side].Commands[c]; command.Chips[initiative] > 0 && s.leads(command) {
			return c
		}
	}
	return -1
}

func (s *State) spendOnOrder(t Table, side game.Side) {
	c := s.initiativeChip(side)
	s.Commands(side)[c].Chips[initiative]--
	s.Extra = true
	s.tell(t, scene.EventOrder, Line{Rule: "CAN-11", Text: "{general} spends a chip on an extra order.", Side: side, Command: c})
}

// chipsFor appends the chips that may be spent on an element's fight, the least useful first (CAN-9, CAN-14).
func (s *State) chipsFor(menu []Action, verb Verb, id ID) []Action {
	e := s.At(id)
	holders := [2]int{int(e.Command), s.Chief(e.Side)}
	for kind := range 2 {
		for i, c := range holders {
			if command := &s.Hosts[e.Side].Commands[c]; command.Chips[kind] > 0 && s.leads(command) && (i == 0 || c != holders[0]) {
				menu = append(menu, Action{Verb: verb, N: uint8(c), Chip: kind == initiative})
			}
		}
	}
	return menu
}

// askChip offers one of the two in the fight its chips, and reports whether one is spent.
func (s *State) askChip(t Table, i int, verb Verb, kind string) bool {
	menu := s.chipsFor(t.Menu()[:0], verb, s.Combat.Who[i])
	if len(menu) == 0 {
		return false
	}
	a := t.Ask(Question{Side: s.At(s.Combat.Who[i]).Side, Kind: kind, Options: append(menu, Action{Verb: Pass})})
	if a.Verb != Pass {
		s.spendChip(t, i, a)
	}
	return a.Verb != Pass
}

func (s *State) spendChip(t Table, i int, a Action) {
	id := s.Combat.Who[i]
	line := Line{Rule: "CAN-12", Text: "{general} spends a chip: both sides roll again.", A: id, Side: s.At(id).Side, Command: int(a.N)}
	s.Commands(line.Side)[a.N].Chips[count(a.Chip)]--
	if a.Verb == Boost {
		s.Combat.Boost[i] = 1
		line.Rule, line.Text = "CAN-13", "{general} spends a chip to add 1 for {a}."
	}
	s.tell(t, scene.EventOrder, line)
}

// rerolls offers each side a new roll, the one with the lower total first (CAN-12).
func (s *State) rerolls(t Table, k *Stakes) bool {
	c := &s.Combat
	lead := c.Dice[0] + k.Factor[0] - c.Dice[1] - k.Factor[1]
	first := count(lead > 0 || lead == 0 && s.At(c.Who[1]).Side == s.Active)
	return s.askChip(t, first, Reroll, AskReroll) || s.askChip(t, 1-first, Reroll, AskReroll)
}
