package spqr

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// open settles the bid and the stance, before set-up.
func (s *State) open(t Table) {
	if s.Bid {
		s.takeBids(t)
	}
	for side := range game.Nobody {
		if s.Armies[side].HoldLevel == 0 {
			continue
		}
		menu := append(t.Menu(), Action{Verb: Declare, Stance: Run}, Action{Verb: Declare, Stance: Hold})
		s.Tallies[side].Stance = t.Ask(Question{Side: side, Kind: AskStance, Secret: true, Options: menu}).Stance
		s.tell(t, scene.EventNote, "AFR-30", "{s} has secretly chosen whether to run or to hold.", int(side))
	}
	s.Stage, s.Active = Deploying, s.deploysFirst
}

// takeBids has each player name a side and a price in secret (SPQR-101).
func (s *State) takeBids(t Table) {
	for seat := range game.Nobody {
		menu := t.Menu()
		for side := range game.Nobody {
			for points := 0; points < min(s.Armies[side].Level, 65); points += 5 {
				menu = append(menu, Action{Verb: Bid, Side: side, Points: uint16(points)})
			}
		}
		s.bids[seat] = t.Ask(Question{Side: seat, Kind: AskBid, Open: true, Secret: true, Options: menu})
	}
	bids := s.bids
	s.bids = [2]Action{}
	for seat, b := range bids {
		s.tell(t, scene.EventNote, "SPQR-101", "The player in the seat of {s} bids {n} to command {s}.", seat, int(b.Points), int(b.Side))
	}
	winner := game.Side(count(bids[1].Points > bids[0].Points))
	if side := bids[0].Side; side == bids[1].Side {
		if bids[0].Points == bids[1].Points {
			winner = s.rollOff(t, "SPQR-101", "{s} rolls to settle equal bids.")
		}
		s.Tallies[side].Handicap = int(bids[winner].Points)
		s.tell(t, scene.EventNote, "SPQR-101", "The withdrawal level of {s} drops by {n}.", int(side), s.Tallies[side].Handicap)
	}
	s.exchanged = bids[winner].Side != winner
	s.tell(t, scene.EventNote, "SPQR-101", pick(s.exchanged, "The players change seats.", "The players keep their seats."))
}

// Exchanged implements [game.Auction].
func (s *State) Exchanged() bool { return s.exchanged }

// rollOff has both sides roll until one is higher.
func (s *State) rollOff(t Table, rule, format string) game.Side {
	for {
		var faces [2]int
		for side := range game.Nobody {
			w := throw{face: roll(t, initiativeDie, side, 0)}
			faces[side] = w.face
			s.rolled(t, &w, false, rule, format, int(side))
		}
		if faces[0] != faces[1] {
			return game.Side(count(faces[1] > faces[0]))
		}
	}
}

// watching reports whether the side sits out this turn (AFR-45).
func (s *State) watching(side game.Side) bool {
	return s.Turn == 1 && s.FirstTurn == historian && s.Armies[side].Surprised
}

// startTurn plays the plans and the choice of the elite phase (SPQR-8).
func (s *State) startTurn(t Table) {
	s.Turn++
	s.Stage = Choosing
	s.tell(t, scene.EventTurn, "SPQR-8", "Turn {n}", s.Turn)
	for side := range game.Nobody {
		if !s.watching(side) {
			s.makePlans(t, side)
			continue
		}
		for l := range s.Armies[side].Leaders {
			s.Leaders[l].Status |= Finished
		}
		s.tell(t, scene.EventNote, "AFR-45", "{s} can only watch this turn.", int(side))
	}
	s.elitePhase(t)
}

// nextFlight moves the next routed unit: the side at the top first, and nearest its edge first (SPQR-83).
func (s *State) nextFlight(t Table) {
	next, best := ID(0), 0
	for id := ID(1); int(id) < len(s.Counters); id++ {
		u := &s.Units[id]
		if u.Flags&(Routed|fled) != Routed {
			continue
		}
		rank := int(s.At(u.At).Y)
		if s.Armies[s.side(id)].Home == North {
			rank = -Cells - rank
		}
		if next == 0 || rank < best {
			next, best = id, rank
		}
	}
	if next == 0 {
		s.Stage = Closing
		return
	}
	s.Units[next].Flags |= fled
	switch {
	case s.sheltered(next):
	case s.Counters[next].Type == PH:
		s.eliminate(t, next, "SPQR-83", "{u}, a broken phalanx, scatters")
	default:
		s.fleeFar(t, next)
	}
}

