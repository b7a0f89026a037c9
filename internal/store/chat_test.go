package store

import (
	"database/sql"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"

	"punica/internal/game/gametest"
)

func TestOldMessagesMakeRoomButNoticesStay(t *testing.T) {
	g := create(open(t, t.TempDir()), gametest.Standard)
	must(g.store.db.Exec(`PRAGMA synchronous = OFF`))
	must(g.store.Say(g.id, "", "notice"))
	for range MaxMessages + 5 {
		must(g.store.Say(g.id, "red", "Ave"))
	}
	if kept := must(g.store.Chat(g.id, 0)); len(kept) != MaxMessages+1 || kept[0].Text != "notice" || kept[1].ID != 7 {
		t.Errorf("%d messages are kept, starting with %v", len(kept), kept[:2])
	}
	must(0, g.store.Delete(g.id))
	if n := count(g.store, `SELECT count(*) FROM chat`); n != 0 {
		t.Errorf("%d messages outlive their game", n)
	}
}

func TestAGameFromBeforeTheChatPlaysOn(t *testing.T) {
	source, dir := t.TempDir(), t.TempDir()
	g := create(open(t, source), gametest.Standard)
	must(0, g.move())
	old := must(sql.Open("sqlite", filepath.Join(dir, FileName)))
	must(must(goose.NewProvider(goose.DialectSQLite3, old, must(fs.Sub(migrations, "migrations")))).UpTo(t.Context(), 2))
	must(old.Exec(`ATTACH ? AS source; INSERT INTO games SELECT id, updated, summary FROM source.games;
		INSERT INTO records SELECT * FROM source.records; INSERT INTO checkpoints SELECT * FROM source.checkpoints`, filepath.Join(source, FileName)))
	must(0, old.Close())

	g.store = open(t, dir)
	must(0, g.move())
	g.check(t)
	must(g.store.Say(g.id, "red", "Ave"))
	if chat, rematch, err := g.store.Room(g.id); chat != 1 || rematch != "" || err != nil {
		t.Errorf("the room has %d, %q, %v", chat, rematch, err)
	}
}
