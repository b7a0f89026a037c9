package scene

import (
	"cmp"
	"fmt"
	"slices"
)

// Handout is a battle on paper, for a real table. It holds only what is public. Its texts give lengths
// as a number and then the table's measure, so that the client can put them in inches or centimetres.
type Handout struct {
	Title string `json:"title"`
	// Scene has the board, with the armies drawn up. Zones are where they may deploy.
	Scene Scene     `json:"scene"`
	Zones []Overlay `json:"zones,omitempty"`
	// Dealt is set if dice and the computer set the table out, so that another deal gives another.
	Dealt bool `json:"dealt,omitempty"`
	// SetUp tells players how to lay the table themselves.
	SetUp   []Fact   `json:"set_up,omitempty"`
	Rosters []Roster `json:"rosters"`
	// Rules are those particular to this battle, and Reference those of its rule set in short.
	Rules     []Section `json:"rules,omitempty"`
	Reference []Section `json:"reference,omitempty"`
	// Slip names what must be noted for a campaign's result.
	Slip []string `json:"slip,omitempty"`
}

// Roster is one command's order of battle.
type Roster struct {
	Side  string       `json:"side"`
	Name  string       `json:"name"`
	Facts []Fact       `json:"facts,omitempty"`
	Lines []RosterLine `json:"lines"`
}

// RosterLine is Count pieces of a Kind or, with neither, anything else that is ticked off.
type RosterLine struct {
	Kind  string `json:"kind,omitempty"`
	Count int    `json:"count,omitempty"`
	Label string `json:"label"`
	// Note is where they stand, or what sets them apart.
	Note  string  `json:"note,omitempty"`
	Boxes []Boxes `json:"boxes,omitempty"`
}

// Boxes is a row of tick boxes.
type Boxes struct {
	Name  string `json:"name,omitempty"`
	Count int    `json:"count"`
}

// Add counts one piece in with those like it, each with one box.
func (r *Roster) Add(line RosterLine) {
	i := slices.IndexFunc(r.Lines, func(l RosterLine) bool { return l.Kind == line.Kind && l.Label == line.Label && l.Note == line.Note })
	if i < 0 {
		i, r.Lines = len(r.Lines), append(r.Lines, RosterLine{Kind: line.Kind, Label: line.Label, Note: line.Note})
	}
	r.Lines[i].Count++
	r.Lines[i].Boxes = []Boxes{{Count: r.Lines[i].Count}}
}

// Rosters lists a scene's pieces by side and command, with a box for each point of strength.
func (s Scene) Rosters() []Roster {
	rosters, legend := []Roster{}, s.Board.Legend
	for _, side := range s.Board.Sides {
		places := map[string]int{}
		for _, p := range s.Pieces {
			if p.Side != side.ID {
				continue
			}
			if _, ok := places[p.Group]; !ok {
				places[p.Group] = len(rosters)
				rosters = append(rosters, Roster{Side: side.ID, Name: cmp.Or(legend[p.Group].Name, side.Name)})
			}
			r := &rosters[places[p.Group]]
			r.Lines = append(r.Lines, s.Board.line(p))
		}
	}
	for _, r := range rosters {
		slices.SortStableFunc(r.Lines, func(a, b RosterLine) int { return cmp.Compare(a.Kind, b.Kind) })
	}
	return rosters
}

func (b *Board) line(p Piece) RosterLine {
	line := RosterLine{Kind: p.Kind, Count: 1, Label: b.Legend[p.Kind].Name, Note: p.Name}
	if b.Table == nil {
		line.Label, line.Note = cmp.Or(p.Name, line.Label), cmp.Or(p.At, "off the board")
	}
	for _, mark := range p.Marks {
		if line.Note != "" {
			line.Note += ", "
		}
		line.Note += b.Legend[mark].Name
	}
	for _, g := range p.Gauges {
		line.Boxes = append(line.Boxes, Boxes{cmp.Or(b.Legend[g.Name].Name, g.Name), g.Full})
	}
	if p.Full == 0 {
		line.Count = max(p.Strength, 1)
	}
	if line.Boxes == nil {
		line.Boxes = []Boxes{{Count: cmp.Or(p.Full, line.Count)}}
	}
	return line
}

// Say adds a statement to a section.
func (s *Section) Say(rule, text string) {
	s.Rows = append(s.Rows, Row{Cells: []string{text}, Rule: rule})
}

// Sayf is [Section.Say] with a format.
func (s *Section) Sayf(rule, format string, args ...any) { s.Say(rule, fmt.Sprintf(format, args...)) }

// Tabulate adds a row of a table, with each value in a cell.
func (s *Section) Tabulate(values ...any) {
	var row Row
	for _, v := range values {
		row.Cells = append(row.Cells, fmt.Sprint(v))
	}
	s.Rows = append(s.Rows, row)
}
