package server

import (
	"errors"
	"net/http"
	"sync"

	"golang.org/x/time/rate"

	"punica/internal/match"
	"punica/internal/scene"
	"punica/internal/store"
)

// role is who calls: a viewer, or the host.
type role uint8

const (
	spectators = role(scene.Spectator)
	theHost    = spectators + 1
	roles      = theHost + 1
)

func (v visit) role() role {
	if v.host {
		return theHost
	}
	return role(v.viewer)
}

// maxStreams is how many streams each role may have open in one game.
var maxStreams = [roles]int{16, 16, 500, 16}

// habit is a kind of request that has a rate of its own.
type habit uint8

const (
	calling habit = iota
	talking
	pointing
	consulting
	copying
	habits
)

// paces gives each habit's rate in a second and its burst, for each role in each game.
var paces = [habits]struct {
	rate  rate.Limit
	burst int
	what  string
}{
	calling: {1000, 10_000, "requests"}, talking: {1, 20, "messages"}, pointing: {5, 20, "pointers"},
	consulting: {1, 20, "hints"}, copying: {1, 60, "exports, reports and sheets"},
}

// room is what goes on around a game: who is there, and what they say and point at.
// It has its own lock, so that a computer's long turn holds none of it up.
type room struct {
	mu       sync.Mutex
	present  [roles]int
	limiters [roles][habits]*rate.Limiter
	chat     int
	pointer  Pointer
	rematch  string
	// stalled is why the computer's last try at its turn failed, until the game next changes.
	stalled string
	// stirred is closed at the next change. It is nil while nobody listens.
	stirred chan struct{}
}

// update runs f on the room, and wakes its listeners.
func (r *room) update(f func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if f(); r.stirred != nil {
		close(r.stirred)
		r.stirred = nil
	}
}

// pace refuses a request that comes too fast.
func (r *room) pace(who role, h habit) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	limiter := &r.limiters[who][h]
	if *limiter == nil {
		*limiter = rate.NewLimiter(paces[h].rate, paces[h].burst)
	}
	if !(*limiter).Allow() {
		return problem(http.StatusTooManyRequests, "That is too many %s at once. Wait a moment, and try again.", paces[h].what)
	}
	return nil
}

// enter counts a stream until leave is called.
func (r *room) enter(who role) (leave func(), err error) {
	r.update(func() {
		if r.present[who] == maxStreams[who] {
			err = problem(http.StatusTooManyRequests, "This link is open in %d places already. Close one of them.", maxStreams[who])
			return
		}
		r.present[who]++
	})
	return func() { r.update(func() { r.present[who]-- }) }, err
}

func (r *room) has(v scene.Viewer) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.present[v] > 0
}

// stall tells the listeners that the computer's turn has failed. The cause may quote a secret, and is only for the log.
func (r *room) stall(cause error) {
	why := "The computer cannot play: something went wrong in the server. Its log has the cause."
	if errors.Is(cause, store.ErrUnsaved) {
		why = "The computer's move cannot be saved. Make room on the server's disk, and it will play on."
	}
	r.update(func() { r.stalled = why })
}

// unstall wakes nobody: the change that is about to be published does.
func (r *room) unstall() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stalled = ""
}

// pointed returns the id of the last pointer.
func (r *room) pointed() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.pointer.ID
}

// pulse describes the room to a stream that has had a pointer, and returns a channel that closes when that is stale.
func (r *room) pulse(m *match.Match, pointed int) (Pulse, <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := Pulse{Chat: r.chat, Rematch: r.rematch, Present: map[string]int{match.Spectator: r.present[theHost]}}
	for _, v := range scene.Viewers {
		p.Present[m.ViewerID(v)] += r.present[v]
	}
	if m.Due() {
		p.Stalled = r.stalled
	}
	if r.pointer.ID != pointed {
		p.Pointer = new(r.pointer)
	}
	if r.stirred == nil {
		r.stirred = make(chan struct{})
	}
	return p, r.stirred
}

// openRoom reads what the store has of the room.
func (t *table) openRoom() error {
	chat, rematch, err := t.hall.store.Room(t.id)
	if err == nil {
		t.room.update(func() { t.room.chat, t.room.rematch = max(t.room.chat, chat), rematch })
	}
	return err
}
