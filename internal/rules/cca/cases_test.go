package cca

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/game/casetest"
	"punica/internal/hex"
	"punica/scenarios"
)

// caseRules is the language of testdata/*.txt; package casetest has the rest of it.
//
// Rome is at the bottom and goes first. Each side has a hand limit of 5, needs 9 banners, and holds the
// cards that the case has it play, as far as they fit. These statements lay out the position:
//
//	himera                          start from that scenario; pieces that a case places replace both armies
//	SIDE PIECE HEX..., ...          HI; HI/2 with 2 blocks left; HI/2/3 that began with 3; leader; leader/3,
//	                                who is worth 3 banners; or a leader of the scenario by name
//	troop CODE PARENT CLASS ARM     a variant
//	terrain KIND HEX..., ...        and: rampart HEX SIDE...
//	works SIDE HEX...               likewise walls and objectives
//	options KEY...                  the special rules
//	cards N N; goal N N             each side's hand limit and banner target
//	extra SIDE turn N               an extra card; or: extra SIDE banner N
//	late SIDE TURN DICE HEX...      the pieces placed on these hexes come late, to the hexes after any "to"
//	starts SIDE; hand SIDE CARD...  who starts; cards that a side holds besides those it plays
//	deck CARD...                    the whole deck, the rest being discards
//	undealt                         the case makes the deal
//
// "order E7 E8" gives several orders. An order with no card played is under Order Three Centre. A phase
// ends by itself when the case goes on to a later one, and a defender with no other choice stands.
var caseRules = casetest.Rules{
	Position: []string{"himera", "rome", "syracuse", "carthage", "troop", "terrain", "rampart", "works", "walls", "objectives",
		"options", "cards", "goal", "extra", "late", "starts", "hand", "deck", "undealt"},
	Setup:   layOut,
	Roll:    "battle",
	Spare:   cardKeys()[TwoLeft:CoordinatedAttack],
	Expand:  expandOrders,
	Implied: impliedAnswer,
}

const plainCard = ThreeCentre

func TestCases(t *testing.T) { caseRules.Run(t, "testdata/*.txt") }

// playCase plays a case that is written in a test, and returns where it ends.
func playCase(text string) (game.Position, error) {
	cases, err := casetest.Parse("case in a test\n" + text)
	if err != nil {
		return nil, err
	}
	return caseRules.Play(cases[0], io.Discard)
}

func expandOrders(action string) (actions []string) {
	words := strings.Fields(action)
	if words[0] != "order" && words[0] != "rally" || words[1] == "leader" {
		return []string{action}
	}
	for _, at := range words[1:] {
		actions = append(actions, words[0]+" "+at)
	}
	return actions
}

func impliedAnswer(p game.Position, next string) string {
	verb, _, _ := strings.Cut(next, " ")
	phase := map[string]Phase{"order": Ordering, "move": Moving, "attack": Battling, "fire": Battling, "turn": Drawing, "draw": Drawing}[verb]
	switch kind := p.Need().Kind; {
	case kind == AskCard && phase == Ordering:
		return "play " + plainCard.Face().key
	case kind == AskOrder && phase > Ordering, kind == AskMove && phase > Moving, kind == AskBattle && phase > Battling:
		return "done"
	case kind == AskReact && verb == "roll" && p.Options() == 1:
		return "stand"
	}
	return ""
}

// layout is a position being read. A slip in it panics, as it is a slip in a test.
type layout struct {
	Setup
	troops  []Troop
	named   []LeaderSetup
	placed  bool
	blocks  map[Hex]int
	hands   [2]Pile
	deck    *Pile
	undealt bool
}

func layOut(position, script []casetest.Statement) (game.Engine, error) {
	s := arrange(position, script)
	return game.Adapt(s, func(string) (game.Player[Action], error) { return lastOption{}, nil }), s.Audit()
}

// lastOption is a computer player whose answers a test can foresee.
type lastOption struct{}

