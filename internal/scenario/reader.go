package scenario

import (
	"cmp"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"punica/internal/words"
)

// Rules is a rule set as scenario files know it. T is what it makes of one.
type Rules[T any] struct {
	// ID is the value of the key "rules", and Title the name in full.
	ID, Title string
	Options   []Option
	// Read reads all that follows the head. It runs on faulty files too, so as to find
	// every mistake; its result is used only if there is none.
	Read   func(*File) T
	Manual Manual
}

// File is a scenario being read: its head, and the mappings in which a rule set finds the rest.
type File struct {
	Head
	// Body is the top level, and Armies the two items of "sides".
	Body   *Map
	Armies [2]*Map
}

// Side reads a side's id as its index.
func (f *File) Side(n *Node, into *int) bool {
	// While an id is itself at fault, no mention of one can be judged.
	return f.Sides[0].ID != "" && f.Sides[1].ID != "" && OneOf(n.Open().Inherits(), into, "side", []string{f.Sides[0].ID, f.Sides[1].ID})
}

// Scenario is a scenario without mistakes.
type Scenario[T any] struct {
	Head
	RulesTitle string
	// Source is YAML that gives the same scenario on its own.
	Source string
	Setup  T
}

// Reader reads the scenarios of some rule sets. What is wrong inside one comes back as [*Mistakes].
type Reader[T any] struct {
	Rules    []Rules[T]
	Builtins Builtins
}

// Reader returns a reader of this rule set alone. builtins may be nil.
func (r Rules[T]) Reader(builtins fs.FS) Reader[T] {
	return Reader[T]{[]Rules[T]{r}, Builtins{builtins}}
}

// MustBuiltin returns the setup of a built-in scenario, and panics if it is faulty.
func (r Reader[T]) MustBuiltin(id string, overrides ...Override) T {
	s, err := r.Builtin(id, overrides...)
	if err != nil {
		panic(fmt.Sprintf("scenario: the built-in %s is faulty:\n%v", id, err))
	}
	return s.Setup
}

// Open reads the built-in scenario of that name, or else the file.
func (r Reader[T]) Open(name string, overrides ...Override) (*Scenario[T], error) {
	doc, err := r.Builtins.openOr(name, name, false)
	if err != nil {
		return nil, err
	}
	return r.read(doc, overrides)
}

// Builtin reads a built-in scenario. It never reads a file.
func (r Reader[T]) Builtin(id string, overrides ...Override) (*Scenario[T], error) {
	doc, err := r.Builtins.open(id)
	if err != nil {
		return nil, err
	}
	return r.read(doc, overrides)
}

// Parse reads a scenario from text, which may extend a built-in one. It never reads a file.
func (r Reader[T]) Parse(source string, overrides ...Override) (*Scenario[T], error) {
	return r.read(document{name: "scenario", data: []byte(source)}, overrides)
}

func (r Reader[T]) read(doc document, overrides []Override) (*Scenario[T], error) {
	work := new(reading)
	f, title, setup := r.walk(work, doc, overrides)
	if err := work.err(); err != nil {
		return nil, err
	}
	source, err := f.Body.node.source()
	if err != nil {
		return nil, err
	}
	if len(source) > MaxSize {
		work.errorf(Place{File: doc.name, Line: 1, Column: 1}, "with all that it extends and repeats, it is larger than the limit of 1 MB")
		return nil, work.err()
	}
	return &Scenario[T]{f.Head, title, string(source), setup}, nil
}

// walk reads a document to its end. The file is nil if a mistake leaves nothing for a rule set to read.
func (r Reader[T]) walk(work *reading, doc document, overrides []Override) (f *File, rulesTitle string, setup T) {
	root := work.load(r.Builtins, []document{doc})
	if root == nil {
		return nil, "", setup
	}
	rules, ok := r.rules(root)
	if !ok {
		return nil, "", setup
	}
	body := root.Map()
	for _, o := range rules.Options {
		body.options = append(body.options, o.Key)
	}
	for i, o := range overrides {
		work.override(root, i, o, body.options)
	}
	f = readHead(body, rules.ID, rules.Options, rules.Manual.Questions)
	setup = rules.Read(f)
	for _, m := range work.maps {
		m.close()
	}
	return f, rules.Title, setup
}

