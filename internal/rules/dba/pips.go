package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// rollPips opens with the campaign's declarations, and rolls every command's dice (DBA-14, DBA-H5, DBA-H6, CAN-15).
func (s *State) rollPips(t Table) {
	side := s.Active
	if s.Loser == side.Other() && offered(t, side, AskHalt, Action{Verb: Halt}) {
		s.tell(t, scene.EventNote, Line{Rule: "DBA-H13", Text: "{side} calls off the pursuit.", Side: side})
		s.Phase = Over
		return
	}
	s.tryWithdrawal(t)
	s.Phase = Before
	commands, army := s.Commands(side), &s.Armies[side]
	var manned [MaxGenerals]bool
	for id := range s.Army(side).All {
		manned[s.At(id).Command] = true
	}
	pooled := 0
	for c := range commands {
		command := &commands[c]
		led := s.leads(command)
		switch {
		case s.Battlelines && !led && (c > 0 || s.senior(side) >= 0), !s.Battlelines && !manned[c]:
		case s.Pools && led && s.leads(&commands[0]) && (c == 0 || s.InRange(commands[0].General, geom.Only(command.General))):
			command.Owed = 1
			pooled++
		default:
			dice := 1
			if s.Pools && led {
				dice = max(army.Generals[c].Rating, 1)
			}
			faces := t.Roll(game.Roll{Die: pipDie, Side: side, Subject: c, Count: dice})
			for _, face := range faces {
				command.Pips = max(command.Pips, 1+int(face))
			}
			if s.ModifiedPips && led {
				command.Pips = max(command.Pips+army.Generals[c].Modifier, 1)
			}
			s.notePips(t, c, faces)
		}
	}
	if pooled > 0 {
		faces := t.Roll(game.Roll{Die: pipDie, Side: side, Count: max(army.Generals[0].Rating, 1) + pooled - 1 + army.ExtraDice})
		for _, face := range faces {
			s.Pool[1+face]++
		}
		s.Phase = Assigning
		s.notePool(t, faces, pooled-1)
	}
}

// PoolDie returns the nth best of the unassigned dice, from 0, or 0 if there are too few.
func (s *State) PoolDie(n int) int {
	for score := 6; score > 0; score-- {
		if n -= s.Pool[score]; n < 0 {
			return score
		}
	}
	return 0
}

// assignPips hands out the best die that is left (DBA-H5, DBA-H7). Nobody gains by a lower one.
func (s *State) assignPips(t Table) {
	side := s.Active
	commands, host, menu := s.Commands(side), &s.Hosts[side], t.Menu()[:0]
	owed := 0
	for c, command := range commands {
		if owed += command.Owed; command.Owed > 0 {
			menu = append(menu, Action{Verb: Give, N: uint8(c)})
		}
	}
	switch {
	case s.Tries == 0 && s.Armies[side].Generals[0].Double && !host.Doubled && s.PoolDie(owed) > 0:
		menu = append(menu, Action{Verb: Double})
	case s.PoolDie(0) == s.PoolDie(owed-1):
		menu = menu[:1]
	}
	a := game.Decide(t, side, AskPips, menu)
	if a.Verb == Double {
		host.Doubled = true
		commands[0].Owed++
		s.tell(t, scene.EventOrder, Line{Rule: "DBA-H7", Text: "{general} will take two dice for his own command.", Side: side})
		return
	}
	die := s.PoolDie(0)
	s.Pool[die]--
	s.Tries++
	commands[a.N].Pips += die
	commands[a.N].Owed--
	if owed == 1 {
		s.Pool, s.Phase, s.Tries = [7]int{}, Before, 0
	}
	s.tell(t, scene.EventOrder, Line{Rule: "DBA-H5", Text: "{general} gets the {n}.", Side: side, Command: int(a.N), N: int64(die)})
}

// Rating is the tactical rating of the senior general on the field, or 0 (DBA-H11).
func (s *State) Rating(side game.Side) int {
	if c := s.senior(side); c >= 0 {
		return s.Armies[side].Generals[c].Rating
	}
	return 0
}

// tryWithdrawal offers the active army a voluntary withdrawal (DBA-H11).
func (s *State) tryWithdrawal(t Table) {
	side, foe := s.Active, s.Active.Other()
	if !s.Voluntary || s.Ending != "" || s.Armies[side].Cornered || s.Hosts[side].Bounds == 1 || s.Rating(side) == 0 ||
		!offered(t, side, AskWithdraw, Action{Verb: Withdraw}) {
		return
	}
	if !s.testRating(t, side, "{side} tries to withdraw.") ||
		s.Rating(foe) > 0 && offered(t, foe, AskHinder, Action{Verb: Hinder}) && s.testRating(t, foe, "{side} tries to stop the withdrawal.") {
		return
	}
	s.giveWay(t, side, EndWithdrew)
}

func (s *State) testRating(t Table, side game.Side, text string) bool {
	die := withdrawalDie.Throw(t, side, 0)
	s.noteTest(t, side, text, die)
	return die <= s.Rating(side)
}
