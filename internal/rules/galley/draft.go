package galley

import (
	"errors"
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scene"
)

// The keys of the tools.
const (
	toolRow      = "row"
	toolRake     = "rake"
	toolBoard    = "board"
	toolTogether = "together"
	toolTurn     = "turn"
	toolLine     = "line"
	toolColumn   = "column"
)

// buttons are the tools that are a whole move in themselves.
var buttons = map[string]Verb{"about": About, "astern": Astern, "stay": Stay}

var _ game.Drafter = (*State)(nil)

// Draft implements [game.Drafter].
func (s *State) Draft(_ game.Side, kind string, stroke scene.Stroke) scene.Draft {
	lead, ships, err := s.selection(kind, stroke.Pieces)
	if err != nil {
		return refused(err)
	}
	if kind == AskDeploy {
		return s.draftPlace(lead, ships, stroke)
	}
	// A squadron is activated by the first move that is made with it.
	trial, first := *s, []string(nil)
	if kind == AskSquadron {
		trial.activate(lead)
		first = []string{s.Format(Action{Verb: Activate, Ship: s.Of(lead).Members.First()})}
		if bodies := trial.bodies(nil); len(bodies) > 0 {
			body := bodies[max(slices.IndexFunc(bodies, func(a Action) bool { return trial.group(a.Ship, trial.ToMove).Has(lead) }), 0)]
			if trial.rallyOn(body.Ship); len(bodies) > 1 {
				first = append(first, s.Format(body))
			}
		}
	}
	if err := trial.available(AskMove, lead); err != nil {
		return refused(err)
	}
	d := trial.draftMove(lead, ships.And(trial.ToMove), stroke)
	if len(d.Actions) > 0 {
		d.Actions = append(first, d.Actions...)
	}
	return d
}

func refused(err error) scene.Draft {
	refusal, _ := errors.AsType[*game.Refusal](err)
	return scene.Draft{Fault: &scene.Fact{Text: refusal.Reason, Rule: refusal.Rule}}
}

// selection reads the ships that are held, which must be of one squadron, and the one under the hand.
func (s *State) selection(kind string, names []string) (lead ID, ships geom.Set, err error) {
	if kind != AskDeploy && kind != AskSquadron && kind != AskMove || len(names) == 0 {
		prompt, _, rule := s.prompt(kind)
		return 0, ships, game.Refuse(rule, "%s", prompt)
	}
	for i, name := range names {
		id, found := s.find(name)
		switch {
		case !found:
			return 0, ships, game.Refuse("", "There is no ship %.20q.", name)
		case i == 0:
			lead = id
		case s.roster[id] != s.roster[lead]:
			return 0, ships, game.Refuse("NAV-6", "Take one squadron at a time.")
		}
		ships = ships.With(id)
	}
	return lead, ships, s.available(kind, lead)
}

// wish is where a hand takes a ship. The heading counts only if it is turned.
type wish struct {
	geom.Pose
	turned bool
}

func wishOf(w scene.Waypoint) wish {
	to := wish{Pose: geom.Pose{Vec: geom.At(w)}, turned: w.Heading != nil}
	if to.turned {
		to.Heading = ((geom.Angle(*w.Heading%int(geom.Full)).Norm() + geom.Degree/2) / geom.Degree * geom.Degree).Norm()
	}
	return to
}

func (s *State) turnTool(at geom.Pose) scene.Tool {
	return scene.Tool{Key: toolTurn, Label: "Turn", Form: scene.FormTurn, Handle: new(at.Step(0, s.BaseLength).Point())}
}

