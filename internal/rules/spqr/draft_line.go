package spqr

import (
	"slices"
	"strings"

	"punica/internal/hex"
	"punica/internal/scene"
	"punica/internal/words"
)

// This file turns one gesture with several units into a list of single orders.

var nothingToDo = &fault{"SPQR-23", "None of those units can do that."}

// drill is a list of orders being worked out, on a copy of the state where each has been carried out in turn.
type drill struct {
	*State
	scene.Draft
	// inLine is set under a line command.
	inLine bool
	// orders counts those given to units, hits adds up what they cost, and short counts the units that stop short.
	orders, hits, short int
	// moves holds where each unit that has moved came from.
	moves map[ID]Pose
}

// lineTools lists what some units can be told to do together.
func (s *State) lineTools(st *stroke) []scene.Tool {
	tools := []scene.Tool{{Key: "move", Label: "Move", Form: scene.FormDrag, Hint: "keeping formation"}}
	first := st.units[0]
	if s.Units[first].Where == Waiting {
		return append(tools, scene.Tool{Key: "march", Label: "Enter in column", Form: scene.FormDrag})
	}
	tools = append(tools, button("forward", "Forward"))
	if s.Units[first].Is(Column) {
		return append(tools, turnTool, button("form-left", "Form line to the left"), button("form-right", "Form line to the right"))
	}
	tools = append(tools, button("left", "Oblique left"), button("right", "Oblique right"),
		button("wheel-left", "Wheel left"), button("wheel-right", "Wheel right"), turnTool)
	some := func(able func(ID) bool) bool { return slices.ContainsFunc(st.units, able) }
	if some(func(id ID) bool { return isFoot(&s.Counters[id]) }) {
		tools = append(tools, button("column-left", "Column left"), button("column-right", "Column right"))
	}
	if some(func(id ID) bool { return s.Harassable(id).n > 0 }) {
		tools = append(tools, button("harass", "Harass"))
	}
	if some(func(id ID) bool { return s.Units[id].Where == OnMap && len(s.shots(nil, Fire, id)) > 0 }) {
		tools = append(tools, button("fire", "Shoot"))
	}
	if some(func(id ID) bool { return s.Units[id].Where == OnMap && len(s.extensions(nil, id)) > 0 }) {
		tools = append(tools, button("extend", "Extend"))
	}
	if s.MayExit(s.Active) {
		tools = append(tools, button("exit", "Get away"))
	}
	return tools
}

// command opens the line command that a selection needs, or leaves it to individual orders if there are enough.
func (d *drill) command(st *stroke) *fault {
	p := &d.Phase
	var tops Set
	for _, id := range st.units {
		tops.Add(id)
	}
	if d.inLine = true; p.Line.covers(&tops) {
		return nil
	}
	line, f := st.all, d.lineFault(&st.all)
	if d.anyLineFault() == nil {
		among := d.unordered()
		for _, a := range d.lines(nil, p.Leader, &p.anchors, &among) {
			if f != nil && a.Set.covers(&tops) {
				line, f = a.Set, nil
			}
		}
	}
	if f != nil {
		d.inLine = false
		return pick(st.all.Len() <= d.OrdersLeft(), nil, f)
	}
	d.Actions = []string{d.Format(Action{Verb: Line, Set: line})}
	if !p.Unasked {
		d.Costs = append(d.Costs, scene.Stat{Name: "Strategy roll", Value: percent(d.Rated(d.Armies[d.Active].Commander).Strategy + 1 - count(d.LineHeld(&line)))})
	}
	p.Line, p.Lines, p.manner = line, p.Lines+1, Pass
	return nil
}

var stackedColumn = &fault{"SPQR-38", "Stacked units cannot form column. Move them apart first."}

// footAlone reports whether a unit is infantry that shares its hex with no other.
func (s *State) footAlone(id ID) bool { return isFoot(&s.Counters[id]) && s.Units[id].Under == 0 }

