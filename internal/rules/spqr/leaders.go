package spqr

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// leaderMP is a leader's allowance in a phase (SPQR-9), and evasionHexes how far he evades (SPQR-25).
const (
	leaderMP     = 9
	evasionHexes = 3
)

var (
	notCommander = &fault{"SPQR-20", "Only the overall commander can move another leader, by an individual order."}
	leaderMoved  = &fault{"SPQR-20", "A leader moves once in a phase."}
	leaderFar    = &fault{"SPQR-25", "He cannot ride there: he has 9 MP, and enters an enemy zone of control only to join a friendly unit."}
	leavesLine   = &fault{"SPQR-23", "Under a line command the leader must end within his range of a unit of the line."}
	leaderStuck  = &fault{"SPQR-96", "A leader with an engaged unit is engaged too."}
	noSuccessor  = &fault{"SPQR-27", "The commander can replace a dead subordinate, if the battle has a replacement left, with a unit that the man can command."}
)

// leaderSteps floods the hexes that a leader can reach with some MP or, if free, in that many hexes (SPQR-25).
func (s *State) leaderSteps(f *flood, l LeaderID, allowance int, free bool) {
	side, start := s.Officers[l].Side, s.Leaders[l].At
	if s.Leaders[l].Where == OnMap {
		f.reach(start, 0)
	}
	for _, h := range s.Wings[s.Officers[l].Wing*count(s.Leaders[l].Where == Waiting)].Entries {
		if s.EnemyAt(h, side) == 0 && (s.Top(h) != 0 || !s.InZOC(h, side)) {
			f.reach(h, 1)
		}
	}
	for i := 0; i < f.n; i++ { //nolint:intrange // the queue grows
		at := f.hexes[i]
		spent := int(f.cost[at]) - 1
		if spent >= allowance || at != start && s.InZOC(at, side) {
			continue
		}
		for d := range Dirs {
			to := s.Next(at, d)
			switch {
			case int(f.cost[to]-1) <= spent+1: // The cost of a hex not yet reached wraps round.
			case s.empty(at, d, side):
				f.reach(to, spent+1)
			case s.relays(side, at, d):
				if cost := spent + pick(free, 1, s.Cost(LC, at, d, false, 0).MP); cost <= allowance {
					f.reach(to, cost)
				}
			}
		}
	}
}

func (s *State) leadPrice(l LeaderID) int { return 1 + count(l != s.Phase.Leader && s.leaderInZOC(l)) }

// summonFault says why the active leader cannot move a leader, himself or another (SPQR-20, SPQR-23).
func (s *State) summonFault(l LeaderID) *fault {
	p := &s.Phase
	switch {
	case s.Officers[l].Side != s.Active || !s.Leaders[l].Serving() || s.Officers[l].Rank == Mahout:
		return notHis
	case l != p.Leader && (p.Lines > 0 || p.Leader != s.Armies[s.Active].Commander):
		return notCommander
	case p.moved&(1<<l) != 0:
		return leaderMoved
	case p.bound != Set{}:
		return planBinds
	case s.Units[s.Top(s.Leaders[l].At)].Is(Engaged):
		return leaderStuck
	case p.Lines > 0:
		return pick(s.Silenced(l), silenced, pick(p.Line == Set{}, leavesLine, nil))
	}
	if f := s.orderRefused(s.leadPrice(l)); f != nil {
		return f
	}
	return pick(s.reachesLeader(p.Leader, l), nil, outOfRange)
}

// keepsLine reports whether the active leader may end in a hex, given the line command in hand.
func (s *State) keepsLine(h Hex) bool {
	if s.Phase.Lines == 0 {
		return true
	}
	for id := range s.Phase.Line.All {
		if u := &s.Units[id]; u.Where == OnMap && s.reachesFrom(s.Phase.Leader, h, s.nearer(u.Pose, h)) {
			return true
		}
	}
	return false
}

func (s *State) leadFault(a *Action) *fault {
	if f := s.summonFault(a.Leader); f != nil || a.Hex == s.Leaders[a.Leader].At && a.Verb == Lead {
		return f
	}
	var f flood
	s.leaderSteps(&f, a.Leader, leaderMP, false)
	switch cost := int(f.cost[a.Hex]); {
	case cost == 0:
		return leaderFar
	case a.Verb == Depart:
		return pick(s.At(a.Hex).Exit && s.MayExit(s.Active) && cost <= leaderMP, nil, noExit)
	}
	return pick(s.keepsLine(a.Hex), nil, leavesLine)
}

