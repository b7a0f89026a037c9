// Package bot is the computer's play on the solo campaign's map. It builds a move one march at
// a time, judging each by the best way to finish the move and by the enemy's best reply.
package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/solo"
	"punica/internal/scene"
)

// New returns the tactics for one player.
func New() ai.Tactics[solo.Action] { return &tactics{} }

type tactics struct {
	// menus holds a buffer for each side's search.
	menus [2][]solo.Action
	scale
	// side is the one that judges. view is a key for it, its style and the turns to run.
	side game.Side
	view uint64
	memory
}

// The styles.
const (
	advance ai.Style = iota
	prudent
	invade
	guard
)

var (
	plain = scale{foothold: 50, escort: 12, siege: 100, conquest: 900, opening: 500, careless: true}
	// prudence comes from a search of the weights, in games against itself and against the beginner.
	prudence = scale{
		foothold: 58, escort: 4, conquest: 1360, opening: 315, tenure: -28, alone: 11, early: 30, full: 26, spread: 4,
		storm: -27, warden: 29, doorstep: 45, frail: -18, thin: 12, scarce: 38, patience: 230,
	}
)

// in returns the scale of a style. Only plans try the last two.
func (sc scale) in(style ai.Style) scale {
	switch style {
	case advance:
		return plain
	case invade:
		sc.siege, sc.storm, sc.warden = sc.siege+150, sc.storm+60, 0
	case guard:
		sc.alone, sc.warden = sc.alone+60, sc.warden+60
	}
	return sc
}

// wideMenu is the length of menu above which a march is judged as if it ended the move.
const wideMenu = 24

func (*tactics) Styles() []string                                   { return []string{"advance", "prudent", "invade", "guard"} }
func (*tactics) Favour(game.State[solo.Action], game.Side) ai.Style { return prudent }
func (*tactics) Slip() int32                                        { return 60 }

// take readies the tactics to judge for a side.
func (t *tactics) take(s *solo.State, side game.Side, style ai.Style) {
	t.open(s.Setup)
	t.side, t.scale = side, prudence.in(style)
	t.view = mix(1, min(s.Turns-s.Turn, horizon)<<8|int(style)<<1|int(side))
}

func (t *tactics) Rate(state game.State[solo.Action], q solo.Question, style ai.Style, scores []int32) {
	s := state.(*solo.State)
	if t.take(s, q.Side, style); q.Kind != solo.AskMarch || len(q.Options) > wideMenu {
		t.rate(s, q, scores)
		return
	}
	known, found := t.questions.find(questionKey(s, style))
	if !found {
		t.rate(s, q, scores)
		copy(known[:], scores)
	}
	copy(scores, known[:])
}

func (t *tactics) rate(s *solo.State, q solo.Question, scores []int32) {
	for i, a := range q.Options {
		after, score := *s, 0
		switch a.Verb {
		case solo.Recruit:
			after.Armies[q.Side][a.To]++
			score = victory + t.worth(&after, q.Side)
		case solo.Land:
			after.Commanders[q.Side] = a.To
			score = t.worth(&after, q.Side)
		case solo.March:
			// Each march costs a point, so that no army marches for nothing.
			switch after.March(a); {
			case s.Reverses(a):
				score = ai.Unrated
			case len(q.Options) > wideMenu:
				score = t.ended(&after) - 1
			default:
				score = t.finished(&after) - 1
			}
		case solo.Done:
			if q.Kind == solo.AskMarch {
				score = t.ended(&after)
			} else {
				score = -victory
			}
		}
		scores[i] = int32(score)
	}
}

// finished adds the best march to the active side's move for as long as one helps, and returns what the move is then worth.
func (t *tactics) finished(s *solo.State) int {
	side, best := s.Active, t.ended(s)
	for marches := 0; ; marches++ {
		var next solo.Action
		t.menus[side] = s.Marches(t.menus[side][:0])
		for _, a := range t.menus[side] {
			if s.Reverses(a) {
				continue
			}
			after := *s
			after.March(a)
			if value := t.ended(&after); value > best {
				best, next = value, a
			}
		}
		if next.Verb != solo.March {
			return best - marches
		}
		s.March(next)
	}
}

// ended returns what the move is worth to the active side if it ends here.
func (t *tactics) ended(s *solo.State) int {
	known, found := t.moves[s.Active^s.First].find(positionKey(t.view, s))
	if !found {
		*known = t.conclude(s)
	}
	return *known
}

func (t *tactics) conclude(s *solo.State) int {
	side, after := s.Active, *s
	after.EndMove(unwatched{})
	switch result, over := after.Result(); {
	case over && result.Winner == game.Nobody:
		return 0
	case over && result.Winner == side:
		return victory
	case over:
		return -victory
	case after.Phase == solo.Moving && !t.careless:
		if s.Recruits == solo.BeforeOwnMove {
			reinforce(&after)
		}
		return -t.finished(&after)
	}
	return t.worth(&after, side)
}

// reinforce gives the active side the recruits that it raises before its move.
func reinforce(s *solo.State) {
	own, enemy := &s.Armies[s.Active], &s.Armies[s.Active.Other()]
	for r := range s.Regions {
		if s.MayRecruit(own[r], enemy[r]) {
			if own[r]++; s.OneRecruit {
				return
			}
		}
	}
}

// unwatched is the table of a move that is only thought of.
type unwatched struct{ game.Dice }

func (unwatched) Watching() bool                   { return false }
func (unwatched) Note(scene.Audience, scene.Event) {}
