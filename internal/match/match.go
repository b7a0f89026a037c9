package match

import (
	"errors"
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

// Spectator names the viewer who has no side, wherever sides are named by their ids.
const Spectator = "spectator"

// MaxActions is the longest list of actions that one gesture may hold.
const MaxActions = 256

// ErrStale reports an action that was chosen from a view that has since changed.
var ErrStale = errors.New("the game has moved on since that version")

// Match is a game at one moment. It never changes, and is safe for concurrent use.
type Match struct {
	*setup
	moment
	// undo holds the moment before each gesture that undoer can take back.
	undo   *list[moment]
	undoer game.Side
	// versions and lastIDs only ever rise, whatever is undone.
	versions, lastIDs [3]int
	orders            [2]map[string]string
	// rest is what remains of each side's list of actions.
	rest   [2][]string
	result *scene.Result
	// waits is set if play has stopped for a person's answer, dice or card.
	waits    bool
	thinking thinking
	// consent is each side's to hints in a game between people.
	consent [2]bool
	// plea is the take-back that a seat has asked for, until the game moves on.
	plea *plea
	// entered is the length of the tape when a result from a real table was applied, until a person next answers. Otherwise it is 0.
	entered int
	// lent is set once the computer has taken a seat in a game between people, whose person may come back.
	// It is the length of the tape then, plus 1.
	lent int
}

// setup is what no move changes.
type setup struct {
	scenario *Scenario
	title    string
	players  [2]string
	real     Real
	standing []game.Order
	openings [3]scene.Scene
}

// moment is all that undo restores.
type moment struct {
	pos  game.Position
	tape *list[game.Entry]
	logs
}

// New sets up a game, before its first die or card: [Match.Advance] starts play.
// The players, in the order of the scenario's sides, are [Human] or levels of the computer.
func New(sc *Scenario, players [2]string) (*Match, error) {
	m, err := seated(sc, players)
	if err != nil {
		return nil, err
	}
	m.pos = sc.Engine.Start(m.watcher(0))
	m.stop()
	return m, nil
}

// From returns a game that begins at a position between two steps, with no history.
func From(sc *Scenario, players [2]string, pos game.Position) (*Match, error) {
	m, err := seated(sc, players)
	if err != nil {
		return nil, err
	}
	m.pos = pos
	m.stop()
	return m, nil
}

// seated returns a match that lacks only its position.
func seated(sc *Scenario, players [2]string) (*Match, error) {
	if err := checkPlayers(sc, players); err != nil {
		return nil, err
	}
	m := &Match{setup: &setup{scenario: sc, title: sc.Title, players: players, standing: sc.Engine.Orders()}, versions: [3]int{1, 1, 1}}
	m.openings = *sc.openings()
	m.shown = m.openings
	m.orders = m.firstOrders()
	return m, nil
}

// FromTape returns the game that a tape records, such as a simulated one.
func FromTape(sc *Scenario, players [2]string, tape []game.Entry) (*Match, error) {
	m, err := New(sc, players)
	if err != nil {
		return nil, err
	}
	return m.Follow(tape...)
}

// Follow applies recorded entries and nothing else: no die is rolled and no order carried out.
func (m *Match) Follow(tape ...game.Entry) (*Match, error) {
	return m.change(func(n *Match) error {
		n.undo = nil
		for _, e := range tape {
			pos, err := game.Follow(n.pos, e, n.watcher(n.tape.len()+1))
			if err != nil {
				return fmt.Errorf("entry %d of the tape: %w", n.tape.len()+1, err)
			}
			n.step(pos, e)
		}
		return nil
	})
}

// Act plays a person's gesture, and then all that follows from it. Actions after the first are
// kept across the enemy's reactions, and dropped at the first that is refused. The error is
// [ErrStale], or a [*game.Refusal] of the first action.
func (m *Match) Act(seat game.Side, version int, actions []string, d Drive) (*Match, error) {
	if err := m.mayAct(seat, version, actions); err != nil {
		return nil, err
	}
	return m.change(func(n *Match) error {
		if n.entered = 0; m.byHand() {
			if err := n.enter(seat, actions, d); err != nil {
				return err
			}
			return n.playOn(d)
		}
		if err := n.gesture(actions[0]); err != nil {
			return refusal(err)
		}
		n.rest[seat] = slices.Clone(actions[1:])
		return n.playOn(d)
	})
}

func (m *Match) mayAnswer(seat game.Side, version int) error {
	switch {
	case version != m.versions[seat]:
		return ErrStale
	case !m.asks(seat.Viewer()):
		return m.notAsked()
	}
	return nil
}

func (m *Match) mayAct(seat game.Side, version int, actions []string) error {
	switch err := m.mayAnswer(seat, version); {
	case err != nil:
		return err
	case len(actions) == 0:
		return game.Refuse("", "Name an action.")
	case len(actions) > MaxActions:
		return game.Refuse("", "A list may hold %d actions at most, and this one has %d.", MaxActions, len(actions))
	}
	return nil
}

// Undo takes back the seat's last gesture, as far as the last die, draw or enemy decision.
func (m *Match) Undo(seat game.Side, version int, d Drive) (*Match, error) {
	switch {
	case version != m.versions[seat]:
		return nil, ErrStale
	case m.result != nil:
		return nil, m.notAsked()
	case !m.mayUndo(seat.Viewer()):
		return nil, game.Refuse("", "There is nothing to take back: undo stops at the last die, card draw or enemy decision.")
	}
	return m.change(func(n *Match) error {
		n.moment, n.undo, n.rest[seat], n.entered = m.undo.last, m.undo.prev(), nil, 0
		return n.playOn(d)
	})
}

// Resign ends the game in favour of the other side, whoever's move it is.
func (m *Match) Resign(seat game.Side) (*Match, error) {
	if m.result != nil {
		return nil, m.notAsked()
	}
	return m.change(func(n *Match) error {
		n.entered = 0
		loser, winner := m.scenario.Sides[seat], m.scenario.Sides[seat.Other()]
		n.end(scene.Result{Winner: winner.ID, Ending: resigned, Text: winner.Name + " wins: " + loser.Name + " resigns."})
		return nil
	})
}

// Redrawn returns the game with all that the seat does not know replaced by a guess.
// Only that seat's view of it has any meaning.
func (m *Match) Redrawn(seat game.Side, seed uint64) *Match {
	n := *m
	n.pos = m.pos.Redrawn(seat, seed)
	return &n
}

// Scenario returns the scenario being played.
func (m *Match) Scenario() *Scenario { return m.scenario }

// Players returns who plays each side.
func (m *Match) Players() [2]string { return m.players }

// Position returns the game as the rules hold it, secrets included.
func (m *Match) Position() game.Position { return m.pos }

// Tape returns every answer, roll and draw so far, secrets included.
func (m *Match) Tape() []game.Entry { return m.tape.after(0) }

// Version returns the version of a viewer's view.
func (m *Match) Version(v scene.Viewer) int { return m.versions[v] }

// LastEvent returns the id of the last event in a viewer's log, or 0.
func (m *Match) LastEvent(v scene.Viewer) int { return m.newest[v] }

// Result returns how the game ended, or nil.
func (m *Match) Result() *scene.Result { return m.result }

func (m *Match) mayUndo(v scene.Viewer) bool { return m.undo != nil && m.undoer.Viewer() == v }

// asks reports whether play has stopped for this viewer. Either person may enter what both will see.
func (m *Match) asks(v scene.Viewer) bool {
	if !m.waits || v == scene.Spectator {
		return false
	}
	need := m.pos.Need()
	return need.Side.Viewer() == v || need.Type != game.Answer && !need.Secret && m.players[v] == Human
}

// awaited returns the side that the game waits for: the person's, for dice that are no person's own.
func (m *Match) awaited() game.Side {
	side := m.pos.Need().Side
	if m.byHand() && (side == game.Nobody || m.players[side] != Human) {
		return game.Side(slices.Index(m.players[:], Human))
	}
	return side
}

// waiting returns the id of the side that the game waits for.
func (m *Match) waiting() string {
	if m.result != nil {
		return ""
	}
	return m.sideID(m.awaited())
}

func (m *Match) notAsked() *game.Refusal {
	if m.result != nil {
		return &game.Refusal{Reason: "The game is over. " + m.result.Text}
	}
	if side := m.awaited(); side != game.Nobody {
		return &game.Refusal{Reason: "Not now. The game is waiting for " + m.name(side) + "."}
	}
	return &game.Refusal{Reason: "Not now. The game is waiting for a roll or a draw."}
}

func (s *setup) sideID(side game.Side) string {
	if side == game.Nobody {
		return ""
	}
	return s.scenario.Sides[side].ID
}

func (s *setup) name(side game.Side) string { return s.scenario.Sides[side].Name }

// ViewerID returns the id of a viewer's side, or [Spectator].
func (s *setup) ViewerID(v scene.Viewer) string {
	if v == scene.Spectator {
		return Spectator
	}
	return s.scenario.Sides[v].ID
}

// people counts the seats that persons take.
func (s *setup) people() int {
	n := 0
	for _, player := range s.players {
		if player == Human {
			n++
		}
	}
	return n
}

// betweenPeople reports whether both sides are persons', even if the computer stands in for one.
func (m *Match) betweenPeople() bool { return m.people() == 2 || m.lent > 0 }

// refusal returns what the rules said against an answer as a refusal.
func refusal(err error) *game.Refusal {
	if r, ok := errors.AsType[*game.Refusal](err); ok {
		return r
	}
	return &game.Refusal{Reason: err.Error()}
}
