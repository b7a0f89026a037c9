package galley

import (
	"fmt"

	"punica/internal/game"
	"punica/internal/ruler"
	"punica/internal/scene"
)

// asked gives the kind of question that each verb answers. Done answers several.
var asked = [...]string{
	Drop: AskDrop, Appoint: AskCommander, Shift: AskDeploy, Carry: AskDeploy, Line: AskDeploy, Column: AskDeploy,
	Place: AskDeploy, PlaceAll: AskDeploy, First: AskInitiative, Second: AskInitiative, Activate: AskSquadron, Body: AskBody,
	Move: AskMove, Ram: AskMove, Rake: AskMove, Astern: AskMove, About: AskMove, Stay: AskMove, Shoot: AskShoot, Grapple: AskBoard,
}

// Check implements [game.Rules].
func (s *State) Check(q Question, a Action) error {
	if asked[a.Verb] != q.Kind {
		prompt, _, rule := s.prompt(q.Kind)
		return game.Refuse(rule, "Not now. %s", prompt)
	}
	if verbs[a.Verb].squadron {
		if mates := s.Mates(s.Of(a.Ship)); !mates.Empty() {
			a.Ship = mates.First()
		}
	}
	if verbs[a.Verb].ships > 0 {
		if err := s.available(q.Kind, a.Ship); err != nil {
			return err
		}
	}
	switch {
	case verbs[a.Verb].spot:
		trial := *s
		return s.refusal(trial.berthed(s.Active, trial.arrange(a)), a, nil)
	case q.Kind == AskMove:
		v := s.Sail(a, s.Around(a.Ship))
		return s.refusal(s.judge(a, &v), a, &v)
	case q.Kind == AskShoot:
		return s.refusal(s.judgeShot(a.Ship, a.Target), a, nil)
	case q.Kind == AskBoard:
		return s.refusal(s.judgeGrapple(a.Ship, a.Target), a, nil)
	}
	return nil
}

// available says why a ship can have no part in the answer to a kind of question.
func (s *State) available(kind string, id ID) error {
	name, q := s.names[id], s.Of(id)
	switch {
	case s.Hulks.Has(id):
		return game.Refuse("NAV-21", "%s is a hulk: it cannot act or be attacked.", name)
	case !s.Afloat[q.Side].Has(id):
		return game.Refuse("NAV-12", "%s is not on the table.", name)
	case q.Side != s.Active:
		return game.Refuse("NAV-6", "%s is an enemy ship.", name)
	case kind == AskDrop && (q.Convoy || q.admiral && id == q.Members.First()):
		return game.Refuse("NAV-26", "The flagship and the transports must sail.")
	case kind == AskCommander && (s.Ships[id].Leader != NoLeader || !q.Warship):
		return game.Refuse("NAV-4", "A commander needs a warship that has no leader yet.")
	case kind == AskDeploy && !s.Waiting.Has(id):
		return game.Refuse("NAV-26", "Squadron %s is already placed.", q.Letter)
	case kind == AskSquadron && !s.Waiting.Has(id):
		return game.Refuse("NAV-6", "Squadron %s has already acted this turn.", q.Letter)
	case s.inHand() && s.roster[id] != s.squadron:
		return game.Refuse("NAV-6", "Squadron %s must finish before another acts.", s.Squadrons[s.squadron].Letter)
	case kind != AskMove:
	case s.Speed(id) == 0:
		return game.Refuse("NAV-11", "%s has no oars left, and cannot move.", name)
	case !s.ToMove.Has(id):
		return game.Refuse("NAV-7", "%s has already moved.", name)
	case !s.Movers().Has(id):
		return game.Refuse("NAV-8", "%s is separated from its squadron, so it moves after the main body.", name)
	}
	return nil
}

// refusal words the fault of an action, or returns nil if it has none. v is set for a move.
func (s *State) refusal(f fault, a Action, v *Voyage) error {
	if f == noFault {
		return nil
	}
	fact := s.explain(f, a, v)
	return &game.Refusal{Reason: fact.Text, Rule: fact.Rule}
}

