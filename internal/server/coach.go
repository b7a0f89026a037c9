package server

import (
	"net/http"
	"slices"
	"sync/atomic"

	"punica/internal/coach"
	"punica/internal/match"
	"punica/internal/scene"
)

// Agreement gives or withdraws a seat's consent.
type Agreement struct {
	Agree bool `json:"agree"`
}

// ReviewState is a review, or how far it has come. In the review, each "at" counts the events of the viewer's log.
type ReviewState struct {
	Progress float64       `json:"progress"`
	Review   *coach.Review `json:"review,omitempty"`
}

func (v visit) hint() error {
	var body Versioned
	if err := decodeVersioned(v.w, v.r, &body, &body.Version); err != nil {
		return err
	}
	if err := v.room.pace(v.role(), consulting); err != nil {
		return err
	}
	m, err := v.match()
	if err != nil {
		return err
	}
	v.hall.moving.Add(1)
	defer v.hall.moving.Add(-1)
	hint, err := m.Hint(v.side(), body.Version)
	if err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, hint)
}

func (v visit) agreeToHints() error {
	body, err := decode[Agreement](v.w, v.r)
	if err != nil {
		return err
	}
	if err := v.room.pace(v.role(), talking); err != nil {
		return err
	}
	return v.show(func(m *match.Match, _ match.Drive) (*match.Match, error) { return m.AgreeToHints(v.side(), body.Agree) })
}

// reviewing is the review of a game as it stood.
type reviewing struct {
	// end is the id of the game's last event. A result that is corrected gets another.
	end      int
	progress atomic.Uint32
	// review and err are set once done is closed.
	done   chan struct{}
	review *coach.Review
	err    error
}

// review answers at once with how far the game's review has come, and begins it if need be.
func (v visit) review() error {
	m, err := v.match()
	if err == nil {
		err = m.MayReview()
	}
	if err != nil {
		return err
	}
	r := v.table.review.Load()
	if fresh := (&reviewing{end: m.LastEvent(scene.Spectator), done: make(chan struct{})}); r == nil || r.end < fresh.end {
		if v.table.review.CompareAndSwap(r, fresh) {
			v.hall.background("reviewing game "+v.id, func() error { return fresh.run(v.hall, m) })
		}
		r = v.table.review.Load()
	}
	if r.end != m.LastEvent(scene.Spectator) {
		return reply(v.w, http.StatusOK, ReviewState{}) // the result has just been corrected
	}
	select {
	case <-r.done:
	default:
		return reply(v.w, http.StatusOK, ReviewState{Progress: float64(r.progress.Load()) / 100})
	}
	if r.err != nil {
		return r.err
	}
	own, shown := *r.review, m.Shown(v.viewer)
	own.Course, own.Lapses = slices.Clone(own.Course), slices.Clone(own.Lapses)
	for i := range own.Course {
		own.Course[i].At = shown[own.Course[i].At]
	}
	for i := range own.Lapses {
		own.Lapses[i].At = shown[own.Lapses[i].At]
	}
	return reply(v.w, http.StatusOK, ReviewState{1, &own})
}

// run waits its turn, since one review keeps every core busy.
func (r *reviewing) run(h *hall, m *match.Match) error {
	defer close(r.done)
	h.reviewer.Lock()
	defer h.reviewer.Unlock()
	r.err = guarded(func() (err error) {
		r.review, err = m.Review(h.closing, func(share float64) { r.progress.Store(uint32(100 * share)) })
		return err
	})
	return nil
}
