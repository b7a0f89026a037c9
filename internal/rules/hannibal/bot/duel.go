package bot

import h "punica/internal/rules/hannibal"

// rateDuel judges the questions of a battle fought with cards.
func (t *tactics) rateDuel(kind string, a h.Action) int {
	d := &t.Duel
	switch kind {
	case h.AskSwap:
		consuls := t.GeneralsAt(h.Rome, t.Battle.At.Outside()) & t.Consuls
		chief := t.Commander(consuls)
		return verdict(a, t.Generals[(consuls&^h.One(chief)).First()].Battle < t.Generals[chief].Battle)
	case h.AskCharge:
		return verdict(a, true)
	case h.AskSeize:
		return 4 * verdict(a, d.Size(t.side) > 0 && d.Size(t.foe) > 0)
	case h.AskCancel:
		return verdict(a, d.Size(t.side)+2 > d.Size(t.foe))
	case h.AskSteal:
		if a.Verb == h.Decline {
			return 0
		}
		if a.Tactic == h.Reserve {
			return 10 * unit
		}
		return unit * (1 + d.Holds(t.side, a.Tactic))
	}
	switch a.Verb {
	case h.Yield:
		return never
	case h.Withdraw:
		if d.Size(t.side)+3 <= d.Size(t.foe) && t.Generals[d.Armies[t.side].Commander].Battle >= 3 {
			return must
		}
		return never
	case h.Counter:
		if t.Cards[a.Card].Effect == h.AllyDeserts {
			return must
		}
		return -10 * unit
	}
	worth := 0
	if a.Tactic != a.As {
		worth = -2*unit - int(a.Tactic)
	}
	if kind == h.AskAttack {
		worth += t.pressure(a.As)
	}
	return 2 * worth
}

// pressure is how likely a tactic is to exhaust the enemy's cards of it before the side's own run out.
func (t *tactics) pressure(k h.Tactic) int {
	d := &t.Duel
	unseen := func(k h.Tactic) int {
		return int(h.BattleDeck[k]-d.Played[0][k]-d.Played[1][k]-d.Shown[t.foe][k]) - d.Holds(t.side, k)
	}
	all := 0
	for other := range h.Tactics {
		all += unseen(other)
	}
	// Each card of the tactic that the enemy has already played makes another less likely.
	theirs := unit*int(d.Shown[t.foe][k]) + unit*unseen(k)*d.Hidden[t.foe].Count()/max(all, 1)
	worth := 2*unit*d.Holds(t.side, k)/3 - theirs + unit*int(d.Played[t.foe][k])/3
	if k == h.Envelopment {
		worth -= unit/3 + t.style.envelopments
	}
	return worth
}
