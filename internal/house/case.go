package house

import (
	"fmt"
	"slices"
	"strconv"

	"punica/internal/game"
	"punica/internal/scenario"
)

// Case is what a made-up position, such as that of the odds command, cannot show of a real battle.
type Case struct {
	// Side is the scenario's side that the position calls side 0.
	Side game.Side
	Turn int
	// Assumed names the rules whose conditions of terrain, leader and outflanking are taken to be met.
	Assumed []string
}

// ParseCase takes the settings side, turn and assume out of those of the odds command.
func ParseCase(head *scenario.Head, set []scenario.Override) (c Case, rest []scenario.Override, err error) {
	c.Turn = 1
	var names []string
	for _, r := range head.HouseRules {
		names = append(names, r.Name)
	}
	for _, o := range set {
		switch ids := []string{head.Sides[0].ID, head.Sides[1].ID}; scenario.Index([]string{"side", "turn", "assume"}, o.Key) {
		case 0:
			i := scenario.Index(ids, o.Value)
			if c.Side = game.Side(i); i < 0 {
				return c, nil, fmt.Errorf("--set side: %s", scenario.Unknown("side", o.Value, ids))
			}
		case 1:
			if c.Turn, err = strconv.Atoi(o.Value); err != nil || c.Turn < 1 || c.Turn > lastTurn {
				return c, nil, fmt.Errorf("--set turn needs a whole number from 1 to %d, not %q", lastTurn, o.Value)
			}
		case 2:
			i := scenario.Index(names, o.Value)
			if i < 0 {
				return c, nil, fmt.Errorf("--set assume: %s", scenario.Unknown("house rule", o.Value, names))
			}
			c.Assumed = append(c.Assumed, names[i])
		default:
			rest = append(rest, o)
		}
	}
	return c, rest, nil
}

// In returns the rules as they hold in a made-up position. It may be called on nil.
func (rules *Rules) In(c Case) *Rules {
	if rules == nil {
		return nil
	}
	var list []rule
	for _, r := range rules.list {
		if c.Turn < r.from || c.Turn > r.to {
			continue
		}
		if r.from, r.to = 0, lastTurn; r.side != game.Nobody {
			r.side ^= c.Side
		}
		if slices.Contains(c.Assumed, r.name) {
			r.unit, r.enemy = pattern{troops: r.unit.troops}, pattern{troops: r.enemy.troops}
		}
		list = append(list, r)
	}
	return &Rules{list}
}

// Ticks has a bit for each rule whose terrain the players at a real table have said that the units are in.
type Ticks uint16

// Ask adds a switch to a companion's form for each rule that depends on terrain, which only the players can see.
// It may be called on nil.
func (rules *Rules) Ask(f *game.Form, ticks *Ticks) {
	if rules == nil {
		return
	}
	for i, r := range rules.list {
		if r.unit.terrain|r.enemy.terrain != 0 {
			f.Knobs = append(f.Knobs, game.Knob{Name: "Terrain as for " + r.name, Group: "House rules", Values: []string{"No", "Yes"}, At: int(*ticks >> i & 1),
				Set: func(at int) { *ticks = *ticks&^(1<<i) | Ticks(at)<<i }})
		}
	}
}

// Ticked returns the rules as they hold on ground that the players have described by [Rules.Ask]. It may be called on nil.
func (rules *Rules) Ticked(ticks Ticks) *Rules {
	if rules == nil {
		return nil
	}
	var list []rule
	for i, r := range rules.list {
		if r.unit.terrain|r.enemy.terrain == 0 || ticks>>i&1 != 0 {
			r.unit.terrain, r.enemy.terrain = 0, 0
			list = append(list, r)
		}
	}
	return &Rules{list}
}
