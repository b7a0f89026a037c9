package hannibal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/rules/dba"
	"punica/internal/words"
)

// Action is an answer. Its verb says which other fields it uses.
type Action struct {
	Verb Verb
	Card Card
	Who  General
	At   Space
	N    uint8
	// Tactic is a battle card, played As that or another.
	Tactic, As Tactic
	Trail      Trail
	// Land is the province of some allies, or none for an army's own elements, and Arm their type.
	Land Province
	Arm  dba.Type
}

// Verb is the kind of an action.
type Verb uint8

// The verbs. From Take to Lead they are dials, which change a force without moving it.
const (
	Event Verb = iota
	Activate
	Mark
	Raise
	Discard
	Counter
	Yes
	No
	Decline
	Done
	Choose
	Name
	Rouse
	Take
	TakeElephants
	Bring
	Leave
	BringTrain
	LeaveTrain
	Lead
	Move
	Sail
	Dock
	Halt
	Besiege
	SallyOut
	ManWalls
	Persuade
	Avoid
	Fight
	Back
	Lay
	Steal
	Withdraw
	Yield
	Lose
	Retreat
	Enrol
	Call
	Skirmish
)

// IsDial reports whether the verb changes a force without moving it.
func (v Verb) IsDial() bool { return v >= Take && v <= Lead }

// object is what follows a verb.
type object uint8

const (
	nothing object = iota
	aCard
	aGeneral
	aSpace
	aProvince
	aNumber
	aTactic
	aTrail
	someTroops
	anAlly
)

var objectNames = []string{
	"nothing more", "a card's number", "a general", "a space", "a province", "a number", "a battle card", "one to four spaces",
	"a province or own, a troop type and a number", "a number and a province",
}

var verbs = [...]struct {
	word string
	object
}{
	Event: {"event", aCard}, Activate: {"march", aCard}, Mark: {"markers", aCard}, Raise: {"raise", aCard}, Discard: {"discard", aCard},
	Counter: {"counter", aCard}, Yes: {"yes", nothing}, No: {"no", nothing}, Decline: {"pass", nothing}, Done: {"done", nothing},
	Choose: {"at", aSpace}, Name: {"general", aGeneral}, Rouse: {"province", aProvince},
	Take: {"take", aNumber}, TakeElephants: {"elephants", aNumber}, Bring: {"bring", aGeneral}, Leave: {"leave", aGeneral},
	BringTrain: {"bring-train", nothing}, LeaveTrain: {"leave-train", nothing}, Lead: {"lead", aGeneral},
	Move: {"move", aSpace}, Sail: {"sail", aSpace}, Dock: {"dock", aSpace}, Halt: {"halt", nothing}, Besiege: {"besiege", nothing},
	SallyOut: {"sortie", nothing}, ManWalls: {"walls", nothing}, Persuade: {"charm", nothing}, Avoid: {"avoid", aSpace},
	Fight: {"fight", nothing}, Back: {"back", nothing}, Lay: {"play", aTactic}, Steal: {"steal", aTactic},
	Withdraw: {"withdraw", nothing}, Yield: {"yield", nothing}, Lose: {"lose-elephants", aNumber}, Retreat: {"retreat", aTrail},
	Enrol: {"field", someTroops}, Call: {"ally", anAlly}, Skirmish: {"psiloi", aNumber},
}

// Format implements [game.Notation].
func (s *State) Format(a Action) string {
	words := []string{verbs[a.Verb].word}
	switch verbs[a.Verb].object {
	case aCard:
		words = append(words, a.Card.key())
	case aGeneral:
		words = append(words, s.Generals[a.Who].key)
	case aSpace:
		words = append(words, s.Spaces[a.At].key)
	case aProvince:
		words = append(words, s.Provinces[a.N].key)
	case aNumber:
		words = append(words, strconv.Itoa(int(a.N)))
	case aTactic:
		if words = append(words, tacticKeys[a.Tactic]); a.Verb == Lay && a.As != a.Tactic {
			words = append(words, "as", tacticKeys[a.As])
		}
	case someTroops:
		words = append(words, cmp.Or(s.Provinces[a.Land].key, ownKey), strings.ToLower(armCodes[a.Arm]), strconv.Itoa(int(a.N)))
	case anAlly:
		words = append(words, strconv.Itoa(int(a.N)), s.Provinces[a.Land].key)
	case aTrail:
		for _, at := range a.Trail[:a.Trail.Steps()] {
			words = append(words, s.Spaces[at].key)
		}
	}
	return strings.Join(words, " ")
}

