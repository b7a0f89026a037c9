// Package coach turns the planner's figures into hints during a game, and a review after it.
package coach

import (
	"slices"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/scene"
)

// Hint is the computer's choice, and the figures behind it.
type Hint struct {
	Best Play `json:"best"`
	// Rival is the best of the other first moves that were weighed.
	Rival *Play `json:"rival,omitempty"`
	// Unit is what losses are counted in, and Turns how many they cover. Without them there are no figures.
	Unit  string `json:"unit,omitempty"`
	Turns int    `json:"turns,omitempty"`
}

// Play is one way to play, as far as the next die or enemy decision, and what it comes to.
type Play struct {
	Actions []string `json:"actions"`
	// Asked is the prompt that the first action answers.
	Asked string `json:"asked"`
	// Steps shows those of the actions that were a choice.
	Steps []scene.Choice `json:"steps"`
	// Chance is that of winning, with a draw as half. Lost and Inflicted are the losses to be expected.
	Chance    float64 `json:"chance"`
	Lost      float64 `json:"lost"`
	Inflicted float64 `json:"inflicted"`
}

const (
	// hintSamples puts a difference between two options within about half a point.
	hintSamples = 40 * game.Round
	// fewOptions is the longest menu of which every answer is weighed, on screenSamples each.
	fewOptions    = 12
	screenSamples = 4 * game.Round
)

// Advise gives a hint to the side that is asked. It rests only on what that side knows, and on the seed.
func Advise(p game.Position, seed uint64, late game.Late) (Hint, error) {
	side := p.Need().Side
	p = p.Redrawn(side, seed)
	plan, err := p.Plan(ai.Hard, seed, late)
	study := p.Study(nil)
	// A secret choice is best left to lots, and one that wins the other side would get that side's figures.
	if err != nil || study == nil || p.Need().Secret {
		return Hint{Best: walk(p, plan)}, err
	}
	best, prospect, err := weigh(p, study, plan, seed+1, hintSamples)
	if err != nil {
		return Hint{}, err
	}
	h := Hint{Best: best, Unit: prospect.Unit, Turns: prospect.Turns}
	rival, err := bestOther(p, study, plan, seed+2)
	if err != nil || rival == "" {
		return h, err
	}
	other, _, err := weigh(p, study, []string{rival}, seed+1, hintSamples)
	// The planner judged on other samples, and perhaps in haste. A hint never goes against its own figures.
	if other.Chance > best.Chance {
		h.Best, other = other, best
	}
	h.Rival = &other
	return h, err
}

// bestOther returns the best first answer that a plan does not give, among all of a short menu,
// or else among the weaker levels' and doing nothing.
func bestOther(p game.Position, study game.Study, plan []string, seed uint64) (best string, err error) {
	var others []string
	choices := p.Question().Choices
	for _, c := range choices {
		if c.Dial == "" && (len(choices) <= fewOptions || c.Look == scene.LookDone) {
			others = append(others, c.Action)
		}
	}
	for _, level := range []string{ai.Normal, ai.Easy} {
		answer, err := p.Suggest(level, nil, seed)
		if err != nil {
			return "", err
		}
		others = append(others, answer)
	}
	top := -1
	for i, answer := range others {
		// To give one of the plan's answers sooner is no other way to play, unless it is the last.
		if answer == plan[0] || slices.Contains(plan[:len(plan)-1], answer) || slices.Contains(others[:i], answer) {
			continue
		}
		prospect, err := study.Weigh([]string{answer}, seed, screenSamples)
		if err != nil {
			return "", err
		}
		if chance := chanceOf(p.Need().Side, prospect); chance > top {
			best, top = answer, chance
		}
	}
	return best, nil
}

func weigh(p game.Position, study game.Study, plan []string, series uint64, samples int) (Play, game.Prospect, error) {
	prospect, err := study.Weigh(plan, series, samples)
	o, side := walk(p, plan), p.Need().Side
	o.Chance = share(chanceOf(side, prospect))
	o.Lost, o.Inflicted = float64(prospect.Losses[side])/100, float64(prospect.Losses[side.Other()])/100
	return o, prospect, err
}

func chanceOf(side game.Side, p game.Prospect) int {
	if side == 0 {
		return p.Chance
	}
	return game.Certain - p.Chance
}

// share gives a chance to three places.
func share(chance int) float64 { return float64(chance*1000/game.Certain) / 1000 }
