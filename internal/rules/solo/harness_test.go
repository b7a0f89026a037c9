package solo

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/scenarios"
)

const rome, carthage game.Side = 0, 1

var files = Rules.Reader(scenarios.Files)

// open returns the built-in war, with every battle settled by opposed dice unless an option says otherwise.
func open(t *testing.T, options ...string) *State {
	t.Helper()
	var overrides []scenario.Override
	for _, text := range append([]string{"resolve=quick", "quick_odds=dice"}, options...) {
		key, value, _ := strings.Cut(text, "=")
		overrides = append(overrides, scenario.Override{Key: key, Value: value})
	}
	s, err := files.Builtin("solo-campaign", overrides...)
	if err != nil {
		t.Fatal(err)
	}
	return New(s.Setup)
}

// lay sets out a map such as "NI2 SI3* / SP3*": Rome's armies, then Carthage's, with a star for a commander.
func (s *State) lay(text string) *State {
	s.Armies, s.Commanders = [2][MaxRegions]uint8{}, [2]Region{Nowhere, Nowhere}
	for side, stacks := range strings.Split(text, "/") {
		for word := range strings.FieldsSeq(stacks) {
			r, _ := s.region(word[:2])
			if s.Armies[side][r] = word[2] - '0'; len(word) > 3 {
				s.Commanders[side] = r
			}
		}
	}
	return s
}

// at puts the war in a phase of turn 1, with a side moving first.
func (s *State) at(phase Phase, first game.Side) *State {
	s.Turn, s.Phase, s.First, s.Active = max(s.Turn, 1), phase, first, first
	return s
}

// war is a game in a test.
type war struct {
	*testing.T
	game.Position
	log []string
}

func start(t *testing.T, s *State) *war {
	w := &war{T: t}
	w.Position = game.Adapt[Action](s, nil).Start(w.watch)
	return w
}

func (w *war) watch(_ scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) {
	w.log = append(w.log, e.Text)
}

// play gives answers and dice, separated by semicolons.
func (w *war) play(values string) *war {
	w.Helper()
	for value := range strings.SplitSeq(values, ";") {
		next, _, err := w.Apply(value, w.watch)
		if err != nil {
			w.Fatalf("%q for %v: %v", value, w.Need(), err)
		}
		w.Position = next
	}
	return w
}

func (w *war) refuses(rule, action string) *war {
	w.Helper()
	_, _, err := w.Apply(action, nil)
	if refusal, ok := errors.AsType[*game.Refusal](err); !ok || refusal.Rule != rule {
		w.Errorf("%q gives %v, want a refusal under %s", action, err, rule)
	}
	return w
}

// shows compares the map with text in the form that lay reads.
func (w *war) shows(want string) *war {
	w.Helper()
	ids := map[string]string{"Spain": "SP", "Northern Italy": "NI", "Southern Italy": "SI", "Africa": "AF"}
	s, sides := w.Scene(scene.Spectator), []string{"", ""}
	for side, army := range s.Armies {
		for _, space := range s.Board.Map.Spaces {
			n, star := 0, ""
			for _, p := range s.Pieces {
				if p.Side == army.Side && p.At == space.Name {
					if n += p.Strength; p.Leader {
						star = "*"
					}
				}
			}
			if n > 0 || star != "" {
				sides[side] += " " + ids[space.Name] + strconv.Itoa(n) + star
			}
		}
	}
	equal(w.T, want, strings.TrimSpace(sides[0]+" /"+sides[1]))
	return w
}

// asks checks the open question, and its whole menu if one is given.
func (w *war) asks(side game.Side, kind string, menu ...string) *war {
	w.Helper()
	equal(w.T, game.Need{Type: game.Answer, Kind: kind, Side: side}, w.Need())
	if len(menu) > 0 {
		var got []string
		for _, c := range w.Question().Choices {
			got = append(got, c.Action)
		}
		equal(w.T, menu, got)
	}
	return w
}

func (w *war) ends(winner game.Side, ending string) {
	w.Helper()
	r, over := w.Result()
	equal(w.T, fmt.Sprint(true, winner, ending), fmt.Sprint(over, r.Winner, r.Ending))
}

func (w *war) choice(action string) scene.Choice {
	w.Helper()
	for _, c := range w.Question().Choices {
		if c.Action == action {
			return c
		}
	}
	w.Fatalf("%q is not offered", action)
	return scene.Choice{}
}

func equal(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}
