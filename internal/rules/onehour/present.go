package onehour

import (
	"fmt"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scene"
	"punica/internal/words"
)

// Present implements [game.Presenter].
func (s *State) Present(q Question) scene.Question {
	var p scene.Question
	switch s.Phase {
	case Dropping:
		surplus := s.army(s.Active).Len() - s.RoleOf(s.Active).Units
		p = scene.Question{Rule: "SOLO-22", Prompt: "Leave out " + words.Count(surplus, "unit", "units") + ".",
			Help: fmt.Sprintf("%s gives you %d units. %s", s.Layout.Name, s.RoleOf(s.Active).Units, s.aims())}
	case Appointing:
		p = scene.Question{Rule: "OHW-23", Prompt: "Attach your general to a unit.", Help: "His unit becomes veteran, and adds 1 to its die in every melee."}
	case ChoosingEdge:
		p = scene.Question{Rule: "SOLO-27", Prompt: "Choose your edge of the table.", Help: "If you take the far edge, the table is turned about."}
	case ChoosingFirst:
		p = scene.Question{Rule: "SOLO-27", Prompt: "Say who goes first.", Help: "The side that deploys each line first also moves first."}
	case Deploying:
		p = s.presentDeployment()
	case Shooting:
		p = scene.Question{Rule: "OHW-16", Prompt: "Shoot: pick a unit, then its target.", Shortcuts: s.volley(q.Options),
			Help: "Each unit may shoot once, at no risk to your own troops. Your units in melee then strike by themselves."}
	default:
		p = s.presentMoves()
	}
	p.Choices = make([]scene.Choice, len(q.Options))
	for i, a := range q.Options {
		p.Choices[i] = s.choice(a)
	}
	return p
}

func (s *State) presentDeployment() scene.Question {
	p := scene.Question{Rule: s.deployRule(), Prompt: "Deploy: accept this line-up, or drag your units about.",
		Help: "Drop one unit on another to swap them. " + s.aims(), Handling: s.handling(s.loose().Or(s.Those(s.Active, Waiting)))}
	if dealt := s.Layout.Dealt; dealt != nil {
		p.Prompt = fmt.Sprintf("Deploy line %d of %d: accept it, or drag your units about.", s.Round+1, len(dealt.Lines))
		p.Help = "Heavy troops may stand in a flank column only in the last line, and then start with 2 hits. " + p.Help
	}
	if zone := s.zone(); zone != (geom.Rect{}) {
		p.Overlays = []scene.Overlay{{Kind: scene.OverlaySetUp, Label: "Your deployment zone", Rule: p.Rule, Shape: zone.Outline()}}
	}
	return p
}

func (s *State) presentMoves() scene.Question {
	p := scene.Question{Rule: "OHW-6", Prompt: "Move: drag a unit to a place, or onto an enemy to charge.",
		Help: "Each unit may move once. Most cannot shoot after moving. A blow at a flank or rear counts double. " + s.aims()}
	ready := s.arriving()
	for id := range s.On[s.Active].All {
		if u := &s.Units[id]; !u.Moved && !u.Held && (!u.Engaged() || s.meleeMoves(nil, id) != nil) {
			ready = ready.With(id)
		}
	}
	p.Handling = s.handling(ready)
	switch {
	case s.Phase == Seizing:
		p.Rule, p.Prompt = "SOLO-19", "Initiative: one unit may move, charge, shoot or strike now."
		p.Help, p.Handling.Many, p.Handling.Sets = "It then takes its turn as usual.", false, nil
		return p
	case s.Under(Confusion):
		p.Rule, p.Prompt = "SOLO-19", "Confusion: your units may only pivot this turn."
		p.Help = "To pivot a unit, pick it and drag the knob at its front. " + s.aims()
	case !s.arriving().Empty():
		p.Rule, p.Prompt = "OHW-30", "Move your units, and drag those that are due onto the marked edge."
	}
	waves := s.RoleOf(s.Active).Waves
	for i, w := range waves {
		if s.due(s.Active, i) && !s.arriving().Empty() {
			p.Overlays = append(p.Overlays, scene.Overlay{Kind: scene.OverlaySetUp, Rule: "OHW-30", Shape: s.strip(w.Edge, w.From, w.To, s.Base).Outline(),
				Label: words.Count(w.Units-int(s.arrived[s.Active][i]), "unit", "units") + " may arrive here"})
		}
	}
	p.Shortcuts = s.routines(ready)
	return p
}

func (s *State) handling(units geom.Set) *scene.Handling {
	h := &scene.Handling{Pieces: s.tags(units), Many: true}
	var line geom.Set
	for id := range units.And(s.On[s.Active]).All {
		if u := &s.Units[id]; !u.Engaged() && (u.Move > 0 || s.Phase == Deploying) {
			line = line.With(id)
		}
	}
	if line.Len() > 1 {
		h.Sets = []scene.Set{{Label: "The whole line", Pieces: s.tags(line)}}
	}
	return h
}

func (s *State) tags(units geom.Set) []string {
	tags := []string{}
	for id := range units.All {
		tags = append(tags, s.tag(id))
	}
	return tags
}

