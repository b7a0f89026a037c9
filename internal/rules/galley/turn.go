package galley

import (
	"punica/internal/game"
	"punica/internal/geom"
)

// rollInitiative opens a turn (NAV-5).
func (s *State) rollInitiative(t Table) {
	s.Turn++
	s.Waiting = s.Afloat[0].Or(s.Afloat[1])
	if t.Watching() {
		s.noteTurn(t)
	}
	var totals [2]int
	for totals[0] == totals[1] {
		for side := range game.Nobody {
			die := initiativeDie.Throw(t, side, 0)
			totals[side] = die + s.admiralBonus(side)
			if t.Watching() {
				s.noteInitiative(t, side, die, totals)
			}
		}
	}
	if s.Active = 0; totals[1] > totals[0] {
		s.Active = 1
	}
	a := s.ask(t, AskInitiative, append(t.Menu(), Action{Verb: First}, Action{Verb: Second}))
	if t.Watching() {
		s.noteOrder(t, a)
	}
	if a.Verb == First {
		s.Active = s.Active.Other()
	}
	s.pass(Choosing, Ending)
}

// admiralBonus returns what a side's admiral adds to its initiative and morale while he lives (NAV-4).
func (s *State) admiralBonus(side game.Side) int {
	for i := range s.Squadrons {
		if q := &s.Squadrons[i]; q.admiral && q.Side == side && s.Ships[q.Members.First()].Leader == Admiral {
			return s.AdmiralBonus
		}
	}
	return 0
}

// pass gives the next squadron to the other side if it has one waiting, and else to the same (NAV-6).
// When neither has, the phase is over.
func (s *State) pass(phase, after Phase) {
	if s.Phase = phase; s.Waiting.Empty() {
		s.Phase = after
	} else if !s.Waiting.And(s.Afloat[s.Active.Other()]).Empty() {
		s.Active = s.Active.Other()
	}
	if s.Phase == Choosing {
		s.Activations++
	}
}

// squadronMenu offers a verb for each squadron that the active side has waiting.
func (s *State) squadronMenu(t Table, verb Verb) []Action {
	menu := t.Menu()
	for i := range s.Squadrons {
		if q := &s.Squadrons[i]; q.Side == s.Active && !q.Members.And(s.Waiting).Empty() {
			menu = append(menu, Action{Verb: verb, Ship: q.Members.First()})
		}
	}
	return menu
}

// chooseSquadron starts an activation, and marks its separated ships (NAV-6, NAV-7).
func (s *State) chooseSquadron(t Table) {
	ship := s.ask(t, AskSquadron, s.squadronMenu(t, Activate)).Ship
	s.activate(ship)
	if menu := s.bodies(t.Menu()); len(menu) > 0 {
		s.rallyOn(s.ask(t, AskBody, menu).Ship)
	}
	if t.Watching() {
		s.noteActivation(t)
	}
}

// activate puts a ship's squadron in hand.
func (s *State) activate(ship ID) {
	ships := s.Mates(s.Of(ship))
	s.Activation = Activation{squadron: s.roster[ship], ToBoard: ships}
	s.Waiting, s.Phase = s.Waiting.Minus(ships), Moving
	for id := range ships.All {
		if s.Ships[id].shots = s.Ships[id].Guns; s.Speed(id) > 0 {
			s.ToMove = s.ToMove.With(id)
		}
	}
}

// bodies offers each of the largest groups as the main body, by its first ship (NAV-8).
func (s *State) bodies(menu []Action) []Action {
	largest := 0
	for rest := s.ToMove; !rest.Empty(); {
		group := s.group(rest.First(), rest)
		if group.Len() > largest {
			menu, largest = menu[:0], group.Len()
		}
		if group.Len() == largest {
			menu = append(menu, Action{Verb: Body, Ship: group.First()})
		}
		rest = rest.Minus(group)
	}
	return menu
}

// rallyOn makes a ship's group the main body. The others may start no combat (NAV-8).
func (s *State) rallyOn(ship ID) {
	s.Body = s.group(ship, s.ToMove)
	s.Separated = s.ToMove.Minus(s.Body)
	s.ToBoard = s.ToBoard.Minus(s.Separated)
	for id := range s.Separated.All {
		s.Ships[id].shots = 0
	}
}

// group returns those of some ships that are joined to one of them by gaps no wider than cohesion allows.
func (s *State) group(ship ID, among geom.Set) geom.Set {
	group := geom.Only(ship)
	for fresh := group; !fresh.Empty(); {
		from := fresh.First()
		fresh = fresh.Without(from)
		for id := range among.Minus(group).All {
			if Within(s.Ships[from].Box, s.Ships[id].Box, s.Cohesion) {
				group, fresh = group.With(id), fresh.With(id)
			}
		}
	}
	return group
}

// endActivation backs off each ship that still touches one it attacked (NAV-7), and passes play on.
func (s *State) endActivation(t Table) {
	var backed geom.Set
	for _, c := range s.contacts[:s.attacks] {
		ship := &s.Ships[c.ship]
		if backed.Has(c.ship) || !s.Afloat[s.Active].Has(c.ship) || !s.Afloat[s.Active.Other()].Has(c.target) ||
			!Touch(ship.Box, s.Ships[c.target].Box) || s.Speed(c.ship) == 0 {
			continue
		}
		room := s.Room(ship.Back(), s.OnTable().Without(c.ship))
		ship.Box, backed = ship.Advance(-min(room, s.BackOff)), backed.With(c.ship)
		if t.Watching() && room > 0 {
			s.noteBackOff(t, c)
		}
	}
	for id := range s.Squadrons[s.squadron].Members.All {
		s.Ships[id].shots = 0
	}
	s.Activation = Activation{}
	s.pass(Choosing, Ending)
}

