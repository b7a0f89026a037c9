package hannibal

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// attempt is an avoidance or interception that has been declared.
type attempt struct {
	leader   General
	force    Force
	from, to Post
}

// encounter plays the enemy's reactions to a force that has entered a space, from step 6 of HAN-29.
// It came alone if its side had no other units in the open there.
func (s *State) encounter(t Table, alone bool) halt {
	m := &s.March
	at, enemy := m.At.Space(), m.Side.Other()
	army := m.Force.Count() > 0
	if !army && s.Field[enemy].Has(at) {
		return s.backUp(t) // HAN-31
	}
	var flight attempt
	if army {
		if s.ownCity(enemy, at) && !s.Besieged(at) {
			s.manWalls(t, enemy, at)
		}
		flight = s.declareAvoidance(t)
	}
	var rushes [MaxGenerals]attempt
	n := 0
	if alone && !s.Truce {
		n = s.declareInterceptions(t, &rushes)
	}
	avoided := flight.leader != 0 && s.avoid(t, flight)
	for _, rush := range rushes[:n] {
		s.intercept(t, rush)
	}
	if m.Intercepted {
		if h := s.caught(t); h != fights {
			return h
		}
	}
	if !army {
		return s.pass(t, false)
	}
	foe := s.ForceAt(enemy, m.At)
	switch {
	case foe.Count() == 1 && foe.Generals == 0 && m.Force.Count() >= overrunArmy:
		s.rollback.closed = true
		s.note(t, scene.EventAttack, "HAN-30", "{who} overruns the lone unit at {at}.", about{side: m.Side, who: m.Leader, at: at})
		s.lose(t, enemy, m.At, foe.Units, "HAN-30")
	case foe.Count() > 0:
		return fights
	}
	s.displace(t, foe.Generals)
	s.tidy(t)
	return s.pass(t, avoided)
}

// pass plays what follows when no enemy is left in the way (CARD-28, HAN-46).
func (s *State) pass(t Table, avoided bool) halt {
	m := &s.March
	if s.Play.Effect == Charm && s.charmed(m.At.Space()) {
		s.strip(t, s.Play.Card.rule())
	}
	switch {
	case !avoided:
		return goesOn
	case int(s.Used[m.Leader]) >= m.Allowance || !agrees(t, m.Side, AskPursue):
		return stops
	case s.test(t, &pursuit, m.Leader, s.Generals[m.Leader].Pursue, 0):
		return pauses
	}
	return checked
}

// Detachment returns all that a general could react with. A subordinate leaves his commander a unit (HAN-41, HAN-44).
func (s *State) Detachment(g General, avoiding bool) Muster {
	m := Muster{Side: s.Generals[g].Side, At: s.Posts[g], Leader: g, least: 1}
	m.Stack = s.Stack(m.Side, m.At)
	m.Pool = m.Stack
	if avoiding {
		m.Pool = m.Pool.less(Force{Units: s.March.baulkedUnits[m.At.Space()], Generals: s.March.baulked})
		m.least = 0
	} else {
		for other := range m.Pool.Generals.All {
			if s.Barred(m.Side, Force{Generals: One(other)}, Nowhere).Has(s.March.At.Space()) {
				m.Pool.Generals &^= One(other)
			}
		}
	}
	if chief := s.Commander(m.Stack.Generals); chief != g {
		m.Pool.Generals &^= One(chief)
		m.keep = 1
	}
	s.muster(&m)
	return m
}

// Openings returns the neighbours that a force can avoid or withdraw to (HAN-34, HAN-44, HAN-54).
func (s *State) Openings(side game.Side, f Force, at Space) SpaceSet {
	return s.Spaces[at].Roads.Less(s.Hostile(side)).Less(s.Field[side.Other()]).Less(s.Barred(side, f, at))
}

// Escapes returns where a force can avoid the marching army. Its own space stands for its city.
func (s *State) Escapes(m *Muster) SpaceSet {
	at := m.At.Space()
	to := s.Openings(m.Side, m.Force, at).Without(s.March.From.Space())
	if s.ownCity(m.Side, at) && m.Force.Count() <= s.room(m.Side, at) {
		to = to.With(at)
	}
	return to
}

// declareAvoidance asks whether a general in the entered space tries to get away (HAN-44, HAN-45).
func (s *State) declareAvoidance(t Table) attempt {
	side, at := s.March.Side.Other(), s.March.At
	var able Generals
	for g := range (s.GeneralsAt(side, at) &^ s.March.baulked).All {
		m := s.Detachment(g, true)
		if m.Resize(0); m.Legal() && !s.Escapes(&m).Empty() {
			able |= One(g)
		}
	}
	if able == 0 {
		return attempt{}
	}
	m := &s.Muster
	for *m = s.Detachment(s.Commander(able), true); ; {
		m.Leaders = able
		a := game.Decide(t, side, AskAvoid, append(m.dials(withSpaces(t.Menu(), Avoid, s.Escapes(m))), Action{Verb: Decline}))
		switch {
		case m.Dial(a):
		case a.Verb == Lead:
			*m = s.Detachment(a.Who, true)
		case a.Verb == Decline:
			return attempt{}
		case a.At == at.Space():
			return attempt{m.Leader, m.Force, at, a.At.Inside()}
		default:
			return attempt{m.Leader, m.Force, at, a.At.Outside()}
		}
	}
}

