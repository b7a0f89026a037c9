package bot

import "punica/internal/rules/spqr"

// mover is a unit whose places are being judged.
type mover struct {
	*spqr.Unit
	id spqr.ID
	k  *spqr.Counter
	// goal is the march from each hex to where it wants to be, and pace the worth of a hex of it.
	goal           *chart
	pace, standoff int
	// heads is 2 for a stack.
	heads   int
	runs    bool
	scouted bool
	dangers []danger
}

// moving takes up a unit. The result is valid until the next.
func (t *tactics) moving(id spqr.ID) *mover {
	if m := &t.mover; m.id != id {
		u := &t.Units[id]
		*m = mover{Unit: u, id: id, k: &t.Counters[id], goal: t.goal(id), pace: t.paceOf(id), standoff: t.standoffOf(id),
			heads: 1 + count(u.Under != 0), runs: t.running(id), dangers: m.dangers}
	}
	return &t.mover
}

// harasses reports whether a unit fights from a distance, for as long as it has missiles and patience.
func (t *tactics) harasses(id spqr.ID) bool {
	k := &t.Counters[id]
	return k.Type == spqr.SK || k.Type.Light() && t.Units[id].Ammo[0] != spqr.NoAmmo && t.zeal < sure/2
}

// zealOf is the worth of a unit's coming to blows, whatever the odds. Light troops would rather use their missiles,
// a phalanx stands better than it attacks, and cavalry that wins is spent.
func (t *tactics) zealOf(id spqr.ID) int {
	k := &t.Counters[id]
	switch {
	case t.running(id):
		return -200
	case t.harasses(id):
		return t.impatience + 40
	}
	return t.zeal*(1+count(t.Units[id].Under != 0 || k.Type == spqr.PH)) - 130*count(k.Type == spqr.PH) - 85*count(k.Type.Cavalry())
}

// standoffOf is how near a unit wants to be to the enemy without attacking.
func (t *tactics) standoffOf(id spqr.ID) int {
	k := &t.Counters[id]
	switch {
	case t.running(id):
		return 0
	case t.Room(id) <= 2 && k.Type != spqr.SK:
		return 4
	case t.harasses(id):
		return 2 + count(k.Type == spqr.LC)
	}
	return max(2, t.standoff-t.impatience/16)
}

// paceOf is the worth of a hex of progress to a unit. Skirmishers and elephants are of use only if they get there first.
func (t *tactics) paceOf(id spqr.ID) int {
	k := t.Counters[id].Type
	// A leader with no phase to follow would only bring it within the enemy's reach.
	return t.shrewdly(t.pace, 85+t.momentum()*45/100) * (1 + count(k == spqr.PH || k == spqr.SK) + 4*count(k == spqr.EL)) * (1 + 3*count(t.running(id)))
}

// ground is the worth of a pose, the enemy's blows aside.
func (t *tactics) ground(m *mover, p spqr.Pose) int {
	score := (t.progress(m, p) + t.dress(m, p)) * m.heads
	switch g := t.At(p.At); {
	case m.runs && g.Camp && !t.At(m.At).Camp:
		score -= 50 * sure
	case m.runs:
	case g.Tower && t.side == t.CampSide:
		score += 200
	case t.side == t.CampSide:
		// Defenders keep to the high ground.
		score -= m.pace * max(0, 6-t.Turn/2) * max(0, 4-int(g.Level))
	default:
		score += 3 * int(g.Level)
	}
	return score
}

// progress is the worth of a pose for the ground gained and the way that it faces.
func (t *tactics) progress(m *mover, p spqr.Pose) int {
	at := m.goal.at(p.At)
	here, turn := at, 0
	if p.Tail != spqr.Nowhere {
		here = (here + m.goal.at(p.Tail)) / 2
	}
	for _, n := range [2]int{-1, 1} {
		if ahead := t.Next(p.At, p.Face.Dir(n)); t.On(ahead) {
			turn += max(-1, min(1, m.goal.at(ahead)-at))
		} else {
			turn += 1 - 2*count(t.At(p.At).Exit)
		}
	}
	return -m.pace*(max(here, m.standoff)+turn) - 9*turn*count(t.shrewd) - max(0, m.standoff-max(2, here))
}

// dress is the worth of a pose in its line: beside friends who face the same way, and under a line command in step with them.
// It counts for more in an army that has too few orders to move its units singly.
func (t *tactics) dress(m *mover, p spqr.Pose) (score int) {
	inLine := t.Phase.Lines > 0
	for _, n := range [2]int{-3, 3} {
		friend := t.neighbour(p, n)
		if friend == 0 || friend == m.id {
			continue
		}
		f, fellow := &t.Units[friend], inLine && t.Phase.Line.Has(friend)
		if f.Face == p.Face && (!inLine || fellow && f.Is(spqr.Ordered) || t.Near(f.At, t.foe)) && !f.Is(spqr.Routed) {
			score += t.order + 14*count(fellow && f.At-f.Origin == p.At-m.At)
		}
	}
	if inLine && p.Face == m.Face && !m.runs {
		score += 12
	}
	return score * (400 + t.unwieldy) * (1 + 2*count(p.Tail != spqr.Nowhere)) / 400
}

