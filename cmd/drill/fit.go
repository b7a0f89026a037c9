package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas32"

	"punica/internal/ai"
	"punica/internal/game"
)

// The settings of gradient descent, which is Adam's.
const (
	lessonsAtOnce = 128
	firstRate     = 0.004
	// leastSteps gives a small set of games as many passes as it needs.
	leastSteps = 6000
)

// network is a model in floating point, on features that are scaled to a mean of 0 and a deviation of 1.
type network struct {
	inputs      int
	mean, scale []float32
	// weights holds a row of inputs for each node, the last input being always 1, and then the output's weights.
	weights, slope, speed, spread []float32
	steps                         int
	decay                         float32
}

// lesson is a position, scaled, with the chance that the side to play should be given there.
type lesson struct {
	x      []float32
	target float32
}

func newNetwork(games []ai.Practice, features int, r *rand.Rand) *network {
	size := (features + 2) * ai.Nodes
	n := &network{
		inputs: features + 1, mean: make([]float32, features), scale: make([]float32, features),
		weights: make([]float32, size), slope: make([]float32, size), speed: make([]float32, size), spread: make([]float32, size),
	}
	sums, squares, count := make([]float64, features), make([]float64, features), 0.0
	for _, g := range games {
		for _, position := range g.Features {
			count++
			for i, f := range position {
				sums[i], squares[i] = sums[i]+float64(f), squares[i]+float64(f)*float64(f)
			}
		}
	}
	for i := range features {
		mean := sums[i] / count
		if variance := squares[i]/count - mean*mean; variance > 1e-6 {
			// A rare feature is not blown up, or its few positions would swamp the rest.
			n.mean[i], n.scale[i] = float32(mean), float32(1/math.Sqrt(max(variance, 0.1)))
		}
	}
	for i := n.inputs; i < n.inputs*ai.Nodes; i++ {
		n.weights[i] = float32(r.NormFloat64() * 0.5 / math.Sqrt(float64(n.inputs)))
	}
	for node := range ai.Nodes {
		n.output()[node] = 0.1 - 0.2*float32(node%2)
	}
	n.output()[0] = 1
	return n
}

func (n *network) output() []float32 { return n.weights[n.inputs*ai.Nodes:] }

func matrix(rows, columns int, data []float32) blas32.General {
	return blas32.General{Rows: rows, Cols: columns, Stride: columns, Data: data}
}

// forward writes the nodes and the chance for each row of x.
func (n *network) forward(x, nodes, chances []float32) {
	rows := len(x) / n.inputs
	blas32.Gemm(blas.NoTrans, blas.Trans, 1, matrix(rows, n.inputs, x), matrix(ai.Nodes, n.inputs, n.weights), 0, matrix(rows, ai.Nodes, nodes))
	for row := range rows {
		var odds float32
		for node, weight := range n.output() {
			sum := &nodes[row*ai.Nodes+node]
			if node > 0 {
				*sum = max(*sum, 0)
			}
			odds += weight * *sum
		}
		chances[row] = float32(1 / (1 + math.Exp(-float64(odds))))
	}
}

// learn takes one step toward some lessons.
func (n *network) learn(lessons []lesson, rate float32, x []float32) {
	var nodes [lessonsAtOnce * ai.Nodes]float32
	var chances [lessonsAtOnce]float32
	for row, l := range lessons {
		copy(x[row*n.inputs:], l.x)
	}
	n.forward(x, nodes[:], chances[:])
	outputSlope := n.slope[n.inputs*ai.Nodes:]
	clear(outputSlope)
	for row, l := range lessons {
		miss := (chances[row] - l.target) / lessonsAtOnce
		for node, weight := range n.output() {
			sum := &nodes[row*ai.Nodes+node]
			if outputSlope[node] += miss * *sum; node == 0 || *sum > 0 {
				*sum = miss * weight
			}
		}
	}
	blas32.Gemm(blas.Trans, blas.NoTrans, 1, matrix(lessonsAtOnce, ai.Nodes, nodes[:]), matrix(lessonsAtOnce, n.inputs, x), 0, matrix(ai.Nodes, n.inputs, n.slope))
	n.steps++
	warm := float32(math.Sqrt(1-math.Pow(0.999, float64(n.steps))) / (1 - math.Pow(0.9, float64(n.steps))))
	for i, slope := range n.slope {
		n.speed[i] += 0.1 * (slope - n.speed[i])
		n.spread[i] += 0.001 * (slope*slope - n.spread[i])
		n.weights[i] -= rate * (warm*n.speed[i]/(float32(math.Sqrt(float64(n.spread[i])))+1e-7) + n.decay*n.weights[i])
	}
}