func (s *State) avoid(t Table, a attempt) bool {
	side := s.Generals[a.leader].Side
	if !s.test(t, &avoidance, a.leader, s.Generals[a.leader].Avoid, 0) {
		if s.March.Cornered = s.Field[side].Has(a.from.Space()); !s.March.Cornered {
			s.displace(t, a.force.Generals)
		}
		return false
	}
	s.giveGround(t, side, a.force, a.from, a.to, "HAN-44")
	return true
}

// giveGround moves a force that avoids or withdraws. It drives off a lone enemy general where it arrives (HAN-26).
func (s *State) giveGround(t Table, side game.Side, f Force, from, to Post, rule string) {
	s.shift(side, f, from, to)
	s.unsettled |= f.Generals
	text := "{force} falls back to {at}."
	if to.IsInside() {
		text = "{force} goes behind the walls of {at}."
	}
	s.noteMove(t, scene.EventRetreat, rule, text, side, f, from, to)
	if f.Count() > 0 && !to.IsInside() {
		s.displace(t, s.GeneralsAt(side.Other(), to))
	}
	s.tidy(t)
}

// interceptors returns the generals who could intercept in the marching force's space (HAN-40).
func (s *State) interceptors() (able Generals) {
	side, at := s.March.Side.Other(), s.March.At.Space()
	for g := range s.Staff[side].All {
		from := s.Posts[g].Space()
		if !s.Spaces[at].Roads.Has(from) || s.Field[side.Other()].Has(from) {
			continue
		}
		if m := s.Detachment(g, false); m.Pool.Generals.Has(g) && m.Legal() && !s.Barred(side, m.Force, from).Has(at) {
			able |= One(g)
		}
	}
	return able
}

// declareInterceptions asks for one attempt from each neighbouring space, and returns their number (HAN-41).
func (s *State) declareInterceptions(t Table, into *[MaxGenerals]attempt) (n int) {
	m := &s.Muster
	for able := s.interceptors(); able != 0; n++ {
		*m = s.Detachment(s.Commander(able), false)
		for declared := false; !declared; {
			m.Leaders = able
			a := game.Decide(t, m.Side, AskIntercept, append(m.dials(append(t.Menu(), Action{Verb: Yes})), Action{Verb: No}))
			switch {
			case m.Dial(a):
			case a.Verb == Lead:
				*m = s.Detachment(a.Who, false)
			case a.Verb == No:
				return n
			default:
				declared = true
			}
		}
		into[n] = attempt{m.Leader, m.Force, m.At, s.March.At}
		able &^= m.Stack.Generals
	}
	return n
}

// Handicap returns what is added to a side's roll to intercept in a space (HAN-41).
func (s *State) Handicap(side game.Side, at Space) int {
	if s.Held[side.Other()].Less(s.Occupied(side)).Has(at) {
		return 1
	}
	return 0
}

func (s *State) intercept(t Table, a attempt) {
	m, side := &s.March, s.Generals[a.leader].Side
	if !s.test(t, &interception, a.leader, s.Generals[a.leader].Intercept, s.Handicap(side, a.to.Space())) {
		before := m.baulkedUnits[a.from.Space()]
		m.baulked |= a.force.Generals
		m.baulkedUnits[a.from.Space()] = before.Plus(a.force.Minus(before))
		return
	}
	merges := s.GeneralsAt(side, a.to) != 0
	s.shift(side, a.force, a.from, a.to)
	s.promote(a.leader)
	m.Intercepted = true
	s.noteMove(t, scene.EventMove, "HAN-41", "{force} bars the way at {at}.", side, a.force, a.from, a.to)
	if s.tidy(t); merges {
		s.appoint(t, side, a.to)
	}
}

// caught has an intercepted force fight, back up or, off ships, get behind its own walls (HAN-42, HAN-43).
func (s *State) caught(t Table) halt {
	m := &s.March
	at, menu := m.At.Space(), t.Menu()
	if m.Force.Count() > 0 {
		menu = append(menu, Action{Verb: Fight})
	}
	if m.Via == Sea && s.ownCity(m.Side, at) {
		menu = append(menu, Action{Verb: ManWalls})
	}
	switch game.Decide(t, m.Side, AskCaught, append(menu, Action{Verb: Back})).Verb {
	case Fight:
		return fights
	case ManWalls:
		s.refuge(m.Side, at, m.Force, m.Force, s.Consuls)
		in := s.shelter(t, AskDivide)
		if !in.empty() {
			s.giveGround(t, m.Side, in, m.At, at.Inside(), "HAN-43")
			s.spend(m.Side, in, at)
		}
		if m.Force = m.Force.less(in); m.Force.empty() {
			return adrift
		}
		if in.Generals.Has(m.Leader) && m.Force.Generals != 0 {
			m.Leader = s.Commander(m.Force.Generals)
		}
	}
	return s.backUp(t)
}

// backUp returns the marching force to where it came from (HAN-42).
func (s *State) backUp(t Table) halt {
	m := &s.March
	s.rollback.closed = true
	if m.Via == Sea {
		switch v := s.voyage(t, m.From.Space()); {
		case v == TurnsBack && m.Force.Count() > 0:
			return fights
		case v == TurnsBack:
			s.displace(t, m.Force.Generals)
			return adrift
		case v == Sinks:
			return adrift
		}
	}
	s.tell(t, "HAN-42", "{side} backs away from {at}.", about{side: m.Side, at: m.At.Space()})
	if m.From.IsInside() && m.Force.Count() > s.room(m.Side, m.From.Space()) {
		m.From ^= 1
	}
	s.travel(t, m.From, m.Via)
	return checked
}
