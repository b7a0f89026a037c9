package suite

import (
	"errors"
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

// tryStrokes handles a random selection with a random tool, and then nonsense.
func (s *session) tryStrokes(side game.Side, q *scene.Question) error {
	if q.Handling == nil || len(q.Handling.Pieces) == 0 {
		return nil
	}
	n, inPlay := s.names.inPlay(s.clients[side].view.Scene)
	if err := all("piece", n.hasPiece, "the handling", q.Handling.Pieces); err != nil {
		return err
	}
	stroke := scene.Stroke{Pieces: []string{pick(s.rand, q.Handling.Pieces)}}
	if len(q.Handling.Sets) > 0 && s.rand.IntN(2) == 0 {
		stroke.Pieces = pick(s.rand, q.Handling.Sets).Pieces
	}
	draft, err := s.tryStroke(side, stroke)
	if err != nil || len(draft.Tools) == 0 {
		return err
	}
	held := inPlay.Pieces[slices.IndexFunc(inPlay.Pieces, func(p scene.Piece) bool { return p.ID == stroke.Pieces[0] })]
	stroke.Tool, stroke.Way = pick(s.rand, draft.Tools).Key, []scene.Waypoint{s.near(n, held)}
	if draft, err = s.tryStroke(side, stroke); err != nil {
		return err
	}
	if len(draft.Actions) == 0 && draft.Fault == nil {
		return fmt.Errorf("the stroke %s gets neither actions nor a reason", text(stroke))
	}
	stroke.Pieces = pick(s.rand, [][]string{nil, {"?"}, {held.ID, held.ID}, {held.ID, pick(s.rand, inPlay.Pieces).ID}})
	stroke.Way = pick(s.rand, [][]scene.Waypoint{nil, {{Cell: "?"}}, {{X: -1 << 60, Y: 1 << 60, Heading: new(-1 << 50)}}})
	_, err = s.tryStroke(side, stroke)
	return err
}

// near returns a random place not far from a piece, half the time with a heading.
func (s *session) near(n *names, p scene.Piece) (w scene.Waypoint) {
	if s.rand.IntN(2) == 0 {
		w.Heading = new(3000 * s.rand.IntN(12))
	}
	if table := n.board.Table; table != nil && p.Pose != nil {
		reach := table.Depth / 4
		w.X, w.Y = p.Pose.X+s.rand.IntN(2*reach)-reach, p.Pose.Y+s.rand.IntN(2*reach)-reach
	} else if n.board.Hexes != nil {
		cells := n.board.Hexes.Cells
		at := cells[max(0, slices.Index(n.cellList, p.At))]
		w.Cell = pick(s.rand, slices.DeleteFunc(slices.Clone(cells), func(c scene.Cell) bool {
			return max(c.X-at.X, at.X-c.X) > 6 || max(c.Y-at.Y, at.Y-c.Y) > 4
		})).Name
	}
	return w
}

func (s *session) tryStroke(side game.Side, stroke scene.Stroke) (draft scene.Draft, err error) {
	version := s.last.Version(side.Viewer())
	err = guarded(func() (err error) {
		if draft, err = s.last.Draft(side, version, stroke); err != nil {
			return err
		}
		if draft.Fault != nil {
			err = s.names.refusal(&game.Refusal{Reason: draft.Fault.Text, Rule: draft.Fault.Rule})
		}
		if err = errors.Join(err, s.names.odds("the draft", draft.Odds)); err != nil || len(draft.Actions) == 0 {
			return err
		}
		next, _, err := s.last.Position().Apply(draft.Actions[0], nil)
		if err != nil {
			return fmt.Errorf("its action %q is refused: %w", draft.Actions[0], err)
		}
		return next.Audit()
	})
	if err != nil {
		return draft, fmt.Errorf("the stroke %s: %w", text(stroke), err)
	}
	return draft, nil
}
