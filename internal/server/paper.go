package server

import (
	"bytes"
	"mime"
	"net/http"

	"punica/internal/paper"
)

// scenarioSheets answers with the set-up sheet of the game that the body would create.
func (s *server) scenarioSheets(w http.ResponseWriter, r *http.Request) error {
	var body NewGame
	if err := decodeInto(w, r, &body, maxNewGame); err != nil {
		return err
	}
	sc, err := s.chosen(body)
	if err != nil {
		return unfit(err)
	}
	sheets, err := paper.SetUp(sc, r.URL.Query().Get("deal"))
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, sheets)
}

// sheets are dealt by the game's id, so everyone in a game prints the same table.
func (v visit) sheets() error {
	m, err := v.match()
	if err != nil {
		return err
	}
	sheets, err := paper.Battles(m, v.id+v.r.URL.Query().Get("deal"))
	if err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, sheets)
}

func (v visit) report() error {
	m, err := v.match()
	if err != nil {
		return err
	}
	var page bytes.Buffer
	if err := paper.ReportOf(m, v.viewer).WriteHTML(&page); err != nil {
		return err
	}
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": "report-" + v.id + ".html"}))
	send(v.w, http.StatusOK, "text/html; charset=utf-8", page.Bytes())
	return nil
}
