package geom_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"punica/internal/geom"
)

const table = 2_400_000

func vec(x, y int64) geom.Vec { return geom.Vec{X: x, Y: y} }

func point(t *rapid.T, span int64) geom.Vec {
	return vec(rapid.Int64Range(0, span).Draw(t, "x"), rapid.Int64Range(0, span).Draw(t, "y"))
}

func pose(t *rapid.T, span int64) geom.Pose {
	heading := geom.Angle(rapid.Int32Range(0, 35999).Draw(t, "heading"))
	if rapid.Bool().Draw(t, "square") {
		heading -= heading % geom.Quarter
	}
	return geom.Pose{Vec: point(t, span), Heading: heading}
}

func base(p geom.Pose) geom.Box { return geom.Fronted(p, 160_000, 60_000) }

func mirror(p geom.Pose) geom.Pose {
	return geom.Pose{Vec: vec(table-p.X, p.Y), Heading: (-p.Heading).Norm()}
}

func TestDirectionsAreTrueAndHeadingsComeBack(t *testing.T) {
	for a := range geom.Full {
		v := a.Dir().Times(10_000_000)
		sin, cos := math.Sincos(float64(a) * math.Pi / 18000)
		if math.Abs(float64(v.X)-sin*1e7) > 1.1 || math.Abs(float64(v.Y)-cos*1e7) > 1.1 {
			t.Fatalf("heading %d gives %v", a, v)
		}
		if off := (v.Heading() - a).Signed(); geom.Abs(off) > 1 {
			t.Fatalf("heading %d comes back as %d", a, v.Heading())
		}
	}
}

func TestSubtendsAndArc(t *testing.T) {
	if got := geom.Subtends(200_000, 640_000); got != 1796 {
		t.Errorf("a chord of 200 at 640 subtends %d, want 17.96 degrees", got)
	}
	if got := geom.Quarter.Arc(80_000); got != 125_663 {
		t.Errorf("a quarter turn at 80 has an arc of %d", got)
	}
}

func TestAMirroredPositionGivesTheMirroredResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, q := pose(t, 500_000), pose(t, 500_000)
		a, b, ma, mb := base(p), base(q), base(mirror(p)), base(mirror(q))
		touch, past := a.Run(b, 500)
		mTouch, mPast := ma.Run(mb, 500)
		if a.Gap(b) != ma.Gap(mb) || touch != mTouch || past != mPast || a.Distance(b) != ma.Distance(mb) {
			t.Fatal("a measure differs")
		}
		if mirror(p.Turn(q.Vec, 1234).Step(7, 9)) != mirror(p).Turn(mirror(q).Vec, -1234).Step(-7, 9) {
			t.Fatal("a move differs")
		}
	})
}

func TestARunEndsWhereTheBoxesTouch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := base(pose(t, 400_000)), base(pose(t, 400_000))
		touch, past := a.Run(b, 500)
		switch swept := a.Sweep(1_000_000).Gap(b); {
		case touch == geom.Far:
			if swept < -520 && a.Gap(b) >= 0 {
				t.Fatalf("no meeting, but the sweep overlaps by %d", -swept)
			}
		case touch > 0 && geom.Abs(a.Advance(touch).Gap(b)) > 8, geom.Abs(a.Advance(past).Gap(b)) > 8:
			t.Fatalf("gaps of %d and %d", a.Advance(touch).Gap(b), a.Advance(past).Gap(b))
		}
	})
}

func TestABoxAndItsOutlineAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := base(pose(t, 400_000)), base(pose(t, 400_000))
		mine, theirs := a.Corners(), b.Corners()
		outline, gap := geom.Polygon(theirs[:]), a.Gap(b)
		if geom.Abs(gap) < 10 {
			return
		}
		if outline.Meets(a) != (gap < 0) {
			t.Fatalf("gap %d, meets %v", gap, outline.Meets(a))
		}
		if d := outline.Distance(mine[:]); gap > 0 && geom.Abs(d-a.Distance(b)) > 16 {
			t.Fatalf("distances %d and %d", d, a.Distance(b))
		}
		if touch, _ := a.Run(b, 500); gap > 0 && touch < geom.Far && geom.Abs(a.Advance(outline.Run(a, 0)).Gap(b)) > 16 {
			t.Fatalf("runs of %d and %d", touch, outline.Run(a, 0))
		}
	})
}

func TestAConcavePolygon(t *testing.T) {
	u := geom.Polygon{vec(0, 0), vec(30, 0), vec(30, 30), vec(20, 30), vec(20, 10), vec(10, 10), vec(10, 30), vec(0, 30)}
	if !u.Contains(vec(5, 20)) || u.Contains(vec(15, 20)) || !u.CutBy(vec(15, 20), vec(15, 5)) || u.CutBy(vec(15, 20), vec(15, 40)) {
		t.Error("the hollow is taken for the inside")
	}
	if !u.Simple() || (geom.Polygon{vec(0, 0), vec(9, 9), vec(9, 0), vec(0, 9)}).Simple() {
		t.Error("a hollow outline is taken for a crossed one, or the reverse")
	}
	band := geom.Line{vec(0, 0), vec(1000, 0), vec(2000, 0)}.Band(nil, 100)
	if geom.Around(band...) != (geom.Rect{Min: vec(0, -50), Max: vec(2000, 50)}) || !band.Simple() {
		t.Errorf("a band has the outline %v", band)
	}
}

func TestTheIndexMissesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		index, bounds := geom.NewIndex(table, table), map[geom.ID]geom.Rect{}
		ids := rapid.SliceOfNDistinct(rapid.IntRange(0, geom.MaxIDs-1), 2, 40, rapid.ID).Draw(t, "ids")
		for _, id := range ids {
			bounds[geom.ID(id)] = base(pose(t, table)).Bounds()
			index.Flip(geom.ID(id), bounds[geom.ID(id)])
		}
		gone := geom.ID(ids[0])
		index.Flip(gone, bounds[gone])
		area := geom.Around(point(t, table), point(t, table))
		near := slices.Collect(index.Near(area).All)
		for id, r := range bounds {
			if found := slices.Contains(near, id); id == gone && found || id != gone && r.Meets(area) && !found {
				t.Fatalf("piece %d: found %v", id, found)
			}
		}
		if set := geom.SetOf(near...); set.Len() != len(near) || len(near) > 0 && (set.First() != near[0] || !set.Has(near[0])) {
			t.Fatalf("the set of %v is wrong", near)
		}
	})
}

func TestADirectionIsNamedByTheNearestOfEight(t *testing.T) {
	for degrees, want := range map[geom.Angle]string{0: "ahead", 22: "ahead", 23: "ahead and right", 180: "back", -90: "left", 350: "ahead"} {
		if got := (degrees * geom.Degree).Way(); got != want {
			t.Errorf("%d degrees is %q, want %q", degrees, got, want)
		}
	}
}
