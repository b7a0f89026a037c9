package server

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"punica/internal/match"
	"punica/internal/scene"
	"punica/internal/store"
)

// replaceTokens replaces the token that ?seat names, or all of them, in every game that they open.
func (v visit) replaceTokens() error {
	v.hall.linking.Lock()
	defer v.hall.linking.Unlock()
	m, err := v.match()
	if err != nil {
		return err
	}
	viewers := scene.Viewers[:]
	if query := v.r.URL.Query(); query.Has("seat") {
		name := strings.TrimSpace(query.Get("seat"))
		i := slices.IndexFunc(viewers, func(viewer scene.Viewer) bool { return strings.EqualFold(m.ViewerID(viewer), name) })
		switch {
		case i < 0:
			return problem(http.StatusUnprocessableEntity, "%q is not one of %s, %s and %s.", name, m.ViewerID(0), m.ViewerID(1), match.Spectator)
		case viewers[i] != scene.Spectator && m.Players()[i] != match.Human:
			return problem(http.StatusUnprocessableEntity, "The computer plays %s, so that seat has no link.", m.Scenario().Sides[i].Name)
		}
		viewers = viewers[i : i+1]
	}
	var tokens map[string]string
	if err := v.locked(func(now *snapshot) error {
		keys := now.keys
		for _, viewer := range viewers {
			keys = keys.Without(viewer)
		}
		tokens = issue(keys, now.match, viewers...)
		// This game comes last: after a failure, its old keys still lead to the games that have them.
		if err := v.rekeySeries(now.keys, keys); err != nil {
			return err
		}
		return v.rekey(now.match, keys, viewers)
	}); err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, Created{v.id, tokens})
}

// rekeySeries makes a change of this game's keys in the games that share them. It needs the hall's linking.
func (t *table) rekeySeries(old, fresh store.Keys) error {
	series, err := t.hall.store.Series(t.id)
	if err != nil {
		return err
	}
	for _, id := range series {
		if err := t.hall.visit(id, func(other *table) error {
			if err := other.load(); err != nil {
				return err
			}
			return other.locked(func(now *snapshot) error {
				keys, holders := now.keys.Renewed(old, fresh)
				if len(holders) == 0 {
					return nil
				}
				return other.rekey(now.match, keys, holders)
			})
		}); err != nil && !errors.Is(err, store.ErrNoGame) {
			return err
		}
	}
	return nil
}

// rekey stores keys that are new for some viewers. The chat tells of it, since the host could use
// a seat's new token to see its hand. It needs mu.
func (t *table) rekey(m *match.Match, keys store.Keys, viewers []scene.Viewer) error {
	notice := "The host replaced all the links."
	if len(viewers) == 1 && viewers[0] == scene.Spectator {
		notice = "The host replaced the spectators' link."
	} else if len(viewers) == 1 {
		notice = "The host replaced the link of " + m.Scenario().Sides[viewers[0]].Name + "."
	}
	if err := t.say("", notice); err != nil {
		return err
	}
	if err := t.hall.store.SetKeys(t.id, keys); err != nil {
		return err
	}
	t.publish(keys, m)
	return nil
}
