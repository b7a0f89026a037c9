package spqr

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"strings"

	"punica/internal/game"
)

// saveVersion is the version of the form below. Its names stay as they are once released.
const saveVersion = 1

type savedState struct {
	Version     int           `json:"version"`
	Turn        int           `json:"turn"`
	Activations int           `json:"activations,omitempty"`
	Stage       string        `json:"stage"`
	Active      string        `json:"active"`
	Tie         int           `json:"tie,omitempty"`
	TieNext     string        `json:"tie_next"`
	Released    bool          `json:"released,omitempty"`
	Exchanged   bool          `json:"exchanged,omitempty"`
	Sides       [2]savedSide  `json:"sides"`
	Units       []savedUnit   `json:"units"`
	Leaders     []savedLeader `json:"leaders"`
	Phase       *savedPhase   `json:"phase,omitempty"`
	Added       []addition    `json:"added,omitempty"`
}

type savedSide struct {
	Lost        int    `json:"lost"`
	Exited      int    `json:"exited,omitempty"`
	Handicap    int    `json:"handicap,omitempty"`
	Stance      string `json:"stance"`
	Known       bool   `json:"known,omitempty"`
	Spares      int    `json:"spares_used,omitempty"`
	LongLine    bool   `json:"long_line,omitempty"`
	TriariiFree bool   `json:"triarii_free,omitempty"`
}

// savedUnit leaves out what is as on a fresh unit: Where for one on the map, and Ammo for one with all of it.
type savedUnit struct {
	ID     string   `json:"id"`
	Where  string   `json:"where,omitempty"`
	At     string   `json:"at,omitempty"`
	Tail   string   `json:"tail,omitempty"`
	Face   string   `json:"face"`
	Below  bool     `json:"below,omitempty"`
	Hits   int8     `json:"hits,omitempty"`
	Ammo   []string `json:"ammo,omitempty"`
	Flags  []string `json:"flags,omitempty"`
	Tried  []string `json:"tried,omitempty"`
	ShotAt string   `json:"shot_at,omitempty"`
	Origin string   `json:"origin,omitempty"`
	Last   string   `json:"last,omitempty"`
}

type savedLeader struct {
	ID     string   `json:"id"`
	Where  string   `json:"where"`
	At     string   `json:"at,omitempty"`
	Status []string `json:"status,omitempty"`
	Wounds uint8    `json:"wounds,omitempty"`
	Phases uint8    `json:"phases,omitempty"`
}

type savedPhase struct {
	Leader    string         `json:"leader"`
	Kind      string         `json:"kind"`
	Orders    int            `json:"orders,omitempty"`
	Lines     int            `json:"lines,omitempty"`
	Line      []string       `json:"line,omitempty"`
	Manner    string         `json:"manner"`
	Anchors   []string       `json:"anchors,omitempty"`
	Unasked   bool           `json:"no_strategy_roll,omitempty"`
	Barred    bool           `json:"barred,omitempty"`
	Obliged   bool           `json:"obliged,omitempty"`
	Formation int            `json:"formation,omitempty"`
	Moved     []string       `json:"moved,omitempty"`
	Picked    string         `json:"picked,omitempty"`
	Summoned  string         `json:"summoned,omitempty"`
	Bound     []string       `json:"bound,omitempty"`
	Queued    map[string]int `json:"queued,omitempty"`
	Pins      [][2]string    `json:"pins,omitempty"`
}

var mannerNames = []string{Pass: "pass", Move: "move", Fire: "fire"}

func bitNames(set uint32, names []string) (list []string) {
	for ; set != 0; set &= set - 1 {
		list = append(list, names[bits.TrailingZeros32(set)])
	}
	return list
}

func (f *Field) leaderKeys() []string {
	keys := make([]string, len(f.Officers))
	for l, officer := range f.Officers {
		keys[l] = officer.Key
	}
	return keys
}

// Save implements [game.Notation].
func (s *State) Save() ([]byte, error) { return json.Marshal(s.saved()) }

