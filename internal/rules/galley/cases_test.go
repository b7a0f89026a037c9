package galley

import (
	"fmt"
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
// A case is a galley-open with Rome attacking. If it lays out ships, they replace the fleets, Rome's
// squadrons are lettered first, and Rome is about to choose a squadron in turn 1.
//
//	SIDE CLASS[+EXTRA...] X Y HEADING, ...   a squadron; an extra is an option, artillery, admiral or famous
//	set KEY=VALUE...                         changes to the scenario
//	ship NAME WHAT N...                      its hull, oars or marines; "commander 1"; "sunk 1"
//	clock N                                  the turn
//
// It has these checks of its own:
//
//	lies NAME X Y HEADING, ...   to a hundredth of an inch or two; "NAME gone" is off the table
//	has NAME GAUGE N...          its hull, oars, marines or artillery
//	drag TOOL SHIP[+SHIP...] X Y [HEADING]: TEXT   the draft's actions, label or fault have the text
//
// A squadron is activated by its first order, and a phase ends when the case goes on to a later one.
var caseRules = casetest.Rules{
	Position: []string{"rome", "carthage", "set", "ship", "clock"},
	Setup:    layOut,
	Implied:  impliedAnswer,
	Checks:   map[string]func(game.Position, casetest.Statement) error{"lies": lies, "has": has, "drag": drag},
}

func TestCases(t *testing.T) { caseRules.Run(t, "testdata/*.txt") }

var reader = Rules.Reader(scenarios.Files)

func impliedAnswer(p game.Position, next string) string {
	words := strings.Fields(next)
	verb := slices.IndexFunc(verbs, func(f verbForm) bool { return f.word == words[0] })
	if verb <= int(Done) {
		return ""
	}
	order := []string{AskSquadron, AskMove, AskShoot, AskBoard}
	switch now, wanted := slices.Index(order, p.Need().Kind), slices.Index(order, asked[verb]); {
	case now == 0 && wanted > 0:
		return "activate " + words[1][:1]
	case now > 0 && wanted > now:
		return "done"
	}
	return ""
}

func number(word string) float64 {
	n, err := strconv.ParseFloat(word, 64)
	if err != nil {
		panic(err)
	}
	return n
}

func poseOf(words []string) geom.Pose {
	return geom.Pose{Vec: geom.Vec{X: int64(number(words[0]) * 1000), Y: int64(number(words[1]) * 1000)}, Heading: geom.Angle(number(words[2])) * geom.Degree}
}

func layOut(position, _ []casetest.Statement) (game.Engine, error) {
	set := []scenario.Override{{Key: "attacker", Value: "first"}}
	var poses []geom.Pose
	for _, side := range []string{"rome", "carthage"} {
		var squadrons []string
		for _, st := range position {
			if st.Verb != side {
				continue
			}
			parts := strings.Split(st.Words()[0], "+")
			squadron, with := fmt.Sprintf("class: %s, ships: %d", parts[0], len(st.Items())), ""
			for _, extra := range parts[1:] {
				switch extra {
				case "artillery":
					squadron += ", artillery: 1"
				case "admiral", "famous":
					squadron += ", leader: " + extra
				default:
					with += extra + ", "
				}
			}
			squadrons = append(squadrons, "{"+squadron+", with: ["+with+"]}")
			for _, item := range st.Items() {
				words := strings.Fields(item)
				poses = append(poses, poseOf(words[len(words)-3:]))
			}
		}
		if squadrons != nil {
			set = append(set, scenario.Override{Key: "sides." + side + ".fleet", Value: "{squadrons: [" + strings.Join(squadrons, ", ") + "]}"})
		}
	}
	for _, st := range position {
		for _, word := range pick(st.Verb == "set", st.Words(), nil) {
			key, value, _ := strings.Cut(word, "=")
			set = append(set, scenario.Override{Key: key, Value: value})
		}
	}
	read, err := reader.Builtin("galley-open", set...)
	if err != nil {
		return nil, err
	}
	s := New(read.Setup)
	if poses != nil {
		s.muster()
		s.Turn, s.Phase = 1, Choosing
		for id, at := range poses {
			s.put(ID(id), at)
		}
	}
	for _, st := range position {
		switch words := st.Words(); st.Verb {
		case "clock":
			s.Turn = int(number(words[0]))
		case "ship":
			alter(s, words[0], words[1:])
		}
	}
	return game.Adapt(s, nil), s.Audit()
}

func alter(s *State, name string, words []string) {
	id, _ := s.find(name)
	for pair := range slices.Chunk(words, 2) {
		switch ship, n := &s.Ships[id], number(pair[1]); pair[0] {
		case "commander":
			ship.Leader = Commander
		case "sunk":
			s.retire(id, &s.Sunk)
		case "y":
			ship.Centre.Y = int64(n * 1000)
		default:
			*map[string]*uint8{"hull": &ship.Hull, "oars": &ship.Oars, "marines": &ship.Marines}[pair[0]] = uint8(n)
		}
	}
}

func pieceOf(p game.Position, name string) (piece scene.Piece) {
	for _, piece := range p.Scene(scene.Spectator).Pieces {
		if piece.ID == name {
			return piece
		}
	}
	return piece
}

func lies(p game.Position, st casetest.Statement) error {
	for _, item := range st.Items() {
		words := strings.Fields(item)
		got := pieceOf(p, words[0]).Pose
		if words[1] == "gone" && got == nil {
			continue
		}
		if words[1] != "gone" && got != nil {
			if want := poseOf(words[1:]); want.Sub(geom.Vec{X: int64(got.X), Y: int64(got.Y)}).Within(slack) && int(want.Heading) == got.Heading {
				continue
			}
		}
		return fmt.Errorf("%s lies at %+v", words[0], got)
	}
	return nil
}

func has(p game.Position, st casetest.Statement) error {
	gauges := pieceOf(p, st.Words()[0]).Gauges
	for pair := range slices.Chunk(st.Words()[1:], 2) {
		if !slices.ContainsFunc(gauges, func(g scene.Gauge) bool { return g.Name == pair[0] && g.Value == int(number(pair[1])) }) {
			return fmt.Errorf("it has %v", gauges)
		}
	}
	return nil
}

func drag(p game.Position, st casetest.Statement) error {
	gesture, want, _ := strings.Cut(st.Rest, ": ")
	words := strings.Fields(gesture)
	to := poseOf(append(words[2:], "0"))
	way := scene.Waypoint{X: int(to.X), Y: int(to.Y)}
	if len(words) > 4 {
		way.Heading = new(int(to.Heading))
	}
	d := p.Draft(scene.Stroke{Tool: words[0], Pieces: strings.Split(words[1], "+"), Way: []scene.Waypoint{way}})
	got := strings.Join(d.Actions, ", ") + " / " + d.Label
	if d.Fault != nil {
		got += " / " + d.Fault.Text
	}
	if !strings.Contains(got, want) {
		return fmt.Errorf("the draft is %q", got)
	}
	for _, action := range d.Actions {
		var err error
		if p, _, err = p.Apply(action, nil); err != nil {
			return fmt.Errorf("%s: %w", action, err)
		}
	}
	return nil
}
