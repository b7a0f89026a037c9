package cca

// unitName is "Greek hoplites". Every troop name takes a plural verb.
func (f *Field) unitName(id UnitID) string {
	k := f.roster[id]
	return f.adjective(int(k.Side)) + " " + k.Name
}

func (f *Field) adjective(side int) string {
	if army := &f.Armies[side]; army.Adjective != "" {
		return army.Adjective
	}
	return f.Armies[side].Name + "'s"
}

// nameAt is "Greek hoplites on B5" or, for a lone leader, "Diocles on B5".
func (s *State) nameAt(h Hex) string {
	if id := s.unitAt[h]; id != 0 {
		return s.unitName(id) + " on " + h.String()
	}
	return s.leaderOn(h) + " on " + h.String()
}

// yours is "hoplites on B5", for a sentence addressed to their owner.
func (s *State) yours(h Hex) string { return s.KindAt(h).Name + " on " + h.String() }

// leaderOn is "Diocles" or "the Greek leader".
func (s *State) leaderOn(h Hex) string { return s.picture.leaderNames[s.leaderAt[h]] }
