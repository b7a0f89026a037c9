package lab

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

// CSV writes a row for each game of a study.
type CSV struct {
	study *Study
	arms  []Arm
	out   *csv.Writer
	// keys are what the sweep varies, sides the ids in any arm, and tracks the names in any opening.
	keys, sides, tracks []string
}

// NewCSV writes the header.
func NewCSV(w io.Writer, s *Study) (*CSV, error) {
	c := &CSV{study: s, arms: s.Arms(), out: csv.NewWriter(w)}
	for _, v := range s.Settings[0].Values {
		c.keys = append(c.keys, v.Key)
	}
	for _, arm := range c.arms {
		for _, army := range arm.Scenario.Engine.Opening(scene.Spectator).Armies {
			c.sides = including(c.sides, army.Side)
			for _, track := range army.Tracks {
				c.tracks = including(c.tracks, track.Name)
			}
		}
	}
	header := slices.Concat([]string{"game", "scenario"}, c.keys, []string{"winner", "ending", "turns", "decisions"})
	for _, side := range c.sides {
		for _, column := range append([]string{"player", "left"}, c.tracks...) {
			header = append(header, side+"_"+strings.ReplaceAll(strings.ToLower(column), " ", "_"))
		}
	}
	return c, c.write(header)
}

func including(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Add writes the rows of a round.
func (c *CSV) Add(round Round) error {
	for _, g := range round {
		if err := c.write(c.row(g)); err != nil {
			return err
		}
	}
	return nil
}

func (c *CSV) row(g Game) []string {
	arm := c.arms[g.Arm]
	sides, players := arm.Scenario.Sides, c.study.Seating(arm, g.Number)
	name, values, winner, ending := arm.Scenario.ID, make([]string, len(c.keys)), "", g.Ending
	if arm.Setting == c.study.Against {
		name = "against " + arm.Label
	}
	for i, v := range arm.Values {
		values[i] = v.Value
	}
	if !g.Finished {
		ending = unfinished
	} else if g.Winner != game.Nobody {
		winner = sides[g.Winner].ID
	}
	row := slices.Concat([]string{strconv.Itoa(g.Number), name}, values, []string{winner, ending, strconv.Itoa(g.Turns), strconv.Itoa(g.Decisions)})
	for _, id := range c.sides {
		cells := make([]string, 2+len(c.tracks))
		for side := range sides {
			if sides[side].ID != id {
				continue
			}
			cells[0], cells[1] = players[side], strconv.Itoa(g.Left[side])
			for _, track := range g.Tracks[side] {
				if i := slices.Index(c.tracks, track.Name); i >= 0 {
					cells[2+i] = strconv.Itoa(track.Value)
				}
			}
		}
		row = append(row, cells...)
	}
	return row
}

// write keeps a spreadsheet from taking text for a formula.
func (c *CSV) write(row []string) error {
	for i, cell := range row {
		if cell != "" && strings.ContainsAny(cell[:1], "=+-@\t\r") {
			if _, err := strconv.ParseFloat(cell, 64); err != nil {
				row[i] = "'" + cell
			}
		}
	}
	return c.out.Write(row)
}

// Flush writes what is still buffered.
func (c *CSV) Flush() error {
	c.out.Flush()
	return c.out.Error()
}
