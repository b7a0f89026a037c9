package galley

import (
	"fmt"
	"strconv"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/house"
	"punica/internal/ruler"
	"punica/internal/scene"
	"punica/internal/words"
)

// note tells everyone what a side has done.
func (s *State) note(t Table, side game.Side, e scene.Event, format string, args ...any) {
	if e.Text = words.Sentence(fmt.Sprintf(format, args...)); side != game.Nobody {
		e.Side = s.Sides[side].ID
	}
	t.Note(scene.Everyone, e)
}

// title is "the Roman slow trireme D2".
func (s *State) title(id ID) string {
	q := s.Of(id)
	return "the " + s.Sides[q.Side].Adjective + " " + q.Name + " " + s.names[id]
}

// event is about a ship, and any target that it has.
func (s *State) event(kind scene.EventKind, rule string, ships ...ID) scene.Event {
	e := scene.Event{Kind: kind, Rule: rule, Piece: s.names[ships[0]]}
	for _, id := range ships {
		e.Path = append(e.Path, s.names[id])
	}
	return e
}

// thrown is a roll of one die, which is lit if it succeeds.
func thrown(e scene.Event, die int, succeeds bool, result string, modifiers ...scene.Modifier) scene.Event {
	e.Dice = append(e.Dice, scene.Die{Face: strconv.Itoa(die), Effect: pick(succeeds, scene.DieHit, ""), Again: len(e.Dice) > 0})
	e.Result, e.Modifiers = result, modifiers
	return e
}

// pool shows a throw in which each die of a score or more has an effect.
func pool(faces []uint8, score int, effect scene.DieEffect) (dice []scene.Die) {
	for _, face := range faces {
		dice = append(dice, scene.Die{Face: strconv.Itoa(int(face) + 1), Effect: pick(int(face)+1 >= score, effect, "")})
	}
	return dice
}

// aim tells a side how it wins.
func (s *State) aim(side game.Side) string {
	name, theirs := s.Sides[side].Name, &s.Goals[side.Other()]
	switch _, needed := s.Progress(side); {
	case s.Goals[side].Landings > 0:
		return fmt.Sprintf("%s must land %s on the far shore.", name, words.Count(needed, "transport", "transports"))
	case needed > 0:
		return fmt.Sprintf("%s wins by getting %s of ships out by the edge with the arrows, or by beating the enemy fleet.", name, points(needed))
	case theirs.Landings > 0:
		return name + " must keep the transports from its shore."
	case theirs.Share > 0:
		return name + " must beat the enemy fleet before it gets away."
	}
	return name + " must sink or take enough of the enemy fleet to make it flee."
}

// noteOpening tells of the battle, and of the dice that picked it and its attacker if they are not 0.
func (s *State) noteOpening(t Table, battle, attacker int) {
	e := scene.Event{Kind: scene.EventRoll, Rule: "NAV-26"}
	if battle > 0 {
		s.note(t, game.Nobody, thrown(e, battle, false, s.Name), "A die picks the battle.")
	}
	if attacker > 0 {
		s.note(t, s.Attacker, thrown(e, attacker, false, s.Sides[s.Attacker].Name+" attacks"), "A die picks the attacker: 1 to 3 is %s.", s.Sides[0].Name)
	}
	s.note(t, game.Nobody, scene.Event{Kind: scene.EventNote, Rule: "NAV-26"}, "%s. %s %s", s.Name, s.aim(s.Attacker), s.aim(s.Attacker.Other()))
}

func (s *State) noteDrop(t Table, id ID) {
	s.note(t, s.Active, scene.Event{Kind: scene.EventNote, Rule: "NAV-26"}, "%s stays in port.", s.title(id))
}

func (s *State) noteCommander(t Table, id ID) {
	s.note(t, s.Active, s.event(scene.EventNote, "NAV-4", id), "A commander goes aboard %s.", s.title(id))
}

func (s *State) notePlaced(t Table, ships geom.Set) {
	var letters []string
	for _, q := range s.Squadrons {
		if !q.Members.And(ships).Empty() {
			letters = append(letters, q.Letter)
		}
	}
	s.note(t, s.Active, scene.Event{Kind: scene.EventOrder, Rule: "NAV-26"}, "%s places %s %s.",
		s.Sides[s.Active].Name, pick(len(letters) > 1, "squadrons", "squadron"), words.List(letters, "and"))
}

func (s *State) noteTurn(t Table) {
	s.note(t, game.Nobody, scene.Event{Kind: scene.EventTurn}, "Turn %d of %d", s.Turn, s.LastTurn)
}

