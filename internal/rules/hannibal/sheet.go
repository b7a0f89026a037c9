package hannibal

import (
	"fmt"

	"punica/internal/scene"
)

// Print implements [game.Printer].
func (s *State) Print(h *scene.Handout) {
	turn := scene.Section{Title: "A turn"}
	turn.Sayf("HAN-6", "Reinforce, deal, play the cards in turn, and then roll for winter, remove cut-off markers and count provinces. The war lasts %d turns.", s.LastTurn)
	turn.Say("HAN-16", "A card activates a general whose strategy rating is at most its ops, places markers, raises a unit, or is played as its event.")
	turn.Sayf("HAN-28", "A general has %d MP, and leads %d units at most. A road costs %d, a pass %d, a strait %d and a voyage %d.",
		ordinaryMove, largestArmy, Road.Cost(), Pass.Cost(), Strait.Cost(), Sea.Cost())
	turn.Say("HAN-41", "He intercepts, or avoids a battle, on a roll of his battle rating or less.")
	turn.Say("HAN-39", "Carthage rolls for each voyage: on 1 or less it arrives, on 2 it turns back, and on more it sinks.")
	if s.OnTable {
		turn.Say("HAN-61", "Each battle is a game of DBA, with a sheet of its own. The loser gives up a marker for each two units lost.")
	} else {
		turn.Say("HAN-48", "A battle hand is the commander's battle rating, plus units and allies.")
		turn.Say("HAN-61", "Both sides then roll attrition by the rounds fought. The loser rolls to retreat, and gives up a marker for each two units lost.")
	}
	turn.Say("HAN-62", "Where attrition has an e, one loss is an elephant if there is any.")
	turn.Sayf("HAN-64", "A siege needs %d units, and succeeds at %d points.", siegeArmy, siegeGoal)
	turn.Sayf("HAN-70", "The side with fewer of the %d scoring provinces gives up markers equal to the difference.", s.Scoring.Count())

	attrition := scene.Section{Title: "Attrition, by units or rounds", Columns: []string{"Die", "1", "2", "3", "4", "5-6", "7-9", "10+"}}
	rolls := scene.Section{Title: "Sieges and retreats", Columns: []string{"Die", "Siege points", "Besiegers lost", "Retreat, 1-4 units", "5+ units"}}
	for die := 1; die <= len(attritionTable); die++ {
		row := []any{die}
		for _, size := range []int{1, 2, 3, 4, 5, 7, 10} {
			n, elephant := Attrition(size, die)
			if row = append(row, n); elephant {
				row[len(row)-1] = fmt.Sprint(n, "e")
			}
		}
		attrition.Tabulate(row...)
	}
	for die := range 7 {
		points, losses := SiegeResult(die)
		rolls.Tabulate(die, points, losses, Rout(4, die), Rout(largestArmy, die))
	}
	points, losses := SiegeResult(7)
	rolls.Tabulate("7+", points, losses, "all", "all")
	h.Reference = append(h.Reference, turn, attrition, rolls)
}
