package spqr

import (
	"cmp"
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

// headings are the facings in hundredths of a degree. Scenes point into it.
var headings = [Facings]int{0, 3000, 6000, 9000, 12000, 15000, 18000, 21000, 24000, 27000, 30000, 33000}

// Scene implements [game.Presenter].
func (s *State) Scene(v scene.Viewer) scene.Scene {
	view := scene.Scene{Board: s.picture.board, Tiles: s.picture.tiles, Pieces: make([]scene.Piece, 0, len(s.picture.order)), Queue: s.queue(),
		Turn: scene.Turn{Number: max(1, s.Turn), Side: s.Armies[s.Active].ID, Phase: stageNames[s.Stage]}}
	marks := make([]string, 0, len(s.picture.order))
	for _, id := range s.picture.order {
		if id < MaxUnits && s.Units[id].Where.visible() {
			view.Pieces = append(view.Pieces, s.piece(id, &marks))
		} else if id >= MaxUnits && s.Leaders[id-MaxUnits].Serving() {
			view.Pieces = append(view.Pieces, s.leaderPiece(LeaderID(id-MaxUnits), scene.Spectator))
		}
	}
	for side := range game.Nobody {
		view.Armies[side] = scene.Army{Side: s.Armies[side].ID, Tracks: s.tracks(side, scene.Spectator)}
	}
	if v != scene.Spectator {
		return s.Confide(view, game.Side(v))
	}
	return view
}

// Confide implements [game.Confider].
func (s *State) Confide(view scene.Scene, to game.Side) scene.Scene {
	view.Armies[to].Tracks = s.tracks(to, to.Viewer())
	for l := LeaderID(1); int(l) < len(s.Officers); l++ {
		if s.Officers[l].Side == to && s.Leaders[l].Serving() && s.Leaders[l].Is(Planned) {
			own := s.leaderPiece(l, to.Viewer())
			view.Pieces = slices.Clone(view.Pieces)
			view.Pieces[slices.IndexFunc(view.Pieces, func(p scene.Piece) bool { return p.ID == own.ID })] = own
		}
	}
	return view
}

// piece draws a unit. Its marks are kept in a store that many pieces share.
func (s *State) piece(id ID, store *[]string) scene.Piece {
	u, k := &s.Units[id], &s.Counters[id]
	p := scene.Piece{ID: k.Key, Kind: k.kind, Side: s.Armies[k.Side].ID, Name: k.title, Group: k.banner, Heading: &headings[u.Face],
		At: s.Name(u.At), Also: s.Name(u.Tail), Below: u.Where == OnMap && !s.OnTop(id), Strength: max(0, s.Room(id)), Full: k.TQ}
	if u.Where == Waiting {
		p.Wing = s.Wings[k.Wing].Name
	} else if u.Is(Column) && !u.Is(Routed) {
		// It shows its lowered TQ, and no hits that it has not taken (SPQR-39).
		p.Full = s.Limit(id)
	}
	first := len(*store)
	for i := range unitMarks {
		if u.Is(unitMarks[i].Flag) {
			*store = append(*store, unitMarks[i].key)
		}
	}
	if k.Missile != Unarmed && u.Ammo[0] != FullAmmo && !u.Is(Routed) {
		*store = append(*store, pick(u.Ammo[0] == NoAmmo, "no-ammo", "low-ammo"))
	}
	if len(*store) > first {
		p.Marks = slices.Clip((*store)[first:])
	}
	return p
}

func (s *State) leaderPiece(l LeaderID, v scene.Viewer) scene.Piece {
	leader, officer := &s.Leaders[l], &s.Officers[l]
	p := scene.Piece{ID: officer.Key, Kind: "leader-" + officer.Key, Side: s.Armies[officer.Side].ID, Name: s.leaderName(l), At: s.Name(leader.At), Leader: true}
	if leader.Where == Waiting {
		p.Wing = s.Wings[officer.Wing].Name
	}
	if l == s.acting() {
		p.Marks = append(p.Marks, "active")
	}
	for _, m := range leaderMarks {
		if leader.Is(m.Status) {
			known := m.Status == Planned && (leader.Is(shown) || v == officer.Side.Viewer()) && leader.Is(genuine)
			p.Marks = append(p.Marks, pick(known, "real-plan", m.key))
		}
	}
	if leader.Wounds > 0 {
		p.Marks = append(p.Marks, "wounded")
	}
	return p
}

// acting is the leader whose phase it is or, between phases, the one whom the question is about.
func (s *State) acting() LeaderID { return cmp.Or(s.Phase.Leader, s.Matter.Leader) }

// queue lists the leaders in the order in which they act: the active one, those who wait, and those who are Finished.
func (s *State) queue() []scene.Slot {
	slots := make([]scene.Slot, 0, len(s.Officers))
	for l := LeaderID(1); int(l) < len(s.Officers); l++ {
		if s.Leaders[l].Serving() {
			slots = append(slots, scene.Slot{Piece: s.Officers[l].Key, Rank: s.Rated(l).Initiative, Active: l == s.acting(), Done: !s.Waits(l)})
		}
	}
	place := func(slot scene.Slot) int { return slot.Rank + 20*count(slot.Done) - 60*count(slot.Active) }
	slices.SortStableFunc(slots, func(a, b scene.Slot) int { return place(a) - place(b) })
	return slots
}

// tracks shows a side's rout points against the level that the viewer knows of.
func (s *State) tracks(side game.Side, v scene.Viewer) []scene.Track {
	tally := &s.Tallies[side]
	stance := pick(tally.Known || v == side.Viewer(), tally.Stance, NoStance)
	points := scene.Track{Name: "Rout points", Value: tally.Lost, Goal: s.Level(side, stance), Rule: "SPQR-100"}
	if tally.Lost >= points.Goal {
		points.Warning = pick(stance == NoStance && tally.Stance != NoStance, "The army breaks at the end of this turn, unless it has chosen to hold.",
			"The army breaks at the end of this turn.")
	}
	tracks := []scene.Track{points}
	if s.Armies[side].HoldLevel != 0 && stance != Hold {
		tracks = append(tracks, scene.Track{Name: pick(stance == Run, "Running: points away", "Points away"), Value: tally.Exited, Rule: "AFR-33"})
	}
	return tracks
}