// leadMenu lists a leader's moves: to stay, to join or stand by a friend, or to ride as far as he can.
func (s *State) leadMenu(menu []Action, l LeaderID) []Action {
	var f flood
	var seen Area
	s.leaderSteps(&f, l, leaderMP, false)
	seen.add(s.Leaders[l].At)
	if s.Leaders[l].Where == OnMap {
		menu = append(menu, Action{Verb: Lead, Leader: l, Hex: s.Leaders[l].At})
	}
	for _, h := range f.hexes[:f.n] {
		if !seen.Has(h) && (s.Top(h) != 0 || s.Near(h, s.Active) || f.cost[h] > leaderMP) && s.keepsLine(h) {
			menu = append(menu, Action{Verb: Lead, Leader: l, Hex: h})
		}
		seen.add(h)
	}
	if len(menu) == 0 {
		menu = append(menu, Action{Verb: Done})
	}
	return menu
}

func (s *State) leadOrder(t Table, a *Action) {
	p, leader := &s.Phase, &s.Leaders[a.Leader]
	if p.moved |= 1 << a.Leader; p.Lines == 0 {
		p.Orders += s.leadPrice(a.Leader)
	}
	switch from := leader.At; {
	case a.Verb == Depart:
		leader.At, leader.Where = Nowhere, Exited
		s.disclose(t, s.Active)
		s.tell(t, scene.EventScore, "AFR-31", "{l} leaves the field.", int(a.Leader))
	case a.Hex != from:
		leader.At, leader.Where = a.Hex, OnMap
		s.tellAt(t, scene.EventMove, []Hex{from, a.Hex}, "SPQR-9", "{l} rides to {h}.", int(a.Leader), int(a.Hex))
	}
}

// commanderOrders adds what only the overall commander can do besides moving leaders (SPQR-20).
func (s *State) commanderOrders(menu []Action) []Action {
	p, army := &s.Phase, &s.Armies[s.Active]
	if p.Leader != army.Commander || p.bound != (Set{}) {
		return menu
	}
	for l := range army.Leaders {
		if s.Leaders[l].Where != Lost {
			continue
		}
		n := 0
		for id := range s.Officers[l].Commands.All {
			if !s.OnTop(id) || s.replaceFault(l, s.Units[id].At) != nil {
				continue
			}
			if n++; n%4 == 1 {
				menu = append(menu, Action{Verb: Replace, Leader: l, Hex: s.Units[id].At})
			}
		}
	}
	for id := range army.Units {
		if p.Orders == 0 && s.Units[id].Where == Away {
			return append(menu, Action{Verb: Recall})
		}
	}
	return menu
}

func (s *State) replaceFault(l LeaderID, h Hex) *fault {
	army, officer := &s.Armies[s.Active], &s.Officers[l]
	spare := officer.Rank.officer() || officer.Rank == General && s.Tallies[s.Active].sparesUsed < army.spares
	if s.Phase.Leader != army.Commander || officer.Side != s.Active || s.Leaders[l].Where != Lost || !spare || !officer.Commands.Has(s.Top(h)) {
		return noSuccessor
	}
	return s.orderRefused(1)
}

// replace brings back a dead leader's office (SPQR-27).
func (s *State) replace(t Table, l LeaderID, h Hex) {
	s.Leaders[l] = Leader{At: h, Where: OnMap, Status: Finished}
	if s.Officers[l].Rank == General {
		s.Leaders[l].Status |= replaced
		s.Tallies[s.Active].sparesUsed++
	}
	s.tell(t, scene.EventNote, "SPQR-27", "{l} takes up his post on {h}.", int(l), int(h))
}

// besideLeader reports whether a pose is on or next to a leader of a side.
func (s *State) besideLeader(p Pose, side game.Side) bool {
	for l := range s.Armies[side].Leaders {
		if leader := &s.Leaders[l]; leader.Where == OnMap && s.Apart(p, Pose{At: leader.At}) <= 1 {
			return true
		}
	}
	return false
}

// menace applies a unit's arrival to the enemy leaders on or next to it (SPQR-25).
func (s *State) menace(t Table, id ID, from Pose) {
	p, foe := s.Units[id].Pose, s.side(id).Other()
	for l := range s.Armies[foe].Leaders {
		leader := &s.Leaders[l]
		if leader.Where != OnMap {
			continue
		}
		here := Pose{At: leader.At}
		switch apart := s.Apart(p, here); {
		case apart == 0:
			s.kill(t, l, "SPQR-25", "{l} is ridden down")
		case apart == 1 && (from.At == Nowhere || s.Apart(from, here) > 1) && !s.walled(p, leader.At):
			if !s.heldBy(leader.At, foe, id) {
				s.evade(t, l, id, true)
			}
			if leader.At == here.At && s.Top(here.At) == 0 {
				s.kill(t, l, "SPQR-25", "{l} is caught alone")
			}
		}
	}
}

