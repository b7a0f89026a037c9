package hannibal

import (
	"fmt"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// about is what a sentence speaks of. Each field fills the blank of its name, such as {at}.
type about struct {
	side     game.Side
	who      General
	at       Space
	card     Card
	n        int
	name     string
	units    Units
	generals Generals
	spaces   SpaceSet
}

// fill completes a sentence. Besides the fields there are {enemy}, {markers} for n of them, and {force} for generals and units.
func (s *State) fill(text string, a about) string {
	var b strings.Builder
	for {
		before, rest, found := strings.Cut(text, "{")
		if b.WriteString(before); !found {
			return words.Sentence(b.String())
		}
		var blank string
		blank, text, _ = strings.Cut(rest, "}")
		b.WriteString(s.blank(blank, a))
	}
}

func (s *State) blank(name string, a about) string {
	switch name {
	case "side":
		return s.Sides[a.side].Name
	case "enemy":
		return s.Sides[a.side.Other()].Name
	case "who":
		return s.Generals[a.who].Name
	case "at":
		return s.Spaces[a.at].Name
	case "card":
		return s.Cards[a.card].Name
	case "n":
		return strconv.Itoa(a.n)
	case "markers":
		return count(a.n, "marker")
	case "units":
		return a.units.String()
	case "force":
		return s.forceName(Force{Units: a.units, Generals: a.generals})
	case "spaces":
		return words.List(s.spaceNames(a.spaces), "and")
	}
	return a.name
}

func count(n int, thing string) string { return words.Count(n, thing, thing+"s") }

func namesOf[T ~uint8](set Set[T], name func(T) string) (names []string) {
	for member := range set.All {
		names = append(names, name(member))
	}
	return names
}

func (s *Setup) generalName(g General) string   { return s.Generals[g].Name }
func (s *Setup) provinceName(p Province) string { return s.Provinces[p].Name }

func (s *Setup) spaceNames(spaces SpaceSet) (names []string) {
	for at := range spaces.All {
		names = append(names, s.Spaces[at].Name)
	}
	return names
}

func (u Units) String() string {
	switch {
	case u.Elephants == 0:
		return count(u.Count(), "unit")
	case u.Regular == 0:
		return count(u.Count(), "elephant unit")
	}
	return fmt.Sprintf("%d units (%d of elephants)", u.Count(), u.Elephants)
}

// headOf returns who leads a force: on the march, the activated general commands his equals.
func (s *State) headOf(f Force) General {
	if s.Phase == Marching && s.peers(f.Generals).Has(s.March.Leader) {
		return s.March.Leader
	}
	return s.Commander(f.Generals)
}

// forceName names a force so that it takes a verb in the singular.
func (s *State) forceName(f Force) string {
	chief := s.headOf(f)
	with := namesOf(f.Generals&^One(chief), s.generalName)
	if f.Count() > 0 {
		with = append(with, f.String())
	}
	switch {
	case f.empty():
		return "nobody"
	case chief == 0:
		return "a force of " + with[0]
	case with == nil:
		return s.generalName(chief)
	}
	return s.generalName(chief) + " with " + words.List(with, "and")
}

func (s *State) sentence(kind scene.EventKind, rule, text string, a about) scene.Event {
	e := scene.Event{Kind: kind, Rule: rule, Text: s.fill(text, a), Card: a.card.key()}
	if a.side != game.Nobody {
		e.Side = s.Sides[a.side].ID
	}
	if a.at != Nowhere {
		e.Path = []string{s.Spaces[a.at].Name}
	}
	if s.Posts[a.who] != 0 {
		e.Piece = s.generalID(a.who)
	}
	return e
}

// note logs a public sentence, and costs nothing if nobody reads it.
func (s *State) note(t Table, kind scene.EventKind, rule, text string, a about) {
	if t.Watching() {
		t.Note(scene.Everyone, s.sentence(kind, rule, text, a))
	}
}

func (s *State) tell(t Table, rule, text string, a about) { s.note(t, scene.EventNote, rule, text, a) }
func (s *State) tellLoss(t Table, rule, text string, a about) {
	s.note(t, scene.EventLoss, rule, text, a)
}

func (s *State) noteTurn(t Table) {
	s.note(t, scene.EventTurn, "HAN-5", "Turn {n}: {name}", about{side: game.Nobody, n: s.Turn, name: s.Turns[s.Turn-1].Name})
}

func (s *State) noteMove(t Table, kind scene.EventKind, rule, text string, side game.Side, f Force, from, to Post) {
	if !t.Watching() {
		return
	}
	e := s.sentence(kind, rule, text, about{side: side, who: s.headOf(f), at: to.Space(), units: f.Units, generals: f.Generals})
	if from.Space() != to.Space() {
		e.Path = []string{s.Spaces[from.Space()].Name, s.Spaces[to.Space()].Name}
	}
	t.Note(scene.Everyone, e)
}

func (s *State) noteBattle(t Table) {
	attacker, defender := s.Army(s.Active), s.Army(s.Active.Other())
	text := "Battle at {at}: " + s.forceName(attacker.Force) + " attacks {force}."
	e := s.sentence(scene.EventAttack, s.either("HAN-50", "LINK-1"), text, about{side: s.Active, who: attacker.Commander, at: s.Battle.At, units: defender.Units, generals: defender.Generals})
	e.Path = []string{s.Spaces[s.Battle.From].Name, s.Spaces[s.Battle.At].Name}
	t.Note(scene.Everyone, e)
}

func (s *State) noteTricks(t Table, side game.Side, fewer int) {
	var why Reasons
	s.HandSize(&s.Duel.Armies[side], &why)
	why.add("Elephants", "", -fewer, "HAN-51")
	e := s.sentence(scene.EventDraw, "HAN-48", "{side} is dealt {name}.", about{side: side, name: count(s.Duel.Size(side), "battle card")})
	e.Modifiers = why
	t.Note(scene.Everyone, e)
}

// trickName words a battle card as it is played.
func (s *State) trickName(a Action) string {
	switch {
	case a.Verb == Counter:
		return s.Cards[a.Card].Name + " as " + tacticNames[Envelopment]
	case a.As != a.Tactic:
		return tacticNames[a.Tactic] + " as " + tacticNames[a.As]
	}
	return tacticNames[a.Tactic]
}

func (s *State) noteTrick(t Table, side game.Side, a Action) {
	text := "{side} matches with {name}."
	if side == s.Duel.Attacker {
		text = "Round {n}: {side} attacks with {name}."
	}
	e := s.sentence(scene.EventCard, "HAN-52", text, about{side: side, n: s.Duel.Rounds, name: s.trickName(a)})
	if a.Verb == Lay {
		e.Card = tacticKeys[a.Tactic]
	}
	t.Note(scene.Everyone, e)
}

func (s *State) noteScore(t Table) {
	text := fmt.Sprintf("The year ends. Provinces: {side} %d, {enemy} %d.", s.Score(Rome), s.Score(Carthage))
	e := s.sentence(scene.EventScore, "HAN-70", text, about{side: Rome})
	e.Side = ""
	t.Note(scene.Everyone, e)
}
