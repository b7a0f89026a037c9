package cca

import "punica/internal/game"

// Turn is what lasts for one side's turn. Its sets of hexes follow the pieces.
type Turn struct {
	// Played is the card on the table, and Acts the card whose orders it gives (CCA-109).
	Played, Acts Card
	// Fallback means that the turn is one plain order to one unit (CCA-85, CCA-104).
	Fallback bool
	// Command is the hand limit when the card was played (CCA-14).
	Command int
	// Dice are the Rally or Spartacus dice not yet used.
	Dice Tally

	// Ordered and OrderedLeaders have had an order. The others have yet to move, or to battle.
	Ordered, OrderedLeaders         HexSet
	ToMove, LeadersToMove, ToBattle HexSet
	// Reloading is the unit that has fired one of its two shots (CCA-105).
	Reloading HexSet

	// thirds are the parts of the table where the first order was given.
	thirds thirds
	// struck counts the other side's plays of First Strike, each of which it draws a card for (CCA-44).
	// A card drawn for a banner can bring it back within the turn.
	struck uint8
}

// thirds is a set of sections, as the bottom player sees them.
type thirds uint8

func thirdsOf(h Hex) (set thirds) {
	for i := range 3 {
		if Bottom.Section(i).Has(h) {
			set |= 1 << i
		}
	}
	return set
}

// precedent is the last turn's effective card, and where it was used (CCA-109).
type precedent struct {
	card   Card
	thirds thirds
}

var plainOrder Effects

// Effects returns what the turn's card changes for the ordered units.
func (t *Turn) Effects() *Effects {
	if t.Fallback {
		return &plainOrder
	}
	return &t.Acts.Face().Effects
}

// follow keeps a unit's orders with it as it goes from one hex to another, or Off.
func (t *Turn) follow(from, to Hex) {
	if !t.Ordered.Has(from) {
		return
	}
	for _, set := range [...]*HexSet{&t.Ordered, &t.ToMove, &t.ToBattle, &t.Reloading} {
		if set.Has(from) {
			*set = set.Without(from).With(to)
		}
	}
}

func (s *State) beginTurn(t Table) {
	if s.Phase = Playing; t.Watching() {
		s.noteTurn(t)
	}
	s.bringOn(t)
}

// playCard is the first step of a turn (CCA-15). The hand is secret, so it is asked even of a lone option.
func (s *State) playCard(t Table) {
	menu := t.Menu()
	for c, copies := range s.hands[s.Active] {
		if copies > 0 {
			menu = append(menu, Action{Verb: Play, N: uint8(c)})
		}
	}
	card := t.Ask(Question{Side: s.Active, Kind: AskCard, Options: menu}).Card()
	s.hands[s.Active][card]--
	s.shown[s.Active] = card
	s.Begin(card)
	if t.Watching() {
		s.noteCard(t)
	}
	if method := s.Turn.Acts.Face().Method; !s.Turn.Fallback && (method == ByRally || method == ByDice) {
		faces := t.Roll(game.Roll{Die: commandDice, Side: s.Active, Count: s.Turn.Command})
		if s.Turn.Dice.add(faces); t.Watching() {
			s.noteCommandRoll(t, faces)
		}
	}
}

// Begin opens the active side's orders under a card, short of any dice. The computer tries cards with it.
func (s *State) Begin(card Card) {
	s.Phase = Ordering
	s.Turn = Turn{Played: card, Acts: card, Command: s.Limit[s.Active]}
	if card == CounterAttack {
		s.Turn.Acts = s.copyable.card.mirrored()
	}
	face, mine := s.Turn.Acts.Face(), s.Units[s.Active]
	switch {
	case face.Method == ByContact:
		s.Turn.Ordered = mine.And(s.Units[s.Active.Other()].Touching())
	case face.Method == ByRally:
		s.Turn.Fallback = s.Leaders[s.Active].Empty()
	case face.takes != nil:
		taken := s.taken()
		s.Turn.Fallback = taken.Empty()
		if face.Method == ByArms {
			s.Turn.Ordered = taken
		}
	}
}

// endTurn discards the card and refills the hands (CCA-15, CCA-44, CCA-108, HIM-2).
func (s *State) endTurn(t Table) {
	turn, side := s.Turn, s.Active
	s.discards[turn.Played]++
	s.copyable = precedent{turn.Acts, turn.thirds}
	if turn.Acts == FirstStrike {
		s.copyable.card = NoCard
	}
	s.Turn = Turn{}
	for h := range s.Units[side].All {
		s.units[s.unitAt[h]].moved = 0
	}
	if turn.Acts == Spartacus {
		s.reshuffle(t, "CCA-108")
	}
	for range turn.struck {
		s.draw(t, side.Other())
	}
	s.draw(t, side)
	s.Turns[side]++
	s.Quiet++
	s.growHand(t, side)
	s.Active = side.Other()
	s.beginTurn(t)
}
