package bot

import (
	h "punica/internal/rules/hannibal"
)

// stride is what a movement point nearer to an aim is worth to a full army.
const stride = 45

// aim is somewhere that an army wants to be.
type aim struct {
	to    *distances
	worth int
}

// plan is what the marching general's options share.
type plan struct {
	leader h.General
	force  h.Force
	here   h.Space
	// invader is set if his aims lie in Italy.
	invader bool
	// concern is where he stops to win markers and sieges.
	concern h.SpaceSet
	// watched is where an enemy army could intercept him.
	watched h.SpaceSet
	// behind is what setting out gains or loses in the space that he leaves.
	behind int
	// post is the region that he alone guards, and duty what it costs to leave it.
	post h.Region
	duty int
}

// fit gives the marching general the force that he should take, whatever the dials now say.
// He leaves a unit on an enemy marker for a later card to flip, and a garrison in the capital.
func (t *tactics) fit() plan {
	m := &t.March
	here, all := m.At.Space(), min(m.Pool.Count(), 10)
	m.Force.Generals = m.Pool.Generals
	for g := range (m.Pool.Generals &^ h.One(m.Leader)).All {
		wanted := m.Stack.Count()-all >= 3 || t.side == h.Rome || m.Force.Generals.Count() > 2 && t.Cities.And(t.Held[t.side]).Has(here)
		if lo, hi := m.Bounds(m.Force.Generals &^ h.One(g)); lo <= hi && (wanted || t.Generals[g].Confined != h.NoRegion) {
			m.Force.Generals &^= h.One(g)
		}
	}
	p, spare := plan{leader: m.Leader, here: here, concern: t.World, watched: t.Watched(t.foe)}, m.Stack.Count()-1
	if p.invader = t.invades(m.Leader, here); p.invader && !t.Regions[h.Italy].Empty() {
		p.concern = t.Regions[h.Italy]
	}
	switch {
	case here == t.Sides[t.side].Capital:
		all = min(all, max(m.Stack.Count()-2, 3))
	case t.detaches(&p, here, m.Stack.Count()):
		all = min(all, spare)
	}
	m.Force.Elephants = m.Pool.Elephants
	m.Resize(all)
	if p.force = m.Force; m.Force.Count() < m.Stack.Count() {
		p.behind = t.foothold(here) * 3 / 4
	}
	t.chooseAims(&p)
	return p
}

// invades reports whether a general is Hannibal, and in Italy or in time to get there and do some good.
func (t *tactics) invades(g h.General, at h.Space) bool {
	if g != t.Supreme || t.Turn < t.LastTurn {
		return g == t.Supreme
	}
	for p := range t.Scoring.All {
		// A card takes him 4 MP, and it takes three more to make a province change sides.
		if away := int(t.atlas.province[p][at]); t.Provinces[p].Region == h.Italy && away <= 4*max(t.look().cards-2, 0) {
			return true
		}
	}
	return false
}

// detaches reports whether an army can spare a unit to hold an enemy marker until it is flipped.
func (t *tactics) detaches(p *plan, at h.Space, units int) bool {
	return units > 3-t.style.thinness && t.look().cards > 0 && t.Markers(t.foe).And(p.concern).Has(at) && t.Scoring.Has(t.Spaces[at].Province) &&
		t.danger(p.leader, h.Force{Units: h.Units{Regular: uint8(units - 2)}}, at) < unit/2+t.style.daring
}

