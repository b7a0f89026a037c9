package lab_test

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game"
	"punica/internal/lab"
	"punica/internal/match"
)

// skirmish is a short battle for the planner.
func skirmish(t *testing.T, level string) *lab.Study {
	s := builtin(t, "first-battle", 1)
	s.Players = [2]string{level, "easy"}
	return s
}

func TestAStopDoesNotWaitForASlowGame(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var pauses atomic.Int32
	bench := lab.NewBench(skirmish(t, "hard:1000"))
	bench.Yield = func() {
		if pauses.Add(1) == 50 {
			stop()
		}
	}
	// Planning the whole game would pause tens of thousands of times.
	if round, err := bench.Play(ctx, 0); round != nil || !errors.Is(err, context.Canceled) || pauses.Load() > 2000 {
		t.Errorf("got %v, %v after %d pauses", round, err, pauses.Load())
	}
}

func TestThePlannerGivesWayAndKeepsToItsCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	play := func(level string, cores int) (tape []game.Entry, pauses int32, together bool) {
		var calls, waiting atomic.Int32
		var met atomic.Bool
		source := lab.Local(cores, func() {
			if waiting.Add(1) > 1 {
				met.Store(true)
			}
			if calls.Add(1) < 200 {
				time.Sleep(time.Millisecond)
			}
			waiting.Add(-1)
		})
		_, err := lab.Run(t.Context(), skirmish(t, level), source, func(_ *lab.Tally, round lab.Round) error {
			tape = round[0].Tape
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		return tape, calls.Load(), met.Load()
	}
	_, steps, _ := play("normal", 1)
	alone, pauses, together := play("hard:5", 1)
	if steps < 10 || pauses < 2*steps || together {
		t.Errorf("normal paused %d times and hard %d; on more than one core: %v", steps, pauses, together)
	}
	spread, _, together := play("hard:5", 3)
	if diff := cmp.Diff(alone, spread); diff != "" || alone == nil || !together {
		t.Errorf("on more than one core: %v; %s", together, diff)
	}
}

// spent is an engine that can simulate no more.
type spent struct{ game.Engine }

func (spent) Simulator([2]string) (game.Simulator, error) { return nil, errors.New("played again") }

func TestSlowExamplesAreNotPlayedAgain(t *testing.T) {
	s := skirmish(t, "hard:1")
	s.Games, s.Sample = 4, 0
	want, err := run(t, s, 1, nil).Examples()
	if err != nil {
		t.Fatal(err)
	}
	s.Sample = 1
	tally, sc := run(t, s, 1, nil), s.Settings[0].Scenario
	s.Settings[0].Scenario = &match.Scenario{ID: sc.ID, Head: sc.Head, Source: sc.Source, Engine: spent{sc.Engine}}
	got, err := tally.Examples()
	if diff := cmp.Diff(want, got); err != nil || len(got) != 2 || diff != "" {
		t.Errorf("got %d examples, %v: %s", len(got), err, diff)
	}
}
