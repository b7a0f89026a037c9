package scene

// Table is a measured table. Lengths are whole numbers of its own small unit, X to the right and Y up.
//
// A table has no cells of its own: each piece is one, named by its ID. So a Choice, a Focus
// or a Path points at a piece there just as it points at a hex elsewhere.
type Table struct {
	Width int `json:"width"`
	Depth int `json:"depth"`
	// Measure is the name of what players measure in ("paces"), and PerMeasure its length.
	Measure    string `json:"measure"`
	PerMeasure int    `json:"per_measure"`
	// Ground is what lies under the tiles: "sea", or open land if it is empty.
	Ground string `json:"ground,omitempty"`
}

// Point is a place on a measured table.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Pose is where a base stands: its centre, and its heading in hundredths of a degree clockwise from up.
type Pose struct {
	X       int `json:"x"`
	Y       int `json:"y"`
	Heading int `json:"heading"`
}

// Overlay is an area drawn over the board to explain a decision: a set of Cells, or a polygon.
type Overlay struct {
	Kind  OverlayKind `json:"kind"`
	Label string      `json:"label,omitempty"`
	Rule  string      `json:"rule,omitempty"`
	Cells []string    `json:"cells,omitempty"`
	// Shape is grown by Radius, so one point makes a circle and a base's corners its range.
	Shape  []Point `json:"shape,omitempty"`
	Radius int     `json:"radius,omitempty"`
}

// OverlayKind tells the client how to draw an overlay.
type OverlayKind string

// The kinds of overlay.
const (
	// OverlayReach is where the selection can go, and OverlayZone ground that an enemy controls.
	OverlayReach OverlayKind = "reach"
	OverlayZone  OverlayKind = "zone"
	// OverlayCommand is a leader's range, OverlayArc a field of fire, and OverlaySetUp a deployment area.
	OverlayCommand OverlayKind = "command"
	OverlayArc     OverlayKind = "arc"
	OverlaySetUp   OverlayKind = "set-up"
	// OverlayLoss marks what stands to be lost.
	OverlayLoss OverlayKind = "loss"
)
