package spqr

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/house"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// Breaks returns the chance, in hundredths, that a unit of a combat routs if it takes some more hits:
// at once, or at the brink, and for a phalanx after its roll to stand (SPQR-72 to SPQR-74).
func (s *State) Breaks(id ID, hits, party int, mayStand bool) int {
	tq, mixed := s.nerve(id)
	over := hits - s.Room(id)
	fails := 10
	switch {
	case over < -1 || over < 0 && s.Units[id].Is(Routed):
		return 0
	case over == -1:
		fails, over = min(10, 9-tq+mixed), 0
	}
	if s.Counters[id].Type != PH || !mayStand || s.Units[id].Is(Routed) {
		return 10 * fails
	}
	return fails * min(10, 9-s.Limit(id)+over+3*count(party == Attackers))
}

// ChargeHits returns the hits that each face of the charge check would give a unit of a combat (SPQR-61).
func (s *State) ChargeHits(c *Combat, party int, id ID) (hits [10]int) {
	if s.Checks(c, party, id) {
		tq, mixed := s.nerve(id)
		bonus, _ := s.chargeBonus(c, party, id)
		for face := range hits {
			hits[face] = ordinary.hits(face+mixed+bonus, tq)
		}
	}
	return hits
}

// Heads counts the units of a party, both of a stack included.
func (s *State) Heads(p *Party) (n int) {
	for id := range p.In {
		n += 1 + count(s.Units[id].Under != 0)
	}
	return n
}

// odds forecasts what a combat does to its two named units.
func (s *State) odds(c *Combat) *scene.Odds {
	why := reasons{named: true}
	k := s.weigh(c, &why)
	bonus := s.Charisma(&c.Parties[Attackers]) - s.Charisma(&c.Parties[Defenders])
	why.add(bonus, "leaders' Charisma, on the roll", "SPQR-69")
	var chances [2][2]float64
	var mean [2]float64
	for face := range 10 {
		hits := k.Hits(face + bonus)
		var breaks [2]float64
		for party := range c.Parties {
			p := &c.Parties[party]
			heads := s.Heads(p)
			mean[party] += float64(hits[party]) / 10
			for _, first := range s.ChargeHits(c, party, p.Named) {
				breaks[party] += float64(s.Breaks(p.Named, first+(hits[party]+heads-1)/heads, party, party == Attackers || !k.ByPosition)) / 1000
			}
		}
		for att := range 2 {
			for def := range 2 {
				chances[att][def] += pick(att == 1, breaks[Attackers], 1-breaks[Attackers]) * pick(def == 1, breaks[Defenders], 1-breaks[Defenders]) / 10
			}
		}
	}
	return &scene.Odds{
		Rolls: []scene.RollOdds{{Name: "Shock on column " + strconv.Itoa(k.Column), Dice: 1, Modifiers: why.list, Losses: mean[Defenders]}},
		Outcomes: []scene.Outcome{
			{Name: "defender_routs", Label: "Defender routs", Chance: chances[0][1], Worth: 2},
			{Name: "both_break", Label: "Both reach breaking point", Chance: chances[1][1], Worth: 1},
			{Name: "both_hold", Label: "Both hold", Chance: chances[0][0]},
			{Name: "attacker_routs", Label: "Attacker routs", Chance: chances[1][0], Worth: -2},
		},
		Note: fmt.Sprintf("The roll gives the attackers %.1f hits on average, and the defenders %.1f. The chances are those of the two leading units, "+
			"with their checks, as if the shock is always rolled. Missiles and leader casualties are left out.", mean[Attackers], mean[Defenders]),
	}
}

// shotOdds forecasts a shot.
func (s *State) shotOdds(id, target ID, harassing bool) *scene.Odds {
	why := reasons{named: true}
	from, _ := s.closest(s.Units[id].Pose, s.poseOf(target))
	shot := s.aim(id, s.Counters[id].Missile, from, target, count(harassing), &why)
	chance := float64(shot.Tenths()) / 10
	roll := scene.RollOdds{Name: "Missiles", Dice: 1, Modifiers: why.list, Losses: chance * float64(shot.Hits)}
	for face := range shot.Tenths() {
		roll.Hits = append(roll.Hits, strconv.Itoa(face))
	}
	return &scene.Odds{Rolls: []scene.RollOdds{roll},
		Outcomes: []scene.Outcome{{Name: "hit", Label: "Hit", Chance: chance, Worth: 1}, {Name: "miss", Label: "Miss", Chance: 1 - chance}}}
}

