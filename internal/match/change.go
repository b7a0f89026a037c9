package match

import (
	"maps"

	"punica/internal/game"
	"punica/internal/scene"
)

// change runs f on a copy, and raises the version of each view that it changed.
func (m *Match) change(f func(*Match) error) (*Match, error) {
	n := *m
	if err := f(&n); err != nil {
		return nil, err
	}
	n.stop()
	if n.tape != m.tape || n.result != nil {
		n.plea = nil
	}
	for _, v := range scene.Viewers {
		if n.setup != m.setup || n.newest[v] != m.newest[v] || n.waiting() != m.waiting() || n.mayUndo(v) != m.mayUndo(v) ||
			n.asks(v) != m.asks(v) || n.asks(v) && n.pos != m.pos ||
			v != scene.Spectator && (n.plea != m.plea || n.consent != m.consent || n.mayCorrect(v) != m.mayCorrect(v) || !maps.Equal(n.orders[v], m.orders[v])) {
			n.versions[v]++
		}
	}
	return &n, nil
}

// gesture applies an answer that its side can take back.
func (m *Match) gesture(action string) error {
	side, before := m.pos.Need().Side, m.moment
	if err := m.apply(action); err != nil {
		return err
	}
	if m.undo, m.undoer = m.undo.push(before), side; m.revealed(&before) {
		m.undo = nil
	}
	return nil
}

// revealed reports that the latest answer was the second of two secret ones, and brought them both to light.
func (m *Match) revealed(before *moment) bool {
	own := m.tape.last
	if !own.Secret || m.newest[scene.Spectator] == before.newest[scene.Spectator] {
		return false
	}
	l := before.tape
	for l != nil && (l.last.Type != game.Answer || l.last.Side == own.Side) {
		l = l.prev()
	}
	return l != nil && l.last.Secret
}

// step goes on to the position after an entry.
func (m *Match) step(pos game.Position, e game.Entry) {
	if pos.Exchanged() != m.pos.Exchanged() {
		m.exchange()
	}
	m.pos, m.tape = pos, m.tape.push(e)
}

// apply gives the rules what they need. If they refuse it, nothing changes.
func (m *Match) apply(value string) error {
	before := m.moment
	pos, e, err := m.pos.Apply(value, m.watcher(m.tape.len()+1))
	if err != nil {
		return err
	}
	m.step(pos, e)
	if e.Accepts() && m.players[e.Side] == Human && !game.Checking(pos) {
		m.entered = m.tape.len()
	}
	if e.Type != game.Answer || e.Side != m.undoer || m.revealed(&before) {
		m.undo = nil
	}
	return nil
}
