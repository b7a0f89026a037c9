package onehour

import (
	"errors"
	"fmt"
)

// Audit implements [game.Rules].
func (s *State) Audit() error {
	switch {
	case s.Layout == nil && s.Phase != Surveying:
		return errors.New("the battle has no set-up")
	case s.Phase <= Mustering && !s.all().Empty():
		return errors.New("units stand on the table before the armies are raised")
	case (s.Turn == 0) != (s.Phase <= Deploying):
		return fmt.Errorf("turn %d has no %s step", s.Turn, phaseNames[s.Phase])
	case s.Round != 0 && (s.Layout == nil || s.Layout.Dealt == nil || s.Round < 0 || s.Round >= len(s.Layout.Dealt.Lines)):
		return fmt.Errorf("the deployment has no line %d", s.Round+1)
	}
	for id := range ID(len(s.Units)) {
		if s.Units[id].Status == Absent {
			continue
		}
		if err := s.auditUnit(id); err != nil {
			return fmt.Errorf("%s: %w", s.tag(id), err)
		}
	}
	return nil
}

func (s *State) auditUnit(id ID) error {
	u := &s.Units[id]
	switch there := u.Status == OnTable; {
	case there != s.all().Has(id) || !there && u.Engaged():
		return errors.New("it is both on the table and off it")
	case u.Hits < 0:
		return fmt.Errorf("it has %d hits", u.Hits)
	case s.legend[u.key()].Name == "":
		return fmt.Errorf("this battle has no %s", u.Name)
	case !there:
		return nil
	}
	for face, foe := range u.Links {
		if foe == None {
			continue
		}
		o := &s.Units[foe]
		switch {
		case !s.On[SideOf(id).Other()].Has(foe) || o.Links[s.FaceTo(foe, id)] != id || s.FaceTo(id, foe) != Face(face):
			return fmt.Errorf("its link to %s is not returned", s.tag(foe))
		case u.Links[Front] != foe && o.Links[Front] != id:
			return fmt.Errorf("neither it nor %s has its front to the other", s.tag(foe))
		case u.Gap(o.Box) > slack:
			return fmt.Errorf("it does not touch %s", s.tag(foe))
		}
	}
	return s.refusal(Action{Unit: id}, s.obstacle(id, u.Box))
}