func (s *State) explain(f fault, a Action, v *Voyage) *scene.Fact {
	say := func(rule, format string, args ...any) *scene.Fact {
		return &scene.Fact{Text: fmt.Sprintf(format, args...), Rule: rule}
	}
	ship, target, q := s.names[a.Ship], s.names[a.Target], s.Of(a.Ship)
	switch f {
	case tooFar:
		return say("NAV-9", "%s can move %s, and each turn uses %s of that.", ship, ruler.Words(s.Speed(a.Ship)), ruler.Format(s.TurnCost))
	case turnTooSoon:
		return say("NAV-9", "A ship must go %s straight ahead before each turn of up to %d°.", ruler.Words(s.Straight), s.Helm)
	case turnTooSharp:
		return say("NAV-9", "A turn is at most %d°.", s.Helm)
	case shipInWay:
		if v == nil {
			return say("NAV-12", "Another ship is in the way.")
		}
		return say("NAV-12", "%s is in the way.", s.names[v.blocker])
	case landInWay:
		return say("NAV-12", "Land is in the way.")
	case edgeInWay:
		return say("NAV-12", "%s cannot leave the table there.", ship)
	case outOfZone:
		return say("NAV-26", "Every ship must lie wholly in your zone.")
	case outOfCohesion:
		return say("NAV-26", "A squadron starts together, with no gap of more than %s.", ruler.Words(s.Cohesion))
	case notRejoining:
		return say("NAV-8", "%s is separated, so it must end nearer to its main body, turn about or stay put.", ship)
	case separated:
		return say("NAV-8", "%s is separated from its squadron, and cannot attack.", ship)
	case unarmed:
		return say("NAV-2", "A %s cannot make that attack.", q.Name)
	case notEnemy:
		return say(pick(s.Hulks.Has(a.Target), "NAV-21", "NAV-14"), "%s is not an enemy ship that is still in the fight.", target)
	case noContact:
		if v == nil {
			return say("NAV-19", "%s must touch %s to grapple it%s.", ship, target, pick(q.has[harpax], ", or have it in reach of its harpax", ""))
		}
		return say("NAV-14", "%s must end its move with its bow touching %s.", ship, target)
	case noRun:
		return say("NAV-15", "A ram or an oar strike needs a straight run of %s.", ruler.Words(s.Run))
	case notAbeam:
		return say("NAV-16", "An oar strike must come from the target's side.")
	case noOars:
		return say("NAV-16", "%s has no oars to strike.", target)
	case noShot:
		return say("NAV-17", "%s has no artillery ready to shoot.", ship)
	case notBroadside:
		return say("NAV-17", "Artillery shoots only to the side, and %s is off the %s of %s.", target, arcNames[ArcOf(s.Ships[a.Ship].Box, s.Ships[a.Target].Centre)], ship)
	case outOfRange:
		return say("NAV-17", "%s is more than %s away.", target, ruler.Words(s.Range))
	case lineBlocked:
		return say("NAV-17", "A ship or land blocks the line to %s.", target)
	case friendInWay:
		return say("NAV-17", "%s touches one of your own ships, so it cannot be shot at.", target)
	case noBoarders:
		return say("NAV-2", "A %s cannot start a boarding.", q.Name)
	case noMarines:
		return say("NAV-19", "%s has no marines left to board with.", ship)
	default:
		return say("NAV-19", "%s cannot grapple: it went astern, or has tried already.", ship)
	}
}

// Why implements [game.Presenter].
func (s *State) Why(q Question, g scene.Gesture) error {
	id, found := s.find(g.Piece)
	if !found || q.Kind == AskInitiative {
		return nil
	}
	if err := s.available(q.Kind, id); err != nil {
		return err
	}
	target, aimed := s.find(g.Cell)
	if !aimed {
		target = s.nearest(s.Afloat[s.Active.Other()], s.Ships[id].Centre)
	}
	switch q.Kind {
	case AskShoot:
		return s.Check(q, Action{Verb: Shoot, Ship: id, Target: target})
	case AskBoard:
		return s.Check(q, Action{Verb: Grapple, Ship: id, Target: target})
	}
	return nil
}
