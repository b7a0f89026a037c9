package dba

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
)

// names holds the IDs that players see: each army's letter, and a place in its order of battle. 00 is its camp.
// The third letter is for the elements that an umpire adds.
var names = func() (all [3][MaxElements + reinforcements + 1]string) {
	for side := range all {
		for i := range all[side] {
			all[side][i] = fmt.Sprintf("%c%02d", 'a'+side, i)
		}
	}
	return all
}()

// Name returns an element's ID in actions and scenes, such as "a07".
func (f *Field) Name(id ID) string {
	if id >= f.added {
		return names[2][id-f.added+1]
	}
	side := f.origin(id)
	return names[side][id-f.Camp[side]]
}

// Find returns the element of a name, or None.
func (s *State) Find(name string) ID {
	if name = strings.ToLower(name); len(name) < 2 || name[0] < 'a' || name[0] > 'c' {
		return None
	}
	first := [...]ID{s.Camp[0], s.Camp[1], s.added - 1}[name[0]-'a']
	n, err := strconv.ParseUint(name[1:], 10, 8)
	if id := int(first) + int(n); err == nil && id < len(s.Elements) && s.Name(ID(id))[0] == name[0] {
		return ID(id)
	}
	return None
}

func (f *Field) nameAll(who geom.Set) (list []string) {
	for id := range who.All {
		list = append(list, f.Name(id))
	}
	return list
}

var (
	formationKeys = []string{"line", "wide", "deep", "left", "right"}
	edgeKeys      = []string{"north", "east", "south", "west"}
	horseKeys     = []string{Cv: "cv", LH: "lh"}
)

// grammar gives each verb's word, and a letter for each thing that follows it: an element, another, a set,
// the heads, a pose, an X, a number from 1, a card, a formation, an edge, a kind of terrain or a type of horse.
var grammar = [verbCount]struct{ word, takes string }{
	Done: {"done", ""}, Pass: {"pass", ""},
	Move: {"move", "ip"}, Enter: {"enter", "ip"}, March: {"group", "w"}, Narrow: {"column", "wh"},
	Retire: {"retire", ""}, Wait: {"wait", ""}, Extra: {"extra", ""}, Seize: {"seize", ""},
	Fight: {"fight", "i"}, FightAll: {"fight-all", ""}, Shoot: {"shoot", "i"}, Aim: {"aim", "io"},
	Boost: {"boost", "n"}, Reroll: {"reroll", "n"},
	Give: {"give", "n"}, Double: {"double", ""}, Withdraw: {"withdraw", ""}, Hinder: {"hinder", ""}, Halt: {"halt", ""},
	Play: {"play", "c"}, Recruit: {"recruit", "tn"}, Desert: {"desert", "i"},
	Redo: {"redraw", ""}, Alter: {"alter", "ng"}, Edge: {"edge", "e"}, GoFirst: {"first", ""}, GoSecond: {"second", ""},
	Pitch: {"camp", "x"}, Form: {"form", "f"}, Place: {"place", "wip"}, Swap: {"swap", "io"},
	Garrison: {"garrison", "i"}, Assign: {"assign", "wn"}, Mount: {"general", "i"},
}

// decimal writes a number of units, of which one is a power of ten, with no needless digits.
func decimal(n, one int64) string {
	return strconv.FormatFloat(float64(n)/float64(one), 'f', -1, 64)
}

func (f *Field) setText(who geom.Set) string {
	var runs []string
	for id := range who.All {
		switch starts, ends := id == 0 || !who.Has(id-1), !who.Has(id+1); {
		case starts:
			runs = append(runs, f.Name(id))
		case ends:
			runs[len(runs)-1] += "-" + f.Name(id)
		}
	}
	return strings.Join(runs, ",")
}

// Format implements [game.Notation]: "move a03 1200 640 90", "group a01-a06 wheel -15 ahead 120 slide 30".
func (s *State) Format(a Action) string {
	words := []string{grammar[a.Verb].word}
	add := func(more ...string) { words = append(words, more...) }
	pose := func(p geom.Pose) { add(decimal(p.X, Pace), decimal(p.Y, Pace), decimal(int64(p.Heading), 100)) }
	for _, thing := range grammar[a.Verb].takes {
		switch thing {
		case 'i':
			add(s.Name(a.ID))
		case 'o':
			add(s.Name(a.Other))
		case 'w':
			add(s.setText(a.Who))
		case 'h':
			add(s.setText(a.Heads))
		case 'p':
			pose(a.To)
		case 'x':
			add(decimal(a.To.X, Pace))
		case 'n':
			add(strconv.Itoa(int(a.N) + 1))
		default:
			keys, value := keysOf(thing, &a)
			add(keys[*value])
		}
	}
	if a.Detour {
		add("via")
		pose(a.Via)
	}
	for _, step := range a.Steps {
		if step.Wheel != 0 {
			add("wheel", decimal(int64(step.Wheel), 100))
		} else if step.Ahead != 0 {
			add("ahead", decimal(int64(step.Ahead), Pace))
		}
	}
	if a.Slide != 0 {
		add("slide", decimal(int64(a.Slide), Pace))
	}
	if a.By != 0 {
		add("by", strconv.Itoa(int(a.By)))
	}
	if a.Chip {
		add(chipWord(a.Verb))
	}
	return strings.Join(words, " ")
}

