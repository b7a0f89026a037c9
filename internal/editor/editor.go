// Package editor changes a scenario's text as a designer works on its board.
//
// The text is the one truth. [Workshop.Revise] applies edits to it, keeping its comments and order, and returns it
// with its mistakes and a picture. A rule set's [Desk] says what can be put on its board, and where its file keeps that.
package editor

import (
	"errors"
	"fmt"
	"slices"

	"punica/internal/scenario"
	"punica/internal/scene"
)

// Limits on one call.
const (
	MaxEdits = 64
	// MaxSpots bounds the spots, and the things, of one edit.
	MaxSpots = 4096
	// MaxBreadth bounds each list and mapping of a file that is to be edited other than as text, and the things on its board.
	MaxBreadth = 2000
)

// Desk is a rule set's part in the editor.
type Desk struct {
	// Blank is the text of a scenario with a bare board, and a commander for each side.
	Blank string
	// Read reads a file as the rule set does. What it returns lays the file out, mistakes and all.
	Read func(*scenario.File) func(*Plan)
}

// Blank is a scenario to begin from.
type Blank struct {
	Rules  string      `json:"rules"`
	Title  string      `json:"title"`
	Source string      `json:"source"`
	Scene  scene.Scene `json:"scene"`
}

// Manuscript is a scenario's text and all that follows from it. Text that is no scenario at all has only mistakes.
type Manuscript struct {
	Source     string         `json:"source"`
	Mistakes   []Flaw         `json:"mistakes"`
	Head       *scenario.Head `json:"head,omitempty"`
	RulesTitle string         `json:"rules_title,omitempty"`
	// Scene is missing if the mistakes leave nothing to draw.
	Scene  *scene.Scene `json:"scene,omitempty"`
	Tools  []*Tool      `json:"tools,omitempty"`
	Things []*Thing     `json:"things,omitempty"`
	Notes  []string     `json:"notes,omitempty"`
	// Grain is the least step on a measured table.
	Grain int `json:"grain,omitempty"`
	// Selected are the things that the edits made or moved.
	Selected []string `json:"selected,omitempty"`
	// Written is the file with all that it inherits.
	Written *Value `json:"written,omitempty"`
	// InForce adds the defaults to that. Names is as in [scenario.Settings].
	InForce *Value              `json:"in_force,omitempty"`
	Names   map[string][]string `json:"names,omitempty"`
}

// Workshop edits the scenarios that a reader reads. T is what that makes of one.
type Workshop[T any] struct {
	Reader scenario.Reader[T]
	// Desks are by the id of the rule set. One without a desk has no tools, and Opening draws it if it has no mistake.
	Desks   map[string]Desk
	Opening func(T) scene.Scene
}

// Revise applies edits in order. Its error is a sentence that says why one of them cannot be made.
func (w Workshop[T]) Revise(source string, edits ...Edit) (*Manuscript, error) {
	if len(edits) > MaxEdits {
		return nil, fmt.Errorf("there are %d edits; the limit is %d", len(edits), MaxEdits)
	}
	now := w.open(source)
	var selected []string
	for _, edit := range edits {
		if now.text == nil {
			return nil, errors.New("the text cannot be read for editing: mend that first, or undo")
		}
		kept, err := now.plan.apply(edit)
		if err != nil {
			return nil, err
		}
		if source, err = now.write(); err != nil {
			return nil, err
		}
		before := now.plan
		now, selected = w.open(source), append(selected, kept...)
		for _, t := range now.plan.things {
			if edit.Do == use && before.thing(t.ID) == nil {
				selected = append(selected, t.ID)
			}
		}
	}
	d := now.draft()
	if settings, _ := w.Reader.Settings(source); settings != nil { // the draft has the mistakes already
		d.InForce, d.Names = new(valueOf(build(settings.Values))), settings.Names
	}
	d.Selected = slices.DeleteFunc(selected, func(id string) bool { return now.plan.thing(id) == nil })
	return d, nil
}

// reading is one state of the text.
type reading struct {
	source, rulesTitle string
	mistakes           []scenario.Mistake
	file               *scenario.File
	plan               *Plan
	// text is nil if the source is no scenario, and heir unless it extends another.
	text *text
	heir *heir
}

func (w Workshop[T]) open(source string) *reading {
	r := &reading{source: source, plan: new(Plan)}
	var lay func(*Plan)
	s, err := w.read(source, func(rules scenario.Rules[T], f *scenario.File) (setup T) {
		r.file, r.rulesTitle = f, rules.Title
		desk, ok := w.Desks[rules.ID]
		if !ok {
			return rules.Read(f)
		}
		lay = desk.Read(f)
		return setup
	})
	r.mistakes = MistakesOf(err)
	// Only text that the reader has taken is within the limits on size, nesting and aliases.
	if r.file == nil {
		return r
	}
	if r.text = parse(source); r.text == nil {
		return r
	}
	own := &Node{y: r.text.root}
	whole := own
	if own.Get("extends").Present() {
		whole = w.merged(source)
	}
	if tooBroad(own.y) || tooBroad(whole.y) {
		r.text = nil
		r.plan.Note(fmt.Sprintf("It has a list of more than %d items, so only its text can be edited.", MaxBreadth))
		return r
	}
	if r.plan.File = whole; whole != own {
		r.heir = inherit(own, whole, w.merged)
	}
	switch {
	case lay != nil:
		r.plan.lay(lay, err != nil)
	case err == nil:
		r.plan.Scene = w.Opening(s.Setup)
	}
	return r
}

// read parses a text with read in place of each rule set's own.
func (w Workshop[T]) read(source string, read func(scenario.Rules[T], *scenario.File) T) (*scenario.Scenario[T], error) {
	reader := w.Reader
	reader.Rules = slices.Clone(reader.Rules)
	for i, rules := range w.Reader.Rules {
		reader.Rules[i].Read = func(f *scenario.File) T { return read(rules, f) }
	}
	return reader.Parse(source)
}

// merged returns a text laid over all that it extends.
func (w Workshop[T]) merged(source string) *Node {
	root := newRoot()
	_, _ = w.read(source, func(_ scenario.Rules[T], f *scenario.File) (none T) { // mistakes do not matter here
		root.y = exportMap(f.Body)
		return none
	})
	return root
}

// MistakesOf lists the mistakes that a reader's error holds.
func MistakesOf(err error) []scenario.Mistake {
	if found, ok := errors.AsType[*scenario.Mistakes](err); ok {
		return slices.Clone(found.List)
	} else if err != nil {
		return []scenario.Mistake{{Message: err.Error()}}
	}
	return nil
}

func (r *reading) write() (string, error) {
	if r.heir != nil {
		r.heir.settle()
	}
	source, err := r.text.write()
	if len(source) > scenario.MaxSize {
		return "", errors.New("the scenario would be larger than the limit of 1 MB")
	}
	return source, err
}

func (r *reading) draft() *Manuscript {
	p := r.plan
	d := &Manuscript{Source: r.source, Mistakes: []Flaw{}, RulesTitle: r.rulesTitle, Tools: p.tools, Things: p.things, Notes: p.notes, Grain: int(p.Table.Grain)}
	for _, m := range r.mistakes {
		d.Mistakes = append(d.Mistakes, p.locate(m))
	}
	if r.file != nil {
		d.Head = &r.file.Head
	}
	if r.text == nil {
		return d
	}
	d.Written = new(valueOf(p.File.y))
	if p.Scene.Board != nil {
		d.Scene = new(p.Scene.Listed())
	}
	for _, t := range p.things {
		t.Path, t.Moves = t.Node.Path(), t.Move != nil
	}
	return d
}
