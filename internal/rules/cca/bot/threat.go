package bot

import "punica/internal/rules/cca"

// threats says where each enemy unit could strike next turn, and how far each hex is from the fight.
type threats struct {
	known   bool
	enemies []enemy
	// melee and fire are the hexes that some enemy can attack, and shoot at.
	melee, fire cca.HexSet
	// gap is the distance from each hex to the nearest enemy unit or objective.
	gap [cca.Hexes]uint8
}

type enemy struct {
	*cca.Kind
	at          cca.Hex
	melee, fire cca.HexSet
	// led means that a leader is at hand for its helmets.
	led bool
}

// scout fills in the threats, once for each question that needs them.
func (t *tactics) scout() {
	th := &t.threats
	if th.known {
		return
	}
	*th = threats{known: true, enemies: th.enemies[:0]}
	leaders := t.Leaders[t.foe].Or(t.Leaders[t.foe].Touching())
	for at := range t.Units[t.foe].All {
		e := enemy{Kind: t.KindAt(at), at: at, led: leaders.Has(at)}
		moves := max(e.Move, e.Charge)
		if e.BattleMove > 0 {
			moves = e.BattleMove
		}
		open, reach := t.Open(at), at.Set()
		for range moves {
			reach = reach.Or(reach.Touching().And(open))
		}
		e.melee = reach.Touching()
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

// exposure is what does not depend on the hex in the danger to one unit.
type exposure struct {
	*cca.Kind
	stakes
}

// danger is what the enemy could gain next turn by attacking the unit on a hex. Few units are
// ordered in a turn, so the worst attack counts in full, the next by half and the others little.
func (t *tactics) danger(at cca.Hex, x *exposure) int {
	th := &t.threats
	if !th.melee.Or(th.fire).Has(at) {
		return 0
	}
	var v cca.Victim
	var worst, second, all int
	evades, outflanked := false, false
	for i := range th.enemies {
		e := &th.enemies[i]
		attacks := e.melee.Has(at)
		if !attacks && !e.fire.Has(at) {
			continue
		}
		if v.Blocks == 0 {
			v = t.Victim(e.at, at, cca.Attacking)
			evades, outflanked = v.Room > 0, t.Outflanked(at)
		}
		gain := 0
		if e.Range > 0 && e.fire.Has(at) {
			shot := cca.Strike{Dice: 1, Flags: true}
			if cca.Distance(e.at, at) <= e.Range {
				shot.Dice = 2
			}
			gain = x.cost(t.tolls.of(shot, &v))
		}
		if attacks {
			gain = max(gain, t.meleeDanger(e, at, x, &v, evades, outflanked))
		}
		all, worst, second = all+gain, max(worst, gain), max(second, min(worst, gain))
	}
	return worst + second/2 + (all-worst-second)/5
}

// meleeDanger is what one enemy could gain in close combat, judged from the plain rolls of the two kinds.
func (t *tactics) meleeDanger(e *enemy, at cca.Hex, x *exposure, v *cca.Victim, evades, outflanked bool) int {
	blow, answer := e.Attacks[x.Index], x.Answers[e.Index]
	if e.led && e.Arm != cca.Elephant {
		blow.Helmets = max(blow.Helmets, 1)
	}
	switch t.Terrain(at) {
	case cca.Forest, cca.Broken, cca.Ford:
		blow.Dice, answer.Dice = min(blow.Dice, 2), min(answer.Dice, 2)
	case cca.Hill:
		blow.Dice, answer.Dice = min(blow.Dice, 2), min(answer.Dice, 3)
	case cca.Camp, cca.Rampart:
		blow.CancelSwords = max(blow.CancelSwords, 1)
	}
	switch {
	case outflanked:
		answer.Dice = min((answer.Dice+1)/2, 2)
	case t.Works[t.side].Has(at):
		answer.Dice++
	}
	f := t.tolls.of(blow, v)
	attacker := cca.Victim{Blocks: t.Blocks(e.at), Ignorable: 1, PerFlag: e.Retreat, Room: cca.Rows}
	gain := x.cost(f) - t.stakes(e.at).cost(t.tolls.of(answer, &attacker))*f.holds()/whole
	if evades && x.Evades(e.Kind) {
		gain = min(gain, x.cost(t.tolls.of(cca.Strike{Dice: blow.Dice}, v))+groundWorth)
	}
	return gain
}
