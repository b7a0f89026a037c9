package solo

import (
	"fmt"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

// draw builds the board.
func (s *Setup) draw() *scene.Board {
	b := &scene.Board{Map: &scene.Map{}, Open: true, Legend: map[string]scene.Legend{
		"army": {Name: "Armies", Icon: "legion", Facts: []scene.Fact{
			{Text: "An army crosses one link a turn.", Rule: "SOLO-7"},
			{Text: "Each army beyond the first adds a Rally card in battle.", Rule: "SOLO-20"},
			{Text: fmt.Sprintf("A side keeps at most %d in a region.", s.Stack), Rule: "SOLO-8"},
		}},
		"commander": {Name: "Commander", Icon: "general", Facts: []scene.Fact{
			{Text: "He crosses one link a turn, with armies or alone, and is never lost.", Rule: "SOLO-9"},
			{Text: "He adds an Initiative card in battle.", Rule: "SOLO-20"},
		}},
		"moved":   {Name: "Has moved", Icon: "spent", Facts: []scene.Fact{{Text: "It cannot move again this turn.", Rule: "SOLO-7"}}},
		"control": {Name: "Held", Icon: "control", Facts: []scene.Fact{{Text: "Only this side has armies here."}}},
	}}
	for r, place := range s.Regions {
		space := scene.Space{Name: place.Name, Lon: place.Lon, Lat: place.Lat, Kind: scene.SpacePlain, Province: place.Name}
		for _, p := range s.Sides {
			if p.Goal == Region(r) {
				space.Kind = scene.SpaceCapital
				space.Facts = append(space.Facts, scene.Fact{Text: p.Name + " wins at once if it alone has armies here.", Rule: "SOLO-14"})
			}
		}
		b.Map.Spaces, b.Map.Provinces = append(b.Map.Spaces, space), append(b.Map.Provinces, scene.Province{Name: place.Name})
	}
	for _, link := range s.Links {
		kind, by, space := scene.LinkRoad, "land", &b.Map.Spaces[link.From]
		if link.Sea {
			kind, by = scene.LinkSea, "sea"
		}
		if link.From < link.To {
			b.Map.Links = append(b.Map.Links, scene.Link{From: s.name(link.From), To: s.name(link.To), Kind: kind})
		}
		limit := "up to " + armies(link.Cap)
		if link.Cap == noCap {
			limit = "any number of armies"
		}
		space.Facts = append(space.Facts, scene.Fact{Text: fmt.Sprintf("To %s by %s: %s a turn.", s.name(link.To), by, limit), Rule: "SOLO-7"})
	}
	for side, p := range s.Sides {
		b.Sides[side] = scene.Side{ID: p.ID, Name: p.Name}
	}
	return b
}

func (s *Setup) commanderID(side game.Side) string { return s.Sides[side].ID + "-commander" }

// heapID names a side's armies in a region: those that have arrived in the move in hand, or the rest.
func (s *Setup) heapID(side game.Side, r Region, arrived bool) string {
	id := s.Sides[side].ID + "-" + s.Regions[r].ID
	if arrived {
		return id + "-arrived"
	}
	return id + "-armies"
}

// Scene is the same for every viewer.
func (s *State) Scene(scene.Viewer) scene.Scene {
	out := scene.Scene{Board: s.board, Turn: scene.Turn{Number: max(s.Turn, 1), Last: s.Turns, Name: s.years(), Phase: phases[s.Phase]}}
	if s.Phase == Moving || s.Phase == Recruiting {
		out.Turn.Side = s.Sides[s.Active].ID
	}
	var stakes string
	if s.Phase == AtSea {
		stakes = "The fleets meet to settle who moves first this turn: the loser must, and the winner sees what he does. No army is at stake."
	}
	if s.Phase == Fighting && s.Front < s.end() && s.Contested(s.Front) {
		at := s.field()
		out.Focus = scene.Focus{From: s.name(at), To: s.name(at)}
		stakes = fmt.Sprintf("In %s, %s has %s and %s has %s. The loser of this battle removes one; after a draw, both do.",
			s.name(at), s.Sides[0].Name, armies(s.Armies[0][at]), s.Sides[1].Name, armies(s.Armies[1][at]))
	}
	for side := range game.Nobody {
		id := s.Sides[side].ID
		out.Armies[side] = scene.Army{Side: id, Tracks: []scene.Track{{Name: "Armies", Value: s.Count(side), Rule: "SOLO-15"}}, Aim: stakes}
		out.Pieces = s.pieces(out.Pieces, side)
		for r := range s.end() {
			if s.Armies[side][r] > 0 && !s.Contested(r) {
				out.Tiles = append(out.Tiles, scene.Tile{ID: s.Regions[r].ID, Kind: "control", Side: id, Province: s.name(r)})
			}
		}
	}
	slices.SortFunc(out.Pieces, func(a, b scene.Piece) int { return strings.Compare(a.ID, b.ID) })
	slices.SortFunc(out.Tiles, func(a, b scene.Tile) int { return strings.Compare(a.ID, b.ID) })
	return out
}

// Confide implements [game.Confider]. A side has no secrets.
func (*State) Confide(view scene.Scene, _ game.Side) scene.Scene { return view }

func (s *State) pieces(pieces []scene.Piece, side game.Side) []scene.Piece {
	p, moved := s.Sides[side], []string{"moved"}
	for r := range s.end() {
		var arrived uint8
		if side == s.Active {
			arrived = s.arrived[r]
		}
		heap := scene.Piece{Kind: "army", Side: p.ID, At: s.name(r)}
		if heap.ID, heap.Strength = s.heapID(side, r, false), int(s.Armies[side][r]-arrived); heap.Strength > 0 {
			pieces = append(pieces, heap)
		}
		if heap.ID, heap.Strength, heap.Marks = s.heapID(side, r, true), int(arrived), moved; arrived > 0 {
			pieces = append(pieces, heap)
		}
	}
	if at := s.Commanders[side]; at != Nowhere {
		commander := scene.Piece{ID: s.commanderID(side), Kind: "commander", Side: p.ID, At: s.name(at), Name: p.Commander.Name, Leader: true}
		if side == s.Active && s.led {
			commander.Marks = moved
		}
		pieces = append(pieces, commander)
	}
	return pieces
}
