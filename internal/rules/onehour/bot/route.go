package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/onehour"
)

// This file finds the way round closed terrain.

const maxCorners = 4 * onehour.MaxFeatures

// roadMap holds the terrain that a kind of unit must go round, and the corners to go round it by.
type roadMap struct {
	// It is a pure function of these two.
	ground onehour.Ground
	setup  *onehour.Setup

	walls   []geom.Box
	corners []geom.Vec
	// apart is the straight distance between two corners that see each other.
	apart [maxCorners][maxCorners]int32

	wallBuffer   [onehour.MaxFeatures]geom.Box
	cornerBuffer [maxCorners]geom.Vec
}

const noWay = 1 << 28

func (r *roadMap) draw(s *onehour.State, troop *onehour.Troop) {
	r.ground, r.setup, r.walls, r.corners = s.Ground, s.Setup, r.wallBuffer[:0], r.cornerBuffer[:0]
	core := s.Base/2 - onehour.Inset
	for _, f := range s.Ground.All() {
		if s.Closed(f.Kind, troop) {
			r.walls = append(r.walls, f.Box().Grow(core-inch/10))
		}
	}
	for _, wall := range r.walls {
		for _, corner := range wall.Grow(core * 3 / 4).Corners() {
			if s.Table.Grow(-s.Base/2).Holds(geom.Rect{Min: corner, Max: corner}) && r.clear(corner, corner) {
				r.corners = append(r.corners, corner)
			}
		}
	}
	for i, a := range r.corners {
		for j, b := range r.corners {
			r.apart[i][j] = r.leg(a, b)
		}
	}
}

func (r *roadMap) clear(from, to geom.Vec) bool {
	for i := range r.walls {
		if r.walls[i].CutBy(from, to) {
			return false
		}
	}
	return true
}

func (r *roadMap) leg(from, to geom.Vec) int32 {
	if !r.clear(from, to) {
		return noWay
	}
	return int32(to.Sub(from).Len())
}

// route is the shortest way to a goal. Its stops run backward from the goal, each with the length that remains from it.
type route struct {
	*roadMap
	stops [8]geom.Vec
	rest  [8]int64
	n     int
}

// roads returns the map for a type.
func (t *tactics) roads(troop *onehour.Troop) *roadMap {
	r := &t.maps[0]
	if troop.Woods {
		r = &t.maps[1]
	}
	if r.setup != t.Setup || r.ground != t.Ground {
		r.draw(t.State, troop)
	}
	return r
}

// plot finds the route between two points. If there is none, it is the straight line.
func (r *roadMap) plot(way *route, from, to geom.Vec) {
	*way = route{roadMap: r, stops: [8]geom.Vec{to}, n: 1}
	if r.clear(from, to) {
		return
	}
	// Each corner's distance from the start is relaxed until none improves.
	var far [maxCorners]int32
	var before [maxCorners]int8
	for i, corner := range r.corners {
		far[i], before[i] = r.leg(from, corner), -1
	}
	for improved := true; improved; {
		improved = false
		for i := range r.corners {
			for j := range r.corners {
				if d := far[i] + r.apart[i][j]; d < far[j] {
					far[j], before[j], improved = d, int8(i), true
				}
			}
		}
	}
	last, least := int8(-1), int32(noWay)
	for i, corner := range r.corners {
		if far[i] < least {
			if d := far[i] + r.leg(corner, to); d < least {
				last, least = int8(i), d
			}
		}
	}
	for ; last >= 0 && way.n < len(way.stops); last, way.n = before[last], way.n+1 {
		way.stops[way.n] = r.corners[last]
		way.rest[way.n] = way.rest[way.n-1] + r.corners[last].Sub(way.stops[way.n-1]).Len()
	}
}

// length returns how far a point is from the goal, joining the route at the latest stop that it can see.
func (way *route) length(from geom.Vec) int64 {
	i := 0
	for i < way.n-1 && !way.clear(from, way.stops[i]) {
		i++
	}
	return way.stops[i].Sub(from).Len() + way.rest[i]
}
