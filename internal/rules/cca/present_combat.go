package cca

import (
	"fmt"
	"math"

	"punica/internal/scene"
	"punica/internal/words"
)

// presentInterrupt words the questions that arise within a battle.
func (s *State) presentInterrupt(q Question) scene.Question {
	c := &s.Combat
	say := func(rule, help, format string, args ...any) scene.Question {
		return scene.Question{Prompt: words.Sentence(fmt.Sprintf(format, args...)), Help: help, Rule: rule}
	}
	switch q.Kind {
	case AskReact:
		help := "A unit that stands takes the full roll, and battles back if it holds."
		if s.MayEvade(c.From, c.To) {
			help += " One that evades is hit only by its own class face, falls back 2 hexes and does not strike back."
		}
		return say("CCA-40", help, "%s attack your %s.", s.nameAt(c.From), s.yours(c.To))
	case AskGuard:
		return say("HIM-5", "He can do only one of the two. A unit that retreats does not battle back.",
			"%s and %s on your %s: shall %s cancel a sword or a flag?",
			words.Count(c.Score.Hits, "hit", "hits"), words.Count(c.Score.Flags, "flag", "flags"), s.yours(c.Subject), s.leaderOn(c.Subject))
	case AskFlags:
		return say("CCA-50", "A unit that holds its hex against an attack battles back. One that retreats gets out of harm's way.",
			"%s on your %s. Hold or fall back?", words.Count(c.Score.Flags, "flag", "flags"), s.yours(c.Subject))
	case AskRetreat:
		return say("CCA-52", "Every step goes toward your own edge. Each hex that the unit cannot cover costs a block.",
			"Your %s must retreat %s: pick where to.", s.yours(c.Subject), words.Count(c.Distance, "hex", "hexes"))
	case AskEvade:
		return say("CCA-42", "Every step goes toward your own edge.", "Your %s evade: pick where to.", s.yours(c.Subject))
	case AskEscape:
		return say("CCA-74", "He goes 1 to 3 hexes toward your own edge, and is safest with a unit. Each enemy unit that he passes rolls at him.",
			"%s must evade: pick where to.", s.nameAt(c.Subject))
	case AskRampage:
		return say("CCA-63", "Every piece next to them suffers 2 dice. The order matters only if a banner could end the game.",
			"%s rampage: pick the next piece that they strike.", s.nameAt(c.Subject))
	case AskBack:
		return say("CCA-43", "Battling back is free, and needs no order.", "Your %s hold. Battle back?", s.yours(c.Subject))
	case AskAdvance:
		p := say("CCA-45", "Advancing is optional, and may leave the unit without support.", "Your %s have won. Advance to %s?", s.yours(c.Subject), c.To)
		p.Shortcuts = []scene.Shortcut{{Label: "Advance", Actions: []string{q.Options[0].String()}}}
		return p
	case AskExtra:
		return say("CCA-46", "It may go in any direction, even back. A bonus combat may follow.", "Your %s may ride one more hex.", s.yours(c.Subject))
	default:
		return say("CCA-47", "A unit that has advanced may attack once more.", "Your %s may attack again: pick a target.", s.yours(c.Subject))
	}
}

func (s *State) interruptChoice(kind string, a Action) scene.Choice {
	c := &s.Combat
	switch a.Verb {
	case Stand:
		return scene.Choice{Label: "Stand", Hint: risk(s.Forecast(c.From, c.To, Attacking)), Affects: []string{s.pieceAt(c.To)}}
	case Evade:
		return scene.Choice{Label: "Evade", Hint: risk(s.Forecast(c.From, c.To, Parting)), Affects: []string{s.pieceAt(c.To)}}
	case StrikeFirst:
		dice := int(s.Strike(c.To, c.From, StrikingFirst).Dice)
		return scene.Choice{Label: "Play First Strike", Hint: "Roll " + words.Count(dice, "die", "dice") + " first, and give up the battle back."}
	case CancelSword, KeepFlag:
		v := s.Victim(c.Roller, c.Subject, c.Mode, Rows)
		label := map[Verb]string{CancelSword: "Cancel a sword", KeepFlag: "Keep the flag"}[a.Verb]
		lost, driven := v.Suffers(c.Score, a.Verb == CancelSword)
		return scene.Choice{Label: label, Hint: fate(lost, v.Blocks, driven)}
	case Ignore:
		return s.flagsChoice(int(a.N))
	case Retreat:
		return s.retreatChoice(kind, a)
	case Escape, Leave:
		return s.escapeChoice(a)
	case Trample:
		return scene.Choice{Label: "Strike " + s.nameAt(a.From), Piece: s.pieceAt(a.From)}
	case BattleBack:
		dice := int(s.Strike(c.To, c.From, BattlingBack).Dice)
		return scene.Choice{Label: "Battle back", Hint: words.Count(dice, "die", "dice")}
	case Advance:
		return scene.Choice{Label: "Advance to " + a.To.String(), Piece: s.pieceAt(a.From), Cell: a.To.String(),
			Path: []string{a.From.String(), a.To.String()}, Look: scene.LookMove, Hint: s.advanceHint(a)}
	case Attack:
		return s.battleChoice(a)
	}
	label := map[string]string{AskBack: "Do not battle back", AskAdvance: "Stay", AskExtra: "Stop here", AskBonus: "No bonus combat"}[kind]
	return scene.Choice{Label: label, Look: scene.LookDone}
}

