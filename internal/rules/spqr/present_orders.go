package spqr

import (
	"strings"

	"punica/internal/scene"
	"punica/internal/words"
)

// orderChoice words an option of the move, fire or shock segment.
func (s *State) orderChoice(a *Action) scene.Choice {
	c := scene.Choice{Piece: s.Counters[a.Unit].Key, Look: scene.LookHandled}
	say := func(format string, args ...int) { c.Label = s.words(format, args...) }
	switch a.Verb {
	case Done:
		c.Label, c.Look = "End orders", scene.LookDone
	case Defer:
		c.Label, c.Look, c.Hint = "Wait to be freed", "", "he acts once the enemy's zone no longer holds him"
	case Line:
		c.Label, c.Affects = "Command "+s.lineName(&a.Set), s.keys(&a.Set)
	case Pick:
		say("Move {u}", int(a.Unit))
	case Stay:
		say("Leave {u} where it is", int(a.Unit))
	case Summon:
		say("Move {l}", int(a.Leader))
		c.Piece = s.Officers[a.Leader].Key
	case Lead:
		say(pick(a.Hex == s.Leaders[a.Leader].At, "Stay", "Ride to "+s.Name(a.Hex)))
		c.Piece, c.Cell = s.Officers[a.Leader].Key, s.Name(a.Hex)
	case Depart:
		say("Leave the field by {h}", int(a.Hex))
	case Move:
		w, _ := s.walk(a)
		c.Label, c.Cell = s.moveLabel(&w), s.Name(w.At)
	case Fire, Harass:
		c = s.shotChoice(a)
		c.Look = scene.LookHandled
	case Recover, Rally, Swap:
		c.Label = unitTools[a.Verb].Label + ": " + s.Counters[a.Unit].Label
	case Replace:
		say("Put a successor to "+s.Officers[a.Leader].Name+" on {h}", int(a.Hex))
		c.Cell, c.Look = s.Name(a.Hex), scene.LookMinor
	case Attack, Spare:
		say(pick(a.Verb == Attack, "Attack with {u}", "Call off the attack of {u}"), int(a.Unit))
		c.Look = pick(a.Verb == Attack, scene.LookAttack, scene.LookMinor)
	case Fight:
		c.Label, c.Look = pick(s.anyMarked(), "Fight", "No attacks"), scene.LookDone
	}
	return c
}

func (s *State) moveLabel(w *Walker) string {
	if w.Gone != 0 {
		return pick(w.Gone == Exit, "Get away by the exit", "Leave the field, and be lost")
	}
	return s.words(pick(w.Column, "To {h}, in column heading {f}", "To {h}, facing {f}"), int(w.At), int(w.Face))
}

// lineName is "the hastati and cohort line (12)".
func (s *State) lineName(line *Set) string {
	side, rows := s.side(line.first()), ^uint16(0)
	for id := range line.All {
		rows &= s.Counters[id].rows
	}
	name := "units"
	for r, row := range s.Armies[side].chart {
		if rows&(1<<r) != 0 && name == "units" {
			name = row.name
		}
	}
	if first := line.first(); s.Units[first].Where == Waiting {
		name += " of the " + s.Wings[s.Counters[first].Wing].Name
	}
	return "the " + name + " (" + s.words("{n}", line.Len()) + ")"
}

func (s *State) presentOrders(shown *scene.Question, q Question) {
	p, h := &s.Phase, &scene.Handling{Many: true}
	var pieces Set
	options := q.Options
	if q.Kind == AskMove {
		options = s.orderMenu(nil)
	}
	for _, a := range options {
		switch a.Verb {
		case Line:
			pieces.join(&a.Set)
			h.Sets = append(h.Sets, scene.Set{Label: words.Sentence(strings.TrimPrefix(s.lineName(&a.Set), "the ")), Pieces: s.keys(&a.Set)})
		case Summon:
			h.Pieces = append(h.Pieces, s.Officers[a.Leader].Key)
		case Pick, Fire, Recover, Rally, Swap:
			for id := range s.Stack(a.Unit) {
				pieces.Add(id)
			}
		}
	}
	rest := p.Line.and(&pieces)
	s.promptOrders(shown, rest.Len() > 0, len(h.Sets) > 0)
	if rest.Len() > 1 {
		h.Sets = append(h.Sets, scene.Set{Label: "The rest of the line", Pieces: s.keys(&rest)})
	}
	if h.Pieces = append(s.keys(&pieces), h.Pieces...); len(h.Pieces) > 0 {
		shown.Handling = h
	}
	if leader := &s.Leaders[p.Leader]; leader.Where == OnMap {
		area := scene.Overlay{Kind: scene.OverlayCommand, Label: "Range of " + s.leaderName(p.Leader), Rule: "SPQR-10"}
		for _, at := range s.Hexes {
			if s.reaches(p.Leader, at) {
				area.Cells = append(area.Cells, s.Name(at))
			}
		}
		shown.Overlays = []scene.Overlay{area}
	}
	s.offerRest(shown, q)
}

