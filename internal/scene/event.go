package scene

// Event is one line of the log, with all that is needed to explain and animate it.
type Event struct {
	// ID rises with each event that one viewer is shown, and is never used again.
	ID   int       `json:"id"`
	Kind EventKind `json:"kind"`
	// Side is who acts.
	Side string `json:"side,omitempty"`
	Text string `json:"text,omitempty"`
	Rule string `json:"rule,omitempty"`
	Card string `json:"card,omitempty"`
	// Piece is who moves, strikes or suffers.
	Piece string `json:"piece,omitempty"`
	// Path lists cells: each one of a move, the two ends of an attack, or the place of a loss.
	Path      []string   `json:"path,omitempty"`
	Dice      []Die      `json:"dice,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	// Result says what the dice came to.
	Result string `json:"result,omitempty"`
	// Sheet gives the whole account of something large, such as what a battle sends back to the map.
	Sheet *Sheet `json:"sheet,omitempty"`
	// Change turns the scene before the event into the scene after it. The match fills it in.
	Change *Change `json:"change,omitempty"`
}

// EventKind tells the client how to show an event.
type EventKind string

// The kinds of event.
const (
	// EventTurn opens a turn, and heads a part of the log.
	EventTurn    EventKind = "turn"
	EventCard    EventKind = "card"
	EventDraw    EventKind = "draw"
	EventOrder   EventKind = "order"
	EventMove    EventKind = "move"
	EventRetreat EventKind = "retreat"
	EventAttack  EventKind = "attack"
	EventFire    EventKind = "fire"
	EventRoll    EventKind = "roll"
	EventLoss    EventKind = "loss"
	EventScore   EventKind = "score"
	EventNote    EventKind = "note"
	EventEnd     EventKind = "end"
	// EventBattle opens a campaign's battle. EventVerdict gives its result, while its table is still shown.
	EventBattle  EventKind = "battle"
	EventVerdict EventKind = "verdict"
	// EventRuling is an umpire's.
	EventRuling EventKind = "ruling"
	// EventQuiet has no text: it only carries a change that no other event did.
	EventQuiet EventKind = "quiet"
)

// Die is one die as it fell.
type Die struct {
	Face   string    `json:"face"`
	Effect DieEffect `json:"effect,omitempty"`
	// Again marks a die that was thrown because of an earlier one.
	Again bool `json:"again,omitempty"`
	// Numeral marks a die that has no pips, such as one of ten sides.
	Numeral bool `json:"numeral,omitempty"`
}

// DieEffect is what a die did. A die that did nothing has none.
type DieEffect string

// The effects of a die.
const (
	DieHit       DieEffect = "hit"
	DieFlag      DieEffect = "flag"
	DieCancelled DieEffect = "cancelled"
)

// Modifier is one named reason for the number of dice or for what they do.
type Modifier struct {
	Name string `json:"name"`
	// Effect is short: "5 dice", "at most 2 dice", "cancels 1 sword".
	Effect string `json:"effect"`
	Rule   string `json:"rule,omitempty"`
}
