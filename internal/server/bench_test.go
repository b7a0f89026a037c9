package server_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/match"
	"punica/internal/server"
	"punica/internal/store"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// percentiles replaces the benchmark's mean, which would count the work between the things timed.
func percentiles(b *testing.B, name string, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-p50-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, name+"-p99-ms")
}

// BenchmarkAction times random actions, at Himera unless named, from the request until the whole reply is read,
// with the durable commit. Against the computer, the reply to a turn's last action holds its turn.
func BenchmarkAction(b *testing.B) {
	for _, c := range []struct {
		name, scenario, opponent string
		since                    bool
	}{
		{"people", "himera", "human", true}, {"people-whole-view", "himera", "human", false}, {"computer", "himera", "normal", true},
		{"ilipa", "ilipa", "human", true}, {"cannae", "cannae", "human", true},
	} {
		b.Run(c.name, func(b *testing.B) {
			sc, err := catalog.Library{}.Builtin(c.scenario, nil)
			check(b, err)
			newGame := fmt.Sprintf(`{"scenario": %q, "seats": {%q: "human", %q: %q}}`, sc.ID, sc.Sides[0].ID, sc.Sides[1].ID, c.opponent)
			s := serve(b, server.Config{Key: hostKey, Library: catalog.Library{}})
			r := rand.New(rand.NewPCG(1, 2))
			var d *duel
			var view match.View
			var times, floors []time.Duration
			fsync := bareWrite(b)
			since := map[string]int{}
			tail := func(seat string) string {
				if !c.since {
					return ""
				}
				return fmt.Sprint("?lean&since=", since[seat])
			}
			show := func(a answer) {
				if view = (match.View{}); a.status != 200 || json.Unmarshal([]byte(a.body), &view) != nil {
					b.Fatalf("%d %s", a.status, a.body)
				}
				if view.Log != nil && len(view.Log.Events) > 0 {
					since[view.Seat] = view.Log.Events[len(view.Log.Events)-1].ID
				}
			}
			for b.Loop() {
				for view.Question == nil {
					if view.Waiting == "" {
						d = &duel{s, get[server.Created](s, "POST /api/games", hostKey, newGame)}
						clear(since)
					}
					seat := view.Waiting
					if d.Tokens[seat] == "" {
						seat = sc.Sides[0].ID
					}
					show(s.call(d.route("GET", tail(seat)), d.Tokens[seat], ""))
				}
				body := fmt.Sprintf(`{"version": %d, "action": %q}`, view.Version, view.Question.Choices[r.IntN(len(view.Question.Choices))].Action)
				began := time.Now()
				a := s.call(d.route("POST", "/actions"+tail(view.Seat)), d.Tokens[view.Seat], body)
				times, floors = append(times, time.Since(began)), append(floors, fsync())
				show(a)
			}
			percentiles(b, "action", times)
			percentiles(b, "fsync", floors)
		})
	}
}

// bareWrite returns a function that times a write and fsync on the same disk: the floor under an action.
func bareWrite(b *testing.B) func() time.Duration {
	f, err := os.Create(filepath.Join(b.TempDir(), "file"))
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { f.Close() })
	page := make([]byte, 4096)
	return func() time.Duration {
		began := time.Now()
		if _, err := f.WriteAt(page, 0); err != nil || f.Sync() != nil {
			b.Error("cannot write to the disk")
		}
		return time.Since(began)
	}
}

// BenchmarkStart times a first run, from nothing to the home page and its scenarios.
func BenchmarkStart(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		s := serve(b, server.Config{Key: hostKey, Library: catalog.Library{}})
		s.expect(s.call("GET /", "", ""), 200)
		s.expect(s.call("GET /api/scenarios", hostKey, ""), 200)
		times = append(times, time.Since(began))
		s.stop()
	}
	percentiles(b, "start", times)
}

// finished stores a whole game as a server would, in which both people play as the computer would, and fight every battle themselves.
func finished(b *testing.B, dir string, sc *match.Scenario) (id, token string, actions int) {
	kept, err := store.Open(dir)
	check(b, err)
	defer kept.Close()
	d, keys := match.Seeded(1), store.Keys{}
	m, err := match.New(sc, [2]string{match.Human, match.Human})
	check(b, err)
	m, err = m.Advance(d)
	check(b, err)
	token = keys.Issue(0)
	id, err = kept.Create(m, keys)
	check(b, err)
	for marked := 0; m.Result() == nil; actions++ {
		side := m.Position().Need().Side
		next, err := m.Act(side, m.Version(side.Viewer()), []string{"settle screen"}, d)
		if err != nil {
			action, err := m.Position().Suggest(ai.Easy, nil, d.Whims.Uint64())
			check(b, err)
			next, err = m.Act(side, m.Version(side.Viewer()), []string{action}, d)
			check(b, err)
		}
		record, err := next.Record(m)
		check(b, err)
		check(b, kept.Append(id, record, next.Summary()))
		if m = next; server.NeedsBookmark(m, marked) {
			last, err := kept.LastRecord(id)
			check(b, err)
			check(b, kept.Bookmark(id, last, m))
			marked = m.Length()
		}
	}
	return id, token, actions
}

// BenchmarkOpen times the first view of each finished campaign, with its whole log, on a server that has just started.
func BenchmarkOpen(b *testing.B) {
	for _, sc := range campaigns() {
		b.Run(sc.ID, func(b *testing.B) {
			dir := b.TempDir()
			id, token, actions := finished(b, dir, sc)
			var cold, warm []time.Duration
			var a answer
			for b.Loop() {
				s := serve(b, server.Config{Key: hostKey, DataDir: dir, Library: catalog.Library{}})
				for _, times := range []*[]time.Duration{&cold, &warm} {
					began := time.Now()
					a = s.call("GET /api/games/"+id+"?since=0", token, "")
					*times = append(*times, time.Since(began))
					s.expect(a, 200)
				}
				s.stop()
			}
			percentiles(b, "stored", cold)
			percentiles(b, "in-memory", warm)
			b.ReportMetric(float64(actions), "actions")
			b.ReportMetric(float64(len(a.body))/1e6, "reply-MB")
		})
	}
}

func campaigns() []*match.Scenario {
	return slices.DeleteFunc(catalog.Library{}.List(), func(sc *match.Scenario) bool { return sc.Engine.Opening(0).Board.Map == nil })
}
