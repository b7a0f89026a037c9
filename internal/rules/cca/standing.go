package cca

import (
	"slices"

	"punica/internal/game"
)

// The keys of the standing orders.
const (
	orderEvade       = "evade"
	orderFirstStrike = "first_strike"
	orderFlags       = "flags"
	orderGuard       = "sword_or_flag"
	orderBack        = "battle_back"
	orderRetreat     = "retreat"
	orderEscape      = "leader"
	orderRampage     = "rampage"
)

var alwaysOrNever = []game.Setting{{Value: "always", Label: "Always"}, {Value: "never", Label: "Never"}}

// Between people, a question that waits means a change of seat, so all are left to the computer at first.
var standingOrders = []game.Order{
	{Key: orderEvade, Title: "Evade", Rule: "CCA-41", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.Judge,
		Help: "When a unit that can evade is attacked."},
	{Key: orderFirstStrike, Title: "First Strike", Rule: "CCA-44", Solo: game.AskMe, Shared: game.Judge,
		Fixed: []game.Setting{{Value: "always", Label: "At the first chance"}, {Value: "never", Label: "Never"}},
		Help:  "When you are attacked while you hold the card. Between people, being asked stops the game at every attack, so that a pause betrays nothing."},
	{Key: orderFlags, Title: "Ignore flags", Rule: "CCA-50", Solo: game.AskMe, Shared: game.Judge,
		Fixed: []game.Setting{{Value: "always", Label: "As many as allowed"}, {Value: "never", Label: "None"}},
		Help:  "When a unit may ignore some of the flags rolled against it."},
	{Key: orderGuard, Title: "Sword or flag", Rule: "HIM-5", Solo: game.AskMe, Shared: game.Judge,
		Fixed: []game.Setting{{Value: "sword", Label: "Cancel the sword"}, {Value: "flag", Label: "Keep the flag"}},
		Help:  "When a leader's unit suffers both a sword and a flag."},
	{Key: orderBack, Title: "Battle back", Rule: "CCA-43", Fixed: alwaysOrNever, Solo: "always", Shared: "always",
		Help: "When a unit has held its hex against an attack."},
	{Key: orderRetreat, Title: "Retreat path", Rule: "CCA-52", Solo: game.AskMe, Shared: game.Judge,
		Help: "When a unit can retreat or evade by more than one path."},
	{Key: orderEscape, Title: "Leader's escape", Rule: "CCA-74", Solo: game.AskMe, Shared: game.Judge,
		Help: "When a lone leader must evade."},
	{Key: orderRampage, Title: "Rampage", Rule: "CCA-63", Solo: game.Judge, Shared: game.Judge,
		Help: "The order in which enemy elephants strike the pieces around them."},
}

// Orders implements [game.Standing]. It leaves out those that the scenario can never call on.
func (s *State) Orders() []game.Order {
	elephants := slices.ContainsFunc(s.Kinds[:s.fielded], func(k *Kind) bool { return k.Arm == Elephant })
	return slices.DeleteFunc(slices.Clone(standingOrders), func(o game.Order) bool {
		return o.Key == orderRampage && !elephants || o.Key == orderGuard && !s.House.SwordOrFlag
	})
}

var topicOf = map[string]string{
	AskFlags: orderFlags, AskGuard: orderGuard, AskBack: orderBack, AskRetreat: orderRetreat,
	AskEvade: orderRetreat, AskEscape: orderEscape, AskRampage: orderRampage,
}

// Topics implements [game.Standing].
func (s *State) Topics(q Question) (topics []game.Topic) {
	if key, ok := topicOf[q.Kind]; ok {
		return []game.Topic{{Key: key}}
	}
	if c := &s.Combat; q.Kind == AskReact {
		if s.MayEvade(c.From, c.To) {
			topics = append(topics, game.Topic{Key: orderEvade})
		}
		if s.couldStrikeFirst(c.From, c.To) {
			topics = append(topics, game.Topic{Key: orderFirstStrike, Moot: s.hands[q.Side][FirstStrike] == 0})
		}
	}
	return topics
}

// Obeys implements [game.Standing].
func (s *State) Obeys(q Question, a Action, key, setting string) bool {
	always := setting == "always"
	switch key {
	case orderEvade:
		return a.Verb == StrikeFirst || (a.Verb == Evade) == always
	case orderFirstStrike:
		return (a.Verb == StrikeFirst) == always
	case orderFlags:
		return always && a == q.Options[0] || !always && a.N == 0
	case orderGuard:
		return (a.Verb == CancelSword) == (setting == "sword")
	default:
		return (a.Verb == BattleBack) == always
	}
}
