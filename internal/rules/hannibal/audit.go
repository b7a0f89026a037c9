package hannibal

import (
	"errors"
	"fmt"

	"punica/internal/game"
)

// Audit implements [game.Rules].
func (s *State) Audit() error {
	piles := [...]Cards{s.hands[0], s.hands[1], s.Discards, s.Removed}
	copies := 0
	for _, pile := range piles {
		copies += pile.Count()
	}
	switch held := s.Held[Rome].Or(s.Held[Carthage]); {
	case s.Turn < 1 || s.Turn > s.LastTurn:
		return fmt.Errorf("there is no turn %d", s.Turn)
	case copies != (piles[0]|piles[1]|piles[2]|piles[3]).Count() || s.Known&^(piles[0]|piles[1]) != 0:
		return errors.New("a card is in two places")
	case !s.Held[Rome].And(s.Held[Carthage].Or(s.Tribes)).Empty() || !s.Cities.Less(held).Empty() || !s.Tribes.Less(s.start.Tribes).Empty():
		return errors.New("a space has an impossible marker")
	case s.elephants() > mostElephants:
		return errors.New("there are too many elephants")
	case s.Consuls.Count() > 2 || s.Consuls&^s.OnMap(Rome) != 0:
		return errors.New("the consuls are not two Roman generals on the map")
	}
	for side := range game.Nobody {
		if err := s.auditSide(side); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) auditSide(side game.Side) error {
	for at := range s.Occupied(side).All {
		in := s.UnitsAt(side, at.Inside()).Count()
		if in > s.Spaces[at].Walls || in > 0 && !s.Held[side].Has(at) || side == Rome && s.UnitsIn(side, at).Elephants > 0 {
			return fmt.Errorf("%s has units at %s that cannot be there", s.Sides[side].Name, s.Spaces[at].Name)
		}
	}
	for at := range s.Besieging[side].All {
		if !s.Field[side].And(s.Hostile(side)).Less(s.Plain()).Has(at) || s.Siege[at] == 0 || s.Siege[at] > siegeGoal {
			return fmt.Errorf("%s cannot be under that siege", s.Spaces[at].Name)
		}
	}
	for g := range s.OnMap(side).All {
		at := s.Posts[g].Space()
		if (s.Dead | s.Displaced).Has(g) || s.Posts[g].IsInside() && !s.ownCity(side, at) || s.Used[g] > spent ||
			s.Barred(side, Force{Generals: One(g)}, Nowhere).Has(at) {
			return fmt.Errorf("%s cannot be at %s", s.Generals[g].Name, s.Spaces[at].Name)
		}
	}
	return nil
}

// auditCheckpoint checks what holds only between two steps.
func (s *State) auditCheckpoint() error {
	p, b, v := &s.Play, &s.Battle, &s.Verdict
	met, fighting := s.Field[Rome].And(s.Field[Carthage]), s.Phase >= Arraying && s.Phase <= Recovering
	switch {
	case s.over:
	case fighting && (met != Only(b.At) || b.From == Nowhere), !fighting && !met.Empty():
		return errors.New("two armies share a space, and only they, exactly while there is a battle")
	case fighting && (b.Garrison.Count() > 0 || b.Via == Sally) && (!s.ownCity(s.Active, b.At) || b.Garrison.Count() > s.room(s.Active, b.At)):
		return errors.New("the garrison in the battle has no city")
	case v.Stalled && v.Loser != s.Active, v.Withdrew && s.Withdrawals(v.Loser).Empty(),
		v.Lost[Rome].Minus(s.UnitsAt(Rome, b.At.Outside())).Plus(v.Lost[Carthage].Minus(s.UnitsAt(Carthage, b.At.Outside()))).Count() > 0:
		return errors.New("the battle cannot have ended so")
	case (fighting || s.Phase == Marching) != (p.Card != 0), p.Effect != NoEffect && p.Effect != s.Cards[p.Card].Effect,
		p.Left < 0 || p.Left > max(s.Cards[p.Card].Count, 1) || s.Phase == Marching && p.Left == 0:
		return errors.New("the card in play does not fit the phase")
	case s.Phase == Playing && s.hands[s.Active] == 0, s.Claimed && (s.Active != Rome || s.hands[Rome]&s.Having[Campaign] == 0):
		return errors.New("the active side has no card to play")
	case s.Phase == Arraying && !s.OnTable:
		return errors.New("only a battle on the table has armies to pick")
	case s.OnTable && fighting && s.Phase != Arraying:
		return errors.Join(s.auditHost(Rome), s.auditHost(Carthage))
	}
	return nil
}
