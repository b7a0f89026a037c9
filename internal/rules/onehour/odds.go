package onehour

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/house"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/internal/words"
)

// oddsOf returns the odds of the combat that a legal action leads to, or nil.
func (s *State) oddsOf(a Action) *scene.Odds {
	u, foe, face := s.Units[a.Unit], s.Units[a.Target], Front
	switch a.Verb {
	case Shoot:
		return s.shotOdds(&u, &foe)
	case Charge:
		face = FaceOf(foe.Box, u.Centre)
		u.Box = s.BaseAt(s.Outcome(a))
	case Confront:
	case Strike:
		foe, face = s.Units[u.Links[Front]], s.FaceTo(u.Links[Front], a.Unit)
	default:
		return nil
	}
	return s.meleeOdds(&u, &foe, face, s.Under(Demoralisation))
}

func rollOdds(name string, b Blow, why Reasons) scene.RollOdds {
	roll := scene.RollOdds{Name: name, Dice: 1, Modifiers: slices.Clip(why), Losses: float64(b.Sixths()) / 6}
	if b.Hits(1) > 0 {
		// The die says how hard the blow is, not whether it lands.
		return roll
	}
	for die := 2; die <= 6; die++ {
		if b.Hits(die) > 0 {
			roll.Hits = append(roll.Hits, strconv.Itoa(die))
		}
	}
	return roll
}

func (s *State) shotOdds(u, foe *Unit) *scene.Odds {
	var why Reasons
	b := s.Shot(u, foe, &why)
	odds := &scene.Odds{Rolls: []scene.RollOdds{rollOdds("Shot", b, why)}, Outcomes: []scene.Outcome{
		{Name: "defender_destroyed", Label: "Target eliminated", Worth: 2},
		{Name: "defender_hit", Label: "Target takes hits", Worth: 1},
		{Name: "no_effect", Label: "No effect"},
	}}
	for die := 1; die <= 6; die++ {
		outcome := 2 - min(b.Hits(die), 1)
		if foe.Hits+b.Hits(die) >= Stamina {
			outcome = 0
		}
		odds.Outcomes[outcome].Chance += 1.0 / 6
	}
	return odds
}

// meleeOdds works out a melee that is fought to the end, with nobody else joining in.
func (s *State) meleeOdds(u, foe *Unit, face Face, demoralised bool) *scene.Odds {
	var why, whyBack Reasons
	first, back := s.Melee(u, foe, face, demoralised, &why), s.Melee(foe, u, Front, false, &whyBack)
	odds := &scene.Odds{Rolls: []scene.RollOdds{rollOdds("First blow", first, why)}, Note: "If these two fight it out, with no help and no more chance cards."}
	later := s.Melee(u, foe, Front, false, nil)
	if face != Front && foe.Links[Front] != None {
		// An enemy whose front is engaged can neither turn nor strike back (OHW-15).
		later, back = s.Melee(u, foe, face, false, nil), Blow{Modifier: -6}
		odds.Note = "The target cannot turn or strike back while its front is engaged."
	} else {
		odds.Rolls = append(odds.Rolls, rollOdds("Enemy's blow", back, whyBack))
	}
	won, lost := fightOut(first, later, back, Stamina-u.Hits, Stamina-foe.Hits)
	odds.Outcomes = []scene.Outcome{
		{Name: "defender_destroyed", Label: "Enemy eliminated", Chance: won, Worth: 2},
		{Name: "both_hold", Label: "Still fighting after " + words.Count(longMelee, "turn", "turns"), Chance: max(1-won-lost, 0)},
		{Name: "attacker_destroyed", Label: "Your unit eliminated", Chance: lost, Worth: -2},
	}
	return odds
}

// longMelee is the number of turns that a forecast looks ahead.
const longMelee = 15