func (s *State) saved() savedState {
	leaders := s.leaderKeys()
	saved := savedState{Version: saveVersion, Turn: s.Turn, Activations: s.Activations, Stage: stageNames[s.Stage], Active: s.Armies[s.Active].ID,
		Tie: s.tie, TieNext: s.Armies[s.tieNext].ID, Released: s.Released, Exchanged: s.exchanged, Added: s.added}
	for side, t := range s.Tallies {
		saved.Sides[side] = savedSide{t.Lost, t.Exited, t.Handicap, stanceNames[t.Stance], t.Known, t.sparesUsed, t.longLine, t.triariiFree}
	}
	for id := ID(1); int(id) < len(s.Counters); id++ {
		u := &s.Units[id]
		unit := savedUnit{s.Counters[id].Key, pick(u.Where == OnMap, "", whereNames[u.Where]), s.Name(u.At), s.Name(u.Tail), facingNames[u.Face],
			u.Where == OnMap && !s.OnTop(id), u.Hits, nil, bitNames(uint32(u.Flags), flagNames), bitNames(u.tried, leaders),
			s.Counters[u.shotAt].Key, s.Name(u.Origin), s.Name(u.last)}
		if u.Ammo != s.Counters[id].fullAmmo() {
			unit.Ammo = []string{ammoNames[u.Ammo[0]], ammoNames[u.Ammo[1]]}
		}
		saved.Units = append(saved.Units, unit)
	}
	for l, leader := range s.Leaders[1:len(leaders)] {
		saved.Leaders = append(saved.Leaders, savedLeader{leaders[l+1], whereNames[leader.Where], s.Name(leader.At),
			bitNames(uint32(leader.Status), statusNames), leader.Wounds, leader.Phases})
	}
	if p := &s.Phase; p.Leader != 0 {
		saved.Phase = &savedPhase{leaders[p.Leader], phaseKindNames[p.kind], p.Orders, p.Lines, s.keys(&p.Line), mannerNames[p.manner],
			s.keys(&p.anchors), p.Unasked, p.barred, p.Obliged, p.formation, bitNames(p.moved, leaders), s.Counters[p.Picked].Key,
			leaders[p.Summoned], s.keys(&p.bound), map[string]int{}, nil}
		for _, wing := range s.Wings {
			for _, h := range wing.Entries {
				if n := p.queued[s.At(h).entry]; n > 0 {
					saved.Phase.Queued[s.Name(h)] = int(n)
				}
			}
		}
		for _, pin := range s.pins.pairs[:s.pins.n] {
			saved.Phase.Pins = append(saved.Phase.Pins, [2]string{s.Counters[pin.att].Key, s.Counters[pin.def].Key})
		}
	}
	return saved
}

// Load implements [game.Notation].
func (s *State) Load(data []byte) error {
	var saved savedState
	if err := game.Decode(data, &saved, &saved.Version, saveVersion); err != nil {
		return err
	}
	s.Field = s.scenario
	for _, a := range saved.Added {
		f := s.adding(a)
		if f == nil {
			return fmt.Errorf("the unit %.40q cannot be added", a.Recruit)
		}
		s.Field = f
	}
	return s.load(saved)
}

