package suite

import (
	"errors"
	"fmt"

	"punica/internal/match"
	"punica/internal/scene"
)

// client follows one viewer's log as the browser does. A copy keeps what it had.
type client struct {
	view match.View
	top  *frame
}

// frame is the scene after an event. The first is the opening, with no event.
type frame struct {
	prev      *frame
	count, id int
	scene     scene.Scene
}

// refresh fetches what is new, and checks that the log rebuilds the scene.
func (c *client) refresh(m *match.Match, v scene.Viewer, names *names) error {
	old, since := *c, 0
	if c.top != nil {
		since = c.top.id
	}
	c.view = m.ViewSince(v, since)
	log := c.view.Log
	if c.top == nil {
		c.top = &frame{scene: *log.Opening}
	}
	for c.top.count > log.From {
		c.top = c.top.prev
	}
	for _, e := range log.Events {
		if e.ID <= since {
			return fmt.Errorf("event id %d follows %d", e.ID, since)
		}
		next := &frame{c.top, c.top.count + 1, e.ID, c.top.scene.With(e.Change)}
		if err := names.event(e, c.top.scene, next.scene); err != nil {
			return err
		}
		c.top, since = next, e.ID
	}
	if old.top != nil && c.view.Version == old.view.Version {
		if err := c.sameAs(old); err != nil {
			return fmt.Errorf("the view changed and its version did not: %w", err)
		}
		return nil
	}
	truth := m.Position().Scene(v)
	if err := errors.Join(sameScene(c.top.scene, truth), sameScene(c.view.Scene, truth)); err != nil {
		return fmt.Errorf("the log of %s does not rebuild the scene: %w", m.ViewerID(v), err)
	}
	return names.scene(truth)
}

// sameAs compares two clients, but for the versions of their views.
func (c *client) sameAs(o client) error {
	if c.top.count != o.top.count || c.top.id != o.top.id {
		return fmt.Errorf("the log has %d events up to id %d, and had %d up to %d", c.top.count, c.top.id, o.top.count, o.top.id)
	}
	a, b := c.view, o.view
	a.Version, a.Log, a.Scene.Board = 0, nil, nil
	b.Version, b.Log, b.Scene.Board = 0, nil, nil
	return same(a, b)
}

// sameScene compares two scenes without their boards. It does not use [scene.Diff], which it checks.
func sameScene(a, b scene.Scene) error { return same(boardless(a), boardless(b)) }

func boardless(s scene.Scene) scene.Scene {
	s.Board, s.Tiles, s.Pieces = nil, append([]scene.Tile{}, s.Tiles...), append([]scene.Piece{}, s.Pieces...)
	if b := s.Battle; b != nil {
		s.Battle = &scene.Battle{Title: b.Title, Brief: b.Brief, Scene: boardless(b.Scene)}
	}
	return s
}
