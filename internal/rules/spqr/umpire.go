package spqr

import (
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

// mostRuled is the most rout points that an umpire can set.
const mostRuled = 999

// Powers implements [game.Umpired]. The spares are the units and leaders that are lost, or have left the map.
func (s *State) Powers() scene.Powers {
	if s.Stage < Starting {
		return scene.Powers{Bar: "The umpire can rule once the armies are deployed."}
	}
	p := scene.Powers{Turn: headings[2]}
	var lost [2]int
	for id := ID(1); int(id) < len(s.Counters); id++ {
		u, k := &s.Units[id], &s.Counters[id]
		if u.Where == OnMap && s.Limit(id) > 1 {
			p.Steppers = append(p.Steppers, game.Stepper(scene.Stepper{Piece: k.Key}, "Hits", &u.Hits, 0, s.Limit(id)-1))
		} else if !u.Where.visible() {
			p.Spares = append(p.Spares, scene.Piece{ID: k.Key, Kind: k.kind, Side: s.Armies[k.Side].ID, Name: k.title, Heading: &headings[k.start.Face&^1]})
			lost[k.Side] += k.Points() * count(u.Where == Lost)
		}
	}
	for l := LeaderID(1); int(l) < len(s.Officers); l++ {
		if officer := &s.Officers[l]; s.Leaders[l].Where == Lost || s.Leaders[l].Where == Exited {
			p.Spares = append(p.Spares, scene.Piece{ID: officer.Key, Kind: "leader-" + officer.Key, Side: s.Armies[officer.Side].ID, Name: s.leaderName(l), Leader: true})
		}
	}
	for i := range s.recruits {
		if k := &s.recruits[i]; len(s.Counters) < MaxUnits {
			p.Recruits = append(p.Recruits, scene.Piece{ID: k.Key, Kind: k.kind, Side: s.Armies[k.Side].ID, Name: k.title, Heading: &headings[k.start.Face]})
		}
	}
	for side, army := range s.Armies {
		p.Steppers = append(p.Steppers, game.Stepper(scene.Stepper{Side: army.ID}, "Rout points", &s.Tallies[side].Lost, lost[side], mostRuled))
	}
	return p
}

// Place implements [game.Umpired]. A unit that leaves its hexes empty takes the leaders there with it.
func (s *State) Place(p scene.Piece) error {
	to := s.byName[strings.ToLower(p.At)]
	if p.Leader {
		l := LeaderID(slices.Index(s.leaderKeys(), p.ID))
		if tally := &s.Tallies[s.Officers[l].Side]; s.Leaders[l].Where == Lost {
			tally.Lost = max(tally.Lost-s.LeaderPoints(l), 0)
		}
		if s.At(to).Terrain >= Village {
			return game.Refuse("", "Nobody can stand on %s.", p.At)
		}
		s.Leaders[l].At, s.Leaders[l].Where = to, OnMap
		return nil
	}
	id := s.unitKeys[strings.ToLower(p.ID)]
	if id == 0 {
		var err error
		if id, err = s.recruit(p.ID, to); err != nil {
			return err
		}
	}
	u, k := &s.Units[id], &s.Counters[id]
	from, pose := u.Pose, s.formed(k.Type, to, Facing(*p.Heading/headings[1]))
	if top := s.FriendAt(to, k.Side); top != 0 && top != id && to != from.At && k.Type != PH {
		pose.Face = s.Units[top].Face
	}
	if k.Type == PH && u.Is(Column) {
		pose.Tail = s.Next(to, pose.Face.Dir(6))
	}
	if to == from.At && k.Type != PH {
		s.turnTo(id, pose.Face)
		return nil
	}
	for h := range pose.Halves {
		if top := s.Top(h); top != 0 && top != id && (s.side(top) != k.Side || s.Units[top].Under != 0 || !k.legionary() || !s.Counters[top].legionary()) {
			return game.Refuse("", "%s is taken: only two legionary units of one side can share a hex.", s.Name(h))
		} else if !s.On(h) || s.At(h).Terrain >= Village {
			return game.Refuse("", "The unit cannot stand there.")
		}
	}
	switch tally := &s.Tallies[k.Side]; u.Where {
	case Lost:
		tally.Lost -= k.Points()
	case Exited:
		tally.Exited = max(tally.Exited-k.Points(), 0)
	}
	s.release(id)
	s.Put(id, 0, pose)
	for l := range s.Armies[k.Side].Leaders {
		if at := s.Leaders[l].At; from.fills(at) && s.Top(at) == 0 {
			s.Leaders[l].At = to
		}
	}
	return nil
}

// Remove implements [game.Umpired]. The piece's rout points count against its side.
func (s *State) Remove(p scene.Piece) error {
	if p.Leader {
		l := LeaderID(slices.Index(s.leaderKeys(), p.ID))
		if s.kill(game.Aside[Action](), l, "", ""); s.Phase.Summoned == l {
			s.Phase.Summoned = 0
		}
		return nil
	}
	id := s.unitKeys[strings.ToLower(p.ID)]
	s.release(id)
	s.eliminate(game.Aside[Action](), id, "", "")
	return nil
}

// release takes a unit out of the order, the line command and the fights that it is bound to.
func (s *State) release(id ID) {
	if s.Phase.Picked == id {
		s.Phase.Picked = 0
	}
	s.Phase.Line.remove(id)
	s.Units[id].Flags &^= Charging | Standing | Engaged
	s.pins.n = len(slices.DeleteFunc(s.pins.pairs[:s.pins.n], func(p pair) bool { return p.att == id || p.def == id }))
}
