package dba

import (
	"slices"

	"punica/internal/game"
	"punica/internal/scenario"
)

// readArrivals reads a placed army's late troops (DBA-51), and reports whether all their types are known.
func (r *reader) readArrivals(side game.Side, n *scenario.Node, carriers []*Troop) bool {
	army, sound := &r.Armies[side], true
	switch {
	case len(n.Count(0, MaxArrivals).List()) > MaxArrivals:
		n.Errorf("an army has at most %d arrivals", MaxArrivals)
		return false
	case n.Present() && !r.file.Armies[side].Get("files").Present():
		n.Errorf("arrivals are for an army that is placed: give it files as well")
		return false
	}
	for _, item := range n.List() {
		m, a, first := item.Map(), Arrival{Roll: 1}, len(army.Elements)
		m.Need("name").Text(&a.Name, scenario.MaxName)
		m.Need("turn").Int(&a.Turn, 1, longest/2)
		m.Get("roll").Int(&a.Roll, 1, 6)
		army.Arrivals = append(army.Arrivals, a)
		for _, file := range m.Need("files").List() {
			sound = r.readFile(side, file, carriers) && sound
		}
		for i := first; i < len(army.Elements); i++ {
			u := &army.Elements[i]
			if u.Arrival = len(army.Arrivals); u.Column+u.Wing > 0 {
				r.places[side][i].Errorf("troops that arrive late belong to no legion or wing")
			}
		}
	}
	return sound
}

// checkArrivals finds late elements that could not come where they are placed, even on an empty table.
func (r *reader) checkArrivals(s *State, side game.Side) {
	units := r.Armies[side].Elements
	for i, u := range units {
		if u.Arrival == 0 {
			continue
		}
		box := u.Troop.BoxAt(u.At)
		other := slices.IndexFunc(units[:i], func(o Unit) bool { return o.Arrival == u.Arrival && box.Gap(o.Troop.BoxAt(o.At)) < -eps })
		switch place := r.places[side][i]; {
		case !s.Table.Grow(eps).Holds(box.Bounds()):
			place.Errorf("this element is not wholly on the table")
		case s.GroundAt(box)&Impassable != 0:
			place.Errorf("this element stands on impassable ground")
		case other >= 0:
			place.Conflict(r.places[side][other], "two elements overlap")
		}
	}
}
