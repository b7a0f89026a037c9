package lab

import (
	"fmt"
	"math"
)

// z is the number of standard errors on each side of a 95% interval.
const z = 1.959963984540054

// score counts the games that had one result, such as a side's win.
type score struct {
	games int
	// doubles counts the swapped seeds in which both games had it.
	doubles int
}

// add counts the games of one seed that had the result.
func (s *score) add(games int) {
	s.games += games
	s.doubles += games / 2
}

// interval returns Wilson's 95% interval for the score's share of all games.
//
// The two games of a swapped seed share their luck, and between equal players they are the same
// game. So far as their results agree they are less evidence than two, and count for less.
func (s score) interval(all int) [2]float64 {
	if all == 0 {
		return [2]float64{0, 1}
	}
	n := float64(all)
	p := float64(s.games) / n
	if s.games > 0 && s.games < all {
		correlation := (2*float64(s.doubles)/n - p*p) / (p * (1 - p))
		n /= 1 + max(0, correlation)
	}
	centre, half := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	// Rounding must not leave p outside.
	return [2]float64{max(0, min(p, (centre-half)/(1+z*z/n))), min(1, max(p, (centre+half)/(1+z*z/n)))}
}

// Estimate is a difference between two shares of the games, from -1 to 1, with its 95% interval.
type Estimate struct {
	Value    float64    `json:"value"`
	Interval [2]float64 `json:"interval"`
}

// clear reports that the interval leaves out zero.
func (e Estimate) clear() bool { return e.Interval[0] > 0 || e.Interval[1] < 0 }

// gap sums a difference between two counts of games, seed by seed, so that luck that they share cancels.
type gap struct{ seeds, sum, squares int }

func (g *gap) add(difference int) {
	g.seeds++
	g.sum += difference
	g.squares += difference * difference
}

// estimate is Wilson's interval for a difference from -1 to 1, with the variance that the seeds show.
// So a few seeds that all agree are not taken for certainty. perSeed is the most that one seed can add.
func (g gap) estimate(perSeed int) Estimate {
	per, n := float64(perSeed), float64(g.seeds)
	value, sum := share(g.sum, g.seeds*perSeed), float64(g.sum)/per
	centre, half := sum/(n+z*z), z*math.Sqrt(float64(g.squares)/(per*per)-sum*value+z*z)/(n+z*z)
	return Estimate{value, [2]float64{max(-1, min(value, centre-half)), min(1, max(value, centre+half))}}
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// Percent never rounds the unlikely to impossible, nor the likely to certain.
func Percent(share float64) string {
	const noise = 1e-12
	switch {
	case share > noise && share < 0.0005:
		return "<0.1%"
	case share >= 0.9995 && share < 1-noise:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*share)
}

// String gives the estimate in percentage points.
func (e Estimate) String() string {
	return fmt.Sprintf("%+.1f points (%+.1f to %+.1f)", 100*e.Value, 100*e.Interval[0], 100*e.Interval[1])
}
