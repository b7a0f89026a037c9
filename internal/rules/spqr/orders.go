package spqr

import "punica/internal/scene"

// phaseKind is how a leader came by his Orders Phase. A lone phase is one that no momentum follows.
type phaseKind uint8

const (
	firstPhase phaseKind = iota
	elitePhase
	momentumPhase
	lonePhase
)

var phaseKindNames = []string{"first", "elite", "momentum", "lone"}

// Phase is the Orders Phase in hand.
type Phase struct {
	Leader LeaderID
	kind   phaseKind
	// Orders counts the individual orders given, and Lines the line commands.
	Orders, Lines int
	// Line holds the units of the line command in hand, and manner is Move or Fire once one has obeyed it.
	Line   Set
	manner Verb
	// anchors are as they were at the start. Unasked is set if a line command needs no strategy roll.
	anchors Set
	Unasked bool
	// barred forbids line commands.
	barred bool
	// Obliged is set for a trumper (SPQR-17).
	Obliged bool
	// formation is the one to which an officer has given orders (SPQR-24).
	formation int
	// moved has a bit for each leader who has moved.
	moved uint32
	// Picked or Summoned is the unit or leader whose move is being chosen from a menu.
	Picked   ID
	Summoned LeaderID
	// bound, if not empty, is the line of a revealed plan, the only units that he may order (SPQR-49).
	bound Set
	// queued counts the units that have come on by each entry hex (AFR-12).
	queued [maxEntries]uint8
}

// begin opens a leader's Orders Phase.
func (s *State) begin(t Table, l LeaderID, kind phaseKind) {
	leader, officer := &s.Leaders[l], &s.Officers[l]
	army := &s.Armies[officer.Side]
	s.Stage, s.Active, s.Phase = Ordering, officer.Side, Phase{Leader: l, kind: kind, anchors: s.anchors(l)}
	leader.Phases++
	p := &s.Phase
	firstTurn := s.Turn == 1+count(army.Surprised && s.FirstTurn == historian)
	p.Unasked = officer.Rank == Commander || officer.Rank == Mahout || leader.Where == Waiting ||
		kind != momentumPhase && (firstTurn || s.reachesLeader(army.Commander, l))
	if kind == momentumPhase {
		p.barred = officer.Rank != Commander && !leader.Is(lined)
	} else {
		leader.Status &^= lined
	}
	p.barred = p.barred || !p.Unasked && !s.Leaders[army.Commander].Serving()
	s.tell(t, scene.EventOrder, pick(kind == elitePhase, "SPQR-12", "SPQR-19"),
		[...]string{"{l} takes command.", "{l} opens the turn with the elite phase.", "{l} presses on.", "{l} takes command for one phase."}[kind], int(l))
	s.planComesDue(t, l)
	s.freeTriarii(t)
	s.towerWindow(t, 0)
}

// giveOrder asks for one order and carries it out.
func (s *State) giveOrder(t Table) {
	p := &s.Phase
	q := Question{Side: s.Active, Kind: AskMove, Open: true}
	switch {
	case !s.Waits(p.Leader):
		s.endOrders(t)
		return
	case p.Picked != 0:
		q.Options = s.MoveMenu(t.Menu(), p.Picked)
	case p.Summoned != 0:
		q.Options = s.leadMenu(t.Menu(), p.Summoned)
	default:
		q.Kind, q.Options = AskOrder, s.orderMenu(t.Menu())
	}
	a := t.Ask(q)
	p.Picked, p.Summoned = 0, 0
	s.obey(t, &a)
}

func (s *State) obey(t Table, a *Action) {
	p := &s.Phase
	switch a.Verb {
	case Done:
		s.endOrders(t)
	case Defer:
		s.Leaders[p.Leader].Status |= deferred
		s.Leaders[p.Leader].Phases--
		s.tell(t, scene.EventNote, "SPQR-18", "{l} waits to be freed from the enemy.", int(p.Leader))
		s.clearPhase()
		s.Stage, s.Phase = Choosing, Phase{}
	case Line:
		s.commandLine(t, &a.Set)
	case Pick:
		p.Picked = a.Unit
	case Summon:
		p.Summoned = a.Leader
	case Lead, Depart:
		s.leadOrder(t, a)
	case Replace:
		p.Orders++
		s.replace(t, a.Leader, a.Hex)
	case Recall:
		s.recall(t)
	case Extend:
		p.manner = Move
		s.Units[a.Unit].Flags |= extended
		s.Units[s.Units[a.Unit].Under].Flags |= extended
		s.extend(t, a.Unit, a.Hex)
	default:
		if !a.InLine || s.orderFault(a) == nil {
			s.orderUnit(t, a)
		}
	}
}

// price is the number of individual orders that an order to a unit takes (SPQR-20).
func (s *State) price(a *Action) int {
	return 1 + count(a.With != 0 && (!a.Ride || s.Officers[s.Phase.Leader].Rank != Commander))
}

// book records that a unit has had its order.
func (s *State) book(a *Action) {
	p, flags := &s.Phase, Ordered
	switch a.Verb {
	case Move, Harass:
		flags |= stirred | marching | goaded*Flag(count(s.Counters[a.Unit].Type == EL))
	case Fire:
		flags |= stirred
	}
	for _, id := range [2]ID{a.Unit, a.With} {
		if id != 0 {
			s.Units[id].Flags |= flags
		}
	}
	if a.Ride {
		p.moved |= 1 << p.Leader
	}
	switch {
	case p.Lines == 0:
		p.Orders += s.price(a)
		p.formation = max(p.formation, s.Counters[a.Unit].formation)
	case a.Verb != Stay:
		p.manner = pick(a.Verb == Fire, Fire, Move)
	}
}

