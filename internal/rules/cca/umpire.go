package cca

import (
	"slices"

	"punica/internal/game"
	"punica/internal/scene"
)

// Powers implements [game.Umpired]. The spares are the pieces that have left the field, or have yet to arrive.
func (s *State) Powers() (p scene.Powers) {
	for side, army := range s.Armies {
		p.Steppers = append(p.Steppers, scene.Stepper{Side: army.ID, Track: "Banners", Value: s.Banners[side], Max: army.Banners, Set: func(n int) {
			s.awarded[side] += n - s.Banners[side]
			s.score(game.Side(side), n-s.Banners[side])
		}})
	}
	for id := 1; id < len(s.roster); id++ {
		k, name := s.roster[id], s.picture.unitIDs[id]
		if s.units[id].at == Off {
			p.Spares = append(p.Spares, scene.Piece{ID: name, Kind: s.picture.kindKeys[k.Index], Side: s.Armies[k.Side].ID})
		} else {
			p.Steppers = append(p.Steppers, game.Stepper(scene.Stepper{Piece: name}, "Blocks", &s.units[id].blocks, 1, int(k.full)))
		}
	}
	for id := 1; id < len(s.staff); id++ {
		if l := &s.staff[id]; s.leaders[id] == Off {
			p.Spares = append(p.Spares, scene.Piece{ID: s.picture.leaderIDs[id], Kind: s.picture.leaderKeys[id], Side: s.Armies[l.side].ID, Name: l.Name, Leader: true})
		}
	}
	for i, key := range s.picture.kindKeys {
		if len(s.roster) < unitIDs {
			p.Recruits = append(p.Recruits, scene.Piece{ID: key, Kind: key, Side: s.Armies[s.Kinds[i].Side].ID})
		}
	}
	for _, army := range s.Armies {
		if len(s.staff) < leaderIDs {
			p.Recruits = append(p.Recruits, scene.Piece{ID: army.ID + "/" + newLeaderKey, Kind: newLeaderKey, Side: army.ID, Leader: true})
		}
	}
	return p
}

// newLeader is any leader that an umpire adds, and newLeaderKey his kind.
var newLeader = LeaderSetup{Banners: 1}

const newLeaderKey = "leader/new"

// appoint adds a leader to the staff, off the board. The field is shared, so the state takes a copy.
func (s *State) appoint(side game.Side) LeaderID {
	f, id := *s.Field, len(s.staff)
	f.staff = append(slices.Clip(f.staff), fieldLeader{newLeader, side})
	p := &f.picture
	p.leaderIDs = append(slices.Clip(p.leaderIDs), leaderID(id))
	p.leaderKeys = append(slices.Clip(p.leaderKeys), newLeaderKey)
	p.leaderNames = append(slices.Clip(p.leaderNames), f.unnamedLeader(side))
	s.Field = &f
	return LeaderID(id)
}

// recruit adds a whole unit of a kind to the roster, off the board. The field is shared, so the state takes a copy.
func (s *State) recruit(k *Kind) UnitID {
	f, id := *s.Field, len(s.roster)
	f.roster = append(slices.Clip(f.roster), fieldUnit{Kind: k, full: uint8(k.Blocks)})
	f.picture.unitIDs = append(slices.Clip(f.picture.unitIDs), unitID(id))
	s.Field, s.units[id].blocks = &f, uint8(k.Blocks)
	return UnitID(id)
}

// score changes a side's banners. It deals no card: one that they earn comes with the next loss or at the end of the turn.
func (s *State) score(side game.Side, by int) {
	s.Banners[side], s.umpired = s.Banners[side]+by, true
	if short := -s.Banners[side]; short > 0 {
		s.Banners[side], s.awarded[side] = 0, s.awarded[side]+short
	}
}

// Place implements [game.Umpired]. A unit takes its leader and its orders with it.
func (s *State) Place(p scene.Piece) error {
	to, _ := ParseHex(p.At)
	if kind := slices.Index(s.picture.kindKeys, p.ID); kind >= 0 {
		p.ID = unitID(int(s.recruit(s.Kinds[kind])))
	} else if p.Leader && !slices.Contains(s.picture.leaderIDs, p.ID) {
		p.ID = leaderID(int(s.appoint(s.sideOf(p.Side))))
	}
	from, leader := s.find(p.ID)
	side := s.sideOf(p.Side)
	led := leader || from != Off && s.leaderAt[from] != 0
	if to != from && (s.Owner(to) == side.Other() || !leader && s.unitAt[to] != 0 || led && s.leaderAt[to] != 0) {
		return game.Refuse("CCA-5", "%s is taken: a hex holds one unit and one leader of the same side.", to)
	}
	if led {
		s.Turn.followLeader(from, to)
	}
	switch id := slices.Index(s.picture.unitIDs, p.ID); {
	case leader:
		id = slices.Index(s.picture.leaderIDs, p.ID)
		s.coming &^= 1 << id
		if s.putLeader(LeaderID(id), to); s.fallen&(1<<id) != 0 {
			s.fallen &^= 1 << id
			s.score(side.Other(), -s.staff[id].Banners)
		}
	case from == Off:
		if s.putUnit(UnitID(id), to); s.units[id].blocks == 0 {
			s.units[id].blocks = s.roster[id].full
			s.score(side.Other(), -1)
		}
	default:
		s.Shift(from, to, s.Moved(from))
	}
	return nil
}

// Remove implements [game.Umpired]. The enemy gains the banner.
func (s *State) Remove(p scene.Piece) error {
	at, leader := s.find(p.ID)
	if s.umpired = true; leader {
		s.Turn.followLeader(at, Off)
		s.killLeader(game.Aside[Action](), at, "")
	} else {
		s.loseBlocks(game.Aside[Action](), at, s.Blocks(at))
	}
	return nil
}

// followLeader keeps a leader's orders with him.
func (t *Turn) followLeader(from, to Hex) {
	for _, set := range [...]*HexSet{&t.OrderedLeaders, &t.LeadersToMove} {
		if set.Has(from) {
			*set = set.Without(from).With(to)
		}
	}
}
