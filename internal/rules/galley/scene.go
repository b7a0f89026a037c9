package galley

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scene"
	"punica/internal/words"
)

// Scene implements [game.Presenter]. Everything is public.
func (s *State) Scene(scene.Viewer) scene.Scene {
	view := scene.Scene{Board: s.board, Turn: scene.Turn{Number: max(s.Turn, 1), Last: s.LastTurn, Side: s.Sides[s.Active].ID, Phase: phaseNames[s.Phase]}}
	if s.Phase == Opening {
		// Until the dice have spoken, show the first battle that they may pick.
		preview := *s
		if s.Setup.Attacker != game.Nobody {
			preview.Field = s.fields[0][s.Setup.Attacker]
		}
		preview.muster()
		s = &preview
	}
	view.Tiles = s.tiles
	if s.Phase > Deploying {
		view.Tiles = slices.DeleteFunc(slices.Clone(s.tiles), func(t scene.Tile) bool { return t.Kind == "zone" })
	}
	view.Pieces = slices.Grow(view.Pieces, len(s.Ships))
	for id := range s.OnTable().All {
		view.Pieces = append(view.Pieces, s.piece(id))
	}
	if s.added != nil {
		slices.SortFunc(view.Pieces, func(a, b scene.Piece) int { return strings.Compare(a.ID, b.ID) })
	}
	for side := range game.Nobody {
		view.Armies[side] = scene.Army{Side: s.Sides[side].ID, Tracks: s.tracks(side), Aim: s.aim(side)}
	}
	return view
}

// Confide implements [game.Confider]. A side has no secrets.
func (*State) Confide(view scene.Scene, _ game.Side) scene.Scene { return view }

func (s *State) tracks(side game.Side) []scene.Track {
	lost := scene.Track{Name: "Lost", Value: s.Loss(side), Rule: "NAV-22"}
	if lost.Value >= s.share(side, s.Shaken) {
		lost.Warning = "The fleet must test its morale at the end of each turn."
	}
	tracks := []scene.Track{{Name: "Fleet", Value: s.StartingPoints(side), Rule: "NAV-22"}, lost}
	switch away, needed := s.Progress(side); {
	case s.Goals[side].Landings > 0:
		tracks = append(tracks, scene.Track{Name: "Landed", Value: away, Goal: needed, Rule: "NAV-26"})
	case needed > 0:
		tracks = append(tracks, scene.Track{Name: "To get away", Value: max(needed-away, 0), Rule: "NAV-26"})
	}
	return tracks
}

func (s *State) piece(id ID) scene.Piece {
	ship, q := &s.Ships[id], s.Of(id)
	p := scene.Piece{ID: s.names[id], At: s.names[id], Name: s.names[id], Kind: q.kind(), Side: s.Sides[q.Side].ID,
		Pose: ship.Box.Pose(ship.Heading), Group: "squadron-" + q.Letter}
	if s.Hulks.Has(id) {
		p.Marks = []string{"hulk"}
		return p
	}
	for _, g := range []scene.Gauge{
		{Name: "hull", Value: int(ship.Hull), Full: q.Hull}, {Name: "oars", Value: int(ship.Oars), Full: q.Oars},
		{Name: "marines", Value: int(ship.Marines), Full: q.Marines}, {Name: "artillery", Value: int(ship.Guns), Full: q.Guns},
	} {
		if g.Full > 0 {
			p.Gauges = append(p.Gauges, g)
		}
	}
	mark := func(key string, on bool) {
		if on {
			p.Marks = append(p.Marks, key)
		}
	}
	mark(leaderNames[ship.Leader], ship.Leader != NoLeader)
	mark("separated", s.Separated.Has(id))
	mark("adrift", s.Speed(id) == 0)
	mark("moved", s.Turn > 0 && !s.Waiting.Or(s.ToMove).Has(id))
	return p
}

// ghost returns a ship as it would lie at a pose.
func (s *State) ghost(id ID, at geom.Pose) scene.Piece {
	p := s.piece(id)
	p.Pose = s.base(at).Pose(at.Heading)
	return p
}

// fittings names what the squadron's ships have beyond their class.
func (q *Squadron) fittings() (names []string) {
	if q.Guns > 0 {
		names = append(names, "artillery")
	}
	for o, name := range [optionCount]string{"a corvus", "an elite crew", "a poor crew", "towers", "a harpax"} {
		if q.has[o] {
			names = append(names, name)
		}
	}
	return names
}

// kind is the legend's key for the squadron's ships.
func (q *Squadron) kind() string { return "ship-" + q.Key + pick(q.added, "", "-"+q.Letter) }

func (f *Field) drawTiles() (tiles []scene.Tile) {
	add := func(kind, side string, r geom.Rect) {
		tiles = append(tiles, scene.Tile{ID: fmt.Sprintf("t%02d", len(tiles)), Kind: kind, Side: side, Shape: r.Outline()})
	}
	for _, r := range f.Shoals {
		add("shoal", "", r)
	}
	for _, r := range f.Land {
		add(pick(f.Sea.Grow(-1).Holds(r), "island", "shore"), "", r)
	}
	for side, goal := range f.Goals {
		add("zone", f.Sides[side].ID, f.Zones[side])
		if band := goal.Exit.Grow(Inch / 2); goal.Share+goal.Landings > 0 {
			band.Min, band.Max = f.Sea.Box().Nearest(band.Min), f.Sea.Box().Nearest(band.Max)
			add(pick(goal.Landings > 0, "beach", "exit"), f.Sides[side].ID, band)
		}
	}
	return tiles
}

