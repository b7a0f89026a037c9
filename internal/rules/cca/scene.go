package cca

import (
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

// Scene implements [game.Presenter]. Everything is public but the hands (CCA-16).
func (s *State) Scene(v scene.Viewer) scene.Scene {
	view := scene.Scene{
		Board:  s.picture.board,
		Turn:   scene.Turn{Number: s.Turns[s.Active] + 1, Side: s.Armies[s.Active].ID, Phase: phaseNames[s.Phase]},
		Tiles:  s.tiles(),
		Pieces: s.pieces(),
		Piles:  []scene.Pile{{Name: "Deck", Count: s.deck.Count()}, {Name: "Discards", Count: s.discards.Count(), Cards: s.discards.keys()}},
	}
	for side := range game.Nobody {
		army := scene.Army{Side: s.Armies[side].ID, Held: s.hands[side].Count(), Tracks: []scene.Track{
			{Name: "Banners", Value: s.Banners[side], Goal: s.Armies[side].Banners, Rule: "CCA-17"},
			{Name: "Command", Value: s.Limit[side], Rule: "CCA-14"},
		}}
		if s.shown[side] != NoCard {
			army.Played = s.shown[side].Face().key
		}
		view.Armies[side] = army
	}
	s.showArrivals(&view)
	if c := &s.Combat; c.Attacker != 0 {
		view.Focus = scene.Focus{From: c.From.String(), To: c.To.String()}
	}
	if v != scene.Spectator {
		return s.Confide(view, game.Side(v))
	}
	return view
}

// Confide implements [game.Confider].
func (s *State) Confide(view scene.Scene, to game.Side) scene.Scene {
	view.Armies[to].Hand = s.hands[to].keys()
	return view
}

// keys lists the cards of a pile, one for each copy.
func (p *Pile) keys() []string {
	keys := slices.Grow([]string(nil), p.Count())
	for c, copies := range p {
		for range copies {
			keys = append(keys, cards[c].key)
		}
	}
	return keys
}

// tiles returns the terrain, less the works that are torn down and the objectives that are taken.
func (s *State) tiles() []scene.Tile {
	tiles, gone := s.picture.tiles, 0
	for i, tile := range s.picture.tiles {
		stands := Board
		switch tile.Kind {
		case grounds[Works].key:
			stands = s.Works[0].Or(s.Works[1])
		case tileObjective:
			stands = s.objectives[s.sideOf(tile.Side)]
		}
		if stands.Has(s.picture.places[i]) {
			continue
		}
		if gone == 0 {
			tiles = slices.Clone(tiles)
		}
		tiles = slices.Delete(tiles, i-gone, i-gone+1)
		gone++
	}
	return tiles
}

// sideOf returns the side with an id, or Nobody.
func (f *Field) sideOf(id string) game.Side {
	for side := range game.Nobody {
		if f.Armies[side].ID == id {
			return side
		}
	}
	return game.Nobody
}

func (s *State) pieces() []scene.Piece {
	pieces := make([]scene.Piece, 0, len(s.staff)+len(s.roster))
	for id := 1; id < len(s.staff); id++ {
		if at, l := s.leaders[id], &s.staff[id]; at != Off {
			p := scene.Piece{ID: s.picture.leaderIDs[id], Kind: s.picture.leaderKeys[id], Side: s.Armies[l.side].ID, At: at.String(), Name: l.Name, Leader: true}
			if s.Turn.OrderedLeaders.Or(s.Turn.LeadersToMove).Has(at) {
				p.Marks = []string{markOrdered}
			}
			pieces = append(pieces, p)
		}
	}
	ready, charging := s.ready(), s.Charging()
	for id := 1; id < len(s.roster); id++ {
		u, k := s.units[id], s.roster[id]
		if u.at == Off {
			continue
		}
		p := scene.Piece{ID: s.picture.unitIDs[id], Kind: s.picture.kindKeys[k.Index], Side: s.Armies[k.Side].ID, At: u.at.String(),
			Strength: int(u.blocks), Full: int(k.full)}
		switch {
		case ready.Has(u.at):
			p.Marks = append(p.Marks, markOrdered)
		case s.Turn.Ordered.Has(u.at):
			p.Marks = append(p.Marks, markSpent)
		}
		if charging.Has(u.at) {
			p.Marks = append(p.Marks, markCharging)
		}
		if s.Outflanked(u.at) {
			p.Marks = append(p.Marks, markOutflanked)
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// ready returns the ordered units that have not yet acted in this phase, or are doing so now.
func (s *State) ready() HexSet {
	switch s.Phase {
	case Ordering:
		return s.Turn.Ordered
	case Battling:
		if s.Combat.Bonus && s.Combat.Attacker == 0 {
			return s.Turn.ToBattle.With(s.Combat.Subject)
		}
		return s.Turn.ToBattle.With(s.units[s.Combat.Attacker].at)
	}
	return s.Turn.ToMove
}

// pieceAt returns the id of the unit on a hex, or else of the leader.
func (s *State) pieceAt(h Hex) string {
	if id := s.unitAt[h]; id != 0 {
		return s.picture.unitIDs[id]
	}
	return s.leaderPieceAt(h)
}

func (s *State) leaderPieceAt(h Hex) string { return s.picture.leaderIDs[s.leaderAt[h]] }

// find returns the hex of a piece by its id, or Off, and whether it is a leader.
func (s *State) find(piece string) (at Hex, leader bool) {
	if id := slices.Index(s.picture.unitIDs, piece); id > 0 {
		return s.units[id].at, false
	}
	if id := slices.Index(s.picture.leaderIDs, piece); id > 0 {
		return s.leaders[id], true
	}
	return Off, false
}
