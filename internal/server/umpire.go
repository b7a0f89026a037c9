package server

import (
	"errors"
	"net/http"
	"strings"

	"punica/internal/match"
	"punica/internal/scene"
)

// Ruling is the body of POST /api/games/ID/umpire. Its Do may also be "undo".
type Ruling struct {
	// Version is that of the spectator's view.
	Version int `json:"version"`
	scene.Ruling
	// Decisive allows a ruling that ends the game.
	Decisive bool `json:"decisive,omitempty"`
}

func (v visit) umpiring() error {
	m, err := v.match()
	if err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, m.Umpiring())
}

func (v visit) rule() error {
	var body Ruling
	if err := decodeVersioned(v.w, v.r, &body, &body.Version); err != nil {
		return err
	}
	if _, err := v.match(); err != nil {
		return err
	}
	err := v.change(func(m *match.Match, d match.Drive) (*match.Match, error) {
		if body.Do = strings.ToLower(strings.TrimSpace(body.Do)); body.Do == "undo" {
			return m.Withdraw(body.Version, d)
		}
		return m.Rule(body.Version, body.Ruling, body.Decisive, d)
	})
	if decisive, ok := errors.AsType[*match.Decisive](err); ok {
		return problem(http.StatusPreconditionRequired, "%s", decisive)
	} else if err != nil {
		return err
	}
	return v.umpiring()
}
