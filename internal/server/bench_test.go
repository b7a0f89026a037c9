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

	"punica/internal/catalog"
	"punica/internal/match"
	"punica/internal/server"
)

// percentiles replaces the benchmark's mean, which would count the work between the things timed.
func percentiles(b *testing.B, name string, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-p50-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, name+"-p99-ms")
}

// BenchmarkAction times random actions at Himera, from the request until the whole reply is read,
// with the durable commit. Against the computer, the reply to a turn's last action holds its turn.
func BenchmarkAction(b *testing.B) {
	for _, c := range []struct {
		name, opponent string
		since          bool
	}{{"people", "human", true}, {"people-whole-view", "human", false}, {"computer", "normal", true}} {
		b.Run(c.name, func(b *testing.B) {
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
						d = &duel{s, get[server.Created](s, "POST /api/games", hostKey, `{"scenario": "himera", "seats": {"syracuse": "human", "carthage": "`+c.opponent+`"}}`)}
						clear(since)
					}
					seat := view.Waiting
					if d.Tokens[seat] == "" {
						seat = "syracuse"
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
			b.Fatal("cannot write to the disk")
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
