package onehour

import (
	"slices"

	"punica/internal/geom"
)

// This file makes the menus of moves. They are a selection: a person may give any legal move.

// courseStep is the angle between the courses on the menu, in degrees.
const courseStep = 15

// moveMenu offers every unit's charges and melee moves, and the ordinary moves of the next unit alone.
func (s *State) moveMenu(menu []Action) []Action {
	menu = append(menu, Action{Verb: Done})
	next, least := None, geom.Far*geom.Far
	for id := range s.On[s.Active].All {
		u := &s.Units[id]
		if u.Moved || u.Held {
			continue
		}
		if menu = s.meleeMoves(menu, id); u.Engaged() {
			continue
		}
		if d := s.focus(id, u.Centre).Sub(u.Centre).Square(); d < least {
			next, least = id, d
		}
	}
	if next != None {
		return s.ordinaryMoves(append(menu, Action{Verb: Stay, Unit: next}), next, true)
	}
	waiting := s.arriving()
	for id := range waiting.All {
		if s.firstOfType(id, waiting) {
			s.entries(id, s.Base/2, func(a Action) { menu = append(menu, a) })
		}
	}
	return menu
}

func (s *State) firstOfType(id ID, among geom.Set) bool {
	for other := range among.All {
		if u, o := &s.Units[id], &s.Units[other]; u.Troop == o.Troop && u.Veteran == o.Veteran {
			return other == id
		}
	}
	return false
}

// initiativeMenu offers each unit's shots, blow, charges and most direct moves (SOLO-19).
func (s *State) initiativeMenu(menu []Action) []Action {
	menu = append(menu, Action{Verb: Done})
	for id := range s.On[s.Active].All {
		menu = s.shots(s.meleeMoves(menu, id), id)
		if menu = s.offer(menu, Action{Verb: Strike, Unit: id}); !s.Units[id].Engaged() {
			menu = s.ordinaryMoves(menu, id, false)
		}
	}
	return menu
}

// meleeMoves offers the moves that begin, turn or end a melee.
func (s *State) meleeMoves(menu []Action, id ID) []Action {
	u := &s.Units[id]
	if !u.Engaged() {
		for foe := range s.On[s.Active.Other()].All {
			if a, f := s.findCharge(id, foe); f.ok() {
				menu = append(menu, a)
			}
		}
		return menu
	}
	for _, foe := range u.Links[Right:] {
		if foe != None {
			menu = s.offer(menu, Action{Verb: Confront, Unit: id, Target: foe})
		}
	}
	for distance := u.Move / 2 / grain * grain; u.Horse && distance >= Inch; distance -= Inch {
		if s.judgeBreak(id, distance).ok() {
			return append(menu, breakOff(id, distance))
		}
	}
	return menu
}

// focus returns what a unit at a point would look at: the nearest enemy, or else the middle of the table.
func (s *State) focus(id ID, from geom.Vec) geom.Vec {
	focus, least := s.Table.Max.Scale(1, 2), geom.Far*geom.Far
	for foe := range s.On[SideOf(id).Other()].All {
		if d := s.Units[foe].Centre.Sub(from).Square(); d < least {
			focus, least = s.Units[foe].Centre, d
		}
	}
	return focus
}

// ordinaryMoves offers moves toward the nearest enemy, the objectives and the way out. With all,
// it also offers moves all round the compass, and a pivot toward each enemy.
func (s *State) ordinaryMoves(menu []Action, id ID, all bool) []Action {
	u := &s.Units[id]
	var buffer [360/courseStep + MaxUnits + MaxObjectives + 3]int
	courses := buffer[:0]
	add := func(course int) {
		if !slices.Contains(courses, course) {
			courses = append(courses, course)
		}
	}
	nearest := s.focus(id, u.Centre)
	for foe := range s.On[s.Active.Other()].All {
		if at := s.Units[foe].Centre; at == nearest || all && at.Sub(u.Centre).Within(max(u.Range, u.Move)+s.Base*3/2) {
			add(s.turned(u.Heading, bearing(u.Centre, at)))
		}
	}
	for _, heading := range courses {
		if heading != u.Heading {
			menu = s.offer(menu, move(id, heading, 0, heading))
		}
	}
	if u.Move == 0 || s.Under(Confusion) {
		return menu
	}
	add(u.Heading)
	for _, at := range s.Layout.Objectives {
		add(bearing(u.Centre, at))
	}
	if role := s.RoleOf(s.Active); role.Exits {
		add(role.Exit.Outward())
	}
	for course := 0; all && course < 360; course += courseStep {
		add(course)
	}
	passable := s.passable(id)
	for _, course := range courses {
		if geom.Abs(swing(u.Heading, course)) <= s.PivotMax {
			l := s.lane(id, course, passable)
			menu = s.advances(menu, id, course, &l)
		}
	}
	return menu
}

// turned returns the heading nearest to one that a single pivot can reach.
func (s *Setup) turned(from, to int) int {
	return compass(from + geom.Clamp(swing(from, to), -s.PivotMax, s.PivotMax))
}

// farthest returns the longest ordinary move down a lane, with room to stand off from whoever ends it.
func (s *State) farthest(id ID, l *lane) int64 {
	u, room := &s.Units[id], l.clear
	if l.stop.why == inTheWay && SideOf(ID(l.stop.about)) != SideOf(id) {
		room -= 2 * standOff
	}
	limit := l.slowed(u.Move)
	if byRoad := min(room, l.slowed(u.Move+roadBonus)); byRoad > limit {
		limit = s.allowance(u, l, l.end(byRoad))
	}
	return min(room, limit) / grain * grain
}

// advances offers thirds of the allowance down a lane, as far as it is clear.
func (s *State) advances(menu []Action, id ID, course int, l *lane) []Action {
	third := max(s.Units[id].Move/3/grain*grain, Inch)
	for distance := s.farthest(id, l); distance >= Inch/2; distance = (distance - Inch) / third * third {
		if a, ok := s.advance(id, course, l, distance); ok {
			menu = append(menu, a)
		}
	}
	return menu
}

// advance returns the move down a lane that ends facing the nearest enemy or, failing that, straight on.
func (s *State) advance(id ID, course int, l *lane, distance int64) (Action, bool) {
	end := l.end(distance)
	if !s.Leaves(id, s.BaseAt(end, course)) {
		if a := move(id, course, distance, s.turned(course, bearing(end, s.focus(id, end)))); s.judgeAdvance(a, l).ok() {
			return a, true
		}
	}
	a := move(id, course, distance, course)
	return a, s.judgeAdvance(a, l).ok()
}

// shots offers a unit's targets.
func (s *State) shots(menu []Action, id ID) []Action {
	if s.mayShoot(id).ok() {
		for foe := range s.On[s.Active.Other()].All {
			if s.aim(id, foe).ok() {
				menu = append(menu, Action{Verb: Shoot, Unit: id, Target: foe})
			}
		}
	}
	return menu
}
