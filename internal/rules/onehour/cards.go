package onehour

import "punica/internal/game"

// Card is a chance card (SOLO-19).
type Card uint8

// The chance cards.
const (
	NoEvent Card = iota
	Confusion
	Shortage
	Initiative
	Rally
	Demoralisation
	NoCard
)

// Pile counts the copies of each card.
type Pile [NoCard]uint8

var (
	cardKeys   = []string{"no-event", "confusion", "shortage", "initiative", "rally", "demoralisation"}
	chanceDeck = game.NewChance("chance", cardKeys...)
	commonDeck = Pile{5, 2, 2, 2, 2, 2}
	// nationalDecks are those of SOLO-21.
	nationalDecks = [2]Pile{Rome: {4, 2, 2, 2, 3, 2}, Carthage: {4, 2, 2, 3, 2, 2}}
)

// rallied is the hits that a Rally removes, and dismay what Demoralisation does to a melee die.
const rallied, dismay = 2, -2

// Deck returns the force's chance deck, after its swaps (SOLO-20, SOLO-21).
func (f Force) Deck(national bool) Pile {
	deck := commonDeck
	if national {
		deck = nationalDecks[f.Nation]
	}
	swap := func(out, in Card) { deck[out], deck[in] = deck[out]-1, deck[in]+1 }
	switch {
	case f.Commander == Hannibal && !national:
		swap(Confusion, Initiative)
	case f.Commander != NoCommander:
		swap(NoEvent, Initiative)
	}
	for army := 1; army < f.Armies && deck[NoEvent] > 0; army++ {
		swap(NoEvent, Rally)
	}
	return deck
}

// Under reports whether a card is in force for the active side.
func (s *State) Under(c Card) bool { return s.Cards[s.Active] == c }

// drawCard turns up the card of a player turn (SOLO-19).
func (s *State) drawCard(t Table) {
	deck := &s.Decks[s.Active]
	if s.Phase = Moving; *deck == (Pile{}) {
		return
	}
	card := Card(t.Draw(game.Draw{Deck: chanceDeck, Side: s.Active, Pile: deck[:]}))
	deck[card]--
	switch s.Cards[s.Active] = card; card {
	case Initiative:
		s.Phase = Seizing
	case Rally:
		for id := range s.On[s.Active].All {
			s.Units[id].Hits = max(s.Units[id].Hits-rallied, 0)
		}
	}
	if t.Watching() {
		s.noteCard(t, card)
	}
}

// seize gives one unit its extra action, and then runs the elimination step (SOLO-19).
func (s *State) seize(t Table) {
	switch a := s.ask(t, s.initiativeMenu(t.Menu())); a.Verb {
	case Done:
	case Shoot:
		s.shoot(t, a.Unit, a.Target)
	case Strike:
		s.strike(t, a.Unit)
	default:
		s.march(t, a)
	}
	s.Phase = Moving
	s.eliminate(t)
	s.endIfDecided()
}
