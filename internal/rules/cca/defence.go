package cca

import "punica/internal/hex"

// armour counts the swords that the unit on a hex cancels in close combat (CCA-33, HIM-6, HIM-9).
func (s *State) armour(from, to Hex, mode Mode, why *reasons) (n uint8) {
	cancel := func(name, rule string) {
		n++
		why.add(name, rule, "one sword is cancelled", 0)
	}
	target := s.KindAt(to)
	if target.Arm == Chariot {
		cancel("chariots", "CCA-11")
	}
	if name, rule := s.shelter(from, to, mode); name != "" {
		cancel(name, rule)
	}
	switch {
	case !target.Hoplite:
	case s.Outflanked(to):
		why.add("hoplites outflanked", "HIM-9", "their shields cancel no sword", 0)
	default:
		cancel("hoplite shields", "HIM-9")
	}
	if s.leaderAt[to] != 0 && s.LeaderAt(to).Steadfast {
		cancel(s.picture.leaderNames[s.leaderAt[to]], "HIM-6")
	}
	return n
}

// shelter names the camp or rampart that protects the unit on a hex from a roll, if any (CCA-81, CCA-82).
func (s *State) shelter(from, to Hex, mode Mode) (name, rule string) {
	switch {
	case s.KindAt(to).Arm != Foot:
	case s.ground(to).camp:
		return s.ground(to).name, "CCA-81"
	case s.Ramparts[to] != 0 && mode < BattlingBack && s.Ramparts[to]&hex.Toward(to.Coord(), from.Coord()) != 0:
		return "rampart", "CCA-82"
	}
	return "", ""
}

// ignorable counts the flags of a roll that the unit on a hex may ignore (CCA-50).
// A leader who has cancelled a sword by choice gives none (HIM-5).
func (s *State) ignorable(from, to Hex, mode Mode, guarded bool, why *reasons) (n int) {
	gain := func(name, rule string) {
		n++
		why.add(name, rule, "one flag may be ignored", 0)
	}
	target := s.KindAt(to)
	if target.Arm == Elephant {
		if mode != Shooting && s.KindAt(from).Horse() {
			gain("elephants against horses", "CCA-50")
		}
	} else {
		if s.leaderAt[to] != 0 && !guarded {
			gain("leader", "CCA-50")
		}
		if to.Neighbours().And(s.Pieces(target.Side)).Count() >= 2 {
			gain("support", "CCA-50")
		}
	}
	if s.Fresh(to) {
		gain("fresh", "CCA-9")
	}
	if target.Sacred {
		gain(target.Name, "CCA-12")
	}
	if name, rule := s.shelter(from, to, mode); name != "" {
		gain(name, rule)
	}
	if s.HouseRules != nil {
		n += s.houseFlags(from, to, mode, why)
	}
	return n
}

// hexesPerFlag is how far each accepted flag drives the unit on a hex (CCA-51).
func (s *State) hexesPerFlag(from, to Hex) int {
	target := s.KindAt(to)
	if target.Horse() && s.KindAt(from).Arm == Elephant {
		return target.Retreat + 1
	}
	return target.Retreat
}

// mayGuard reports whether the leader with the unit on a hex can choose to cancel a sword (HIM-5).
func (s *State) mayGuard(at Hex) bool {
	return s.House.SwordOrFlag && s.leaderAt[at] != 0 && !s.LeaderAt(at).Steadfast
}
