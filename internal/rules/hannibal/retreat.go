package hannibal

import (
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

// longestRetreat is the most steps that a beaten army goes (HAN-57).
const longestRetreat = 4

// Trail is the spaces of a retreat in order, and Nowhere after its end.
type Trail [longestRetreat]Space

// Steps returns the trail's length.
func (p Trail) Steps() int {
	if n := slices.Index(p[:], Nowhere); n >= 0 {
		return n
	}
	return len(p)
}

// toll returns the units that a retreat loses by entering a space (HAN-59).
func (s *State) toll(side game.Side, at Space) int {
	n := s.UnitsAt(side.Other(), at.Outside()).Count()
	if s.Hostile(side).Has(at) {
		n++
	}
	return n
}

// Toll returns the units that a side loses along a trail.
func (s *State) Toll(side game.Side, p Trail) (n int) {
	for _, at := range p[:p.Steps()] {
		n += s.toll(side, at)
	}
	return n
}

// flight is the search for a beaten army's trails.
type flight struct {
	side   game.Side
	barred SpaceSet
	// Trails of length steps are sought that lose fewer units than limit. Least is the fewest that any has lost.
	steps, limit, least int
}

// retreats lists the trails to the nearest havens, and the longer ones that lose less (HAN-57, HAN-58).
func (s *State) retreats(menu []Action, side game.Side, f Force) []Action {
	b := &s.Battle
	first, never := s.Spaces[b.At].Roads, Only(b.At)
	switch {
	case side != s.Active:
		never = never.With(b.From)
	case b.Via == Road:
		first = Only(b.From)
	default:
		return menu
	}
	// A confined general keeps to his region if he can (HAN-4).
	for _, who := range [...]Generals{f.Generals, 0} {
		search := flight{side: side, barred: never.Or(s.Barred(side, Force{Units: f.Units, Generals: who}, b.At)), limit: MaxSpaces, least: MaxSpaces}
		for search.steps = 1; search.steps <= longestRetreat && search.limit > 0; search.steps++ {
			menu = s.extend(menu, &search, Trail{}, 0, first, f.Count(), 0)
			search.limit = search.least
		}
		if len(menu) > 0 {
			break
		}
	}
	return menu
}

func (s *State) extend(menu []Action, f *flight, trail Trail, n int, next SpaceSet, units, lost int) []Action {
	for at := range next.Less(f.barred).All {
		toll := s.toll(f.side, at)
		if toll > 0 && toll >= units || lost+toll >= f.limit || slices.Contains(trail[:n], at) {
			continue
		}
		trail[n] = at
		left := units - toll
		haven := !s.Field[f.side.Other()].Has(at) && (s.Held[f.side].Has(at) || s.UnitsIn(f.side, at).Count() > left)
		switch {
		case haven && n+1 == f.steps:
			menu, f.least = append(menu, Action{Verb: Retreat, Trail: trail}), min(f.least, lost+toll)
		case !haven && n+1 < f.steps:
			menu = s.extend(menu, f, trail, n+1, s.Spaces[at].Roads, left+s.UnitsAt(f.side, at.Outside()).Count(), lost+toll)
		}
	}
	return menu
}

// retreat takes a beaten army off the field, and returns how many units it loses on the way (HAN-57 to HAN-60).
func (s *State) retreat(t Table, side game.Side) (lost int) {
	b := &s.Battle
	at := b.At.Outside()
	f := s.ForceAt(side, at)
	if f.Train && !s.Walled[side].Has(b.At) {
		s.loseTrain(t) // HAN-73
	}
	if !f.empty() && s.ownCity(side, b.At) {
		s.takeRefuge(t, side, s.Besieged(b.At), s.wayBack(&s.Verdict, f) != 0 || len(s.retreats(t.Menu(), side, f)) > 0)
	}
	f = s.ForceAt(side, at)
	if f.Train = false; f.empty() {
		return 0
	}
	if home := s.wayBack(&s.Verdict, f); home != 0 {
		if lost, gone := s.goBack(t, f, home); gone {
			return lost
		}
	}
	menu := s.retreats(t.Menu(), side, f)
	if len(menu) == 0 {
		s.tell(t, "HAN-57", "The beaten army has no line of retreat.", about{side: side, at: b.At})
		s.lose(t, side, at, f.Units, "HAN-57")
		s.displace(t, f.Generals)
		return f.Count()
	}
	s.Task = Task{At: b.At, Units: f.Units}
	trail := game.Decide(t, side, AskRetreat, menu).Trail
	for i, to := range trail[:trail.Steps()] {
		if i > 0 {
			f = s.ForceAt(side, at) // friends on the way are swept along
			f.Train = false
		}
		s.part(t, side, &f, to)
		toll := s.toll(side, to)
		s.shift(side, f, at, to.Outside())
		text := "{force} retreats to {at}."
		if i > 0 {
			text = "The retreat goes on to {at}."
		}
		s.noteMove(t, scene.EventRetreat, "HAN-57", text, side, f, at, to.Outside())
		if i > 0 && side == Carthage && s.Train == at.Space() {
			s.loseTrain(t)
		}
		s.tidy(t)
		at = to.Outside()
		stragglers := s.chooseLosses(t, side, to, f.Units, toll, false)
		s.lose(t, side, at, stragglers, "HAN-59")
		f.Units, lost = f.Minus(stragglers), lost+toll
	}
	s.unsettled |= f.Generals
	s.spend(side, f, at.Space())
	return lost
}

// part displaces those of a retreating force's generals who may not enter a space (HAN-4).
func (s *State) part(t Table, side game.Side, f *Force, to Space) {
	for g := range f.Generals.All {
		if s.Barred(side, Force{Generals: One(g)}, Nowhere).Has(to) {
			s.displace(t, One(g))
			f.Generals &^= One(g)
		}
	}
}
