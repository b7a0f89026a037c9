package solo

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// mostRuled is the most armies of a side that an umpire can put in one region.
const mostRuled = 12

// Powers implements [game.Umpired]. The spares are an army of each side, and a commander who is not on the map.
func (s *State) Powers() (p scene.Powers) {
	if s.Phase != Arriving {
		p.Steppers = append(p.Steppers, game.Stepper(scene.Stepper{}, "Turn", &s.Turn, 1, s.Turns))
	}
	for side := range game.Nobody {
		power := &s.Sides[side]
		p.Spares = append(p.Spares, scene.Piece{ID: power.ID + "-army", Kind: "army", Side: power.ID, Name: "army", Strength: 1})
		if power.Commander.Name != "" && s.Commanders[side] == Nowhere {
			p.Spares = append(p.Spares, scene.Piece{ID: s.commanderID(side), Kind: "commander", Side: power.ID, Name: power.Commander.Name, Leader: true})
		}
		for _, heap := range s.pieces(nil, side) {
			if !heap.Leader {
				p.Steppers = append(p.Steppers, scene.Stepper{Piece: heap.ID, Track: "Armies", Value: heap.Strength, Min: 1, Max: max(mostRuled, heap.Strength),
					Set: func(n int) { s.resize(heap, n) }})
			}
		}
	}
	return p
}

// resize changes the number of armies in a heap, if the piece is one of the map's. If they have marched this turn,
// the march is forgotten.
func (s *State) resize(heap scene.Piece, n int) {
	side := s.ownerOf(heap)
	for r := range s.end() {
		arrived := heap.ID == s.heapID(side, r, true)
		if arrived || heap.ID == s.heapID(side, r, false) {
			s.Armies[side][r] += uint8(n - heap.Strength)
		}
		for i, link := range s.Links {
			if arrived && link.To == r {
				s.crossed[i], s.arrived[r] = 0, 0
			}
		}
	}
}

func (s *State) ownerOf(p scene.Piece) game.Side {
	if p.Side == s.Sides[0].ID {
		return 0
	}
	return 1
}

// Place implements [game.Umpired]. A heap of armies moves whole.
func (s *State) Place(p scene.Piece) error {
	side, to := s.ownerOf(p), Region(0)
	for s.name(to) != p.At {
		to++
	}
	if p.Leader {
		s.Commanders[side] = to
		return nil
	}
	s.resize(p, 0)
	if s.Armies[side][to] += uint8(p.Strength); s.Armies[side][to] > mostRuled {
		return game.Refuse("", "A region can be given %d armies of a side at most.", mostRuled)
	}
	return nil
}

// Remove implements [game.Umpired].
func (s *State) Remove(p scene.Piece) error {
	if p.Leader {
		s.Commanders[s.ownerOf(p)] = Nowhere
	} else {
		s.resize(p, 0)
	}
	return nil
}