// routines offers a general advance at the pace of the slowest, and the arrival of all that are due.
func (s *State) routines(ready geom.Set) (shortcuts []scene.Shortcut) {
	var marchers []ID
	pace := geom.Far
	for id := range ready.And(s.On[s.Active]).All {
		if u := &s.Units[id]; !u.Engaged() && u.Move > 0 {
			marchers, pace = append(marchers, id), min(pace, u.Move)
		}
	}
	advance := s.plan(marchers, func(trial *State, id ID) (Action, bool) {
		heading := trial.Units[id].Heading
		l := trial.lane(id, heading, geom.Set{})
		a := move(id, heading, min(pace, trial.farthest(id, &l)), heading)
		return a, a.Distance() >= Inch
	})
	if len(advance.actions) > 1 {
		shortcuts = append(shortcuts, scene.Shortcut{Label: "Advance the whole line", Actions: advance.actions})
	}
	var waiting []ID
	for id := range s.arriving().All {
		waiting = append(waiting, id)
	}
	arrive := s.plan(waiting, func(trial *State, id ID) (Action, bool) {
		return trial.nearestEntry(id, s.Table.Max.Scale(1, 2), s.Base*5/4)
	})
	if len(arrive.actions) > 0 {
		shortcuts = append(shortcuts, scene.Shortcut{Label: "Bring on all that are due", Actions: arrive.actions})
	}
	return shortcuts
}

// volley offers every unit's shot at the target that it is likeliest to finish.
func (s *State) volley(options []Action) []scene.Shortcut {
	var best [len(s.Units)]Action
	var worth [len(s.Units)]int
	for _, a := range options {
		if foe := &s.Units[a.Target]; a.Verb == Shoot {
			if w := 1 + 100*s.Shot(&s.Units[a.Unit], foe, nil).Sixths()/max(Stamina-foe.Hits, 1); w > worth[a.Unit] {
				best[a.Unit], worth[a.Unit] = a, w
			}
		}
	}
	volley := scene.Shortcut{Label: "Shoot with every unit"}
	for _, a := range best {
		if a.Verb == Shoot {
			volley.Actions = append(volley.Actions, s.Format(a))
		}
	}
	if len(options) == 2 {
		volley.Label = "Shoot at " + s.name(options[1].Target)
	}
	return []scene.Shortcut{volley}
}

var doneLabels = [...]string{Deploying: "Accept the line-up", Seizing: "Let it pass", Moving: "End movement", Shooting: "End shooting"}

func (s *State) choice(a Action) scene.Choice {
	c := scene.Choice{Label: s.label(a), Piece: s.tag(a.Unit), Odds: s.oddsOf(a)}
	switch a.Verb {
	case Done:
		c.Piece, c.Look = "", scene.LookDone
	case KeepEdge, ChangeEdge, GoFirst, GoSecond:
		c.Piece = ""
	case Drop, Appoint:
		c.Piece, c.Affects = "", []string{c.Piece}
	case Shoot:
		c.Cell, c.Look = s.tag(a.Target), scene.LookFire
	case Strike:
		c.Cell, c.Look = s.tag(s.Units[a.Unit].Links[Front]), scene.LookAttack
	case Charge, Confront:
		c.Cell, c.Look, c.Ghosts = s.tag(a.Target), scene.LookAttack, s.ghost(a)
	case BreakOff:
		c.Look, c.Ghosts = scene.LookRetreat, s.ghost(a)
	case Move, Place:
		c.Look, c.Ghosts = scene.LookMinor, s.ghost(a)
	default:
		c.Look = scene.LookMinor
	}
	return c
}

func (s *State) ghost(a Action) []scene.Piece {
	p := s.piece(a.Unit)
	p.Pose, p.Marks = pose(s.Outcome(a)), nil
	return []scene.Piece{p}
}

func (s *State) label(a Action) string {
	switch a.Verb {
	case Done:
		return doneLabels[s.Phase]
	case Move:
		if s.Leaves(a.Unit, s.BaseAt(s.Outcome(a))) {
			return "Leave the table"
		}
		facing := s.Units[a.Unit].Heading
		if a.Distance() > 0 {
			return "Move " + ruler.Words(a.Distance()) + " " + (geom.Angle(a.Course()-facing) * geom.Degree).Way()
		}
		if turn := swing(facing, a.Heading()); turn < 0 {
			return fmt.Sprintf("Pivot %d° left", -turn)
		}
		return fmt.Sprintf("Pivot %d° right", swing(facing, a.Heading()))
	case Charge:
		return "Charge the " + faceNames[FaceOf(s.Units[a.Target].Box, s.Units[a.Unit].Centre)] + " of " + s.name(a.Target)
	case Confront:
		return "Turn to face " + s.name(a.Target)
	case BreakOff:
		return "Break off " + ruler.Words(a.Distance())
	case Stay:
		return "Stand still"
	case Shoot:
		return "Shoot at " + s.name(a.Target)
	case Strike:
		return "Strike " + s.name(s.Units[a.Unit].Links[Front])
	case Place:
		return fmt.Sprintf("Place %s at %s, %s", s.yours(a.Unit), ruler.Format(a.At().X), ruler.Format(a.At().Y))
	case Swap:
		return "Swap with " + s.yours(a.Target)
	case Lift:
		return "Keep for a later line"
	case Drop:
		return "Leave out " + s.Units[a.Unit].Name
	case Appoint:
		return words.Sentence(s.Units[a.Unit].Name)
	default:
		return [...]string{"Keep this edge", "Take the far edge", "Go first", "Go second"}[a.Verb-KeepEdge]
	}
}

const orderShoot = "land_shooting"

// Orders lists the standing orders. Nothing is asked out of turn (OHW-5), so the only one settles a routine.
func Orders() []game.Order {
	return []game.Order{{Key: orderShoot, Title: "Shooting on land", Rule: "OHW-16", Solo: game.AskMe, Shared: game.AskMe,
		Help: "Which enemy each of your units shoots at."}}
}

// Orders implements [game.Standing].
func (*State) Orders() []game.Order { return Orders() }

// Topics implements [game.Standing].
func (s *State) Topics(Question) []game.Topic {
	if s.Phase == Shooting {
		return []game.Topic{{Key: orderShoot}}
	}
	return nil
}

// Obeys implements [game.Standing]. No order has a fixed setting.
func (*State) Obeys(Question, Action, string, string) bool { return true }
