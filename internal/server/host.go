package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/s2"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/internal/store"
)

// catalog returns a [Catalog] as compressed JSON, which takes far less memory than the scenarios that it describes.
func (s *server) catalog() ([]byte, error) {
	c := Catalog{Levels: ai.Levels}
	for _, sc := range s.library.List() {
		_, companion := game.Accompanied(sc.Engine)
		c.Scenarios = append(c.Scenarios, ScenarioCard{sc.ID, sc.Head, sc.RulesTitle, sc.Engine.Opening(scene.Spectator), sc.Invitation, sc.Balance, companion})
	}
	// Reading every scenario leaves garbage that an idle server would keep for minutes.
	s.background("freeing memory", func() error {
		s.sleep(time.Second)
		runtime.GC() // what a sync.Pool holds takes two collections
		debug.FreeOSMemory()
		return nil
	})
	text, err := json.Marshal(c)
	return slices.Clone(s2.Encode(nil, text)), err
}

func (s *server) listGames(w http.ResponseWriter, _ *http.Request) error {
	games, err := s.store.List()
	if err != nil {
		return err
	}
	list := make([]GameSummary, len(games))
	for i, g := range games {
		list[i] = GameSummary{
			ID: g.ID, Title: g.Title, Scenario: g.Scenario, Turn: g.Turn, Waiting: g.Waiting, Result: g.Result,
			Sides:   [2]SideSummary{SideSummary(g.Seats[0]), SideSummary(g.Seats[1])},
			Updated: g.Updated.UTC().Format(time.RFC3339),
		}
	}
	return reply(w, http.StatusOK, list)
}

func (s *server) createGame(w http.ResponseWriter, r *http.Request) error {
	var body NewGame
	if err := decodeInto(w, r, &body, maxNewGame); err != nil {
		return err
	}
	m, err := s.newMatch(body)
	if err != nil {
		return unfit(err)
	}
	return s.start(w, m)
}

func (s *server) newMatch(body NewGame) (*match.Match, error) {
	sc, err := s.chosen(body)
	if err != nil {
		return nil, err
	}
	players, err := seat(sc.Sides, body.Seats)
	if err != nil {
		return nil, err
	}
	for i, player := range players {
		// A seat left out is a person's, or the computer's if a person has the other.
		if player == "" {
			if players[i] = match.Human; players[1-i] == match.Human {
				players[i] = ai.Normal
			}
		}
	}
	m, err := match.New(sc, players)
	if err == nil && body.Real != (match.Real{}) {
		m, err = m.WithReal(body.Real)
	}
	if err == nil && body.Title != "" {
		m, err = renamed(m, body.Title)
	}
	return m, err
}

// chosen returns the scenario that a new game names or holds.
func (s *server) chosen(body NewGame) (*match.Scenario, error) {
	var overrides []scenario.Override
	for _, key := range slices.Sorted(maps.Keys(body.Options)) {
		overrides = append(overrides, scenario.Override{Key: key, Value: string(body.Options[key])})
	}
	switch named := strings.TrimSpace(body.Scenario) != ""; {
	case named && body.Source != "":
		return nil, problem(http.StatusUnprocessableEntity, `Give a "scenario" or its "source", not both.`)
	case named:
		return s.library.Builtin(body.Scenario, overrides)
	case body.Source != "":
		return s.library.Parse(body.Source, overrides...)
	}
	return nil, problem(http.StatusUnprocessableEntity, `Name a scenario, or give its text as "source". GET /api/scenarios lists them.`)
}

// seat returns the players in the order of the sides, and "" for a seat left out.
func seat(sides [2]scenario.Side, seats map[string]string) (players [2]string, err error) {
	for _, id := range slices.Sorted(maps.Keys(seats)) {
		i := slices.IndexFunc(sides[:], func(s scenario.Side) bool { return strings.EqualFold(s.ID, strings.TrimSpace(id)) })
		if i < 0 {
			return players, fmt.Errorf("%q is not a side of this scenario: its sides are %s and %s", id, sides[0].ID, sides[1].ID)
		}
		if players[i] != "" {
			return players, fmt.Errorf("the seat of %s is given twice", sides[i].ID)
		}
		players[i] = strings.ToLower(strings.TrimSpace(seats[id]))
	}
	return players, nil
}

func (s *server) importGame(w http.ResponseWriter, r *http.Request) error {
	f, err := match.Read(r.Body)
	if errors.Is(err, match.ErrTooLarge) {
		return problem(http.StatusRequestEntityTooLarge, "%s", err)
	} else if err != nil {
		return unfit(err)
	}
	m, _, err := match.Open(f, s.library)
	if err != nil {
		return unfit(err)
	}
	return s.start(w, m)
}

// start plays a game up to its first question, stores it, and answers with its tokens.
func (s *server) start(w http.ResponseWriter, m *match.Match) error {
	m, err := m.Advance(s.drive())
	if err != nil {
		return err
	}
	keys := store.Keys{}
	tokens := issue(keys, m, scene.Viewers[:]...)
	id, err := s.store.Create(m, keys)
	if err != nil {
		return err
	}
	return s.visit(id, func(t *table) error {
		if err := t.seat(m); err != nil {
			return err
		}
		w.Header().Set("Location", "/api/games/"+id)
		return reply(w, http.StatusCreated, Created{id, tokens})
	})
}

// issue adds a token to the keys for each of the viewers. The computer's seat gets none,
// since it would show the computer's hand.
func issue(keys store.Keys, m *match.Match, viewers ...scene.Viewer) map[string]string {
	tokens := map[string]string{}
	for _, v := range viewers {
		if v == scene.Spectator || m.Players()[v] == match.Human {
			tokens[m.ViewerID(v)] = keys.Issue(v)
		}
	}
	return tokens
}
