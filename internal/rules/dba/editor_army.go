package dba

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"punica/internal/editor"
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
	"punica/internal/words"
)

// placedFile is elements that stand one behind another on the editor's table.
type placedFile struct {
	side game.Side
	// at is the middle of its front edge.
	at    geom.Pose
	units []Unit
}

func (f *placedFile) depth() (depth int64) {
	for _, u := range f.units {
		depth += u.Troop.Deep
	}
	return depth
}

func (f *placedFile) box() geom.Box { return geom.Fronted(f.at, BaseWidth, f.depth()) }

const markLate = "late"

var musterKeys = [...]string{Core: "elements", Allied: "allies", Temporary: "militia"}

func (d *desk) troop(code string) *Troop {
	if i := slices.IndexFunc(d.reader.troops, func(t *Troop) bool { return editor.Alike(t.Code, code) }); i >= 0 {
		return d.reader.troops[i]
	}
	return nil
}

func (d *desk) generals(side game.Side) []*editor.Node {
	all := d.Army(int(side)).Get("generals").Items()
	return all[:min(len(all), len(d.Armies[side].Generals))]
}

// command returns the index of a general by his name, or -1.
func (d *desk) command(side game.Side, name string) int {
	return slices.IndexFunc(d.generals(side), func(g *editor.Node) bool { return editor.Alike(g.Get("name").Text(), name) })
}

func (d *desk) carrier(side game.Side, c int) Unit {
	return Unit{Troop: d.troop(d.generals(side)[c].Get("rides").Text()), Command: c, General: true}
}

func (d *desk) figures(t *Troop) editor.Link {
	return d.File.Get("troops", t.Code).Link(words.Sentence(t.Name), "like", t.Code)
}

func (d *desk) layArmy(side game.Side) {
	id := d.Armies[side].ID
	d.Offer(editor.Tool{ID: markGeneral, Grip: editor.Stamp, Side: id, Piece: editor.Leader, Legend: fixedLegend[markGeneral],
		Use: func(spots []editor.Spot) error { return d.appoint(side, spots[0]) }})
	for _, t := range d.reader.troops {
		legend := d.troopLegend(t, 0)
		if _, known := d.Scene.Board.Legend[d.troopKey(t)]; !known {
			d.Scene.Board.Legend[d.troopKey(t)] = legend
		}
		d.Offer(editor.Tool{ID: t.Code, Grip: editor.Stamp, Side: id, Piece: editor.Unit, Legend: legend, Figures: new(d.figures(t)),
			Use: func(spots []editor.Spot) error { return d.recruit(side, t, spots[0]) }})
	}
	d.Changed = d.rename
	if !d.Placed {
		d.layMuster(side)
	}
	for _, n := range d.Army(int(side)).Get("files").Items() {
		d.addFile(side, n, nil)
	}
	for _, late := range d.Army(int(side)).Get("arrivals").Items() {
		for _, n := range late.Get("files").Items() {
			d.addFile(side, n, late)
		}
	}
}

// show draws a file as part of a thing.
func (d *desk) show(f *placedFile, t *editor.Thing) {
	d.files = append(d.files, f)
	at := f.at
	for _, u := range f.units {
		id := "e" + strconv.Itoa(len(d.Scene.Pieces))
		p := scene.Piece{ID: id, At: id, Kind: d.troopKey(u.Troop), Side: d.Armies[f.side].ID, Pose: u.Troop.BoxAt(at).Pose(at.Heading)}
		if len(d.generals(f.side)) > 1 {
			p.Group = commandKey(f.side, u.Command)
		}
		link := d.figures(u.Troop)
		if t.Name == "" {
			t.Name = link.Title
		}
		if u.General {
			p.Name, p.Marks = d.Armies[f.side].Generals[u.Command].Name, []string{markGeneral}
			t.Name, t.Links = p.Name, slices.Insert(t.Links, 0, d.generals(f.side)[u.Command].Link("The general"))
		}
		if !slices.ContainsFunc(t.Links, func(l editor.Link) bool { return l.Title == link.Title }) {
			t.Links = append(t.Links, link)
		}
		t.Side, t.Pieces, d.Scene.Pieces, at = p.Side, append(t.Pieces, id), append(d.Scene.Pieces, p), at.Step(0, -u.Troop.Deep)
	}
}

