package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"punica/internal/scene"
)

// heartbeat is the time between the comments that show a quiet stream to be alive.
const heartbeat = 15 * time.Second

// listener is the far end of an event stream.
type listener struct {
	conn   net.Conn
	token  string
	viewer scene.Viewer
	host   bool
	// room is set if it asked to be told of the room. pointed is the id of the last pointer that it has.
	room    bool
	pointed int
}

// stream starts an event stream. It takes the connection over, and so frees the buffers and the
// deep stack of a request, which would be most of what a waiting player costs.
func (v visit) stream() error {
	if err := v.load(); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/event-stream")
	if v.r.Method == http.MethodHead {
		return nil
	}
	l := &listener{token: strings.Clone(bearer(v.r)), viewer: v.viewer, host: v.host, room: v.r.URL.Query().Has("room"), pointed: v.room.pointed()}
	leave, err := v.room.enter(v.role())
	if err != nil {
		return err
	}
	header := v.w.Header()
	header.Set("X-Accel-Buffering", "no")
	header.Set("Connection", "close") // which is what ends the body
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	if err = header.Write(head); err == nil {
		l.conn, _, err = http.NewResponseController(v.w).Hijack()
	}
	if err != nil {
		leave()
		return err
	}
	t := v.hall.hold(v.id)
	end := func() {
		leave()
		t.release()
		_ = l.conn.Close() // nothing waits to be sent
	}
	if !l.say("%s\r\n", head) || !v.hall.background("a stream", func() error {
		defer end()
		l.follow(t)
		return nil
	}) {
		end()
	}
	return nil
}

func (l *listener) say(format string, args ...any) bool {
	if l.conn.SetWriteDeadline(time.Now().Add(transferTimeout)) != nil {
		return false
	}
	_, err := fmt.Fprintf(l.conn, format, args...)
	return err == nil
}

// follow sends the viewer's version, with the room if that is asked for, and again whenever they change.
// It only ever reads the latest of each, so a slow reader skips versions and holds nobody up.
func (l *listener) follow(t *table) {
	gone := make(chan struct{})
	go func() {
		_, _ = l.conn.Read(make([]byte, 1)) // a listener has nothing to say: this returns when it leaves
		close(gone)
	}()
	// Closing also frees a write that waits for a slow reader.
	defer context.AfterFunc(t.hall.closing, func() { _ = l.conn.Close() })()
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	var sent []byte
	for open := true; open; {
		now := t.now.Load()
		if viewer, holds := now.keys.Holder(l.token); now.match == nil || !l.host && (!holds || viewer != l.viewer) {
			break // the game was deleted, the token replaced, or its side exchanged
		}
		var pulse Pulse
		var stirred <-chan struct{}
		if l.room {
			pulse, stirred = t.room.pulse(now.match, l.pointed)
		}
		pulse.Version = now.match.Version(l.viewer)
		if data, _ := json.Marshal(pulse); !bytes.Equal(data, sent) { // a pulse always encodes
			if !l.say("data: %s\n\n", data) {
				break
			}
			sent = data
		}
		if pulse.Pointer != nil {
			l.pointed, pulse.Pointer = pulse.Pointer.ID, nil
			sent, _ = json.Marshal(pulse)
		}
		select {
		case <-now.stale:
		case <-stirred:
		case <-beat.C:
			open = l.say(":\n\n")
			t.playOn()
		case <-gone:
			open = false
		}
	}
}
