package cca

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/hex"
	"punica/internal/house"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// OddsHelp describes what [Odds] takes.
const OddsHelp = `ATTACKER and DEFENDER are troop codes, such as HI or LC; the defender may be "leader".
--set takes, for the attacker or the defender (attacker.KEY, defender.KEY):
  blocks=N  terrain=NAME  leader=on  supported=on  outflanked=on
  room=N (the hexes that it can retreat; the default is any number)
and for the combat:
  fire=on  moved=on  evade=on  card=NAME (such as clash-of-shields)  sword_or_flag=on  one_helmet=on`

// duel is the made-up position behind the odds command.
type duel struct {
	setup              Setup
	sides              [2]duellist
	fire, moved, evade bool
	card               Card
}

type duellist struct {
	troop                         *Troop
	blocks, room                  int
	terrain                       Terrain
	leader, supported, outflanked bool
}

// Odds forecasts one combat in the open between two standard troop types, under the settings of [OddsHelp].
func Odds(attacker, defender string, set []scenario.Override) (scene.Odds, error) {
	return (&Setup{House: House{OutflankedDice: 2}}).Odds(attacker, defender, set, house.Case{})
}

// troop returns the type of a code as a side has it, or else as the enemy has, or else the standard one.
func (s *Setup) troop(side game.Side, code string) (Troop, bool) {
	for _, u := range slices.Concat(s.Armies[side].Units, s.Armies[side.Other()].Units) {
		if u.Troop.Code == code {
			return *u.Troop, true
		}
	}
	return StandardTroop(code)
}

// Odds is [Odds] with a scenario's troops, options and house rules.
func (s *Setup) Odds(attacker, defender string, set []scenario.Override, c house.Case) (scene.Odds, error) {
	d := duel{setup: Setup{House: s.House, HouseRules: s.HouseRules.In(c)}}
	for i, code := range []string{attacker, defender} {
		d.sides[i].room = farthest
		troop, ok := s.troop(c.Side^game.Side(i), strings.ToUpper(strings.TrimSpace(code)))
		switch {
		case ok:
			d.sides[i].troop = &troop
		case i == 1 && strings.EqualFold(code, "leader"):
			d.sides[i].leader = true
		default:
			return scene.Odds{}, errors.New(unknownTroop(code, Troops))
		}
	}
	for _, o := range set {
		if err := d.set(strings.ToLower(strings.TrimSpace(o.Key)), strings.ToLower(strings.TrimSpace(o.Value))); err != nil {
			return scene.Odds{}, fmt.Errorf("--set %s=%s: %w", o.Key, o.Value, err)
		}
	}
	return d.odds()
}

func (d *duel) set(key, value string) (err error) {
	switches := map[string]*bool{"fire": &d.fire, "moved": &d.moved, "evade": &d.evade,
		"sword_or_flag": &d.setup.House.SwordOrFlag, "one_helmet": &d.setup.House.OneHelmet}
	for i, role := range []string{"attacker.", "defender."} {
		side := &d.sides[i]
		switches[role+"leader"], switches[role+"supported"], switches[role+"outflanked"] = &side.leader, &side.supported, &side.outflanked
		switch key {
		case role + "blocks":
			if side.blocks, err = strconv.Atoi(value); err != nil || side.troop == nil || side.blocks < 1 || side.blocks > side.troop.Blocks {
				return fmt.Errorf("blocks run from 1 to the unit's full strength")
			}
			return nil
		case role + "room":
			if side.room, err = strconv.Atoi(value); err != nil || side.room < 0 || side.room >= Rows {
				return fmt.Errorf("room runs from 0 to %d hexes", Rows-1)
			}
			return nil
		case role + "terrain":
			standable := slices.DeleteFunc(slices.Clone(standable), func(t Terrain) bool { return t == Wall })
			var names []string
			for _, t := range standable {
				names = append(names, t.String())
			}
			i := slices.Index(names, value)
			if i < 0 {
				return errors.New(scenario.Unknown("terrain for a unit", value, names))
			}
			side.terrain = standable[i]
			return nil
		}
	}
	if key == "card" {
		var ok bool
		if d.card, ok = parseCard(strings.ReplaceAll(value, " ", "-")); !ok {
			return fmt.Errorf("unknown card; name it like clash-of-shields")
		}
		return nil
	}
	on, ok := switches[key]
	if !ok {
		return fmt.Errorf("unknown setting\n%s", OddsHelp)
	}
	if *on, ok = scenario.ParseSwitch(value); !ok {
		return fmt.Errorf("the value must be on or off")
	}
	return nil
}

