package galley

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
)

// saveVersion is the version of the form below. Its names stay as they are once released.
const saveVersion = 1

type savedState struct {
	Version  int    `json:"version"`
	Battle   string `json:"battle"`
	Attacker string `json:"attacker"`
	Turn     int    `json:"turn"`
	Phase    string `json:"phase"`
	Active   string `json:"active"`
	// Ships leaves out those that stayed in port. Sets has the lists of ships that are not empty.
	Ships    []savedShip         `json:"ships"`
	Sets     map[string][]string `json:"sets"`
	Squadron string              `json:"squadron,omitempty"`
	Contacts [][2]string         `json:"contacts,omitempty"`
	Ending   string              `json:"ending,omitempty"`
	Winner   string              `json:"winner,omitempty"`
	// Added lists the recruits that an umpire has added, in order.
	Added []string `json:"added,omitempty"`
}

// savedShip has its place in thousandths of an inch, and its heading in degrees.
type savedShip struct {
	Name      string `json:"name"`
	X         int32  `json:"x"`
	Y         int32  `json:"y"`
	Heading   int16  `json:"heading"`
	Hull      uint8  `json:"hull"`
	Oars      uint8  `json:"oars"`
	Marines   uint8  `json:"marines"`
	Artillery uint8  `json:"artillery,omitempty"`
	Shots     uint8  `json:"shots,omitempty"`
	Leader    string `json:"leader,omitempty"`
}

// sets names the sets of ships that a checkpoint holds. A ship that is not gone is afloat.
func (s *State) sets() map[string]*geom.Set {
	return map[string]*geom.Set{"hulks": &s.Hulks, "sunk": &s.Sunk, "exited": &s.Exited, "waiting": &s.Waiting,
		"main_body": &s.Body, "separated": &s.Separated, "to_move": &s.ToMove, "to_board": &s.ToBoard}
}

func (f *Field) namesOf(ships geom.Set) (names []string) {
	for id := range ships.All {
		names = append(names, f.names[id])
	}
	return names
}

// inHand reports whether a squadron is in the middle of its activation.
func (s *State) inHand() bool { return s.Phase >= Moving && s.Phase <= Boarding }

// Save implements [game.Notation].
func (s *State) Save() ([]byte, error) {
	saved := savedState{Version: saveVersion, Battle: s.Key, Attacker: s.Sides[s.Attacker].ID, Turn: s.Turn,
		Phase: phaseNames[s.Phase], Active: s.Sides[s.Active].ID, Sets: map[string][]string{}, Ending: s.result.Ending, Added: s.added}
	for id := range s.OnTable().Or(s.Sunk).Or(s.Exited).All {
		ship := &s.Ships[id]
		saved.Ships = append(saved.Ships, savedShip{s.names[id], int32(ship.Centre.X), int32(ship.Centre.Y), int16(ship.Heading / geom.Degree),
			ship.Hull, ship.Oars, ship.Marines, ship.Guns, ship.shots, leaderNames[ship.Leader]})
	}
	for key, set := range s.sets() {
		if !set.Empty() {
			saved.Sets[key] = s.namesOf(*set)
		}
	}
	if s.inHand() {
		saved.Squadron = s.Squadrons[s.squadron].Letter
	}
	for _, c := range s.contacts[:s.attacks] {
		saved.Contacts = append(saved.Contacts, [2]string{s.names[c.ship], s.names[c.target]})
	}
	if s.over && s.result.Winner != game.Nobody {
		saved.Winner = s.Sides[s.result.Winner].ID
	}
	return json.Marshal(saved)
}

// Load implements [game.Notation].
func (s *State) Load(data []byte) error {
	var saved savedState
	if err := game.Decode(data, &saved, &saved.Version, saveVersion); err != nil {
		return err
	}
	var r game.Restorer
	side := func(id string) game.Side {
		return game.Side(r.Place("side", []string{s.Sides[0].ID, s.Sides[1].ID}, id))
	}
	ship := func(name string) ID { return ID(r.Place("ship", s.names, name)) }

	layout := r.Found("battle", saved.Battle, slices.IndexFunc(s.Layouts, func(l Layout) bool { return l.Key == saved.Battle }))
	*s = State{Field: s.fields[layout][side(saved.Attacker)], Turn: saved.Turn, Phase: Phase(r.Place("phase", phaseNames, saved.Phase)), Active: side(saved.Active)}
	for _, name := range saved.Added {
		if !s.recruit(name) {
			return fmt.Errorf("the ship %.40q cannot be added", name)
		}
	}
	for key, names := range saved.Sets {
		set := s.sets()[key]
		if set == nil {
			return fmt.Errorf("unknown list of ships %.40q", key)
		}
		for _, name := range names {
			*set = set.With(ship(name))
		}
	}
	for _, v := range saved.Ships {
		id := ship(v.Name)
		s.Ships[id] = Ship{Hull: v.Hull, Oars: v.Oars, Marines: v.Marines, Guns: v.Artillery, shots: v.Shots, Leader: Leader(r.Place("leader", leaderNames, v.Leader))}
		s.put(id, geom.Pose{Vec: geom.Vec{X: int64(v.X), Y: int64(v.Y)}, Heading: (geom.Angle(v.Heading) * geom.Degree).Norm()})
		if side := s.Of(id).Side; !s.Hulks.Or(s.Sunk).Or(s.Exited).Has(id) {
			s.Afloat[side] = s.Afloat[side].With(id)
		}
	}
	if s.inHand() {
		s.squadron = s.roster[ship(saved.Squadron+"1")]
	}
	for _, c := range saved.Contacts[:min(len(saved.Contacts), len(s.contacts))] {
		s.engage(ship(c[0]), ship(c[1]))
	}
	if saved.Ending != "" {
		winner := game.Nobody
		if saved.Winner != "" {
			winner = side(saved.Winner)
		}
		s.finish(winner, ending(r.Found("ending", saved.Ending, slices.IndexFunc(endings[:], func(e game.Result) bool { return e.Ending == saved.Ending }))))
	}
	if r.Err != nil {
		return r.Err
	}
	if (s.Phase == Deploying || s.Phase == Choosing) && s.Waiting.And(s.Afloat[s.Active]).Empty() {
		return errors.New("the active side has no squadron waiting")
	}
	if s.attacks+s.ToMove.Len()+s.ToBoard.Len() > len(s.contacts) {
		return errors.New("the squadron has made too many attacks")
	}
	return s.Audit()
}
