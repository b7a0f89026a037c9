package onehour

import (
	"cmp"
	"fmt"
	"maps"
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
rules: onehour
options: {punic: on}
attacker: rome
table: [36, 36]

roles:
  attacker:
    units: 1
    posts: [[18, 6]]
  defender:
    units: 1
    posts: [[18, 30]]

sides:
  - id: rome
    army: [HI]
  - id: carthage
    army: [HI]
`,
	Read: func(f *scenario.File) func(*editor.Plan) {
		order := readOrder(f)
		return func(p *editor.Plan) { desk{p, New(order)}.lay() }
	},
}

type desk struct {
	*editor.Plan
	s *State
}

func (d desk) lay() {
	d.Table = editor.Table{Size: d.s.Table.Max, Measure: Inch, Grain: Inch / 2}
	d.s.legend = maps.Clone(d.s.legend)
	d.layGround()
	for side := range game.Nobody {
		d.layZone(side)
	}
	var armies [2]*host
	for side := range game.Nobody {
		armies[side] = d.muster(side)
	}
	d.Scene = d.s.Scene(scene.Spectator)
	for side := range game.Nobody {
		if zone := d.s.RoleOf(side).Zone; zone != (geom.Rect{}) {
			d.Scene.Tiles = append(d.Scene.Tiles, scene.Tile{ID: "zone-" + d.s.Forces[side].ID, Kind: "zone", Side: d.s.Forces[side].ID, Shape: zone.Outline()})
		}
		armies[side].lay()
	}
}

func (d desk) layGround() {
	if d.s.Layout.Dealt != nil {
		d.Note("Terrain cards deal the ground afresh for each game, and the armies deploy in lines.")
		return
	}
	for kind, key := range terrainKeys {
		list, legend := d.File.Get("terrain", key), grounds[kind]
		if Terrain(kind) == Road {
			d.Offer(editor.Tool{ID: key, Grip: editor.Line, Legend: legend, Use: func(spots []editor.Spot) error {
				list.Append(d.Table.Write(d.Table.Course(spots, 2)...))
				return nil
			}})
		} else {
			d.OfferRect(key, legend, list, geom.Vec{X: 8 * Inch, Y: 6 * Inch})
		}
		for _, n := range list.Items() {
			if t := (editor.Thing{Name: legend.Name, Node: n, Remove: n.Discard}); Terrain(kind) == Road {
				d.addPoints(t, 2, func(ends []geom.Vec) []geom.Vec { return geom.Line(ends).Band(nil, roadWidth) })
			} else {
				d.AddRect(t)
			}
		}
	}
	list := d.File.Get("objectives")
	d.Offer(editor.Tool{ID: tileObjective, Grip: editor.Stamp, Legend: marks[tileObjective], Use: func(spots []editor.Spot) error {
		list.Append(d.Table.Write(d.Table.At(spots[0])))
		return nil
	}})
	for _, n := range list.Items() {
		d.addPoints(editor.Thing{Name: marks[tileObjective].Name, Node: n, Remove: n.Discard}, 1, func(at []geom.Vec) []geom.Vec {
			return geom.Ellipse(nil, geom.Pose{Vec: at[0]}, 4*Inch, 4*Inch, 16)
		})
	}
}

// addPoints adds a thing that is written as some points.
func (d desk) addPoints(t editor.Thing, count int, shape func([]geom.Vec) []geom.Vec) {
	points, ok := d.Table.Read(t.Node, count)
	if !ok {
		return
	}
	if t.Shape = geom.Points(shape(points)); count > 1 {
		t.Handles = geom.Points(points)
	}
	t.Move = func(to editor.Shift) error {
		t.Node.Set(d.Table.Write(d.Table.Carry(to.By, points...)...))
		return nil
	}
	t.Pull = func(handle int, to geom.Vec) {
		points[handle] = to
		t.Node.Set(d.Table.Write(points...))
	}
	d.Add(t)
}

func (d desk) role(side game.Side) *editor.Node {
	return d.File.Get("roles", partNames[d.s.PartOf(side)])
}

func (d desk) layZone(side game.Side) {
	if d.s.Layout.Dealt != nil {
		return
	}
	id, zone := d.s.Forces[side].ID, d.role(side).Get("zone")
	d.s.legend["zone"] = entry("Deployment zone", "zone", "OHW-29", "The player may deploy anywhere in it. With no zone, units start where they are put.")
	d.Offer(editor.Tool{ID: "zone", Grip: editor.Area, Side: id, Legend: d.s.legend["zone"], Use: func(spots []editor.Spot) error {
		r := d.Table.Span(spots, geom.Vec{X: d.Table.Size.X, Y: 2 * d.s.Base})
		zone.Set(d.Table.Write(r.Min, r.Max))
		return nil
	}})
}

// host is an army as the editor shows it, in the order of its line-up.
type host struct {
	desk
	side  game.Side
	units []*stand
	// rolled is set if dice pick the army, and this is only one that they may.
	rolled bool
}

type stand struct {
	*Unit
	id ID
	// post is where it starts, unless it waits.
	post geom.Vec
}

// muster puts a side's army where its line-up would (OHW-29), or on its posts even if they are at fault.
func (d desk) muster(side game.Side) *host {
	s, role, h := d.s, d.s.RoleOf(side), &host{desk: d, side: side}
	rosters := s.rosters(side)
	if h.rolled = len(rosters) > 1; len(rosters) == 0 {
		return h
	}
	for i, troop := range rosters[0][:min(len(rosters[0]), MaxUnits)] {
		if id := ID(int(side)*MaxUnits + i); i < role.Units || !h.rolled {
			s.Units[id], s.legend[troop.key()] = Unit{Troop: troop, Side: SideOf(id), Status: Waiting, Links: unlinked}, s.describe(troop)
			h.units = append(h.units, &stand{Unit: &s.Units[id], id: id})
		}
	}
	h.sort()
	s.Active = side
	switch {
	case s.Layout.Dealt != nil:
	case role.Zone != (geom.Rect{}):
		s.lineUp()
	default:
		for i, u := range h.units[:max(min(len(h.units), role.Start, len(role.Posts)), 0)] {
			s.put(u.id, role.Posts[i], role.Heading)
		}
	}
	for _, u := range h.units {
		u.post = u.Centre
	}
	return h
}

func (h *host) sort() {
	slices.SortStableFunc(h.units, func(a, b *stand) int { return cmp.Compare(b.weight(), a.weight()) })
}

func (h *host) lay() {
	s, id, role := h.s, h.s.Forces[h.side].ID, h.role(h.side)
	figures := func(t *Troop) editor.Link { return h.File.Get("troops", t.Code).Link(s.describe(t).Name) }
	for i := range s.Troops {
		if t := &s.Troops[i]; i >= len(Troops) || s.Punic == (i >= bookTypes) {
			h.Offer(editor.Tool{ID: t.Code, Grip: editor.Stamp, Side: id, Piece: editor.Unit, Legend: s.describe(t), Figures: new(figures(t)),
				Use: func(spots []editor.Spot) error { return h.enlist(t, h.Table.At(spots[0])) }})
		}
	}
	if h.rolled {
		h.Note("Dice pick an army for each game, and one is shown. Adding or removing a unit makes it the side's army.")
	}
	if zone := role.Get("zone"); s.Layout.Dealt == nil {
		h.AddRect(editor.Thing{Name: "Deployment zone", Side: id, Node: zone, Remove: func() {
			zone.Remove()
			h.writePosts()
		}})
	}
	seen := map[*Troop]int{}
	for _, u := range h.units {
		seen[u.Troop]++
		t := editor.Thing{ID: fmt.Sprintf("%s/%s/%d", id, u.Code, seen[u.Troop]), Name: s.describe(u.Troop).Name, Side: id, Pieces: []string{s.tag(u.id)},
			Node: role, Links: []editor.Link{figures(u.Troop)}, Note: "It waits to arrive.", Remove: func() {
				h.units = slices.DeleteFunc(h.units, func(o *stand) bool { return o == u })
				h.writeArmy(-1)
			}}
		if u.Status == OnTable {
			t.Note, t.Turns = "All of a side's units start on one heading.", 1
			t.Turn = func(degrees int) error {
				role.Get("heading").Set((u.Heading + degrees + 360) % 360)
				return nil
			}
			t.Move = func(to editor.Shift) error {
				u.post = h.Table.Inside(u.Centre.Add(to.By), s.Base/2)
				h.writePosts()
				return nil
			}
		}
		h.Add(t)
	}
}

func (h *host) enlist(t *Troop, at geom.Vec) error {
	if len(h.units) == MaxUnits {
		return fmt.Errorf("an army has at most %d units", MaxUnits)
	}
	h.units = append(h.units, &stand{Unit: &Unit{Troop: t, Status: OnTable}, post: h.Table.Inside(at, h.s.Base/2)})
	h.sort()
	h.writeArmy(1)
	return nil
}

// writeArmy lists the units, of which there are more than before by gained.
func (h *host) writeArmy(gained int) {
	codes, army, size := []string{}, h.Army(int(h.side)), h.role(h.side).Get("units")
	for _, u := range h.units {
		codes = append(codes, u.Code)
	}
	army.Get("army_table").Remove()
	army.Get("army").Set(codes)
	size.Set(max(min(size.Int(h.s.RoleOf(h.side).Units)+gained, len(codes)), 1))
	h.writePosts()
}

func (h *host) writePosts() {
	var posts []any
	for _, u := range h.units {
		if u.Status == OnTable {
			posts = append(posts, h.Table.Write(u.post))
		}
	}
	if h.s.Layout.Dealt == nil {
		h.role(h.side).Get("posts").Set(posts)
	}
}