// fit learns by temporal differences. A position's target is a blend of the next one's target, by the share
// lambda, and the next one's chance as the network has it. The dice of a whole game so weigh little on one lesson.
func fit(names []string, games []ai.Practice, passes int, lambda, decay float32) *ai.Model {
	r := rand.New(rand.NewPCG(1, 1))
	n := newNetwork(games, 2*len(names), r)
	n.decay = decay
	scaled, positions := make([][]float32, len(games)), 0
	for i, g := range games {
		scaled[i] = make([]float32, 0, len(g.Features)*n.inputs)
		for _, position := range g.Features {
			for j, f := range position {
				scaled[i] = append(scaled[i], (float32(f)-n.mean[j])*n.scale[j])
			}
			scaled[i], positions = append(scaled[i], 1), positions+1
		}
	}
	steps, x := max(leastSteps, passes*positions/lessonsAtOnce), make([]float32, lessonsAtOnce*n.inputs)
	var lessons []lesson
	for order := []int(nil); n.steps < steps; {
		// Targets are set afresh for a few hundred games at a time. At first only the games' ends can be trusted.
		done := float32(n.steps) / float32(steps)
		for lessons = lessons[:0]; len(lessons) < 100*lessonsAtOnce; order = order[1:] {
			if len(order) == 0 {
				order = r.Perm(len(games))
			}
			lessons = n.teach(lessons, games[order[0]], scaled[order[0]], max(lambda, 1-2*done))
		}
		r.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
		for rest := lessons; len(rest) >= lessonsAtOnce; rest = rest[lessonsAtOnce:] {
			n.learn(rest[:lessonsAtOnce], firstRate*(1-done)*(1-done), x)
		}
	}
	return n.model(names)
}

// teach adds a game's lessons.
func (n *network) teach(lessons []lesson, g ai.Practice, x []float32, lambda float32) []lesson {
	if len(g.Sides) == 0 {
		return lessons
	}
	chances := make([]float32, len(g.Sides))
	n.forward(x, make([]float32, len(g.Sides)*ai.Nodes), chances)
	target, side := float32(ai.Score(g.Winner, 0))/game.Certain, game.Side(0)
	for i, next := range slices.Backward(g.Sides) {
		if next != side {
			target, side = 1-target, next
		}
		lessons = append(lessons, lesson{x[i*n.inputs : (i+1)*n.inputs], target})
		target = lambda*target + (1-lambda)*chances[i]
	}
	return lessons
}

// model rounds the network to integers that take the features as they come.
func (n *network) model(names []string) *ai.Model {
	m := &ai.Model{Names: names, Rows: make([]ai.Row, n.inputs-1)}
	round := func(f float64) int32 { return int32(math.Round(f * ai.One)) }
	for node := range ai.Nodes {
		weights := n.weights[node*n.inputs : (node+1)*n.inputs]
		bias := float64(weights[n.inputs-1])
		for i := range m.Rows {
			m.Rows[i][node] = round(float64(weights[i] * n.scale[i]))
			bias -= float64(m.Rows[i][node]) / ai.One * float64(n.mean[i])
		}
		m.Bias[node], m.Output[node] = round(bias), round(float64(n.output()[node]))
	}
	return m
}
