package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"punica/internal/game/gametest"
	"punica/internal/match"
	"punica/internal/match/matchtest"
	"punica/internal/scene"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

// stored is a duel between people that is kept in a store as it is played.
type stored struct {
	*match.Match
	store     *Store
	id, token string
	drive     match.Drive
}

func create(s *Store, rules gametest.Rules) *stored {
	g, keys := &stored{store: s, drive: match.Seeded(1)}, Keys{}
	g.Match = must(must(match.New(matchtest.Duel(rules), [2]string{match.Human, match.Human})).Advance(g.drive))
	g.token = keys.Issue(1)
	g.id = must(s.Create(g.Match, keys))
	return g
}

func (g *stored) commit(next *match.Match) error {
	err := g.store.Append(g.id, must(next.Record(g.Match)), next.Summary())
	if err == nil {
		g.Match = next.Packed()
	}
	return err
}

func (g *stored) move() error {
	side := g.Position().Need().Side
	view := g.View(side.Viewer())
	return g.commit(must(g.Act(side, view.Version, []string{view.Question.Choices[0].Action}, g.drive)))
}

func (g *stored) check(t *testing.T) {
	t.Helper()
	want, got := must(json.Marshal(must(g.File()))), must(json.Marshal(must(g.store.Load(g.id))))
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Fatalf("-played +stored:\n%s", diff)
	}
	f, _, err := g.store.Resume(g.id)
	m, mend, err := match.Open(must(f, err), matchtest.Library{})
	if err != nil || mend != nil {
		t.Fatalf("the game resumes with %v and the mend %v", err, mend)
	}
	shown := func(m *match.Match) string {
		return string(must(json.Marshal([]any{must(m.File()).Status, m.Tape(), m.ViewSince(0, 0), m.ViewSince(1, 0), m.ViewSince(2, 0)})))
	}
	if diff := cmp.Diff(shown(g.Match), shown(m)); diff != "" {
		t.Fatalf("-played +resumed:\n%s", diff)
	}
}

func count(s *Store, query string) (n int) {
	must(0, s.db.QueryRow(query).Scan(&n))
	return n
}

func TestAGameIsKeptWholeAndAnUndoIsAppended(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "odd ?#% name", "new")
	g := create(open(t, dir), gametest.Standard)
	for n := 1; g.Result() == nil; n++ {
		must(0, g.move())
		if side := g.Position().Need().Side; n%5 == 0 && g.View(side.Viewer()).Undo {
			records := count(g.store, `SELECT count(*) FROM records`)
			must(0, g.commit(must(g.Undo(side, g.Version(side.Viewer()), g.drive))))
			if count(g.store, `SELECT count(*) FROM records`) != records+1 {
				t.Fatal("an undo is not one more record")
			}
			must(0, g.store.Close())
			g.store = open(t, dir)
		}
		g.check(t)
	}
	info := must(os.Stat(filepath.Join(dir, FileName)))
	if info.Size() == 0 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the database has %d bytes and the mode %v", info.Size(), info.Mode())
	}
}

func TestAGameResumesFromItsBookmarkWhateverFollows(t *testing.T) {
	g := create(open(t, t.TempDir()), gametest.Rules{Blocks: 4, Moves: 2, Fault: gametest.Bloodless})
	for n := range 40 {
		for range 1 + n%3 {
			must(0, g.move())
		}
		length := g.Length()
		must(0, g.store.Bookmark(g.id, must(g.store.LastRecord(g.id)), g.Match))
		switch side := g.Position().Need().Side; {
		case n%2 == 0 && g.View(side.Viewer()).Undo:
			must(0, g.commit(must(g.Undo(side, g.Version(side.Viewer()), g.drive))))
		case n%5 == 4: // a take-back goes behind the bookmark, and the moves after it pass it again
			must(0, g.commit(must(g.AskTakeBack(side.Other(), g.Version(side.Other().Viewer()), g.drive))))
			must(0, g.commit(must(g.AnswerTakeBack(side, g.Version(side.Viewer()), true, g.drive))))
			for g.Length() <= length {
				must(0, g.move())
			}
		}
		if _, marked, _ := g.store.Resume(g.id); marked != length {
			t.Fatalf("the game resumes from event %d, and was bookmarked at %d", marked, length)
		}
		g.check(t)
	}
	must(g.store.db.Exec(`UPDATE bookmarks SET data = x'ff'`))
	g.check(t)
}

