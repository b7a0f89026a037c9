package onehour

import (
	"cmp"
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scene"
)

// The keys of the tools.
const (
	toolMove = "move"
	toolTurn = "turn"
)

// plan is a run of legal actions, and the state that they lead to.
type plan struct {
	after   State
	steps   []Action
	actions []string
}

// plan gives each unit the action that it wants, if that is legal once the others have made theirs.
// A unit that is blocked tries again after the rest.
func (s *State) plan(units []ID, want func(trial *State, id ID) (Action, bool)) *plan {
	p := &plan{after: *s}
	for left := len(units) + 1; len(units) < left; {
		left = len(units)
		units = slices.DeleteFunc(slices.Clone(units), func(id ID) bool {
			a, ok := want(&p.after, id)
			return ok && p.add(a)
		})
	}
	return p
}

func (p *plan) add(a Action) bool {
	s := &p.after
	if !s.judge(a).ok() {
		return false
	}
	p.steps, p.actions = append(p.steps, a), append(p.actions, s.Format(a))
	if s.Phase == Deploying {
		s.rearrange(a)
	} else {
		s.carryOut(a)
		s.endIfDecided()
	}
	return true
}

// wish is where a hand wants a unit, and how it should face if that has been chosen.
type wish struct {
	at      geom.Vec
	heading int
	aimed   bool
}

// Draft implements [game.Drafter].
func (s *State) Draft(_ game.Side, _ string, stroke scene.Stroke) scene.Draft {
	units, why := s.selection(stroke.Pieces)
	if why != nil {
		return scene.Draft{Fault: why}
	}
	d := scene.Draft{Tools: s.tools(units), Overlays: s.reach(units[0])}
	if len(stroke.Way) == 0 || stroke.Tool != toolMove && stroke.Tool != toolTurn {
		return d
	}
	lead, wishes := units[0], s.wishes(units, stroke)
	// Whoever is foremost goes first, to make room for those behind.
	way := wishes[lead].at.Sub(s.shownAt(lead)).Dir()
	slices.SortStableFunc(units, func(a, b ID) int { return cmp.Compare(s.shownAt(b).Along(way), s.shownAt(a).Along(way)) })
	faults := map[ID]*scene.Fact{}
	p := s.plan(units, func(trial *State, id ID) (a Action, ok bool) {
		a, ok, faults[id] = trial.nearest(id, wishes[id], len(units) == 1)
		return a, ok
	})
	d.Fault = faults[lead]
	for _, id := range units {
		d.Fault = cmp.Or(d.Fault, faults[id])
	}
	if len(p.steps) > 0 {
		s.describePlan(&d, p)
	} else if d.Fault == nil {
		d.Fault = &scene.Fact{Text: "That changes nothing. Drag further, or turn the unit.", Rule: "OHW-6"}
	}
	return d
}

// selection reads the pieces of a stroke, all of which must be able to do something.
func (s *State) selection(pieces []string) (units []ID, why *scene.Fact) {
	if s.Phase != Deploying && s.Phase != Moving && s.Phase != Seizing {
		return nil, s.explain(Action{}, fault{why: wrongStep})
	}
	for _, tag := range pieces[:min(len(pieces), MaxUnits)] {
		id := s.find(tag)
		if id == None || slices.Contains(units, id) {
			continue
		}
		f := s.unready(id)
		if s.Phase == Deploying && f.why != notYours {
			if f = (fault{}); s.Units[id].Settled {
				f.why = settled
			}
		}
		if !f.ok() && f.why != inMelee {
			return nil, s.explain(Action{Unit: id}, f)
		}
		if units = append(units, id); s.Phase == Seizing {
			break
		}
	}
	if units == nil {
		return nil, &scene.Fact{Text: "Pick one of your units.", Rule: "OHW-5"}
	}
	return units, nil
}

// shownAt returns where a unit is drawn, on the table or beside it.
func (s *State) shownAt(id ID) geom.Vec {
	if s.Units[id].Status == Waiting {
		at, _ := s.bench(id)
		return at
	}
	return s.Units[id].Centre
}

func (s *State) tools(units []ID) []scene.Tool {
	u := &s.Units[units[0]]
	tools := []scene.Tool{{Key: toolMove, Label: "Move", Form: scene.FormDrag, Hint: "Drag to a place, or onto an enemy to charge."}}
	switch {
	case s.Phase == Deploying || u.Status == Waiting:
		tools[0].Label, tools[0].Hint = "Place", "Drag into the marked area."
	case u.Engaged():
		tools[0].Hint = "Drag onto an attacker to face him. Drag cavalry back to break off."
	}
	if u.Status == OnTable && !u.Engaged() && (s.Phase != Deploying || !s.RoleOf(s.Active).Fixed) {
		handle := u.Advance(s.Base).Centre.Point()
		tools = append(tools, scene.Tool{Key: toolTurn, Label: "Pivot", Form: scene.FormTurn, Handle: &handle})
	}
	return tools
}

