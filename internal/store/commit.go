package store

import (
	"context"
	"database/sql"
	"sync"
)

const (
	// tidyEvery is the number of commits after which the write-ahead log is copied into the database, in the background.
	tidyEvery = 200
	// longestLog is the number of pages in that log at which a commit must do so itself.
	longestLog = "8000"
)

// writer commits moves. Those that arrive during one commit share the next, so a slow disk makes
// a busy server's commits larger, and not its queue longer.
type writer struct {
	// move is addMove, parsed once.
	move *sql.Stmt
	// turn has room for whoever is committing, who also owns commits.
	turn    chan struct{}
	commits int
	// untidy wakes the goroutine in tidier.
	untidy      chan struct{}
	tidier      sync.WaitGroup
	stopTidying func()

	mu      sync.Mutex
	waiting []waiter
}

// waiter is a move that is yet to be committed.
type waiter struct {
	row  []any
	done chan error
}

// append commits a row of addMove.
func (s *Store) append(row []any) error {
	done := make(chan error, 1)
	s.mu.Lock()
	s.waiting = append(s.waiting, waiter{row, done})
	s.mu.Unlock()
	select {
	case err := <-done:
		return err
	case s.turn <- struct{}{}:
		s.commitWaiting()
		return <-done
	}
}

// commitWaiting commits all the moves that wait, and gives up the turn.
func (s *Store) commitWaiting() {
	defer func() { <-s.turn }()
	s.mu.Lock()
	moves := s.waiting
	s.waiting = nil
	s.mu.Unlock()
	if len(moves) == 0 {
		return // the last commit took this caller's move too
	}
	together := len(moves) > 1 && s.write(func(tx *sql.Tx) error {
		move := tx.Stmt(s.move) //nolint:sqlclosecheck // the transaction closes it
		for _, m := range moves {
			if _, err := move.Exec(m.row...); err != nil {
				return err
			}
		}
		return nil
	}) == nil
	for _, m := range moves {
		var err error
		if !together { // each on its own, so that one game's fault is not another's
			_, err = s.move.Exec(m.row...)
		}
		m.done <- s.unsaved(err)
	}
	if s.commits++; s.commits%tidyEvery == 0 {
		select {
		case s.untidy <- struct{}{}:
		default:
		}
	}
}

// tidy copies the log into the database while moves go on, until the store closes. The log starts afresh
// only if it is copied to its end, so they wait for the little that they have added meanwhile.
// A failure loses nothing: the log just grows, up to longestLog.
func (s *Store) tidy(open context.Context) {
	const checkpoint = `PRAGMA wal_checkpoint(PASSIVE)`
	for {
		select {
		case <-open.Done():
			return
		case <-s.untidy:
		}
		_, _ = s.readers.Exec(checkpoint)
		_, _ = s.readers.Exec(checkpoint)
		_, _ = s.db.Exec(checkpoint)
	}
}
