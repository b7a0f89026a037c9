package casetest

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/scene"
)

// Rules is what a rule set adds to the language of cases.
type Rules struct {
	// Position lists the verbs of the statements that Setup makes a game from. It may look ahead at the script.
	Position []string
	Setup    func(position, script []Statement) (game.Engine, error)
	// Roll is the kind of a roll that names none.
	Roll string
	// Spare lists the cards for the draws that a case leaves out, in order of preference.
	Spare []string
	// Expand, if set, spells out a short form as its actions.
	Expand func(action string) []string
	// Implied, if set, returns the answer that goes without saying before a statement, or "".
	// For a statement about actions, such as "offers", it is given the first of them.
	Implied func(p game.Position, next string) string
	// Checks are the rule set's own statements that look at the game, by their verbs.
	Checks map[string]func(game.Position, Statement) error
}

// Run plays every case of the files that match a pattern, each as a subtest. With -v it prints what the players would read.
func (r Rules) Run(t *testing.T, pattern string) {
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) == 0 {
		t.Fatalf("no files match %s (%v)", pattern, err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		cases, err := Parse(string(text))
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for _, c := range cases {
			t.Run(c.Title, func(t *testing.T) {
				if _, err := r.Play(c, t.Output()); err != nil {
					t.Errorf("%s:%v", file, err)
				}
			})
		}
	}
}

// Play plays a case, writes its log to transcript, and returns where it ends.
// An error starts with the number of the line that failed.
func (r Rules) Play(c Case, transcript io.Writer) (game.Position, error) {
	var position, script []Statement
	for _, s := range c.Statements {
		if slices.Contains(r.Position, s.Verb) {
			position = append(position, s)
		} else {
			script = append(script, s)
		}
	}
	if len(position) == 0 || len(script) == 0 {
		return nil, errors.New("1: a case needs a position, and something to do or check")
	}
	engine, err := r.Setup(position, script)
	if err != nil {
		return nil, fmt.Errorf("%d: %w", position[len(position)-1].Line, err)
	}
	g := &run{Rules: r, engine: engine, transcript: transcript}
	g.now = engine.Start(g.watch)
	for _, s := range script {
		if err := g.do(s); err != nil {
			return nil, fmt.Errorf("%d: %v: %w", s.Line, s, err)
		}
	}
	last := script[len(script)-1]
	if _, over := g.now.Result(); over != g.won || g.now.Need().Type == game.Rolled {
		return nil, fmt.Errorf("%d: the case ends too soon: %w", last.Line, g.waiting())
	}
	return g.now, nil
}

// run is a case being played.
type run struct {
	Rules
	engine     game.Engine
	now        game.Position
	transcript io.Writer
	// log is the public log since the latest action, and refusal the reason given just now, if any.
	log     []string
	refusal string
	// pinned keeps the open question from being answered by implication.
	pinned bool
	won    bool
}

func (g *run) do(s Statement) error {
	if s.Verb != "draw" {
		if err := g.lead(s); err != nil {
			return err
		}
	}
	if g.pinned = s.Verb == "asks"; s.Verb != "says" {
		g.refusal = ""
	}
	if check, ok := g.Checks[s.Verb]; ok {
		return check(g.now, s)
	}
	if check, ok := checks[s.Verb]; ok {
		return check(g, s)
	}
	switch s.Verb {
	case "roll":
		return g.roll(s.Words())
	case "draw":
		return g.draw(s)
	}
	g.log = nil
	for _, action := range g.expand(s.String()) {
		if g.now.Need().Type != game.Answer {
			return g.waiting()
		}
		if err := g.apply(action); err != nil {
			return fmt.Errorf("%w; %w", err, g.waiting())
		}
	}
	return nil
}

// lead makes the draws and gives the answers that go without saying before a statement.
func (g *run) lead(s Statement) error {
	next := s.String()
	switch s.Verb {
	case "offers", "never", "only", "reach":
		next = s.Rest
	case "refuse":
		_, next, _ = strings.Cut(s.Rest, " ")
	}
	for {
		var values []string
		switch need := g.now.Need(); {
		case need.Type == game.Drawn:
			values = g.Spare
		case need.Type == game.Answer && g.Implied != nil && !g.pinned:
			values = []string{g.Implied(g.now, next)}
		}
		if len(values) == 0 || values[0] == "" {
			return nil
		}
		i := slices.IndexFunc(values, func(v string) bool { return g.refuses(v) == nil })
		if err := g.apply(values[max(i, 0)]); err != nil {
			return fmt.Errorf("implied %q: %w", values[max(i, 0)], err)
		}
	}
}

