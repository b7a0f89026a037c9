package galley

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/house"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/internal/words"
)

func probability(chance int64) float64 { return float64(chance) / float64(Certain) }

// faces lists those that show a score or more.
func faces(score int) []string {
	return []string{"1", "2", "3", "4", "5", "6"}[geom.Clamp(score-1, 0, 6):]
}

// outcomes returns those that can happen, and last one that takes whatever chance they leave.
func outcomes(rest scene.Outcome, others ...scene.Outcome) []scene.Outcome {
	rest.Chance = 1
	for _, o := range others {
		rest.Chance -= o.Chance
	}
	all := slices.DeleteFunc(append(others, rest), func(o scene.Outcome) bool { return o.Chance < 1e-7 })
	slices.SortStableFunc(all, func(a, b scene.Outcome) int { return b.Worth - a.Worth })
	return all
}

func outcome(name, label string, chance float64, worth int) scene.Outcome {
	return scene.Outcome{Name: name, Label: label, Chance: chance, Worth: worth}
}

// attackOdds forecasts a move's ram or oar strike from a base, or returns nil if it makes none.
func (s *State) attackOdds(a Action, from geom.Box) *scene.Odds {
	switch a.Verb {
	case Ram:
		return s.ramOdds(a.Ship, a.Target, s.RamsBack(a.Target, from))
	case Rake:
		return s.rakeOdds(a.Ship, a.Target)
	}
	return nil
}

func (s *State) ramModifiers(id, target ID, back bool) []scene.Modifier {
	save := s.Of(target).Save
	why := []scene.Modifier{
		{Name: "Ram of a " + s.Of(id).Name, Effect: words.Count(s.Of(id).Ram, "hit", "hits"), Rule: "NAV-2"},
		{Name: "Save of a " + s.Of(target).Name, Effect: pick(save == noSave, "none", fmt.Sprintf("each %d+ cancels a hit", save)), Rule: "NAV-15"},
	}
	s.ramHits(id, target, back, &why)
	return why
}

func (s *State) ramRoll(name string, id, target ID, back bool) scene.RollOdds {
	save := s.Of(target).Save
	hits, ignored := s.ramHits(id, target, back, nil)
	roll := scene.RollOdds{Name: name, Dice: hits, Hits: faces(1)[:save-1], Modifiers: s.ramModifiers(id, target, back)}
	for saved, chance := range scores(hits, save) {
		roll.Losses += probability(chance) * float64(geom.Clamp(hits-saved-ignored, 0, int(s.Ships[target].Hull)))
	}
	return roll
}

func (s *State) ramOdds(id, target ID, back bool) *scene.Odds {
	sunk, holed := s.RamChances(id, target, false)
	odds, lost := &scene.Odds{Rolls: []scene.RollOdds{s.ramRoll("Ram", id, target, false)}}, 0.0
	if back {
		sinks, holes := s.RamChances(target, id, true)
		odds.Rolls, lost = append(odds.Rolls, s.ramRoll("Ram back", target, id, true)), probability(sinks)
		odds.Note = "Bow to bow, the target rams back." + pick(holes > 0, fmt.Sprintf(" That holes the rammer without sinking it %.0f%% of the time.", 100*probability(holes)), "")
	}
	odds.Outcomes = outcomes(outcome("no_effect", "Target unharmed", 0, 0),
		outcome("defender_destroyed", "Target sunk", probability(sunk)*(1-lost), 2),
		outcome("defender_holed", "Target holed", probability(holed)*(1-lost), 1),
		outcome("both_destroyed", "Both sunk", probability(sunk)*lost, -1),
		outcome("attacker_destroyed", "Rammer sunk", (1-probability(sunk))*lost, -2))
	return odds
}

