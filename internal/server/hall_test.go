package server

import (
	"errors"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/store"
)

// Patterns lists the routes of a server that has a library.
func Patterns(library match.Library) []string {
	return slices.Sorted(maps.Keys((&server{source: withSaved(Config{Library: library})}).routes()))
}

// OutlastThinkTime makes a move of the computer take longer than a request waits for.
func OutlastThinkTime() { time.Sleep(2 * thinkTime) }

var NeedsBookmark = needsBookmark

func TestIdleGamesLeaveMemory(t *testing.T) {
	games, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer games.Close()
	h := openHall(games, matchtest.Library{}, slog.New(slog.DiscardHandler), nil, nil)
	defer h.close()
	m, _ := match.New(matchtest.Duel(gametest.Standard), [2]string{match.Human, match.Human})
	m, _ = m.Advance(match.Seeded(1))
	keys := store.Keys{}
	keys.Issue(0)
	id, err := games.Create(m, keys)
	if err != nil {
		t.Fatal(err)
	}
	want := func(when string, since time.Duration, tables int) {
		if h.clear(time.Now().Add(since)); len(h.tables) != tables {
			t.Errorf("%s, %d games are in memory", when, len(h.tables))
		}
	}
	if err := h.visit("nothing", (*table).load); !errors.Is(err, store.ErrNoGame) {
		t.Errorf("an unknown game gives %v", err)
	}
	want("after a visit to no game", -time.Hour, 0)
	for range 2 {
		if err := h.visit(id, func(t *table) error {
			want("during a visit", time.Hour, 1)
			return t.load()
		}); err != nil {
			t.Fatal(err)
		}
		want("just after it", -time.Hour, 1)
		want("long after it", time.Hour, 0)
	}
}

func TestPagesPastTheStrangersLimitComeLateButCome(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		served, began := 0, time.Now()
		page := newStrangers().admit(func(http.ResponseWriter, *http.Request) error {
			served++
			return nil
		})
		for n := 1; n <= strangerBurst+1; n++ {
			err := page(nil, httptest.NewRequest(http.MethodGet, "/", nil))
			if waited := time.Since(began); err != nil || served != n || (waited == strangerWait) != (n > strangerBurst) {
				t.Fatalf("request %d: %v, with %d served after %v", n, err, served, waited)
			}
		}
	})
}

func TestALongGameIsBookmarked(t *testing.T) {
	games, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer games.Close()
	h := openHall(games, matchtest.Library{}, slog.New(slog.DiscardHandler), nil, nil)
	m, _ := match.New(matchtest.Duel(gametest.Rules{Blocks: 4, Moves: 2, Fault: gametest.Bloodless}), [2]string{match.Human, match.Human})
	m, _ = m.Advance(match.Seeded(1))
	keys := store.Keys{}
	keys.Issue(0)
	id, _ := games.Create(m, keys)
	err = h.visit(id, func(t *table) error {
		err := t.load()
		for ; err == nil && !needsBookmark(m, 0); m = t.now.Load().match {
			err = t.change(func(m *match.Match, d match.Drive) (*match.Match, error) {
				view := m.View(m.Position().Need().Side.Viewer())
				return m.Act(m.Position().Need().Side, view.Version, []string{view.Question.Choices[0].Action}, d)
			})
		}
		return err
	})
	h.close()
	if _, marked, _ := games.Resume(id); err != nil || marked != m.Length() {
		t.Errorf("%v: a game of %d events is bookmarked at %d", err, m.Length(), marked)
	}
}
