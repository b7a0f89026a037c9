package bot

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/rules/onehour"
)

// This file weighs the armies, as they stand and as the melees in hand will leave them.

// staminas holds the hits that each unit can still take, in sixths.
type staminas [2 * onehour.MaxUnits]int

// forecast is the melees in hand, fought out on average dice with nobody joining in.
type forecast struct {
	// army holds each side's units that are on the table or still to come.
	army [2]geom.Set
	// now, soon and after are the staminas as they are, when each side has struck once more, and at the end.
	now, soon, after staminas
	// busy counts the player turns that each unit stays in its melee.
	busy [2 * onehour.MaxUnits]int
	// doom is the chance, in per cent, that a unit falls.
	doom [2 * onehour.MaxUnits]int
	// class is a unit's blows against those that it takes, over all the enemy's army. An even match is 100.
	class [2 * onehour.MaxUnits]int
}

// turnsLeft counts the player turns that the battle has left, the present one included.
func turnsLeft(s *onehour.State) int { return 2*(s.Turns-s.Turn+1) - int(s.Active^s.First) }

func (f *forecast) make(s *onehour.State) {
	*f = forecast{}
	for side := range game.Nobody {
		f.army[side] = s.On[side].Or(s.Those(side, onehour.Waiting))
	}
	f.rank(s)
	var blows staminas
	var fighting [2]geom.Set
	for id := range f.army[0].Or(f.army[1]).All {
		u := &s.Units[id]
		f.now[id] = 6 * stamina(u)
		if foe := opponent(u); foe != onehour.None {
			blows[id] = s.Melee(u, &s.Units[foe], s.FaceTo(foe, id), false, nil).Sixths()
			fighting[onehour.SideOf(id)] = fighting[onehour.SideOf(id)].With(id)
		}
	}
	f.soon, f.after = f.now, f.now
	for turn, side := 1, s.Active; turn <= turnsLeft(s) && !fighting[side].Empty(); turn, side = turn+1, side.Other() {
		for id := range fighting[side].All {
			foe := opponent(&s.Units[id])
			if f.after[id] <= 0 || f.after[foe] <= 0 {
				fighting[side] = fighting[side].Without(id)
				continue
			}
			f.after[foe], f.busy[id], f.busy[foe] = f.after[foe]-blows[id], turn, turn
		}
		if turn <= 2 {
			f.soon = f.after
		}
	}
	for id := range f.army[0].Or(f.army[1]).All {
		// The more blows it takes, the more the dice can stray.
		if taken := f.now[id] - f.after[id]; taken > 0 {
			f.doom[id] = geom.Clamp(55-f.after[id]*50/(8+taken/5), 0, 100)
		}
	}
}

// opponent returns the enemy that a unit strikes, once it has turned to face if it must.
func opponent(u *unit) id {
	for _, foe := range u.Links {
		if foe != onehour.None {
			return foe
		}
	}
	return onehour.None
}

// rank finds each unit's class, in the open.
func (f *forecast) rank(s *onehour.State) {
	var dealt, taken staminas
	for a := range f.army[0].All {
		for b := range f.army[1].All {
			there, back := s.InTheOpen(&s.Units[a], &s.Units[b]).Sixths(), s.InTheOpen(&s.Units[b], &s.Units[a]).Sixths()
			dealt[a], taken[b], dealt[b], taken[a] = dealt[a]+there, taken[b]+there, dealt[b]+back, taken[a]+back
		}
	}
	for id := range f.army[0].Or(f.army[1]).All {
		f.class[id] = int(geom.Sqrt(int64(10000 * (dealt[id] + 1) / (taken[id] + 1))))
	}
}

// power is a unit's weight in the battle, with so much stamina.
func (f *forecast) power(id id, sixths int) int {
	return f.class[id] * int(geom.Sqrt(int64(100*max(sixths, 0)))) / 95
}

// powers adds up the weight of some units.
func (f *forecast) powers(units geom.Set, left *staminas) (sum int) {
	for id := range units.All {
		sum += f.power(id, left[id])
	}
	return sum
}