func (lastOption) Choose(_ game.State[Action], q Question, _ *rand.Rand) Action {
	return q.Options[len(q.Options)-1]
}

func arrange(position, script []casetest.Statement) *State {
	l := layout{troops: slices.Clone(Troops), blocks: map[Hex]int{}}
	l.House.OutflankedDice = 2
	l.Armies = [2]Army{
		{ID: "rome", Name: "Rome", Adjective: "Roman", Edge: Bottom, Cards: 5, Banners: 9},
		{ID: "carthage", Name: "Carthage", Adjective: "Carthaginian", Edge: Top, Cards: 5, Banners: 9},
	}
	for _, s := range position {
		l.read(s)
	}
	s := New(&l.Setup)
	for at, blocks := range l.blocks {
		s.units[s.unitAt[at]].blocks = uint8(blocks)
	}
	if !l.undealt {
		l.deal(s, script)
	}
	return s
}

func (l *layout) read(s casetest.Statement) {
	words := s.Words()
	switch s.Verb {
	case "himera":
		reader := Rules.Reader(scenarios.Files)
		himera, err := reader.Builtin("himera")
		if err != nil {
			panic(err)
		}
		l.Setup = *himera.Setup
		l.named = slices.Concat(l.Armies[0].Leaders, l.Armies[1].Leaders)
	case "troop":
		variant := *l.troop(words[1])
		variant.Code, variant.Class, variant.Arm = words[0], Face(indexOf(FaceNames, words[2])), Arm(indexOf(ArmNames, words[3]))
		l.troops = append(l.troops, variant)
	case "terrain":
		for _, item := range s.Items() {
			words := strings.Fields(item)
			for h := range hexesOf(words[1:]...).All {
				l.Terrain[h] = terrainOf(words[0])
			}
		}
	case "rampart":
		h := hexOf(words[0])
		l.Terrain[h] = Rampart
		for _, d := range hex.Dirs {
			if slices.Contains(words, d.String()) {
				l.Ramparts[h] = l.Ramparts[h].With(d)
			}
		}
	case "works":
		l.army(words[0]).Works = hexesOf(words[1:]...)
	case "walls":
		l.army(words[0]).Walls = hexesOf(words[1:]...)
	case "objectives":
		l.army(words[0]).Objectives = hexesOf(words[1:]...)
	case "options":
		switches := map[string]*bool{"outflanking": &l.House.Outflanking, "sword_or_flag": &l.House.SwordOrFlag, "one_helmet": &l.House.OneHelmet}
		for _, key := range words {
			if dice, ok := strings.CutPrefix(key, "outflanked_dice="); ok {
				l.House.OutflankedDice = numberOf(dice)
			} else {
				*switches[key] = true
			}
		}
	case "cards":
		l.Armies[0].Cards, l.Armies[1].Cards = numberOf(words[0]), numberOf(words[1])
	case "goal":
		l.Armies[0].Banners, l.Armies[1].Banners = numberOf(words[0]), numberOf(words[1])
	case "extra":
		army := l.army(words[0])
		triggers := map[string]*[]int{"turn": &army.CardsAfterTurns, "banner": &army.CardsAtBanners}[words[1]]
		*triggers = append(*triggers, numberOf(words[2]))
	case "late":
		l.delay(l.army(words[0]), Arrival{"Reserve", numberOf(words[1]), numberOf(words[2])}, words[3:])
	case "starts":
		l.First = l.side(words[0])
	case "hand":
		addCards(&l.hands[l.side(words[0])], words[1:]...)
	case "deck":
		l.deck = new(Pile)
		addCards(l.deck, words...)
	case "undealt":
		l.undealt = true
	default:
		l.place(s)
	}
}

