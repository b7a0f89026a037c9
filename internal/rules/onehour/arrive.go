package onehour

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
)

// due reports whether one of a side's waves can still bring a unit on this turn (OHW-30).
func (s *State) due(side game.Side, wave int) bool {
	w := &s.RoleOf(side).Waves[wave]
	return s.Turn >= w.Turn && int(s.arrived[side][wave]) < w.Units
}

// arriving returns the active side's waiting units, if any may come on now.
func (s *State) arriving() geom.Set {
	for wave := range s.RoleOf(s.Active).Waves {
		if s.due(s.Active, wave) && s.Phase == Moving && !s.Under(Confusion) {
			return s.Those(s.Active, Waiting)
		}
	}
	return geom.Set{}
}

// entry returns the pose, nearest to a point, of a unit that has its rear on a wave's stretch of edge.
func (s *Setup) entry(w *Wave, near geom.Vec) (at geom.Vec, heading int) {
	half := s.Base / 2
	along := func(n int64) int64 { return ruler.Round(geom.Clamp(n, w.From+half, w.To-half)) }
	at = [...]geom.Vec{
		North: {X: along(near.X), Y: s.Table.Max.Y - half}, East: {X: s.Table.Max.X - half, Y: along(near.Y)},
		South: {X: along(near.X), Y: half}, West: {X: half, Y: along(near.Y)},
	}[w.Edge]
	return snap(at), compass(w.Edge.Outward() + 180)
}

// waveAt returns the wave that can bring a unit on in a pose, or -1.
func (s *State) waveAt(at geom.Vec, heading int) int {
	waves := s.RoleOf(s.Active).Waves
	for i := range waves {
		if entry, inward := s.entry(&waves[i], at); s.due(s.Active, i) && entry == at && inward == heading {
			return i
		}
	}
	return -1
}

// judgeArrival checks the placing of a waiting unit during the battle (OHW-30).
func (s *State) judgeArrival(id ID, at geom.Vec, heading int) fault {
	switch {
	case s.Units[id].Status != Waiting:
		return fault{why: arrivedAlready}
	case s.Under(Confusion):
		return fault{why: confused}
	case s.arriving().Empty():
		return fault{why: notDue}
	case s.waveAt(at, heading) < 0:
		return fault{why: offEntry}
	}
	base := s.BaseAt(at, heading)
	if f := s.obstacle(id, base); !f.ok() {
		return f
	}
	return s.crowding(id, base)
}

// entries yields each legal arrival of a unit, at steps along the stretches that are open.
func (s *State) entries(id ID, step int64, yield func(Action)) {
	waves := s.RoleOf(s.Active).Waves
	for i := range waves {
		for n := waves[i].From + s.Base/2; s.due(s.Active, i) && n <= waves[i].To-s.Base/2; n += step {
			if at, heading := s.entry(&waves[i], geom.Vec{X: n, Y: n}); s.waveAt(at, heading) == i && s.judgeArrival(id, at, heading).ok() {
				yield(place(id, at, heading))
			}
		}
	}
}

// Leaves reports whether an ordinary move that ends in a base takes a unit off the table (OHW-30).
func (s *State) Leaves(id ID, base geom.Box) bool {
	role := s.RoleOf(SideOf(id))
	return role.Exits && !s.Under(Confusion) && s.FromEdge(base.Bounds(), role.Exit) <= slack
}

// FromEdge returns how far a rectangle is from an edge of the table.
func (s *Setup) FromEdge(r geom.Rect, e Edge) int64 {
	return [...]int64{North: s.Table.Max.Y - r.Max.Y, East: s.Table.Max.X - r.Max.X, South: r.Min.Y, West: r.Min.X}[e]
}
