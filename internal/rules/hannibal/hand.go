package hannibal

import (
	"math/rand/v2"
	"strconv"

	"punica/internal/game"
	"punica/internal/scene"
)

var (
	cardKeys = func() (keys []string) {
		for n := range MaxCards {
			keys = append(keys, strconv.Itoa(n+1))
		}
		return keys
	}()
	strategyDeck = game.NewChance("strategy", cardKeys...)
)

func (c Card) key() string {
	if c == 0 {
		return ""
	}
	return cardKeys[c-1]
}

// Hand returns a side's cards. It is a secret: the computer reads it only on a redrawn copy.
func (s *State) Hand(side game.Side) Cards { return s.hands[side] }

func (s *State) deck() Cards { return s.Box &^ (s.hands[0] | s.hands[1] | s.Discards | s.Removed) }

// pileOf lays a set out for drawing from.
func pileOf[T ~uint8](pile []uint8, set Set[T]) []uint8 {
	clear(pile)
	for member := range set.All {
		pile[member-1] = 1
	}
	return pile
}

// deal gives each side its cards for the turn (HAN-5, HAN-7).
func (s *State) deal(t Table) {
	if s.Turn == 1 {
		s.noteTurn(t)
	}
	n := s.Turns[s.Turn-1].Cards
	if s.deck().Count() < 2*n {
		s.reshuffle(t)
	}
	n = min(n, s.deck().Count()/2)
	pile := pileOf(s.pile[:], s.deck())
	for side := range game.Nobody {
		for range n {
			i := t.Draw(game.Draw{Deck: strategyDeck, Side: side, Secret: true, Pile: pile})
			pile[i] = 0
			s.hands[side] |= One(Card(i + 1))
		}
	}
	s.Phase = Opening
	s.note(t, scene.EventDraw, "HAN-5", "Each side is dealt {n} cards.", about{side: game.Nobody, n: n})
}

// reshuffle returns the discards to the deck, which ends the decrees (HAN-7, HAN-75).
func (s *State) reshuffle(t Table) {
	s.Discards, s.ReshuffleDue, s.Decreed = 0, false, [2]bool{}
	s.tell(t, "HAN-7", "The discards are shuffled back into the deck.", about{side: game.Nobody})
}

// discard moves a card from a hand to the discards.
func (s *State) discard(side game.Side, c Card) {
	s.hands[side] &^= One(c)
	s.Known &^= One(c)
	s.Discards |= One(c)
	s.ReshuffleDue = s.ReshuffleDue || s.Cards[c].Effect == Truce
}

// remove takes a card that has been played out of the game (HAN-20).
func (s *State) remove(c Card) { s.Discards, s.Removed = s.Discards&^One(c), s.Removed|One(c) }

// snatch picks one of a side's cards at random, for all to see.
func (s *State) snatch(t Table, from game.Side) Card {
	return Card(1 + t.Draw(game.Draw{Deck: strategyDeck, Side: from, Pile: pileOf(s.pile[:], s.hands[from])}))
}

// couldHold returns those of some cards that public facts allow a side to hold and use.
func (s *State) couldHold(side game.Side, among Cards) (cards Cards) {
	possible := s.hands[side] & s.Known
	if s.hands[side]&^s.Known != 0 {
		possible |= s.Box &^ (s.Discards | s.Removed | s.Known)
	}
	for c := range (among & possible).All {
		if s.Cards[c].Serves(side) {
			cards |= One(c)
		}
	}
	return cards
}

// covering returns the cards of an effect that apply in a space.
func (s *State) covering(e Effect, at Space) (cards Cards) {
	for c := range s.Having[e].All {
		if s.Cards[c].Where.Has(at) {
			cards |= One(c)
		}
	}
	return cards
}

// window lets a side play one of some counter cards, and returns it or 0 (HAN-19).
// It is asked whenever the side could hold one, so the question betrays nothing.
func (s *State) window(t Table, side game.Side, among Cards) Card {
	if s.Window = s.couldHold(side, among); s.Window == 0 {
		return 0
	}
	menu := append(s.withCounters(t.Menu(), side), Action{Verb: Decline})
	c := t.Ask(Question{Side: side, Kind: AskCounter, Options: menu}).Card
	if c != 0 {
		s.counter(t, side, c)
	}
	return c
}

func (s *State) withCounters(menu []Action, side game.Side) []Action {
	for c := range (s.Window & s.hands[side]).All {
		menu = append(menu, Action{Verb: Counter, Card: c})
	}
	return menu
}

func (s *State) counter(t Table, side game.Side, c Card) {
	s.discard(side, c)
	s.rollback.closed = true
	s.note(t, scene.EventCard, "HAN-19", "{side} springs {card}.", about{side: side, card: c})
}

// Redraw implements [game.Rules]. The secrets are the opponent's strategy cards and battle cards, and the army that he is picking.
func (s *State) Redraw(seat game.Side, r *rand.Rand) {
	hand := &s.hands[seat.Other()]
	hidden := (*hand &^ s.Known).Count()
	*hand &= s.Known
	if s.Claimed && seat == Carthage && *hand&s.Having[Campaign] == 0 {
		*hand |= sample(s.deck()&s.Having[Campaign], 1, r)
		hidden--
	}
	*hand |= sample(s.deck(), hidden, r)
	s.Duel.redraw(seat.Other(), r)
	if s.Phase == Arraying {
		s.suggestHost(seat.Other())
	}
}

// sample picks n cards of a set at random.
func sample(from Cards, n int, r *rand.Rand) (picked Cards) {
	var cards [MaxCards]Card
	left := 0
	for c := range from.All {
		cards[left] = c
		left++
	}
	for range n {
		i := r.IntN(left)
		left--
		picked, cards[i] = picked|One(cards[i]), cards[left]
	}
	return picked
}
