package onehour

import (
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scene"
	"punica/internal/words"
)

// Deployed implements [game.Deployer].
func (s *State) Deployed() bool { return s.Phase >= Drawing }

// Print implements [game.Printer].
func (s *State) Print(h *scene.Handout) {
	rules := scene.Section{Title: "Set-up: " + s.Layout.Name}
	rules.Say("OHW-31", s.aims())
	rules.Say("OHW-5", s.Forces[s.Active].Name+" moves first.")
	for i := range h.Rosters {
		side := game.Side(0)
		if h.Rosters[i].Side == s.Forces[1].ID {
			side = 1
		}
		s.printForce(h, &h.Rosters[i], side)
		for _, w := range s.RoleOf(side).Waves {
			rules.Say("OHW-30", fmt.Sprintf("%s may bring on %s from turn %d, on the %s edge. North is at the top.",
				s.Forces[side].Name, words.Count(w.Units, "unit", "units"), w.Turn, edgeNames[w.Edge]))
			h.Zones = append(h.Zones, scene.Overlay{Kind: scene.OverlaySetUp, Shape: s.strip(w.Edge, w.From, w.To, s.Base/4).Outline()})
		}
	}
	if dealt := s.Layout.Dealt; dealt != nil {
		var lines []string
		for _, depth := range dealt.Lines {
			lines = append(lines, ruler.Words(depth))
		}
		h.SetUp = []scene.Fact{
			{Rule: "SOLO-25", Text: fmt.Sprintf("Shuffle %d terrain cards with as many blanks, and deal one to each sixth of the table.", drawn)},
			{Rule: "SOLO-27", Text: "Toss for edges, and for who goes first. Deploy a line each in turn, within " + words.List(lines, "and then") + " of your edge."},
		}
	} else {
		h.SetUp = []scene.Fact{{Rule: "OHW-29", Text: s.Forces[s.sideIn(s.Layout.Deploys)].Name + " deploys first. Each side keeps to its marked zone, or to the places shown."}}
	}
	h.Rules, h.Reference = append(h.Rules, rules), append(h.Reference, s.quickReference()...)
}

// printForce adds a side's zone, its army's die and its chance deck.
func (s *State) printForce(h *scene.Handout, r *scene.Roster, side game.Side) {
	if zone := s.RoleOf(side).Zone; zone != (geom.Rect{}) {
		h.Zones = append(h.Zones, scene.Overlay{Kind: scene.OverlaySetUp, Shape: zone.Outline()})
	}
	rosters := s.rosters(side)
	if die := slices.IndexFunc(rosters, func(roster Roster) bool { return s.fits(side, roster) }); len(rosters) > 1 {
		r.Facts = append(r.Facts, scene.Fact{Text: fmt.Sprintf("Army %d of the table. A box is a hit.", die+1), Rule: "SOLO-22"})
	}
	for card, copies := range s.Decks[side] {
		if copies > 0 {
			r.Lines = append(r.Lines, scene.RosterLine{Label: Card(card).Name(), Note: "chance card", Boxes: []scene.Boxes{{Count: int(copies)}}})
		}
	}
}

// fits reports whether a side's units are those of a roster, less any that were left out.
func (s *State) fits(side game.Side, roster Roster) bool {
	for id := range s.army(side).All {
		if i := int(id % MaxUnits); i >= len(roster) || roster[i] != s.Units[id].Troop {
			return false
		}
	}
	return true
}

func (s *State) quickReference() []scene.Section {
	turn := scene.Section{Title: "A turn"}
	turn.Say("OHW-5", "Move, shoot, strike in each melee, and remove the eliminated. Only the side whose turn it is rolls.")
	turn.Say("OHW-16", "A unit that has moved cannot shoot, unless its type may.")
	turn.Say("OHW-19", "Hits are a die plus the unit's modifier. Double a melee blow at a flank or rear. Halve for armour, and again for terrain. Round up.")
	turn.Say("OHW-15", "A unit attacked in flank or rear may turn to face, unless its front is engaged.")
	turn.Say("OHW-20", fmt.Sprintf("A unit is eliminated at %d hits.", Stamina))
	if s.Punic {
		turn.Say("OHW-23", fmt.Sprintf("The general's unit adds %d in melee.", veteranBonus))
	}
	if !s.ChanceCards {
		return []scene.Section{turn}
	}
	cards := scene.Section{Title: "Chance cards: draw one to begin your turn"}
	for _, key := range cardKeys {
		cards.Say(cardFaces[key].Rule, cardFaces[key].Name+": "+cardFaces[key].Text)
	}
	return []scene.Section{turn, cards}
}
