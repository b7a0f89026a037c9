package spqr

import "punica/internal/game"

// This file says which orders may be given. Menus and people's own answers are judged by it alike.

var (
	notNow        = &fault{"", "That is not an answer to this question."}
	silenced      = &fault{"SPQR-18", "A subordinate in an enemy zone of control can give no orders."}
	noOrdersLeft  = &fault{"SPQR-19", "This leader has no individual orders left for that in this phase."}
	noLinesLeft   = &fault{"SPQR-19", "This leader has given all his line commands for this phase."}
	neverMixed    = &fault{"SPQR-19", "A leader gives either individual orders or line commands in a phase, never both."}
	orderedOnce   = &fault{"SPQR-19", "That unit has already had its order in this phase."}
	notHis        = &fault{"SPQR-9", "That unit is not under this leader's command."}
	outOfRange    = &fault{"SPQR-10", "That is out of this leader's range."}
	notInLine     = &fault{"SPQR-23", "That unit is not in the line that has the command."}
	moveOrFire    = &fault{"SPQR-23", "A line command is either to move or to fire, and for nothing else."}
	otherGroup    = &fault{"SPQR-24", "An officer's individual orders in one phase all go to one class of one legion or ala."}
	isRouted      = &fault{"SPQR-80", "A routed unit takes no order but to rally."}
	justRallied   = &fault{"SPQR-86", "A unit takes no orders in the turn in which it rallies."}
	isSpent       = &fault{"SPQR-76", "Cavalry that has tested for pursuit cannot move, fire or attack again this turn."}
	planBinds     = &fault{"SPQR-49", "A leader with a planned withdrawal may give only orders other than moves, and only to that line."}
	beneath       = &fault{"SPQR-40", "Only the top unit of a stack may do that, and only it may leave the stack in one phase."}
	noStack       = &fault{"SPQR-40", "Only two unrouted legionary or triarii units can stack, facing the same way and not in column."}
	cannotRide    = &fault{"SPQR-20", "The leader rides along only from the unit's own hex, and moves once in a phase."}
	unhurt        = &fault{"SPQR-79", "That unit has no hits to remove."}
	noRest        = &fault{"SPQR-79", "A unit recovers only in clear terrain, with no enemy next to it."}
	notRouted     = &fault{"SPQR-85", "Only a routed unit can be rallied, and each leader may try once in a turn."}
	noRally       = &fault{"SPQR-85", "A unit rallies only in clear terrain, away from enemy units and their missiles."}
	offMap        = &fault{"AFR-12", "That unit is not on the map."}
	lineBarred    = &fault{"SPQR-22", "This leader cannot give a line command in this phase."}
	lineTooFar    = &fault{"SPQR-22", "To command a line, the leader must begin the phase outside enemy zones, within two hexes of it and in sight of it."}
	noLine        = &fault{"SPQR-21", "Those units are not one line. They must be of one row of the line chart and close together, and either dressed or all in range."}
	mustAct       = &fault{"SPQR-17", "A leader who trumps must give an order or bring about a shock."}
	wildElephants = &fault{"SPQR-93", "Once elephants have had an order, they move only for a leader who rides with them."}
	noExtension   = &fault{"SPQR-44", "Under a line command to move, the top of a stack may slide into a vacant, clear flank hex outside enemy zones."}
	badBid        = &fault{"SPQR-101", "A bid must be below that side's withdrawal level."}
)

// Check implements [game.Rules].
func (s *State) Check(q Question, a Action) error {
	switch {
	case q.Kind == AskOrder, q.Kind == AskMove:
		return s.commandFault(&a).err()
	case q.Kind == AskShock:
		return s.shockFault(&a).err()
	case q.Kind == AskDeploy:
		return s.deployFault(&a).err()
	case q.Kind == AskBid && a.Verb == Bid:
		return pick(int(a.Points) < s.Armies[a.Side].Level, nil, badBid).err()
	case q.Kind == AskBid:
		return notNow.err()
	case q.Kind == AskWithdraw && a.Verb == Withdraw:
		return game.Refuse("SPQR-46", "Each step of a withdrawal must lead away from the enemy, by open ground outside enemy zones, within the unit's spare MP.")
	}
	return nil
}

