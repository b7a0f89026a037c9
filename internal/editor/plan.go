package editor

import (
	"slices"
	"strings"

	"punica/internal/geom"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// Plan is a scenario laid out for editing. A rule set fills it in, with functions that change File.
type Plan struct {
	// File is the scenario with all that it inherits.
	File  *Node
	Scene scene.Scene
	// Table is set for a measured table.
	Table Table
	// Changed, if set, is told of a value that a form has changed, so that what refers to it can follow.
	Changed func(n *Node, was string)

	tools  []*Tool
	things []*Thing
	notes  []string
}

// Grip is how a tool is handled, and so which spots it is given.
type Grip string

// The grips.
const (
	// Brush gives each hex that the pointer crosses, and Hexside each side of a hex that it follows.
	Brush   Grip = "brush"
	Hexside Grip = "hexside"
	// Stamp gives one point of a table, Area two opposite corners, and Line the points of a course.
	Stamp Grip = "stamp"
	Area  Grip = "area"
	Line  Grip = "line"
	// Button gives nothing.
	Button Grip = "button"
)

// Clear is the id of the tool that takes terrain off hexes.
const Clear = "clear"

// Tool is an item of the palette.
type Tool struct {
	ID   string `json:"id"`
	Grip Grip   `json:"grip"`
	// Side is the army that it belongs to, if any. Piece is "unit" or "leader", and empty for ground.
	Side   string       `json:"side,omitempty"`
	Piece  string       `json:"piece,omitempty"`
	Legend scene.Legend `json:"legend"`
	// Figures is where the file gives, or could give, the statistics of its troops.
	Figures *Link `json:"figures,omitempty"`

	// Layer makes it replace the things of that layer in the hexes where it is used.
	Layer string             `json:"-"`
	Use   func([]Spot) error `json:"-"`
}

// The kinds of piece that a tool can place.
const (
	Unit   = "unit"
	Leader = "leader"
)

// Spot is a hex, and perhaps one of its sides, or else a point of a table.
type Spot struct {
	Cell string `json:"cell,omitempty"`
	Edge string `json:"edge,omitempty"`
	X    int    `json:"x,omitempty"`
	Y    int    `json:"y,omitempty"`
}

// Thing is something on the board that can be selected.
type Thing struct {
	// ID stays the same when it is moved or turned, but see Layer.
	ID   string `json:"id"`
	Name string `json:"name"`
	Side string `json:"side,omitempty"`
	Note string `json:"note,omitempty"`
	// Pieces are those of the scene that show it. Ground has none: it lies on Cell, or within Shape.
	Pieces []string      `json:"pieces,omitempty"`
	Cell   string        `json:"cell,omitempty"`
	Shape  []scene.Point `json:"shape,omitempty"`
	// Handles are the points by which Pull reshapes it.
	Handles []scene.Point `json:"handles,omitempty"`
	// Turns is the least that Turn takes, in degrees.
	Turns int `json:"turns,omitempty"`
	// Links lead to other parts of the file that describe it.
	Links []Link `json:"links,omitempty"`
	// Path and Moves follow from Node and Move.
	Path  []string `json:"path"`
	Moves bool     `json:"moves,omitempty"`

	// Node is where the file has it.
	Node *Node `json:"-"`
	// Layer is set if a hex takes only one such thing. The ID is then made of the layer and the hex.
	Layer  string                        `json:"-"`
	Move   func(Shift) error             `json:"-"`
	Turn   func(degrees int) error       `json:"-"`
	Pull   func(handle int, to geom.Vec) `json:"-"`
	Remove func()                        `json:"-"`
}

// Shift is a move to a hex, or by a distance across a table.
type Shift struct {
	Cell string
	By   geom.Vec
	// Snap lets it line up with its neighbours.
	Snap bool
}

// Link names a part of the file.
type Link struct {
	Title string   `json:"title"`
	Path  []string `json:"path"`
	// Stub is set if the file lacks that part. It is the least that could stand there, and would change nothing.
	Stub *Value `json:"stub,omitempty"`
}

// Link returns a link to the node. stub is as for [Link.Stub].
func (n *Node) Link(title string, stub ...any) Link {
	l := Link{Title: title, Path: n.Path()}
	if !n.Present() {
		l.Stub = new(valueOf(build(Pairs(stub))))
	}
	return l
}

// Offer adds a tool to the palette.
func (p *Plan) Offer(t Tool) {
	if t.Side != "" {
		t.ID = t.Side + "/" + t.ID
	}
	p.tools = append(p.tools, &t)
}

// Add puts a thing on the board. Of those that overlap, the last is on top.
func (p *Plan) Add(t Thing) {
	if len(p.things) == MaxBreadth {
		return
	}
	if t.Layer != "" {
		t.ID = t.Layer + "/" + t.Cell
	} else if t.ID == "" {
		t.ID = strings.Join(t.Node.Path(), "/")
	}
	p.things = append(p.things, &t)
}

// Note tells the designer something about the board as a whole.
func (p *Plan) Note(text string) {
	if !slices.Contains(p.notes, text) {
		p.notes = append(p.notes, text)
	}
}

// Army returns a side's part of the file.
func (p *Plan) Army(side int) *Node { return p.File.Get("sides").Item(side) }

func (p *Plan) thing(id string) *Thing {
	if i := slices.IndexFunc(p.things, func(t *Thing) bool { return t.ID == id }); i >= 0 {
		return p.things[i]
	}
	return nil
}

// lay has a rule set fill the plan in. Rule sets trust their readers, so a faulty file may be
// more than one can draw. It then has no board, and its mistakes say why.
func (p *Plan) lay(fill func(*Plan), faulty bool) {
	if faulty {
		defer func() {
			if recover() != nil {
				*p = Plan{File: p.File}
			}
		}()
	}
	fill(p)
}

// Flaw is a mistake, with what it concerns.
type Flaw struct {
	scenario.Mistake
	// Inherited is set if it lies in a scenario that this one extends.
	Inherited bool     `json:"inherited,omitempty"`
	Path      []string `json:"path,omitempty"`
	Things    []string `json:"things,omitempty"`
	Cells     []string `json:"cells,omitempty"`
}

// ownName is what the reader calls a text that is no file.
const ownName = "scenario"

// locate finds the hexes that a mistake names, or else the things that are written where it is.
func (p *Plan) locate(m scenario.Mistake) Flaw {
	f := Flaw{Mistake: m, Inherited: m.File != ownName && m.File != ""}
	words := strings.FieldsFunc(m.Message, func(r rune) bool { return strings.ContainsRune(` ,:;"()`, r) })
	for _, cell := range p.cells() {
		if slices.Contains(words, cell.Name) && !strings.Contains(m.Message, " runs from ") {
			f.Cells = append(f.Cells, cell.Name)
		}
	}
	if f.Inherited || p.File == nil {
		return f
	}
	at := p.File.find(m.Line, m.Column)
	if at != nil {
		f.Path = at.Path()
	}
	for n := at; n != nil && f.Things == nil; n = n.parent {
		for _, t := range p.things {
			if n.Is(t.Node) && (f.Cells == nil || slices.Contains(f.Cells, t.Cell)) {
				f.Things = append(f.Things, t.ID)
			}
		}
	}
	return f
}

func (p *Plan) cells() []scene.Cell {
	if b := p.Scene.Board; b != nil && b.Hexes != nil {
		return b.Hexes.Cells
	}
	return nil
}
