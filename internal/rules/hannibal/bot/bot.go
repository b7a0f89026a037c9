// Package bot is the computer's judgement of Hannibal's war.
package bot

import (
	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/rules/hannibal"
)

// New returns the tactics for one player.
func New() ai.Tactics[hannibal.Action] { return tactics{} }

// tactics prefers deeds to waiting, and leaves each force as it is offered.
type tactics struct{}

func (tactics) Styles() []string                                       { return []string{"advance"} }
func (tactics) Favour(game.State[hannibal.Action], game.Side) ai.Style { return 0 }
func (tactics) Slip() int32                                            { return 50 }

func (tactics) Rate(_ game.State[hannibal.Action], q hannibal.Question, _ ai.Style, scores []int32) {
	for i, a := range q.Options {
		switch a.Verb {
		case hannibal.Event, hannibal.Activate, hannibal.Mark, hannibal.Move, hannibal.Besiege, hannibal.Lay, hannibal.Choose:
			scores[i] = 100
		}
		if a.Verb.IsDial() || a.Verb == hannibal.ManWalls {
			scores[i] = -100
		}
	}
}
