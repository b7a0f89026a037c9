package match

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/klauspost/compress/s2"

	"punica/internal/scene"
)

const (
	// loose is how many of the latest events stay unpacked, for viewers who are catching up.
	loose = 6
	// smallestBale is the fewest events that are worth packing together.
	smallestBale = 16
)

// told holds an event, at first as it is and later perhaps packed. What it holds never changes.
type told struct {
	event atomic.Pointer[scene.Event]
	// place is set before event is cleared.
	place atomic.Pointer[place]
}

// place is where a packed event is.
type place struct {
	bale  *bale
	index int
}

// bale is a list of events as compressed JSON.
type bale struct {
	data  []byte
	count int
}

func hold(e scene.Event) *told {
	t := new(told)
	t.event.Store(&e)
	return t
}

// reader reads events, and keeps the last bale that it had to open.
type reader struct {
	bale   *bale
	events []scene.Event
}

func (r *reader) read(t *told) scene.Event {
	if e := t.event.Load(); e != nil {
		return *e
	}
	at := t.place.Load()
	if at.bale != r.bale {
		r.bale, r.events = at.bale, make([]scene.Event, 0, at.bale.count)
		data, err := s2.Decode(nil, at.bale.data)
		if err == nil {
			err = json.Unmarshal(data, &r.events)
		}
		if err != nil {
			panic(fmt.Sprintf("match: packed events cannot be read: %v", err))
		}
	}
	return r.events[at.index]
}

// Pack compresses the older events of the game, and of each match that shares them. Only memory and the
// time to read the whole log are affected.
func (m *Match) Pack() error {
	var holders []*told
	var events []*scene.Event
	for l := m.lines.first(max(0, m.lines.len()-loose)); l != nil; l = l.prev {
		e := l.last.told.event.Load()
		if e == nil {
			break
		}
		holders, events = append(holders, l.last.told), append(events, e)
	}
	if len(events) < smallestBale {
		return nil
	}
	data, err := json.Marshal(events)
	if err != nil {
		return err
	}
	// The copy drops the room that the compressor had to spare.
	packed, places := &bale{slices.Clone(s2.Encode(nil, data)), len(events)}, make([]place, len(holders))
	for i, t := range holders {
		places[i] = place{packed, i}
		t.place.Store(&places[i])
		t.event.Store(nil)
	}
	return nil
}