func (s *State) draftLine(st *stroke) scene.Draft {
	d := &drill{State: s.copy(), moves: map[ID]Pose{}}
	d.Tools = s.lineTools(st)
	tool := slices.IndexFunc(d.Tools, func(t scene.Tool) bool { return t.Key == st.tool })
	f := d.command(st)
	switch {
	case f != nil, st.tool == "":
	case tool < 0:
		f = noTool
	case d.Tools[tool].Form == scene.FormDrag && st.to == Nowhere:
		f = noPlace
	case strings.HasPrefix(st.tool, "column-") && !slices.ContainsFunc(st.units, s.footAlone):
		f = stackedColumn
	default:
		d.perform(st)
		f = pick(d.orders == 0, nothingToDo, nil)
	}
	if first := st.units[0]; st.tool == "" && s.Units[first].Where == Waiting {
		d.Overlays = []scene.Overlay{s.reachOf(d.ways(Action{Verb: Move, Unit: first}))}
	}
	if f != nil || st.tool == "" {
		return scene.Draft{Tools: d.Tools, Overlays: d.Overlays, Fault: f.fact()}
	}
	d.followLine(s)
	d.Label = d.Tools[tool].Label + ": " + several(d.orders, "order")
	d.Costs = append(d.Costs, stat("Hits", d.hits))
	if d.short > 0 {
		d.Fault = &scene.Fact{Text: words.Sentence(several(d.short, "unit")) + " will stop short as things stand.", Rule: "SPQR-36"}
	}
	return d.Draft
}

func (d *drill) perform(st *stroke) {
	units := slices.DeleteFunc(slices.Clone(st.units), func(id ID) bool { return d.Units[id].Where != d.Units[st.units[0]].Where })
	lead := d.Units[units[0]].Pose
	switch st.tool {
	case "forward", "left", "right":
		d.ahead(units, map[string][2]int{"forward": {1, -1}, "left": {-1, -1}, "right": {1, 1}}[st.tool])
	case "wheel-left", "wheel-right":
		by := pick(st.tool == "wheel-left", -1, 1)
		hinge := slices.MaxFunc(units, func(a, b ID) int { return d.along(a, lead.Face.Plus(3*by)) - d.along(b, lead.Face.Plus(3*by)) })
		at := pick(by > 0 && d.Units[hinge].Tail != Nowhere, d.Units[hinge].Tail, d.Units[hinge].At)
		d.reform(units, func(id ID) Pose { return d.swung(id, at, by) })
	case "turn":
		d.reform(units, func(id ID) Pose { return Pose{At: d.Units[id].At, Face: pick(st.face == Facings, lead.Face, st.face)} })
	case "column-left", "column-right", "form-left", "form-right":
		by := pick(st.tool == "column-left" || st.tool == "form-left", -3, 3)
		d.reform(units, func(id ID) Pose { return Pose{At: d.Units[id].At, Face: d.Units[id].Face.Plus(by)} })
	case "move", "march":
		if d.Units[units[0]].Where == Waiting {
			d.enter(units, st)
			break
		}
		corners := pick(st.face == Facings, 0, int(st.face.Plus(-int(lead.Face)))/2)
		d.reform(units, func(id ID) Pose { return d.carried(d.Units[id].Pose, lead.At, st.to, corners) })
	default:
		for _, id := range units {
			d.each(id, st.tool)
		}
	}
}

// each gives one unit its part of an order to shoot, harass, extend or get away.
func (d *drill) each(id ID, tool string) {
	var options []Action
	switch a := d.Escorted(id); {
	case tool == "fire":
		options = d.shots(nil, Fire, id)
	case tool == "harass":
		options = d.harassments(nil, id)
	case tool == "extend":
		options = d.extensions(nil, id)
	case d.orderFault(&a) == nil:
		if w, ok := d.ways(a)[Pose{}]; ok {
			d.give(w.Action)
		}
	}
	options = slices.DeleteFunc(options, func(a Action) bool { return d.commandFault(&a) != nil })
	if len(options) == 0 {
		return
	}
	a := options[0]
	if a.Verb == Extend {
		d.Put(id, 0, Pose{At: a.Hex, Face: d.Units[id].Face})
		d.Ghosts = append(d.Ghosts, d.piece(id, new([]string)))
	} else {
		a = slices.MaxFunc(options, func(a, b Action) int {
			return d.Aim(id, a.Target, a.Verb == Harass).Tenths() - d.Aim(id, b.Target, b.Verb == Harass).Tenths()
		})
		a.InLine = d.inLine
		d.book(&a)
	}
	d.orders++
	d.Actions = append(d.Actions, d.Format(a))
}

