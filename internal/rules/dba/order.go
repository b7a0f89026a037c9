package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
)

// Command ranges (DBA-15).
const (
	CommandRange = 1200 * Pace
	blindRange   = 600 * Pace
)

// Plan is an order worked out: who ends where, at what cost, or why it cannot be. It is reused from one order to the next.
type Plan struct {
	Movers []Mover
	// Payer is the command that pays Cost.
	Payer, Cost int
	// Touched holds the enemies that the movers end in contact with, or overlap.
	Touched geom.Set
	Fault   Line

	side game.Side
	who  geom.Set
	// head leads the group if it is a column, and is otherwise None.
	head ID
	// trusted skips the checks, for an order that is known to be legal.
	trusted bool
	// mixed is set for a battleline of several commands, and takeover for an order under CAN-16.
	mixed, takeover bool
	price           int
	// stops are the poses of the first mover, from its start through each step.
	stops  [5]geom.Pose
	nStops int
	// wet means that the move enters a river off the road, and clumsy that it failed only by touching an enemy.
	wet, clumsy bool

	track  []leg
	slots  []Slot
	groups []geom.Set
}

// Mover is one element's part in a plan.
type Mover struct {
	ID  ID
	To  geom.Pose
	Box geom.Box
	// Used is the distance that it is charged.
	Used int64
	// Off means that it withdraws over its base edge.
	Off bool
	// ground is all that it crosses, road whether it keeps to one, and wading whether its front is in the river.
	ground       Ground
	road, wading bool
	follows      ID
}

// fail records why the order is refused, and returns false.
func (p *Plan) fail(rule, text string, a, b ID) bool {
	p.Fault = Line{Rule: rule, Text: text, A: a, B: b, Side: p.side}
	return false
}

// Orderer returns the side that gives the orders now.
func (s *State) Orderer() game.Side {
	if s.Extra && s.Phase != Moving {
		return s.Active.Other()
	}
	return s.Active
}

// Judge is the one validator of orders. It fills p, and reports whether the order is legal exactly as given.
func (s *State) Judge(a *Action, p *Plan) bool {
	return s.choose(a.Movers(), a.By, p) && s.route(a, p)
}

// Trace fills in the movers and the cost of an order that is known to be legal.
func (s *State) Trace(a *Action, p *Plan) {
	if who := a.Movers(); who != p.who || a.By != 0 {
		s.choose(who, a.By, p)
	}
	p.trusted = a.Verb != Narrow
	s.route(a, p)
	p.trusted = false
}

// Who returns the elements that are ordered.
func (p *Plan) Who() geom.Set { return p.who }

// Forget makes the next [State.Trace] take nothing from the last. It is needed once the state has changed.
func (p *Plan) Forget() { p.who = geom.Set{} }

// choose checks that some elements may be ordered together, and finds who pays.
func (s *State) choose(who geom.Set, by uint8, p *Plan) bool {
	p.side, p.who, p.head, p.mixed, p.Fault = s.Orderer(), who, None, false, Line{}
	if who.Empty() || !who.Minus(s.Army(p.side)).Empty() {
		return p.fail("DBA-13", "Only {side}'s elements on the table can be moved now.", None, None)
	}
	first := who.First()
	for id := range who.All {
		e := s.At(id)
		if !s.Extra && e.Moves > 0 && !s.mayMoveAgain(id) {
			return p.fail("DBA-16", "{a} have already moved in this bound.", id, None)
		}
		p.mixed = p.mixed || e.Command != s.At(first).Command
	}
	return (who.Len() == 1 || s.grouped(p)) && s.findPayer(by, p)
}

// Free reports whether an element may be part of a group (DBA-19).
func (s *State) Free(id ID) bool {
	e := s.At(id)
	if e.Fate != OnTable || e.Engaged() {
		return false
	}
	touch := e.bounds.Grow(2 * eps)
	for foe := range s.Near(touch).And(s.On[e.Side.Other()]).All {
		edge := s.At(foe).Box.Ahead(0)
		if edge.HalfWidth -= 4 * eps; edge.Gap(e.Box) <= eps {
			return false
		}
	}
	return true
}

