package hex

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func coords() *rapid.Generator[Coord] {
	return rapid.Custom(func(t *rapid.T) Coord {
		y := rapid.IntRange(-6, 6).Draw(t, "y")
		return Coord{2*rapid.IntRange(-6, 6).Draw(t, "x") + y&1, y}
	})
}

func TestAStepTowardAHexComesOneNearer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := coords().Draw(t, "a"), coords().Draw(t, "b")
		sides := Toward(a, b)
		if (sides == 0) != (a == b) {
			t.Fatalf("Toward(%v, %v) = %b", a, b, sides)
		}
		for _, d := range Dirs {
			if sides.Has(d) && Distance(a.Next(d), b) != Distance(a, b)-1 {
				t.Fatalf("%v from %v leads no nearer to %v", d, a, b)
			}
		}
	})
}

func TestALineThroughACornerLeavesByTwoSides(t *testing.T) {
	if got, want := Toward(Coord{}, Coord{0, 2}), DirSet(0).With(NE).With(NW); got != want {
		t.Errorf("got %b, want %b", got, want)
	}
}

func TestALineCrossesTheSameHexesBothWays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := coords().Draw(t, "a"), coords().Draw(t, "b")
		out, back := Between(a, b), Between(b, a)
		if len(out) != len(back) || len(out) < Distance(a, b)-1 {
			t.Fatalf("out %v, back %v", out, back)
		}
		for _, c := range out {
			if !slices.Contains(back, Crossing{c.B, c.A}) {
				t.Fatalf("%v is missing from %v", c, back)
			}
		}
	})
}
