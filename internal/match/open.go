package match

import (
	"errors"
	"fmt"
	"slices"
	"unique"

	"punica/internal/game"
	"punica/internal/scene"
)

var (
	errLogOnly = errors.New("this file is only one viewer's log of an unfinished game, without its dice and hidden cards: " +
		"it can be read with `punica replay FILE`, but not played on or verified. The host's export is the whole game")
	errEdited = errors.New("this game file was changed after it was saved: `punica replay --verify FILE` looks for the first step that differs")
)

const rewoundText = "The rules have been corrected since this game was saved, and its last step no longer fits them. " +
	"Play resumes from the start of that step."

// Open resumes a saved game from its checkpoint, and takes its history from its events.
//
// If the rules have changed so that the tape since the checkpoint misfits, the game goes back to the
// start of that step and both players are told. Whenever the game that is returned differs from
// the file, mend is the record that brings the file up to date.
func Open(f *File, lib Library) (m *Match, mend *Record, err error) {
	if f.edited {
		return nil, nil, errEdited
	}
	m, tape, lines, err := f.unpack(lib)
	if err != nil {
		return nil, nil, err
	}
	pos, err := m.scenario.Engine.Resume(f.Checkpoint.State, nil)
	if err != nil {
		return nil, nil, fmt.Errorf("the game's position cannot be read: %w", err)
	}
	// path holds the position at the checkpoint, and after each later entry that fits.
	at, path := f.Checkpoint.At, []game.Position{pos}
	for _, e := range tape[at:] {
		if pos, err = game.Follow(pos, e, nil); err != nil {
			break
		}
		path = append(path, pos)
	}
	marks := append(slices.Clone(f.Status.Undo), Mark{len(tape), len(lines)})
	// A finished game is only looked at, so its history stands whatever the rules now say.
	rewound := at+len(path) <= len(tape) && m.result == nil
	if rewound {
		for path[len(path)-1].InStep() {
			path = path[:len(path)-1]
		}
		back := Mark{at + len(path) - 1, len(lines)}
		for back.Events > 0 && lines[back.Events-1].at > back.Tape {
			back.Events--
		}
		marks, m.rest, m.plea, m.entered = []Mark{back}, [2][]string{}, nil, 0
	}
	m.skip(lines[:marks[0].Events], f.shown)
	for i, mark := range marks {
		if i > 0 {
			m.undo = m.undo.push(m.moment)
			if m.undoer = m.pos.Need().Side; mark.Tape > m.tape.len() && tape[m.tape.len()].Type == game.Ruled {
				m.undoer = umpire
			}
		}
		m.recall(tape[m.tape.len():mark.Tape], lines[m.lines.len():mark.Events])
		m.pos = path[min(mark.Tape-at, len(path)-1)]
	}
	m.waits = m.result == nil && m.needsPerson()

	kept := Mark{m.tape.len(), m.lines.len()}
	m, err = m.change(func(n *Match) error {
		if rewound {
			n.note(rewoundText)
		}
		return nil
	})
	if err != nil || m.lines.len() == kept.Events {
		return m, nil, err
	}
	mend = new(m.record(kept))
	mend.Checkpoint, err = m.checkpoint()
	return m, mend, err
}

// recall adds a stretch of saved history.
func (m *moment) recall(tape []game.Entry, lines []line) {
	m.tape = m.tape.push(tape...)
	var changes [3][]*scene.Change
	for _, ln := range lines {
		m.add(ln)
		change := ln.read().Change
		for v, id := range ln.ids {
			if id != 0 {
				changes[v] = append(changes[v], change)
			}
		}
	}
	for v, was := range m.shown {
		m.shown[v] = was.With(changes[v]...).Sharing(was).Sharing(m.shown[0])
	}
}

