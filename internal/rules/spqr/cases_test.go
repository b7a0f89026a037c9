package spqr

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/game/casetest"
	"punica/internal/scenario"
)

// caseRules is the language of testdata/*.txt; package casetest has the rest of it.
//
// The map is flat, with rows 10 to 34 and columns 1 to 30. Rome faces north and Carthage south. Scipio and Hanno
// command them (Range 9, Initiative 5) from 3015 and 1415, and Scipio's phase of turn 2 has just begun.
//
//	SIDE TROOP HEX WORD..., ...   units, such as "V-HA 2620 face=NE hits=2 tq=7 size=4 ammo=low routed"; a word with no value is a marker
//	leader SIDE KEY FIELDS        another leader, or other fields for a commander, as YAML
//	set KEY=VALUE, ...            overrides, as for --set; a bar stands for a comma
//	battle ID                     that scenario instead, from its very start; then "put KEY HEX WORD..., ..." moves its units
//	acts LEADER; stage NAME       whose phase it is; or the stage at which play starts
//	on N; lost N N; stance run    the turn; each side's rout points; Carthage's stance
//	away N; finished LEADER...    the points that Carthage has brought off; who has had his turn
//	ends KEY                      a check: the game has this ending
//
// Reactions that a case does not mention are declined, a leader goes with his unit, and a unit keeps its facing.
var caseRules = casetest.Rules{
	Position: []string{"rome", "carthage", "leader", "set", "battle", "put", "acts", "stage", "on", "lost", "stance", "away", "finished"},
	Setup: func(position, _ []casetest.Statement) (game.Engine, error) {
		s, err := arrange(position)
		if err != nil {
			return nil, err
		}
		return game.Adapt(s, func(string) (game.Player[Action], error) { return firstOption{}, nil }), s.Audit()
	},
	Roll:    "check",
	Implied: impliedAnswer,
	Checks: map[string]func(game.Position, casetest.Statement) error{"ends": func(p game.Position, s casetest.Statement) error {
		if r, _ := p.Result(); r.Ending != s.Rest {
			return fmt.Errorf("the ending is %q", r.Ending)
		}
		return nil
	}},
}

func TestCases(t *testing.T) { caseRules.Run(t, "testdata/*.txt") }

type firstOption struct{}

func (firstOption) Choose(_ game.State[Action], q Question, _ *rand.Rand) Action { return q.Options[0] }

func impliedAnswer(p game.Position, next string) string {
	kind := p.Need().Kind
	if _, _, err := p.Apply(next, nil); err == nil || strings.HasPrefix(next, "asks ") && strings.HasSuffix(next, " "+kind) {
		return ""
	}
	switch kind {
	case AskWithdraw, AskExtend, AskTurn, AskFire, AskVolley, AskEvade, AskTower, AskOpenRanks, AskPlan, AskRefuge, AskTrump:
		return "pass"
	case AskFace, AskFollow, AskPath, AskReveal:
		return p.Question().Choices[0].Action
	}
	return ""
}

const caseScenario = `{format: 1, title: Case, rules: spqr, map: {sheets: {rows: 10-34, columns: 1-30}}, legions: {V: {}, X: {}},
  troops: {BOW: {type: SK, missile: bow}, MJ: {type: MI, missile: javelin}},
  sides: [{id: rome, edge: bottom, withdrawal: 50, replacements: 1, replacement: {range: 4, initiative: 3}, units: {%s}, leaders: {%s}, lines: %[5]s},
    {id: carthage, edge: top, withdrawal: 50, units: {%[3]s}, leaders: {%[4]s}, lines: %[5]s}]}`

const caseChart = "{foot: {troops: [HA, PR, CO, MI, HI, PH]}, light: {troops: [VE, LI], gap: 2}, horse: {troops: cavalry}, beasts: {troops: EL}}"

// layout is a position being read.
type layout struct {
	units, leaders [2][]string
	overrides      []scenario.Override
	// tweaks holds the words after each unit's hex, by its key, and settings the other statements.
	tweaks   [][]string
	settings map[string]string
}

