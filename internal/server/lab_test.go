package server_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"punica/internal/game"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/internal/server"
)

func (s *site) lab() server.LabState { return get[server.LabState](s, "GET /api/lab", hostKey, "") }

func TestTheLabSweepsComparesAndReports(t *testing.T) {
	s := start(t)
	s.expect(s.call("GET /api/lab/report", hostKey, ""), http.StatusNotFound)
	s.expect(s.call("GET /api/lab/csv", hostKey, ""), http.StatusNotFound)
	const study = `{"scenario": "duel", "games": 40, "vary": ["blocks=2..4"], "against": {"scenario": "duel", "options": {"blocks": 6}},
		"players": ["random", " Random"]}`
	s.expect(s.call("POST /api/lab", hostKey, study), http.StatusCreated, `"planned":160`)
	eventually(t, "the study's end", func() bool { return s.lab().State == "done" })
	state := s.lab()
	if r := state.Dossier.Report; state.Fault != "" || r.Played != 160 || state.Ended != 160 || r.Interrupted || len(r.Settings) != 3 || r.Against.Label != "duel with blocks=6" ||
		r.Sample.Games != 40 || len(state.Dossier.Examples) != 2 {
		t.Errorf("got %s %+v", state.Fault, r)
	}
	s.expect(s.call("GET /api/lab/report", hostKey, ""), http.StatusOK, "<title>A duel", "Nearest to even")
	s.expect(s.call("GET /api/lab/csv", hostKey, ""), http.StatusOK, "game,scenario,blocks,winner,", "\n1,duel,2,", "\n40,against duel with blocks=6,,")

	s.expect(s.call("POST /api/lab", hostKey, `{"scenario": "duel", "games": 1000000000, "players": ["random", "random"], "seconds": 0.01}`), http.StatusCreated)
	eventually(t, "the time to run out", func() bool { return s.lab().State == "done" })
	s.expect(s.call("GET /api/lab", hostKey, ""), http.StatusOK, `"interrupted":true`, `"examples"`)

	for body, words := range map[string]string{
		`{}`:                               "Name a scenario",
		`{"scenario": "duel", "games": 0}`: "number of games",
		`{"scenario": "duel", "games": 3, "swap": true}`:         "must be even",
		`{"scenario": "duel", "vary": ["blocks=3..2"]}`:          "runs backwards",
		`{"scenario": "duel", "players": ["human", "random"]}`:   "human",
		`{"scenario": "duel", "against": {"scenario": "joust"}}`: "joust",
	} {
		s.expect(s.call("POST /api/lab", hostKey, body), http.StatusUnprocessableEntity, words)
	}
	seat := s.create("human", "human", "").Tokens["red"]
	for _, route := range []string{"GET /api/lab", "POST /api/lab", "POST /api/lab/stop", "GET /api/lab/report", "GET /api/lab/csv"} {
		s.expect(s.call(route, seat, study), http.StatusUnauthorized)
	}
}

// ponderous is a library in whose live games every answer waits for a lock.
type ponderous struct {
	matchtest.Library
	game.Engine
	thought *sync.Mutex
}

type pondering struct {
	game.Position
	thought *sync.Mutex
}

func (p ponderous) Builtin(id string, overrides []scenario.Override) (*match.Scenario, error) {
	sc, err := p.Library.Builtin(id, overrides)
	p.Engine, sc.Engine = sc.Engine, &p
	return sc, err
}

func (p *ponderous) Start(w game.Watcher) game.Position {
	return pondering{p.Engine.Start(w), p.thought}
}

func (p pondering) Apply(value string, w game.Watcher) (game.Position, game.Entry, error) {
	if value == "hold on" {
		p.thought.Lock()
		defer p.thought.Unlock()
	}
	next, entry, err := p.Position.Apply(value, w)
	return pondering{next, p.thought}, entry, err
}

func TestAStudyGivesWayToAMoveAndCanBeStopped(t *testing.T) {
	var thought sync.Mutex
	s := serve(t, server.Config{Key: hostKey, Library: ponderous{thought: &thought}})
	d := s.create("human", "human", "")
	const endless = `{"scenario": "duel", "games": 1000000000, "players": ["random", "random"]}`
	s.expect(s.call("POST /api/lab", hostKey, endless), http.StatusCreated, `"running"`)
	s.expect(s.call("POST /api/lab", hostKey, endless), http.StatusConflict)
	played := func() int { return s.lab().Dossier.Report.Played }
	eventually(t, "a game", func() bool { return played() > 0 })

	seat := d.view("spectator").Waiting
	body := next(match.View{Version: d.view(seat).Version, Question: &scene.Question{Choices: []scene.Choice{{Action: "hold on"}}}})
	thought.Lock()
	var move sync.WaitGroup
	move.Go(func() { _, _ = s.try(d.route("POST", "/actions"), d.Tokens[seat], body) })
	var halted int
	eventually(t, "the study to give way", func() bool {
		halted = played()
		time.Sleep(time.Second)
		return played() == halted
	})
	thought.Unlock()
	move.Wait()
	eventually(t, "the study to go on", func() bool { return played() > halted })

	s.expect(s.call("POST /api/lab/stop", hostKey, ""), http.StatusOK, `"stopping"`)
	eventually(t, "the study's end", func() bool { return s.lab().State == "done" })
	if state := s.lab(); !state.Dossier.Report.Interrupted || len(state.Dossier.Examples) == 0 {
		t.Errorf("got %+v", state.Dossier.Report)
	}
}
