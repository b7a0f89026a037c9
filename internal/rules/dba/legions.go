package dba

import (
	"punica/internal/geom"
	"punica/internal/scene"
)

// legionPace is what the legions must advance in a turn (CAN-3).
const legionPace = 100 * Pace

// keepsColumns checks an order against the legions' dense formation (CAN-2, CAN-4).
func (s *State) keepsColumns(a *Action, p *Plan) bool {
	if s.Loosed || p.who.And(s.Legions).Empty() {
		return true
	}
	straight := a.straight() && a.Slide == 0
	if a.Verb == Move && !a.Detour {
		d, along := straightBy(s.At(a.ID).Pose, a.To)
		straight = along && d > 0
	}
	for _, column := range s.columns {
		column = column.And(s.On[p.side])
		moving, spears := column.And(p.who), geom.Set{}
		if moving.Empty() || moving == column && a.Verb != Narrow {
			continue
		}
		for id := range column.All {
			if s.At(id).Type == Sp {
				spears = spears.With(id)
			}
		}
		switch {
		case !s.Detached || a.Verb == Narrow:
		case moving == column.Minus(spears):
			continue
		case moving.Minus(spears).Empty() && straight:
			continue
		case moving.Minus(spears).Empty():
			return p.fail("CAN-4", "Spears that leave their column may only go straight ahead.", None, None)
		}
		return p.fail("CAN-2", "{a} must keep their column: move all its swordsmen and spears together.", moving.First(), None)
	}
	return true
}

// keepsAdvancing checks that no legionary gives ground (CAN-3).
func (s *State) keepsAdvancing(p *Plan) bool {
	for i := range p.Movers {
		if m := &p.Movers[i]; !s.Met && s.Legions.Has(m.ID) && s.FromEdge(p.side, m.To.Y) < s.FromEdge(p.side, s.At(m.ID).Y)-eps {
			return p.fail("CAN-3", "{a} must advance until the legions meet the enemy.", m.ID, None)
		}
	}
	return true
}

// forceAdvance moves each legionary that is short by what it owes (CAN-3).
func (s *State) forceAdvance(t Table) {
	moved := false
	for id := range s.Legions.And(s.On[s.Active]).All {
		if owed := legionPace - int64(s.At(id).Advanced); !s.Met && owed > eps {
			if d, _ := s.give(id, forward, owed); d > eps {
				s.shove(id, forward, d)
				moved = true
			}
		}
	}
	if moved {
		s.tell(t, scene.EventMove, Line{Rule: "CAN-3", Text: "The legions press forward.", Side: s.Active})
		s.watchLegions(t)
	}
}

// watchLegions lifts the rules on the legions as the armies meet, and tells of it.
func (s *State) watchLegions(t Table) {
	was := [3]bool{s.Detached, s.Loosed, s.Met}
	s.updateLegions()
	for i, now := range [3]bool{s.Detached && !s.Loosed, s.Loosed, s.Met} {
		if now && !was[i] {
			line := legionNews[i]
			line.Side = s.At(s.Legions.First()).Side
			s.tell(t, scene.EventNote, line)
		}
	}
}

var legionNews = [3]Line{
	{Rule: "CAN-4", Text: "Battle is joined: the legions' spears may now drop off their columns."},
	{Rule: "CAN-2", Text: "The legions may now leave their columns."},
	{Rule: "CAN-3", Text: "The legions have met the enemy, and need no longer advance."},
}

func (s *State) updateLegions() {
	if s.Legions.Empty() || s.Loosed && s.Met {
		return
	}
	for id := range s.On[0].Or(s.On[1]).All {
		e := s.At(id)
		if s.Legions.Has(id) && e.Engaged() {
			s.Met, s.Loosed = true, s.Loosed || e.Type == Bd
		}
		for _, foe := range [2]ID{e.Front, e.Prey} {
			s.Detached = s.Detached || foe != None && e.Type != Ps && s.At(foe).Type != Ps
		}
	}
	for _, wing := range s.wings {
		s.Loosed = s.Loosed || !wing.Empty() && wing.And(s.Army(0).Or(s.Army(1))).Empty()
	}
}