func (s *State) grouped(p *Plan) bool {
	for id := range p.who.All {
		if !s.Free(id) {
			return p.fail("DBA-19", "{a} cannot move with a group: they are in a camp, or an enemy has hold of them.", id, None)
		}
	}
	first := p.who.First()
	if file, head := s.File(first, p.who); file == p.who {
		p.head = head
	} else if apart := p.who.Minus(s.Joined(first, p.who)); !apart.Empty() {
		return p.fail("DBA-19", "These are not one group: {a} are not lined up beside or behind the others.", apart.First(), None)
	}
	return true
}

// conclude judges where the movers end, and settles the cost.
func (s *State) conclude(a *Action, p *Plan) bool {
	if !s.ends(a, p) || !p.trusted && (!s.obeysZones(a, p) || !s.keepsAdvancing(p) || !s.movesAgain(a, p)) {
		return false
	}
	if s.Extra || !s.Hosts[p.side].Commands[s.At(p.who.First()).Command].Withdrawing {
		return true
	}
	if s.homeward(p) {
		p.Cost = 0
		return true
	}
	return s.affords(p, p.price+1)
}

// homeward reports whether a withdrawing move is free (DBA-H9).
func (s *State) homeward(p *Plan) bool {
	home := s.Forward(p.side).Dir().Back()
	for i := range p.Movers {
		m := &p.Movers[i]
		d := m.Box.Centre.Sub(s.At(m.ID).Box.Centre).In(home)
		if toward := d.Y > 0 && geom.Abs(d.X) <= d.Y+eps; !toward && !m.Off || s.foeWithin(m.Box, p.side, eps) {
			return false
		}
	}
	return true
}

// foeWithin reports whether an enemy is within a distance of a box.
func (s *State) foeWithin(box geom.Box, side game.Side, d int64) bool {
	for foe := range s.Near(box.Bounds().Grow(d + eps)).And(s.On[side.Other()]).All {
		if o := s.At(foe).Box; box.Gap(o) <= d && box.Distance(o) <= d {
			return true
		}
	}
	return false
}

// mayMoveAgain reports whether an element that has moved could have any further move (DBA-16).
func (s *State) mayMoveAgain(id ID) bool {
	e := s.At(id)
	return s.SecondMoves && !e.Engaged() && !s.CommandOf(id).Withdrawing &&
		(s.skirmishes(e) || e.Type.in(1<<Wb|1<<SCh) && e.Moves == 1 || s.roadAt(e.Vec) != nil)
}

func (s *State) skirmishes(e *Element) bool {
	return e.Type == LH || e.Type == Ps && s.Hosts[e.Side].Bounds == 1
}

// movesAgain checks the conditions of a second move (DBA-16).
func (s *State) movesAgain(a *Action, p *Plan) bool {
	for i := range p.Movers {
		m, e := &p.Movers[i], s.At(p.Movers[i].ID)
		switch {
		case s.Extra || e.Moves == 0:
		case m.road && p.Touched.Empty():
		case s.skirmishes(e) && s.keepsAway(m, a, p):
		case e.Type.in(1<<Wb|1<<SCh) && e.Moves == 1 && s.joinsFight(m, p):
		default:
			return p.fail("DBA-16", "{a} have moved already, and this is not a second move that they may make.", m.ID, None)
		}
	}
	return true
}

func (s *State) keepsAway(m *Mover, a *Action, p *Plan) bool {
	const samples = 6
	stops, n := s.way(m, a, p)
	for leg := range n - 1 {
		for i := range int64(samples + 1) {
			if s.foeWithin(between(s.At(m.ID).Troop, stops[leg], stops[leg+1], i, samples), p.side, BaseWidth+eps) {
				return false
			}
		}
	}
	return true
}

// joinsFight reports whether a mover ends in contact, in an overlap, or behind a friend in contact.
func (s *State) joinsFight(m *Mover, p *Plan) bool {
	e := s.At(m.ID)
	for id := range s.Near(m.Box.Bounds().Grow(2 * eps)).Minus(p.who).Minus(s.camps).All {
		o := s.At(id)
		if r, _ := o.Relate(m.To, e.Deep); o.Side != e.Side && r != Unrelated && r != Opposite || r == Tailing && o.Front != None {
			return true
		}
	}
	return p.who.Has(e.Ahead) && !p.Touched.Empty()
}
