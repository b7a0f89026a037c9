package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"punica/internal/geom"
	"punica/internal/hex"
	"punica/internal/scenario"
)

// Edit is one change.
type Edit struct {
	// Do is "use" (Tool, Spots), "move" (Things, By), "turn" (Things, Degrees), "pull" (Things, Handle, By),
	// "remove" (Things), "set", "add" or "rename" (Path, Value), or "unset" (Path).
	Do     string   `json:"do"`
	Tool   string   `json:"tool,omitempty"`
	Spots  []Spot   `json:"spots,omitempty"`
	Things []string `json:"things,omitempty"`
	// By is in the coordinates of the scene's cells, or of its table. Exact keeps a piece from lining up with its neighbours.
	By      Spot `json:"by,omitzero"`
	Exact   bool `json:"exact,omitempty"`
	Degrees int  `json:"degrees,omitempty"`
	Handle  int  `json:"handle,omitempty"`
	// Path has keys, and for a list's item its number from 1.
	Path  []string `json:"path,omitempty"`
	Value *Value   `json:"value,omitempty"`
}

const use = "use"

// ErrOffBoard refuses to put something where there is no board.
var ErrOffBoard = errors.New("that would be off the board")

// apply changes the file, and returns the ids that the edit's things now have.
func (p *Plan) apply(e Edit) ([]string, error) {
	if len(e.Spots) > MaxSpots || len(e.Things) > MaxSpots {
		return nil, fmt.Errorf("an edit has at most %d spots or things", MaxSpots)
	}
	var things []*Thing
	for _, id := range e.Things {
		t := p.thing(id)
		if t == nil {
			return nil, fmt.Errorf("there is no %.60q on the board", id)
		}
		if !slices.Contains(things, t) {
			things = append(things, t)
		}
	}
	by := geom.Vec{X: geom.Clamp(int64(e.By.X), -farthest, farthest), Y: geom.Clamp(int64(e.By.Y), -farthest, farthest)}
	switch e.Do {
	case use:
		return nil, p.use(e)
	case "move":
		return p.move(things, by, !e.Exact && len(things) == 1)
	case "turn":
		return e.Things, turn(things, e.Degrees%360)
	case "pull":
		if len(things) != 1 || e.Handle < 0 || e.Handle >= len(things[0].Handles) {
			return nil, errors.New("there is no such handle")
		}
		from := things[0].Handles[e.Handle]
		things[0].Pull(e.Handle, p.Table.Near(by.Add(geom.Vec{X: int64(from.X), Y: int64(from.Y)})))
		return e.Things, nil
	case "remove":
		for _, t := range things {
			if t.Remove == nil {
				return nil, fmt.Errorf("%s cannot be removed", t.Name)
			}
			t.Remove()
		}
		return nil, nil
	case "set", "add", "rename", "unset":
		return nil, p.set(e)
	}
	return nil, errors.New(scenario.Unknown("edit", e.Do, []string{use, "move", "turn", "pull", "remove", "set", "add", "rename", "unset"}))
}

// farthest is beyond any table, and keeps sums and squares in range.
const farthest = 1 << 28

func (p *Plan) use(e Edit) error {
	i := slices.IndexFunc(p.tools, func(t *Tool) bool { return t.ID == e.Tool })
	if i < 0 {
		return fmt.Errorf("there is no tool %.60q", e.Tool)
	}
	tool, names := p.tools[i], map[string]bool{}
	for _, cell := range p.cells() {
		names[cell.Name] = true
	}
	var spots []Spot
	for _, s := range e.Spots {
		if len(names) > 0 && !names[s.Cell] {
			return ErrOffBoard
		}
		if len(names) == 0 || !slices.Contains(spots, s) {
			spots = append(spots, s)
		}
	}
	if len(spots) == 0 && tool.Grip != Button {
		return fmt.Errorf("%s needs a place on the board", tool.Legend.Name)
	}
	for _, t := range p.things {
		if t.Layer != "" && t.Layer == tool.Layer && slices.ContainsFunc(spots, func(s Spot) bool { return s.Cell == t.Cell }) {
			t.Remove()
		}
	}
	return tool.Use(spots)
}

func (p *Plan) move(things []*Thing, by geom.Vec, snap bool) (ids []string, err error) {
	coords, names := map[string]hex.Coord{}, map[hex.Coord]string{}
	for _, c := range p.cells() {
		coords[c.Name], names[hex.Coord{X: c.X, Y: c.Y}] = hex.Coord{X: c.X, Y: c.Y}, c.Name
	}
	for _, t := range things {
		if t.Move == nil {
			return nil, fmt.Errorf("%s cannot be moved", t.Name)
		}
		to, id := Shift{By: p.Table.Round(by), Snap: snap}, t.ID
		if t.Cell != "" {
			if to.Cell = names[coords[t.Cell].Add(hex.Coord{X: int(by.X), Y: int(by.Y)})]; to.Cell == "" {
				return nil, ErrOffBoard
			}
		}
		if t.Layer != "" {
			id = t.Layer + "/" + to.Cell
			if other := p.thing(id); other != nil && !slices.Contains(things, other) {
				return nil, fmt.Errorf("%s is taken", to.Cell)
			}
		}
		if err := t.Move(to); err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, nil
}

func turn(things []*Thing, degrees int) error {
	for _, t := range things {
		if t.Turns == 0 {
			return fmt.Errorf("%s has no facing", t.Name)
		}
		if degrees%t.Turns != 0 {
			return fmt.Errorf("%s turns in steps of %d degrees", t.Name, t.Turns)
		}
		if err := t.Turn(degrees); err != nil {
			return err
		}
	}
	return nil
}

func (p *Plan) set(e Edit) error {
	if len(e.Path) == 0 || len(e.Path) > scenario.MaxDepth {
		return fmt.Errorf("a path has 1 to %d steps", scenario.MaxDepth)
	}
	n, err := p.File.walk(e.Path)
	switch {
	case err != nil:
		return err
	case e.Do == "unset":
		n.Remove()
	case e.Value == nil || e.Value.depth() > scenario.MaxDepth-len(e.Path):
		return fmt.Errorf("%s needs a value, nested at most %d deep", e.Do, scenario.MaxDepth)
	case e.Do == "add":
		n.Append(*e.Value)
	case e.Do == "rename":
		return n.rename(strings.TrimSpace(e.Value.Text))
	default:
		was := n.Text()
		if n.Set(*e.Value); p.Changed != nil {
			p.Changed(n, was)
		}
	}
	return nil
}
