package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"punica/internal/scene"
)

// Type tells the three things that rules can wait for.
type Type string

// The types of tape entry.
const (
	Answer Type = "answer"
	Rolled Type = "roll"
	Drawn  Type = "draw"
	// fought never reaches a tape: what does is the battle's own answers and dice.
	fought Type = "battle"
)

// Need is what a stopped step waits for. It is zero once the game is over.
type Need struct {
	Type Type   `json:"type"`
	Kind string `json:"kind"`
	Side Side   `json:"side"`
	// Secret means that only Side may see the value.
	Secret bool `json:"secret,omitempty"`
}

func (n Need) String() string {
	if n.Type == "" {
		return "the end of the game"
	}
	return fmt.Sprintf("side %d's %s %s", n.Side, n.Kind, n.Type)
}

// Entry is one answer, roll or draw on the tape. Chance is recorded by outcome, never by seed.
type Entry struct {
	Need
	// Value is an action, a card, or the faces of a roll with spaces between them.
	Value string `json:"value"`
}

// ErrMisfit reports a tape that the rules do not accept.
var ErrMisfit = errors.New("the record does not fit the rules")

func (q Question[A]) need() Need { return Need{Answer, q.Kind, q.Side, q.Secret} }
func (r Roll) need() Need        { return Need{Rolled, r.Die.kind, r.Side, false} }
func (d Draw) need() Need        { return Need{Drawn, d.Deck.kind, d.Side, d.Secret} }

func (c *Chance) format(outcomes ...uint8) string {
	words := make([]string, len(outcomes))
	for i, o := range outcomes {
		words[i] = c.names[o]
	}
	return strings.Join(words, " ")
}

func (c *Chance) parse(text string, count int) ([]uint8, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) != count {
		return nil, Refuse("", "The %s takes %d, not %d.", c.kind, count, len(words))
	}
	outcomes := make([]uint8, count)
	for i, word := range words {
		o := slices.Index(c.names, word)
		if o < 0 {
			return nil, Refuse("", "%q is not one of %s.", word, strings.Join(c.names, ", "))
		}
		outcomes[i] = uint8(o)
	}
	return outcomes, nil
}

// taped is an entry that has been checked and parsed.
type taped[A comparable] struct {
	Entry
	action   A
	outcomes []uint8
	report   *Report
	// before, if set, alters the state just before the entry is used.
	before func(State[A])
}

// wait is where a step stopped. Its Need tells which of the other fields is set.
type wait[A comparable] struct {
	need     Need
	question Question[A]
	roll     Roll
	draw     Draw
	battle   Battle
}

// Watcher receives each event with a way to look at the game as it stands at that moment.
type Watcher func(to scene.Audience, e scene.Event, look func(scene.Viewer) scene.Scene)

// tapeTable plays a step from its tape, and stops it where the tape runs out.
type tapeTable[A comparable] struct {
	state   State[A]
	tape    []taped[A]
	watcher Watcher
}

// step plays one step. It returns nil if the step ended, and otherwise what it waits for.
func (t *tapeTable[A]) step() (stopped *wait[A]) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *wait[A]:
			stopped = r
		default:
			panic(r)
		}
	}()
	t.state.Step(t)
	return nil
}

func (t *tapeTable[A]) next(need Need) taped[A] {
	e := t.tape[0]
	if e.Need != need {
		panic(fmt.Sprintf("game: the step is not repeatable: it needed %v, and now needs %v", e.Need, need))
	}
	t.tape = t.tape[1:]
	if e.before != nil {
		e.before(t.state)
	}
	return e
}

// Answered reports whether the next question's answer is settled already, so that nobody will choose among its
// options. Rules may then leave out those that are dear to find, if the question is open.
func Answered[A comparable](t Table[A]) bool {
	switch t := t.(type) {
	case *tapeTable[A]:
		return len(t.tape) > 0
	case *Line[A]:
		return len(t.tape) > 0 || t.sure && len(t.plan) > 0
	}
	return false
}

func (t *tapeTable[A]) Menu() []A { return nil }

func (t *tapeTable[A]) Ask(q Question[A]) A {
	if len(t.tape) == 0 {
		panic(&wait[A]{need: q.need(), question: q})
	}
	return t.next(q.need()).action
}

func (t *tapeTable[A]) Roll(r Roll) []uint8 {
	if len(t.tape) == 0 {
		panic(&wait[A]{need: r.need(), roll: r})
	}
	return t.next(r.need()).outcomes
}

func (t *tapeTable[A]) Draw(d Draw) int {
	if len(t.tape) == 0 {
		panic(&wait[A]{need: d.need(), draw: d})
	}
	return int(t.next(d.need()).outcomes[0])
}

func (t *tapeTable[A]) Fight(b Battle) Report {
	if len(t.tape) == 0 {
		panic(&wait[A]{need: Need{Type: fought}, battle: b})
	}
	return *t.next(Need{Type: fought}).report
}

// Watching is false until the newest entry is used: all before it has been told already.
func (t *tapeTable[A]) Watching() bool { return t.watcher != nil && len(t.tape) == 0 }

func (t *tapeTable[A]) Note(to scene.Audience, e scene.Event) {
	if t.Watching() {
		t.watcher(to, e, lookAt(t.state))
	}
}