// draftPlace rearranges a ship or its squadron, slid back into the zone if it is taken outside (NAV-26).
func (s *State) draftPlace(lead ID, ships geom.Set, stroke scene.Stroke) scene.Draft {
	to := s.Ships[lead].Pose()
	d := scene.Draft{Tools: []scene.Tool{{Key: toolRow, Label: "Move", Form: scene.FormDrag}, s.turnTool(to)}}
	if s.Mates(s.Of(lead)).Len() > 1 {
		d.Tools = append(d.Tools, scene.Tool{Key: toolLine, Label: "Line abreast", Hint: "Side by side", Form: scene.FormButton},
			scene.Tool{Key: toolColumn, Label: "Line ahead", Hint: "One behind another", Form: scene.FormButton})
	}
	if stroke.Tool == "" {
		return d
	}
	if n := len(stroke.Way); n > 0 && stroke.Tool != toolLine && stroke.Tool != toolColumn {
		w := wishOf(stroke.Way[n-1])
		to = geom.Pose{Vec: pick(w.Vec == geom.Vec{}, to.Vec, w.Vec), Heading: pick(w.turned, w.Heading, to.Heading)}
	}
	zone, a := s.Zones[s.Active], Action{Verb: pick(ships.Len() > 1, Carry, Shift), Ship: lead}
	if stroke.Tool == toolLine || stroke.Tool == toolColumn {
		a.Verb = pick(stroke.Tool == toolLine, Line, Column)
	}
	trial := *s
	try := func(at geom.Vec) {
		at = s.Sea.Box().Nearest(at)
		a.Spot, trial = Spot{int16(at.X / hair), int16(at.Y / hair), int16(to.Heading / geom.Degree)}, *s
		ships = trial.arrange(a)
	}
	try(to.Vec)
	span := trial.Ships[lead].Bounds()
	for id := range ships.All {
		span = span.Join(trial.Ships[id].Bounds())
	}
	try(a.Spot.pose().Add(geom.Vec{
		X: max(zone.Min.X-span.Min.X, 0) + min(zone.Max.X-span.Max.X, 0), Y: max(zone.Min.Y-span.Min.Y, 0) + min(zone.Max.Y-span.Max.Y, 0)}))
	for id := range ships.All {
		d.Ghosts = append(d.Ghosts, trial.piece(id))
	}
	if f := trial.berthed(s.Active, ships); f != noFault {
		d.Fault = s.explain(f, a, nil)
		return d
	}
	d.Actions, d.Label = []string{s.Format(a)}, pick(a.Verb == Shift, "Put "+s.names[lead]+" here", "Put squadron "+s.Of(lead).Letter+" here")
	return d
}

func (s *State) moveTools(lead ID, ships geom.Set) []scene.Tool {
	drag := func(key, label, hint string) scene.Tool {
		return scene.Tool{Key: key, Label: label, Hint: hint, Form: scene.FormDrag}
	}
	q, tools := s.Of(lead), []scene.Tool{drag(toolRow, "Row", "")}
	switch {
	case ships.Len() > 1:
		tools[0] = drag(toolRow, "Follow "+s.names[lead], "Ships astern follow its wake, and the others keep station")
		if !s.inWake(lead, ships).Empty() {
			tools = append(tools, drag(toolTogether, "Turn together", "Every ship repeats the same course"))
		}
	case q.Warship && !s.Separated.Has(lead):
		tools = []scene.Tool{drag(toolRow, "Row or ram", "Drag onto an enemy to ram it"), drag(toolRake, "Strike oars", "Drag onto an enemy's side")}
		if q.Boards && s.Ships[lead].Marines > 0 {
			tools = append(tools, drag(toolBoard, "Close to board", "Touch an enemy without ramming it"))
		}
	}
	return append(tools, s.turnTool(s.Ships[lead].Pose()),
		scene.Tool{Key: "about", Label: "Turn about", Hint: "The whole move", Form: scene.FormButton},
		scene.Tool{Key: "astern", Label: "Go astern", Hint: ruler.Words(s.Astern) + ", as the whole move", Form: scene.FormButton},
		scene.Tool{Key: "stay", Label: "Stay put", Form: scene.FormButton})
}

// draftMove finds the legal move that is nearest to a stroke, for one ship and any that follow it.
func (s *State) draftMove(lead ID, ships geom.Set, stroke scene.Stroke) (d scene.Draft) {
	a, around := Action{Ship: lead}, s.Around(lead).Minus(ships)
	var short *scene.Fact
	if verb, ok := buttons[stroke.Tool]; ok {
		a.Verb = verb
	} else if stroke.Tool != "" && len(stroke.Way) > 0 {
		a, short = s.steer(lead, around, stroke, ships.Len() == 1)
	}
	end := s.Ships[lead].Pose()
	if a.Verb != Done {
		v := s.Sail(a, around)
		d, end = s.follow(ships, a, stroke.Tool != toolTogether), v.pose()
		d.Label, d.Odds = s.label(a, &v), s.attackOdds(a, v.End)
		if ships.Len() > 1 {
			d.Label = "Squadron " + s.Of(lead).Letter + " follows " + d.Label
		}
		if verbs[a.Verb].course {
			d.Costs = []scene.Stat{{Name: "Move", Value: fmt.Sprintf("%s of %s", ruler.Format(s.Speed(lead)-v.left), ruler.Words(s.Speed(lead)))}}
		}
		for target := range around.And(s.Afloat[s.Active.Other()]).All {
			if d.Odds == nil && a.Verb == Move && s.ToBoard.Has(lead) && s.MayGrapple(lead, v.End, target) {
				d.Label, d.Odds = s.names[lead]+" closes to board "+s.names[target], s.boardingOdds(lead, target)
			}
		}
	}
	if d.Tools, d.Overlays = s.moveTools(lead, ships), s.overlays(lead, ships, end); short != nil {
		d.Fault = short
	}
	return d
}

