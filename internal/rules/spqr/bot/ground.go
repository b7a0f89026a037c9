package bot

import "punica/internal/rules/spqr"

// gait is a way of crossing ground: on foot over cliffs and walls, or round them.
type gait int

const (
	heavy gait = iota
	mounted
	gaits
)

var gaitTypes = [gaits]spqr.Type{spqr.LG, spqr.HC}

func (t *tactics) gaitOf(id spqr.ID) gait {
	k := t.Counters[id].Type
	return gait(count(k == spqr.PH || !k.Infantry()))
}

// far is the distance to what cannot be reached, and hitHexes the detour that is worth saving a hit.
const (
	far      = 250
	hitHexes = 9
)

// distances is the cost of marching from each hex to the nearest of some goals.
type distances struct {
	field *spqr.Field
	// key sums up the goals.
	key   uint64
	cost  [spqr.Cells]uint8
	steps [spqr.Cells][spqr.Dirs]uint8
	queue []spqr.Hex
}

// reset forgets the goals. It prices each step of the map once.
func (d *distances) reset(f *spqr.Field, g gait) {
	if d.field != f {
		d.field, d.steps = f, [spqr.Cells][spqr.Dirs]uint8{}
		for _, h := range f.Hexes {
			for dir := range spqr.Dirs {
				if from := f.Next(h, dir); f.On(from) && f.Passable(gaitTypes[g], from, dir.Back()) {
					c := f.Cost(gaitTypes[g], from, dir.Back(), false, 0)
					d.steps[h][dir] = uint8(c.MP + hitHexes*c.Hits)
				}
			}
		}
	}
	for h := range d.cost {
		d.cost[h] = far
	}
	d.queue = d.queue[:0]
}

func (d *distances) reach(h spqr.Hex, cost int) {
	if cost < int(d.cost[h%spqr.Cells]) {
		d.cost[h%spqr.Cells], d.queue = uint8(cost), append(d.queue, h)
	}
}

func (d *distances) spread() {
	for i := 0; i < len(d.queue); i++ { //nolint:intrange // the queue grows
		h := d.queue[i] % spqr.Cells
		cost := int(d.cost[h])
		for dir, step := range &d.steps[h] {
			if step != 0 {
				d.reach(d.field.Next(h, spqr.Dir(dir)), cost+int(step))
			}
		}
	}
}

// gap is the march from a hex to the enemy. Skirmishers and routed units count as further off than they are.
func (t *tactics) gap(g gait, h spqr.Hex) int {
	d := &t.maps[g]
	if !t.checked[g] {
		t.checked[g] = true
		key := uint64(t.side) + 1
		for id := range t.Armies[t.foe].Units {
			key = (key ^ uint64(t.Units[id].At) ^ uint64(t.Units[id].Tail)<<16 ^ uint64(t.Units[id].Flags&spqr.Routed)<<32) * 0x100000001b3
			key ^= key >> 29
		}
		if d.key != key || d.field != t.Field {
			d.key = key
			t.chart(d, g)
		}
	}
	return int(d.cost[h%spqr.Cells])
}

func (t *tactics) chart(d *distances, g gait) {
	d.reset(t.Field, g)
	for _, slight := range [2]bool{false, true} {
		for id := range t.Armies[t.foe].Units {
			if u := &t.Units[id]; u.Where == spqr.OnMap && (u.Is(spqr.Routed) || t.Counters[id].Type == spqr.SK) == slight {
				for h := range u.Halves {
					d.reach(h, 2*count(slight))
				}
			}
		}
	}
	for _, wing := range t.Wings[:len(t.Wings)*count(len(d.queue) == 0)] {
		for _, h := range wing.Entries {
			d.reach(h, 0)
		}
	}
	d.spread()
}

// running reports whether a unit is making for the exit: its army means to run, and it is free to go.
func (t *tactics) running(id spqr.ID) bool {
	return t.Tallies[t.side].Stance == spqr.Run && (!t.At(t.Units[id].At).Camp || !t.Hesitating(t.side))
}

// goal is the march from a hex to where a unit wants to be.
func (t *tactics) goal(id spqr.ID, h spqr.Hex) int {
	g := t.gaitOf(id)
	if !t.running(id) {
		return t.gap(g, h)
	}
	d := &t.exits[g]
	if d.field != t.Field {
		d.reset(t.Field, g)
		for _, h := range t.Hexes {
			if t.At(h).Exit {
				d.reach(h, 0)
			}
			// The way out never leads in through the camp, which may not let a unit go again.
			for dir := range spqr.Dirs {
				if t.At(h).Camp && !t.At(t.Next(h, dir)).Camp {
					d.steps[h][dir] = 0
				}
			}
		}
		d.spread()
	}
	return int(d.cost[h%spqr.Cells])
}
