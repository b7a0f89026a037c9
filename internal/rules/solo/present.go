package solo

import (
	"fmt"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

// Present is [game.Presenter.Present].
func (s *State) Present(q Question) scene.Question {
	var out scene.Question
	switch q.Kind {
	case AskArrival:
		name := s.Sides[q.Side].Commander.Name
		out = scene.Question{Prompt: name + " takes command. Choose the region where he joins your armies.", Rule: "SOLO-10"}
		for _, a := range q.Options {
			out.Choices = append(out.Choices, scene.Choice{Label: name + " goes to " + s.name(a.To), Cell: s.name(a.To)})
		}
	case AskRecruit:
		out = s.presentRecruits(q)
	case AskMarch:
		out = s.presentMarches(q)
	}
	return out
}

func (s *State) presentRecruits(q Question) scene.Question {
	out := scene.Question{Prompt: "Choose a region to raise an army in.", Rule: "SOLO-13"}
	all := scene.Shortcut{Label: "Recruit everywhere"}
	for _, a := range q.Options {
		if a.Verb == Done {
			out.Choices = append(out.Choices, scene.Choice{Label: "Recruit no more", Look: scene.LookMinor})
			continue
		}
		out.Choices = append(out.Choices, scene.Choice{Label: "Raise an army in " + s.name(a.To), Cell: s.name(a.To)})
		all.Actions = append(all.Actions, s.Format(a))
	}
	if len(all.Actions) > 1 && !s.OneRecruit {
		out.Shortcuts = []scene.Shortcut{all}
	}
	return out
}

func (s *State) presentMarches(q Question) scene.Question {
	own, enemy := s.Sides[q.Side], s.Sides[q.Side.Other()]
	out := scene.Question{Prompt: "Move your armies: pick a stack, then a region. You move second.", Rule: "SOLO-7"}
	if q.Side == s.First {
		out.Prompt = "Move your armies: pick a stack, then a region. " + enemy.Name + " moves after you."
	}
	if len(q.Options) == 1 {
		out.Prompt = "Nothing more can move. End your move."
	}
	out.Help = fmt.Sprintf("A battle follows wherever both sides have armies. Hold %s alone and you win; let %s hold %s alone and you lose.",
		s.name(own.Goal), enemy.Name, s.name(enemy.Goal))
	for _, a := range q.Options {
		if a.Verb == Done {
			out.Choices = append(out.Choices, scene.Choice{Label: "End my move", Look: scene.LookDone, Warning: strings.Join(s.dangers(), " ")})
			continue
		}
		after := *s
		after.March(a)
		c := scene.Choice{
			Label: "Send " + s.force(q.Side, a.Armies, a.Led) + " to " + s.name(a.To), Look: scene.LookMove,
			Piece: s.heapID(q.Side, a.From, false), Cell: s.name(a.To), Path: []string{s.name(a.From), s.name(a.To)},
		}
		if a.Armies == 0 {
			c.Piece = s.commanderID(q.Side)
		}
		before := s.dangers()
		c.Hint = strings.Join(slices.DeleteFunc(after.dangers(), func(d string) bool { return slices.Contains(before, d) }), " ")
		if after.Contested(a.To) {
			weights, sum := after.LandOdds(a.To)
			c.Look, c.Odds = scene.LookAttack, s.showOdds(weights, sum, q.Side)
		}
		out.Choices = append(out.Choices, c)
	}
	return out
}

// dangers lists what is wrong with ending the move as it stands: a stack too large (SOLO-8), or a home left open (SOLO-14).
func (s *State) dangers() (dangers []string) {
	side, enemy := s.Active, s.Active.Other()
	if s.Conquers(side) && !s.Conquers(enemy) {
		return nil
	}
	home, name := s.Sides[enemy].Goal, s.Sides[enemy].Name
	near := slices.ContainsFunc(s.Links, func(l Link) bool { return l.To == home && s.Armies[enemy][l.From] > 0 })
	switch {
	case s.Conquers(enemy):
		dangers = append(dangers, fmt.Sprintf("%s would be alone in %s, which ends the war at once.", name, s.name(home)))
	case s.Armies[side][home] == 0 && near:
		dangers = append(dangers, fmt.Sprintf("%s would be empty: %s can walk in and win the war.", s.name(home), name))
	}
	for r := range s.end() {
		if n := s.Armies[side][r]; n > s.Stack {
			dangers = append(dangers, fmt.Sprintf("%s would hold %s, and any above %d are disbanded.", s.name(r), armies(n), s.Stack))
		}
	}
	return dangers
}

// Why is [game.Presenter.Why].
func (s *State) Why(q Question, g scene.Gesture) error {
	to, unknown := s.region(g.Cell)
	pieces := s.Scene(scene.Spectator).Pieces
	i := slices.IndexFunc(pieces, func(p scene.Piece) bool { return p.ID == g.Piece })
	if q.Kind != AskMarch && unknown == nil {
		return s.Check(q, Action{Verb: q.Options[0].Verb, To: to})
	}
	if q.Kind != AskMarch || i < 0 {
		return nil
	}
	p := pieces[i]
	switch from, _ := s.region(p.At); {
	case p.Side != s.Sides[q.Side].ID:
		return game.Refuse("", "That piece is %s.", s.Sides[q.Side.Other()].Adjective)
	case len(p.Marks) > 0:
		return game.Refuse("SOLO-7", "An army or a commander moves only once a turn.")
	case unknown == nil:
		return s.checkMarch(Action{Verb: March, From: from, To: to, Armies: uint8(min(p.Strength, 1)), Led: p.Leader})
	}
	return nil
}

// The keys of the standing orders.
const (
	orderSea     = "settle-sea"
	orderLand    = "settle-land"
	orderRecruit = "recruit"
)

// Orders is [game.Standing.Orders].
func (s *State) Orders() []game.Order {
	orders := []game.Order{{
		Key: orderRecruit, Title: "Recruiting", Rule: "SOLO-13", Help: "A recruit costs nothing, so there is seldom a reason to refuse one.",
		Fixed: []game.Setting{{Value: "always", Label: "Wherever I can"}}, Solo: "always", Shared: "always",
	}}
	if s.Quick {
		return orders
	}
	return slices.Concat([]game.Order{
		game.SettleOrder(orderSea, "Sea battles", "How the sea battle that opens each turn is settled.", "SOLO-18"),
		game.SettleOrder(orderLand, "Land battles", "How a battle for a region is settled.", "SOLO-18"),
	}, orders, battleOrders())
}

// Topics leaves recruiting to a standing order, unless the region must be chosen.
func (s *State) Topics(q Question) []game.Topic {
	if q.Kind == AskRecruit && (!s.OneRecruit || len(q.Options) == 2) {
		return []game.Topic{{Key: orderRecruit}}
	}
	return nil
}

// Obeys is [game.Standing.Obeys].
func (s *State) Obeys(_ Question, a Action, _, _ string) bool { return a.Verb == Recruit }
