package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/galley"
)

// chart finds the way around land, by buoys that lie off its corners.
type chart struct {
	field *galley.Field
	// land is grown by half a base's width, so that a line that misses it has room for a ship.
	land  []geom.Box
	buoys []geom.Vec
	// ways holds the length of the shortest way between each two buoys, row by row.
	ways []int64
	// rest is each buoy's distance from the goal in hand.
	rest  []int64
	reach int64
}

// survey draws the chart of a field, unless it is the one in hand.
func (c *chart) survey(f *galley.Field) {
	if c.field == f {
		return
	}
	*c = chart{field: f, land: c.land[:0], buoys: c.buoys[:0], ways: c.ways[:0], rest: c.rest[:0], reach: 4 * f.BaseLength}
	for _, land := range f.Land {
		c.land = append(c.land, land.Box().Grow(f.BaseWidth/2))
	}
	for _, land := range c.land {
		for _, buoy := range land.Grow(f.BaseWidth).Corners() {
			if f.Sea.Grow(-f.BaseWidth).Holds(geom.Rect{Min: buoy, Max: buoy}) {
				c.buoys, c.rest = append(c.buoys, buoy), append(c.rest, 0)
			}
		}
	}
	for _, a := range c.buoys {
		for _, b := range c.buoys {
			c.ways = append(c.ways, c.direct(a, b))
		}
	}
	n := len(c.buoys)
	for via := range n {
		for i := range c.ways {
			c.ways[i] = min(c.ways[i], c.ways[i/n*n+via]+c.ways[via*n+i%n])
		}
	}
}

// direct returns the distance between two points, or [geom.Far] if land lies between them.
func (c *chart) direct(from, to geom.Vec) int64 {
	for _, land := range c.land {
		if land.Nearest(from) == from || land.Nearest(to) == to {
			land = land.Grow(-c.field.BaseWidth/2 - 1) // one end is close inshore
		}
		if land.CutBy(from, to) {
			return geom.Far
		}
	}
	return to.Sub(from).Len()
}

// next returns a point to steer for on the shortest way to a goal.
func (c *chart) next(from, goal geom.Vec) geom.Vec {
	if c.direct(from, goal) < geom.Far {
		return goal
	}
	for i, buoy := range c.buoys {
		c.rest[i] = c.direct(buoy, goal)
	}
	next, least := goal, geom.Far
	for i, buoy := range c.buoys {
		first := c.direct(from, buoy)
		for j, rest := range c.rest {
			// Of two ways that are about as short, the one whose first buoy is further is smoother.
			if way := first*63/64 + c.ways[i*len(c.rest)+j] + rest; first < geom.Far && first > c.field.BaseWidth && way < least {
				next, least = buoy, way
			}
		}
	}
	// A ship rows on past a buoy, rather than stopping at it.
	return from.Add(next.Sub(from).Dir().Times(max(next.Sub(from).Len(), c.reach)))
}
