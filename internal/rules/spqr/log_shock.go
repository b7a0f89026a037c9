package spqr

import (
	"strconv"
	"strings"

	"punica/internal/scene"
	"punica/internal/words"
)

func (s *State) partyNames(p *Party) string {
	var names []string
	for _, m := range p.Members[:p.N] {
		names = append(names, words.Sentence(s.Counters[m.ID].Label))
	}
	return strings.Join(names, ", ")
}

// summarise gives the outcome of every combat on one sheet.
func (s *State) summarise(t Table, cs []Combat) {
	if !t.Watching() {
		return
	}
	section := scene.Section{Columns: []string{"Attackers", "Defenders", "Column", "Roll", "Hits", "Outcome"}}
	var broken [2]int
	for i := range cs {
		c := cs[i]
		row := []string{s.partyNames(&c.Parties[Attackers]), s.partyNames(&c.Parties[Defenders]), "", "", "", "Both hold"}
		if c.column != 0 {
			row[2], row[3] = strconv.Itoa(int(c.column)), strconv.Itoa(int(c.roll))
			row[4] = strconv.Itoa(int(c.Parties[Attackers].hits)) + " / " + strconv.Itoa(int(c.Parties[Defenders].hits))
		}
		var fates []string
		for party := range c.Parties {
			for _, m := range c.Parties[party].Members[:c.Parties[party].N] {
				if u := &s.Units[m.ID]; u.Where == Lost || u.Is(Routed) && !m.routed {
					fates = append(fates, s.words(pick(u.Where == Lost, "{u} is destroyed", "{u} routs"), int(m.ID)))
					broken[party]++
				}
			}
		}
		if fates != nil {
			row[5] = strings.Join(fates, "; ") + pick(c.column == 0, " at the charge", "")
		}
		section.Rows = append(section.Rows, scene.Row{Cells: row, Rule: "SPQR-69"})
	}
	e := s.event(scene.EventNote, "SPQR-72", "{s} has fought "+several(len(cs), "combat")+": "+
		several(broken[Defenders], "defender")+" and "+several(broken[Attackers], "attacker")+" broken.", int(s.Active))
	e.Sheet = &scene.Sheet{Title: "Shock", Sections: []scene.Section{section}}
	s.note(t, e)
}
