package spqr

import "punica/internal/game"

// This file judges a move, one op at a time. It changes nothing on the board.

var (
	tooFar       = &fault{"SPQR-28", "The unit has too few movement points for that."}
	notAhead     = &fault{"SPQR-28", "A unit steps only into a front hex."}
	intoEnemy    = &fault{"SPQR-28", "A unit cannot enter an enemy's hex."}
	noPath       = &fault{"SPQR-28", "A move needs at least one step or turn."}
	closedGround = &fault{"SPQR-31", "That ground is closed to this unit."}
	moveOver     = &fault{"SPQR-36", "The move is over: entering an enemy zone of control or changing formation ends it."}
	pinned       = &fault{"SPQR-36", "A unit leaves an enemy zone of control only if it is faster than all who hold it, and has a vacant front hex."}
	pinnedTurn   = &fault{"SPQR-36", "A unit in an enemy zone turns only if one enemy holds it and none is in its own zone; it stays put and has half its MP."}
	badFacing    = &fault{"SPQR-3", "A unit faces a corner of its hex, and a column a side."}
	phalanxTurn  = &fault{"SPQR-32", "A phalanx turns only by pivoting, or about-faces in open ground outside enemy zones."}
	noPivot      = &fault{"SPQR-32", "Only a phalanx in line pivots."}
	noColumn     = &fault{"SPQR-38", "Only unstacked infantry other than skirmishers changes formation, outside enemy zones, turning half a corner."}
	columnRouts  = &fault{"SPQR-39", "With its hits, the unit would rout in column."}
	columnBlocks = &fault{"SPQR-39", "A column neither passes through friends nor is passed through."}
	occupied     = &fault{"SPQR-40", "The move cannot end on another unit, except to make a stack of two legionary units that face the same way."}
	stackTurns   = &fault{"SPQR-40", "The two units of a stack turn together."}
	shiesAway    = &fault{"SPQR-89", "Cavalry will not enter the zone of control of an enemy elephant."}
	isEngaged    = &fault{"SPQR-96", "An engaged unit cannot move or turn, except that faster cavalry or light foot may back off one hex."}
	stampede     = &fault{"SPQR-93", "Under an elephant leader, elephants turn only before they move, and go as far as they can."}
	triariiWait  = &fault{"SPQR-95", "The triarii doctrine holds them back."}
	hesitates    = &fault{"AFR-23", "No unit may leave the camp until enemy legionaries have come up the hill."}
	noExit       = &fault{"AFR-31", "A unit gets away only under the order to run, once the exit is open, from an exit hex and facing off the map."}
	noEdge       = &fault{"SPQR-28", "The unit does not face the edge of the map."}
	noEntry      = &fault{"AFR-12", "A reserve comes on by one of its own entry hexes, with no enemy in it, either stacked or in column."}
)

// mover is what is fixed for the length of a move.
type mover struct {
	id, with ID
	k        *Counter
	side     game.Side
	// mp is its allowance.
	mp int
	// held counts the enemies able to shock that hold it at the start. It can go if leaves is set, and turn if turns is.
	held          int
	leaves, turns bool
	// free is set if nothing at all hinders its setting off.
	free bool
	// driven marks elephants under an elephant leader (SPQR-93).
	driven bool
}

// Walker is a unit part of the way through a move.
type Walker struct {
	Pose
	MP, Hits, Steps int8
	climbed         int8
	Column          bool
	headRight       bool
	// Stopped is set in an enemy ZOC, and ended once nothing more can follow.
	Stopped, ended bool
	// Gone is Exit or Quit once it has left the map.
	Gone Op
	// wheeled marks a pivot in an enemy ZOC (SPQR-33), and Breaks a step out of the camp that shows the stance (AFR-24).
	wheeled, Breaks bool
	// over holds the friends in its hexes.
	over [2]ID
}

// setOut prepares a move. A reserve pays for its entry hex, and may first be given an op that forms column.
func (s *State) setOut(a *Action) (m mover, w Walker, f *fault) {
	u, k := &s.Units[a.Unit], &s.Counters[a.Unit]
	m = mover{id: a.Unit, with: a.With, k: k, side: k.Side, mp: k.Pace(), leaves: true, turns: true,
		driven: s.Officers[s.Phase.Leader].Rank == Mahout}
	w = Walker{Pose: u.Pose, Column: u.Is(Column), headRight: u.Is(headRight)}
	if a.With != 0 {
		m.mp = min(m.mp, s.Counters[a.With].MA)
	}
	switch {
	case u.Where == Waiting:
		f = s.comeOn(&m, &w, a)
	case a.Hex != Nowhere:
		f = noEntry
	case s.besideEnemy(u.Pose, m.side):
		s.weighHold(&m)
	}
	m.free = m.held == 0 && !u.Is(Engaged) && s.mayGo(&m, &w) == nil
	m.mp += count(w.Column) - 2*count(u.Is(extended))
	return m, w, f
}

