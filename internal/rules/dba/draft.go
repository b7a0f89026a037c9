package dba

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// The tools. A key may end in a colon and the number of the general who pays, or who is meant.
const (
	toolMove       = "move"
	toolTurn       = "turn"
	toolAbout      = "about"
	toolAdvance    = "advance"
	toolWheelLeft  = "wheel-left"
	toolWheelRight = "wheel-right"
	toolColumn     = "column"
	toolBreak      = "break-off"
	toolPass       = "pass-through"
	toolDoor       = "door"
	toolGarrison   = "garrison"
	toolMount      = "general"
	toolAssign     = "assign"
)

// How far a rough drag is drawn to an enemy's edge, and to a friend's.
const (
	attackPull = 130 * Pace
	friendPull = 70 * Pace
)

// sketch is a stroke being worked out.
type sketch struct {
	*State
	p      Plan
	held   ID
	who    geom.Set
	tool   string
	number uint8
	way    []scene.Waypoint
	draft  scene.Draft
}

// Draft implements [game.Drafter].
func (s *State) Draft(side game.Side, kind string, stroke scene.Stroke) scene.Draft {
	k := &sketch{State: s, way: stroke.Way}
	for i, name := range stroke.Pieces {
		id := s.Find(name)
		if id == None || !s.shown(id) || s.At(id).Side != side || s.IsCamp(id) != (kind == AskCamp) {
			return scene.Draft{Fault: &scene.Fact{Text: "You cannot move that now."}}
		}
		if k.who = k.who.With(id); i == 0 {
			k.held = id
		}
	}
	var number string
	k.tool, number, _ = strings.Cut(stroke.Tool, ":")
	if n, err := strconv.Atoi(number); err == nil && n > 0 && n <= len(s.Commands(side)) {
		k.number = uint8(n)
	}
	switch {
	case k.who.Empty():
		k.draft.Fault = &scene.Fact{Text: "Select an element first."}
	case kind == AskCamp:
		k.camp(side)
	case kind == AskDeploy || kind == AskSwap:
		k.deployment()
	case kind == AskMove:
		k.order()
	}
	if k.draft.Actions == nil && k.draft.Fault == nil && k.tool != "" {
		k.draft.Fault = &scene.Fact{Text: "That does nothing here."}
	}
	return k.draft
}

func (k *sketch) offer(key, label, hint string, form scene.ToolForm, handle *geom.Vec) {
	tool := scene.Tool{Key: key, Label: label, Hint: hint, Form: form}
	if handle != nil {
		tool.Handle = new(handle.Point())
	}
	k.draft.Tools = append(k.draft.Tools, tool)
}

func (k *sketch) refuse(l Line) { k.draft.Fault = &scene.Fact{Text: k.words(l), Rule: l.Rule} }

// hand returns the pose that a waypoint gives the held element, and whether its heading was chosen.
func (k *sketch) hand(w scene.Waypoint) (geom.Pose, bool) {
	e := k.At(k.held)
	at := geom.Pose{Vec: geom.At(w), Heading: e.Heading}
	if w.Heading != nil {
		at.Heading = geom.Angle(*w.Heading % int(geom.Full)).Norm()
	}
	return at.Step(0, e.Deep/2), at.Heading != e.Heading
}

// target is where the stroke takes the held element.
func (k *sketch) target() (to geom.Pose, turned bool) {
	e := k.At(k.held)
	switch {
	case k.tool == toolAbout:
		return e.Offset(0, -e.Deep, geom.Half), true
	case len(k.way) == 0:
		return e.Pose, false
	}
	w := k.way[len(k.way)-1]
	if k.tool == toolTurn && w.X == 0 && w.Y == 0 {
		w.X, w.Y = int(e.Box.Centre.X), int(e.Box.Centre.Y)
	}
	return k.hand(w)
}

func (k *sketch) ghosts() {
	for _, m := range k.p.Movers {
		k.draft.Ghosts = append(k.draft.Ghosts, k.piece(m.ID, m.Box, m.To.Heading))
	}
}