// chooseAims lists the provinces that an army could win and the intruders that it could beat, and finds what it must guard.
func (t *tactics) chooseAims(p *plan) {
	t.aims = t.aims[:0]
	var comrades h.SpaceSet
	for g := range (t.OnMap(t.side) &^ p.force.Generals).All {
		if at := t.Posts[g].Space(); t.UnitsIn(t.side, at).Count() >= 3 {
			comrades = comrades.With(at)
		}
	}
	invader := p.invader
	for province := range t.Scoring.All {
		land := &t.Provinces[province]
		worth := 0
		switch open := land.Spaces.And(t.Markers(t.foe)).Count(); {
		case invader && land.Region != h.Italy, t.atlas.province[province][p.here] > 15 && !invader && t.Berths() == 0:
			continue
		case t.Turn == t.LastTurn && t.Berths() == 0 && int(t.atlas.province[province][p.here]) > 4*t.look().cards:
			continue // he would have no card left to use there
		case invader && !p.concern.Has(p.here):
			worth = 5*unit + unit*land.Spaces.And(t.Held[t.side]).Count()/2
		case open == 0 && (t.Controls(t.side, province) || land.Spaces.And(t.Held[t.foe]).Empty()):
			continue
		case open == 0:
			worth = 2 * unit
		case t.Controls(t.side, province):
			worth = 3 * unit
		default:
			worth = 7*unit - 50*(land.Needed-t.Held[t.side].And(land.Spaces).Count())
		}
		if !comrades.And(land.Spaces).Empty() {
			worth -= 2 * unit
		}
		if invader {
			worth += more(20*unit, t.style.invasion)
		} else {
			worth += t.style.ambition + when(land.Region != t.Spaces[t.Sides[t.side].Capital].Region, t.style.raids)
			worth -= t.danger(p.leader, p.force, land.Spaces.First())
		}
		t.aims = append(t.aims, aim{&t.atlas.province[province], worth})
	}
	for g := range t.look().armies.All {
		at := t.Posts[g].Space()
		home := t.Spaces[t.Sides[t.side].Capital].Region == t.Spaces[at].Region
		if !invader && (home || t.side == h.Carthage && t.Spaces[at].Region == h.Spain) {
			own, foe := t.ArmyOf(t.side, p.force, p.leader, at), t.defenders(at)
			t.aims = append(t.aims, aim{&t.atlas.space[at], 6*unit + t.style.hunting + min(t.battle(&own, &foe, false), 2*unit)/2})
		}
	}
	region := t.Spaces[p.here].Region
	if comrades.And(t.Regions[region]).Empty() && !invader {
		switch {
		case t.side == h.Rome && region == h.Italy:
			p.post, p.duty = region, 8*unit
		case t.side == h.Carthage && (region == h.Spain || region == h.Africa):
			p.post, p.duty = region, 4*unit
		}
	}
}

// nearness is what a space is worth as a step toward the best aim.
func (t *tactics) nearness(p *plan, at h.Space) int {
	best, slope := 0, stride
	if p.invader {
		if slope = 2 * stride; !p.concern.Has(p.here) {
			slope = more(slope, t.style.invasion)
		}
	}
	for _, a := range t.aims {
		best = max(best, a.worth-slope*int(a.to[at]))
	}
	return best
}

// trip returns the force that a move brings, its last way, and what it gains or loses on the road.
func (t *tactics) trip(p *plan, a h.Action) (f h.Force, last h.Way, worth int) {
	f, last = p.force, t.routes.Legs[a.At].Way
	end := a.At
	if a.Verb != h.Move {
		end, last = t.routes.Quay, h.Sea
		if f.Count() > t.Berths() {
			f.Elephants = min(f.Elephants, uint8(t.Berths()))
			f.Regular = uint8(t.Berths()) - f.Elephants
		}
		worth -= unit/3 + t.style.voyages + (p.force.Count()-f.Count())*unit/3
		if !t.Unopposed(end, a.At, f.Count()) {
			modifier := t.PortModifier(end, nil) + t.PortModifier(a.At, nil) + t.FleetModifier(f.Count(), nil)
			for face := 1; face <= 6; face++ {
				worth -= [...]int{0, 4 * unit, f.Count()*unit + t.life(p.leader) + 9*unit}[h.VoyageOf(face+modifier)] / 6
			}
		}
	}
	for at := end; at != p.here; at = t.routes.Legs[at].From {
		if way := t.routes.Legs[at].Way; way == h.Pass || way == h.Alps {
			worth -= more(t.attrition(t.Crossing(way, f.Count())), t.style.hardship)
		}
		if at != a.At && p.watched.Has(at) {
			worth -= t.style.stealth
		}
		if t.Play.Effect == h.Charm && t.Markers(t.foe).And(t.Cards[t.Play.Card].Where).Less(t.Field[t.foe]).Has(at) {
			worth += t.marker(t.foe, at, -1)
		}
	}
	return f, last, worth
}

