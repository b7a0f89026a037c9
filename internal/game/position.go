package game

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"punica/internal/scene"
)

// Position is a game stopped where it needs an answer, a roll or a draw, or at its end.
// It never changes, so keeping an old one is all that undo or a failed commit needs.
type Position interface {
	// Need is what the game waits for.
	Need() Need
	// Apply gives the game what it needs, as text, and plays on to the next need. It returns the new
	// position and the entry for the tape, or a [*Refusal]. w, which may be nil, gets the new events.
	Apply(value string, w Watcher) (Position, Entry, error)
	// Chance picks a fair outcome for the roll or draw that is needed.
	Chance(*rand.Rand) string
	// Outcomes names the faces of that die, or all the cards of that deck, and says how many are needed.
	// It does not depend on what is left in the pile, which may be a secret.
	Outcomes() (names []string, count int)

	Result() (Result, bool)
	Capped() bool
	Scene(scene.Viewer) scene.Scene
	Audit() error
	// Checkpoint returns the saved state at the start of the open step, and the tape since.
	Checkpoint() ([]byte, []Entry, error)
	// Redrawn returns the position with all that the seat does not know replaced by a guess.
	// In mid-step, the need must not itself rest on a secret that is kept from the seat.
	Redrawn(seat Side, seed uint64) Position
	// InStep reports whether the open step has used any entry yet.
	InStep() bool
	// Proxy reports that both sides have left the battle in hand to the computer.
	Proxy() bool
	// Exchanged is [Auction.Exchanged].
	Exchanged() bool
	// Study returns the coach's view of the position, or nil where it has none: between a campaign and its battle.
	// It takes over the tools of an earlier study, which may be nil.
	Study(earlier Study) Study

	Asked
	Umpiring
}

// Asked is the part of a position that applies only while it needs an answer.
type Asked interface {
	// Options counts the answers on the menu.
	Options() int
	// Question is the question as the side that is asked sees it.
	Question() scene.Question
	// Why says why a gesture of that side does nothing.
	Why(scene.Gesture) *Refusal
	// Draft works out a free move of that side.
	Draft(scene.Stroke) scene.Draft
	// Topics lists the standing orders that bear on the question.
	Topics() []Topic
	// Suggest returns the answer of the computer at a level. It keeps to the fixed settings
	// among the standing orders given (key to setting), as far as the menu allows.
	Suggest(level string, orders map[string]string, seed uint64) (string, error)
	// Plan returns the computer's answer at a level, and those that it means to give straight after.
	// Only a later answer can be refused, once a secret has come out.
	Plan(level string, seed uint64, late Late) ([]string, error)
}

type position[A comparable] struct {
	engine     *engine[A]
	checkpoint State[A]
	tape       []taped[A]
	// now is the state as the step left it when it stopped.
	now State[A]
	wait[A]
	// redraw has been done to now, and must be done again at this point whenever the step is rerun.
	redraw func(State[A])
}

func (p *position[A]) Need() Need                       { return p.need }
func (p *position[A]) Result() (Result, bool)           { return p.now.Result() }
func (p *position[A]) Capped() bool                     { return p.now.Capped() }
func (p *position[A]) Scene(v scene.Viewer) scene.Scene { return p.now.Scene(v) }
func (p *position[A]) Audit() error                     { return p.now.Audit() }
func (p *position[A]) InStep() bool                     { return len(p.tape) > 0 }
func (p *position[A]) Proxy() bool                      { return false }
func (p *position[A]) state() any                       { return p.now }
func (p *position[A]) Options() int                     { return len(p.question.Options) }
func (p *position[A]) Topics() []Topic                  { return p.now.Topics(p.question) }

func (p *position[A]) Exchanged() bool {
	auction, ok := p.now.(Auction)
	return ok && auction.Exchanged()
}

func (p *position[A]) Apply(value string, w Watcher) (Position, Entry, error) {
	e, err := p.read(value)
	if err != nil {
		return nil, Entry{}, err
	}
	e.Need, e.before = p.need, p.redraw
	return p.engine.run(p.checkpoint, append(slices.Clip(p.tape), e), w), e.Entry, nil
}

