package cca

import (
	"fmt"
	"slices"

	"punica/internal/hex"
	"punica/internal/scene"
	"punica/internal/words"
)

// Present implements [game.Presenter].
func (s *State) Present(q Question) scene.Question {
	var p scene.Question
	var word func(Action) scene.Choice
	switch q.Kind {
	case AskCard:
		p, word = s.presentCard(), s.cardChoice
	case AskOrder:
		p, word = s.presentOrder(), s.orderChoice
	case AskMove:
		p, word = s.presentMove(q), s.moveChoice
	case AskBattle:
		p, word = s.presentBattle(q), s.battleChoice
	default:
		p, word = s.presentInterrupt(q), func(a Action) scene.Choice { return s.interruptChoice(q.Kind, a) }
	}
	p.Choices = make([]scene.Choice, len(q.Options))
	for i, a := range q.Options {
		p.Choices[i] = word(a)
	}
	return p
}

func (s *State) presentCard() scene.Question {
	return scene.Question{Prompt: "Play a card from your hand.", Rule: "CCA-15",
		Help: "A card says which of your units may act this turn. You then pick them, move them and battle with them."}
}

func (s *State) cardChoice(a Action) scene.Choice {
	c := scene.Choice{Label: a.Card().String(), Card: a.Card().Face().key}
	trial := *s
	trial.Begin(a.Card())
	turn, face := &trial.Turn, trial.Turn.Acts.Face()
	units, leaders := trial.Orderable()
	switch {
	case turn.Fallback:
		c.Look, c.Hint = scene.LookMinor, "You have no "+face.kind+", so it orders any one unit."
	case face.Method == ByRally:
		units = trial.Ralliable()
	case face.Method == ByDice:
		units = s.Units[s.Active]
	case face.Method == ByLeader && trial.Commanders().Empty():
		c.Look, c.Hint = scene.LookMinor, "No leader is placed for it, so it orders any one unit."
	case face.Method == ByLeader:
		units = trial.Commanders().Spread(s.Pieces(s.Active))
	}
	for h := range units.Or(leaders).Or(turn.Ordered).All {
		c.Affects = append(c.Affects, s.pieceAt(h))
	}
	switch {
	case a.Card() == FirstStrike:
		c.Look, c.Hint = scene.LookMinor, "Played now it does nothing. Keep it for when you are attacked."
	case len(c.Affects) == 0:
		c.Look, c.Hint = scene.LookMinor, "It would order nothing now."
	}
	if turn.Acts != turn.Played && turn.Acts != NoCard {
		c.Hint = words.Sentence(fmt.Sprintf("acts as %s. %s", turn.Acts, c.Hint))
	}
	return c
}

func (s *State) presentOrder() scene.Question {
	turn, face := &s.Turn, s.Turn.Acts.Face()
	p := scene.Question{Rule: face.rule, Help: "Pick all the pieces that will act before any of them moves. A unit takes its leader along. " + face.text}
	given := turn.Given()
	switch {
	case turn.Fallback && face.leaders:
		p.Prompt = "Order any one unit, or your leaders."
	case turn.Fallback:
		p.Prompt, p.Rule = "Order any one unit.", "CCA-85"
	case face.Method == BySection:
		p.Prompt = fmt.Sprintf("Pick the pieces to order: %d of %d.", given, face.Sections[0]+face.Sections[1]+face.Sections[2])
	case face.Method == ByType:
		p.Prompt = fmt.Sprintf("Pick the %s to order: %d of %d.", face.kind, given, turn.Command)
	case face.Method == ByLeader && given == 0 && s.Commanders().Empty():
		p.Prompt, p.Rule = "No leader is placed for this card: order any one unit.", "CCA-104"
	case face.Method == ByLeader && given == 0:
		p.Prompt, p.Rule = "Pick the leader's hex first. Any other unit would act alone.", "CCA-104"
	case face.Method == ByLine && given == 0:
		p.Prompt = "Pick the first foot unit of the line."
	case face.Method == ByLine && face.Most == 0:
		p.Prompt = fmt.Sprintf("Pick the foot units linked to it: %d so far.", given)
	case face.Method == ByLine, face.Method == ByLeader:
		p.Prompt = fmt.Sprintf("Pick pieces next to those ordered: %d of %d.", given, face.Most)
	case face.Method == ByRally:
		p.Prompt, p.Rule = "Pick a unit to regain a block. Dice left: "+s.diceLeft()+".", "CCA-107"
	default:
		p.Prompt, p.Rule = "Pick the units to order. Dice left: "+s.diceLeft()+".", "CCA-108"
	}
	if all := s.orderAll(); len(all) > 1 {
		p.Shortcuts = []scene.Shortcut{{Label: fmt.Sprintf("Order all %d", len(all)), Actions: all}}
	}
	return p
}

// orderAll lists the orders that take in every unit still on offer, or nil if the card has too few.
func (s *State) orderAll() (actions []string) {
	if s.rallying() {
		return nil
	}
	trial := *s
	var offered HexSet
	for units, _ := trial.Orderable(); !units.Empty(); units, _ = trial.Orderable() {
		a := Action{Verb: Order, From: units.First()}
		offered, actions = offered.Or(units), append(actions, a.String())
		trial.Order(a)
	}
	if !offered.Less(trial.Turn.Ordered).Empty() {
		return nil
	}
	return actions
}

