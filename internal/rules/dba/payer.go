package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
)

// Chief returns the command of a side's commander-in-chief (CAN-15).
func (s *State) Chief(side game.Side) int { return max(s.senior(side), 0) }

// findPayer picks the command that gives the order (DBA-14, DBA-H2, CAN-15 to CAN-18).
func (s *State) findPayer(by uint8, p *Plan) bool {
	own := int(s.At(p.who.First()).Command)
	p.Payer, p.price, p.takeover = own, 0, false
	switch {
	case s.Extra:
		return true
	case !s.Battlelines && p.mixed:
		return p.fail("DBA-H2", "A group cannot mix the troops of different generals.", None, None)
	case !s.Battlelines && by != 0 && int(by)-1 != own:
		return p.fail("DBA-H2", "Only their own general can order these troops.", None, None)
	case !s.Battlelines:
		p.price = s.price(own, p)
		return s.Hosts[p.side].Commands[own].Withdrawing || s.affords(p, p.price)
	}
	chief := s.Chief(p.side)
	if by != 0 {
		return s.mayPay(int(by)-1, chief, p)
	}
	if !s.Ordered {
		return s.mayPay(chief, chief, p)
	}
	if s.mayPay(own, chief, p) {
		return true
	}
	for c := range s.Commands(p.side) {
		if c != own && c != chief && s.takesOver(c, p) && s.mayPay(c, chief, p) {
			return true
		}
	}
	return s.mayPay(chief, chief, p)
}

// takesOver reports whether an order is for one element that a leader is attached to, alone or with him (CAN-16).
func (s *State) takesOver(c int, p *Plan) bool {
	if c >= len(s.Commands(p.side)) {
		return false
	}
	rest := p.who.Without(s.Hosts[p.side].Commands[c].General)
	return rest.Len() == 1 && s.At(rest.First()).Attached>>c&1 != 0 && int(s.At(rest.First()).Command) != c
}

func (s *State) mayPay(c, chief int, p *Plan) bool {
	p.Payer, p.takeover = c, s.takesOver(c, p)
	switch own := !p.mixed && int(s.At(p.who.First()).Command) == c; {
	case c != chief && !s.Ordered:
		return p.fail("CAN-17", "The commander-in-chief must give the first order.", None, None)
	case p.mixed && !p.takeover && (s.Ordered || c != chief):
		return p.fail("CAN-18", "Only the commander-in-chief's first order can move troops of different commands together.", None, None)
	case c != chief && (!own && !p.takeover || !s.leads(&s.Hosts[p.side].Commands[c])):
		return p.fail("CAN-15", "Only their own leader or the commander-in-chief can order these troops.", None, None)
	}
	p.price = s.price(c, p)
	return s.CommandOf(p.who.First()).Withdrawing || s.affords(p, p.price)
}

func (s *State) affords(p *Plan, cost int) bool {
	if p.Cost = cost; cost <= s.Hosts[p.side].Commands[p.Payer].Pips {
		p.Fault = Line{}
		return true
	}
	p.fail("DBA-14", "{general} has no PIPs left.", None, None)
	if s.Hosts[p.side].Commands[p.Payer].Pips > 0 {
		p.Fault.Text = "That move costs {n} PIPs, more than {general} has left: elephants, distance from the general and the like each add one."
	}
	p.Fault.N, p.Fault.Command = int64(cost), p.Payer
	return false
}

// price is the PIPs that a command pays to move the plan's elements (DBA-14).
func (s *State) price(c int, p *Plan) int {
	command := &s.Hosts[p.side].Commands[c]
	led, slow := s.leads(command), false
	for id := range p.who.All {
		slow = slow || s.At(id).Type.in(s.Edition.clumsy)
	}
	if s.Edition.revised && led && !p.who.Has(command.General) {
		g := s.At(command.General)
		slow = slow || g.Fate == InCamp || g.Ground&(Wood|Marsh) != 0
	}
	return 1 + count(slow) + count(command.General != None && (!led || !s.InRange(command.General, p.who)))
}

// InRange reports whether the nearest of some elements is within a general's command range (DBA-15).
func (s *State) InRange(general ID, who geom.Set) bool {
	// Centres tell most cases, since no point of two bases is farther from them than slack.
	const slack = 360 * Pace
	g, least := s.At(general), geom.Far*geom.Far
	for id := range who.All {
		least = min(least, s.At(id).Box.Centre.Sub(g.Box.Centre).Square())
	}
	least = geom.Sqrt(least)
	switch {
	case least <= blindRange, least <= CommandRange && s.groundNear(g.bounds.Grow(least+slack))&(hills|screens) == 0:
		return true
	case least > CommandRange+slack:
		return false
	}
	var from, to geom.Vec
	nearest := geom.Far
	for id := range who.All {
		if e := s.At(id); e.Box.Centre.Sub(g.Box.Centre).Within(least + slack/2) {
			if a, b := g.Box.Span(e.Box); b.Sub(a).Len() < nearest {
				from, to, nearest = a, b, b.Sub(a).Len()
			}
		}
	}
	return nearest <= blindRange+eps || nearest <= CommandRange+eps && !s.sightBlocked(from, to)
}

// route works out the path of an order whose elements have been chosen.
func (s *State) route(a *Action, p *Plan) bool {
	p.Movers, p.Touched, p.wet, p.clumsy, p.Cost = p.Movers[:0], geom.Set{}, false, false, p.price
	var ok bool
	switch {
	case !p.trusted && !s.keepsColumns(a, p):
	case a.Verb == Move || a.Verb == Enter:
		ok = s.moveSingle(a, p)
	case p.who.Len() == 1:
		p.fail("DBA-19", "A group is two or more elements. Move a single element freely instead.", None, None)
	case p.mixed && !p.takeover && !s.Extra && !s.battleline(a, p):
		p.fail("CAN-18", "A line of several commands can only go straight ahead, as it stood at the start of the bound.", None, None)
	case a.Verb == Narrow:
		ok = s.narrow(a, p)
	default:
		ok = s.march(a, p)
	}
	return ok && s.conclude(a, p)
}

func (s *State) battleline(a *Action, p *Plan) bool {
	for id := range p.who.All {
		if s.At(id).Shifted {
			return false
		}
	}
	return a.straight()
}
