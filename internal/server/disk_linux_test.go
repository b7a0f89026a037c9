package server_test

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"punica/internal/game/gametest"
	"punica/internal/store"
)

// limitFiles stops the server's process from writing beyond a place in any file, as a full disk would.
func (s *site) limitFiles(size uint64) {
	s.Helper()
	var limit unix.Rlimit
	err := unix.Prlimit(s.pid, unix.RLIMIT_FSIZE, nil, &limit)
	if limit.Cur = min(size, limit.Max); err == nil {
		err = unix.Prlimit(s.pid, unix.RLIMIT_FSIZE, &limit, nil)
	}
	if err != nil {
		s.Fatal(err)
	}
}

func TestAFullDiskLosesNoMoveAndPlayGoesOnOnceThereIsRoom(t *testing.T) {
	dir := t.TempDir()
	d := spawn(t, dir).create("human", "human", `, "options": {"fault": "`+string(gametest.Bloodless)+`"}`)
	defer func() { d.stop() }()
	const advice = "Check that the server's disk has room"
	for _, killed := range []bool{false, true} {
		log, err := os.Stat(filepath.Join(dir, store.FileName+"-wal"))
		if err != nil {
			t.Fatal(err)
		}
		d.limitFiles(uint64(log.Size()) + 50_000) // a few moves fit, and the next is torn
		seat := d.view("spectator").Waiting
		acknowledged := d.view(seat)
		for {
			if a := d.call(d.route("POST", "/actions"), d.Tokens[seat], next(acknowledged)); a.status != http.StatusOK {
				d.expect(a, http.StatusServiceUnavailable, advice, "!"+dir)
				break
			}
			seat = d.view("spectator").Waiting
			acknowledged = d.view(seat)
		}
		d.limitFiles(0)
		d.expect(d.call(d.route("POST", "/chat"), d.Tokens[seat], `{"text": "Hello?"}`), http.StatusServiceUnavailable, advice)
		d.expect(d.call(d.route("POST", "/tokens"), hostKey, ""), http.StatusServiceUnavailable, advice)
		d.expect(d.call(d.route("DELETE", ""), hostKey, ""), http.StatusServiceUnavailable, advice)
		d.expect(d.call("POST /api/games", hostKey, `{"scenario": "duel"}`), http.StatusServiceUnavailable, advice)
		if killed {
			d.stop()
			d.site = spawn(t, dir)
		}
		was, _ := json.Marshal(acknowledged)
		now, _ := json.Marshal(d.view(seat))
		equal(t, string(was), string(now))

		d.limitFiles(unix.RLIM_INFINITY)
		d.expect(d.call(d.route("POST", "/actions"), d.Tokens[seat], next(acknowledged)), http.StatusOK)
	}
}
