package gametest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

var (
	names   = [2]string{"Red", "Blue"}
	actions = []string{
		"play parry", "play march", "play charge", "forward", "back", "done", "attack", "end",
		"stand", "evade", "parry", "hold", "yield",
	}
	board = newBoard()
)

// HasRule reports whether the duel has a rule with this id.
func HasRule(id string) bool {
	return slices.Contains([]string{"TOY-1", "TOY-2", "TOY-3", "TOY-4"}, id)
}

func cell(n int) string { return "R" + strconv.Itoa(n) }

func newBoard() *scene.Board {
	b := &scene.Board{
		Hexes:  &scene.HexGrid{},
		Sides:  [2]scene.Side{{ID: Sides[0], Name: names[0]}, {ID: Sides[1], Name: names[1]}},
		Legend: map[string]scene.Legend{"foot": {Name: "Foot", Icon: "foot"}},
		Cards:  map[string]scene.Card{},
	}
	for n := 1; n <= roadLength; n++ {
		b.Hexes.Cells = append(b.Hexes.Cells, scene.Cell{Name: cell(n), X: 2 * n})
	}
	for _, card := range cards {
		b.Cards[card] = scene.Card{Name: card, Rule: "TOY-1"}
	}
	return b
}

func (d *duel) Format(action string) string { return action }

func (d *duel) Parse(text string) (string, error) {
	action := strings.Join(strings.Fields(strings.ToLower(text)), " ")
	if !slices.Contains(actions, action) {
		return "", fmt.Errorf("%q is not an action", text)
	}
	return action, nil
}

func (d *duel) Save() ([]byte, error) {
	saved := d.state
	if d.rules.Fault == Forgetful {
		saved.Moved = 0
	}
	return json.Marshal(saved)
}

func (d *duel) Load(data []byte) error {
	if err := json.Unmarshal(data, &d.state); err != nil {
		return err
	}
	return d.Audit()
}

func (d *duel) Scene(v scene.Viewer) scene.Scene {
	s := scene.Scene{Board: board, Turn: scene.Turn{Number: d.Turn, Side: Sides[d.Active], Phase: phases[d.Phase]}}
	for _, side := range []game.Side{1, 0} {
		id := Sides[side]
		s.Pieces = append(s.Pieces, scene.Piece{ID: id, Kind: "foot", Side: id, At: cell(d.At[side]), Strength: d.Blocks[side], Full: d.rules.Blocks})
		army := scene.Army{Side: id, Held: game.Count(d.Hands[side][:])}
		if v == side.Viewer() || d.rules.Fault == ShowsHand {
			for card, n := range d.Hands[side] {
				army.Hand = append(army.Hand, slices.Repeat(cards[card:card+1], int(n))...)
			}
		}
		s.Armies[side] = army
	}
	return s
}

func (d *duel) Present(q game.Question[string]) scene.Question {
	shown := scene.Question{Prompt: "Choose your " + q.Kind + ".", Rule: "TOY-1"}
	for _, action := range q.Options {
		c := scene.Choice{Label: action}
		switch action {
		case "forward", "back":
			c.Piece, c.Cell = Sides[q.Side], cell(d.next(q.Side, action))
			if d.rules.Fault == Misplaces {
				c.Cell = cell(0)
			}
		case "attack":
			c.Odds = &scene.Odds{Rolls: []scene.RollOdds{{Name: "Blow", Dice: d.Card + 1}}, Outcomes: []scene.Outcome{{Name: "fought", Chance: 1}}}
			if d.rules.Fault == HintsAtHand && d.Hands[q.Side.Other()][parry] > 0 {
				c.Hint = "It may be parried."
			}
		}
		shown.Choices = append(shown.Choices, c)
	}
	return shown
}

func (d *duel) Why(q game.Question[string], g scene.Gesture) error {
	if g.Piece == Sides[q.Side.Other()] {
		return game.Refuse("TOY-2", "That unit is the enemy's.")
	}
	return nil
}

func (d *duel) Orders() []game.Order {
	return []game.Order{
		{Key: "evade", Title: "Evade", Rule: "TOY-3", Solo: game.AskMe, Shared: game.Judge, Fixed: []game.Setting{{Value: "always"}, {Value: "never"}}},
		{Key: "parry", Title: "Parry", Rule: "TOY-3", Solo: game.AskMe, Shared: game.Judge},
		{Key: "flags", Title: "Flags", Rule: "TOY-3", Solo: game.Judge, Shared: game.Judge},
	}
}

func (d *duel) Topics(q game.Question[string]) []game.Topic {
	switch {
	case q.Kind == "flags":
		return []game.Topic{{Key: "flags"}}
	case q.Kind != "react":
		return nil
	}
	topics := []game.Topic{{Key: "parry", Moot: d.Hands[q.Side][parry] == 0}}
	if d.hasRoom(q.Side) {
		topics = append(topics, game.Topic{Key: "evade"})
	}
	return topics
}

func (d *duel) Obeys(_ game.Question[string], action, _, setting string) bool {
	return (action == "evade") == (setting == "always")
}