// rules finds the file's rule set, without which the rest cannot be judged.
func (r Reader[T]) rules(root *Node) (rules Rules[T], ok bool) {
	ids := make([]string, len(r.Rules))
	for i, rules := range r.Rules {
		ids[i] = rules.ID
	}
	n := root.child("rules")
	if i := 0; OneOf(n, &i, "rule set", ids) {
		return r.Rules[i], true
	}
	if n.Present() {
		return rules, false
	}
	for _, e := range root.entries {
		if keys := []string{"rules", "extends"}; Index(keys, e.name) < 0 && len(closest(e.name, keys)) > 0 {
			e.key.unknown("key", keys)
			return rules, false
		}
	}
	n.Errorf("rules is missing: name the rule set (%s), or give extends", words.List(ids, "or"))
	return rules, false
}

func readHead(body *Map, rules string, options []Option, questions []string) *File {
	f := &File{Head: Head{Rules: rules, Options: slices.Clone(options)}, Body: body}
	format := body.Need("format")
	if format.used().ranged(KindInteger, Format, Format, Format); format.text == "1" {
		format.used().value = float64(Format)
	} else if format.Present() {
		format.Expected("the number 1")
	}
	body.Need("title").Text(&f.Title, MaxName)
	OneOf(body.Get("rules").Unset(), new(int), "rule set", []string{rules})
	body.Get("extends").Word("one built-in id or file")
	body.Get("date").Text(&f.Date, MaxName)
	body.Get("length").Text(&f.Length, MaxName)
	body.Get("summary").Text(&f.Summary, MaxSentence)
	f.History = body.Get("history").Paragraphs()
	f.Briefing = body.Get("briefing").Paragraphs()
	f.Reconstructed = body.Get("reconstructed").Paragraphs()
	chosen := body.Get("options").Map()
	for i := range f.Options {
		f.Options[i].read(chosen.Get(f.Options[i].Key))
	}
	f.readSides(body.Need("sides").Count(1, len(f.Sides)))
	f.readGuide(body.Get("guide"), questions)
	return f
}

func (f *File) readSides(n *Node) {
	if n.Present() && len(n.items) != len(f.Sides) {
		n.Errorf("sides needs a list of two, each starting with \"- id:\"")
	}
	var ids [2]*Node
	for i := range f.Sides {
		side := &Node{reading: n.reading, place: n.place}
		if i < len(n.items) {
			side = n.items[i]
		}
		f.Armies[i] = side.Map()
		ids[i] = f.Armies[i].Need("id")
		f.Sides[i].read(ids[i], f.Armies[i])
	}
	if id := f.Sides[0].ID; id != "" && fold(id) == fold(f.Sides[1].ID) {
		ids[1].Conflict(ids[0], "both sides have the id %q", id)
		f.Sides[1].ID = ""
	}
}

// A side's id stands in paths, JSON keys and pages.
var sideID = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,23}$`)

var adjectives = map[string]string{"Rome": "Roman", "Carthage": "Carthaginian", "Syracuse": "Syracusan"}

func (s *Side) read(id *Node, m *Map) {
	const form = "a word of up to 24 letters (a to z), digits, - and _ that starts with a letter"
	word, ok := id.Like(`^[A-Za-z][A-Za-z0-9_-]{0,23}$`).Word(form)
	switch word = strings.ToLower(word); {
	case !ok:
	case !sideID.MatchString(word):
		id.Expected(form)
	case word == "spectator":
		id.Errorf("the id spectator is kept for those who watch a game; choose another")
	default:
		s.ID, s.Name = word, strings.ToUpper(word[:1])+word[1:]
	}
	m.Get("name").Inherits().Text(&s.Name, MaxName)
	s.Adjective = cmp.Or(adjectives[s.Name], s.Name)
	m.Get("adjective").Inherits().Text(&s.Adjective, MaxName)
	m.Get("summary").Text(&s.Summary, MaxSentence)
}
