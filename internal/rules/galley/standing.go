package galley

import "punica/internal/game"

// The side that is not active never has a choice, so these orders only spare a person routine.
var standingOrders = []game.Order{
	{Key: "sea_initiative", Title: "Initiative at sea", Rule: "NAV-5", Solo: game.AskMe, Shared: game.AskMe,
		Fixed: []game.Setting{{Value: "first", Label: "Go first"}, {Value: "second", Label: "Go second"}},
		Help:  "When you win the roll for initiative."},
	{Key: "sea_artillery", Title: "Ships' artillery", Rule: "NAV-17", Solo: game.AskMe, Shared: game.AskMe,
		Fixed: []game.Setting{{Value: "never", Label: "Never shoot"}},
		Help:  "When a ship that has finished moving has a target."},
	{Key: "sea_boarding", Title: "Boarding", Rule: "NAV-19", Solo: game.AskMe, Shared: game.AskMe,
		Fixed: []game.Setting{{Value: "always", Label: "Always"}, {Value: "never", Label: "Never"}},
		Help:  "When a ship can grapple an enemy."},
}

// orderOf gives the standing order that bears on a kind of question.
var orderOf = map[string]*game.Order{AskInitiative: &standingOrders[0], AskShoot: &standingOrders[1], AskBoard: &standingOrders[2]}

// Orders lists the standing orders of every sea battle. Their keys are used by no other rule set.
func Orders() []game.Order { return standingOrders }

// Orders implements [game.Standing].
func (*State) Orders() []game.Order { return Orders() }

// Topics implements [game.Standing].
func (*State) Topics(q Question) []game.Topic {
	if order := orderOf[q.Kind]; order != nil {
		return []game.Topic{{Key: order.Key}}
	}
	return nil
}

// Obeys implements [game.Standing].
func (*State) Obeys(q Question, a Action, _, setting string) bool {
	if q.Kind == AskInitiative {
		return verbs[a.Verb].word == setting
	}
	return (a.Verb == Done) == (setting == "never")
}
