package suite

import (
	"errors"
	"fmt"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scene"
)

// twin is a game that differs from the true one only in what a seat cannot know.
type twin struct {
	*match.Match
	seat game.Side
	// since is the id of the last event that has been compared.
	since int
}

// secrecy replays a game beside a twin, for as long as the twin accepts the same entries,
// and then makes a new one for either seat at the next start of a step.
func (t *trial) secrecy(from game.Position, tape []game.Entry) (err error) {
	if t.last, err = t.begin(from, twoPeople); err != nil {
		return err
	}
	var tw *twin
	// hidden counts the twins made while the enemy saw more than a spectator, and unlike those in which it saw something else.
	var hidden, unlike int
	for _, e := range tape {
		if pos := t.last.Position(); !pos.InStep() && (tw == nil || t.rand.IntN(20) == 0) {
			seat := game.Side(t.rand.IntN(2))
			tw = &twin{Match: t.last.Redrawn(seat, t.rand.Uint64()), seat: seat, since: t.last.LastEvent(seat.Viewer())}
			enemy := seat.Other().Viewer()
			if scene.Diff(pos.Scene(enemy), pos.Scene(scene.Spectator)) != nil {
				hidden++
			}
			if scene.Diff(pos.Scene(enemy), tw.Position().Scene(enemy)) != nil {
				unlike++
			}
			if err := t.sameGuess(tw); err != nil {
				return err
			}
		}
		if tw != nil {
			if err := t.compare(tw); err != nil {
				return fmt.Errorf("a secret leaks to %s: %w", t.scenario.Sides[tw.seat].ID, err)
			}
			tw = t.follow(tw, e)
		}
		next, err := t.last.Follow(e)
		if err != nil {
			return fmt.Errorf("the game is not repeatable: %w", err)
		}
		t.last = next
	}
	if hidden >= 5 && unlike == 0 {
		return fmt.Errorf("redrawing changes no secret: all %d twins are the true game", hidden)
	}
	return nil
}

// follow gives the twin an entry, or its own draw where the seat cannot see the true one.
// It returns nil if the twin cannot follow, as when the enemy plays a card that it lacks.
func (t *trial) follow(tw *twin, e game.Entry) *twin {
	if e.Type == game.Drawn && e.Secret && e.Side != tw.seat {
		e.Value = tw.Position().Chance(t.rand)
	}
	next, err := tw.Follow(e)
	if err != nil {
		return nil
	}
	return &twin{next, tw.seat, tw.since}
}

// sameGuess checks that a guess rests on nothing but what the seat knows.
func (t *trial) sameGuess(tw *twin) error {
	seed := t.rand.Uint64()
	a, _, errA := t.last.Position().Redrawn(tw.seat, seed).Checkpoint()
	b, _, errB := tw.Position().Redrawn(tw.seat, seed).Checkpoint()
	if err := errors.Join(errA, errB, tw.Position().Audit(), same(string(a), string(b))); err != nil {
		return fmt.Errorf("a redrawn game is unsound, or rests on a secret: %w", err)
	}
	return nil
}

// compare checks all that the seat can observe.
func (t *trial) compare(tw *twin) error {
	v, games := tw.seat.Viewer(), [2]*match.Match{t.last, tw.Match}
	both := func(what string, look func(*match.Match) any) error {
		if err := same(look(games[0]), look(games[1])); err != nil {
			return fmt.Errorf("%s differs from the twin's: %w", what, err)
		}
		return nil
	}
	view := t.last.ViewSince(v, tw.since)
	if err := errors.Join(
		both("whether the game waits", waiting),
		both("the view", func(m *match.Match) any {
			if m == t.last {
				return view
			}
			return m.ViewSince(v, tw.since)
		}),
		sameScene(t.last.Position().Scene(v), tw.Position().Scene(v)),
	); err != nil {
		return err
	}
	if events := view.Log.Events; len(events) > 0 {
		tw.since = events[len(events)-1].ID
	}
	if need := t.last.Position().Need(); need.Type != game.Answer || need.Side != tw.seat {
		return nil
	}
	seed := t.rand.Uint64()
	for _, level := range ai.Levels[:3] {
		if err := both("the move of "+level.ID, func(m *match.Match) any {
			return fmt.Sprint(m.Position().Suggest(level.ID, nil, seed))
		}); err != nil {
			return err
		}
	}
	if view.Question == nil {
		return nil
	}
	actions, gesture := []string{pick(t.rand, view.Question.Choices).Action}, t.names.gesture(t.rand, view.Scene)
	return errors.Join(
		both("the preview", func(m *match.Match) any {
			preview, err := m.Preview(tw.seat, view.Version, actions)
			return []any{preview, fmt.Sprint(err)}
		}),
		both("the reason for a gesture", func(m *match.Match) any { return m.Why(v, gesture) }))
}

// waiting is all that decides whether a game between people stops, under any standing orders.
func waiting(m *match.Match) any {
	pos := m.Position()
	facts := []any{pos.Need(), m.Due()}
	if pos.Need().Type == game.Answer {
		for _, topic := range pos.Topics() {
			facts = append(facts, topic.Key)
		}
	}
	return facts
}
