package hannibal

import (
	"fmt"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// Scene implements [game.Presenter]. Everything is public but the hands.
func (s *State) Scene(v scene.Viewer) scene.Scene {
	view := scene.Scene{
		Board:  s.picture.board,
		Turn:   scene.Turn{Number: s.Turn, Side: s.Sides[s.Active].ID, Phase: phaseNames[s.Phase], Last: s.LastTurn, Name: s.Turns[s.Turn-1].Name},
		Tiles:  s.tiles(),
		Pieces: s.pieces(),
		Piles: []scene.Pile{
			{Name: "Deck", Count: s.deck().Count()}, openPile("Discards", s.Discards), openPile("Out of the game", s.Removed),
		},
		Lenses: []scene.Lens{s.yearEndLens()},
	}
	for side := range game.Nobody {
		view.Armies[side] = s.army(side, scene.Spectator)
	}
	if b := &s.Battle; b.At != Nowhere {
		view.Focus = scene.Focus{From: s.Spaces[b.From].Name, To: s.Spaces[b.At].Name}
	}
	if v != scene.Spectator {
		return s.Confide(view, game.Side(v))
	}
	return view
}

// Confide implements [game.Confider].
func (s *State) Confide(view scene.Scene, to game.Side) scene.Scene {
	view.Armies[to] = s.army(to, to.Viewer())
	return view
}

func openPile(name string, cards Cards) scene.Pile {
	return scene.Pile{Name: name, Count: cards.Count(), Cards: namesOf(cards, Card.key)}
}

func (h *Tricks) keys() (keys []string) {
	for k, copies := range h {
		keys = append(keys, slices.Repeat(tacticKeys[k:k+1], int(copies))...)
	}
	return keys
}

func (s *State) army(side game.Side, v scene.Viewer) scene.Army {
	own := v == side.Viewer()
	army := scene.Army{Side: s.Sides[side].ID, Held: s.hands[side].Count(), Played: s.shown[side].key(), Tracks: s.tracks(side)}
	if at := s.Battle.At; at != Nowhere {
		army.Aim = s.Sides[s.Active].Name + " attacks at " + s.Spaces[at].Name +
			". The loser retreats, and gives up a marker for every two units that it has lost."
	}
	if own {
		army.Hand = namesOf(s.hands[side], Card.key)
	} else if known := s.hands[side] & s.Known; known != 0 {
		army.Hands = append(army.Hands, openPile("Known to hold", known))
	}
	if d := &s.Duel; d.Dealt {
		seen := d.Shown[side]
		for k, copies := range d.Hidden[side] {
			if own {
				seen[k] += copies
			}
		}
		army.Hands = append(army.Hands, scene.Pile{Name: "Battle cards", Count: d.Size(side), Cards: seen.keys()})
	}
	return army
}

func (s *State) tracks(side game.Side) []scene.Track {
	score, markers, units := s.Score(side), s.Markers(side).Count(), 0
	for at := range s.Occupied(side).All {
		units += s.UnitsIn(side, at).Count()
	}
	tracks := []scene.Track{{Name: "Provinces", Value: score, Rule: "HAN-70"}, {Name: "Markers", Value: markers, Rule: "HAN-71"}, {Name: "Units", Value: units, Rule: "HAN-1"}}
	if behind := s.Score(side.Other()) - score; behind > 0 {
		tracks[0].Warning = fmt.Sprintf("%s behind: the year's end would cost %s.", count(behind, "province"), count(behind, "marker"))
	}
	if markers <= 6 {
		tracks[1].Warning = "A side that must give up more markers than it has loses the war."
	}
	for _, state := range []struct {
		on         bool
		name, rule string
	}{
		{s.Truce, "Truce", "HAN-76"}, {side == Carthage && s.PhilipAllied, "Philip allied", "CARD-9"},
		{side == Carthage && s.NavalVictory, "Naval victory", "CARD-29"},
		{side == Carthage && s.Decreed[side], "Kept in Africa", "HAN-75"}, {side == Rome && s.Decreed[side], "Kept out of Africa", "HAN-75"},
	} {
		if state.on {
			tracks = append(tracks, scene.Track{Name: state.name, Value: 1, Goal: 1, Rule: state.rule})
		}
	}
	return tracks
}

// yearEndLens shows what isolation and the score would cost if the turn ended as things stand.
func (s *State) yearEndLens() scene.Lens {
	lens, lost := scene.Lens{Label: "If the year ended now", Rule: "HAN-69"}, s.Isolated()
	var score [2]int
	var sentences []string
	for side := range game.Nobody {
		for p := range s.Scoring.All {
			if s.Held[side].Less(lost[side]).And(s.Provinces[p].Spaces).Count() >= s.Provinces[p].Needed {
				score[side]++
			}
		}
		if name := s.Sides[side].Name; !lost[side].Empty() {
			sentences = append(sentences, name+" would lose "+count(lost[side].Count(), "cut-off marker")+".")
			lens.Overlays = append(lens.Overlays, scene.Overlay{Kind: scene.OverlayLoss, Label: "Cut off from " + name, Rule: "HAN-69", Cells: s.spaceNames(lost[side])})
		}
	}
	if sentences == nil {
		sentences = []string{"No marker is cut off."}
	}
	if cold := s.Field[Rome].And(s.Hostile(Rome)).Or(s.Field[Carthage].And(s.Hostile(Carthage))); !cold.Empty() {
		lens.Overlays = append(lens.Overlays, scene.Overlay{Kind: scene.OverlayZone, Label: "Winter attrition", Rule: "HAN-63", Cells: s.spaceNames(cold)})
		sentences = append(sentences, "Winter attrition would strike at "+words.List(s.spaceNames(cold), "and")+".")
	}
	sentences = append(sentences, fmt.Sprintf("Provinces: %s %d, %s %d.", s.Sides[Rome].Name, score[Rome], s.Sides[Carthage].Name, score[Carthage]))
	for side := range game.Nobody {
		if behind := score[side.Other()] - score[side]; behind > 0 && s.Turn < s.LastTurn {
			sentences = append(sentences, s.fill("{side} would give up {markers} for trailing.", about{side: side, n: behind}))
		}
	}
	lens.Caption = strings.Join(sentences, " ")
	return lens
}

func (s *State) holder(at Space) string {
	for side := range game.Nobody {
		if s.Held[side].Has(at) {
			return s.Sides[side].ID
		}
	}
	return ""
}

// tiles returns markers, provinces and sieges, which is the order of their IDs.
func (s *State) tiles() []scene.Tile {
	marked := s.Held[Rome].Or(s.Held[Carthage]).Or(s.Tribes)
	tiles := make([]scene.Tile, 0, marked.Count()+s.Lands.Count())
	for at := range marked.All {
		tile := scene.Tile{ID: s.picture.markerIDs[at], Kind: keyControl, At: s.Spaces[at].Name, Side: s.holder(at)}
		if s.Tribes.Has(at) {
			tile.Kind = keyTribe
		}
		tiles = append(tiles, tile)
	}
	for p := range s.Lands.All {
		for side := range game.Nobody {
			if s.Controls(side, p) {
				tiles = append(tiles, scene.Tile{ID: s.picture.provinceIDs[p], Kind: keyProvince, Province: s.Provinces[p].Name, Side: s.Sides[side].ID})
			}
		}
	}
	for at := range s.Besieging[Rome].Or(s.Besieging[Carthage]).All {
		besieger := s.Sides[Rome].ID
		if s.Besieging[Carthage].Has(at) {
			besieger = s.Sides[Carthage].ID
		}
		tiles = append(tiles, scene.Tile{ID: fmt.Sprintf("s%03d", at), Kind: keySiege, At: s.Spaces[at].Name, Side: besieger, Count: int(s.Siege[at])})
	}
	return tiles
}

// generalID is both a general's piece and his key in the legend.
func (s *State) generalID(g General) string { return s.picture.generalIDs[g] }

func (s *State) pieces() (pieces []scene.Piece) {
	for side := range game.Nobody {
		for at := range s.Occupied(side).Or(s.SpacesOf(s.Staff[side])).All {
			pieces = s.withStack(s.withStack(pieces, side, at.Outside()), side, at.Inside())
		}
	}
	if s.Train != Nowhere {
		train := scene.Piece{ID: keyTrain, Kind: keyTrain, Side: s.Sides[Carthage].ID, At: s.Spaces[s.Train].Name}
		at := s.Train.Outside()
		if s.ForceAt(Carthage, at).empty() && s.ownCity(Carthage, s.Train) {
			at, train.Inside = s.Train.Inside(), true
		}
		train.With = s.generalID(s.headOf(s.ForceAt(Carthage, at)))
		pieces = append(pieces, train)
	}
	slices.SortFunc(pieces, func(a, b scene.Piece) int { return strings.Compare(a.ID, b.ID) })
	return pieces
}

// withStack adds the pieces at a post. An army's units are named after its commander, so that they move with him.
func (s *State) withStack(pieces []scene.Piece, side game.Side, at Post) []scene.Piece {
	f := s.ForceAt(side, at)
	if f.empty() {
		return pieces
	}
	chief := s.headOf(f)
	base := scene.Piece{Side: s.Sides[side].ID, At: s.Spaces[at.Space()].Name, Inside: at.IsInside(), With: s.generalID(chief)}
	for g := range f.Generals.All {
		p := base
		p.ID, p.Kind, p.Name, p.Leader = s.generalID(g), s.generalID(g), s.generalName(g), true
		if g == chief {
			p.With = ""
		}
		switch {
		case s.Consuls.Has(g):
			p.Marks = []string{keyConsul}
		case side == Rome:
			p.Marks = []string{keyProconsul}
		}
		if g == s.March.Leader {
			p.Marks = append(p.Marks, keyOrdered)
		}
		pieces = append(pieces, p)
	}
	owner := base.With
	if chief == 0 {
		owner = fmt.Sprint("at", at, "-", base.Side)
	}
	for kind, n := range []uint8{f.Regular, f.Elephants} {
		if p := base; n > 0 {
			p.Kind, p.Strength = []string{keyUnits, keyElephants}[kind], int(n)
			p.ID = p.Kind + "-" + owner
			pieces = append(pieces, p)
		}
	}
	return pieces
}