// commandFault judges any answer in the move and fire segment.
func (s *State) commandFault(a *Action) *fault {
	p := &s.Phase
	switch a.Verb {
	case Done:
		return pick(s.mayEnd(), nil, mustAct)
	case Line:
		return s.lineFault(&a.Set)
	case Lead, Depart:
		return s.leadFault(a)
	case Replace:
		return s.replaceFault(a.Leader, a.Hex)
	case Extend:
		if f := s.takesOrder(a.Unit, Move); f != nil {
			return f
		}
		return pick(p.Lines > 0 && s.extends(a.Unit, a.Hex), nil, noExtension)
	case Move, Fire, Harass, Recover, Rally, Swap, Stay:
		if a.InLine {
			return pick(p.Line.Has(a.Unit), nil, notInLine)
		}
		if f := s.orderFault(a); f != nil || a.Verb != Move {
			return f
		}
		_, f := s.walk(a)
		return f
	}
	return notNow
}

func (s *State) mayEnd() bool {
	p := &s.Phase
	return !p.Obliged || p.Orders+p.Lines > 0 || s.Silenced(p.Leader) || s.canShock(p.Leader)
}

// OrdersLeft is the number of individual orders that the active leader can still give.
func (s *State) OrdersLeft() int {
	p := &s.Phase
	if p.Lines > 0 || s.Officers[p.Leader].Rank == Mahout || s.Silenced(p.Leader) {
		return 0
	}
	return s.Rated(p.Leader).Initiative - p.Orders
}

// orderRefused says why the active leader cannot give so many individual orders.
func (s *State) orderRefused(price int) *fault {
	switch {
	case s.OrdersLeft() >= price:
		return nil
	case s.Phase.Lines > 0:
		return neverMixed
	case s.Silenced(s.Phase.Leader):
		return silenced
	}
	return noOrdersLeft
}

// anyLineFault says why the active leader can give no further line command.
func (s *State) anyLineFault() *fault {
	switch p := &s.Phase; {
	case p.Orders > 0:
		return neverMixed
	case p.Lines >= s.Rated(p.Leader).Lines:
		return noLinesLeft
	case p.bound != Set{}:
		return planBinds
	case p.barred:
		return lineBarred
	}
	return nil
}

// unordered returns the active leader's units that have had no order in this phase.
func (s *State) unordered() Set {
	set := s.Officers[s.Phase.Leader].Commands
	if s.Phase.Lines > 0 {
		for id := range set.All {
			if s.Units[id].Is(Ordered) {
				set.remove(id)
			}
		}
	}
	return set
}

func (s *State) lineFault(line *Set) *fault {
	p, free := &s.Phase, s.unordered()
	switch f := s.anyLineFault(); {
	case f != nil:
		return f
	case !s.Officers[p.Leader].Commands.covers(line):
		return notHis
	case !free.covers(line):
		return orderedOnce
	case line.and(&p.anchors) == Set{}:
		return lineTooFar
	case s.shapeOf(p.Leader, line) == shapes:
		return noLine
	}
	return nil
}

// takesOrder says why the active leader cannot give a unit a kind of order, the unit's own state aside.
func (s *State) takesOrder(id ID, verb Verb) *fault {
	if f := s.heeds(id, verb); f != nil || s.Phase.Lines > 0 {
		return f
	}
	if f := s.orderRefused(1); f != nil {
		return f
	}
	return pick(s.InRange(s.Phase.Leader, id), nil, outOfRange)
}

