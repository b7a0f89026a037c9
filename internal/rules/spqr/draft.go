package spqr

import (
	"maps"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

var (
	noSelection = &fault{"", "Select one of your pieces first."}
	noPlace     = &fault{"", "Point at a hex."}
	noTool      = &fault{"", "That cannot be done with this selection."}
)

var (
	moveTool  = scene.Tool{Key: "move", Label: "Move", Form: scene.FormDrag, Hint: "to a hex, or at an enemy"}
	turnTool  = scene.Tool{Key: "turn", Label: "Turn", Form: scene.FormTurn}
	unitTools = map[Verb]scene.Tool{
		Recover: {Key: "recover", Label: "Rest", Form: scene.FormButton, Hint: "sheds up to 2 hits"},
		Rally:   {Key: "rally", Label: "Rally", Form: scene.FormButton},
		Swap:    {Key: "swap", Label: "Swap the stack", Form: scene.FormButton},
	}
)

func button(key, label string) scene.Tool {
	return scene.Tool{Key: key, Label: label, Form: scene.FormButton}
}

// stroke is a [scene.Stroke] as far as it makes sense.
type stroke struct {
	// units are the tops of the selected stacks, in order, and all every unit of them.
	units  []ID
	all    Set
	leader LeaderID
	tool   string
	to     Hex
	// face is Facings if none was chosen.
	face Facing
}

func (s *State) pieceOf(key string) (ID, LeaderID) {
	return s.unitKeys[strings.ToLower(key)], s.staffKeys[strings.ToLower(key)]
}

// Draft implements [game.Drafter].
func (s *State) Draft(side game.Side, kind string, raw scene.Stroke) scene.Draft {
	st := stroke{tool: raw.Tool, face: Facings}
	for _, key := range raw.Pieces {
		id, l := s.pieceOf(key)
		if l != 0 && s.Officers[l].Side == side && s.Leaders[l].Serving() {
			st.leader = l
		}
		if id = max(s.Top(s.Units[id].At), id*ID(count(s.Units[id].Where == Waiting))); id != 0 && s.side(id) == side && !st.all.Has(id) {
			st.units = append(st.units, id)
			for id := range s.Stack(id) {
				st.all.Add(id)
			}
		}
	}
	if len(raw.Way) > 0 {
		end := raw.Way[len(raw.Way)-1]
		if st.to = s.byName[strings.ToLower(end.Cell)]; end.Heading != nil {
			st.face = Facing((*end.Heading%36000 + 37500) / 3000 % 12)
		}
	}
	switch {
	case st.units == nil && st.leader == 0:
		return scene.Draft{Fault: noSelection.fact()}
	case kind == AskDeploy:
		return s.draftDeployment(&st)
	case kind == AskShock && st.units != nil:
		return s.draftRegroup(&st)
	case kind != AskOrder && kind != AskMove:
		return scene.Draft{Fault: notNow.fact()}
	case st.units == nil:
		return s.draftLeader(&st)
	case len(st.units) > 1:
		return s.draftLine(&st)
	}
	return s.draftUnit(&st)
}

// propose fills a draft with one action, or with the reason against it.
func (s *State) propose(d *scene.Draft, a Action, f *fault, label string) {
	if d.Fault = f.fact(); f == nil {
		d.Actions, d.Label = []string{s.Format(a)}, label
	}
}

func (s *State) draftRegroup(st *stroke) scene.Draft {
	d := scene.Draft{Tools: []scene.Tool{{Key: "assign", Label: "Attack", Form: scene.FormDrag, Hint: "an enemy in its front"}}}
	a, next := Action{Verb: Assign, Unit: st.units[0], Target: s.Top(st.to)}, s.copy()
	if st.tool != "" {
		s.propose(&d, a, s.shockFault(&a), s.words("{u} attacks {u}", int(a.Unit), int(a.Target)))
		next.pins.add(pair{a.Unit, a.Target})
	}
	if c := next.combatOf(a.Unit); c != nil {
		if d.Odds = next.odds(c); d.Actions != nil && !c.Parties[Defenders].Has(a.Target) {
			d.Actions, d.Fault = nil, &scene.Fact{Text: "Every enemy in an attacker's front must be attacked, and a combat cannot have several units on both sides.", Rule: "SPQR-60"}
		}
	}
	return d
}

func (s *State) draftLeader(st *stroke) scene.Draft {
	d := scene.Draft{Tools: []scene.Tool{{Key: "move", Label: "Ride", Form: scene.FormDrag}}}
	if d.Fault = s.summonFault(st.leader).fact(); d.Fault != nil {
		return d
	}
	var f flood
	s.leaderSteps(&f, st.leader, leaderMP, false)
	reach, exit := scene.Overlay{Kind: scene.OverlayReach}, Nowhere
	for _, h := range s.Hexes {
		if f.cost[h] != 0 && s.keepsLine(h) {
			reach.Cells = append(reach.Cells, s.Name(h))
		}
		exit = pick(s.At(h).Exit && f.cost[h] != 0 && f.cost[h] <= leaderMP && s.MayExit(s.Active), h, exit)
	}
	if d.Overlays = []scene.Overlay{reach}; exit != Nowhere {
		d.Tools = append(d.Tools, button("exit", "Leave the field"))
	}
	a := Action{Verb: pick(st.tool == "exit", Depart, Lead), Leader: st.leader, Hex: pick(st.tool == "exit", exit, st.to)}
	if st.tool == "" {
		return d
	}
	if s.propose(&d, a, pick(a.Hex == Nowhere, noPlace, s.leadFault(&a)), s.orderChoice(&a).Label); d.Actions != nil {
		ghost := s.leaderPiece(st.leader, s.Active.Viewer())
		ghost.At = s.Name(a.Hex)
		d.Ghosts = []scene.Piece{ghost}
	}
	return d
}

// draftUnit works out an order for one unit or stack.
func (s *State) draftUnit(st *stroke) scene.Draft {
	id := st.units[0]
	u, k := &s.Units[id], &s.Counters[id]
	base := s.Escorted(id)
	if st.tool == "split" || u.Where == Waiting {
		base.With = 0
	}
	var d scene.Draft
	var ways map[Pose]way
	refused := s.orderFault(&base)
	if refused == nil {
		ways = s.ways(base)
		d.Tools, d.Overlays = []scene.Tool{moveTool, turnTool}, []scene.Overlay{s.reachOf(ways)}
		if u.Under != 0 {
			d.Tools = append(d.Tools, scene.Tool{Key: "split", Label: "Move the top unit alone", Form: scene.FormDrag})
		} else if k.Type.Infantry() && k.Type != SK {
			d.Tools = append(d.Tools, scene.Tool{Key: "form", Label: pick(u.Is(Column), "Move and form line", "Move and form column"), Form: scene.FormDrag})
		}
		if _, ok := ways[Pose{}]; ok {
			d.Tools = append(d.Tools, button("exit", "Get away"))
		}
	}
	if s.CanOrder(id, Fire) && len(s.shots(nil, Fire, id)) > 0 {
		d.Tools = append(d.Tools, scene.Tool{Key: "fire", Label: "Shoot", Form: scene.FormDrag})
	}
	if refused == nil && s.Harassable(id).n > 0 {
		d.Tools = append(d.Tools, scene.Tool{Key: "harass", Label: "Harass", Form: scene.FormDrag, Hint: "dart in, throw, and come back"})
	}
	for _, verb := range slices.Sorted(maps.Keys(unitTools)) {
		a := Action{Verb: verb, Unit: id}
		if under := u.Under; verb == Recover && s.CanOrder(under, Recover) && (s.Units[under].Hits > u.Hits || u.Is(Ordered)) {
			a.Unit = under
		}
		if s.CanOrder(a.Unit, verb) {
			d.Tools = append(d.Tools, unitTools[verb])
		}
		if st.tool == unitTools[verb].Key {
			s.propose(&d, a, s.orderFault(&a), s.orderChoice(&a).Label)
			return d
		}
	}
	switch {
	case st.tool == "fire", st.tool == "harass":
		s.draftShot(&d, Action{Verb: pick(st.tool == "fire", Fire, Harass), Unit: id, Target: s.targetAt(st.to)})
	case refused != nil && (st.tool != "" || d.Tools == nil):
		d.Fault = refused.fact()
	case st.tool != "":
		s.draftMove(&d, st, ways)
	}
	return d
}

// targetAt returns the unit or else the lone enemy leader in a hex.
func (s *State) targetAt(h Hex) ID {
	for l := range s.Armies[s.Active.Other()].Leaders {
		if h != Nowhere && s.Top(h) == 0 && s.Leaders[l].At == h {
			return MaxUnits + ID(l)
		}
	}
	return s.Top(h)
}

func (s *State) draftShot(d *scene.Draft, a Action) {
	if d.Fault = s.orderFault(&a).fact(); d.Fault == nil {
		c := s.shotChoice(&a)
		d.Actions, d.Label, d.Odds = []string{s.Format(a)}, c.Label, c.Odds
	}
}

func (s *State) reachOf(ways map[Pose]way) scene.Overlay {
	var area Area
	for p := range ways {
		area.add(p.At)
		area.add(p.Tail)
	}
	return s.overlay(scene.OverlayReach, &area)
}

func (s *State) overlay(kind scene.OverlayKind, area *Area) scene.Overlay {
	o := scene.Overlay{Kind: kind}
	for _, h := range s.Hexes {
		if area.Has(h) {
			o.Cells = append(o.Cells, s.Name(h))
		}
	}
	return o
}

// draftMove takes a unit to a hex, or up to the enemy in it. Skirmishers, who cannot attack, shoot at that enemy instead.
func (s *State) draftMove(d *scene.Draft, st *stroke, ways map[Pose]way) {
	id := st.units[0]
	u, enemy := &s.Units[id], s.EnemyAt(st.to, s.Active)
	to, column := pick(st.tool == "turn", u.At, st.to), u.Is(Column) != (st.tool == "form")
	if enemy != 0 && s.Counters[id].Type == SK && st.tool == "move" {
		s.draftShot(d, Action{Verb: pick(s.shotFault(id, enemy) == nil && s.CanOrder(id, Fire), Fire, Harass), Unit: id, Target: enemy})
		return
	}
	fits := func(w *way) bool {
		if enemy != 0 && st.tool != "turn" {
			return w.Gone == 0 && !w.Column && s.Apart(w.Pose, s.Units[enemy].Pose) == 1 && s.Angle(w.Pose, s.Units[enemy].Pose) == Front
		}
		return pick(st.tool == "exit", w.Gone != 0, w.Gone == 0 && w.fills(to) && w.Column == column)
	}
	for _, w := range ways {
		if fits(&w) && !slices.Contains(d.Headings, headings[w.Face]) {
			d.Headings = append(d.Headings, headings[w.Face])
		}
	}
	slices.Sort(d.Headings)
	best, ok := cheapest(ways, func(w *way) int {
		if !fits(w) {
			return -1
		}
		return w.cost() + pick(st.face == Facings, 30*w.Face.Angle(u.Face), 100000*w.Face.Angle(st.face))
	})
	if !ok {
		d.Fault = s.unreachable(id, to).fact()
		return
	}
	s.propose(d, best.Action, nil, s.moveLabel(&best.Walker))
	hits := int(best.Hits) + count(s.Tires(id))
	d.Costs = []scene.Stat{stat("MP", int(best.MP)), stat("Hits", hits)}
	d.Path = s.pathOf(&best.Action)
	if next := s.copy(); best.Gone == 0 {
		d.Ghosts = next.enact(&best.Action, &best.Walker)
		d.Odds = next.chargeOdds(id)
	}
}

// unreachable gives the likeliest reason why a unit cannot end in a hex.
func (s *State) unreachable(id ID, to Hex) *fault {
	m, _, _ := s.setOut(&Action{Unit: id})
	switch u := &s.Units[id]; {
	case to == Nowhere:
		return noPlace
	case u.Is(Engaged):
		return isEngaged
	case !m.leaves:
		return pick(u.fills(to), pinnedTurn, pinned)
	case s.At(to).Terrain >= Village:
		return closedGround
	case s.bound(id, u.At, to):
		return hesitates
	case s.FriendAt(to, s.Active) != 0 && !u.fills(to):
		return occupied
	}
	return tooFar
}

func (s *State) pathOf(a *Action) []string {
	var path route
	m, w, _ := s.setOut(a)
	path.add(w.At)
	for _, op := range s.ops(a) {
		if s.try(&m, &w, op) != nil {
			break
		}
		path.add(w.At)
	}
	return s.cellNames(path.all())
}

// enact puts a unit where a move ends, on a copy that is only looked at, and returns its ghosts.
func (s *State) enact(a *Action, w *Walker) (ghosts []scene.Piece) {
	s.book(a)
	if s.Units[a.Unit].Where == Waiting {
		s.Phase.queued[s.At(a.Hex).entry]++
	}
	if w.Gone != 0 {
		s.takeOff(a.Unit, Exited)
		return nil
	}
	s.Put(a.Unit, a.With, w.Pose)
	u := &s.Units[a.Unit]
	u.Flags = u.Flags&^Column | Column*Flag(count(w.Column))
	if a.Ride {
		s.Leaders[s.Phase.Leader].At, s.Leaders[s.Phase.Leader].Where = w.At, OnMap
	}
	for id := range s.Stack(a.Unit) {
		ghosts = append(ghosts, s.piece(id, new([]string)))
	}
	return ghosts
}
