package server_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/match"
	"punica/internal/server"
	"punica/internal/store"
)

// The load that a server is to hold.
const (
	loadGames = 1000
	loadRate  = 500
)

// glimpse is as much of a view as a random player reads.
type glimpse struct {
	Version  int
	Waiting  string
	Question *struct{ Choices []struct{ Action string } }
	Log      struct{ Events []struct{ ID int } }
}

// pair is two people who play a game at random, and ask for what the client would.
type pair struct {
	*duel
	sync.Mutex
	rand *rand.Rand
	over atomic.Bool
	// seat is whose view is in hand. since and versions are what each seat has been told.
	seat            string
	view            glimpse
	since, versions map[string]int
}

func (s *site) pair(scenario string, sides [2]string, seed int) *pair {
	created := get[server.Created](s, "POST /api/games", hostKey, fmt.Sprintf(`{"scenario": %q, "seats": {%q: "human", %q: "human"}}`, scenario, sides[0], sides[1]))
	return s.sit(opened{created, map[string]int{}}, sides, seed)
}

// opened is a game, with the last event that each seat has.
type opened struct {
	server.Created
	since map[string]int
}

// sit has both people look at a game.
func (s *site) sit(game opened, sides [2]string, seed int) *pair {
	p := &pair{duel: &duel{s, game.Created}, rand: rand.New(rand.NewPCG(uint64(seed), 0)), since: game.since, versions: map[string]int{}}
	for i := 0; i < len(sides) || p.view.Question == nil; i++ {
		p.seat = sides[i%2]
		if _, err := p.ask("GET", "", ""); err != nil {
			s.Fatal(err)
		}
	}
	return p
}

// underWay stores games of Himera at moments spread evenly over whole games, in which both people play as the computer would.
func underWay(b *testing.B, dir string) (games []opened) {
	kept, err := store.Open(dir)
	check(b, err)
	defer kept.Close()
	sc, err := catalog.Library{}.Builtin("himera", nil)
	check(b, err)
	const each = 100
	for seed := range uint64(loadGames / each) {
		d := match.Seeded(seed)
		m, err := match.New(sc, [2]string{match.Human, match.Human})
		check(b, err)
		var moments []*match.Match
		for m, err = m.Advance(d); err == nil && m.Result() == nil; {
			moments = append(moments, m)
			side := m.Position().Need().Side
			var action string
			action, err = m.Position().Suggest(ai.Easy, nil, d.Whims.Uint64())
			check(b, err)
			m, err = m.Act(side, m.Version(side.Viewer()), []string{action}, d)
		}
		check(b, err)
		for i := range each {
			keys := store.Keys{}
			tokens := map[string]string{sc.Sides[0].ID: keys.Issue(0), sc.Sides[1].ID: keys.Issue(1)}
			m := moments[i*len(moments)/each]
			id, err := kept.Create(m, keys)
			check(b, err)
			since := map[string]int{sc.Sides[0].ID: m.LastEvent(0), sc.Sides[1].ID: m.LastEvent(1)}
			games = append(games, opened{server.Created{ID: id, Tokens: tokens}, since})
		}
	}
	return games
}

// ask returns the time at which the whole reply had been read.
func (p *pair) ask(method, tail, body string) (time.Time, error) {
	a, err := p.try(p.route(method, fmt.Sprint(tail, "?lean&since=", p.since[p.seat])), p.Tokens[p.seat], body)
	answered := time.Now()
	if p.view = (glimpse{}); err != nil || a.status != http.StatusOK || json.Unmarshal([]byte(a.body), &p.view) != nil {
		return answered, fmt.Errorf("%s %s: %d %.200s: %w", method, body, a.status, a.body, err)
	}
	if events := p.view.Log.Events; len(events) > 0 {
		p.since[p.seat] = events[len(events)-1].ID
	}
	p.versions[p.seat] = p.view.Version
	return answered, nil
}

// act makes a random choice, and returns when it was answered. Then the other seat looks at the game, as its stream tells it to.
func (p *pair) act() (time.Time, error) {
	choices := p.view.Question.Choices
	answered, err := p.ask("POST", "/actions", fmt.Sprintf(`{"version": %d, "action": %q}`, p.view.Version, choices[p.rand.IntN(len(choices))].Action))
	mover, own := p.seat, p.view
	for seat := range p.Tokens {
		if seat != mover && seat != "spectator" && err == nil {
			p.seat = seat
			_, err = p.ask("GET", "", "")
		}
	}
	if own.Question != nil {
		p.seat, p.view = mover, own
	}
	return answered, err
}

// follow keeps a seat's stream open, and stores each version that it sends.
func (p *pair) follow(seat string, heard *atomic.Int64) {
	next, _ := p.stream("/events?room", p.Tokens[seat])
	go func() {
		for pulse := (server.Pulse{}); json.Unmarshal([]byte(next()), &pulse) == nil; {
			heard.Store(int64(pulse.Version))
		}
	}()
}

