package bot

import h "punica/internal/rules/hannibal"

// foothold is what it is worth to have units on an enemy marker, ready to flip it.
func (t *tactics) foothold(at h.Space) int {
	switch {
	case !t.Markers(t.foe).Has(at):
		return 0
	case t.look().cards > 0:
		return t.gain(t.side, at) * 3 * t.style.footholds / 500
	case t.Turn < t.LastTurn:
		return t.gain(t.side, at) / 4
	}
	return 0
}

// assault is what a general's siege attempt on a space is worth.
func (t *tactics) assault(g h.General, f h.Force, at h.Space) int {
	rolls, prize := t.SiegeRolls(g, at), t.prize(t.side, at)
	if rolls == 0 {
		return prize
	}
	modifier, have, sum := t.SiegeModifier(g, at, f.Train || t.Train == at, nil), int(t.Siege[at]), 0
	for face := 1; face <= 6; face++ {
		points, losses := h.SiegeResult(face + modifier)
		sum += progress(prize, have+points) - progress(prize, have) - losses*unit
	}
	if f.Count() < 5 && have < 2 && modifier < 0 {
		sum = min(sum, sum/4) // so few will not last a long siege
	}
	return rolls * sum * t.style.sieges / 600
}

// progress is the share of a prize that some siege points have earned.
func progress(prize, points int) int { return prize * [...]int{0, 5, 11, 20}[min(points, 3)] / 20 }

// danger is what the worst attack that an army invites in a space would cost it.
func (t *tactics) danger(g h.General, f h.Force, at h.Space) (worst int) {
	roads, agility := t.Spaces[at].Roads, t.Generals[g].Avoid
	cutOff := roads.Less(t.Hostile(t.side)).Empty()
	if cutOff {
		agility = 0
	}
	for e := range t.look().armies.All {
		from := t.Posts[e]
		reach := int(t.atlas.space[at][from.Space()])
		most := uint8(10)
		if reach > 6 {
			if most = 5; !t.Ports.Has(at) || !t.Ports.Has(from.Space()) || t.foe == h.Carthage && t.Spaces[at].Port >= 0 {
				continue
			}
		}
		force := t.Stack(t.foe, from)
		force.Regular = min(force.Regular, most-force.Elephants)
		attacker, own := t.ArmyOf(t.foe, force, e, at), t.ArmyOf(t.side, f, g, at)
		cost := t.stakes(&attacker, &own, false, cutOff) * (8 - agility) / 9
		switch {
		case reach > 4:
			cost /= 3
		case reach == 1:
			cost = cost * 4 / 3
		}
		worst = max(worst, cost)
	}
	if t.Hand(t.foe) == 0 {
		worst = more(worst, t.style.respite)
	}
	return worst * t.style.wariness / 100
}

// standing is what it is worth for a force to stand in a space, apart from the danger there.
func (t *tactics) standing(p *plan, f h.Force, at h.Space) int {
	n := f.Count()
	worth := t.nearness(p, at) * (2 + min(n, 8)) * t.style.haste / 1000
	if p.post != h.NoRegion && t.Spaces[at].Region != p.post {
		worth -= p.duty * t.style.duty / 100
	}
	if at != p.here && t.GeneralsAt(t.side, at.Outside()) == 0 && at != t.Sides[t.side].Capital {
		worth += min(t.UnitsIn(t.side, at).Count(), 10-n) * unit / 3
	}
	if n == 0 || !t.Hostile(t.side).Has(at) {
		return worth
	}
	if t.look().cards == 0 && t.Turn < t.LastTurn {
		worth -= more(t.attrition(h.Ordeal{Column: n}), t.style.hardship)
	}
	if p.concern.Has(at) && (at == p.here || !t.Field[t.side].Has(at)) {
		worth += t.foothold(at)
		if t.Besieging[t.side].Has(at) {
			worth += progress(t.prize(t.side, at), int(t.Siege[at]))
		}
	}
	return worth
}

// attrition is what a roll is likely to cost.
func (*tactics) attrition(o h.Ordeal) (cost int) {
	for face := 1; face <= 6; face++ {
		n, _ := h.Attrition(o.Column, face+o.Modifier)
		cost += n * unit
	}
	return cost / 6
}

// deed is what the general does on ending his move in a space: a siege roll, or Hanno's removal of a marker.
func (t *tactics) deed(p *plan, f h.Force, at h.Space) int {
	switch {
	case !p.concern.Has(at):
	case f.Count() >= 3 && t.Besiegeable(t.side).Has(at):
		return max(t.assault(p.leader, f, at), 0)
	case t.Generals[p.leader].Strips && t.Markers(t.foe).Has(at):
		return t.marker(t.foe, at, -1)
	}
	return 0
}
