package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// Phase is what comes next.
type Phase uint8

// The phases: those of DBA-12, then those of a bound (DBA-13).
const (
	Mustering Phase = iota
	Laying
	Edging
	Pitching
	Recruiting
	Deploying
	Swapping
	Opening
	Rolling
	Assigning
	// Before and After are the other side's chances to give an extra order (CAN-11).
	Before
	Moving
	After
	Aiming
	Shooting
	Fighting
	Over
	phaseCount
)

var (
	setUpDie, terrainDie, edgeDie, riverDie = game.D6("set-up"), game.D6("terrain"), game.D6("edge"), game.D6("river")
	initiativeDie, pipDie, withdrawalDie    = game.D6("initiative"), game.D6("pips"), game.D6("withdrawal")
	combatDie, panicDie                     = game.D6("combat"), game.D6("panic")
)

// offered asks whether a side does one thing.
func offered(t Table, side game.Side, kind string, a Action) bool {
	return t.Ask(Question{Side: side, Kind: kind, Options: append(t.Menu()[:0], a, Action{Verb: Pass})}).Verb != Pass
}

// Step implements [game.Rules].
func (s *State) Step(t Table) {
	switch s.Phase {
	case Mustering:
		s.openSetUp(t)
	case Laying:
		s.layTerrain(t)
	case Edging:
		s.chooseEdge(t)
	case Pitching:
		s.pitchCamp(t)
	case Recruiting:
		s.recruit(t)
	case Deploying, Swapping:
		s.deploy(t)
	case Opening:
		s.openBound(t)
	case Rolling:
		s.rollPips(t)
	case Assigning:
		s.assignPips(t)
	case Before, After:
		s.interrupt(t)
	case Moving:
		s.giveOrder(t)
	case Aiming:
		s.aim(t)
	case Shooting, Fighting:
		s.fight(t)
	}
	if s.Phase == Over && s.Beaten {
		s.noteFates(t)
	}
}

// openBound settles whose bound it is, and whether the battle goes on.
func (s *State) openBound(t Table) {
	switch {
	case s.Initiative && s.Bound%2 == 0:
		s.Active = s.rollInitiative(t)
	case s.Bound == 0:
		s.Active = s.Opener
	default:
		s.Active = s.Active.Other()
	}
	s.Bound++
	s.Hosts[s.Active].Bounds++
	s.Phase, s.Ordered, s.FightAll, s.Fright, s.Stir = Rolling, false, false, false, false
	for i := range s.Elements {
		e := &s.Elements[i]
		e.Moves, e.Advanced, e.Attached, e.Shifted, e.ShotAt, e.ToFight, e.Aim = 0, 0, 0, false, false, false, None
		e.Stirred = e.Stirred && e.Side != s.Active
	}
	if s.Battlelines {
		s.attachLeaders()
	}
	s.tell(t, scene.EventTurn, Line{Rule: "DBA-13", Text: "{side}'s bound.", Side: s.Active})
	s.bringOn(t)
}

// attachLeaders marks the elements that each leader stands against (CAN-16).
func (s *State) attachLeaders() {
	for c, command := range s.Commands(s.Active) {
		if !s.leads(&command) {
			continue
		}
		g := s.At(command.General)
		for _, id := range [...]ID{g.Ahead, g.Behind, g.Sides[left], g.Sides[right]} {
			if id != None && !s.IsGeneral(id) && int(s.At(id).Command) != c {
				s.At(id).Attached |= 1 << c
			}
		}
	}
}

