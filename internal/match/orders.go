package match

import (
	"maps"
	"slices"
	"strings"

	"punica/internal/game"
)

// SetOrders changes some of a seat's standing orders, given as key and setting in any letter case.
// A question that is waiting is answered at once if the new orders cover it.
func (m *Match) SetOrders(seat game.Side, orders map[string]string, d Drive) (*Match, error) {
	return m.change(func(n *Match) error {
		n.orders[seat] = maps.Clone(m.orders[seat])
		for _, key := range slices.Sorted(maps.Keys(orders)) {
			if err := n.setOrder(seat, key, orders[key]); err != nil {
				return err
			}
		}
		return n.playOn(d)
	})
}

func (m *Match) setOrder(seat game.Side, key, setting string) error {
	var keys, values []string
	for _, order := range m.standing {
		if keys = append(keys, order.Key); !strings.EqualFold(order.Key, strings.TrimSpace(key)) {
			continue
		}
		for _, s := range settings(order) {
			if values = append(values, s.Value); strings.EqualFold(s.Value, strings.TrimSpace(setting)) {
				m.orders[seat][order.Key] = s.Value
				return nil
			}
		}
		return game.Refuse(order.Rule, "The standing order %s cannot be %q. Its settings are %s.", order.Key, setting, strings.Join(values, ", "))
	}
	return game.Refuse("", "There is no standing order %q. This game has: %s.", key, strings.Join(keys, ", "))
}

func settings(order game.Order) []game.Setting {
	return append([]game.Setting{
		{Value: game.AskMe, Label: "Ask me"},
		{Value: game.Judge, Label: "Let the computer judge"},
	}, order.Fixed...)
}

func (s *setup) firstOrders() (orders [2]map[string]string) {
	for side := range orders {
		orders[side] = map[string]string{}
		for _, order := range s.standing {
			orders[side][order.Key] = order.Solo
			if s.people() == 2 {
				orders[side][order.Key] = order.Shared
			}
		}
	}
	return orders
}

// needsPerson reports whether the position is a question that a person must answer, or dice or a card to enter.
func (m *Match) needsPerson() bool {
	need := m.pos.Need()
	return m.byHand() || need.Type == game.Answer && m.computer(need.Side) == "" && !m.delegated(m.pos) && !m.formality()
}

// delegated reports whether standing orders answer a person's question. Between people it
// never looks at Moot, or the pause would betray a hand.
func (m *Match) delegated(pos game.Position) bool {
	topics, orders := pos.Topics(), m.orders[pos.Need().Side]
	return len(topics) > 0 && !slices.ContainsFunc(topics, func(t game.Topic) bool {
		return orders[t.Key] == game.AskMe && !game.HandsOff(orders[t.Settle]) && (m.people() == 2 || !t.Moot)
	})
}

// formality reports whether a person's question has one answer, which can be given for them:
// no other person is there to notice, and it costs them no undo.
func (m *Match) formality() bool {
	if m.people() == 2 || m.pos.Options() != 1 {
		return false
	}
	side, q := m.pos.Need().Side, m.pos.Question()
	if q.Handling != nil && len(q.Handling.Pieces) > 0 {
		return false // pieces that can be moved give answers beyond the menu
	}
	if !m.mayUndo(side.Viewer()) {
		return true
	}
	next, _, err := m.pos.Apply(q.Choices[0].Action, nil)
	return err == nil && next.Need().Type == game.Answer && next.Need().Side == side && !m.delegated(next)
}
