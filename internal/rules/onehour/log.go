package onehour

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scene"
	"punica/internal/words"
)

// This file words what happens. Each note is made just after the state has changed.

// name is "Roman heavy infantry R1". It takes a plural verb.
func (s *State) name(id ID) string { return s.Forces[SideOf(id)].Adjective + " " + s.yours(id) }

// yours is "heavy infantry R1", for a sentence addressed to their owner.
func (s *State) yours(id ID) string { return s.Units[id].Name + " " + s.tag(id) }

func tell(t Table, rule, format string, args ...any) {
	t.Note(scene.Everyone, scene.Event{Kind: scene.EventNote, Rule: rule, Text: fmt.Sprintf(format, args...)})
}

// note tells everyone of a side's doing.
func (s *State) note(t Table, side game.Side, e scene.Event, format string, args ...any) {
	e.Side, e.Text = s.Forces[side].ID, words.Sentence(fmt.Sprintf(format, args...))
	t.Note(scene.Everyone, e)
}

func thrown(die int, rule, result string) scene.Event {
	return scene.Event{Kind: scene.EventRoll, Rule: rule, Dice: []scene.Die{{Face: strconv.Itoa(die)}}, Result: words.Sentence(result)}
}

func (s *State) noteSetUp(t Table, die int) {
	s.note(t, s.Attacker, thrown(die, "SOLO-24", s.Layout.Name), "%s attacks, and rolls for the set-up.", s.Forces[s.Attacker].Name)
	tell(t, "OHW-31", "%s", s.aims())
}

// aims says how the battle is won.
func (s *State) aims() string {
	switch l := s.Layout; l.Victory {
	case Objectives:
		return fmt.Sprintf("After turn %d the side that holds more objectives wins: have a unit within %s of one, and the enemy none.", s.Turns, ruler.Words(Hold))
	case Escape:
		return fmt.Sprintf("%s wins by getting %s off the edge with the arrows within %d turns.", s.Forces[s.Attacker].Name,
			words.Count(l.ToWin, "unit", "units"), s.Turns)
	default:
		return fmt.Sprintf("After turn %d the side that has eliminated more units wins.", s.Turns)
	}
}

func (s *State) noteTerrain(t Table) {
	var names []string
	for _, f := range s.Ground.All() {
		names = append(names, strings.ToLower(grounds[f.Kind].Name))
	}
	if len(names) == 0 {
		names = []string{"open ground"}
	}
	tell(t, "SOLO-25", "The terrain cards give: %s.", words.List(names, "and"))
}

func (s *State) noteRiver(t Table, die, course, tries int) {
	result := "It runs " + [...]string{"north and south", "east and west"}[course] + [...]string{"", ", to avoid a hill", ""}[tries]
	if tries == 2 {
		result = "Hills bar both ways, so there is no river"
	}
	s.note(t, s.Attacker, thrown(die, "SOLO-26", result), "A die gives the course of the river.")
}

// roster words some units by type: "heavy infantry ×4, light cavalry ×1".
func (s *State) roster(units geom.Set) string {
	var parts []string
	for id := range units.All {
		alike := geom.Set{}
		for other := range units.All {
			if s.Units[other].Troop == s.Units[id].Troop {
				alike = alike.With(other)
			}
		}
		if alike.First() == id {
			parts = append(parts, fmt.Sprintf("%s ×%d", s.Units[id].Name, alike.Len()))
		}
	}
	return strings.Join(parts, ", ")
}

func (s *State) noteArmy(t Table, side game.Side, die int) {
	rule := "OHW-4"
	if s.Punic {
		rule = "SOLO-22"
	}
	s.note(t, side, thrown(die, rule, s.roster(s.army(side))), "%s rolls for its army.", s.Forces[side].Name)
}

func (s *State) noteToss(t Table, winner game.Side, die int, prize, rule string) {
	s.note(t, winner, thrown(die, rule, s.Forces[winner].Name+" "+prize), "A toss, which %s wins on 1 to 3.", s.Forces[s.Attacker].Name)
}

func (s *State) noteLineUp(t Table) {
	s.note(t, s.Active, scene.Event{Kind: scene.EventOrder, Rule: s.deployRule()}, "%s deploys: %s.", s.Forces[s.Active].Name, s.roster(s.loose()))
}

func (s *State) deployRule() string {
	if s.Layout.Dealt != nil {
		return "SOLO-27"
	}
	return "OHW-29"
}

// noteChoice tells of a choice made before the battle.
func (s *State) noteChoice(t Table, a Action) {
	e, deed := scene.Event{Kind: scene.EventNote, Rule: "SOLO-27"}, ""
	switch a.Verb {
	case Drop:
		e.Rule, deed = "SOLO-22", "leaves out "+s.yours(a.Unit)
	case Appoint:
		e.Rule, deed = "OHW-23", "attaches its general to "+s.yours(a.Unit)+", who become veterans"
	case Place:
		e.Rule, deed = s.deployRule(), "places "+s.yours(a.Unit)
	case Swap:
		e.Rule, deed = s.deployRule(), "swaps "+s.yours(a.Unit)+" and "+s.yours(a.Target)
	case Lift:
		deed = "keeps " + s.yours(a.Unit) + " for a later line"
	case KeepEdge:
		deed = "keeps its edge"
	case ChangeEdge:
		deed = "takes the far edge, and the table is turned about"
	case GoFirst:
		deed = "will deploy and move first"
	default:
		deed = "will deploy and move second"
	}
	s.note(t, s.Active, e, "%s %s.", s.Forces[s.Active].Name, deed)
}

