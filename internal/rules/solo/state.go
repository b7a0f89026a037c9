// Package solo is a short campaign of the Second Punic War: each turn a sea fight for the
// initiative, a few marches, and a land battle wherever both sides have armies.
package solo

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"punica/internal/game"
	"punica/internal/house"
	"punica/internal/rules/galley"
	"punica/internal/rules/onehour"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// Limits on a map.
const (
	MaxRegions = 32
	MaxLinks   = 96
)

// Region is an index of [Setup.Regions].
type Region int8

// Nowhere is the place of a commander who is not on the map.
const Nowhere Region = -1

// Regions is a set of regions.
type Regions uint32

// Has reports whether the region is in the set.
func (s Regions) Has(r Region) bool { return s>>r&1 != 0 }

// Setup is a scenario. It never changes.
type Setup struct {
	Regions []Place
	// Links holds each link twice, once for each direction (SOLO-3).
	Links []Link
	Sides [2]Power
	// Turns is the length of the war. The first begins in the year FirstYear BC, and each lasts Years.
	Turns, FirstYear, Years int
	// Stack is the most armies that a side keeps in a region (SOLO-8).
	Stack uint8
	House
	Fitted Fitted
	// landRules are the house rules of the land battles, or nil.
	landRules *house.Rules

	board *scene.Board
	// sea is made once, since every sea battle opens alike.
	sea func() *galley.State
}

// Place is a region's name and where it is drawn, in hundredths of a degree.
type Place struct {
	ID, Name string
	Lon, Lat int
}

// Link is the way from one region to another. Cap is how many armies may take it in a turn (SOLO-7).
type Link struct {
	From, To Region
	Sea      bool
	Cap      uint8
}

// Power is one side of the war.
type Power struct {
	scenario.Side
	Start [MaxRegions]uint8
	// Goal is the region that it must hold alone for total victory (SOLO-14).
	Goal      Region
	Commander Commander
}

// Commander is a side's exceptional general, if it has a Name. He starts At a region, or arrives on a Turn.
type Commander struct {
	Name string
	At   Region
	Turn int
	// Like is whose change he makes to the chance deck (SOLO-20).
	Like onehour.Commander
}

// Timing is when recruits are raised (SOLO-17).
type Timing uint8

// The timings: after the battles, before each side's own move, or before both moves.
const (
	AtEnd Timing = iota
	BeforeOwnMove
	AtStart
)

// House holds the switches of SOLO-17 and SOLO-18.
type House struct {
	Recruits                               Timing
	NeedsMore, OneRecruit                  bool
	TrimAfterMove                          bool
	NationalDecks, CardSetUps, BasicFleets bool
	// Quick settles every battle by odds, and Dice has those be opposed dice rather than fitted.
	Quick, Dice bool
}

// Phase is what the next step does (SOLO-5).
type Phase uint8

// The phases.
const (
	Arriving Phase = iota
	AtSea
	Recruiting
	Moving
	Fighting
	Over
)

// State is a war at one moment (SOLO-4). Nothing in it is hidden.
type State struct {
	*Setup
	Turn  int
	Phase Phase
	// First moves first this turn, and Active is moving or recruiting.
	First, Active game.Side
	Armies        [2][MaxRegions]uint8
	Commanders    [2]Region
	// Entered holds the regions that each side has moved an army into this turn.
	Entered [2]Regions
	// Recruitable holds where each side may still recruit in this step.
	Recruitable [2]Regions
	// Front is the first region whose battle is not yet fought.
	Front Region
	// ahead is how far beyond Front the battle in hand lies. The battles in settled have their winners, and wait for Front.
	ahead   Region
	settled Regions
	winners [MaxRegions]game.Side
	move
	result game.Result
}

// move is the active side's move so far. Its armies already stand where they are going.
type move struct {
	arrived [MaxRegions]uint8
	crossed [2 * MaxLinks]uint8
	led     bool
}

// New returns the war before its first turn.
func New(setup *Setup) *State {
	s := &State{Setup: setup}
	for side, p := range setup.Sides {
		s.Armies[side], s.Commanders[side] = p.Start, p.Commander.At
	}
	return s
}

// Result is [game.Rules.Result].
func (s *State) Result() (game.Result, bool) { return s.result, s.Phase == Over }

// Capped is never true: the war has a fixed length.
func (s *State) Capped() bool { return false }

// Clone is [game.Rules.Clone].
func (s *State) Clone() game.State[Action] { return new(*s) }

// CopyFrom is [game.Rules.CopyFrom].
func (s *State) CopyFrom(from game.State[Action]) { *s = *from.(*State) }

// Redraw has nothing to replace.
func (s *State) Redraw(game.Side, *rand.Rand) {}

// Count returns a side's armies on the map.
func (s *State) Count(side game.Side) int { return game.Count(s.Armies[side][:len(s.Regions)]) }

// Audit is [game.Rules.Audit].
func (s *State) Audit() error {
	if s.Turn < 0 || s.Turn > s.Turns || s.Phase > Over || s.First >= game.Nobody || s.Active >= game.Nobody {
		return errors.New("the turn, the phase or the side to move is impossible")
	}
	if at := s.field(); s.ahead != 0 && (at < s.Front || at >= s.end() || !s.Contested(at)) {
		return errors.New("the battle in hand is not one of this turn's")
	}
	for r, place := range s.Regions {
		if s.settled.Has(Region(r)) && (Region(r) < s.Front || !s.Contested(Region(r)) || s.winners[r] > game.Nobody) {
			return fmt.Errorf("no result can be waiting in %s", place.Name)
		}
		if s.arrived[r] > s.Armies[s.Active][r] {
			return fmt.Errorf("more armies have arrived in %s than are there", place.Name)
		}
	}
	for i, link := range s.Links {
		if s.crossed[i] > link.Cap {
			return fmt.Errorf("too many armies have crossed from %s to %s", s.name(link.From), s.name(link.To))
		}
	}
	for side, p := range s.Sides {
		if s.Commanders[side] != Nowhere && p.Commander.Name == "" {
			return fmt.Errorf("%s has no commander", p.Name)
		}
	}
	return nil
}

func (s *Setup) name(r Region) string { return s.Regions[r].Name }

func (s *Setup) end() Region { return Region(len(s.Regions)) }
