package dba

import (
	"cmp"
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

// odds gives the exact chances of a combat as the table stands, with one of the two as the attacker.
func (s *State) odds(c *Combat, attacker int) *scene.Odds {
	var why [2]reasons
	k := s.Prospects(c, &why)
	rolls, odds, still := k.Chances(), new(scene.Odds), 36
	outcome := func(i int, effect Effect) scene.Outcome {
		role, worth := "attacker", -1
		if i != attacker {
			role, worth = "defender", 1
		}
		n := rolls[i][effect]
		if effect == Dies && i == attacker && k.Tied == [2]Effect{Dies, Dies} {
			n -= k.ties() // counted once, as the defender's
		}
		still -= n
		return scene.Outcome{Name: role + "_" + [...]string{Recoils: "recoils", Flees: "flees", Dies: "destroyed"}[effect],
			Label:  words.Sentence(s.At(c.Who[i]).Name) + " " + [...]string{Recoils: "recoil", Flees: "flee", Dies: "destroyed"}[effect],
			Chance: float64(n) / 36, Worth: worth * (1 + count(effect == Dies))}
	}
	odds.Outcomes = []scene.Outcome{outcome(1-attacker, Dies), outcome(1-attacker, Flees), outcome(1-attacker, Recoils), {},
		outcome(attacker, Recoils), outcome(attacker, Flees), outcome(attacker, Dies)}
	odds.Outcomes[3] = scene.Outcome{Name: "tie", Label: "Both stand", Chance: float64(still) / 36}
	for n, i := range [2]int{attacker, 1 - attacker} {
		name := s.title(c.Who[i])
		odds.Rolls = append(odds.Rolls, scene.RollOdds{Name: fmt.Sprintf("%s (%+d)", words.Sentence(strings.TrimPrefix(name, "the ")), k.Factor[i]),
			Dice: 1, Modifiers: why[i], Losses: float64(rolls[1-i][Dies]) / 36})
		if s.At(c.Who[0]).Name == s.At(c.Who[1]).Name {
			for j := 4 - 4*n; j < 7-4*n; j++ {
				odds.Outcomes[j].Label = s.Armies[s.At(c.Who[i]).Side].Adjective + " " + strings.ToLower(odds.Outcomes[j].Label)
			}
		}
		if e := s.At(c.Who[i]); e.Fate == OnTable && e.Type != CF && s.planRecoil(c.Who[i]).fatal != "" {
			odds.Note += words.Sentence(name) + " cannot recoil. "
		}
		if s.Supporter(c, i) != None {
			odds.Note += "The rank behind " + name + " would die with them. "
		}
	}
	odds.Note = strings.TrimSpace(odds.Note)
	return odds
}

// likely leaves out the outcomes that cannot happen.
func likely(odds *scene.Odds) *scene.Odds {
	odds.Outcomes = slices.DeleteFunc(odds.Outcomes, func(o scene.Outcome) bool { return o.Chance == 0 })
	return odds
}

// ties counts the rolls out of 36 on which the totals are equal.
func (k *Stakes) ties() int { return max(6-geom.Abs(k.Factor[0]-k.Factor[1]), 0) }

// OddsHelp describes what [Odds] takes.
const OddsHelp = `ATTACKER and DEFENDER are troop codes, such as Bd, Wb or Cv.
--set takes, for the attacker or the defender (attacker.KEY, defender.KEY):
  general=on  support=CODE (the element behind it)  overlaps=N (0 to 2)  flanked=on  bad_going=on  uphill=on
and for the combat:
  edition=1.x or 2.2  shoot=on`

// duellist is one side of the made-up position behind the odds command.
type duellist struct {
	troop, support                     *Troop
	overlaps                           int
	general, flanked, badGoing, uphill bool
}

// Odds forecasts one combat between two standard troops, under the settings of [OddsHelp].
func Odds(attacker, defender string, set []scenario.Override) (scene.Odds, error) {
	return (&Battle{Special: Special{Edition: Edition1}}).Odds(attacker, defender, set, house.Case{})
}

// Odds is [Odds] with a scenario's troops, special rules and house rules.
func (b *Battle) Odds(attacker, defender string, set []scenario.Override, c house.Case) (scene.Odds, error) {
	codes, troops := [2]string{attacker, defender}, [2]*Troop{}
	for i, code := range codes {
		side := c.Side ^ game.Side(i)
		for _, u := range slices.Concat(b.Armies[side.Other()].Elements, b.Armies[side].Elements) {
			if strings.EqualFold(u.Troop.Code, code) {
				codes[i], troops[i] = u.Troop.Type.Troop().Code, u.Troop
			}
		}
	}
	s, combat, err := duel(codes[0], codes[1], append([]scenario.Override{{Key: "edition", Value: b.Edition.Name}}, set...))
	if err != nil {
		return scene.Odds{}, err
	}
	edition := s.Edition
	s.Special = b.Special
	s.Edition, s.HouseRules = edition, b.HouseRules.In(c)
	for i, id := range combat.Who {
		s.At(id).Troop = cmp.Or(troops[i], s.At(id).Troop)
	}
	return *s.odds(&combat, 0), nil
}

func standardTroop(code string) (*Troop, error) {
	var codes []string
	for i := range Troops {
		if t := &Troops[i]; t.Type != CF {
			if codes = append(codes, t.Code); strings.EqualFold(t.Code, code) || t.Type == Ax && strings.EqualFold(code, "aux") {
				return t, nil
			}
		}
	}
	return nil, errors.New(scenario.Unknown("troop type", code, codes))
}

// duel lays out the combat on a real table, so that its odds come from the rules themselves.
func duel(attacker, defender string, set []scenario.Override) (s *State, c Combat, err error) {
	var sides [2]duellist
	for i, code := range [2]string{attacker, defender} {
		if sides[i].troop, err = standardTroop(strings.TrimSpace(code)); err != nil {
			return nil, c, err
		}
	}
	b := &Battle{Special: Special{Edition: Edition1}, Width: 2400 * Pace, Depth: 2400 * Pace, Placed: true}
	shoot := false
	for _, o := range set {
		if err := setDuel(b, &sides, &shoot, strings.ToLower(strings.TrimSpace(o.Key)), strings.TrimSpace(o.Value)); err != nil {
			return nil, c, fmt.Errorf("--set %s=%s: %w", o.Key, o.Value, err)
		}
	}
	switch {
	case shoot && sides[0].troop.Range() == 0:
		return nil, c, fmt.Errorf("%s do not shoot", sides[0].troop.Name)
	case sides[0].uphill && sides[1].uphill:
		return nil, c, errors.New("only one side can be uphill")
	case sides[0].overlaps+count(sides[0].flanked)+sides[1].overlaps+count(sides[1].flanked) > 2:
		return nil, c, errors.New("a fight has two flanks, so there can be only two overlaps and flank attacks in all")
	}
	b.Armies = [2]Army{{ID: "attacker", Name: "Attacker", Adjective: "attacking"}, {ID: "defender", Name: "Defender", Adjective: "defending", Top: true}}
	var fronts [2]geom.Pose
	for i, d := range sides {
		fronts[i] = geom.Pose{Vec: b.middle(), Heading: geom.Half * geom.Angle(i)}.Step(0, -halfWidth*int64(count(shoot)))
		b.Armies[i].Elements = []Unit{{Troop: d.troop, At: fronts[i], General: d.general}}
		if d.general {
			b.Armies[i].Generals = []General{{Name: "the general"}}
		}
	}
	for i := range sides {
		sides[i].surround(b, game.Side(i), fronts[i])
	}
	s = New(b)
	c = Combat{Mode: Melee, Who: [2]ID{1, s.Camp[1] + 1}}
	if shoot {
		if c.Mode, s.At(1).Aim = Volley, c.Who[1]; sides[1].troop.Range() > 0 {
			s.At(c.Who[1]).Aim = 1
		}
	}
	s.At(1).Moves = 1
	return s, c, nil
}

func (b *Battle) middle() geom.Vec { return geom.Vec{X: b.Width / 2, Y: b.Depth / 2} }

// surround adds the duellist's ground, its second rank and the enemies on its flanks. Each side's left is used first.
func (d *duellist) surround(b *Battle, side game.Side, front geom.Pose) {
	add := func(side game.Side, t *Troop, at geom.Pose) {
		b.Armies[side].Elements = append(b.Armies[side].Elements, Unit{Troop: t, At: at})
	}
	if d.support != nil {
		add(side, d.support, front.Step(0, -d.troop.Deep))
	}
	e := Element{Pose: front, Box: d.troop.BoxAt(front)}
	if d.flanked {
		add(side.Other(), Bd.Troop(), e.flankPose(left))
	}
	for edge := count(d.flanked); edge < count(d.flanked)+d.overlaps; edge++ {
		add(side.Other(), Bd.Troop(), e.Offset(int64(2*edge-1)*BaseWidth, 0, geom.Half))
	}
	centre := geom.Pose{Vec: e.Box.Centre}
	if d.badGoing {
		b.Terrain = append(b.Terrain, Oval(Rough, centre, 20*Pace, 20*Pace))
	}
	if d.uphill {
		b.Terrain = append(b.Terrain, Oval(GentleHill, centre, 700*Pace, 700*Pace))
	}
}

func setDuel(b *Battle, sides *[2]duellist, shoot *bool, key, value string) (err error) {
	switches := map[string]*bool{"shoot": shoot}
	keys := []string{"edition", "shoot"}
	for i, role := range [2]string{"attacker.", "defender."} {
		d := &sides[i]
		switches[role+"general"], switches[role+"flanked"], switches[role+"bad_going"], switches[role+"uphill"] = &d.general, &d.flanked, &d.badGoing, &d.uphill
		keys = append(keys, role+"general", role+"support", role+"overlaps", role+"flanked", role+"bad_going", role+"uphill")
		switch key {
		case role + "support":
			d.support, err = standardTroop(value)
			return err
		case role + "overlaps":
			if d.overlaps, err = strconv.Atoi(value); err != nil || d.overlaps < 0 || d.overlaps > 2 {
				return errors.New("overlaps run from 0 to 2")
			}
			return nil
		}
	}
	on, ok := scenario.ParseSwitch(value)
	switch {
	case key == "edition":
		if b.Edition = FindEdition(value); b.Edition == nil {
			return errors.New("the edition is 1.x or 2.2")
		}
	case switches[key] == nil:
		return errors.New(scenario.Unknown("key", key, keys))
	case !ok:
		return errors.New("it needs on or off")
	default:
		*switches[key] = on
	}
	return nil
}

// FindEdition returns the edition of a name, or nil.
func FindEdition(name string) *Edition {
	for _, e := range [2]*Edition{Edition1, Edition2} {
		if strings.EqualFold(e.Name, name) {
			return e
		}
	}
	return nil
}
