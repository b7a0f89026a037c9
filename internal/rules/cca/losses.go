package cca

import "punica/internal/game"

// wound takes blocks from the unit on a hex, with all that follows for its leader (CCA-34).
func (s *State) wound(t Table, at Hex, hits int) {
	if hits > 0 {
		s.loseBlocks(t, at, hits)
		s.settle(t)
		s.testLeader(t, at)
	}
}

// loseBlocks removes blocks, and the unit with its last one (CCA-17). The caller settles the score.
func (s *State) loseBlocks(t Table, at Hex, hits int) {
	id := s.unitAt[at]
	u := &s.units[id]
	hits, s.Quiet = min(hits, int(u.blocks)), 0
	if u.blocks -= uint8(hits); u.blocks == 0 {
		u.moved = 0
		s.putUnit(id, Off)
		s.Turn.follow(at, Off)
	}
	if t.Watching() {
		s.noteLoss(t, id, at, hits)
	}
	if u.blocks == 0 {
		s.award(t, s.roster[id].Side.Other(), 1, "CCA-17")
	}
}

// killLeader removes the leader on a hex (CCA-17, HIM-4). The caller settles the score.
func (s *State) killLeader(t Table, at Hex, rule string) {
	id := s.leaderAt[at]
	s.putLeader(id, Off)
	if s.fallen |= 1 << id; t.Watching() {
		s.noteFall(t, id, at, rule)
	}
	s.award(t, s.staff[id].side.Other(), s.staff[id].Banners, "CCA-17")
}

// claim gives a banner to a unit that has come to rest on one of its side's objectives (CCA-13).
func (s *State) claim(t Table, at Hex) {
	if k := s.KindAt(at); k != nil && !s.over && s.objectives[k.Side].Has(at) {
		if s.objectives[k.Side] = s.objectives[k.Side].Without(at); t.Watching() {
			tell(t, "CCA-13", "%s takes the objective on %s.", s.Armies[k.Side].Name, at)
		}
		s.award(t, k.Side, 1, "CCA-13")
		s.settle(t)
	}
}

func (s *State) award(t Table, side game.Side, banners int, rule string) {
	if s.Banners[side] += banners; banners > 0 && t.Watching() {
		s.noteBanners(t, side, banners, rule)
	}
}

// settle ends the game if it is won, and otherwise deals the cards that new banners bring (CCA-13).
func (s *State) settle(t Table) {
	if s.judge(); !s.over {
		s.growHand(t, s.Active)
		s.growHand(t, s.Active.Other())
	}
}

// judge looks for a winner (CCA-17, CCA-18, CCA-65).
func (s *State) judge() {
	reached := func(side game.Side) bool { return s.Banners[side] >= s.Armies[side].Banners }
	for side := range game.Nobody {
		switch {
		case reached(side) && reached(side.Other()):
			s.result = game.Result{Winner: game.Nobody, Ending: "draw", Reason: "as both sides gain their last banner together", Rule: "CCA-65"}
		case reached(side):
			s.result = game.Result{Winner: side, Ending: "banners", Reason: "on banners", Rule: "CCA-17"}
		case s.Units[side.Other()].Empty() && !reached(side.Other()):
			s.result = game.Result{Winner: side, Ending: "annihilation", Reason: "as no enemy unit is left", Rule: "CCA-18"}
		default:
			continue
		}
		s.over = true
		return
	}
}
