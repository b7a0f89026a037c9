package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"time"

	"punica/internal/ai"
	"punica/internal/lab"
	"punica/internal/match"
	"punica/internal/scenario"
)

const (
	// labGames is the size of a study that does not say.
	labGames = 1000
	// labPulse is the least time between two reports of a running study.
	labPulse = 200 * time.Millisecond
	// labPatience is how often a study that has given way to a move looks again.
	labPatience = 2 * time.Millisecond
	// labRows bounds the bytes of CSV that are kept of a study.
	labRows = 16 << 20
)

// Subject is a scenario as a study names it.
type Subject struct {
	Scenario string                 `json:"scenario,omitempty"`
	Source   string                 `json:"source,omitempty"`
	Options  map[string]OptionValue `json:"options,omitempty"`
}

// NewStudy asks the lab a question. Its members are the flags of punica simulate.
type NewStudy struct {
	Subject
	// Vary holds texts such as "sides.carthage.banners=4..8".
	Vary       []string   `json:"vary,omitempty"`
	Against    *Subject   `json:"against,omitempty"`
	Players    *[2]string `json:"players,omitempty"`
	Check      *[2]string `json:"check,omitempty"`
	Games      *int       `json:"games,omitempty"`
	CheckGames *int       `json:"check_games,omitempty"`
	Swap       bool       `json:"swap,omitempty"`
	Seed       *uint64    `json:"seed,omitempty"`
	// Seconds, if set, stops the study at the first seed that ends after so long.
	Seconds float64 `json:"seconds,omitempty"`
}

// LabState is the latest study.
type LabState struct {
	// ID rises with each study, from 0 before the first.
	ID int `json:"id"`
	// State is "idle", "running", "stopping" or "done".
	State   string `json:"state"`
	Planned int    `json:"planned"`
	// Ended counts the games so far. The dossier has only those of the seeds that are wholly played.
	Ended   int          `json:"ended"`
	Dossier *lab.Dossier `json:"dossier,omitempty"`
	// Fault says why a study ended early, if nobody stopped it.
	Fault string `json:"fault,omitempty"`
	// rows is the CSV of a study that is done, unless it outgrew labRows.
	rows []byte
}

// The states of the lab.
const (
	labIdle     = "idle"
	labRunning  = "running"
	labStopping = "stopping"
	labDone     = "done"
)

// laboratory runs one study at a time, and keeps the latest in memory.
type laboratory struct {
	*server
	mu    sync.Mutex
	state LabState
	halt  context.CancelFunc
}

func (s *server) labRoutes(add func(string, route)) {
	l := &laboratory{server: s, state: LabState{State: labIdle}}
	add("GET /api/lab", s.forHost(func(w http.ResponseWriter, _ *http.Request) error { return reply(w, http.StatusOK, l.update(nil)) }))
	add("POST /api/lab", s.forHost(l.begin))
	add("POST /api/lab/stop", s.forHost(l.stopStudy))
	add("GET /api/lab/report", s.forHost(l.report))
	add("GET /api/lab/csv", s.forHost(l.csv))
}

// update changes the state, unless change is nil, and returns it.
func (l *laboratory) update(change func(*LabState)) LabState {
	l.mu.Lock()
	defer l.mu.Unlock()
	if change != nil {
		change(&l.state)
	}
	return l.state
}

func (l *laboratory) begin(w http.ResponseWriter, r *http.Request) error {
	var body NewStudy
	if err := decodeInto(w, r, &body, 2*maxNewGame); err != nil {
		return err
	}
	study, err := l.study(body)
	if err != nil {
		return unfit(err)
	}
	empty := lab.NewTally(study).Dossier()
	state := l.update(func(now *LabState) {
		if now.State == labRunning || now.State == labStopping {
			err = problem(http.StatusConflict, "The lab is busy with a study. Stop it, or wait for its end.")
			return
		}
		*now = LabState{ID: now.ID + 1, State: labRunning, Planned: study.Planned(), Dossier: empty}
		ctx, halt := context.WithCancel(l.closing)
		l.halt = halt
		// A study stores nothing, so a server that is stopping does not wait for its games in hand.
		go l.run(ctx, study, body.Seconds)
	})
	if err != nil {
		return err
	}
	return reply(w, http.StatusCreated, state)
}

// read reads a subject with more overrides.
func (l *laboratory) read(s Subject, more ...scenario.Override) (*match.Scenario, error) {
	options := map[string]OptionValue{}
	maps.Copy(options, s.Options)
	for _, o := range more {
		options[o.Key] = OptionValue(o.Value)
	}
	return l.chosen(NewGame{Scenario: s.Scenario, Source: s.Source, Options: options})
}

