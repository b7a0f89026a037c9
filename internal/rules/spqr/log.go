package spqr

import (
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

var facingWords = []string{"north", "north-north-east", "north-east", "east", "south-east", "south-south-east",
	"south", "south-south-west", "south-west", "west", "north-west", "north-north-west"}

// words fills in a format. Its arguments are plain numbers, so that a playout pays nothing to pass them:
// {u} is a unit, {l} a leader, {h} a hex, {s} a side, {f} a facing, {n} a number and {k} a number of hits.
func (s *State) words(format string, args ...int) string {
	return s.fill(new(scene.Event), format, args)
}

// fill is words that also points an event at the first piece or side named.
func (s *State) fill(e *scene.Event, format string, args []int) string {
	var b strings.Builder
	for _, n := range args {
		before, rest, _ := strings.Cut(format, "{")
		b.WriteString(before)
		piece, side := "", game.Nobody
		switch format = rest[2:]; rest[0] {
		case 'u':
			piece, side = s.Counters[n].Key, s.Counters[n].Side
			b.WriteString(s.Counters[n].Label)
		case 'l':
			piece, side = s.Officers[n].Key, s.Officers[n].Side
			b.WriteString(s.leaderName(LeaderID(n)))
		case 's':
			side = game.Side(n)
			b.WriteString(s.Armies[n].Name)
		case 'h':
			b.WriteString(s.Name(Hex(n)))
		case 'f':
			b.WriteString(facingWords[n])
		case 'k':
			b.WriteString(several(n, "hit"))
		default:
			b.WriteString(strconv.Itoa(n))
		}
		if e.Side == "" && side != game.Nobody {
			e.Piece, e.Side = piece, s.Armies[side].ID
		}
	}
	return words.Sentence(b.String() + format)
}

func (s *State) leaderName(l LeaderID) string {
	if s.Leaders[l].Is(replaced) {
		return s.Officers[l].Name + "'s successor"
	}
	return s.Officers[l].Name
}

// several writes a number with its noun: "no hits", "1 hit".
func several(n int, noun string) string {
	if n == 0 {
		return "no " + noun + "s"
	}
	return words.Count(n, noun, noun+"s")
}

// event words an event. What follows a bar in the format is its result.
func (s *State) event(kind scene.EventKind, rule, format string, args ...int) scene.Event {
	e := scene.Event{Kind: kind, Rule: rule}
	text, result, _ := strings.Cut(s.fill(&e, format, args), "|")
	e.Text, e.Result = text, words.Sentence(result)
	return e
}

// note publishes an event. It points at a piece only while the piece can be seen, or as it is lost.
func (s *State) note(t Table, e scene.Event) {
	key := strings.ToLower(e.Piece)
	if e.Kind != scene.EventLoss && !s.Units[s.unitKeys[key]].Where.visible() && !s.Leaders[s.staffKeys[key]].Where.visible() {
		e.Piece = ""
	}
	t.Note(scene.Everyone, e)
}

func (w Where) visible() bool { return w == OnMap || w == Waiting }

// tell says what has just happened.
func (s *State) tell(t Table, kind scene.EventKind, rule, format string, args ...int) {
	if t.Watching() {
		s.note(t, s.event(kind, rule, format, args...))
	}
}

// tellAt is tell for something that happens along a path.
func (s *State) tellAt(t Table, kind scene.EventKind, path []Hex, rule, format string, args ...int) {
	if t.Watching() {
		e := s.event(kind, rule, format, args...)
		e.Path = s.cellNames(path)
		s.note(t, e)
	}
}

func (s *State) cellNames(hexes []Hex) (names []string) {
	for _, h := range hexes {
		if s.On(h) {
			names = append(names, s.Name(h))
		}
	}
	return names
}

// rolled tells of a roll. telling marks a die that had an effect.
func (s *State) rolled(t Table, w *throw, telling bool, rule, format string, args ...int) {
	if t.Watching() {
		s.note(t, w.onto(s.event(scene.EventRoll, rule, format, args...), telling))
	}
}

func (w *throw) onto(e scene.Event, telling bool) scene.Event {
	e.Dice, e.Modifiers = []scene.Die{{Face: strconv.Itoa(w.face), Numeral: true}}, w.list
	if telling {
		e.Dice[0].Effect = scene.DieHit
	}
	return e
}

// pick returns yes or no.
func pick[T any](which bool, yes, no T) T {
	if which {
		return yes
	}
	return no
}

// route collects the hexes of a move for the log.
type route struct {
	hexes [24]Hex
	n     int
}

func (r *route) add(h Hex) {
	if r.n < len(r.hexes) && (r.n == 0 || r.hexes[r.n-1] != h) {
		r.hexes[r.n] = h
		r.n++
	}
}

func (r *route) all() []Hex { return r.hexes[:r.n] }

// fault is a reason to refuse. A nil one allows.
type fault struct{ rule, text string }

func (f *fault) err() error {
	if f == nil {
		return nil
	}
	return &game.Refusal{Reason: f.text, Rule: f.rule}
}

func (f *fault) fact() *scene.Fact {
	if f == nil {
		return nil
	}
	return &scene.Fact{Text: f.text, Rule: f.rule}
}