func (g *run) expand(actions ...string) (all []string) {
	if g.Expand == nil {
		return actions
	}
	for _, action := range actions {
		all = append(all, g.Expand(action)...)
	}
	return all
}

func (g *run) roll(words []string) error {
	need := g.now.Need()
	if need.Type == game.Rolled && len(words) > 0 && words[0] == need.Kind {
		words = words[1:]
	} else if need.Type != game.Rolled || need.Kind != g.Roll {
		return g.waiting()
	}
	var faces []string
	for _, word := range words {
		face, times, repeated := strings.Cut(word, "*")
		n, err := strconv.ParseUint(times, 10, 8)
		if !repeated {
			n = 1
		} else if err != nil {
			return err
		}
		faces = append(faces, slices.Repeat([]string{face}, int(n))...)
	}
	return g.apply(strings.Join(faces, " "))
}

func (g *run) draw(s Statement) error {
	side, cards, _ := strings.Cut(s.Rest, " ")
	for g.now.Need().Type == game.Answer && g.Implied != nil {
		answer := g.Implied(g.now, s.String())
		if answer == "" {
			break
		}
		if err := g.apply(answer); err != nil {
			return err
		}
	}
	for card := range strings.FieldsSeq(cards) {
		if need := g.now.Need(); need.Type != game.Drawn || g.sideID(need.Side) != side {
			return g.waiting()
		}
		if err := g.apply(card); err != nil {
			return err
		}
	}
	return nil
}

// refuses returns the refusal of a value, and changes nothing.
func (g *run) refuses(value string) error {
	_, _, err := g.now.Apply(value, nil)
	return err
}

// apply gives the game a value, and checks what must hold of every position.
func (g *run) apply(value string) error {
	if g.now.Need().Type == game.Answer {
		fmt.Fprintf(g.transcript, "%s > %s\n", g.now.Question().Prompt, value)
	}
	next, _, err := g.now.Apply(value, g.watch)
	if err != nil {
		return err
	}
	if g.now = next; next.Need() == (game.Need{}) {
		return next.Audit()
	}
	saved, tape, err := next.Checkpoint()
	if err != nil {
		return err
	}
	resumed, err := g.engine.Resume(saved, tape)
	if err != nil {
		return err
	}
	if resumed.Need() != next.Need() || !reflect.DeepEqual(resumed.Scene(0), next.Scene(0)) {
		return errors.New("the position does not come back the same from its checkpoint")
	}
	return next.Audit()
}

func (g *run) watch(to scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) {
	if !to.Has(scene.Spectator) {
		return
	}
	parts := []string{e.Text, e.Result}
	for _, m := range e.Modifiers {
		parts = append(parts, "["+m.Name+": "+m.Effect+"]")
	}
	text := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
	g.log = append(g.log, text)
	fmt.Fprintf(g.transcript, "  %s\n", text)
}

// waiting is the error of a statement that does not fit what the game needs.
func (g *run) waiting() error {
	switch need := g.now.Need(); need.Type {
	case "":
		return errors.New("the game is over")
	case game.Answer:
		return fmt.Errorf("the game asks %s %s: %s", g.sideID(need.Side), need.Kind, strings.Join(g.menu(), ", "))
	default:
		return fmt.Errorf("the game needs %s's %s %s", g.sideID(need.Side), need.Kind, need.Type)
	}
}

func (g *run) scene() scene.Scene { return g.now.Scene(scene.Spectator) }

func (g *run) sideID(side game.Side) string {
	if side == game.Nobody {
		return "nobody"
	}
	return g.scene().Armies[side].Side
}

// menu lists the actions on offer, which is none unless a question is open.
func (g *run) menu() (actions []string) {
	if g.now.Need().Type == game.Answer {
		for _, c := range g.now.Question().Choices {
			actions = append(actions, c.Action)
		}
	}
	return actions
}
