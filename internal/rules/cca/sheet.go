package cca

import (
	"punica/internal/scene"
	"punica/internal/words"
)

// Print implements [game.Printer].
func (s *State) Print(h *scene.Handout) {
	turn := scene.Section{Title: "A turn"}
	for _, army := range s.Armies {
		turn.Sayf("CCA-17", "%s starts with %s, and wins with %s.", army.Name, words.Count(army.Cards, "card", "cards"), words.Count(army.Banners, "banner", "banners"))
	}
	turn.Sayf("CCA-15", "%s goes first. Play a card, name the pieces that it orders, move them, battle with them, and draw a card.", s.Armies[s.First].Name)
	turn.Sayf("CCA-23", "A leader who is ordered alone moves up to %d hexes.", leaderMove)

	battle := scene.Section{Title: "Battle"}
	battle.Say("CCA-36", "Fire with 2 dice, or with 1 after moving. Only the target's class face hits.")
	battle.Say("CCA-32", "In close combat the class face hits. So does a sword, unless the troops' notes say not, and a helmet if your leader is with the unit or next to it.")
	battle.Say("CCA-41", "Only its class face hits a unit that evades. There is then no battle back and no advance.")
	battle.Say("CCA-40", "A defender that keeps its hex may battle back. If it does not keep it, the attacker may advance.")
	battle.Say("CCA-50", "A unit may ignore one flag for its leader, and one for two friends next to it. It loses a block for each hex that it cannot retreat.")
	battle.Say("CCA-71", "When his unit loses blocks, a leader falls to two helmets on 2 dice, or to one on 1 die if the unit is eliminated.")
	if s.House.OneHelmet {
		battle.Say("HIM-7", "A leader's help scores one helmet in a roll at most.")
	}
	if s.House.SwordOrFlag {
		battle.Say("HIM-5", "An attached leader may cancel a sword in place of a flag.")
	}
	if s.House.Outflanking {
		battle.Say("HIM-14", "Outflanked: "+s.outflankedText())
	}
	h.Reference = append(h.Reference, turn, battle)
}
