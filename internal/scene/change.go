package scene

import (
	"reflect"
	"slices"
	"strings"
)

// Change is the difference between two scenes. What it does not name stays as it was.
type Change struct {
	Turn *Turn `json:"turn,omitempty"`
	// Tiles and Pieces replace those of the same ID, or are added.
	Tiles  []Tile  `json:"tiles,omitempty"`
	Pieces []Piece `json:"pieces,omitempty"`
	// Cleared and Gone are the IDs of the tiles and pieces removed.
	Cleared []string `json:"cleared,omitempty"`
	Gone    []string `json:"gone,omitempty"`
	// Armies replace those of the same side, and Piles those of the same name.
	Armies []Army `json:"armies,omitempty"`
	Piles  []Pile `json:"piles,omitempty"`
	Focus  *Focus `json:"focus,omitempty"`
	// Lenses replace them all. A game that has lenses always has some.
	Lenses []Lens `json:"lenses,omitempty"`
	// Queue replaces the whole queue.
	Queue *[]Slot `json:"queue,omitempty"`
	// Opens begins a campaign's battle, Battle changes its scene, and Closes ends it.
	Opens  *Battle `json:"opens,omitempty"`
	Battle *Change `json:"battle,omitempty"`
	Closes bool    `json:"closes,omitempty"`
}

// Diff returns the change from one scene of a game to another, or nil if they are alike.
func Diff(from, to Scene) *Change {
	var c Change
	if to.Turn != from.Turn {
		c.Turn = new(to.Turn)
	}
	if to.Focus != from.Focus {
		c.Focus = new(to.Focus)
	}
	if !slices.EqualFunc(from.Lenses, to.Lenses, func(a, b Lens) bool { return reflect.DeepEqual(a, b) }) {
		c.Lenses = to.Lenses
	}
	if !slices.Equal(from.Queue, to.Queue) {
		c.Queue = new(to.Queue)
	}
	c.Tiles, c.Cleared = diff(from.Tiles, to.Tiles)
	c.Pieces, c.Gone = diff(from.Pieces, to.Pieces)
	for i, army := range to.Armies {
		if !army.same(from.Armies[i]) {
			c.Armies = append(c.Armies, army)
		}
	}
	for _, pile := range to.Piles {
		if !slices.ContainsFunc(from.Piles, pile.same) {
			c.Piles = append(c.Piles, pile)
		}
	}
	switch was, now := from.Battle, to.Battle; {
	case now == nil:
		c.Closes = was != nil
	case was == nil:
		c.Opens = now
	default:
		c.Battle = Diff(was.Scene, now.Scene)
	}
	if reflect.ValueOf(c).IsZero() {
		return nil
	}
	return new(c)
}

// With returns the scene after some changes, any of which may be nil.
func (s Scene) With(changes ...*Change) Scene {
	s = s.copied()
	for _, c := range changes {
		s.apply(c)
	}
	return s
}

// copied returns a scene that apply can change in place.
func (s Scene) copied() Scene {
	s.Tiles, s.Pieces, s.Piles = slices.Clone(s.Tiles), slices.Clone(s.Pieces), slices.Clone(s.Piles)
	if s.Battle != nil {
		s.Battle = new(*s.Battle)
		s.Battle.Scene = s.Battle.Scene.copied()
	}
	return s
}

func (s *Scene) apply(c *Change) {
	if c == nil {
		return
	}
	if c.Turn != nil {
		s.Turn = *c.Turn
	}
	if c.Focus != nil {
		s.Focus = *c.Focus
	}
	if c.Queue != nil {
		s.Queue = *c.Queue
	}
	if c.Lenses != nil {
		s.Lenses = c.Lenses
	}
	switch {
	case c.Opens != nil || c.Closes:
		s.Battle = Scene{Battle: c.Opens}.copied().Battle
	case c.Battle != nil && s.Battle != nil:
		s.Battle.Scene.apply(c.Battle)
	}
	s.Tiles = patch(s.Tiles, c.Tiles, c.Cleared)
	s.Pieces = patch(s.Pieces, c.Pieces, c.Gone)
	for _, army := range c.Armies {
		if i := slices.IndexFunc(s.Armies[:], func(a Army) bool { return a.Side == army.Side }); i >= 0 {
			s.Armies[i] = army
		}
	}
	for _, pile := range c.Piles {
		if i := slices.IndexFunc(s.Piles, func(p Pile) bool { return p.Name == pile.Name }); i >= 0 {
			s.Piles[i] = pile
		} else {
			s.Piles = append(s.Piles, pile)
		}
	}
}

