// Command measure writes scenarios/balance.json: how each built-in scenario goes between two equal computer players.
// Run it from the root of the repository:
//
//	go run ./scenarios/measure [flags] [ID...]
//
// It measures the scenarios named, or else those that are new or have changed.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"punica/internal/ai"
	"punica/internal/catalog"
	"punica/internal/lab"
	"punica/internal/match"
	"punica/internal/scenario"
)

const file = "scenarios/balance.json"

var (
	all    = flag.Bool("all", false, "measure every scenario")
	level  = flag.String("level", ai.Normal, "the `level` of both players")
	most   = flag.Int("games", 2000, "the most games of a scenario")
	least  = flag.Int("least", 20, "the fewest games of a scenario, however long they take")
	budget = flag.Duration("time", 5*time.Second, "how long to play each scenario")
	jobs   = flag.Int("jobs", runtime.GOMAXPROCS(0), "how many games to play at once")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		log.Fatal("measure: ", err)
	}
}

func run(ids []string) error {
	if _, err := os.Stat(file); err != nil {
		return fmt.Errorf("run it from the root of the repository: %w", err)
	}
	list := catalog.Library{}.List()
	for _, id := range ids {
		if !slices.ContainsFunc(list, func(s *match.Scenario) bool { return s.ID == id }) {
			return fmt.Errorf("there is no built-in scenario %q", id)
		}
	}
	for _, s := range list {
		if !*all && !slices.Contains(ids, s.ID) && (len(ids) > 0 || catalog.Measured(s.ID, s.Source) != nil) {
			continue
		}
		b, err := measure(s)
		if err != nil {
			return fmt.Errorf("%s: %w", s.ID, err)
		}
		s.Balance = b
		log.Printf("%-20s %s %d, %s %d, of %d games", s.ID, s.Sides[0].ID, b.Wins[0], s.Sides[1].ID, b.Wins[1], b.Games)
		// Writing after each one lets a long run be interrupted.
		if err := write(list); err != nil {
			return err
		}
	}
	return write(list)
}

// measure plays the first games of seed 1, as simulate does, until the time or the games are used up.
func measure(s *match.Scenario) (*scenario.Balance, error) {
	fingerprint, err := scenario.Fingerprint(s.Source)
	if err != nil {
		return nil, err
	}
	study := lab.Study{Settings: []lab.Setting{{Scenario: s}}, Players: [2]string{lab.Level(*level), lab.Level(*level)}, Games: *most, Seed: 1}
	if err := study.Validate(); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	start := time.Now()
	tally, err := lab.Run(ctx, &study, lab.Local(*jobs, nil), func(t *lab.Tally, _ lab.Round) error {
		if t.Played >= *least && time.Since(start) > *budget {
			stop()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	r := tally.Report()
	b := &scenario.Balance{Fingerprint: fingerprint, Level: study.Players[0], Games: r.Games, Draws: r.Draws, Unfinished: r.Unfinished}
	for i, side := range s.Sides {
		interval := r.Interval[side.ID]
		b.Wins[i], b.Interval[i] = r.Wins[side.ID], [2]int{int(math.Round(100 * interval[0])), int(math.Round(100 * interval[1]))}
	}
	return b, nil
}

// write puts each scenario on a line of its own, which keeps changes easy to read and to merge.
func write(list []*match.Scenario) error {
	var lines []string
	for _, s := range list {
		if s.Balance == nil {
			continue
		}
		data, err := json.Marshal(s.Balance)
		if err != nil {
			return err
		}
		lines = append(lines, fmt.Sprintf("  %q: %s", s.ID, data))
	}
	return os.WriteFile(file, []byte("{\n"+strings.Join(lines, ",\n")+"\n}\n"), 0o644)
}
