package cca

import "punica/internal/game"

// leaderMove is how far a leader goes alone (CCA-23), and the longest evasion (CCA-74).
const leaderMove = 3

// Reach is where a piece can move to. A move always takes a shortest path.
type Reach struct {
	Ends HexSet
	// rings[n] holds the hexes first reached with n steps, and onward those that a move can go on from.
	rings  [MaxMove + 2]HexSet
	onward HexSet
}

// Steps returns the length of the move to one of the ends.
func (r *Reach) Steps(to Hex) int {
	n := 0
	for !r.rings[n].Has(to) {
		n++
	}
	return n
}

// path lists the hexes from the start to one of the ends.
func (r *Reach) path(to Hex) []string {
	names := make([]string, r.Steps(to)+1)
	for n := len(names) - 1; ; n-- {
		if names[n] = to.String(); n == 0 {
			return names
		}
		to = to.Neighbours().And(r.rings[n-1]).And(r.onward).First()
	}
}

// walk fills the rings out to steps. The first step may go into first and the others into later;
// a hex of stops ends the move.
func (r *Reach) walk(from Hex, steps int, first, later, stops HexSet) {
	*r = Reach{onward: from.Set()}
	r.rings[0] = from.Set()
	next := from.Neighbours().And(first)
	for n := 1; n <= steps; n++ {
		r.rings[n], r.Ends = next, r.Ends.Or(next)
		next = next.Less(stops)
		if r.onward = r.onward.Or(next); n < steps {
			next = next.Touching().And(later).Less(r.Ends).Without(from)
		}
	}
}

// Allowance returns how far a kind of unit may move under the turn's card, and how far in a charge (CCA-10, CCA-95).
func (t *Turn) Allowance(k *Kind) (free, charge int) {
	switch e := t.Effects(); {
	case e.NoMove:
		return 0, 0
	case e.MoveCap > 0:
		return min(k.Move, e.MoveCap), 0
	case e.Hurry && k.Charge > 0:
		return k.Move, k.Charge + 1
	default:
		return max(k.Move, e.MoveFloor), k.Charge
	}
}

// UnitReach finds the moves of the unit on a hex (CCA-10, CCA-21, CCA-22, CCA-80, HIM-22).
func (s *State) UnitReach(from Hex, r *Reach) {
	k := s.KindAt(from)
	free, charge := s.Turn.Allowance(k)
	open, works, stops := s.Open(from), s.Works[k.Side.Other()], s.stopsOf(k)
	first := open
	if s.Turn.Effects().PassThrough && k.LightFoot() {
		first = first.Or(s.Units[k.Side].Less(stops).Less(s.Impassable(k)))
	}
	r.walk(from, max(free, charge), first, open.Less(works), stops.Or(works).Or(s.Lone(k.Side)))
	r.Ends = r.Ends.And(open)
	for n := free + 1; n <= charge; n++ {
		r.Ends = r.Ends.Less(r.rings[n].Less(s.Units[k.Side.Other()].Touching()))
	}
}

// stopsOf returns the terrain that ends a move of a kind of unit (CCA-80).
func (s *State) stopsOf(k *Kind) HexSet {
	if k.Mounted() {
		return s.stopsMounted
	}
	return s.stops
}

// LeaderReach finds the moves of the leader on a hex, going alone (CCA-23, CCA-80, HIM-22).
func (s *State) LeaderReach(from Hex, r *Reach) {
	side := s.staff[s.leaderAt[from]].side
	open, works := Board.Less(s.barred[side]).Less(s.Pieces(side.Other())), s.Works[side.Other()]
	r.walk(from, leaderMove, open, open.Less(works), s.stopsMounted.Or(works))
	r.Ends = r.Ends.Less(s.Leaders[side])
}

// makeMove moves one ordered piece, or ends the phase (CCA-15, CCA-24).
func (s *State) makeMove(t Table) {
	var r Reach
	turn, menu := &s.Turn, t.Menu()
	for from := range turn.ToMove.All {
		s.UnitReach(from, &r)
		for to := range r.Ends.All {
			menu = append(menu, Action{Verb: Move, From: from, To: to})
		}
	}
	for from := range turn.LeadersToMove.All {
		s.LeaderReach(from, &r)
		for to := range r.Ends.All {
			menu = append(menu, Action{Verb: MoveLeader, From: from, To: to})
		}
	}

	switch a := ask(t, s.Active, AskMove, append(menu, Action{Verb: Done})); a.Verb {
	case Move:
		s.UnitReach(a.From, &r)
		turn.ToMove = turn.ToMove.Without(a.From)
		turn.LeadersToMove = turn.LeadersToMove.Without(a.From).Without(a.To)
		if s.Shift(a.From, a.To, r.Steps(a.To)); t.Watching() {
			s.noteMove(t, a.To, r.path(a.To), "move", "CCA-21")
		}
		s.tearDown(t, s.Active, a.To.Set())
		s.claim(t, a.To)
	case MoveLeader:
		s.LeaderReach(a.From, &r)
		turn.LeadersToMove = turn.LeadersToMove.Without(a.From)
		turn.ToMove = turn.ToMove.Without(a.To)
		if s.ShiftLeader(a.From, a.To); t.Watching() {
			s.noteLeaderMove(t, a.To, r.path(a.To))
		}
	default:
		turn.ToMove, turn.LeadersToMove = HexSet{}, HexSet{}
		if s.Phase == Moving {
			s.Phase = Battling
		} else {
			s.Phase = Drawing
		}
	}
}

// tearDown removes the enemy siege works on the hexes that a side's unit has entered (HIM-24).
func (s *State) tearDown(t Table, side game.Side, entered HexSet) {
	works := &s.Works[side.Other()]
	for h := range works.And(entered).All {
		if *works = works.Without(h); t.Watching() {
			tell(t, "HIM-24", "The siege works on %s are torn down.", h)
		}
	}
}
