// Package paper makes what is printed or kept: a battle's sheets for a real table, and a game's report.
package paper

import (
	"cmp"
	"io"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/web"
)

// Sheets are handouts that print together.
type Sheets struct {
	Title string `json:"title"`
	// Head is set for a scenario's own sheet, and not for a campaign's battles.
	Head     *scenario.Head  `json:"head,omitempty"`
	Handouts []scene.Handout `json:"handouts"`
	// Companion is set if the scenario can be played with the table companion alone.
	Companion bool `json:"companion,omitempty"`
}

// SetUp returns a scenario's set-up sheet. Where dice set the table out, the same deal gives the same table.
func SetUp(sc *match.Scenario, deal string) (Sheets, error) {
	handouts, err := game.Handouts(sc.Engine, nil, ai.Normal, deal)
	sheets := gather(sc, handouts)
	_, sheets.Companion = game.Accompanied(sc.Engine)
	return sheets, err
}

// Battles returns the sheets of the battles that a campaign waits for, or else the game's set-up sheet.
func Battles(m *match.Match, deal string) (Sheets, error) {
	handouts, err := m.Handouts(ai.Normal, deal)
	return gather(m.Scenario(), handouts), err
}

func gather(sc *match.Scenario, handouts []scene.Handout) Sheets {
	s := Sheets{Title: sc.Title, Handouts: handouts}
	own := scene.Section{Title: "House rules"}
	for _, r := range sc.HouseRules {
		own.Say("", r.Name+": "+r.Text)
	}
	for i := range handouts {
		if own.Rows != nil {
			handouts[i].Rules = append(handouts[i].Rules, own)
		}
	}
	if len(handouts) == 1 && handouts[0].Title == "" {
		s.Head, handouts[0].Title = &sc.Head, sc.Title
	}
	return s
}

// WriteHTML writes the sheets as a page that stands alone.
func (s Sheets) WriteHTML(w io.Writer) error {
	return web.Document{Title: s.Title + " · Set-up sheet", Kind: "sheets", Data: s}.Write(w)
}

// Report is a game as one viewer has seen it.
type Report struct {
	Title string        `json:"title"`
	Head  scenario.Head `json:"head"`
	// Players maps each side to "human" or a level.
	Players map[string]string `json:"players"`
	// Log is whole, and its opening has the board.
	Log match.Log `json:"log"`
}

// ReportOf returns the report of a game so far. It is made of the viewer's log, so it holds nothing that they may not know.
func ReportOf(m *match.Match, v scene.Viewer) Report {
	view := m.ViewSince(v, 0)
	view.Log.Opening.Board = view.Scene.Board
	return Report{view.Title, m.Scenario().Head, view.Players, *view.Log}
}

// ReportOfFile returns the report of a game file: its viewer's, or the spectator's if it is whole.
func ReportOfFile(f *match.File, library match.Library) (Report, error) {
	log, err := f.Log()
	if err != nil {
		return Report{}, err
	}
	sc, err := library.Parse(f.Source)
	if err != nil {
		return Report{}, err
	}
	log.Opening.Board = cmp.Or(log.Opening.Board, sc.Engine.Opening(scene.Spectator).Board)
	return Report{f.Title, sc.Head, map[string]string{f.Seats[0].ID: f.Seats[0].Player, f.Seats[1].ID: f.Seats[1].Player}, log}, nil
}

// WriteHTML writes the report as a page that stands alone.
func (r Report) WriteHTML(w io.Writer) error {
	return web.Document{Title: r.Title + " · Battle report", Kind: "report", Data: r}.Write(w)
}