// weighHold works out what the enemies next to a unit let it do (SPQR-36).
func (s *State) weighHold(m *mover) {
	u := &s.Units[m.id]
	near, holds := s.EnemiesWithin(u.Pose, m.side, 1), false
	for _, enemy := range near.All() {
		holds = holds || s.Holds(m.id, s.Units[enemy].Pose)
		if k := &s.Counters[enemy]; k.Type != SK && s.Holds(enemy, u.Pose) {
			m.held++
			m.leaves = m.leaves && m.k.Pace() > k.Pace()
		}
	}
	m.turns = m.held == 0 || m.held == 1 && !holds
	if s.Held(u.Pose, m.side) {
		gap := false
		for h := range u.Halves {
			for d := range Dirs {
				gap = gap || u.Face.Arc(d) == Front && s.Top(s.Next(h, d)) == 0
			}
		}
		m.leaves = m.leaves && gap
	}
}

// comeOn puts a reserve on its entry hex (AFR-12).
func (s *State) comeOn(m *mover, w *Walker, a *Action) *fault {
	face, entry := s.Armies[m.side].Home.Plus(6), false
	for _, h := range s.Wings[m.k.Wing].Entries {
		entry = entry || h == a.Hex
	}
	w.Pose = s.formed(m.k.Type, a.Hex, face)
	if op := a.Path[0]; op.Kind() == Form {
		w.Face, w.Column = Facing(op&15), true
		entry = entry && a.With == 0 && m.k.Type.Infantry() && m.k.Type != SK && m.k.Type != PH && m.k.TQ > 2 && face.Angle(w.Face) == 1
	}
	if !entry {
		return noEntry
	}
	for h := range w.Halves {
		if !s.On(h) || s.EnemyAt(h, m.side) != 0 {
			return noEntry
		}
	}
	w.MP, w.Steps = int8(terrainMP[s.At(a.Hex).Terrain])+int8(s.Phase.queued[s.At(a.Hex).entry]), 1
	if int(w.MP) > m.mp+count(w.Column) {
		return tooFar
	}
	return s.arrive(m, w)
}

// ops returns the ops of a move that remain after setting out.
func (s *State) ops(a *Action) []Op {
	ops := a.Path[:a.Path.Len()]
	if s.Units[a.Unit].Where == Waiting && a.Path[0].Kind() == Form {
		return ops[1:]
	}
	return ops
}

// End returns where a move from the menu would end.
func (s *State) End(a *Action) Walker {
	w, _ := s.walk(a)
	return w
}

// Reckon returns the pose of [State.End] alone, and sooner.
func (s *State) Reckon(a *Action) Pose {
	u := &s.Units[a.Unit]
	p, plain := u.Pose, u.Where == OnMap && !u.Is(Column)
	for _, op := range &a.Path {
		switch {
		case plain && op == 0:
			return p
		case plain && op.Kind() == Stride:
			p = s.shifted(p, Dir(op&15))
		case plain && op.Kind() == Turn && p.Tail == Nowhere:
			p.Face = Facing(op & 15)
		default:
			return s.End(a).Pose
		}
	}
	return p
}

// walk follows a whole move on the board as it stands. After a fault, the walker is where the unit could last have stopped.
func (s *State) walk(a *Action) (Walker, *fault) {
	m, w, f := s.setOut(a)
	if f != nil {
		return Walker{Pose: s.Units[a.Unit].Pose}, f
	}
	ops, rested := s.ops(a), w
	if w.Steps == 0 && (len(ops) == 0 || len(ops) == 1 && ops[0] == Loose) {
		return w, noPath
	}
	last := Nowhere
	for _, op := range ops {
		before := w.At
		if op == Loose {
			f = s.looseFault(&m, &w, last, a.Target)
		} else {
			f = s.try(&m, &w, op)
		}
		if last = pick(w.At != before, before, Nowhere); f != nil {
			return rested, f
		}
		if w.over == [2]ID{} {
			rested = w
		}
	}
	if f = s.endFault(&m, &w); f != nil {
		return rested, f
	}
	return w, nil
}

