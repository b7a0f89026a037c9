package dba

import (
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
	"punica/internal/words"
)

// MaxArrivals bounds an army's late arrivals.
const MaxArrivals = 8

// Arrival is a body of placed elements that starts off the table (DBA-51). They name it by its number, from 1.
type Arrival struct {
	Name string
	// Turn is the first of its side's bounds in which it can come, and Roll the least score that then brings it.
	Turn, Roll int
}

var arrivalDie = game.D6("arrival")

// awaited returns the elements of an arrival that have yet to come.
func (s *State) awaited(side game.Side, number int) (late geom.Set) {
	for i, u := range s.Armies[side].Elements {
		if id := s.Camp[side] + ID(1+i); u.Arrival == number && s.At(id).Fate == Absent {
			late = late.With(id)
		}
	}
	return late
}

// bringOn lets the active side's late arrivals come, before it rolls for PIPs (DBA-51).
func (s *State) bringOn(t Table) {
	side := s.Active
	for i, a := range s.Armies[side].Arrivals {
		late := s.awaited(side, i+1)
		if late.Empty() || s.Hosts[side].Bounds < a.Turn || s.Ending != "" {
			continue
		}
		if a.Roll > 1 {
			die := arrivalDie.Throw(t, side, i)
			if t.Watching() {
				s.noteArrival(t, a, die)
			}
			if die < a.Roll {
				continue
			}
		}
		by, ok := s.clearing(side, late)
		if !ok {
			continue
		}
		for id := range late.All {
			s.Put(id, s.entry(id, by))
		}
		if t.Watching() {
			t.Note(scene.Everyone, scene.Event{Kind: scene.EventNote, Side: s.Armies[side].ID, Rule: "DBA-51",
				Text: fmt.Sprintf("%s: %s.", a.Name, words.Count(late.Len(), "element arrives", "elements arrive"))})
		}
	}
}

func (s *State) noteArrival(t Table, a Arrival, die int) {
	army := &s.Armies[s.Active]
	e := scene.Event{Kind: scene.EventRoll, Side: army.ID, Rule: "DBA-51", Dice: []scene.Die{{Face: fmt.Sprint(die)}},
		Text: fmt.Sprintf("%s rolls for %s, and needs %d or more.", army.Name, a.Name, a.Roll), Result: "They come"}
	if die < a.Roll {
		e.Result = "Not yet"
	}
	t.Note(scene.Everyone, e)
}

// entry is the place that the scenario gives an element, moved by some way.
func (s *State) entry(id ID, by geom.Vec) geom.Pose {
	at := s.Unit(id).At
	at.X, at.Y = at.X+by.X, at.Y+by.Y
	return at
}

// clearing returns the shortest shift, in half base widths each way, that lets some elements arrive as one body.
func (s *State) clearing(side game.Side, late geom.Set) (by geom.Vec, ok bool) {
	reach := max(s.Width, s.Depth) / halfWidth
	least := 2*reach*reach + 1
	for ring := int64(0); ring <= reach && ring*ring < least; ring++ {
		for x := -ring; x <= ring; x++ {
			for y := -ring; y <= ring; y++ {
				shift := geom.Vec{X: x * halfWidth, Y: y * halfWidth}
				if max(x, -x, y, -y) == ring && x*x+y*y < least && s.mayArrive(side, late, shift) {
					by, ok, least = shift, true, x*x+y*y
				}
			}
		}
	}
	return by, ok
}

// mayArrive reports whether each element would be on free ground, a base width or more from the enemy.
func (s *State) mayArrive(side game.Side, late geom.Set, by geom.Vec) bool {
	for id := range late.All {
		box := s.At(id).BoxAt(s.entry(id, by))
		if !s.Table.Grow(eps).Holds(box.Bounds()) || s.GroundAt(box)&Impassable != 0 || s.occupant(box, geom.Set{}) != None {
			return false
		}
		for foe := range s.Near(box.Bounds().Grow(BaseWidth)).And(s.On[side.Other()]).All {
			if box.Distance(s.At(foe).Box) < BaseWidth {
				return false
			}
		}
	}
	return true
}

func arrivalKey(side game.Side, number int) string { return fmt.Sprintf("arrival/%d/%d", side, number) }

// describeArrivals gives a legend to the outline of each arrival.
func (f *Field) describeArrivals(legend map[string]scene.Legend) {
	for side := range game.Nobody {
		army := &f.Armies[side]
		for i, a := range army.Arrivals {
			var who []string
			for _, u := range army.Elements {
				if u.Arrival == i+1 && !slices.Contains(who, u.Troop.Name) {
					who = append(who, u.Troop.Name)
				}
			}
			when := fmt.Sprintf("at the start of %s's bound %d", army.Name, a.Turn)
			if a.Roll > 1 {
				when = fmt.Sprintf("from %s's bound %d, on a roll of %d or more", army.Name, a.Turn, a.Roll)
			}
			text := words.Sentence(fmt.Sprintf("%s arrive here %s.", words.List(who, "and"), when))
			legend[arrivalKey(side, i+1)] = scene.Legend{Name: a.Name, Facts: []scene.Fact{{Text: text, Rule: "DBA-51"}}}
		}
	}
}

// showArrivals outlines the ground where troops are awaited, and adds a track that says when they are due.
func (s *State) showArrivals(view *scene.Scene) {
	for side := range game.Nobody {
		army := &view.Armies[side]
		for i, a := range s.Armies[side].Arrivals {
			var corners []geom.Vec
			for id := range s.awaited(side, i+1).All {
				own := s.At(id).BoxAt(s.Unit(id).At).Corners()
				corners = append(corners, own[:]...)
			}
			if corners == nil {
				continue
			}
			key := arrivalKey(side, i+1)
			army.Tracks = append(army.Tracks, scene.Track{Name: a.Name + ": bound", Value: max(a.Turn, s.Hosts[side].Bounds), Rule: "DBA-51"})
			view.Tiles = append(view.Tiles, scene.Tile{ID: "v/" + key, Kind: key, Side: army.Side, Shape: outline(geom.Around(corners...).Box())})
		}
	}
}
