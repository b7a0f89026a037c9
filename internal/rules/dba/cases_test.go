package dba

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
	"punica/internal/geom"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/scenarios"
)

// caseRules is the language of testdata/*.txt; package casetest has the rest of it.
//
// Rome (a01...) has the bottom edge of a 2400 table and the first bound, and Carthage (b01...) the top. Each army
// is made up to twelve with spears along its base edge. These statements lay out the position:
//
//	SIDE TROOP X Y [HEADING], ...   TROOP may end in * for a general, /N for his command, | for a legion, ~ for a wing
//	general SIDE KEY N...           the next general's rating, modifier, chips, initiative (chips) or double
//	ground KIND X Y WIDTH DEPTH     a rectangle; a river or a road runs up the table at X
//	special KEY...                  switches and editions; "alone" adds no spears, and "cannae" is its rules and troops
//	set SIDE KEY N                  panic, extra_dice, or cards as a number; "set rome attacker 1"
//	late SIDE TURN ROLL N           the last N elements so far placed come late
//	scenario ID [KEY=VALUE...]      a built-in scenario instead
//
// "at a01 X Y HEADING" checks a place, "gone a01" an absence, "factors a01 N N" the totals of an element's fight
// and "gauge SIDE NAME N" a track. A bound opens with 6 PIPs unless the case rolls them, and its moves end by themselves.
var caseRules = casetest.Rules{
	Position: []string{"rome", "carthage", "general", "ground", "special", "set", "late", "scenario"},
	Setup:    layOut,
	Roll:     "combat",
	Implied:  impliedAnswer,
	Checks:   map[string]func(game.Position, casetest.Statement) error{"at": checkAt, "gone": checkGone, "factors": checkFactors, "gauge": checkGauge},
}

func TestCases(t *testing.T) { caseRules.Run(t, "testdata/*.txt") }

func impliedAnswer(p game.Position, next string) string {
	if verb, _, _ := strings.Cut(next, " "); p.Need().Kind == AskMove &&
		(p.Question().Handling == nil && p.Options() == 1 || slices.Contains([]string{"fight", "shoot", "factors", "aim"}, verb)) {
		return "done"
	}
	return ""
}

func whole(word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		panic(err)
	}
	return n
}

func pacesOf(word string) int64 { return int64(whole(word)) * Pace }

var testReader = Rules.Reader(scenarios.Files)

func builtin(id string, set ...string) *Battle {
	var overrides []scenario.Override
	for _, pair := range set {
		key, value, _ := strings.Cut(pair, "=")
		overrides = append(overrides, scenario.Override{Key: key, Value: value})
	}
	s, err := testReader.Builtin(id, overrides...)
	if err != nil {
		panic(err)
	}
	return s.Setup
}

var cannae = builtin("cannae")

type firstOption struct{}

func (firstOption) Choose(_ game.State[Action], q Question, _ *rand.Rand) Action { return q.Options[0] }

func adapt(s *State) game.Engine {
	return game.Adapt(s, func(string) (game.Player[Action], error) { return firstOption{}, nil })
}

func layOut(position, script []casetest.Statement) (game.Engine, error) {
	s := arrange(position)
	if s.Phase == Opening && (script[0].Verb != "roll" || !slices.Contains([]string{"pips", "initiative"}, script[0].Words()[0])) {
		s.begin()
	}
	return adapt(s), s.Audit()
}

// begin opens the first bound with 6 PIPs for each command.
func (s *State) begin() {
	s.Active, s.Bound, s.Phase, s.Hosts[s.Opener].Bounds = s.Opener, 1, Moving, 1
	s.attachLeaders()
	for c := range s.Commands(s.Active) {
		s.Commands(s.Active)[c].Pips = 6
	}
}

// position makes a state from statements that are written in a test.
func position(text string) *State {
	cases, err := casetest.Parse("case in a test\n" + text)
	if err != nil {
		panic(err)
	}
	s := arrange(cases[0].Statements)
	if s.Phase == Opening {
		s.begin()
	}
	return s
}

