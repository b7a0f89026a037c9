package spqr

import (
	"slices"

	"punica/internal/editor"
	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// Desk is the rule set's part in the editor.
var Desk = editor.Desk{
	Blank: `format: 1
title: A new battle
rules: spqr

map:
  sheets: {rows: 10-24, columns: 1-18}

legions:
  I: {}

sides:
  - id: rome
    edge: bottom
    withdrawal: 30
    units:
      principes: {counters: I-PR a, at: 2209}
    lines:
      foot: {troops: infantry, gap: 2}
      horse: {troops: cavalry, gap: 2}
      elephants: {troops: elephants, gap: 2}
    leaders:
      Scipio: {rank: commander, range: 7, initiative: 5, lines: 2, at: 2309}

  - id: carthage
    edge: top
    withdrawal: 30
    units:
      heavy foot: {counters: HI 1, at: 1209}
    lines:
      foot: {troops: infantry}
      horse: {troops: cavalry, gap: 2}
      elephants: {troops: elephants, gap: 2}
    leaders:
      Hannibal: {rank: commander, range: 7, initiative: 5, lines: 2, at: 1109}
`,
	Read: func(f *scenario.File) func(*editor.Plan) {
		field := readField(f)
		return func(p *editor.Plan) {
			d := &desk{Plan: p, reader: &reader{Field: field, file: f}}
			d.readTroops(f.Body.Get("troops"))
			d.readLegions(f.Body.Get("legions"))
			d.lay()
		}
	},
}

type desk struct {
	*editor.Plan
	*reader
	// named holds the keys, in lower case, that the edit in hand has given out.
	named []string
}

func (d *desk) lay() {
	if len(d.Hexes) == 0 {
		return
	}
	d.Scene = New(d.Field).Scene(scene.Spectator)
	d.layGround()
	for side := range game.Nobody {
		d.layArmy(side)
	}
}

func (d *desk) hexOf(cell string) Hex { return d.byName[lower(cell)] }

// runs writes hexes in order, with those that follow each other along a row as one run.
func (d *desk) runs(hexes []Hex) (list []string) {
	for len(hexes) > 0 {
		n := 1
		for _, dir := range []Dir{E, W} {
			for along := n == 1; along && n < len(hexes) && d.Next(hexes[n-1], dir) == hexes[n]; {
				n++
			}
		}
		list = append(list, d.Name(hexes[0])+pick(n > 1, "-"+d.Name(hexes[n-1]), ""))
		hexes = hexes[n:]
	}
	return list
}

// mark rewrites an area, whose hexes are those for which has holds, if putting some spots in or out changes it.
func (d *desk) mark(area *editor.Node, has func(*Ground) bool, spots []editor.Spot, in bool) {
	changed := map[Hex]bool{}
	for _, s := range spots {
		if h := d.hexOf(s.Cell); has(d.At(h)) != in {
			changed[h] = true
		}
	}
	if len(changed) > 0 {
		area.SetList(d.runs(slices.DeleteFunc(slices.Clone(d.Hexes), func(h Hex) bool { return has(d.At(h)) == changed[h] })))
	}
}

func (d *desk) offerGround(id, side string, grip editor.Grip, use func([]editor.Spot)) {
	legend := scene.Legend{Name: "Clear ground"}
	if i := slices.IndexFunc(terrainEntries, func(e entry) bool { return e.key == id }); i >= 0 {
		legend = terrainEntries[i].legend()
	}
	d.Offer(editor.Tool{ID: id, Side: side, Grip: grip, Legend: legend, Use: func(spots []editor.Spot) error {
		use(spots)
		return nil
	}})
}

func (d *desk) layGround() {
	m := d.File.Get("map")
	camp := m.Get("camp")
	fill := func(spots []editor.Spot, with Terrain) {
		for t := Woods; t <= Water; t++ {
			d.mark(m.Get(terrainNames[t]), func(g *Ground) bool { return g.Terrain == t }, spots, t == with)
		}
	}
	inCamp, isTower, isExit := func(g *Ground) bool { return g.Camp }, func(g *Ground) bool { return g.Tower }, func(g *Ground) bool { return g.Exit }
	d.offerGround(editor.Clear, "", editor.Brush, func(spots []editor.Spot) {
		fill(spots, Clear)
		d.mark(m.Get("exit"), isExit, spots, false)
		d.mark(camp.Get("towers"), isTower, spots, false)
		var around []editor.Spot
		for _, s := range spots {
			for _, name := range dirNames {
				around = append(around, editor.Spot{Cell: s.Cell, Edge: name})
			}
		}
		d.border(around, Open)
		if d.mark(camp.Get("area"), inCamp, spots, false); !camp.Get("area").Present() {
			camp.Remove()
		}
	})
	for t := Woods; t <= Water; t++ {
		d.offerGround(terrainNames[t], "", editor.Brush, func(spots []editor.Spot) { fill(spots, t) })
	}
	for _, by := range []int8{1, -1} {
		d.Offer(editor.Tool{ID: pick(by > 0, "raise", "lower"), Grip: editor.Brush, Use: func(spots []editor.Spot) error { return d.raise(spots, by) },
			Legend: scene.Legend{Name: pick(by > 0, "Higher", "Lower"), Icon: pick(by > 0, "hill", ""), Code: pick(by > 0, "", "▾")}})
	}
	for _, e := range []Edge{Stream, River, Gate} {
		if e != Gate || camp.Present() {
			d.offerGround(edgeNames[e], "", editor.Hexside, func(spots []editor.Spot) { d.border(spots, e) })
		}
	}
	if camp.Present() {
		d.offerGround("tower", "", editor.Brush, func(spots []editor.Spot) { d.mark(camp.Get("towers"), isTower, spots, true) })
	}
	d.offerGround("exit", "", editor.Brush, func(spots []editor.Spot) { d.mark(m.Get("exit"), isExit, spots, true) })
	for _, army := range d.Armies {
		d.offerGround("camp", army.ID, editor.Brush, func(spots []editor.Spot) {
			camp.Get("side").Set(army.ID)
			d.mark(camp.Get("area"), inCamp, spots, true)
		})
	}
}

// border makes some hexsides of a kind, and rewrites each list of hexsides that this changes.
func (d *desk) border(spots []editor.Spot, e Edge) {
	var changed [Gate + 1]bool
	for _, s := range spots {
		h, dir := d.hexOf(s.Cell), slices.Index(dirNames, s.Edge)
		if dir < 0 || !d.On(d.Next(h, Dir(dir))) {
			continue
		}
		if was := d.At(h).Edges[dir]; was != e && (e != Gate || was == Wall) {
			changed[was], changed[e] = true, true
			d.setEdge(h, Dir(dir), e)
		}
	}
	m := d.File.Get("map")
	for _, kind := range []Edge{Stream, River, Gate} {
		if !changed[kind] {
			continue
		}
		var items []any
		for _, h := range d.Hexes {
			var across []string
			for dir := NE; dir <= SE; dir++ {
				if d.At(h).Edges[dir] == kind {
					across = append(across, d.Name(d.Next(h, dir)))
				}
			}
			if across != nil {
				items = append(items, editor.Pairs{"between", d.Name(h), "and", across})
			}
		}
		if list := pick(kind == Gate, m.Get("camp", "gates"), m.Get(edgeNames[kind])); items == nil {
			list.Remove()
		} else {
			list.Set(items)
		}
	}
}

// raise changes the level of some hexes, with a block for each level that they come to.
func (d *desk) raise(spots []editor.Spot, by int8) error {
	painted := new(Area)
	for _, s := range spots {
		painted.add(d.hexOf(s.Cell))
	}
	for level := int8(1); level <= 9; level++ {
		hexes := slices.DeleteFunc(slices.Clone(d.Hexes), func(h Hex) bool { return !painted.Has(h) || d.At(h).Level+by != level })
		if len(hexes) > 0 {
			d.File.Get("map", "levels").Append(editor.Pairs{"level", level, "at", d.runs(hexes)})
		}
	}
	return nil
}
