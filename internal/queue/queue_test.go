//go:build unix

package queue

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"punica/internal/catalog"
	"punica/internal/game"
	"punica/internal/lab"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// TestMain is also a worker in a process of its own, which takes a batch and never ends it.
func TestMain(m *testing.M) {
	url := os.Getenv("PUNICA_TEST_WORKER")
	if url == "" {
		os.Exit(m.Run())
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	q, err := Open(ctx, url, "v1", func(string) {})
	if err == nil {
		err = q.Work(ctx, spoiled{spoil: func() {
			fmt.Println("playing")
			time.Sleep(time.Minute)
		}}, 1)
	}
	stop()
	fmt.Fprintln(os.Stderr, err)
	os.Exit(1)
}

// spoiled is a library whose games first call a function.
type spoiled struct {
	catalog.Library
	game.Engine
	spoil func()
}

func (s spoiled) Parse(source string, overrides ...scenario.Override) (*match.Scenario, error) {
	sc, err := s.Library.Parse(source, overrides...)
	if err == nil {
		s.Engine, sc.Engine = sc.Engine, &s
	}
	return sc, err
}

func (s *spoiled) Simulator(levels [2]string) (game.Simulator, error) {
	simulator, err := s.Engine.Simulator(levels)
	return spoiledGame{simulator, s.spoil}, err
}

type spoiledGame struct {
	game.Simulator
	spoil func()
}

func (s spoiledGame) End() scene.Scene {
	s.spoil()
	return s.Simulator.End()
}

// database is a PostgreSQL of the test's own, which listens only on a socket in its folder.
type database struct {
	t        *testing.T
	bin, dir string
	url      string
}

func postgres(t *testing.T) *database {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/pg_ctl")
	if onPath, err := exec.LookPath("pg_ctl"); err == nil {
		found = append(found, onPath)
	}
	if len(found) == 0 {
		t.Skip("the queue's test needs PostgreSQL's initdb and pg_ctl: install the package postgresql")
	}
	// t.TempDir is closed to other users, and may be too long for a socket's name.
	dir, err := os.MkdirTemp("", "pg") //nolint:usetesting // see above
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	if os.Geteuid() == 0 {
		if out, err := exec.Command("chown", "postgres", dir).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	d := &database{t, filepath.Dir(found[0]), dir, "postgres://lab@/postgres?port=5432&host=" + dir}
	d.run("initdb", "--no-sync", "--auth=trust", "--username=lab")
	d.control("start")
	t.Cleanup(func() { d.run("pg_ctl", "stop", "--mode=immediate") })
	return d
}

func (d *database) control(verb string) {
	d.run("pg_ctl", verb, "--log="+d.dir+"/log", "-o", "-c listen_addresses= -c port=5432 -c fsync=off -k "+d.dir)
}

func (d *database) run(program string, args ...string) {
	d.t.Helper()
	args = append([]string{filepath.Join(d.bin, program), "-D", d.dir + "/data"}, args...)
	if os.Geteuid() == 0 {
		args = append([]string{"runuser", "-u", "postgres", "--"}, args...)
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = d.dir
	if out, err := cmd.CombinedOutput(); err != nil {
		d.t.Fatalf("%s: %v\n%s", program, err, out)
	}
}

// listener is a connection that remembers what it has said.
type listener struct {
	*Queue
	mu   sync.Mutex
	said string
}

func (d *database) open(t *testing.T, version string) *listener {
	t.Helper()
	l := new(listener)
	var err error
	l.Queue, err = Open(t.Context(), d.url, version, func(text string) {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.said += text + "\n"
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	return l
}

func (l *listener) await(t *testing.T, phrase string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		l.mu.Lock()
		said := l.said
		l.mu.Unlock()
		if strings.Contains(said, phrase) {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("%q was never said:\n%s", phrase, said)
		}
	}
}

// work starts a worker, and returns what stops it.
func (d *database) work(t *testing.T, library match.Library) (stop func()) {
	q := d.open(t, "v1")
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- q.Work(ctx, library, 2) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return stop
}

// sweep has every part of a study that must cross the queue.
func sweep(t *testing.T, seed uint64, games int) *lab.Study {
	open := func(set ...scenario.Override) (*match.Scenario, error) {
		return catalog.Library{}.Builtin("himera", set)
	}
	settings, err := lab.Sweep(open, []lab.Variation{{Key: "sides.carthage.banners", Values: []string{"1", "2"}}})
	if err != nil {
		t.Fatal(err)
	}
	return &lab.Study{
		Settings: settings, Against: lab.Baseline(settings[0].Scenario, nil), Players: [2]string{"normal", "easy"}, Swap: true, Games: games, Seed: seed,
		Check: [2]string{"easy", "easy"}, CheckGames: 2, Sample: 4, Tapes: true,
	}
}

type result struct {
	Report *lab.Report
	Tapes  []game.Entry
	err    error
}

// ask runs a study in the background. It is stopped after so many games, unless that is 0.
func ask(t *testing.T, s *lab.Study, source lab.Source, stopAfter int) <-chan result {
	done := make(chan result, 1)
	go func() {
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
		defer cancel()
		var r result
		var tally *lab.Tally
		tally, r.err = lab.Run(ctx, s, source, func(tally *lab.Tally, round lab.Round) error {
			if r.Tapes = append(r.Tapes, round[0].Tape...); stopAfter > 0 && tally.Played >= stopAfter {
				cancel()
			}
			return nil
		})
		r.Report = tally.Report()
		done <- r
	}()
	return done
}

func equalsLocal(t *testing.T, s *lab.Study, got result) {
	t.Helper()
	if got.err != nil {
		t.Fatal(got.err)
	}
	want := <-ask(t, s, lab.Local(1, nil), 0)
	if diff := cmp.Diff(want.Report, got.Report, cmpopts.IgnoreFields(lab.Report{}, "Seconds")); diff != "" || !slices.Equal(want.Tapes, got.Tapes) {
		t.Errorf("the figures or the tapes differ: %s", diff)
	}
}

func TestASlowRoundIsABatchToItself(t *testing.T) {
	s := sweep(t, 1, 20_100)
	s.Check, s.CheckGames = [2]string{"normal", "hard:10"}, 80
	c := &call{rounds: s.Rounds(), slow: s.SlowRounds()}
	for round, want := range map[int][2]int{0: {0, 1}, 39: {39, 1}, 40: {40, 20}, 61: {60, 20}, 10_049: {10_040, 10}} {
		if b := c.batchOf(round); [2]int{b.First, b.Count} != want {
			t.Errorf("round %d is in %+v, want %v", round, b, want)
		}
	}
}

func TestQueue(t *testing.T) {
	db := postgres(t)

	t.Run("a killed worker's batch is redone, and another version is refused", func(t *testing.T) {
		caller, s := db.open(t, "v1"), sweep(t, 1, 12)
		answer := ask(t, s, caller.Play, 0)
		caller.await(t, "Waiting for a worker")

		err := db.open(t, "v2").Work(t.Context(), catalog.Library{}, 1)
		if !errors.Is(err, ErrVersion) || !strings.Contains(err.Error(), "version v2, and the study in hand needs v1") {
			t.Errorf("another version got %v", err)
		}
		caller.await(t, "Refused: 1 worker of another version")

		doomed := exec.CommandContext(t.Context(), os.Args[0])
		doomed.Env, doomed.Stderr = append(os.Environ(), "PUNICA_TEST_WORKER="+db.url), os.Stderr
		out, _ := doomed.StdoutPipe()
		if err := doomed.Start(); err != nil {
			t.Fatal(err)
		}
		if _, err := out.Read(make([]byte, 1)); err != nil {
			t.Fatal(err)
		}
		if doomed.Process.Signal(syscall.SIGKILL) != nil || doomed.Wait() == nil {
			t.Fatal("the worker was not killed")
		}
		db.work(t, catalog.Library{})
		db.work(t, catalog.Library{})
		equalsLocal(t, s, <-answer)
	})

	t.Run("a round that is played twice counts once", func(t *testing.T) {
		q, s := db.open(t, "v1"), sweep(t, 2, 4)
		c, err := q.call(t.Context(), s)
		if err != nil {
			t.Fatal(err)
		}
		// Each waits in its first game for the other, so that both find nothing stored.
		var met, done sync.WaitGroup
		met.Add(2)
		for range 2 {
			w := &worker{Queue: q.Queue, library: spoiled{spoil: sync.OnceFunc(func() { met.Done(); met.Wait() })}}
			done.Go(func() {
				if err := w.play(t.Context(), batch{c.id, 0, 2}); err != nil {
					t.Error(err)
				}
			})
		}
		done.Wait()
		equalsLocal(t, s, <-ask(t, s, q.Play, 0))
	})

	t.Run("an interrupted study resumes, and outlasts the database's restart", func(t *testing.T) {
		caller, s := db.open(t, "v1"), sweep(t, 3, 24)
		stop := db.work(t, spoiled{spoil: func() { time.Sleep(50 * time.Millisecond) }})
		if first := <-ask(t, s, caller.Play, 1); first.err != nil || !first.Report.Interrupted {
			t.Fatalf("got %+v", first)
		}
		stop()
		answer := ask(t, s, caller.Play, 0)
		caller.await(t, "Resuming: ")
		caller.await(t, "Waiting for a worker")
		db.control("restart")
		games := make(chan struct{}, s.Planned())
		db.work(t, spoiled{spoil: func() { games <- struct{}{} }})
		equalsLocal(t, s, <-answer)
		if len(games) == 0 || len(games) >= s.Planned() {
			t.Errorf("%d of %d games were played after resuming", len(games), s.Planned())
		}
	})

	t.Run("a fault in a game reaches the caller", func(t *testing.T) {
		db.work(t, spoiled{spoil: func() { panic("oops") }})
		if got := <-ask(t, sweep(t, 4, 4), db.open(t, "v1").Play, 0); got.err == nil || !strings.Contains(got.err.Error(), "met a fault in Punica: oops") {
			t.Errorf("got %v", got.err)
		}
	})
}
