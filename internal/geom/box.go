package geom

import "punica/internal/scene"

// Box is a rectangle that faces a direction: a base, a zone, or the ground that a base covers as it moves.
type Box struct {
	Centre Vec
	Facing Dir
	// HalfWidth is measured across the facing, and HalfDepth along it.
	HalfWidth, HalfDepth int64
}

// Centred returns the box of a width and depth whose centre is at a pose.
func Centred(p Pose, width, depth int64) Box {
	return Box{p.Vec, p.Heading.Dir(), width / 2, depth / 2}
}

// Fronted returns the box of a width and depth whose front edge has its midpoint at a pose.
func Fronted(p Pose, width, depth int64) Box {
	facing := p.Heading.Dir()
	return Box{p.Sub(facing.Times(depth / 2)), facing, width / 2, depth / 2}
}

// Pose returns the box for a scene, given the heading that it was made with.
func (b Box) Pose(heading Angle) *scene.Pose {
	return &scene.Pose{X: int(b.Centre.X), Y: int(b.Centre.Y), Heading: int(heading)}
}

// The places of the corners in [Box.Corners].
const (
	FrontLeft = iota
	FrontRight
	RearRight
	RearLeft
)

// Corners returns the corners, clockwise from the front left.
func (b Box) Corners() [4]Vec {
	ahead, right := b.Facing.Times(b.HalfDepth), b.Facing.Right().Times(b.HalfWidth)
	front, rear := b.Centre.Add(ahead), b.Centre.Sub(ahead)
	return [4]Vec{front.Sub(right), front.Add(right), rear.Add(right), rear.Sub(right)}
}

// Bounds returns the smallest rectangle that holds the box.
func (b Box) Bounds() Rect {
	x, y := Abs(b.Facing.x), Abs(b.Facing.y)
	half := Vec{(x*b.HalfDepth + y*b.HalfWidth) / one, (y*b.HalfDepth + x*b.HalfWidth) / one}
	return Rect{b.Centre.Sub(half), b.Centre.Add(half)}
}

// Sees returns where a point lies from the centre: X to the right, Y ahead.
func (b Box) Sees(v Vec) Vec { return v.Sub(b.Centre).In(b.Facing) }

// Grow moves every edge outward.
func (b Box) Grow(d int64) Box {
	return Box{b.Centre, b.Facing, b.HalfWidth + d, b.HalfDepth + d}
}

// Advance returns the box moved straight ahead.
func (b Box) Advance(d int64) Box {
	b.Centre = b.Centre.Add(b.Facing.Times(d))
	return b
}

// Sweep returns all the ground that the box covers as it advances.
func (b Box) Sweep(d int64) Box {
	b = b.Advance(d / 2)
	b.HalfDepth += d / 2
	return b
}

// Ahead returns the strip in front of the box, to a depth. At depth 0 it is the front edge.
func (b Box) Ahead(depth int64) Box {
	b = b.Advance(b.HalfDepth + depth/2)
	b.HalfDepth = depth / 2
	return b
}

// Back returns the same ground facing to the rear.
func (b Box) Back() Box {
	b.Facing = b.Facing.Back()
	return b
}

// Right returns the same ground facing to the right.
func (b Box) Right() Box { return Box{b.Centre, b.Facing.Right(), b.HalfDepth, b.HalfWidth} }

// reaches returns how near the centres of two boxes can be along b's facing, across it, along o's and across that.
func (b Box) reaches(o Box) (along, across, oAlong, oAcross int64) {
	cos, sin := Abs(b.Facing.dot(o.Facing)), Abs(b.Facing.Right().dot(o.Facing))
	return b.HalfDepth + (o.HalfDepth*cos+o.HalfWidth*sin)/one, b.HalfWidth + (o.HalfWidth*cos+o.HalfDepth*sin)/one,
		o.HalfDepth + (b.HalfDepth*cos+b.HalfWidth*sin)/one, o.HalfWidth + (b.HalfWidth*cos+b.HalfDepth*sin)/one
}

