package cca

import "punica/internal/game"

// Placement is where the pieces stand (CCA-5), indexed both ways.
type Placement struct {
	// Units and Leaders are the hexes that each side's pieces hold.
	Units, Leaders [2]HexSet

	units    [unitIDs]unit
	leaders  [leaderIDs]Hex
	unitAt   [Hexes + 1]UnitID
	leaderAt [Hexes + 1]LeaderID
}

type unit struct {
	at     Hex
	blocks uint8
	// moved counts the hexes of this turn's ordered move. An advance adds to it.
	moved uint8
}

// clearBoard takes every piece off.
func (p *Placement) clearBoard() {
	*p = Placement{}
	for id := range p.units {
		p.units[id].at = Off
	}
	for id := range p.leaders {
		p.leaders[id] = Off
	}
}

// KindAt returns the type of the unit on a hex, or nil.
func (s *State) KindAt(h Hex) *Kind { return s.roster[s.unitAt[h]].Kind }

// Blocks returns the strength of the unit on a hex, or 0.
func (s *State) Blocks(h Hex) int { return int(s.units[s.unitAt[h]].blocks) }

// Lost returns how far the unit on a hex is below its starting strength.
func (s *State) Lost(h Hex) int { return int(s.roster[s.unitAt[h]].full) - s.Blocks(h) }

// Moved returns how many hexes the unit on a hex has moved this turn.
func (s *State) Moved(h Hex) int { return int(s.units[s.unitAt[h]].moved) }

// LeaderAt returns the leader on a hex, or nil.
func (s *State) LeaderAt(h Hex) *LeaderSetup {
	if id := s.leaderAt[h]; id != 0 {
		return &s.staff[id].LeaderSetup
	}
	return nil
}

// Pieces returns the hexes that hold a unit or a leader of a side.
func (s *State) Pieces(side game.Side) HexSet { return s.Units[side].Or(s.Leaders[side]) }

// Lone returns the hexes of a side's leaders who have no unit with them.
func (s *State) Lone(side game.Side) HexSet { return s.Leaders[side].Less(s.Units[side]) }

// Owner returns the side that has a piece on a hex, or Nobody.
func (s *State) Owner(h Hex) game.Side {
	for side := range game.Nobody {
		if s.Pieces(side).Has(h) {
			return side
		}
	}
	return game.Nobody
}

// putUnit stands a unit on a hex, or takes it Off. Its leader stays where he is.
func (s *State) putUnit(id UnitID, to Hex) {
	u, side := &s.units[id], s.roster[id].Side
	s.unitAt[u.at] = 0
	s.Units[side] = s.Units[side].Without(u.at).With(to)
	if u.at = to; to != Off {
		s.unitAt[to] = id
	}
}

// putLeader stands a leader on a hex, or takes him Off.
func (s *State) putLeader(id LeaderID, to Hex) {
	at, side := &s.leaders[id], s.staff[id].side
	s.leaderAt[*at] = 0
	s.Leaders[side] = s.Leaders[side].Without(*at).With(to)
	if *at = to; to != Off {
		s.leaderAt[to] = id
	}
}

// Shift carries the unit on a hex to another with its leader and its orders, and counts it as
// having moved so many hexes this turn. It applies no rule, so the computer can try a place out.
func (s *State) Shift(from, to Hex, moved int) {
	id := s.unitAt[from]
	s.units[id].moved = uint8(moved)
	s.putUnit(id, to)
	if leader := s.leaderAt[from]; leader != 0 {
		s.putLeader(leader, to)
	}
	s.Turn.follow(from, to)
}

// ShiftLeader carries the leader on a hex to another, alone. It applies no rule.
func (s *State) ShiftLeader(from, to Hex) { s.putLeader(s.leaderAt[from], to) }

// Open returns the hexes that the unit on a hex could stand on now (CCA-21, CCA-52).
func (s *State) Open(at Hex) HexSet {
	k := s.KindAt(at)
	shut := s.Impassable(k).Or(s.Units[k.Side]).Or(s.Pieces(k.Side.Other()))
	if s.leaderAt[at] != 0 {
		shut = shut.Or(s.Leaders[k.Side])
	}
	return Board.Less(shut)
}

// Barren returns the ground that none of a side's pieces can enter.
func (s *State) Barren(side game.Side) HexSet { return s.barred[side] }

// Objectives returns the objectives that a side has yet to reach.
func (s *State) Objectives(side game.Side) HexSet { return s.objectives[side] }

// Impassable returns the ground that a kind of unit cannot enter.
func (s *State) Impassable(k *Kind) HexSet {
	return s.barred[k.Side].Or(k.shunned(int(k.Side), s.Works))
}
