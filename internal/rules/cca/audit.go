package cca

import (
	"errors"
	"fmt"

	"punica/internal/game"
)

// Audit implements [game.Rules].
func (s *State) Audit() error {
	if err := s.auditPieces(); err != nil {
		return err
	}
	for c := range cardCount {
		if n := int(s.deck[c]) + s.outOfDeck(c); n != int(cards[c].copies) {
			return fmt.Errorf("there are %d copies of %s, not %d", n, c, cards[c].copies)
		}
	}
	t, units, leaders := &s.Turn, s.Units[s.Active], s.Leaders[s.Active]
	if !t.Ordered.Less(units).Or(t.OrderedLeaders.Or(t.LeadersToMove).Less(leaders)).Or(t.ToMove.Or(t.ToBattle).Or(t.Reloading).Less(t.Ordered)).Empty() {
		return errors.New("an order is on a hex without its piece")
	}
	return nil
}

// outOfDeck counts the copies of a card in the hands, in the discards and on the table.
func (s *State) outOfDeck(c Card) int {
	n := int(s.hands[0][c]) + int(s.hands[1][c]) + int(s.discards[c])
	if c != NoCard && s.Turn.Played == c {
		n++
	}
	return n
}

// auditPieces checks CCA-5, that nobody stands on barred ground, and that the banners match the losses.
func (s *State) auditPieces() error {
	banners := s.awarded
	for id := 1; id < len(s.roster); id++ {
		u, k := s.units[id], s.roster[id]
		switch {
		case u.at == Off && u.blocks == k.full && k.arrival > 0:
		case (u.at == Off) != (u.blocks == 0) || u.blocks > k.full:
			return fmt.Errorf("%s on %s have %d blocks", s.unitName(UnitID(id)), u.at, u.blocks)
		case u.at == Off:
			banners[k.Side.Other()]++
		case s.unitAt[u.at] != UnitID(id) || s.Pieces(k.Side.Other()).Has(u.at):
			return fmt.Errorf("%s is held twice", u.at)
		case s.Impassable(k.Kind).Has(u.at):
			return fmt.Errorf("%s stand where they cannot go", s.nameAt(u.at))
		}
	}
	for id := 1; id < len(s.staff); id++ {
		at, l := s.leaders[id], s.staff[id]
		switch {
		case s.coming&(1<<id) != 0 && (at != Off || l.Arrival == 0 || s.fallen&(1<<id) != 0):
			return errors.New("a leader who is awaited has already come")
		case s.fallen&(1<<id) != 0:
			if banners[l.side.Other()] += l.Banners; at != Off {
				return fmt.Errorf("a dead leader is on %s", at)
			}
		case at == Off:
		case s.leaderAt[at] != LeaderID(id) || s.barred[l.side].Has(at):
			return fmt.Errorf("a leader cannot be on %s", at)
		}
	}
	for side, army := range s.Armies {
		if !s.Works[side].Less(army.Works).Or(s.objectives[side].Less(army.Objectives)).Empty() {
			return fmt.Errorf("%s has siege works or objectives that the scenario lacks", army.Name)
		}
		if earned := banners[side] + army.Objectives.Less(s.objectives[side]).Count(); s.Banners[side] != earned {
			return fmt.Errorf("%s has %d banners, and has earned %d", army.Name, s.Banners[side], earned)
		}
	}
	return nil
}

// auditCheckpoint checks what holds only between two steps.
func (s *State) auditCheckpoint() error {
	if (s.Phase > Playing) != (s.Turn.Played != NoCard) || s.Turn.Command < 0 || s.Turn.Command > MaxCards {
		return fmt.Errorf("the card in play does not fit the %s phase", phaseNames[s.Phase])
	}
	for side := range game.Nobody {
		want := s.Limit[side]
		switch {
		case s.Phase == Dealing:
			want = 0
		case side == s.Active && s.Turn.Played != NoCard:
			want--
		case side != s.Active:
			want -= int(s.Turn.struck)
		}
		if held := s.hands[side].Count(); held != want || !s.over && !s.umpired && s.Limit[side] != s.earnedLimit(side) {
			return fmt.Errorf("%s holds %d cards under a limit of %d", s.Armies[side].Name, held, s.Limit[side])
		}
	}
	return nil
}
