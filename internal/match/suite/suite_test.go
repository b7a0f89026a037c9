package suite_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/match/suite"
	"punica/internal/scenario"
)

const seeds = 6

func duel(t *testing.T, fault gametest.Fault) suite.Suite {
	lib := matchtest.Library{}
	return suite.Suite{
		Load: func(options []scenario.Override) (*match.Scenario, error) {
			return lib.Builtin("duel", append(options, scenario.Override{Key: "fault", Value: string(fault)}))
		},
		Library: lib, HasRule: gametest.HasRule, Simulated: 4, Dir: t.TempDir(),
	}
}

func TestSoundRulesPass(t *testing.T) {
	for seed := range uint64(seeds) {
		if err := duel(t, "").Check(seed); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAWarOfDuelsPassesWholeAndInStretches(t *testing.T) {
	for seed := range uint64(4 * seeds) {
		s := duel(t, "")
		load := s.Load
		s.Load = func(options []scenario.Override) (*match.Scenario, error) {
			return load(append(options, scenario.Override{Key: "duels", Value: "5"}))
		}
		s.Effort = int(seed%2) * 400
		if err := s.Check(seed); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEachFaultIsCaughtAndLeavesItsGame(t *testing.T) {
	for fault, want := range map[gametest.Fault]string{
		gametest.ShowsHand:    "a secret leaks",
		gametest.TellsDraw:    "the view differs from the twin's",
		gametest.SkipsAsking:  "whether the game waits differs",
		gametest.HintsAtHand:  "It may be parried",
		gametest.Peeks:        "the move of",
		gametest.NeverRedraws: "redrawing changes no secret",
		gametest.Fickle:       "not repeatable",
		gametest.Forgetful:    "saving and loading changed the game",
		gametest.Meddles:      "changed the game",
		gametest.Overkills:    "the audit fails",
		gametest.Bloodless:    "does not end",
		gametest.Miscites:     `the rule "TOY-99"`,
		gametest.Misplaces:    `the cell "R0"`,
		gametest.Panics:       "panic: the duel broke",
	} {
		t.Run(string(fault), func(t *testing.T) {
			var err error
			for seed := uint64(0); seed < seeds && err == nil; seed++ {
				err = duel(t, fault).Check(seed)
			}
			failure, ok := errors.AsType[*suite.Failure](err)
			if !ok || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), failure.File) {
				t.Fatalf("got %v, want a failure with %q that names its file", err, want)
			}
			file, err := os.Open(failure.File)
			if err != nil {
				t.Fatal(err)
			}
			defer file.Close()
			f, err := match.Read(file)
			if err != nil {
				t.Fatal(err)
			}
			if fault != gametest.Panics && len(f.Tape) == 0 {
				t.Error("the file holds no move")
			}
		})
	}
}

func TestASoakNamesTheSeedOfAFaultyGame(t *testing.T) {
	forever := func() bool { return true }
	if done, err := duel(t, "").Soak(5*suite.Round-20, time.Minute, forever); err != nil || done.Games != 20 || done.Random {
		t.Errorf("the last 20 seeds of a round by tactics give %+v, %v", done, err)
	}
	for fault, want := range map[gametest.Fault]string{gametest.Overkills: "blocks", gametest.Panics: "panic: the duel broke"} {
		_, err := duel(t, fault).Soak(3*suite.Round, time.Minute, forever)
		failure, ok := errors.AsType[*suite.Failure](err)
		if !ok || !strings.Contains(failure.Err.Error(), want) {
			t.Fatalf("got %v, want a failure with %q", err, want)
		}
		done, err := duel(t, fault).Soak(failure.Seed, time.Minute, forever)
		if again, ok := errors.AsType[*suite.Failure](err); !ok || done.Games != 0 || !slices.Equal(again.Options, failure.Options) {
			t.Errorf("seed %d fails after %d games with %v", failure.Seed, done.Games, err)
		}
	}
}