func chipWord(v Verb) string {
	if v == Fight {
		return "chip"
	}
	return "initiative"
}

// keysOf returns the words for a letter of the grammar, and the field that they set.
func keysOf(thing rune, a *Action) ([]string, *uint8) {
	switch thing {
	case 'c':
		return cardKeys[:], &a.N
	case 'f':
		return formationKeys, &a.N
	case 'e':
		return edgeKeys, &a.N
	case 'g':
		return groundKeys, (*uint8)(&a.Other)
	}
	return horseKeys, (*uint8)(&a.Other)
}

var groundKeys = []string{"hill", "steep-hill", "wood", "rough", "marsh", "village", "dunes", "oasis", "sea", "lake", "cliff", "river", "road", "great-river"}

// Key returns the word for one kind of terrain.
func (g Ground) Key() string { return groundKeys[bits.TrailingZeros16(uint16(g))] }

// parser reads the words of an action. After its first fault it reads nothing.
type parser struct {
	*State
	words []string
	err   error
}

func (p *parser) expected(what, got string) {
	switch {
	case p.err != nil:
	case got == "":
		p.err = game.Refuse("", "The action ends where it needs %s.", what)
	default:
		p.err = game.Refuse("", "The action needs %s, not %q.", what, got)
	}
}

func (p *parser) next() (word string) {
	if len(p.words) > 0 {
		word, p.words = p.words[0], p.words[1:]
	}
	return word
}

func (p *parser) element(word string) ID {
	id := p.Find(word)
	if id == None {
		p.expected("an element such as a01", word)
		return 0
	}
	return id
}

func (p *parser) set() (who geom.Set) {
	for run := range strings.SplitSeq(p.next(), ",") {
		first, last, ok := strings.Cut(run, "-")
		if !ok {
			last = first
		}
		from, to := p.element(first), p.element(last)
		for id := min(from, to); id <= max(from, to); id++ {
			who = who.With(id)
		}
	}
	return who
}

// number reads a decimal as a count of units, of which one make 1.
func (p *parser) number(one int64) int64 {
	const limit = 20000
	word := p.next()
	f, err := strconv.ParseFloat(word, 64)
	if err != nil || !(f >= -limit && f <= limit) {
		p.expected("a number", word)
		return 0
	}
	return (int64(f*float64(4*one)) + 2*int64(count(f > 0)-count(f < 0))) / 4
}

func (p *parser) ordinal() uint8 {
	word := p.next()
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 || n > maxFeatures {
		p.expected("the number of a general or a feature", word)
	}
	return uint8(n - 1)
}

func (p *parser) pose() geom.Pose {
	return geom.Pose{Vec: geom.Vec{X: p.number(Pace), Y: p.number(Pace)}, Heading: geom.Angle(p.number(100)).Norm()}
}

// Parse implements [game.Notation].
func (s *State) Parse(text string) (a Action, err error) {
	p := parser{State: s, words: strings.Fields(strings.ToLower(text))}
	word := p.next()
	for a.Verb < verbCount && grammar[a.Verb].word != word {
		a.Verb++
	}
	if a.Verb == verbCount {
		return Action{}, game.Refuse("", "%q is not an action of this game.", word)
	}
	for _, thing := range grammar[a.Verb].takes {
		switch thing {
		case 'i':
			a.ID = p.element(p.next())
		case 'o':
			a.Other = p.element(p.next())
		case 'w':
			a.Who = p.set()
		case 'h':
			a.Heads = p.set()
		case 'p':
			a.To = p.pose()
		case 'x':
			a.To.X = p.number(Pace)
		case 'n':
			a.N = p.ordinal()
		default:
			keys, value := keysOf(thing, &a)
			word := p.next()
			if *value = uint8(slices.Index(keys, word)); word == "" || int(*value) >= len(keys) {
				p.expected("one of "+strings.Join(strings.Fields(strings.Join(keys, " ")), ", "), word)
			}
		}
	}
	p.clauses(&a)
	return a, p.err
}

// clauses reads what may follow an action's fixed part.
func (p *parser) clauses(a *Action) {
	grouped, steps := a.Verb == March || a.Verb == Narrow, 0
	for len(p.words) > 0 && p.err == nil {
		switch word := p.next(); {
		case grouped && (word == "wheel" || word == "ahead") && steps == len(a.Steps):
			p.err = game.Refuse("DBA-20", "A group's move has at most three advances and wheels.")
		case grouped && word == "wheel":
			a.Steps[steps].Wheel = geom.Angle(p.number(100))
			steps += count(a.Steps[steps] != Step{})
		case grouped && word == "ahead":
			a.Steps[steps].Ahead = int32(p.number(Pace))
			steps += count(a.Steps[steps] != Step{})
		case grouped && word == "slide":
			a.Slide = int32(p.number(Pace))
		case !grouped && a.IsOrder() && word == "via":
			a.Via, a.Detour = p.pose(), true
		case a.IsOrder() && word == "by":
			a.By = p.ordinal() + 1
		case (a.Verb == Fight || a.Verb == Boost || a.Verb == Reroll) && word == chipWord(a.Verb):
			a.Chip = true
		default:
			p.expected("nothing more", word)
		}
	}
}
