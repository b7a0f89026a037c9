package match

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// umpire stands for the umpire wherever a side could. He looks on as a spectator does.
const umpire = game.Nobody

// Umpiring is what the umpire can do at a version of the spectator's view.
type Umpiring struct {
	Version int `json:"version"`
	scene.Powers
	// Undo reports whether his last ruling can be withdrawn.
	Undo bool `json:"undo"`
}

// Decisive reports a ruling that would end the game, and was not said to.
type Decisive struct{ Result scene.Result }

func (d *Decisive) Error() string { return "That ruling ends the game. " + d.Result.Text }

// Umpiring returns what the umpire can do now.
func (m *Match) Umpiring() Umpiring {
	u := Umpiring{Version: m.versions[scene.Spectator], Undo: m.mayUndo(scene.Spectator)}
	if m.result != nil {
		u.Bar = m.notAsked().Reason
	} else {
		u.Powers = m.pos.Powers()
	}
	return u
}

// Rule makes an umpire's ruling, and plays on. No player's undo or take-back goes behind it. The error is
// [ErrStale], a [*game.Refusal], or [*Decisive] if the ruling itself would end the game and decisive is not set.
func (m *Match) Rule(version int, r scene.Ruling, decisive bool, d Drive) (*Match, error) {
	switch {
	case version != m.versions[scene.Spectator]:
		return nil, ErrStale
	case m.result != nil:
		return nil, m.notAsked()
	}
	return m.change(func(n *Match) error {
		pos, e, err := m.pos.Rule(r, n.watcher(m.tape.len()+1))
		if err != nil {
			return err
		}
		if m.undoer != umpire {
			n.undo = nil
		}
		n.step(pos, e)
		n.undo, n.undoer, n.rest, n.entered = n.undo.push(m.moment), umpire, [2][]string{}, 0
		if n.concluded() && !decisive {
			return &Decisive{*n.result}
		}
		return n.playOn(d)
	})
}

// Withdraw takes back the umpire's last ruling, if nothing has been answered, rolled or drawn since. The log says so.
func (m *Match) Withdraw(version int, d Drive) (*Match, error) {
	switch {
	case version != m.versions[scene.Spectator]:
		return nil, ErrStale
	case !m.mayUndo(scene.Spectator):
		return nil, game.Refuse("", "There is no ruling to withdraw: once play has gone on, it takes another ruling to put one right.")
	}
	return m.change(func(n *Match) error {
		n.moment, n.undo = m.undo.last, m.undo.prev()
		n.note("The umpire withdraws a ruling.")
		return n.playOn(d)
	})
}
