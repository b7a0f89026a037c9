// Package house is the named combat modifiers that a scenario states under "house_rules". It reads, words and
// matches them. A rule set says in a [Dialect] which conditions and effects it has, describes each combat as a
// [Fight], and applies what [Rules.Sum] returns inside its own combat arithmetic.
package house

import (
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

// MaxRules bounds the rules of one battle.
const MaxRules = 16

// Effect is what a rule changes for its unit. More is always better for the unit.
type Effect uint8

// The effects. The first three change the unit's own roll, and the others what it suffers.
const (
	Dice Effect = iota
	Factor
	Column
	IgnoreHits
	IgnoreFlags
	effects
)

var effectKeys = [effects]string{"dice", "factor", "column", "ignore_hits", "ignore_flags"}

// MaxShift bounds the first three effects either way, and MaxIgnored the others: in one rule, and in all together.
const (
	MaxShift   = 4
	MaxIgnored = 3
)

func (e Effect) limits() (lo, hi int) {
	if e >= IgnoreHits {
		return 0, MaxIgnored
	}
	return -MaxShift, MaxShift
}

// Role is a unit's part in a fight.
type Role uint8

// The roles.
const (
	Attacker Role = iota
	Defender
)

// Other returns the enemy's role.
func (r Role) Other() Role { return 1 - r }

// Fight is a combat as house rules see it.
type Fight struct {
	// Combat is an index of the dialect's Combats, and Turn the number that players are shown.
	Combat, Turn int
	// Parties are by role.
	Parties [2]Party
}

// Party is one of the two units in a fight.
type Party struct {
	Side game.Side
	// Troops and Tags hold all the names that it answers to.
	Troops [4]string
	Tags   []string
	// Terrain has a bit for each of the dialect's Terrain that it stands in.
	Terrain            uint32
	Leader, Outflanked bool
}

// Rules are a battle's house rules. Nobody changes them once they are read. A battle without any has nil, which
// its rule set tests before it builds a Fight.
type Rules struct{ list []rule }

type rule struct {
	name    string
	effects [effects]int
	// side is Nobody for both. roles and combats have a bit for each that the rule holds in.
	side           game.Side
	roles, combats uint32
	from, to       int
	unit, enemy    pattern
}

// pattern is what a party must be. Its zero value fits any.
type pattern struct {
	troops             []string
	terrain            uint32
	leader, outflanked demand
}

type demand uint8

const (
	either demand = iota
	must
	mustNot
)

func (d demand) met(so bool) bool { return d == either || so == (d == must) }

func (p *pattern) fits(party *Party) bool {
	if p.terrain != 0 && p.terrain&party.Terrain == 0 || !p.leader.met(party.Leader) || !p.outflanked.met(party.Outflanked) {
		return false
	}
	for _, name := range p.troops {
		// A scenario's own code may stand in the place of a type's, in other letters.
		is := func(own string) bool { return strings.EqualFold(own, name) }
		if slices.ContainsFunc(party.Troops[:], is) || slices.ContainsFunc(party.Tags, is) {
			return true
		}
	}
	return p.troops == nil
}

func (r *rule) holds(f *Fight, role Role) bool {
	unit := &f.Parties[role]
	return r.combats>>f.Combat&1 != 0 && r.roles>>role&1 != 0 && r.side != unit.Side.Other() && f.Turn >= r.from && f.Turn <= r.to &&
		r.unit.fits(unit) && r.enemy.fits(&f.Parties[role.Other()])
}

// Sum adds up one effect of all the rules that hold for a party, and names each in why unless that is nil.
func (rules *Rules) Sum(f *Fight, role Role, e Effect, why *[]scene.Modifier) (sum int) {
	for i := range rules.list {
		r := &rules.list[i]
		n := r.effects[e]
		if n == 0 || !r.holds(f, role) {
			continue
		}
		if sum += n; why != nil {
			*why = append(*why, scene.Modifier{Name: r.name, Effect: e.modifier(n, role)})
		}
	}
	lo, hi := e.limits()
	return min(max(sum, lo), hi)
}

// Local reports whether any rule turns on where a unit stands. It may be called on nil.
func (rules *Rules) Local() bool {
	local := func(p *pattern) bool { return p.terrain != 0 || p.outflanked != either }
	return rules != nil && slices.ContainsFunc(rules.list, func(r rule) bool { return local(&r.unit) || local(&r.enemy) })
}