// promptOrders says what is left to the active leader: the rest of his line, a line that is on offer, or single orders.
func (s *State) promptOrders(shown *scene.Question, rest, offered bool) {
	p := &s.Phase
	lines, orders := s.Rated(p.Leader).Lines-p.Lines, several(s.OrdersLeft(), "order")
	prompt, help := "{l} has "+orders+" left.", "Select a unit, and then its place or its target."
	shown.Rule = "SPQR-19"
	if p.Lines > 0 {
		help = "Shock follows when the orders end. He gives no single orders after a line command."
	}
	switch {
	case s.Silenced(p.Leader):
		prompt, shown.Rule = "{l} is in an enemy zone, and can only send units into shock.", "SPQR-18"
		help = "End the orders to choose the attacks."
	case p.Lines > 0 && rest:
		prompt = "{l}: move the rest of the line" + pick(offered, ", command another,", "") + " or end the orders."
	case p.Lines > 0 && offered:
		prompt = "{l}: command another line, or end the orders."
	case p.Lines > 0:
		prompt = "The line has moved. Move {l} if you wish, and end the orders."
	case offered:
		prompt = "{l}: command " + several(lines, "line") + ", or give " + orders + "."
		help = "Select a line and drag it, or select a unit and then its place or its target. A phase has lines or single orders, not both."
	}
	if !s.mayEnd() {
		help, shown.Rule = "He has trumped, so he must give at least one order. "+help, "SPQR-17"
	}
	shown.Prompt, shown.Help = s.words(prompt, int(p.Leader)), help
}

// offerRest adds the shortcut that spends the remaining orders on the most worn units.
func (s *State) offerRest(shown *scene.Question, q Question) {
	next, shortcut := s.copy(), scene.Shortcut{Label: "Rest the most worn units"}
	for hits := int8(9); hits > 0; hits-- {
		for _, a := range q.Options {
			if a.Verb == Recover && s.Units[a.Unit].Hits == hits && next.orderFault(&a) == nil {
				next.book(&a)
				shortcut.Actions = append(shortcut.Actions, s.Format(a))
			}
		}
	}
	if shortcut.Actions != nil {
		shown.Shortcuts = append(shown.Shortcuts, shortcut)
	}
}

// combatOf returns the combat in which a unit would fight as things are grouped, or nil.
func (s *State) combatOf(id ID) *Combat {
	cs := new(Combats)
	s.Group(cs)
	for i := range cs.All() {
		if cs.all[i].Parties[Attackers].Has(id) {
			return &cs.all[i]
		}
	}
	return nil
}

// presentShock previews every combat, and each attack that could be added.
func (s *State) presentShock(shown *scene.Question, q Question) {
	cs, h := new(Combats), &scene.Handling{}
	s.Group(cs)
	section := scene.Section{Columns: []string{"Attackers", "Defenders", "Column", "Why", "Defender routs", "Attacker routs"}}
	for i := range cs.All() {
		c := &cs.all[i]
		odds := s.odds(c)
		var why []string
		for _, m := range odds.Rolls[0].Modifiers {
			why = append(why, m.Name+": "+m.Effect)
		}
		chance := func(i int) string {
			return s.words("{n}%", int(100*(odds.Outcomes[i].Chance+odds.Outcomes[1].Chance)+0.5))
		}
		section.Rows = append(section.Rows, scene.Row{Rule: "SPQR-64", Cells: []string{s.partyNames(&c.Parties[Attackers]), s.partyNames(&c.Parties[Defenders]),
			s.words("{n}", s.Weigh(c).Column), words.Sentence(strings.Join(why, "; ")), chance(0), chance(3)}})
		combat := scene.Combat{Odds: odds}
		for id := range c.Parties[Attackers].In {
			combat.Attackers, h.Pieces = append(combat.Attackers, s.Counters[id].Key), append(h.Pieces, s.Counters[id].Key)
		}
		for id := range c.Parties[Defenders].In {
			combat.Defenders = append(combat.Defenders, s.Counters[id].Key)
		}
		shown.Combats = append(shown.Combats, combat)
	}
	if cs.n > 0 {
		shown.Sheet, shown.Handling = &scene.Sheet{Title: "The combats", Sections: []scene.Section{section}}, h
	}
	all := scene.Shortcut{Label: "Attack with all who can"}
	for i, a := range q.Options {
		if a.Verb == Attack {
			next := s.copy()
			next.Units[a.Unit].Flags |= Standing
			shown.Choices[i].Odds = next.odds(next.combatOf(a.Unit))
			all.Actions = append(all.Actions, s.Format(a))
		}
	}
	if all.Actions == nil {
		shown.Prompt = "Review the combats, and then fight."
	} else {
		shown.Shortcuts = append(shown.Shortcuts, all)
	}
}

func (s *State) deployHandling() *scene.Handling {
	h := &scene.Handling{Many: true, Pieces: []string{}}
	for _, g := range s.groups {
		set := scene.Set{Label: words.Sentence(g.name)}
		for id := range g.units.All {
			if s.side(id) == s.Active && s.Placeable(id) {
				set.Pieces = append(set.Pieces, s.Counters[id].Key)
			}
		}
		if h.Pieces = append(h.Pieces, set.Pieces...); len(set.Pieces) > 1 {
			h.Sets = append(h.Sets, set)
		}
	}
	for l := range s.Armies[s.Active].Leaders {
		if s.postable(l) {
			h.Pieces = append(h.Pieces, s.Officers[l].Key)
		}
	}
	return h
}
