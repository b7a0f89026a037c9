package cli

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"punica/internal/lab"
	"punica/internal/match"
)

// figures is what simulate prints.
type figures struct {
	scenario *match.Scenario
	study    lab.Study
	lab.Tally
	took time.Duration
}

func (f figures) writeJSON(w io.Writer) error {
	out := struct {
		Games          int                   `json:"games"`
		Wins           map[string]int        `json:"wins"`
		PlayerWins     [2]int                `json:"player_wins"`
		Draws          int                   `json:"draws"`
		Unfinished     int                   `json:"unfinished"`
		Decisions      int                   `json:"decisions"`
		Seconds        float64               `json:"seconds"`
		Interval       map[string][2]float64 `json:"interval"`
		PlayerInterval [2][2]float64         `json:"player_interval"`
		Interrupted    bool                  `json:"interrupted"`
	}{
		Games: f.Games, Draws: f.Draws, Unfinished: f.Unfinished, Decisions: f.Decisions, Seconds: f.took.Seconds(),
		Wins: map[string]int{}, Interval: map[string][2]float64{}, Interrupted: f.Games < f.study.Games,
	}
	for i, side := range f.scenario.Sides {
		out.Wins[side.ID], out.Interval[side.ID] = f.Sides[i].Wins, f.Interval(f.Sides[i])
		out.PlayerWins[i], out.PlayerInterval[i] = f.Players[i].Wins, f.Interval(f.Players[i])
	}
	return writeJSON(w, out)
}

func (f figures) writeText(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	row := func(name string, score lab.Score) {
		bounds := f.Interval(score)
		fmt.Fprintf(table, "%s\t%7d\t%6s\t%s to %s\n", name, score.Wins, f.share(score.Wins), percent(bounds[0]), percent(bounds[1]))
	}
	players, swapped := f.study.Players, ""
	if f.study.Swap {
		swapped = ", sides swapped"
	}
	fmt.Fprintf(table, "%s: %s against %s%s, seed %d\n\n\t  games\t share\t95%% interval\n", f.scenario.Title, players[0], players[1], swapped, f.study.Seed)
	for i, side := range f.scenario.Sides {
		if f.study.Swap {
			row(side.Name+" wins", f.Sides[i])
		} else {
			row(fmt.Sprintf("%s (%s) wins", side.Name, players[i]), f.Sides[i])
		}
	}
	if f.study.Swap && players[0] != players[1] {
		row(players[0]+" wins", f.Players[0])
		row(players[1]+" wins", f.Players[1])
	}
	fmt.Fprintf(table, "Drawn\t%7d\t%6s\nUnfinished\t%7d\t%6s\nAll\t%7d\n", f.Draws, f.share(f.Draws), f.Unfinished, f.share(f.Unfinished), f.Games)
	fmt.Fprintf(table, "\n%d decisions in %.2f s\n", f.Decisions, f.took.Seconds())
	return table.Flush()
}

func (f figures) share(games int) string { return percent(float64(games) / float64(max(f.Games, 1))) }
