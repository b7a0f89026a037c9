package cli

import (
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"

	"punica/internal/lab"
	"punica/internal/words"
)

const (
	// plotWidth is the number of characters from no wins to all.
	plotWidth = 41
	// notable is the change in a share of games at which an ordinary rule is listed beside the special ones.
	notable = 0.1
	// mostPlaces is how many of the places where units fall are named.
	mostPlaces = 6
)

// sheet lays out a report as text.
type sheet struct {
	*lab.Report
	table *tabwriter.Writer
}

func writeFigures(w io.Writer, r *lab.Report) error {
	s := sheet{r, tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)}
	swapped := ""
	if r.Swap {
		swapped = ", sides swapped"
	}
	s.line("%s: %s against %s%s, seed %d", strings.TrimSpace(r.Title+" "+r.Changes), r.Players[0], r.Players[1], swapped, r.Seed)
	s.sweep()
	s.wins(r.Label, &r.Figures)
	if r.Against != nil {
		s.wins("Against "+r.Against.Label, r.Against)
	}
	if r.Check != nil {
		s.wins("Second level", &r.Check.Figures)
	}
	if r.Games > 0 {
		s.endings()
		s.losses()
		s.rules()
		s.line("\n%s", strings.Join(r.Findings, "\n"))
	}
	s.line("\n%s in %.2f s", words.Count(r.Played, "game", "games"), r.Seconds)
	return s.table.Flush()
}

func (s sheet) line(format string, args ...any) { fmt.Fprintf(s.table, format+"\n", args...) }

func share(part, games int) string { return lab.Percent(float64(part) / float64(max(games, 1))) }

func between(interval [2]float64) string {
	return lab.Percent(interval[0]) + " to " + lab.Percent(interval[1])
}

func (s sheet) wins(heading string, f *lab.Figures) {
	row := func(name string, games int, interval [2]float64) {
		s.line("%s\t%7d\t%6s\t%s", name, games, share(games, f.Games), between(interval))
	}
	s.line("\n%s\t  games\t share\t95%% interval", heading)
	for i, side := range f.Sides {
		name := fmt.Sprintf("%s (%s) wins", side.Name, f.Players[i])
		if s.Swap {
			name = side.Name + " wins"
		}
		row(name, f.Wins[side.ID], f.Interval[side.ID])
	}
	if s.Swap && f.Players[0] != f.Players[1] {
		for i, player := range f.Players {
			row(player+" wins", f.PlayerWins[i], f.PlayerInterval[i])
		}
	}
	row("Drawn", f.Draws, f.DrawInterval)
	row("Unfinished", f.Unfinished, f.UnfinishedInterval)
	s.line("All\t%7d", f.Games)
}

func (s sheet) sweep() {
	if s.Settings == nil {
		return
	}
	first := s.Sides[0]
	heading := fmt.Sprintf("\n\t%s\t%s\t", first.Name, s.Sides[1].Name)
	if s.Check != nil {
		heading += fmt.Sprintf("%s at %s\t", first.Name, lab.Levels(s.Check.Players))
	}
	if s.Against != nil {
		heading += first.Name + "'s change\t"
	}
	s.line("%s%s's wins from 0 to 100%%", heading, first.Name)
	for _, f := range s.Settings {
		row := fmt.Sprintf("%s\t%6s\t%6s\t", f.Label, lab.Percent(f.Share(0)), lab.Percent(f.Share(1)))
		if f.Check != nil {
			row += fmt.Sprintf("%6s\t", lab.Percent(f.Check.Share(0)))
		}
		if s.Against != nil {
			row += f.Difference[f.Sides[0].ID].String() + "\t"
		}
		s.line("%s%s", row, plot(f.Share(0), f.Interval[f.Sides[0].ID]))
	}
}

// plot draws a share and its interval on a line with a mark at a half.
func plot(share float64, interval [2]float64) string {
	at := func(share float64) int { return int(math.Round(share * (plotWidth - 1))) }
	line := []byte(strings.Repeat(" ", plotWidth))
	for i := at(interval[0]); i <= at(interval[1]); i++ {
		line[i] = '-'
	}
	line[at(0.5)] = ':'
	line[at(share)] = 'o'
	return "|" + string(line) + "|"
}

func (s sheet) endings() {
	counts := s.Length.Counts
	s.line("\nGames end in turn %d to %d; the median is %d and the mean %.1f.", counts[0].Turns, counts[len(counts)-1].Turns, s.Length.Median, s.Length.Mean)
	for _, e := range s.Endings {
		s.line("%6s\t%s", share(e.Games, s.Games), e.Text)
	}
}

func (s sheet) losses() {
	if s.Sample == nil || s.Against != nil {
		return
	}
	s.line("\nLosses in the first %s", words.Count(s.Sample.Games, "game", "games"))
	for _, side := range s.Sides {
		s.line("%s\tfielded\t   lost\tsurvive", side.Name)
		for _, t := range s.Sample.Troops {
			if t.Side == side.ID && t.Fielded == 0 {
				s.line("  %s\t\t%7.2f", t.Name, t.Lost)
			} else if t.Side == side.ID {
				s.line("  %s\t%7.1f\t%7.2f\t%7s", t.Name, t.Fielded, t.Lost, lab.Percent(t.Survival))
			}
		}
	}
	var places []string
	for _, spot := range s.Sample.Falls[:min(mostPlaces, len(s.Sample.Falls))] {
		if spot.Cell != "" {
			places = append(places, spot.Cell)
		}
	}
	if places != nil {
		s.line("Most fall at %s.", words.List(places, "and"))
	}
}

// rules lists the special rules and, in a comparison, any other whose use changed much.
func (s sheet) rules() {
	use := func(share, perGame float64) string { return fmt.Sprintf("%6s\t%6.1f", lab.Percent(share), perGame) }
	var rows []string
	heading := "in games\ta game"
	switch {
	case s.Rules != nil:
		heading += "\tagainst\ta game"
		for _, r := range s.Rules {
			if r.Special || math.Abs(r.Share-r.AgainstShare) >= notable {
				rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%s", r.ID, r.Title, use(r.Share, r.PerGame), use(r.AgainstShare, r.AgainstPerGame)))
			}
		}
	case s.Sample != nil:
		for _, r := range s.Sample.Rules {
			if r.Special {
				rows = append(rows, fmt.Sprintf("%s\t%s\t%s", r.ID, r.Title, use(r.Share, r.PerGame)))
			}
		}
	}
	if rows != nil {
		s.line("\nRules in play in the first %s\n\t\t%s\n%s", words.Count(s.Sample.Games, "game", "games"), heading, strings.Join(rows, "\n"))
	}
}
