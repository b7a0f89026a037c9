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
	hitHexes = 7
)

// chart is the cost of marching from each hex to the nearest of some goals.
type chart struct {
	// key sums up the gait and the goals. It is never 0.
	key uint64
	// saved is by how much each cost is less than far.
	saved [spqr.Cells]uint8
}

func (c *chart) at(h spqr.Hex) int { return far - int(c.saved[h%spqr.Cells]) }

// steps is the price of entering each hex across each of its sides, or 0 if that cannot be done.
type steps [spqr.Cells][spqr.Dirs]uint8

// atlas holds the charts of one scenario.
type atlas struct {
	steps [gaits]*steps
	// charts lead to the enemy as he now stands, and are nil until needed. They are among the recent ones.
	charts [gaits]*chart
	recent [gaits][8]chart
	exits  [gaits]chart
	queue  []spqr.Hex
}

func (t *tactics) stepsOf(g gait) *steps {
	if t.steps[g] == nil {
		t.steps[g] = new(steps)
		for _, h := range t.Hexes {
			for dir := range spqr.Dirs {
				if from := t.Next(h, dir); t.On(from) && t.Passable(gaitTypes[g], from, dir.Back()) {
					c := t.Cost(gaitTypes[g], from, dir.Back(), false, 0)
					t.steps[g][h][dir] = uint8(c.MP + hitHexes*c.Hits)
				}
			}
		}
	}
	return t.steps[g]
}

func (t *tactics) reach(c *chart, h spqr.Hex, cost int) {
	if cost < c.at(h) {
		c.saved[h%spqr.Cells], t.queue = uint8(far-cost), append(t.queue, h)
	}
}

// spread works outward from the goals that have been reached.
func (t *tactics) spread(c *chart, prices *steps) {
	var offsets [spqr.Dirs]spqr.Hex
	for dir := range spqr.Dirs {
		offsets[dir] = t.Next(0, dir)
	}
	queue := t.queue
	for i := 0; i < len(queue); i++ {
		h := queue[i] % spqr.Cells
		saved := int(c.saved[h])
		for dir, step := range &prices[h] {
			if to, left := (h+offsets[dir])%spqr.Cells, saved-int(step); left > int(c.saved[to]) && step != 0 {
				c.saved[to], queue = uint8(left), append(queue, to)
			}
		}
	}
	t.queue = queue[:0]
}

// gap is the march on foot from a hex to the enemy.
func (t *tactics) gap(h spqr.Hex) int { return t.toEnemy(heavy).at(h) }

func (t *tactics) toEnemy(g gait) *chart {
	if t.charts[g] == nil {
		t.charts[g] = t.chartEnemy(g)
	}
	return t.charts[g]
}

// chartEnemy counts skirmishers and routed units as further off than they are.
func (t *tactics) chartEnemy(g gait) *chart {
	key := uint64(t.side) + 1
	for id := range t.Armies[t.foe].Units {
		key = (key ^ uint64(t.Units[id].At) ^ uint64(t.Units[id].Tail)<<16 ^ uint64(t.Units[id].Flags&spqr.Routed)<<32) * 0x9e3779b97f4a7c15
		key ^= key >> 29
	}
	c := &t.recent[g][key>>32%uint64(len(t.recent[g]))]
	if c.key == key|1 {
		return c
	}
	*c = chart{key: key | 1}
	for _, slight := range [2]bool{false, true} {
		for id := range t.Armies[t.foe].Units {
			if u := &t.Units[id]; u.Where == spqr.OnMap && (u.Is(spqr.Routed) || t.Counters[id].Type == spqr.SK) == slight {
				for h := range u.Halves {
					t.reach(c, h, count(slight)*(1+2*count(u.Is(spqr.Routed))))
				}
			}
		}
	}
	for _, wing := range t.Wings[:len(t.Wings)*count(len(t.queue) == 0)] {
		for _, h := range wing.Entries {
			t.reach(c, h, 0)
		}
	}
	t.spread(c, t.stepsOf(g))
	return c
}

// running reports whether a unit is making for the exit: its army means to run, and it is free to go.
func (t *tactics) running(id spqr.ID) bool {
	return t.Tallies[t.side].Stance == spqr.Run && (!t.At(t.Units[id].At).Camp || !t.Hesitating(t.side))
}

// goal returns the chart to where a unit wants to be.
func (t *tactics) goal(id spqr.ID) *chart {
	if t.running(id) {
		return t.toExit(t.gaitOf(id))
	}
	return t.toEnemy(t.gaitOf(id))
}

func (t *tactics) toExit(g gait) *chart {
	c := &t.exits[g]
	if c.key != 0 {
		return c
	}
	prices := *t.stepsOf(g)
	for _, h := range t.Hexes {
		if t.At(h).Exit {
			t.reach(c, h, 0)
		}
		// The way out never leads in through the camp, which may not let a unit go again.
		for dir := range spqr.Dirs {
			if t.At(h).Camp && !t.At(t.Next(h, dir)).Camp {
				prices[h][dir] = 0
			}
		}
	}
	c.key = 1
	t.spread(c, &prices)
	return c
}
