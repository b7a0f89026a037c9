package onehour

import (
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scene"
)

// This file finds the legal action that is nearest to what a hand asks for.

// nearest returns a unit's action for a wish, if there is one, and why it falls short, if it does.
func (s *State) nearest(id ID, w wish, alone bool) (Action, bool, *scene.Fact) {
	u := &s.Units[id]
	switch {
	case s.Phase == Deploying:
		return s.nearestDeployment(id, w, alone)
	case u.Status == Waiting:
		a, ok := s.nearestEntry(id, w.at, Inch/4)
		if !ok {
			return a, false, &scene.Fact{Text: "No more units are due, or there is no room on their edge.", Rule: "OHW-30"}
		}
		return a, true, nil
	case u.Engaged():
		a := s.leaveOrFace(id, w.at)
		f := s.judge(a)
		return a, f.ok(), s.explain(a, f)
	}
	var barred *scene.Fact
	if foe := s.under(s.On[s.Active.Other()], w.at, s.Base*7/8); foe != None && !w.at.Sub(u.Centre).Within(Inch/4) {
		a, f := s.findCharge(id, foe)
		if f.ok() {
			return a, true, nil
		}
		barred = s.explain(a, f)
	}
	a, ok, why := s.nearestMove(id, w)
	if barred != nil {
		why = barred
	}
	return a, ok, why
}

// under returns the unit whose centre is nearest to a point, among those within a distance of it along both their axes.
func (s *State) under(units geom.Set, at geom.Vec, within int64) ID {
	found, least := None, geom.Far
	for id := range units.All {
		off := s.Units[id].Sees(at)
		if d := off.Len(); d < least && max(geom.Abs(off.X), geom.Abs(off.Y)) <= within {
			found, least = id, d
		}
	}
	return found
}

func (s *State) nearestDeployment(id ID, w wish, alone bool) (Action, bool, *scene.Fact) {
	role := s.RoleOf(s.Active)
	if other := s.under(s.loose().Without(id), w.at, s.Base/2); other != None && alone {
		a := Action{Verb: Swap, Unit: id, Target: other}
		f := s.judge(a)
		return a, f.ok(), s.explain(a, f)
	}
	if role.Fixed || s.Units[id].Status == Waiting {
		w.heading = role.Heading
	}
	asked := place(id, snap(w.at), w.heading)
	if !s.Table.Holds(geom.Rect{Min: w.at, Max: w.at}) && s.judge(Action{Verb: Lift, Unit: id}).ok() {
		return Action{Verb: Lift, Unit: id}, true, nil
	}
	a, ok := s.nearestPlace(id, w.at, w.heading)
	return a, ok, s.explain(asked, s.judge(asked))
}

// nearestEntry returns the arrival nearest to a point, among those a step apart.
func (s *State) nearestEntry(id ID, want geom.Vec, step int64) (best Action, found bool) {
	s.entries(id, step, func(a Action) {
		if !found || a.At().Sub(want).Square() < best.At().Sub(want).Square() {
			best, found = a, true
		}
	})
	return best, found
}

// leaveOrFace reads the drag of an engaged unit as a turn toward an attacker, or a break-off.
func (s *State) leaveOrFace(id ID, to geom.Vec) Action {
	u := &s.Units[id]
	face := FaceOf(u.Box, to)
	if foe := u.Links[face]; foe != None && face != Front {
		return Action{Verb: Confront, Unit: id, Target: foe}
	}
	if face != Rear || !u.Horse {
		return move(id, 0, 0, u.Heading)
	}
	distance := ruler.Round(geom.Clamp(-u.Sees(to).Y, Inch, max(u.Move/2, Inch)))
	for distance >= Inch+Inch/4 && !s.judgeBreak(id, distance).ok() {
		distance -= Inch / 4
	}
	return breakOff(id, distance)
}

// nearestMove returns the ordinary move that ends nearest to a wish. Unless a heading
// is chosen, it ends facing the nearest enemy.
func (s *State) nearestMove(id ID, w wish) (best Action, found bool, why *scene.Fact) {
	const widest, shorter = 60, Inch / 10
	u := &s.Units[id]
	course, distance := bearing(u.Centre, w.at), ruler.Round(w.at.Sub(u.Centre).Len())
	if distance < Inch/4 {
		distance = 0
	}
	asked := move(id, course, distance, course)
	if w.aimed || distance == 0 {
		asked = move(id, course, distance, w.heading)
	}
	least := w.at.Sub(u.Centre).Square()
	for pivot := 0; pivot <= widest && distance > 0; {
		along := s.turned(u.Heading, course+pivot)
		l := s.lane(id, along, s.passable(id))
		for d := min(ruler.Round(w.at.Sub(u.Centre).Along(l.base.Facing)), s.farthest(id, &l)); d > 0; d -= shorter {
			miss := l.end(d).Sub(w.at).Square()
			if miss >= least {
				break
			}
			a, ok := s.advance(id, along, &l, d)
			if w.aimed {
				a = move(id, along, d, s.turned(along, w.heading))
				ok = s.judgeAdvance(a, &l).ok()
			}
			if ok {
				best, found, least = a, true, miss
			}
		}
		if pivot = -pivot; pivot >= 0 {
			pivot++
		}
	}
	if pivot := move(id, 0, 0, w.heading); !found && w.heading != u.Heading {
		best, found = pivot, s.judge(pivot).ok()
	}
	if !found || least > Inch*Inch/16 {
		why = s.explain(asked, s.judge(asked))
	}
	return best, found, why
}
