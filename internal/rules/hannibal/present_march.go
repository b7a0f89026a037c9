package hannibal

import (
	"fmt"
	"strconv"
	"strings"

	"punica/internal/scene"
)

// The names of the dials, besides each general's own.
const (
	dialLeader    = "Led by"
	dialUnits     = "Units"
	dialElephants = "Of which elephants"
	dialTrain     = "Siege train"
)

// presentMuster shows a force's dials, and the chances of a reaction.
func (s *State) presentMuster(q Question, m *Muster, out *scene.Question) {
	goes, group := map[bool]string{true: "goes", false: "stays"}, "The force"
	if m.Leader == 0 {
		goes, group = map[bool]string{true: "inside", false: "outside"}, "Inside the walls"
	}
	shown := map[string]bool{}
	for i, a := range q.Options {
		dial, c := scene.Dial{Group: group}, &out.Choices[i]
		switch a.Verb {
		case Take:
			dial.Name, dial.Value, c.Label = dialUnits, strconv.Itoa(m.Force.Count()), strconv.Itoa(int(a.N))
			dial.Hint = fmt.Sprintf("of %d here", m.Stack.Count())
			if m.consuls&m.Stack.Generals != 0 {
				dial.Hint += "; a consul keeps 5"
			}
		case TakeElephants:
			dial.Name, dial.Value, c.Label = dialElephants, strconv.Itoa(int(m.Force.Elephants)), strconv.Itoa(int(a.N))
		case Bring, Leave:
			dial.Name, dial.Value, c.Label = s.generalName(a.Who), goes[a.Verb == Leave], goes[a.Verb == Bring]
		case BringTrain, LeaveTrain:
			dial.Name, dial.Value, c.Label = dialTrain, goes[m.Force.Train], goes[!m.Force.Train]
		case Lead:
			dial.Name, dial.Value, c.Label = dialLeader, s.generalName(m.Leader), s.generalName(a.Who)
		case Avoid:
			from, to := s.Spaces[m.At.Space()].Name, s.Spaces[a.At].Name
			*c = scene.Choice{Label: "Slip away to " + to, Cell: to, Path: []string{from, to}, Look: scene.LookRetreat, Odds: trialOdds(&avoidance, s.Generals[m.Leader].Avoid)}
			if from == to {
				c.Label, c.Path = "Slip behind the walls", nil
			}
		case Yes:
			at := s.March.At.Space()
			c.Odds = trialOdds(&interception, s.Generals[m.Leader].Intercept-s.Handicap(m.Side, at))
			own := s.ArmyOf(m.Side, Force{Units: m.Force.Plus(s.UnitsAt(m.Side, at.Outside()))}, m.Leader, at)
			own.Intercepted = true
			c.Hint = s.matchup(own, s.ArmyOf(s.Active, s.March.Force, s.March.Leader, at))
		case Decline:
			c.Hint = s.matchup(s.ArmyOf(m.Side, m.Stack, s.Commander(m.Stack.Generals), m.At.Space()), s.ArmyOf(s.Active, s.March.Force, s.March.Leader, m.At.Space()))
			if m.Stack.Count() == 0 {
				c.Hint, c.Warning = "", "A general with no units who stands is driven from the map."
			}
		}
		if c.Dial = dial.Name; dial.Name != "" && !shown[dial.Name] {
			shown[dial.Name], out.Dials = true, append(out.Dials, dial)
		}
	}
}

func trialOdds(k *trial, need int) *scene.Odds {
	return oddsOf(fmt.Sprintf("Needs %d or less", need), nil, func(face int) (string, int, int) {
		if face <= need {
			return k.passed, 0, 1
		}
		return k.failed, 0, -1
	})
}

func (s *State) matchup(own, foe Army) string {
	if s.OnTable {
		chance := s.Chance(&own, &foe)
		if own.Side != s.Active {
			chance = 100 - s.Chance(&foe, &own)
		}
		return fmt.Sprintf("%s against %d, about %d%% to win", count(s.Strength(&own).Count(), "element"), s.Strength(&foe).Count(), chance)
	}
	return fmt.Sprintf("%d battle cards against %d", s.HandSize(&own, nil), s.HandSize(&foe, nil))
}

// forecast compares the armies if the marching general attacked in a space with a force.
func (s *State) forecast(f Force, at Space) string {
	m := &s.March
	defenders := s.ForceAt(m.Side.Other(), at.Outside())
	foe := s.ArmyOf(m.Side.Other(), defenders, s.Commander(defenders.Generals), at)
	if at == m.At.Space() {
		foe.Intercepted, foe.Cornered = m.Intercepted, m.Cornered
	}
	return s.matchup(s.ArmyOf(m.Side, f, m.Leader, at), foe)
}

func (s *State) siegeOdds() *scene.Odds {
	var why Reasons
	g, at := s.March.Leader, s.March.At.Space()
	modifier := s.SiegeModifier(g, at, s.Train == at, &why)
	if s.SiegeRolls(g, at) == 0 {
		return nil
	}
	odds := oddsOf("Siege", why, func(face int) (string, int, int) {
		points, losses := SiegeResult(face + modifier)
		return siegeText(points, losses), losses, points - losses
	})
	if s.SiegeRolls(g, at) > 1 {
		odds.Note = "For each of two rolls."
	}
	return odds
}

