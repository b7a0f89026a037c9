package match

import (
	"encoding/json"
	"fmt"

	"punica/internal/game"
	"punica/internal/scene"
)

// Format is the version of the saved forms below. They name sides by id, and outlive the Go types:
// a change that an older release would misread needs a new version.
const Format = 1

// File is a saved game. It is whole, or else one viewer's log, with no tape, checkpoint or status.
type File struct {
	Format int    `json:"format"`
	Title  string `json:"title"`
	// Scenario is the id of the built-in scenario that the game began from, and Source the copy that it uses.
	Scenario string  `json:"scenario,omitempty"`
	Seats    [2]Seat `json:"seats"`
	Real     Real    `json:"real,omitzero"`
	// Viewer is set if the file is only that viewer's log.
	Viewer     string      `json:"viewer,omitempty"`
	Source     string      `json:"source"`
	Status     *Status     `json:"status,omitempty"`
	Checkpoint *Checkpoint `json:"checkpoint,omitempty"`
	// Openings is the scene before the first event, by viewer. A side without one saw the spectator's.
	Openings map[string]scene.Scene `json:"openings"`
	// Checksum tells an edited file from a game played under earlier rules.
	Checksum string  `json:"checksum,omitempty"`
	Tape     []Entry `json:"tape,omitempty"`
	Events   []Line  `json:"events,omitempty"`

	// edited is set if the file that was read does not match its checksum.
	edited bool
	// shown comes from a bookmark, and stays until a record cuts the events that it follows.
	shown *seenAt
}

// Seat is a side and who plays it.
type Seat struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Player string `json:"player"`
}

// Status is all of a game that is neither history nor position. Its maps are by side, or by viewer.
type Status struct {
	Result   *scene.Result                `json:"result,omitempty"`
	Versions map[string]int               `json:"versions"`
	LastIDs  map[string]int               `json:"last_ids"`
	Orders   map[string]map[string]string `json:"orders,omitempty"`
	// Rest is what remains of a list of actions.
	Rest map[string][]string `json:"rest,omitempty"`
	// Undo marks the start of each gesture that can be taken back, the oldest first.
	Undo []Mark `json:"undo,omitempty"`
	// Plea is a take-back that waits for consent.
	Plea *Plea `json:"take_back,omitempty"`
	// Hints lists the sides that have agreed to hints.
	Hints []string `json:"hints,omitempty"`
	// Entered is the length of the tape at an entered result that can still be corrected.
	Entered int `json:"entered,omitempty"`
	// Lent is 1 more than the length of the tape when the computer took a seat in a game between people.
	Lent int `json:"lent,omitempty"`
}

// Plea is a side's request to go back to where the tape had a length.
type Plea struct {
	Side string `json:"side"`
	Tape int    `json:"tape"`
}

// Cover is a game's name and seats.
type Cover struct {
	Title string  `json:"title"`
	Seats [2]Seat `json:"seats"`
}

// Mark is a moment of a game, as the lengths that its tape and events had.
type Mark struct {
	Tape   int `json:"tape"`
	Events int `json:"events"`
}

// Checkpoint is the latest state between two steps that undo cannot go behind.
type Checkpoint struct {
	// At counts the entries of the tape that came before it.
	At    int             `json:"at"`
	State json.RawMessage `json:"state"`
}

// Entry is a [game.Entry] with its side named.
type Entry struct {
	Side   string    `json:"side,omitempty"`
	Type   game.Type `json:"type"`
	Kind   string    `json:"kind"`
	Value  string    `json:"value"`
	Secret bool      `json:"secret,omitempty"`
}

// Line is an event as it was shown.
type Line struct {
	// To maps each viewer who was shown the event to the id that it has in their log.
	To map[string]int `json:"to"`
	// At counts the entries of the tape that led to the event.
	At int `json:"at,omitempty"`
	// Aside marks an event that the rules did not note.
	Aside bool `json:"aside,omitempty"`
	// ID hides the event's own field, which To replaces.
	ID struct{} `json:"id,omitzero"`
	scene.Event

	// packed is all that is set in a line from a bookmark.
	packed *line
}

// Record is the difference between two moments of a game. Its size does not grow with the game.
type Record struct {
	// Keep is the part of the earlier history that stands: all of it, but for an undo.
	Keep   Mark    `json:"keep"`
	Tape   []Entry `json:"tape,omitempty"`
	Events []Line  `json:"events,omitempty"`
	Status Status  `json:"status"`
	// Cover is nil if the earlier one stands.
	Cover *Cover `json:"cover,omitempty"`
	// Checkpoint is nil if the earlier one stands. A store keeps only the latest, apart from its records.
	Checkpoint *Checkpoint `json:"-"`
}

// Record returns what turns an earlier moment of the game into this one.
func (m *Match) Record(earlier *Match) (Record, error) {
	r := m.record(Mark{m.tape.shared(earlier.tape), m.lines.shared(earlier.lines)})
	if m.setup != earlier.setup {
		r.Cover = &Cover{m.title, m.seats()}
	}
	var err error
	if m.floor().pos != earlier.floor().pos {
		r.Checkpoint, err = m.checkpoint()
	}
	return r, err
}

