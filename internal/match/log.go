package match

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"

	"punica/internal/game"
	"punica/internal/scene"
)

// logs is what the three viewers have been told.
type logs struct {
	lines *list[line]
	// counts and newest are the length of each viewer's log and the id of its last event.
	counts, newest [3]int
	// shown is each viewer's opening with the changes of their log applied.
	shown [3]scene.Scene
}

// line is an event, kept once for all the viewers who were shown it with the same change.
type line struct {
	// ids is the event's id for each viewer, and 0 for one who was not shown it.
	ids [3]int
	// at is the length of the tape when it happened.
	at int
	// aside marks an event of the match's own, which the rules did not note.
	aside bool
	// event is nil in a line that comes out of a bale, which has it as text.
	event *scene.Event
	text  []byte
}

// read returns the event, without any viewer's id.
func (ln line) read() scene.Event {
	if ln.event != nil {
		return *ln.event
	}
	var e scene.Event
	sound(json.Unmarshal(ln.text, &e))
	return e
}

// json returns the event as text. Its first member is the id.
func (ln line) json() []byte {
	if ln.event != nil {
		return marshal(ln.event)
	}
	return ln.text
}

func (l *logs) add(ln line) {
	l.lines = l.lines.push(ln)
	for v, id := range ln.ids {
		if id != 0 {
			l.counts[v]++
			l.newest[v] = id
		}
	}
}

// following returns the lines of a viewer's log that follow the event with an id.
func (l *logs) following(v scene.Viewer, id int) (lines []line) {
	if id == 0 {
		lines = make([]line, 0, l.counts[v])
	}
	for at := l.lines; at != nil && len(lines) < l.counts[v]; at = at.prev() {
		if own := at.last.ids[v]; own > id {
			lines = append(lines, at.last)
		} else if own != 0 {
			break
		}
	}
	slices.Reverse(lines)
	return lines
}

// since returns the part of a viewer's log that follows the event with an id.
func (l *logs) since(v scene.Viewer, id int) *Log {
	lines := l.following(v, id)
	log := &Log{From: l.counts[v] - len(lines), Events: make([]scene.Event, len(lines))}
	for i, ln := range lines {
		log.Events[i] = ln.read()
		log.Events[i].ID = ln.ids[v]
	}
	return log
}

// WriteLog writes the log of [Match.ViewSince] as JSON, without decoding the events that are packed.
func (m *Match) WriteLog(out *bytes.Buffer, v scene.Viewer, id int) {
	lines := m.following(v, id)
	head := Log{From: m.counts[v] - len(lines), Events: []scene.Event{}}
	if id == 0 {
		head.Opening = new(bare(m.openings[v]))
	}
	out.Write(bytes.TrimSuffix(marshal(head), []byte("]}")))
	for i, ln := range lines {
		if i > 0 {
			out.WriteByte(',')
		}
		text := ln.json()
		out.WriteString(`{"id":`)
		out.Write(strconv.AppendInt(out.AvailableBuffer(), int64(ln.ids[v]), 10))
		out.Write(text[bytes.IndexByte(text, ','):])
	}
	out.WriteString("]}")
}

// note logs a sentence of the match's own for everyone.
func (m *Match) note(text string) { m.announce(scene.Event{Kind: scene.EventNote, Text: text}) }

// watcher logs the events that follow from the tape's entry number at.
func (m *Match) watcher(at int) func(scene.Audience, scene.Event, func(scene.Viewer) scene.Scene) {
	return func(to scene.Audience, e scene.Event, look func(scene.Viewer) scene.Scene) {
		m.tell(to, line{at: at}, e, look)
	}
}

// announce logs an event of the match's own for everyone.
func (m *Match) announce(e scene.Event) {
	m.tell(scene.Everyone, line{at: m.tape.len(), aside: true}, e, game.Look(m.pos))
}

// tell adds an event to each log of the audience, with the change since that viewer's last.
func (m *Match) tell(to scene.Audience, ln line, e scene.Event, look func(scene.Viewer) scene.Scene) {
	lines := make([]line, 0, len(scene.Viewers))
	for _, v := range scene.Viewers {
		if !to.Has(v) {
			continue
		}
		now := look(v)
		if e.Change = scene.Diff(m.shown[v], now); e.Change != nil {
			m.shown[v] = now.Sharing(m.shown[v]).Sharing(m.shown[0])
		} else if e.Kind == scene.EventQuiet {
			continue
		}
		i := slices.IndexFunc(lines, func(t line) bool { return reflect.DeepEqual(t.event.Change, e.Change) })
		if i < 0 {
			ln.event = new(e)
			i, lines = len(lines), append(lines, ln)
		}
		m.lastIDs[v]++
		lines[i].ids[v] = m.lastIDs[v]
	}
	for _, t := range lines {
		m.add(t)
	}
}