// wishes spreads a stroke over the selection, which keeps its shape and the pace of its slowest unit.
func (s *State) wishes(units []ID, stroke scene.Stroke) map[ID]wish {
	end, lead := stroke.Way[len(stroke.Way)-1], units[0]
	shift, turn := geom.At(end).Sub(s.shownAt(lead)), 0
	if stroke.Tool == toolTurn && end.X == 0 && end.Y == 0 {
		shift = geom.Vec{}
	}
	if end.Heading != nil {
		turn = degrees(geom.Angle(*end.Heading%int(geom.Full))) - s.Units[lead].Heading
	}
	pace := 2 * maxInches * int64(Inch)
	for _, id := range units {
		if u := &s.Units[id]; len(units) > 1 && s.Phase == Moving && u.Status == OnTable && u.Move > 0 {
			pace = min(pace, u.Move)
		}
	}
	if !shift.Within(pace) {
		shift = shift.Dir().Times(pace)
	}
	wishes := map[ID]wish{}
	for _, id := range units {
		wishes[id] = wish{s.shownAt(id).Add(shift), compass(s.Units[id].Heading + turn), end.Heading != nil || len(units) > 1}
	}
	return wishes
}

func (s *State) describePlan(d *scene.Draft, p *plan) {
	first := p.steps[0]
	d.Actions, d.Label = p.actions, s.label(first)
	if len(p.steps) > 1 {
		d.Label = fmt.Sprintf("Move %d units", len(p.steps))
	} else {
		d.Odds = s.oddsOf(first)
	}
	for _, a := range p.steps {
		if end := &p.after.Units[a.Unit]; s.Phase != Deploying && s.Units[a.Unit].Status == OnTable && end.Status == OnTable {
			d.Trails = append(d.Trails, geom.Points([]geom.Vec{s.Units[a.Unit].Centre, end.Centre}))
		}
		moved := []ID{a.Unit}
		if a.Verb == Swap {
			moved = append(moved, a.Target)
		}
		for _, id := range moved {
			if p.after.Units[id].Status == Exited {
				d.Ghosts = append(d.Ghosts, s.ghost(a)...)
			} else {
				d.Ghosts = append(d.Ghosts, p.after.piece(id))
			}
		}
	}
	if first.Distance() > 0 {
		d.Costs = []scene.Stat{{Name: "Distance", Value: ruler.Words(first.Distance())}}
	}
	if end := &p.after.Units[first.Unit]; len(p.steps) == 1 && end.Status == OnTable && !end.Engaged() {
		d.Overlays = append(d.Overlays[:min(len(d.Overlays), 1)], p.after.arcs(first.Unit)...)
		d.Overlays = append(d.Overlays, p.after.threats(first.Unit)...)
	}
}

// reach returns where a unit can move, and then where it can charge and shoot.
func (s *State) reach(id ID) []scene.Overlay {
	u := &s.Units[id]
	if s.Phase == Deploying || u.Status != OnTable || u.Engaged() {
		return nil
	}
	const step = 5
	var ends []geom.Vec
	for course := 0; course < 360; course += step {
		l, distance := s.lane(id, course, s.passable(id)), int64(0)
		if geom.Abs(swing(u.Heading, course)) <= s.PivotMax && !s.Under(Confusion) {
			distance = max(s.farthest(id, &l), 0)
		}
		ends = append(ends, l.end(distance))
	}
	return append([]scene.Overlay{{Kind: scene.OverlayReach, Label: "Where its centre can go", Rule: "OHW-6", Shape: geom.Points(ends)}}, s.arcs(id)...)
}

// fan returns a sector about a heading.
func fan(apex geom.Vec, heading, spread int, radius int64) []scene.Point {
	points := []geom.Vec{apex}
	for i := -6; i <= 6; i++ {
		points = append(points, apex.Add(dir(heading+spread*i/6).Times(radius)))
	}
	return geom.Points(points)
}

func (s *State) chargeFan(u *Unit) []scene.Point {
	return fan(u.Centre, u.Heading, min(chargePivot, s.PivotMax), u.Move+s.Base/2)
}

func (s *State) arcs(id ID) (overlays []scene.Overlay) {
	u := &s.Units[id]
	if u.Move > 0 {
		overlays = append(overlays, scene.Overlay{Kind: scene.OverlayCommand, Label: "Charge reach", Rule: "OHW-11", Shape: s.chargeFan(u)})
	}
	if u.Range > 0 {
		overlays = append(overlays, scene.Overlay{Kind: scene.OverlayArc, Label: "Field of fire", Rule: "OHW-17", Shape: fan(u.Ahead(0).Centre, u.Heading, 45, u.Range)})
	}
	return overlays
}

// threats returns the reach of each enemy that could charge a unit as it stands.
func (s *State) threats(id ID) (overlays []scene.Overlay) {
	trial := *s
	trial.Cards = [2]Card{NoCard, NoCard}
	for foe := range s.On[SideOf(id).Other()].All {
		if _, f := trial.findCharge(foe, id); f.ok() && !s.Units[foe].Engaged() {
			overlays = append(overlays, scene.Overlay{Kind: scene.OverlayZone, Label: s.name(foe) + " could charge", Rule: "OHW-11", Shape: s.chargeFan(&s.Units[foe])})
		}
	}
	return overlays
}