func (*layout) delay(army *Army, a Arrival, hexes []string) {
	army.Arrivals = append(army.Arrivals, a)
	from, to := hexes, hexes
	if i := slices.Index(hexes, "to"); i >= 0 {
		from, to = hexes[:i], hexes[i+1:]
	}
	for i, u := range army.Units {
		if n := slices.Index(from, u.At.String()); n >= 0 {
			army.Units[i].At, army.Units[i].Arrival = hexOf(to[n]), len(army.Arrivals)
		}
	}
	for i, leader := range army.Leaders {
		if n := slices.Index(from, leader.At.String()); n >= 0 {
			army.Leaders[i].At, army.Leaders[i].Arrival = hexOf(to[n]), len(army.Arrivals)
		}
	}
}

func (l *layout) place(s casetest.Statement) {
	if !l.placed {
		for side := range l.Armies {
			l.Armies[side].Units, l.Armies[side].Leaders = nil, nil
		}
		l.placed = true
	}
	army := l.army(s.Verb)
	for _, item := range s.Items() {
		words := strings.Fields(item)
		name, figures, _ := strings.Cut(words[0], "/")
		left, full, _ := strings.Cut(figures, "/")
		for h := range hexesOf(words[1:]...).All {
			if i := slices.IndexFunc(l.named, func(l LeaderSetup) bool { return l.Name == name }); i >= 0 {
				leader := l.named[i]
				leader.At = h
				army.Leaders = append(army.Leaders, leader)
			} else if name == "leader" {
				army.Leaders = append(army.Leaders, LeaderSetup{At: h, Banners: numberOf(cmp.Or(left, "1"))})
			} else {
				army.Units = append(army.Units, UnitSetup{Troop: l.troop(name), At: h, Blocks: numberOf(cmp.Or(full, "0"))})
				if left != "" {
					l.blocks[h] = numberOf(left)
				}
			}
		}
	}
}

// deal gives each side the cards that the script has it play, and fills its hand with section cards.
func (l *layout) deal(s *State, script []casetest.Statement) {
	side, played := l.First, false
	for _, step := range script {
		switch {
		case step.Verb == "turn":
			side, played = l.side(step.Rest), false
		case l.hands[side].Count() == s.Limit[side] && step.Verb != "first": // he must draw it
		case step.Verb == "play":
			addCards(&l.hands[side], step.Rest)
			played = true
		case step.Verb == "order" && !played:
			l.hands[side][plainCard]++
			played = true
		case step.String() == "first strike":
			l.hands[1-side][FirstStrike] = 1
		}
	}
	for side := range l.hands {
		for c, copies := range l.hands[side] {
			s.deck[c] -= copies
		}
	}
	for side := range l.hands {
		hand := &l.hands[side]
		for c := TwoLeft; hand.Count() < s.Limit[side]; c++ {
			n := min(s.deck[c], uint8(s.Limit[side]-hand.Count()))
			hand[c], s.deck[c] = hand[c]+n, s.deck[c]-n
		}
	}
	if l.deck != nil {
		for c := range s.deck {
			s.discards[c], s.deck[c] = s.deck[c]-l.deck[c], l.deck[c]
		}
	}
	s.hands, s.Phase = l.hands, Playing
}

func (l *layout) side(id string) int { return indexOf([]string{l.Armies[0].ID, l.Armies[1].ID}, id) }

func (l *layout) army(id string) *Army { return &l.Armies[l.side(id)] }

func (l *layout) troop(code string) *Troop { return &l.troops[indexOf(troopCodes(l.troops), code)] }

func indexOf(names []string, name string) int {
	i := slices.Index(names, name)
	if i < 0 {
		panic(fmt.Sprintf("%q is not one of %v", name, names))
	}
	return i
}

func numberOf(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		panic(err)
	}
	return n
}

func hexOf(name string) Hex { return Hex(indexOf(Board.Names(), name)) }

func hexesOf(names ...string) (set HexSet) {
	for _, name := range names {
		set = set.With(hexOf(name))
	}
	return set
}

func terrainOf(key string) Terrain {
	var keys []string
	for t := range terrainCount {
		keys = append(keys, t.String())
	}
	return Terrain(indexOf(keys, key))
}

func addCards(p *Pile, keys ...string) {
	for _, key := range keys {
		p[indexOf(cardKeys(), key)]++
	}
}
