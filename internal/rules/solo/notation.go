package solo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
)

// Verb is what an action does.
type Verb uint8

// The verbs. Land brings a commander onto the map.
const (
	Done Verb = iota
	March
	Recruit
	Land
)

var verbs = []string{"done", "march", "recruit", "land"}

// Action is one answer. A march takes some Armies, and the commander if Led.
type Action struct {
	Verb     Verb
	From, To Region
	Armies   uint8
	Led      bool
}

const ledWord = "commander"

// Format writes an action: "march SP NI 2 commander", "recruit AF", "land SI" or "done".
func (s *State) Format(a Action) string {
	switch a.Verb {
	case Done:
		return verbs[Done]
	case Recruit, Land:
		return verbs[a.Verb] + " " + s.Regions[a.To].ID
	case March:
	}
	text := fmt.Sprintf("march %s %s %d", s.Regions[a.From].ID, s.Regions[a.To].ID, a.Armies)
	if a.Led {
		text += " " + ledWord
	}
	return text
}

// Parse reads what Format writes.
func (s *State) Parse(text string) (a Action, err error) {
	words := strings.Fields(strings.ToLower(text))
	if a.Led = len(words) == 5 && words[4] == ledWord; a.Led {
		words = words[:4]
	}
	verb := -1
	if len(words) > 0 {
		verb = slices.Index(verbs, words[0])
	}
	if verb < 0 || len(words) != [...]int{Done: 1, March: 4, Recruit: 2, Land: 2}[verb] {
		return a, game.Refuse("", `%q is not an action. Say "march FROM TO ARMIES", with "commander" after it if he goes too; "recruit REGION"; "land REGION"; or "done".`, text)
	}
	if a.Verb = Verb(verb); a.Verb == Done {
		return a, nil
	}
	if a.To, err = s.region(words[1]); a.Verb != March || err != nil {
		return a, err
	}
	n, err := strconv.ParseUint(words[3], 10, 8)
	if err != nil {
		return a, game.Refuse("", "%q is not a number of armies.", words[3])
	}
	a.From, a.Armies = a.To, uint8(n)
	a.To, err = s.region(words[2])
	return a, err
}

// region finds a region by its id or its name.
func (s *Setup) region(word string) (Region, error) {
	i := slices.IndexFunc(s.Regions, func(p Place) bool { return strings.EqualFold(p.ID, word) || strings.EqualFold(p.Name, word) })
	if i < 0 {
		return 0, game.Refuse("SOLO-1", "There is no region %q.", word)
	}
	return Region(i), nil
}