// fightOut returns the chances that the attacker wins and loses. Neither side's blows depend on its own hits (OHW-3).
func fightOut(first, later, back Blow, mine, theirs int) (won, lost float64) {
	// Each holds the chance of every number of hits left to take. At 0 the unit is gone.
	var me, foe [Stamina + 1]float64
	me[max(mine, 1)], foe[max(theirs, 1)] = 1, 1
	suffer := func(left *[Stamina + 1]float64, b Blow) (falls float64) {
		next := [Stamina + 1]float64{left[0]}
		for n := 1; n <= Stamina; n++ {
			for die := 1; die <= 6; die++ {
				next[max(n-b.Hits(die), 0)] += left[n] / 6
			}
		}
		falls, *left = next[0]-left[0], next
		return falls
	}
	for range longMelee {
		won += suffer(&foe, first) * (1 - me[0])
		lost += suffer(&me, back) * (1 - foe[0])
		first = later
	}
	return won, lost
}

// OddsHelp says what [Odds] can be given.
const OddsHelp = `  Types: INF ARC SK CAV, and the Punic HI WB LI HC LC EL CAT. A melee is fought to the end.
  shoot=on                      one shot, in place of a melee
  flank=on                      the attack falls on a flank or the rear
  pinned=on                     with flank: the defender's front is engaged, so it cannot turn
  cover=on                      the defender is in a wood
  demoralised=on                for the attacker's first blow
  attacker.veteran=on, attacker.hits=N, and the same for the defender
`

// Odds works out one combat between two troop types.
func Odds(attacker, defender string, set []scenario.Override) (scene.Odds, error) {
	punic := scenario.Index(troopCodes(Troops[:bookTypes]), attacker) < 0
	return Order{Setup: &Setup{Troops: Troops, Punic: punic}}.Odds(attacker, defender, set, house.Case{})
}

// Odds is [Odds] with a scenario's troops and house rules.
func (o Order) Odds(attacker, defender string, set []scenario.Override, c house.Case) (scene.Odds, error) {
	troops, s := o.Setup.Troops, &State{Order: Order{HouseRules: o.HouseRules.In(c)}, Setup: o.Setup}
	var units [2]Unit
	for i, code := range [2]string{attacker, defender} {
		n := scenario.Index(troopCodes(troops), code)
		if n < 0 {
			return scene.Odds{}, errors.New(scenario.Unknown("troop type", code, troopCodes(troops)))
		}
		units[i] = Unit{Troop: &troops[n], Side: game.Side(i), Links: unlinked}
	}
	u, foe := &units[0], &units[1]
	var shoot, flank, pinned, cover, demoralised bool
	switches := []*bool{&shoot, &flank, &pinned, &cover, &demoralised, &u.Veteran, &foe.Veteran}
	keys := []string{"shoot", "flank", "pinned", "cover", "demoralised", "attacker.veteran", "defender.veteran", "attacker.hits", "defender.hits"}
	for _, o := range set {
		var ok bool
		switch i := scenario.Index(keys, o.Key); {
		case i < 0:
			return scene.Odds{}, errors.New(scenario.Unknown("key", o.Key, keys))
		case i < len(switches):
			if *switches[i], ok = scenario.ParseSwitch(o.Value); !ok {
				return scene.Odds{}, fmt.Errorf("%s needs on or off, not %q", o.Key, o.Value)
			}
		default:
			n, err := strconv.Atoi(o.Value)
			if units[i-len(switches)].Hits = n; err != nil || n < 0 || n >= Stamina {
				return scene.Odds{}, fmt.Errorf("%s needs a whole number from 0 to %d, not %q", o.Key, Stamina-1, o.Value)
			}
		}
	}
	face := Front
	if u.Centre = (geom.Vec{X: Inch}); cover {
		s.Ground.add(Feature{Kind: Wood})
	}
	if flank {
		face = Right
	}
	if pinned {
		foe.Links[Front] = 0
	}
	switch {
	case !shoot:
		return *s.meleeOdds(u, foe, face, demoralised), nil
	case u.Range == 0:
		return scene.Odds{}, fmt.Errorf("%s do not shoot", u.Name)
	}
	return *s.shotOdds(u, foe), nil
}
