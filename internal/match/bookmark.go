package match

import (
	"bytes"
	"encoding/json"

	"github.com/klauspost/compress/s2"

	"punica/internal/scene"
)

// bookmark is the head of what [Match.Bookmark] returns. The lines follow it, as in a bale.
type bookmark struct {
	// File lacks its events.
	File  *File   `json:"file"`
	Lines int     `json:"lines"`
	Shown *seenAt `json:"shown"`
}

// seenAt is each viewer's scene after a number of lines.
type seenAt struct {
	Lines  int            `json:"lines"`
	Scenes [3]scene.Scene `json:"scenes"`
}

// Length counts the events of all viewers' logs, each one once.
func (m *Match) Length() int { return m.lines.len() }

// Bookmark returns the whole game in a form that opens without its events being decoded.
// It is only for a cache: a later release need not read it.
func (m *Match) Bookmark() ([]byte, error) {
	f, err := m.file(Mark{Events: m.lines.len()})
	if err != nil {
		return nil, err
	}
	floor := m.floor()
	head := bookmark{f, m.lines.len(), &seenAt{Lines: floor.lines.len()}}
	for v, s := range floor.shown {
		head.Shown.Scenes[v] = bare(s)
	}
	return s2.Encode(nil, appendLines(append(marshal(head), '\n'), m.lines.after(0))), nil
}

// ReadBookmark returns a file that is fit only for [File.Add] and [Open]: its events are not decoded.
func ReadBookmark(data []byte) (*File, error) {
	data, err := s2.Decode(nil, data)
	if err != nil {
		return nil, err
	}
	text, rest, _ := bytes.Cut(data, []byte("\n"))
	var head bookmark
	if err := json.Unmarshal(text, &head); err != nil {
		return nil, err
	}
	f := head.File
	f.shown, f.Events = head.Shown, make([]Line, head.Lines)
	for i, ln := range readLines(rest, head.Lines) {
		ln.text = bytes.Clone(ln.text) // a line that stays unpacked must not keep all the others in memory
		f.Events[i].packed = &ln
	}
	return f, nil
}

// skip adds the first of some lines at once, if a bookmark has the scenes that they lead to.
func (m *Match) skip(lines []line, to *seenAt) {
	if to == nil || to.Lines > len(lines) {
		return
	}
	for _, ln := range lines[:to.Lines] {
		m.add(ln)
	}
	for v, s := range to.Scenes {
		m.shown[v] = s.Sharing(m.shown[v])
	}
}
