package lab

import (
	"math"

	"punica/internal/game"
)

// Tally is how the games of a study ended.
type Tally struct {
	Games int
	// Sides holds the wins of each side, and Players of each of [Study.Players].
	Sides, Players [2]Score
	// Unfinished games were stopped by the safety cap.
	Draws, Unfinished int
	// Decisions counts the questions that had two or more options.
	Decisions int
}

// Score is the wins of one side or player.
type Score struct {
	Wins int
	// Doubles counts the swapped seeds of which it won both games.
	Doubles int
}

// count adds the games of one seed. In the second, if there is one, the players are exchanged.
func (t *Tally) count(outcomes []game.Outcome) {
	var sides, players [2]int
	for exchanged, o := range outcomes {
		t.Games++
		t.Decisions += o.Decisions
		switch {
		case !o.Finished:
			t.Unfinished++
		case o.Winner == game.Nobody:
			t.Draws++
		default:
			sides[o.Winner]++
			players[int(o.Winner)^exchanged]++
		}
	}
	for i := range sides {
		t.Sides[i].add(Score{sides[i], sides[i] / 2})
		t.Players[i].add(Score{players[i], players[i] / 2})
	}
}

func (t *Tally) add(o Tally) {
	t.Games += o.Games
	t.Draws += o.Draws
	t.Unfinished += o.Unfinished
	t.Decisions += o.Decisions
	for i := range t.Sides {
		t.Sides[i].add(o.Sides[i])
		t.Players[i].add(o.Players[i])
	}
}

func (s *Score) add(o Score) {
	s.Wins += o.Wins
	s.Doubles += o.Doubles
}

// Interval returns Wilson's 95% interval for the share of all games that a score has won.
//
// The two games of a swapped seed share their luck, and between equal players they are the same
// game. So far as their results agree they are less evidence than two, and count for less.
func (t *Tally) Interval(s Score) [2]float64 {
	if t.Games == 0 {
		return [2]float64{0, 1}
	}
	n := float64(t.Games)
	p := float64(s.Wins) / n
	if s.Wins > 0 && s.Wins < t.Games {
		correlation := (2*float64(s.Doubles)/n - p*p) / (p * (1 - p))
		n /= 1 + max(0, correlation)
	}
	const z = 1.959963984540054
	centre, half := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	// Rounding must not leave p outside.
	return [2]float64{max(0, min(p, (centre-half)/(1+z*z/n))), min(1, max(p, (centre+half)/(1+z*z/n)))}
}
