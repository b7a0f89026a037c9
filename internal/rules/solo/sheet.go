package solo

import "punica/internal/scene"

// Print implements [game.Printer].
func (s *State) Print(h *scene.Handout) {
	turn := scene.Section{Title: "A turn"}
	turn.Say("SOLO-6", "Fight the sea battle. Its loser moves first, and then its winner.")
	turn.Sayf("SOLO-7", "An army crosses one link. A side keeps %s in a region at most.", armies(s.Stack))
	turn.Say("SOLO-12", "Fight a battle wherever both sides have armies. The loser removes one; after a draw, both do.")
	where, compared := "each region", "at least as many as"
	if s.OneRecruit {
		where = "one region"
	}
	if s.NeedsMore {
		compared = "more than"
	}
	turn.Sayf("SOLO-13", "%s, a side may add an army in %s where it has armies, and %s the enemy.",
		[...]string{AtEnd: "After the battles", BeforeOwnMove: "Before its move", AtStart: "Before the moves"}[s.Recruits], where, compared)
	for _, p := range s.Sides {
		if p.Commander.Turn > 0 {
			turn.Sayf("SOLO-10", "%s arrives on turn %d.", p.Commander.Name, p.Commander.Turn)
		}
		turn.Sayf("SOLO-14", "%s wins at once if it alone has armies in %s.", p.Name, s.name(p.Goal))
	}
	turn.Sayf("SOLO-15", "After turn %d, the side with more armies wins a partial victory.", s.Turns)

	links := scene.Section{Title: "Links", Columns: []string{"Between", "And", "By", "Armies a turn"}}
	for _, link := range s.Links {
		by, most := "land", any(link.Cap)
		if link.Sea {
			by = "sea"
		}
		if link.Cap == noCap {
			most = "any"
		}
		if link.From < link.To {
			links.Tabulate(s.name(link.From), s.name(link.To), by, most)
		}
	}
	h.Reference = append(h.Reference, turn, links)
}
