package galley

import (
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// Powers implements [game.Umpired]. The spares are the ships that are sunk, gone or left in port.
func (s *State) Powers() scene.Powers {
	p := scene.Powers{Turn: int(15 * geom.Degree)}
	if s.Turn > 0 {
		p.Steppers = append(p.Steppers, game.Stepper(scene.Stepper{}, "Turn", &s.Turn, 1, s.LastTurn))
	}
	for id := range ID(len(s.names)) {
		ship, q, own := &s.Ships[id], s.Of(id), scene.Stepper{Piece: s.names[id]}
		switch {
		case !s.OnTable().Has(id):
			p.Spares = append(p.Spares, scene.Piece{ID: own.Piece, Kind: q.kind(), Side: s.Sides[q.Side].ID, Pose: &scene.Pose{Heading: int(geom.Half) * int(q.Side)}})
		case !s.Hulks.Has(id):
			guns := scene.Stepper{Piece: own.Piece, Track: "Artillery", Value: int(ship.Guns), Max: q.Guns, Set: func(n int) { ship.Guns, ship.shots = uint8(n), min(ship.shots, uint8(n)) }}
			oars := scene.Stepper{Piece: own.Piece, Track: "Oar banks", Value: int(ship.Oars), Max: q.Oars, Set: func(n int) {
				if ship.Oars = uint8(n); n == 0 {
					s.ToMove, s.Body, s.Separated = s.ToMove.Without(id), s.Body.Without(id), s.Separated.Without(id)
				}
			}}
			p.Steppers = append(p.Steppers, game.Stepper(own, "Hull", &ship.Hull, 1, q.Hull), oars, game.Stepper(own, "Marines", &ship.Marines, 0, q.Marines), guns)
		}
	}
	for _, r := range s.recruits() {
		p.Recruits = append(p.Recruits, scene.Piece{ID: r.key, Kind: r.kind(), Side: s.Sides[r.Side].ID, Name: pick(r.Letter == "", "", "joins "+r.Letter),
			Pose: &scene.Pose{Heading: int(geom.Half) * int(r.Side)}})
	}
	p.Steppers = slices.DeleteFunc(p.Steppers, func(s scene.Stepper) bool { return s.Min == s.Max })
	return p
}

// plainSquadron is one ship of a class, with no fittings.
func plainSquadron(c Class) Squadron {
	c.Guns = 0
	return Squadron{Class: c, Size: 1, added: true}
}

// recruit is a ship that an umpire can add: to a squadron or, if that has no letter yet, as the first of a new one.
type recruit struct {
	Squadron
	key string
}

func (f *Field) recruits() (all []recruit) {
	if len(f.roster) >= MaxShips {
		return nil
	}
	for _, q := range f.Squadrons {
		if !q.Convoy && q.Members.Len() < pick(q.largest > 0, q.largest, maxSquadron) {
			all = append(all, recruit{q, "squadron-" + q.Letter})
		}
	}
	for side := game.Side(0); side < game.Nobody && len(f.Squadrons) < maxSquadrons; side++ {
		for _, c := range f.classes {
			q := plainSquadron(c)
			q.Side = side
			all = append(all, recruit{q, f.Sides[side].ID + "/" + c.Key})
		}
	}
	return all
}

// recruit adds the recruit of a key to the roster, in port, if there is one. The field is shared, so the state takes a copy.
func (s *State) recruit(key string) bool {
	all := s.recruits()
	i := slices.IndexFunc(all, func(r recruit) bool { return r.key == key })
	if i < 0 {
		return false
	}
	f := *s.Field
	f.Squadrons, f.roster, f.names, f.added = slices.Clone(f.Squadrons), slices.Clip(f.roster), slices.Clip(f.names), append(slices.Clip(f.added), key)
	if q := all[i].Squadron; q.Letter == "" {
		f.enrol(q, q.Side)
	} else {
		f.launch(int(f.roster[q.Members.First()]))
	}
	s.Field = &f
	return true
}

// Place implements [game.Umpired]. A ship that is added comes whole, and acts from its squadron's next activation.
func (s *State) Place(p scene.Piece) error {
	if s.recruit(p.ID) {
		p.ID = s.names[len(s.names)-1]
	}
	id := ID(slices.Index(s.names, p.ID))
	if q := s.Of(id); !s.OnTable().Has(id) {
		s.Ships[id] = Ship{Hull: uint8(q.Hull), Oars: uint8(q.Oars), Marines: uint8(q.Marines), Guns: uint8(q.Guns), Leader: s.Ships[id].Leader}
		if !s.Waiting.And(q.Members).Empty() {
			s.Waiting = s.Waiting.With(id)
		}
		s.Afloat[q.Side], s.Sunk, s.Exited = s.Afloat[q.Side].With(id), s.Sunk.Without(id), s.Exited.Without(id)
	}
	s.put(id, geom.Pose{Vec: geom.Vec{X: int64(p.Pose.X), Y: int64(p.Pose.Y)}, Heading: geom.Angle(p.Pose.Heading) / geom.Degree * geom.Degree})
	return nil
}

// Remove implements [game.Umpired]. The ship sinks.
func (s *State) Remove(p scene.Piece) error {
	id := ID(slices.Index(s.names, p.ID))
	s.Hulks = s.Hulks.Without(id)
	if s.retire(id, &s.Sunk); s.Phase == Choosing && s.Waiting.And(s.Afloat[s.Active]).Empty() {
		s.pass(Choosing, Ending)
	}
	return nil
}
