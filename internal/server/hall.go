package server

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"punica/internal/match"
	"punica/internal/store"
)

// idleTime is how long a game stays in memory after its last use.
const idleTime = 5 * time.Minute

// hall is the games that are in memory, and the work that goes on in the background.
type hall struct {
	store   *store.Store
	library match.Library
	log     *slog.Logger
	boards  boards
	// webhook is nil unless the host has set one.
	webhook *webhook
	// dice is nil unless a test has set it.
	dice rand.Source
	// rematches paces the only games that seats can create.
	rematches *rate.Limiter
	// linking is held while a token is replaced or given to a rematch, so that none is copied as it goes. It comes before a table's lock.
	linking sync.Mutex
	// moving counts the moves and hints that are being made, to which the lab gives way.
	moving atomic.Int32

	// closing ends when the server stops.
	closing context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup

	mu     sync.Mutex
	tables map[string]*table
	// reviewer is held by the review that is being made.
	reviewer sync.Mutex
}

// openHall takes up the games in which it was the computer's move, and starts clearing idle ones away.
func openHall(games *store.Store, library match.Library, log *slog.Logger, hook *webhook, dice rand.Source) *hall {
	h := &hall{store: games, library: &shelf{Library: library}, log: log, webhook: hook, dice: dice, tables: map[string]*table{}}
	h.rematches = rate.NewLimiter(rate.Every(rematchInterval), rematchBurst)
	h.closing, h.cancel = context.WithCancel(context.Background())
	h.background("resuming games", h.resume)
	if hook != nil {
		h.background("the webhook", func() error {
			hook.deliver(h.closing, log)
			return nil
		})
	}
	h.background("clearing idle games", func() error {
		for h.sleep(idleTime / 5) {
			h.clear(time.Now().Add(-idleTime))
		}
		return nil
	})
	return h
}

// drive returns what one request's moves are played with.
func (h *hall) drive() match.Drive {
	d := match.Live(thinkTime)
	if h.dice != nil {
		d.Dice, d.Whims = rand.New(h.dice), rand.New(h.dice)
	}
	return d
}

func (h *hall) resume() error {
	games, err := h.store.List()
	for _, g := range games {
		if g.Due {
			h.background("resuming game "+g.ID, func() error { return h.visit(g.ID, (*table).load) })
		}
	}
	return err
}

// stop ends the event streams and the computer's turns.
func (h *hall) stop() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.cancel()
}

// close stops, and waits for the work in hand.
func (h *hall) close() {
	h.stop()
	h.workers.Wait()
}

// background runs a job unless the server is stopping, and reports which. Its failure or panic is only logged.
func (h *hall) background(job string, f func() error) (started bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if started = h.closing.Err() == nil; started {
		h.workers.Go(func() {
			if err := guarded(f); err != nil {
				h.log.Error(job+" failed", "error", err)
			}
		})
	}
	return started
}

// guarded turns a panic into an error. A match never changes, so a panic leaves none half made.
func guarded(f func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	return f()
}

// sleep waits, and reports whether the server is still running.
func (h *hall) sleep(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-h.closing.Done():
		return false
	}
}

// visit runs f at a game's table, which stays in memory meanwhile.
func (h *hall) visit(id string, f func(*table) error) error {
	t := h.hold(id)
	defer t.release()
	if err := t.open(); err != nil {
		return err
	}
	return f(t)
}

// hold returns a game's table, and keeps it in memory until it is released.
func (h *hall) hold(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[id]
	if t == nil {
		t = &table{hall: h, id: id}
		h.tables[id] = t
	}
	t.visitors++
	return t
}

func (t *table) release() {
	t.hall.mu.Lock()
	defer t.hall.mu.Unlock()
	t.visitors--
	t.left = time.Now()
	if now := t.now.Load(); t.visitors == 0 && (now == nil || now.keys == nil) {
		delete(t.hall.tables, t.id)
	}
}

// clear forgets the games that nobody has visited since a time.
func (h *hall) clear(since time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.tables, func(_ string, t *table) bool { return t.visitors == 0 && t.left.Before(since) })
}
