package match

import (
	"reflect"
	"slices"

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
	told  *told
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

// since returns the part of a viewer's log that follows the event with an id.
func (l *logs) since(v scene.Viewer, id int) *Log {
	var r reader
	events := []scene.Event{}
	if id == 0 {
		events = slices.Grow(events, l.counts[v])
	}
	for at := l.lines; at != nil && len(events) < l.counts[v]; at = at.prev {
		if own := at.last.ids[v]; own > id {
			events = append(events, r.read(at.last.told))
			events[len(events)-1].ID = own
		} else if own != 0 {
			break
		}
	}
	slices.Reverse(events)
	return &Log{From: l.counts[v] - len(events), Events: events}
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
	m.tell(scene.Everyone, line{at: m.tape.len(), aside: true}, e, m.pos.Scene)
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
		i := slices.IndexFunc(lines, func(t line) bool { return reflect.DeepEqual(t.told.event.Load().Change, e.Change) })
		if i < 0 {
			ln.told = hold(e)
			i, lines = len(lines), append(lines, ln)
		}
		m.lastIDs[v]++
		lines[i].ids[v] = m.lastIDs[v]
	}
	for _, t := range lines {
		m.add(t)
	}
}
