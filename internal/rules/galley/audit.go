package galley

import (
	"errors"
	"fmt"

	"punica/internal/geom"
)

// Audit implements [game.Rules].
func (s *State) Audit() error {
	var inHand geom.Set
	if s.inHand() {
		inHand = s.Squadrons[s.squadron].Members.And(s.Afloat[s.Active])
	}
	switch afloat := s.Afloat[0].Or(s.Afloat[1]); {
	case s.Turn < 0 || s.Turn > s.LastTurn:
		return fmt.Errorf("there is no turn %d", s.Turn)
	case s.Phase == Opening && !afloat.Or(s.Hulks).Or(s.Sunk).Or(s.Exited).Empty():
		return errors.New("there are ships at sea before the battle is chosen")
	case afloat.Len()+s.Hulks.Len()+s.Sunk.Len()+s.Exited.Len() != s.OnTable().Or(s.Sunk).Or(s.Exited).Len():
		return errors.New("a ship has met two fates")
	case !s.Waiting.Minus(afloat).Empty() || !s.ToMove.Or(s.ToBoard).Or(s.Body).Or(s.Separated).Minus(inHand).Empty():
		return errors.New("a ship is due to act that cannot")
	}
	for id := range s.OnTable().All {
		ship, q := &s.Ships[id], s.Of(id)
		if ship.Hull == 0 || int(ship.Hull) > q.Hull || int(ship.Oars) > q.Oars || int(ship.Marines) > q.Marines || int(ship.Guns) > q.Guns || ship.shots > ship.Guns {
			return fmt.Errorf("%s has strengths that its class cannot have", s.names[id])
		}
		// Rounding may take a ship a hair further than the rules let it.
		if f, _ := s.clear(ship.Grow(-hair), s.OnTable().Without(id)); f != noFault {
			return fmt.Errorf("%s overlaps a ship, the land or the table's edge", s.names[id])
		}
	}
	return nil
}
