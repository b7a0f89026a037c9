package dba

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

var phaseNames = [phaseCount]string{
	Mustering: "Set-up", Laying: "Terrain", Edging: "Base edges", Pitching: "Camps", Recruiting: "Deployment", Deploying: "Deployment",
	Swapping: "Deployment", Opening: "New bound", Rolling: "PIPs", Assigning: "PIPs", Before: "Moves", Moving: "Moves", After: "Moves",
	Aiming: "Shooting", Shooting: "Shooting", Fighting: "Close combat", Over: "Over",
}

// Scene implements [game.Presenter]. Everything is public but the campaign's cards.
func (s *State) Scene(v scene.Viewer) scene.Scene {
	view := scene.Scene{Board: s.board(), Tiles: s.tiles(), Pieces: make([]scene.Piece, 0, len(s.Elements)),
		Turn: scene.Turn{Number: s.turn(), Side: s.Armies[s.Active].ID, Phase: phaseNames[s.Phase]}}
	for i := range s.Elements {
		if id := ID(i); s.shown(id) {
			p := s.piece(id, s.At(id).Box, s.At(id).Heading)
			p.Marks = s.marks(id)
			view.Pieces = append(view.Pieces, p)
		}
	}
	for side := range game.Nobody {
		army := scene.Army{Side: s.Armies[side].ID, Tracks: s.tracks(side), Held: max(s.hand(side), 0), Aim: s.victoryWords()}
		// In a campaign the count is of the whole hand, though only the cards of use in a battle are shown.
		if s.Unseen == 0 {
			army.Hand = s.playable(side)
			army.Held = len(army.Hand)
		}
		view.Armies[side] = army
	}
	s.showArrivals(&view)
	if c := &s.Combat; c.Mode != 0 && s.shown(c.Who[0]) && s.shown(c.Who[1]) {
		view.Focus = scene.Focus{From: s.Name(c.Who[0]), To: s.Name(c.Who[1])}
	}
	if v != scene.Spectator {
		return s.Confide(view, game.Side(v))
	}
	return view
}

// Confide implements [game.Confider].
func (s *State) Confide(view scene.Scene, to game.Side) scene.Scene {
	view.Armies[to].Hand = s.playable(to)
	return view
}

// playable lists the cards of a side's hand that are of use in a battle.
func (s *State) playable(side game.Side) []string {
	return (s.Hosts[side].Held & s.Armies[side].Playable).keys()
}

// shown reports whether an element is a piece of the scene. A camp is one while its followers hold it.
func (s *State) shown(id ID) bool {
	return s.At(id).Present() && (!s.IsCamp(id) || s.Hosts[s.origin(id)].Followers)
}

func (s *State) piece(id ID, box geom.Box, heading geom.Angle) scene.Piece {
	e := s.At(id)
	p := scene.Piece{ID: s.Name(id), At: s.Name(id), Kind: s.troopKey(e.Troop), Side: s.Armies[e.Side].ID, Pose: box.Pose(heading)}
	if len(s.Armies[e.Side].Generals) > 1 && !s.IsCamp(id) {
		p.Group = commandKey(e.Side, int(e.Command))
	}
	if s.IsGeneral(id) {
		p.Name = s.general(e.Side, int(e.Command))
	}
	return p
}

func (s *State) marks(id ID) (marks []string) {
	e := s.At(id)
	add := func(on bool, mark string) {
		if on {
			marks = append(marks, mark)
		}
	}
	add(s.IsGeneral(id), markGeneral)
	add(s.Phase == Moving && e.Moves > 0, markSpent)
	add(e.Flanked(), markFlanked)
	add(s.CommandOf(id).Withdrawing && !s.IsCamp(id), markWithdrawing)
	return marks
}

func (s *State) tiles() []scene.Tile {
	tiles := make([]scene.Tile, 0, len(s.Features)+2)
	for i := range s.Features {
		f := &s.Features[i]
		tile := scene.Tile{ID: fmt.Sprintf("t%02d", i+1), Kind: f.Kind.Key()}
		switch {
		case f.Kind&(River|Road) != 0:
			if tile.Line, tile.Width = geom.Points(f.Line()), int(f.Width); f.Kind == River && s.deepWater() == 0 {
				tile.Kind = tilePaltry
			}
		case f.Kind&hills != 0:
			tile.Line = geom.Points(f.Line())
			fallthrough
		default:
			tile.Shape = geom.Points(f.Outline())
		}
		if s.Phase == Laying && tile.Shape != nil {
			tile.Count = i + 1
		}
		tiles = append(tiles, tile)
	}
	for side, id := range s.Camp {
		if camp := s.At(id); camp.Fate == OnTable {
			tiles = append(tiles, scene.Tile{ID: "u" + strconv.Itoa(side), Kind: tileCamp, Side: s.Armies[side].ID, Shape: outline(camp.Box)})
		}
	}
	return tiles
}

