package spqr

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"punica/internal/editor"
	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

var lower = strings.ToLower

// band is a group of the file, with its counters as the edit in hand leaves them.
type band struct {
	node     *editor.Node
	counters []*Counter
	stacked  bool
}

func (d *desk) layArmy(side game.Side) {
	id, army := d.Armies[side].ID, d.Army(int(side))
	bands, of := map[string]*band{}, map[*Counter]*band{}
	for unit := range d.Armies[side].Units {
		k := &d.Counters[unit]
		if bands[k.group.name] == nil {
			bands[k.group.name] = &band{node: army.Get("units", k.group.name)}
		}
		b := bands[k.group.name]
		b.stacked = b.stacked || k.start.Where == OnMap && len(b.counters) > 0 && b.counters[len(b.counters)-1].start.At == k.start.At
		b.counters, of[k] = append(b.counters, k), b
		d.addUnit(k, of)
	}
	for _, n := range army.Get("leaders").Entries() {
		d.addLeader(id, n)
	}
	d.Offer(editor.Tool{ID: "leader", Grip: editor.Brush, Side: id, Piece: editor.Leader, Legend: scene.Legend{Name: "Leader", Icon: "general"},
		Use: func(spots []editor.Spot) error {
			ratings := editor.Pairs{"range", 5, "initiative", 4, "at", spots[0].Cell}
			if d.Armies[side].Commander == 0 {
				ratings = append(editor.Pairs{"rank", rankNames[Commander]}, ratings...)
			}
			army.Get("leaders", d.fresh("Leader", false)).Set(ratings)
			return nil
		}})
	for _, t := range d.troops {
		d.Offer(editor.Tool{ID: t.Code, Grip: editor.Brush, Side: id, Piece: editor.Unit, Legend: (&Counter{Troop: t}).legend(), Figures: new(d.figures(t)),
			Use: func(spots []editor.Spot) error { return d.recruit(side, t, spots, bands[t.Name]) }})
	}
}

func (d *desk) figures(t Troop) editor.Link {
	return d.File.Get("troops", t.Code).Link(words.Sentence(t.Name), "type", t.Code)
}

// fresh returns the first key that is free, of those made of a stem and a letter or a number.
func (d *desk) fresh(stem string, lettered bool) string {
	for n := 1; ; n++ {
		key := stem + pick(lettered && n <= 26, string(rune('a'+n-1)), strconv.Itoa(n))
		if name := lower(key); d.unitKeys[name] == 0 && d.staffKeys[name] == 0 && !slices.Contains(d.named, name) {
			d.named = append(d.named, name)
			return key
		}
	}
}

func (d *desk) addLeader(side string, n *editor.Node) {
	o := &d.Officers[d.staffKeys[lower(n.Key())]]
	t := editor.Thing{ID: o.Key, Name: o.Name, Side: side, Node: n, Pieces: []string{o.Key}, Cell: d.Name(o.start.At), Remove: n.Remove}
	if t.Cell != "" {
		t.Move = func(to editor.Shift) error {
			n.Get("at").Set(to.Cell)
			return nil
		}
	}
	d.Add(t)
}

func (d *desk) addUnit(k *Counter, of map[*Counter]*band) {
	t := editor.Thing{ID: k.Key, Name: k.title, Side: d.Armies[k.Side].ID, Node: of[k].node, Pieces: []string{k.Key}, Cell: d.Name(k.start.At),
		Links: []editor.Link{d.figures(k.Troop)}, Note: "It belongs to the group “" + k.group.name + "”."}
	t.Remove = func() {
		d.unstack(k, of)
		of[k].counters = slices.DeleteFunc(of[k].counters, func(o *Counter) bool { return o == k })
		d.write(of[k])
	}
	if t.Cell == "" {
		d.Add(t)
		return
	}
	stand := func(at Hex, face Facing) error {
		if k.start.Pose = d.formed(k.Type, at, face); k.Type == PH && !d.On(k.start.Tail) {
			return editor.ErrOffBoard
		}
		d.write(of[k])
		return nil
	}
	t.Move = func(to editor.Shift) error {
		d.unstack(k, of)
		return stand(d.hexOf(to.Cell), k.start.Face)
	}
	t.Turns, t.Turn = 60, func(degrees int) error {
		d.unstack(k, of)
		d.detach(k, of)
		face := k.start.Face.Plus(degrees / 30)
		if of[k].node.Get("facing").Set(facingNames[face]); face == d.Armies[k.Side].Home.Plus(6) {
			of[k].node.Get("facing").Remove()
		}
		return stand(pick(k.Type == PH && face.Angle(k.start.Face) == 6, k.start.Tail, k.start.At), face)
	}
	d.Add(t)
}