// endTurn reloads, clears the turn's markers and looks for a winner (SPQR-8).
func (s *State) endTurn(t Table) {
	s.reload(t)
	for side := range game.Nobody {
		s.postMahouts(t, side)
		s.Tallies[side].longLine = false
	}
	for id := range s.Counters {
		u := &s.Units[id]
		u.Flags, u.tried, u.shotAt = u.Flags&^(turnFlags|phaseFlags), 0, 0
	}
	for l := range s.Officers {
		s.Leaders[l].Status &= lasting
		s.Leaders[l].Phases = 0
	}
	s.Stage, s.tie = Starting, 0
	s.judge(t)
}

// Level is a side's withdrawal level under a stance.
func (s *State) Level(side game.Side, stance Stance) int {
	return pick(stance == Hold, s.Armies[side].HoldLevel, s.Armies[side].Level) - s.Tallies[side].Handicap
}

// declare makes a side show its stance. It is an answer, so that the record holds what was shown.
func (s *State) declare(t Table, side game.Side) {
	if tally := &s.Tallies[side]; tally.Stance != NoStance && !tally.Known {
		t.Ask(Question{Side: side, Kind: AskReveal, Options: append(t.Menu(), Action{Verb: Declare, Stance: tally.Stance})})
		s.disclose(t, side)
	}
}

func (s *State) disclose(t Table, side game.Side) {
	if tally := &s.Tallies[side]; !tally.Known {
		tally.Known = true
		s.tell(t, scene.EventNote, "AFR-30", pick(tally.Stance == Run, "{s} is seen to have chosen to run.", "{s} is seen to have chosen to hold."), int(side))
	}
}

// judge applies the withdrawal test and the automatic end (SPQR-100, AFR-32).
func (s *State) judge(t Table) {
	for side := range game.Nobody {
		if s.Tallies[side].Lost >= s.Level(side, Run) {
			s.declare(t, side)
		}
	}
	if _, over := s.verdict(); over {
		s.declare(t, 0)
		s.declare(t, 1)
		s.result, s.over = s.verdict()
	}
}

// verdict is the result that the end of a turn would bring.
func (s *State) verdict() (r game.Result, over bool) {
	var past [2]int
	for side := range game.Nobody {
		past[side] = s.Tallies[side].Lost - s.Level(side, s.Tallies[side].Stance)
	}
	switch {
	case past[0] >= 0 && past[0] == past[1]:
		return game.Result{Winner: game.Nobody, Ending: "withdrawal", Reason: "as both armies break together", Rule: "SPQR-100"}, true
	case past[0] >= 0 || past[1] >= 0:
		winner := game.Side(count(past[1] < past[0]))
		if _, away := s.Escape(winner.Other()); away > 0 {
			return game.Result{Winner: winner, Ending: "field", Rule: "AFR-33",
				Reason: "on the field, but the beaten army has got away, and has the strategic victory"}, true
		}
		return game.Result{Winner: winner, Ending: "withdrawal", Reason: "as the enemy army breaks and withdraws", Rule: "SPQR-100"}, true
	}
	for side := range game.Nobody {
		if s.Armies[side].HoldLevel == 0 {
			continue
		}
		switch afield, away := s.Escape(side); {
		case afield > 0:
		case away > 0:
			return game.Result{Winner: side, Ending: "escape", Reason: "a strategic victory, by bringing most of the army away", Rule: "AFR-33"}, true
		default:
			return game.Result{Winner: side.Other(), Ending: "camp", Reason: "as the enemy has given up the field", Rule: "AFR-33"}, true
		}
	}
	return r, false
}

// Escape returns the number of a side's unrouted units outside the camp (AFR-32), and by how
// much the points that it has brought away exceed those lost or left behind (AFR-33).
func (s *State) Escape(side game.Side) (afield, margin int) {
	margin = s.Tallies[side].Exited - s.Tallies[side].Lost
	for id := range s.Armies[side].Units {
		switch u := &s.Units[id]; {
		case u.Where != OnMap:
		case u.Is(Routed) || s.At(u.At).Camp:
			margin -= s.Counters[id].Points()
		default:
			afield++
		}
	}
	return afield, margin
}
