package hannibal

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// A general has ordinaryMove movement points, and overruns with overrunArmy units (HAN-28, HAN-30).
const (
	ordinaryMove = 4
	overrunArmy  = 5
)

// March is the activation in hand.
type March struct {
	Muster
	// Allowance is the movement points that it gives, and Spent those used so far.
	Allowance, Spent int
	// subordinate is set if the general was not his stack's commander.
	subordinate bool
	// The force came From there, Via that way. Next is the step that has been named, if any.
	From Post
	Via  Way
	Next Link
	// Intercepted and Cornered tell how the enemy in this space came to face it (HAN-48).
	Intercepted, Cornered bool

	// named is the force as the log last gave it.
	named Force
	// rest is the last place where it could have stopped (HAN-31).
	rest Post
	// baulked are those who have failed to intercept it (HAN-45).
	baulked      Generals
	baulkedUnits [MaxSpaces]Units
}

// halt is why a force does not simply go on.
type halt uint8

const (
	goesOn halt = iota
	// pauses leaves the rest of its route to be chosen afresh.
	pauses
	// halts is by choice, and stops by force.
	halts
	stops
	// checked is stopped, and spent for the rest of the card.
	checked
	// adrift ends the activation at sea, with no siege.
	adrift
	fights
	besieges
)

// rollback is the public record from which Bad Weather undoes a march (HAN-74).
type rollback struct {
	Position
	march March
	play  Play
	// taken is set once the march has gone past what the weather allows, and closed once it cannot be undone.
	taken, closed bool
}

// Ready returns the generals who can still be activated under the card in play.
func (s *State) Ready() Generals {
	ready := s.Callable(s.Active, s.Play.Card, s.Play.Effect) &^ s.Play.Activated
	for g := range ready.All {
		if s.Used[g] == spent {
			ready &^= One(g)
		}
	}
	return ready
}

// activate plays one general's activation, up to any battle.
func (s *State) activate(t Table) {
	menu := generalMenu(t, s.Ready())
	if s.Play.Activated != 0 || len(menu) == 0 {
		menu = append(menu, Action{Verb: Done})
	}
	g := game.Decide(t, s.Active, AskGeneral, menu).Who
	if g == 0 {
		s.giveTurn(s.Active.Other())
		return
	}
	s.Play.Left--
	s.Play.Activated |= One(g)
	s.Begin(g)
	s.rollback.taken = false
	s.finish(t, s.march(t))
	s.March.Leader = 0
	if s.Phase == Marching {
		s.endActivation(t)
	}
}

func (s *State) endActivation(t Table) {
	s.settle(t)
	if s.Phase = Marching; s.Play.Left == 0 {
		s.giveTurn(s.Active.Other())
	}
}

// Begin readies a general to march under the card in play, with all that he can take.
func (s *State) Begin(g General) {
	m, l := &s.March, &s.Generals[g]
	*m = March{Muster: Muster{Side: l.Side, At: s.Posts[g], Leader: g}, Allowance: ordinaryMove, rest: s.Posts[g]}
	switch s.Play.Effect {
	case ForceMarch:
		m.Allowance = s.Cards[s.Play.Card].Count
	case Campaign:
		m.Allowance = l.CampaignMove
	}
	s.gather()
	m.subordinate = s.Commander(m.Stack.Generals) != g
	s.muster(&m.Muster)
}

// gather finds what the marching general could take from where he now stands.
func (s *State) gather() {
	m := &s.March
	m.Stack = s.Stack(m.Side, m.At)
	m.Pool = m.Stack
	m.Pool.Units = m.Pool.atMost(s.rested(m.Side, m.At.Space(), m.Allowance-1))
	for g := range (m.Pool.Generals &^ One(m.Leader)).All {
		if int(s.Used[g]) >= m.Allowance || s.seniors().Has(g) && !s.seniors().Has(m.Leader) {
			m.Pool.Generals &^= One(g)
		}
	}
}

// MovesLeft returns the movement points that the whole marching force still has.
func (s *State) MovesLeft() int {
	m := &s.March
	used := 0
	for g := range m.Force.Generals.All {
		used = max(used, int(s.Used[g]))
	}
	for s.Play.Effect == Campaign && used < m.Allowance && m.Force.Minus(s.rested(m.Side, m.At.Space(), used)).Count() > 0 {
		used++
	}
	return max(m.Allowance-used, 0)
}

