package onehour

import (
	"punica/internal/game"
	"punica/internal/geom"
)

// endIfDecided ends the battle once a side has no unit left, or enough have got away (OHW-31).
func (s *State) endIfDecided() {
	if s.gone(0) || s.gone(1) || s.Layout.Victory == Escape && s.Those(s.Attacker, Exited).Len() >= s.Layout.ToWin {
		s.Phase = Over
	}
}

func (s *State) gone(side game.Side) bool { return s.On[side].Empty() && s.army(side).Empty() }

// Result implements [game.Rules].
func (s *State) Result() (game.Result, bool) {
	if s.Phase != Over {
		return game.Result{}, false
	}
	return s.Verdict(), true
}

// Verdict is the result if the battle ended now (OHW-31).
func (s *State) Verdict() game.Result {
	won := func(winner game.Side, ending, reason string) game.Result {
		return game.Result{Winner: winner, Ending: ending, Reason: reason, Rule: "OHW-31"}
	}
	const wipedOut = "by sweeping the enemy from the field"
	if s.Layout.Victory == Escape {
		switch out := s.Those(s.Attacker, Exited).Len(); {
		case out >= s.Layout.ToWin:
			return won(s.Attacker, "escape", "by getting its column through")
		case s.gone(s.Attacker.Other()):
			return won(s.Attacker, "rout", wipedOut)
		case out >= s.Layout.ToDraw:
			return won(game.Nobody, "escape", "with only part of the column through")
		}
		return won(s.Attacker.Other(), "escape", "by stopping the column")
	}
	switch {
	case s.gone(0) && s.gone(1):
		return won(game.Nobody, "rout", "with both armies destroyed")
	case s.gone(0):
		return won(1, "rout", wipedOut)
	case s.gone(1):
		return won(0, "rout", wipedOut)
	}
	if winner := ahead(s.held(0), s.held(1)); winner != game.Nobody {
		return won(winner, "objectives", "by holding the ground")
	}
	if winner := ahead(s.Kills(0), s.Kills(1)); winner != game.Nobody {
		return won(winner, "kills", "by eliminating more units")
	}
	return won(game.Nobody, "level", "with equal losses")
}

func ahead(first, second int) game.Side {
	switch {
	case first > second:
		return 0
	case second > first:
		return 1
	}
	return game.Nobody
}

// Kills counts the enemy's units that are eliminated.
func (s *State) Kills(side game.Side) int { return s.Those(side.Other(), Eliminated).Len() }

// Near returns a side's units that are within holding distance of a point.
func (s *State) Near(side game.Side, at geom.Vec) (set geom.Set) {
	for id := range s.On[side].All {
		if s.Units[id].Centre.Sub(at).Within(Hold) {
			set = set.With(id)
		}
	}
	return set
}

func (s *State) holder(at geom.Vec) game.Side {
	return ahead(min(s.Near(0, at).Len(), 1), min(s.Near(1, at).Len(), 1))
}

func (s *State) held(side game.Side) (n int) {
	for _, at := range s.Layout.Objectives {
		if s.holder(at) == side {
			n++
		}
	}
	return n
}
