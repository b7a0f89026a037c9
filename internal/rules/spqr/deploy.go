package spqr

import (
	"punica/internal/game"
	"punica/internal/scene"
)

var (
	fixedPlace  = &fault{"AFR-39", "That piece cannot be set up there."}
	fixedFacing = &fault{"AFR-37", "That unit must start with the facing that it has."}
	noRoom      = &fault{"SPQR-40", "There is no room there: a unit changes places with one of its own size, or stacks if both are legionaries."}
	noColumns   = &fault{"AFR-13", "Only unstacked infantry of an army that is allowed to may start in column."}
	brokenLine  = &fault{"AFR-17", "Each kind of cavalry must be in one line, with a unit near enough to the camp."}
)

// deploy takes one change to a side's set-up, or its word that it is ready. The scenario's own set-up is where it starts from.
func (s *State) deploy(t Table) {
	side := s.Active
	a := Action{Verb: Ready}
	if s.adjustable(side) {
		a = t.Ask(Question{Side: side, Kind: AskDeploy, Open: true, Options: s.deployMenu(t.Menu())})
	}
	if a.Verb != Ready {
		s.arrange(&a)
		return
	}
	s.postMahouts(t, side)
	if s.Active = side.Other(); side != s.deploysFirst {
		s.Stage = Starting
	}
	if s.adjustable(side) {
		s.tell(t, scene.EventNote, "", "{s} has set up.", int(side))
	}
}

// deployMenu is to be ready or, while a line is broken, to put its units back where the scenario has them.
func (s *State) deployMenu(menu []Action) []Action {
	if s.readyFault() == nil {
		return append(menu, Action{Verb: Ready})
	}
	return append(menu, Action{Verb: Recall})
}

// adjustable reports whether a side has anything to decide at set-up.
func (s *State) adjustable(side game.Side) bool {
	for id := range s.Armies[side].Units {
		if s.Placeable(id) {
			return true
		}
	}
	for l := range s.Armies[side].Leaders {
		if s.postable(l) {
			return true
		}
	}
	return false
}

// Placeable reports whether anything about a unit's set-up can be changed.
func (s *State) Placeable(id ID) bool {
	k := &s.Counters[id]
	return s.Units[id].Where == OnMap && (k.group.zone != nil || k.group.turns || s.startsInColumn(id))
}

func (s *State) startsInColumn(id ID) bool {
	k := &s.Counters[id]
	return s.Armies[k.Side].columns && k.Type.Infantry() && k.Type != SK && k.Type != PH && k.TQ > 2
}

func (s *State) postable(l LeaderID) bool {
	return s.Leaders[l].Where == OnMap && (s.Officers[l].zone != nil || s.Officers[l].with != Set{})
}

// allowed reports whether a unit may start in a pose, other units aside.
func (s *State) allowed(id ID, p Pose) *fault {
	k := &s.Counters[id]
	for h := range p.Halves {
		g := s.At(h)
		if !k.start.fills(h) && (k.group.zone == nil || !k.group.zone.Has(h)) || !s.On(h) || g.Terrain >= Village ||
			g.Tower && (!k.Type.Infantry() || k.Type == PH) || g.Camp != s.At(p.At).Camp {
			return fixedPlace
		}
	}
	switch column := p.Face%2 == 1; {
	case column && !s.startsInColumn(id):
		return noColumns
	case !k.group.turns && p.Face.Angle(k.start.Face) > count(column):
		return fixedFacing
	}
	return nil
}

// placing returns the pose that a placement gives, and the unit or stack that it changes places with, if any.
func (s *State) placing(a *Action) (p Pose, other ID) {
	p = s.formed(s.Counters[a.Unit].Type, a.Hex, a.Face&^Facing(count(s.Counters[a.Unit].Type == PH)))
	if other = s.Top(p.At); s.Units[a.Unit].fills(p.At) || other != 0 && a.With == 0 && a.Face%2 == 0 && s.stacks(a.Unit, other) {
		other = 0
	}
	return p, other
}

func (s *State) deployFault(a *Action) *fault {
	switch a.Verb {
	case Ready:
		return s.readyFault()
	case Post:
		officer := &s.Officers[a.Leader]
		free := officer.zone != nil && officer.zone.Has(a.Hex) && s.At(a.Hex).Terrain < Village && s.EnemyAt(a.Hex, s.Active) == 0
		return pick(officer.Side == s.Active && s.postable(a.Leader) && (free || officer.with.Has(s.Top(a.Hex))), nil, fixedPlace)
	case Place:
		return s.placeFault(a)
	}
	return notNow
}