// risk is the harm to expect in a pose, from the enemy and from being out of command.
func (t *tactics) risk(m *mover, p spqr.Pose) int {
	if m.runs {
		return t.threat(m, p) / 4
	}
	return t.threat(m, p) + 18*count(t.Phase.Lines == 0 && !t.ledAt(m.id, p.At))
}

// slips reports whether an enemy would withdraw before a unit could reach it.
func (t *tactics) slips(id, foe spqr.ID, gain int) bool {
	return gain > 30 && t.MayWithdraw(foe, id) && t.Apart(t.Units[id].Pose, t.Units[foe].Pose) > 1
}

// secondUnit is a guess at what a second unit adds to either party of a combat.
const secondUnit = 58

// blow is a guess at the worth of charging an enemy from an angle.
func (t *tactics) blow(id, foe spqr.ID, arc spqr.Arc) int {
	gain := t.prospect(id, foe, arc)
	if t.slips(id, foe, gain) {
		return t.pace
	}
	return gain + t.zealOf(id) + t.lastStraw(foe)
}

// lastStraw is the worth of attacking an enemy who dies if he is beaten, and whose death breaks his army (SPQR-100).
func (t *tactics) lastStraw(foe spqr.ID) int {
	k, left := &t.Counters[foe], t.Level(t.foe, spqr.Run)-t.Tallies[t.foe].Lost
	return sure * count(left > 0 && k.Points() >= left && (k.Type == spqr.SK || t.Units[foe].Is(spqr.Routed)))
}

// aimAt guesses at the attack from a pose: on which enemy if any, from which angle, and to what gain.
func (t *tactics) aimAt(m *mover, p spqr.Pose) (target spqr.ID, angle spqr.Arc, gain int) {
	if m.k.Type == spqr.SK {
		return 0, 0, 0
	}
	for from := range p.Halves {
		for _, n := range [2]int{-1, 1} {
			d := p.Face.Dir(n)
			foe := t.EnemyAt(t.Next(from, d), t.side)
			if foe == 0 || foe == target {
				continue
			}
			arc := t.Units[foe].Face.Arc(d.Back())
			if blow := t.blow(m.id, foe, arc); target == 0 {
				target, angle, gain = foe, arc, blow
			} else {
				gain = (gain+blow)/2 - secondUnit*count(t.Phase.Lines == 0)
			}
		}
	}
	return target, angle, gain
}

// contact is the worth of what a unit will do at the end of a move that brings it next to the enemy with some hits.
func (t *tactics) contact(m *mover, a *spqr.Action, w *spqr.Walker, hits int) (gain int) {
	was := *m.Unit
	var slippery spqr.ID
	if foe, arc, _ := t.aimAt(m, w.Pose); foe != 0 && t.slips(m.id, foe, t.prospect(m.id, foe, arc)) {
		slippery = foe
	}
	t.Put(m.id, a.With, w.Pose)
	m.Hits += int8(hits)
	switch foes := t.Targets(m.id); {
	case len(foes.All()) == 0 || m.k.Type == spqr.SK || w.Column:
		gain = -10
	case slippery != 0:
		gain = t.pace
	case w.Steps == 0:
		m.Flags |= spqr.Standing
		gain = max(0, t.attack(m.id)+t.zealOf(m.id))
	default:
		m.Flags |= spqr.Charging
		foe := foes.All()[0]
		if gain = t.attack(m.id) + t.zealOf(m.id) + t.lastStraw(foe); t.Units[foe].Ammo[0] != spqr.NoAmmo && t.Holds(foe, w.Pose) {
			gain -= t.shot(foe, m.id, false)
		}
		if m.Ammo[0] != spqr.NoAmmo {
			gain += t.shot(m.id, foe, false)
		}
		// The odds leave out what follows: a flank attack is not answered, a worn unit is soon broken, and a line may not keep up.
		gain += 60*count(t.Angle(t.Units[foe].Pose, w.Pose) != spqr.Front) - 26*int(m.Hits) - 80*count(t.Phase.Lines > 0)
		if t.shrewd {
			gain += t.sequel(m, foe)
		}
	}
	if a.Ride && t.Held(w.Pose, t.side) {
		gain -= pick(t.Officers[t.Phase.Leader].Rank == spqr.Commander, 30, 60) + 50*count(t.shrewd)
	}
	t.Put(m.id, was.Under, was.Pose)
	*m.Unit = was
	return gain
}
