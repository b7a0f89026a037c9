// Package bot is the computer's judgement of Hannibal's war: what each card, march and reaction is worth.
//
// Scores are in points, and a unit is worth a hundred. A march is valued by what the army can do where it
// ends, how near that brings it to its aims, and the battle that it invites. Hannibal's aims lie in Italy;
// every other army's are the provinces that it can win and the enemies that it can beat.
package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	h "punica/internal/rules/hannibal"
)

const (
	unit = 100
	// must is a score that no slip outweighs, and never one that no slip redeems.
	must  = 1 << 20
	never = ai.Unrated
)

// New returns the tactics for one player.
func New() ai.Tactics[h.Action] { return &tactics{} }

// tactics holds what one question is judged by. Only the atlas outlasts a question.
type tactics struct {
	*h.State
	side, foe game.Side
	style     *style
	atlas     atlas
	outlook   outlook
	routes    h.Routes
	aims      []aim
	// worths are those of the moves last surveyed: by land, by sea and into harbour.
	worths [3][h.MaxSpaces]int32
}

// Slip implements [ai.Tactics].
func (*tactics) Slip() int32 { return 3 * unit }

// Rate implements [ai.Tactics].
func (t *tactics) Rate(s game.State[h.Action], q h.Question, style ai.Style, scores []int32) {
	war := s.(*h.State)
	t.rateWith(s, q, &styles[style][q.Side][when(war.Turn == war.LastTurn, 1)], scores)
}

func (t *tactics) take(s game.State[h.Action], side game.Side, st *style) {
	t.State, t.side, t.foe, t.style = s.(*h.State), side, side.Other(), st
	t.atlas.open(t.Setup)
	t.outlook.known = false
}

func (t *tactics) rateWith(s game.State[h.Action], q h.Question, st *style, scores []int32) {
	t.take(s, q.Side, st)
	switch q.Kind {
	case h.AskCard:
		t.rateCards(q.Options, scores)
	case h.AskMarch:
		t.rateMarch(q.Options, scores)
	case h.AskWalls, h.AskDivide, h.AskRefuge:
		t.rateShelter(q, scores)
	case h.AskForfeit:
		own, enemy := t.Supplied(t.side, t.Held), t.Supplied(t.foe, t.Held)
		for i, a := range q.Options {
			scores[i] = int32(-t.forfeit(a.At, own, enemy))
		}
	case h.AskMarker:
		supplied := t.Supplied(t.side, t.Held)
		for i, a := range q.Options {
			if scores[i] = never; a.Verb == h.Choose {
				scores[i] = int32(t.placement(a.At, supplied))
			}
		}
	default:
		for i, a := range q.Options {
			scores[i] = int32(t.rate(q.Kind, a))
		}
	}
}

// verdict scores one answer to a question of yes or no.
func verdict(a h.Action, yes bool) int {
	if yes == (a.Verb == h.Yes || a.Verb == h.Counter || a.Verb == h.Fight) {
		return unit
	}
	return 0
}

func (t *tactics) rate(kind string, a h.Action) int {
	switch kind {
	case h.AskReinforce, h.AskRaise:
		return t.need(a.At)
	case h.AskReturn, h.AskConsul, h.AskArrival:
		return t.ratePosting(kind, t.Task.Who, a.At)
	case h.AskProconsul:
		return t.rateProconsul(a.Who)
	case h.AskCommander:
		return must / 16 * t.talent(a.Who)
	case h.AskSuccessor:
		return t.talent(a.Who) * unit * (1 - 2*int(t.side))
	case h.AskGeneral:
		if a.Verb == h.Done {
			return unit / 4
		}
		return t.prospect(a.Who)
	case h.AskTarget:
		if a.Verb == h.Done {
			return never
		}
		return t.target(t.Play.Card, a.At)
	case h.AskProvince:
		return t.revolt(t.Play.Card, h.Province(a.N))
	case h.AskClaim:
		return verdict(a, t.urgent())
	case h.AskFirst:
		return verdict(a, t.Turn < t.LastTurn && (t.Turn == 1 || t.urgent()))
	case h.AskReplay:
		return verdict(a, false)
	case h.AskSiege:
		return verdict(a, t.assault(t.March.Leader, t.March.Force, t.March.At.Space()) > 0)
	case h.AskArmy:
		if a.Verb == h.Done {
			return must
		}
		return never
	case h.AskPursue, h.AskStrip, h.AskJoin:
		return verdict(a, true)
	}
	return t.rateReaction(kind, a)
}

// talent ranks generals, from 0 to 15: by battle rating, and then by how readily they move.
func (t *tactics) talent(g h.General) int {
	l := &t.Generals[g]
	return max(3*l.Battle-l.Strategy, 0)
}

// steer scores the one dial that brings a force nearer to a target, and reports whether there is one.
func steer(options []h.Action, now, target h.Force, scores []int32) bool {
	best, gap := -1, abs(now.Count()-target.Count())
	for i, a := range options {
		switch {
		case a.Verb == h.Bring && target.Generals.Has(a.Who), a.Verb == h.Leave && !target.Generals.Has(a.Who):
			best, gap = i, 0
		case a.Verb == h.Take && abs(int(a.N)-target.Count()) < gap:
			best, gap = i, abs(int(a.N)-target.Count())
		}
	}
	if best >= 0 {
		scores[best] = must
	}
	return best >= 0
}

func when(so bool, n int) int {
	if so {
		return n
	}
	return 0
}

// more adds a percentage to a worth.
func more(worth, percent int) int { return worth + worth*percent/100 }

func abs(n int) int { return max(n, -n) }