func (s *State) rakeOdds(id, target ID) *scene.Odds {
	roll, oars := scene.RollOdds{Name: "Oar strike", Dice: 1}, int(s.Ships[target].Oars)
	var stopped, damaged float64
	s.edge(byOarStrike, id, target, &roll.Modifiers)
	for face, banks := range s.Raked(id, target) {
		if lost := min(banks, oars); lost > 0 {
			*pick(lost == oars, &stopped, &damaged) += 1.0 / 6
			roll.Hits, roll.Losses = append(roll.Hits, strconv.Itoa(face+1)), roll.Losses+float64(lost)/6
		}
	}
	return &scene.Odds{Rolls: []scene.RollOdds{roll}, Outcomes: outcomes(outcome("no_effect", "Target unharmed", 0, 0),
		outcome("defender_adrift", "Target left adrift", stopped, 2), outcome("oars", "Target loses oars", damaged, 1))}
}

func (s *State) shotModifiers(id, target ID) []scene.Modifier {
	why := []scene.Modifier{{Name: pick(ArcOf(s.Ships[target].Box, s.Ships[id].Centre) == Beam, "At the target's side", "Along the target's length"),
		Effect: fmt.Sprintf("hits on %d+", s.plainHit(id, target)), Rule: "NAV-17"}}
	s.edge(byShot, id, target, &why)
	return why
}

func (s *State) shotOdds(id, target ID) *scene.Odds {
	hits, ship := faces(s.ToHit(id, target)), &s.Ships[target]
	var chance [rollsAgain]float64
	for _, result := range s.Damage {
		for _, again := range s.Mishap {
			chance[pick(result == rollsAgain, again, result)] += float64(len(hits)) / 216
		}
	}
	harms := []scene.Outcome{
		outcome("leader", "Leader killed", pick(ship.Leader != NoLeader, chance[killsLeader], 0), 2),
		outcome("marine", "Marine killed", pick(ship.Marines > 0, chance[killsMarine], 0), 1),
		outcome("oars", "Oar bank lost", pick(ship.Oars > 0, chance[breaksOars], 0), 1),
		outcome("artillery", "Artillery wrecked", pick(ship.Guns > 0, chance[wrecksArtillery], 0), 1),
	}
	roll := scene.RollOdds{Name: "Shot", Dice: 1, Hits: hits, Modifiers: s.shotModifiers(id, target)}
	for _, o := range harms {
		roll.Losses += o.Chance
	}
	return &scene.Odds{Rolls: []scene.RollOdds{roll},
		Outcomes: outcomes(outcome("no_effect", "No effect", 0, 0), append(harms, outcome("breakdown", "Own piece breaks down", chance[breaksDown], -1))...)}
}

func (s *State) grappleModifiers(id, target ID) []scene.Modifier {
	modifiers := []scene.Modifier{{Name: "Grapple", Effect: fmt.Sprintf("holds on %d+", s.Grapple), Rule: "NAV-19"}}
	if s.Of(id).has[corvus] {
		modifiers = append(modifiers, scene.Modifier{Name: "Corvus", Effect: "+" + strconv.Itoa(s.CorvusBonus), Rule: "NAV-3"})
	}
	s.edge(byGrapple, id, target, &modifiers)
	return modifiers
}

func (s *State) crewModifiers(ships [2]ID, role house.Role, first bool) []scene.Modifier {
	var housed []scene.Modifier
	id, c := ships[role], s.crew(ships, role, &housed)
	modifiers := []scene.Modifier{{Name: "Marines", Effect: fmt.Sprintf("%s, killing on %d+", dice(c.marines), s.Kill), Rule: "NAV-20"}}
	if c.led {
		modifiers = append(modifiers, scene.Modifier{Name: words.Sentence(leaderNames[s.Ships[id].Leader]), Effect: "+" + dice(s.LeaderDice), Rule: "NAV-4"})
	}
	if c.towers && first {
		modifiers = append(modifiers, scene.Modifier{Name: "Towers", Effect: fmt.Sprintf("+%d in the first round", s.TowersBonus), Rule: "NAV-3"})
	}
	return append(modifiers, housed...)
}

