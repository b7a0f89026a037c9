package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// The ways in which a battle ends.
const (
	// EndBroken is DBA-49, EndGeneral the same by a general's death, and EndPanic CAN-7.
	EndBroken  = "broken"
	EndGeneral = "general"
	EndPanic   = "panic"
	// EndBeaten is DBA-H13, EndWithdrew a voluntary withdrawal that got away unbeaten (DBA-H11),
	// and EndDelay the attacker's running out of time (DBA-H12, DBA-H13).
	EndBeaten   = "beaten"
	EndWithdrew = "withdrew"
	EndDelay    = "delay"
)

var endings = map[string]Line{
	EndBroken:   {Rule: "DBA-49", Text: "by breaking the enemy's army"},
	EndGeneral:  {Rule: "DBA-49", Text: "by killing the enemy's general"},
	EndPanic:    {Rule: "CAN-7", Text: "as the enemy panics and flees"},
	EndBeaten:   {Rule: "DBA-H13", Text: "by driving the enemy from the field"},
	EndWithdrew: {Rule: "DBA-H11", Text: "as the enemy withdraws in good order"},
	EndDelay:    {Rule: "DBA-H12", Text: "as the attack comes to nothing"},
}

// Limits of a battle's length, in bounds (DBA-50, DBA-H12, DBA-H13, CAN-7).
const (
	longest       = 200
	longestPanic  = 120
	standardDelay = 12
)

// Result implements [game.Rules].
func (s *State) Result() (game.Result, bool) {
	if s.Phase != Over {
		return game.Result{}, false
	}
	ending := endings[s.Ending]
	if s.Loser == game.Nobody {
		return game.Result{Winner: game.Nobody, Ending: s.Ending, Reason: "as both armies break", Rule: ending.Rule}, true
	}
	return game.Result{Winner: s.Loser.Other(), Ending: s.Ending, Reason: ending.Text, Rule: ending.Rule}, true
}

// Capped implements [game.Rules].
func (s *State) Capped() bool {
	return s.Bound > longest || s.Initiative && s.Bound > longestPanic && !s.Beaten
}

// Strength counts the elements that a command began with and has lost, or a whole side's if c is negative.
// A camp that the enemy holds counts as a sixth of them (DBA-49, DBA-50, DBA-H8).
func (s *State) Strength(side game.Side, c int) (size, lost int) {
	for i := range s.Elements {
		if e := &s.Elements[i]; e.Side == side && e.Fate != Absent && e.Type != CF && (c < 0 || int(e.Command) == c) {
			size, lost = size+1, lost+count(e.Fate == Destroyed && !e.Type.in(s.Edition.uncounted))
		}
	}
	if g := s.Hosts[side].Garrison; g != None && s.At(g).Side != side {
		lost += size / 6
	}
	return size, lost
}

// PanicLosses counts a side's losses, with skirmishers and elephants as halves (CAN-8).
func (s *State) PanicLosses(side game.Side) int {
	halves := 0
	for i := range s.Elements {
		if e := &s.Elements[i]; e.Side == side && e.Fate == Destroyed {
			halves += 2 - count(e.Type.in(1<<Ps|1<<El))
		}
	}
	return halves / 2
}

// Panics reports whether the battle is decided by panic.
func (b *Battle) Panics() bool { return b.Armies[0].Panic+b.Armies[1].Panic > 0 }

// endBound sees whether the battle is decided (DBA-13).
func (s *State) endBound(t Table) {
	s.Phase = Opening
	if s.Quiet++; s.Closing && s.Ending == "" && s.closes() || s.Stir {
		s.Quiet = 0
	}
	var out [2]bool
	for side := range game.Nobody {
		out[side] = s.Army(side).Empty()
	}
	switch {
	case s.Beaten:
		s.judgeCommands(t, out)
	case s.Ending != "":
	case out[0] || out[1]:
		s.finish(out, EndBroken)
	case !s.Panics():
		s.judgeLosses()
	case s.Bound%2 == 0:
		s.finish([2]bool{s.panics(t, 0), s.panics(t, 1)}, EndPanic)
	}
	switch {
	case s.Phase == Over:
	case s.Ending != "":
		if out[0] || out[1] || s.Quiet >= standardDelay || s.Bound >= longest {
			s.Phase = Over
		}
	case s.Beaten && s.Bound >= longest:
		s.Loser, s.Ending, s.Phase = s.Attacker, EndDelay, Over
	case s.Delay > 0 && s.Quiet >= s.Delay:
		s.giveWay(t, s.Attacker, EndDelay)
		s.Quiet = 0
	}
}

// finish ends the battle if either side has lost.
func (s *State) finish(lost [2]bool, ending string) {
	if lost[0] || lost[1] {
		s.Phase, s.Ending, s.Loser = Over, ending, game.Side(count(lost[1])+count(lost[0] && lost[1]))
	}
}

// BreakPoint is the number of losses that break an army of a size (DBA-50).
func BreakPoint(size int) int { return max(size/3, 1) }