// read checks a value against the need, and gives it its standard spelling.
func (p *position[A]) read(value string) (e taped[A], err error) {
	switch p.need.Type {
	case Answer:
		if e.action, err = p.now.Parse(value); err != nil {
			return e, err
		}
		if err = p.check(e.action); err == nil {
			e.Value = p.now.Format(e.action)
		}
	case Rolled:
		e.outcomes, err = p.roll.Die.parse(value, p.roll.Count)
		e.Value = p.roll.Die.format(e.outcomes...)
	case Drawn:
		e.outcomes, err = p.draw.Deck.parse(value, 1)
		e.Value = p.draw.Deck.format(e.outcomes...)
		if err == nil && p.draw.Pile[e.outcomes[0]] == 0 {
			err = Refuse("", "No %s is left to draw.", e.Value)
		}
	default:
		err = Refuse("", "The game is over.")
	}
	return e, err
}

func (p *position[A]) check(a A) error {
	if slices.Contains(p.question.Options, a) {
		return nil
	}
	if err := p.now.Check(p.question, a); err != nil || p.question.Open {
		return err
	}
	return p.notNow()
}

// notNow is the refusal of last resort: it repeats what is being asked.
func (p *position[A]) notNow() *Refusal {
	q := p.now.Present(p.question)
	return &Refusal{Reason: "Not now. " + q.Prompt, Rule: q.Rule}
}

func (p *position[A]) Chance(r *rand.Rand) string {
	if p.need.Type == Drawn {
		return p.draw.Deck.names[Pick(p.draw.Pile, r.IntN(Count(p.draw.Pile)))]
	}
	faces := make([]uint8, p.roll.Count)
	for i := range faces {
		faces[i] = uint8(r.IntN(len(p.roll.Die.names)))
	}
	return p.roll.Die.format(faces...)
}

func (p *position[A]) Outcomes() ([]string, int) {
	if p.need.Type == Drawn {
		return p.draw.Deck.names, 1
	}
	return p.roll.Die.names, p.roll.Count
}

func (p *position[A]) Checkpoint() ([]byte, []Entry, error) {
	tape := make([]Entry, len(p.tape))
	for i, e := range p.tape {
		tape[i] = e.Entry
	}
	saved, err := p.checkpoint.Save()
	return saved, tape, err
}

func (p *position[A]) Redrawn(seat Side, seed uint64) Position {
	redraw := func(s State[A]) { s.Redraw(seat, seeded(seed)) }
	if !p.InStep() {
		checkpoint := p.checkpoint.Clone()
		redraw(checkpoint)
		return p.engine.run(checkpoint, nil, nil)
	}
	twin := *p
	twin.now, twin.redraw = p.now.Clone(), redraw
	redraw(twin.now)
	return &twin
}

func (p *position[A]) Question() scene.Question {
	q := p.now.Present(p.question)
	q.Kind = p.question.Kind
	for i, a := range p.question.Options {
		q.Choices[i].Action = p.now.Format(a)
	}
	return q
}

func (p *position[A]) Why(g scene.Gesture) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](p.now.Why(p.question, g)); ok {
		return refusal
	}
	return p.notNow()
}

func (p *position[A]) Draft(s scene.Stroke) scene.Draft {
	if drafter, ok := p.now.(Drafter); ok {
		return drafter.Draft(p.need.Side, p.need.Kind, s)
	}
	refusal := p.notNow()
	return scene.Draft{Fault: &scene.Fact{Text: refusal.Reason, Rule: refusal.Rule}}
}

func (p *position[A]) Suggest(level string, orders map[string]string, seed uint64) (string, error) {
	player, err := p.engine.players(level)
	if err != nil {
		return "", err
	}
	q := p.question
	topics := p.Topics()
	for _, key := range slices.Sorted(maps.Keys(orders)) {
		setting := orders[key]
		if setting == AskMe || setting == Judge || !slices.ContainsFunc(topics, func(t Topic) bool { return t.Key == key }) {
			continue
		}
		kept := slices.DeleteFunc(slices.Clone(q.Options), func(a A) bool { return !p.now.Obeys(p.question, a, key, setting) })
		if len(kept) > 0 {
			q.Options = kept
		}
	}
	return p.now.Format(p.think(player, q, seeded(seed), nil)[0]), nil
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(mix(seed), mix(^seed))) }
