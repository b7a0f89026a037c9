// Package dba is De Bellis Antiquitatis on a measured table, with the campaign's battle rules and those of Cannae.
//
// A [Battle] is the order of battle, from a scenario file or a campaign; [New] opens it, and [State.Report]
// tells what became of everyone. Lengths are in thousandths of a pace (DBA-2).
package dba

import "punica/internal/geom"

// Lengths (DBA-1, DBA-3).
const (
	Pace      int64 = 1000
	BaseWidth       = 160 * Pace
	halfWidth       = BaseWidth / 2
	eps             = Pace / 2
	// shy is how far short a move stops of an enemy that it may not touch (DBA-27).
	shy = 2 * Pace
)

// Type is a troop type: what decides the results of its fights (DBA-7).
type Type uint8

// The troop types.
const (
	El Type = iota
	Kn
	Cv
	LH
	SCh
	Cm
	Bd
	Sp
	Pk
	Ax
	Wb
	Bw
	Ps
	Art
	WWg
	Hd
	CF
	typeCount
)

// types is a set of troop types, and of the manners of winning that the results table names.
type types uint32

const (
	inMelee types = 1 << (typeCount + iota)
	byShooting
	byArtillery
	byChargedBows

	anyone  types = 1<<typeCount - 1
	mounted types = 1<<Bd - 1
)

func (t Type) in(set types) bool { return set>>t&1 != 0 }

// Mounted reports whether the type rides.
func (t Type) Mounted() bool { return t < Bd }

// AtHomeInBadGoing reports whether the type fights there without the -2 in every edition (DBA-34).
func (t Type) AtHomeInBadGoing() bool { return t.in(1<<Ax | 1<<Bw | 1<<Ps) }

// Troop is a kind of element: a type with its numbers. Those of a battle never change.
type Troop struct {
	// Name is plural, and in lower case unless it is a proper name.
	Code, Name            string
	Type                  Type
	VsFoot, VsMounted     int
	Good, Bad, Road, Deep int64
	// Unsupported troops get no rear support (CAN-21).
	Unsupported bool
}

func troop(code, name string, t Type, deep int64, foot, horse int, good, bad, road int64) Troop {
	return Troop{Code: code, Name: name, Type: t, VsFoot: foot, VsMounted: horse,
		Good: good * Pace, Bad: bad * Pace, Road: road * Pace, Deep: deep * Pace}
}

// Troops has the standard troop of each type (DBA-7), and then those on other bases.
var Troops = [...]Troop{
	El:  troop("El", "elephants", El, 160, 4, 5, 300, 200, 400),
	Kn:  troop("Kn", "knights", Kn, 120, 3, 4, 300, 200, 400),
	Cv:  troop("Cv", "cavalry", Cv, 120, 3, 3, 400, 200, 400),
	LH:  troop("LH", "light horse", LH, 120, 2, 2, 500, 200, 500),
	SCh: troop("SCh", "scythed chariots", SCh, 160, 4, 4, 400, 200, 400),
	Cm:  troop("Cm", "camelry", Cm, 120, 2, 4, 400, 200, 400),
	Bd:  troop("Bd", "blades", Bd, 60, 5, 3, 200, 200, 400),
	Sp:  troop("Sp", "spears", Sp, 60, 4, 4, 200, 200, 400),
	Pk:  troop("Pk", "pikes", Pk, 60, 3, 4, 200, 200, 400),
	Ax:  troop("Ax", "auxilia", Ax, 80, 3, 2, 300, 300, 400),
	Wb:  troop("Wb", "warband", Wb, 80, 3, 2, 200, 200, 400),
	Bw:  troop("Bw", "bows", Bw, 80, 2, 4, 200, 200, 400),
	Ps:  troop("Ps", "psiloi", Ps, 80, 2, 2, 300, 300, 400),
	Art: troop("Art", "artillery", Art, 160, 4, 4, 200, 0, 400),
	WWg: troop("WWg", "war wagons", WWg, 320, 3, 4, 200, 0, 400),
	Hd:  troop("Hd", "hordes", Hd, 120, 3, 2, 200, 200, 400),
	CF:  troop("CF", "camp followers", CF, 0, 1, 1, 0, 0, 0),
	troop("HCh", "heavy chariots", Kn, 160, 3, 4, 300, 200, 400),
	troop("LCh", "light chariots", Cv, 160, 3, 3, 400, 200, 400),
	troop("CWb", "close-order warband", Wb, 60, 3, 2, 200, 200, 400),
}

// Troop returns the standard troop of the type.
func (t Type) Troop() *Troop { return &Troops[t] }

// BoxAt returns the ground that the troop's base covers at a pose (DBA-2).
func (t *Troop) BoxAt(at geom.Pose) geom.Box { return geom.Fronted(at, BaseWidth, t.Deep) }

// stride is the length of a recoil or a pursuit (DBA-39, DBA-44).
func (t *Troop) stride() int64 { return min(t.Deep, BaseWidth) }

// Range is how far the troop shoots, or 0 (DBA-46).
func (t *Troop) Range() int64 {
	switch t.Type {
	case Bw, WWg:
		return 200 * Pace
	case Art:
		return 500 * Pace
	}
	return 0
}

// passes reports whether one type may move through another (DBA-26).
func (t Type) passes(o Type) bool { return o != CF && (t == Ps || t.Mounted() && o == Ps) }