// Add brings a whole file up to date with the next record.
func (f *File) Add(r Record) error {
	if r.Keep.Tape < 0 || r.Keep.Tape > len(f.Tape) || r.Keep.Events < 0 || r.Keep.Events > len(f.Events) {
		return fmt.Errorf("a record follows entry %d and event %d of a game that has %d and %d", r.Keep.Tape, r.Keep.Events, len(f.Tape), len(f.Events))
	}
	f.Tape = append(f.Tape[:r.Keep.Tape], r.Tape...)
	f.Events = append(f.Events[:r.Keep.Events], r.Events...)
	f.Status = &r.Status
	if f.shown != nil && r.Keep.Events < f.shown.Lines {
		f.shown = nil
	}
	if r.Cover != nil {
		f.Title, f.Seats = r.Cover.Title, r.Cover.Seats
	}
	if r.Checkpoint != nil {
		f.Checkpoint = r.Checkpoint
	}
	return nil
}

// File returns the whole game, secrets included.
func (m *Match) File() (*File, error) { return m.file(Mark{}) }

// file returns the game without its history before a mark.
func (m *Match) file(from Mark) (*File, error) {
	f := m.cover()
	f.Openings[Spectator] = bare(m.openings[scene.Spectator])
	for side, seat := range f.Seats {
		if scene.Diff(m.openings[scene.Spectator], m.openings[side]) != nil {
			f.Openings[seat.ID] = bare(m.openings[side])
		}
	}
	r := m.record(from)
	f.Status, f.Tape, f.Events = &r.Status, r.Tape, r.Events
	var err error
	f.Checkpoint, err = m.checkpoint()
	return f, err
}

// FileFor returns as much of the game as a viewer may have: all of it if it is over or if the
// viewer has never had a person to play against, and otherwise that viewer's log.
func (m *Match) FileFor(v scene.Viewer) (*File, error) {
	if m.result != nil || v != scene.Spectator && m.players[v] == Human && !m.betweenPeople() {
		return m.File()
	}
	f := m.cover()
	f.Viewer = m.ViewerID(v)
	f.Openings[f.Viewer] = bare(m.openings[v])
	for _, e := range m.since(v, 0).Events {
		f.Events = append(f.Events, Line{To: map[string]int{f.Viewer: e.ID}, Event: e})
	}
	return f, nil
}

func (m *Match) cover() *File {
	sc := m.scenario
	return &File{Format: Format, Title: m.title, Scenario: sc.ID, Seats: m.seats(), Real: m.real, Source: sc.Source, Openings: map[string]scene.Scene{}}
}

func (s *setup) seats() (seats [2]Seat) {
	for i, side := range s.scenario.Sides {
		seats[i] = Seat{side.ID, side.Name, s.players[i]}
	}
	return seats
}

func (m *Match) record(keep Mark) Record {
	r := Record{Keep: keep, Status: Status{Result: m.result, Versions: m.byViewer(m.versions), LastIDs: m.byViewer(m.lastIDs), Lent: m.lent}}
	for _, e := range m.tape.after(keep.Tape) {
		r.Tape = append(r.Tape, Entry{m.sideID(e.Side), e.Type, e.Kind, e.Value, e.Secret})
	}
	for _, ln := range m.lines.after(keep.Events) {
		r.Events = append(r.Events, Line{To: m.byViewer(ln.ids), At: ln.at, Aside: ln.aside, Event: ln.read()})
	}
	r.Status.Orders, r.Status.Rest = map[string]map[string]string{}, map[string][]string{}
	for side, seat := range m.seats() {
		if seat.Player == Human {
			r.Status.Orders[seat.ID] = m.orders[side]
		}
		if m.consent[side] {
			r.Status.Hints = append(r.Status.Hints, seat.ID)
		}
		if len(m.rest[side]) > 0 {
			r.Status.Rest[seat.ID] = m.rest[side]
		}
	}
	if r.Status.Entered = m.entered; m.plea != nil {
		r.Status.Plea = &Plea{m.sideID(m.plea.side), m.plea.tape}
	}
	for _, before := range m.undo.after(0) {
		r.Status.Undo = append(r.Status.Undo, Mark{before.tape.len(), before.lines.len()})
	}
	return r
}

// byViewer names the numbers that are not 0.
func (s *setup) byViewer(numbers [3]int) map[string]int {
	named := make(map[string]int, len(numbers))
	for _, v := range scene.Viewers {
		if numbers[v] != 0 {
			named[s.ViewerID(v)] = numbers[v]
		}
	}
	return named
}

// floor returns the earliest moment that undo can reach.
func (m *Match) floor() *moment {
	floor := &m.moment
	for u := m.undo; u != nil; u = u.prev() {
		floor = &u.last
	}
	return floor
}

func (m *Match) checkpoint() (*Checkpoint, error) {
	floor := m.floor()
	state, since, err := floor.pos.Checkpoint()
	if err != nil {
		return nil, fmt.Errorf("saving the position: %w", err)
	}
	return &Checkpoint{floor.tape.len() - len(since), state}, nil
}