func (s *State) orderUnit(t Table, a *Action) {
	s.book(a)
	switch a.Verb {
	case Move:
		s.move(t, a)
	case Fire:
		s.orderedShot(t, a.Unit, a.Target)
	case Harass:
		s.harass(t, a.Unit, a.Target)
	case Recover:
		s.rest(t, a.Unit)
	case Rally:
		s.rally(t, a.Unit)
	case Swap:
		under := s.Units[a.Unit].Under
		s.Put(under, a.Unit, s.Units[a.Unit].Pose)
		s.tell(t, scene.EventNote, "SPQR-20", "{u} relieves {u} at the front of their stack.", int(under), int(a.Unit))
	}
}

// commandLine opens a line command, after a strategy roll if one is needed (SPQR-22).
func (s *State) commandLine(t Table, line *Set) {
	p := &s.Phase
	isLong := s.Turn <= maxLongTurns && s.shapeOf(p.Leader, line) == long
	s.closeLine(t)
	if !p.Unasked {
		w, strategy := s.rollForLeader(t, strategyDie, p.Leader), s.Rated(s.Armies[s.Active].Commander).Strategy
		w.add(count(s.LineHeld(line)), "a unit of the line is in an enemy ZOC", "SPQR-22")
		p.barred = w.total() > strategy
		s.rolled(t, &w, !p.barred, "SPQR-22", pick(p.barred, "{l} needs {n} or less to command a line.|He fails.",
			"{l} needs {n} or less to command a line.|He succeeds."), int(p.Leader), strategy)
		if p.barred {
			return
		}
	}
	p.Lines++
	p.Line = *line
	s.Tallies[s.Active].longLine = s.Tallies[s.Active].longLine || isLong
	if p.kind != momentumPhase {
		s.Leaders[p.Leader].Status |= lined
	}
	s.tell(t, scene.EventOrder, "SPQR-23", "{l} gives a line command to {n} of his units.", int(p.Leader), line.Len())
}

// maxLongTurns bounds the turns for which a scenario can waive a line's spacing (AFR-26).
const maxLongTurns = 3

// LineHeld reports whether any unit of a line is in an enemy ZOC.
func (s *State) LineHeld(line *Set) bool {
	for id := range line.All {
		if s.Units[id].Where == OnMap && s.Held(s.Units[id].Pose, s.side(id)) {
			return true
		}
	}
	return false
}

// closeLine ends a line command with the enemy's entry fire, and then the movers' own (SPQR-56).
func (s *State) closeLine(t Table) {
	line := s.Phase.Line
	s.Phase.Line, s.Phase.manner = Set{}, Pass
	var shooters Set
	for id := range line.All {
		if u := &s.Units[id]; u.Is(entered) {
			near := s.EnemiesWithin(u.Pose, s.Active, 1)
			for _, enemy := range near.All() {
				shooters.Add(enemy)
			}
		}
	}
	for enemy := range shooters.All {
		s.entryFire(t, enemy, 0)
	}
	for id := range line.All {
		u := &s.Units[id]
		ready := u.Is(loaded)
		if u.Flags &^= entered | loaded; ready {
			s.volley(t, id)
		}
	}
}

func (s *State) endOrders(t Table) {
	s.closeLine(t)
	s.towerWindow(t, 0)
	s.Stage = Shocking
}

// clearPhase removes the markers of an Orders Phase.
func (s *State) clearPhase() {
	for id := range s.Counters {
		s.Units[id].Flags &^= phaseFlags
		s.Units[id].shotAt = 0
	}
}

// rest removes hits (SPQR-79).
func (s *State) rest(t Table, id ID) {
	u := &s.Units[id]
	hits := min(int(u.Hits), 2-count(s.Threatened(id)))
	u.Hits -= int8(hits)
	s.tell(t, scene.EventNote, "SPQR-79", "{u} rests, and sheds {k}.", int(id), hits)
}

// freeTriarii lifts the triarii doctrine once it no longer holds them back (SPQR-95).
func (s *State) freeTriarii(t Table) {
	tally, army := &s.Tallies[s.Active], &s.Armies[s.Active]
	if !s.TriariiDoctrine || tally.triariiFree {
		return
	}
	nearest, found := 99, false
	for id := range army.Units {
		u := &s.Units[id]
		if u.Where != OnMap || s.Counters[id].Class != TR {
			continue
		}
		found = true
		near := s.EnemiesWithin(u.Pose, s.Active, 3)
		for _, enemy := range near.All() {
			if s.Counters[enemy].Type != EL && s.sees(u.At, s.nearer(s.Units[enemy].Pose, u.At), Sling) {
				tally.triariiFree = true
			}
		}
		for other := range army.Units {
			if k := &s.Counters[other]; s.Units[other].Where == OnMap && k.Colour != 0 && k.Type.Infantry() && k.Class != TR {
				nearest = min(nearest, s.Distance(u.At, s.Units[other].At))
			}
		}
	}
	if tally.triariiFree = tally.triariiFree || found && nearest >= 6; tally.triariiFree {
		s.tell(t, scene.EventNote, "SPQR-95", "The triarii of {s} are free to move.", int(s.Active))
	}
}
