package server

import (
	"fmt"
	"io"
	"net/http"
	"time"
)

// heartbeat is the time between the comments that show a quiet stream to be alive.
const heartbeat = 15 * time.Second

// stream sends the viewer's version, and again whenever it rises. It only ever reads the latest
// snapshot, so a slow reader skips versions and holds nobody up.
func (v visit) stream() error {
	if err := v.load(); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/event-stream")
	v.w.Header().Set("X-Accel-Buffering", "no")
	out := http.NewResponseController(v.w)
	say := func(message string) bool {
		if out.SetWriteDeadline(time.Now().Add(transferTimeout)) != nil {
			return false
		}
		_, err := io.WriteString(v.w, message)
		return err == nil && out.Flush() == nil
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for sent, open := 0, true; open; {
		now := v.now.Load()
		if _, holds := now.keys.Holder(bearer(v.r)); now.match == nil || !holds && !v.host {
			break // the game was deleted, or the token replaced
		}
		if version := now.match.Version(v.viewer); version != sent {
			sent, open = version, say(fmt.Sprintf("data: {\"version\":%d}\n\n", version))
			continue
		}
		select {
		case <-now.stale:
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
