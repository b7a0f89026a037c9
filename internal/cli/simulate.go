package cli

import (
	"errors"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"punica/internal/ai"
	"punica/internal/lab"
	"punica/internal/match"
	"punica/internal/queue"
	"punica/internal/scenario"
)

const (
	maxJobs = 1024
	// playingGC is the collector's GOGC while games are played. Their scenes and logs are garbage beside
	// a tiny live heap, so the default would collect many times a second and hold up every core.
	playingGC = 800
)

// simulation is a call of simulate.
type simulation struct {
	lab.Study
	jobs                    int
	players, check, against string
	set, againstSet         overrides
	vary                    variations
	queue                   string
	asJSON                  bool
	outputs
}

func simulateCommand() *cobra.Command {
	s := simulation{Study: lab.Study{Games: 1000, Seed: 1}}
	cmd := &cobra.Command{
		Use:   "simulate SCENARIO",
		Short: "Play many games between computer players, and tell whether a scenario is fair",
		Long: "Play many games between computer players, and print the win rates with their 95% intervals.\n" +
			"SCENARIO is a built-in id or a file. Ctrl-C stops and prints the figures so far.",
		Example: "  punica simulate himera --report himera.html\n" +
			"  punica simulate himera --vary sides.carthage.banners=4..8 --check easy\n" +
			"  punica simulate himera --set outflanking=off --against himera\n" +
			"  punica simulate himera --players normal,easy --swap",
		Args: asUsed,
		RunE: s.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	numberFlag(cmd, &s.Games, "games", 1, lab.MaxGames, "play `N` games")
	flags.StringVar(&s.players, "players", ai.Normal+","+ai.Normal, "the levels `A,B`, in the order of the scenario's sides: "+ai.Offered)
	flags.BoolVar(&s.Swap, "swap", false, "play each seed twice, with the players exchanged; --games counts both")
	numberFlag(cmd, &s.Seed, "seed", 0, math.MaxUint64, "the number `S` that decides every game")
	jobsFlag(cmd, &s.jobs, "play on `J` cores; the result is the same")
	flags.Var(&s.set, "set", setHelp)
	flags.Var(&s.vary, "vary", "play each of these values (or a range, 4..8) on the same seeds, and name the fairest; may be repeated")
	flags.Var(text{&s.against, isScenario}, "against", "play this `SCENARIO` on the same seeds, and give the difference")
	flags.Var(&s.againstSet, "against-set", "the same as --set, for the scenario of --against")
	flags.StringVar(&s.check, "check", "", "play the games again at a second `LEVEL` (or A,B), and say if the two disagree")
	numberFlag(cmd, &s.CheckGames, "check-games", 1, lab.MaxGames, "play only the first `N` games at the second level")
	numberFlag(cmd, &s.Sample, "sample", 0, lab.MaxGames, "read the logs of the first `N` games for losses and rules (500 with --report or --against)")
	flags.BoolVar(&s.asJSON, "json", false, "print JSON")
	flags.Var(text{&s.csv, isFile}, "csv", "write a row for each game to `FILE`")
	flags.Var(text{&s.report, isFile}, "report", "write a page with the plots to `FILE.html`")
	flags.Var(text{&s.save, isFolder}, "save", "write each game to a file in the folder `DIR`")
	flags.StringVar(&s.queue, "queue", "", "have 'punica worker' processes play, through the database at `POSTGRES_URL`")
	return cmd
}

func jobsFlag(cmd *cobra.Command, jobs *int, usage string) {
	*jobs = min(runtime.GOMAXPROCS(0), maxJobs)
	numberFlag(cmd, jobs, "jobs", 1, maxJobs, usage)
}

// variations is the flag --vary.
type variations []lab.Variation

func (*variations) String() string { return "" }
func (*variations) Type() string   { return "KEY=V1,V2" }

func (v *variations) Set(text string) error {
	variation, err := lab.ParseVariation(text)
	*v = append(*v, variation)
	return err
}

// pair reads two levels with a comma between them.
func pair(text string) (players [2]string, ok bool) {
	first, second, _ := strings.Cut(text, ",")
	players = [2]string{lab.Level(first), lab.Level(second)}
	return players, players[0] != "" && players[1] != "" && !strings.Contains(second, ",")
}

// checkFlags fills in the study's players and numbers, and refuses what no scenario could make right.
func (s *simulation) checkFlags(given func(flag string) bool) error {
	var ok bool
	if s.Players, ok = pair(s.players); !ok {
		return wrongCallf("--players needs two levels with a comma between them, such as normal,easy")
	}
	if given("check") {
		if !strings.Contains(s.check, ",") {
			s.check += "," + s.check
		}
		if s.Check, ok = pair(s.check); !ok {
			return wrongCallf("--check needs a level, or two with a comma between them")
		}
	}
	switch {
	case s.Swap && s.Games%2 != 0:
		return wrongCallf("--swap plays each seed twice, so --games needs an even number, such as %d", s.Games+1)
	case s.Swap && s.CheckGames%2 != 0:
		return wrongCallf("--swap plays each seed twice, so --check-games needs an even number, such as %d", s.CheckGames+1)
	case s.Check == s.Players:
		return wrongCallf("--check needs other levels than those of --players")
	case given("check-games") && !given("check"):
		return wrongCallf("--check-games needs --check")
	case s.CheckGames > s.Games:
		return wrongCallf("--check-games cannot be more than the %d of --games", s.Games)
	case given("against-set") && !given("against"):
		return wrongCallf("--against-set needs --against")
	case given("queue") && strings.TrimSpace(s.queue) == "":
		return errNoQueue
	}
	if s.CheckGames == 0 {
		s.CheckGames = s.Games
	}
	if !given("sample") && (s.report != "" || s.against != "") {
		s.Sample = lab.DefaultSample
	}
	s.Tapes = s.save != ""
	return nil
}

// open reads the study's scenarios.
func (s *simulation) open(name string) (err error) {
	s.Settings, err = lab.Sweep(func(more ...scenario.Override) (*match.Scenario, error) {
		return library.Open(name, slices.Concat(s.set, more))
	}, s.vary)
	if err != nil {
		return err
	}
	s.Changes = lab.Changes(s.set)
	if s.against != "" {
		sc, err := library.Open(s.against, s.againstSet)
		if err != nil {
			return err
		}
		s.Against = lab.Baseline(sc, s.againstSet)
	}
	if err = s.Validate(); errors.Is(err, lab.ErrLevel) {
		return wrongCall{err}
	}
	return err
}

func (s *simulation) run(cmd *cobra.Command, args []string) error {
	if err := s.checkFlags(cmd.Flags().Changed); err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	if err := s.open(args[0]); err != nil {
		return err
	}
	bar := progress(s.Planned())
	source := lab.Local(s.jobs, nil)
	if s.queue != "" {
		q, err := queue.Open(ctx, s.queue, build(), func(text string) {
			_ = bar.Clear() // a bar that cannot be drawn is no reason to stop
			cmd.PrintErrln(text)
		})
		if err != nil {
			return err
		}
		defer q.Close()
		source = q.Play
	} else if s.SlowRounds() > 0 {
		s.Ended = func() { _ = bar.Add(1) }
	}
	if err := s.begin(&s.Study, s.jobs, args[0], s.against); err != nil {
		return err
	}
	debug.SetGCPercent(playingGC)
	tally, err := lab.Run(ctx, &s.Study, source, func(_ *lab.Tally, round lab.Round) error {
		if s.Ended == nil {
			_ = bar.Add(len(round))
		}
		return s.add(round)
	})
	_ = bar.Clear()
	if err := errors.Join(err, s.end()); err != nil {
		return err
	}
	report := tally.Report()
	if report.Interrupted {
		cmd.PrintErrf("Stopped after %d of %d games.\n", tally.Played, s.Planned())
	}
	if s.asJSON {
		err = writeJSON(cmd.OutOrStdout(), report)
	} else {
		err = writeFigures(cmd.OutOrStdout(), report)
	}
	return errors.Join(err, s.writeReport(tally))
}

// progress returns a bar, which is drawn if a person is there to see it.
func progress(games int) *progressbar.ProgressBar {
	return progressbar.NewOptions(games, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetWidth(30), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}
