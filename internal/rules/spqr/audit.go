package spqr

import (
	"errors"
	"fmt"
)

// Audit implements [game.Rules].
func (s *State) Audit() error {
	var lost [2]int
	for id := ID(1); int(id) < len(s.Counters); id++ {
		if problem := s.auditUnit(id); problem != "" {
			return fmt.Errorf("%s %s", s.Counters[id].Key, problem)
		}
		lost[s.side(id)] += s.Counters[id].Points() * count(s.Units[id].Where == Lost)
	}
	for l := LeaderID(1); int(l) < len(s.Officers); l++ {
		if leader := &s.Leaders[l]; (leader.Where == OnMap) != s.On(leader.At) || leader.Where == Waiting && s.Officers[l].Wing == 0 {
			return fmt.Errorf("%s is neither on the map nor off it", s.Officers[l].Key)
		}
	}
	for side, tally := range s.Tallies {
		if tally.Lost < lost[side] || (tally.Stance != NoStance && s.Armies[side].HoldLevel == 0) {
			return fmt.Errorf("the rout points or the stance of %s do not fit its army", s.Armies[side].Name)
		}
	}
	return nil
}

func (s *State) auditUnit(id ID) string {
	u, k := &s.Units[id], &s.Counters[id]
	top := s.Top(u.At)
	switch {
	case u.Where != OnMap:
		return pick(u.At != Nowhere || u.Where == Waiting && k.Wing == 0 || u.Where == Unused, "is neither on the map nor off it", "")
	case !s.On(u.At) || s.At(u.At).Terrain >= Village:
		return "is on no hex that it can enter"
	case top != id && (s.Units[top].Under != id || !k.legionary() || !s.Counters[top].legionary()):
		return "shares a hex that it may not"
	case top != id && s.Units[top].Face != u.Face:
		return "faces another way than its stack"
	case u.Is(Column) != (u.Face%2 == 1):
		return "faces neither a corner in line nor a side in column"
	case (k.Type == PH) != (u.Tail != Nowhere):
		return "fills the wrong number of hexes"
	case k.Type == PH && (s.Top(u.Tail) != id || !s.On(u.Tail) || u.Tail != s.Next(u.At, u.Face.Dir(pick(u.Is(Column), 6, 3)))):
		return "has its halves out of line"
	case u.Hits < 0 || u.Ammo[0] != NoAmmo && k.Missile == Unarmed:
		return "has hits or missiles that it cannot have"
	}
	return ""
}

// auditCheckpoint checks what must hold between two steps, besides all that [State.Audit] does.
func (s *State) auditCheckpoint() error {
	for id := ID(1); int(id) < len(s.Counters); id++ {
		if u := &s.Units[id]; u.Where == OnMap && (s.Room(id) <= 0 || u.Is(Routed) && (u.Under != 0 || !s.OnTop(id))) {
			return fmt.Errorf("%s should have routed, or is routed in a stack", s.Counters[id].Key)
		}
	}
	for l := LeaderID(1); int(l) < len(s.Officers); l++ {
		if s.EnemyAt(s.Leaders[l].At, s.Officers[l].Side) != 0 {
			return fmt.Errorf("%s is in an enemy's hex", s.Officers[l].Key)
		}
	}
	p := &s.Phase
	commands := &s.Officers[p.Leader].Commands
	if (s.Stage >= Ordering && s.Stage <= Pressing) != (p.Leader != 0) || p.Leader != 0 && s.Officers[p.Leader].Side != s.Active ||
		p.Picked != 0 && (!commands.Has(p.Picked) || !s.Units[p.Picked].Where.visible()) || p.Summoned != 0 && !s.Leaders[p.Summoned].Serving() || p.Line.Has(0) || p.anchors.Has(0) {
		return errors.New("its Orders Phase does not fit its stage")
	}
	return s.Audit()
}
