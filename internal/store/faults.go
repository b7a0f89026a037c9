package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// What can go wrong. An error that wraps one of the last two tells the host what to do, and may quote a secret.
var (
	ErrNoGame  = errors.New("there is no such game")
	ErrUnsaved = errors.New("the change could not be saved")
	ErrDamaged = errors.New("the database is damaged")
)

// pageSize is SQLite's. A database is a whole number of pages.
const pageSize = 4096

// Damaged returns the error for something stored that cannot be read back.
func (s *Store) Damaged(cause error) error {
	//nolint:errorlint // the cause is only quoted: a refusal inside it is not the player's
	return fmt.Errorf("%w (%s: %v): restore it from a backup, or choose another folder with --data", ErrDamaged, s.path, cause)
}

func isCorruption(err error) bool {
	fault, ok := errors.AsType[*sqlite.Error](err)
	return ok && (fault.Code()&0xff == codes.SQLITE_CORRUPT || fault.Code() == codes.SQLITE_NOTADB)
}

// unread words the failure of a query, if it is damage.
func (s *Store) unread(err error) error {
	if isCorruption(err) {
		return s.Damaged(err)
	}
	return err
}

// unsaved words the failure of a change.
func (s *Store) unsaved(err error) error {
	if err == nil || errors.Is(err, ErrNoGame) || isCorruption(err) {
		return s.unread(err)
	}
	return fmt.Errorf("%w (%w): make room on the disk that holds %s, and check that the folder is writable. "+
		"Nothing is lost, and the server needs no restart", ErrUnsaved, err, filepath.Dir(s.path))
}

// checkFiles refuses what SQLite would take without a word: a log without its database, which it
// deletes, and a database that ends within a page. Beside a log, that is only a copy from it that was interrupted.
func (s *Store) checkFiles() error {
	size := func(path string) int64 {
		if info, err := os.Stat(path); err == nil {
			return info.Size()
		}
		return 0
	}
	switch database, log := size(s.path), size(s.path+"-wal"); {
	case database == 0 && log > 0:
		return s.Damaged(errors.New("it is empty or missing, but its -wal file is there"))
	case database%pageSize != 0 && log == 0:
		return s.Damaged(errors.New("it is cut short, or is not a database"))
	}
	return nil
}
