package game

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"punica/internal/scene"
)

// State is a position and the rule set that advances it. It is flat data, apart from a
// pointer to its scenario, which never changes. Methods that take a question are called
// while the state waits on that question, and change nothing.
type State[A comparable] interface {
	Rules[A]
	Notation[A]
	Presenter[A]
	Standing[A]
}

// Rules is the part of a state that playouts use. Step, CopyFrom and Redraw do not allocate.
type Rules[A comparable] interface {
	// Step plays one short stretch, such as one attack with all that it sets off.
	Step(Table[A])
	// Result reports whether the game is over, and how it ended.
	Result() (Result, bool)
	// Capped reports that the game has run so long that play without people should stop.
	Capped() bool
	// Clone returns a copy. CopyFrom makes this state a copy of another of its rule set.
	Clone() State[A]
	CopyFrom(State[A])
	// Redraw replaces all that the seat does not know with a random guess. The outcome
	// depends only on what the seat knows and on r.
	Redraw(seat Side, r *rand.Rand)
	// Check judges an answer that is not on the menu. It returns a [*Refusal] that says why not,
	// or nil if it finds no fault, which admits the answer only to an open question.
	Check(Question[A], A) error
	// Audit returns the first invariant of the position that is broken.
	Audit() error
}

// Notation gives actions and checkpoints a readable form that outlives the Go types.
type Notation[A comparable] interface {
	// Format writes an action as text, such as "move B5 C5". Parse reads it in any letter case.
	Format(A) string
	Parse(string) (A, error)
	// Save writes a state between two steps as named, versioned JSON.
	Save() ([]byte, error)
	// Load reads what Save wrote into a state of the same scenario, and refuses an impossible position.
	Load([]byte) error
}

// Presenter shows a state to people.
type Presenter[A comparable] interface {
	// Scene builds what the viewer may know.
	Scene(scene.Viewer) scene.Scene
	// Present words a question, with one choice for each option, in order. It leaves Action empty.
	Present(Question[A]) scene.Question
	// Why says what is wrong with a gesture, or returns nil if it has nothing to add to the prompt.
	Why(Question[A], scene.Gesture) error
}

// Drafter is a state whose questions can have a [scene.Handling].
type Drafter interface {
	// Draft works out a stroke at the question of a kind that is open to a side. The stroke comes
	// straight from a client, so any piece, tool or place in it may be nonsense.
	Draft(side Side, kind string, s scene.Stroke) scene.Draft
}

// Auction is a state whose players can win each other's sides, once and before anything is hidden.
type Auction interface {
	// Exchanged reports that each player now has the side that the other began with.
	Exchanged() bool
}

// Result is how a game ended.
type Result struct {
	Winner Side
	// Ending is a short key, and Reason the words that follow "Rome wins" or "The game is drawn".
	Ending, Reason, Rule string
}

// Text words the result of a "game" or a "battle" as a sentence, given the names of the sides.
func (r Result) Text(sides [2]string, of string) string {
	text := "The " + of + " is drawn"
	if r.Winner != Nobody {
		text = sides[r.Winner] + " wins"
	}
	return strings.TrimSpace(text+" "+r.Reason) + "."
}

// Refusal says why something is not allowed.
type Refusal struct {
	// Reason is a whole sentence.
	Reason string `json:"reason"`
	Rule   string `json:"rule,omitempty"`
}

// Refuse returns a refusal under a rule, which may be empty.
func Refuse(rule, format string, args ...any) error {
	return &Refusal{Reason: fmt.Sprintf(format, args...), Rule: rule}
}

func (r *Refusal) Error() string {
	if r.Rule == "" {
		return r.Reason
	}
	return r.Reason + " (" + r.Rule + ")"
}

// Player answers questions for the computer. It is used by one goroutine at a time, and its
// answer depends only on what its side knows, on the menu and on r.
type Player[A comparable] interface {
	Choose(s State[A], q Question[A], r *rand.Rand) A
}

// Players makes the computer player of a level.
type Players[A comparable] func(level string) (Player[A], error)
