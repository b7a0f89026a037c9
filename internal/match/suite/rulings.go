package suite

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scene"
)

// Umpire plays the random game of one seed with random rulings, one for about every so many answers. Each must be
// refused with a reason, or be accepted and leave a game that plays on, saves and replays. It returns how many of
// each verb were accepted. The error of a failed check is a [*Failure].
func (s Suite) Umpire(seed uint64, every int) (accepted map[string]int, err error) {
	t := s.trial(seed)
	t.rulings, t.accepted = every, map[string]int{}
	return t.accepted, t.attempt(t.umpire)
}

func (t *trial) umpire() error {
	whole, err := t.play(nil, t.Effort/2)
	if err != nil || whole {
		return err
	}
	// A long game is checked again further on, where the computer's play has brought the armies together.
	pos := t.scenario.Engine.Start(nil)
	for range 2 {
		for n := 0; pos.Need().Type != "" && (n < t.Effort/100 || pos.InStep()); n++ {
			var value string
			if pos.Need().Type != game.Answer {
				value = pos.Chance(t.rand)
			} else if value, err = pos.Suggest(ai.Easy, nil, t.rand.Uint64()); err != nil {
				return err
			}
			if pos, _, err = pos.Apply(value, nil); err != nil {
				return err
			}
		}
		if _, err := t.play(pos, t.Effort/4); err != nil {
			return err
		}
	}
	return nil
}

// rule tries a random ruling, and sometimes withdraws it.
func (s *session) rule() error {
	m := s.last
	powers := m.Umpiring()
	for side := range game.Nobody {
		if pos := m.Position(); !pos.InStep() {
			if err := same(powers.Powers, pos.Redrawn(side, s.rand.Uint64()).Powers()); err != nil {
				return fmt.Errorf("the umpire's powers rest on a secret: %w", err)
			}
		}
	}
	r := s.ruling(powers.Powers)
	var next *match.Match
	err := guarded(func() (err error) {
		next, err = m.Rule(powers.Version, r, false, s.drive)
		return err
	})
	_, decisive := errors.AsType[*match.Decisive](err)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		err = errors.Join(s.names.refusal(refusal), s.sameAsShown(m.Position(), m.Position().Need().Side))
	} else if decisive {
		return nil
	} else if err == nil {
		s.accepted[r.Do]++
		err = errors.Join(s.accept(next, nil), next.Position().Audit())
	}
	if err != nil {
		return fmt.Errorf("the ruling %s: %w", text(r), err)
	}
	if next == nil {
		return nil
	}
	for _, v := range scene.Viewers {
		if !slices.ContainsFunc(next.ViewSince(v, m.LastEvent(v)).Log.Events, func(e scene.Event) bool { return e.Kind == scene.EventRuling }) || next.View(v).Undo {
			return fmt.Errorf("the ruling %s is not in the log of %s, or can be undone from there", text(r), m.ViewerID(v))
		}
	}
	if powers = next.Umpiring(); !powers.Undo || s.rand.IntN(6) != 0 {
		return nil
	}
	if err := s.accept(next.Withdraw(powers.Version, s.drive)); err != nil {
		return fmt.Errorf("withdrawing %s: %w", text(r), err)
	}
	if len(s.last.Tape()) > len(m.Tape()) {
		return nil // the lone answer that waited only for the sake of a player's undo has been given
	}
	if change := scene.Diff(m.Position().Scene(scene.Spectator), s.clients[scene.Spectator].view.Scene); change != nil {
		return fmt.Errorf("withdrawing %s leaves %s", text(r), text(change))
	}
	return nil
}

// ruling makes one up. Most places lie near a piece, since that is where rules can be upset.
func (s *session) ruling(powers scene.Powers) scene.Ruling {
	whole := s.last.Position().Scene(scene.Spectator)
	if whole.Battle != nil {
		whole = whole.Battle.Scene
	}
	r := scene.Ruling{Do: pick(s.rand, []string{scene.RuleMove, scene.RuleMove, scene.RuleAdd, scene.RuleRemove, scene.RuleSet})}
	switch {
	case len(whole.Pieces) == 0:
		return r
	case r.Do == scene.RuleSet && len(powers.Steppers) > 0:
		stepper := pick(s.rand, powers.Steppers)
		if s.rand.IntN(2) == 0 {
			stepper = pick(s.rand, powers.Steppers[:min(len(powers.Steppers), 4)])
		}
		r.Piece, r.Cell, r.Side, r.Track = stepper.Piece, stepper.Cell, stepper.Side, stepper.Track
		r.Value = stepper.Value + pick(s.rand, []int{-2, -1, 1, 2})
		return r
	case r.Do == scene.RuleAdd && len(powers.Recruits) > 0 && (len(powers.Spares) == 0 || s.rand.IntN(2) == 0):
		r.Piece = pick(s.rand, powers.Recruits).ID
	case r.Do == scene.RuleAdd && len(powers.Spares) > 0:
		r.Piece = pick(s.rand, powers.Spares).ID
	default:
		r.Piece = pick(s.rand, whole.Pieces).ID
		// The pieces that the open question is about are the likeliest to be missed.
		if q := s.clients[s.last.Position().Need().Side].view.Question; q != nil && s.rand.IntN(2) == 0 {
			r.Piece = cmp.Or(pick(s.rand, q.Choices).Piece, r.Piece)
		}
	}
	if s.rand.IntN(3) == 0 {
		r.Heading = new(powers.Turn * s.rand.IntN(24))
	}
	near := pick(s.rand, whole.Pieces)
	if near.Pose != nil {
		reach := 4*whole.Board.Legend[near.Kind].Width + 1
		r.At = &scene.Point{X: near.Pose.X + s.rand.IntN(reach) - reach/2, Y: near.Pose.Y + s.rand.IntN(reach) - reach/2}
	} else if cells := whole.Board.Cells(); len(cells) > 0 {
		r.Cell = cells[(slices.Index(cells, near.At)+len(cells)+s.rand.IntN(7)-3)%len(cells)]
	}
	return r
}
