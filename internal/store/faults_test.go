package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game/gametest"
)

func TestAFullDatabaseChangesNothingAndSaysWhatToDo(t *testing.T) {
	dir := t.TempDir()
	g := create(open(t, dir), gametest.Rules{Blocks: 4, Moves: 2, Fault: gametest.Bloodless})
	must(g.store.db.Exec(`PRAGMA max_page_count = 1`))
	var before []Listed
	var full error
	for full == nil {
		before, full = must(g.store.List()), g.move()
	}
	_, unsaid := g.store.Say(g.id, "red", strings.Repeat("long ", pageSize))
	for _, err := range []error{full, unsaid} {
		if !errors.Is(err, ErrUnsaved) || !strings.Contains(err.Error(), "is full (13)): make room on the disk that holds "+dir) {
			t.Errorf("got %v", err)
		}
	}
	if diff := cmp.Diff(before, must(g.store.List())); diff != "" {
		t.Errorf("-before +after:\n%s", diff)
	}
	g.check(t)
	must(g.store.db.Exec(`PRAGMA max_page_count = 1000`))
	must(0, g.move())
	g.check(t)
}

func TestAFolderThatCannotBeUsedSaysWhatToDo(t *testing.T) {
	for want, spoil := range map[string]func(dir string) string{
		"another Punica server is using": func(dir string) string {
			open(t, dir)
			return dir
		},
		"comes from a newer release": func(dir string) string {
			s := open(t, dir)
			must(s.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`))
			return must(dir, s.Close())
		},
		"make that folder writable": func(dir string) string {
			return must(filepath.Join(dir, "file", "data"), os.WriteFile(filepath.Join(dir, "file"), nil, 0o600))
		},
	} {
		dir := spoil(t.TempDir())
		if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), dir) || !strings.Contains(err.Error(), "--data") {
			t.Errorf("got %v, want %q, the folder and --data", err, want)
		}
	}
}

func TestADamagedDatabaseIsRefusedAndLeftAlone(t *testing.T) {
	sound := thaw("punica.db")
	for name, files := range map[string]map[string][]byte{
		"half":           {FileName: sound[:len(sound)/2/pageSize*pageSize]},
		"all but a byte": {FileName: sound[:len(sound)-1]},
		"one byte":       {FileName: sound[:1]},
		"something else": {FileName: bytes.Repeat([]byte("text"), pageSize)},
		"only a log":     {FileName + "-wal": sound[:pageSize]},
	} {
		dir := t.TempDir()
		for file, data := range files {
			must(0, os.WriteFile(filepath.Join(dir, file), data, 0o600))
		}
		if _, err := Open(dir); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), dir) || !strings.Contains(err.Error(), "restore it from a backup") {
			t.Errorf("%s: got %v", name, err)
		}
		for file, data := range files {
			if !bytes.Equal(data, must(os.ReadFile(filepath.Join(dir, file)))) {
				t.Errorf("%s: %s was changed", name, file)
			}
		}
	}
}

func TestOneDamagedGameHarmsNoOther(t *testing.T) {
	s := open(t, t.TempDir())
	damaged, sound := create(s, gametest.Standard), create(s, gametest.Standard)
	must(s.db.Exec(`UPDATE games SET summary = '{' WHERE id = ?1; UPDATE records SET body = '{' WHERE game = ?1`, damaged.id))
	if _, err := s.Load(damaged.id); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "game "+damaged.id) {
		t.Errorf("got %v", err)
	}
	if list := must(s.List()); len(list) != 2 || list[1].Title != "Game "+damaged.id {
		t.Errorf("the list is %+v", list)
	}
	must(0, s.Delete(damaged.id))
	must(0, sound.move())
	sound.check(t)
}
