package server

import (
	"cmp"
	"net/http"
	"time"

	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/internal/store"
)

// A server allows rematchBurst rematches at once, and then one in each rematchInterval.
const (
	rematchBurst    = 100
	rematchInterval = 10 * time.Second
)

func renamed(m *match.Match, title string) (*match.Match, error) {
	title, err := oneLine("game's name", title, scenario.MaxName)
	if err != nil {
		return nil, err
	}
	return m.Rename(title)
}

// amend renames a game, and hands its seats to people or the computer.
func (v visit) amend() error {
	body, err := decode[Amendment](v.w, v.r)
	if err != nil {
		return err
	}
	m, err := v.match()
	if err != nil {
		return err
	}
	players, err := seat(m.Scenario().Sides, body.Seats)
	if err != nil {
		return unfit(err)
	}
	tokens := map[string]string{}
	// The keys change with the seats, or a token could open the computer's hand.
	if err := v.changeWithKeys(func(now *snapshot, d match.Drive) (m *match.Match, keys store.Keys, err error) {
		m, keys = now.match, now.keys
		var reseated []scene.Viewer
		for side, was := range m.Players() {
			if players[side] = cmp.Or(players[side], was); players[side] != was {
				reseated, keys = append(reseated, scene.Viewer(side)), keys.Without(scene.Viewer(side))
			}
		}
		if body.Title != nil {
			if m, err = renamed(m, *body.Title); err != nil {
				return nil, nil, err
			}
		}
		if m, err = m.Reseat(players, d); err != nil {
			return nil, nil, err
		}
		// The computer's first answer may be the bid that makes the players change sides.
		if exchanged(now.match, m) {
			keys = keys.Swapped()
			for i := range reseated {
				reseated[i] ^= 1
			}
		}
		tokens = issue(keys, m, reseated...)
		return m, keys, nil
	}); err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, Created{v.id, tokens})
}

func (v visit) deleteGame() error {
	if err := v.remove(); err != nil {
		return err
	}
	v.w.WriteHeader(http.StatusNoContent)
	return nil
}

// rematch answers with the game that follows this one, and creates it for the first who asks.
// Each token opens it too, on the other side, so nobody needs a new link or sees another's.
func (v visit) rematch() error {
	if _, err := v.match(); err != nil {
		return err
	}
	v.hall.linking.Lock()
	defer v.hall.linking.Unlock()
	var id string
	err := v.locked(func(now *snapshot) (err error) {
		if _, id, err = v.hall.store.Room(v.id); err != nil || id != "" {
			return err
		}
		m, err := now.match.Rematch()
		if err != nil {
			return err
		}
		if !v.hall.rematches.Allow() {
			return problem(http.StatusTooManyRequests, "This server has started many rematches just now. Try again in a minute.")
		}
		if m, err = m.Advance(v.hall.drive()); err != nil {
			return err
		}
		if id, err = v.hall.store.CreateAfter(v.id, m, now.keys.Swapped()); err != nil {
			return err
		}
		v.room.update(func() { v.room.rematch = id })
		return v.hall.visit(id, func(t *table) error { return t.seat(m) })
	})
	if err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, Created{id, map[string]string{}})
}
