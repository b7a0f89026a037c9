package bot

import "punica/internal/rules/spqr"

// tolls remembers the harm of each number of hits to one unit of a shock, plus 1.
type tolls [12]int

// toll is the harm of some hits in a shock, with the chance that they break the unit.
func (t *tactics) toll(known *tolls, id spqr.ID, hits, party int, clash spqr.Clash) int {
	hits = min(hits, len(known)-1)
	if known[hits] == 0 {
		breaks := t.Breaks(id, hits, party, party == spqr.Attackers || !clash.ByPosition)
		if known[hits] = 1 + (100-breaks)*t.loss(id, min(hits, t.Room(id)-1))/100; breaks > 0 {
			known[hits] += breaks * t.loss(id, 99) / 100
		}
	}
	return known[hits] - 1
}

// combat is the attackers' expected gain from a combat.
func (t *tactics) combat(c *spqr.Combat) int {
	bonus := t.Charisma(&c.Parties[spqr.Attackers]) - t.Charisma(&c.Parties[spqr.Defenders])
	return t.exchange(c, t.Weigh(c), bonus, func(party int, id spqr.ID) [10]int { return t.ChargeHits(c, party, id) })
}

// fighter is a unit of a shock that is being weighed.
type fighter struct {
	id spqr.ID
	// place is its turn for a spare hit, and hits is what it takes on the roll in hand.
	party, place, room, hits int
	checks                   [10]int
	known                    tolls
}

// pairings gives the face of a charge check that stands with each face of the shock die. Only a shrewd player gives the defenders their own.
var pairings = [2][10]int{{4, 9, 0, 7, 2, 5, 6, 1, 8, 3}, {8, 2, 5, 0, 9, 3, 1, 7, 4, 6}}

// exchange is the attackers' expected gain from a clash.
func (t *tactics) exchange(c *spqr.Combat, clash spqr.Clash, bonus int, checks func(party int, id spqr.ID) [10]int) int {
	var heads, harm [2]int
	t.fighters = t.fighters[:0]
	for party := range c.Parties {
		for top := range c.Parties[party].In {
			for id := range t.Stack(top) {
				heads[party]++
				t.fighters = append(t.fighters, fighter{id: id, party: party, place: heads[party], room: t.Room(id), checks: checks(party, id)})
			}
		}
	}
	for face := range 10 {
		for i := range t.fighters {
			f := &t.fighters[i]
			f.hits = f.checks[pairings[f.party*count(t.shrewd)][face]]
		}
		// A party that breaks at the charge spares the other the clash (SPQR-62).
		loser := t.loser()
		if loser == spqr.Neither {
			hits := clash.Hits(face + bonus)
			for i := range t.fighters {
				f := &t.fighters[i]
				f.hits += (hits[f.party] + heads[f.party] - f.place) / heads[f.party]
			}
			loser = t.loser()
		}
		for i := range t.fighters {
			// Winners hold, and a unit on the enemy's flank is outside his ZOC and so never on the brink (SPQR-72, SPQR-74).
			if f := &t.fighters[i]; f.party == 1-loser || t.shrewd && clash.ByPosition && f.party == spqr.Attackers && f.hits < f.room {
				harm[f.party] += t.loss(f.id, min(f.hits, f.room-1))
			} else {
				harm[f.party] += t.toll(&f.known, f.id, f.hits, f.party, clash)
			}
		}
	}
	return harm[spqr.Defenders]/10 - harm[spqr.Attackers]/10
}

// loser returns the party whose fighters all break, or of two the one that is further gone (SPQR-72). A beginner judges each unit alone.
func (t *tactics) loser() int {
	if !t.shrewd {
		return spqr.Neither
	}
	var holds [2]bool
	var over [2]int
	for i := range t.fighters {
		f := &t.fighters[i]
		holds[f.party] = holds[f.party] || f.hits < f.room
		over[f.party] = max(over[f.party], f.hits-f.room+99*count(t.Units[f.id].Is(spqr.Routed)))
	}
	if !holds[spqr.Defenders] && (holds[spqr.Attackers] || over[spqr.Defenders] >= over[spqr.Attackers]) {
		return spqr.Defenders
	}
	return pick(holds[spqr.Attackers], spqr.Neither, spqr.Attackers)
}
