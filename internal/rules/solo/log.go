package solo

import (
	"fmt"
	"strconv"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

func armies(n uint8) string {
	if n == 0 {
		return "no army"
	}
	return words.Count(int(n), "army", "armies")
}

// years names the turn's years (SOLO-4).
func (s *State) years() string {
	first := s.FirstYear - (max(s.Turn, 1)-1)*s.Years
	if s.Years == 1 {
		return fmt.Sprintf("%d BC", first)
	}
	return fmt.Sprintf("%d–%d BC", first, first-s.Years+1)
}

// force words some armies of a side, with its commander or without.
func (s *Setup) force(side game.Side, n uint8, led bool) string {
	switch commander := s.Sides[side].Commander.Name; {
	case !led:
		return armies(n)
	case n == 0:
		return commander
	default:
		return commander + " and " + armies(n)
	}
}

func (s *State) tell(d game.Dice, e scene.Event, side game.Side, format string, args ...any) {
	e.Side, e.Text = s.sideIDs()[side], fmt.Sprintf(format, args...)
	d.Note(scene.Everyone, e)
}

func (s *State) tellTurn(d game.Dice) {
	if d.Watching() {
		s.tell(d, scene.Event{Kind: scene.EventTurn, Rule: "SOLO-5"}, game.Nobody, "Turn %d: %s", s.Turn, s.years())
	}
}

func (s *State) tellArrival(d game.Dice, side game.Side) {
	if at := s.Commanders[side]; d.Watching() {
		e := scene.Event{Kind: scene.EventNote, Rule: "SOLO-10", Piece: s.commanderID(side), Path: []string{s.name(at)}}
		s.tell(d, e, side, "%s takes command in %s.", s.Sides[side].Commander.Name, s.name(at))
	}
}

// tellOrder says who moves first. face is the die that decided it after a draw, or 0.
func (s *State) tellOrder(d game.Dice, face int) {
	if !d.Watching() {
		return
	}
	first, second := s.Sides[s.First].Name, s.Sides[s.First.Other()].Name
	if face == 0 {
		s.tell(d, scene.Event{Kind: scene.EventScore, Rule: "SOLO-6"}, s.First.Other(), "%s commands the sea, so %s must move first.", second, first)
		return
	}
	e := scene.Event{Kind: scene.EventRoll, Rule: "SOLO-6", Dice: []scene.Die{{Face: strconv.Itoa(face)}}, Result: first + " moves first"}
	e.Modifiers = []scene.Modifier{{Name: s.Sides[0].Name, Effect: "1 to 3"}, {Name: s.Sides[1].Name, Effect: "4 to 6"}}
	s.tell(d, e, game.Nobody, "Neither side commands the sea, so a die says who moves first.")
}

func (s *State) tellMarch(d game.Dice, a Action) {
	if !d.Watching() {
		return
	}
	side, by := s.Active, "land"
	if s.Links[s.link(a.From, a.To)].Sea {
		by = "sea"
	}
	e := scene.Event{Kind: scene.EventMove, Rule: "SOLO-7", Piece: s.heapID(side, a.To, true), Path: []string{s.name(a.From), s.name(a.To)}}
	if a.Led {
		e.Piece = s.commanderID(side)
	}
	s.tell(d, e, side, "%s sends %s by %s from %s to %s.", s.Sides[side].Name, s.force(side, a.Armies, a.Led), by, s.name(a.From), s.name(a.To))
}

func (s *State) tellRest(d game.Dice) {
	if d.Watching() {
		s.tell(d, scene.Event{Kind: scene.EventNote, Rule: "SOLO-7"}, s.Active, "%s moves no army.", s.Sides[s.Active].Name)
	}
}

func (s *State) tellRecruit(d game.Dice, r Region) {
	if side := s.Active; d.Watching() {
		e := scene.Event{Kind: scene.EventOrder, Rule: "SOLO-13", Piece: s.heapID(side, r, false), Path: []string{s.name(r)}}
		s.tell(d, e, side, "%s raises an army in %s.", s.Sides[side].Name, s.name(r))
	}
}

func (s *State) tellTrim(d game.Dice, side game.Side, r Region, lost uint8) {
	if d.Watching() {
		e := scene.Event{Kind: scene.EventLoss, Rule: "SOLO-8", Piece: s.heapID(side, r, false), Path: []string{s.name(r)}}
		s.tell(d, e, side, "%s disbands %s in %s, which can feed only %d.", s.Sides[side].Name, armies(lost), s.name(r), s.Stack)
	}
}

func (s *State) tellLosses(d game.Dice, winner game.Side) {
	if !d.Watching() {
		return
	}
	where := s.name(s.Front)
	e := scene.Event{Kind: scene.EventLoss, Rule: "SOLO-12", Path: []string{where}}
	if winner == game.Nobody {
		s.tell(d, e, winner, "The battle in %s is drawn, and each side loses an army.", where)
	} else {
		s.tell(d, e, winner.Other(), "%s wins the battle in %s, and %s loses an army.", s.Sides[winner].Name, where, s.Sides[winner.Other()].Name)
	}
}

func (s *State) tellEarly(d game.Dice) {
	if d.Watching() {
		s.tell(d, scene.Event{Kind: scene.EventNote, Rule: "SOLO-11"}, game.Nobody, "%s in %s. The result waits for the battle for %s.",
			s.verdict(s.winners[s.field()]), s.name(s.field()), s.name(s.Front))
	}
}

func (s *State) tellYears(d game.Dice) {
	if d.Watching() {
		s.tell(d, scene.Event{Kind: scene.EventScore, Rule: "SOLO-15"}, game.Nobody, "%s ends with %s for %s and %s for %s.",
			s.years(), armies(uint8(s.Count(0))), s.Sides[0].Name, armies(uint8(s.Count(1))), s.Sides[1].Name)
	}
}
