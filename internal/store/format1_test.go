package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/match"
	"punica/internal/scene"
)

// format1 holds a scenario and a half-played game of each rule set, and a database with the same games.
// Every release must open them, so they are never written again: a new format gets a folder of its own.
const format1 = "testdata/format1/"

var format1Games = []struct {
	rules, id, token string
	// asked is the side that the game waits for, and kind its question.
	asked scene.Viewer
	kind  string
	undo  bool
	chat  int
}{
	{"cca", "zzi7qrgmsiek", "URAQ6TG4PC36CYVKRPRXHCLGM2", 1, "card", false, 3},       // a house rule, a standing order
	{"dba", "2cmekqjlfuvv", "FSUATV4DSJDINAWCJL2TIEKTWO", 1, "enter-roll", false, 0}, // between a combat's two real dice
	{"spqr", "5pt3y7gqv5bv", "COQVFYB5BFJDSJMG7UPJPG36RD", 0, "shock", true, 0},      // an umpire's ruling
	{"onehour", "cdoevkj6gzof", "RCL5UJFOY72WQ6IC2GGLDCBMSQ", 0, "move", true, 0},
	{"galley", "q5rsv2wsrtv5", "N25UG65R4D7LMJ3ZPIM4KJ4E3K", 0, "squadron", false, 0},
	{"hannibal", "x5j2yehqo2gs", "HD6TY2UMY57ZRSEZ5WT5EJFPLK", 1, "move", false, 0}, // in a DBA battle, with a bookmark
	{"solo", "lql6rhdedbyc", "5L56F3SALJNHMMV7WHTS2PSRLB", 0, "move", true, 0},      // in a sea battle
}

var easy = [2]string{ai.Easy, ai.Easy}

func thaw(name string) []byte {
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(format1 + name + ".gz")))))))
}

func TestScenariosOfFormat1PlayToTheEnd(t *testing.T) {
	for _, g := range format1Games {
		sc, err := catalog.Library{}.Open(format1+g.rules+".yaml", nil)
		if err != nil {
			t.Fatal(err)
		}
		if sc.Rules != g.rules || !must(sc.Engine.Simulator(easy)).Play(1).Finished {
			t.Errorf("%s.yaml is played under %s, or does not end", g.rules, sc.Rules)
		}
	}
}

func TestGamesOfFormat1OpenWholeAndPlayToTheEnd(t *testing.T) {
	dir := t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, FileName), thaw("punica.db"), 0o600))
	s := open(t, dir)
	for _, g := range format1Games {
		t.Run(g.rules, func(t *testing.T) {
			frozen := thaw(g.rules + ".punica.json")
			imported, _ := openWhole(t, must(match.Read(bytes.NewReader(frozen))), frozen)
			openWhole(t, must(s.Load(g.id)), frozen)
			f, _, err := s.Resume(g.id)
			resumed, mend := openWhole(t, must(f, err), frozen)
			if v, ok := must(s.Keys(g.id)).Holder(g.token); !ok || v != 0 || len(must(s.Chat(g.id, 0))) != g.chat {
				t.Error("the first side's token or the chat is lost")
			}
			for _, m := range []*match.Match{imported, resumed} {
				if view := m.View(g.asked); view.Question == nil || view.Question.Kind != g.kind || view.Undo != g.undo {
					t.Fatalf("the seat is asked %+v, and its undo is %v", view.Question, view.Undo)
				}
			}

			if mend != nil {
				must(0, s.Append(g.id, *mend, resumed.Summary()))
			}
			game := &stored{Match: resumed, store: s, id: g.id, drive: match.Seeded(1)}
			must(0, game.move())
			must(0, game.commit(must(game.Reseat(easy, game.drive))))
			if _, over := game.Position().Result(); !over {
				t.Fatalf("the game stops with %+v", game.Result())
			}
			if diff := cmp.Diff(game.Result(), must(s.Load(g.id)).Status.Result); diff != "" {
				t.Errorf("-played +stored:\n%s", diff)
			}
		})
	}
	if list := must(s.List()); len(list) != len(format1Games) {
		t.Errorf("the database lists %d games", len(list))
	}
}

// openWhole opens a game, and checks that it holds all that its frozen file does.
func openWhole(t *testing.T, f *match.File, frozen []byte) (*match.Match, *match.Record) {
	t.Helper()
	m, mend, err := match.Open(f, catalog.Library{})
	if err != nil {
		t.Fatal(err)
	}
	var was, now map[string]any
	must(0, json.Unmarshal(frozen, &was))
	must(0, json.Unmarshal(must(json.Marshal(must(m.File()))), &now))
	// A later release may lay the scenario out anew, and add a quiet event that shows the game its own way.
	delete(was, "checksum")
	delete(was, "source")
	delete(was["status"].(map[string]any), "versions")
	delete(was["status"].(map[string]any), "last_ids")
	if lost := missing("", was, now); len(lost) > 0 {
		t.Errorf("opening the game loses %d values, such as %s", len(lost), slices.Min(lost))
	}
	return m, mend
}

// missing lists the values of some JSON that a later form of it lacks. That may have more members and longer lists.
func missing(path string, was, now any) (lost []string) {
	switch was := was.(type) {
	case map[string]any:
		members, _ := now.(map[string]any)
		for key, value := range was {
			lost = append(lost, missing(path+"."+key, value, members[key])...)
		}
	case []any:
		items, _ := now.([]any)
		items = append(items, make([]any, max(len(was)-len(items), 0))...)
		for i, item := range was {
			lost = append(lost, missing(fmt.Sprint(path, ".", i), item, items[i])...)
		}
	default:
		if leftOut := now == nil && slices.Contains([]any{"", 0.0, false}, was); was != now && !leftOut {
			lost = append(lost, fmt.Sprintf("%s: %v, now %v", path, was, now))
		}
	}
	return lost
}