// load reads a saved state onto the field that s has.
func (s *State) load(saved savedState) error {
	if len(saved.Units) != len(s.Counters)-1 || len(saved.Leaders) != len(s.Officers)-1 {
		return fmt.Errorf("its pieces are not those of the scenario")
	}
	r, leaders, sides := restorer{Field: s.Field}, s.leaderKeys(), []string{s.Armies[0].ID, s.Armies[1].ID}
	*s = State{Field: s.Field, Turn: saved.Turn, Stage: Stage(r.Place("stage", stageNames, saved.Stage)), Released: saved.Released, exchanged: saved.Exchanged,
		Activations: saved.Activations, Active: game.Side(r.Place("side", sides, saved.Active)), tie: saved.Tie, tieNext: game.Side(r.Place("side", sides, saved.TieNext))}
	for side, t := range saved.Sides {
		s.Tallies[side] = Tally{t.Lost, t.Exited, t.Handicap, Stance(r.Place("stance", stanceNames, t.Stance)), t.Known, t.Spares, t.LongLine, t.TriariiFree}
	}
	for _, below := range []bool{false, true} {
		for _, u := range saved.Units {
			if u.Below == below {
				s.loadUnit(&r, &u, leaders)
			}
		}
	}
	for _, l := range saved.Leaders {
		s.Leaders[r.Place("leader", leaders, l.ID)] = Leader{r.hex(l.At), Status(r.bits("marker", statusNames, l.Status)),
			Where(r.Place("place", whereNames, l.Where)), l.Wounds, l.Phases}
	}
	if p := saved.Phase; p != nil {
		s.Phase = Phase{Leader: LeaderID(r.Place("leader", leaders, p.Leader)), kind: phaseKind(r.Place("phase", phaseKindNames, p.Kind)),
			Orders: p.Orders, Lines: p.Lines, Line: r.set(p.Line), manner: Verb(r.Place("order", mannerNames, p.Manner)), anchors: r.set(p.Anchors),
			Unasked: p.Unasked, barred: p.Barred, Obliged: p.Obliged, formation: p.Formation, moved: r.bits("leader", leaders, p.Moved),
			Picked: r.unit(p.Picked), Summoned: LeaderID(r.Place("leader", leaders, p.Summoned)), bound: r.set(p.Bound)}
		for name, n := range p.Queued {
			s.Phase.queued[s.At(r.hex(name)).entry] = uint8(n)
		}
		for _, pin := range p.Pins {
			s.pins.add(pair{r.unit(pin[0]), r.unit(pin[1])})
		}
	}
	if r.Err != nil {
		return r.Err
	}
	if s.Stage == Starting && s.Turn > 0 {
		s.result, s.over = s.verdict()
	}
	return s.auditCheckpoint()
}

func (s *State) loadUnit(r *restorer, saved *savedUnit, leaders []string) {
	id := r.unit(saved.ID)
	u := Unit{Pose: Pose{r.hex(saved.At), r.hex(saved.Tail), Facing(r.Place("facing", facingNames, saved.Face))}, Where: OnMap,
		Flags: Flag(r.bits("marker", flagNames, saved.Flags)), tried: r.bits("leader", leaders, saved.Tried), shotAt: r.unit(saved.ShotAt),
		Origin: r.hex(saved.Origin), last: r.hex(saved.Last), Hits: saved.Hits, Ammo: s.Counters[id].fullAmmo()}
	if saved.Where != "" {
		u.Where = Where(r.Place("place", whereNames, saved.Where))
	}
	for i, name := range saved.Ammo[:min(2, len(saved.Ammo))] {
		u.Ammo[i] = Ammo(r.Place("ammunition", ammoNames, name))
	}
	if id == 0 || s.Units[id].Where != Unused {
		r.Unknown("unit", saved.ID)
		return
	}
	if s.Units[id] = u; u.Where == OnMap {
		s.drop(id)
	}
}

// restorer reads this rule set's names.
type restorer struct {
	*Field
	game.Restorer
}

func (r *restorer) bits(what string, names, list []string) (set uint32) {
	for _, name := range list {
		set |= 1 << r.Place(what, names, name)
	}
	return set
}

func (r *restorer) hex(name string) Hex {
	h := r.byName[strings.ToLower(name)]
	if h == Nowhere && name != "" {
		r.Unknown("hex", name)
	}
	return h
}

func (r *restorer) unit(key string) ID {
	id := r.unitKeys[strings.ToLower(key)]
	if id == 0 && key != "" {
		r.Unknown("unit", key)
	}
	return id
}

func (r *restorer) set(keys []string) (set Set) {
	for _, key := range keys {
		set.Add(r.unit(key))
	}
	return set
}
