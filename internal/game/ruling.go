package game

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"punica/internal/scene"
)

// hearing carries out one ruling, and words it. Scene is the public one from before it.
type hearing struct {
	state  Umpired
	powers scene.Powers
	scene.Scene
}

func (h *hearing) decide(r scene.Ruling) (scene.Event, error) {
	e, pieces := scene.Event{Kind: scene.EventRuling}, h.Pieces
	switch r.Do {
	case scene.RuleSet:
		return h.set(r)
	case scene.RuleAdd:
		pieces = slices.Concat(h.powers.Spares, h.powers.Recruits)
	case scene.RuleMove, scene.RuleRemove:
	default:
		return e, Refuse("", `An umpire can "move", "add", "remove" or "set", not %.40q.`, r.Do)
	}
	i := slices.IndexFunc(pieces, func(p scene.Piece) bool { return strings.EqualFold(p.ID, r.Piece) })
	if i < 0 {
		return e, Refuse("", "There is no piece %.40q to %s.", r.Piece, r.Do)
	}
	was := pieces[i]
	if r.Do == scene.RuleRemove {
		e.Text = "The umpire removes " + h.title(was) + h.cell(" from ", was) + "."
		return e, h.state.Remove(was)
	}
	if r.Do == scene.RuleAdd && i >= len(h.powers.Spares) && h.Board.Table != nil {
		was.Name = cmp.Or(was.Name, "new")
	}
	now, err := h.placed(was, r)
	if err != nil {
		return e, err
	}
	switch {
	case r.Do == scene.RuleAdd:
		e.Text = "The umpire adds " + h.title(now) + h.cell(" at ", now) + "."
	case r.At == nil && now.At == was.At:
		e.Text, e.Piece = "The umpire turns "+h.title(now)+h.cell(" at ", now)+".", now.ID
	case r.At != nil:
		e.Text, e.Piece = "The umpire moves "+h.title(now)+" by "+h.distance(was.Pose, now.Pose)+".", now.ID
	default:
		e.Text, e.Piece = "The umpire moves "+h.title(now)+h.cell(" from ", was)+h.cell(" to ", now)+".", now.ID
	}
	return e, h.state.Place(now)
}

const fullTurn = 36000

// placed returns a piece as a ruling would have it stand.
func (h *hearing) placed(p scene.Piece, r scene.Ruling) (scene.Piece, error) {
	facing := (*cmp.Or(r.Heading, new(heading(p)))%fullTurn + fullTurn) % fullTurn
	if t := h.Board.Table; t != nil {
		at := r.At
		if at == nil && r.Do == scene.RuleMove {
			at = &scene.Point{X: p.Pose.X, Y: p.Pose.Y}
		}
		switch {
		case at == nil || r.Cell != "":
			return p, Refuse("", `On a table a place is given as "at", with its x and y.`)
		case at.X < 0 || at.X > t.Width || at.Y < 0 || at.Y > t.Depth:
			return p, Refuse("", "That place is off the table.")
		}
		p.Pose = &scene.Pose{X: at.X, Y: at.Y, Heading: facing}
		return p, nil
	}
	name := cmp.Or(strings.TrimSpace(r.Cell), p.At)
	cells := h.Board.Cells()
	i := slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(cell, name) })
	switch {
	case name == "" || r.At != nil:
		return p, Refuse("", `On this board a place is given as "cell", by its name.`)
	case i < 0:
		return p, Refuse("", "There is no place %.40q on this board.", name)
	}
	if p.At = cells[i]; p.Heading != nil {
		p.Heading = &facing
	}
	return p, nil
}

func (h *hearing) set(r scene.Ruling) (scene.Event, error) {
	i := slices.IndexFunc(h.powers.Steppers, func(s scene.Stepper) bool {
		return slices.EqualFunc([]string{s.Piece, s.Cell, s.Side, s.Track}, []string{r.Piece, r.Cell, r.Side, r.Track}, strings.EqualFold)
	})
	if i < 0 {
		return scene.Event{}, Refuse("", "%.40q has no track %.40q that can be set now.", cmp.Or(r.Piece, r.Cell, r.Side, "The game"), r.Track)
	}
	s, whose := h.powers.Steppers[i], ""
	switch {
	case s.Piece != "":
		p := h.Pieces[slices.IndexFunc(h.Pieces, func(p scene.Piece) bool { return p.ID == s.Piece })]
		whose = " for " + h.title(p) + h.cell(" at ", p)
	case s.Cell != "":
		whose = " at " + s.Cell
	case s.Side != "":
		whose = " for " + h.side(s.Side)
	}
	switch {
	case r.Value < s.Min || r.Value > s.Max:
		return scene.Event{}, Refuse("", "%s%s can be from %d to %d, not %d.", s.Track, whose, s.Min, s.Max, r.Value)
	case r.Value == s.Value:
		return scene.Event{}, Refuse("", "%s%s is %d already.", s.Track, whose, s.Value)
	}
	s.Set(r.Value)
	return scene.Event{Kind: scene.EventRuling, Text: fmt.Sprintf("The umpire sets %s%s from %d to %d.", s.Track, whose, s.Value, r.Value)}, nil
}

func (h *hearing) side(id string) string {
	if id == h.Board.Sides[0].ID {
		return h.Board.Sides[0].Name
	}
	return h.Board.Sides[1].Name
}

// title names a piece in a sentence. A base is named by its ID too, since it stands on no cell that would tell it from its like.
func (h *hearing) title(p scene.Piece) string {
	kind := h.side(p.Side) + "'s " + h.Board.Legend[p.Kind].Name
	switch {
	case h.Board.Table != nil:
		return kind + " (" + cmp.Or(p.Name, p.ID) + ")"
	case p.Leader && p.Name != "":
		return p.Name
	case p.Name != "":
		return h.side(p.Side) + "'s " + p.Name
	}
	return kind
}

// distance is how far apart two places on a table are, roughly, since a base may then line up with another.
func (h *hearing) distance(a, b *scene.Pose) string {
	t, x, y := h.Board.Table, a.X-b.X, a.Y-b.Y
	length, decimals := math.Sqrt(float64(x*x+y*y))/float64(t.PerMeasure), 0
	if length < 10 {
		decimals = 1
	}
	return fmt.Sprintf("about %.*f %s", decimals, length, t.Measure)
}

// cell names where a piece stands, after some words, if it stands on a cell.
func (h *hearing) cell(words string, p scene.Piece) string {
	if h.Board.Table != nil || p.At == "" {
		return ""
	}
	return words + p.At
}
