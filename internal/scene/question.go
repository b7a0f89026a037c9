package scene

// Question is a decision as a person sees it.
type Question struct {
	Kind string `json:"kind"`
	// Prompt says in one line what to do. Help tells a newcomer what is at stake.
	Prompt  string   `json:"prompt"`
	Help    string   `json:"help,omitempty"`
	Rule    string   `json:"rule,omitempty"`
	Choices []Choice `json:"choices"`
	// Shortcuts are buttons that give several answers at once.
	Shortcuts []Shortcut `json:"shortcuts,omitempty"`
	// Handling is set if pieces can also be moved freely. Overlays are shown while the question is open.
	Handling *Handling `json:"handling,omitempty"`
	Overlays []Overlay `json:"overlays,omitempty"`
	// Dials are settings that some of the choices change, each with its present value.
	Dials []Dial `json:"dials,omitempty"`
	// Sheet is what must be read in order to answer, such as two orders of battle.
	Sheet *Sheet `json:"sheet,omitempty"`
	// Printable is set if the question is about a battle that has a [Handout].
	Printable bool `json:"printable,omitempty"`
	// Combats are those that are about to be fought together. The Sheet has a row for each.
	Combats []Combat `json:"combats,omitempty"`
}

// Combat is some pieces that are set against others.
type Combat struct {
	Attackers []string `json:"attackers"`
	Defenders []string `json:"defenders"`
	Odds      *Odds    `json:"odds,omitempty"`
}

// Dial is a setting in a form. The choices that name it give it its other values. It may have no Value yet.
type Dial struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// Group heads the dials that belong together, and Hint gives a limit or a reason.
	Group string `json:"group,omitempty"`
	Hint  string `json:"hint,omitempty"`
}

// Sheet is a page of tables.
type Sheet struct {
	Title    string    `json:"title"`
	Sections []Section `json:"sections"`
}

// Section is one table of a sheet. With no Columns it is a list of statements.
type Section struct {
	Title   string   `json:"title,omitempty"`
	Side    string   `json:"side,omitempty"`
	Columns []string `json:"columns,omitempty"`
	Rows    []Row    `json:"rows"`
}

// Row is one line of a table, and the rule behind it.
type Row struct {
	Cells []string `json:"cells"`
	Rule  string   `json:"rule,omitempty"`
}

// Choice is one answer, and what it is attached to: a Card; a Piece; a Piece and then a Cell;
// a Cell alone; a Dial; or nothing, which makes it a button. Several choices may be attached to the same thing.
type Choice struct {
	Action string `json:"action"`
	Label  string `json:"label"`
	// Hint is what follows from the choice, in a few words.
	Hint  string `json:"hint,omitempty"`
	Card  string `json:"card,omitempty"`
	Piece string `json:"piece,omitempty"`
	Cell  string `json:"cell,omitempty"`
	// Warning says why the choice may be a grave mistake. The client has it confirmed.
	Warning string `json:"warning,omitempty"`
	// Concurs marks the choice that agrees with what the other side has just chosen. At one screen, on an
	// Open board, it is taken without asking.
	Concurs bool `json:"concurs,omitempty"`
	// Dial names one of the question's Dials, and Label is then the value that the choice gives it.
	// Draw a dial as one row of small buttons, its present value lit among them (numbers in order).
	Dial string `json:"dial,omitempty"`
	// Path lists the cells from the piece's own to Cell.
	Path []string `json:"path,omitempty"`
	// Affects lists the pieces to light up while the choice is pointed at.
	Affects []string `json:"affects,omitempty"`
	// Ghosts are pieces as the choice would leave them, to be shown while it is pointed at.
	Ghosts []Piece `json:"ghosts,omitempty"`
	Look   Look    `json:"look,omitempty"`
	Odds   *Odds   `json:"odds,omitempty"`
}

// Look tells the client how to draw a choice.
type Look string

// The looks. A choice without one is drawn plainly.
const (
	LookMove    Look = "move"
	LookAttack  Look = "attack"
	LookFire    Look = "fire"
	LookRetreat Look = "retreat"
	// LookMinor is legal but seldom wanted, such as a card that can order nothing.
	LookMinor Look = "minor"
	// LookHandled is one sample of what the question's Handling does better. A client that offers the Handling leaves it out.
	LookHandled Look = "handled"
	// LookDone ends a phase or declines an offer.
	LookDone Look = "done"
)

// Shortcut is a list of answers under one label.
type Shortcut struct {
	Label   string   `json:"label"`
	Actions []string `json:"actions"`
}

// Odds is what a combat is likely to bring.
type Odds struct {
	// Rolls are the rolls that may be made, in order.
	Rolls []RollOdds `json:"rolls"`
	// Outcomes exclude each other and add up to 1.
	Outcomes []Outcome `json:"outcomes"`
	// Note gives what the figures assume.
	Note string `json:"note,omitempty"`
}

// RollOdds describes one roll before it is made.
type RollOdds struct {
	Name string `json:"name"`
	Dice int    `json:"dice"`
	// Hits lists the faces that score.
	Hits      []string   `json:"hits,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	// Losses is the mean loss that the roll inflicts, if it is made.
	Losses float64 `json:"losses"`
}

// Outcome is one way for a combat to end.
type Outcome struct {
	// Name is a key such as "defender_destroyed".
	Name   string  `json:"name"`
	Label  string  `json:"label"`
	Chance float64 `json:"chance"`
	// Worth is the outcome's value to the attacker, from -2 to 2, for colouring it.
	Worth int `json:"worth"`
}

// Gesture is something a person pointed at that no choice is attached to:
// a piece, or a selected piece and then a cell, or a cell alone, or a card.
type Gesture struct {
	Piece string `json:"piece,omitempty"`
	Cell  string `json:"cell,omitempty"`
	Card  string `json:"card,omitempty"`
}
