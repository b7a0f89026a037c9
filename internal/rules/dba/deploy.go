package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// maxSwaps is the number of pairs that the first to deploy may exchange in 2.2 (DBA-53).
const maxSwaps = 2

// deploy asks for one change to an army's deployment, or for its end (DBA-12).
func (s *State) deploy(t Table) {
	side, p := s.Active, s.scratch()
	kind, menu := AskDeploy, t.Menu()[:0]
	if s.commandFault(side) == "" {
		menu = append(menu, Action{Verb: Done})
	}
	if s.Phase == Swapping {
		kind = AskSwap
	} else {
		for f := range formationCount {
			if f != s.Formation && (f == Balanced || !s.Placed) {
				menu = append(menu, Action{Verb: Form, N: uint8(f)})
			}
		}
	}
	a := t.Ask(Question{Side: side, Kind: kind, Open: true, Options: menu})
	switch a.Verb {
	case Done:
		s.endDeployment()
		return
	case Form:
		s.form(side, Formation(a.N))
		return
	case Garrison:
		s.occupy(a.ID, side)
	case Assign:
		s.assign(a.Who, int(a.N))
	case Mount:
		s.CommandOf(a.ID).General = a.ID
	default:
		s.Arrange(&a, p)
		for i := range p.Movers {
			s.leave(p.Movers[i].ID)
		}
		for i := range p.Movers {
			s.Put(p.Movers[i].ID, p.Movers[i].To)
		}
		s.Hosts[side].Followers = s.Hosts[side].Garrison == None && s.CampWidth > 0
	}
	if s.Formation = custom; s.Phase == Swapping {
		s.tell(t, scene.EventMove, Line{Rule: "DBA-53", Text: "{a} and {b} change places.", A: a.ID, B: a.Other, Side: side})
		if s.Tries++; s.Tries == maxSwaps {
			s.endDeployment()
		}
	}
}

func (s *State) endDeployment() {
	switch s.Formation, s.Tries = Balanced, 0; {
	case s.Phase == Deploying && s.Active == s.Deployer && s.Placed:
		s.Active = s.Active.Other()
	case s.Phase == Deploying && s.Active == s.Deployer:
		s.Active, s.Phase = s.Active.Other(), Recruiting
	case s.Phase == Deploying && s.Edition.revised && !s.Placed && s.Deployer == s.Layer:
		s.Active, s.Phase = s.Deployer, Swapping
	default:
		s.Phase = Opening
	}
}

// assign moves elements into a command. A general who had no troops rides with the first (DBA-H2).
func (s *State) assign(who geom.Set, c int) {
	for id := range who.All {
		s.At(id).Command = uint8(c)
	}
	if command := &s.Commands(s.Active)[c]; command.General == None {
		g := &s.Armies[s.Active].Generals[c]
		*command = Command{General: who.First(), Chips: [2]int{g.AdvantageChips, g.InitiativeChips}}
	}
}

// core reports whether an element is one of its army's own (DBA-H3).
func (s *State) core(id ID) bool {
	u := s.Unit(id)
	return u != nil && u.Origin == Core
}

// commandFault says how a side's commands break DBA-H3, or returns "".
func (s *State) commandFault(side game.Side) string {
	var core [MaxGenerals]int
	for i := range s.Elements {
		if e := &s.Elements[i]; e.Side == side && s.core(ID(i)) {
			core[e.Command]++
		}
	}
	return s.Armies[side].consulFault(&core)
}

// Arrange judges a change to the active side's deployment, and plans it if it moves anyone.
func (s *State) Arrange(a *Action, p *Plan) bool {
	side, who := s.Active, a.Who.With(a.ID)
	switch a.Verb {
	case Swap:
		who = who.With(a.Other)
	case Assign:
		who = a.Who
	}
	p.side, p.who, p.Movers = side, geom.Set{}, p.Movers[:0]
	switch {
	case who.Empty() || !who.Minus(s.Army(side)).Empty():
		return p.fail("DBA-12", "Only {side}'s elements can be deployed now.", None, None)
	case s.Phase == Swapping && a.Verb != Swap:
		return p.fail("DBA-53", "Now you may only exchange the places of two elements.", None, None)
	case a.Verb == Garrison:
		return s.mayEnter(side, side) && !s.Legions.Has(a.ID) || p.fail("DBA-11", "There is no room in a camp for {a}.", a.ID, None)
	case (a.Verb == Assign || a.Verb == Mount) && (s.Placed || int(a.N) >= len(s.Armies[side].Generals)):
		return p.fail("DBA-H2", "There is no such choice of general in this battle.", None, None)
	case a.Verb == Mount && s.At(a.ID).Command == 0 && !s.core(a.ID) && s.core(s.CommandOf(a.ID).General):
		return p.fail("DBA-H2", "The commander-in-chief must ride with one of the army's own elements.", None, None)
	case a.Verb == Mount:
		return true
	case a.Verb == Assign:
		for id := range who.All {
			if s.IsGeneral(id) {
				return p.fail("DBA-H2", "{a} carry a general, and stay in his command.", id, None)
			}
		}
		return true
	}
	if legions := s.Legions.And(s.On[side]); !legions.And(who).Empty() &&
		(a.Verb == Swap || !legions.Minus(who).Empty() || a.To.Heading != s.At(a.ID).Heading) {
		return p.fail("CAN-1", "The legions deploy as one block of columns, facing the enemy. Select them all.", None, None)
	}
	if a.Verb == Swap && (a.ID == a.Other || s.On[side].And(who) != who) {
		return p.fail("DBA-12", "Pick two elements on the table to exchange.", None, None)
	}
	area := s.SetUpArea(side).Grow(eps)
	for id := range who.All {
		e := s.At(id)
		m := Mover{ID: id, To: e.Carry(s.At(a.ID).Pose, a.To), follows: None}
		if a.Verb == Swap {
			m.To = s.At(a.ID ^ a.Other ^ id).Pose
		}
		m.Box = e.BoxAt(m.To)
		switch o := s.occupant(m.Box, who); {
		case e.Fate == InCamp && who.Len() > 1:
			return p.fail("DBA-11", "Move {a} out of the camp on their own.", id, None)
		case !area.Holds(m.Box.Bounds()):
			p.fail("DBA-12", "{a} must be wholly inside the marked area, within {paces} of their base edge.", id, None)
			p.Fault.N = s.DeployDepth
			return false
		case o != None:
			return s.blocked(p, "DBA-3", o)
		case s.GroundAt(m.Box)&e.barred() != 0:
			return p.fail("DBA-17", "{a} cannot stand on that ground.", id, None)
		case a.Verb == Swap && len(p.Movers) == 1 && p.Movers[0].Box.Gap(m.Box) < -eps:
			return s.blocked(p, "DBA-3", id)
		}
		p.Movers = append(p.Movers, m)
	}
	return true
}

// restoreCommands undoes all changes to the commands that a side brought.
func (s *State) restoreCommands(side game.Side) {
	for c := range s.Commands(side) {
		s.Commands(side)[c].General = None
	}
	for i := range s.Elements {
		e, u := &s.Elements[i], s.Unit(ID(i))
		if e.Side != side {
			continue
		}
		if e.Command = 0; u != nil && s.origin(ID(i)) == side {
			if e.Command = uint8(u.Command); u.General {
				s.Commands(side)[u.Command].General = ID(i)
			}
		}
	}
	s.remount(side)
}