func arrange(position []casetest.Statement) *State {
	b := &Battle{Special: Special{Edition: Edition1}, Width: 2400 * Pace, Depth: 2400 * Pace, DeployDepth: 600 * Pace, Placed: true, Armies: [2]Army{
		{ID: "rome", Name: "Rome", Adjective: "Roman", CampAt: 2200 * Pace}, {ID: "carthage", Name: "Carthage", Adjective: "Carthaginian", Top: true, CampAt: 2200 * Pace}}}
	alone := false
	for _, s := range position {
		switch w := s.Words(); s.Verb {
		case "scenario":
			return New(builtin(w[0], w[1:]...))
		case "rome", "carthage":
			for _, item := range s.Items() {
				addUnit(&b.Armies[count(s.Verb == "carthage")], strings.Fields(item))
			}
		case "general":
			army := &b.Armies[count(w[0] == "carthage")]
			g := General{Name: army.Name + strconv.Itoa(len(army.Generals)+1), Rating: 1}
			for pair := range slices.Chunk(w[1:], 2) {
				double := 0
				*map[string]*int{"rating": &g.Rating, "modifier": &g.Modifier, "chips": &g.AdvantageChips, "initiative": &g.InitiativeChips, "double": &double}[pair[0]] = whole(pair[1])
				g.Double = g.Double || double > 0
			}
			army.Generals = append(army.Generals, g)
		case "late":
			army := &b.Armies[count(w[0] == "carthage")]
			army.Arrivals = append(army.Arrivals, Arrival{"Reserve", whole(w[1]), whole(w[2])})
			for i := range whole(w[3]) {
				army.Elements[len(army.Elements)-1-i].Arrival = len(army.Arrivals)
			}
		case "ground":
			b.Terrain = append(b.Terrain, testFeature(w))
		case "set":
			side := game.Side(count(w[0] == "carthage"))
			army, n := &b.Armies[side], whole(w[2])
			map[string]func(){"panic": func() { army.Panic = n }, "extra_dice": func() { army.ExtraDice = n }, "attacker": func() { b.Attacker = side },
				"first": func() { b.First = side }, "cards": func() { army.Cards, army.Playable, army.Hand = Cards(n), Cards(n), 1 }}[w[1]]()
		case "special":
			for _, key := range w {
				switch key {
				case "2.2":
					b.Edition, b.SecondMoves = Edition2, true
				case "camps":
					b.CampWidth, b.CampDepth = 320*Pace, 160*Pace
				case "delay":
					b.Delay = 2
				case "cannae":
					b.Files, b.ShortSupport = true, true
				default:
					*map[string]*bool{"alone": &alone, "second_moves": &b.SecondMoves, "art_1_2": &b.ReadyArtillery, "pools": &b.Pools, "beaten": &b.Beaten,
						"voluntary": &b.Voluntary, "closing": &b.Closing, "initiative": &b.Initiative, "battlelines": &b.Battlelines,
						"modified_pips": &b.ModifiedPips, "plain_generals": &b.PlainGenerals, "deep_recoil": &b.DeepRecoil, "narrow_recoil": &b.NarrowRecoil}[key] = true
				}
			}
		}
	}
	for side := range b.Armies {
		army := &b.Armies[side]
		for x := 90; !alone && len(army.Elements) < 12; x += 165 {
			addUnit(army, []string{"Sp", strconv.Itoa(x), strconv.Itoa(60 + 2280*side)})
		}
		if army.Generals == nil && slices.ContainsFunc(army.Elements, func(u Unit) bool { return u.General }) {
			army.Generals = []General{{Name: "General", Rating: 1}}
		}
	}
	return New(b)
}

