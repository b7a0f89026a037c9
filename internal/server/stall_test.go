package server_test

import (
	"database/sql"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"punica/internal/server"
	"punica/internal/store"
)

func TestAComputerThatCannotSaveSaysSoAndPlaysOnOnceItCan(t *testing.T) {
	dir := t.TempDir()
	thoughts, full := 0, make(chan struct{})
	think := func() {
		// The first thought outlasts the request, so the second is in the background.
		if thoughts++; thoughts == 2 {
			<-full
		}
		server.OutlastThinkTime()
	}
	d := serve(t, server.Config{Key: hostKey, DataDir: dir, Library: hesitant{think: think}}).create("easy", "normal", "")
	db, err := sql.Open("sqlite", filepath.Join(dir, store.FileName)+"?_pragma=busy_timeout(30000)")
	if err == nil {
		defer db.Close()
		_, err = db.Exec(`CREATE TRIGGER full_disk BEFORE INSERT ON records BEGIN SELECT RAISE(ABORT, 'SECRET'); END`)
	}
	if close(full); err != nil {
		t.Fatal(err)
	}
	next, _ := d.stream("/events?room", d.Tokens["spectator"])
	until := func(done func(server.Pulse) bool) server.Pulse {
		for {
			var p server.Pulse
			if err := json.Unmarshal([]byte(next()), &p); err != nil {
				t.Fatal(err)
			}
			if done(p) {
				return p
			}
		}
	}
	stalled := until(func(p server.Pulse) bool { return p.Stalled != "" })
	if !strings.Contains(stalled.Stalled, "Make room on the server's disk") || strings.Contains(stalled.Stalled, "SECRET") {
		t.Errorf("the players are told %q", stalled.Stalled)
	}

	eventually(t, "the database to be free", func() bool {
		_, err := db.Exec(`DROP TRIGGER full_disk`)
		return err == nil
	})
	// A visit spares the test the wait for a heartbeat.
	eventually(t, "the computer to play on", func() bool { return d.view("spectator").Version > stalled.Version })
	equal(t, "", until(func(p server.Pulse) bool { return p.Version > stalled.Version }).Stalled)
}
