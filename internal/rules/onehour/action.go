package onehour

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scenario"
	"punica/internal/words"
)

// Verb is a kind of action.
type Verb uint8

// The verbs. Stay passes a unit over, Confront turns it to face an attacker, and Strike is Initiative's extra blow.
const (
	Done Verb = iota
	Move
	Charge
	Confront
	BreakOff
	Stay
	Shoot
	Strike
	Place
	Swap
	Lift
	Drop
	Appoint
	KeepEdge
	ChangeEdge
	GoFirst
	GoSecond
)

// forms gives each verb's word, and what follows it.
var forms = [...]string{
	Done: "done", Move: "move UNIT COURSE INCHES HEADING", Charge: "charge UNIT TARGET COURSE", Confront: "face UNIT TARGET",
	BreakOff: "break UNIT INCHES", Stay: "hold UNIT", Shoot: "shoot UNIT TARGET", Strike: "strike UNIT",
	Place: "place UNIT X Y HEADING", Swap: "swap UNIT TARGET", Lift: "lift UNIT", Drop: "drop UNIT", Appoint: "general UNIT",
	KeepEdge: "keep-edge", ChangeEdge: "change-edge", GoFirst: "go-first", GoSecond: "go-second",
}

// Action is one answer. What its verb does not use is zero.
type Action struct {
	Verb            Verb
	Unit, Target    ID
	course, heading int16
	distance, x, y  int32
}

// Course is the heading that the unit advances on.
func (a Action) Course() int { return int(a.course) }

// Heading is how the unit ends.
func (a Action) Heading() int { return int(a.heading) }

// Distance is how far the unit goes.
func (a Action) Distance() int64 { return int64(a.distance) }

// At is where the unit is placed.
func (a Action) At() geom.Vec { return geom.Vec{X: int64(a.x), Y: int64(a.y)} }

func move(id ID, course int, distance int64, heading int) Action {
	if distance == 0 {
		course = heading
	}
	return Action{Verb: Move, Unit: id, course: int16(course), distance: int32(distance), heading: int16(heading)}
}

func breakOff(id ID, distance int64) Action {
	return Action{Verb: BreakOff, Unit: id, distance: int32(distance)}
}

func place(id ID, at geom.Vec, heading int) Action {
	return Action{Verb: Place, Unit: id, x: int32(at.X), y: int32(at.Y), heading: int16(heading)}
}

// tag is a unit's name in actions and scenes: its side's initial and its number, as in R1.
// Sides with one initial are A and B.
func (s *State) tag(id ID) string {
	initials := strings.ToUpper(s.Forces[0].ID[:1] + s.Forces[1].ID[:1])
	if initials[0] == initials[1] {
		initials = "AB"
	}
	return initials[SideOf(id):][:1] + strconv.Itoa(int(id%MaxUnits)+1)
}

// find returns the unit of a tag, in any letter case, or None.
func (s *State) find(tag string) ID {
	for id := range ID(len(s.Units)) {
		if s.Units[id].Status != Absent && strings.EqualFold(s.tag(id), tag) {
			return id
		}
	}
	return None
}

// maxInches is the longest length that a file or an action can give.
const maxInches = 200

// Format implements [game.Notation]. A move of no distance is written "pivot UNIT HEADING".
func (s *State) Format(a Action) string {
	if a.Verb == Move && a.distance == 0 {
		return fmt.Sprintf("pivot %s %d", s.tag(a.Unit), a.heading)
	}
	parts := strings.Fields(forms[a.Verb])
	for i, part := range parts {
		switch part {
		case "UNIT":
			parts[i] = s.tag(a.Unit)
		case "TARGET":
			parts[i] = s.tag(a.Target)
		case "COURSE":
			parts[i] = strconv.Itoa(a.Course())
		case "HEADING":
			parts[i] = strconv.Itoa(a.Heading())
		case "INCHES":
			parts[i] = ruler.Format(a.Distance())
		case "X":
			parts[i] = ruler.Format(a.At().X)
		case "Y":
			parts[i] = ruler.Format(a.At().Y)
		}
	}
	return strings.Join(parts, " ")
}

// Parse implements [game.Notation]. A move may leave out its last heading, and a charge its course.
func (s *State) Parse(text string) (Action, error) {
	given := strings.Fields(text)
	verb, form, err := formOf(given)
	if err != nil {
		return Action{}, err
	}
	short := len(given) == len(form)-1 && (form[0] == "move" || verb == Charge)
	if len(given) != len(form) && !short {
		return Action{}, game.Refuse("", "Write it as: %s.", strings.Join(form, " "))
	}
	a := Action{Verb: verb}
	for i, word := range given[1:] {
		if err := s.parsePart(&a, form[i+1], word); err != nil {
			return a, err
		}
	}
	switch {
	case verb == Move && short:
		a = move(a.Unit, a.Course(), a.Distance(), a.Course())
	case verb == Move:
		a = move(a.Unit, a.Course(), a.Distance(), a.Heading())
	case short && s.Units[a.Unit].Status == OnTable && s.Units[a.Target].Status == OnTable:
		a, _ = s.findCharge(a.Unit, a.Target)
	}
	return a, nil
}

func formOf(given []string) (Verb, []string, error) {
	var verbs []string
	for _, form := range forms {
		verbs = append(verbs, strings.Fields(form)[0])
	}
	if len(given) > 0 {
		if strings.EqualFold(given[0], "pivot") {
			return Move, []string{"pivot", "UNIT", "HEADING"}, nil
		}
		if verb := scenario.Index(verbs, given[0]); verb >= 0 {
			return Verb(verb), strings.Fields(forms[verb]), nil
		}
	}
	return 0, nil, game.Refuse("", "An action starts with %s.", words.List(slices.Insert(verbs, int(Charge), "pivot"), "or"))
}

func (s *State) parsePart(a *Action, part, word string) error {
	if id := map[string]*ID{"UNIT": &a.Unit, "TARGET": &a.Target}[part]; id != nil {
		if *id = s.find(word); *id == None {
			return game.Refuse("", "There is no unit %q.", word)
		}
	} else if angle := map[string]*int16{"COURSE": &a.course, "HEADING": &a.heading}[part]; angle != nil {
		n, err := strconv.Atoi(word)
		if *angle = int16(compass(n)); err != nil {
			return game.Refuse("OHW-1", "A heading is in whole degrees clockwise from north, not %q.", word)
		}
	} else {
		n, ok := ruler.Parse(word, maxInches*Inch)
		if *map[string]*int32{"INCHES": &a.distance, "X": &a.x, "Y": &a.y}[part] = int32(n); !ok {
			return game.Refuse("OHW-1", "A length is a number of inches from 0 to %d, not %q.", maxInches, word)
		}
	}
	return nil
}