func (s *State) noteTurn(t Table) {
	s.note(t, s.Active, scene.Event{Kind: scene.EventTurn}, "Turn %d: %s", s.Turn, s.Forces[s.Active].Name)
}

func (s *State) noteCard(t Table, card Card) {
	face := cardFaces[cardKeys[card]]
	s.note(t, s.Active, scene.Event{Kind: scene.EventCard, Card: cardKeys[card], Rule: face.Rule}, "%s draws %s. %s", s.Forces[s.Active].Name, face.Name, face.Text)
}

// moveEvent words a move that is about to be made.
func (s *State) moveEvent(a Action) scene.Event {
	e := scene.Event{Kind: scene.EventMove, Piece: s.tag(a.Unit), Rule: "OHW-6", Text: "move " + ruler.Words(a.Distance())}
	switch a.Verb {
	case Charge:
		e.Rule, e.Text = "OHW-11", "charge the "+faceNames[FaceOf(s.Units[a.Target].Box, s.Units[a.Unit].Centre)]+" of "+s.name(a.Target)
	case Confront:
		e.Rule, e.Text = "OHW-15", "turn to face "+s.name(a.Target)
	case BreakOff:
		e.Rule, e.Text = "OHW-25", "break off, and fall back "+ruler.Words(a.Distance())
	case Place:
		e.Rule, e.Text = "OHW-30", "arrive"
	}
	if a.Verb == Move && a.Distance() == 0 {
		e.Text = "pivot"
	}
	var crossed []string
	for id := range s.crossed(a).All {
		crossed = append(crossed, s.yours(id))
	}
	if crossed != nil {
		e.Rule, e.Text = s.passingRule(), e.Text+" through "+words.List(crossed, "and")
	}
	return e
}

func (s *Setup) troopRule() string {
	if s.Punic {
		return "OHW-22"
	}
	return "OHW-3"
}

func (s *Setup) passingRule() string {
	if s.Punic {
		return "OHW-27"
	}
	return "OHW-8"
}

func (s *State) noteMove(t Table, a Action, e scene.Event) {
	if s.Units[a.Unit].Status == Exited {
		e.Kind, e.Rule, e.Text = scene.EventScore, "OHW-30", "march off the table to safety"
	}
	s.note(t, s.Active, e, "%s %s.", s.name(a.Unit), e.Text)
}

// noteBlow tells of a die that has just been scored against a target.
func (s *State) noteBlow(t Table, id, target ID, die int, b Blow, why Reasons, rule, verb string) {
	hits := b.Hits(die)
	e := thrown(die, rule, "No effect")
	if hits > 0 {
		e.Dice[0].Effect = scene.DieHit
		e.Result = fmt.Sprintf("%s, making %d of %d", words.Count(hits, "hit", "hits"), s.Units[target].Hits, Stamina)
	}
	e.Piece, e.Path, e.Modifiers = s.tag(id), []string{s.tag(id), s.tag(target)}, slices.Clip(why)
	s.note(t, SideOf(id), e, "%s %s %s.", s.name(id), verb, s.name(target))
}

func (s *State) noteShot(t Table, id, target ID, die int) {
	var why Reasons
	b := s.Shot(&s.Units[id], &s.Units[target], &why)
	s.noteBlow(t, id, target, die, b, why, "OHW-16", "shoot at")
}

func (s *State) noteStrike(t Table, id ID, die int) {
	var why Reasons
	b := s.blowOf(id, &why)
	s.noteBlow(t, id, s.Units[id].Links[Front], die, b, why, "OHW-18", "strike")
}

func (s *State) noteTrample(t Table, id, victim ID, die int) {
	var why Reasons
	b := trample(&s.Units[victim], &why)
	s.noteBlow(t, id, victim, die, b, why, "OHW-26", "trample")
}

func (s *State) noteBerserk(t Table, id ID, die int, victim ID) {
	met := "meet nobody"
	if victim != None {
		met = "run into " + s.name(victim)
	}
	e := thrown(die, "OHW-26", "They bolt "+[...]string{"ahead", "to the right", "back", "to the left"}[bolts[die-1]]+", and "+met)
	e.Piece = s.tag(id)
	s.note(t, SideOf(id), e, "%s go berserk.", s.name(id))
}

func (s *State) noteLoss(t Table, id ID) {
	s.note(t, SideOf(id), scene.Event{Kind: scene.EventLoss, Rule: "OHW-20", Piece: s.tag(id)}, "%s are eliminated.", s.name(id))
}
