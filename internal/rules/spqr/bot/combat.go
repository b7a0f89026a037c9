package bot

import (
	"punica/internal/ai"
	"punica/internal/rules/spqr"
)

// worth is what a unit is worth. Elephants count for more than their rout points.
func (t *tactics) worth(id spqr.ID) int {
	k := &t.Counters[id]
	return 100 * (k.Points() + 2*count(k.Type == spqr.EL))
}

// wear is the harm done to a unit that has some hits. It rises faster as they near its TQ.
// A rout costs more than the unit's points, since it opens the line and crashes through friends.
func (t *tactics) wear(id spqr.ID, hits int) int {
	tq, s := t.Limit(id), &t.scales[t.Counters[id].Side&1]
	if hits >= tq {
		return t.worth(id) * pick(t.Units[id].Is(spqr.Routed), s.death, s.rout) / 100
	}
	return t.worth(id) * hits * (s.straight*tq + s.rising*hits) / (100 * tq * tq)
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
func (t *tactics) strain(id spqr.ID, hits int) int { return t.loss(id, hits) * t.thrift / 100 }

// prospect remembers a gain by all that it depends on. Under house rules, which may heed anything, that takes in the clash.
type prospect struct {
	key        uint64
	clash      spqr.Clash
	view, gain int
}

// condition sums up a unit or stack for a prospect, in 30 bits.
func (t *tactics) condition(id spqr.ID) uint64 {
	u := &t.Units[id]
	return uint64(id) | uint64(u.Under)<<9 | uint64(u.Hits&15)<<18 | uint64(t.Units[u.Under].Hits&15)<<22 |
		uint64(u.Flags&(spqr.Routed|spqr.Column))<<26 | uint64(count(u.Ammo[0] == spqr.NoAmmo))<<29
}

// prospect is what one unit would gain by charging another from an angle, on open ground.
func (t *tactics) prospect(att, def spqr.ID, angle spqr.Arc) int {
	key := t.condition(att)<<32 | t.condition(def)<<2 | uint64(angle)
	known := &t.prospects[(key+uint64(t.view)<<40)*0x9e3779b97f4a7c15>>32%uint64(len(t.prospects))]
	if stale := known.key != key || known.view != t.view; stale || t.HouseRules != nil {
		if clash := t.Prospect(att, def, angle); stale || known.clash != clash {
			*known = prospect{key, clash, t.view, t.weighProspect(att, def, clash)}
		}
	}
	return known.gain
}

func (t *tactics) weighProspect(att, def spqr.ID, clash spqr.Clash) int {
	var c spqr.Combat
	t.Join(&c, spqr.Attackers, att)
	t.Join(&c, spqr.Defenders, def)
	easy := t.Counters[def].Type == spqr.SK || t.Units[def].Is(spqr.Routed)
	return t.exchange(&c, clash, 0, func(party int, id spqr.ID) (hits [10]int) {
		for face := t.Limit(id) + 1; face < len(hits) && (party == spqr.Defenders || !easy); face++ {
			hits[face] = face - t.Limit(id)
		}
		return hits
	})
}

// attack is the gain from adding a unit to the attack on what is in its front.
func (t *tactics) attack(id spqr.ID) int {
	foes := t.Targets(id)
	var alone spqr.Combat
	best, shared := -9*sure, spqr.ID(0)
	for _, foe := range foes.All() {
		var joint spqr.Combat
		helped := false
		near := t.EnemiesWithin(t.Units[foe].Pose, t.foe, 1)
		for _, friend := range near.All() {
			switch {
			case friend == id || !t.Holds(friend, t.Units[foe].Pose):
			case !t.Marked(friend):
				helped = helped || t.Counters[friend].Type != spqr.SK && t.prospect(friend, foe, spqr.Front)+t.grit >= 0
			case t.lone(friend) || t.Units[foe].Tail != spqr.Nowhere:
				t.Join(&joint, spqr.Attackers, friend)
			default:
				helped = true
			}
		}
		switch {
		case joint.Parties[spqr.Attackers].N > 0:
			best = max(best, t.joining(&joint, id, foe))
		case helped && shared == 0:
			shared = foe
		default:
			t.Join(&alone, spqr.Defenders, foe)
		}
	}
	if defenders := &alone.Parties[spqr.Defenders]; defenders.N == 0 && shared == 0 {
		return best
	} else if defenders.N == 0 {
		t.Join(&alone, spqr.Defenders, shared)
	} else if t.Phase.Lines > 0 && t.Stage == spqr.Ordering && t.Counters[id].Type != spqr.PH {
		defenders.N = 1 // A neighbour in the line will take the second.
	}
	t.Join(&alone, spqr.Attackers, id)
	return t.combat(&alone)
}

// joining is what a unit adds to its friends' attack on an enemy.
func (t *tactics) joining(c *spqr.Combat, id, foe spqr.ID) int {
	t.Join(c, spqr.Defenders, foe)
	attackers, at := &c.Parties[spqr.Attackers], t.Units[foe].Pose
	lead := func(id spqr.ID) {
		if t.Angle(at, t.Units[id].Pose) > t.Angle(at, t.Units[attackers.Named].Pose) {
			attackers.Named = id
		}
	}
	for friend := range attackers.In {
		lead(friend)
	}
	before := t.combat(c)
	t.Join(c, spqr.Attackers, id)
	lead(id)
	return t.combat(c) - before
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
	return shot.Tenths() * t.loss(shot.Victim, shot.Hits) * 7 / 100
}

// duel is the worth of an ordered shot, less that of the answer to it.
func (t *tactics) duel(id, target spqr.ID, harassing bool) int {
	gain := t.shot(id, target, harassing)
	if target < spqr.MaxUnits && t.Units[target].Ammo[0] != spqr.NoAmmo && !t.Units[target].Is(spqr.Routed) &&
		(harassing || t.Apart(t.Units[id].Pose, t.Units[target].Pose) <= t.Counters[target].Missile.Reach()) {
		// Legionaries have only one throw, so to draw it costs nothing.
		gain -= t.shot(target, id, harassing) * count(t.Counters[target].Type != spqr.LG)
	}
	return gain
}

// rateShock adds the standing attacks that pay, the best first, and never calls one off.
func (t *tactics) rateShock(options []spqr.Action, scores []int32) {
	again := count(t.shrewd) * t.momentum() * 55 / 100 // Another phase may finish what this one starts.
	for i := range options {
		switch a := &options[i]; a.Verb {
		case spqr.Spare:
			scores[i] = ai.Unrated
		case spqr.Attack:
			t.Units[a.Unit].Flags |= spqr.Standing
			scores[i] = int32(2*(t.attack(a.Unit)+t.grit+again+t.impatience/2) - 1)
			t.Units[a.Unit].Flags &^= spqr.Standing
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
