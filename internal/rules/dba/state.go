package dba

import (
	"sync"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// ID numbers an element. Each army's run is its camp, its order of battle, and the two that a card may add.
// Those that an umpire adds follow both runs.
type ID = geom.ID

// None is no element.
const None ID = 255

// Table is the kernel's, for this rule set's action.
type Table = game.Table[Action]

// Question is the kernel's, for this rule set's action.
type Question = game.Question[Action]

// Field is a battle with what follows from it. All its states share it.
type Field struct {
	*Battle
	Table geom.Rect
	// Camp is each army's camp, and the start of its run of IDs.
	Camp  [2]ID
	camps geom.Set
	// added is the ID of the first element that an umpire adds.
	added ID
	// columns holds the swordsmen and spears of each legion column, and Legions of them all (CAN-2).
	columns, wings []geom.Set
	Legions        geom.Set
	shooters       bool
	board          func() *scene.Board
}

// Fate is where an element is.
type Fate uint8

// The fates. An element that is Absent is not in this battle.
const (
	Absent Fate = iota
	Waiting
	OnTable
	InCamp
	Withdrawn
	Destroyed
)

// Element is one base, or a camp.
type Element struct {
	Status
	// Pose is the middle of the front edge (DBA-2).
	geom.Pose
	*Troop
	// The rest follows from where it stands.
	Box    geom.Box
	bounds geom.Rect
	Ground Ground
	Links
}

// Status is what a checkpoint keeps of an element, besides its place.
type Status struct {
	Fate    Fate      `json:"fate"`
	Side    game.Side `json:"side,omitempty"`
	Command uint8     `json:"command,omitempty"`
	// Moves counts its orders in this bound. Arrived dates its last move, to tell who came first (DBA-30).
	Moves   uint8 `json:"moves,omitempty"`
	Arrived int32 `json:"arrived,omitempty"`
	// Advanced is the ground it has gained in this bound (CAN-3, DBA-H12).
	Advanced int32 `json:"advanced,omitempty"`
	// Follows is who leads it round the bend of a column, and Bent lets it overlap others there (DBA-21).
	Follows ID   `json:"follows"`
	Bent    bool `json:"bent,omitempty"`
	// Aim is its target, and Stirred keeps artillery from shooting (DBA-46).
	Aim     ID   `json:"aim"`
	Stirred bool `json:"stirred,omitempty"`
	ShotAt  bool `json:"shot_at,omitempty"`
	ToFight bool `json:"to_fight,omitempty"`
	// Shifted means that it has moved in this bound, even without using up its order.
	Shifted bool `json:"shifted,omitempty"`
	// Attached has a bit for each leader who may take it over in this bound (CAN-16).
	Attached uint8 `json:"attached,omitempty"`
}

// Command is the state of one general's troops.
type Command struct {
	// General is the element that carries him, or None.
	General ID  `json:"general"`
	Pips    int `json:"pips,omitempty"`
	// Owed is the number of dice from the pool that he is still to get (DBA-H5).
	Owed        int  `json:"owed,omitempty"`
	Beaten      bool `json:"beaten,omitempty"`
	Withdrawing bool `json:"withdrawing,omitempty"`
	// Chips counts his advantage and his initiative chips (CAN-9).
	Chips [2]int `json:"chips,omitzero"`
}

// Host is the state of one army.
type Host struct {
	Commands [MaxGenerals]Command `json:"commands"`
	// Followers are in its camp, or else Garrison is, which may be an enemy or None (DBA-11).
	Followers bool `json:"followers,omitempty"`
	Garrison  ID   `json:"garrison"`
	// Bounds counts those that it has begun.
	Bounds  int   `json:"bounds,omitempty"`
	Doubled bool  `json:"doubled,omitempty"`
	Held    Cards `json:"held,omitempty"`
	Played  Cards `json:"played,omitempty"`
}

// Progress is how far the battle has come.
type Progress struct {
	Phase  Phase     `json:"phase"`
	Active game.Side `json:"active"`
	// Opener takes the first bound, Layer lays the terrain, and Deployer deploys first (DBA-12).
	Opener   game.Side `json:"opener"`
	Layer    game.Side `json:"layer"`
	Deployer game.Side `json:"deployer"`
	// Tries counts the tables drawn, the swaps made or the PIP dice handed out, as the phase may be.
	Tries     int       `json:"tries,omitempty"`
	Formation Formation `json:"formation,omitempty"`
	// River is the die rolled for it, or 0 (DBA-10).
	River int `json:"river,omitempty"`
	// Bound counts those begun, and Serial the moves made.
	Bound  int   `json:"bound,omitempty"`
	Serial int32 `json:"serial,omitempty"`
	// Pool counts the unassigned PIP dice of each score.
	Pool [7]int `json:"pool,omitzero"`
	// Ordered is set once the first order is given (CAN-17), and Extra while a chip's order is (CAN-11).
	Ordered bool `json:"ordered,omitempty"`
	Extra   bool `json:"extra,omitempty"`
	// FightAll lets the rest of the bound's fights follow without a question.
	FightAll bool `json:"fight_all,omitempty"`
	Fright   bool `json:"fright,omitempty"`
	// Quiet counts the bounds without a recoil or a kill, Stir marks one in this bound, and Closest is
	// the least distance yet between the armies (DBA-H12).
	Quiet   int   `json:"quiet,omitempty"`
	Stir    bool  `json:"stir,omitempty"`
	Closest int64 `json:"closest,omitempty"`
	// Loosed ends CAN-2, Met ends CAN-3, and Detached starts CAN-4.
	Loosed   bool `json:"loosed,omitempty"`
	Met      bool `json:"met,omitempty"`
	Detached bool `json:"detached,omitempty"`
	// Loser is Nobody until Ending is set, and after it in a draw.
	Loser  game.Side `json:"loser"`
	Ending string    `json:"ending,omitempty"`
	Hosts  [2]Host   `json:"hosts"`
}

// State is a battle at one moment.
type State struct {
	*Field
	Progress
	Elements []Element
	Features []Feature
	// Combat is the fight in hand, within a step.
	Combat Combat
	// On holds each side's elements on the open table. The index has them and the camps.
	On    [2]geom.Set
	index geom.Index
	// work is scratch for Step alone.
	work *Plan
}

// New returns the opening state of a battle whose armies pass [Army.Check].
func New(b *Battle) *State {
	f := &Field{Battle: b, Table: geom.Rect{Max: geom.Vec{X: b.Width, Y: b.Depth}}}
	f.Camp[1] = ID(len(b.Armies[0].Elements) + 1 + reinforcements)
	f.added = f.Camp[1] + ID(len(b.Armies[1].Elements)+1+reinforcements)
	f.camps, f.board = geom.SetOf(f.Camp[:]...), sync.OnceValue(f.drawBoard)
	s := &State{Field: f, index: geom.NewIndex(b.Width, b.Depth), Features: append([]Feature(nil), b.Terrain...),
		Elements: make([]Element, 0, f.added)}
	s.Loser, s.Active, s.Opener, s.Closest = game.Nobody, b.Attacker, b.First, geom.Far
	for side := range game.Nobody {
		s.muster(side)
	}
	if b.Placed {
		s.placeArmies()
	}
	return s
}

func (s *State) muster(side game.Side) {
	army, host := &s.Armies[side], &s.Hosts[side]
	add := func(t *Troop, fate Fate, command int) ID {
		s.Elements = append(s.Elements, Element{Troop: t, Links: unlinked,
			Status: Status{Fate: fate, Side: side, Command: uint8(command), Follows: None, Aim: None}})
		return ID(len(s.Elements) - 1)
	}
	host.Garrison, host.Followers, host.Held = None, s.CampWidth > 0, army.Cards
	for c := range host.Commands {
		host.Commands[c].General = None
	}
	add(CF.Troop(), Absent, 0)
	for _, u := range army.Elements {
		id := add(u.Troop, Waiting, u.Command)
		if u.General {
			g := &army.Generals[u.Command]
			host.Commands[u.Command] = Command{General: id, Chips: [2]int{g.AdvantageChips, g.InitiativeChips}}
		}
		if u.Column > 0 && u.Troop.Type.in(1<<Bd|1<<Sp) {
			s.columns, s.Legions = enlist(s.columns, u.Column, id), s.Legions.With(id)
		}
		if u.Wing > 0 {
			s.wings = enlist(s.wings, u.Wing, id)
		}
		s.shooters = s.shooters || u.Troop.Range() > 0
	}
	for range reinforcements {
		add(Cv.Troop(), Absent, 0)
	}
}

// enlist adds an element to the nth of some sets, counted from 1.
func enlist(sets []geom.Set, n uint8, id ID) []geom.Set {
	for len(sets) < int(n) {
		sets = append(sets, geom.Set{})
	}
	sets[n-1] = sets[n-1].With(id)
	return sets
}

// Clone implements [game.Rules].
func (s *State) Clone() game.State[Action] {
	c := new(State)
	c.CopyFrom(s)
	return c
}

// CopyFrom implements [game.Rules]. The other state may be of any battle.
func (s *State) CopyFrom(from game.State[Action]) {
	o := from.(*State)
	elements, features, work := s.Elements, s.Features, s.work
	elements, features = append(elements[:0], o.Elements...), append(features[:0], o.Features...)
	*s = *o
	s.Elements, s.Features, s.work = elements, features, work
}

// At returns an element.
func (s *State) At(id ID) *Element { return &s.Elements[id] }

// origin returns the army in whose order of battle an element began.
func (f *Field) origin(id ID) game.Side { return game.Side(count(id >= f.Camp[1])) }

// Unit returns an element's line of the order of battle, or nil for a camp, a card's element or an umpire's.
func (f *Field) Unit(id ID) *Unit {
	side := f.origin(id)
	if i := int(id) - int(f.Camp[side]) - 1; i >= 0 && i < len(f.Armies[side].Elements) {
		return &f.Armies[side].Elements[i]
	}
	return nil
}

// IsCamp reports whether an ID is a camp's.
func (f *Field) IsCamp(id ID) bool { return id == f.Camp[0] || id == f.Camp[1] }

// Forward is the heading from a side's base edge toward the enemy's.
func (f *Field) Forward(side game.Side) geom.Angle {
	return geom.Half * geom.Angle(count(f.Armies[side].Top))
}

// FromEdge turns a Y into a distance from a side's base edge, and back.
func (f *Field) FromEdge(side game.Side, y int64) int64 {
	if f.Armies[side].Top {
		return f.Depth - y
	}
	return y
}

// Present reports whether an element is on the table or in a camp.
func (e *Element) Present() bool { return e.Fate == OnTable || e.Fate == InCamp }

// CommandOf returns the command that an element belongs to.
func (s *State) CommandOf(id ID) *Command {
	e := s.At(id)
	return &s.Hosts[e.Side].Commands[e.Command]
}

// IsGeneral reports whether an element carries a general.
func (s *State) IsGeneral(id ID) bool { return s.CommandOf(id).General == id }

// leads reports whether a command's general is on the field.
func (s *State) leads(c *Command) bool { return c.General != None && s.At(c.General).Present() }

// Commands returns a side's commands.
func (s *State) Commands(side game.Side) []Command {
	return s.Hosts[side].Commands[:max(len(s.Armies[side].Generals), 1)]
}

// senior returns the first command whose general is on the field, or -1.
func (s *State) senior(side game.Side) int {
	for c := range s.Commands(side) {
		if s.leads(&s.Hosts[side].Commands[c]) {
			return c
		}
	}
	return -1
}

// Army returns a side's elements on the table and in camps.
func (s *State) Army(side game.Side) geom.Set {
	all := s.On[side]
	for i := range s.Hosts {
		if g := s.Hosts[i].Garrison; g != None && s.At(g).Side == side {
			all = all.With(g)
		}
	}
	return all
}

// Near returns the elements and camps that may lie in a rectangle.
func (s *State) Near(r geom.Rect) geom.Set { return s.index.Near(r) }

func (s *State) scratch() *Plan {
	if s.work == nil {
		s.work = new(Plan)
	}
	return s.work
}
