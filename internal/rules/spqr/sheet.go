package spqr

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

// Print implements [game.Printer].
func (s *State) Print(h *scene.Handout) {
	turn := scene.Section{Title: "A turn"}
	turn.Say("SPQR-11", "Leaders act one at a time, from the lowest Initiative up. Their units move and fire, and then shock is fought.")
	turn.Say("SPQR-19", "A leader gives as many orders as his Initiative, or as many line commands as his Lines.")
	turn.Say("SPQR-13", "A roll of his Initiative or less gives him another phase, up to three. The die runs from 0 to 9.")
	turn.Say("SPQR-61", "Before a charge each unit rolls, and takes a hit for each point over its TQ. A unit routs when its hits reach its TQ.")
	turn.Say("SPQR-66", "Shift the shock column by the ratio of Sizes, less one. Add the attacking leader's Charisma to the roll, and subtract the defender's.")
	turn.Say("SPQR-65", "An attacker who is superior, as he mostly is in flank or rear, doubles the defender's hits. A superior defender triples the attacker's.")
	turn.Say("SPQR-64", "The clash columns are for an attack on the front, the flank and the rear. ▲ marks an attacker who is superior by his weapons, and ▽ a defender.")
	for side := range game.Nobody {
		army := &s.Armies[side]
		turn.Sayf("SPQR-100", "%s withdraws at %d rout points%s.", army.Name, army.Level, pick(army.HoldLevel != 0, fmt.Sprintf(", or at %d if it holds", army.HoldLevel), ""))
	}
	h.Reference = append(h.Reference, turn, s.missileSection(), s.clashSection(0), s.clashSection(1), shockSection())
}

func (s *State) missileSection() scene.Section {
	section := scene.Section{Title: "Missiles hit on this or less", Columns: []string{"Weapon", "Range 1", "2", "3", "4"}}
	for w, name := range [...]string{Bow: "Bow", Sling: "Sling", Javelin: "Javelin", Darts: "Mounted javelin", Screen: "Elephant screen"} {
		if name == "" || !slices.ContainsFunc(s.Counters, func(k Counter) bool { return k.Missile == Weapon(w) || k.Screen && Weapon(w) == Screen }) {
			continue
		}
		row := []any{name}
		for _, need := range toHit[w] {
			row = append(row, need)
		}
		section.Tabulate(row...)
	}
	return section
}

// typesOf lists the types in a side's army.
func (s *State) typesOf(side game.Side) (present []Type) {
	for t := range types {
		if slices.ContainsFunc(s.Counters[1:], func(k Counter) bool { return k.Side == side && k.Type == t }) {
			present = append(present, t)
		}
	}
	return present
}

// clashSection gives the clash chart for the types with which a side can attack those of the other.
func (s *State) clashSection(side game.Side) scene.Section {
	section := scene.Section{Title: s.Armies[side].Name + "'s clash columns", Columns: []string{"Against"}}
	attackers := slices.DeleteFunc(s.typesOf(side), func(t Type) bool { return t == SK })
	for _, a := range attackers {
		section.Columns = append(section.Columns, typeNames[a])
	}
	for _, d := range s.typesOf(side.Other()) {
		row := []any{typeNames[d]}
		for _, a := range attackers {
			var columns []string
			for _, column := range clashChart[charted(d)][charted(a)] {
				columns = append(columns, pick(column == 0, "–", strconv.Itoa(int(column))))
			}
			row = append(row, strings.Join(columns, "·")+pick(attackerSuperior[a]&(1<<d) != 0, "▲", pick(defenderSuperior[a]&(1<<d) != 0, "▽", "")))
		}
		section.Tabulate(row...)
	}
	return section
}

func shockSection() scene.Section {
	section := scene.Section{Title: "Attacker's / defender's hits, by roll", Columns: []string{"Col."}}
	for roll := range results {
		section.Columns = append(section.Columns, strconv.Itoa(roll))
	}
	for column := 1; column <= len(results[0]); column++ {
		row := []any{column}
		for roll := range results {
			hits := Clash{Column: column, Superior: Neither}.Hits(roll)
			row = append(row, fmt.Sprintf("%d/%d", hits[Attackers], hits[Defenders]))
		}
		section.Tabulate(row...)
	}
	return section
}