func outline(box geom.Box) []scene.Point {
	corners := box.Corners()
	return geom.Points(corners[:])
}

func lossTrack(general string) string { return "Lost by " + general }

// victoryWords says how a battle is won.
func (s *State) victoryWords() string {
	switch {
	case s.Panics():
		return "An army whose losses reach its panic level tests at the end of every turn, and loses if it fails."
	case s.Beaten:
		return "A command that loses its general or a third of its elements is beaten, and withdraws. An army loses once its beaten commands make up more than half of it."
	}
	return "Destroy a third of the enemy's elements, or his general, while losing fewer than he does."
}

// tracks gives a side's PIPs, how near it is to breaking, its chips and its clock.
func (s *State) tracks(side game.Side) (tracks []scene.Track) {
	commands, army := s.Commands(side), &s.Armies[side]
	warn := func(t scene.Track, due bool, format string, args ...any) {
		if due {
			t.Warning = fmt.Sprintf(format, args...)
		}
		tracks = append(tracks, t)
	}
	size, lost := s.Strength(side, -1)
	switch {
	case s.Panics():
		lost = s.PanicLosses(side)
		warn(scene.Track{Name: "Lost", Value: lost, Goal: army.Panic, Rule: "CAN-7"}, army.Panic > 0 && lost >= army.Panic,
			"The army has reached its panic level of %d, and tests at the end of every turn.", army.Panic)
	case s.Beaten:
		var leaving []string
		for c, command := range commands {
			if size, lost = s.Strength(side, c); size > 0 {
				t := scene.Track{Name: lossTrack(s.general(side, c)), Value: lost, Goal: (size + 2) / 3, Rule: "DBA-H8"}
				warn(t, !command.Withdrawing && lost > 0 && lost == t.Goal-1, "One more loss beats %s's command.", s.general(side, c))
				if command.Withdrawing {
					leaving = append(leaving, s.general(side, c))
				}
			}
		}
		if leaving != nil {
			first := slices.IndexFunc(tracks, func(t scene.Track) bool { return t.Name == lossTrack(leaving[0]) })
			tracks[first].Warning = "Withdrawing: " + strings.Join(leaving, ", ") + "."
		}
	default:
		warn(scene.Track{Name: "Lost", Value: lost, Goal: BreakPoint(size), Rule: "DBA-49"}, s.Phase != Over && lost > 0 && lost >= BreakPoint(size)-1,
			"The army is about to break.")
	}
	var chips [2]int
	var had [2]bool
	for c := range commands {
		t := scene.Track{Name: "PIPs", Value: commands[c].Pips, Rule: "DBA-14"}
		if len(commands) > 1 {
			t.Name += ": " + s.general(side, c)
		}
		if side == s.Active && s.Phase >= Assigning && s.Phase <= Moving && (c == 0 || t.Value > 0 || s.leads(&commands[c])) {
			tracks = append(tracks, t)
		}
		if c < len(army.Generals) {
			had = [2]bool{had[0] || army.Generals[c].AdvantageChips > 0, had[1] || army.Generals[c].InitiativeChips > 0}
			for kind, n := range commands[c].Chips {
				chips[kind] += n * count(s.leads(&commands[c]))
			}
		}
	}
	for kind, name := range [2]string{"Advantage chips", "Initiative chips"} {
		if had[kind] {
			tracks = append(tracks, scene.Track{Name: name, Value: chips[kind], Rule: "CAN-9"})
		}
	}
	if s.Delay > 0 && side == s.Attacker && s.Ending == "" {
		quiet := s.Quiet * count(!s.Stir)
		warn(scene.Track{Name: "Delay clock", Value: quiet, Goal: s.Delay, Rule: "DBA-H12"}, 3*(s.Delay-quiet) <= s.Delay,
			"%s left: %s loses unless someone recoils or is destroyed.", plural(s.Delay-quiet, "bound"), army.Name)
	}
	return tracks
}
