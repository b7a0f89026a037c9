package onehour

import (
	"punica/internal/game"
	"punica/internal/geom"
)

// beginTurn opens a player turn (OHW-5).
func (s *State) beginTurn(t Table, side game.Side) {
	s.Phase, s.Active, s.Cards[side] = Drawing, side, NoCard
	for id := range s.all().All {
		u := &s.Units[id]
		u.Moved, u.Spent, u.Held, u.Settled = false, false, false, false
	}
	if t.Watching() {
		s.noteTurn(t)
	}
}

func (s *State) makeMove(t Table) {
	a := s.ask(t, s.moveMenu(t.Menu()))
	if a.Verb == Done {
		s.Phase = Shooting
		return
	}
	s.march(t, a)
	s.endIfDecided()
}

// march makes a move of any kind, and tells of it.
func (s *State) march(t Table, a Action) {
	if !t.Watching() || a.Verb == Stay {
		s.carryOut(a)
		return
	}
	event := s.moveEvent(a)
	s.carryOut(a)
	s.noteMove(t, a, event)
}

func (s *State) takeShot(t Table) {
	menu := append(t.Menu(), Action{Verb: Done})
	for id := range s.On[s.Active].All {
		menu = s.shots(menu, id)
	}
	a := s.ask(t, menu)
	if a.Verb == Done {
		s.Phase = Fighting
		return
	}
	s.Units[a.Unit].Spent = true
	s.shoot(t, a.Unit, a.Target)
}

// fight plays the melee and elimination steps, and ends the player turn (OHW-18, OHW-20).
func (s *State) fight(t Table) {
	for id := range s.On[s.Active].All {
		if s.Units[id].Links[Front] != None {
			s.strike(t, id)
		}
	}
	s.eliminate(t)
	switch s.endIfDecided(); {
	case s.Phase == Over:
	case s.Active == s.First:
		s.beginTurn(t, s.Active.Other())
	case s.Turn == s.Turns:
		s.Phase = Over
	default:
		s.Turn++
		s.beginTurn(t, s.First)
	}
}

func (s *State) shoot(t Table, id, target ID) {
	die := shotDie.Throw(t, s.Active, int(id))
	if s.Units[target].Hits += s.Shot(&s.Units[id], &s.Units[target], nil).Hits(die); t.Watching() {
		s.noteShot(t, id, target, die)
	}
}

func (s *State) strike(t Table, id ID) {
	die := meleeDie.Throw(t, s.Active, int(id))
	if s.Units[s.Units[id].Links[Front]].Hits += s.blowOf(id, nil).Hits(die); t.Watching() {
		s.noteStrike(t, id, die)
	}
}

// eliminate removes the units that have had enough. Elephants go last, one at a time (OHW-20, OHW-26).
func (s *State) eliminate(t Table) {
	for {
		beast := None
		for id := range s.all().All {
			switch u := &s.Units[id]; {
			case u.Hits < Stamina:
			case u.Elephant:
				beast = min(beast, id)
			default:
				s.remove(t, id)
			}
		}
		if beast == None {
			return
		}
		s.berserk(t, beast)
		s.remove(t, beast)
	}
}

func (s *State) remove(t Table, id ID) {
	if s.lift(id, Eliminated); t.Watching() {
		s.noteLoss(t, id)
	}
}

// bolts is the way that a dying elephant runs, by the die.
var bolts = [6]Face{Front, Front, Right, Left, Rear, Rear}

// berserk runs a dying elephant into the first unit in its way (OHW-26).
func (s *State) berserk(t Table, id ID) {
	u, owner := &s.Units[id], SideOf(id)
	die := berserkDie.Throw(t, owner, int(id))
	base, victim, nearest := s.BaseAt(u.Centre, u.Heading+90*int(bolts[die-1])), None, geom.Far
	for other := range s.all().Without(id).All {
		if touch := run(base, s.Units[other].Box); touch <= stampede && touch < nearest-slack {
			victim, nearest = other, touch
		}
	}
	if t.Watching() {
		s.noteBerserk(t, id, die, victim)
	}
	if victim == None {
		return
	}
	die = trampleDie.Throw(t, owner, int(id))
	if s.Units[victim].Hits += trample(&s.Units[victim], nil).Hits(die); t.Watching() {
		s.noteTrample(t, id, victim, die)
	}
}