func (s *State) placeFault(a *Action) *fault {
	u := &s.Units[a.Unit]
	if s.side(a.Unit) != s.Active || !s.Placeable(a.Unit) {
		return fixedPlace
	}
	p, other := s.placing(a)
	shares := u.Under != 0 || !s.OnTop(a.Unit)
	switch {
	case a.With != 0 && a.With != u.Under:
		return noStack
	case a.Face%2 == 1 && (a.With != 0 || p.At == u.At && shares):
		return noColumns
	case p.At == u.At && shares && a.With == 0:
		return stackTurns
	case s.EnemyAt(p.At, s.Active) != 0 || p.Tail != Nowhere && s.Top(p.Tail) != other && s.Top(p.Tail) != a.Unit && (other != 0 || s.Top(p.Tail) != 0):
		return noRoom
	case other == 0 && s.Top(p.At) != 0 && !u.fills(p.At):
		p.Face = s.Units[s.Top(p.At)].Face
	}
	for _, id := range [2]ID{a.Unit, a.With} {
		if f := s.allowed(max(id, a.Unit*ID(count(id == 0))), p); f != nil {
			return f
		}
	}
	if other == 0 {
		return nil
	}
	if o := &s.Units[other]; (o.Tail == Nowhere) != (u.Tail == Nowhere) || shares && a.With == 0 || u.Tail != Nowhere && (!o.fills(p.Tail) || !o.fills(p.At)) {
		return noRoom
	}
	for id := range s.Stack(other) {
		if s.allowed(id, s.swapped(id, u.Pose)) != nil {
			return noRoom
		}
	}
	return nil
}

// swapped is the pose of a unit that takes another's place.
func (s *State) swapped(id ID, to Pose) Pose {
	if to.Tail == Nowhere {
		to.Face = s.Units[id].Face
	}
	return to
}

// arrange makes a change to the set-up. Leaders who must stay with a unit go with it.
func (s *State) arrange(a *Action) {
	switch a.Verb {
	case Post:
		s.Leaders[a.Leader].At = a.Hex
		return
	case Recall:
		s.restore()
		return
	}
	p, other := s.placing(a)
	from, riders, others := s.Units[a.Unit].Pose, s.attached(a.Unit), s.attached(other)
	beneath, back := s.Units[other].Under, s.swapped(other, from)
	if other != 0 {
		if beneath != 0 {
			s.lift(beneath)
			s.Units[beneath].Where = Unused
		}
		s.lift(other)
		s.Units[other].Where = Unused
	} else if top := s.Top(p.At); top != 0 && !from.fills(p.At) {
		p.Face = s.Units[top].Face
	}
	s.Put(a.Unit, a.With, p)
	u := &s.Units[a.Unit]
	u.Flags = u.Flags&^Column | Column*Flag(p.Face%2)
	if s.bring(riders, p.At); other != 0 {
		s.Put(other, beneath, back)
		s.bring(others, back.At)
	}
}

// attached returns a bit for each leader who is set up with a unit and can follow it.
func (s *State) attached(id ID) (leaders uint32) {
	for l := range s.Armies[s.Active].Leaders {
		if id != 0 && s.Units[id].fills(s.Leaders[l].At) && s.Officers[l].with.Has(id) {
			leaders |= 1 << l
		}
	}
	return leaders
}

// restore puts the active side back as the scenario has it.
func (s *State) restore() {
	army := &s.Armies[s.Active]
	for id := range army.Units {
		s.takeOff(id, Unused)
	}
	for id := range army.Units {
		if s.Units[id] = s.Counters[id].start; s.Units[id].Where == OnMap {
			s.drop(id)
		}
	}
	for l := range army.Leaders {
		s.Leaders[l] = s.Officers[l].start
	}
}

// readyFault checks the groups that must be one line near the camp (AFR-17).
func (s *State) readyFault() *fault {
	for _, g := range s.groups {
		if g.lineNear == nil || g.units == (Set{}) || s.side(g.units.first()) != s.Active {
			continue
		}
		near := false
		for id := range g.units.All {
			near = near || g.lineNear.Has(s.Units[id].At)
		}
		if !near || s.shapeOf(0, &g.units) == shapes {
			return brokenLine
		}
	}
	return nil
}