// giveOrder asks for one move, or for the end of them.
func (s *State) giveOrder(t Table) {
	p, side := s.scratch(), s.Orderer()
	ready, menu := s.Ready(), t.Menu()[:0]
	if !s.Extra {
		if s.Battlelines && !s.Ordered && s.Commands(side)[s.Chief(side)].Pips > 0 {
			menu = append(menu, Action{Verb: Wait})
		}
		if s.initiativeChip(side) >= 0 {
			menu = append(menu, Action{Verb: Extra})
		}
		if s.canRetire(ready, p) {
			menu = append(menu, Action{Verb: Retire})
		}
	}
	if !game.Answered(t) {
		menu = s.orders(menu, ready, p)
	}
	// It is asked even with nothing left to move, so that the last move can still be taken back.
	a := t.Ask(Question{Side: side, Kind: AskMove, Open: true, Options: append(menu, Action{Verb: Done})})
	switch {
	case a.IsOrder():
		if !s.Resolve(a, p) {
			panic("dba: an order that was accepted is illegal: " + s.Format(a) + ": " + s.words(p.Fault))
		}
		s.carryOut(t, &a, p)
	case s.Extra:
	case a.Verb == Extra:
		s.spendOnOrder(t, side)
		return
	case a.Verb == Wait:
		s.Commands(side)[s.Chief(side)].Pips--
		s.Ordered = true
		s.tell(t, scene.EventOrder, Line{Rule: "CAN-17", Text: "{general} spends a PIP and leaves the orders to his officers.", Side: side, Command: s.Chief(side)})
	case a.Verb == Retire:
		s.retire(t, ready, p)
	default:
		for c := range s.Commands(side) {
			s.Commands(side)[c].Pips = 0
		}
		s.forceAdvance(t)
		s.Phase = After
	}
	s.Extra = false
}

// carryOut makes a planned move.
func (s *State) carryOut(t Table, a *Action, p *Plan) {
	side, camp := p.side, game.Nobody
	if a.Verb == Enter {
		camp = s.entered(p)
	}
	opponent := s.At(p.Movers[0].ID).Front
	if !s.Extra {
		s.Commands(side)[p.Payer].Pips -= p.Cost
		s.Ordered = s.Ordered || p.Cost > 0
	}
	for i := range p.Movers {
		s.leave(p.Movers[i].ID)
	}
	bent := false
	for i := range p.Movers {
		m := &p.Movers[i]
		s.arrive(m.ID, m.To)
		e := s.At(m.ID)
		e.Follows, e.Moves, bent = m.follows, min(e.Moves+uint8(count(!s.Extra)), 99), bent || m.follows != None
		if p.takeover {
			e.Command = uint8(p.Payer)
		}
	}
	for i := range p.Movers {
		m := &p.Movers[i]
		s.At(m.ID).Bent = bent || s.occupant(m.Box, geom.Only(m.ID)) != None
	}
	if camp != game.Nobody {
		s.occupy(a.ID, camp)
	}
	s.noteOrder(t, a, p)
	for i := range p.Movers {
		if m := &p.Movers[i]; m.Off {
			s.leave(m.ID)
			s.At(m.ID).Fate = Withdrawn
			s.tell(t, scene.EventRetreat, Line{Rule: "DBA-H9", Text: "{a} get away over their base edge.", A: m.ID, Side: side})
		}
	}
	if p.wet && s.River == 0 {
		s.River = riverDie.Throw(t, side, 0)
		s.noteRiver(t, side)
	}
	if opponent != None { // it has broken off
		s.pursue(t, opponent, None)
	}
	s.watchLegions(t)
}

// canRetire reports whether any withdrawing element has a free move.
func (s *State) canRetire(ready geom.Set, p *Plan) bool {
	var a Action
	for id := range ready.All {
		if s.CommandOf(id).Withdrawing && s.retreat(id, &a, p) {
			return true
		}
	}
	return false
}

// retire makes the free move of each withdrawing element, those nearest home first (DBA-H9).
func (s *State) retire(t Table, ready geom.Set, p *Plan) {
	var a Action
	for !ready.Empty() {
		next := ready.First()
		for id := range ready.All {
			if s.FromEdge(s.Active, s.At(id).Y) < s.FromEdge(s.Active, s.At(next).Y) {
				next = id
			}
		}
		if ready = ready.Without(next); s.CommandOf(next).Withdrawing && s.retreat(next, &a, p) {
			s.carryOut(t, &a, p)
		}
	}
}

// interrupt offers the side that is not moving an extra order, before and after the other's (CAN-11).
func (s *State) interrupt(t Table) {
	side := s.Active.Other()
	switch {
	case s.Extra:
		s.giveOrder(t)
	case s.initiativeChip(side) >= 0 && offered(t, side, AskExtra, Action{Verb: Extra}):
		s.spendOnOrder(t, side)
	case s.Phase == Before:
		s.Phase = Moving
	default:
		s.turnToFace(t)
		s.Phase = Aiming
	}
}