func (s *State) boardingOdds(id, target ID) *scene.Odds {
	ships, holds := [2]ID{id, target}, faces(s.toGrapple(id, target))
	odds := &scene.Odds{Rolls: []scene.RollOdds{{Name: "Grapple", Dice: 1, Hits: holds, Modifiers: s.grappleModifiers(id, target)}}}
	for i := range ships {
		if n, score := s.throw(s.crew(ships, house.Role(i), nil), true); s.Ships[target].Marines > 0 {
			roll := scene.RollOdds{Name: pick(i == 0, "Boarders", "Defenders"), Dice: n, Hits: faces(score), Modifiers: s.crewModifiers(ships, house.Role(i), true)}
			for kills, chance := range scores(n, score) {
				roll.Losses += probability(chance) * float64(min(kills, int(s.Ships[pick(i == 0, target, id)].Marines)))
			}
			odds.Rolls, odds.Note = append(odds.Rolls, roll), "The dice are those of the first round; the outcomes are for the whole fight."
		}
	}
	takes, taken := s.BoardingChances(id, target)
	odds.Outcomes = outcomes(outcome("both_spent", "Both lose all their marines", 0, 0),
		outcome("defender_destroyed", "Target taken", probability(takes), 2),
		outcome("no_effect", "Grapple fails", 1-float64(len(holds))/6, 0),
		outcome("attacker_destroyed", "Boarder taken", probability(taken), -2))
	return odds
}

// OddsHelp lists what [Odds] can be told.
const OddsHelp = `  The ships are classes, such as slow-trireme or hexareme.
  attack=ram|rake|shot|board   what the attacker does (ram)
  arc=side|bow|stern           where on the defender it comes from (side)
  attacker=A+B, defender=A+B   any of leader, corvus and towers
`

// Odds forecasts one attack between two fresh ships of the standard classes, under the settings of [OddsHelp].
func Odds(attacker, defender string, set []scenario.Override) (scene.Odds, error) {
	return standard().Odds(attacker, defender, set, house.Case{})
}

// Odds is [Odds] with a scenario's classes, numbers and house rules.
func (setup Setup) Odds(attacker, defender string, set []scenario.Override, c house.Case) (scene.Odds, error) {
	var errs []error
	setup.HouseRules, setup.Layouts = setup.HouseRules.In(c), []Layout{{Zones: setup.Layouts[0].Zones}}
	choose := func(what, name string, names ...string) int {
		i := scenario.Index(names, name)
		if i < 0 {
			errs = append(errs, errors.New(scenario.Unknown(what, name, names)))
		}
		return max(i, 0)
	}
	for side, name := range []string{attacker, defender} {
		setup.Fleets[side] = Fleet{Squadrons: []Squadron{{Class: setup.classes[choose("class of ship", name, setup.classKeys()...)], Size: 1}}}
	}
	attack, arc := 0, Beam
	for _, o := range set {
		switch key := choose("key", o.Key, "attacker", "defender", "attack", "arc"); {
		case len(errs) > 0:
		case key == 2:
			attack = choose("attack", o.Value, "ram", "rake", "shot", "board")
		case key == 3:
			arc = Arc(choose("arc", o.Value, arcNames[:]...))
		default:
			for name := range strings.SplitSeq(o.Value, "+") {
				q := &setup.Fleets[key].Squadrons[0]
				*[]*bool{&q.admiral, &q.has[corvus], &q.has[towers]}[choose("extra", strings.TrimSpace(name), "leader", "corvus", "towers")] = true
			}
		}
	}
	if len(errs) > 0 {
		return scene.Odds{}, errs[0]
	}
	s := New(&setup)
	s.muster()
	s.put(1, geom.Pose{})
	s.put(0, geom.Pose{Heading: (geom.Half + geom.Quarter*geom.Angle(arc)).Norm()}.Step(0, -s.BaseLength))
	switch q := s.Of(0); {
	case !q.Warship || attack == 2 && q.Guns == 0 || attack == 3 && !q.Boards:
		return scene.Odds{}, game.Refuse("NAV-2", "a %s cannot make that attack", q.Name)
	case attack == 0:
		return *s.ramOdds(0, 1, s.RamsBack(1, s.Ships[0].Box)), nil
	case attack == 1 && arc != Beam:
		return scene.Odds{}, game.Refuse("NAV-16", "an oar strike must come from the side")
	case attack == 1:
		return *s.rakeOdds(0, 1), nil
	case attack == 2:
		return *s.shotOdds(0, 1), nil
	}
	return *s.boardingOdds(0, 1), nil
}
