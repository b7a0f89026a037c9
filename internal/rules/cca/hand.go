package cca

import (
	"math/rand/v2"

	"punica/internal/game"
)

// Hand returns a side's cards. It is a secret: the computer reads it only on a redrawn copy.
func (s *State) Hand(side game.Side) *Pile { return &s.hands[side] }

// deal gives each side its hand (CCA-13).
func (s *State) deal(t Table) {
	for side := range game.Nobody {
		for range s.Limit[side] {
			s.take(t, side)
		}
	}
	if t.Watching() {
		s.noteDeal(t)
	}
	s.beginTurn(t)
}

// take moves a card from the deck to a hand, after shuffling the discards in if it is empty (CCA-16).
func (s *State) take(t Table, side game.Side) Card {
	if s.deck == (Pile{}) {
		s.reshuffle(t, "CCA-16")
	}
	card := 1 + t.Draw(game.Draw{Deck: commandBox, Side: side, Secret: true, Pile: s.deck[1:]})
	s.deck[card]--
	s.hands[side][card]++
	return Card(card)
}

func (s *State) draw(t Table, side game.Side) {
	if card := s.take(t, side); t.Watching() {
		s.noteDraw(t, side, card)
	}
}

func (s *State) reshuffle(t Table, rule string) {
	for c, copies := range s.discards {
		s.deck[c] += copies
	}
	if s.discards = (Pile{}); t.Watching() {
		tell(t, rule, "The discards are shuffled into the deck.")
	}
}

// growHand raises a side's limit to what its turns and banners have earned, and draws at once (CCA-13, HIM-2).
func (s *State) growHand(t Table, side game.Side) {
	for s.Limit[side] < s.earnedLimit(side) {
		if s.Limit[side]++; t.Watching() {
			tell(t, "CCA-13", "%s's hand grows to %d cards.", s.Armies[side].Name, s.Limit[side])
		}
		s.draw(t, side)
	}
}

func (s *State) earnedLimit(side game.Side) int {
	army := &s.Armies[side]
	return army.Cards + countUpTo(army.CardsAfterTurns, s.Turns[side]) + countUpTo(army.CardsAtBanners, s.Banners[side])
}

func countUpTo(triggers []int, reached int) int {
	n := 0
	for _, trigger := range triggers {
		if trigger <= reached {
			n++
		}
	}
	return n
}

// firstStrikeAbroad reports the public fact that First Strike may be in a hand.
func (s *State) firstStrikeAbroad() bool {
	return s.discards[FirstStrike] == 0 && s.Turn.Played != FirstStrike
}

// Redraw implements [game.Rules]. The only secret is which unseen cards the opponent holds.
func (s *State) Redraw(seat game.Side, r *rand.Rand) {
	hand, held, unseen := &s.hands[seat.Other()], 0, 0
	for c, copies := range hand {
		held += int(copies)
		s.deck[c] += copies
		unseen += int(s.deck[c])
	}
	*hand = Pile{}
	for i := range held {
		card := game.Pick(s.deck[:], r.IntN(unseen-i))
		s.deck[card]--
		hand[card]++
	}
}
