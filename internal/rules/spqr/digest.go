package spqr

// Digest sums up all that bears on the moves that the active side's units can make and on the fights that they lead to.
// It leaves out which unit has been picked, and the other side's secrets.
func (s *State) Digest() (sum uint64) {
	add := func(word uint64) {
		sum = (sum ^ word) * 0x9e3779b97f4a7c15
		sum ^= sum >> 32
	}
	for id := range s.Counters {
		u := &s.Units[id]
		add(uint64(u.At) | uint64(u.Tail)<<16 | uint64(u.Origin)<<32 | uint64(u.Under)<<48)
		add(uint64(u.Flags) | uint64(u.Face)<<32 | uint64(u.Where)<<36 | uint64(u.Ammo[0])<<40 | uint64(u.Ammo[1])<<44 | uint64(u.Hits)<<48)
	}
	for l := range s.Officers {
		leader := &s.Leaders[l]
		add(uint64(leader.At) | uint64(leader.Status&^genuine)<<16 | uint64(leader.Where)<<32 | uint64(leader.Wounds)<<40)
	}
	p, own := &s.Phase, &s.Tallies[s.Active]
	for _, word := range p.Line {
		add(word)
	}
	for _, wing := range s.Wings {
		for _, h := range wing.Entries {
			add(uint64(p.queued[s.At(h).entry]))
		}
	}
	for _, n := range [...]int{s.Turn, s.Tallies[0].Lost, s.Tallies[1].Lost, s.Tallies[0].Handicap, s.Tallies[1].Handicap, int(own.Stance), count(own.Known),
		count(own.triariiFree), count(s.Released), int(p.Leader), p.Orders, p.Lines, p.formation, int(p.moved), int(p.manner)} {
		add(uint64(n))
	}
	return sum
}