// swung is a unit's goal in a wheel. One that has too far to go keeps its facing, so that those who lag are
// still a line, which can go on with the wheel in a later phase.
func (d *drill) swung(id ID, hinge Hex, corners int) Pose {
	from := d.Units[id].Pose
	goal := d.carried(from, hinge, hinge, corners)
	if from.Tail == Nowhere && d.Distance(from.At, goal.At) >= d.pace(id) {
		goal.Face = from.Face
	}
	return goal
}

// pace is the number of open hexes that a unit can cross in a move.
func (d *drill) pace(id ID) int {
	return d.Counters[id].MA + count(d.Units[id].Is(Column)) - 2*count(d.Units[id].Is(extended))
}

// along is how far a unit lies in the direction of a facing.
func (d *drill) along(id ID, face Facing) int {
	c := hex.Coord{}.Next(hexDirs[face.Dir(0)])
	if face%2 == 0 {
		c = c.Next(hexDirs[face.Dir(-1)])
	}
	at := d.coord(d.Units[id].At)
	return at.X*c.X + 3*at.Y*c.Y
}

// carried returns a pose after the formation is taken from one hex to another and turned about it by some corners.
// Its hex may be off the map.
func (g *Grid) carried(p Pose, from, to Hex, corners int) Pose {
	c := g.coord(p.At).Sub(g.coord(from))
	for range (corners + 6) % 6 {
		c = hex.Coord{X: (c.X + 3*c.Y) / 2, Y: (c.Y - c.X) / 2}
	}
	if c = c.Add(g.coord(to)); c.X < -2 || c.X >= g.pitch-3 || c.Y < -2 || (c.Y+3)*g.pitch/2 >= Cells {
		return Pose{At: p.At, Face: p.Face}
	}
	return Pose{At: g.hexAt(c), Face: p.Face.Plus(2 * corners % 12)}
}

// give adds a move. Under a line command it keeps its whole path, in case the enemy gives ground.
func (d *drill) give(a Action) {
	w, f := d.walk(&a)
	if f != nil && (!d.inLine || w.Steps == 0) {
		d.short++
		return
	}
	a.InLine = d.inLine
	d.orders, d.short = d.orders+1, d.short+count(f != nil)
	d.hits += (int(w.Hits) + count(d.Tires(a.Unit))) * (1 + count(a.With != 0))
	d.Actions, d.moves[a.Unit] = append(d.Actions, d.Format(a)), d.Units[a.Unit].Pose
	d.Ghosts = append(d.Ghosts, d.enact(&a, &w)...)
}

// ahead marches units at the pace of the slowest, the foremost first, by two kinds of step in turn.
func (d *drill) ahead(units []ID, sides [2]int) {
	face, pace := d.Units[units[0]].Face, maxMA
	for _, id := range units {
		pace = min(pace, d.pace(id))
	}
	slices.SortStableFunc(units, func(a, b ID) int { return d.along(b, face) - d.along(a, face) })
	for _, id := range units {
		a, u := d.Escorted(id), &d.Units[id]
		for i := range pace {
			a.Path[i] = stepOp(u.Face.Dir(sides[i%2] * count(!u.Is(Column))))
		}
		// It must not end by making a stack that nobody asked for.
		for n := pace; n > 1; n-- {
			if w, _ := d.walk(&a); w.over != [2]ID{} {
				a.Path[n-1] = 0
			}
		}
		if d.orderFault(&a) == nil {
			d.give(a)
		}
	}
}