// march asks for orders until the move ends.
func (s *State) march(t Table) halt {
	var r Routes
	for m := &s.March; ; {
		s.Survey(&r)
		a := game.Decide(t, m.Side, AskMarch, s.marchMenu(t.Menu(), &r))
		switch a.Verb {
		case Halt:
			return halts
		case Besiege:
			return besieges
		case SallyOut:
			s.shift(m.Side, m.Force, m.At, m.At^1)
			m.From, m.At, m.Via = m.At, m.At^1, Sally
			return fights
		case ManWalls:
			s.manWalls(t, m.Side, m.At.Space())
			m.At = s.Posts[m.Leader]
		case Persuade:
			s.useMoves(1)
			s.unmark(t, m.Side.Other(), Only(m.At.Space()), s.Play.Card.rule())
		case Move, Sail, Dock:
			if h := s.follow(t, &r, a); h > pauses {
				return h
			}
			s.regroup()
		default:
			m.Dial(a)
		}
	}
}

// regroup fits the force to what may go on from where it has paused.
func (s *State) regroup() {
	if m := &s.March; int(s.Used[m.Leader]) < m.Allowance {
		m.Force.Units, m.Force.Generals = m.Force.atMost(m.Pool.Units), m.Force.Generals&m.Pool.Generals
		m.Resize(m.Force.Count())
	}
}

func (s *State) marchMenu(menu []Action, r *Routes) []Action {
	m := &s.March
	here, enemy := m.At.Space(), m.Side.Other()
	menu = withSpaces(withSpaces(withSpaces(menu, Move, r.Land), Sail, r.Sea), Dock, r.Harbours)
	moves, beset := int(s.Used[m.Leader]) < m.Allowance, s.Field[enemy].Has(here)
	sallies := m.At.IsInside() && beset && !s.Truce
	if s.mayBesiege() {
		menu = append(menu, Action{Verb: Besiege})
	}
	if sallies && m.Force.Count() > 0 && m.Legal() {
		menu = append(menu, Action{Verb: SallyOut})
	}
	if s.Play.Effect == Charm && m.Spent == 0 && s.charmed(here) {
		menu = append(menu, Action{Verb: Persuade})
	}
	if s.ownCity(m.Side, here) && !beset {
		menu = append(menu, Action{Verb: ManWalls})
	}
	if moves || sallies {
		menu = m.dials(menu)
	}
	return append(menu, Action{Verb: Halt})
}

func (s *State) useMoves(cost int) {
	s.March.Spent += cost
	for g := range s.March.Force.Generals.All {
		s.Used[g] += uint8(cost)
	}
}

// follow takes the steps of a route until something interrupts it.
func (s *State) follow(t Table, r *Routes, a Action) halt {
	var buffer [longestMove + 1]Link
	m := &s.March
	lone := m.Force.Count() == 0
	for _, l := range r.steps(&buffer, a) {
		if !m.Legal() || lone != (m.Force.Count() == 0) || s.MovesLeft() < l.Way.Cost() {
			return pauses
		}
		to := l.To.Outside()
		if l.Way == Sea && a.Verb == Dock {
			to = l.To.Inside()
		}
		if h := s.step(t, l, to); h != goesOn {
			return h
		}
	}
	return pauses
}

// step moves the force one space, in the order of HAN-29.
func (s *State) step(t Table, l Link, to Post) halt {
	m := &s.March
	enemy := m.Side.Other()
	if l.Way == Sea {
		m.Resize(min(m.Force.Count(), s.Berths()))
	}
	if l.Way == Sea || l.Way == Alps {
		m.Force.Train = false // HAN-73
	}
	if m.Next = l; s.weather(t, l.Way.Cost()) {
		return stops
	}
	if l.Way == Sea {
		if h := s.embark(t, l.To); h != goesOn {
			return h
		}
	}
	alone := !s.Field[m.Side].Has(l.To)
	s.useMoves(l.Way.Cost())
	m.From, m.Via, m.Next, m.Intercepted, m.Cornered = m.At, l.Way, Link{}, false, false
	s.travel(t, to, l.Way)
	for m.Force.Count() > 0 {
		c := s.window(t, enemy, s.covering(HostileTribes, l.To))
		if c == 0 {
			break
		}
		s.suffer(t, s.ambush(c))
	}
	h := goesOn
	if !to.IsInside() {
		h = s.encounter(t, alone)
	}
	if h <= pauses {
		if s.gather(); !s.stranded() {
			m.rest = m.At
		}
		m.owing = m.Force.Count() > 0
	}
	return h
}

