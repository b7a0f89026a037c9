package spqr

import (
	"fmt"
	"strconv"

	"punica/internal/game"
	"punica/internal/scene"
)

func die(kind string) *game.Chance {
	return game.NewChance(kind, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9")
}

// The kinds of roll. Each is one die (SPQR-1).
var (
	initiativeDie = die("initiative")
	strategyDie   = die("strategy")
	casualtyDie   = die("casualty")
	checkDie      = die("check")
	missileDie    = die("missile")
	shockDie      = die("shock")
	rallyDie      = die("rally")
	pursuitDie    = die("pursuit")
	rampageDie    = die("rampage")
)

// throw is a roll with its named modifiers.
type throw struct {
	face int
	reasons
}

func (w *throw) total() int { return w.face + w.sum }

func roll(t Table, d *game.Chance, side game.Side, subject int) int {
	return int(t.Roll(game.Roll{Die: d, Side: side, Subject: subject, Count: 1})[0])
}

func (s *State) rollFor(t Table, d *game.Chance, id ID) throw {
	return throw{face: roll(t, d, s.side(id), int(id)), reasons: reasons{named: t.Watching()}}
}

func (s *State) rollForLeader(t Table, d *game.Chance, l LeaderID) throw {
	return throw{face: roll(t, d, s.Officers[l].Side, MaxUnits+int(l)), reasons: reasons{named: t.Watching()}}
}

// reasons adds up modifiers, and lists them too if named is set.
type reasons struct {
	sum   int
	named bool
	list  []scene.Modifier
}

func (r *reasons) add(n int, name, rule string) {
	if r.sum += n; r.named && n != 0 {
		r.note(name, fmt.Sprintf("%+d", n), rule)
	}
}

// shift adds a shift of the shock column.
func (r *reasons) shift(n int, name, rule string) {
	if r.sum += n; r.named && n != 0 {
		r.note(name, strconv.Itoa(abs(n))+[]string{" left", " right"}[count(n > 0)], rule)
	}
}

func (r *reasons) note(name, effect, rule string) {
	if r.named {
		r.list = append(r.list, scene.Modifier{Name: name, Effect: effect, Rule: rule})
	}
}

// trial is a kind of check (SPQR-7).
type trial uint8

const (
	ordinary trial = iota
	hard
	simple
)

func (k trial) hits(roll, tq int) int {
	if k == simple {
		return count(roll > tq)
	}
	return max(count(k == hard), roll-tq)
}

// Limit is the number of hits at which a unit routs (SPQR-7).
func (s *State) Limit(id ID) int {
	if u := &s.Units[id]; u.Is(Routed) {
		return 1
	} else if u.Is(Column) {
		return s.Counters[id].TQ - 2
	}
	return s.Counters[id].TQ
}

// Room is the number of further hits that would rout a unit.
func (s *State) Room(id ID) int { return s.Limit(id) - int(s.Units[id].Hits) }

// nerve returns the TQ that a unit checks against, and what a mixed stack adds to its roll (SPQR-41).
func (s *State) nerve(id ID) (tq, mixed int) {
	top := s.Top(s.Units[id].At)
	if under := s.Units[top].Under; under != 0 {
		a, b := &s.Counters[top], &s.Counters[under]
		cohorts := (a.Class == CO || a.Class == CE) && (b.Class == CO || b.Class == CE)
		mixed = count(a.Colour != b.Colour || a.Class != b.Class && !cohorts)
	}
	return s.Limit(top), mixed
}

// check makes a unit take a check, with a bonus to the roll that cause explains.
func (s *State) check(t Table, id ID, k trial, rule, why string, bonus int, cause string) {
	tq, mixed := s.nerve(id)
	w := s.rollFor(t, checkDie, id)
	w.add(mixed, "mixed stack", "SPQR-41")
	w.add(bonus, cause, rule)
	hits := k.hits(w.total(), tq)
	s.hurt(id, hits)
	if t.Watching() {
		s.rolled(t, &w, hits > 0, rule, "{u} checks against TQ {n} "+why+".|{k}.", int(id), tq, hits)
	}
}

// checkStack makes each unit of a stack take a check.
func (s *State) checkStack(t Table, id ID, k trial, rule, why string, bonus int, cause string) {
	for id := range s.Stack(id) {
		s.check(t, id, k, rule, why, bonus, cause)
	}
}

// hurt adds hits. Whoever calls it calls settle once the board is in order.
func (s *State) hurt(id ID, hits int) {
	if u := &s.Units[id]; hits > 0 && u.Where == OnMap {
		u.Hits = int8(min(int(u.Hits)+hits, 99))
		s.shaken.Add(id)
	}
}

// suffer gives automatic hits to both units of a stack (SPQR-41), and says why.
func (s *State) suffer(t Table, id ID, hits int, rule, why string) {
	if hits <= 0 {
		return
	}
	for id := range s.Stack(id) {
		s.harm(t, id, hits, rule, why)
	}
}

// harm gives hits to one unit, and says why.
func (s *State) harm(t Table, id ID, hits int, rule, why string) {
	if s.hurt(id, hits); hits > 0 && t.Watching() {
		s.tell(t, scene.EventNote, rule, "{u} takes {k} "+why+".", int(id), hits)
	}
}
