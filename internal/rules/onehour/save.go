package onehour

import (
	"encoding/json"
	"errors"
	"fmt"

	"punica/internal/game"
	"punica/internal/geom"
)

// saveVersion is the version of the form below. Its names stay as they are once released.
const saveVersion = 1

// savedState gives lengths in thousandths of an inch.
type savedState struct {
	Version int    `json:"version"`
	Phase   string `json:"phase"`
	// SetUp is the face of the die, 1 in a scenario of one set-up, and 0 before it is rolled.
	SetUp  int    `json:"set_up"`
	Turn   int    `json:"turn"`
	Round  int    `json:"round,omitempty"`
	Active string `json:"active"`
	First  string `json:"first"`
	// Terrain is given only if it was dealt.
	Terrain []savedFeature `json:"terrain,omitempty"`
	Sides   [2]savedSide   `json:"sides"`
}

type savedFeature struct {
	Kind string   `json:"kind"`
	At   [4]int32 `json:"at"`
}

type savedSide struct {
	Card    string           `json:"card,omitempty"`
	Deck    map[string]uint8 `json:"deck"`
	Arrived [maxWaves]uint8  `json:"arrived"`
	Units   []savedUnit      `json:"units"`
}

type savedUnit struct {
	Number  int    `json:"number"`
	Type    string `json:"type"`
	Status  string `json:"status"`
	X       int32  `json:"x,omitempty"`
	Y       int32  `json:"y,omitempty"`
	Heading int    `json:"heading,omitempty"`
	Hits    int    `json:"hits,omitempty"`
	// Links numbers the enemies on the front, right, rear and left, with 0 for none.
	Links   [4]int `json:"links,omitzero"`
	Veteran bool   `json:"veteran,omitempty"`
	Moved   bool   `json:"moved,omitempty"`
	Spent   bool   `json:"spent,omitempty"`
	Held    bool   `json:"held,omitempty"`
	Settled bool   `json:"settled,omitempty"`
}

var statusNames = []string{"absent", "waiting", "on table", "exited", "eliminated"}

// Save implements [game.Notation].
func (s *State) Save() ([]byte, error) {
	saved := savedState{Version: saveVersion, Phase: phaseNames[s.Phase], Turn: s.Turn, Round: s.Round,
		Active: s.Forces[s.Active].ID, First: s.Forces[s.First].ID}
	if s.Layout != nil {
		saved.SetUp = s.rolled + 1
	}
	for _, f := range s.Ground.All() {
		if s.Layout.Dealt != nil {
			saved.Terrain = append(saved.Terrain, savedFeature{terrainKeys[f.Kind], [4]int32{int32(f.Min.X), int32(f.Min.Y), int32(f.Max.X), int32(f.Max.Y)}})
		}
	}
	for side := range saved.Sides {
		army := savedSide{Deck: map[string]uint8{}, Arrived: s.arrived[side]}
		if card := s.Cards[side]; card != NoCard {
			army.Card = cardKeys[card]
		}
		for card, copies := range s.Decks[side] {
			army.Deck[cardKeys[card]] = copies
		}
		for i, u := range s.Units[side*MaxUnits:][:MaxUnits] {
			if u.Status != Absent {
				army.Units = append(army.Units, u.saved(i+1))
			}
		}
		saved.Sides[side] = army
	}
	return json.Marshal(saved)
}

func (u *Unit) saved(number int) savedUnit {
	saved := savedUnit{Number: number, Type: u.Code, Status: statusNames[u.Status], X: int32(u.Centre.X), Y: int32(u.Centre.Y),
		Heading: u.Heading, Hits: u.Hits, Veteran: u.Veteran, Moved: u.Moved, Spent: u.Spent, Held: u.Held, Settled: u.Settled}
	for face, foe := range u.Links {
		if foe != None {
			saved.Links[face] = int(foe%MaxUnits) + 1
		}
	}
	return saved
}

// restorer reads this rule set's names and numbers.
type restorer struct{ game.Restorer }

func (r *restorer) point(x, y int32) geom.Vec {
	return geom.Vec{X: int64(r.Within("x", int(x), -maxInches*Inch, maxInches*Inch)), Y: int64(r.Within("y", int(y), -maxInches*Inch, maxInches*Inch))}
}

// Load implements [game.Notation]. The state keeps its order of battle.
func (s *State) Load(data []byte) error {
	var saved savedState
	if err := game.Decode(data, &saved, &saved.Version, saveVersion); err != nil {
		return err
	}
	s.Reset(s.Order)
	r, sides := new(restorer), []string{s.Forces[0].ID, s.Forces[1].ID}
	s.Phase = Phase(r.Place("phase", phaseNames, saved.Phase))
	s.Active, s.First = game.Side(r.Place("side", sides, saved.Active)), game.Side(r.Place("side", sides, saved.First))
	s.Turn, s.Round = r.Within("turn", saved.Turn, 0, s.Turns), saved.Round
	if n := r.Within("set-up", saved.SetUp, 0, len(s.Layouts)); n > 0 {
		s.lay(n - 1)
	}
	if len(saved.Terrain) > 0 && (s.Layout == nil || s.Layout.Dealt == nil || s.Phase == Surveying || len(saved.Terrain) > drawn) {
		return errors.New("it has terrain that was never dealt")
	}
	for _, f := range saved.Terrain {
		s.Ground.add(Feature{geom.Rect{Min: r.point(f.At[0], f.At[1]), Max: r.point(f.At[2], f.At[3])}, Terrain(r.Place("terrain", terrainKeys[:blank], f.Kind))})
	}
	for side, army := range saved.Sides {
		if s.arrived[side] = army.Arrived; army.Card != "" {
			s.Cards[side] = Card(r.Place("card", cardKeys, army.Card))
		}
		for card, key := range cardKeys {
			s.Decks[side][card] = uint8(r.Within(key, int(army.Deck[key]), 0, int(s.Decks[side][card])))
		}
		for _, u := range army.Units {
			s.loadUnit(r, game.Side(side), u)
		}
	}
	if r.Err != nil {
		return r.Err
	}
	return s.Audit()
}

func (s *State) loadUnit(r *restorer, side game.Side, saved savedUnit) {
	id := ID(side)*MaxUnits + ID(r.Within("unit", saved.Number, 1, MaxUnits)-1)
	u := &s.Units[id]
	if u.Status != Absent {
		r.Err = fmt.Errorf("%s is given twice", s.tag(id))
	}
	*u = Unit{Troop: &s.Troops[r.Place("troop type", troopCodes(s.Troops), saved.Type)], Status: Status(1 + r.Place("status", statusNames[1:], saved.Status)),
		Side: side, Hits: saved.Hits, Links: unlinked, Veteran: saved.Veteran, Moved: saved.Moved, Spent: saved.Spent, Held: saved.Held, Settled: saved.Settled}
	for face, foe := range saved.Links {
		if foe != 0 {
			u.Links[face] = ID(side.Other())*MaxUnits + ID(r.Within("link", foe, 1, MaxUnits)-1)
		}
	}
	if u.Status == OnTable {
		s.put(id, r.point(saved.X, saved.Y), r.Within("heading", saved.Heading, 0, 359))
	}
}
