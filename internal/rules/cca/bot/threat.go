package bot

import (
	"math"
	"slices"

	"punica/internal/rules/cca"
)

// threats says where each enemy unit could strike next turn, and how far each hex is from the fight.
type threats struct {
	known bool
	// local is set if a house rule could favour an attack from one hex over another.
	local   bool
	enemies []enemy
	// melee and fire are the hexes that some enemy can attack, and shoot at.
	melee, fire cca.HexSet
	// gap is the distance from each hex to the nearest enemy unit or objective.
	gap [cca.Hexes]uint8
	// perils belong to the mover in hand.
	perils []peril
}

type enemy struct {
	*cca.Kind
	stakes
	at     cca.Hex
	blocks int
	// reach are the hexes that it could attack from.
	reach, melee, fire cca.HexSet
	// led means that a leader is at hand for its helmets.
	led bool
}

// scout fills in the threats, once for each question that needs them.
func (t *tactics) scout() {
	th := &t.threats
	if th.known {
		return
	}
	*th = threats{known: true, local: t.HouseRules.Local(), enemies: th.enemies[:0], perils: th.perils}
	leaders := t.Leaders[t.foe].Or(t.Leaders[t.foe].Touching())
	for at := range t.Units[t.foe].All {
		e := enemy{Kind: t.KindAt(at), stakes: t.stakes(at), at: at, blocks: t.Blocks(at), led: leaders.Has(at)}
		moves := max(e.Move, e.Charge)
		if e.BattleMove > 0 {
			moves = e.BattleMove
		}
		open, reach := t.Open(at), at.Set()
		for range moves {
			reach = reach.Or(reach.Touching().And(open))
		}
		e.reach, e.melee = reach, reach.Touching()
		if e.Range > 0 {
			e.fire = at.Within(min(e.Range+1, cca.MaxRange)).Less(t.Armies[t.side].Walls)
		}
		th.enemies, th.melee, th.fire = append(th.enemies, e), th.melee.Or(e.melee), th.fire.Or(e.fire)
	}

	// An enemy on his walls cannot be reached, so he draws nobody on.
	goals := t.Units[t.foe].Less(t.Armies[t.foe].Walls).Or(t.Objectives(t.side))
	passable := cca.Board.Less(t.Barren(t.side))
	for n, ring, seen := uint8(0), goals, goals; !ring.Empty(); n++ {
		for h := range ring.All {
			th.gap[h] = n
		}
		if ring = ring.Touching().Less(seen); n > 0 && ring.Meets(passable) {
			ring = ring.And(passable)
		}
		seen = seen.Or(ring)
	}
}

// footing is all about a hex that decides what the enemy's rolls would do to a unit there.
type footing struct {
	cca.Victim
	terrain    cca.Terrain
	outflanked bool
}

// peril is what each enemy could gain from one unit on one footing. A unit's hexes have few footings between them.
type peril struct {
	footing
	// known marks the enemies, by index, that have been worked out.
	known uint64
	gains [cca.MaxUnits]struct{ melee, standingShot, movingShot int16 }
}

// danger is what the enemy could gain next turn by attacking the mover on a hex. Few units are
// ordered in a turn, so the worst attack counts in full, the next by half and the others little.
func (t *tactics) danger(m *mover, at cca.Hex) int {
	th := &t.threats
	var p *peril
	var worst, second, all int
	here := at.Set()
	for i := range th.enemies {
		e := &th.enemies[i]
		if !e.melee.Or(e.fire).Meets(here) {
			continue
		}
		if p == nil {
			p = t.perilAt(e.at, at)
		}
		if p.known&(1<<i) == 0 {
			t.weigh(m, at, p, i)
		}
		var gain int16
		switch {
		case !e.fire.Meets(here):
		case cca.Distance(e.at, at) <= e.Range:
			gain = p.gains[i].standingShot
		default:
			gain = p.gains[i].movingShot
		}
		switch {
		case !e.melee.Meets(here):
		case th.local:
			gain = max(gain, t.bestCharge(m, at, p.footing, e))
		default:
			gain = max(gain, p.gains[i].melee)
		}
		g := int(gain)
		all, worst, second = all+g, max(worst, g), max(second, min(worst, g))
	}
	return worst + second/2 + (all-worst-second)/5
}

