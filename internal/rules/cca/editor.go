package cca

import (
	"cmp"
	"slices"

	"punica/internal/editor"
	"punica/internal/game"
	"punica/internal/hex"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// Desk is the rule set's part in the editor.
var Desk = editor.Desk{
	Blank: `format: 1
title: A new battle
rules: cca
first: rome

sides:
  - id: rome
    edge: bottom
    cards: 5
    banners: 5
    units:
      MI: [B7]
    leaders:
      - {name: Scipio, at: B7}

  - id: carthage
    edge: top
    cards: 5
    banners: 5
    units:
      HI: [H6]
    leaders:
      - {name: Hannibal, at: H6}
`,
	Read: func(f *scenario.File) func(*editor.Plan) {
		setup := readSetup(f)
		return func(p *editor.Plan) { desk{Plan: p}.lay(f, setup) }
	},
}

// The layers of a hex, each of which takes one thing.
const unitLayer, leaderLayer, groundLayer = "unit", "leader", "ground"

type desk struct {
	*editor.Plan
	*Field
}

func (d desk) lay(f *scenario.File, setup *Setup) {
	for side := range setup.Armies {
		army := &setup.Armies[side]
		army.Units = slices.DeleteFunc(army.Units, func(u UnitSetup) bool { return u.Troop == nil })
		army.Units, army.Leaders = army.Units[:min(len(army.Units), MaxUnits)], army.Leaders[:min(len(army.Leaders), MaxLeaders)]
	}
	s := New(setup)
	d.Field, d.Scene = s.Field, s.Scene(scene.Spectator)
	d.Offer(editor.Tool{ID: editor.Clear, Grip: editor.Brush, Legend: scene.Legend{Name: grounds[Clear].name}, Use: func(spots []editor.Spot) error {
		d.wipe(spots, "walls", "works", "objectives")
		return nil
	}})
	for t := Forest; t < Wall; t++ {
		d.offerGround(t, "", d.File.Get("terrain", t.String()))
	}
	for _, item := range d.File.Get("terrain", Rampart.String()).Items() {
		d.addRampart(item)
	}
	r := new(setupReader)
	shared := r.troops(f.Body.Get("troops"), Troops)
	for side := range game.Nobody {
		d.layArmy(side, r.troops(f.Armies[side].Get("troops"), shared))
	}
}

// place returns where an item that is a hex, or a hex and more, names its hex.
func place(item *editor.Node) *editor.Node {
	if item.IsMap() {
		return item.Get("at")
	}
	return item
}

func cellOf(item *editor.Node) string {
	if h, ok := ParseHex(place(item).Text()); ok {
		return h.String()
	}
	return ""
}

func unlist(list *editor.Node, spots []editor.Spot) {
	for _, item := range list.Items() {
		if slices.ContainsFunc(spots, func(s editor.Spot) bool { return s.Cell == cellOf(item) }) {
			item.Discard()
		}
	}
}

// wipe takes hexes out of the terrain, and out of some of each side's lists.
func (d desk) wipe(spots []editor.Spot, keys ...string) {
	for _, list := range d.File.Get("terrain").Entries() {
		unlist(list, spots)
	}
	for _, key := range keys {
		unlist(d.Army(0).Get(key), spots)
		unlist(d.Army(1).Get(key), spots)
	}
}

func (d desk) offerGround(t Terrain, side string, list *editor.Node) {
	g := grounds[t]
	d.Offer(editor.Tool{ID: g.key, Grip: editor.Brush, Side: side, Legend: scene.Legend{Name: g.name, Icon: g.key, Facts: facts(g.rule, g.text)},
		Use: func(spots []editor.Spot) error {
			d.wipe(spots, "walls", "works")
			for _, s := range spots {
				if t != Rampart {
					list.Append(s.Cell)
				} else if h, _ := ParseHex(s.Cell); h.Coord().Y > Rows/2 {
					list.Append(editor.Pairs{"at", s.Cell, "sides", []any{hex.SW, hex.SE}})
				} else {
					list.Append(editor.Pairs{"at", s.Cell, "sides", []any{hex.NW, hex.NE}})
				}
			}
			return nil
		}})
}

// add puts on the board what an item of a list stands for.
func (d desk) add(t editor.Thing) {
	if t.Cell = cellOf(t.Node); t.Cell == "" {
		return
	}
	for _, p := range d.Scene.Pieces {
		if p.At == t.Cell && p.Side == t.Side && t.Layer == map[bool]string{true: leaderLayer, false: unitLayer}[p.Leader] {
			t.Pieces = []string{p.ID}
		}
	}
	t.Remove = t.Node.Discard
	t.Move = func(to editor.Shift) error {
		place(t.Node).Set(to.Cell)
		return nil
	}
	d.Add(t)
}

func (d desk) addRampart(item *editor.Node) {
	d.add(editor.Thing{Name: grounds[Rampart].name, Node: item, Layer: groundLayer, Turns: 60, Turn: func(degrees int) error {
		for _, side := range item.Get("sides").Items() {
			i := slices.IndexFunc(hex.Dirs[:], func(d hex.Dir) bool { return editor.Alike(d.String(), side.Text()) })
			side.Set(hex.Dirs[(i+12-degrees/60)%6])
		}
		return nil
	}})
}

func (d desk) layArmy(side game.Side, troops []Troop) {
	army, id := d.Army(int(side)), d.Armies[side].ID
	offer := func(t editor.Tool, list *editor.Node, item func(cell string) any) {
		t.Grip, t.Side, t.Use = editor.Brush, id, func(spots []editor.Spot) error {
			unlist(list, spots)
			for _, s := range spots {
				list.Append(item(s.Cell))
			}
			return nil
		}
		d.Offer(t)
	}
	plain := func(cell string) any { return cell }
	offer(editor.Tool{ID: "leader", Piece: editor.Leader, Layer: leaderLayer, Legend: d.leaderLegend(LeaderSetup{Banners: 1})},
		army.Get("leaders"), func(cell string) any { return editor.Pairs{"at", cell} })
	for _, t := range troops {
		legend := d.troopLegend(&Kind{Troop: t, Side: side, evades: make([]bool, len(d.Kinds))})
		legend.Facts = nil // some depend on the enemy's army
		figures, list := army.Get("troops", t.Code).Link(legend.Name+" of "+d.Armies[side].Name), army.Get("units", t.Code)
		offer(editor.Tool{ID: t.Code, Piece: editor.Unit, Layer: unitLayer, Legend: legend, Figures: &figures}, list, plain)
		for _, item := range list.Items() {
			d.add(editor.Thing{Name: legend.Name, Side: id, Node: item, Layer: unitLayer, Links: []editor.Link{figures}})
		}
		for i, late := range army.Get("arrivals").Items() {
			for _, item := range late.Get("units", t.Code).Items() {
				d.add(editor.Thing{Name: legend.Name, Side: id, Node: item, Layer: arrivalKey(side, i+1), Note: "It arrives late.",
					Links: []editor.Link{late.Link("When it arrives"), figures}})
			}
		}
	}
	for _, item := range army.Get("leaders").Items() {
		d.add(editor.Thing{Name: cmp.Or(item.Get("name").Text(), "Leader"), Side: id, Node: item, Layer: leaderLayer})
	}
	offer(editor.Tool{ID: tileObjective, Legend: scene.Legend{Name: "Objective", Icon: tileObjective}}, army.Get("objectives"), plain)
	d.offerGround(Wall, id, army.Get("walls"))
	d.offerGround(Works, id, army.Get("works"))
}