// Points adds up the points of those of some ships that are a side's (NAV-22).
func (s *State) Points(side game.Side, ships geom.Set) (points int) {
	for id := range ships.All {
		if q := s.Of(id); q.Side == side {
			points += q.Points
		}
	}
	return points
}

// StartingPoints returns the points of all the ships that a side brought.
func (s *State) StartingPoints(side game.Side) int {
	return s.Points(side, s.OnTable().Or(s.Sunk).Or(s.Exited))
}

// Loss returns the points of a side's sunk and taken ships (NAV-22).
func (s *State) Loss(side game.Side) int { return s.Points(side, s.Sunk.Or(s.Hulks)) }

// share returns the least points that make up a per cent of a side's fleet.
func (s *State) share(side game.Side, percent int) int {
	return max((s.StartingPoints(side)*percent+99)/100, 1)
}

// Progress returns what a side has got away and what it needs to, in transports or in points (NAV-26).
func (s *State) Progress(side game.Side) (away, needed int) {
	switch goal := &s.Goals[side]; {
	case goal.Landings > 0:
		return s.Exited.And(s.Squadrons[len(s.Fleets[0].Squadrons)+len(s.Fleets[1].Squadrons)].Members).Len(), goal.Landings
	case goal.Share > 0:
		return s.Points(side, s.Exited), s.share(side, goal.Share)
	}
	return 0, 0
}

// endTurn tests both fleets' morale, and looks for a result (NAV-22, NAV-23).
func (s *State) endTurn(t Table) {
	switch flee := [2]bool{s.flees(t, 0), s.flees(t, 1)}; {
	case flee[0] && !flee[1]:
		s.finish(1, fled)
	case flee[1] && !flee[0]:
		s.finish(0, fled)
	case flee[0] || s.Turn >= s.LastTurn:
		s.finish(s.verdict())
	default:
		s.Phase = Initiative
	}
}

func (s *State) flees(t Table, side game.Side) bool {
	warships := false
	for id := range s.Afloat[side].Or(s.Exited).All {
		warships = warships || s.Of(id).Side == side && s.Of(id).Warship
	}
	if !warships {
		if t.Watching() {
			s.noteNoWarships(t, side)
		}
		return true
	}
	loss := s.Loss(side)
	if loss < s.share(side, s.Shaken) {
		return false
	}
	die := moraleDie.Throw(t, side, 0)
	bonus, broken := s.nerve(side)
	total := die + bonus
	if t.Watching() {
		s.noteMorale(t, side, die, total, broken)
	}
	return total <= s.Flee
}

// nerve returns what a side adds to its morale die (NAV-22).
func (s *State) nerve(side game.Side) (bonus int, broken bool) {
	broken = s.Loss(side) >= s.share(side, s.Broken)
	return s.admiralBonus(side) - pick(broken, 1, 0), broken
}

// Morale returns the points that a side can still lose before it must test, and the faces of the die on which it would flee.
func (s *State) Morale(side game.Side) (slack, faces int) {
	bonus, _ := s.nerve(side)
	return s.share(side, s.Shaken) - s.Loss(side), geom.Clamp(s.Flee-bonus, 0, 6)
}

// verdict applies the scenario's own test (NAV-23, NAV-26).
func (s *State) verdict() (game.Side, ending) {
	if goal := &s.Goals[s.Attacker]; goal.Landings > 0 {
		if landed, _ := s.Progress(s.Attacker); landed >= goal.Draw {
			return game.Nobody, foothold
		}
		return s.Attacker.Other(), repelled
	}
	switch lead := s.Loss(1) - s.Loss(0); {
	case lead >= s.Margin:
		return 0, losses
	case -lead >= s.Margin:
		return 1, losses
	}
	return game.Nobody, even
}

// ending is a way for the battle to end.
type ending uint8

const (
	fled ending = iota
	losses
	even
	escaped
	landed
	foothold
	repelled
)

var endings = [...]game.Result{
	fled:     {Ending: "fled", Reason: "as the enemy fleet flees", Rule: "NAV-22"},
	losses:   {Ending: "losses", Reason: "with the smaller loss", Rule: "NAV-23"},
	even:     {Ending: "even", Reason: "with losses about even", Rule: "NAV-23"},
	escaped:  {Ending: "escaped", Reason: "by getting its fleet through", Rule: "NAV-26"},
	landed:   {Ending: "landed", Reason: "by landing its army", Rule: "NAV-26"},
	foothold: {Ending: "foothold", Reason: "with only part of the army ashore", Rule: "NAV-26"},
	repelled: {Ending: "repelled", Reason: "by keeping the invader from its shore", Rule: "NAV-26"},
}

func (s *State) finish(winner game.Side, how ending) {
	s.over, s.result = true, endings[how]
	s.result.Winner = winner
}
