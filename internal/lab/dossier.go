package lab

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/klauspost/compress/s2"

	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scene"
	"punica/web"
)

// Dossier is all that a page needs in order to draw a study.
type Dossier struct {
	Report Report `json:"report"`
	// Seed is text, since JavaScript's numbers cannot hold all its values.
	Seed string `json:"seed"`
	// Scene is the opening of the report's scenario, and AgainstScene that of its Against.
	Scene        scene.Scene  `json:"scene"`
	AgainstScene *scene.Scene `json:"against_scene,omitempty"`
	Examples     []Example    `json:"examples,omitempty"`
}

// Example is a game to replay.
type Example struct {
	// Kind is "typical" or "extreme", and Why says what makes it so.
	Kind   string `json:"kind"`
	Why    string `json:"why"`
	Number int    `json:"number"`
	// File is the text of its game file.
	File string `json:"file"`
}

// Dossier returns the figures so far with their boards.
func (t *Tally) Dossier() *Dossier {
	d := &Dossier{Report: *t.Report(), Seed: strconv.FormatUint(t.study.Seed, 10), Scene: opening(t.arms[t.nearestEven(0)].Scenario)}
	if t.study.Against != nil {
		d.AgainstScene = new(opening(t.study.Against.Scenario))
	}
	return d
}

func opening(sc *match.Scenario) scene.Scene { return sc.Engine.Opening(scene.Spectator).Listed() }

// Examples returns two games of the report's scenario. The typical one has the commonest ending, and the
// median length for that ending. The extreme one is the finished game whose length is furthest from the median.
func (t *Tally) Examples() ([]Example, error) {
	focus := t.nearestEven(0)
	a := &t.arms[focus]
	if a.games == 0 {
		return nil, nil
	}
	typical, median := a.typical(), a.length().Median
	examples := []Example{{
		Kind: "typical", Number: a.outcomes[typical].first,
		Why: fmt.Sprintf("The commonest ending, at its median length: turn %d. %s", typical.turns, a.describe(typical).Text),
	}}
	chosen := []*occurrence{a.outcomes[typical]}
	others := slices.DeleteFunc(a.ordered(), func(o outcome) bool { return o == typical || !o.finished })
	if len(others) > 0 {
		extreme := slices.MaxFunc(others, func(x, y outcome) int {
			return max(x.turns-median, median-x.turns) - max(y.turns-median, median-y.turns)
		})
		chosen = append(chosen, a.outcomes[extreme])
		what := "Another ending"
		if extreme.turns > median {
			what = "The longest game"
		} else if extreme.turns < median {
			what = "The shortest game"
		}
		examples = append(examples, Example{
			Kind: "extreme", Number: a.outcomes[extreme].first, Why: fmt.Sprintf("%s: turn %d. %s", what, extreme.turns, a.describe(extreme).Text),
		})
	}
	for i, seen := range chosen {
		g, err := t.recall(focus, seen)
		if err != nil {
			return nil, err
		}
		file, err := t.study.File(a.Arm, g)
		if err != nil {
			return nil, err
		}
		examples[i].File = string(file)
	}
	return examples, nil
}

// recall returns the first game of an outcome, and plays it again unless its tape was kept.
func (t *Tally) recall(arm int, seen *occurrence) (Game, error) {
	if seen.tape == nil {
		return NewBench(t.study).game(arm, seen.first, game.Pace{}, true, false)
	}
	g := Game{Number: seen.first}
	text, err := s2.Decode(nil, seen.tape)
	if err == nil {
		err = json.Unmarshal(text, &g.Tape)
	}
	return g, err
}

func pack(tape []game.Entry) []byte {
	text, _ := json.Marshal(tape) // entries are plain data
	return bytes.Clone(s2.Encode(nil, text))
}

func (a *armTally) typical() outcome {
	outcomes, games := a.ordered(), map[ending]int{}
	for _, o := range outcomes {
		games[o.ending] += a.outcomes[o].games
	}
	commonest := slices.MaxFunc(outcomes, func(x, y outcome) int { return games[x.ending] - games[y.ending] }).ending
	outcomes = slices.DeleteFunc(outcomes, func(o outcome) bool { return o.ending != commonest })
	slices.SortFunc(outcomes, func(x, y outcome) int { return x.turns - y.turns })
	i := 0
	for reached := a.outcomes[outcomes[0]].games; 2*reached < games[commonest]; reached += a.outcomes[outcomes[i]].games {
		i++
	}
	return outcomes[i]
}

// File returns the game file of an arm's game that has its tape.
func (s *Study) File(arm Arm, g Game) ([]byte, error) {
	m, err := match.FromTape(arm.Scenario, s.Seating(arm, g.Number), g.Tape)
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", g.Number, err)
	}
	file, err := m.File()
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	err = file.Write(&data)
	return data.Bytes(), err
}

// WriteHTML writes the dossier as a page that stands alone.
func (d *Dossier) WriteHTML(w io.Writer) error {
	return web.Document{Title: d.Report.Title + " · Balance report", Kind: "lab", Data: d}.Write(w)
}
