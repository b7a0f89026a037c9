package cca

import (
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
)

// Action is one answer. Which fields count depends on the verb; the rest are zero.
type Action struct {
	Verb     Verb
	From, To Hex
	// N is a card, a number of flags, or the steps of a path. Bit i of Turns picks the rear hex of step i.
	N, Turns uint8
}

// Verb is the kind of an action.
type Verb uint8

// The verbs, with an example of each one's text.
const (
	Done        Verb = iota // done
	Play                    // play order-two-left
	Order                   // order B5
	OrderLeader             // order leader B5
	RallyUnit               // rally B5
	Move                    // move B5 C5
	MoveLeader              // move leader B5 C7
	Fire                    // fire B5 D5
	Attack                  // attack C5 D5
	Stand                   // stand
	Evade                   // evade
	StrikeFirst             // first strike
	CancelSword             // cancel sword
	KeepFlag                // keep flag
	Ignore                  // ignore 1
	Retreat                 // retreat D5 C5 B4: the unit's hex, then each step; an evasion too
	Escape                  // escape D5 C5: the same for a leader
	Leave                   // escape B5 A5 off
	Trample                 // rampage D5
	BattleBack              // battle back
	Advance                 // advance C5 D5: cavalry's extra hex too
	Hold                    // hold: no battle back, advance or bonus combat
)

// operands is what follows a verb in text.
type operands uint8

const (
	bare operands = iota
	oneHex
	twoHexes
	aCard
	aNumber
	aPath
)

var verbs = [...]struct {
	words string
	takes operands
}{
	Done: {"done", bare}, Play: {"play", aCard}, Order: {"order", oneHex}, OrderLeader: {"order leader", oneHex},
	RallyUnit: {"rally", oneHex}, Move: {"move", twoHexes}, MoveLeader: {"move leader", twoHexes},
	Fire: {"fire", twoHexes}, Attack: {"attack", twoHexes}, Stand: {"stand", bare}, Evade: {"evade", bare},
	StrikeFirst: {"first strike", bare}, CancelSword: {"cancel sword", bare}, KeepFlag: {"keep flag", bare},
	Ignore: {"ignore", aNumber}, Retreat: {"retreat", aPath}, Escape: {"escape", aPath}, Leave: {"escape", aPath},
	Trample: {"rampage", oneHex}, BattleBack: {"battle back", bare}, Advance: {"advance", twoHexes}, Hold: {"hold", bare},
}

var operandHints = [...]string{
	bare: "nothing more", oneHex: "one hex", twoHexes: "two hexes", aCard: "a card, such as order-two-left",
	aNumber: "a number", aPath: "the piece's hex and then each hex of its path",
}

// Card returns the card of a Play.
func (a Action) Card() Card { return Card(a.N) }

// End returns where a path leaves its piece.
func (a Action) End() Hex {
	if a.Verb == Leave {
		return Off
	}
	return a.To
}

// Path yields each hex that a Retreat, Escape or Leave steps into: range over it.
func (a Action) Path(yield func(Hex) bool) {
	edge, at := Bottom, a.From
	if a.To > a.From {
		edge = Top
	}
	for i := range a.N {
		if at = edge.Rear(at)[a.Turns>>i&1]; !yield(at) {
			return
		}
	}
}

// Crossed returns the hexes of Path.
func (a Action) Crossed() (set HexSet) {
	for h := range a.Path {
		set = set.With(h)
	}
	return set
}

// cells names the hexes of a path from its start.
func (a Action) cells() []string {
	names := []string{a.From.String()}
	for h := range a.Path {
		names = append(names, h.String())
	}
	return names
}

func (a Action) String() string {
	words := verbs[a.Verb].words
	switch verbs[a.Verb].takes {
	case oneHex:
		return words + " " + a.From.String()
	case twoHexes:
		return words + " " + a.From.String() + " " + a.To.String()
	case aCard:
		return words + " " + a.Card().Face().key
	case aNumber:
		return words + " " + strconv.Itoa(int(a.N))
	case aPath:
		if words += " " + strings.Join(a.cells(), " "); a.Verb == Leave {
			words += " " + Off.String()
		}
	}
	return words
}

// Format implements [game.Notation].
func (*State) Format(a Action) string { return a.String() }

// Parse implements [game.Notation].
func (*State) Parse(text string) (Action, error) {
	words := strings.Fields(strings.ToLower(text))
	for n := min(2, len(words)); n > 0; n-- {
		head := strings.Join(words[:n], " ")
		for v := range verbs {
			if verbs[v].words == head {
				return parseOperands(Verb(v), words[n:])
			}
		}
	}
	return Action{}, game.Refuse("", "%.40q is not an action of this game.", text)
}

func parseOperands(verb Verb, words []string) (a Action, err error) {
	a.Verb = verb
	takes := verbs[verb].takes
	switch {
	case takes == bare && len(words) == 0:
		return a, nil
	case takes == oneHex && len(words) == 1:
		a.From, err = parseHex(words[0])
		return a, err
	case takes == twoHexes && len(words) == 2:
		if a.From, err = parseHex(words[0]); err == nil {
			a.To, err = parseHex(words[1])
		}
		return a, err
	case takes == aCard:
		if card, ok := parseCard(strings.Join(words, "-")); ok {
			a.N = uint8(card)
			return a, nil
		}
	case takes == aNumber && len(words) == 1:
		if n, err := strconv.ParseUint(words[0], 10, 8); err == nil {
			a.N = uint8(n)
			return a, nil
		}
	case takes == aPath && len(words) >= 2:
		return parsePath(verb, words)
	}
	return a, game.Refuse("", "%q takes %s.", verbs[verb].words, operandHints[takes])
}

func parsePath(verb Verb, words []string) (a Action, err error) {
	if last := len(words) - 1; verb == Escape && words[last] == Off.String() {
		verb, words = Leave, words[:last]
	}
	a.Verb = verb
	if a.From, err = parseHex(words[0]); err != nil {
		return a, err
	}
	a.To = a.From
	edge := Bottom
	for i, word := range words[1:] {
		next, err := parseHex(word)
		if err != nil {
			return a, err
		}
		if i == 0 && next > a.From {
			edge = Top
		}
		rear := edge.Rear(a.To)
		turn := slices.Index(rear[:], next)
		if turn < 0 {
			return a, game.Refuse("CCA-4", "Every step must go to one of the two hexes behind: %s is not behind %s.", next, a.To)
		}
		a.To, a.N, a.Turns = next, a.N+1, a.Turns|uint8(turn)<<i
	}
	return a, nil
}

func parseHex(name string) (Hex, error) {
	h, ok := ParseHex(name)
	if !ok {
		return Off, game.Refuse("CCA-2", "%.12q is not a hex of the board.", strings.ToUpper(name))
	}
	return h, nil
}

func parseCard(key string) (Card, bool) {
	c := slices.IndexFunc(cards[:], func(f CardFace) bool { return f.key == key })
	return Card(c), c > int(NoCard)
}
