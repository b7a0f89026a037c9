// Package geom is the geometry of a measured table: points, headings, oriented bases and polygons.
//
// All is in integers, so a game is the same on every CPU. Lengths are in a small unit that the rule
// set chooses, and must stay within [MaxLength]. X runs to the right and Y up, and a heading is
// clockwise from up. Every result is rounded toward zero as an offset from a given point, so a
// mirrored position gives exactly the mirrored result.
package geom

import (
	"math"

	"punica/internal/scene"
)

// MaxLength is the largest coordinate or distance that cannot overflow.
const MaxLength = 1 << 26

// Far is a distance beyond any on a table: what a run returns if it meets nothing.
const Far int64 = 4 * MaxLength

// Vec is a point, or the offset between two.
type Vec struct{ X, Y int64 }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns v - o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Scale returns v times n/d.
func (v Vec) Scale(n, d int64) Vec { return Vec{v.X * n / d, v.Y * n / d} }

// Toward returns the point n/d of the way from v to o.
func (v Vec) Toward(o Vec, n, d int64) Vec { return v.Add(o.Sub(v).Scale(n, d)) }

// Square returns the square of the length.
func (v Vec) Square() int64 { return v.X*v.X + v.Y*v.Y }

// Len returns the length, rounded down.
func (v Vec) Len() int64 { return Sqrt(v.Square()) }

// Within reports whether the length is at most d.
func (v Vec) Within(d int64) bool { return v.Square() <= d*d }

// Along returns how far v reaches in a direction.
func (v Vec) Along(d Dir) int64 { return (v.X*d.x + v.Y*d.y) / one }

// In returns v as seen facing d: X to the right, Y ahead.
func (v Vec) In(d Dir) Vec { return Vec{v.Along(d.Right()), v.Along(d)} }

// From is the reverse of [Vec.In]: v is X to the right and Y ahead of one who faces d.
func (v Vec) From(d Dir) Vec { return Vec{(v.X*d.y + v.Y*d.x) / one, (v.Y*d.y - v.X*d.x) / one} }

// Dir returns the direction of v, or up if it has none.
func (v Vec) Dir() Dir {
	for v != (Vec{}) && v.Within(1<<22) {
		v = v.Scale(16, 1) // or the rounding of a short length would show
	}
	n := v.Len()
	if n == 0 {
		return Dir{0, one}
	}
	return Dir{v.X * one / n, v.Y * one / n}
}

// Point returns v for a scene.
func (v Vec) Point() scene.Point { return scene.Point{X: int(v.X), Y: int(v.Y)} }

// Points returns a line or a polygon for a scene.
func Points(line []Vec) []scene.Point {
	var points []scene.Point
	for _, v := range line {
		points = append(points, v.Point())
	}
	return points
}

// At returns the place that a hand points at, brought within the range of lengths.
func At(w scene.Waypoint) Vec {
	const limit = MaxLength / 2
	return Vec{Clamp(int64(w.X), -limit, limit), Clamp(int64(w.Y), -limit, limit)}
}

func cross(a, b Vec) int64 { return a.X*b.Y - a.Y*b.X }

// Sqrt returns the square root, rounded down. The hardware's guess is corrected, so it is exact.
func Sqrt(n int64) int64 {
	r := int64(math.Sqrt(float64(n)))
	for r*r > n {
		r--
	}
	for (r+1)*(r+1) <= n {
		r++
	}
	return r
}

// Abs returns n without its sign.
func Abs[T ~int | ~int32 | ~int64](n T) T { return max(n, -n) }

// Clamp returns the value from lo to hi that is nearest to n.
func Clamp[T ~int | ~int32 | ~int64](n, lo, hi T) T { return max(lo, min(hi, n)) }

// Rect is a rectangle square to the table, edges included.
type Rect struct{ Min, Max Vec }

// Around returns the smallest rectangle that holds some points, of which there is at least one.
func Around(points ...Vec) Rect {
	r := Rect{points[0], points[0]}
	for _, p := range points[1:] {
		r = r.Join(Rect{p, p})
	}
	return r
}

// Join returns the smallest rectangle that holds both.
func (r Rect) Join(o Rect) Rect {
	return Rect{Vec{min(r.Min.X, o.Min.X), min(r.Min.Y, o.Min.Y)}, Vec{max(r.Max.X, o.Max.X), max(r.Max.Y, o.Max.Y)}}
}

// Grow moves every edge outward.
func (r Rect) Grow(d int64) Rect {
	return Rect{Vec{r.Min.X - d, r.Min.Y - d}, Vec{r.Max.X + d, r.Max.Y + d}}
}

// Meets reports whether two rectangles share a point.
func (r Rect) Meets(o Rect) bool {
	return r.Min.X <= o.Max.X && o.Min.X <= r.Max.X && r.Min.Y <= o.Max.Y && o.Min.Y <= r.Max.Y
}

// Holds reports whether all of o is in r.
func (r Rect) Holds(o Rect) bool {
	return r.Min.X <= o.Min.X && o.Max.X <= r.Max.X && r.Min.Y <= o.Min.Y && o.Max.Y <= r.Max.Y
}

// Box returns the rectangle as a box that faces up.
func (r Rect) Box() Box {
	half := r.Max.Sub(r.Min).Scale(1, 2)
	return Box{r.Min.Add(half), Dir{0, one}, half.X, half.Y}
}

// Outline returns the corners for a scene.
func (r Rect) Outline() []scene.Point {
	return Points([]Vec{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}})
}

// Room returns how far a box that is inside can advance before it reaches an edge.
func (r Rect) Room(b Box) int64 {
	at, room := b.Bounds(), Far
	limit := func(speed, below, above int64) {
		if speed > 0 {
			room = min(room, above*one/speed)
		} else if speed < 0 {
			room = min(room, below*one/-speed)
		}
	}
	limit(b.Facing.x, at.Min.X-r.Min.X, r.Max.X-at.Max.X)
	limit(b.Facing.y, at.Min.Y-r.Min.Y, r.Max.Y-at.Max.Y)
	return max(room, 0)
}
