package house

import (
	"fmt"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/words"
)

// modifier words an effect in the odds and the log. The defender's columns go to the left.
func (e Effect) modifier(n int, role Role) string {
	switch {
	case e != Column:
		return e.words(n)
	case n > 0 == (role == Attacker):
		return fmt.Sprintf("%d right", max(n, -n))
	}
	return fmt.Sprintf("%d left", max(n, -n))
}

func (e Effect) words(n int) string {
	sign, size := fmt.Sprintf("%+d", n)[:1], max(n, -n)
	switch e {
	case Dice:
		return sign + words.Count(size, "die", "dice")
	case Column:
		return sign + words.Count(size, "column", "columns")
	case IgnoreHits:
		return words.Count(n, "hit", "hits") + " ignored"
	case IgnoreFlags:
		return words.Count(n, "flag", "flags") + " may be ignored"
	}
	return fmt.Sprintf("%+d", n)
}

// words states a rule: "+1 die for Roman cavalry with a leader, attacking in close combat, against elephants, from turn 3."
func (r reader) words(one *rule) string {
	var gains []string
	for e, n := range one.effects {
		if n != 0 {
			gains = append(gains, Effect(e).words(n))
		}
	}
	who := r.party(&one.unit, "units")
	if one.side != game.Nobody {
		who = r.file.Sides[one.side].Adjective + " " + who
	} else if one.unit.troops == nil {
		who = "all " + who
	}
	parts := []string{words.List(gains, "and") + " for " + who}
	if occasion := r.occasion(one); occasion != "" {
		parts = append(parts, occasion[1:])
	}
	if enemy := r.party(&one.enemy, "enemies"); enemy != "enemies" {
		parts = append(parts, "against "+enemy)
	}
	switch {
	case one.from == one.to:
		parts = append(parts, fmt.Sprint("on turn ", one.from))
	case one.to < lastTurn:
		parts = append(parts, fmt.Sprintf("on turns %d to %d", one.from, one.to))
	case one.from > 1:
		parts = append(parts, fmt.Sprint("from turn ", one.from))
	}
	return strings.Join(parts, ", ") + "."
}

// occasion words a rule's role and kinds of combat, after a space, or is empty if it has them all.
func (r reader) occasion(one *rule) (text string) {
	for role, key := range roleKeys {
		if one.roles == 1<<role {
			text = " " + key
		}
	}
	var kinds []string
	for i, c := range r.Combats {
		if one.combats>>i&1 != 0 {
			kinds = append(kinds, c.Words)
		}
	}
	if len(kinds) < len(r.Combats) {
		text += " in " + words.List(kinds, "or")
	}
	return text
}

func (r reader) party(p *pattern, anyone string) string {
	var names, places []string
	for _, key := range p.troops {
		names = append(names, r.troops[slices.IndexFunc(r.troops, func(t Troop) bool { return t.Key == key })].Words)
	}
	text := anyone
	if names != nil {
		text = words.List(names, "or")
	}
	for i, name := range r.Terrain {
		if p.terrain>>i&1 != 0 {
			places = append(places, strings.NewReplacer("_", " ", "-", " ").Replace(name))
		}
	}
	if places != nil {
		text += " (terrain: " + words.List(places, "or") + ")"
	}
	return text + [...]string{must: " with a leader", mustNot: " without a leader"}[p.leader] +
		[...]string{must: " that are outflanked", mustNot: " that are not outflanked"}[p.outflanked]
}