func (l *layout) read(s casetest.Statement) {
	switch side := count(s.Verb == "carthage" || strings.HasPrefix(s.Rest, "carthage ")); s.Verb {
	case "rome", "carthage":
		for _, item := range s.Items() {
			w, n := strings.Fields(item), len(l.tweaks)+1
			facing := ""
			if i := slices.IndexFunc(w, func(w string) bool { return strings.HasPrefix(w, "face=") }); i >= 0 && !slices.Contains(w, "column") {
				facing = ", facing: " + w[i][5:]
			}
			l.units[side] = append(l.units[side], fmt.Sprintf("g%d: {counters: %s %d, at: [%s]%s}", n, w[0], n, strings.ReplaceAll(w[1], "/", ", "), facing))
			l.tweaks = append(l.tweaks, append([]string{w[0] + "-" + strconv.Itoa(n), ""}, w[2:]...))
		}
	case "put":
		for _, item := range s.Items() {
			l.tweaks = append(l.tweaks, strings.Fields(item))
		}
	case "leader":
		w := strings.SplitN(s.Rest, " ", 3)
		l.leaders[side] = slices.DeleteFunc(l.leaders[side], func(old string) bool { return strings.HasPrefix(old, w[1]+":") })
		l.leaders[side] = append(l.leaders[side], w[1]+": {"+w[2]+"}")
	case "set":
		for _, item := range s.Items() {
			key, value, _ := strings.Cut(item, "=")
			l.overrides = append(l.overrides, scenario.Override{Key: key, Value: strings.ReplaceAll(value, "|", ",")})
		}
	default:
		l.settings[s.Verb] = s.Rest
	}
}

func arrange(position []casetest.Statement) (*State, error) {
	l := layout{settings: map[string]string{}, leaders: [2][]string{
		{"scipio: {rank: commander, range: 9, initiative: 5, strategy: 6, at: 3015}"}, {"hanno: {rank: commander, range: 9, initiative: 5, at: 1415}"}}}
	for _, s := range position {
		l.read(s)
	}
	for side, spare := range []string{"z: {counters: HI 98, at: 3401}", "z: {counters: HI 99, at: 1030}"} {
		l.units[side] = append(l.units[side], spare)
	}
	join := func(items []string) string { return strings.Join(items, ", ") }
	source := fmt.Sprintf(caseScenario, join(l.units[0]), join(l.leaders[0]), join(l.units[1]), join(l.leaders[1]), caseChart)
	if id := l.settings["battle"]; id != "" {
		source = "{format: 1, extends: " + id + "}"
	}
	sc, err := testReader.Parse(source, l.overrides...)
	if err != nil {
		return nil, err
	}
	s := New(sc.Setup)
	for _, words := range l.tweaks {
		if err := tweak(s, words); err != nil {
			return nil, err
		}
	}
	if l.settings["battle"] != "" && l.settings["acts"] == "" && l.settings["stage"] == "" {
		return s, nil
	}
	s.Turn = 2
	_, _ = fmt.Sscan(l.settings["on"], &s.Turn)
	_, _ = fmt.Sscan(l.settings["lost"], &s.Tallies[0].Lost, &s.Tallies[1].Lost)
	_, _ = fmt.Sscan(l.settings["away"], &s.Tallies[1].Exited)
	for key := range strings.FieldsSeq(l.settings["finished"]) {
		s.Leaders[s.staffKeys[key]].Status |= Finished
	}
	if stance := l.settings["stance"]; stance != "" {
		s.Tallies[1].Stance = Stance(slices.Index(stanceNames, stance))
	}
	if stage := l.settings["stage"]; stage != "" {
		s.Stage = Stage(slices.Index(stageNames, stage))
		return s, nil
	}
	s.begin(&brawl{s: s, rand: rand.New(rand.NewPCG(0, 0))}, s.staffKeys[pick(l.settings["acts"] == "", "scipio", l.settings["acts"])], firstPhase)
	return s, nil
}

// tweak changes a piece as the words after its key and its hex say.
func tweak(s *State, words []string) error {
	id, l := s.pieceOf(words[0])
	if l != 0 {
		s.Leaders[l].At, s.Leaders[l].Where = s.byName[strings.ToLower(words[1])], OnMap
		return nil
	}
	u, k := &s.Units[id], &s.Counters[id]
	if words[1] != "" {
		s.Put(id, 0, s.formed(k.Type, s.byName[strings.ToLower(words[1])], u.Face))
	}
	for _, word := range words[2:] {
		key, value, _ := strings.Cut(word, "=")
		n, _ := strconv.Atoi(value)
		switch flag := slices.Index(flagNames, key); {
		case flag >= 0:
			u.Flags |= 1 << flag
		case key == "face":
			u.Face = Facing(slices.Index(facingNames, value))
		case key == "hits":
			u.Hits = int8(n)
		case key == "tq":
			k.TQ = n
		case key == "size":
			k.Size = n
		case key == "ammo":
			u.Ammo[0] = Ammo(slices.Index(ammoNames, value))
		default:
			return errors.New("unknown word " + word)
		}
	}
	return nil
}

// laidOut returns the position that some statements describe.
func laidOut(t *testing.T, text string) *State {
	t.Helper()
	cases, err := casetest.Parse("case in a test\n" + text)
	if err != nil {
		t.Fatal(err)
	}
	s, err := arrange(cases[0].Statements)
	if err != nil {
		t.Fatal(err)
	}
	return s
}
