package server_test

import (
	"bufio"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"punica/internal/catalog"
	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/server"
)

const (
	dataVariable = "PUNICA_TEST_SERVE"
	// catalogVariable gives that server the real scenarios in place of the duel.
	catalogVariable = "PUNICA_TEST_CATALOG"
)

var kills = flag.Int("kills", 5, "how often to kill the server under load")

// TestMain makes the test binary a server, for a test to kill, when it is given a data folder.
func TestMain(m *testing.M) {
	dir := os.Getenv(dataVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	var library match.Library = matchtest.Library{}
	if os.Getenv(catalogVariable) != "" {
		library = catalog.Library{}
	}
	fmt.Println(server.Run(context.Background(), server.Config{
		Addr: "127.0.0.1:0", DataDir: dir, Key: hostKey, Library: library,
		Ready: func(link string) { fmt.Println(link) },
	}))
}

func spawn(t testing.TB, dir string) *site {
	t.Helper()
	process := exec.CommandContext(t.Context(), os.Args[0])
	process.Env = append(os.Environ(), dataVariable+"="+dir)
	out, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	link, _ := bufio.NewReader(out).ReadString('\n')
	url, _, ok := strings.Cut(link, "/#")
	if !ok {
		t.Fatalf("the server says %q", link)
	}
	return &site{TB: t, url: url, pid: process.Process.Pid, stop: func() {
		if err := process.Process.Kill(); err != nil {
			t.Error(err)
		}
		_ = process.Wait() // it reports the signal
	}}
}

func TestKillingTheServerLosesNoAcknowledgedMove(t *testing.T) {
	dir := t.TempDir()
	s := spawn(t, dir)
	var games [3]*duel
	var acknowledged [3]match.View
	for round := range *kills {
		// Each round reads its games whole, so they are replaced before they grow long.
		for i := 0; i < len(games) && round%5 == 0; i++ {
			games[i] = s.create("human", "random", `, "options": {"fault": "`+string(gametest.Bloodless)+`"}`)
		}
		var moves atomic.Int64
		var players sync.WaitGroup
		for i, d := range games {
			acknowledged[i] = d.view("red")
			players.Go(func() {
				for view := acknowledged[i]; ; {
					route, body := d.route("GET", "?since=0"), ""
					if view.Question != nil {
						route, body = d.route("POST", "/actions?since=0"), next(view)
					}
					a, err := d.try(route, d.Tokens["red"], body)
					if err != nil {
						return // the server is dead
					}
					if view = (match.View{}); a.status != 200 || json.Unmarshal([]byte(a.body), &view) != nil {
						t.Errorf("%d %s", a.status, a.body)
						return
					}
					acknowledged[i] = view
					moves.Add(1)
				}
			})
		}
		eventually(t, "some moves", func() bool { return moves.Load() > int64(20+7*(round%8)) })
		s.stop()
		players.Wait()

		s = spawn(t, dir)
		for i, d := range games {
			d.site = s
			was, now := acknowledged[i], d.view("red")
			if now.Version < was.Version || len(now.Log.Events) < len(was.Log.Events) {
				t.Fatalf("version %d was acknowledged, and the game is at %d", was.Version, now.Version)
			}
			equal(t, was.Log.Events, now.Log.Events[:len(was.Log.Events)])
			f, err := match.Read(strings.NewReader(d.call(d.route("GET", "/export"), hostKey, "").body))
			if err == nil {
				err = f.Verify(matchtest.Library{})
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	s.stop()
}
