package galley

import (
	"slices"

	"punica/internal/geom"
	"punica/internal/scene"
)

// overlays shows a ship's reach, its field of fire from where it would end, and how near its mates it must stay.
func (s *State) overlays(lead ID, ships geom.Set, end geom.Pose) []scene.Overlay {
	overlays := []scene.Overlay{{Kind: scene.OverlayReach, Label: "Reach", Rule: "NAV-9", Shape: geom.Points(s.reach(lead)), Radius: int(s.BaseWidth / 2)}}
	if s.Ships[lead].shots > 0 {
		overlays = append(overlays, s.arcs(end)...)
	}
	for id := range s.Body.Minus(s.ToMove).Minus(ships).All {
		base := s.Ships[id].Corners()
		overlays = append(overlays, scene.Overlay{Kind: scene.OverlayCommand, Label: "Cohesion", Rule: "NAV-8", Shape: geom.Points(base[:]), Radius: int(s.Cohesion)})
	}
	return overlays
}

// reach outlines where a ship can take its centre in open water: the ends of its courses that turn as early as they can.
func (s *State) reach(id ID) []geom.Vec {
	side := func(way geom.Angle) (outline []geom.Vec) {
		at, left := s.Ships[id].Pose(), s.Speed(id)
		outline, inner := []geom.Vec{at.Step(0, left).Vec}, []geom.Vec{at.Vec}
		for turned := 0; left >= s.Straight+s.TurnCost && turned+s.Helm <= 180; turned += s.Helm {
			at, left = at.Step(0, s.Straight), left-s.Straight-s.TurnCost
			for third := range geom.Angle(4) {
				outline = append(outline, at.Turn(at.Vec, way*geom.Angle(s.Helm)*geom.Degree*third/3).Step(0, left).Vec)
			}
			at, inner = at.Turn(at.Vec, way*geom.Angle(s.Helm)*geom.Degree), append(inner, at.Vec)
		}
		slices.Reverse(inner)
		return append(outline, inner...)
	}
	port := side(-1)
	slices.Reverse(port)
	return append(port, side(1)...)
}

// arcs outlines the two fields of fire of a ship at a pose (NAV-17).
func (s *State) arcs(at geom.Pose) (overlays []scene.Overlay) {
	for _, way := range [2]int64{-1, 1} {
		x, y := way*s.BaseWidth/2, s.BaseLength/2
		outline := []geom.Vec{at.Step(x, -y).Vec, at.Step(x, y).Vec}
		for a := geom.Quarter / 2; a <= 3*geom.Quarter/2; a += geom.Quarter / 8 {
			out := a.Dir().Times(s.Range)
			outline = append(outline, at.Step(x+way*out.X, out.Y+pick(a <= geom.Quarter, y, -y)).Vec)
		}
		overlays = append(overlays, scene.Overlay{Kind: scene.OverlayArc, Label: "Artillery", Rule: "NAV-17", Shape: geom.Points(outline)})
	}
	return overlays
}
