package onehour

import (
	"math/rand/v2"

	"punica/internal/game"
	"punica/internal/geom"
)

// Table is the kernel's, for this rule set's action.
type Table = game.Table[Action]

// Question is the kernel's, for this rule set's action.
type Question = game.Question[Action]

// ID numbers a unit. Side 1's start at [MaxUnits].
type ID = geom.ID

// None is no unit.
const None ID = 255

// SideOf returns the owner of a unit.
func SideOf(id ID) game.Side { return game.Side(id / MaxUnits) }

// Phase says which step comes next. Those that ask are also the kinds of question.
type Phase uint8

// The phases: first those before the battle, then those of a player turn (OHW-5).
const (
	Surveying Phase = iota
	Mustering
	Dropping
	Appointing
	ChoosingEdge
	ChoosingFirst
	Deploying
	Drawing
	Seizing
	Moving
	Shooting
	Fighting
	Over
)

var phaseNames = []string{"set-up", "armies", "drop", "general", "edge", "first", "deploy", "card", "initiative", "move", "shoot", "melee", "over"}

// Status is where a unit is.
type Status uint8

// The places of a unit. One that is Absent was dropped, or never raised.
const (
	Absent Status = iota
	Waiting
	OnTable
	Exited
	Eliminated
)

// Face is a side of a base, in quarter turns from the front.
type Face uint8

// The faces.
const (
	Front Face = iota
	Right
	Rear
	Left
)

var unlinked = [4]ID{None, None, None, None}

// Unit is one base of troops (OHW-2).
type Unit struct {
	geom.Box
	*Troop
	Heading, Hits int
	// Side goes with a copy, which has no ID.
	Side game.Side
	// Links holds the enemy engaged on each face.
	Links  [4]ID
	Status Status
	// Veteran marks the general's unit (OHW-23).
	Veteran bool
	// Moved bars another move this turn, and Spent a shot.
	Moved, Spent bool
	// Held is a unit that has chosen to stand still. Settled is one whose deployment is final.
	Held, Settled bool
}

// Engaged reports whether the unit is in a melee.
func (u *Unit) Engaged() bool { return u.Links != unlinked }

// State is a battle. Assignment copies it, whatever its order of battle. Nothing in it is secret.
type State struct {
	Order
	*Setup
	// Layout is nil until the set-up is known. rolled is its place in Layouts.
	Layout *Layout
	rolled int
	Ground Ground
	// terrainCards are the piles that are drawn from while the ground is dealt.
	terrainCards [2][blank + 1]uint8

	Units [2 * MaxUnits]Unit
	// On holds each side's units that are on the table.
	On [2]geom.Set
	// arrived counts the units that each wave has brought.
	arrived [2][maxWaves]uint8
	// Decks are the chance cards not yet drawn, and Cards those drawn last.
	Decks [2]Pile
	Cards [2]Card

	Phase Phase
	// Active is the side to act, and First the one that opens each round of deployment and then each turn.
	Active, First game.Side
	// Turn is 0 before the battle. Round counts the lines of deployment from 0 (SOLO-27).
	Turn, Round int
}

var (
	_ game.State[Action] = (*State)(nil)
	_ game.Drafter       = (*State)(nil)
)

// Step plays one roll or choice before the battle, one card, one move, one shot, or a side's melees.
func (s *State) Step(t Table) {
	switch s.Phase {
	case Surveying:
		s.survey(t)
	case Mustering:
		s.muster(t)
	case Dropping:
		s.dropSurplus(t)
	case Appointing:
		s.appoint(t)
	case ChoosingEdge:
		s.chooseEdge(t)
	case ChoosingFirst:
		s.chooseFirst(t)
	case Deploying:
		s.deploy(t)
	case Drawing:
		s.drawCard(t)
	case Seizing:
		s.seize(t)
	case Moving:
		s.makeMove(t)
	case Shooting:
		s.takeShot(t)
	case Fighting:
		s.fight(t)
	}
}

// Capped implements [game.Rules]. The turns are counted, so every battle ends.
func (s *State) Capped() bool { return false }

// Clone implements [game.Rules].
func (s *State) Clone() game.State[Action] {
	c := *s
	return &c
}

// CopyFrom implements [game.Rules].
func (s *State) CopyFrom(o game.State[Action]) { *s = *o.(*State) }

// Redraw implements [game.Rules]. There is nothing to guess: a deck has no order.
func (s *State) Redraw(game.Side, *rand.Rand) {}

// PartOf returns whether a side attacks or defends.
func (s *State) PartOf(side game.Side) Part { return Part(side ^ s.Attacker) }

func (s *State) sideIn(p Part) game.Side { return game.Side(p) ^ s.Attacker }

// RoleOf returns what the set-up gives to a side.
func (s *State) RoleOf(side game.Side) *Role { return &s.Layout.Roles[s.PartOf(side)] }

// Those returns a side's units that have a status.
func (s *State) Those(side game.Side, status Status) (set geom.Set) {
	for id := ID(side) * MaxUnits; id < ID(side+1)*MaxUnits; id++ {
		if s.Units[id].Status == status {
			set = set.With(id)
		}
	}
	return set
}

// army returns a side's units that are on the table or waiting.
func (s *State) army(side game.Side) geom.Set { return s.On[side].Or(s.Those(side, Waiting)) }

func (s *State) all() geom.Set { return s.On[0].Or(s.On[1]) }

// put stands a unit on the table.
func (s *State) put(id ID, at geom.Vec, heading int) {
	u := &s.Units[id]
	u.Box, u.Heading, u.Status = s.BaseAt(at, heading), heading, OnTable
	s.On[SideOf(id)] = s.On[SideOf(id)].With(id)
}

// lift takes a unit off the table, and out of its melees.
func (s *State) lift(id ID, to Status) {
	s.unlink(id)
	u := &s.Units[id]
	*u = Unit{Troop: u.Troop, Side: u.Side, Veteran: u.Veteran, Links: unlinked, Status: to}
	s.On[SideOf(id)] = s.On[SideOf(id)].Without(id)
}

func (s *State) unlink(id ID) {
	for _, foe := range s.Units[id].Links {
		if foe != None {
			s.Units[foe].Links[s.FaceTo(foe, id)] = None
		}
	}
	s.Units[id].Links = unlinked
}

// FaceTo returns the face by which a unit is linked to an enemy that it is engaged with.
func (s *State) FaceTo(id, foe ID) Face {
	face := Front
	for face < Left && s.Units[id].Links[face] != foe {
		face++
	}
	return face
}

// ask puts the phase's question to the active side, unless there is only one option.
func (s *State) ask(t Table, options []Action) Action {
	if len(options) == 1 {
		return options[0]
	}
	return t.Ask(Question{Side: s.Active, Kind: phaseNames[s.Phase], Options: options, Open: true})
}

// The kinds of roll.
var (
	setUpDie, armyDie, riverDie, tossDie = game.D6("set-up"), game.D6("army"), game.D6("river"), game.D6("toss")
	shotDie, meleeDie                    = game.D6("shot"), game.D6("melee")
	berserkDie, trampleDie               = game.D6("berserk"), game.D6("trample")
)
