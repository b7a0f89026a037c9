package galley

import "punica/internal/geom"

// Movers returns the ships that may move now: the main body, and after it the separated ships (NAV-8).
func (s *State) Movers() geom.Set {
	if body := s.ToMove.And(s.Body); !body.Empty() {
		return body
	}
	return s.ToMove
}

// moveShip moves one ship, and resolves its ram or oar strike (NAV-7).
func (s *State) moveShip(t Table) {
	a := Action{Verb: Done}
	if !s.ToMove.Empty() {
		a = s.ask(t, AskMove, s.moves(t.Menu()))
	}
	if a.Verb == Done {
		s.ToMove, s.Phase = geom.Set{}, Shooting
		return
	}
	id, v := a.Ship, s.Sail(a, s.Around(a.Ship))
	s.ToMove = s.ToMove.Without(id)
	if a.Verb == Astern {
		s.ToBoard = s.ToBoard.Without(id)
	}
	if v.Shoals && s.runsAground(t, id, v.shoal) {
		return
	}
	s.put(id, v.pose())
	if t.Watching() {
		s.noteMove(t, a, &v)
	}
	switch {
	case v.Exits:
		s.exit(t, id)
	case a.Verb == Ram:
		s.ram(t, id, a.Target)
	case a.Verb == Rake:
		s.rake(t, id, a.Target)
	}
}

// runsAground rolls for a shoal (NAV-13).
func (s *State) runsAground(t Table, id ID, at geom.Pose) bool {
	die := shoalDie.Throw(t, s.Active, int(id))
	aground := die <= s.Aground
	if aground {
		s.put(id, at)
	}
	if t.Watching() {
		s.noteShoal(t, id, die, aground)
	}
	if aground {
		s.hole(t, id, 1, "NAV-13")
	}
	return aground
}

// exit takes a ship off the table, which may win the battle at once (NAV-12, NAV-23).
func (s *State) exit(t Table, id ID) {
	s.retire(id, &s.Exited)
	if t.Watching() {
		s.noteExit(t, id)
	}
	switch away, needed := s.Progress(s.Active); {
	case away < needed:
	case s.Of(id).Convoy:
		s.finish(s.Active, landed)
	default:
		s.finish(s.Active, escaped)
	}
}
