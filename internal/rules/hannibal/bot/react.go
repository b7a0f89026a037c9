package bot

import h "punica/internal/rules/hannibal"

// marcher returns the marching army as it would fight in a space.
func (t *tactics) marcher(at h.Space) h.Army {
	return t.ArmyOf(t.March.Side, t.March.Force, t.March.Leader, at)
}

// stand is what it is worth to meet the marching army in a space with a force.
func (t *tactics) stand(f h.Force, commander h.General, at h.Space, intercepts bool) int {
	attacker, own := t.marcher(at), t.ArmyOf(t.side, f, commander, at)
	if own.Intercepted = intercepts; f.Count() == 0 {
		return -t.life(commander)
	}
	return -t.battle(&attacker, &own, t.March.Via != h.Road)
}

func (t *tactics) rateReaction(kind string, a h.Action) int {
	switch m := &t.Muster; kind {
	case h.AskAvoid:
		stand := t.stand(m.Stack, t.Commander(m.Stack.Generals), m.At.Space(), false)
		switch a.Verb {
		case h.Decline:
			return stand + t.style.standing - unit/2
		case h.Avoid:
			return max(t.refuge(m.Force, a.At)/8, -unit/3)
		}
		return never
	case h.AskIntercept:
		switch a.Verb {
		case h.No:
			return 0
		case h.Yes:
			return t.ambush(m)
		case h.Lead:
			if other := t.Detachment(a.Who, false); t.ambush(&other) > max(t.ambush(m), 0) {
				return must + t.ambush(&other)
			}
		}
		return never
	case h.AskCaught:
		return t.rateCaught(a)
	case h.AskCounter:
		if a.Verb == h.Decline {
			return 0
		}
		return t.rateCounter(a.Card)
	case h.AskRetreat:
		return t.refuge(h.Force{Units: t.Task.Units}, a.Trail[a.Trail.Steps()-1])/4 - 2*unit*t.Toll(t.side, a.Trail)
	case h.AskWithdraw:
		return t.refuge(t.ForceAt(t.side, t.Battle.At.Outside()), a.At)
	case h.AskLosses:
		return -unit * int(a.N)
	}
	return t.rateDuel(kind, a)
}

// refuge is how good a space is to fall back to: among friends, and toward home.
func (t *tactics) refuge(f h.Force, at h.Space) int {
	worth := 20*min(t.UnitsIn(t.side, at).Count(), 10-f.Count()) + 10*t.Spaces[at].Roads.And(t.Held[t.side]).Count()
	if t.side == h.Rome {
		worth -= 5 * min(int(t.atlas.space[t.Sides[h.Rome].Capital][at]), 8)
	}
	return worth
}

// ambush is what an attempt to intercept is worth. Catching a lone general only turns him back.
func (t *tactics) ambush(m *h.Muster) int {
	at := t.March.At.Space()
	if t.March.Force.Count() == 0 {
		return -unit
	}
	f := m.Force
	f.Units = f.Plus(t.UnitsAt(t.side, at.Outside()))
	return t.stand(f, m.Leader, at, true) - unit/3 + t.style.ambushes
}

func (t *tactics) rateCaught(a h.Action) int {
	if a.Verb != h.Fight {
		return -unit/3 - t.style.stubborn
	}
	at := t.March.At.Space()
	own, foe := t.marcher(at), t.defenders(at)
	foe.Intercepted, foe.Cornered = true, t.March.Cornered
	return t.battle(&own, &foe, t.March.Via != h.Road)
}

// rateCounter is what a counter card gains now, beyond its value if kept.
func (t *tactics) rateCounter(c h.Card) int {
	m := &t.March
	switch t.Cards[c].Effect {
	case h.HostileTribes, h.Storms:
		return (m.Force.Count() - 3) * unit / 2
	case h.BadWeather:
		at := m.Next.To
		if at == h.Nowhere {
			at = m.At.Space()
		}
		switch own := t.ForceAt(t.side, at.Outside()); {
		case t.WeatherCanWait():
			return never
		case own.Count() > 1:
			return -t.stand(own, t.Commander(own.Generals), at, false) - unit/2
		case m.Next.Way == h.Sea || m.Next.Way == h.Alps:
			return (m.Force.Count() - 4) * unit
		}
		return -unit
	}
	return (min(t.Army(t.side).Count(), t.Army(t.foe).Count())*2 - 5) * unit / 2
}

// rateShelter puts behind the walls those who would do badly outside them.
func (t *tactics) rateShelter(q h.Question, scores []int32) {
	m := &t.Muster
	at, target := m.At.Space(), m.Pool
	fits := m.Stack.Count() <= t.Spaces[at].Walls
	switch {
	case q.Kind == h.AskDivide:
	case q.Kind == h.AskRefuge && !fits && m.Force.Generals == 0:
		target = h.Force{Units: h.Units{Regular: uint8(min(m.Stack.Count()/4, 2))}}
	case q.Kind == h.AskRefuge:
	case t.side != t.Active && t.stand(m.Stack, t.Commander(m.Stack.Generals), at, false) > 0:
		target = h.Force{}
	case !fits && m.Stack.Generals != 0:
		target = h.Force{Units: t.UnitsAt(t.side, at.Inside())}
	}
	if steer(q.Options, m.Force, target, scores) {
		return
	}
	scores[len(scores)-1] = must
}
