package match

import (
	"context"
	"slices"
	"time"

	"punica/internal/coach"
	"punica/internal/game"
	"punica/internal/scene"
)

// Hints says who has agreed to hints in a game between people. It takes both.
type Hints struct {
	Own   bool `json:"own"`
	Other bool `json:"other"`
}

// AgreeToHints gives or withdraws a seat's consent to hints, and tells both sides.
func (m *Match) AgreeToHints(seat game.Side, agree bool) (*Match, error) {
	switch {
	case m.result != nil:
		return nil, m.notAsked()
	case !m.betweenPeople():
		return nil, game.Refuse("", "Against the computer, hints need nobody's consent.")
	case m.consent[seat] == agree:
		return m, nil
	}
	return m.change(func(n *Match) error {
		switch n.consent[seat] = agree; {
		case !agree:
			n.note(m.name(seat) + " turns hints off.")
		case n.consent[seat.Other()]:
			n.note(m.name(seat) + " agrees: both sides may ask for hints.")
		default:
			n.note(m.name(seat) + " would allow hints, if " + m.name(seat.Other()) + " does too.")
		}
		return nil
	})
}

// Hint returns what the computer would do in a seat's place, from what the seat knows.
func (m *Match) Hint(seat game.Side, version int) (coach.Hint, error) {
	switch err := m.mayAnswer(seat, version); {
	case err != nil:
		return coach.Hint{}, err
	case m.betweenPeople() && m.consent != [2]bool{true, true}:
		return coach.Hint{}, game.Refuse("", "Between people, hints are off unless both agree.")
	case m.byHand():
		return coach.Hint{}, m.enterFirst()
	case slices.Contains(game.ParleyQuestions, m.pos.Need().Kind):
		return coach.Hint{}, game.Refuse("", "This is not a move of the game, so the computer has no hint for it.")
	}
	until := time.Now().Add(patience)
	return coach.Advise(m.pos, uint64(version), func(int) bool { return time.Now().After(until) })
}

// Review reviews a finished game: the decisions of its people, or of both sides if it has none.
func (m *Match) Review(ctx context.Context, progress func(float64)) (*coach.Review, error) {
	if err := m.MayReview(); err != nil {
		return nil, err
	}
	winner, sides := game.Nobody, [2]bool{}
	for side := range game.Nobody {
		if sides[side] = m.players[side] == Human || m.people() == 0; m.sideID(side) == m.result.Winner {
			winner = side
		}
	}
	return coach.Read(ctx, m.scenario.Engine, m.Tape(), winner, sides, progress)
}

// MayReview says why a game cannot be reviewed: a review sees both hands.
func (m *Match) MayReview() error {
	if m.result == nil {
		return game.Refuse("", "A game can be reviewed once it is over.")
	}
	return nil
}

// Shown returns, for each length of the tape, how many events a viewer's log then had.
func (m *Match) Shown(v scene.Viewer) []int {
	counts := make([]int, m.tape.len()+1)
	for _, ln := range m.lines.after(0) {
		if ln.ids[v] != 0 {
			counts[min(ln.at, len(counts)-1)]++
		}
	}
	for at := 1; at < len(counts); at++ {
		counts[at] += counts[at-1]
	}
	return counts
}
