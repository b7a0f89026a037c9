package onehour

import (
	"fmt"
	"maps"

	"punica/internal/ruler"
	"punica/internal/scene"
	"punica/internal/words"
)

// The marks of a piece, and the tile that is no terrain.
const (
	markGeneral   = "general"
	markSpent     = "spent"
	markWaiting   = "waiting"
	markFlanked   = "outflanked"
	tileObjective = "objective"
	tileExit      = "exit"
)

func entry(name, icon, rule, text string) scene.Legend {
	return scene.Legend{Name: name, Icon: icon, Facts: []scene.Fact{{Text: text, Rule: rule}}}
}

var grounds = [...]scene.Legend{
	Hill:   entry("Hill", "hill", "OHW-9", "Halves melee hits on a unit that is nearer the top than its attacker. Blocks sight."),
	Wood:   entry("Wood", "wood", "OHW-9", "Only skirmishers, light infantry and Gauls enter. Halves hits on a unit in it, and blocks sight."),
	Broken: entry("Broken ground", "rough", "OHW-28", "Halves the move of all but light infantry and Gauls. It gives no cover."),
	Town:   entry("Town", "village", "OHW-9", "Halves hits on a unit in it, and blocks sight. In the Punic variant no unit may enter."),
	Stream: entry("Fordable river", "river", "OHW-28", "Crossed anywhere, as broken ground. Halves the hits of a unit in it on one on the bank."),
	Marsh:  entry("Marsh", "marsh", "OHW-9", "No unit may enter."),
	Lake:   entry("Lake", "lake", "OHW-9", "No unit may enter."),
	River:  entry("River", "river", "OHW-9", "Crossed only at a ford or bridge. Halves the hits of a unit in it on one on the bank."),
	Road:   entry("Road", "road", "OHW-10", "Adds 3 inches to a move that starts and ends on it, unless it is a charge."),
	Ford:   entry("Ford", "ford", "OHW-10", "Any unit may cross here."),
	Bridge: entry("Bridge", "bridge", "OHW-10", "Any unit may cross here."),
}

var marks = map[string]scene.Legend{
	markGeneral:   entry("General", "general", "OHW-23", "The general's unit is veteran, and adds 1 in melee."),
	markSpent:     entry("Has moved", "spent", "OHW-5", "The unit has made its move this turn."),
	markWaiting:   {Name: "Waiting", Icon: "waiting", Code: "…", Facts: []scene.Fact{{Text: "The unit is not yet on the table.", Rule: "OHW-30"}}},
	markFlanked:   entry("Attacked in flank or rear", "outflanked", "OHW-19", "Melee hits from the flank or rear are doubled."),
	tileObjective: entry("Objective", "objective", "OHW-31", "Held by a side that has a unit's centre within 6 inches, if the enemy has none."),
	tileExit:      entry("Way out", "exit", "OHW-30", "The attacker's units leave the table when an ordinary move brings them to this edge."),
}

var cardFaces = func() map[string]scene.Card {
	faces := map[string]scene.Card{}
	for card, face := range [NoCard][2]string{
		NoEvent:        {"No Event", "Nothing happens."},
		Confusion:      {"Confusion", "No unit may move or charge this turn. Units may pivot."},
		Shortage:       {"Ammunition Shortage", "No unit may shoot this turn."},
		Initiative:     {"Initiative", "One unit moves, shoots or strikes at once, and then takes its turn as usual."},
		Rally:          {"Rally", "Every unit removes 2 hits."},
		Demoralisation: {"Demoralisation", "Every melee die has 2 taken off this turn."},
	} {
		faces[cardKeys[card]] = scene.Card{Name: face[0], Text: face[1], Rule: "SOLO-19", Group: "event"}
	}
	return faces
}()

// drawLegend explains all that a battle under the setup can show.
func (s *Setup) drawLegend() {
	s.legend = maps.Clone(marks)
	for kind, ground := range grounds {
		s.legend[terrainKeys[kind]] = ground
	}
	for _, rosters := range [][]Roster{s.national[Rome], s.national[Carthage], s.own[0], s.own[1]} {
		for _, roster := range rosters {
			for _, troop := range roster {
				s.legend[troop.key()] = s.describe(troop)
			}
		}
	}
}

// key is the type's key in the legend, which no other entry's can equal.
func (t *Troop) key() string { return "troop-" + t.Code }

func die(modifier int) string {
	if modifier == 0 {
		return "d6"
	}
	return fmt.Sprintf("d6%+d", modifier)
}

func (s *Setup) describe(t *Troop) scene.Legend {
	l := scene.Legend{Name: words.Sentence(t.Name), Icon: t.Icon, Code: t.Code, Width: int(s.Base), Depth: int(s.Base),
		Stats: []scene.Stat{{Name: "Move", Value: ruler.Format(t.Move) + "″"}, {Name: "Melee", Value: die(t.Melee)}}}
	if t.Range > 0 {
		l.Stats = append(l.Stats, scene.Stat{Name: "Shoots", Value: die(t.Shooting)}, scene.Stat{Name: "Range", Value: ruler.Format(t.Range) + "″"})
	}
	for _, trait := range []struct {
		has        bool
		rule, text string
	}{
		{t.Armour, "OHW-19", "Armoured: hits on them are halved."},
		{t.Move == 0, "OHW-22", "They only pivot, and never charge."},
		{t.Woods, "OHW-9", "They may enter woods."},
		{t.Nimble, "OHW-28", "Broken ground does not slow them."},
		{t.Skirmisher, s.passingRule(), "They may pass through friends."},
		{t.Mobile, "OHW-24", "They may shoot after moving."},
		{t.Horse, "OHW-25", "They may break off from a melee to their front. They strike elephants at -2."},
		{t.Elephant, "OHW-26", "When eliminated they go berserk, and trample friend or foe."},
	} {
		if trait.has {
			l.Facts = append(l.Facts, scene.Fact{Text: trait.text, Rule: trait.rule})
		}
	}
	return l
}

// Name returns the title on a chance card.
func (c Card) Name() string { return cardFaces[cardKeys[c]].Name }
