package lab

import (
	"cmp"
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

// squaresAcross is the number of squares of a heat map along a measured table's longer side.
const squaresAcross = 24

// Story is what the log of one game tells, as a spectator would have read it. A campaign's
// battles count by what they do to the map.
type Story struct {
	Fates []Fate
	Falls []Fall
	Uses  []Use
}

// Unit tells one unit from another across games. Heaps on a map merge and split, so all of a side's
// heaps of one kind are one unit, with no ID.
type Unit struct {
	Side int
	ID   string
	// Kind is the legend's name for it, and Name the piece's own.
	Kind, Name string
	Leader     bool
}

// Fate is what became of a unit. A heap has only Lost.
type Fate struct {
	Unit
	Fell bool
	// Lost out of Strength is the harm that it took.
	Lost, Strength int
}

// Place is a cell or, on a measured table, the centre of a square.
type Place struct {
	Cell string `json:"cell,omitempty"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
}

// Fall is units of a side lost at a place.
type Fall struct {
	Place
	Side, Units int
}

// Rule is a rule that the log cites, or else the Name of a modifier that cites none.
type Rule struct{ ID, Name string }

// Use counts the events in which a rule took part.
type Use struct {
	Rule
	Times int
}

func isHeap(p scene.Piece) bool { return p.Full == 0 && p.Strength > 0 && !p.Leader }

// strength is a piece's pips, or those of its first gauge, or else 1.
func strength(p scene.Piece) int {
	switch {
	case p.Full > 0:
		return p.Strength
	case len(p.Gauges) > 0:
		return p.Gauges[0].Value
	}
	return 1
}

// reader follows a game's log. Building a scene costs far more than an event, so it looks only around losses.
type reader struct {
	board *scene.Board
	// before is the position that the entry in hand applies to. It is nil once it has been looked at.
	before   game.Position
	inBattle bool
	// last is the latest scene looked at, and pieces all that have been seen, as each last stood.
	last   scene.Scene
	pieces map[string]*sighting
	heaps  map[Unit]int
	uses   map[Rule]int
	falls  []Fall
}

type sighting struct {
	Fate
	piece scene.Piece
	// down is set from its fall until it stands again.
	down bool
}

// readStory plays a tape again with the log on. end is the game's last scene.
func readStory(engine game.Engine, tape []game.Entry, end scene.Scene) (*Story, error) {
	r := reader{board: end.Board, pieces: map[string]*sighting{}, heaps: map[Unit]int{}, uses: map[Rule]int{}}
	r.see(engine.Opening(scene.Spectator))
	watch := r.watch
	position := engine.Start(watch)
	for _, entry := range tape {
		var err error
		r.before = position
		if position, err = game.Follow(position, entry, watch); err != nil {
			return nil, err
		}
	}
	r.see(end)
	story := &Story{Falls: r.falls}
	for _, s := range r.pieces {
		if s.Lost = max(0, s.Strength-strength(s.piece)); s.Fell {
			s.Lost = s.Strength
		}
		story.Fates = append(story.Fates, s.Fate)
	}
	for unit, lost := range r.heaps {
		story.Fates = append(story.Fates, Fate{Unit: unit, Lost: lost})
	}
	for rule, times := range r.uses {
		story.Uses = append(story.Uses, Use{rule, times})
	}
	return story, nil
}

func (r *reader) watch(to scene.Audience, e scene.Event, look func(scene.Viewer) scene.Scene) {
	if e.Kind == scene.EventBattle || e.Kind == scene.EventVerdict {
		r.inBattle = e.Kind == scene.EventBattle
		return
	}
	if r.inBattle || !to.Has(scene.Spectator) {
		return
	}
	r.cite(e)
	if e.Kind == scene.EventLoss {
		if r.before != nil {
			r.see(r.before.Scene(scene.Spectator))
			r.before = nil
		}
		now := look(scene.Spectator)
		r.loseHeaps(e, now)
		r.losePieces(e, now)
		r.see(now)
	}
}

// cite counts each rule of an event once.
func (r *reader) cite(e scene.Event) {
	cited := make([]Rule, 0, 8)
	add := func(rule Rule) {
		if rule.ID+rule.Name != "" && !slices.Contains(cited, rule) {
			cited = append(cited, rule)
			r.uses[rule]++
		}
	}
	add(Rule{ID: e.Rule})
	for _, m := range e.Modifiers {
		if m.Rule != "" {
			m.Name = ""
		}
		add(Rule{m.Rule, m.Name})
	}
}

func (r *reader) unit(p scene.Piece) Unit {
	u := Unit{Kind: cmp.Or(r.board.Legend[p.Kind].Name, p.Kind)}
	if p.Side == r.board.Sides[1].ID {
		u.Side = 1
	}
	if !isHeap(p) {
		u.ID, u.Name, u.Leader = p.ID, p.Name, p.Leader
	}
	return u
}

// see notes the pieces of a scene.
func (r *reader) see(s scene.Scene) {
	r.last = s
	for _, p := range s.Pieces {
		switch seen := r.pieces[p.ID]; {
		case isHeap(p):
			r.heaps[r.unit(p)] += 0
		case seen == nil:
			r.pieces[p.ID] = &sighting{Fate: Fate{Unit: r.unit(p), Strength: strength(p)}, piece: p}
		case !wrecked(seen.piece, p):
			seen.piece, seen.down = p, false
		}
	}
}

// wrecked reports that a piece which stays in the scene has nothing left of its first gauge, as a hulk has not.
func wrecked(was, is scene.Piece) bool {
	return len(was.Gauges) > 0 && was.Full == 0 && (len(is.Gauges) == 0 || is.Gauges[0].Value == 0)
}

// loseHeaps counts the units by which a loss leaves each side's heaps smaller.
func (r *reader) loseHeaps(e scene.Event, now scene.Scene) {
	if len(r.heaps) == 0 {
		return
	}
	fewer := map[Unit]int{}
	for sign, pieces := range map[int][]scene.Piece{1: r.last.Pieces, -1: now.Pieces} {
		for _, p := range pieces {
			if isHeap(p) {
				fewer[r.unit(p)] += sign * p.Strength
			}
		}
	}
	for unit, lost := range fewer {
		if lost > 0 {
			r.heaps[unit] += lost
			r.fall(e, scene.Piece{}, unit.Side, lost)
		}
	}
}

// losePieces marks as fallen the piece that a loss names, if it is gone; or, if it names none, all that have just gone.
func (r *reader) losePieces(e scene.Event, now scene.Scene) {
	suspects := r.last.Pieces
	if e.Piece != "" {
		suspects = []scene.Piece{{ID: e.Piece}}
	}
	for _, suspect := range suspects {
		seen := r.pieces[suspect.ID]
		if seen == nil || seen.down {
			continue
		}
		i := slices.IndexFunc(now.Pieces, func(p scene.Piece) bool { return p.ID == suspect.ID })
		if i < 0 || wrecked(seen.piece, now.Pieces[i]) {
			seen.Fell, seen.down = true, true
			r.fall(e, seen.piece, seen.Side, 1)
		}
	}
}

// fall places a loss: where the piece last stood on a table, and elsewhere where the event says.
func (r *reader) fall(e scene.Event, p scene.Piece, side, units int) {
	at := Place{Cell: p.At}
	if table := r.board.Table; table != nil && p.Pose != nil {
		size := squareSize(table)
		centre := func(v, limit int) int { return min(max(v, 0), limit-1)/size*size + size/2 }
		at = Place{X: centre(p.Pose.X, table.Width), Y: centre(p.Pose.Y, table.Depth)}
	} else if len(e.Path) > 0 {
		at.Cell = e.Path[len(e.Path)-1]
	}
	if at != (Place{}) {
		r.falls = append(r.falls, Fall{at, side, units})
	}
}

func squareSize(t *scene.Table) int {
	return (max(t.Width, t.Depth) + squaresAcross - 1) / squaresAcross
}
