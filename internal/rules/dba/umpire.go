package dba

import (
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// mostRuled is the most PIPs or chips that an umpire can give a general.
const mostRuled = 24

// Powers implements [game.Umpired]. The spares are the elements that are lost, withdrawn or awaited.
func (s *State) Powers() scene.Powers {
	p := scene.Powers{Turn: int(15 * geom.Degree)}
	for i := range s.Elements {
		id, e := ID(i), &s.Elements[i]
		if !s.IsCamp(id) && (e.Fate >= Withdrawn || e.Fate == Absent && s.Unit(id) != nil) {
			p.Spares = append(p.Spares, s.piece(id, e.Box, s.Forward(e.Side)))
		}
	}
	for side := range game.Nobody {
		own := scene.Stepper{Side: s.Armies[side].ID}
		for _, t := range s.recruits() {
			if len(s.Elements) < s.capacity() {
				p.Recruits = append(p.Recruits, scene.Piece{ID: own.Side + "/" + t.Code, Kind: s.troopKey(t), Side: own.Side, Pose: &scene.Pose{Heading: int(s.Forward(side))}})
			}
		}
		for c := range s.Commands(side) {
			command, name := &s.Hosts[side].Commands[c], s.general(side, c)
			if side == s.Active && (s.Phase == Before || s.Phase == Moving) && (c == 0 || s.leads(command)) {
				p.Steppers = append(p.Steppers, game.Stepper(own, "PIPs: "+name, &command.Pips, 0, mostRuled))
			}
			if s.leads(command) && s.Armies[side].Generals[c].AdvantageChips > 0 {
				p.Steppers = append(p.Steppers, game.Stepper(own, "Advantage chips: "+name, &command.Chips[0], 0, mostRuled))
			}
			if s.leads(command) && s.Armies[side].Generals[c].InitiativeChips > 0 {
				p.Steppers = append(p.Steppers, game.Stepper(own, "Initiative chips: "+name, &command.Chips[1], 0, mostRuled))
			}
		}
		if s.Delay > 0 && side == s.Attacker && s.Ending == "" {
			own.Track, own.Value, own.Max, own.Set = "Delay clock", s.Quiet*count(!s.Stir), s.Delay-1, func(n int) { s.Quiet, s.Stir = n, false }
			p.Steppers = append(p.Steppers, own)
		}
	}
	return p
}

// recruits lists the troops that an umpire can add, one of each code: those in the battle, and then the rest.
func (f *Field) recruits() (troops []*Troop) {
	add := func(t *Troop) {
		if t.Type != CF && (t.Type != Hd || f.Edition.revised) && !slices.ContainsFunc(troops, func(o *Troop) bool { return strings.EqualFold(o.Code, t.Code) }) {
			troops = append(troops, t)
		}
	}
	for _, u := range slices.Concat(f.Armies[0].Elements, f.Armies[1].Elements) {
		add(u.Troop)
	}
	for _, t := range f.Troops {
		add(t)
	}
	for i := range Troops {
		add(&Troops[i])
	}
	return troops
}

// capacity is the most elements that the battle can hold, with those that an umpire adds.
func (f *Field) capacity() int { return min(geom.MaxIDs, int(f.added)+MaxElements) }

// enrol adds an element of one of the recruits' codes, or returns None. It has yet to be placed.
func (s *State) enrol(code string, side game.Side) ID {
	troops := s.recruits()
	i := slices.IndexFunc(troops, func(t *Troop) bool { return t.Code == code })
	if i < 0 || len(s.Elements) == s.capacity() {
		return None
	}
	if troops[i].Range() > 0 && !s.shooters {
		s.Field = new(*s.Field)
		s.shooters = true
	}
	s.Elements = append(s.Elements, Element{Troop: troops[i], Links: unlinked, Status: Status{Side: side, Follows: None, Aim: None}})
	return ID(len(s.Elements) - 1)
}

// raise adds a recruit to the command of the friend who is nearest to its place.
func (s *State) raise(p scene.Piece) ID {
	side := game.Side(count(p.Side == s.Armies[1].ID))
	id := s.enrol(strings.TrimPrefix(p.ID, p.Side+"/"), side)
	if friend := s.NearestFoe(side.Other(), geom.Vec{X: int64(p.Pose.X), Y: int64(p.Pose.Y)}); friend != None {
		s.At(id).Command = s.At(friend).Command
	}
	return id
}

// ruled returns the element of a piece, and takes it out of its place.
func (s *State) ruled(p scene.Piece) (ID, error) {
	id := s.Find(p.ID)
	if id == None {
		return s.raise(p), nil
	}
	if s.IsCamp(id) {
		return id, game.Refuse("DBA-11", "A camp and its followers stay where they are.")
	}
	s.leave(id)
	return id, nil
}

// Place implements [game.Umpired]. An element that lands near a position that matters snaps into it, as in DBA-4.
func (s *State) Place(p scene.Piece) error {
	id, err := s.ruled(p)
	if err != nil {
		return err
	}
	e := s.At(id)
	at := geom.Pose{Vec: geom.Vec{X: int64(p.Pose.X), Y: int64(p.Pose.Y)}, Heading: geom.Angle(p.Pose.Heading)}.Step(0, e.Deep/2)
	slots := slices.DeleteFunc(s.slots(nil, id, at.Vec, BaseWidth/3, s.On[0].Or(s.On[1]), geom.Only(id)), func(slot Slot) bool {
		return !near(slot.Pose, at) || s.occupant(e.BoxAt(slot.Pose), geom.Only(id)) != None
	})
	if len(slots) > 0 {
		at = slices.MinFunc(slots, func(a, b Slot) int { return s.rank(&a, e) - s.rank(&b, e) }).Pose
	}
	if other := s.occupant(e.BoxAt(at), geom.Only(id)); other != None {
		return game.Refuse("DBA-3", "There is no room there: %s would overlap %s (%s).", s.title(id), s.title(other), s.Name(other))
	}
	if !s.Table.Grow(eps).Holds(e.BoxAt(at).Bounds()) {
		return game.Refuse("DBA-3", "The whole base must be on the table.")
	}
	s.Serial++
	e.Arrived = s.Serial
	s.Put(id, at)
	return nil
}

// Remove implements [game.Umpired].
func (s *State) Remove(p scene.Piece) error {
	id, err := s.ruled(p)
	if err == nil {
		s.At(id).Fate, s.At(id).ToFight = Destroyed, false
	}
	return err
}