func (k *sketch) order() {
	if !k.choose(k.who, k.number*uint8(count(k.tool == toolMove)), &k.p) {
		k.refuse(k.p.Fault)
		return
	}
	k.overlays()
	k.payers()
	var a Action
	var ok bool
	if k.who.Len() == 1 {
		a, ok = k.single()
	} else {
		a, ok = k.group()
	}
	if !ok || !k.Resolve(a, &k.p) {
		return
	}
	k.ghosts()
	k.draft.Actions, k.draft.Label = []string{k.Format(a)}, k.orderLabel(&a)
	far := k.hardestPressed()
	cost := scene.Stat{Name: "PIPs", Value: fmt.Sprintf("%d of %d", k.p.Cost, k.Commands(k.p.side)[k.p.Payer].Pips)}
	if len(k.Commands(k.p.side)) > 1 {
		cost.Name = k.general(k.p.side, k.p.Payer) + "'s PIPs"
	}
	if k.p.Cost == 0 {
		cost.Value = "free"
	}
	k.draft.Costs = []scene.Stat{{Name: "Distance", Value: fmt.Sprintf("%d of %s", (far.Used+eps)/Pace, paces(max(k.allowance(&far), far.Used)))}, cost}
	if a.Detour {
		e := k.At(a.ID)
		k.draft.Trails = [][]scene.Point{geom.Points([]geom.Vec{e.Box.Centre, e.BoxAt(a.Via).Centre, far.Box.Centre})}
	}
	k.draft.Odds = k.forecast()
}

// payers adds the plain drag, and one for each other leader who could pay for it (CAN-15).
func (k *sketch) payers() {
	k.offer(toolMove, "Move", "Drag near an enemy to attack, or near a friend to line up.", scene.FormDrag, nil)
	var p Plan
	if !k.Battlelines || k.Extra || !k.choose(k.who, 0, &p) {
		return
	}
	usual := p.Payer
	for c := range k.Commands(p.side) {
		if c != usual && k.choose(k.who, uint8(c+1), &p) {
			k.offer(fmt.Sprint(toolMove, ":", c+1), k.general(p.side, c)+" pays", "Move on his PIPs instead.", scene.FormDrag, nil)
		}
	}
}

func (k *sketch) overlays() {
	add := func(kind scene.OverlayKind, label, rule string, shape []scene.Point, radius int64) {
		k.draft.Overlays = append(k.draft.Overlays, scene.Overlay{Kind: kind, Label: label, Rule: rule, Shape: shape, Radius: int(radius)})
	}
	held, rate := k.At(k.held), k.groupRate(&k.p)
	around := held.bounds
	for id := range k.who.All {
		e := k.At(id)
		if around = around.Join(e.bounds); k.who.Len() > 1 && !k.who.Has(e.Ahead) {
			add(scene.OverlayReach, "", "DBA-20", outline(e.Box.Ahead(rate)), 0)
		}
	}
	if k.who.Len() == 1 && !held.Engaged() {
		rate = k.Rate(k.held)
		add(scene.OverlayReach, "Reach: "+paces(rate), "DBA-18", outline(held.Box.Ahead(0))[:2], rate)
	}
	if arc := held.Box.Ahead(held.Range()); k.who.Len() == 1 && held.Range() > 0 {
		arc.HalfWidth += BaseWidth
		add(scene.OverlayArc, "Field of fire", "DBA-47", outline(arc), 0)
	}
	for id := range k.Near(around.Grow(rate + 2*BaseWidth)).And(k.On[k.p.side.Other()]).All {
		if depth := k.ZoneDepth(id, k.who); depth > eps && k.At(id).Front == None {
			add(scene.OverlayZone, "", "DBA-24", outline(k.At(id).Box.Ahead(depth)), 0)
		}
	}
	if command := &k.Commands(k.p.side)[k.p.Payer]; k.leads(command) && !k.Extra {
		add(scene.OverlayCommand, k.general(k.p.side, k.p.Payer)+"'s command range", "DBA-15", outline(k.At(command.General).Box), CommandRange)
	}
}

// forecast returns the odds of the fight that the planned move leads to, the held element's if it has one.
func (k *sketch) forecast() *scene.Odds {
	if k.p.Touched.Empty() {
		return nil
	}
	after := k.Clone().(*State)
	after.Try(&k.p)
	for id := range k.who.All {
		after.At(id).Moves++
	}
	for _, among := range [3]geom.Set{geom.Only(k.held), k.who, k.p.Touched.Minus(k.camps)} {
		for id := range among.All {
			e := after.At(id)
			if e.Prey != None && after.At(e.Prey).Front == None {
				after.face(silence{}, e.Prey, id)
			} else if e.Prey != None {
				id = e.Prey
			}
			if c := after.Fight(id); c.Mode != 0 {
				return likely(after.odds(&c, after.own(&c, k.p.side)))
			}
		}
	}
	return nil
}

// silence is a table for what needs neither dice nor answers.
type silence struct{ Table }

func (silence) Watching() bool { return false }

// Try puts a plan's movers where they would end, and changes nothing else.
func (s *State) Try(p *Plan) {
	for i := range p.Movers {
		s.Lift(p.Movers[i].ID)
	}
	for i := range p.Movers {
		s.Put(p.Movers[i].ID, p.Movers[i].To)
	}
}

