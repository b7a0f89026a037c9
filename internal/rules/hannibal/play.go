package hannibal

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// raisingOps is the value that a card needs to raise troops or to sail (HAN-18, HAN-37).
const raisingOps = 3

// Play is the card being played.
type Play struct {
	Card Card
	// Effect is the event, and none if the card is played for its value.
	Effect Effect
	// Left is how many generals may still be activated, and Sailor the one whose army has sailed.
	Left      int
	Activated Generals
	Sailor    General
	// Assailed are the cities and tribes that have suffered their siege attempt (HAN-64).
	Assailed SpaceSet
}

// open settles who plays first (HAN-15).
func (s *State) open(t Table) {
	s.Active = Rome
	if s.couldHold(Rome, s.Having[Campaign]) != 0 {
		menu := t.Menu()
		if s.hands[Rome]&s.Having[Campaign] != 0 {
			menu = append(menu, Action{Verb: Yes})
		}
		s.Claimed = t.Ask(Question{Side: Rome, Kind: AskClaim, Options: append(menu, Action{Verb: No})}).Verb == Yes
	}
	if s.Claimed {
		s.tell(t, "HAN-15", "{side} claims the first play, and must open with a Campaign card.", about{side: Rome})
	} else {
		if s.Active = Carthage; !agrees(t, Carthage, AskFirst) {
			s.Active = Rome
		}
		s.tell(t, "HAN-15", "{side} plays first.", about{side: s.Active})
	}
	s.giveTurn(s.Active)
}

// giveTurn gives the next play to a side, or to the other if it has no card (HAN-15).
func (s *State) giveTurn(side game.Side) {
	if s.Play.Effect == Campaign {
		s.fatigue = fatigue{}
	}
	s.Play, s.Used, s.Phase, s.Active = Play{}, [MaxGenerals]uint8{}, Playing, side
	switch {
	case s.hands[side] != 0:
	case s.hands[side.Other()] != 0:
		s.Active = side.Other()
	default:
		s.Phase = Wintering
		return
	}
	s.Plays++
}

// Strategy returns a general's strategy rating where he stands.
func (s *State) Strategy(g General) int {
	l := &s.Generals[g]
	if l.Home != NoRegion && s.Spaces[s.Posts[g].Space()].Region == l.Home {
		return l.HomeStrategy
	}
	return l.Strategy
}

// Callable returns the generals that a card can activate, for its value or for an event (HAN-16, HAN-36).
func (s *State) Callable(side game.Side, c Card, e Effect) (generals Generals) {
	for g := range s.Staff[side].All {
		switch {
		case s.Posts[g] == 0, e == Charm && g != s.Supreme:
		case e == Campaign || e == Charm || s.Strategy(g) <= s.Cards[c].Ops:
			generals |= One(g)
		}
	}
	return generals
}

// Markable returns where a side can place or flip a marker (HAN-17, HAN-76).
func (s *State) Markable(side game.Side) SpaceSet {
	enemy := side.Other()
	places := s.Plain().Less(s.Held[side]).Less(s.Held[enemy]).Less(s.Field[enemy])
	if !s.Truce {
		places = places.Or(s.Markers(enemy).And(s.Field[side]))
	}
	return places
}

// Recruiting returns where a side can raise troops (HAN-18).
func (s *State) Recruiting(side game.Side) (places SpaceSet) {
	for at := range s.Welcoming(side, s.SpacesOf(s.Staff[side]).And(s.Held[side])).All {
		if s.Controls(side, s.Spaces[at].Province) {
			places = places.With(at)
		}
	}
	return places
}

// plays lists each use of each card in the active side's hand (HAN-16).
func (s *State) plays(menu []Action) []Action {
	side, hand := s.Active, s.hands[s.Active]
	if s.Claimed {
		hand &= s.Having[Campaign]
	}
	easiest := raisingOps + 1
	for g := range s.OnMap(side).All {
		easiest = min(easiest, s.Strategy(g))
	}
	marks, raises := !s.Markable(side).Empty(), !s.Recruiting(side).Empty()
	for c := range hand.All {
		ops := s.Cards[c].Ops
		if s.Playable(side, c) {
			menu = append(menu, Action{Verb: Event, Card: c})
		}
		if ops >= easiest {
			menu = append(menu, Action{Verb: Activate, Card: c})
		}
		if marks {
			menu = append(menu, Action{Verb: Mark, Card: c})
		}
		if raises && ops >= raisingOps {
			menu = append(menu, Action{Verb: Raise, Card: c})
		}
		if !s.Claimed {
			menu = append(menu, Action{Verb: Discard, Card: c})
		}
	}
	if len(menu) == 0 {
		menu = append(menu, Action{Verb: Discard, Card: hand.First()})
	}
	return menu
}

