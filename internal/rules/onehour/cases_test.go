package onehour

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/game/casetest"
	"punica/internal/geom"
	"punica/internal/ruler"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/scenarios"
)

// caseRules is the language of testdata/*.txt; package casetest has the rest of it.
//
// Rome attacks from the south on an empty table, in the Punic variant without cards. These statements lay out the position:
//
//	scenario ID                    start from that scenario
//	set KEY=VALUE                  change the scenario, as --set does
//	SIDE TYPE X Y HEADING, ...     units, which start the case at Rome's move; HI/4 has 4 hits, HI* is veteran, and a type alone waits
//	engage UNIT TARGET, ...        the unit's front is linked to the face that it stands at
//	clock N                        the turn
//
// "see R1 HI/9" is a unit with 9 hits still to take. A step ends by itself when the case goes on to a shot, a roll or a draw.
var caseRules = casetest.Rules{
	Position: []string{"scenario", "set", "rome", "carthage", "engage", "clock"},
	Setup: func(position, _ []casetest.Statement) (game.Engine, error) {
		s := arrange(position)
		return game.Adapt(s, func(string) (game.Player[Action], error) { return firstOption{}, nil }), s.Audit()
	},
	Roll: "melee",
	Implied: func(p game.Position, next string) string {
		verb, _, _ := strings.Cut(next, " ")
		kind := p.Need().Kind
		if kind == "move" && verb == "shoot" || (kind == "move" || kind == "shoot") && (verb == "roll" || verb == "draw") {
			return "done"
		}
		return ""
	},
}

func TestCases(t *testing.T) { caseRules.Run(t, "testdata/*.txt") }

type firstOption struct{}

func (firstOption) Choose(_ game.State[Action], q Question, _ *rand.Rand) Action { return q.Options[0] }

var testReader = Rules.Reader(scenarios.Files)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

const emptyTable = "extends: onehour-pitched\nattacker: rome\nterrain: null\noptions: {chance_cards: off}\n"

// arrange lays out a position. A slip in it panics, as it is a slip in a test.
func arrange(position []casetest.Statement) *State {
	source, set := emptyTable, []scenario.Override(nil)
	for _, st := range position {
		switch st.Verb {
		case "scenario":
			source = "extends: " + st.Rest
		case "set":
			set = append(set, must(scenario.ParseOverride(st.Rest)))
		}
	}
	s := New(must(testReader.Parse(source, set...)).Setup)
	for _, st := range position {
		for _, item := range st.Items() {
			words := strings.Fields(item)
			switch st.Verb {
			case "rome", "carthage":
				s.Phase, s.Active, s.Turn = Drawing, 0, max(s.Turn, 1)
				s.raise(game.Side(slices.Index([]string{"rome", "carthage"}, st.Verb)), words)
			case "engage":
				id, target := s.find(words[0]), s.find(words[1])
				s.Units[id].Links[Front], s.Units[target].Links[FaceOf(s.Units[target].Box, s.Units[id].Centre)] = target, id
			case "clock":
				s.Turn = must(strconv.Atoi(item))
			}
		}
	}
	return s
}

func (s *State) raise(side game.Side, words []string) {
	id := s.Those(side, Absent).First()
	code, hits, _ := strings.Cut(words[0], "/")
	code, veteran := strings.CutSuffix(code, "*")
	troop := &s.Troops[slices.Index(troopCodes(s.Troops), code)]
	s.legend[troop.key()] = s.describe(troop)
	s.Units[id] = Unit{Troop: troop, Side: SideOf(id), Status: Waiting, Links: unlinked, Veteran: veteran, Hits: must(strconv.Atoi("0" + hits))}
	if len(words) > 1 {
		x, _ := ruler.Parse(words[1], maxInches*Inch)
		y, _ := ruler.Parse(words[2], maxInches*Inch)
		s.put(id, geom.Vec{X: x, Y: y}, must(strconv.Atoi(words[3])))
	}
}

// position lays out a position that is written in a test, at Rome's move.
func position(text string) *State {
	s := arrange(must(casetest.Parse("case in a test\n" + text))[0].Statements)
	if s.Phase == Drawing {
		s.Phase = Moving
	}
	return s
}

// play plays a case that is written in a test, and returns the scene where it ends.
func play(t *testing.T, text string) scene.Scene {
	t.Helper()
	end, err := caseRules.Play(must(casetest.Parse("case in a test\n" + text))[0], t.Output())
	if err != nil {
		t.Fatal(err)
	}
	return end.Scene(0)
}

// poses words where some pieces stand: "R1 18 16 0".
func poses(pieces []scene.Piece) (all []string) {
	for _, p := range pieces {
		all = append(all, fmt.Sprint(p.ID, " ", ruler.Format(int64(p.Pose.X)), " ", ruler.Format(int64(p.Pose.Y)), " ", p.Pose.Heading/100))
	}
	return all
}