func TestADatabaseFromBeforeBookmarksOpens(t *testing.T) {
	dir := t.TempDir()
	g := create(open(t, dir), gametest.Standard)
	must(0, g.move())
	must(g.store.db.Exec(`DROP TABLE bookmarks; DELETE FROM goose_db_version WHERE version_id = 4`))
	must(0, g.store.Close())
	g.store = open(t, dir)
	g.check(t)
	must(0, g.store.Bookmark(g.id, must(g.store.LastRecord(g.id)), g.Match))
}

func TestMovesThatShareACommitDoNotShareAFault(t *testing.T) {
	s := open(t, t.TempDir())
	games := []*stored{create(s, gametest.Standard), create(s, gametest.Standard), create(s, gametest.Standard)}
	for _, deleted := range []int{-1, 1} {
		if deleted >= 0 {
			must(0, s.Delete(games[deleted].id))
		}
		s.turn <- struct{}{} // as if a commit were under way
		before := s.commits
		var moves sync.WaitGroup
		for i, g := range games {
			moves.Go(func() {
				if err := g.move(); (err != nil) != (i == deleted) {
					t.Errorf("game %d: %v", i, err)
				}
			})
		}
		for waiting := 0; waiting < len(games); runtime.Gosched() {
			s.mu.Lock()
			waiting = len(s.waiting)
			s.mu.Unlock()
		}
		<-s.turn
		moves.Wait()
		if s.commits != before+1 {
			t.Errorf("three moves took %d commits", s.commits-before)
		}
		games[0].check(t)
		games[2].check(t)
	}
}

func TestALateMoveWritesNoMoreThanAnEarlyOne(t *testing.T) {
	g := create(open(t, t.TempDir()), gametest.Rules{Blocks: 4, Moves: 2, Fault: gametest.Bloodless})
	for range 400 {
		must(0, g.move())
	}
	early := count(g.store, `SELECT sum(length(body)) FROM records WHERE id BETWEEN 2 AND 101`)
	late := count(g.store, `SELECT sum(length(body)) FROM records WHERE id > 301`)
	if late > early*5/4 || count(g.store, `SELECT count(*) FROM checkpoints`) != 1 {
		t.Errorf("the first 100 moves wrote %d bytes, and the last %d", early, late)
	}
}

func TestTokensAreKeptOnlyAsHashes(t *testing.T) {
	dir := t.TempDir()
	g := create(open(t, dir), gametest.Standard)
	if v, ok := must(g.store.Keys(g.id)).Holder(g.token); !ok || v != 1 {
		t.Errorf("the token opens seat %d: %v", v, ok)
	}
	for _, name := range must(filepath.Glob(filepath.Join(dir, "*"))) {
		if bytes.Contains(must(os.ReadFile(name)), []byte(g.token)) {
			t.Errorf("%s holds the token", name)
		}
	}
	keys := Keys{}
	fresh := keys.Issue(scene.Spectator)
	must(0, g.store.SetKeys(g.id, keys))
	keys = must(g.store.Keys(g.id))
	if _, ok := keys.Holder(g.token); ok {
		t.Error("a replaced token still works")
	}
	if _, ok := keys.Holder(fresh); !ok {
		t.Error("a new token does not work")
	}
}

func TestListAndDelete(t *testing.T) {
	s := open(t, t.TempDir())
	a, b := create(s, gametest.Standard), create(s, gametest.Standard)
	must(0, a.move())
	if list := must(s.List()); len(list) != 2 || list[0].ID != a.id || list[0].Summary != a.Summary() {
		t.Errorf("the list is %+v", list)
	}
	must(0, s.Delete(a.id))
	_, errLoad := s.Load(a.id)
	_, errKeys := s.Keys(a.id)
	for _, err := range []error{errLoad, errKeys, s.Delete(a.id), s.SetKeys(a.id, Keys{})} {
		if !errors.Is(err, ErrNoGame) {
			t.Errorf("a deleted game gives %v", err)
		}
	}
	if a.move() == nil {
		t.Error("a deleted game takes a move")
	}
	if n := count(s, `SELECT (SELECT count(*) FROM records) + (SELECT count(*) FROM checkpoints) + (SELECT count(*) FROM tokens)`); n != 3 {
		t.Errorf("%d rows are left, want the 3 of the other game", n)
	}
	b.check(t)
}

func BenchmarkAppend(b *testing.B) {
	s := must(Open(b.TempDir()))
	defer s.Close()
	g := create(s, gametest.Standard)
	next := must(g.Resign(0))
	record := must(next.Record(g.Match))
	for b.Loop() {
		must(0, s.Append(g.id, record, next.Summary()))
	}
}
