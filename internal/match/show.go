package match

import (
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

// View returns what a viewer sees now, with the board and without the log.
func (m *Match) View(v scene.Viewer) View {
	view := View{
		Version: m.versions[v],
		Title:   m.title,
		Real:    m.real,
		Players: map[string]string{m.sideID(0): m.players[0], m.sideID(1): m.players[1]},
		Scene:   bare(m.shown[v]),
		Waiting: m.waiting(),
		Result:  m.result,
	}
	view.Scene.Board = m.openings[v].Board
	if v == scene.Spectator {
		return view
	}
	view.Seat, view.TakeBack, view.Undo, view.Correct = m.ViewerID(v), m.pleaFor(v), m.mayUndo(v), m.mayCorrect(v)
	if m.betweenPeople() {
		view.Hints = &Hints{m.consent[v], m.consent[1-v]}
	}
	if m.asks(v) && m.byHand() {
		view.Question, view.Chance = m.chance()
	} else if m.asks(v) {
		view.Question = new(m.pos.Question())
	}
	for _, o := range m.standing {
		view.Orders = append(view.Orders, StandingOrder{o.Key, o.Title, o.Help, o.Rule, m.orders[v][o.Key], settings(o)})
	}
	return view
}

// ViewSince returns the view with the log that follows the event with an id. A reader who has
// no event yet (id 0) also gets the opening; any other has the board already, and it is left out.
func (m *Match) ViewSince(v scene.Viewer, id int) View {
	view := m.View(v)
	view.Log = m.since(v, id)
	if id == 0 {
		view.Log.Opening = new(bare(m.openings[v]))
	} else {
		view.Scene.Board = nil
	}
	return view
}

// bare returns a scene without its board, ready to be sent.
func bare(s scene.Scene) scene.Scene {
	s.Board = nil
	return s.Listed()
}

// Preview shows where a seat's actions would lead, in a game whose secrets are guesses.
// It fails as [Match.Act] does, but for a refusal of any of the actions.
func (m *Match) Preview(seat game.Side, version int, actions []string) (Preview, error) {
	if err := m.mayAct(seat, version, actions); err != nil {
		return Preview{}, err
	}
	if m.byHand() {
		return Preview{}, m.enterFirst()
	}
	v, p := seat.Viewer(), Preview{Events: []scene.Event{}}
	shown := m.shown[v]
	watch := func(to scene.Audience, e scene.Event, look func(scene.Viewer) scene.Scene) {
		if to.Has(v) {
			now := look(v)
			e.Change, shown = scene.Diff(shown, now), now
			p.Events = append(p.Events, e)
		}
	}
	asks := func(pos game.Position) bool { return pos.Need().Type == game.Answer && pos.Need().Side == seat }

	pos := m.pos.Redrawn(seat, 0)
	for i, action := range actions {
		next, entry, err := pos.Apply(action, watch)
		if err != nil {
			return Preview{}, refusal(err)
		}
		if i < len(actions)-1 && asks(next) {
			pos = next
			continue
		}
		choices := pos.Question().Choices
		if c := slices.IndexFunc(choices, func(c scene.Choice) bool { return c.Action == entry.Value }); c >= 0 {
			p.Odds = choices[c].Odds
		}
		if asks(next) {
			p.Question = new(next.Question())
		}
		p.Ghost = scene.Diff(m.shown[v], next.Scene(v))
		break
	}
	return p, nil
}

// Draft works out a free move of the seat, in a game whose secrets are guesses.
func (m *Match) Draft(seat game.Side, version int, s scene.Stroke) (scene.Draft, error) {
	if err := m.mayAnswer(seat, version); err != nil {
		return scene.Draft{}, err
	}
	if m.byHand() {
		return scene.Draft{}, m.enterFirst()
	}
	if len(s.Pieces) > MaxActions || len(s.Way) > MaxActions {
		return scene.Draft{}, game.Refuse("", "A stroke may hold %d pieces and as many places at most.", MaxActions)
	}
	return m.pos.Redrawn(seat, 0).Draft(s), nil
}

// Why says why something that a viewer pointed at does nothing.
func (m *Match) Why(v scene.Viewer, g scene.Gesture) *game.Refusal {
	switch {
	case m.asks(v) && m.byHand():
		return m.enterFirst()
	case m.asks(v):
		return m.pos.Why(g)
	case v == scene.Spectator && m.result == nil:
		return &game.Refusal{Reason: "You are watching this game, not playing it."}
	}
	return m.notAsked()
}

// Summary is what is public of a game, for a list of games.
type Summary struct {
	Title    string        `json:"title"`
	Scenario string        `json:"scenario"`
	Seats    [2]Seat       `json:"seats"`
	Turn     scene.Turn    `json:"turn"`
	Waiting  string        `json:"waiting"`
	Result   *scene.Result `json:"result"`
	Due      bool          `json:"due"`
}

// Summary returns what is public of the game.
func (m *Match) Summary() Summary {
	return Summary{m.title, m.scenario.ID, m.seats(), m.shown[scene.Spectator].Turn, m.waiting(), m.result, m.Due()}
}
