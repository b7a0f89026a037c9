package hannibal

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/game/casetest"
	dbabot "punica/internal/rules/dba/bot"
	"punica/internal/scenario"
	"punica/scenarios"
)

// caseRules is the language of testdata/*.txt; package casetest has the rest of it.
//
// The markers are as at the start, there are no forces, and Carthage is to play on turn 1. It holds the
// cards that the case plays, and each side one more. Counter cards that nobody holds are discards.
//
//	opening                          the scenario's own start, before the deal
//	SIDE SPACE [inside] N[+E] GENERAL..., ...   units, elephants and generals; a consul has a star
//	marks SIDE|none PLACE...         who holds these spaces, or all of "all:PROVINCE"
//	siege SIDE SPACE N; train SPACE; displaced GENERAL
//	hand SIDE CARD...                its whole hand; unseen CARD... are in the deck; spent FROM TO are discards
//	starts SIDE; year N; phase NAME; option KEY VALUE; flag NAME
//
// A battle on the table adds these to the script:
//
//	enter; agree                     both sides choose to enter a result; both accept it
//	lost SIDE TALLY N                one number of that result
//	sheet TEXT                       the question's sheet has this text
//
// Battles are fought with cards. Unless the case says otherwise, nobody changes a garrison, a commander or an army, avoids or intercepts.
var caseRules = casetest.Rules{
	Position: []string{"opening", "rome", "carthage", "marks", "siege", "train", "displaced", "hand", "unseen", "spent", "starts", "year", "phase", "option", "flag"},
	Setup: func(position, script []casetest.Statement) (game.Engine, error) {
		s := arrange(position, script)
		return game.Adapt(s, func(string) (game.Player[Action], error) { return firstOption{}, nil }, venue), errors.Join(s.Audit(), s.auditCheckpoint())
	},
	Roll:    "attrition",
	Spare:   slices.Concat(tacticKeys, cardKeys, []string{"p-scipio", "longus", "flaminius"}),
	Implied: impliedAnswer,
	Expand:  entries,
	Checks:  map[string]func(game.Position, casetest.Statement) error{"sheet": onSheet},
}

var venue = game.NewVenue(ai.Players(dbabot.New))

func TestCases(t *testing.T) { caseRules.Run(t, "testdata/*.txt") }

func impliedAnswer(p game.Position, next string) string {
	kind := p.Need().Kind
	answer := map[string]string{AskWalls: "done", AskAvoid: "pass", AskIntercept: "no", AskArmy: "done"}[kind]
	if kind == AskCommander {
		answer = p.Question().Choices[0].Action
	}
	if verb, _, _ := strings.Cut(next, " "); kind == AskArmy && slices.Contains([]string{"sheet", "field", "ally", "psiloi"}, verb) {
		return ""
	}
	first, _, _ := strings.Cut(next, ",")
	if _, _, err := p.Apply(first, nil); err == nil || strings.HasPrefix(next, "asks") && strings.HasSuffix(next, " "+kind) {
		return ""
	}
	return answer
}

var files = Rules.Reader(scenarios.Files)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var withCards = scenario.Override{Key: "battles", Value: "cards"}

var standard = sync.OnceValue(func() *State { return New(must(files.Builtin("hannibal", withCards)).Setup) })

// layout is a position being read. A slip in it panics, as it is a slip in a test.
type layout struct {
	*State
	given  [2]bool
	unseen Cards
}

func known[T comparable](value T, name string) T {
	if value == *new(T) {
		panic("unknown name " + name)
	}
	return value
}

func number(word string) int { return must(strconv.Atoi(word)) }
func sideOf(word string) game.Side {
	return game.Side(slices.Index([]string{"rome", "carthage", "none"}, word))
}
func (s *Setup) at(name string) Space    { return known(s.spaceNamed(name), name) }
func (s *Setup) who(name string) General { return known(s.generalNamed(name), name) }

func arrange(position, script []casetest.Statement) *State {
	l := layout{State: new(*standard())}
	var options []scenario.Override
	for _, s := range position {
		if s.Verb == "option" {
			options = append(options, scenario.Override{Key: s.Words()[0], Value: s.Words()[1]})
		}
	}
	if options != nil {
		l.State = New(must(files.Builtin("hannibal", slices.Insert(options, 0, withCards)...)).Setup)
	}
	if position[0].Verb == "opening" {
		return l.State
	}
	l.Position, l.Phase = Position{Held: l.Held, Tribes: l.Tribes}, Playing
	for _, s := range position {
		l.read(s)
	}
	if l.Phase != Playing {
		return l.State
	}
	for _, s := range script {
		if a, err := l.Parse(s.String()); err == nil && a.Verb <= Discard && l.deck().Has(a.Card) {
			l.hands[l.Active] |= One(a.Card)
		}
	}
	for c := range (l.deck() &^ l.unseen).All {
		if l.Cards[c].Effect.Counters() {
			l.Discards |= One(c)
		}
	}
	for side, given := range l.given {
		if !given {
			l.hands[side] |= One((l.deck() &^ l.unseen & l.Having[Recruits]).First())
		}
	}
	return l.State
}

func (l *layout) read(s casetest.Statement) {
	switch w := s.Words(); s.Verb {
	case "rome", "carthage":
		for _, item := range s.Items() {
			l.force(sideOf(s.Verb), strings.Fields(item))
		}
	case "marks":
		for _, name := range w[1:] {
			var spaces SpaceSet
			if province, ok := strings.CutPrefix(name, "all:"); ok {
				spaces = l.Provinces[known(l.provinceNamed(province), name)].Spaces.And(l.Plain())
			} else {
				spaces = Only(l.at(name))
			}
			l.Held = [2]SpaceSet{l.Held[0].Less(spaces), l.Held[1].Less(spaces)}
			if side := sideOf(w[0]); side != game.Nobody {
				l.Held[side] = l.Held[side].Or(spaces)
			}
		}
	case "siege":
		l.setSiege(sideOf(w[0]), l.at(w[1]), number(w[2]))
	case "train":
		l.Train = l.at(w[0])
	case "displaced":
		l.Displaced |= One(l.who(w[0]))
	case "hand":
		l.given[sideOf(w[0])] = true
		for _, c := range w[1:] {
			l.hands[sideOf(w[0])] |= One(Card(number(c)))
		}
	case "unseen":
		l.unseen |= One(Card(number(w[0])))
	case "spent":
		for c := number(w[0]); c <= number(w[1]); c++ {
			l.Discards |= One(Card(c))
		}
	case "starts":
		l.Active = sideOf(w[0])
	case "year":
		l.Turn = number(w[0])
	case "phase":
		l.Phase = Phase(slices.Index(phaseNames, s.Rest))
	case "flag":
		*map[string]*bool{"philip": &l.PhilipAllied, "truce": &l.Truce, "naval": &l.NavalVictory, "kept-out": &l.Decreed[Rome]}[w[0]] = true
	}
}

func (l *layout) force(side game.Side, words []string) {
	at := l.at(words[0]).Outside()
	if words = words[1:]; words[0] == "inside" {
		at, words = at|1, words[1:]
	}
	regular, elephants, _ := strings.Cut(words[0], "+")
	l.addUnits(side, at, Units{uint8(number(regular)), uint8(number("0" + elephants))})
	for _, name := range words[1:] {
		g := l.who(name)
		if l.post(g, at); strings.HasSuffix(name, "*") {
			l.Consuls |= One(g)
		}
	}
}