// OddsHelp lists the keys of [Odds].
const OddsHelp = "angle=front|flank|rear, charge=on|off, and attacker.KEY or defender.KEY for size, tq and hits"

// Odds works out a shock between two standard troops on open ground.
func Odds(attacker, defender string, set []scenario.Override) (scene.Odds, error) {
	return new(Field).Odds(attacker, defender, set, house.Case{})
}

// troopsOf lists the troops that a side has, then the enemy's, and then the standard ones.
func (f *Field) troopsOf(side game.Side) (troops []Troop) {
	for _, of := range [2]game.Side{side, side.Other()} {
		for _, k := range f.Counters {
			if k.Code != "" && k.Side == of {
				troops = append(troops, k.Troop)
			}
		}
	}
	return append(troops, standardTroops...)
}

// Odds is [Odds] with a scenario's troops and house rules.
func (f *Field) Odds(attacker, defender string, set []scenario.Override, in house.Case) (scene.Odds, error) {
	troops := [2][]Troop{f.troopsOf(in.Side), f.troopsOf(in.Side.Other())}
	f = &Field{HouseRules: f.HouseRules.In(in), Counters: make([]Counter, 3), Officers: make([]Officer, 1)}
	f.lay(16)
	for h := range f.ground {
		f.ground[h].Terrain = Clear
	}
	s, angle, charge := &State{Field: f}, Front, true
	for i, code := range []string{attacker, defender} {
		codes := troopCodes(troops[i])
		troop := scenario.Index(codes, code)
		if troop < 0 {
			return scene.Odds{}, fmt.Errorf("%s", scenario.Unknown("troop type", code, slices.Compact(slices.Sorted(slices.Values(codes)))))
		}
		k := &f.Counters[i+1]
		k.Troop, k.Side = troops[i][troop], pick(i == 0, f.deploysFirst, f.deploysFirst.Other())
		f.Armies[i] = Army{First: ID(i + 1), Last: ID(i + 1), FirstLeader: 1}
		s.Units[i+1].Ammo = k.fullAmmo()
	}
	for _, o := range set {
		if !s.setOdds(strings.ToLower(strings.TrimSpace(o.Key)), strings.TrimSpace(o.Value), &angle, &charge) {
			return scene.Odds{}, fmt.Errorf("--set %s=%s: the keys are %s, with numbers that a unit can have", o.Key, o.Value, OddsHelp)
		}
	}
	if s.Room(1) <= 0 || s.Room(2) <= 0 {
		return scene.Odds{}, fmt.Errorf("a unit's hits must be fewer than its TQ")
	}
	const middle = 200
	d := North.Dir(-1 - 2*int(angle))
	s.Put(2, 0, f.formed(f.Counters[2].Type, middle, North))
	s.Put(1, 0, f.formed(f.Counters[1].Type, f.Next(middle, d), d.Back().Facing().Plus(1)))
	if s.Units[1].Flags = Charging * Flag(count(charge)); !s.mayAttack(1) || s.Targets(1).n == 0 {
		return scene.Odds{}, fmt.Errorf("%s cannot attack the %s of %s", f.Counters[1].Code, arcNames[angle], f.Counters[2].Code)
	}
	var c Combat
	s.Join(&c, Attackers, 1)
	s.Join(&c, Defenders, 2)
	return *s.odds(&c), nil
}

func (s *State) setOdds(key, value string, angle *Arc, charge *bool) (ok bool) {
	party, key, _ := strings.Cut(key, ".")
	id := 1 + scenario.Index([]string{"attacker", "defender"}, party)
	n, err := strconv.Atoi(value)
	switch {
	case party == "angle":
		i := scenario.Index(arcNames, value)
		*angle, ok = Arc(max(i, 0)), i >= 0
	case party == "charge":
		*charge, ok = scenario.ParseSwitch(value)
	case id == 0 || err != nil:
	case key == "size":
		s.Counters[id].Size, ok = n, n >= 1 && n <= 20
	case key == "tq":
		s.Counters[id].TQ, ok = n, n >= 2 && n <= 9
	case key == "hits":
		s.Units[id].Hits, ok = int8(n), n >= 0 && n <= 8
	}
	return ok
}