// addFile shows a file of the scenario. late is the arrival that it belongs to, or nil.
func (d *desk) addFile(side game.Side, n, late *editor.Node) {
	at, ok := d.Plan.Table.Read(n.Get("at"), 1)
	if !ok {
		return
	}
	degrees := n.Get("heading").Int(int(d.Forward(side)/geom.Degree)) % 360
	f := &placedFile{side: side, at: geom.Pose{Vec: at[0], Heading: (geom.Angle(degrees) * geom.Degree).Norm()}}
	var generals []*editor.Node
	for _, item := range n.Get("elements").Items() {
		u := Unit{Troop: d.troop(item.Text()), Command: max(d.command(side, n.Get("command").Text()), 0)}
		if c := d.command(side, item.Text()); c >= 0 {
			u, generals = d.carrier(side, c), append(generals, d.generals(side)[c])
		}
		if u.Troop != nil && len(d.Scene.Pieces)+len(f.units) < 4*MaxElements {
			f.units = append(f.units, u)
		}
	}
	t := editor.Thing{Node: n, Turns: 1}
	if d.show(f, &t); len(f.units) > 1 {
		t.Name = fmt.Sprintf("A file of %d", len(f.units))
	}
	if late != nil {
		t.Note, t.Links = "It arrives late.", slices.Insert(t.Links, 0, late.Link("When it arrives"))
		d.Scene.Board.Legend[markLate] = fact("Arrives late", "waiting", "It starts off the table.", "DBA-51")
		for i := range f.units {
			p := &d.Scene.Pieces[len(d.Scene.Pieces)-1-i]
			p.Marks = append(p.Marks, markLate)
		}
	}
	t.Move = func(to editor.Shift) error {
		at := geom.Pose{Vec: f.at.Add(to.By), Heading: f.at.Heading}
		if to.Snap {
			at = d.snap(f, at)
		}
		n.Get("at").Set(d.point(at.Vec))
		return nil
	}
	t.Turn = func(by int) error {
		turned := f.at.Turn(f.box().Centre, geom.Angle(by)*geom.Degree)
		n.Get("at").Set(d.point(turned.Vec))
		if n.Get("heading").Set((degrees + by + 720) % 360); turned.Heading.Norm() == d.Forward(side) {
			n.Get("heading").Remove()
		}
		return nil
	}
	t.Remove = func() {
		n.Discard()
		for _, g := range generals {
			d.dismiss(side, g)
		}
	}
	d.Add(t)
}

// written returns a side's files, with those that arrive late.
func (d *desk) written(side game.Side) (files []*editor.Node) {
	army := d.Army(int(side))
	for _, body := range append(army.Get("arrivals").Items(), army) {
		files = append(files, body.Get("files").Items()...)
	}
	return files
}

// dismiss removes a general, and gives his files to the commander-in-chief.
func (d *desk) dismiss(side game.Side, general *editor.Node) {
	for _, n := range d.written(side) {
		if editor.Alike(n.Get("command").Text(), general.Get("name").Text()) {
			n.Get("command").Remove()
		}
	}
	general.Discard()
}

// rename keeps the files with a general whose name has changed.
func (d *desk) rename(name *editor.Node, was string) {
	for side := range game.Nobody {
		if !slices.ContainsFunc(d.generals(side), func(g *editor.Node) bool { return g.Get("name").Is(name) }) {
			continue
		}
		for _, n := range d.written(side) {
			for _, mention := range append(n.Get("elements").Items(), n.Get("command")) {
				if mention.Present() && editor.Alike(mention.Text(), was) {
					mention.Set(name.Text())
				}
			}
		}
	}
}