func (s Subject) overrides() (overrides []scenario.Override) {
	for _, key := range slices.Sorted(maps.Keys(s.Options)) {
		overrides = append(overrides, scenario.Override{Key: key, Value: string(s.Options[key])})
	}
	return overrides
}

func (l *laboratory) study(body NewStudy) (*lab.Study, error) {
	levels := func(players *[2]string) [2]string { return [2]string{lab.Level(players[0]), lab.Level(players[1])} }
	s := &lab.Study{
		Changes: lab.Changes(body.overrides()), Players: levels(cmp.Or(body.Players, &[2]string{ai.Normal, ai.Normal})),
		Games: *cmp.Or(body.Games, new(labGames)), Swap: body.Swap, Seed: *cmp.Or(body.Seed, new(uint64(1))), Sample: lab.DefaultSample,
	}
	if body.Check != nil {
		s.Check, s.CheckGames = levels(body.Check), *cmp.Or(body.CheckGames, &s.Games)
	}
	variations := make([]lab.Variation, len(body.Vary))
	var err error
	for i, text := range body.Vary {
		if variations[i], err = lab.ParseVariation(text); err != nil {
			return nil, err
		}
	}
	s.Settings, err = lab.Sweep(func(more ...scenario.Override) (*match.Scenario, error) { return l.read(body.Subject, more...) }, variations)
	if err != nil {
		return nil, err
	}
	if body.Against != nil {
		sc, err := l.read(*body.Against)
		if err != nil {
			return nil, err
		}
		s.Against = lab.Baseline(sc, body.Against.overrides())
	}
	return s, s.Validate()
}

// run leaves a core to the players, and pauses its games while a move is being made in any of theirs.
func (l *laboratory) run(ctx context.Context, study *lab.Study, seconds float64) {
	study.Ended = func() { l.update(func(now *LabState) { now.Ended++ }) }
	source := lab.Local(runtime.GOMAXPROCS(0)-1, func() {
		for l.moving.Load() > 0 && ctx.Err() == nil {
			time.Sleep(labPatience)
		}
	})
	began, told := time.Now(), time.Time{}
	var dossier *lab.Dossier
	var text bytes.Buffer
	err := guarded(func() error {
		rows, err := lab.NewCSV(&text, study)
		if err != nil {
			return err
		}
		tally, err := lab.Run(ctx, study, source, func(t *lab.Tally, round lab.Round) error {
			if time.Since(told) >= labPulse {
				sofar := t.Dossier()
				l.update(func(now *LabState) { now.Dossier = sofar })
				told = time.Now()
			}
			if seconds > 0 && time.Since(began).Seconds() >= seconds {
				l.update(func(*LabState) { l.halt() })
			}
			if text.Len() > labRows {
				return nil
			}
			return rows.Add(round)
		})
		err = errors.Join(err, rows.Flush())
		if dossier = tally.Dossier(); err == nil && l.closing.Err() == nil {
			dossier.Examples, err = tally.Examples()
		}
		return err
	})
	l.update(func(now *LabState) {
		l.halt()
		now.State, now.Dossier = labDone, cmp.Or(dossier, now.Dossier)
		if text.Len() <= labRows {
			now.rows = text.Bytes()
		}
		if err != nil {
			l.log.Error("a study failed", "error", err)
			now.Fault = "A game met a fault in Punica, so the study ended early. The server's log has the cause."
		}
	})
}

func (l *laboratory) stopStudy(w http.ResponseWriter, _ *http.Request) error {
	return reply(w, http.StatusOK, l.update(func(now *LabState) {
		if now.State == labRunning {
			now.State = labStopping
			l.halt()
		}
	}))
}

func (l *laboratory) report(w http.ResponseWriter, _ *http.Request) error {
	dossier := l.update(nil).Dossier
	if dossier == nil {
		return problem(http.StatusNotFound, "The lab has made no study since the server started.")
	}
	var page bytes.Buffer
	if err := dossier.WriteHTML(&page); err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", `attachment; filename="report.html"`)
	send(w, http.StatusOK, "text/html; charset=utf-8", page.Bytes())
	return nil
}

func (l *laboratory) csv(w http.ResponseWriter, _ *http.Request) error {
	state := l.update(nil)
	switch {
	case state.State != labDone:
		return problem(http.StatusNotFound, "The lab has no finished study. Begin one, and stop it or wait for its end.")
	case state.rows == nil:
		return problem(http.StatusNotFound, "The rows of this study came to more than the %d MB that are kept. Use punica simulate --csv.", labRows>>20)
	}
	w.Header().Set("Content-Disposition", `attachment; filename="games.csv"`)
	send(w, http.StatusOK, "text/csv; charset=utf-8", state.rows)
	return nil
}
