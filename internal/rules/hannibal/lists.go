package hannibal

import (
	"punica/internal/game"
	"punica/internal/rules/dba"
)

// elementsPerUnit is what a regular unit becomes on the table (LINK-2).
const elementsPerUnit = 2

// arms is the number of troop types that a list can name.
const arms = dba.CF

// Mix counts elements by troop type.
type Mix [arms]uint8

// Count returns the number of elements.
func (m *Mix) Count() int { return game.Count(m[:]) }

// might is a rough measure of troops, for suggesting an army.
func might(arm dba.Type) int { return arm.Troop().VsFoot + arm.Troop().VsMounted }

func (m *Mix) might() (sum int) {
	for arm := range arms {
		sum += int(m[arm]) * might(arm)
	}
	return sum
}

// List says how many elements a body of troops has, and how few and how many may be of each type.
type List struct {
	Elements    int
	Least, Most Mix
}

// Range returns how few and how many of a type there can be, once the other types are allowed for.
func (l *List) Range(arm dba.Type) (lo, hi int) {
	least, most := int(l.Least[arm]), int(l.Most[arm])
	return max(least, l.Elements-l.Most.Count()+most), min(most, l.Elements-l.Least.Count()+least)
}

// Allows reports whether a mix keeps to the list.
func (l *List) Allows(m Mix) bool {
	for arm := range arms {
		if m[arm] < l.Least[arm] || m[arm] > l.Most[arm] {
			return false
		}
	}
	return m.Count() == l.Elements
}

// suggest fills the list in proportion to its limits, leaning to the better troops.
func (l *List) suggest() Mix {
	m := l.Least
	for range l.Elements - m.Count() {
		best, claim := dba.Type(0), 0
		for arm := range arms {
			if c := 1000 * int(l.Most[arm]) * might(arm) / (2*int(m[arm]) + 1); m[arm] < l.Most[arm] && c > claim {
				best, claim = arm, c
			}
		}
		m[best]++
	}
	return m
}

// set gives a mix n of a type, and makes up the difference from the other types in the order given.
func (l *List) set(m *Mix, arm dba.Type, n uint8, order []dba.Type) {
	m[arm] = n
	for _, other := range order {
		if other != arm {
			m[other] = uint8(min(max(int(m[other])+l.Elements-m.Count(), int(l.Least[other])), int(l.Most[other])))
		}
	}
}

// ListFor returns the list for some regular units (LINK-3, LINK-4). An army beyond the largest
// list takes that list in full as often as it can, and the ordinary list for the rest (LINK-5).
func (n *Nation) ListFor(units int) (l List) {
	top := &n.Lists[len(n.Lists)-1]
	for l.Elements = units * elementsPerUnit; units > 0; units -= top.Elements / elementsPerUnit {
		band := top
		for i := len(n.Lists) - 1; i >= 0 && n.Lists[i].Elements >= units*elementsPerUnit; i-- {
			band = &n.Lists[i]
		}
		for arm := range arms {
			lo, hi := int(band.Least[arm]), int(band.Most[arm])
			if units*elementsPerUnit > top.Elements {
				lo, hi = top.Range(arm)
			}
			l.Least[arm], l.Most[arm] = l.Least[arm]+uint8(lo), l.Most[arm]+uint8(hi)
		}
	}
	return l
}

// Strength counts an army's elements by origin (LINK-2). Local are its militia or tribesmen.
type Strength struct{ Own, Elephants, Allied, Local int }

// Count returns the elements of every origin.
func (k Strength) Count() int { return k.Own + k.Elephants + k.Allied + k.Local }

// locals returns the militia and tribesmen who join an army (LINK-13).
func (s *State) locals(a *Army) *Mix {
	switch {
	case a.Tribe:
		return &s.Tribesmen
	case a.Side == Rome:
		return &s.Provinces[a.Ground].Townsmen
	}
	return &nobody
}

var nobody Mix

// callable returns the provinces that have allies for an army (LINK-15).
func (s *State) callable(a *Army) Provinces { return a.Allies & s.Allying }

// Strength returns what an army would field. Where it must choose among its allies, it counts the first of them.
func (s *State) Strength(a *Army) Strength {
	allied, sent := 0, 0
	for p := range s.callable(a).All {
		if sent++; sent <= a.MostAllies {
			allied += s.Provinces[p].Contingent.Elements
		}
	}
	return s.strengthWith(a, allied)
}

// strengthWith leaves in reserve the units for which the table has no room (LINK-5).
func (s *State) strengthWith(a *Army, allied int) Strength {
	k := Strength{Elephants: int(a.Elephants), Allied: allied, Local: s.locals(a).Count()}
	k.Own = min(int(a.Regular), (dba.MaxElements-k.Count())/elementsPerUnit) * elementsPerUnit
	return k
}

// Tactical returns a general's rating on the table, where his side attacks or defends (LINK-11, LINK-24).
func (l *Leader) Tactical(attacking bool) int {
	if attacking {
		return l.TacticalAttacking
	}
	return l.TacticalDefending
}

// extraDice returns the PIP dice that interception and a failed avoidance give the attacker and the defender (LINK-12).
func extraDice(defender *Army) (dice [2]int) {
	if defender.Cornered {
		dice[0] = 1
	}
	if defender.Intercepted {
		dice[1] = 1
	}
	return dice
}
