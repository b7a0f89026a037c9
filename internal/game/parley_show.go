package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"punica/internal/scene"
)

func (p *parley) Scene(v scene.Viewer) scene.Scene          { return p.scenes[v]() }
func (p *parley) Why(Question[string], scene.Gesture) error { return nil }

func (p *parley) Topics(q Question[string]) []Topic {
	if q.Kind == settleKind && !p.Reopened {
		return []Topic{{Key: p.terms().Order}}
	}
	return nil
}

func (p *parley) Obeys(_ Question[string], a, _, setting string) bool { return a == wish(Way(setting)) }

func (p *parley) Present(q Question[string]) scene.Question {
	var shown scene.Question
	switch q.Kind {
	case companionKind:
		return p.Ledger.present(p.aided(), scene.Choice{Label: "To the result", Look: scene.LookMinor})
	case settleKind:
		shown = p.presentWays(q.Side)
	default:
		shown = p.presentResult(q)
	}
	shown.Printable = true
	if battles, own := p.others(); len(battles) > 1 {
		dial := scene.Dial{Name: "Battle", Hint: "Take them in any order.", Value: battles[own].Terms().Place}
		shown.Dials = slices.Insert(shown.Dials, 0, dial)
		for _, a := range q.Options[len(shown.Choices):] {
			shown.Choices = append(shown.Choices, scene.Choice{Label: battles[placeOf(a)-1].Terms().Place, Dial: dial.Name})
		}
	}
	return shown
}

func (p *parley) presentWays(side Side) scene.Question {
	terms := p.terms()
	shown := scene.Question{
		Prompt: terms.Title + ": how will you settle it?", Rule: terms.Rule, Sheet: terms.Sheet,
		Help: "Under Orders you can choose once for every battle.",
	}
	for _, w := range ways {
		c := scene.Choice{Label: w.label, Hint: w.hint}
		if w.Way == Entered && p.aided() != nil {
			c.Hint = "From a table, with a sheet and a companion"
		}
		if w.Way == p.Wishes[side.Other()] {
			c.Hint, c.Concurs = "Your opponent's choice", true
			shown.Help = "If you and your opponent do not agree, it is fought on screen."
		}
		if w.Way == Quick {
			c.Odds = p.oddsFor(side)
		}
		if c.Odds != nil {
			c.Hint = fmt.Sprintf("%s: you win about %.0f%%", c.Hint, 100*chanceToWin(c.Odds))
		}
		shown.Choices = append(shown.Choices, c)
	}
	return shown
}

// oddsFor returns the quick odds, with each side's win coloured as the side that is asked would see it.
// The name of such an outcome is the winner's ID, and then any words for how he wins.
func (p *parley) oddsFor(side Side) *scene.Odds {
	if p.terms().Odds == nil {
		return nil
	}
	odds, sides := *p.terms().Odds, p.scenes[scene.Spectator]().Board.Sides
	odds.Outcomes = slices.Clone(odds.Outcomes)
	for i, o := range odds.Outcomes {
		weight := max(o.Worth, -o.Worth, 1)
		switch winner, _, _ := strings.Cut(o.Name, " "); winner {
		case sides[side].ID:
			odds.Outcomes[i].Worth = weight
		case sides[side.Other()].ID:
			odds.Outcomes[i].Worth = -weight
		}
	}
	return &odds
}

func chanceToWin(odds *scene.Odds) (chance float64) {
	for _, o := range odds.Outcomes {
		if o.Worth > 0 {
			chance += o.Chance
		}
	}
	return chance
}

func (p *parley) presentResult(q Question[string]) scene.Question {
	terms, fields := p.terms(), p.fields(q.Side)
	shown := scene.Question{Prompt: terms.Title + ": enter the result.", Rule: terms.Rule, Help: "Nothing changes on the map until you accept it."}
	checking := p.checking(q.Side)
	if checking {
		shown.Prompt, shown.Help = terms.Title+": check the result that your opponent entered.", "If you change it, your opponent is asked again."
	}
	var err error
	if shown.Sheet, err = p.battle.Account(p.Report); err != nil {
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			shown.Prompt, shown.Rule = terms.Title+": enter the result. "+refusal.Reason, refusal.Rule
		}
	}
	for _, f := range fields {
		shown.Dials = append(shown.Dials, scene.Dial{Name: f.name, Group: f.group, Value: f.values[*f.at]})
	}
	for _, a := range q.Options[:slices.Index(q.Options, "back")+1] {
		var c scene.Choice
		switch a {
		case "accept":
			c = scene.Choice{Label: "Accept this result", Hint: p.verdict(), Look: scene.LookDone, Concurs: checking}
		case "companion":
			c = scene.Choice{Label: "Table companion", Look: scene.LookMinor}
		case "back":
			c = scene.Choice{Label: "Settle it another way", Look: scene.LookMinor}
		default:
			f, value := find(fields, a)
			c = scene.Choice{Label: f.values[value], Dial: f.name}
		}
		shown.Choices = append(shown.Choices, c)
	}
	return shown
}

// verdict is the result in brief, since on a phone the form that gives it may be out of sight.
func (p *parley) verdict() string {
	sides := p.scenes[scene.Spectator]().Board.Sides
	return Result{Winner: p.Report.Winner}.Text([2]string{sides[0].Name, sides[1].Name}, "battle")
}