func (s *State) orderChoice(a Action) scene.Choice {
	switch a.Verb {
	case Done:
		if s.Turn.Given() == 0 {
			return scene.Choice{Label: "Give no orders", Look: scene.LookDone}
		}
		return scene.Choice{Label: "Done ordering", Look: scene.LookDone}
	case RallyUnit:
		return scene.Choice{Label: "Rally the " + s.yours(a.From), Piece: s.pieceAt(a.From)}
	case OrderLeader:
		c := scene.Choice{Label: "Order " + s.leaderOn(a.From), Piece: s.leaderPieceAt(a.From)}
		if s.unitAt[a.From] != 0 {
			c.Look, c.Hint = scene.LookMinor, "Only so that he can leave his unit: its own order takes him along."
		}
		return c
	}
	c := scene.Choice{Label: "Order the " + s.yours(a.From), Piece: s.pieceAt(a.From)}
	if s.Turn.Acts.Face().Method == ByLeader && s.Turn.Given() == 0 && !s.Commanders().Empty() && !s.Commanders().Has(a.From) {
		c.Look, c.Hint = scene.LookMinor, "It would be the only unit ordered."
	}
	return c
}

func (s *State) presentMove(q Question) scene.Question {
	if s.Phase == MovingAgain {
		return scene.Question{Prompt: "Move your ordered units a second time.", Rule: "CCA-106", Help: "Each has its full move again. Moving is optional."}
	}
	return scene.Question{Prompt: "Move your ordered pieces: pick one, then a hex.", Rule: "CCA-21", Shortcuts: s.lineAdvances(q.Options),
		Help: "Moving is optional, and all moves come before any battle. A unit with two friends beside it may ignore a flag."}
}

// lineAdvances offers to step a whole Line Command forward, to its left or its right. A unit whose hex
// ahead is taken is left to be moved by hand.
func (s *State) lineAdvances(options []Action) (shortcuts []scene.Shortcut) {
	if s.Turn.Acts != LineCommand {
		return nil
	}
	ways := [...][2]hex.Dir{Bottom: {hex.NW, hex.NE}, Top: {hex.SE, hex.SW}}[s.Edge(s.Active)]
	for i, label := range [2]string{"All forward left", "All forward right"} {
		advance := scene.Shortcut{Label: label}
		for _, a := range options {
			if a.Verb == Move && a.To == a.From.Next(ways[i]) {
				advance.Actions = append(advance.Actions, a.String())
			}
		}
		if len(advance.Actions) > 2 {
			shortcuts = append(shortcuts, advance)
		}
	}
	return shortcuts
}

func (s *State) moveChoice(a Action) scene.Choice {
	var r Reach
	c := scene.Choice{Cell: a.To.String(), Look: scene.LookMove}
	switch a.Verb {
	case Done:
		return scene.Choice{Label: "Done moving", Look: scene.LookDone}
	case MoveLeader:
		s.LeaderReach(a.From, &r)
		c.Piece, c.Label = s.leaderPieceAt(a.From), fmt.Sprintf("Move %s to %s", s.leaderOn(a.From), a.To)
		if s.Turn.ToMove.Has(a.To) {
			c.Hint = "The unit that he joins can no longer move."
		}
	default:
		s.UnitReach(a.From, &r)
		c.Piece, c.Label = s.pieceAt(a.From), fmt.Sprintf("Move the %s to %s", s.yours(a.From), a.To)
		c.Hint = s.moveHint(a.From, a.To, r.Steps(a.To))
	}
	c.Path = r.path(a.To)
	return c
}

// moveHint warns of what a move would bring. It tries the move on a copy.
func (s *State) moveHint(from, to Hex, steps int) string {
	trial := *s
	trial.Shift(from, to, steps)
	switch {
	case s.Phase == Moving && (trial.spentByMarch(to) || trial.spentByGround(to)):
		return "It cannot battle this turn."
	case trial.Charging().Has(to):
		return "A charge: it must attack."
	case trial.Outflanked(to):
		return "It would be outflanked there."
	case s.Works[s.Active.Other()].Has(to):
		return "It tears down the siege works."
	}
	return ""
}

func (s *State) presentBattle(q Question) scene.Question {
	p := scene.Question{Prompt: "Battle: pick an ordered unit, then its target.", Rule: "CCA-30",
		Help: "Point at a target to see the odds. A defender that holds its hex in close combat strikes back."}
	switch {
	case !slices.ContainsFunc(q.Options, func(a Action) bool { return a.Verb != Done }):
		p.Prompt, p.Rule, p.Help = "Nothing is left to attack. End your turn.", "CCA-15", "You then draw a new card."
	case !s.Charging().Empty():
		p.Prompt, p.Rule = fmt.Sprintf("Battle: the %s have charged, and must attack.", s.yours(s.Charging().First())), "CCA-10"
	case !s.Turn.Reloading.Empty():
		p.Help, p.Rule = "A unit loses its second shot once another fires.", "CCA-105"
	}
	return p
}

func (s *State) battleChoice(a Action) scene.Choice {
	c := scene.Choice{Piece: s.pieceAt(a.From), Cell: a.To.String()}
	switch {
	case a.Verb == Fire:
		c.Look, c.Odds = scene.LookFire, s.odds(a.From, a.To, Shooting)
		c.Label = fmt.Sprintf("Fire from %s at %s", a.From, s.nameAt(a.To))
	case a.Verb == Attack:
		c.Look, c.Odds = scene.LookAttack, s.odds(a.From, a.To, Attacking)
		c.Label = fmt.Sprintf("Attack from %s against %s", a.From, s.nameAt(a.To))
	case s.Turn.Effects().SecondMove:
		return scene.Choice{Label: "Done firing", Look: scene.LookDone}
	default:
		return scene.Choice{Label: "End turn", Look: scene.LookDone}
	}
	return c
}
