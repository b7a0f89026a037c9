package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/scene"
	"punica/internal/words"
)

// Aided is the opening state of a battle whose rule set has a table companion.
type Aided interface {
	Companion() Companion
}

// Companion keeps the books of a battle that is fought on a real table and not mirrored on screen.
// It is a pointer to what JSON saves of it between two answers, and all of that is public.
type Companion interface {
	// Form returns what can be done now. Its functions change this companion.
	Form() Form
	// End returns the battle as [Battle.Read] takes it, and whether its books say who has won.
	End() (end any, decided bool)
	// Audit refuses books that cannot be this battle's.
	Audit() error
}

// Form is one screen of a companion.
type Form struct {
	Prompt, Help, Rule string
	Knobs              []Knob
	Buttons            []Button
	Sections           []scene.Section
}

// Knob is a setting of a form. Its name, and each of its values, is unique.
type Knob struct {
	Name, Group string
	Values      []string
	At          int
	Set         func(int)
}

// Button is something that a companion does. Its label is unique.
type Button struct {
	Label string
	Press func(*Desk)
}

// Pick adds a knob that sets an index of some values.
func (f *Form) Pick(group, name string, at *int, values ...string) {
	f.Knobs = append(f.Knobs, Knob{name, group, values, *at, func(n int) { *at = n }})
}

// Switch adds a knob of no or yes.
func (f *Form) Switch(group, name string, on *bool) {
	k := Knob{name, group, []string{"No", "Yes"}, 0, func(n int) { *on = n == 1 }}
	if *on {
		k.At = 1
	}
	f.Knobs = append(f.Knobs, k)
}

// Number adds a knob from 0 to most.
func (f *Form) Number(group, name string, at, most int, set func(int)) {
	f.Knobs = append(f.Knobs, Knob{name, group, numerals(most), at, set})
}

// Offer adds a button.
func (f *Form) Offer(label string, press func(*Desk)) {
	f.Buttons = append(f.Buttons, Button{label, press})
}

func numerals(most int) (values []string) {
	for n := range most + 1 {
		values = append(values, strconv.Itoa(n))
	}
	return values
}

// Desk is where a companion's dice fall. The zero Desk has no dice, and tells nobody.
type Desk struct {
	table Table[string]
	told  []scene.Event
}

// Roll implements [Dice].
func (d *Desk) Roll(r Roll) []uint8 { return d.table.Roll(r) }

// Watching is always true, since the form shows what has just happened.
func (d *Desk) Watching() bool { return true }

// Note tells everyone. The event loses its pieces, cards and turns, which the screen does not show.
func (d *Desk) Note(_ scene.Audience, e scene.Event) {
	if e.Kind != scene.EventRoll {
		e.Kind = scene.EventNote
	}
	e.Piece, e.Path, e.Card = "", nil, ""
	if d.told = append(d.told, e); d.table != nil {
		d.table.Note(scene.Everyone, e)
	}
}

// Lend lets a rule set's own procedures run at a desk, with answer in place of the players.
func Lend[A comparable](d *Desk, answer func(Question[A]) A) Table[A] { return lent[A]{d, answer} }

type lent[A comparable] struct {
	*Desk
	answer func(Question[A]) A
}

func (l lent[A]) Menu() []A           { return nil }
func (l lent[A]) Ask(q Question[A]) A { return l.answer(q) }
func (l lent[A]) Draw(d Draw) int     { return l.table.Draw(d) }
func (l lent[A]) Fight(Battle) Report { panic("game: a battle holds no battle") }

const companionKind = "companion"

// ledger is a companion between two answers. Nothing changes what it refers to, so assignment copies it.
type ledger struct {
	Books json.RawMessage `json:"books,omitempty"`
	// Told is what the last button did, and Fresh is set until the next answer.
	Told  []scene.Event `json:"told,omitempty"`
	Fresh bool          `json:"fresh,omitempty"`
}

func (l *ledger) read(a Aided) (Companion, error) {
	c := a.Companion()
	if l.Books != nil {
		if err := json.Unmarshal(l.Books, c); err != nil {
			return nil, err
		}
	}
	return c, c.Audit()
}

// open is read for books that have passed their audit.
func (l *ledger) open(a Aided) Companion {
	c, err := l.read(a)
	if err != nil {
		panic(fmt.Sprintf("game: a companion cannot read its own books: %v", err))
	}
	return c
}

// entry is one answer to a form.
type entry struct {
	scene.Choice
	press func(*Desk)
}

func (f Form) entries() (all []entry) {
	for _, b := range f.Buttons {
		all = append(all, entry{scene.Choice{Action: "do " + words.Slug(b.Label), Label: b.Label}, b.Press})
	}
	for _, k := range f.Knobs {
		for i, value := range k.Values {
			if i != k.At {
				all = append(all, entry{scene.Choice{Action: "set " + words.Slug(k.Name) + " " + words.Slug(value), Label: value, Dial: k.Name}, func(*Desk) { k.Set(i) }})
			}
		}
	}
	return all
}

// step asks a side for one answer, and returns it if it is one of the ways out.
func (l *ledger) step(t Table[string], a Aided, side Side, ways ...string) string {
	c := l.open(a)
	entries, menu := c.Form().entries(), slices.Clone(ways)
	for _, e := range entries {
		menu = append(menu, e.Action)
	}
	answer := t.Ask(Question[string]{Side: side, Kind: companionKind, Options: menu})
	i := slices.Index(menu, answer) - len(ways)
	if l.Fresh = false; i < 0 {
		return answer
	}
	d := Desk{table: t}
	if entries[i].press(&d); d.told != nil {
		l.Told, l.Fresh = d.told, true
	}
	var err error
	if l.Books, err = json.Marshal(c); err != nil {
		panic(fmt.Sprintf("game: a companion cannot write its books: %v", err))
	}
	return ""
}

// present words the question of step.
func (l *ledger) present(a Aided, ways ...scene.Choice) scene.Question {
	f := l.open(a).Form()
	q := scene.Question{Prompt: f.Prompt, Help: f.Help, Rule: f.Rule, Choices: ways, Printable: true, Sheet: &scene.Sheet{Title: "Companion", Sections: f.Sections}}
	for _, e := range f.entries() {
		q.Choices = append(q.Choices, e.Choice)
	}
	for _, k := range f.Knobs {
		q.Dials = append(q.Dials, scene.Dial{Name: k.Name, Group: k.Group, Value: k.Values[k.At]})
	}
	last, line := scene.Section{Title: "Just now"}, ""
	for _, e := range l.Told {
		line = retell(e)
		last.Say(e.Rule, line)
	}
	if l.Fresh {
		q.Prompt = line
	}
	if last.Rows != nil {
		q.Sheet.Sections = append(q.Sheet.Sections, last)
	}
	return q
}

// retell puts an event and its dice on one line.
func retell(e scene.Event) string {
	text, faces := e.Text, []string{}
	for _, die := range e.Dice {
		faces = append(faces, die.Face)
	}
	if len(faces) > 0 {
		text = strings.TrimSuffix(text, ".") + " (" + strings.Join(faces, ", ") + ")."
	}
	if e.Result != "" {
		text += " " + strings.TrimSuffix(e.Result, ".") + "."
	}
	return text
}