func testFeature(w []string) Feature {
	kind, x := Ground(1)<<slices.Index(groundKeys, w[0]), pacesOf(w[1])
	if kind&(River|Road) != 0 {
		return Ribbon(kind, geom.Line{{X: x}, {X: x, Y: 2400 * Pace}}, roadWidth)
	}
	at := geom.Pose{Vec: geom.Vec{X: x, Y: pacesOf(w[2])}}
	corners := geom.Centred(at, pacesOf(w[3]), pacesOf(w[4])).Corners()
	return Area(kind, corners[:], geom.Line{at.Vec})
}

func addUnit(army *Army, w []string) {
	code, command, _ := strings.Cut(w[0], "/")
	u := Unit{General: strings.Contains(code, "*"), Column: uint8(count(strings.Contains(code, "|"))), Wing: uint8(count(strings.Contains(code, "~"))),
		At: geom.Pose{Vec: geom.Vec{X: pacesOf(w[1]), Y: pacesOf(w[2])}, Heading: geom.Half * geom.Angle(count(army.Top))}}
	code = strings.Trim(code, "*|~")
	for _, known := range slices.Concat(cannae.Armies[0].Elements, cannae.Armies[1].Elements) {
		if known.Troop.Code == code {
			u.Troop = known.Troop
		}
	}
	if u.Troop == nil {
		u.Troop = &Troops[slices.IndexFunc(Troops[:], func(t Troop) bool { return t.Code == code })]
	}
	if command != "" {
		u.Command = whole(command) - 1
	}
	if len(w) > 3 {
		u.At.Heading = geom.Angle(whole(w[3])) * geom.Degree
	}
	army.Elements = append(army.Elements, u)
}

func findPiece(view scene.Scene, id string) int {
	return slices.IndexFunc(view.Pieces, func(p scene.Piece) bool { return p.ID == id })
}

func checkAt(p game.Position, s casetest.Statement) error {
	view := p.Scene(scene.Spectator)
	for _, item := range s.Items() {
		id, _, _ := strings.Cut(item, " ")
		i := findPiece(view, id)
		if i < 0 {
			return fmt.Errorf("%s is gone", id)
		}
		piece := view.Pieces[i]
		front := geom.Pose{Vec: geom.Vec{X: int64(piece.Pose.X), Y: int64(piece.Pose.Y)}, Heading: geom.Angle(piece.Pose.Heading)}.
			Step(0, int64(view.Board.Legend[piece.Kind].Depth/2))
		if got := fmt.Sprint(id, " ", (front.X+eps)/Pace, (front.Y+eps)/Pace, front.Heading/geom.Degree); got != item {
			return errors.New("it is " + got)
		}
	}
	return nil
}

func checkGone(p game.Position, s casetest.Statement) error {
	for _, id := range s.Words() {
		if findPiece(p.Scene(scene.Spectator), id) >= 0 {
			return errors.New(id + " is there")
		}
	}
	return nil
}

func checkFactors(p game.Position, s casetest.Statement) error {
	if p.Need().Type != game.Answer {
		return errors.New("there is no fight")
	}
	for _, c := range p.Question().Choices {
		if id := s.Words()[0]; c.Action == "fight "+id || c.Action == "shoot "+id {
			totals := []string{id}
			for _, roll := range c.Odds.Rolls {
				total := 0
				for _, m := range roll.Modifiers {
					total += whole(m.Effect)
				}
				totals = append(totals, strconv.Itoa(total))
			}
			if got := strings.Join(totals, " "); got != s.Rest {
				return fmt.Errorf("they are %s: %+v", got, c.Odds.Rolls)
			}
			return nil
		}
	}
	return errors.New("there is no such fight")
}

func checkGauge(p game.Position, s casetest.Statement) error {
	side, want, _ := strings.Cut(s.Rest, " ")
	var got []string
	for _, track := range p.Scene(scene.Spectator).Armies[count(side == "carthage")].Tracks {
		got = append(got, fmt.Sprint(track.Name, " ", track.Value))
	}
	if !slices.Contains(got, want) {
		return fmt.Errorf("the tracks are %q", got)
	}
	return nil
}
