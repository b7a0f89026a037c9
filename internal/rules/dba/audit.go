package dba

import (
	"errors"
	"fmt"
	"slices"

	"punica/internal/game"
)

// auditNumbers checks all that is used as an index.
func (s *State) auditNumbers() error {
	exists := func(id ID) bool { return id == None || int(id) < len(s.Elements) }
	_, known := endings[s.Ending]
	sound := max(s.Active, s.Opener, s.Layer, s.Deployer) < game.Nobody && s.Loser <= game.Nobody && s.Formation <= custom &&
		(known || s.Ending == "" && s.Phase != Over && s.Loser == game.Nobody) && slices.Min(s.Pool[:]) >= 0
	owed := 0
	for side := range game.Nobody {
		host := &s.Hosts[side]
		sound = sound && exists(host.Garrison) && host.Held|host.Played <= allCards
		for c, command := range host.Commands {
			owed += command.Owed * count(side == s.Active && c < len(s.Armies[side].Generals))
			sound = sound && min(command.Pips, command.Owed, command.Chips[0], command.Chips[1]) >= 0 &&
				(command.General == None || exists(command.General) && c < len(s.Armies[side].Generals))
		}
	}
	for i := range s.Elements {
		e := &s.Elements[i]
		sound = sound && e.Side < game.Nobody && int(e.Command) < len(s.Commands(e.Side)) && exists(e.Follows) && exists(e.Aim) &&
			int(e.Attached)>>len(s.Commands(e.Side)) == 0 && (!s.IsCamp(ID(i)) || e.Side == s.origin(ID(i)) && e.Fate != InCamp)
	}
	if !sound || s.Phase == Assigning && (owed == 0 || s.PoolDie(owed-1) == 0) {
		return errors.New("a number in the position is impossible")
	}
	return nil
}

// Audit implements [game.Rules].
func (s *State) Audit() error {
	if err := s.auditNumbers(); err != nil {
		return err
	}
	for i := range s.Elements {
		id, e := ID(i), &s.Elements[i]
		camped := s.Hosts[0].Garrison == id || s.Hosts[1].Garrison == id
		switch {
		case camped != (e.Fate == InCamp):
			return fmt.Errorf("%s is and is not in a camp", s.Name(id))
		case e.Aim != None && (!s.At(e.Aim).Present() || s.At(e.Aim).Side == e.Side):
			return fmt.Errorf("%s aims at no enemy", s.Name(id))
		case e.Fate != OnTable:
			continue
		case !s.Table.Grow(2 * eps).Holds(e.bounds):
			return fmt.Errorf("%s is off the table", s.Name(id))
		case e.Ground&Impassable != 0 && s.GroundAt(e.Box.Grow(-eps))&Impassable != 0:
			return fmt.Errorf("%s is on impassable ground", s.Name(id))
		}
		for other := range s.Near(e.bounds).Without(id).All {
			// A little more than DBA-3 allows, since each of two moves may use the whole tolerance.
			if o := s.At(other); e.Box.Gap(o.Box) < -3*eps && (!e.Bent || !o.Bent) {
				return fmt.Errorf("%s and %s collide", s.Name(id), s.Name(other))
			}
		}
	}
	return nil
}