// memory reports one of a process's sizes, where the system has /proc.
func memory(b *testing.B, pid int, field, name string) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if found := regexp.MustCompile(field + `:\s+(\d+) kB`).FindSubmatch(status); found != nil {
		kB, _ := strconv.Atoi(string(found[1]))
		b.ReportMetric(float64(kB)/1024, name)
	}
}

// processorTime returns what a process has used, where the system has /proc.
func processorTime(pid int) (used time.Duration) {
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
	for _, thread := range threads {
		if f, err := os.Open(fmt.Sprintf("/proc/%d/task/%s/schedstat", pid, thread.Name())); err == nil {
			text, _ := bufio.NewReader(f).ReadString(' ')
			ns, _ := strconv.Atoi(strings.TrimSpace(text))
			used += time.Duration(ns)
			f.Close()
		}
	}
	return used
}

// BenchmarkLoad plays many games of Himera at a fixed rate, each with both seats' streams open. An action's delay counts
// from when it was due, so a server that falls behind shows it. Then the server is killed, and must have lost nothing.
func BenchmarkLoad(b *testing.B) {
	http.DefaultTransport.(*http.Transport).MaxIdleConnsPerHost = 100
	b.Setenv(catalogVariable, "1")
	dir, sides := b.TempDir(), [2]string{"syracuse", "carthage"}
	games := underWay(b, dir)
	s := spawn(b, dir)
	var pairs [loadGames]*pair
	var heard [loadGames][2]atomic.Int64
	rest := spawn(b, b.TempDir())
	defer rest.stop()
	rest.expect(rest.call("GET /api/scenarios", hostKey, ""), 200)
	for i := range pairs {
		pairs[i] = s.sit(games[i], sides, i)
		for side, seat := range sides {
			pairs[i].follow(seat, &heard[i][side])
		}
	}

	var mu sync.Mutex
	var delays, floors []time.Duration
	fsync := bareWrite(b)
	var actions sync.WaitGroup
	began, used, n, next := time.Now(), processorTime(s.pid), 0, 0
	for b.Loop() {
		due := began.Add(time.Duration(n) * time.Second / loadRate)
		n++
		for range loadGames {
			if next++; !pairs[next%loadGames].over.Load() {
				break
			}
		}
		p := pairs[next%loadGames]
		time.Sleep(time.Until(due))
		actions.Go(func() {
			p.Lock()
			defer p.Unlock()
			if p.view.Question == nil {
				return // the game is over, which the rate shows
			}
			answered, err := p.act()
			if err != nil {
				b.Error(err)
			}
			p.over.Store(p.view.Question == nil)
			mu.Lock()
			defer mu.Unlock()
			delays = append(delays, answered.Sub(due))
		})
		if n%10 == 0 {
			actions.Go(func() {
				took := fsync()
				mu.Lock()
				defer mu.Unlock()
				floors = append(floors, took)
			})
		}
	}
	actions.Wait()
	b.ReportMetric(float64(len(delays))/time.Since(began).Seconds(), "actions/s")
	b.ReportMetric((processorTime(s.pid)-used).Seconds()*1000/float64(len(delays)), "server-cpu-ms/action")
	percentiles(b, "action", delays)
	if len(floors) > 0 {
		percentiles(b, "fsync", floors)
	}
	memory(b, s.pid, "VmHWM", "peak-MiB")
	memory(b, rest.pid, "VmRSS", "idle-MiB")

	for i, p := range pairs {
		for side, seat := range sides {
			eventually(b, "a stream to tell of the last action", func() bool { return heard[i][side].Load() >= int64(p.versions[seat]) })
		}
	}
	s.stop()
	s = spawn(b, dir)
	defer s.stop()
	for _, p := range pairs {
		for seat, version := range p.versions {
			equal(b, version, get[glimpse](s, p.route("GET", fmt.Sprint("?since=", p.since[seat])), p.Tokens[seat], "").Version)
		}
	}
}

// BenchmarkLongGame plays whole campaigns between two random people, and compares their first and last tenths.
func BenchmarkLongGame(b *testing.B) {
	const longest = 5000
	for _, sc := range campaigns() {
		b.Run(sc.ID, func(b *testing.B) {
			s := serve(b, server.Config{Key: hostKey, Library: catalog.Library{}})
			var first, last []time.Duration
			total := 0
			for seed := 0; b.Loop(); seed++ {
				var times []time.Duration
				for p := s.pair(sc.ID, [2]string{sc.Sides[0].ID, sc.Sides[1].ID}, seed); p.view.Waiting != "" && len(times) < longest; {
					var err error
					if began := time.Now(); p.view.Question == nil {
						p.seat = p.view.Waiting
						_, err = p.ask("GET", "", "")
					} else {
						var answered time.Time
						answered, err = p.act()
						times = append(times, answered.Sub(began))
					}
					if err != nil {
						b.Fatal(err)
					}
				}
				tenth := len(times)/10 + 1
				first, last, total = append(first, times[:tenth]...), append(last, times[len(times)-tenth:]...), total+len(times)
			}
			percentiles(b, "first", first)
			percentiles(b, "last", last)
			b.ReportMetric(float64(total)/float64(b.N), "actions/game")
		})
	}
}
