package server

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"punica/internal/match"
	"punica/internal/store"
)

// thinkTime is how long the computer plays before its moves so far are committed. A turn that
// takes less is part of the reply to the action that led to it.
const thinkTime = 50 * time.Millisecond

// table is one game in memory. Readers take no lock, so nobody waits to look at a game.
type table struct {
	hall *hall
	id   string
	// visitors and left belong to the hall's lock.
	visitors int
	left     time.Time

	// mu is held from reading the game to publishing its change.
	mu  sync.Mutex
	now atomic.Pointer[snapshot]
	// marked is the game's length at its last bookmark, and belongs to mu.
	marked int
	// playing is set while the computer plays on in the background.
	playing atomic.Bool
	room    room
	// review is begun when it is first asked for.
	review atomic.Pointer[reviewing]
}

// snapshot is a game as the store has it.
type snapshot struct {
	// keys is nil once the game is deleted, and match until it is loaded.
	keys  store.Keys
	match *match.Match
	// stale is closed when another snapshot takes this one's place.
	stale chan struct{}
}

// publish shows everyone a game that is stored. It needs mu.
func (t *table) publish(keys store.Keys, m *match.Match) {
	if m != nil {
		m = m.Packed()
		if needsBookmark(m, t.marked) {
			t.marked = m.Length()
			t.hall.background("bookmarking game "+t.id, t.bookmark)
		}
	}
	if old := t.now.Swap(&snapshot{keys, m, make(chan struct{})}); old != nil {
		close(old.stale)
	}
}

// needsBookmark spaces bookmarks further apart in a very long game, so that their cost for each move does not grow.
func needsBookmark(m *match.Match, marked int) bool { return m.Length()-marked >= max(600, marked/16) }

// bookmark makes a long game quick to open. Its moves wait only while this finds its place.
func (t *table) bookmark() error {
	var m *match.Match
	var record int64
	// The visit finds the table that has the game now, which may no longer be this one.
	err := t.hall.visit(t.id, func(t *table) error {
		return t.locked(func(now *snapshot) (err error) {
			m = now.match
			record, err = t.hall.store.LastRecord(t.id)
			return err
		})
	})
	if err == nil && m != nil {
		return t.hall.store.Bookmark(t.id, record, m)
	} else if errors.Is(err, store.ErrNoGame) {
		return nil
	}
	return err
}

// locked runs f on the game as it stands, which nobody else changes meanwhile.
func (t *table) locked(f func(*snapshot) error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := t.now.Load()
	if now != nil && now.keys == nil {
		return store.ErrNoGame
	}
	return f(now)
}

// open reads the game's keys, which is all that refusing a stranger takes.
func (t *table) open() error {
	if now := t.now.Load(); now != nil && now.keys != nil {
		return nil
	}
	return t.locked(func(now *snapshot) error {
		if now != nil {
			return nil
		}
		keys, err := t.hall.store.Keys(t.id)
		if err == nil {
			t.publish(keys, nil)
		}
		return err
	})
}

// load reads the game itself, and sets the computer playing if it is its move.
func (t *table) load() error {
	defer t.playOn()
	if t.now.Load().match != nil {
		return nil
	}
	return t.locked(func(now *snapshot) error {
		if now.match != nil {
			return nil
		}
		f, marked, err := t.hall.store.Resume(t.id)
		if err != nil {
			return err
		}
		m, mend, err := match.Open(f, t.hall.library)
		if err != nil {
			return t.hall.store.Damaged(fmt.Errorf("game %s: %w", t.id, err))
		}
		if err := t.openRoom(); err != nil {
			return err
		}
		t.marked = marked
		if mend != nil {
			return t.commit(now, m, *mend, nil)
		}
		t.publish(now.keys, m)
		return nil
	})
}

// change makes a move in a loaded game. Nobody sees it until it is on the disk, and if that fails it never happened.
func (t *table) change(move func(*match.Match, match.Drive) (*match.Match, error)) error {
	return t.changeWithKeys(func(now *snapshot, d match.Drive) (*match.Match, store.Keys, error) {
		next, err := move(now.match, d)
		return next, nil, err
	})
}

// changeWithKeys is change for a move that may also give the game new keys.
func (t *table) changeWithKeys(move func(*snapshot, match.Drive) (*match.Match, store.Keys, error)) error {
	t.hall.moving.Add(1)
	defer t.hall.moving.Add(-1)
	defer t.playOn()
	return t.locked(func(now *snapshot) error {
		next, keys, err := move(now, t.hall.drive())
		if err != nil || next == now.match {
			return err
		}
		record, err := next.Record(now.match)
		if err != nil {
			return err
		}
		return t.commit(now, next, record, keys)
	})
}

// exchanged reports whether the players have changed sides between two moments of a game.
func exchanged(before, after *match.Match) bool {
	return before.Position().Exchanged() != after.Position().Exchanged()
}

// commit stores a change and its keys as one. If keys is nil, each token stays with its player.
func (t *table) commit(now *snapshot, next *match.Match, record match.Record, keys store.Keys) (err error) {
	if keys == nil && now.match != nil && exchanged(now.match, next) {
		keys = now.keys.Swapped()
	}
	if keys != nil {
		err = t.hall.store.AppendWithKeys(t.id, record, next.Summary(), keys)
	} else {
		keys, err = now.keys, t.hall.store.Append(t.id, record, next.Summary())
	}
	if err != nil {
		return err
	}
	t.room.unstall()
	t.publish(keys, next)
	if now.match != nil {
		t.hall.webhook.report(t, now.match, next)
	}
	return nil
}

func (t *table) due() bool {
	m := t.now.Load().match
	return m != nil && m.Due()
}

// playOn carries the game on in the background for as long as it needs no person.
// After a failure it tells the room, and tries again for the game's next visitor, or at the heartbeat of a stream.
func (t *table) playOn() {
	if !t.due() || !t.playing.CompareAndSwap(false, true) {
		return
	}
	t.hall.background("playing game "+t.id, func() error {
		err := guarded(func() error { return t.hall.visit(t.id, (*table).playOut) })
		if err != nil {
			t.room.stall(err)
		}
		t.playing.Store(false)
		if errors.Is(err, store.ErrNoGame) {
			return nil
		}
		if err == nil {
			t.playOn() // a person may have moved since playOut last looked
		}
		return err
	})
}

func (t *table) playOut() error {
	for t.due() && t.hall.closing.Err() == nil {
		if err := t.change((*match.Match).Advance); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) remove() error {
	return t.locked(func(*snapshot) error {
		err := t.hall.store.Delete(t.id)
		if err == nil {
			t.publish(nil, nil)
		}
		return err
	})
}

// seat spares a game that has just been stored from being loaded.
func (t *table) seat(m *match.Match) error {
	defer t.playOn()
	return t.locked(func(now *snapshot) error {
		if now.match == nil {
			t.publish(now.keys, m)
		}
		return nil
	})
}
