package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
)

// Formation is a suggested deployment.
type Formation uint8

// The formations. An army that has been adjusted by hand is in none.
const (
	// Balanced has the heavy foot in the centre, light foot beside them and horse on both wings.
	Balanced Formation = iota
	Wide
	Deep
	StrongLeft
	StrongRight
	formationCount
	custom = formationCount
)

// outward lists the types from the centre of a line to its ends.
var outward = [...]Type{Bd, Pk, Art, WWg, Hd, Wb, El, Sp, Bw, Ax, Ps, SCh, Kn, Cm, Cv, LH}

// file is some elements, front to rear.
type file struct {
	ids [3]ID
	n   int
}

func (f *file) add(id ID) { f.ids[f.n], f.n = id, f.n+1 }

// array is a line being drawn up. It grows both ways from its middle.
type array struct {
	files       [2*MaxElements + 8]file
	first, past int
}

func (a *array) extend(toRight bool) *file {
	if toRight {
		a.past++
		return &a.files[a.past-1]
	}
	a.first--
	return &a.files[a.first]
}

// form sets out a side's whole army in a formation.
func (s *State) form(side game.Side, f Formation) {
	if s.Formation = f; s.commandFault(side) != "" {
		s.restoreCommands(side)
	}
	var commands [MaxGenerals]geom.Set
	var all geom.Set
	for i := range s.Elements {
		if e := &s.Elements[i]; e.Side == side && e.Fate != Absent && !s.IsCamp(ID(i)) {
			s.leave(ID(i))
			e.Fate, all, commands[e.Command] = Waiting, all.With(ID(i)), commands[e.Command].With(ID(i))
		}
	}
	s.Hosts[side].Followers = s.CampWidth > 0
	if s.Placed {
		for id := range all.All {
			s.Put(id, s.Unit(id).At)
		}
		return
	}
	area := s.SetUpArea(side)
	lanes := int((area.Max.X - area.Min.X) / BaseWidth)
	line := array{first: MaxElements + 4, past: MaxElements + 4}
	for n := 0; ; n++ {
		// The command with the least horse takes the centre, and the others the wings in turn.
		next, least := -1, 0
		for c, who := range commands {
			horse := 0
			for id := range who.All {
				horse += 1000 * count(s.At(id).Arm() == 3)
			}
			if !who.Empty() && (next < 0 || horse/who.Len() < least) {
				next, least = c, horse/who.Len()
			}
		}
		if next < 0 {
			break
		}
		s.drawUp(&line, commands[next], n, f, all.Len() > lanes-2, commands[next] != all)
		commands[next] = geom.Set{}
	}
	s.setOut(side, line.files[line.first:line.past], area, lanes)
}

// drawUp adds the nth command to a line. The first grows from the middle, and each other outward from one end.
func (s *State) drawUp(line *array, who geom.Set, n int, f Formation, crowded, shared bool) {
	general := s.CommandOf(who.First()).General
	reserve := shared && n == 0 && who.Len() > 2 && who.Has(general) && s.At(general).Type.Mounted()
	if reserve {
		who = who.Without(general)
	}
	toRight := n%2 == 1 != (f == StrongLeft)
	if n > 0 && who.Has(general) { // innermost, where he is in his chief's range
		line.extend(toRight).add(general)
		who = who.Without(general)
	}
	var centre *file
	for _, t := range outward {
		var open *file
		paired := t == Pk || t == Wb && f != Wide || t == Sp && (f == Deep || f != Wide && who.Len() > 8) ||
			(crowded || f == Deep && t == Bd) && !t.Mounted() && t != WWg && t != Art
		place := func(id ID) {
			switch {
			case s.At(id).Type != t:
				return
			case open != nil:
				open.add(id)
				open = nil
				return
			case n > 0:
			case t.Mounted() && t != El && (f == StrongLeft || f == StrongRight):
				toRight = f == StrongRight
			default:
				toRight = line.past-(MaxElements+4) <= MaxElements+4-line.first
			}
			next := line.extend(toRight)
			if next.add(id); paired {
				open = next
			}
			if centre == nil {
				centre = next
			}
		}
		if who.Has(general) {
			place(general)
		}
		for id := range who.Without(general).All {
			place(id)
		}
	}
	if reserve {
		centre.add(general)
	}
}