// layMuster lines up an army that its player will deploy, in rows before its camp.
func (d *desk) layMuster(side game.Side) {
	type entry struct {
		thing editor.Thing
		units []Unit
	}
	var entries []entry
	size := 0
	muster := func(c int, owner *editor.Node) {
		for origin, key := range musterKeys {
			for _, n := range owner.Get(key).Entries() {
				if t, count := d.troop(n.Key()), min(n.Int(0), MaxElements-size); t != nil && count > 0 {
					entries = append(entries, entry{editor.Thing{Node: n, Remove: func() {
						if n.Set(count - 1); count == 1 {
							n.Remove()
						}
					}}, slices.Repeat([]Unit{{Troop: t, Command: c, Origin: Origin(origin)}}, count)})
					size += count
				}
			}
		}
	}
	muster(0, d.Army(int(side)))
	for c, g := range d.generals(side) {
		if u := d.carrier(side, c); u.Troop != nil {
			entries, size = append(entries, entry{editor.Thing{Node: g, Remove: g.Discard}, []Unit{u}}), size+1
		}
		muster(c, g)
	}
	abreast, i := min(size, int(d.Width/BaseWidth)), 0
	for _, e := range entries {
		for _, u := range e.units {
			front := geom.Vec{X: d.Width/2 + int64(2*(i%abreast)+1-abreast)*halfWidth, Y: d.FromEdge(side, d.DeployDepth-int64(i/abreast)*BaseWidth)}
			d.show(&placedFile{side, geom.Pose{Vec: front, Heading: d.Forward(side)}, []Unit{u}}, &e.thing)
			i++
		}
		e.thing.Note = "Its player deploys it. To fix its place, choose “Place the armies yourself”."
		e.thing.Links = slices.DeleteFunc(e.thing.Links, func(l editor.Link) bool { return slices.Equal(l.Path, e.thing.Node.Path()) })
		d.Add(e.thing)
	}
}

// placeArmies turns both musters into files, where they are shown.
func (d *desk) placeArmies([]editor.Spot) error {
	if d.LayTerrain {
		d.File.Get("terrain").Remove()
	}
	for side := range game.Nobody {
		for _, owner := range append(d.generals(side), d.Army(int(side))) {
			for _, key := range musterKeys {
				owner.Get(key).Remove()
			}
			// A consul's share of the army is a rule for mustering one (DBA-H3).
			owner.Get("consul").Remove()
		}
	}
	for _, f := range d.files {
		d.write(f, f.units[0].Troop.Code)
	}
	return nil
}

// write adds a file of one element, which is called word unless it carries a general.
func (d *desk) write(f *placedFile, word string) {
	u, pairs := f.units[0], editor.Pairs{"at", d.point(f.at.Vec)}
	if generals := d.generals(f.side); u.General {
		word = generals[u.Command].Get("name").Text()
	} else if u.Command > 0 {
		pairs = append(pairs, "command", generals[u.Command].Get("name").Text())
	}
	d.Army(int(f.side)).Get("files").Append(append(pairs, "elements", []string{word}))
}

// stand returns a file of one element about a spot, in the command of the nearest friend.
func (d *desk) stand(side game.Side, t *Troop, spot editor.Spot) (*placedFile, error) {
	f, table := &placedFile{side: side, units: []Unit{{Troop: t}}}, d.Plan.Table
	f.at = geom.Pose{Vec: table.Inside(table.At(spot), max(halfWidth, t.Deep/2)), Heading: d.Forward(side)}.Step(0, t.Deep/2)
	if f.at = d.snap(f, f.at); !d.free(f, f.at) {
		return nil, errors.New("there is no room for an element there")
	}
	least := geom.Far
	for _, o := range d.files {
		if gap := o.at.Sub(f.at.Vec).Len(); o.side == side && len(o.units) > 0 && gap < least {
			least, f.units[0].Command = gap, o.units[0].Command
		}
	}
	return f, nil
}

func (d *desk) recruit(side game.Side, t *Troop, spot editor.Spot) error {
	if !d.Placed {
		owner := d.Army(int(side))
		if generals := d.generals(side); len(generals) > 0 && generals[0].Get("elements").Present() {
			owner = generals[0]
		}
		n := owner.Get("elements", t.Code)
		n.Set(n.Int(0) + 1)
		return nil
	}
	f, err := d.stand(side, t, spot)
	if err == nil {
		d.write(f, t.Code)
	}
	return err
}

func (d *desk) appoint(side game.Side, spot editor.Spot) error {
	name := "General"
	for n := 2; d.command(side, name) >= 0; n++ {
		name = "General " + strconv.Itoa(n)
	}
	if d.Placed {
		f, err := d.stand(side, Cv.Troop(), spot)
		if err != nil {
			return err
		}
		f.units[0].Command = 0
		d.write(f, name)
	}
	d.Army(int(side)).Get("generals").Append(editor.Pairs{"name", name, "rides", Cv.Troop().Code})
	return nil
}
