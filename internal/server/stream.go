package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

// heartbeat is the time between the comments that show a quiet stream to be alive.
const heartbeat = 15 * time.Second

// stream sends the viewer's version, with the room if that is asked for, and again whenever they change.
// It only ever reads the latest of each, so a slow reader skips versions and holds nobody up.
func (v visit) stream() error {
	if err := v.load(); err != nil {
		return err
	}
	leave, err := v.room.enter(v.role())
	if err != nil {
		return err
	}
	defer leave()
	v.w.Header().Set("Content-Type", "text/event-stream")
	v.w.Header().Set("X-Accel-Buffering", "no")
	out := http.NewResponseController(v.w)
	say := func(format string, args ...any) bool {
		if out.SetWriteDeadline(time.Now().Add(transferTimeout)) != nil {
			return false
		}
		_, err := fmt.Fprintf(v.w, format, args...)
		return err == nil && out.Flush() == nil
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	var sent []byte
	withRoom, pointed := v.r.URL.Query().Has("room"), v.room.pointed()
	for open := true; open; {
		now := v.now.Load()
		if viewer, holds := now.keys.Holder(bearer(v.r)); now.match == nil || !v.host && (!holds || viewer != v.viewer) {
			break // the game was deleted, the token replaced, or its side exchanged
		}
		var pulse Pulse
		var stirred <-chan struct{}
		if withRoom {
			pulse, stirred = v.room.pulse(now.match, pointed)
		}
		pulse.Version = now.match.Version(v.viewer)
		if data, _ := json.Marshal(pulse); !bytes.Equal(data, sent) { // a pulse always encodes
			if !say("data: %s\n\n", data) {
				break
			}
			sent = data
		}
		if pulse.Pointer != nil {
			pointed, pulse.Pointer = pulse.Pointer.ID, nil
			sent, _ = json.Marshal(pulse)
		}
		select {
		case <-now.stale:
		case <-stirred:
		case <-beat.C:
			open = say(":\n\n")
			v.playOn()
		case <-v.r.Context().Done():
			open = false
		case <-v.hall.closing.Done():
			open = false
		}
	}
	return nil
}
