package match

import (
	crand "crypto/rand"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"time"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/scene"
)

// The endings that the match itself gives a game.
const (
	resigned   = "resigned"
	unfinished = "unfinished"
)

// Drive is what a match needs in order to play on by itself.
type Drive struct {
	// Dice decides rolls and draws. Whims seeds the computer, which so learns nothing of them.
	Dice, Whims *rand.Rand
	// Pause, if set, is asked before each move of the computer. If it says yes, play stops
	// there and the match is [Match.Due]. With a Pause, only [Match.Advance] lets the computer ponder.
	Pause func() bool
	// Patience, unless it is 0, is the longest that the computer may think in one turn.
	Patience time.Duration
	// idle is set if no person waits to see a move of their own.
	idle bool
}

// Live returns the drive of a real game: unforeseeable dice, and a budget of time for the computer.
func Live(budget time.Duration) Drive {
	r, until := rand.New(cryptoSource{}), time.Now().Add(budget)
	return Drive{Dice: r, Whims: r, Patience: patience, Pause: func() bool { return time.Now().After(until) }}
}

// Seeded returns a drive that never pauses, and plays the same game for the same seed.
func Seeded(seed uint64) Drive {
	return Drive{Dice: rand.New(rand.NewPCG(seed, 1)), Whims: rand.New(rand.NewPCG(seed, 2))}
}

type cryptoSource struct{}

func (cryptoSource) Uint64() uint64 {
	var b [8]byte
	crand.Read(b[:])
	return binary.LittleEndian.Uint64(b[:])
}

// Due reports that the game is neither over nor waiting for a person, so that it needs [Match.Advance].
func (m *Match) Due() bool { return m.result == nil && !m.waits }

// Advance plays on until the game ends, needs a person, or is paused.
func (m *Match) Advance(d Drive) (*Match, error) {
	d.idle = true
	return m.change(func(n *Match) error { return n.playOn(d) })
}

func (m *Match) playOn(d Drive) error {
	for !m.concluded() {
		var value string
		var err error
		switch need := m.pos.Need(); {
		case m.byHand():
			return nil
		case need.Type != game.Answer:
			value = m.pos.Chance(d.Dice)
		case m.computer(need.Side) != "":
			if d.Pause != nil && (d.Pause() || !d.idle && ai.Ponders(m.computer(need.Side))) {
				return nil
			}
			if err := m.think(need.Side, d); err != nil {
				return err
			}
			continue
		case m.tookRest(need.Side):
			continue
		case m.needsPerson():
			return nil
		default:
			value, err = m.pos.Suggest(ai.Normal, m.orders[need.Side], d.Whims.Uint64())
		}
		if err != nil {
			return err
		}
		if err := m.apply(value); err != nil {
			return m.ownFault()
		}
	}
	return nil
}

// ownFault wraps neither the value nor the refusal: they may be secret, and are no player's fault.
func (m *Match) ownFault() error {
	return fmt.Errorf("the rules refused their own offer for %v", m.pos.Need())
}

// computer returns the level that now plays a side, or "" if a person does.
func (m *Match) computer(side game.Side) string {
	switch {
	case m.players[side] != Human:
		return m.players[side]
	case m.pos.Proxy():
		return ai.Normal
	}
	return ""
}

// tookRest tries the next action of the side's list. A refusal drops the list, unless the
// question is a reaction that the side's standing orders answer.
func (m *Match) tookRest(side game.Side) bool {
	rest := m.rest[side]
	if len(rest) == 0 {
		return false
	}
	apply := m.apply
	if !m.mayUndo(side.Viewer()) {
		apply = m.gesture // a die or the enemy cut the gesture short: what follows can be undone
	}
	if apply(rest[0]) == nil {
		m.rest[side] = rest[1:]
		return true
	}
	if !m.delegated(m.pos) {
		m.rest[side] = nil
	}
	return false
}

// concluded reports whether the game is over, and closes the log if that is news.
func (m *Match) concluded() bool {
	if m.result != nil {
		return true
	}
	if r, over := m.pos.Result(); over {
		text := r.Text([2]string{m.scenario.Sides[0].Name, m.scenario.Sides[1].Name}, "game")
		m.end(scene.Result{Winner: m.sideID(r.Winner), Ending: r.Ending, Text: text, Rule: r.Rule})
	} else if m.people() == 0 && m.pos.Capped() {
		m.end(scene.Result{Ending: unfinished, Text: "The game is stopped unfinished: it has run too long."})
	}
	return m.result != nil
}

func (m *Match) end(r scene.Result) {
	m.result, m.undo, m.rest = &r, nil, [2][]string{}
	m.announce(scene.Event{Kind: scene.EventEnd, Side: r.Winner, Text: r.Text, Rule: r.Rule})
}

// stop brings every log up to the position, and settles whether the game waits for a person.
func (m *Match) stop() {
	if !m.concluded() {
		m.announce(scene.Event{Kind: scene.EventQuiet})
	}
	m.waits = m.result == nil && m.needsPerson()
}
