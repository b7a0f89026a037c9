package cca

// giveOrder names one ordered piece, or ends the orders (CCA-15).
func (s *State) giveOrder(t Table) {
	units, leaders := s.Orderable()
	verb := Order
	if s.rallying() {
		verb = RallyUnit
	}
	menu := t.Menu()
	for h := range units.All {
		menu = append(menu, Action{Verb: verb, From: h})
	}
	for h := range leaders.All {
		menu = append(menu, Action{Verb: OrderLeader, From: h})
	}
	a := ask(t, s.Active, AskOrder, append(menu, Action{Verb: Done}))
	if a.Verb == Done {
		if s.EndOrders(); t.Watching() {
			s.noteOrders(t)
		}
		return
	}
	if s.Order(a); a.Verb == RallyUnit && t.Watching() {
		s.noteRally(t, a.From)
	}
}

func (s *State) rallying() bool { return s.Turn.Acts == Rally && !s.Turn.Fallback }

// Order carries out an order to a piece that [State.Orderable] allows.
func (s *State) Order(a Action) {
	turn, face := &s.Turn, s.Turn.Acts.Face()
	if turn.Given() == 0 {
		turn.thirds = thirdsOf(a.From)
		if face.Method == ByLeader && !s.Commanders().Has(a.From) {
			turn.Fallback = true
		}
	}
	if !turn.Fallback && (face.Method == ByRally || face.Method == ByDice) {
		die := Helmet
		if a.Verb != OrderLeader && turn.Dice[s.KindAt(a.From).Class] > 0 {
			die = s.KindAt(a.From).Class
		}
		turn.Dice[die]--
	}
	switch a.Verb {
	case OrderLeader:
		turn.OrderedLeaders = turn.OrderedLeaders.With(a.From)
		return
	case RallyUnit:
		s.units[s.unitAt[a.From]].blocks++
	}
	turn.Ordered = turn.Ordered.With(a.From)
}

// EndOrders opens the move phase.
func (s *State) EndOrders() {
	turn := &s.Turn
	turn.ToMove, turn.LeadersToMove, turn.ToBattle = turn.Ordered, turn.OrderedLeaders, turn.Ordered
	turn.OrderedLeaders, turn.Dice = HexSet{}, Tally{}
	s.Phase = Moving
}

// Given counts the orders given so far.
func (t *Turn) Given() int { return t.Ordered.Count() + t.OrderedLeaders.Count() }

// Orderable returns the units and the leaders that can take the next order.
func (s *State) Orderable() (units, leaders HexSet) {
	turn, face, side := &s.Turn, s.Turn.Acts.Face(), s.Active
	given := turn.Given()
	units = s.Units[side]
	if face.leaders {
		leaders = s.Leaders[side]
	}

	var where HexSet
	switch {
	case turn.Fallback:
		// Order Mounted may go to leaders instead of the one unit, never to both (CCA-91).
		if given > 0 {
			units = HexSet{}
		}
		if turn.Ordered.Empty() && given < turn.Command {
			where = Board
		}
	case face.Method == BySection:
		where = s.sectionsWithRoom()
	case face.Method == ByType && given < turn.Command:
		units, where = s.taken(), Board
	case face.Method == ByLeader && given == 0:
		return units, s.Commanders().Less(units)
	case face.Method == ByLeader && given < face.Most:
		leaders, where = s.Lone(side), turn.Ordered.Or(turn.OrderedLeaders).Touching()
	case face.Method == ByLine && given == 0:
		units, where = s.taken(), Board
	case face.Method == ByLine && (given < face.Most || face.Most == 0):
		units, where = s.taken(), turn.Ordered.Touching()
	case face.Method == ByRally:
		return s.diceAllow(s.Ralliable()), HexSet{}
	case face.Method == ByDice:
		units, where = s.diceAllow(units), Board
		if turn.Dice[Helmet] == 0 {
			leaders = HexSet{}
		}
	}
	return units.And(where).Less(turn.Ordered), leaders.And(where).Less(turn.OrderedLeaders)
}

// taken returns the active side's units of the kind that the card is for.
func (s *State) taken() (units HexSet) {
	for h := range s.Units[s.Active].All {
		if s.KindAt(h).taken[s.Turn.Acts] {
			units = units.With(h)
		}
	}
	return units
}

// sectionsWithRoom returns the hexes where one more order fits the card (CCA-87). A piece in two
// sections takes an order from whichever has one to spare, so it is enough that each run of adjacent
// sections has more orders than it has ordered pieces that stand in no other section.
func (s *State) sectionsWithRoom() HexSet {
	edge, orders := s.Edge(s.Active), &s.Turn.Acts.Face().Sections
	room := Board
	for first := range 3 {
		for last := first; last < 3; last++ {
			run, limit := Board, 0
			for i := range 3 {
				if i < first || i > last {
					run = run.Less(edge.Section(i))
				} else {
					limit += orders[i]
				}
			}
			if s.Turn.Ordered.And(run).Count()+s.Turn.OrderedLeaders.And(run).Count() >= limit {
				room = room.Less(run)
			}
		}
	}
	return room
}

// Commanders returns the hexes of the leaders who may command under a leadership card (CCA-104, CCA-109).
func (s *State) Commanders() HexSet {
	var where HexSet
	confined := s.Turn.Played == CounterAttack && s.Turn.Acts == LeadershipAny && s.copyable.thirds != 0
	for i, orders := range s.Turn.Acts.Face().Sections {
		switch {
		case confined && s.copyable.thirds&(1<<i) != 0:
			where = where.Or(Bottom.Section(i))
		case !confined && orders > 0:
			where = where.Or(s.Edge(s.Active).Section(i))
		}
	}
	return s.Leaders[s.Active].And(where)
}

// Ralliable returns the active side's units that a Rally die could give a block to (CCA-107).
func (s *State) Ralliable() (units HexSet) {
	leaders := s.Leaders[s.Active]
	for h := range s.Units[s.Active].And(leaders.Or(leaders.Touching())).All {
		if arm := s.KindAt(h).Arm; s.Lost(h) > 0 && arm != Elephant && arm != Chariot {
			units = units.With(h)
		}
	}
	return units
}

// diceAllow keeps the units for which a die of their class, or a helmet, is left.
func (s *State) diceAllow(units HexSet) HexSet {
	if s.Turn.Dice[Helmet] == 0 {
		for h := range units.All {
			if s.Turn.Dice[s.KindAt(h).Class] == 0 {
				units = units.Without(h)
			}
		}
	}
	return units
}