// single finds the legal move of one element that is nearest to what the hand asks.
func (k *sketch) single() (Action, bool) {
	e := k.At(k.held)
	a := Action{Verb: Move, ID: k.held, By: k.number}
	end, hops := k.farEnd(e)
	doors := k.doors()
	if e.Engaged() {
		k.offer(toolBreak, "Break off", "Straight back, 200 paces.", scene.FormButton, nil)
	} else {
		k.offer(toolTurn, "Turn", "", scene.FormTurn, new(e.Offset(0, halfWidth/2, 0).Vec))
		k.offer(toolAdvance, "Advance", "As far as it can go.", scene.FormButton, nil)
		k.offer(toolAbout, "About face", "", scene.FormButton, nil)
	}
	if hops {
		k.offer(toolPass, "Pass through the file", "", scene.FormButton, nil)
	}
	if len(doors) > 0 {
		k.offer(toolDoor, "Close the door", "Swing on to the enemy's flank: he dies if he is beaten.", scene.FormButton, nil)
	}
	to, turned := k.target()
	switch {
	case k.tool == "":
		return a, false
	case k.tool == toolPass && hops:
		to = end
	case k.tool == toolDoor && len(doors) > 0:
		to = doors[0]
	case k.tool == toolAdvance:
		to = e.Offset(0, k.Rate(k.held), 0)
	case e.Engaged():
		to = e.Offset(0, min(e.Sights(to.Vec).Y, -breakOff), 0)
	}
	if len(k.way) > 1 && k.tool == toolMove {
		a.Via, _ = k.hand(k.way[len(k.way)-2])
		a.Detour = true
	}
	legal := func(at geom.Pose) bool { a.To = at; return k.route(&a, &k.p) }
	var fault Line
	if (k.tool == toolMove || k.tool == toolAdvance) && !e.Engaged() {
		for _, slot := range k.pulls(to, turned) {
			if a.Verb = Move; k.IsCamp(slot.Of) && k.mayEnter(e.Side, k.At(slot.Of).Side) {
				a.Verb = Enter
			}
			if legal(slot.Pose) {
				return a, true
			}
			if fault.Text == "" && k.At(slot.Of).Side != e.Side && slot.Relation <= Tailing {
				fault = k.p.Fault
			}
		}
	}
	if a.Verb = Move; legal(to) {
		return a, true
	}
	if fault.Text == "" {
		fault = k.p.Fault
	}
	k.refuse(fault)
	// It goes as far toward the hand as it may.
	const tries = 50
	along := e.BoxAt(to).Centre.Sub(e.Box.Centre)
	for n := int64(tries); n > 0 && k.tool != toolAbout && k.tool != toolDoor && !a.Detour; n-- {
		if at, ok := k.Stride(e, along.Dir(), to.Heading, k.Rate(k.held)*n/tries); ok && e.BoxAt(at).Centre.Sub(e.Box.Centre).Within(along.Len()) && legal(at) {
			return a, true
		}
	}
	return a, false
}

// doors lists the flanks on to which the held element can close the door.
func (k *sketch) doors() (poses []geom.Pose) {
	e := k.At(k.held)
	for _, slot := range k.slots(nil, k.held, e.Vec, BaseWidth, k.On[e.Side.Other()], k.who) {
		if slot.Relation == Flanking && !e.Engaged() && k.closesDoor(e, slot.Pose) {
			poses = append(poses, slot.Pose)
		}
	}
	return poses
}

// pulls lists the slots that attract the held element at a pose, the likeliest first. A hand that is
// on an enemy or a camp means to reach it, by whichever edge it can.
func (k *sketch) pulls(to geom.Pose, turned bool) []Slot {
	e := k.At(k.held)
	centre := e.BoxAt(to).Centre
	distance := func(slot Slot) int64 {
		o, d := k.At(slot.Of), e.BoxAt(slot.Pose).Centre.Sub(centre).Len()
		attack := k.IsCamp(slot.Of) || o.Side != e.Side && slot.Relation <= Tailing
		switch {
		case turned && geom.Abs((slot.Heading-to.Heading).Signed()) > geom.Quarter/2, slot.Pose == e.Pose:
		case attack && o.Box.Nearest(centre) == centre:
			return d / 8
		case attack && d <= attackPull && (o.Side != e.Side || d < friendPull/2):
			return d * 2 / 3
		case !attack && d <= friendPull && (slot.Relation != Cornering || o.Front != None):
			return d
		}
		return geom.Far
	}
	slots := k.campSlots(k.slots(nil, k.held, to.Vec, 2*BaseWidth, k.On[0].Or(k.On[1]), k.who), to.Vec, 2*BaseWidth)
	slots = slices.DeleteFunc(slots, func(slot Slot) bool { return distance(slot) == geom.Far })
	slices.SortStableFunc(slots, func(a, b Slot) int { return int(distance(a) - distance(b)) })
	return slots
}
