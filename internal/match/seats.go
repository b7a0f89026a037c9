package match

import (
	"fmt"

	"punica/internal/ai"
	"punica/internal/game"
)

func checkPlayers(sc *Scenario, players [2]string) error {
	for side, player := range players {
		if player != Human && !ai.Known(player) {
			return fmt.Errorf("%q cannot play %s: the players are %s, %s", player, sc.Sides[side].ID, Human, ai.Offered)
		}
	}
	return nil
}

// Rename gives the game another name.
func (m *Match) Rename(title string) (*Match, error) {
	return m.change(func(n *Match) error {
		n.setup = new(*m.setup)
		n.title = title
		return nil
	})
}

// Reseat hands each side to a person or to a level of the computer, and says so in the log.
func (m *Match) Reseat(players [2]string, d Drive) (*Match, error) {
	if err := checkPlayers(m.scenario, players); err != nil {
		return nil, refusal(err)
	}
	if players == m.players {
		return m, nil
	}
	if m.result != nil {
		return nil, m.notAsked()
	}
	return m.change(func(n *Match) error {
		n.setup, n.undo, n.plea, n.entered = new(*m.setup), nil, nil, 0
		if n.players = players; m.people() == 2 {
			n.lent = m.tape.len() + 1
		}
		for side := range game.Nobody {
			if players[side] == m.players[side] {
				continue
			}
			n.orders[side], n.rest[side] = n.firstOrders()[side], nil
			who := "a person"
			if players[side] != Human {
				who = "the computer (" + players[side] + ")"
			}
			n.note("The host hands " + m.name(side) + " to " + who + ".")
		}
		return n.playOn(d)
	})
}

// exchange gives each player the other's side, with their standing orders and consent. Both versions
// pass any that either has seen, so that nothing chosen from the old seat can act in the new.
func (m *Match) exchange() {
	m.setup, m.rest = new(*m.setup), [2][]string{}
	m.players[0], m.players[1] = m.players[1], m.players[0]
	m.orders[0], m.orders[1] = m.orders[1], m.orders[0]
	m.consent[0], m.consent[1] = m.consent[1], m.consent[0]
	m.versions[0] = max(m.versions[0], m.versions[1])
	m.versions[1] = m.versions[0]
}

// Rematch sets up the same game afresh, with the players on each other's sides.
func (m *Match) Rematch() (*Match, error) {
	if m.result == nil {
		return nil, game.Refuse("", "Finish this game first, or resign.")
	}
	n, err := New(m.scenario, [2]string{m.players[1], m.players[0]})
	if err != nil {
		return nil, err
	}
	n.title, n.real = m.title, m.real
	n.stop()
	return n, nil
}
