package cca

import (
	"cmp"
	"maps"
	"slices"
	"sync/atomic"
)

// Certain is a chance of 1. It is 6 to the power 20, and no roll needs more dice than that to be
// decided, so every chance below is exact, but for rounding where house rules prolong an elephant's roll.
const Certain int64 = 3656158440062976

// Forecast is what one roll does to its target, in parts of Certain. The target ignores every flag it
// can, and its leader guards it as best he can; leader casualties and rampages are left out.
type Forecast struct {
	// Destroyed and Driven exclude each other; otherwise the target holds its hex.
	Destroyed, Driven int64
	// Losses is the mean number of blocks lost.
	Losses int64
}

// Holds is the chance that the target is still in its hex.
func (f Forecast) Holds() int64 { return Certain - f.Destroyed - f.Driven }

// Victim is all about a roll's target that decides what the roll does to it.
type Victim struct {
	Blocks, Ignorable, PerFlag int
	// Room is how far it can retreat. With Spared, a shortfall costs it nothing (CCA-64).
	Room   int
	Spared bool
	// Guard is its leader's choice of a sword or a flag (HIM-5); GuardFlag is the flag that this gives up.
	Guard     bool
	GuardFlag int
}

// farthest is longer than any retreat that dice can cause.
const farthest = 1 << 10

// Victim describes the piece on one hex as the target of a roll from another.
// If it has room to accept so many flags, it is taken to have room for any number.
func (s *State) Victim(from, to Hex, mode Mode, flags int) Victim {
	k := s.KindAt(to)
	if k == nil {
		return Victim{Blocks: 1}
	}
	perFlag := s.hexesPerFlag(from, to)
	room, ends := s.Room(to, flags*perFlag)
	if room == flags*perFlag {
		room = farthest
	}
	v := Victim{
		Blocks: s.Blocks(to), Ignorable: s.ignorable(from, to, mode, false, nil), PerFlag: perFlag,
		Room: room, Spared: !s.crushable(k, ends).Empty(), Guard: s.mayGuard(to),
	}
	if v.Guard {
		v.GuardFlag = v.Ignorable - s.ignorable(from, to, mode, true, nil)
	}
	return v
}

// Forecast returns what a roll of the unit on one hex would do to the piece on another.
func (s *State) Forecast(from, to Hex, mode Mode) Forecast {
	return s.Strike(from, to, mode).Against(s.Victim(from, to, mode, Rows))
}

// Against returns what the strike does to a victim.
func (k Strike) Against(v Victim) (f Forecast) {
	for _, c := range k.chances() {
		lost, driven := v.Suffers(c.Score, false)
		if v.Guard && c.sworded() {
			if l, d := v.Suffers(c.Score, true); l < lost && (!d || driven || lost == v.Blocks) {
				lost, driven = l, d
			}
		}
		f.Losses += c.chance * int64(lost)
		switch {
		case lost == v.Blocks:
			f.Destroyed += c.chance
		case driven:
			f.Driven += c.chance
		}
	}
	return f
}

// Suffers returns the blocks that a score costs the victim and whether it leaves its hex,
// with or without its leader cancelling a sword.
func (v *Victim) Suffers(sc Score, guarded bool) (lost int, driven bool) {
	lost, flags := sc.Hits, sc.Flags-v.Ignorable
	if guarded {
		lost, flags = lost-1, flags+v.GuardFlag
	}
	if flags > 0 && !v.Spared {
		lost += max(0, flags*v.PerFlag-v.Room)
	}
	return min(lost, v.Blocks), flags > 0 && v.Room > 0
}

// scoreChance is the chance of one score.
type scoreChance struct {
	Score
	chance int64
}

// knownChances remembers the spread of scores of each shape of strike.
var knownChances [1 << ShapeBits]atomic.Pointer[[]scoreChance]

// ShapeBits is the size of a [Strike.Shape].
const ShapeBits = 16

// Shape is a number that two strikes share only if their scores are spread alike.
// The class face makes no difference, and the limits on a troop type keep each figure in its bits.
func (k Strike) Shape() int {
	bit := func(b bool, place int) int {
		if b {
			return 1 << place
		}
		return 0
	}
	return int(k.Dice) | int(min(k.Helmets, 2))<<4 | int(min(k.CancelSwords, 7))<<6 | int(k.CancelClass)<<9 |
		bit(k.AtLeader, 10) | bit(k.Swords, 11) | bit(k.Flags, 12) | bit(k.Reroll, 13) | int(k.CancelHits)<<14
}

func (k Strike) chances() []scoreChance {
	known := &knownChances[k.Shape()]
	if list := known.Load(); list != nil {
		return *list
	}
	list := k.enumerate()
	known.Store(&list)
	return list
}

// enumerate throws the dice one at a time, every way, and reads them as the rules do.
func (k Strike) enumerate() []scoreChance {
	k.Class = Light
	scores := map[Score]int64{}
	for thrown, ways := 0, (map[Tally]int64{{}: Certain}); len(ways) > 0; thrown++ {
		next := map[Tally]int64{}
		for tally, chance := range ways {
			sc, owed := k.Score(&tally), int(k.Dice)
			if k.Reroll {
				owed += sc.Swords
			}
			if thrown == owed || sc.Hits > MaxBlocks {
				scores[Score{Hits: sc.Hits, Swords: min(sc.Swords, 1), Flags: sc.Flags}] += chance
				continue
			}
			for face := range faceCount {
				more := tally
				if face == Heavy {
					face = Medium // both miss
				}
				more[face]++
				next[more] += chance / int64(faceCount)
			}
		}
		ways = next
	}
	var list []scoreChance
	for _, sc := range slices.SortedFunc(maps.Keys(scores), func(a, b Score) int {
		return cmp.Or(a.Hits-b.Hits, a.Swords-b.Swords, a.Flags-b.Flags)
	}) {
		list = append(list, scoreChance{sc, scores[sc]})
	}
	return list
}
