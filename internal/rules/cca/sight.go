package cca

import "punica/internal/hex"

// sightLines holds what a shot crosses, by its offset, for every offset within MaxRange.
var sightLines = func() (lines [2*MaxRange + 1][4*MaxRange + 1][]hex.Crossing) {
	for y := -MaxRange; y <= MaxRange; y++ {
		for x := -2*MaxRange + y&1; x <= 2*MaxRange; x += 2 {
			if to := (hex.Coord{X: x, Y: y}); hex.Distance(hex.Coord{}, to) <= MaxRange {
				lines[y+MaxRange][x+2*MaxRange] = hex.Between(hex.Coord{}, to)
			}
		}
	}
	return lines
}()

// Sees reports whether there is a line of sight between two hexes within MaxRange (CCA-37 to CCA-39).
func (s *State) Sees(from, to Hex) bool {
	hills := s.hills
	if s.highGround[from].Has(to) {
		hills = hills.Less(s.highGround[from])
	}
	transparent := Board.Less(s.obstacles.Or(hills).Or(s.Pieces(0)).Or(s.Pieces(1)))
	origin := from.Coord()
	offset := to.Coord().Sub(origin)
	for _, c := range sightLines[offset.Y+MaxRange][offset.X+2*MaxRange] {
		if !transparent.Has(HexAt(origin.Add(c.A))) && !transparent.Has(HexAt(origin.Add(c.B))) {
			return false
		}
	}
	return true
}

// Outflanked reports whether every hex around the unit on a hex holds or touches an enemy unit (HIM-13).
func (s *State) Outflanked(at Hex) bool {
	return s.House.Outflanking && s.surrounded(at)
}

func (s *State) surrounded(at Hex) bool {
	around := at.Neighbours()
	if around.Count() < len(hex.Dirs) {
		return false
	}
	enemies := s.Units[s.KindAt(at).Side.Other()]
	return around.Less(enemies).Less(enemies.Touching()).Empty()
}