// heeds is takesOrder for all but the leader's range and the number of his orders.
func (s *State) heeds(id ID, verb Verb) *fault {
	p, u, k := &s.Phase, &s.Units[id], &s.Counters[id]
	officer := &s.Officers[p.Leader]
	switch {
	case !officer.Commands.Has(id):
		return notHis
	case !u.Where.visible():
		return offMap
	case u.Is(Ordered):
		return orderedOnce
	case u.Is(Rallied):
		return justRallied
	case p.Lines > 0 && !p.Line.Has(id):
		return notInLine
	case p.Lines > 0:
		return pick(verb == Stay || (verb == Move || verb == Fire) && (p.manner == Pass || p.manner == verb), nil, moveOrFire)
	case p.bound != Set{} && (verb == Move || !p.bound.Has(id)):
		return planBinds
	case officer.Rank.officer() && p.formation != 0 && k.formation != 0 && k.formation != p.formation:
		return otherGroup
	}
	return nil
}

// ableFault says why a unit is in no state to take a kind of order.
func (s *State) ableFault(id ID, verb Verb) *fault {
	u, side := &s.Units[id], s.side(id)
	switch {
	case u.Where != OnMap:
		return pick(verb == Move || verb == Stay, nil, offMap)
	case verb == Rally && (!u.Is(Routed) || u.tried&(1<<s.Phase.Leader) != 0):
		return notRouted
	case verb == Rally:
		return pick(s.inClear(u.Pose) && !s.Threatened(id), nil, noRally)
	case u.Is(Routed):
		return isRouted
	case verb == Stay:
		return nil
	case verb == Recover && u.Hits == 0:
		return unhurt
	case verb == Recover:
		return pick(s.inClear(u.Pose) && !s.besideEnemy(u.Pose, side), nil, noRest)
	case verb == Swap:
		return pick(u.Under != 0, nil, beneath)
	case u.Is(Spent):
		return isSpent
	case s.Top(u.At) != id:
		return beneath
	case verb == Move && s.ElephantCommand && u.Is(goaded) && !s.ridesElephant(s.Phase.Leader):
		return wildElephants
	}
	return nil
}

// orderFault judges an order to a unit, all but its path.
func (s *State) orderFault(a *Action) *fault {
	verb := pick(a.Verb == Harass, Move, a.Verb)
	if f := s.takesOrder(a.Unit, verb); f != nil {
		return f
	}
	if f := s.ableFault(a.Unit, verb); f != nil {
		return f
	}
	switch a.Verb {
	case Fire:
		return s.shotFault(a.Unit, a.Target)
	case Harass:
		_, f := s.harassment(a.Unit, a.Target)
		return f
	case Move:
		return s.companyFault(a)
	}
	return nil
}

// companyFault judges who goes along with a moving unit.
func (s *State) companyFault(a *Action) *fault {
	p, u := &s.Phase, &s.Units[a.Unit]
	if leader := &s.Leaders[p.Leader]; a.Ride && (p.moved&(1<<p.Leader) != 0 || leader.Where != u.Where || u.Where == OnMap && !u.fills(leader.At)) {
		return cannotRide
	}
	if a.With == 0 {
		return nil
	}
	k, other := &s.Counters[a.Unit], &s.Counters[a.With]
	arriving := u.Where == Waiting && s.Units[a.With].Where == Waiting && a.With != a.Unit && k.Wing == other.Wing && k.legionary() && other.legionary()
	if u.Under != a.With && !arriving {
		return noStack
	}
	if f := s.takesOrder(a.With, Move); f != nil || p.Lines > 0 {
		return f
	}
	if s.Officers[p.Leader].Rank.officer() && k.formation != other.formation {
		return otherGroup
	}
	return s.orderRefused(s.price(a))
}

// CanOrder reports whether the active leader can give a unit a kind of order.
func (s *State) CanOrder(id ID, verb Verb) bool {
	return s.ableFault(id, verb) == nil && s.takesOrder(id, verb) == nil
}