// try applies one op to a walker. After a fault the walker is of no use.
func (s *State) try(m *mover, w *Walker, op Op) (f *fault) {
	kind, engaged := op.Kind(), s.Units[m.id].Is(Engaged)
	switch {
	case w.ended, w.Stopped && kind != PivotLeft && kind != PivotRight:
		return moveOver
	case engaged && kind == Stride:
		return s.backOff(m, w, Dir(op&15))
	case engaged:
		return isEngaged
	case kind == Stride:
		f = s.tryStep(m, w, Dir(op&15))
	case kind == Turn:
		f = s.tryTurn(m, w, Facing(op&15))
	case kind == Form:
		f = s.tryForm(m, w, Facing(op&15))
	case kind == Exit, kind == Quit:
		f = s.tryLeave(m, w, kind)
	default:
		f = s.tryPivot(m, w, kind == PivotRight)
	}
	if f == nil && int(w.MP) > m.mp {
		return tooFar
	}
	return f
}

// mayGo says why a unit cannot start to move from its hex.
func (s *State) mayGo(m *mover, w *Walker) *fault {
	switch {
	case w.Steps > 0:
	case s.Units[m.id].Is(leftBehind):
		return beneath
	case !m.leaves:
		return pinned
	case m.held > 0 && w.MP > 0:
		return pinnedTurn
	case s.TriariiDoctrine && m.k.Class == TR && !s.Tallies[m.side].triariiFree:
		return triariiWait
	}
	return nil
}

// crosses judges the step of one half across a hexside.
func (s *State) crosses(m *mover, w *Walker, from Hex, d Dir) *fault {
	to := s.Next(from, d)
	switch {
	case !s.Passable(m.k.Type, from, d):
		return closedGround
	case s.EnemyAt(to, m.side) != 0:
		return intoEnemy
	case s.At(from).Camp && s.bound(m.id, from, to):
		if s.Hesitation != ByStance || s.Tallies[m.side].Stance != Hold {
			return hesitates
		}
		w.Breaks = true
	}
	return nil
}

// strolls takes a step into a front hex if it is like most: free to be made, over open ground, and with nobody about.
func (s *State) strolls(m *mover, w *Walker, d Dir) bool {
	if w.Steps == 0 && !m.free || w.Stopped || w.ended || w.over != [2]ID{} || int(w.MP) >= m.mp || !s.empty(w.At, d, m.side) {
		return false
	}
	if w.Tail != Nowhere {
		if w.Column || !s.empty(w.Tail, d, m.side) {
			return false
		}
		w.Tail = s.Next(w.Tail, d)
	} else if w.Column {
		w.Face = d.Facing()
	}
	w.At, w.MP, w.Steps = s.Next(w.At, d), w.MP+1, w.Steps+1
	return true
}

func (s *State) tryStep(m *mover, w *Walker, d Dir) *fault {
	if w.Face.Angle(d.Facing()) > 1+count(w.Column) {
		return notAhead
	}
	if s.strolls(m, w, d) {
		return nil
	}
	f := s.mayGo(m, w)
	if f == nil {
		f = s.crosses(m, w, w.At, d)
	}
	if f == nil && w.Tail != Nowhere && !w.Column {
		f = s.crosses(m, w, w.Tail, d)
	}
	if f != nil {
		return f
	}
	if w.Column {
		s.pay(m, w, s.Cost(m.k.Type, w.At, d, true, int(w.climbed)))
		w.Pose = Pose{s.Next(w.At, d), pick(w.Tail != Nowhere, w.At, Nowhere), d.Facing()}
	} else {
		s.pay(m, w, s.slideCost(m.k.Type, w.Pose, d, int(w.climbed)))
		w.Pose = s.shifted(w.Pose, d)
	}
	return s.arrive(m, w)
}

// pay charges a step, with the price of passing out through the friends that the unit is on (SPQR-42).
func (s *State) pay(m *mover, w *Walker, c Cost) {
	w.MP, w.Hits, w.climbed = w.MP+int8(c.MP), w.Hits+int8(c.Hits), w.climbed+int8(c.Climb)
	w.Steps++
	for _, friend := range w.over {
		if friend != 0 {
			w.Hits += int8(count(s.jostles(m.id, m.with, friend)))
		}
	}
}

