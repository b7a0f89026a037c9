package server_test

import (
	"errors"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"punica/internal/server"
	"punica/internal/store"
)

func TestAnEmptyDatabaseStartsAndTellsTheHost(t *testing.T) {
	dir := t.TempDir()
	database, key := filepath.Join(dir, store.FileName), filepath.Join(dir, server.KeyFile)
	for _, c := range []struct {
		name   string
		before func() error
		warned bool
	}{
		{"a first start", func() error { return nil }, false},
		{"a second start", func() error { return nil }, false},
		{"an emptied database", func() error { return os.Truncate(database, 0) }, true},
		{"the start after that", func() error { return nil }, false},
		{"a missing database", func() error { return os.Remove(database) }, true},
		{"a first start that was killed", func() error { return errors.Join(os.Remove(key), os.Truncate(database, 0)) }, true},
	} {
		if err := c.before(); err != nil {
			t.Fatal(err)
		}
		var log strings.Builder
		s := serve(t, server.Config{DataDir: dir, Log: slog.New(slog.NewTextHandler(&log, nil))})
		_, token, _ := strings.Cut(s.link, "#key=")
		s.expect(s.call("GET /api/games", token, ""), http.StatusOK, "[]")
		s.stop()
		if said := log.String(); (strings.Contains(said, "was empty") && strings.Contains(said, "backup")) != c.warned {
			t.Errorf("%s: the log says %q", c.name, said)
		}
	}
}
