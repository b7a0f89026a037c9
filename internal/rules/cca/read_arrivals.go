package cca

import "punica/internal/scenario"

// arrivals reads a side's late troops (CCA-25), once all the ground is known. They may name hexes that others start on.
func (r *setupReader) arrivals(side int, n *scenario.Node, troops []Troop) {
	army := &r.Armies[side]
	if len(n.Count(0, MaxArrivals).List()) > MaxArrivals {
		n.Errorf("a side has at most %d arrivals", MaxArrivals)
		return
	}
	for _, item := range n.List() {
		m, a := item.Map(), Arrival{}
		m.Need("name").Text(&a.Name, scenario.MaxName)
		m.Need("turn").Int(&a.Turn, 1, maxTurns)
		m.Get("dice").Int(&a.Dice, 0, MaxDice)
		army.Arrivals = append(army.Arrivals, a)

		alone := setupReader{Setup: r.Setup, groundAt: r.groundAt}
		late := &alone.Armies[side]
		alone.Armies[1-side].Units, late.Leaders, late.Objectives = nil, nil, HexSet{}
		late.Units = alone.units(m.Need("units"), troops)
		for _, leader := range m.Get("leaders").List() {
			if l, ok := alone.leader(leader); ok {
				late.Leaders = append(late.Leaders, l)
			}
		}
		alone.checkPlaces(side)
		for _, u := range late.Units {
			u.Arrival = len(army.Arrivals)
			army.Units = append(army.Units, u)
		}
		for _, l := range late.Leaders {
			l.Arrival = len(army.Arrivals)
			army.Leaders = append(army.Leaders, l)
		}
	}
	if n.Present() && (len(army.Units) > MaxUnits || len(army.Leaders) > MaxLeaders) {
		n.Errorf("with its arrivals, a side has at most %d units and %d leaders", MaxUnits, MaxLeaders)
	}
}
