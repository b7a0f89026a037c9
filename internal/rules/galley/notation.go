package galley

import (
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
)

// Action is one answer. Which fields count depends on the verb; the rest are zero.
type Action struct {
	Verb Verb
	// A squadron is given as its first Ship, afloat or not.
	Ship, Target ID
	Course       Course
	Spot         Spot
}

// Spot is a place in hundredths of an inch, and a heading in degrees.
type Spot struct{ X, Y, Heading int16 }

func (p Spot) pose() geom.Pose {
	return geom.Pose{Vec: geom.Vec{X: int64(p.X) * hair, Y: int64(p.Y) * hair}, Heading: geom.Angle(p.Heading) * geom.Degree}
}

// Verb is the kind of an action.
type Verb uint8

// The verbs, with an example of each one's text.
const (
	Done     Verb = iota // done
	Drop                 // drop D5
	Appoint              // commander B2
	Shift                // shift B2 12.5 7 0: one ship to x, y and a heading
	Carry                // carry B2 12.5 7 0: the same, and its squadron with it
	Line                 // line B2 12.5 7 0: the same, with its squadron abreast
	Column               // column B2 12.5 7 0: the same, with its squadron in line ahead
	Place                // place B
	PlaceAll             // ready
	First                // first
	Second               // second
	Activate             // activate B
	Body                 // body B2
	Move                 // move B2 1 R45 2.5: legs in inches, and turns to the left or right in degrees
	Ram                  //nolint:revive // ram B2 F1 1 L30 1.75
	Rake                 // rake B2 F1 3
	Astern               // astern B2
	About                // about B2
	Stay                 // stay B2
	Shoot                // shoot B2 F1
	Grapple              // grapple B2 F1
)

// verbForm says what follows a verb in text: a squadron or so many ships, and then a spot or a course.
type verbForm struct {
	word                   string
	ships                  int
	squadron, spot, course bool
}

var verbs = []verbForm{
	Done: {word: "done"}, Drop: {word: "drop", ships: 1}, Appoint: {word: "commander", ships: 1},
	Shift: {word: "shift", ships: 1, spot: true}, Carry: {word: "carry", ships: 1, spot: true},
	Line: {word: "line", ships: 1, spot: true}, Column: {word: "column", ships: 1, spot: true},
	Place: {word: "place", ships: 1, squadron: true}, PlaceAll: {word: "ready"}, First: {word: "first"}, Second: {word: "second"},
	Activate: {word: "activate", ships: 1, squadron: true}, Body: {word: "body", ships: 1},
	Move: {word: "move", ships: 1, course: true}, Ram: {word: "ram", ships: 2, course: true}, Rake: {word: "rake", ships: 2, course: true},
	Astern: {word: "astern", ships: 1}, About: {word: "about", ships: 1}, Stay: {word: "stay", ships: 1},
	Shoot: {word: "shoot", ships: 2}, Grapple: {word: "grapple", ships: 2},
}

// example returns a line that shows the form.
func (f verbForm) example() string {
	words := []string{f.word, "B2", "F1"}[:1+f.ships]
	switch {
	case f.squadron:
		words[1] = "B"
	case f.spot:
		words = append(words, "12.5 7 90")
	case f.course:
		words = append(words, "1 R45 2.5")
	}
	return strings.Join(words, " ")
}

// Format implements [game.Notation].
func (s *State) Format(a Action) string {
	form := verbs[a.Verb]
	words := []string{form.word, s.names[a.Ship], s.names[a.Target]}[:1+form.ships]
	switch {
	case form.squadron:
		words[1] = s.Of(a.Ship).Letter
	case form.spot:
		at := a.Spot.pose()
		words = append(words, ruler.Format(at.X), ruler.Format(at.Y), strconv.Itoa(int(a.Spot.Heading)))
	case form.course:
		for i, leg := range a.Course.Legs[:a.Course.turns()+1] {
			if leg > 0 {
				words = append(words, ruler.Format(int64(leg)*hair))
			}
			if i < a.Course.turns() {
				words = append(words, pick(a.Course.Turns[i] < 0, "L", "R")+strconv.Itoa(geom.Abs(int(a.Course.Turns[i]))))
			}
		}
	}
	return strings.Join(words, " ")
}

// Parse implements [game.Notation].
func (s *State) Parse(text string) (Action, error) {
	words := strings.Fields(strings.ToUpper(text))
	verb := slices.IndexFunc(verbs, func(f verbForm) bool { return len(words) > 0 && strings.EqualFold(f.word, words[0]) })
	if verb < 0 {
		return Action{}, game.Refuse("", "%.40q is not an order at sea.", text)
	}
	a, form := Action{Verb: Verb(verb)}, verbs[verb]
	ok := len(words) > form.ships
	for i, id := range []*ID{&a.Ship, &a.Target}[:min(form.ships, len(words)-1)] {
		ship, found := s.find(words[1+i] + pick(form.squadron, "1", ""))
		if *id = ship; !found {
			return Action{}, game.Refuse("", "There is no %s %.20q.", pick(form.squadron, "squadron", "ship"), words[1+i])
		}
	}
	if ok {
		switch rest := words[1+form.ships:]; {
		case form.spot:
			a.Spot, ok = parseSpot(rest)
		case form.course:
			a.Course, ok = parseCourse(rest)
		default:
			ok = len(rest) == 0
		}
	}
	if !ok {
		return Action{}, game.Refuse("", "Write that order like this: %s.", form.example())
	}
	return a, nil
}

// find returns the ship of a name.
func (f *Field) find(name string) (ID, bool) {
	i := slices.Index(f.names, name)
	return ID(max(i, 0)), i >= 0
}

func parseSpot(words []string) (Spot, bool) {
	if len(words) != 3 {
		return Spot{}, false
	}
	x, okX := ruler.Parse(words[0], maxInches*Inch)
	y, okY := ruler.Parse(words[1], maxInches*Inch)
	heading, err := strconv.ParseUint(words[2], 10, 16)
	return Spot{int16(x / hair), int16(y / hair), int16(heading % 360)}, okX && okY && err == nil
}

func parseCourse(words []string) (c Course, ok bool) {
	for _, word := range words {
		if word[0] != 'L' && word[0] != 'R' {
			length, ok := ruler.Parse(word, maxInches*Inch)
			if !ok || c.Legs[c.turns()] != 0 {
				return c, false
			}
			c = c.ahead(length)
			continue
		}
		degrees, err := strconv.ParseUint(word[1:], 10, 7)
		if err != nil || degrees == 0 || c.turns() == maxTurns {
			return c, false
		}
		c = c.turn(pick(word[0] == 'L', -1, 1) * int(degrees))
	}
	return c, c != Course{}
}

// maxInches bounds every length, so that its hundredths fit an action.
const maxInches = 300

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
