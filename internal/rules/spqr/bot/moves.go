package bot

import (
	"slices"

	"punica/internal/ai"
	"punica/internal/rules/spqr"
)

// shortlist holds the moves of a unit that are worth a thought: staying, and the best of each kind.
// A planner meets the same position again and again, so it is remembered by a key.
type shortlist struct {
	key uint64
	// size is the length of the menu, and n the number of moves.
	size, n int16
	moves   [14]struct {
		index int16
		score int32
	}
}

// add lists a move. A full list drops its worst, but never its first.
func (l *shortlist) add(index, score int) {
	at := int(l.n)
	if at == len(l.moves) {
		at = 1
		for i := range l.moves[1:] {
			at = pick(l.moves[i+1].score < l.moves[at].score, i+1, at)
		}
		if int32(score) <= l.moves[at].score {
			return
		}
	} else {
		l.n++
	}
	l.moves[at].index, l.moves[at].score = int16(index), int32(score)
}

// shortlist returns a unit's list. With no menu given, it makes its own if it has to.
func (t *tactics) shortlist(id spqr.ID, menu []spqr.Action) *shortlist {
	if t.digest == 0 {
		t.digest = t.Digest()
	}
	key := (t.digest + uint64(id)<<8 + uint64(t.manner) + uint64(t.view)<<24) * 0x9e3779b97f4a7c15
	l := &t.lists[key>>40%uint64(len(t.lists))]
	if l.key != key || menu != nil && len(menu) != int(l.size) {
		if menu == nil {
			t.menu = t.MoveMenu(t.menu[:0], id)
			menu = t.menu
		}
		l.key, l.size, l.n = key, int16(len(menu)), 0
		t.sift(t.moving(id), menu, l)
	}
	return l
}

func (t *tactics) rateMoves(options []spqr.Action, scores []int32) {
	for i := range scores {
		scores[i] = ai.Unrated
	}
	l := t.shortlist(t.Phase.Picked, options)
	for _, move := range l.moves[:l.n] {
		scores[move.index] = move.score
	}
}

// gain is what the best move of a unit gains over staying.
func (t *tactics) gain(id spqr.ID) (best int) {
	if t.Units[id].Where == spqr.Waiting {
		return t.promise(id)
	}
	l := t.shortlist(id, nil)
	for _, move := range l.moves[1:l.n] {
		best = max(best, int(move.score-l.moves[0].score))
	}
	return best
}

// harassing is the worth of harassment beyond its shots.
const harassing = 18

// reserve is the furthest from the enemy that a unit has reason to fall back.
const reserve = 8

// candidate is the best move so far of one kind.
type candidate struct {
	// kind is never 0.
	kind, index int
	end         spqr.Walker
	// score leaves out the risk. Of it, blow is the guess at the attack.
	hits, score, blow int
}

