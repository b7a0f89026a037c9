package hannibal

import (
	"fmt"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// words lists the elements as "2 cavalry, 6 blades".
func (m *Mix) words() string {
	var parts []string
	for arm := range arms {
		if m[arm] > 0 {
			parts = append(parts, fmt.Sprint(m[arm], " ", arm.Troop().Name))
		}
	}
	return strings.Join(parts, ", ")
}

func span(lo, hi int) string {
	if lo == hi {
		return strconv.Itoa(lo)
	}
	return fmt.Sprint(lo, " to ", hi)
}

// limits lists what the list allows, as "0 to 1 cavalry, 1 to 3 blades".
func (l *List) limits() string {
	var parts []string
	for arm := range arms {
		if l.Most[arm] > 0 {
			parts = append(parts, span(int(l.Least[arm]), int(l.Most[arm]))+" "+arm.Troop().Name)
		}
	}
	return strings.Join(parts, ", ")
}

const (
	alliesGroup = "Allies"
	skirmishers = "Allied auxilia as psiloi"
)

// dialOf returns the dial that a change to a side's army turns, and the value that it gives it.
func (s *State) dialOf(side game.Side, a Action) (dial scene.Dial, label string) {
	h := &s.Hosts[side]
	switch a.Verb {
	case Call:
		return scene.Dial{Name: fmt.Sprint("Province ", a.N), Group: alliesGroup, Value: s.provinceName(h.Parts[a.N].From)}, s.provinceName(a.Land)
	case Skirmish:
		dial = scene.Dial{Name: skirmishers, Group: alliesGroup, Value: fmt.Sprint(h.Skirmishers)}
	default:
		mix, name := &h.Parts[h.place(a.Land)].Mix, a.Arm.Troop().Name
		dial = scene.Dial{Name: words.Sentence(name), Group: fmt.Sprint("Your own ", count(mix.Count(), "element")), Value: fmt.Sprint(mix[a.Arm])}
		if a.Land != 0 {
			dial.Name, dial.Group = s.provinceName(a.Land)+": "+name, alliesGroup
		}
	}
	return dial, fmt.Sprint(a.N)
}

// presentHost shows the army builder.
func (s *State) presentHost(q Question, out *scene.Question) {
	for i, a := range q.Options {
		if a.Verb == Done {
			continue
		}
		dial, label := s.dialOf(q.Side, a)
		if n := len(out.Dials); n == 0 || out.Dials[n-1].Name != dial.Name {
			out.Dials = append(out.Dials, dial)
		}
		out.Choices[i] = scene.Choice{Label: label, Dial: dial.Name}
		if a.Verb == Call {
			out.Choices[i].Hint = s.Provinces[a.Land].Contingent.limits()
		}
	}
	foe := s.Army(q.Side.Other())
	out.Sheet = &scene.Sheet{Title: s.battleName(), Sections: []scene.Section{s.hostSection(q.Side), {
		Title: "The enemy", Side: s.Sides[foe.Side].ID,
		Rows: []scene.Row{row("LINK-17", words.Sentence(s.forceName(foe.Force))+": "+count(s.Strength(&foe).Count(), "element")+" in all, picked in secret.")},
	}}}
}

func row(rule string, cells ...string) scene.Row { return scene.Row{Cells: cells, Rule: rule} }

// hostSection sets a side's army beside its limits.
func (s *State) hostSection(side game.Side) scene.Section {
	a, h, k := s.Army(side), &s.Hosts[side], s.Fielded(side)
	section := scene.Section{Title: "Your army: " + count(k.Count(), "element"), Side: s.Sides[side].ID, Columns: []string{"From", "Elements", "Limits"}}
	add := func(has bool, rule string, cells ...string) {
		if has {
			section.Rows = append(section.Rows, row(rule, cells...))
		}
	}
	own := s.listOf(side, 0)
	add(k.Own > 0, "LINK-3", count(k.Own/elementsPerUnit, "unit"), h.Parts[0].Mix.words(), own.limits())
	add(k.Elephants > 0, "LINK-2", count(k.Elephants, "elephant unit"), fmt.Sprint(k.Elephants, " elephants"), "One for each unit")
	for _, part := range h.parts()[1:] {
		add(true, "LINK-14", s.provinceName(part.From), part.Mix.words(), s.Provinces[part.From].Contingent.limits())
	}
	add(h.Skirmishers > 0, "LINK-16", "Of those auxilia", fmt.Sprint(h.Skirmishers, " as psiloi"), span(0, mostSkirmishers))
	add(k.Local > 0, "LINK-13", words.Sentence(localNames[side]), s.locals(&a).words(), "Always these")
	return section
}

// whyNotEnrol explains a change to an army that is not on offer.
func (s *State) whyNotEnrol(side game.Side, a Action) error {
	switch h := &s.Hosts[side]; {
	case a.Verb == Skirmish && a.N > h.skirmishLimit():
		return game.Refuse("LINK-16", "Only allied auxilia can fight as psiloi, and at most %d of them.", mostSkirmishers)
	case a.Verb == Call, a.Verb == Enrol && h.place(a.Land) < 0:
		return game.Refuse("LINK-15", "Allies come once from each province that you control in the battle's region, and to Rome in Italy from at most two.")
	case a.Verb == Enrol:
		l, rule := s.listOf(side, a.Land), "LINK-3"
		if a.Land != 0 {
			rule = "LINK-14"
		}
		if lo, hi := l.Range(a.Arm); int(a.N) < lo || int(a.N) > hi {
			return game.Refuse(rule, "Of these %s, %s must be %s.", count(l.Elements, "element"), span(lo, hi), a.Arm.Troop().Name)
		}
	}
	return nil
}

// versus is a table with a column for each side.
type versus struct{ scene.Section }

func (s *State) versus(title string) *versus {
	return &versus{scene.Section{Title: title, Columns: []string{"", s.Sides[Rome].Name, s.Sides[Carthage].Name}}}
}

// add gives the table a row, unless neither side has anything in it.
func (v *versus) add(name, rule string, cell func(game.Side) string) {
	cells := []string{name, cell(Rome), cell(Carthage)}
	if cells[1]+cells[2] == "" {
		return
	}
	for i, text := range cells {
		if text == "" {
			cells[i] = "None"
		}
	}
	v.Rows = append(v.Rows, row(rule, cells...))
}

// ordersOfBattle sets the two armies side by side, with all that a real table needs to know.
func (s *State) ordersOfBattle() *scene.Sheet {
	armies := [2]Army{s.Army(Rome), s.Army(Carthage)}
	v := s.versus(s.Sides[s.Active].Name + " attacks")
	v.add("Generals and their ratings", "LINK-8", func(side game.Side) string {
		var names []string
		for _, g := range s.staff(side) {
			names = append(names, fmt.Sprintf("%s %d", s.generalName(g), s.Generals[g].Tactical(side == s.Active)))
		}
		return strings.Join(names, ", ")
	})
	v.add("Extra PIP die", "LINK-12", func(side game.Side) string {
		switch {
		case s.extraDice(side) == 0 || armies[side].Commander == 0:
			return ""
		case side == s.Active:
			return "The enemy failed to avoid battle"
		}
		return "For intercepting"
	})
	for tag, origin := range [...]struct{ name, rule string }{
		tagOwn: {"Own elements", "LINK-3"}, tagElephant: {"Elephants", "LINK-2"}, tagAllied: {"Allies", "LINK-14"}, tagLocal: {"Militia or tribesmen", "LINK-13"},
	} {
		v.add(origin.name, origin.rule, func(side game.Side) string { return new(s.mixes(&armies[side])[tag]).words() })
	}
	v.add("Allies from", "LINK-15", func(side game.Side) string { return words.List(namesOf(s.Hosts[side].called(), s.provinceName), "and") })
	v.add("Elements in all", "LINK-2", func(side game.Side) string { return strconv.Itoa(s.Fielded(side).Count()) })
	v.add("May withdraw by choice", "LINK-19", func(side game.Side) string { return map[bool]string{true: "Yes", false: "No"}[s.MayWithdraw(side)] })
	sheet := &scene.Sheet{Title: s.battleName(), Sections: []scene.Section{v.Section}}
	if consuls := armies[Rome].Generals & s.Consuls; consuls != 0 && armies[Rome].Generals.Count() > 1 {
		sheet.Sections = append(sheet.Sections, scene.Section{Rows: []scene.Row{
			row("LINK-10", "Consuls share the Roman elements evenly, and a proconsul gets any only once each consul has 10."),
		}})
	}
	return sheet
}

// noteHosts reveals the two armies (LINK-17).
func (s *State) noteHosts(t Table) {
	for _, side := range [...]game.Side{s.Active, s.Active.Other()} {
		a := s.Army(side)
		var all Mix
		for _, mix := range s.mixes(&a) {
			for arm, n := range mix {
				all[arm] += n
			}
		}
		s.tell(t, "LINK-2", "{side} fields {name}.", about{side: side, name: count(all.Count(), "element") + ": " + all.words()})
	}
}
