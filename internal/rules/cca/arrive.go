package cca

import (
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// MaxArrivals bounds a side's late arrivals.
const MaxArrivals = 8

// Arrival is a body of troops that starts off the board (CCA-25). Its pieces name it by its number, from 1.
type Arrival struct {
	Name string
	// Turn is the first of its side's turns in which it can come.
	Turn int
	// Dice, if not 0, are rolled in that turn and each later one, and it comes on a helmet.
	Dice int
}

// awaited returns the hexes that the scenario gives to the pieces of an arrival that have yet to come.
func (s *State) awaited(side game.Side, number int) (units, leaders HexSet) {
	for id, u := range s.roster {
		if u.arrival == number && u.Side == side && s.units[id].at == Off && s.units[id].blocks > 0 {
			units = units.With(u.entry)
		}
	}
	for id, l := range s.staff {
		if l.Arrival == number && l.side == side && s.coming&(1<<id) != 0 {
			leaders = leaders.With(l.At)
		}
	}
	return units, leaders
}

// Awaited counts a side's units that have yet to come.
func (s *State) Awaited(side game.Side) (n int) {
	for i := range s.Armies[side].Arrivals {
		units, _ := s.awaited(side, i+1)
		n += units.Count()
	}
	return n
}

// bringOn lets the active side's late arrivals come, at the start of its turn (CCA-25).
func (s *State) bringOn(t Table) {
	side := s.Active
	for i := range s.Armies[side].Arrivals {
		a := &s.Armies[side].Arrivals[i]
		if s.Turns[side]+1 < a.Turn {
			continue
		}
		if units, leaders := s.awaited(side, i+1); units.Or(leaders).Empty() || a.Dice > 0 && !s.rollToArrive(t, a, i) {
			continue
		}
		if came := s.enter(side, i+1); !came.Empty() && t.Watching() {
			s.note(t, side, scene.Event{Kind: scene.EventNote, Rule: "CCA-25"}, "%s: troops arrive on %s.", a.Name, words.List(came.Names(), "and"))
		}
	}
}

func (s *State) rollToArrive(t Table, a *Arrival, subject int) bool {
	faces := t.Roll(game.Roll{Die: arrivalDice, Side: s.Active, Subject: subject, Count: a.Dice})
	comes := slices.Contains(faces, uint8(Helmet))
	if t.Watching() {
		e := scene.Event{Kind: scene.EventRoll, Rule: "CCA-25", Result: "No helmet: not yet"}
		for _, f := range faces {
			die := scene.Die{Face: Face(f).String()}
			if Face(f) == Helmet {
				die.Effect, e.Result = scene.DieHit, "A helmet: they come"
			}
			e.Dice = append(e.Dice, die)
		}
		s.note(t, s.Active, e, "%s rolls for %s.", s.Armies[s.Active].Name, a.Name)
	}
	return comes
}

// enter puts an arrival's pieces on the board, and returns where. Those that find no room go on waiting.
func (s *State) enter(side game.Side, number int) (came HexSet) {
	entries, _ := s.awaited(side, number)
	// went gives, for each hex of the scenario, where its unit has gone.
	var went [Hexes]HexSet
	for id, u := range s.roster {
		if u.arrival != number || u.Side != side || !entries.Has(u.entry) {
			continue
		}
		free := Board.Less(s.Impassable(u.Kind)).Less(s.Works[side.Other()]).Less(s.Pieces(0)).Less(s.Pieces(1))
		entries = entries.Without(u.entry)
		// A unit that is turned aside leaves its fellows their own hexes.
		if to := nearestHex(u.entry, free.Less(entries)); to != Off {
			s.putUnit(UnitID(id), to)
			went[u.entry], came = to.Set(), came.With(to)
		}
	}
	for id, l := range s.staff {
		if l.Arrival != number || l.side != side || s.coming&(1<<id) == 0 {
			continue
		}
		free := went[l.At].Less(s.Leaders[side])
		if free.Empty() {
			free = Board.Less(s.barred[side]).Less(s.Pieces(side.Other())).Less(s.Leaders[side])
		}
		if to := nearestHex(l.At, free); to != Off {
			s.putLeader(LeaderID(id), to)
			s.coming &^= 1 << id
			came = came.With(to)
		}
	}
	return came
}

// nearestHex returns the first of the hexes that are nearest to one, or Off if there are none.
func nearestHex(to Hex, among HexSet) Hex {
	best := Off
	for h := range among.All {
		if best == Off || Distance(to, h) < Distance(to, best) {
			best = h
		}
	}
	return best
}

func arrivalKey(side game.Side, number int) string { return fmt.Sprintf("arrival/%d/%d", side, number) }

// paintArrivals describes each arrival, for the marks on its hexes.
func (f *Field) paintArrivals(legend map[string]scene.Legend) {
	for side := range game.Nobody {
		army := &f.Armies[side]
		for i, a := range army.Arrivals {
			var who []string
			for _, l := range army.Leaders {
				if l.Arrival == i+1 && l.Name != "" {
					who = append(who, l.Name)
				}
			}
			for _, u := range army.Units {
				if u.Arrival == i+1 && !slices.Contains(who, u.Troop.Name) {
					who = append(who, u.Troop.Name)
				}
			}
			when := fmt.Sprintf("at the start of %s's turn %d", army.Name, a.Turn)
			if a.Dice > 0 {
				when = fmt.Sprintf("from %s's turn %d, once a roll of %s shows a helmet", army.Name, a.Turn, words.Count(a.Dice, "die", "dice"))
			}
			text := words.Sentence(fmt.Sprintf("%s arrive here %s.", words.List(who, "and"), when))
			legend[arrivalKey(side, i+1)] = scene.Legend{Name: a.Name, Icon: "arrival", Facts: facts("CCA-25", text)}
		}
	}
}

// showArrivals adds a mark on each hex where troops are awaited, and a track that says when they are due.
func (s *State) showArrivals(view *scene.Scene) {
	for side := range game.Nobody {
		army := &view.Armies[side]
		for i, a := range s.Armies[side].Arrivals {
			units, leaders := s.awaited(side, i+1)
			if units.Or(leaders).Empty() {
				continue
			}
			army.Tracks = append(army.Tracks, scene.Track{Name: a.Name + ": turn", Value: max(a.Turn, s.Turns[side]+1), Rule: "CCA-25"})
			key := arrivalKey(side, i+1)
			for _, at := range slices.Sorted(slices.Values(units.Or(leaders).Names())) {
				// Its ID sorts after those of the ground.
				view.Tiles = append(slices.Clip(view.Tiles), scene.Tile{ID: key + "/" + at, Kind: key, At: at, Side: army.Side})
			}
		}
	}
}
