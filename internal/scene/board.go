package scene

// Board is the part of a scene that never changes: the ground, the sides and the legend.
type Board struct {
	// One of Hexes, Table and Map is set.
	Hexes *HexGrid `json:"hexes,omitempty"`
	Table *Table   `json:"table,omitempty"`
	Map   *Map     `json:"map,omitempty"`
	Sides [2]Side  `json:"sides"`
	// Legend explains every kind of piece, tile and mark that the game can show.
	Legend map[string]Legend `json:"legend"`
	Cards  map[string]Card   `json:"cards,omitempty"`
	// Open is set if the game hides nothing from one side that the other knows, so one screen needs no curtain.
	Open bool `json:"open,omitempty"`
}

// HexGrid is a board of point-up hexes.
type HexGrid struct {
	Cells []Cell `json:"cells"`
	// Counters is set if the pieces face, stack and may fill two cells. Such a board may be of any size.
	Counters bool `json:"counters,omitempty"`
	// Dividers are the X values of lines drawn from edge to edge between sections.
	Dividers []int `json:"dividers,omitempty"`
	// Sections names the parts between the dividers, from the viewer's left.
	Sections []string `json:"sections,omitempty"`
}

// Cell is one hex. X counts half hexes from the left, and Y rows from the bottom.
type Cell struct {
	Name string `json:"name"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
	// Level is its height above the lowest ground.
	Level int `json:"level,omitempty"`
}

// Side is one of the two armies.
type Side struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Edge is "top" or "bottom". The client turns the board so that the viewer's is nearest.
	Edge string `json:"edge,omitempty"`
}

// Legend explains a kind of piece, tile or mark.
type Legend struct {
	Name string `json:"name"`
	// Icon names the picture; the client falls back on Code for one that it lacks.
	Icon string `json:"icon"`
	Code string `json:"code,omitempty"`
	// Class is the die face that hits the piece: "light", "medium" or "heavy".
	Class string `json:"class,omitempty"`
	// Width and Depth are the size of its base on a measured table.
	Width int `json:"width,omitempty"`
	Depth int `json:"depth,omitempty"`
	// Stats are figures for a small table; Facts are sentences.
	Stats []Stat `json:"stats,omitempty"`
	Facts []Fact `json:"facts,omitempty"`
}

// Stat is a named figure, such as "Move" and "2".
type Stat struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Fact is a statement and the rule behind it.
type Fact struct {
	Text string `json:"text"`
	Rule string `json:"rule,omitempty"`
}

// Card is the face of a card.
type Card struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Rule string `json:"rule"`
	// Group is the card's family: "section", "troop", "leadership" or "tactic"; in a campaign
	// "event", "move", "counter" or "battle".
	Group string `json:"group"`
	Icon  string `json:"icon,omitempty"`
	// Value is a number for the card's corner, and Side the only side that may use its text.
	Value int    `json:"value,omitempty"`
	Side  string `json:"side,omitempty"`
	// Sections gives the orders in each section from the holder's left, for a small diagram.
	Sections []int `json:"sections,omitempty"`
}

// Cells names the board's hexes or spaces. A measured table has none.
func (b *Board) Cells() (names []string) {
	if b.Hexes != nil {
		for _, cell := range b.Hexes.Cells {
			names = append(names, cell.Name)
		}
	}
	if b.Map != nil {
		for _, space := range b.Map.Spaces {
			names = append(names, space.Name)
		}
	}
	return names
}
