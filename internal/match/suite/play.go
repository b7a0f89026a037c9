package suite

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scene"
)

// session is one game through a match, seen as three clients and a store see it.
type session struct {
	*trial
	drive   match.Drive
	clients [3]client
	// stored is the game as its records add up.
	stored *match.File
	// offered holds answers to earlier questions, to try as wrong ones.
	offered []string
	// spent counts the pieces and choices looked at.
	spent int
}

// play checks one random game, question by question, and resigns it if the effort runs out. The seeds
// take turns at two people who are asked everything, a person against the computer, and two people with random orders.
func (t *trial) play(from game.Position, effort int) (whole bool, err error) {
	players := twoPeople
	if t.seed%3 == 1 {
		players[t.rand.IntN(2)] = pick(t.rand, ai.Levels[:3]).ID
	}
	if t.last, err = t.begin(from, players); err != nil {
		return false, err
	}
	s := &session{trial: t, drive: match.Seeded(t.seed)}
	if s.stored, err = t.last.File(); err != nil {
		return false, err
	}
	if err := s.giveOrders(); err != nil {
		return false, err
	}
	if whole, err = s.playOut(effort, from == nil); err != nil {
		return false, err
	}
	f, err := s.reopen()
	if err != nil || from != nil {
		return whole, err
	}
	if err := f.Verify(t.Library); err != nil {
		return false, fmt.Errorf("the game is not repeatable: %w", err)
	}
	if whole {
		_, err = t.replay(t.last.Tape())
	}
	return whole, errors.Join(err, t.names.rules("the result", t.last.Result().Rule))
}

