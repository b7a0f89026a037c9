package editor

import (
	"math"
	"slices"
	"strconv"

	"punica/internal/geom"
	"punica/internal/scene"
)

// Table is a measured table as its file states places on it.
type Table struct {
	Size geom.Vec
	// Measure is the length that the file writes as 1, and Grain what the hand's places are rounded to.
	Measure, Grain int64
}

// Round brings each coordinate to the nearest multiple of the grain.
func (t Table) Round(v geom.Vec) geom.Vec {
	grain := float64(max(t.Grain, 1))
	round := func(n int64) int64 { return int64(math.Round(float64(n)/grain) * grain) }
	return geom.Vec{X: round(v.X), Y: round(v.Y)}
}

// Near returns the nearest point of the table that is on the grain.
func (t Table) Near(v geom.Vec) geom.Vec { return t.Inside(t.Round(v), 0) }

// Inside returns the nearest point that is at least a margin from each edge.
func (t Table) Inside(v geom.Vec, margin int64) geom.Vec {
	return geom.Vec{X: geom.Clamp(v.X, margin, t.Size.X-margin), Y: geom.Clamp(v.Y, margin, t.Size.Y-margin)}
}

// At returns the point of the table for a spot.
func (t Table) At(s Spot) geom.Vec {
	return t.Near(t.Inside(geom.Vec{X: int64(s.X), Y: int64(s.Y)}, 0))
}

// Carry returns points moved together by as much of a distance as keeps them on the table.
func (t Table) Carry(by geom.Vec, points ...geom.Vec) []geom.Vec {
	r, moved := geom.Around(points...), slices.Clone(points)
	by = geom.Vec{X: geom.Clamp(by.X, -r.Min.X, t.Size.X-r.Max.X), Y: geom.Clamp(by.Y, -r.Min.Y, t.Size.Y-r.Max.Y)}
	for i := range moved {
		moved[i] = moved[i].Add(by)
	}
	return moved
}

// Span returns the rectangle between the first spot and the last. A click gives one of a usual size about it.
func (t Table) Span(spots []Spot, usual geom.Vec) geom.Rect {
	from, to := t.At(spots[0]), t.At(spots[len(spots)-1])
	if from == to {
		half := t.Round(usual.Scale(1, 2))
		return geom.Around(t.Carry(from, geom.Vec{}.Sub(half), half)...)
	}
	r := geom.Around(from, to)
	r.Max = geom.Vec{X: max(r.Max.X, r.Min.X+2*t.Grain), Y: max(r.Max.Y, r.Min.Y+2*t.Grain)}
	return geom.Around(t.Carry(geom.Vec{}, r.Min, r.Max)...)
}

// Course returns at most so many points along some spots. A click gives a line across the table.
func (t Table) Course(spots []Spot, most int) []geom.Vec {
	var points []geom.Vec
	for i := range most {
		points = append(points, t.At(spots[i*(len(spots)-1)/(most-1)]))
	}
	if points = slices.Compact(points); len(points) == 1 {
		return []geom.Vec{{Y: points[0].Y}, {X: t.Size.X, Y: points[0].Y}}
	}
	// An end that is nearly at an edge is meant to reach it.
	reach := func(n, size int64) int64 {
		switch near := 4 * t.Grain; {
		case n <= near:
			return 0
		case n >= size-near:
			return size
		}
		return n
	}
	for _, i := range []int{0, len(points) - 1} {
		points[i] = geom.Vec{X: reach(points[i].X, t.Size.X), Y: reach(points[i].Y, t.Size.Y)}
	}
	return slices.Compact(points)
}

// Write returns points as one list of numbers.
func (t Table) Write(points ...geom.Vec) (numbers []string) {
	for _, v := range points {
		for _, n := range []int64{v.X, v.Y} {
			numbers = append(numbers, strconv.FormatFloat(float64(n)/float64(t.Measure), 'f', -1, 64))
		}
	}
	return numbers
}

// Read returns the points of a list of numbers, and reports whether it has so many.
func (t Table) Read(n *Node, count int) (points []geom.Vec, ok bool) {
	var numbers []int64
	for _, item := range n.Items() {
		if number, err := strconv.ParseFloat(item.Text(), 64); err == nil && math.Abs(number)*float64(t.Measure) < farthest {
			numbers = append(numbers, int64(math.Round(number*float64(t.Measure))))
		}
	}
	if len(numbers) != 2*count {
		return nil, false
	}
	for pair := range slices.Chunk(numbers, 2) {
		points = append(points, geom.Vec{X: pair[0], Y: pair[1]})
	}
	return points, true
}

// AddRect adds a thing whose node is two opposite corners, as [x1, y1, x2, y2]. It can be moved, turned and reshaped.
func (p *Plan) AddRect(thing Thing) {
	t, n := p.Table, thing.Node
	points, ok := t.Read(n, 2)
	if !ok {
		return
	}
	r := geom.Around(points...)
	write := func(corners ...geom.Vec) {
		r := geom.Around(corners...)
		n.Set(t.Write(r.Min, r.Max))
	}
	thing.Shape, thing.Handles, thing.Turns = r.Outline(), r.Outline(), 90
	if r.Min.X == r.Max.X || r.Min.Y == r.Max.Y {
		thing.Shape = r.Grow(2 * t.Grain).Outline()
	}
	thing.Move = func(to Shift) error {
		write(t.Carry(to.By, r.Min, r.Max)...)
		return nil
	}
	thing.Turn = func(degrees int) error {
		if size := r.Max.Sub(r.Min); degrees%180 != 0 {
			size = t.Inside(geom.Vec{X: size.Y, Y: size.X}, 0)
			write(t.Carry(t.Round(r.Box().Centre.Sub(size.Scale(1, 2))), geom.Vec{}, size)...)
		}
		return nil
	}
	thing.Pull = func(handle int, to geom.Vec) {
		opposite := r.Outline()[(handle+2)%4]
		write(geom.Vec{X: int64(opposite.X), Y: int64(opposite.Y)}, to)
	}
	p.Add(thing)
}

// OfferRect adds a tool that appends rectangles to a list.
func (p *Plan) OfferRect(id string, legend scene.Legend, list *Node, usual geom.Vec) {
	p.Offer(Tool{ID: id, Grip: Area, Legend: legend, Use: func(spots []Spot) error {
		r := p.Table.Span(spots, usual)
		list.Append(p.Table.Write(r.Min, r.Max))
		return nil
	}})
}