// setOut puts a line as far forward as it may go, where its heavy troops have the clearest way to the enemy.
// Files that are too many for the table, or for its good going, stand behind the others.
func (s *State) setOut(side game.Side, files []file, area geom.Rect, lanes int) {
	front := geom.Pose{Vec: geom.Vec{X: s.Width / 2, Y: s.FromEdge(side, s.shore(side)+s.DeployDepth)}, Heading: s.Forward(side)}
	at := func(lane int) geom.Pose { return front.Step(int64(2*lane+1-lanes)*halfWidth, 0) }
	var aim, foes int64
	for id := range s.On[side.Other()].All {
		aim, foes = aim+front.Sees(s.At(id).Vec).X, foes+1
	}
	ground := frontage{lanes: lanes, aim: aim / max(foes, 1)}
	for lane := range lanes {
		way := geom.Fronted(at(lane), BaseWidth, halfWidth)
		near, far := s.GroundAt(way.Sweep(BaseWidth)), s.GroundAt(way.Sweep(s.Depth/2-s.DeployDepth+BaseWidth))
		ground.trouble[lane] = 3*count(near&(BadGoing|River) != 0) + 2*count(far&(BadGoing|River) != 0) + 6*count(far&Impassable != 0)
	}
	for i, f := range files {
		ground.light[i] = true
		for _, id := range f.ids[:f.n] {
			ground.light[i] = ground.light[i] && s.At(id).Type.AtHomeInBadGoing()
		}
	}
	var left geom.Set
	put := func(id ID, to geom.Pose, anyGround bool) bool {
		e := s.At(id)
		box := e.BoxAt(to)
		ok := area.Holds(box.Bounds()) && s.fits(e.Troop, to, geom.Set{}) && (anyGround || e.Type.AtHomeInBadGoing() || s.GroundAt(box)&e.badGoing() == 0)
		if ok {
			s.Put(id, to)
		}
		return ok
	}
	for _, f := range files {
		left = left.Or(geom.SetOf(f.ids[:f.n]...))
	}
	line := ground.share(len(files))
	for lane, n := range line[:lanes] {
		for i, to := 0, at(lane); n > 0 && i < files[n-1].n; i++ {
			if id := files[n-1].ids[i]; put(id, to, false) {
				to, left = to.Step(0, -s.At(id).Deep), left.Without(id)
			}
		}
	}
	for i, f := range files {
		wing := at(i * lanes / len(files))
		for _, id := range f.ids[:f.n] {
			for tails := s.On[side]; left.Has(id) && s.At(id).Type != El && !tails.Empty(); {
				best := s.bestTail(tails, wing.Vec)
				tails = tails.Without(best)
				if tail := s.At(best); tail.Type != El && put(id, tail.Offset(0, -tail.Deep, 0), false) {
					left = left.Without(id)
				}
			}
		}
	}
	// Whoever had no place takes the first that is free, in good going if he can. If there is none, he sits out the battle.
	for _, anyGround := range [2]bool{false, true} {
		for id := range left.All {
			e := s.At(id)
			for back := int64(0); back < s.DeployDepth && e.Fate == Waiting; back += 20 * Pace {
				for n := 0; n < 2*lanes && e.Fate == Waiting; n++ {
					put(id, at(lanes/2+(n+1)/2*(n%2*2-1)).Step(0, -back), anyGround)
				}
			}
		}
	}
}

// bestTail returns the one of some elements that is best to stand behind: near a point, in good going, and in a short file.
func (s *State) bestTail(among geom.Set, near geom.Vec) (best ID) {
	least := geom.Far
	for id := range among.All {
		e := s.At(id)
		if cost := geom.Abs(e.X-near.X) + 20*geom.Abs(e.Y-near.Y) + s.Width*int64(count(e.Behind != None || e.Ground&BadGoing != 0)); cost < least {
			best, least = id, cost
		}
	}
	return best
}