// travel puts the force in its next space, with the attrition of a pass (HAN-32).
func (s *State) travel(t Table, to Post, way Way) {
	m := &s.March
	from := m.At
	s.tire(m.Side, m.Force.Units, from.Space(), to.Space(), way.Cost())
	s.shift(m.Side, m.Force, from, to)
	m.At = to
	if s.unsettled |= m.Force.Generals; s.GeneralsAt(m.Side, from)&s.Chiefs == 0 {
		s.unsettled |= s.GeneralsAt(m.Side, from)
	}
	text := "{force} marches to {at}."
	switch {
	case way == Sea:
		text = "{force} sails to {at}."
	case m.Force == m.named:
		text = "{who} marches on to {at}."
	}
	m.named = m.Force
	s.noteMove(t, scene.EventMove, "HAN-28", text, m.Side, m.Force, from, to)
	s.tidy(t)
	if way == Pass || way == Alps {
		s.suffer(t, s.Crossing(way, m.Force.Count()))
	}
}

// suffer rolls attrition for the marching force.
func (s *State) suffer(t Table, o Ordeal) {
	m := &s.March
	m.Force.Units = m.Force.Minus(s.attrite(t, m.Side, m.At, m.Force.Units, o))
	if s.Play.Effect == Campaign {
		s.recount(m.Side, m.At.Space())
	}
	m.Force.Train = m.Force.Train && s.Train != Nowhere
}

// weather offers Bad Weather before a step of some cost, or for 0 at the end of the move, and reports whether it strikes (HAN-74).
func (s *State) weather(t Table, cost int) bool {
	m, back, cards := &s.March, &s.rollback, s.couldHold(s.March.Side.Other(), s.Having[BadWeather])
	if cards == 0 || m.Spent+cost <= s.Cards[cards.First()].Count {
		return false
	}
	if !back.taken {
		back.Position, back.march, back.play, back.taken, back.closed = s.Position, *m, s.Play, true, false
	}
	if back.closed {
		return false
	}
	c := s.window(t, m.Side.Other(), cards)
	if c == 0 {
		return false
	}
	s.Position, *m, s.Play = back.Position, back.march, back.play
	m.Next = Link{}
	s.tell(t, "HAN-74", "The weather holds {who} at {at}.", about{side: m.Side, who: m.Leader, at: m.At.Space()})
	return true
}

// stranded reports whether the marching general is alone in the open with an enemy general (HAN-31).
func (s *State) stranded() bool {
	m := &s.March
	return !m.At.IsInside() && !s.Field[m.Side].Has(m.At.Space()) && s.GeneralsAt(m.Side.Other(), m.At) != 0
}

// charmed reports whether Hannibal Charms Italy can remove the marker in a space (CARD-28).
func (s *State) charmed(at Space) bool {
	enemy := s.March.Side.Other()
	return s.Cards[s.Play.Card].Where.And(s.Markers(enemy)).Less(s.Field[enemy]).Has(at)
}

// strip lets the marching general remove the enemy marker where he stands.
func (s *State) strip(t Table, rule string) {
	if m := &s.March; agrees(t, m.Side, AskStrip) {
		s.unmark(t, m.Side.Other(), Only(m.At.Space()), rule)
	}
}

// finish ends the move with a battle, a siege roll or neither (HAN-28).
func (s *State) finish(t Table, h halt) {
	m := &s.March
	if m.Next = (Link{}); h == adrift {
		return
	}
	if s.weather(t, 0) {
		h = stops
	}
	if h == fights {
		s.engage(t)
		return
	}
	if s.Posts[m.Leader] == 0 {
		return
	}
	if s.stranded() && m.rest != m.At {
		s.shift(m.Side, m.Force, m.At, m.rest)
		s.noteMove(t, scene.EventRetreat, "HAN-31", "{force} cannot stay with an enemy general, and goes back to {at}.", m.Side, m.Force, m.At, m.rest)
		m.At = m.rest
	}
	if s.Generals[m.Leader].Strips && s.peers(s.GeneralsAt(m.Side, m.At)).Has(m.Leader) && s.Markers(m.Side.Other()).Has(m.At.Space()) {
		s.strip(t, "HAN-3")
	}
	if h == besieges || h != halts && s.mayBesiege() && agrees(t, m.Side, AskSiege) {
		s.besiege(t)
	} else if h == checked {
		s.spend(m.Side, m.Force, m.At.Space())
	}
	s.promote(m.Leader)
}