// inWake returns those of some ships that lie astern of a leader, on its heading.
func (s *State) inWake(lead ID, ships geom.Set) (astern geom.Set) {
	for id := range ships.All {
		if at := s.Ships[lead].Sees(s.Ships[id].Centre); at.Y < 0 && geom.Abs(at.X) < s.BaseWidth && s.Ships[id].Heading == s.Ships[lead].Heading {
			astern = astern.With(id)
		}
	}
	return astern
}

// delayed returns a course for a ship that starts some way back along it, and rows no further.
func (c Course) delayed(by int64) (d Course) {
	var left int16
	for _, leg := range c.Legs {
		left += leg
	}
	c.Legs[0] += int16(by / hair)
	for i, leg := range c.Legs {
		if d.Legs[i], left = min(leg, left), left-leg; left < 0 || i == maxTurns {
			break
		}
		d.Turns[i] = c.Turns[i]
	}
	return d
}

// follow drafts a leader's move for each of some ships, in an order that keeps them out of each other's
// way. One that cannot make the whole move goes as far as it can, and the draft's fault says why.
func (s *State) follow(ships geom.Set, leader Action, wake bool) (d scene.Draft) {
	trial, astern := *s, pick(wake, s.inWake(leader.Ship, ships), geom.Set{})
	plan := func(id ID) (Action, Voyage) {
		a := leader
		if a.Ship = id; astern.Has(id) && a.Verb == Move {
			a.Course = a.Course.delayed(-s.Ships[leader.Ship].Sees(s.Ships[id].Centre).Y)
		}
		return a, trial.Sail(a, trial.Around(id))
	}
	// jam counts the ships whose way is barred if one of them moves first. If its own is, that is worst.
	jam := func(first ID, movers geom.Set) (barred int) {
		_, v := plan(first)
		if v.fault == shipInWay {
			return movers.Len()
		}
		defer trial.put(first, trial.Ships[first].Pose())
		trial.put(first, v.pose())
		for id := range movers.Without(first).All {
			if _, w := plan(id); w.fault == shipInWay {
				barred++
			}
		}
		return barred
	}
	for movers := ships.And(trial.Movers()); !movers.Empty(); movers = ships.And(trial.Movers()) {
		next := trial.foremost(movers)
		least := jam(next, movers)
		for id := range movers.Without(next).All {
			if barred := jam(id, movers); barred < least {
				next, least = id, barred
			}
		}
		a, v := plan(next)
		f := trial.judge(a, &v)
		if f != noFault && d.Fault == nil {
			d.Fault = trial.explain(f, a, &v)
		}
		if a.Course, v.fault = v.course, noFault; f != noFault && (v.course == Course{} || trial.judge(a, &v) != noFault) {
			trial.ToMove = trial.ToMove.Without(a.Ship)
			if trial.Body.Has(a.Ship) {
				ships = ships.Minus(trial.Separated) // they must wait for it
			}
			continue
		}
		if v.Shoals && d.Fault == nil {
			d.Fault = &scene.Fact{Text: s.shoalWarning(), Rule: "NAV-13"}
		}
		d.Actions, d.Ghosts = append(d.Actions, s.Format(a)), append(d.Ghosts, s.ghost(a.Ship, v.pose()))
		d.Trails = append(d.Trails, trail(s.Ships[a.Ship].Pose(), v.course))
		trial.put(a.Ship, v.pose())
		if trial.ToMove = trial.ToMove.Without(a.Ship); v.Exits {
			trial.retire(a.Ship, &trial.Exited)
		}
	}
	return d
}

// trail returns the points that a course passes.
func trail(at geom.Pose, c Course) []scene.Point {
	points := []scene.Point{at.Point()}
	for i, leg := range c.Legs[:c.turns()+1] {
		at = at.Step(0, int64(leg)*hair)
		if points = append(points, at.Point()); i < maxTurns {
			at = at.Turn(at.Vec, geom.Angle(c.Turns[i])*geom.Degree)
		}
	}
	return points
}