// unstack gives each counter of a stack a group of its own, if their group pairs its counters off.
func (d *desk) unstack(k *Counter, of map[*Counter]*band) {
	if b := of[k]; b.stacked {
		for _, o := range slices.Clone(b.counters) {
			if o.start.At == k.start.At {
				d.detach(o, of)
			}
		}
	}
}

// detach gives a counter a group of its own, with the settings of the one that it leaves.
func (d *desk) detach(k *Counter, of map[*Counter]*band) {
	from := of[k]
	if len(from.counters) == 1 && !from.stacked {
		return
	}
	to := &band{node: d.newGroup(k.Side, k.Label), counters: []*Counter{k}}
	to.node.Set(from.node)
	to.node.Get("stacked").Remove()
	from.counters, of[k] = slices.DeleteFunc(from.counters, func(o *Counter) bool { return o == k }), to
	d.write(from)
	d.write(to)
}

func (d *desk) newGroup(side game.Side, name string) *editor.Node {
	units := d.Army(int(side)).Get("units")
	n := units.Get(name)
	for i := 2; n.Present(); i++ {
		n = units.Get(name + " " + strconv.Itoa(i))
	}
	return n
}

// write gives a group its counters and their hexes.
func (d *desk) write(b *band) {
	if len(b.counters) == 0 {
		b.node.Remove()
		return
	}
	var hexes []Hex
	for i, k := range b.counters {
		if k.start.Where == OnMap && (!b.stacked || i%2 == 0) {
			hexes = slices.AppendSeq(hexes, k.start.Halves)
		}
	}
	if !b.node.Present() {
		b.node.Set(editor.Pairs{"counters", ""})
	}
	b.node.Get("counters").SetList(series(b.counters))
	b.node.Get("at").SetList(d.runs(hexes))
}

// series writes counters as the file does: "BAL 1-5", "V-HA a-d".
func series(counters []*Counter) (list []string) {
	var stem, first, last string
	for _, k := range counters {
		own := pick(k.legion != "", k.legion+"-", "") + k.Code
		mark := strings.TrimPrefix(k.Key[len(own):], "-")
		if own == stem && mark != "" && len(marksOf(last+"-"+mark)) == 2 {
			last, list[len(list)-1] = mark, stem+" "+first+"-"+mark
		} else {
			stem, first, last, list = own, mark, mark, append(list, strings.TrimSpace(own+" "+mark))
		}
	}
	return list
}

// recruit puts a unit on each of some hexes that is free, in the band of its troop if that is plain enough.
func (d *desk) recruit(side game.Side, t Troop, spots []editor.Spot, b *band) error {
	face := d.Armies[side].Home.Plus(6)
	if b == nil || len(b.node.Entries()) != 2 || b.counters[0].start.Where != OnMap {
		b = &band{node: d.newGroup(side, t.Name)}
	}
	taken, before := map[Hex]bool{}, len(b.counters)
	for _, k := range d.Counters {
		taken[k.start.At], taken[k.start.Tail] = true, true
	}
	open := func(p Pose) bool {
		return d.On(p.At) && !taken[p.At] && (t.Type != PH || d.On(p.Tail) && !taken[p.Tail])
	}
	for _, s := range spots {
		h := d.hexOf(s.Cell)
		p := d.formed(t.Type, h, face)
		if !open(p) && t.Type == PH {
			p = d.formed(PH, d.Next(h, face.Dir(-3)), face)
		}
		if !open(p) || len(d.Counters)+len(b.counters)-before == MaxUnits {
			continue
		}
		k := &Counter{Troop: t, start: Unit{Pose: p, Where: OnMap}}
		if (t.Class != NoClass || t.Type == LG || t.Type == RC) && len(d.legions) > 0 {
			k.legion = d.legions[0]
		}
		k.Key = d.fresh(pick(k.legion != "", k.legion+"-", "")+t.Code+"-", k.legion != "")
		taken[p.At], taken[p.Tail], b.counters = true, true, append(b.counters, k)
	}
	if len(b.counters) == before {
		return errors.New("there is no room for a unit there")
	}
	d.write(b)
	return nil
}