// judgeLosses applies DBA-49.
func (s *State) judgeLosses() {
	for side := range game.Nobody {
		size, lost := s.Strength(side, -1)
		_, theirs := s.Strength(side.Other(), -1)
		switch g := s.Hosts[side].Commands[0].General; {
		case lost <= theirs:
		case lost >= BreakPoint(size):
			s.finish([2]bool{side == 0, side == 1}, EndBroken)
		case g != None && s.At(g).Fate == Destroyed:
			s.finish([2]bool{side == 0, side == 1}, EndGeneral)
		}
	}
}

// panics tests an army that has reached its panic level (CAN-7).
func (s *State) panics(t Table, side game.Side) bool {
	level := s.Armies[side].Panic
	excess := s.PanicLosses(side) - level
	if level == 0 || excess < 0 {
		return false
	}
	die := panicDie.Throw(t, side, 0)
	s.notePanic(t, side, die, excess)
	return die+s.Modifier(side)-excess <= 0
}

// judgeCommands finds the commands that are beaten, and whether an army gives way with them (DBA-H8, DBA-H13).
func (s *State) judgeCommands(t Table, out [2]bool) {
	var gone [2]bool
	var losses [2]int
	for side := range game.Nobody {
		whole, beaten := 0, 0
		for c := range s.Commands(side) {
			command := &s.Hosts[side].Commands[c]
			size, lost := s.Strength(side, c)
			if size > 0 && !command.Beaten && (3*lost >= size || command.General != None && s.At(command.General).Fate == Destroyed) {
				command.Beaten, command.Withdrawing = true, true
				s.tell(t, scene.EventScore, Line{Rule: "DBA-H8", Text: "{general}'s command is beaten, and must withdraw.", Side: side, Command: c})
			}
			whole, beaten, losses[side] = whole+size, beaten+size*count(command.Beaten), losses[side]+lost
		}
		gone[side] = 2*beaten > whole || out[side] && s.Ending == ""
	}
	loser := game.Side(count(gone[1]))
	if gone[0] && gone[1] {
		if loser = s.Attacker; losses[loser] < losses[loser.Other()] {
			loser = loser.Other()
		}
	}
	switch {
	case s.Ending == EndWithdrew && gone[s.Loser]:
		s.Ending = EndBeaten
	case s.Ending == "" && gone[loser]:
		s.giveWay(t, loser, EndBeaten)
	}
}

// giveWay fixes the loser, all of whose commands now withdraw (DBA-H13).
func (s *State) giveWay(t Table, side game.Side, ending string) {
	s.Loser, s.Ending = side, ending
	for c := range s.Commands(side) {
		s.Commands(side)[c].Withdrawing = true
	}
	line := Line{Rule: endings[ending].Rule, Text: "{side} has lost the battle, and the whole army withdraws.", Side: side}
	if ending == EndDelay {
		line.Text = "The clock has run out. {side} has lost the battle, and the whole army withdraws."
	}
	s.tell(t, scene.EventScore, line)
}

// closes records how near the armies are at the end of any bound. It reports whether this was the attacker's,
// and has brought his army nearer than ever, with half of it advancing (DBA-H12).
func (s *State) closes() bool {
	advanced, nearest := 0, geom.Far
	for id := range s.On[s.Attacker].All {
		e := s.At(id)
		advanced += count(int64(e.Advanced) >= 150*Pace-eps)
		if foe := s.NearestFoe(e.Side, e.Box.Centre); foe != None && e.Box.Gap(s.At(foe).Box) < nearest {
			nearest = min(nearest, e.Box.Distance(s.At(foe).Box))
		}
	}
	nearer := nearest < s.Closest-eps
	s.Closest = min(s.Closest, nearest)
	return s.Active == s.Attacker && nearer && 2*advanced >= s.Army(s.Attacker).Len()
}

// Report is what became of everyone (DBA-H14). Assignment copies it.
type Report struct {
	// Winner is Nobody only in a draw, which a campaign's battle never is.
	Winner game.Side
	Ending string
	// Played holds the cards that each side has spent.
	Played [2]Cards
	// Elements has each army's in the order of its order of battle. One that is not lost survives.
	Elements [2][MaxElements]Casualty
	// Generals is set for each who has died. One who stayed off the table shares his army's fate.
	Generals [2][MaxGenerals]bool
}

// Casualty is the fate of one element of an order of battle.
type Casualty struct {
	Tag uint8
	// A Deserted element went over to the enemy. It is never Lost, whatever befell it there (DBA-H18).
	Lost, Deserted bool
}

// Report reads a battle that is over or capped. If it was stopped with no loser, the attacker is defeated (DBA-H13).
func (s *State) Report() (r Report) {
	r.Winner, r.Ending = s.Loser.Other(), s.Ending
	switch {
	case s.Ending == "":
		r.Winner, r.Ending = s.Attacker.Other(), EndDelay
	case s.Loser == game.Nobody:
		r.Winner = game.Nobody
	}
	for side := range game.Nobody {
		r.Played[side] = s.Hosts[side].Played
		for i, u := range s.Armies[side].Elements {
			e := s.At(s.Camp[side] + ID(1+i))
			own := e.Side == side
			r.Elements[side][i] = Casualty{Tag: u.Tag, Lost: own && e.Fate == Destroyed, Deserted: !own}
		}
		for c, command := range s.Commands(side) {
			r.Generals[side][c] = command.General != None && s.At(command.General).Fate == Destroyed
		}
	}
	return r
}
