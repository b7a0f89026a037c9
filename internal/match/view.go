package match

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// Human is the player of a seat that a person takes. Any other player is a level of the computer.
const Human = "human"

// View is all that one viewer is told of a game.
type View struct {
	// Version rises only when this viewer's view changes. An action names the version it was chosen from.
	Version int    `json:"version"`
	Title   string `json:"title"`
	// Seat is the viewer's side, and empty for a spectator.
	Seat string `json:"seat"`
	// Players maps each side to "human" or a level.
	Players map[string]string `json:"players"`
	Scene   scene.Scene       `json:"scene"`
	// Waiting is the side that the game waits for, and empty once it is over.
	Waiting string `json:"waiting"`
	// Question is nil unless it is this seat's.
	Question *scene.Question `json:"question"`
	// Chance is set if that question asks for real dice or a real card.
	Chance *Chance `json:"chance,omitempty"`
	// Real is what the people of this game enter.
	Real Real `json:"real,omitzero"`
	// TakeBack is set for both seats while one asks the other for it.
	TakeBack *TakeBack     `json:"take_back,omitempty"`
	Result   *scene.Result `json:"result"`
	// Correct reports whether a take-back would reopen a result that this seat has entered.
	Correct bool `json:"correct,omitempty"`
	// Undo reports whether this seat can take its last action back.
	Undo   bool            `json:"undo"`
	Orders []StandingOrder `json:"orders,omitempty"`
	// Hints is set for a seat in a game between people.
	Hints *Hints `json:"hints,omitempty"`
	// Log is set if the reader asked for the events since one that it has.
	Log *Log `json:"log,omitempty"`
}

// Real says which chances are made at a real table and entered.
type Real struct {
	Dice  bool `json:"dice,omitempty"`
	Cards bool `json:"cards,omitempty"`
	// Companion is set if the battle itself is on a real table, and the game is only its table companion.
	Companion bool `json:"companion,omitempty"`
}

// Chance is a roll or a draw to enter. The action is Verb and then Count outcomes, with spaces between.
// Verb alone leaves it to the program.
type Chance struct {
	// Verb is "roll" or "draw".
	Verb  string `json:"verb"`
	Count int    `json:"count"`
	// Outcomes lists the die's faces, or every card of the deck, wherever it now lies.
	Outcomes []string `json:"outcomes"`
}

// TakeBack is a seat's request to play again from its last decision.
type TakeBack struct {
	Side string `json:"side"`
	// Undoes is the first line of the viewer's log that would go, if any would.
	Undoes string `json:"undoes,omitempty"`
	// Luck is set if dice or draws would be made again.
	Luck bool `json:"luck,omitempty"`
}

// Log is the newer part of a viewer's log. The reader keeps its first From events, since an
// undo may have removed some, and adds Events. Opening with each event's change applied is the scene.
type Log struct {
	// Opening is the scene before the first event, without the board. It is set only with since=0.
	Opening *scene.Scene  `json:"opening,omitempty"`
	From    int           `json:"from"`
	Events  []scene.Event `json:"events"`
}

// StandingOrder is one of a seat's standing orders, with its present setting.
type StandingOrder struct {
	Key      string         `json:"key"`
	Title    string         `json:"title"`
	Help     string         `json:"help"`
	Rule     string         `json:"rule"`
	Setting  string         `json:"setting"`
	Settings []game.Setting `json:"settings"`
}

// Preview is where some actions would lead. It ends at the first die, draw or enemy question.
type Preview struct {
	// Ghost is the change to the scene, and Events what the log would say.
	Ghost  *scene.Change `json:"ghost"`
	Events []scene.Event `json:"events"`
	// Odds belong to the last action, if it starts a combat.
	Odds *scene.Odds `json:"odds"`
	// Question is the seat's next question, if nothing comes before it.
	Question *scene.Question `json:"question"`
	// Draft answers a stroke, and is then all that is set.
	Draft *scene.Draft `json:"draft,omitempty"`
}