func (s *State) presentMarch(q Question, out *scene.Question) {
	var r Routes
	m, left := &s.March, s.MovesLeft()
	s.Survey(&r)
	s.presentMuster(q, &m.Muster, out)
	here := s.Spaces[m.At.Space()].Name
	out.Prompt = fmt.Sprintf("Move %s (%s left).", s.generalName(m.Leader), count(left, "movement point"))
	if left == 0 {
		out.Prompt = fmt.Sprintf("%s has reached %s.", s.generalName(m.Leader), here)
	}
	for i, a := range q.Options {
		switch c := &out.Choices[i]; a.Verb {
		case Move, Sail, Dock:
			*c = s.journey(&r, a)
		case Halt:
			*c = scene.Choice{Label: "Halt at " + here, Look: scene.LookDone}
			if s.stranded() && m.rest != m.At {
				c.Label = "Halt, and go back to " + s.Spaces[m.rest.Space()].Name
			}
		case Besiege:
			*c = scene.Choice{Label: "Lay siege to " + here, Hint: fmt.Sprintf("%d of %d points so far", s.Siege[m.At.Space()], siegeGoal), Odds: s.siegeOdds(), Look: scene.LookAttack}
		case SallyOut:
			*c = scene.Choice{Label: "Sally out and attack", Hint: s.forecast(m.Force, m.At.Space()), Look: scene.LookAttack}
		case Persuade:
			*c = scene.Choice{Label: "Remove the marker at " + here, Hint: "1 movement point"}
		}
	}
}

// journey describes a move: its route, its cost, its hazards and what waits at its end.
func (s *State) journey(r *Routes, a Action) scene.Choice {
	var buffer [longestMove + 1]Link
	m, enemy, to := &s.March, s.March.Side.Other(), s.Spaces[a.At].Name
	c := scene.Choice{Label: "March to " + to, Cell: to, Path: []string{s.Spaces[m.At.Space()].Name}, Look: scene.LookMove}
	var hints, warnings []string
	f, from, cost, last, watched := m.Force, m.At.Space(), 0, Road, false
	for _, l := range r.steps(&buffer, a) {
		switch l.Way {
		case Pass, Alps:
			if o := s.Crossing(l.Way, f.Count()); f.Count() > 0 && (c.Odds == nil || l.Way == Alps) {
				c.Odds, hints = attritionOdds(o), append(hints, "attrition")
			}
		case Sea:
			c.Label = "Sail to " + to
			if f.Count() > s.Berths() {
				hints = append(hints, fmt.Sprintf("only %d units can sail", s.Berths()))
				f.Units = f.pick(s.Berths(), int(f.Elephants))
			}
			if !s.Unopposed(from, l.To, f.Count()) {
				c.Odds = s.voyageOdds(from, l.To, f.Count())
				if worst := c.Odds.Outcomes[len(c.Odds.Outcomes)-1]; worst.Worth == -2 && (worst.Chance > 0.3 || f.Generals.Has(s.Supreme)) {
					warnings = append(warnings, fmt.Sprintf("There is a %.0f%% chance that the fleet is sunk with all aboard.", 100*worst.Chance))
				}
			}
		}
		if f.Train && (l.Way == Alps || l.Way == Sea) {
			f.Train, warnings = false, append(warnings, "The siege train cannot come, and is left behind.")
		}
		from, cost, last, watched = l.To, cost+l.Way.Cost(), l.Way, watched || s.Watched(enemy).Less(s.Field[m.Side]).Has(l.To)
		c.Path = append(c.Path, s.Spaces[l.To].Name)
	}
	switch foe := s.ForceAt(enemy, a.At.Outside()); {
	case a.Verb == Dock:
		c.Label = "Sail inside the walls of " + to
	case foe.Count() == 1 && foe.Generals == 0 && f.Count() >= overrunArmy:
		c.Look, hints = scene.LookAttack, append(hints, "overruns 1 unit")
	case foe.Count() > 0:
		if c.Look, hints = scene.LookAttack, append(hints, s.forecast(f, a.At)); last != Road {
			warnings = append(warnings, "An army that attacks across a pass, a strait or the sea has no line of retreat if it is beaten.")
		}
	case watched && !s.Truce:
		hints = append(hints, "may be intercepted")
	}
	if m.Stack.Generals.Has(s.Supreme) && !f.Generals.Has(s.Supreme) && f.Count() == m.Stack.Count() && f.Count() > 0 {
		warnings = append(warnings, s.generalName(s.Supreme)+" would be left with no units.")
	}
	c.Hint, c.Warning = strings.Join(append([]string{count(cost, "movement point")}, hints...), "; "), strings.Join(warnings, " ")
	return c
}

func attritionOdds(o Ordeal) *scene.Odds {
	return oddsOf("Attrition", o.reasons(), func(face int) (string, int, int) {
		n, _ := Attrition(o.Column, face+o.Modifier)
		return lossText(n), n, max(1-n, -2)
	})
}

func (s *State) voyageOdds(from, to Space, units int) *scene.Odds {
	var why Reasons
	modifier := s.navalModifier(from, to, units, &why)
	return oddsOf("Naval roll", why, func(face int) (string, int, int) {
		v := VoyageOf(face + modifier)
		return voyageNames[v], [...]int{0, 0, units}[v], [...]int{1, 0, -2}[v]
	})
}
