package scene

// Ruling is one thing that an umpire does.
type Ruling struct {
	// Do is one of the verbs below.
	Do string `json:"do"`
	// Piece is a piece of the scene or, to add one, a spare or a recruit. With Cell, Side or none of them it says whose Track is set.
	Piece string `json:"piece,omitempty"`
	Side  string `json:"side,omitempty"`
	// Cell is where a piece goes, or At its centre on a measured table. With neither it turns where it stands.
	Cell string `json:"cell,omitempty"`
	At   *Point `json:"at,omitempty"`
	// Heading is as in a [Pose]. Without one, the piece faces as it did.
	Heading *int   `json:"heading,omitempty"`
	Track   string `json:"track,omitempty"`
	Value   int    `json:"value,omitempty"`
}

// The verbs of a ruling.
const (
	RuleMove   = "move"
	RuleAdd    = "add"
	RuleRemove = "remove"
	RuleSet    = "set"
)

// Powers is what an umpire can do now, besides moving and removing the pieces of the scene. All of it is public.
type Powers struct {
	// Bar says why no ruling can be made now. Nothing else is then set.
	Bar string `json:"bar,omitempty"`
	// Spares are the scenario's own pieces that can be added, and Recruits a new piece of each type that there is room for.
	Spares   []Piece   `json:"spares,omitempty"`
	Recruits []Piece   `json:"recruits,omitempty"`
	Steppers []Stepper `json:"steppers,omitempty"`
	// Turn is a handy step by which to turn a piece, as in a [Pose], or 0 if pieces do not face.
	Turn int `json:"turn,omitempty"`
}

// Stepper is a number that an umpire can set. It is a piece's, a cell's, a side's or else the game's.
type Stepper struct {
	Piece string `json:"piece,omitempty"`
	Cell  string `json:"cell,omitempty"`
	Side  string `json:"side,omitempty"`
	Track string `json:"track"`
	Value int    `json:"value"`
	Min   int    `json:"min"`
	Max   int    `json:"max"`
	// Set changes the state that offered the stepper.
	Set func(int) `json:"-"`
}
