package dba

import "testing"

func TestAMixedGroupsDraftShowsTheSlowestAllowance(t *testing.T) { // DBA-17
	s := New(cannae)
	s.Phase, s.Active, s.Commands(0)[0].Pips = Moving, 0, 1
	var army []string
	for id := range s.On[0].All {
		army = append(army, s.Name(id))
	}
	if d := drag(s, 400, 1000, army...); len(d.Costs) == 0 || d.Costs[0].Value != "200 of 200 paces" {
		t.Errorf("foot and horse together show %+v", d.Costs)
	}
}