func (s *State) walled(p Pose, h Hex) bool {
	from := s.nearer(p, h)
	return s.At(from).Edges[s.dirTo(from, h)] == Wall
}

// evade offers a leader the hexes to which he can slip away. With a unit, he may stay if stays is set.
func (s *State) evade(t Table, l LeaderID, enemy ID, stays bool) {
	leader, menu := &s.Leaders[l], t.Menu()
	if s.Officers[l].Rank == Mahout {
		return
	}
	var f flood
	s.leaderSteps(&f, l, evasionHexes, true)
	for _, h := range f.hexes[1:f.n] {
		menu = append(menu, Action{Verb: Evade, Hex: h})
	}
	if len(menu) == 0 || stays && s.Top(leader.At) != 0 {
		menu = append(menu, Action{Verb: Pass})
	}
	s.Matter.Leader, s.Matter.Enemy = l, enemy
	if a, from := game.Decide(t, s.Officers[l].Side, AskEvade, menu), leader.At; a.Verb == Evade {
		leader.At = a.Hex
		s.tellAt(t, scene.EventRetreat, []Hex{from, a.Hex}, "SPQR-25", "{l} slips away to {h}.", int(l), int(a.Hex))
	}
}

// escort returns a bit for each leader who goes with a unit that is about to leave its hex. If they need not, the owner is asked.
func (s *State) escort(t Table, id ID, must bool) (leaders uint32) {
	for l := range s.Armies[s.side(id)].Leaders {
		if !s.Units[id].fills(s.Leaders[l].At) {
			continue
		}
		if s.Matter.Leader = l; must || s.Officers[l].Rank == Mahout || s.askAbout(t, AskFollow, "SPQR-25", id, 0, either(t, Action{Verb: Follow})).Verb == Follow {
			leaders |= 1 << l
		}
	}
	return leaders
}

// bring puts those of some leaders who are on the map in a hex.
func (s *State) bring(leaders uint32, h Hex) {
	for l := 1; leaders>>l != 0; l++ {
		if leaders&(1<<l) != 0 && s.Leaders[l].Where == OnMap {
			s.Leaders[l].At = h
		}
	}
}

// LeaderPoints is what a leader's death costs (SPQR-99).
func (s *State) LeaderPoints(l LeaderID) int {
	switch officer := &s.Officers[l]; {
	case s.Leaders[l].Is(replaced):
		return s.Armies[officer.Side].spare.Initiative
	case officer.Rank == Mahout:
		return 0
	case officer.Rank.officer():
		return officer.Initiative
	default:
		return 5 * officer.Initiative
	}
}

func (s *State) kill(t Table, l LeaderID, rule, how string) {
	leader, points := &s.Leaders[l], s.LeaderPoints(l)
	at := leader.At
	leader.At, leader.Where = Nowhere, pick(s.Officers[l].Rank == Mahout, Unused, Lost)
	s.Tallies[s.Officers[l].Side].Lost += points
	if t.Watching() {
		s.tellAt(t, scene.EventLoss, []Hex{at}, rule, how+", and dies: {n} rout points.", int(l), points)
	}
}

// endanger makes a leader's casualty roll (SPQR-26), and reports whether he dies.
func (s *State) endanger(t Table, l LeaderID) bool {
	leader, w := &s.Leaders[l], s.rollForLeader(t, casualtyDie, l)
	s.rolled(t, &w, w.face == 0, "SPQR-26", pick(w.face == 0, "{l} is in danger.|He is hit.", "{l} is in danger.|He is unhurt."), int(l))
	if w.face != 0 {
		return false
	}
	w = s.rollForLeader(t, casualtyDie, l)
	wounds := max(0, w.face-6)
	dies := w.face == 9 || wounds >= s.Rated(l).Initiative
	if leader.Status |= Finished; !dies {
		leader.Wounds += uint8(wounds)
	}
	s.rolled(t, &w, wounds > 0, "SPQR-26", pick(dies, "{l} rolls for his wound.|It is mortal.", pick(wounds > 0,
		"{l} rolls for his wound.|He is Finished, and weaker for good.", "{l} rolls for his wound.|It is slight, but he is Finished.")), int(l))
	if dies {
		s.kill(t, l, "SPQR-26", "{l} falls")
	}
	return dies
}
