package spqr

import (
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scenario"
)

// forms gives each verb's word and what follows it: u a unit, w a unit or stack ("A+B"), t a target, l a leader,
// h a hex, f a facing, s a side, n a number, c a stance, * any units, and p the rest of a move.
var forms = [...]struct{ word, args string }{
	Pass: {"pass", ""}, Done: {"done", ""}, Bid: {"bid", "sn"}, Declare: {"stance", "c"},
	Place: {"place", "whf"}, Post: {"post", "lh"}, Ready: {"ready", ""}, Plan: {"plan", "l"}, Feign: {"feign", "l"},
	Activate: {"activate", "l"}, Trump: {"trump", "l"}, Defer: {"defer", ""}, Momentum: {"momentum", ""},
	Line: {"line", "*"}, Pick: {"pick", "u"}, Summon: {"summon", "l"}, Stay: {"stay", "u"}, Move: {"move", "wp"},
	Lead: {"lead", "lh"}, Depart: {"depart", "lh"}, Fire: {"fire", "ut"}, Harass: {"harass", "ut"}, Recover: {"recover", "u"},
	Rally: {"rally", "u"}, Swap: {"swap", "u"}, Replace: {"replace", "lh"}, Recall: {"recall", ""}, Extend: {"extend", "uh"},
	Charge: {"charge", ""}, Shoot: {"shoot", "ut"}, Withdraw: {"withdraw", "h"}, WithdrawLine: {"withdraw-line", ""},
	PullBack: {"pull-back", ""}, Face: {"face", "f"}, Evade: {"evade", "h"}, Follow: {"follow", ""},
	Attack: {"attack", "u"}, Spare: {"spare", "u"}, Assign: {"assign", "ut"}, Fight: {"fight", ""}, OpenRanks: {"open-ranks", ""},
	Choose: {"choose", "u"}, Advance: {"advance", "uhf"}, Go: {"go", "h"}, Refuge: {"refuge", ""},
}

// inLine ends an order that is one of a whole line's.
const inLine = "in-line"

var (
	opWords  = map[Op]string{PivotLeft: "pivot-left", PivotRight: "pivot-right", Exit: "exit", Quit: "quit"}
	argNouns = map[byte]string{'u': "a unit", 'w': "a unit", 't': "a target", 'l': "a leader", 'h': "a hex", 'f': "a facing",
		's': "a side", 'n': "a number", 'c': "run or hold", '*': "units", 'p': "a path"}
)

func (f *Field) targetKey(id ID) string {
	if id >= MaxUnits {
		return f.Officers[id-MaxUnits].Key
	}
	return f.Counters[id].Key
}

// Format implements [game.Notation].
func (s *State) Format(a Action) string {
	words := []string{forms[a.Verb].word}
	for _, arg := range forms[a.Verb].args {
		switch arg {
		case 'u', 'w':
			words = append(words, s.Counters[a.Unit].Key+pick(a.With != 0, "+", "")+s.Counters[a.With].Key)
		case 't':
			words = append(words, s.targetKey(a.Target))
		case 'l':
			words = append(words, s.Officers[a.Leader].Key)
		case 'h':
			words = append(words, s.Name(a.Hex))
		case 'f':
			words = append(words, facingNames[a.Face])
		case 's':
			words = append(words, s.Armies[a.Side].ID)
		case 'n':
			words = append(words, strconv.Itoa(int(a.Points)))
		case 'c':
			words = append(words, stanceNames[a.Stance])
		case '*':
			words = append(words, s.keys(&a.Set)...)
		case 'p':
			words = s.formatPath(words, &a)
		}
	}
	if a.InLine {
		words = append(words, inLine)
	}
	return strings.Join(words, " ")
}

func (s *State) keys(set *Set) (keys []string) {
	for id := range set.All {
		keys = append(keys, s.Counters[id].Key)
	}
	return keys
}

func (s *State) formatPath(words []string, a *Action) []string {
	if a.Ride {
		words = append(words, "ride")
	}
	if a.Hex != Nowhere {
		words = append(words, "enter", s.Name(a.Hex))
	}
	for _, op := range a.Path[:a.Path.Len()] {
		switch op.Kind() {
		case Stride:
			words = append(words, dirNames[op&15])
		case Turn, Form:
			words = append(words, pick(op.Kind() == Turn, "face", "form"), facingNames[op&15])
		case Loose:
			words = append(words, "fire", s.targetKey(a.Target))
		default:
			words = append(words, opWords[op])
		}
	}
	return words
}

