package spqr

import (
	"math/bits"

	"punica/internal/game"
)

// Type is a kind of unit (SPQR-5), in the order of the clash chart.
type Type uint8

// The types.
const (
	PH Type = iota
	HI
	LG
	MI
	LI
	SK
	HC
	RC
	LN
	LC
	EL
	types
)

var typeNames = []string{"PH", "HI", "LG", "MI", "LI", "SK", "HC", "RC", "LN", "LC", "EL"}

// Infantry reports whether the type is foot.
func (t Type) Infantry() bool { return t <= SK }

// Cavalry reports whether the type is horse.
func (t Type) Cavalry() bool { return t >= HC && t <= LC }

// Light reports whether the type may choose not to charge (SPQR-59).
func (t Type) Light() bool { return t == LI || t == LC }

// Class is a Roman class (SPQR-5).
type Class uint8

// The classes.
const (
	NoClass Class = iota
	VE
	HA
	PR
	CO
	CE
	TR
)

var classNames = []string{"none", "VE", "HA", "PR", "CO", "CE", "TR"}

// Weapon is a missile (SPQR-52).
type Weapon uint8

// The weapons. A scenario names the first four; javelins on horse or elephant become Darts.
const (
	Unarmed Weapon = iota
	Bow
	Sling
	Javelin
	Darts
	Screen
)

var weaponNames = []string{"none", "bow", "sling", "javelin", "javelin", "screen"}

// Troop is what is printed on a counter.
type Troop struct {
	Code, Name   string
	Type         Type
	Class        Class
	Size, TQ, MA int
	Missile      Weapon
	// Screen gives elephants their second weapon. Ala tells allied from legion troops.
	Screen, Ala bool
	// Tags name the sets that a leader may command or a rule may single out.
	Tags []string
}

// Counter is one unit of a scenario.
type Counter struct {
	Troop
	// Key names it in actions ("V-HA-b"), and Label in sentences.
	Key, Label string
	Side       game.Side
	// Colour numbers its legion, from 1.
	Colour int
	// Wing numbers the reserve with which it arrives, from 1.
	Wing int
	// rows has a bit for each row of the line chart that it belongs to.
	rows uint16
	// formation is what an officer's individual orders are confined to; 0 goes with any (SPQR-24).
	formation int
	numidian  bool
	legion    string
	// kind and banner are its keys in the legend, and title its name in a scene.
	kind, banner, title string
	group               *group
	start               Unit
}

// legionary reports whether the unit has the privileges of Roman heavy foot (SPQR-40, SPQR-42).
func (k *Counter) legionary() bool { return k.Colour != 0 && (k.Type == LG || k.Class == TR) }

// skirmishes reports whether the unit is skirmishers or velites.
func (k *Counter) skirmishes() bool { return k.Type == SK || k.Class == VE }

// Points is what its loss costs (SPQR-99).
func (k *Counter) Points() int {
	switch k.Type {
	case PH:
		return 2 * k.TQ
	case SK, EL:
		return 2
	}
	return k.TQ
}

// Pace is the most MP that it can spend out of column: a phalanx has one more than is printed (SPQR-34).
func (k *Counter) Pace() int { return k.MA + count(k.Type == PH) }

// Rank is a leader's office.
type Rank uint8

// The ranks. Mahout is an elephant leader (SPQR-93).
const (
	General Rank = iota
	Commander
	Tribune
	AllyPrefect
	CavalryPrefect
	Mahout
)

var rankNames = []string{"general", "commander", "tribune", "prefect of allies", "prefect of cavalry"}

func (r Rank) officer() bool { return r >= Tribune && r <= CavalryPrefect }

// Ratings are a leader's numbers (SPQR-9).
type Ratings struct{ Range, Initiative, Lines, Charisma, Strategy int }

// Officer is one leader of a scenario.
type Officer struct {
	Ratings
	Key, Name string
	Side      game.Side
	Rank      Rank
	Elite     bool
	Commands  Set
	Wing      int
	// zone is where he may be set up, and with the units that he may be set up with.
	zone  *Area
	with  Set
	start Leader
}

// ID is a unit, counted from 1.
type ID uint16

// LeaderID is a leader, counted from 1.
type LeaderID uint8

// The most pieces that a scenario can have, both sides together, is one less than these.
const (
	MaxUnits   = 320
	MaxLeaders = 32
)

// Set is a set of units.
type Set [MaxUnits / 64]uint64

// Has reports whether the unit is in the set.
func (s *Set) Has(id ID) bool { return s[id/64]&(1<<(id%64)) != 0 }

// Add puts a unit in the set.
func (s *Set) Add(id ID) { s[id/64] |= 1 << (id % 64) }

func (s *Set) remove(id ID) { s[id/64] &^= 1 << (id % 64) }

// Len counts the units.
func (s *Set) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the units in order: range over it.
func (s *Set) All(yield func(ID) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(ID(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

func (s *Set) first() ID {
	for id := range s.All {
		return id
	}
	return 0
}

func (s *Set) and(o *Set) (both Set) {
	for i := range s {
		both[i] = s[i] & o[i]
	}
	return both
}

func (s *Set) covers(o *Set) bool { return s.and(o) == *o }

func (s *Set) join(o *Set) {
	for i := range s {
		s[i] |= o[i]
	}
}