// Sharing returns the scene with the other's tiles and pieces in place of its own where they are alike, to save memory.
func (s Scene) Sharing(other Scene) Scene {
	if alikeLists(s.Tiles, other.Tiles) {
		s.Tiles = other.Tiles
	}
	if alikeLists(s.Pieces, other.Pieces) {
		s.Pieces = other.Pieces
	}
	if s.Battle != nil && other.Battle != nil {
		s.Battle = new(*s.Battle)
		s.Battle.Scene = s.Battle.Scene.Sharing(other.Battle.Scene)
	}
	return s
}

func alikeLists[T item[T]](a, b []T) bool {
	return len(a) > 0 && len(a) == len(b) &&
		(&a[0] == &b[0] || slices.EqualFunc(a, b, func(x, y T) bool { return x.id() == y.id() && x.same(y) }))
}

// item is something that a scene keeps in a list sorted by id.
type item[T any] interface {
	id() string
	same(T) bool
}

func diff[T item[T]](from, to []T) (changed []T, removed []string) {
	if len(from) == len(to) && len(to) > 0 && &from[0] == &to[0] {
		return nil, nil
	}
	for len(from) > 0 || len(to) > 0 {
		switch {
		case len(to) == 0 || len(from) > 0 && from[0].id() < to[0].id():
			removed, from = append(removed, from[0].id()), from[1:]
		case len(from) == 0 || to[0].id() < from[0].id():
			changed, to = append(changed, to[0]), to[1:]
		default:
			if !from[0].same(to[0]) {
				changed = append(changed, to[0])
			}
			from, to = from[1:], to[1:]
		}
	}
	return changed, removed
}

func patch[T item[T]](items, changed []T, removed []string) []T {
	find := func(id string) (int, bool) {
		return slices.BinarySearchFunc(items, id, func(t T, id string) int { return strings.Compare(t.id(), id) })
	}
	for _, id := range removed {
		if i, found := find(id); found {
			items = slices.Delete(items, i, i+1)
		}
	}
	for _, t := range changed {
		if i, found := find(t.id()); found {
			items[i] = t
		} else {
			items = slices.Insert(items, i, t)
		}
	}
	return items
}

func (t Tile) id() string  { return t.ID }
func (p Piece) id() string { return p.ID }

func (t Tile) same(o Tile) bool {
	return t.Kind == o.Kind && t.At == o.At && t.Side == o.Side && slices.Equal(t.Edges, o.Edges) &&
		t.Province == o.Province && t.Count == o.Count && t.Width == o.Width && slices.Equal(t.Shape, o.Shape) && slices.Equal(t.Line, o.Line)
}

func (p Piece) same(o Piece) bool {
	return p.At == o.At && p.Strength == o.Strength && p.Full == o.Full && p.Kind == o.Kind &&
		p.Side == o.Side && p.Name == o.Name && p.Leader == o.Leader && slices.Equal(p.Marks, o.Marks) &&
		alike(p.Pose, o.Pose) && alike(p.Heading, o.Heading) && p.Also == o.Also && p.Below == o.Below && p.Group == o.Group &&
		p.Wing == o.Wing && p.Inside == o.Inside && p.With == o.With && slices.Equal(p.Gauges, o.Gauges)
}

func alike[T comparable](a, b *T) bool { return a == b || a != nil && b != nil && *a == *b }

func (a Army) same(o Army) bool {
	return a.Held == o.Held && a.Played == o.Played && a.Aim == o.Aim && slices.Equal(a.Tracks, o.Tracks) && slices.Equal(a.Hand, o.Hand) &&
		slices.EqualFunc(a.Hands, o.Hands, Pile.same)
}

func (p Pile) same(o Pile) bool {
	return p.Name == o.Name && p.Count == o.Count && slices.Equal(p.Cards, o.Cards)
}