// jostles reports whether passing through a friend by choice costs both a hit (SPQR-42).
func (s *State) jostles(id, with, friend ID) bool {
	k, other := &s.Counters[id], &s.Counters[friend]
	if k.Type == SK {
		return false
	}
	kin := k.Colour != 0 && k.Colour == other.Colour && other.Type.Infantry()
	return !kin || k.Class != VE && (!k.legionary() || with != 0 || s.Units[friend].Under != 0)
}

// arrive notes who is in and around the hexes that a walker has entered.
func (s *State) arrive(m *mover, w *Walker) *fault {
	w.over = [2]ID{}
	for i, h := range [2]Hex{w.At, w.Tail} {
		if id := s.Top(h); id != 0 && id != m.id && id != w.over[0] {
			if w.over[i] = id; w.Column || s.Units[id].Is(Column) {
				return columnBlocks
			}
		}
	}
	if !s.besideEnemy(w.Pose, m.side) {
		return nil
	}
	w.Stopped = s.Held(w.Pose, m.side)
	if m.k.Type.Cavalry() {
		beside, ahead := s.elephantsBy(w.Pose, m.side)
		if w.Hits += int8(2 * count(beside)); ahead {
			return shiesAway
		}
	}
	if s.TriariiDoctrine && m.k.Class == TR && s.Tallies[m.side].Lost < s.Level(m.side, Run)/2 {
		return triariiWait
	}
	return nil
}

// tryLeave steps off the map (SPQR-28, AFR-31).
func (s *State) tryLeave(m *mover, w *Walker, how Op) *fault {
	edge, exit := false, false
	for h := range w.Halves {
		exit = exit || s.At(h).Exit
		for d := range Dirs {
			edge = edge || w.Face.Angle(d.Facing()) <= 1+count(w.Column) && !s.On(s.Next(h, d))
		}
	}
	if how == Exit && (!edge || !exit || !s.MayExit(m.side)) {
		return noExit
	}
	if f := s.mayGo(m, w); f != nil || !edge {
		return pick(edge, f, noEdge)
	}
	s.pay(m, w, Cost{MP: 1})
	w.Gone, w.ended, w.over = how, true, [2]ID{}
	return nil
}

// MayExit reports whether a side's pieces can now get away. It rests on the side's secret.
func (s *State) MayExit(side game.Side) bool {
	return s.Tallies[side].Stance == Run && s.Turn >= s.Armies[side].ExitTurn
}

// backOff is the one step by which a faster unit breaks off an engagement (SPQR-96).
func (s *State) backOff(m *mover, w *Walker, d Dir) *fault {
	to, near := s.shifted(w.Pose, d), s.EnemiesWithin(w.Pose, m.side, 1)
	able := (m.k.Type.Cavalry() || m.k.Type == LI || m.k.Type == SK) && s.slides(m.id, w.Pose, d) && s.vacant(m.id, to) && !s.Held(to, m.side)
	for _, enemy := range near.All() {
		if e := &s.Units[enemy]; e.Is(Engaged) && (s.Counters[enemy].Pace() >= m.k.MA || s.Apart(to, e.Pose) < 2) {
			able = false
		}
	}
	if !able {
		return isEngaged
	}
	s.pay(m, w, s.Cost(m.k.Type, w.At, d, false, 0))
	w.Pose, w.ended = to, true
	return nil
}

// endFault says why a move cannot end where the walker is.
func (s *State) endFault(m *mover, w *Walker) *fault {
	u := &s.Units[m.id]
	if m.driven && w.Gone == 0 {
		for _, n := range [2]int{-1, 1} {
			if on := *w; s.try(m, &on, stepOp(w.Face.Dir(n))) == nil && on.over == [2]ID{} {
				return stampede
			}
		}
	}
	switch friend := w.over[0]; {
	case w.Gone != 0:
		return nil
	case w.over == [2]ID{}:
		return pick(w.At == u.At && m.with == 0 && u.Under != 0, stackTurns, nil)
	case m.with != 0 || friend == 0 || !s.stacks(m.id, friend) || w.Face != s.Units[friend].Face:
		return occupied
	}
	return nil
}

// stacks reports whether a unit may go beneath another (SPQR-40).
func (s *State) stacks(id, top ID) bool {
	u := &s.Units[top]
	return s.Counters[id].legionary() && s.Counters[top].legionary() && s.side(id) == s.side(top) && u.Under == 0 && !u.Is(Routed|Column)
}