func (t *tactics) perilAt(enemy, at cca.Hex) *peril {
	f := footing{t.Victim(enemy, at, cca.Attacking, 2), t.Terrain(at), t.Outflanked(at)}
	if f.terrain == cca.Works && !t.Works[t.side].Has(at) {
		f.terrain = cca.Clear
	}
	perils := t.threats.perils
	for i := range perils {
		if perils[i].footing == f {
			return &perils[i]
		}
	}
	perils = slices.Grow(perils, 1)[:len(perils)+1]
	p := &perils[len(perils)-1]
	p.footing, p.known, t.threats.perils = f, 0, perils
	return p
}

// weigh works out what one enemy could gain, from the plain rolls of the two kinds and the house rules.
func (t *tactics) weigh(m *mover, at cca.Hex, p *peril, i int) {
	e, gains := &t.threats.enemies[i], &p.gains[i]
	p.known |= 1 << i
	if e.Range > 0 {
		shot := cca.Strike{Dice: 2, Flags: true}
		t.foresee(&shot, e.at, at, cca.Shooting)
		gains.standingShot = int16(m.cost(t.tolls.of(shot, &p.Victim)))
		gains.movingShot = gains.standingShot / 2
	}
	if !t.threats.local {
		gains.melee = t.charge(m, at, &p.footing, e, e.at)
	}
}

// foresee applies the house rules to a roll as they will stand in the enemy's turn.
func (t *tactics) foresee(k *cca.Strike, from, to cca.Hex, mode cca.Mode) {
	active := t.Active
	t.Active = t.foe
	t.Amend(k, from, to, mode)
	t.Active = active
}

// bestCharge tries an enemy on each hex that it could attack the mover from, since a house rule may favour one.
func (t *tactics) bestCharge(m *mover, at cca.Hex, f footing, e *enemy) (gain int16) {
	taken, moved := t.Pieces(t.side).Or(t.Pieces(t.foe)).Without(e.at), t.Moved(e.at)
	for from := range e.reach.And(at.Neighbours()).Less(taken).All {
		t.Shift(e.at, from, moved)
		f.Victim = t.Victim(from, at, cca.Attacking, 2)
		gain = max(gain, t.charge(m, at, &f, e, from))
		t.Shift(from, e.at, moved)
	}
	return gain
}

// charge is what an enemy, standing on a hex, would gain by close combat with the mover.
func (t *tactics) charge(m *mover, at cca.Hex, p *footing, e *enemy, from cca.Hex) int16 {
	blow, answer := e.Attacks[m.Index], m.Answers[e.Index]
	if e.led && e.Arm != cca.Elephant {
		blow.Helmets = max(blow.Helmets, 1)
	}
	switch p.terrain {
	case cca.Forest, cca.Broken, cca.Ford:
		blow.Dice, answer.Dice = min(blow.Dice, 2), min(answer.Dice, 2)
	case cca.Hill:
		blow.Dice, answer.Dice = min(blow.Dice, 2), min(answer.Dice, 3)
	case cca.Camp, cca.Rampart:
		blow.CancelSwords = max(blow.CancelSwords, 1)
	case cca.Works:
		answer.Dice++
	}
	if p.outflanked {
		answer.Dice = min((answer.Dice+1)/2, 2)
	}
	t.foresee(&blow, from, at, cca.Attacking)
	t.foresee(&answer, at, from, cca.BattlingBack)
	f := t.tolls.of(blow, &p.Victim)
	attacker := cca.Victim{Blocks: e.blocks, Ignorable: 1, PerFlag: e.Retreat, Room: cca.Rows}
	gain := m.cost(f) - e.cost(t.tolls.of(answer, &attacker))*f.holds()/whole
	if p.Room > 0 && m.Evades(e.Kind) {
		gain = min(gain, m.cost(t.tolls.of(cca.Strike{Dice: blow.Dice, CancelHits: blow.CancelHits}, &p.Victim))+groundWorth)
	}
	return int16(min(max(gain, 0), math.MaxInt16))
}
