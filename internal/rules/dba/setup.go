package dba

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// placeArmies starts a battle whose scenario gives every position.
func (s *State) placeArmies() {
	for side := range game.Nobody {
		if s.CampWidth > 0 {
			s.putCamp(side, s.campPose(side, s.Armies[side].CampAt))
		}
		for i, u := range s.Armies[side].Elements {
			if id := s.Camp[side] + ID(1+i); u.Arrival == 0 {
				s.Put(id, u.At)
			} else {
				s.At(id).Fate = Absent
			}
		}
	}
	s.Phase = Opening
	if s.Redeploy {
		s.Phase, s.Active = Deploying, 0
	}
	s.updateLegions()
}

// spy returns the side that has played the Spy, or Nobody.
func (s *State) spy() game.Side {
	for side := range game.Nobody {
		if s.Hosts[side].Played&Spy != 0 {
			return side
		}
	}
	return game.Nobody
}

// openSetUp offers the cards that come first, and rolls for who lays the terrain (DBA-12, DBA-H16, DBA-H18).
func (s *State) openSetUp(t Table) {
	_ = s.plays(t, s.Attacker, Spy, AskCard) || s.plays(t, s.Attacker.Other(), Spy, AskCard)
	s.desert(t, s.Attacker)
	s.desert(t, s.Attacker.Other())
	high := s.spy()
	for high == game.Nobody {
		var totals [2]int
		for side := range game.Nobody {
			die, bonus := setUpDie.Throw(t, side, 0), s.Armies[side].Aggression*count(s.Edition.revised)
			totals[side] = die + bonus
			s.noteSum(t, Line{Rule: "DBA-12", Text: "{side} rolls for the set-up.", Side: side}, die, "Aggression", bonus)
		}
		if totals[0] != totals[1] {
			high = game.Side(count(totals[1] > totals[0]))
		}
	}
	s.Layer, s.Opener, s.Deployer, s.Active, s.Phase = high.Other(), high, high, high, Edging
	if s.Edition.revised {
		s.Deployer = s.Layer
	}
	if s.LayTerrain {
		s.Active, s.Phase = s.Layer, Laying
		s.drawTable(t)
	}
}

// tableDice is the number of dice that seed a table: enough for millions of them.
const tableDice = 9

func (s *State) drawTable(t Table) {
	var seed uint64
	for _, face := range t.Roll(game.Roll{Die: terrainDie, Side: s.Layer, Count: tableDice}) {
		seed = 6*seed + uint64(face)
	}
	s.generate(seed)
	s.Tries++
	s.tell(t, scene.EventNote, Line{Rule: "DBA-9", Text: "{side} lays the terrain.", Side: s.Layer})
}

// layTerrain lets the low roller keep the table, change the kind of an area, or draw another (DBA-9).
func (s *State) layTerrain(t Table) {
	menu := t.Menu()[:0]
	menu = append(menu, Action{Verb: Done}, Action{Verb: Redo})
	for i := range s.Features {
		f := &s.Features[i]
		was := f.Kind
		for kind := range drawnKinds {
			if f.Kind = 1 << kind; f.Kind != was && was&(River|Road) == 0 && s.lawfulTerrain() == "" {
				menu = append(menu, Action{Verb: Alter, N: uint8(i), Other: ID(kind)})
			}
		}
		f.Kind = was
	}
	switch a := game.Decide(t, s.Layer, AskTerrain, menu); a.Verb {
	case Redo:
		s.drawTable(t)
	case Alter:
		s.Features[a.N].Kind = 1 << a.Other
	default:
		s.Phase, s.Active, s.Tries = Edging, s.Layer.Other(), 0
	}
}

// chooseEdge settles the high roller's base edge (DBA-12, DBA-H1, DBA-H16). Each army keeps its side of
// the screen, and the table turns. Edges are numbered clockwise from the top.
func (s *State) chooseEdge(t Table) {
	side, square := s.Active, s.Width == s.Depth
	if len(s.Features) > 0 {
		menu := t.Menu()[:0]
		for edge := uint8(0); edge < 4; edge += uint8(2 - count(square)) {
			menu = append(menu, Action{Verb: Edge, N: edge})
		}
		edge, die := int(game.Decide(t, side, AskEdge, menu).N), 0
		if s.spy() != side {
			switch die = edgeDie.Throw(t, side, 0); {
			case square && die <= 4:
				edge = die - 1
			case square:
				edge = (edge + die - 5) % 4
			case die > 4:
				edge ^= 2
			}
		}
		s.turnTable(geom.Half - s.Forward(side) - geom.Angle(edge)*geom.Quarter)
		s.noteEdge(t, side, edge, die)
	}
	if s.spy() == side {
		for _, choice := range [2]struct {
			kind  string
			first *game.Side
		}{{AskDeployer, &s.Deployer}, {AskOpener, &s.Opener}} {
			if *choice.first = side; game.Decide(t, side, choice.kind, append(t.Menu()[:0], Action{Verb: GoFirst}, Action{Verb: GoSecond})).Verb == GoSecond {
				*choice.first = side.Other()
			}
		}
	}
	s.Active, s.Phase = s.Deployer, Recruiting
	if s.CampWidth > 0 {
		s.Phase = Pitching
	}
}

