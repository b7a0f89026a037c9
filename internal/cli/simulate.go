package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"punica/internal/ai"
	"punica/internal/lab"
	"punica/internal/match"
	"punica/internal/scenario"
)

const (
	maxGames = 1_000_000_000
	maxJobs  = 1024
	// savingGC is the collector's GOGC while games are saved. Each makes megabytes of garbage beside
	// a tiny live heap, so the default collects several times a game.
	savingGC = 800
)

// simulation is a call of simulate.
type simulation struct {
	lab.Study
	players, save string
	set           overrides
	asJSON        bool
}

func simulateCommand() *cobra.Command {
	s := simulation{Study: lab.Study{Games: 1000, Seed: 1, Jobs: min(runtime.GOMAXPROCS(0), maxJobs)}}
	cmd := &cobra.Command{
		Use:   "simulate SCENARIO",
		Short: "Play many games between computer players, and print the win rates",
		Long: "Play many games between computer players, and print the win rates with their 95% intervals.\n" +
			"SCENARIO is a built-in id or a file. Ctrl-C stops and prints the figures so far.",
		Example: "  punica simulate himera --set sides.carthage.banners=6\n  punica simulate himera --players normal,easy --swap",
		Args:    asUsed,
		RunE:    s.run,
	}
	flags := cmd.Flags()
	numberFlag(cmd, &s.Games, "games", 1, maxGames, "play `N` games")
	flags.StringVar(&s.players, "players", ai.Normal+","+ai.Normal, "the levels `A,B`, in the order of the scenario's sides: "+strings.Join(levels(), ", "))
	flags.BoolVar(&s.Swap, "swap", false, "play each seed twice, with the players exchanged; --games counts both")
	numberFlag(cmd, &s.Seed, "seed", 0, math.MaxUint64, "the number `S` that decides every game")
	numberFlag(cmd, &s.Jobs, "jobs", 1, maxJobs, "play `J` games at once; the result is the same")
	flags.Var(&s.set, "set", setHelp)
	flags.BoolVar(&s.asJSON, "json", false, "print JSON")
	flags.Var(text{&s.save, isFolder}, "save", "write each game to a file in the folder `DIR`")
	return cmd
}

func levels() []string {
	var ids []string
	for _, level := range ai.Levels {
		ids = append(ids, level.ID)
	}
	return ids
}

// checkFlags fills in the players, and refuses what no scenario could make right.
func (s *simulation) checkFlags() error {
	names := strings.Split(s.players, ",")
	switch {
	case s.Swap && s.Games%2 != 0:
		return wrongCallf("--swap plays each seed twice, so --games needs an even number, such as %d", s.Games+1)
	case len(names) != len(s.Players):
		return wrongCallf("--players needs two levels with a comma between them, such as normal,easy")
	}
	for side, name := range names {
		i := scenario.Index(levels(), name)
		if i < 0 {
			return wrongCallf("--players: %s", scenario.Unknown("level of the computer", name, levels()))
		}
		s.Players[side] = ai.Levels[i].ID
	}
	return nil
}

func (s *simulation) run(cmd *cobra.Command, args []string) error {
	if err := s.checkFlags(); err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	sc, err := library.Open(args[0], s.set)
	if err != nil {
		return err
	}
	s.Engine = sc.Engine
	if s.save != "" {
		if err := os.MkdirAll(s.save, 0o777); err != nil {
			return fmt.Errorf("--save needs a folder that can be written: %w", err)
		}
		debug.SetGCPercent(savingGC)
		s.Keep = func(g lab.Game) error { return s.keep(sc, g) }
	}
	clearBar := s.showProgress()
	start := time.Now()
	tally, err := lab.Run(ctx, s.Study)
	result := figures{sc, s.Study, tally, time.Since(start)}
	clearBar()
	if err != nil {
		return err
	}
	if tally.Games < s.Games {
		cmd.PrintErrf("Stopped after %d of %d games.\n", tally.Games, s.Games)
	}
	if s.asJSON {
		return result.writeJSON(cmd.OutOrStdout())
	}
	return result.writeText(cmd.OutOrStdout())
}

// showProgress draws a bar if a person is there to see it. The function that it returns rubs it out.
func (s *simulation) showProgress() func() {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func() {}
	}
	bar := progressbar.NewOptions(s.Games, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(30), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop.
	s.Progress = func(games int) { _ = bar.Add(games) }
	return func() { _ = bar.Clear() }
}

// keep writes one game's file. It never replaces a file that holds something else.
func (s *simulation) keep(sc *match.Scenario, g lab.Game) error {
	m, err := match.FromTape(sc, g.Players, g.Tape)
	if err != nil {
		return fmt.Errorf("game %d: %w", g.Number, err)
	}
	file, err := m.File()
	if err != nil {
		return err
	}
	var data bytes.Buffer
	if err := file.Write(&data); err != nil {
		return err
	}
	path := filepath.Join(s.save, fmt.Sprintf("%s-%d-%04d.json", sc.ID, s.Seed, g.Number))
	switch old, err := os.ReadFile(path); {
	case errors.Is(err, fs.ErrNotExist):
		return os.WriteFile(path, data.Bytes(), 0o666)
	case err == nil && !bytes.Equal(old, data.Bytes()):
		return fmt.Errorf("%s already holds another game: give --save another folder, or use another --seed", path)
	default:
		return err
	}
}