// Parse implements [game.Notation].
func (s *State) Parse(text string) (Action, error) {
	words := strings.Fields(strings.ToLower(text))
	for v, verb := range verbs {
		if len(words) == 0 || words[0] != verb.word {
			continue
		}
		a := Action{Verb: Verb(v)}
		if !s.parseObject(&a, words[1:]) {
			return a, game.Refuse("", "%q takes %s.", verb.word, objectNames[verb.object])
		}
		return a, nil
	}
	return Action{}, game.Refuse("", "%q is not an order in this game.", text)
}

func (s *State) parseObject(a *Action, words []string) bool {
	rest := strings.Join(words, " ")
	switch verbs[a.Verb].object {
	case aCard:
		a.Card = s.cardNamed(rest)
		return a.Card != 0
	case aGeneral:
		a.Who = s.generalNamed(rest)
		return a.Who != 0
	case aSpace:
		a.At = s.spaceNamed(rest)
		return a.At != Nowhere
	case aProvince:
		a.N = uint8(s.provinceNamed(rest))
		return a.N != 0
	case aNumber:
		return a.parseNumber(rest)
	case someTroops:
		if len(words) != 3 {
			return false
		}
		arm := slices.IndexFunc(armCodes, func(code string) bool { return strings.EqualFold(code, words[1]) })
		a.Land, a.Arm = s.provinceNamed(words[0]), dba.Type(max(arm, 0))
		return (a.Land != 0 || words[0] == ownKey) && arm >= 0 && a.parseNumber(words[2])
	case anAlly:
		number, name, _ := strings.Cut(rest, " ")
		a.Land = s.provinceNamed(name)
		return a.Land != 0 && a.parseNumber(number)
	case aTactic:
		card, as, named := strings.Cut(rest, " as ")
		if !named {
			as = card
		}
		k, other := slices.Index(tacticKeys, card), slices.Index(tacticKeys, as)
		if a.Tactic = Tactic(k); a.Verb == Lay {
			a.As = Tactic(other)
		}
		return k >= 0 && other >= 0
	case aTrail:
		for i, word := range words[:min(len(words), longestRetreat)] {
			a.Trail[i] = s.spaceNamed(word)
		}
		return len(words) > 0 && a.Trail.Steps() == len(words)
	}
	return rest == ""
}

// ownKey stands where a province would, for an army's own elements.
const ownKey = "own"

func (a *Action) parseNumber(word string) bool {
	n, err := strconv.ParseUint(word, 10, 8)
	a.N = uint8(n)
	return err == nil
}

func (s *Setup) cardNamed(key string) Card {
	if c := Card(slices.Index(cardKeys, key) + 1); s.Box.Has(c) {
		return c
	}
	return 0
}

func (s *Setup) spaceNamed(name string) Space {
	key := words.Slug(name)
	for at := range s.World.All {
		if s.Spaces[at].key == key {
			return at
		}
	}
	return Nowhere
}

func (s *Setup) generalNamed(name string) General {
	key := words.Slug(name)
	for g := range (s.Staff[Rome] | s.Staff[Carthage]).All {
		if s.Generals[g].key == key {
			return g
		}
	}
	return 0
}

func (s *Setup) provinceNamed(name string) Province {
	key := words.Slug(name)
	for p := range s.Lands.All {
		if s.Provinces[p].key == key {
			return p
		}
	}
	return 0
}
