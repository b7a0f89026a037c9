package geom

import "sort"

// Angle is a heading or a turn, clockwise, in hundredths of a degree.
type Angle int32

// Some angles.
const (
	Degree  Angle = 100
	Quarter       = 90 * Degree
	Half          = 180 * Degree
	Full          = 360 * Degree
)

// one is the length of a direction.
const one = 1 << 30

// radian is the angle whose arc is as long as its radius, times 1000.
const radian = 5729578

// sines runs from 0 to a quarter turn. It is summed in integers, since a library's sine may differ between CPUs.
var sines = func() (table [Quarter + 1]int32) {
	const halfPi = 1686629713 // times one
	for a := range table {
		x := int64(a) * halfPi / int64(Quarter)
		sum, square := int64(0), x*x/one
		for term, n := x, int64(2); term != 0; n += 2 {
			sum += term
			term = -term * square / one / (n * (n + 1))
		}
		table[a] = int32(min(sum, one))
	}
	table[Quarter] = one
	return table
}()

// Norm returns the same heading from 0 up to a full turn.
func (a Angle) Norm() Angle {
	if a %= Full; a < 0 {
		return a + Full
	}
	return a
}

// Signed returns the shorter turn to the same heading. A half turn is positive.
func (a Angle) Signed() Angle {
	if a = a.Norm(); a > Half {
		return a - Full
	}
	return a
}

// Dir returns the direction of a heading.
func (a Angle) Dir() Dir {
	a = a.Norm()
	rest := a % Quarter
	sin, cos := int64(sines[rest]), int64(sines[Quarter-rest])
	switch a / Quarter {
	case 0:
		return Dir{sin, cos}
	case 1:
		return Dir{cos, -sin}
	case 2:
		return Dir{-sin, -cos}
	}
	return Dir{-cos, sin}
}

// Arc returns the length of the arc that a turn sweeps at a radius.
func (a Angle) Arc(radius int64) int64 { return radius * int64(Abs(a)) * 1000 / radian }

// Subtends returns the widest turn, up to a half, that moves a point at a radius by at most a chord.
func Subtends(chord, radius int64) Angle {
	if chord >= 2*radius {
		return Half
	}
	sine := chord * one / (2 * radius)
	return 2 * Angle(max(sort.Search(len(sines), func(a int) bool { return int64(sines[a]) > sine })-1, 0))
}

// Heading returns the heading of v to a hundredth of a degree, or 0 if it has none.
func (v Vec) Heading() Angle {
	x, y := Abs(v.X), Abs(v.Y)
	a := Angle(sort.Search(int(Quarter), func(a int) bool { return int64(sines[a])*y >= int64(sines[int(Quarter)-a])*x }))
	if v.Y < 0 {
		a = Half - a
	}
	if v.X < 0 {
		a = -a
	}
	return a.Norm()
}

// Dir is a direction.
type Dir struct{ x, y int64 }

// Right returns the direction a quarter turn clockwise.
func (d Dir) Right() Dir { return Dir{d.y, -d.x} }

// Back returns the opposite direction.
func (d Dir) Back() Dir { return Dir{-d.x, -d.y} }

// Times returns the offset of a length in the direction.
func (d Dir) Times(length int64) Vec { return Vec{d.x * length / one, d.y * length / one} }

func (d Dir) dot(o Dir) int64 { return (d.x*o.x + d.y*o.y) / one }

// Pose is a point with a heading, which is kept from 0 up to a full turn.
type Pose struct {
	Vec
	Heading Angle
}

// Step returns the pose moved to its right and ahead.
func (p Pose) Step(right, ahead int64) Pose {
	return Pose{p.Add(Vec{right, ahead}.From(p.Heading.Dir())), p.Heading}
}

// Sees returns where a point lies: X to the pose's right, Y ahead.
func (p Pose) Sees(v Vec) Vec { return v.Sub(p.Vec).In(p.Heading.Dir()) }

// Turn returns the pose turned about a pivot.
func (p Pose) Turn(pivot Vec, by Angle) Pose {
	return Pose{pivot.Add(p.Sub(pivot).From(by.Dir())), (p.Heading + by).Norm()}
}

// Carry returns the pose moved as one body with another, which goes from one pose to a second.
func (p Pose) Carry(from, to Pose) Pose {
	p = p.Turn(from.Vec, to.Heading-from.Heading)
	return Pose{p.Add(to.Sub(from.Vec)), p.Heading}
}

// Way names a direction, measured from straight ahead, by the nearest of eight.
func (a Angle) Way() string {
	ways := [8]string{"ahead", "ahead and right", "right", "back and right", "back", "back and left", "left", "ahead and left"}
	return ways[(a.Norm()+Full/16)/(Full/8)%8]
}
