package scene

// Handling lets a person answer by moving pieces freely, beyond a question's choices. The client
// sends what the hand does as a [Stroke], and the rule set answers with a [Draft]: the legal
// actions nearest to it, or why there are none. To commit, the client sends the draft's actions.
type Handling struct {
	// Pieces can be selected. With Many, any number of them together.
	Pieces []string `json:"pieces"`
	Many   bool     `json:"many,omitempty"`
	// Sets are ready-made selections, such as a file or a line, the smaller before the larger.
	Sets []Set `json:"sets,omitempty"`
}

// Set is a selection under a name.
type Set struct {
	Label  string   `json:"label"`
	Pieces []string `json:"pieces"`
}

// Stroke is a selection and what is being done with it. With no Tool it asks only what can be done.
type Stroke struct {
	// Pieces is the selection, and the first of them the one under the hand.
	Pieces []string `json:"pieces"`
	Tool   string   `json:"tool,omitempty"`
	// Way is where the first piece is taken: any stops on the way, then the end.
	Way []Waypoint `json:"way,omitempty"`
}

// Waypoint is a place that a hand points at: a Cell on a grid, or X and Y for a base's centre on a table.
type Waypoint struct {
	Cell string `json:"cell,omitempty"`
	X    int    `json:"x,omitempty"`
	Y    int    `json:"y,omitempty"`
	// Heading is set if the person has chosen one. It is measured as in a [Pose].
	Heading *int `json:"heading,omitempty"`
}

// Tool is one thing that can be done with a selection.
type Tool struct {
	Key   string   `json:"key"`
	Label string   `json:"label"`
	Hint  string   `json:"hint,omitempty"`
	Form  ToolForm `json:"form"`
	// Handle is where a FormTurn or FormHandle tool is grasped on a table.
	Handle *Point `json:"handle,omitempty"`
}

// ToolForm is the gesture that works a tool.
type ToolForm string

// The forms of tool.
const (
	// FormDrag takes the selection to a place, by dragging it or by clicking there.
	// The first such tool is the one that a plain drag uses.
	FormDrag ToolForm = "drag"
	// FormTurn is a handle that sets the first piece's heading.
	FormTurn ToolForm = "turn"
	// FormHandle is a handle that is dragged to a point, such as the outer corner of a wheel.
	FormHandle ToolForm = "handle"
	// FormButton needs no place.
	FormButton ToolForm = "button"
)

// Draft is what a stroke comes to.
type Draft struct {
	// Tools are those that suit the selection.
	Tools    []Tool    `json:"tools,omitempty"`
	Overlays []Overlay `json:"overlays,omitempty"`

	// Actions carry the stroke out. Label words them, and Costs gives distance, orders spent and the like.
	Actions []string `json:"actions,omitempty"`
	Label   string   `json:"label,omitempty"`
	Costs   []Stat   `json:"costs,omitempty"`
	// Ghosts are the pieces as they would stand, and Path the cells that the first would cross.
	Ghosts []Piece  `json:"ghosts,omitempty"`
	Path   []string `json:"path,omitempty"`
	// Trails are the courses that bases would follow on a table, each from its start.
	Trails [][]Point `json:"trails,omitempty"`
	// Headings are those that the first piece may be given where it ends, if they are few.
	Headings []int `json:"headings,omitempty"`
	// Odds are those of the combat that the move would lead to.
	Odds *Odds `json:"odds,omitempty"`

	// Fault says why there are no actions, or why they stop short of what was asked.
	Fault *Fact `json:"fault,omitempty"`
}