func (s *State) admiralModifier(side game.Side) []scene.Modifier {
	if bonus := s.admiralBonus(side); bonus > 0 {
		return []scene.Modifier{{Name: "Admiral", Effect: "+" + strconv.Itoa(bonus), Rule: "NAV-4"}}
	}
	return nil
}

func (s *State) noteInitiative(t Table, side game.Side, die int, totals [2]int) {
	result := "Total " + strconv.Itoa(totals[side]) + pick(side == 1 && totals[0] == totals[1], ": a tie, so both roll again", "")
	s.note(t, side, thrown(scene.Event{Kind: scene.EventRoll, Rule: "NAV-5"}, die, false, result, s.admiralModifier(side)...), "%s rolls for initiative.", s.Sides[side].Name)
}

func (s *State) noteOrder(t Table, a Action) {
	s.note(t, s.Active, scene.Event{Kind: scene.EventNote, Rule: "NAV-5"}, "%s has the initiative, and goes %s.", s.Sides[s.Active].Name, verbs[a.Verb].word)
}

func (s *State) noteActivation(t Table) {
	q, e, apart := &s.Squadrons[s.squadron], scene.Event{Kind: scene.EventOrder, Rule: "NAV-6"}, ""
	if n := s.Separated.Len(); n > 0 {
		e.Rule, apart = "NAV-8", " "+words.List(s.namesOf(s.Separated), "and")+pick(n > 1, " are", " is")+" separated, and cannot attack."
	}
	s.note(t, s.Active, e, "%s orders squadron %s: %s.%s", s.Sides[s.Active].Name, q.Letter, q.count(s.Mates(q).Len()), apart)
}

func (s *State) noteMove(t Table, a Action, v *Voyage) {
	switch a.Verb {
	case Stay:
	case Ram:
		s.note(t, s.Active, s.event(scene.EventAttack, "NAV-15", a.Ship, a.Target), "%s rams %s %s.", s.title(a.Ship), s.title(a.Target), s.quarter(a.Target, v.End))
	case Rake:
		s.note(t, s.Active, s.event(scene.EventAttack, "NAV-16", a.Ship, a.Target), "%s runs in at the oars of %s.", s.title(a.Ship), s.title(a.Target))
	case Move:
		s.note(t, s.Active, s.event(scene.EventMove, "NAV-9", a.Ship), "%s rows %v.", s.names[a.Ship], v.course)
	default:
		s.note(t, s.Active, s.event(scene.EventMove, "NAV-10", a.Ship), "%s %s.", s.names[a.Ship], pick(a.Verb == About, "turns about", "goes astern"))
	}
}

func (s *State) noteBackOff(t Table, c contact) {
	s.note(t, s.Active, s.event(scene.EventRetreat, "NAV-7", c.ship), "%s backs off from %s.", s.names[c.ship], s.names[c.target])
}

func (s *State) noteShoal(t Table, id ID, die int, aground bool) {
	s.note(t, s.Active, thrown(s.event(scene.EventRoll, "NAV-13", id), die, aground, pick(aground, "It runs aground", "It gets across")),
		"%s crosses a shoal, and is stranded on %d or less.", s.title(id), s.Aground)
}

func (s *State) noteExit(t Table, id ID) {
	s.note(t, s.Active, s.event(scene.EventScore, "NAV-26", id), "%s %s.", s.title(id), pick(s.Of(id).Convoy, "lands its troops", "gets away"))
}

func (s *State) noteSaves(t Table, id, target ID, faces []uint8, through int, back bool) {
	e, q := s.event(scene.EventRoll, "NAV-15", id, target), s.Of(target)
	e.Dice, e.Modifiers = pool(faces, q.Save, scene.DieCancelled), s.ramModifiers(id, target, back)
	e.Result = pick(through == 0, "Every hit is saved", words.Count(through, "hit gets through", "hits get through"))
	opening := pick(back, "Bow to bow, "+s.names[id]+" rams back. ", "")
	if len(faces) == 0 {
		e.Kind = scene.EventNote
		s.note(t, q.Side, e, "%s%s has no save.", opening, s.names[target])
		return
	}
	s.note(t, q.Side, e, "%s%s rolls to save against %s.", opening, s.names[target], words.Count(len(faces), "hit", "hits"))
}

func withLeader(leader Leader) string {
	return pick(leader == NoLeader, "", ", and its "+leaderNames[leader]+" is lost with it")
}

func (s *State) noteHoled(t Table, id ID, leader Leader, rule string) {
	e, side := s.event(scene.EventLoss, rule, id), s.Of(id).Side
	if hull := int(s.Ships[id].Hull); hull > 0 {
		s.note(t, side, e, "%s is holed: it has %s left, and speed %s.", s.title(id), words.Count(hull, "hull point", "hull points"), ruler.Format(s.Speed(id)))
		return
	}
	s.note(t, side, e, "%s sinks%s.", s.title(id), withLeader(leader))
}