// unpack checks that a file is whole and hangs together. It returns the match before its
// first event, with its status but no position, and the history.
func (f *File) unpack(lib Library) (*Match, []game.Entry, []line, error) {
	switch {
	case f.Viewer != "":
		return nil, nil, nil, errLogOnly
	case f.Status == nil || f.Checkpoint == nil:
		return nil, nil, nil, damaged("it lacks its status or its checkpoint")
	}
	sc, err := lib.Parse(f.Source)
	if err != nil {
		return nil, nil, nil, fmt.Errorf("the game's scenario cannot be read: %w", err)
	}
	named := &Scenario{ID: f.Scenario, Head: sc.Head, RulesTitle: sc.RulesTitle, Source: sc.Source, Engine: sc.Engine}
	named.opened.Store(sc.openings())
	if f.Real.Companion {
		if named, err = named.accompanied(); err != nil {
			return nil, nil, nil, err
		}
	}
	m, err := seated(named, [2]string{f.Seats[0].Player, f.Seats[1].Player})
	if err != nil {
		return nil, nil, nil, err
	}
	if f.Seats[0].ID != m.sideID(0) || f.Seats[1].ID != m.sideID(1) {
		return nil, nil, nil, damaged("its seats are not the sides of its scenario")
	}
	m.title, m.real = f.Title, f.Real
	if err := m.unpackStatus(f); err != nil {
		return nil, nil, nil, err
	}
	tape, err := m.unpackTape(f.Tape)
	if err != nil {
		return nil, nil, nil, err
	}
	lines, err := m.unpackEvents(f.Events)
	return m, tape, lines, err
}

func (m *Match) unpackStatus(f *File) error {
	status := f.Status
	m.result, m.entered, m.lent = status.Result, min(status.Entered, len(f.Tape)), status.Lent
	for _, v := range scene.Viewers {
		id := m.ViewerID(v)
		m.versions[v], m.lastIDs[v] = status.Versions[id], status.LastIDs[id]
		opening, ok := f.Openings[id]
		if !ok {
			if opening, ok = f.Openings[Spectator]; !ok {
				return damaged("it lacks its opening scene")
			}
		}
		opening = opening.Sharing(m.openings[v])
		opening.Board = m.openings[v].Board
		m.openings[v], m.shown[v] = opening, opening
	}
	for side, seat := range f.Seats {
		m.rest[side], m.consent[side] = status.Rest[seat.ID], slices.Contains(status.Hints, seat.ID)
		if p := status.Plea; p != nil && p.Side == seat.ID && p.Tape >= 0 && p.Tape < len(f.Tape) {
			m.plea = &plea{game.Side(side), p.Tape}
		}
		for key, setting := range status.Orders[seat.ID] {
			_ = m.setOrder(game.Side(side), key, setting) // an order that the rules no longer have is dropped
		}
	}
	last := Mark{Tape: f.Checkpoint.At}
	for _, mark := range append(slices.Clone(status.Undo), Mark{len(f.Tape), len(f.Events)}) {
		if last.Tape < 0 || mark.Tape < last.Tape || mark.Events < last.Events {
			return damaged("its checkpoint or its undo points lie outside its tape")
		}
		last = mark
	}
	return nil
}

func (m *Match) unpackTape(entries []Entry) ([]game.Entry, error) {
	sides := []string{m.sideID(0), m.sideID(1), m.sideID(game.Nobody)}
	tape := make([]game.Entry, len(entries))
	for i, e := range entries {
		side := slices.Index(sides, e.Side)
		if side < 0 {
			return nil, damaged("entry %d of its tape names the unknown side %q", i+1, e.Side)
		}
		tape[i] = game.Entry{Need: game.Need{Type: unique.Make(e.Type).Value(), Kind: unique.Make(e.Kind).Value(), Side: game.Side(side), Secret: e.Secret}, Value: e.Value}
	}
	return tape, nil
}

func (m *Match) unpackEvents(events []Line) ([]line, error) {
	var last [3]int
	lines := make([]line, len(events))
	for i, e := range events {
		if e.packed != nil {
			lines[i] = *e.packed
			continue
		}
		lines[i] = line{at: e.At, aside: e.Aside, event: new(e.Event)}
		for _, v := range scene.Viewers {
			id, shown := e.To[m.ViewerID(v)]
			if !shown {
				continue
			}
			if id <= last[v] || id > m.lastIDs[v] {
				return nil, damaged("event %d is out of order", i+1)
			}
			lines[i].ids[v], last[v] = id, id
		}
	}
	return lines, nil
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("this game file is damaged: "+format, args...)
}
