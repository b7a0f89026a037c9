package dba

import (
	"math/bits"
	"math/rand/v2"

	"punica/internal/game"
	"punica/internal/scene"
)

// Cards is one of the campaign's battle cards, or a set of them.
type Cards uint8

// The cards (DBA-H15 to DBA-H18).
const (
	Marharbal Cards = 1 << iota
	Spy
	ElephantFright
	AllyDeserts
	allCards = 1<<iota - 1
)

// reinforcements is the number of elements that a card adds or takes.
const reinforcements = 2

var cardKeys = [...]string{"marharbals-cavalry", "spy", "elephant-fright", "ally-deserts"}

var cardFaces = [...]scene.Card{
	{Name: "Marharbal's Cavalry", Rule: "DBA-H15", Icon: "cavalry", Text: "As you deploy, add two elements of cavalry or light horse for this battle."},
	{Name: "Spy", Rule: "DBA-H16", Text: "The enemy lays the terrain. You choose your edge, and who deploys and moves first."},
	{Name: "Elephant Fright", Rule: "DBA-H17", Icon: "elephants", Text: "For the rest of this bound, elephants that are beaten are destroyed."},
	{Name: "Ally Deserts", Rule: "DBA-H18", Text: "Before deployment, two of the enemy's allied elements join your army."},
}

func (c Cards) index() int { return bits.TrailingZeros8(uint8(c)) }

func (c Cards) keys() (keys []string) {
	for i, key := range cardKeys {
		if c>>i&1 != 0 {
			keys = append(keys, key)
		}
	}
	return keys
}

// hand is the number of cards that a side is known to hold.
func (s *State) hand(side game.Side) int {
	return s.Armies[side].Hand - bits.OnesCount8(uint8(s.Hosts[side].Played))
}

// mayHold returns the cards that, for all anyone else knows, a side could play.
func (s *State) mayHold(side game.Side) Cards {
	switch {
	case s.Unseen == 0:
		return s.Hosts[side].Held
	case s.hand(side) <= 0:
		return 0
	}
	return s.Armies[side].Playable &^ (s.Hosts[0].Played | s.Hosts[1].Played)
}

// plays offers a side a card. It is asked whenever it could hold it, so that a pause betrays nothing.
func (s *State) plays(t Table, side game.Side, card Cards, kind string) bool {
	if s.mayHold(side)&card == 0 {
		return false
	}
	host, menu := &s.Hosts[side], t.Menu()[:0]
	if s.Combat.Card = card; host.Held&card != 0 {
		menu = append(menu, Action{Verb: Play, N: uint8(card.index())})
	}
	a := t.Ask(Question{Side: side, Kind: kind, Options: append(menu, Action{Verb: Pass})})
	if s.Combat.Card = 0; a.Verb == Pass {
		return false
	}
	host.Held, host.Played = host.Held&^card, host.Played|card
	if t.Watching() {
		face := cardFaces[card.index()]
		t.Note(scene.Everyone, scene.Event{Kind: scene.EventCard, Side: s.Armies[side].ID, Card: cardKeys[card.index()], Rule: face.Rule,
			Text: s.Armies[side].Name + " plays " + face.Name + "."})
	}
	return true
}

// Redraw implements [game.Rules]. The only secret is which of the four cards the enemy holds.
func (s *State) Redraw(seat game.Side, r *rand.Rand) {
	if s.Unseen == 0 {
		return
	}
	foe := seat.Other()
	hand, places := s.hand(foe), s.Unseen-s.Armies[seat].Hand-s.Armies[foe].Hand+s.hand(foe)
	possible := s.mayHold(foe) &^ s.Hosts[seat].Held
	s.Hosts[foe].Held = 0
	for card := Marharbal; card <= AllyDeserts; card <<= 1 {
		if possible&card == 0 {
			continue
		}
		if r.IntN(max(places, hand, 1)) < hand {
			s.Hosts[foe].Held |= card
			hand--
		}
		places--
	}
}

// mayDesert reports whether an element can be taken from a side (DBA-H18).
func (s *State) mayDesert(id ID, from game.Side) bool {
	u := s.Unit(id)
	return u != nil && u.Origin == Allied && s.origin(id) == from && s.At(id).Side == from && s.Hosts[from].Commands[0].General != id
}

func (s *State) deserters(menu []Action, from game.Side) []Action {
	for i := range s.Elements {
		if s.mayDesert(ID(i), from) {
			menu = append(menu, Action{Verb: Desert, ID: ID(i)})
		}
	}
	return menu
}

// desert offers a side Ally Deserts. The deserters join its commander-in-chief, who may pass them on as he deploys.
func (s *State) desert(t Table, side game.Side) {
	if len(s.deserters(t.Menu()[:0], side.Other())) == 0 || !s.plays(t, side, AllyDeserts, AskCard) {
		return
	}
	for range reinforcements {
		if menu := s.deserters(t.Menu()[:0], side.Other()); len(menu) > 0 {
			id := game.Decide(t, side, AskDesert, menu).ID
			s.tell(t, scene.EventNote, Line{Rule: "DBA-H18", Text: "{b} go over to {side}.", B: id, Side: side})
			if s.IsGeneral(id) {
				s.CommandOf(id).General = None
			}
			s.At(id).Side, s.At(id).Command = side, 0
			s.remount(side.Other())
		}
	}
}

// remount puts each general whose element has deserted with another of his command, if it has any left (DBA-H18).
func (s *State) remount(side game.Side) {
	for i := range s.Elements {
		e := &s.Elements[i]
		if e.Side == side && s.Unit(ID(i)) != nil && len(s.Armies[side].Generals) > 0 && s.CommandOf(ID(i)).General == None {
			s.CommandOf(ID(i)).General = ID(i)
		}
	}
}

// recruit offers the side that is about to deploy Marharbal's Cavalry, and then sets out its suggested line.
func (s *State) recruit(t Table) {
	side := s.Active
	if s.plays(t, side, Marharbal, AskCard) {
		for n := range reinforcements {
			menu := t.Menu()[:0]
			for c, command := range s.Commands(side) {
				if c == 0 || command.General != None {
					menu = append(menu, Action{Verb: Recruit, Other: ID(Cv), N: uint8(c)}, Action{Verb: Recruit, Other: ID(LH), N: uint8(c)})
				}
			}
			a := game.Decide(t, side, AskRecruit, menu)
			id := s.Camp[side] + ID(len(s.Armies[side].Elements)+1+n)
			e := s.At(id)
			e.Troop, e.Command, e.Fate = Type(a.Other).Troop(), a.N, Waiting
			s.tell(t, scene.EventNote, Line{Rule: "DBA-H15", Text: "{b} join {general}.", B: id, Side: side, Command: int(a.N)})
		}
	}
	s.Phase = Deploying
	s.form(side, Balanced)
	s.tell(t, scene.EventNote, Line{Rule: "DBA-12", Text: "{side} deploys.", Side: side})
}
