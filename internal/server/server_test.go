package server_test

import (
	"bufio"
	"database/sql"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"punica/internal/game"
	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/scenario"
	"punica/internal/server"
	"punica/internal/store"
)

func TestTheHostKeyIsKeptInTheDataFolder(t *testing.T) {
	dir := t.TempDir()
	first := serve(t, server.Config{DataDir: dir})
	_, key, _ := strings.Cut(first.link, "/#key=")
	first.expect(first.call("GET /api/games", "", ""), 401)
	first.stop()
	again := serve(t, server.Config{DataDir: dir})
	again.expect(again.call("GET /api/games", key, ""), 200)
	if info, err := os.Stat(filepath.Join(dir, server.KeyFile)); err != nil || len(key) < 20 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the key %q is kept as %v, %v", key, info, err)
	}
}

func TestAServerThatCannotStartSaysWhatToDo(t *testing.T) {
	dir := t.TempDir()
	s := serve(t, server.Config{DataDir: dir})
	for want, cfg := range map[string]server.Config{
		"another address or port with --addr": {Addr: strings.TrimPrefix(s.url, "http://"), DataDir: t.TempDir()},
		"as HOST:PORT":                        {Addr: "7218", DataDir: t.TempDir()},
		"another Punica server is using":      {Addr: "127.0.0.1:0", DataDir: dir},
	} {
		if err := server.Run(t.Context(), cfg); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGameAndItsUndoSurviveARestart(t *testing.T) {
	cfg := server.Config{Key: hostKey, DataDir: t.TempDir()}
	d := serve(t, cfg).create("human", "human", "")
	start := d.view("red")
	moved := d.move()
	d.stop()
	d.site = serve(t, cfg)
	equal(t, moved, d.view("red"))
	undone := get[match.View](d.site, d.route("POST", "/undo?since=0"), d.Tokens["red"], fmt.Sprintf(`{"version": %d}`, moved.Version))
	start.Version = moved.Version + 1
	equal(t, start, undone)
}

func TestARulesFixIsToldOnceAndStored(t *testing.T) {
	cfg := server.Config{Key: hostKey, DataDir: t.TempDir()}
	d := serve(t, cfg).create("human", "human", "")
	d.move()
	d.move()
	cfg.Library = matchtest.Library{Amend: func(r *gametest.Rules) { r.Moves = 0 }}
	for range 2 {
		d.stop()
		d.site = serve(t, cfg)
		a := d.call(d.route("GET", "?since=0"), d.Tokens["blue"], "")
		d.expect(a, 200, "!moves forward")
		equal(t, 1, strings.Count(a.body, "The rules have been corrected"))
	}
	d.move()
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	dir := t.TempDir()
	d := serve(t, server.Config{Key: hostKey, DataDir: dir}).create("human", "human", "")
	db, err := sql.Open("sqlite", filepath.Join(dir, store.FileName))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	exec := func(text string) {
		if _, err := db.Exec(text); err != nil {
			t.Fatal(err)
		}
	}
	before := d.view("red")
	exec(`CREATE TRIGGER full BEFORE INSERT ON records BEGIN SELECT raise(ABORT, 'disk full'); END`)
	d.expect(d.call(d.route("POST", "/actions"), d.Tokens["red"], next(before)), 503, "could not be saved")
	equal(t, before, d.view("red"))
	exec(`DROP TRIGGER full`)
	d.expect(d.call(d.route("POST", "/actions"), d.Tokens["red"], next(before)), 200)
}

func TestAPanicInOneGameHarmsNoOther(t *testing.T) {
	var log strings.Builder
	s := serve(t, server.Config{Key: hostKey, Log: slog.New(slog.NewTextHandler(&log, nil))})
	broken, sound := s.create("human", "human", `, "options": {"fault": "`+string(gametest.Panics)+`"}`), s.create("human", "human", "")
	for range 3 {
		broken.move()
	}
	before := broken.view("red")
	s.expect(s.call(broken.route("POST", "/actions"), broken.Tokens["red"], next(before)), 500, "!the duel broke")
	equal(t, before, broken.view("red"))
	s.expect(s.call(broken.route("POST", "/resign"), broken.Tokens["red"], ""), 200)
	sound.move()
	s.stop()
	if !strings.Contains(log.String(), "the duel broke") || strings.Contains(log.String(), broken.Tokens["red"]) {
		t.Errorf("the log has %s", log.String())
	}
}

// hesitant is the duel with a computer that calls think before each of its moves.
type hesitant struct {
	matchtest.Library
	think func()
}

func (h hesitant) Builtin(id string, overrides []scenario.Override) (*match.Scenario, error) {
	sc, err := h.Library.Builtin(id, overrides)
	sc.Engine = hesitantEngine{sc.Engine, h.think}
	return sc, err
}

type hesitantEngine struct {
	game.Engine
	think func()
}

func (e hesitantEngine) Start(w game.Watcher) game.Position {
	return &hesitantPosition{e.Engine.Start(w), e.think}
}

type hesitantPosition struct {
	game.Position
	think func()
}

func (p *hesitantPosition) Apply(value string, w game.Watcher) (game.Position, game.Entry, error) {
	next, e, err := p.Position.Apply(value, w)
	return &hesitantPosition{next, p.think}, e, err
}

func (p *hesitantPosition) Plan(level string, seed uint64, late game.Late) ([]string, error) {
	p.think()
	return p.Position.Plan(level, seed, late)
}

func TestASlowComputerPlaysOnInTheBackgroundAndAfterARestart(t *testing.T) {
	stuck, release := make(chan struct{}), make(chan struct{})
	moves := 0
	think := func() {
		switch moves++; moves {
		case 1:
			server.OutlastThinkTime()
		case 2:
			close(stuck)
			<-release
			panic("the computer broke")
		default:
			panic("the computer is still broken")
		}
	}
	cfg := server.Config{Key: hostKey, DataDir: t.TempDir(), Library: hesitant{think: think}}
	s := serve(t, cfg)
	slow := s.create("easy", "normal", "")
	<-stuck
	equal(t, "red", slow.view("spectator").Waiting)
	s.create("human", "human", "").move()
	close(release)
	s.stop()

	cfg.Library = nil
	s = serve(t, cfg)
	eventually(t, "the game to end unvisited", func() bool {
		return strings.Contains(s.call("GET /api/games", hostKey, "").body, `"ending":"blocks"`)
	})
}

// listen opens a game's event stream, and returns a function that reads its next message.
func (d *duel) listen(seat string) func() string {
	next, _ := d.stream("/events", d.Tokens[seat])
	return next
}

func (d *duel) stream(tail, token string) (next func() string, leave func() error) {
	r, _ := http.NewRequest(http.MethodGet, d.url+"/api/games/"+d.ID+tail, nil)
	r.Header.Set("Authorization", "Bearer "+token)
	reply, err := http.DefaultClient.Do(r)
	if err != nil {
		d.Fatal(err)
	}
	d.Cleanup(func() { reply.Body.Close() })
	equal(d, "text/event-stream", reply.Header.Get("Content-Type"))
	lines := bufio.NewScanner(reply.Body)
	return func() string {
		for lines.Scan() {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				return data
			}
		}
		return io.EOF.Error()
	}, reply.Body.Close
}

func (d *duel) version(seat string) string {
	return fmt.Sprintf(`{"version":%d}`, d.view(seat).Version)
}

func TestTheStreamSendsEachViewersOwnVersions(t *testing.T) {
	d := start(t).create("human", "human", "")
	d.expect(d.call(d.route("GET", "/events"), "", ""), 401)
	d.expect(d.call(d.route("GET", "/events"), "wrong", ""), 401)
	red, blue := d.listen("red"), d.listen("blue")
	d.listen("spectator") // never read
	equal(t, d.version("red"), red())
	equal(t, d.version("blue"), blue())

	d.call(d.route("PUT", "/orders"), d.Tokens["red"], `{"evade": "never"}`)
	equal(t, d.version("red"), red())
	d.move()
	equal(t, d.version("red"), red())
	equal(t, d.version("blue"), blue()) // and nothing for red's orders

	d.stop()
	equal(t, "EOF", red())
}

func TestReplacedTokensAndDeletedGamesAreShut(t *testing.T) {
	d := start(t).create("human", "easy", "")
	old, before, stream := d.Tokens["red"], d.view("red"), d.listen("red")
	stream()
	d.Created = get[server.Created](d.site, d.route("POST", "/tokens"), hostKey, "")
	equal(t, "EOF", stream())
	d.expect(d.call(d.route("GET", ""), old, ""), 401)
	equal(t, before, d.view("red"))
	equal(t, 2, len(d.Tokens))

	stream = d.listen("red")
	stream()
	d.expect(d.call(d.route("DELETE", ""), hostKey, ""), 204)
	equal(t, "EOF", stream())
	d.expect(d.call(d.route("GET", ""), d.Tokens["red"], ""), 404)
	d.expect(d.call("GET /api/games", hostKey, ""), 200, "!"+d.ID)
}

func TestALeanViewHasAllButTheScene(t *testing.T) {
	d := start(t).create("human", "human", "")
	d.move()
	d.expect(d.call(d.route("GET", "?lean&since=0"), d.Tokens["red"], ""), 200, `"scene":{"board":`)
	want := get[map[string]any](d.site, d.route("GET", "?since=1"), d.Tokens["red"], "")
	if want["scene"] == nil {
		t.Fatal("a plain view has no scene")
	}
	delete(want, "scene")
	equal(t, want, get[map[string]any](d.site, d.route("GET", "?lean&since=1"), d.Tokens["red"], ""))
}
