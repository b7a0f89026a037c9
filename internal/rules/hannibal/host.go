package hannibal

import (
	"errors"
	"slices"

	"punica/internal/game"
	"punica/internal/rules/dba"
)

const (
	// maxContingents is the most provinces that can send one army allies.
	maxContingents = 8
	// mostSkirmishers is how many allied auxilia may fight as psiloi (LINK-16).
	mostSkirmishers = 2
)

// Host is the troops that a side picks for a battle on the table. It is secret until both have picked (LINK-17).
type Host struct {
	// Parts are the army's own elements and then each province's, with no gap between them.
	Parts [1 + maxContingents]Part
	// Skirmishers is how many of the allied auxilia fight as psiloi.
	Skirmishers uint8
}

// Part is the elements that come From one province, or from the army's units if that is 0.
type Part struct {
	From Province
	Mix  Mix
}

// parts returns the parts that are in use, the army's own first.
func (h *Host) parts() []Part {
	n := 1
	for n < len(h.Parts) && h.Parts[n].From != 0 {
		n++
	}
	return h.Parts[:n]
}

// called returns the provinces that send allies.
func (h *Host) called() (provinces Provinces) {
	for _, part := range h.Parts {
		provinces |= One(part.From)
	}
	return provinces
}

// allies returns all the allied elements, as their provinces send them.
func (h *Host) allies() (sum Mix) {
	for _, part := range h.parts()[1:] {
		for arm, n := range part.Mix {
			sum[arm] += n
		}
	}
	return sum
}

// fielded returns the allied elements as they fight.
func (h *Host) fielded() Mix {
	m := h.allies()
	m[dba.Ax], m[dba.Ps] = m[dba.Ax]-h.Skirmishers, m[dba.Ps]+h.Skirmishers
	return m
}

func (h *Host) skirmishLimit() uint8 { return min(h.allies()[dba.Ax], mostSkirmishers) }

// Fielded returns a side's elements in the battle in hand.
func (s *State) Fielded(side game.Side) Strength {
	a := s.Army(side)
	return s.strengthWith(&a, new(s.Hosts[side].allies()).Count())
}

// listOf returns the limits on a part of a side's host.
func (s *State) listOf(side game.Side, from Province) List {
	if from != 0 {
		return s.Provinces[from].Contingent
	}
	return s.Sides[side].ListFor(s.Fielded(side).Own / elementsPerUnit)
}

func (s *State) suggestPart(side game.Side, from Province) Part {
	l := s.listOf(side, from)
	return Part{from, l.suggest()}
}

// suggestHost gives a side a sensible legal army, with the strongest allies that it may call.
func (s *State) suggestHost(side game.Side) {
	a, h := s.Army(side), &s.Hosts[side]
	*h = Host{}
	for i := range min(s.callable(&a).Count(), a.MostAllies) {
		best := &h.Parts[1+i]
		for p := range (s.callable(&a) &^ h.called()).All {
			if part := s.suggestPart(side, p); part.Mix.might() > best.Mix.might() {
				*best = part
			}
		}
	}
	h.Parts[0] = s.suggestPart(side, 0)
}

// array readies a battle for the table: allies may desert, and each side picks its army (LINK-17, LINK-31).
// With quick odds for every battle, nobody is asked.
func (s *State) array(t Table) {
	order := [...]game.Side{s.Active, s.Active.Other()}
	for _, side := range order {
		if !s.Quick {
			s.subvert(t, side)
		}
	}
	for _, side := range order {
		s.suggestHost(side)
	}
	for _, side := range order {
		if !s.Quick {
			s.pickHost(t, side)
		}
	}
	s.Phase = Fighting
	if t.Watching() {
		s.noteHosts(t)
	}
}

// subvert lets a side make some of the enemy's allies stay away.
func (s *State) subvert(t Table, side game.Side) {
	for {
		foe := s.Army(side.Other())
		c := s.window(t, side, s.subversions(s.callable(&foe)))
		if c == 0 {
			return
		}
		s.Battle.Deserted |= foe.Allies & s.Cards[c].Provinces
	}
}

// subversions returns the cards that would keep any of some allies from the battle in hand (CARD-31, CARD-32).
func (s *State) subversions(allies Provinces) (cards Cards) {
	for c := range s.covering(AlliesDesert, s.Battle.At).All {
		if allies&s.Cards[c].Provinces != 0 {
			cards |= One(c)
		}
	}
	return cards
}

// pickHost lets a side change its army until it accepts it. The army is legal after every change: what one
// type gains, the types that were set longest ago give up, so any legal army can be reached.
func (s *State) pickHost(t Table, side game.Side) {
	var order [arms]dba.Type
	for i := range order {
		order[i] = arms - 1 - dba.Type(i)
	}
	for h := &s.Hosts[side]; ; h.Skirmishers = min(h.Skirmishers, h.skirmishLimit()) {
		menu := s.hostMenu(t.Menu(), side)
		if len(menu) == 1 {
			return
		}
		switch a := t.Ask(Question{Side: side, Kind: AskArmy, Secret: true, Options: menu}); a.Verb {
		case Enrol:
			l, at := s.listOf(side, a.Land), slices.Index(order[:], a.Arm)
			l.set(&h.Parts[h.place(a.Land)].Mix, a.Arm, a.N, order[:])
			copy(order[at:], order[at+1:])
			order[arms-1] = a.Arm
		case Call:
			h.Parts[a.N] = s.suggestPart(side, a.Land)
			if own := s.listOf(side, 0); !own.Allows(h.Parts[0].Mix) {
				h.Parts[0].Mix = own.suggest() // larger allies leave less room on a full table
			}
		case Skirmish:
			h.Skirmishers = a.N
		default:
			return
		}
	}
}

// place returns the index of the part from a province, or -1.
func (h *Host) place(from Province) int {
	return slices.IndexFunc(h.parts(), func(p Part) bool { return p.From == from })
}

// hostMenu offers the army as it is, and then each change to it.
func (s *State) hostMenu(menu []Action, side game.Side) []Action {
	a, h := s.Army(side), &s.Hosts[side]
	menu = append(menu, Action{Verb: Done})
	for i, part := range h.parts() {
		for p := range (s.callable(&a) &^ h.called()).All {
			if i > 0 {
				menu = append(menu, Action{Verb: Call, N: uint8(i), Land: p})
			}
		}
		l := s.listOf(side, part.From)
		for arm := range arms {
			for n, hi := l.Range(arm); n <= hi; n++ {
				if n != int(part.Mix[arm]) {
					menu = append(menu, Action{Verb: Enrol, Land: part.From, Arm: arm, N: uint8(n)})
				}
			}
		}
	}
	for n := range h.skirmishLimit() + 1 {
		if n != h.Skirmishers {
			menu = append(menu, Action{Verb: Skirmish, N: n})
		}
	}
	return menu
}

// auditHost checks that a side's army keeps to its lists.
func (s *State) auditHost(side game.Side) error {
	a, h := s.Army(side), &s.Hosts[side]
	sent := len(h.parts()) - 1
	legal := h.Parts[0].From == 0 && h.called()&^s.callable(&a) == 0 && h.called().Count() == sent &&
		sent == min(s.callable(&a).Count(), a.MostAllies) && h.Skirmishers <= h.skirmishLimit()
	for _, part := range h.parts() {
		legal = legal && new(s.listOf(side, part.From)).Allows(part.Mix)
	}
	if !legal {
		return errors.New(s.Sides[side].Name + "'s army breaks its lists")
	}
	return nil
}
