package onehour

import (
	"fmt"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// Scene implements [game.Presenter]. Everyone sees the same.
func (s *State) Scene(scene.Viewer) scene.Scene {
	view := scene.Scene{
		Board:  s.board(),
		Turn:   scene.Turn{Number: max(s.Turn, 1), Last: s.Turns, Side: s.Forces[s.Active].ID, Phase: phaseNames[s.Phase]},
		Tiles:  s.tiles(),
		Pieces: []scene.Piece{},
	}
	if s.Phase < Deploying {
		view.Turn.Phase = phaseNames[0]
	}
	for side := range game.Nobody {
		view.Armies[side] = scene.Army{Side: s.Forces[side].ID, Tracks: s.tracks(side)}
		if s.Layout != nil {
			view.Armies[side].Aim = s.aims()
		}
		if card := s.Cards[side]; card != NoCard {
			view.Armies[side].Played = cardKeys[card]
		}
		for id := range s.army(side).All {
			view.Pieces = append(view.Pieces, s.piece(id))
		}
		if s.ChanceCards {
			pile := scene.Pile{Name: s.Forces[side].Name + "'s chance cards", Count: game.Count(s.Decks[side][:])}
			for card, copies := range s.Decks[side] {
				pile.Cards = append(pile.Cards, slices.Repeat(cardKeys[card:card+1], int(copies))...)
			}
			view.Piles = append(view.Piles, pile)
		}
	}
	slices.SortFunc(view.Pieces, func(a, b scene.Piece) int { return strings.Compare(a.ID, b.ID) })
	return view
}

// Confide implements [game.Confider]. A side has no secrets.
func (*State) Confide(view scene.Scene, _ game.Side) scene.Scene { return view }

func (s *State) board() *scene.Board {
	board := &scene.Board{
		Table:  &scene.Table{Width: int(s.Table.Max.X), Depth: int(s.Table.Max.Y), Measure: "inches", PerMeasure: Inch},
		Legend: s.legend, Cards: cardFaces, Open: true,
	}
	for side := range game.Nobody {
		board.Sides[side] = scene.Side{ID: s.Forces[side].ID, Name: s.Forces[side].Name, Edge: [...]string{"bottom", "top"}[s.PartOf(side)]}
	}
	return board
}

func (s *State) tracks(side game.Side) []scene.Track {
	tracks := []scene.Track{{Name: "Kills", Value: s.Kills(side), Rule: "OHW-31"}}
	switch l := s.Layout; {
	case l == nil:
	case l.Victory == Objectives:
		tracks = slices.Insert(tracks, 0, scene.Track{Name: "Objectives", Value: s.held(side), Goal: len(l.Objectives), Rule: "OHW-31"})
	case l.Victory == Escape && side == s.Attacker:
		tracks = slices.Insert(tracks, 0, scene.Track{Name: "Escaped", Value: s.Those(side, Exited).Len(), Goal: l.ToWin, Rule: "OHW-31"})
	}
	return tracks
}

// roadWidth is how wide a road, or the mark of a way out, is drawn.
const roadWidth = 2 * verge

func (s *State) tiles() []scene.Tile {
	tiles := []scene.Tile{}
	if s.Layout == nil {
		return tiles
	}
	add := func(tile scene.Tile) {
		tile.ID = fmt.Sprintf("t%02d", len(tiles))
		tiles = append(tiles, tile)
	}
	terrain := slices.Clone(s.Layout.Terrain)
	if s.Layout.Dealt != nil {
		terrain = slices.Clone(s.Ground.All())
	}
	slices.SortStableFunc(terrain, func(a, b Feature) int { return int(a.Kind) - int(b.Kind) })
	for _, f := range terrain {
		add(f.tile())
	}
	for _, at := range s.Layout.Objectives {
		tile := scene.Tile{Kind: tileObjective, Shape: geom.Points(geom.Ellipse(nil, geom.Pose{Vec: at}, 2*Hold, 2*Hold, 36))}
		if side := s.holder(at); side != game.Nobody {
			tile.Side = s.Forces[side].ID
		}
		add(tile)
	}
	if role := &s.Layout.Roles[Attacker]; role.Exits {
		add(scene.Tile{Kind: tileExit, Side: s.Forces[s.Attacker].ID, Shape: s.strip(role.Exit, 0, geom.Far, roadWidth/2).Outline()})
	}
	return tiles
}

func (f *Feature) tile() scene.Tile {
	tile := scene.Tile{Kind: terrainKeys[f.Kind]}
	switch f.Kind {
	case Road:
		tile.Line, tile.Width = geom.Points([]geom.Vec{f.Min, f.Max}), roadWidth
	case River, Stream:
		course := f.Box()
		if course.HalfWidth > course.HalfDepth {
			course = course.Right()
		}
		ends := []geom.Vec{course.Back().Ahead(0).Centre, course.Ahead(0).Centre}
		tile.Line, tile.Width = geom.Points(ends), int(2*course.HalfWidth)
	default:
		tile.Shape = f.Outline()
	}
	return tile
}

// strip returns the ground along a stretch of an edge, to a depth.
func (s *Setup) strip(e Edge, from, to, depth int64) geom.Rect {
	r := s.Table
	if e == North || e == South {
		r.Min.X, r.Max.X = from, min(to, r.Max.X)
	} else {
		r.Min.Y, r.Max.Y = from, min(to, r.Max.Y)
	}
	switch e {
	case North:
		r.Min.Y = r.Max.Y - depth
	case East:
		r.Min.X = r.Max.X - depth
	case South:
		r.Max.Y = depth
	case West:
		r.Max.X = depth
	}
	return r
}

func (s *State) piece(id ID) scene.Piece {
	u, side := &s.Units[id], SideOf(id)
	p := scene.Piece{ID: s.tag(id), At: s.tag(id), Name: s.tag(id), Kind: u.key(), Side: s.Forces[side].ID,
		Strength: max(Stamina-u.Hits, 0), Full: Stamina, Pose: pose(u.Centre, u.Heading)}
	if u.Veteran {
		if p.Marks = append(p.Marks, markGeneral); s.Forces[side].Commander != NoCommander {
			p.Name += " (" + commanderNames[s.Forces[side].Commander] + ")"
		}
	}
	if u.Status == Waiting {
		p.Pose, p.Marks = pose(s.bench(id)), append(p.Marks, markWaiting)
	}
	if (u.Moved || u.Held) && side == s.Active {
		p.Marks = append(p.Marks, markSpent)
	}
	if u.Links != [4]ID{u.Links[Front], None, None, None} {
		p.Marks = append(p.Marks, markFlanked)
	}
	return p
}

func pose(at geom.Vec, heading int) *scene.Pose {
	return &scene.Pose{X: int(at.X), Y: int(at.Y), Heading: heading * int(geom.Degree)}
}

// bench returns where a waiting unit is shown: in a row just off its side's edge of the table.
func (s *State) bench(id ID) (at geom.Vec, heading int) {
	waiting, place := s.Those(SideOf(id), Waiting), 0
	for other := range waiting.All {
		if other < id {
			place++
		}
	}
	pitch := min(s.Base*9/8, s.Table.Max.X/int64(waiting.Len()))
	at = geom.Vec{X: s.Table.Max.X/2 + int64(2*place+1-waiting.Len())*pitch/2, Y: -s.Base * 5 / 8}
	if SideOf(id) != s.Attacker {
		return s.Table.Max.Sub(at), 180
	}
	return at, 0
}
