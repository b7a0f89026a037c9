package hannibal

import (
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// account shows what an outcome sends back to the map, and why. It says nothing of cards, which may still be secret.
func (s *State) account(o *Outcome) *scene.Sheet {
	v := s.verdict(o)
	table := s.versus(s.fill([...]string{
		Beaten: "{enemy} wins, and {side} is beaten", Withdrew: "{side} withdraws in good order", Stalled: "{enemy} wins, as the attack comes to nothing",
	}[o.Ending], about{side: v.Loser}))
	losses := func(name, rule string, of func(Strength) int) {
		table.add(name, rule, func(side game.Side) string {
			if fielded := of(s.Fielded(side)); fielded > 0 {
				return fmt.Sprint(of(o.Armies[side].Strength), " of ", fielded)
			}
			return ""
		})
	}
	table.add("Went into battle", "LINK-2", func(side game.Side) string { return s.Army(side).String() })
	losses("Own elements lost", "LINK-20", func(k Strength) int { return k.Own })
	table.add("Survivors, halved", "LINK-20", func(side game.Side) string { return s.halving(side, o, &v) })
	losses("Elephants lost", "LINK-20", func(k Strength) int { return k.Elephants })
	losses("Allies lost", "LINK-22", func(k Strength) int { return k.Allied })
	table.add("Allies who deserted", "LINK-30", func(side game.Side) string {
		if n := o.Armies[side].Deserted; n > 0 {
			return fmt.Sprint(n, ", who do not count")
		}
		return ""
	})
	losses("Militia or tribesmen lost, at no cost", "LINK-22", func(k Strength) int { return k.Local })
	table.add("Left on the map, before any retreat", "LINK-20", func(side game.Side) string { return s.Army(side).Minus(v.Lost[side]).String() })
	sheet := &scene.Sheet{Title: "After the battle of " + s.Spaces[s.Battle.At].Name, Sections: []scene.Section{table.Section}}
	for _, side := range [...]game.Side{v.Loser, o.Winner} {
		if rows := s.consequences(side, o, &v); rows != nil {
			sheet.Sections = append(sheet.Sections, scene.Section{Title: "What follows for " + s.Sides[side].Name, Side: s.Sides[side].ID, Rows: rows})
		}
	}
	return sheet
}

// halving shows how a side's surviving elements become units.
func (s *State) halving(side game.Side, o *Outcome, v *Verdict) string {
	fielded := s.Fielded(side).Own
	if fielded == 0 {
		return ""
	}
	left := fielded - o.Armies[side].Own
	text := fmt.Sprintf("%d ÷ 2 = %s", left, count(fielded/elementsPerUnit-int(v.Lost[side].Regular), "unit"))
	switch {
	case left%elementsPerUnit == 0:
		return text
	case side == o.Winner:
		return text + ", rounded up for the winner"
	}
	return text + ", rounded down for the loser"
}

// consequences lists what the map will do to a side, in the order of LINK-22.
func (s *State) consequences(side game.Side, o *Outcome, v *Verdict) (rows []scene.Row) {
	a := s.Army(side)
	say := func(rule, text string, it about) {
		it.side = side
		rows = append(rows, row(rule, s.fill(text, it)))
	}
	for g := range (v.Fallen & a.Generals).All {
		text := "{who} has no army left"
		if i := slices.Index(s.staff(side), g); i >= 0 && o.Armies[side].Dead[i] {
			text = "{who} fell with his element"
		}
		if g == s.Supreme || g == s.Latecomer {
			say("LINK-21", text+", and is gone for good.", about{who: g})
		} else {
			say("LINK-21", text+", and leaves the map. He can return with a later turn's reinforcements.", about{who: g})
		}
	}
	doomed := false
	if side == v.Loser {
		var rule, text string
		rule, text, doomed = s.wayOff(&a, v)
		say(rule, text, about{name: s.Spaces[s.Battle.From].Name, at: s.Battle.At})
	}
	if provinces := words.List(namesOf(s.Hosts[side].called(), s.provinceName), "or"); v.Unrest[side] != Calm {
		say("LINK-22", [...]string{
			Aggrieved: "A third or more of its allies fell. {side} rolls a die, and gives up half that many markers (0 to 3) in {name}.",
			Outraged:  "Two thirds or more of its allies fell. {side} rolls a die, and gives up that many markers in {name}.",
		}[v.Unrest[side]], about{name: provinces})
	}
	switch lost := v.Lost[side].Count(); {
	case side != v.Loser || v.Withdrew:
	case doomed && a.Count() > 1:
		say("LINK-21", "Defeat costs a marker for every 2 units lost: {markers} for all {name}.", about{n: a.Count() / 2, name: count(a.Count(), "unit")})
	case !doomed && lost < 2:
		say("LINK-21", "Defeat costs a marker for every 2 units lost: none, unless the retreat loses more.", about{})
	case !doomed:
		say("LINK-21", "Defeat costs a marker for every 2 units lost: {markers} for {name}, and more if the retreat loses more.", about{n: lost / 2, name: count(lost, "unit")})
	}
	if side == Carthage && v.Fallen.Has(s.Supreme) {
		say("LINK-32", [...]string{
			FiveMarkers: "The loss of {who} costs 5 more markers.", PlayOn: "The war goes on without {who}.", SuddenDeath: "With {who}, {side} loses the war.",
		}[s.Death], about{who: s.Supreme})
	}
	return rows
}

// wayOff says how the loser will leave the field, and whether none of his army will.
func (s *State) wayOff(a *Army, v *Verdict) (rule, text string, doomed bool) {
	switch left := a.less(Force{Units: v.Lost[a.Side], Generals: v.Fallen}); {
	case left.empty():
		return "LINK-20", "Nothing is left of the army.", true
	case v.Withdrew:
		return "LINK-19", "The army falls back one space, and gives up no markers for leaving the field.", false
	case s.wayBack(v, left) != 0:
		return "LINK-23", "The army goes back the way it came, to {name}, with the risks of that crossing.", false
	case len(s.retreats(nil, a.Side, left)) > 0:
		return "LINK-18", "The army retreats to the nearest safe space. Only hostile ground on the way costs it more units.", false
	case s.ownCity(a.Side, s.Battle.At):
		return "HAN-60", "The army has no line of retreat. Those who cannot shelter in {at} are lost.", false
	}
	return "HAN-57", "The army has no line of retreat, and is lost with its generals.", true
}
