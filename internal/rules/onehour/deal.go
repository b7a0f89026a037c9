package onehour

import (
	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
)

// The terrain cards are the kinds from Hill to Stream, and then the blank (SOLO-25).
const (
	blank         = Stream + 1
	columns, rows = 3, 2
	// drawn feature cards are shuffled with as many blanks.
	drawn = 4
	// flankHits is what heavy troops pay for deploying in a flank column (SOLO-27).
	flankHits = 2
)

var (
	terrainCardKeys = []string{"hill", "wood", "broken", "town", "river", "blank"}
	featureDeck     = game.NewChance("feature", terrainCardKeys...)
	cellDeck        = game.NewChance("cell", terrainCardKeys...)
)

// Dealt is a deck of terrain cards, and the deployment that goes with it.
type Dealt struct {
	// Cards counts each kind, and Sizes gives its width and depth. A river has only a width.
	Cards [blank + 1]uint8
	Sizes [blank]geom.Vec
	// Lines is how far from its edge a side may deploy in each round.
	Lines []int64
}

// dealTerrain deals a card to each cell, and lays out what they show (SOLO-25).
func (s *State) dealTerrain(t Table) {
	deck, hand := &s.terrainCards[0], &s.terrainCards[1]
	*deck, *hand = s.Layout.Dealt.Cards, [blank + 1]uint8{blank: drawn}
	for range drawn {
		card := t.Draw(game.Draw{Deck: featureDeck, Side: s.Attacker, Pile: deck[:]})
		deck[card]--
		hand[card]++
	}
	var cells [columns * rows]Terrain
	for i := range cells {
		card := t.Draw(game.Draw{Deck: cellDeck, Side: s.Attacker, Pile: hand[:]})
		hand[card]--
		cells[i] = Terrain(card)
	}
	for i, kind := range cells {
		if kind >= Stream {
			continue
		}
		at, half := s.cellCentre(i), s.Layout.Dealt.Sizes[kind].Scale(1, 2)
		if i%columns != 1 && cells[(i+columns)%len(cells)] >= Stream {
			at.Y = s.Table.Max.Y / 2
		}
		s.Ground.add(Feature{geom.Rect{Min: snap(at.Sub(half)), Max: snap(at.Add(half))}, kind})
	}
	if t.Watching() {
		s.noteTerrain(t)
	}
	for i, kind := range cells {
		if kind == Stream {
			s.layRiver(t, s.cellCentre(i))
		}
	}
}

// cellCentre numbers the cells from the south-west, a row at a time.
func (s *State) cellCentre(i int) geom.Vec {
	return geom.Vec{X: s.Table.Max.X * int64(2*(i%columns)+1) / (2 * columns), Y: s.Table.Max.Y * int64(2*(i/columns)+1) / (2 * rows)}
}

// layRiver runs a river from edge to edge through a point, if it can avoid the hills (SOLO-26).
func (s *State) layRiver(t Table, through geom.Vec) {
	half, size := s.Layout.Dealt.Sizes[Stream].X/2, s.Table.Max
	courses := [2]geom.Rect{
		{Min: geom.Vec{X: ruler.Round(through.X - half)}, Max: geom.Vec{X: ruler.Round(through.X + half), Y: size.Y}},
		{Min: geom.Vec{Y: ruler.Round(through.Y - half)}, Max: geom.Vec{X: size.X, Y: ruler.Round(through.Y + half)}},
	}
	die := riverDie.Throw(t, s.Attacker, 0)
	course, tries := (die-1)/3, 0
	for ; tries < len(courses) && s.crossesHill(courses[course]); tries++ {
		course ^= 1
	}
	if tries < len(courses) {
		s.Ground.add(Feature{courses[course], Stream})
	}
	if t.Watching() {
		s.noteRiver(t, die, course, tries)
	}
}

func (s *State) crossesHill(r geom.Rect) bool {
	for _, f := range s.Ground.All() {
		if f.Kind == Hill && f.Grow(-slack).Meets(r) {
			return true
		}
	}
	return false
}

// chooseEdge gives the winner of a toss the choice of long edge. The sides keep their seats,
// so to take the far edge is to turn the ground about (SOLO-27).
func (s *State) chooseEdge(t Table) {
	s.Active = s.toss(t, "chooses its edge", "SOLO-27")
	a := s.ask(t, append(t.Menu(), Action{Verb: KeepEdge}, Action{Verb: ChangeEdge}))
	if a.Verb == ChangeEdge {
		for i, f := range s.Ground.All() {
			s.Ground.features[i].Rect = geom.Rect{Min: s.Table.Max.Sub(f.Max), Max: s.Table.Max.Sub(f.Min)}
		}
	}
	if s.Phase = ChoosingFirst; t.Watching() {
		s.noteChoice(t, a)
	}
}

// chooseFirst has the winner of a second toss say who deploys and moves first (SOLO-27).
func (s *State) chooseFirst(t Table) {
	s.Active = s.toss(t, "says who goes first", "SOLO-27")
	a := s.ask(t, append(t.Menu(), Action{Verb: GoFirst}, Action{Verb: GoSecond}))
	if s.First = s.Active; a.Verb == GoSecond {
		s.First = s.Active.Other()
	}
	if t.Watching() {
		s.noteChoice(t, a)
	}
	s.openDeployment(t, s.First)
}

// onFlank reports whether a unit's centre is in a flank column.
func (s *State) onFlank(at geom.Vec) bool {
	return geom.Abs(2*at.X-s.Table.Max.X)*columns > s.Table.Max.X
}

func (s *State) lastRound() bool {
	return s.Layout.Dealt == nil || s.Round == len(s.Layout.Dealt.Lines)-1
}
