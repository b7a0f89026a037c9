package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

// WithReal returns a new game that asks its people for dice or cards. It is for a game that has not been advanced.
func (m *Match) WithReal(r Real) (*Match, error) {
	switch {
	case r.Cards && m.people() < 2:
		return nil, errors.New("real cards need two people, since the computer cannot hold a hand from a real deck")
	case r.Dice && m.people() == 0:
		return nil, errors.New("real dice need a person to roll them")
	case r.Companion && m.players[0] != Human:
		return nil, fmt.Errorf("the table companion is worked from the seat of %s, so a person must take it", m.sideID(0))
	case r.Companion:
		sc, err := m.scenario.accompanied()
		if err == nil {
			m, err = New(sc, m.players)
		}
		if err != nil {
			return nil, err
		}
	}
	return m.change(func(n *Match) error {
		n.setup = new(*m.setup)
		n.real = r
		return nil
	})
}

// accompanied returns the scenario as its table companion plays it.
func (sc *Scenario) accompanied() (*Scenario, error) {
	engine, ok := game.Accompanied(sc.Engine)
	if !ok {
		return nil, fmt.Errorf("the rules of %s have no table companion of their own", sc.Title)
	}
	return &Scenario{ID: sc.ID, Head: sc.Head, RulesTitle: sc.RulesTitle, Source: sc.Source, Engine: engine}, nil
}

// byHand reports whether the position needs dice or a card that a person enters.
func (m *Match) byHand() bool {
	switch need := m.pos.Need(); need.Type {
	case game.Rolled:
		return m.real.Dice && m.people() > 0 && !m.pos.Proxy()
	case game.Drawn:
		return m.real.Cards && m.people() == 2 && !m.pos.Proxy() && (!need.Secret || need.Side != game.Nobody)
	}
	return false
}

// chance words the roll or draw that is to be entered.
func (m *Match) chance() (*scene.Question, *Chance) {
	need := m.pos.Need()
	outcomes, count := m.pos.Outcomes()
	c := &Chance{Verb: string(need.Type), Count: count, Outcomes: outcomes}
	q := &scene.Question{Kind: "enter-" + c.Verb, Choices: []scene.Choice{{Action: c.Verb, Label: "Roll for me"}}}
	what := fmt.Sprint("Roll ", count, " dice")
	switch {
	case need.Type == game.Drawn:
		what, q.Choices[0].Label = "Draw a card", "Draw for me"
		if q.Help = "If the program draws it, take that card out of your deck."; need.Secret {
			q.Help = "Only you see which it is. " + q.Help
		}
	case count == 1:
		what = "Roll a die"
	}
	if need.Side != game.Nobody {
		what += " for " + m.name(need.Side)
	}
	if need.Kind != "die" && need.Kind != "card" {
		what += " (" + strings.ReplaceAll(need.Kind, "-", " ") + ")"
	}
	q.Prompt = what + ", and enter what you get."
	return q, c
}

func (m *Match) enterFirst() *game.Refusal {
	q, _ := m.chance()
	return &game.Refusal{Reason: "Not now. " + q.Prompt}
}

// enter takes the seat's dice or card, and says in the log that they were entered.
func (m *Match) enter(seat game.Side, actions []string, d Drive) error {
	need, words := m.pos.Need(), strings.Fields(strings.ToLower(strings.ReplaceAll(actions[0], ",", " ")))
	if len(actions) > 1 || len(words) == 0 || words[0] != string(need.Type) {
		return m.enterFirst()
	}
	if words = words[1:]; len(words) == 0 {
		return m.apply(m.pos.Chance(d.Dice))
	}
	names, count := m.pos.Outcomes()
	if len(words) != count {
		return game.Refuse("", "Enter %d, not %d.", count, len(words))
	}
	for _, word := range words {
		if !slices.Contains(names, word) {
			return game.Refuse("", "%q is not one of %s.", word, strings.Join(names, ", "))
		}
	}
	value := strings.Join(words, " ")
	if _, _, err := m.pos.Apply(value, nil); err != nil {
		// A refusal would tell the seat, unseen, where the card lies. So both sides hear of it, and no undo hides it.
		m.undo = nil
		m.note(m.name(seat) + " enters a card that is not in the deck, and must draw again.")
		return nil //nolint:nilerr // the note is the answer
	}
	text := m.name(seat) + " enters a real card."
	if need.Type == game.Rolled {
		text = m.name(seat) + " enters real dice: " + strings.Join(words, ", ") + "."
	}
	m.tell(scene.Everyone, line{at: m.tape.len() + 1, aside: true}, scene.Event{Kind: scene.EventNote, Side: m.sideID(seat), Text: text}, m.pos.Scene)
	return m.apply(value)
}