// Gap returns the widest clear band between two boxes that is parallel to an edge of either.
// It is 0 if they touch, and minus the depth of the overlap if they overlap.
func (b Box) Gap(o Box) int64 {
	along, across, oAlong, oAcross := b.reaches(o)
	d := o.Centre.Sub(b.Centre)
	mine, theirs := d.In(b.Facing), d.In(o.Facing)
	return max(Abs(mine.Y)-along, Abs(mine.X)-across, Abs(theirs.Y)-oAlong, Abs(theirs.X)-oAcross)
}

// Run follows the box straight ahead. If it would ever overlap o by more than slack, Run returns
// how far it goes until they touch (0 if they do already) and until it is past; otherwise [Far] twice.
func (b Box) Run(o Box, slack int64) (touch, past int64) {
	along, across, oAlong, oAcross := b.reaches(o)
	d := o.Centre.Sub(b.Centre)
	mine := d.In(b.Facing)
	if Abs(mine.X) >= across-slack || mine.Y+along <= slack {
		return Far, Far
	}
	touch, past = mine.Y-along, mine.Y+along
	enter, leave := touch+slack, past-slack
	for _, axis := range [2]struct {
		Dir
		reach int64
	}{{o.Facing, oAlong}, {o.Facing.Right(), oAcross}} {
		at, speed := d.Along(axis.Dir), b.Facing.dot(axis.Dir)
		if speed < 0 {
			at, speed = -at, -speed
		}
		if speed == 0 || speed == one {
			continue // the boxes are square to each other, and b's own axes have said it all
		}
		touch, past = max(touch, (at-axis.reach)*one/speed), min(past, (at+axis.reach)*one/speed)
		enter, leave = max(enter, (at-axis.reach+slack)*one/speed), min(leave, (at+axis.reach-slack)*one/speed)
	}
	if enter >= leave || leave <= 0 {
		return Far, Far
	}
	return max(touch, 0), past
}

// CutBy reports whether the segment between two points passes through the inside of the box.
func (b Box) CutBy(p, q Vec) bool {
	p, q = b.Sees(p), b.Sees(q)
	if min(p.X, q.X) >= b.HalfWidth || max(p.X, q.X) <= -b.HalfWidth || min(p.Y, q.Y) >= b.HalfDepth || max(p.Y, q.Y) <= -b.HalfDepth {
		return false
	}
	d := q.Sub(p)
	return d == Vec{} || Abs(cross(p, q)) < Abs(d.X)*b.HalfDepth+Abs(d.Y)*b.HalfWidth
}

// Nearest returns the point of the box that is nearest to v.
func (b Box) Nearest(v Vec) Vec {
	at := b.Sees(v)
	on := Vec{Clamp(at.X, -b.HalfWidth, b.HalfWidth), Clamp(at.Y, -b.HalfDepth, b.HalfDepth)}
	if on == at {
		return v
	}
	return b.Centre.Add(on.From(b.Facing))
}

// Span returns the ends of the shortest line from b to o, which must not cross it. Between
// parallel edges, which many lines join, it takes the middle one.
func (b Box) Span(o Box) (from, to Vec) {
	const tie = 8 // more than rounding can add
	var froms, tos [8]Vec
	var lengths [8]int64
	mine, theirs, least := b.Corners(), o.Corners(), Far
	for i := range 4 {
		froms[i], tos[i] = mine[i], o.Nearest(mine[i])
		froms[i+4], tos[i+4] = b.Nearest(theirs[i]), theirs[i]
	}
	for i := range lengths {
		lengths[i] = tos[i].Sub(froms[i]).Len()
		least = min(least, lengths[i])
	}
	var n int64
	for i, length := range lengths {
		if length <= least+tie {
			from, to, n = from.Add(froms[i].Sub(b.Centre)), to.Add(tos[i].Sub(o.Centre)), n+1
		}
	}
	return b.Centre.Add(from.Scale(1, n)), o.Centre.Add(to.Scale(1, n))
}

// Distance returns the length of the shortest line between two boxes, or 0 if they overlap.
func (b Box) Distance(o Box) int64 {
	if b.Gap(o) <= 0 {
		return 0
	}
	from, to := b.Span(o)
	return to.Sub(from).Len()
}
