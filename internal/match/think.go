package match

import (
	"time"

	"punica/internal/game"
)

// patience leaves a turn of live play half a second to finish in, within three.
const patience = 2500 * time.Millisecond

// thinking is how long the computer has spent on a turn.
type thinking struct {
	turn  int
	spent time.Duration
}

// think has the computer make a plan, and follows it for as long as it fits.
func (m *Match) think(side game.Side, d Drive) error {
	var late game.Late
	if began := time.Now(); d.Patience > 0 {
		late = func(turn int) bool {
			if turn != m.thinking.turn {
				m.thinking = thinking{turn: turn}
			}
			return m.thinking.spent+time.Since(began) > d.Patience
		}
		defer func() { m.thinking.spent += time.Since(began) }()
	}
	plan, err := m.pos.Plan(m.computer(side), d.Whims.Uint64(), late)
	if err != nil {
		return err
	}
	if m.apply(plan[0]) != nil {
		return m.ownFault()
	}
	for _, answer := range plan[1:] {
		if need := m.pos.Need(); need.Type != game.Answer || need.Side != side || m.apply(answer) != nil {
			break
		}
	}
	return nil
}
