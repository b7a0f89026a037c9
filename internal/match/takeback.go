package match

import (
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

// plea is a side's request to go back to where the tape had a length.
type plea struct {
	side game.Side
	tape int
}

// AskTakeBack asks the other person to let the seat play again from its last decision, across any
// dice, draws and enemy moves. The request lapses when the game moves on. Someone who plays the
// computer with real dice needs no consent, and with the program's dice cannot have it.
//
// Until a person next answers, it reopens an entered result. That needs consent only between people,
// and only if the game has rolled, drawn or answered for someone since.
func (m *Match) AskTakeBack(seat game.Side, version int, d Drive) (*Match, error) {
	correcting, entries := m.mayCorrect(seat.Viewer()), m.tape.len()
	switch {
	case version != m.versions[seat]:
		return nil, ErrStale
	case correcting:
		entries = m.entered
	case m.result != nil:
		return nil, m.notAsked()
	case m.people() < 2 && !m.real.Dice:
		return nil, game.Refuse("", "The computer lets no die be rolled again. Undo goes back as far as the last one.")
	case m.plea != nil:
		return nil, game.Refuse("", "%s has asked for a take-back already.", m.name(m.plea.side))
	}
	at, pos, err := m.lastDecision(seat, entries)
	if err != nil {
		return nil, err
	}
	if m.people() < 2 && at+1 < m.lent {
		return nil, game.Refuse("", "That move was made against a person, and it takes their consent to go back so far.")
	}
	return m.change(func(n *Match) error {
		switch {
		case m.people() == 2 && (!correcting || entries < m.tape.len()):
			n.plea = &plea{seat, at}
			return nil
		case correcting:
			n.goBack(at, pos, m.name(seat)+" reopens the result, to correct it.")
		default:
			n.goBack(at, pos, m.name(seat)+" takes a move back.")
		}
		return n.playOn(d)
	})
}

// mayCorrect reports whether a viewer can ask to reopen an entered result. Between people one that has ended the game
// stands, since every secret is then out.
func (m *Match) mayCorrect(v scene.Viewer) bool {
	return m.entered > 0 && v != scene.Spectator && m.players[v] == Human && m.plea == nil && (m.result == nil || !m.betweenPeople())
}

// AnswerTakeBack grants or declines the other side's request. Declining one's own withdraws it.
func (m *Match) AnswerTakeBack(seat game.Side, version int, grant bool, d Drive) (*Match, error) {
	switch {
	case version != m.versions[seat]:
		return nil, ErrStale
	case m.plea == nil:
		return nil, game.Refuse("", "Nobody has asked for a take-back.")
	case grant && m.plea.side == seat:
		return nil, game.Refuse("", "Only %s can allow that.", m.name(seat.Other()))
	}
	return m.change(func(n *Match) error {
		asker := m.plea.side
		if n.plea = nil; !grant {
			if asker != seat {
				n.note(m.name(seat) + " declines a take-back.")
			}
			return nil
		}
		at, pos, err := m.lastDecision(asker, m.plea.tape+1)
		if err != nil {
			return err
		}
		n.goBack(at, pos, m.name(asker)+" takes a move back, with the consent of "+m.name(seat)+".")
		return n.playOn(d)
	})
}

// lastDecision finds the last of the tape's first entries that the seat gave in person, and the position
// before it. A game keeps no checkpoint so far back, so this plays the tape again.
func (m *Match) lastDecision(seat game.Side, entries int) (at int, pos game.Position, err error) {
	then := *m
	then.pos, then.undo = m.scenario.Engine.Start(nil), nil
	none := "You have no move to take back yet."
	for i, e := range m.tape.first(entries).after(0) {
		if then.waits = then.needsPerson(); then.asks(seat.Viewer()) {
			at, pos = i, then.pos
		}
		if then.pos, err = game.Follow(then.pos, e, nil); err != nil {
			return 0, nil, game.Refuse("", "This game began under earlier rules, so it cannot be played back that far.")
		}
		if pos != nil && pos.Exchanged() != then.pos.Exchanged() {
			pos = nil // the seat was then the other player's
		}
		if e.Type == game.Ruled {
			pos, none = nil, "The umpire has ruled since your last decision, and no take-back goes behind a ruling."
		}
	}
	if pos == nil {
		return 0, nil, &game.Refusal{Reason: none}
	}
	return at, pos, nil
}

// goBack cuts the history where the tape had a length, and says why in the log.
func (m *Match) goBack(tape int, pos game.Position, why string) {
	kept := m.lines
	for kept != nil && kept.last.at > tape {
		kept = kept.prev()
	}
	back := moment{pos: pos, logs: logs{shown: m.openings}}
	back.recall(nil, kept.after(0))
	// The lists themselves stay shared with the earlier match, which keeps the record small.
	back.tape, back.lines = m.tape.first(tape), kept
	m.moment, m.undo, m.rest, m.entered, m.result = back, nil, [2][]string{}, 0, nil
	m.note(why)
}

// pleaFor describes the take-back that is asked for, in a seat's own terms.
func (m *Match) pleaFor(v scene.Viewer) *TakeBack {
	if m.plea == nil {
		return nil
	}
	t := &TakeBack{Side: m.sideID(m.plea.side)}
	t.Luck = slices.ContainsFunc(m.tape.after(m.plea.tape), func(e game.Entry) bool { return e.Type != game.Answer })
	for l := m.lines; l != nil && l.last.at > m.plea.tape; l = l.prev() {
		if text := l.last.read().Text; l.last.ids[v] != 0 && text != "" {
			t.Undoes = text
		}
	}
	return t
}