func (th *theatre) drawBoard() *scene.Board {
	fact := func(rule, format string, args ...any) []scene.Fact {
		return []scene.Fact{{Text: fmt.Sprintf(format, args...), Rule: rule}}
	}
	land := fact("NAV-12", "No ship can cross it, and it blocks artillery.")
	board := &scene.Board{
		Table: &scene.Table{Width: int(th.Sea.Max.X), Depth: int(th.Sea.Max.Y), Measure: "inches", PerMeasure: int(Inch), Ground: "sea"},
		Sides: [2]scene.Side{{ID: th.Sides[0].ID, Name: th.Sides[0].Name, Edge: "bottom"}, {ID: th.Sides[1].ID, Name: th.Sides[1].Name, Edge: "top"}},
		Open:  true,
		Legend: map[string]scene.Legend{
			"shore":  {Name: "Land", Icon: "shore", Facts: land},
			"island": {Name: "Island", Icon: "island", Facts: land},
			"shoal":  {Name: "Shoal", Icon: "shoal", Facts: fact("NAV-13", "A deep ship that crosses it rolls a die. On %d or less it stops and loses a hull point.", th.Aground)},
			"zone":   {Name: "Deployment zone", Icon: "zone", Facts: fact("NAV-26", "The fleet starts wholly inside it.")},
			"exit":   {Name: "Way out", Icon: "exit", Facts: fact("NAV-26", "A ship of this side that touches the edge here gets away.")},
			"beach":  {Name: "Landing beach", Icon: "exit", Facts: fact("NAV-26", "A transport that touches the shore here lands its troops.")},

			"hull":      {Name: "Hull", Icon: "hull", Code: "H", Facts: fact("NAV-11", "With half lost, speed is halved. With none left, the ship sinks.")},
			"oars":      {Name: "Oar banks", Icon: "oars", Code: "O", Facts: fact("NAV-11", "With half lost, speed is halved. With none left, the ship cannot move.")},
			"marines":   {Name: "Marines", Icon: "marines", Code: "M", Facts: fact("NAV-20", "Each rolls a die in a boarding fight. A ship with none falls to any boarder.")},
			"artillery": {Name: "Artillery", Icon: "artillery", Code: "A", Facts: fact("NAV-17", "Each piece shoots to either side, up to %s.", ruler.Words(th.Range))},

			"admiral":   {Name: "Admiral", Icon: "general", Code: "Adm", Facts: fact("NAV-4", "Adds %d to initiative and morale, and %s to his ship's boarding.", th.AdmiralBonus, dice(th.LeaderDice))},
			"commander": {Name: "Commander", Icon: "general", Code: "Cdr", Facts: fact("NAV-4", "Adds %s to his ship's boarding.", dice(th.LeaderDice))},
			"hulk":      {Name: "Hulk", Icon: "hulk", Code: "X", Facts: fact("NAV-21", "Taken by boarders. It counts as lost, and is only an obstacle.")},
			"separated": {Name: "Separated", Icon: "separated", Code: "Sep", Facts: fact("NAV-8", "Cut off from its squadron: it must try to rejoin, and cannot attack.")},
			"adrift":    {Name: "Adrift", Icon: "adrift", Code: "0", Facts: fact("NAV-11", "It has no oars left, and can neither move nor ram back.")},
			"moved":     {Name: "Has moved", Icon: "moved", Code: "✓", Facts: fact("NAV-6", "It does not move again this turn.")},
		},
	}
	for _, pair := range th.fields {
		for _, q := range pair[0].Squadrons {
			board.Legend[q.kind()] = th.legend(&q)
		}
	}
	for _, c := range th.classes {
		q := plainSquadron(c)
		board.Legend[q.kind()] = th.legend(&q)
	}
	for i := range maxSquadrons {
		board.Legend["squadron-"+letter(i)] = scene.Legend{Name: "Squadron " + letter(i), Code: letter(i)}
	}
	return board
}

func (th *theatre) legend(q *Squadron) scene.Legend {
	l := scene.Legend{Name: words.Sentence(q.Name), Icon: q.Icon, Code: q.Letter, Width: int(th.BaseWidth), Depth: int(th.BaseLength), Stats: []scene.Stat{
		{Name: "Speed", Value: ruler.Format(q.Speed)}, {Name: "Ram", Value: strconv.Itoa(q.Ram)},
		{Name: "Save", Value: pick(q.Save == noSave, "none", strconv.Itoa(q.Save)+"+")}, {Name: "Points", Value: strconv.Itoa(q.Points)},
	}}
	fact := func(on bool, rule string, text ...string) {
		if on {
			l.Facts = append(l.Facts, scene.Fact{Text: strings.Join(text, ""), Rule: rule})
		}
	}
	fact(len(q.fittings()) > 0, "NAV-3", "Has ", words.List(q.fittings(), "and"), ".")
	fact(q.has[corvus], "NAV-19", "The corvus adds ", strconv.Itoa(th.CorvusBonus), " to its rolls to grapple.")
	fact(q.has[towers], "NAV-20", "Towers add ", strconv.Itoa(th.TowersBonus), " to its dice in the first round of a boarding.")
	fact(q.has[harpax], "NAV-19", "The harpax can grapple from ", ruler.Words(th.HarpaxRange), " away.")
	fact(q.famous && !th.Basic, "NAV-4", "Moves ", ruler.Words(th.FamousSpeed), " further while its famous admiral lives.")
	fact(!q.Warship, "NAV-2", "Starts no attack.")
	fact(q.Warship && !q.Boards, "NAV-2", "Cannot start a boarding.")
	fact(q.Deep && !th.Basic, "NAV-13", "Can run aground on a shoal.")
	return l
}

func dice(n int) string { return words.Count(n, "die", "dice") }