func (s *session) playOut(effort int, files bool) (whole bool, err error) {
	for n, nextFile := 0, 0; s.last.Result() == nil; n++ {
		if s.last.Position().Capped() {
			return false, errors.New("the game does not end")
		}
		if effort > 0 && s.spent > effort {
			return false, s.accept(s.last.Resign(0))
		}
		// A whole file grows with the game, so it is tried ever more rarely; its checkpoint is tried every time.
		if files && n == nextFile {
			if _, err := s.reopen(); err != nil {
				return false, err
			}
			nextFile += 1 + n + s.rand.IntN(1+2*n)
		}
		step := s.answer
		if s.rulings > 0 && s.rand.IntN(s.rulings) == 0 {
			step = s.rule
		}
		if err := step(); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (s *session) giveOrders() error {
	for side, player := range s.last.Players() {
		orders := map[string]string{}
		for _, order := range s.last.View(scene.Viewer(side)).Orders {
			switch s.seed % 3 {
			case 0:
				orders[order.Key] = game.AskMe
			case 2:
				orders[order.Key] = pick(s.rand, order.Settings).Value
			}
		}
		if player == match.Human {
			if err := s.accept(s.last.SetOrders(game.Side(side), orders, s.drive)); err != nil {
				return err
			}
		}
	}
	return nil
}

// accept stores the next moment of the game, and shows it to the clients.
func (s *session) accept(next *match.Match, err error) error {
	if err != nil {
		return err
	}
	record, err := next.Record(s.last)
	if err == nil {
		err = s.stored.Add(record)
	}
	_, inPlay := s.names.inPlay(next.Position().Scene(scene.Spectator))
	s.spent += len(inPlay.Pieces) * (4 + len(record.Events)) / 8
	s.last = next
	for _, v := range scene.Viewers {
		if err == nil {
			err = s.clients[v].refresh(next, v, s.names)
		}
	}
	return err
}

// answer probes the question that is waiting, and then answers it: at random, or as often
// with the computer's move, which brings the armies together.
func (s *session) answer() error {
	m := s.last
	side := m.Position().Need().Side
	seat := &s.clients[side]
	q := seat.view.Question
	if q == nil {
		return fmt.Errorf("the game waits for %v, but shows no question", m.Position().Need())
	}
	resumed, err := s.resume(m.Position())
	if err != nil {
		return err
	}
	if err := errors.Join(s.names.question(q, seat.view.Scene), s.tryOffered(side, q), s.tryWrong(side, q), s.tryStrokes(side, q)); err != nil {
		return err
	}
	if err := s.sameAsShown(m.Position(), side); err != nil {
		return fmt.Errorf("trying answers changed the game: %w", err)
	}
	if err := s.sameAsShown(resumed, side); err != nil {
		return fmt.Errorf("saving and loading changed the game: %w", err)
	}

	action := pick(s.rand, q.Choices).Action
	if s.rand.IntN(2) == 0 {
		if action, err = m.Position().Suggest(ai.Easy, nil, s.rand.Uint64()); err != nil {
			return err
		}
	}
	s.offered = append(s.offered, action)
	act := func() error {
		err := guarded(func() error { return s.accept(s.last.Act(side, seat.view.Version, []string{action}, s.drive)) })
		if err != nil {
			return fmt.Errorf("answering %q: %w", action, err)
		}
		return nil
	}
	before := s.clients
	if err := act(); err != nil || !seat.view.Undo || s.rand.IntN(8) != 0 {
		return err
	}
	if err := s.accept(s.last.Undo(side, seat.view.Version, s.drive)); err != nil {
		return fmt.Errorf("undoing %q: %w", action, err)
	}
	before[side.Other()].view.Undo = false // a decision ends the enemy's undo, even if it is taken back
	for v, c := range s.clients {
		before[v].view.Correct = false // and the time to correct an entered result
		if err := c.sameAs(before[v]); err != nil {
			return fmt.Errorf("undoing %q did not restore the game: %w", action, err)
		}
	}
	if err := same(m.Tape(), s.last.Tape()); err != nil {
		return fmt.Errorf("undoing %q did not restore the tape: %w", action, err)
	}
	return act()
}

// tryOffered checks that every choice and shortcut is accepted, in any letter case.
func (s *session) tryOffered(side game.Side, q *scene.Question) error {
	pos := s.last.Position()
	s.spent += len(q.Choices)
	for i, c := range q.Choices {
		spelt := c.Action
		if i == len(s.offered)%len(q.Choices) {
			spelt = strings.ToUpper(spelt)
		}
		next, entry, err := pos.Apply(spelt, nil)
		switch {
		case err != nil:
			return fmt.Errorf("the offered action %q is refused: %w", spelt, err)
		case entry.Value != c.Action:
			return fmt.Errorf("the offered action %q is read as %q", spelt, entry.Value)
		}
		if err := next.Audit(); err != nil {
			return fmt.Errorf("the audit fails after %q: %w", spelt, err)
		}
	}
	for _, shortcut := range q.Shortcuts {
		if _, err := s.last.Preview(side, s.last.Version(side.Viewer()), shortcut.Actions); err != nil {
			return fmt.Errorf("the shortcut %q is refused: %w", shortcut.Label, err)
		}
	}
	return nil
}

// tryWrong checks that nonsense, an answer to an earlier question and a stray gesture each get a reason.
func (s *session) tryWrong(side game.Side, q *scene.Question) error {
	m, v := s.last, side.Viewer()
	wrong := []string{pick(s.rand, []string{"", "xyzzy", q.Choices[0].Action + " 99 Z99"})}
	if len(s.offered) > 0 {
		earlier := pick(s.rand, s.offered)
		if !slices.ContainsFunc(q.Choices, func(c scene.Choice) bool { return c.Action == earlier }) {
			wrong = append(wrong, earlier)
		}
	}
	for i, action := range wrong {
		next, err := m.Act(side, m.Version(v), []string{action}, match.Seeded(0))
		refusal, refused := errors.AsType[*game.Refusal](err)
		switch {
		case refused:
			err = s.names.refusal(refusal)
		case err == nil && i == 0:
			err = errors.New("it is accepted")
		case err == nil:
			err = next.Position().Audit() // an open question takes answers that are not on its menu
		}
		if err != nil {
			return fmt.Errorf("the wrong action %q: %w", action, err)
		}
	}
	gesture := s.names.gesture(s.rand, s.clients[v].view.Scene)
	if err := s.names.refusal(m.Why(v, gesture)); err != nil {
		return fmt.Errorf("pointing at %+v: %w", gesture, err)
	}
	return nil
}

// resume saves a position and loads it.
func (s *session) resume(pos game.Position) (game.Position, error) {
	state, tape, err := pos.Checkpoint()
	if err == nil {
		pos, err = s.scenario.Engine.Resume(state, tape)
	}
	if err != nil {
		return nil, fmt.Errorf("saving and loading failed: %w", err)
	}
	return pos, nil
}

// sameAsShown compares a position with what the clients have.
func (s *session) sameAsShown(pos game.Position, side game.Side) error {
	if need := s.last.Position().Need(); pos.Need() != need {
		return fmt.Errorf("it needs %v, not %v", pos.Need(), need)
	}
	for _, v := range scene.Viewers {
		if change := scene.Diff(s.clients[v].view.Scene, pos.Scene(v)); change != nil {
			return fmt.Errorf("the scene differs by %s", text(change))
		}
	}
	return same(s.clients[side].view.Question, pos.Question())
}

// reopen writes the stored game as a file, and checks that it opens as the same game.
func (s *session) reopen() (*match.File, error) {
	var data bytes.Buffer
	if err := s.stored.Write(&data); err != nil {
		return nil, err
	}
	f, err := match.Read(&data)
	if err != nil {
		return nil, fmt.Errorf("saving and loading failed: %w", err)
	}
	opened, _, err := match.Open(f, s.Library)
	if err != nil {
		return nil, fmt.Errorf("saving and loading failed: %w", err)
	}
	for _, v := range scene.Viewers {
		if err := same(s.last.ViewSince(v, 0), opened.ViewSince(v, 0)); err != nil {
			return nil, fmt.Errorf("saving and loading changed the game: %w", err)
		}
	}
	return f, nil
}
