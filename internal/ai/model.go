package ai

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"punica/internal/game"
)

// Nodes is the size of a model's hidden layer. Node 0 passes its sum on as it is, and the others only a sum above 0.
const Nodes = 24

// One is the weight that adds 1 to a node's sum for each unit of a feature, or to the log of the odds for each of a node.
const One = 1 << 20

// Row holds a weight for each node.
type Row [Nodes]int32

// Model is a fitted chance of winning: a small network on both sides' features. It is safe for concurrent use.
type Model struct {
	// Names lists one side's features.
	Names []string
	// Rows weighs the features of the side to play, and then those of the other.
	Rows         []Row
	Bias, Output Row
}

// modelFile keeps the rows by name, so that a new feature weighs nothing until the next training.
type modelFile struct {
	Bias, Output Row
	Features     map[string][2]Row
}

// Load returns a function that reads, once, a file that [Model.File] wrote.
func Load(names []string, file []byte) func() *Model {
	return sync.OnceValue(func() *Model {
		var f modelFile
		if err := json.Unmarshal(file, &f); err != nil {
			panic(fmt.Sprintf("ai: a built-in file of weights is faulty: %v", err))
		}
		m := &Model{names, make([]Row, 2*len(names)), f.Bias, f.Output}
		for i, name := range names {
			m.Rows[i], m.Rows[len(names)+i] = f.Features[name][0], f.Features[name][1]
		}
		return m
	})
}

// File returns the weights as JSON, with a line for each feature.
func (m *Model) File() []byte {
	text := func(v any) []byte {
		b, _ := json.Marshal(v) // numbers always marshal
		return b
	}
	file, before := fmt.Appendf(nil, "{\n\"bias\": %s,\n\"output\": %s,\n\"features\": {", text(m.Bias), text(m.Output)), "\n"
	for i, name := range m.Names {
		file, before = fmt.Appendf(file, "%s%q: %s", before, name, text([]Row{m.Rows[i], m.Rows[len(m.Names)+i]})), ",\n"
	}
	return append(file, "\n}}\n"...)
}

// Chance returns the chance that the side to play wins.
func (m *Model) Chance(features []int32) int {
	var sums [Nodes]int64
	for i, f := range features {
		if f == 0 {
			continue
		}
		row, f := &m.Rows[i], int64(f)
		for n := 0; n < Nodes; n += 4 {
			sums[n] += int64(row[n]) * f
			sums[n+1] += int64(row[n+1]) * f
			sums[n+2] += int64(row[n+2]) * f
			sums[n+3] += int64(row[n+3]) * f
		}
	}
	var odds int64
	for n, sum := range sums {
		if sum += int64(m.Bias[n]); n == 0 || sum > 0 {
			odds += sum * int64(m.Output[n]) / One
		}
	}
	const step = One / sigmoidSteps
	at := min(max(odds, -odds), int64(len(sigmoid)-1)*step-1)
	low, high := sigmoid[at/step], sigmoid[at/step+1]
	chance := int(low + (high-low)*(at%step)/step)
	if odds < 0 {
		return game.Certain - chance
	}
	return chance
}

const sigmoidSteps = 16

// sigmoid holds the chance at each sixteenth of the log of the odds. It is made in integers, to be the same on every CPU.
var sigmoid = func() (table [10 * sigmoidSteps]int64) {
	const one, shrink = 1 << 30, 1008687096 // e to the power of -1/16
	against := int64(one)
	for i := range table {
		table[i], against = game.Certain*one/(one+against), against*shrink/one
	}
	return table
}()

// judge weighs positions by a rule set's model.
type judge[A comparable] struct {
	Strategy[A]
	features []int32
}

// describe returns both sides' features, the side to play first. It may change s.
func (j *judge[A]) describe(s game.State[A]) (features []int32, next game.Side) {
	n := len(j.Model().Names)
	j.features = slices.Grow(j.features[:0], 2*n)[:2*n]
	clear(j.features)
	_, next = j.Stretch(s)
	j.Features(s, next, j.features[:n])
	j.Features(s, next.Other(), j.features[n:])
	return j.features, next
}

// chance returns the first side's chance of winning from a position between two turns. It may change s.
func (j *judge[A]) chance(s game.State[A]) int {
	if result, over := s.Result(); over {
		return Score(result.Winner, 0)
	}
	features, next := j.describe(s)
	return chanceOf(next, j.Model().Chance(features))
}

// chanceOf turns the first side's chance into a side's, or a side's into the first's.
func chanceOf(side game.Side, chance int) int {
	if side == 0 {
		return chance
	}
	return game.Certain - chance
}

// Score is what a game's end is worth to a side.
func Score(winner, side game.Side) int {
	switch winner {
	case side:
		return game.Certain
	case game.Nobody:
		return game.Certain / 2
	}
	return 0
}
