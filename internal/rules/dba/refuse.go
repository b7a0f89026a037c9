package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
	"punica/internal/words"
)

// Check implements [game.Rules].
func (s *State) Check(q Question, a Action) error {
	var p Plan
	switch deploying := q.Kind == AskDeploy || q.Kind == AskSwap; {
	case q.Kind == AskMove && a.IsOrder():
		if s.Resolve(a, &p) {
			return nil
		}
	case deploying && a.Verb >= Place:
		if s.Arrange(&a, &p) {
			return nil
		}
	case deploying && a.Verb == Done:
		return game.Refuse("DBA-H3", "%s.", words.Sentence(s.commandFault(q.Side)))
	case q.Kind == AskCamp && a.Verb == Pitch:
		if s.campFits(q.Side, a.To.X) {
			return nil
		}
		return game.Refuse("DBA-11", "A camp must be wholly on the table, in good going.")
	case q.Kind == AskTerrain && a.Verb == Alter:
		return game.Refuse("DBA-9", "That is no change, or leaves too little bad going: two quarters of the table must hold some.")
	case q.Kind == AskFight && a.Verb == Fight && !a.Chip:
		return game.Refuse("DBA-32", "%s have no fight to pick in this bound.", words.Sentence(s.title(a.ID)))
	default:
		w := s.Present(Question{Side: q.Side, Kind: q.Kind})
		return game.Refuse(w.Rule, "Not now. %s", w.Prompt)
	}
	return s.refusal(p.Fault)
}

// Why implements [game.Presenter].
func (s *State) Why(q Question, g scene.Gesture) error {
	id := s.Find(g.Piece)
	if id == None || !s.shown(id) || s.IsCamp(id) || q.Kind != AskMove {
		return nil
	}
	var p Plan
	switch {
	case !s.choose(geom.Only(id), 0, &p):
		return s.refusal(p.Fault)
	case s.At(id).Flanked():
		return s.refusal(Line{Rule: "DBA-29", Text: "{a} cannot move with an enemy on their flank or rear.", A: id})
	}
	return nil
}