// reform takes each unit as near as it can get to a pose of its own. One whose place is taken waits for the others.
func (d *drill) reform(units []ID, goal func(ID) Pose) {
	goals := map[ID]Pose{}
	for _, id := range units {
		goals[id] = goal(id)
	}
	for len(units) > 0 {
		i := max(0, slices.IndexFunc(units, func(id ID) bool {
			p := d.formed(d.Counters[id].Type, goals[id].At, goals[id].Face&^1)
			return !slices.ContainsFunc(units, func(o ID) bool { return o != id && (d.Units[o].fills(p.At) || d.Units[o].fills(p.Tail)) })
		}))
		id := units[i]
		units = slices.Delete(units, i, i+1)
		d.makeFor(d.Escorted(id), goals[id])
	}
}

// makeFor moves a unit as near to a pose as it can get, if that is nearer than it stands.
func (d *drill) makeFor(a Action, goal Pose) {
	if d.orderFault(&a) != nil {
		return
	}
	miss := func(p Pose) int {
		at := pick(goal.Face%2 == 1 || p.Face%2 == 1, d.nearer(p, goal.At), p.At)
		return 4000*d.Distance(at, goal.At) + 3000*p.Face.Angle(goal.Face) + 9000*count(p.Face%2 != goal.Face%2)
	}
	best, ok := cheapest(d.ways(a), func(w *way) int { return pick(w.Gone != 0 || w.over != [2]ID{}, -1, miss(w.Pose)+w.cost()) })
	if u := &d.Units[a.Unit]; ok && (u.Where == Waiting || miss(best.Pose) < miss(u.Pose)) {
		d.short += count(miss(best.Pose) > 0)
		d.give(best.Action)
	}
}

// enter brings reserves on abreast of a hex, in stacks if they can, or else in column.
func (d *drill) enter(units []ID, st *stroke) {
	face, place := d.Units[units[0]].Face, 0
	for i, id := range units {
		a := Action{Verb: Move, Unit: id}
		if st.tool == "march" {
			a.Path[0] = formOp(face.Plus(1))
		} else if i+1 < len(units) {
			if a.With = units[i+1]; d.companyFault(&a) != nil {
				a.With = 0
			}
		}
		if d.Units[id].Where != Waiting {
			continue
		}
		// Places go out from the middle, to either side in turn.
		at := st.to
		for range (place + 1) / 2 {
			at = pick(d.On(d.Next(at, pick(place%2 == 0, W, E))), d.Next(at, pick(place%2 == 0, W, E)), at)
		}
		place++
		d.makeFor(a, Pose{At: at, Face: face.Plus(count(st.tool == "march"))})
	}
}

// followLine has the leader keep his place by the nearest unit that has moved, or else join it.
// If it has only turned, he stays.
func (d *drill) followLine(before *State) {
	l := d.Phase.Leader
	at, nearest := before.Leaders[l].At, ID(0)
	for id, from := range d.moves {
		gap := func(id ID, p Pose) int { return MaxUnits*d.Distance(at, p.At) + int(id) }
		if d.Units[id].Where == OnMap && (nearest == 0 || gap(id, from) < gap(nearest, d.moves[nearest])) {
			nearest = id
		}
	}
	if nearest == 0 || !d.inLine || d.Units[nearest].At == d.moves[nearest].At {
		return
	}
	to := d.Units[nearest].At
	for _, h := range [2]Hex{(at + to - d.moves[nearest].At) % Cells, to} {
		if a := (Action{Verb: Lead, Leader: l, Hex: h}); d.On(h) && h != at && !d.InZOC(h, d.Active) && d.leadFault(&a) == nil {
			d.Leaders[l].At = h
			d.Actions, d.Ghosts = append(d.Actions, d.Format(a)), append(d.Ghosts, d.leaderPiece(l, d.Active.Viewer()))
			return
		}
	}
}
