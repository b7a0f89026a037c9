package dba

import (
	"math"
	"slices"

	"punica/internal/editor"
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// Desk is the rule set's part in the editor.
var Desk = editor.Desk{
	Blank: `format: 1
title: A new battle
rules: dba

sides:
  - id: rome
    generals:
      - {name: Scipio, rides: Cv}
    files:
      - {at: [1200, 400], elements: [Scipio]}

  - id: carthage
    generals:
      - {name: Hannibal, rides: Cv}
    files:
      - {at: [1200, 2000], elements: [Hannibal]}
`,
	Read: func(f *scenario.File) func(*editor.Plan) {
		b := readBattle(f)
		return func(p *editor.Plan) {
			// The reader has hidden the idle options, and asks for some of them again.
			again := *f
			again.Options = slices.Concat(f.Options, Rules.Options)
			d := &desk{Plan: p, Field: &Field{Battle: b}, reader: &reader{Battle: *b, file: &again}}
			d.lay()
		}
	},
}

type desk struct {
	*editor.Plan
	*Field
	reader *reader
	// files are those of both armies, whether the scenario places them or they only stand in for a muster.
	files []*placedFile
}

func (d *desk) lay() {
	d.Plan.Table = editor.Table{Size: geom.Vec{X: d.Width, Y: d.Depth}, Measure: Pace, Grain: 20 * Pace}
	bare := *d.Battle
	bare.Placed, bare.Armies[0].Elements, bare.Armies[1].Elements = true, nil, nil
	s := New(&bare)
	d.Scene = s.Scene(scene.Spectator)
	d.Scene.Board = d.drawBoard()
	d.layTerrain()
	d.reader.readTroops(d.reader.file.Body.Get("troops").Map())
	for side := range game.Nobody {
		if camp := s.Camp[side]; d.CampWidth > 0 && d.Placed {
			d.Add(editor.Thing{Name: "Camp", Side: d.Armies[side].ID, Node: d.Army(int(side)).Get("camp"), Pieces: []string{s.Name(camp)},
				Shape: outline(s.At(camp).Box), Move: func(to editor.Shift) error {
					d.Army(int(side)).Get("camp").Set(geom.Clamp(s.At(camp).X+to.By.X, d.CampWidth/2, d.Width-d.CampWidth/2) / Pace)
					return nil
				}})
		}
		d.layArmy(side)
	}
	if !d.Placed {
		d.Note("The players deploy these armies when the game begins.")
		d.Offer(editor.Tool{ID: "place-armies", Grip: editor.Button, Legend: scene.Legend{Name: "Place the armies yourself"}, Use: d.placeArmies})
	}
}

func (d *desk) layTerrain() {
	list := d.File.Get("terrain")
	for i, key := range groundKeys {
		tool := editor.Tool{ID: key, Grip: editor.Area, Legend: fixedLegend[key]}
		if Ground(1<<i)&(River|Road) != 0 {
			tool.Grip = editor.Line
		}
		tool.Use = func(spots []editor.Spot) error {
			if d.LayTerrain {
				list.Remove()
			}
			if t := d.Plan.Table; tool.Grip == editor.Line {
				list.Append(editor.Pairs{"kind", key, "line", d.points(t.Course(spots, maxBends))})
			} else {
				r := t.Span(spots, geom.Vec{X: 480 * Pace, Y: 360 * Pace})
				size := ovalSize(r.Max.Sub(r.Min))
				list.Append(editor.Pairs{"kind", key, "at", t.Write(r.Box().Centre), "width", size.X, "depth", size.Y})
			}
			return nil
		}
		d.Offer(tool)
	}
	if d.LayTerrain {
		d.Note("The terrain is drawn afresh for each game, until you add some of your own.")
		return
	}
	for i, item := range d.reader.file.Body.Get("terrain").List() {
		d.reader.Terrain = nil
		if d.reader.readTerrain(item); len(d.reader.Terrain) == 1 {
			d.addFeature(list.Item(i), &d.reader.Terrain[0])
		}
	}
}

// ovalSize returns the nearest width and depth, in paces, that an oval can have.
func ovalSize(v geom.Vec) geom.Vec {
	return geom.Vec{X: geom.Clamp(geom.Abs(v.X)/Pace, 40, 2400), Y: geom.Clamp(geom.Abs(v.Y)/Pace, 40, 2400)}
}

// points writes a list of points in whole paces.
func (d *desk) points(line []geom.Vec) (list []any) {
	for _, v := range line {
		list = append(list, d.point(v))
	}
	return list
}

func (d *desk) point(v geom.Vec) []string {
	t := d.Plan.Table
	t.Grain = Pace
	return t.Write(t.Near(v))
}

func (d *desk) addFeature(n *editor.Node, f *Feature) {
	t := editor.Thing{Name: fixedLegend[f.Kind.Key()].Name, Node: n, Shape: geom.Points(f.Outline()), Remove: n.Discard}
	key, points := "outline", []geom.Vec(f.Outline())
	switch {
	case f.Kind&(River|Road) != 0:
		key, points = "line", f.Line()
	case !n.Get(key).Present():
		d.addOval(t)
		return
	}
	t.Handles = geom.Points(points)
	t.Pull = func(handle int, to geom.Vec) { n.Get(key).Item(handle).Set(d.point(to)) }
	t.Move = func(to editor.Shift) error {
		moved := d.Plan.Table.Carry(to.By, slices.Concat(points, f.Line())...)
		if n.Get(key).Set(d.points(moved[:len(points)])); n.Get("crest").Present() {
			n.Get("crest").Set(d.points(moved[len(points):]))
		}
		return nil
	}
	d.Add(t)
}

func (d *desk) addOval(t editor.Thing) {
	n := t.Node
	centre, ok := d.Plan.Table.Read(n.Get("at"), 1)
	if !ok {
		return
	}
	degrees := n.Get("heading").Int(0) % 360
	at := geom.Pose{Vec: centre[0], Heading: (geom.Angle(degrees) * geom.Degree).Norm()}
	corners := geom.Centred(at, int64(n.Get("width").Int(480))*Pace, int64(n.Get("depth").Int(480))*Pace).Corners()
	t.Handles, t.Turns = geom.Points(corners[:]), 1
	t.Pull = func(handle int, to geom.Vec) {
		opposite := corners[(handle+2)%4]
		size := ovalSize(d.Plan.Table.Round(at.Sees(to).Sub(at.Sees(opposite))))
		n.Get("at").Set(d.point(opposite.Toward(to, 1, 2)))
		n.Get("width").Set(size.X)
		n.Get("depth").Set(size.Y)
	}
	t.Move = func(to editor.Shift) error {
		n.Get("at").Set(d.point(at.Add(to.By)))
		return nil
	}
	t.Turn = func(by int) error {
		n.Get("heading").Set((degrees + by + 720) % 360)
		return nil
	}
	d.Add(t)
}

// snap returns a pose in line with a friend's, beside, behind or before it, if one is near. Otherwise it returns at.
func (d *desk) snap(f *placedFile, at geom.Pose) geom.Pose {
	best, least := at, int64(math.MaxInt64)
	for _, o := range d.files {
		if o == f || o.side != f.side || o.at.Heading != at.Heading {
			continue
		}
		for _, spot := range []geom.Pose{o.at.Step(-BaseWidth, 0), o.at.Step(BaseWidth, 0), o.at.Step(0, -o.depth()), o.at.Step(0, f.depth())} {
			if gap := spot.Sub(at.Vec).Len(); gap < min(least, halfWidth) && d.free(f, spot) {
				best, least = spot, gap
			}
		}
	}
	return best
}

func (d *desk) free(f *placedFile, at geom.Pose) bool {
	box := geom.Fronted(at, BaseWidth, f.depth())
	return !slices.ContainsFunc(d.files, func(o *placedFile) bool { return o != f && o.box().Gap(box) < -eps })
}