func (s *State) noteRake(t Table, id, target ID, die, lost int) {
	result := fmt.Sprintf("%s loses %s, and has speed %s", s.names[target], words.Count(lost, "oar bank", "oar banks"), ruler.Format(s.Speed(target)))
	var why []scene.Modifier
	s.edge(byOarStrike, id, target, &why)
	s.note(t, s.Active, thrown(s.event(scene.EventRoll, "NAV-16", id, target), die, lost > 0, pick(lost > 0, result, "The oars are drawn in unharmed"), why...),
		"%s rolls for its oar strike.", s.names[id])
}

func (s *State) noteShot(t Table, a Action, die int, hit bool) {
	s.note(t, s.Active, thrown(s.event(scene.EventFire, "NAV-17", a.Ship, a.Target), die, hit, pick(hit, "A hit", "A miss"), s.shotModifiers(a.Ship, a.Target)...),
		"%s shoots at %s.", s.title(a.Ship), s.title(a.Target))
}

func (s *State) noteDamage(t Table, a Action, dice [2]int, result effect, harmed bool) {
	ship, target := s.names[a.Ship], s.names[a.Target]
	told := [...][2]string{
		killsMarine:     {target + " loses a marine", target + " has no marine to lose"},
		breaksOars:      {target + " loses an oar bank", target + " has no oar bank to lose"},
		wrecksArtillery: {target + " loses an artillery piece", target + " has no artillery to lose"},
		misfires:        {"", "The shot misfires"},
		breaksDown:      {"The piece on " + ship + " breaks down for good"},
		killsLeader:     {"The leader on " + target + " is killed", target + " has no leader to lose"},
	}[result][pick(harmed, 0, 1)]
	e := thrown(s.event(scene.EventRoll, "NAV-18", a.Ship, a.Target), dice[0], harmed && dice[1] == 0, told)
	if dice[1] > 0 {
		e = thrown(e, dice[1], harmed, told)
	}
	s.note(t, s.Active, e, "%s rolls for the damage.", ship)
}

func (s *State) noteGrapple(t Table, a Action, die int, held bool) {
	s.note(t, s.Active, thrown(s.event(scene.EventRoll, "NAV-19", a.Ship, a.Target), die, held, pick(held, "The grapple holds", "The grapple fails"), s.grappleModifiers(a.Ship, a.Target)...),
		"%s tries to grapple %s.", s.title(a.Ship), s.title(a.Target))
}

func (s *State) noteRound(t Table, ships [2]ID, role house.Role, round int, faces []uint8, kills int) {
	id := ships[role]
	e := s.event(scene.EventRoll, "NAV-20", id, ships[role.Other()])
	_, score := s.throw(s.crew(ships, role, nil), round == 1)
	e.Dice, e.Modifiers = pool(faces, score, scene.DieHit), s.crewModifiers(ships, role, round == 1)
	e.Result = pick(kills == 0, "No kill", words.Count(kills, "enemy marine falls", "enemy marines fall"))
	s.note(t, s.Of(id).Side, e, "Round %d: the marines of %s roll %s.", round, s.names[id], dice(len(faces)))
}

func (s *State) noteTaken(t Table, id, by ID, leader Leader) {
	s.note(t, s.Of(id).Side, s.event(scene.EventLoss, "NAV-21", id), "%s is taken by %s and left a hulk%s.", s.title(id), s.names[by], withLeader(leader))
}

func (s *State) noteStandOff(t Table, ids [2]ID) {
	s.note(t, s.Active, s.event(scene.EventNote, "NAV-20", ids[:]...), "%s and %s have both lost all their marines, so neither is taken.", s.names[ids[0]], s.names[ids[1]])
}

func (s *State) noteNoWarships(t Table, side game.Side) {
	s.note(t, side, scene.Event{Kind: scene.EventNote, Rule: "NAV-22"}, "%s has no warship left.", s.Sides[side].Name)
}

func (s *State) noteMorale(t Table, side game.Side, die, total int, broken bool) {
	modifiers := s.admiralModifier(side)
	if broken {
		modifiers = append(modifiers, scene.Modifier{Name: fmt.Sprintf("%d%% or more lost", s.Broken), Effect: "-1", Rule: "NAV-22"})
	}
	flees := total <= s.Flee
	s.note(t, side, thrown(scene.Event{Kind: scene.EventRoll, Rule: "NAV-22"}, die, flees, pick(flees, "The fleet flees", "The fleet fights on"), modifiers...),
		"%s has lost %d of %s, and tests its morale: it flees on %d or less.", s.Sides[side].Name, s.Loss(side), points(s.StartingPoints(side)), s.Flee)
}
