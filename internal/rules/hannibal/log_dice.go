package hannibal

import (
	"cmp"
	"fmt"
	"strconv"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// Reasons collects the named parts of a sum. A nil one collects nothing, so playouts share the arithmetic.
type Reasons []scene.Modifier

// add records a part that is not zero, and returns it.
func (r *Reasons) add(name, more string, n int, rule string) int {
	if r != nil && n != 0 {
		r.record(name+more, n, rule)
	}
	return n
}

func (r *Reasons) record(name string, n int, rule string) {
	*r = append(*r, scene.Modifier{Name: name, Effect: fmt.Sprintf("%+d", n), Rule: rule})
}

// throw is one die as the log shows it. It is marked if it did something.
type throw struct {
	face   int
	marked bool
	why    Reasons
	result string
}

func (s *State) noteRoll(t game.Dice, rule, text string, a about, th throw) {
	e := s.sentence(scene.EventRoll, rule, text, a)
	e.Dice, e.Modifiers, e.Result = []scene.Die{{Face: strconv.Itoa(th.face)}}, th.why, th.result
	if th.marked {
		e.Dice[0].Effect = scene.DieHit
	}
	t.Note(scene.Everyone, e)
}

func lossText(n int) string {
	if n == 0 {
		return "No loss"
	}
	return count(n, "unit") + " lost"
}

func (s *State) noteTrial(t Table, k *trial, g General, face, need, handicap int) {
	th := throw{face, face+handicap <= need, Reasons{{Name: s.generalName(g), Effect: fmt.Sprintf("needs %d or less", need), Rule: "HAN-3"}}, k.failed}
	if th.why.add("Enemy ground", "", handicap, "HAN-41"); th.marked {
		th.result = k.passed
	}
	s.noteRoll(t, k.rule, k.text, about{side: s.Generals[g].Side, who: g}, th)
}

func (o Ordeal) reasons() Reasons {
	why := Reasons{{Name: "Attrition Table", Effect: "as for " + count(o.Column, "unit"), Rule: "HAN-62"}}
	why.add(o.cause, "", o.Modifier-o.Guide, o.rule)
	why.add("Native guide", "", o.Guide, "CARD-5")
	return why
}

func (s *State) noteAttrition(t Table, side game.Side, at Space, o Ordeal, face, losses int) {
	s.noteRoll(t, o.rule, "{name}: {side} rolls for attrition at {at}.", about{side: side, at: at, name: o.cause},
		throw{face, losses > 0, o.reasons(), lossText(losses)})
}

var voyageNames = []string{"The fleet gets through", "The fleet is turned back", "The fleet is sunk"}

func (s *State) noteVoyage(t Table, to Space, face int, v Voyage) {
	m, th := &s.March, throw{face: face, marked: v != Arrives, result: voyageNames[v]}
	s.navalModifier(m.At.Space(), to, m.Force.Count(), &th.why)
	s.noteRoll(t, "HAN-39", "{name} runs the Roman blockade to {at}.", about{side: m.Side, who: m.Leader, at: to, name: cmp.Or(s.generalName(m.Leader), "the army")}, th)
}

func siegeText(points, losses int) string {
	switch {
	case losses == 0 && points == 0:
		return "No progress"
	case losses == 0:
		return count(points, "siege point")
	case points == 0:
		return lossText(losses)
	}
	return count(points, "siege point") + ", " + lossText(losses)
}

func (s *State) noteSiege(t Table, face, points, losses int) {
	m, at := &s.March, s.March.At.Space()
	th := throw{face: face, marked: points > 0, result: fmt.Sprintf("%s (now %d of %d)", siegeText(points, losses), s.Siege[at], siegeGoal)}
	s.SiegeModifier(m.Leader, at, s.Train == at, &th.why)
	s.noteRoll(t, "HAN-65", "{who} lays siege to {at}.", about{side: m.Side, who: m.Leader, at: at}, th)
}

func (s *State) noteCommand(t Table, face int, chief General) {
	s.noteRoll(t, "HAN-25", "The consuls command on alternate days: on 4 or more they change places.", about{side: Carthage},
		throw{face, face >= 4, nil, s.generalName(chief) + " commands"})
}

func (s *State) noteCharge(t Table, face int, fewer [2]int) {
	need := max(s.Generals[s.Duel.Armies[Rome].Commander].Battle, 1) + 1
	th := throw{face, fewer[Rome] > 0, Reasons{{Name: "Roman command", Effect: fmt.Sprintf("needs %d or more", need), Rule: "HAN-51"}}, "The line holds"}
	for side, n := range fewer {
		if n > 0 {
			th.result = s.Sides[side].Name + " loses " + count(n, "battle card")
		}
	}
	s.noteRoll(t, "HAN-51", "The elephants charge.", about{side: Carthage}, th)
}

func (s *State) noteCasualties(t Table, face, n int) {
	why := Reasons{{Name: "Attrition Table", Effect: "as for " + count(s.Duel.Rounds, "round"), Rule: "HAN-62"}}
	s.noteRoll(t, "HAN-55", "Both sides count their dead.", about{side: s.Active}, throw{face, n > 0, why, lossText(n) + " on each side"})
}

func (s *State) noteRout(t Table, side game.Side, face int, blow Tactic, n int) {
	why := Reasons{{Name: "Retreat Table", Effect: "as for " + count(s.Duel.Armies[side].Count(), "unit"), Rule: "HAN-56"}}
	why.add("Beaten by ", tacticNames[blow], RoutModifier(blow), "HAN-56")
	s.noteRoll(t, "HAN-56", "{side}'s army breaks, and is pursued.", about{side: side}, throw{face, n > 0, why, lossText(n)})
}

func (s *State) noteUnrest(t Table, side game.Side, face, n int) {
	why := Reasons{{Name: "Two thirds of the allies lost", Effect: "the whole die", Rule: "LINK-22"}}
	if s.Verdict.Unrest[side] == Aggrieved {
		why[0].Name, why[0].Effect = "A third of the allies lost", "half the die, rounded down"
	}
	s.noteRoll(t, "LINK-22", "{side}'s allies in {name} mourn their dead.", about{side: side, name: words.List(namesOf(s.Hosts[side].called(), s.provinceName), "and")},
		throw{face, n > 0, why, count(n, "marker") + " to give up"})
}

// oddsOf gives the chances of one die, from the label of each face and its worth to the roller.
func oddsOf(name string, why Reasons, outcome func(face int) (label string, losses, worth int)) *scene.Odds {
	odds := &scene.Odds{Rolls: []scene.RollOdds{{Name: name, Dice: 1, Modifiers: why}}}
	for face := 1; face <= 6; face++ {
		label, losses, worth := outcome(face)
		if n := len(odds.Outcomes); n == 0 || odds.Outcomes[n-1].Label != label {
			odds.Outcomes = append(odds.Outcomes, scene.Outcome{Name: words.Slug(label), Label: label, Worth: worth})
		}
		odds.Outcomes[len(odds.Outcomes)-1].Chance += 1.0 / 6
		odds.Rolls[0].Losses += float64(losses) / 6
	}
	return odds
}
