package cca

import (
	"punica/internal/game"
	"punica/internal/words"
)

// rampage rolls at every piece next to the elephant on a hex, in the order that its enemy picks (CCA-63).
func (s *State) rampage(t Table, at Hex) {
	elephant, chooser := s.unitAt[at], s.KindAt(at).Side.Other()
	targets := at.Neighbours().And(s.Pieces(0).Or(s.Pieces(1)))
	if !targets.Empty() && t.Watching() {
		tell(t, "CCA-63", "%s rampage.", words.Sentence(s.nameAt(at)))
	}
	for !targets.Empty() && !s.over {
		s.Combat.Subject = at
		menu := t.Menu()
		for h := range targets.All {
			menu = append(menu, Action{Verb: Trample, From: h})
		}
		to := ask(t, chooser, AskRampage, menu).From
		targets = targets.Without(to)

		k := s.rampageStrike(to)
		faces := t.Roll(game.Roll{Die: rampageDice, Side: chooser, Subject: int(elephant), Count: int(k.Dice)})
		var all Tally
		if all.add(faces); t.Watching() {
			s.noteRampageRoll(t, at, to, faces)
		}
		if hits := k.Score(&all).Hits; k.AtLeader {
			s.imperil(t, to, hits > 0)
		} else {
			s.wound(t, to, hits)
		}
	}
}

// rampageStrike is the roll of a rampage at the piece on a hex (CCA-32).
func (s *State) rampageStrike(to Hex) Strike {
	if k := s.KindAt(to); k != nil {
		return Strike{Dice: rampageRoll, Class: k.Class}
	}
	return Strike{Dice: rampageRoll, AtLeader: true, Helmets: unlimited}
}

// Crushable returns the pieces that would suffer in place of the unit on a hex if its retreat
// were blocked there: none, unless it is an elephant (CCA-64).
func (s *State) Crushable(at Hex) HexSet { return s.crushable(s.KindAt(at), at.Set()) }

func (s *State) crushable(k *Kind, at HexSet) HexSet {
	if k.Arm != Elephant {
		return HexSet{}
	}
	return s.Edge(k.Side).Behind(at).And(s.Units[k.Side].Or(s.Pieces(k.Side.Other()))).Less(s.Impassable(k))
}

// crush makes the pieces behind a blocked elephant pay for its shortfall, all at once (CCA-64, CCA-65).
func (s *State) crush(t Table, at Hex, victims HexSet, short int) {
	if t.Watching() {
		tell(t, "CCA-64", "%s are %s short, and crush what stands behind them.", words.Sentence(s.nameAt(at)), words.Count(short, "hex", "hexes"))
	}
	var led [2]LeaderID
	n := 0
	for h := range victims.All {
		if s.unitAt[h] == 0 {
			s.killLeader(t, h, "CCA-64")
			continue
		}
		s.loseBlocks(t, h, short)
		led[n], n = s.leaderAt[h], n+1
	}
	s.settle(t)
	for _, id := range led {
		s.testLeader(t, s.leaders[id])
	}
}
