package bot

import "punica/internal/rules/spqr"

// worth is what a unit is worth. Elephants count for more than their rout points.
func (t *tactics) worth(id spqr.ID) int {
	k := &t.Counters[id]
	return 100 * (k.Points() + count(k.Type == spqr.EL))
}

// wear is the harm done to a unit that has some hits. It rises faster as they near its TQ.
func (t *tactics) wear(id spqr.ID, hits int) int {
	tq := t.Limit(id)
	if hits >= tq {
		return t.worth(id) * pick(t.Units[id].Is(spqr.Routed), 7, 9) / 10
	}
	return t.worth(id) * hits * (3*tq + 2*hits) / (8 * tq * tq)
}

// loss is the harm of some more hits.
func (t *tactics) loss(id spqr.ID, more int) int {
	if more == 0 {
		return 0
	}
	hits := int(t.Units[id].Hits)
	return t.wear(id, hits+more) - t.wear(id, hits)
}

// strain is the harm of hits taken on the march. They count for more, since they cost the enemy nothing.
func (t *tactics) strain(id spqr.ID, hits int) int { return t.loss(id, hits) * 9 / 5 }

// combat is the attackers' expected gain from a combat.
func (t *tactics) combat(c *spqr.Combat) (gain int) {
	clash := t.Weigh(c)
	bonus := t.Charisma(&c.Parties[spqr.Attackers]) - t.Charisma(&c.Parties[spqr.Defenders])
	// Three rolls stand for the ten.
	rolls := [3][2]int{clash.Hits(1 + bonus), clash.Hits(4 + bonus), clash.Hits(8 + bonus)}
	for party := range c.Parties {
		p := &c.Parties[party]
		heads, place, sum := t.Heads(p), 0, 0
		for top := range p.In {
			for id := range t.Stack(top) {
				checks := t.ChargeHits(c, party, id)
				place++
				for _, hits := range rolls {
					share := (hits[party] + heads - place) / heads
					for face, last := 0, 0; face < len(checks); face++ {
						if face == 0 || checks[face] != checks[face-1] {
							more := share + checks[face]
							breaks := t.Breaks(id, more, party, party == spqr.Attackers || !clash.ByPosition)
							last = (breaks*t.loss(id, 99) + (100-breaks)*t.loss(id, min(more, t.Room(id)-1))) / 100
						}
						sum += last
					}
				}
			}
		}
		gain += pick(party == spqr.Attackers, -sum, sum) / 30
	}
	return gain
}

// attack is the gain from adding a unit to the attack on what is in its front.
func (t *tactics) attack(id spqr.ID) int {
	foes := t.Targets(id)
	var alone spqr.Combat
	best := -9 * sure
	for _, foe := range foes.All() {
		var joint spqr.Combat
		near := t.EnemiesWithin(t.Units[foe].Pose, t.foe, 1)
		for _, friend := range near.All() {
			if friend != id && t.Marked(friend) && t.Holds(friend, t.Units[foe].Pose) && t.lone(friend) {
				t.Join(&joint, spqr.Attackers, friend)
			}
		}
		if joint.Parties[spqr.Attackers].N == 0 {
			t.Join(&alone, spqr.Defenders, foe)
			continue
		}
		t.Join(&joint, spqr.Defenders, foe)
		before := t.combat(&joint)
		t.Join(&joint, spqr.Attackers, id)
		if lead := &joint.Parties[spqr.Attackers].Named; t.Angle(t.Units[foe].Pose, t.Units[id].Pose) != spqr.Front {
			*lead = id
		}
		best = max(best, t.combat(&joint)-before)
	}
	if alone.Parties[spqr.Defenders].N == 0 {
		return best
	}
	// In a line, a neighbour will take the second defender.
	if t.Phase.Lines > 0 && t.Stage == spqr.Ordering && t.Counters[id].Type != spqr.PH {
		alone.Parties[spqr.Defenders].N = 1
	}
	t.Join(&alone, spqr.Attackers, id)
	return t.combat(&alone)
}

func (t *tactics) lone(id spqr.ID) bool {
	foes := t.Targets(id)
	return len(foes.All()) == 1
}

func (t *tactics) shot(id, target spqr.ID, harassing bool) int {
	shot := t.Aim(id, target, harassing)
	if shot.Victim == 0 {
		return 2
	}
	return shot.Tenths() * t.loss(shot.Victim, shot.Hits) * 3 / 20
}

// grouped is the gain from all the combats as they are now marked.
func (t *tactics) grouped(around spqr.ID) (gain int) {
	t.Group(&t.combats)
	all := t.combats.All()
	for i := range all {
		if t.Apart(all[i].Parties[spqr.Attackers].Members[0].Pose, t.Units[around].Pose) <= 3 {
			gain += t.combat(&all[i])
		}
	}
	return gain
}

// rateShock adds the standing attacks that pay, the first found first, and never calls one off.
func (t *tactics) rateShock(options []spqr.Action, scores []int32) {
	found := false
	for i, a := range options {
		switch scores[i] = -sure; {
		case a.Verb == spqr.Fight:
			scores[i] = 0
		case a.Verb == spqr.Spare:
			scores[i] = -99 * sure
		case !found:
			before := t.grouped(a.Unit)
			t.Units[a.Unit].Flags |= spqr.Standing
			scores[i] = int32(t.grouped(a.Unit) - before + t.zeal/2)
			t.Units[a.Unit].Flags &^= spqr.Standing
			found = scores[i] > 0
		}
	}
}

func (t *tactics) rateChoice(kind string, id spqr.ID) int {
	c, party := t.Matter.Fight, count(t.Counters[id].Side != t.Active)
	switch kind {
	case spqr.AskClash:
		c.Parties[party].Named = id
		return pick(party == spqr.Attackers, 1, -1) * t.combat(&c)
	case spqr.AskHit:
		if t.Room(id) <= 0 {
			return pick(t.Counters[id].Side == t.side, sure, -sure)
		}
		return pick(t.Counters[id].Side == t.side, -1, 1) * t.loss(id, 1)
	}
	return 30 * t.Counters[id].TQ
}