var playTexts = [...]string{
	Event: "{side} plays the event {card}.", Activate: "{side} plays {card} to march.", Mark: "{side} plays {card} to win support.",
	Raise: "{side} plays {card} to raise troops.", Discard: "{side} discards {card}.",
}

// playCard plays one card. A march goes on in steps of its own.
func (s *State) playCard(t Table) {
	side := s.Active
	a := t.Ask(Question{Side: side, Kind: AskCard, Options: s.plays(t.Menu())})
	s.discard(side, a.Card)
	s.Claimed, s.shown[side], s.Play = false, a.Card, s.PlayOf(a)
	s.note(t, scene.EventCard, "HAN-16", playTexts[a.Verb], about{side: side, card: a.Card})
	next := side.Other()
	switch {
	case s.Play.Left > 0:
		s.Phase = Marching
		return
	case a.Verb == Mark:
		s.placeMarkers(t, s.Cards[a.Card].Ops)
	case a.Verb == Raise:
		s.raise(t, side, askSpace(t, side, AskRaise, s.Recruiting(side)), Units{Regular: 1}, "HAN-18")
	case a.Verb == Event:
		s.event(t, a.Card)
		if s.Play.Effect == Messenger && s.MessengerReplay && s.hands[next] != 0 && agrees(t, next, AskReplay) {
			s.tell(t, a.Card.rule(), "{side} makes {enemy} play again at once.", about{side: next})
			next = side
		}
	}
	s.settle(t)
	s.giveTurn(next)
}

// PlayOf returns the play that a use of a card begins.
func (s *Setup) PlayOf(a Action) Play {
	p, face := Play{Card: a.Card}, &s.Cards[a.Card]
	if a.Verb == Event {
		p.Effect = face.Effect
	}
	switch {
	case p.Effect == Campaign:
		p.Left = face.Count
	case p.Effect.Marches() || a.Verb == Activate:
		p.Left = 1
	}
	return p
}

func (s *State) placeMarkers(t Table, n int) {
	for side := s.Active; n > 0; n-- {
		s.Task = Task{Left: n}
		a := game.Decide(t, side, AskMarker, append(withSpaces(t.Menu(), Choose, s.Markable(side)), Action{Verb: Done}))
		if a.Verb == Done {
			return
		}
		s.winOver(t, side, a.At, "HAN-17")
	}
}

// winOver places or flips a marker.
func (s *State) winOver(t Table, side game.Side, at Space, rule string) {
	text := "{at} declares for {side}."
	if s.Held[side.Other()].Has(at) {
		text = "{at} goes over to {side}."
	}
	s.mark(side, at)
	s.note(t, scene.EventScore, rule, text, about{side: side, at: at})
}

// unmark removes some markers of a side.
func (s *State) unmark(t Table, side game.Side, spaces SpaceSet, rule string) {
	if !spaces.Empty() {
		s.Held[side] = s.Held[side].Less(spaces)
		s.note(t, scene.EventScore, rule, "{side} loses the support of {spaces}.", about{side: side, at: spaces.First(), spaces: spaces})
	}
}

// forfeit has a side remove markers of its choice. If it has too few it loses the war (HAN-71).
func (s *State) forfeit(t Table, side game.Side, n int, rule string) {
	if n == 0 || s.over {
		return
	}
	s.tell(t, rule, "{side} must give up {markers}.", about{side: side, n: n})
	if s.Markers(side).Count() < n {
		s.win(side.Other(), "collapse", "as the enemy, with no support left to give up, sues for peace", "HAN-71")
		return
	}
	s.giveUp(t, side, n, s.World, rule)
}

// giveUp has a side remove markers of its choice from an area that has enough of them.
func (s *State) giveUp(t Table, side game.Side, n int, area SpaceSet, rule string) {
	for ; n > 0; n-- {
		s.Task = Task{Left: n, Rule: rule}
		s.unmark(t, side, Only(askSpace(t, side, AskForfeit, s.Markers(side).And(area))), rule)
	}
}
