package galley

import (
	"punica/internal/game"
	"punica/internal/ruler"
	"punica/internal/scene"
)

// Deployed implements [game.Deployer].
func (s *State) Deployed() bool { return s.Phase > Deploying }

// Print implements [game.Printer].
func (s *State) Print(h *scene.Handout) {
	turn := scene.Section{Title: "A turn"}
	turn.Say("NAV-7", "Roll for the initiative, and take turns to activate a squadron. It moves and rams, then shoots, then boards.")
	turn.Sayf("NAV-9", "Row %s straight before each turn. A turn is up to %d°, and uses %s of the move.", ruler.Words(s.Straight), s.Helm, ruler.Words(s.TurnCost))
	turn.Sayf("NAV-10", "As its whole move, a ship may instead go %s astern, or turn about.", ruler.Words(s.Astern))
	turn.Sayf("NAV-8", "A ship more than %s from its squadron's main body must try to rejoin it, and cannot attack.", ruler.Words(s.Cohesion))
	turn.Sayf("NAV-22", "A fleet that has lost %d%% of its points rolls at the end of each turn, less 1 at %d%%. It flees on %d or less.", s.Shaken, s.Broken, s.Flee)
	turn.Sayf("NAV-23", "The battle lasts %d turns at most.", s.LastTurn)
	for side := range game.Nobody {
		turn.Sayf("NAV-26", "%s: %s", s.Sides[side].Name, s.aim(side))
	}

	attacks := scene.Section{Title: "Attacks"}
	attacks.Sayf("NAV-15", "A ram needs a straight run of %s, and scores its Ram in hits. The target cancels each on its Save. Bow to bow, it rams back.", ruler.Words(s.Run))
	attacks.Say("NAV-16", "An oar strike needs the same run, against a side.")
	attacks.Sayf("NAV-17", "Artillery shoots to the side, up to %s. It hits on %d or more, or on %d or more into a bow or stern.", ruler.Words(s.Range), s.Hit, s.HitEndOn)
	attacks.Sayf("NAV-20", "A grapple holds on %d or more. Both ships then roll a die for each marine, and kill on %d or more, until one has none.", s.Grapple, s.Kill)
	attacks.Sayf("NAV-7", "Afterwards an attacker backs off %s.", ruler.Words(s.BackOff))

	results := scene.Section{Title: "Oar strikes and artillery damage", Columns: []string{"Die", "Banks struck off", "A shot destroys", "Rolled again"}}
	told := map[effect]string{killsMarine: "a marine", breaksOars: "an oar bank", wrecksArtillery: "a piece", misfires: "nothing",
		breaksDown: "its own piece", killsLeader: "a leader", rollsAgain: "roll again"}
	for face, banks := range s.Rake {
		results.Tabulate(face+1, banks, told[s.Damage[face]], told[s.Mishap[face]])
	}
	h.Reference = append(h.Reference, turn, attacks, results)
}
