// Package store keeps games in an SQLite database in the data folder.
//
// A method that returns nil has committed its change to the disk. None takes a context: a commit
// is short, and must not depend on whether the player who asked for it is still connected.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

// FileName is the database's name in the data folder.
const FileName = "punica.db"

const pragmas = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_txlock=immediate" +
	"&_pragma=wal_autocheckpoint(" + longestLog + ")"

//go:embed migrations/*.sql
var migrations embed.FS

// Store is the games of one data folder, which it keeps locked. It is safe for concurrent use.
type Store struct {
	// db is the one connection that writes. Reading has others, so that no move waits for it.
	db, readers *sql.DB
	lock        *flock.Flock
	path        string
	writer
}

// Open opens the store in a folder, creating both if need be, and brings its tables up to date.
func Open(dir string) (*Store, error) {
	unwritable := func(err error) error {
		return fmt.Errorf("cannot keep games in %s (%w): make that folder writable and leave room on its disk, or choose another with --data", dir, err)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, unwritable(err)
	}
	s := &Store{lock: flock.New(filepath.Join(dir, "punica.lock")), path: filepath.Join(dir, FileName)}
	if locked, err := s.lock.TryLock(); err != nil {
		return nil, unwritable(err)
	} else if !locked {
		return nil, fmt.Errorf("another Punica server is using %s: play on that one, stop it, or choose another folder with --data", dir)
	}
	if err := s.checkFiles(); err != nil {
		return nil, errors.Join(err, s.lock.Close())
	}
	// Making the file here keeps it private: it holds both hands. SQLite gives its journal the same mode.
	file, err := os.OpenFile(s.path, os.O_RDWR|os.O_CREATE, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil {
		return nil, errors.Join(unwritable(err), s.lock.Close())
	}
	source := "file:" + url.PathEscape(s.path) + "?" + pragmas
	if s.db, err = sql.Open("sqlite", source); err == nil {
		s.readers, err = sql.Open("sqlite", source)
	}
	if err != nil {
		return nil, errors.Join(err, s.lock.Close())
	}
	s.db.SetMaxOpenConns(1)
	s.readers.SetMaxOpenConns(2)
	s.turn, s.untidy = make(chan struct{}, 1), make(chan struct{}, 1)
	var open context.Context
	open, s.stopTidying = context.WithCancel(context.Background())
	s.tidier.Go(func() { s.tidy(open) })
	if err := s.prepare(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) prepare() error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.db, files)
	if err != nil {
		return err
	}
	ctx := context.Background()
	found, known, err := provider.GetVersions(ctx)
	if err == nil && found > known {
		return fmt.Errorf("%s comes from a newer release of Punica (it has version %d, and this release knows %d): "+
			"upgrade Punica, or choose another folder with --data", s.path, found, known)
	}
	if err == nil {
		_, err = provider.Up(ctx)
	}
	if isCorruption(err) {
		return s.Damaged(err)
	} else if err != nil {
		return fmt.Errorf("cannot use %s (%w): make room on its disk and check that its folder is writable, or choose another folder with --data", s.path, err)
	}
	s.move, err = s.db.Prepare(addMove)
	return err
}

// Close closes the database and unlocks the folder.
func (s *Store) Close() error {
	s.stopTidying()
	s.tidier.Wait()
	return errors.Join(s.readers.Close(), s.db.Close(), s.lock.Close())
}

// write commits all that f does, or none of it.
func (s *Store) write(f func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return s.unsaved(err)
	}
	defer tx.Rollback() //nolint:errcheck // it fails after a commit, and where a full disk has made SQLite roll back itself
	if err = f(tx); err == nil {
		err = tx.Commit()
	}
	return s.unsaved(err)
}

// query calls scan for each row.
func (s *Store) query(scan func(*sql.Rows) error, text string, args ...any) error {
	rows, err := s.readers.Query(text, args...)
	if err != nil {
		return s.unread(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return s.unread(rows.Err())
}

// found turns a statement that touched no row into [ErrNoGame].
func found(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	n, err := result.RowsAffected()
	if err == nil && n == 0 {
		return ErrNoGame
	}
	return err
}