// sift fills a shortlist. Marches are of a kind if they end as far from the goal, and attacks if they take one enemy from one angle.
func (t *tactics) sift(m *mover, menu []spqr.Action, l *shortlist) {
	const marches, attacks = 12, 12
	var kinds [marches + attacks]candidate
	stay := -99 * sure
	if m.Where == spqr.OnMap {
		stay = t.ground(m, m.Pose) - t.risk(m, m.Pose)
		if _, _, blow := t.aimAt(m, m.Pose); blow > 0 && t.Phase.Lines == 0 {
			stay += blow // It can attack without an order.
		}
	}
	best, tired := stay, count(t.Tires(m.id))
	for i := range menu {
		a := &menu[i]
		if a.Verb != spqr.Move {
			score := stay
			if a.Verb == spqr.Harass {
				score += harassing + t.duel(m.id, a.Target, true) - t.strain(m.id, tired)
			}
			l.add(i, score)
			best = max(best, score)
			continue
		}
		p := t.Reckon(a)
		if p.Face%2 == 1 && !m.Is(spqr.Column) {
			continue // It never forms column.
		}
		if t.shrewd && m.Where == spqr.OnMap && m.goal.at(p.At) > max(m.goal.at(m.At)+1, reserve) {
			continue
		}
		c := candidate{kind: 1 + m.goal.at(p.At)%marches, index: i}
		slot := &kinds[c.kind-1]
		if t.Near(p.At, t.foe) || p.Tail != spqr.Nowhere && t.Near(p.Tail, t.foe) {
			if foe, arc, blow := t.aimAt(m, p); foe != 0 {
				c.kind, c.blow = marches+3*int(foe)+int(arc), blow
				slot = attackSlot(kinds[marches:], c.kind)
			}
		}
		if c.score = t.ground(m, p) + c.blow - a.Path.Len(); slot.kind == 0 || c.score > slot.score || m.runs && t.At(p.At).Exit {
			if t.price(m, a, &c, tired); slot.kind == 0 || c.score > slot.score {
				*slot = c
			}
		}
	}
	found := slices.DeleteFunc(kinds[:], func(c candidate) bool { return c.kind == 0 })
	slices.SortStableFunc(found, func(a, b candidate) int { return b.score - a.score })
	for i := range found {
		// A guess at an attack may be this much too low, and it leaves out any sequel or volley.
		const doubt, hidden = 80, 100
		c := &found[i]
		score := min(c.score, best) - doubt
		if c.score+doubt*count(c.kind > marches)+hidden*count(t.shrewd && (c.kind > marches || m.k.Type == spqr.SK)) > best {
			score = t.settle(m, &menu[c.index], c)
		}
		l.add(c.index, score)
		best = max(best, score)
	}
}

// attackSlot returns the place of a kind of attack: its own, an empty one, or else that of the worst.
func attackSlot(slots []candidate, kind int) *candidate {
	worst := &slots[0]
	for i := range slots {
		if c := &slots[i]; c.kind == kind || c.kind == 0 {
			return c
		} else if c.score < worst.score {
			worst = c
		}
	}
	return worst
}

// price follows a move by the rules, and takes from its score what it costs.
func (t *tactics) price(m *mover, a *spqr.Action, c *candidate, tired int) {
	if c.end = t.End(a); c.end.Gone != 0 {
		// The battle ends once nobody is left outside the camp, so a few stay until enough has got away (AFR-32).
		const rearguard = 4
		afield, margin := t.Escape(t.side)
		c.score = pick(afield > rearguard || margin+m.k.Points() > 0 || !t.garrisoned(), 9*sure, -99*sure)
		return
	}
	haste := count(m.k.Type == spqr.PH && int(c.end.MP) > m.k.MA)
	c.hits = int(c.end.Hits) + tired*(1+haste)
	c.score -= t.strain(m.id, c.hits) + 20*haste + sure*count(c.end.Column)
	if t.shrewd && c.end.Hits > 0 && m.Where == spqr.OnMap {
		c.score -= t.jostling(m, a)
	}
	if a.With != 0 {
		c.score += 100*count(m.Where == spqr.Waiting) - t.strain(a.With, c.hits)
	} else if m.Under != 0 {
		c.score -= 20
	}
	if top := t.Top(c.end.At); top != 0 && top != m.id {
		c.score -= 30
	}
}

// garrisoned reports whether the side has troops in the camp who might yet march out.
func (t *tactics) garrisoned() bool {
	for id := range t.Armies[t.side].Units {
		if u := &t.Units[id]; t.At(u.At).Camp && !u.Is(spqr.Routed) {
			return true
		}
	}
	return false
}

// settle works out a candidate's score in full.
func (t *tactics) settle(m *mover, a *spqr.Action, c *candidate) int {
	w := &c.end
	if w.Gone != 0 {
		return c.score
	}
	score := c.score - c.blow - t.risk(m, w.Pose)
	if t.shrewd && m.Where == spqr.OnMap {
		score += t.volley(m, w.Pose) - t.freshness(m)
	}
	if top := t.Top(w.At); m.Where == spqr.OnMap && c.hits < t.Room(m.id) && (top == 0 || top == m.id) && (t.Near(w.At, t.foe) || t.Near(w.Tail, t.foe)) {
		score += t.contact(m, a, w, c.hits)
	}
	return score
}