// destination is what a move is worth. One that cannot beat floor may get a figure that is too high, but not above floor.
func (t *tactics) destination(p *plan, a h.Action, floor int) int {
	f, last, worth := t.trip(p, a)
	worth += p.behind + t.standing(p, f, a.At)
	if a.Verb != h.Dock && t.Field[t.foe].Has(a.At) {
		own, foe := t.ArmyOf(t.side, f, p.leader, a.At), t.defenders(a.At)
		fight := t.battle(&own, &foe, last != h.Road)
		if t.Besieging[t.foe].Has(a.At) {
			fight += progress(t.prize(t.foe, a.At), int(t.Siege[a.At])+1) * odds(t.State, &own, &foe) / sure
		}
		switch {
		case fight < 0:
			return worth + 2*fight - unit
		case foe.Commander != 0:
			fight = fight * (9 - t.Generals[foe.Commander].Avoid) / 9
		case t.Cities.And(t.Held[t.foe]).Has(a.At) && foe.Count() <= t.Spaces[a.At].Walls:
			fight = t.deed(p, f, a.At)
		}
		worth += fight
	} else {
		worth += t.deed(p, f, a.At)
	}
	// With movement to spare he can leave a unit on a marker, and go on to another.
	onward := 0
	if a.Verb == h.Move && t.Markers(t.foe).Less(t.Field[t.side]).Has(a.At) {
		next := t.Spaces[a.At].Roads.And(t.Markers(t.foe)).Less(t.Field[t.side]).Count()
		onward = min(t.MovesLeft()-int(t.routes.Legs[a.At].Cost), 2*next, 3) * (unit + t.style.sweeps) / 2
	}
	if worth+onward <= floor {
		return worth
	}
	if onward > 0 && t.detaches(p, a.At, f.Count()) {
		worth += onward
	}
	f.Units = f.Plus(t.UnitsIn(t.side, a.At))
	return worth - t.danger(p.leader, f, a.At)
}

// staying returns what it is worth to halt, and what the general could do besides.
func (t *tactics) staying(p *plan) (idle, deed int) {
	stack := t.March.Stack
	if idle = t.standing(p, p.force, p.here); !t.March.At.IsInside() {
		idle -= t.danger(p.leader, stack, p.here)
		deed = t.deed(p, stack, p.here)
	}
	return idle, deed
}

func (t *tactics) sortie(p *plan) int {
	own, foe := t.ArmyOf(t.side, p.force, p.leader, p.here), t.defenders(p.here)
	return t.battle(&own, &foe, false)
}

// best returns the marching general's best move, if any is worth more than floor.
func (t *tactics) best(p *plan, floor int) (move h.Action, worth int) {
	t.Survey(&t.routes)
	move, worth = h.Action{Verb: h.Halt}, floor
	for verb, spaces := range [...]h.SpaceSet{t.routes.Land, t.routes.Sea, t.routes.Harbours} {
		for at := range spaces.All {
			a := h.Action{Verb: h.Move + h.Verb(verb), At: at}
			w := t.destination(p, a, worth)
			if t.worths[verb][at] = int32(w); w > worth {
				move, worth = a, w
			}
		}
	}
	return move, worth
}

// prospect is what activating a general under the card in play would gain.
func (t *tactics) prospect(g h.General) int {
	if f := t.Stack(t.side, t.Posts[g]); t.Commander(f.Generals) != g && f.Count() < 15 {
		return -unit
	}
	t.Begin(g)
	p := t.fit()
	idle, deed := t.staying(&p)
	if t.March.At.IsInside() && t.Field[t.foe].Has(p.here) && p.force.Count() > 0 && !t.Truce {
		deed = max(t.sortie(&p), 0)
	}
	_, worth := t.best(&p, idle+deed)
	return worth - idle
}

// rateMarch sets the dials for the best move, and then makes it.
func (t *tactics) rateMarch(options []h.Action, scores []int32) {
	now := t.March.Force
	p := t.fit()
	idle, deed := t.staying(&p)
	move, worth := t.best(&p, idle+deed+unit/10*(1+t.March.Spent))
	for i, a := range options {
		score := never
		switch {
		case a.Verb == h.Halt:
			score = idle
		case a == move:
			score = worth
		case a.Verb >= h.Move && a.Verb <= h.Dock:
			// The figure is too rough to act on, but tells the planner what else to try.
			score = int(t.worths[a.Verb-h.Move][a.At]) - 2*int(t.Slip())
		case a.Verb == h.Besiege:
			score = idle + t.assault(p.leader, t.March.Stack, p.here)
		case a.Verb == h.SallyOut:
			score = idle + t.sortie(&p)
		case a.Verb == h.Persuade:
			score = must
		}
		scores[i] = int32(score)
	}
	if move.Verb != h.Halt {
		steer(options, now, p.force, scores)
	}
}

// urgent reports whether the armies stand so that whoever plays first can strike.
func (t *tactics) urgent() bool {
	for g := range t.OnMap(t.side).All {
		f, at := t.Stack(t.side, t.Posts[g]), t.Posts[g].Space()
		if t.Commander(f.Generals) == g && t.danger(g, f, at) > 3*unit/2 {
			return true
		}
	}
	return false
}
