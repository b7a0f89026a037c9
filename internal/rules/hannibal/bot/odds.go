package bot

import h "punica/internal/rules/hannibal"

// sure is a chance of one.
const sure = 1000

// odds estimates the attacker's chance of winning a battle, out of sure. It is the computer's only such estimate.
func odds(s *h.State, attacker, defender *h.Army) int {
	if s.OnTable {
		return s.Chance(attacker, defender) * sure / 100
	}
	a, d := &s.Generals[attacker.Commander], &s.Generals[defender.Commander]
	// Hands are in sixths of a card, since elephants charge home on some faces of a die.
	ours := 6*s.HandSize(attacker, nil) + int(attacker.Elephants)*(5-d.Battle)
	theirs := 6*s.HandSize(defender, nil) + int(defender.Elephants)*(5-a.Battle)
	edge := 900*(ours-theirs)/(ours+theirs+24) + 30*(a.CounterAttacking-d.CounterDefending)
	return min(max(sure/2+600*edge/(abs(edge)+115), 20), sure-20)
}

// life is what it costs a side to have a general displaced.
func (t *tactics) life(g h.General) int {
	switch g {
	case 0:
		return 0
	case t.Supreme:
		return more(20*unit, t.style.lives)
	case t.Latecomer:
		return more(12*unit, t.style.lives)
	}
	return 2*unit + t.style.generals
}

// defeat is what an army stands to lose: units, markers, the field and perhaps its general. Trapped, it has no retreat.
func (t *tactics) defeat(a *h.Army, trapped bool) int {
	n, perUnit := a.Count(), t.style.troops+t.look().cheapest[a.Side]/2
	switch toll := &t.Fitted.Tolls[h.Vanquished]; {
	case trapped || n == 1 || n == 2 && !t.OnTable:
		return more(n*perUnit, t.style.disasters) + t.life(a.Commander) + unit/2
	case t.OnTable:
		share := toll.Share()
		return (n*share+25)*perUnit/100 + t.life(a.Commander)*share*toll.General/(100*100) + unit
	case n <= 5:
		return 5*perUnit/2 + t.life(a.Commander)/3 + unit
	}
	return 7*perUnit/2 + t.life(a.Commander)/12 + unit
}

// victory is what winning costs an army. With cards both sides lose alike, so it counts only on the table.
func (t *tactics) victory(a, foe *h.Army) int {
	if !t.OnTable {
		return 0
	}
	return min(a.Count(), 2*foe.Count()) * unit * t.Fitted.Tolls[h.Victor].Share() / 100
}

// battle is what a battle is worth to its attacker, who may be trapped if he loses.
func (t *tactics) battle(attacker, defender *h.Army, trapped bool) int {
	return t.stakes(attacker, defender, trapped, false)
}

// stakes is battle, for a defender who may be cut off too.
func (t *tactics) stakes(attacker, defender *h.Army, trapped, cutOff bool) int {
	p := odds(t.State, attacker, defender)
	gain := p * (t.defeat(defender, cutOff) - t.victory(attacker, defender))
	loss := (sure - p) * (t.defeat(attacker, trapped) - t.victory(defender, attacker))
	if attacker.Side == t.side {
		loss = loss * t.style.caution / 100
	} else {
		gain = gain * t.style.caution / 100
	}
	return (gain - loss) / sure
}

// defenders returns the enemy's army in the open at a space.
func (t *tactics) defenders(at h.Space) h.Army {
	f := t.ForceAt(t.foe, at.Outside())
	return t.ArmyOf(t.foe, f, t.Commander(f.Generals), at)
}
