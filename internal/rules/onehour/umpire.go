package onehour

import (
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// Powers implements [game.Umpired]. The spares are the units that have left the table, and the recruits one of each type in the battle.
func (s *State) Powers() scene.Powers {
	p := scene.Powers{Turn: int(15 * geom.Degree), Steppers: []scene.Stepper{game.Stepper(scene.Stepper{}, "Turn", &s.Turn, 1, s.Turns)}}
	for side := range game.Nobody {
		spare := func(id ID, t *Troop, name string) scene.Piece {
			return scene.Piece{ID: s.tag(id) + "-" + t.Code, Name: name, Kind: t.key(), Side: s.Forces[side].ID, Pose: pose(geom.Vec{}, 180*int(s.PartOf(side)))}
		}
		for id := range s.On[side].All {
			p.Steppers = append(p.Steppers, game.Stepper(scene.Stepper{Piece: s.tag(id)}, "Hits", &s.Units[id].Hits, 0, max(Stamina-1, s.Units[id].Hits)))
		}
		for id := range s.Those(side, Eliminated).Or(s.Those(side, Exited)).All {
			p.Spares = append(p.Spares, spare(id, s.Units[id].Troop, s.tag(id)))
		}
		for i := range s.Troops {
			if free := s.Those(side, Absent); !free.Empty() && s.legend[s.Troops[i].key()].Name != "" {
				p.Recruits = append(p.Recruits, spare(free.First(), &s.Troops[i], ""))
			}
		}
	}
	return p
}

// ruled returns the unit of a piece, and raises it if it is new.
func (s *State) ruled(p scene.Piece) (id ID) {
	for s.tag(id) != p.ID && !strings.HasPrefix(p.ID, s.tag(id)+"-") {
		id++
	}
	for i := range s.Troops {
		if s.Units[id].Status == Absent && s.Troops[i].key() == p.Kind {
			s.Units[id] = Unit{Troop: &s.Troops[i], Side: SideOf(id), Links: unlinked}
		}
	}
	return id
}

// Place implements [game.Umpired]. A unit leaves its melees. One that lands on an enemy squares up to attack it (OHW-14).
func (s *State) Place(p scene.Piece) error {
	id := s.ruled(p)
	u := &s.Units[id]
	s.unlink(id)
	s.put(id, snap(geom.Vec{X: int64(p.Pose.X), Y: int64(p.Pose.Y)}), p.Pose.Heading/int(geom.Degree))
	f := s.obstacle(id, u.Box)
	for foe := range s.On[SideOf(id).Other()].All {
		if f != (fault{inTheWay, uint8(foe)}) {
			continue
		}
		if at, heading, f := s.squareUp(id, foe); f.ok() {
			u.Links[Front], s.Units[foe].Links[FaceOf(s.Units[foe].Box, u.Centre)] = foe, id
			s.put(id, at, heading)
			return nil
		}
	}
	return s.refusal(Action{Unit: id}, f)
}

// Remove implements [game.Umpired].
func (s *State) Remove(p scene.Piece) error {
	s.lift(s.ruled(p), Eliminated)
	s.endIfDecided()
	return nil
}