// shore is how far a sea along a side's whole base edge reaches into the table, or 0.
func (s *State) shore(side game.Side) (depth int64) {
	y := s.FromEdge(side, Pace)
	for i := range s.Features {
		if f := &s.Features[i]; f.Kind == Sea && f.Outline().Contains(geom.Vec{X: Pace, Y: y}) && f.Outline().Contains(geom.Vec{X: s.Width - Pace, Y: y}) {
			depth = max(depth, s.FromEdge(side, f.bounds.Min.Y), s.FromEdge(side, f.bounds.Max.Y))
		}
	}
	return depth
}

// SetUpArea is where a side deploys (DBA-12, DBA-53).
func (s *State) SetUpArea(side game.Side) geom.Rect {
	back := s.shore(side)
	return geom.Around(geom.Vec{X: s.Edition.margin, Y: s.FromEdge(side, 0)}, geom.Vec{X: s.Width - s.Edition.margin, Y: s.FromEdge(side, back+s.DeployDepth)})
}

func (s *State) campPose(side game.Side, x int64) geom.Pose {
	return geom.Pose{Vec: geom.Vec{X: x, Y: s.FromEdge(side, s.shore(side)+s.CampDepth)}, Heading: s.Forward(side)}
}

// campFits reports whether a side's camp could have its middle at x (DBA-11).
func (s *State) campFits(side game.Side, x int64) bool {
	box := geom.Fronted(s.campPose(side, x), s.CampWidth, s.CampDepth)
	return s.Table.Holds(box.Bounds()) && s.GroundAt(box)&^GentleHill == 0
}

// campSite returns the place for a camp that is nearest to x, if there is any.
func (s *State) campSite(side game.Side, x int64) (int64, bool) {
	for d := int64(0); d <= s.Width; d += 20 * Pace {
		for _, site := range [2]int64{x - d, x + d} {
			if s.campFits(side, site) {
				return site, true
			}
		}
	}
	return 0, false
}

func (s *State) putCamp(side game.Side, at geom.Pose) {
	id := s.Camp[side]
	camp := s.At(id)
	if camp.Fate == OnTable {
		s.index.Flip(id, camp.bounds)
	}
	camp.Fate, camp.Pose, camp.Box = OnTable, at, geom.Fronted(at, s.CampWidth, s.CampDepth)
	camp.bounds = camp.Box.Bounds()
	s.index.Flip(id, camp.bounds)
}

// pitchCamp puts a camp near the middle of its edge, and lets its owner move it. With no room, he has none.
func (s *State) pitchCamp(t Table) {
	side := s.Active
	camp := s.At(s.Camp[side])
	if x, ok := s.campSite(side, s.Width/2); ok && camp.Fate != OnTable {
		s.putCamp(side, s.campPose(side, x))
		s.tell(t, scene.EventNote, Line{Rule: "DBA-11", Text: "{side} pitches camp.", Side: side})
		return
	}
	if camp.Fate == OnTable {
		if a := t.Ask(Question{Side: side, Kind: AskCamp, Open: true, Options: s.campMenu(t.Menu()[:0], side)}); a.Verb == Pitch {
			s.putCamp(side, s.campPose(side, a.To.X))
			return
		}
	}
	if s.Active = side.Other(); side != s.Deployer {
		s.Phase = Recruiting
	}
}

func (s *State) campMenu(menu []Action, side game.Side) []Action {
	menu = append(menu, Action{Verb: Done})
	for _, x := range [2]int64{s.Width / 3, s.Width * 2 / 3} {
		if x != s.At(s.Camp[side]).X && s.campFits(side, x) {
			menu = append(menu, Action{Verb: Pitch, To: geom.Pose{Vec: geom.Vec{X: x}}})
		}
	}
	return menu
}