// parser reads the words of an action, and keeps the first mistake.
type parser struct {
	*State
	rest []string
	err  error
}

// Parse implements [game.Notation]. A hex may stand for the unit on top of it.
func (s *State) Parse(text string) (Action, error) {
	p := parser{State: s, rest: strings.Fields(strings.ToLower(text))}
	word := p.next()
	verb := slices.IndexFunc(forms[:], func(f struct{ word, args string }) bool { return f.word == word })
	if verb < 0 {
		return Action{}, game.Refuse("", "%.40q is not an action of this game.", word)
	}
	a := Action{Verb: Verb(verb)}
	if n := len(p.rest) - 1; n >= 0 && p.rest[n] == inLine && (a.Verb == Move || a.Verb == Fire || a.Verb == Harass) {
		a.InLine, p.rest = true, p.rest[:n]
	}
	for _, arg := range []byte(forms[verb].args) {
		if len(p.rest) == 0 {
			return Action{}, game.Refuse("", "%q needs %s.", word, argNouns[arg])
		}
		p.read(&a, arg)
	}
	if p.err == nil && len(p.rest) > 0 {
		p.err = game.Refuse("", "%.40q is more than %q takes.", strings.Join(p.rest, " "), word)
	}
	return a, p.err
}

func (p *parser) next() (word string) {
	if len(p.rest) > 0 {
		word, p.rest = p.rest[0], p.rest[1:]
	}
	return word
}

func (p *parser) need(ok bool, word, what string) {
	if !ok && p.err == nil {
		p.err = game.Refuse("", "%.40q is not %s.", word, what)
	}
}

func (p *parser) index(names []string, what string) int {
	word := p.next()
	i := scenario.Index(names, word)
	p.need(i >= 0, word, what)
	return max(i, 0)
}

func (p *parser) unit(word string) ID {
	id := p.unitKeys[word]
	if id == 0 {
		id = p.Top(p.byName[word])
	}
	p.need(id != 0, word, "a unit, or a hex with one")
	return id
}

func (p *parser) target() ID {
	word := p.next()
	if l := p.staffKeys[word]; l != 0 {
		return MaxUnits + ID(l)
	}
	return p.unit(word)
}

func (p *parser) hex() Hex {
	word := p.next()
	p.need(p.byName[word] != Nowhere, word, "a hex of this map")
	return p.byName[word]
}

func (p *parser) read(a *Action, arg byte) {
	switch arg {
	case 'u':
		a.Unit = p.unit(p.next())
	case 'w':
		top, under, both := strings.Cut(p.next(), "+")
		if a.Unit = p.unit(top); both {
			a.With = p.unit(under)
		}
	case 't':
		a.Target = p.target()
	case 'l':
		word := p.next()
		a.Leader = p.staffKeys[word]
		p.need(a.Leader != 0, word, "a leader")
	case 'h':
		a.Hex = p.hex()
	case 'f':
		a.Face = Facing(p.index(facingNames, "a facing"))
	case 's':
		a.Side = game.Side(p.index([]string{p.Armies[0].ID, p.Armies[1].ID}, "a side"))
	case 'n':
		word := p.next()
		n, err := strconv.ParseUint(word, 10, 16)
		p.need(err == nil, word, "a whole number")
		a.Points = uint16(n)
	case 'c':
		a.Stance = Run + Stance(p.index(stanceNames[Run:], "run or hold"))
	case '*':
		for len(p.rest) > 0 {
			a.Set.Add(p.unit(p.next()))
		}
	case 'p':
		p.path(a)
	}
}

func (p *parser) path(a *Action) {
	for n := 0; len(p.rest) > 0 && p.err == nil; {
		var op Op
		switch word := p.next(); word {
		case "ride":
			a.Ride = true
			continue
		case "enter":
			a.Hex = p.hex()
			continue
		case "face":
			op = turnOp(Facing(p.index(facingNames, "a facing")))
		case "form":
			op = formOp(Facing(p.index(facingNames, "a facing")))
		case "fire":
			p.need(a.Target == 0, word, "allowed twice in a move")
			op, a.Target = Loose, p.target()
		default:
			if d := scenario.Index(dirNames, word); d >= 0 {
				op = stepOp(Dir(d))
			}
			for known, name := range opWords {
				op = pick(name == word, known, op)
			}
			p.need(op != 0, word, "a step, such as NE, or a turn, such as \"face N\"")
		}
		if p.need(n < len(a.Path), "the move", "that long"); p.err == nil {
			a.Path[n] = op
			n++
		}
	}
}