func risk(f Forecast) string {
	text := fmt.Sprintf("Lose %.1f blocks on average", probability(f.Losses))
	if f.Destroyed > 0 {
		text += fmt.Sprintf("; destroyed %.0f%%", math.Max(1, 100*probability(f.Destroyed)))
	}
	return text + "."
}

func fate(lost, blocks int, driven bool) string {
	loss := "Lose " + words.Count(lost, "block", "blocks")
	switch lost {
	case blocks:
		return "The unit is eliminated."
	case 0:
		loss = "Lose nothing"
	}
	if driven {
		return loss + " and retreat."
	}
	return loss + " and hold."
}

func (s *State) flagsChoice(ignored int) scene.Choice {
	c := scene.Choice{Label: "Ignore " + words.Count(ignored, "flag", "flags"), Hint: "Hold the hex.", Affects: []string{s.pieceAt(s.Combat.Subject)}}
	if ignored == 0 {
		c.Label = "Ignore none"
	}
	if owed := s.Owed(ignored); owed > 0 {
		c.Hint = "Retreat " + words.Count(owed, "hex", "hexes") + "."
		if room, _ := s.Room(s.Combat.Subject, owed); room < owed {
			c.Hint = fmt.Sprintf("Retreat %s, with room for %d.", words.Count(owed, "hex", "hexes"), room)
		}
	}
	return c
}

func (s *State) retreatChoice(kind string, a Action) scene.Choice {
	c := scene.Choice{Label: words.Sentence(kind) + " to " + a.To.String(), Piece: s.pieceAt(a.From), Cell: a.To.String(), Path: a.cells(), Look: scene.LookRetreat}
	if works := a.Crossed().And(s.Works[s.Owner(a.From).Other()]); !works.Empty() {
		c.Label += " by " + words.List(works.Names(), "and")
		c.Hint = "It tears down the siege works."
	}
	return c
}

func (s *State) escapeChoice(a Action) scene.Choice {
	c := scene.Choice{Label: "Evade to " + s.place(a.To), Piece: s.leaderPieceAt(a.From), Cell: a.To.String(), Path: a.cells(), Look: scene.LookRetreat}
	if a.Verb == Leave {
		c = scene.Choice{Label: "Leave the field", Hint: "He is gone for good, but gives no banner.", Look: scene.LookMinor}
	}
	if guards := a.Crossed().And(s.Units[s.Owner(a.From).Other()]); !guards.Empty() {
		dice := 0
		for h := range guards.All {
			dice += s.EscapeDice(h)
		}
		c.Label += " through " + words.List(guards.Names(), "and")
		c.Hint = fmt.Sprintf("He faces %s, and is killed %.0f%% of the time.", words.Count(dice, "die", "dice"), 100-100*math.Pow(5.0/6, float64(dice)))
	}
	return c
}

func (s *State) advanceHint(a Action) string {
	trial := *s
	trial.Shift(a.From, a.To, s.Moved(a.From)+1)
	if !s.Combat.Bonus && trial.EarnsBonus(a.To) && !trial.closeTargets(a.To).Empty() {
		return "It can attack again from there."
	}
	if s.Works[s.Active.Other()].Has(a.To) {
		return "It tears down the siege works."
	}
	return ""
}