// odds lays the duel out in the middle of the board, the attacker facing up it, and asks the rules.
func (d *duel) odds() (scene.Odds, error) {
	from := HexAt(hex.Coord{X: 12, Y: 4})
	to, mode := from.Next(hex.NE), Attacking
	if d.fire {
		from, mode = from.Next(hex.SW), Shooting
	}
	d.setup.Armies = [2]Army{{ID: "attacker", Edge: Bottom, Cards: 1, Banners: 1}, {ID: "defender", Edge: Top, Cards: 1, Banners: 1}}
	d.deploy(0, from, to)
	d.deploy(1, to, from)
	if d.sides[1].room == 0 {
		for _, behind := range Top.Rear(to) {
			d.setup.Terrain[behind] = Lake // so that it cannot evade either
		}
	}

	s := New(&d.setup)
	s.Begin(d.card)
	if face := d.card.Face(); s.Turn.Fallback || face.takes != nil && !s.KindAt(from).taken[d.card] {
		return scene.Odds{}, fmt.Errorf("%s is for %s", face.name, face.kind)
	}
	s.Turn.Ordered = from.Set()
	if s.EndOrders(); d.moved {
		s.Shift(from, from, 1)
	}
	if attacks, shots := s.Targets(from); !attacks.Or(shots).Has(to) {
		return scene.Odds{}, s.whyNotTarget(from, to)
	}
	if d.evade {
		if d.fire || s.KindAt(to) == nil || !s.MayEvade(from, to) {
			return scene.Odds{}, fmt.Errorf("the defender cannot evade this attack (CCA-41)")
		}
		mode = Parting
	}
	// The board is too small to give both units room, so its edges are not what limits a retreat.
	return *s.oddsBy(func(roller, target Hex, mode Mode) Forecast {
		v := s.Victim(roller, target, mode, Rows)
		v.Room = d.sides[s.Owner(target)].room
		return s.Strike(roller, target, mode).Against(v)
	}, from, to, mode), nil
}

// deploy places one duellist with what it was given. Friends stand to its left and right, and
// enemies two hexes off, so that neither blocks a retreat or changes anything else.
func (d *duel) deploy(i int, at, foe Hex) {
	side, army, enemy := d.sides[i], &d.setup.Armies[i], &d.setup.Armies[1-i]
	extra, _ := StandardTroop("MI")
	extra.Code = "extra"
	if side.troop != nil {
		army.Units = append(army.Units, UnitSetup{Troop: side.troop, At: at, Blocks: side.blocks})
	}
	if side.leader {
		army.Leaders = append(army.Leaders, LeaderSetup{At: at})
	}
	switch side.terrain {
	case Works:
		army.Works = at.Set()
	case Rampart:
		d.setup.Ramparts[at] = hex.Toward(at.Coord(), foe.Coord())
		fallthrough
	default:
		d.setup.Terrain[at] = side.terrain
	}
	if side.supported {
		army.Units = append(army.Units, UnitSetup{Troop: &extra, At: at.Next(hex.E)}, UnitSetup{Troop: &extra, At: at.Next(hex.W)})
	}
	if side.outflanked {
		d.setup.House.Outflanking = true
		left, right := hex.SW, hex.SE
		if army.Edge == Top {
			left, right = hex.NW, hex.NE
		}
		enemy.Units = append(enemy.Units,
			UnitSetup{Troop: &extra, At: at.Next(left).Next(hex.W)}, UnitSetup{Troop: &extra, At: at.Next(right).Next(hex.E)})
	}
}
