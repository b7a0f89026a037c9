package cca

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"punica/internal/game"
)

// saveVersion is the version of the form below. Its names stay as they are once released.
const saveVersion = 1

type savedState struct {
	Version  int          `json:"version"`
	Active   string       `json:"active"`
	Phase    string       `json:"phase"`
	Sides    [2]savedSide `json:"sides"`
	Discards []string     `json:"discards,omitempty"`
	Quiet    int          `json:"quiet,omitempty"`
	Awarded  [2]int       `json:"awarded,omitzero"`
	Umpired  bool         `json:"umpired,omitempty"`
	// Copyable is the card that a Counter Attack would copy, and the thirds of the table where it was used.
	Copyable       string    `json:"copyable,omitempty"`
	CopyableThirds uint8     `json:"copyable_thirds,omitempty"`
	Turn           savedTurn `json:"turn,omitzero"`
	// Added and Appointed are the units and leaders that an umpire has added to the scenario's.
	Added     []savedUnit   `json:"added,omitempty"`
	Appointed []savedLeader `json:"appointed,omitempty"`
}

// savedSide lists the pieces in the order of the scenario. The deck is whatever is in no other place.
type savedSide struct {
	ID         string        `json:"id"`
	Turns      int           `json:"turns"`
	Banners    int           `json:"banners"`
	Limit      int           `json:"limit"`
	Hand       []string      `json:"hand"`
	Shown      string        `json:"shown,omitempty"`
	Units      []savedUnit   `json:"units"`
	Leaders    []savedLeader `json:"leaders,omitempty"`
	Works      []string      `json:"works,omitempty"`
	Objectives []string      `json:"objectives,omitempty"`
}

type savedUnit struct {
	At     string `json:"at,omitempty"`
	Blocks uint8  `json:"blocks,omitempty"`
	Moved  uint8  `json:"moved,omitempty"`
	// Kind is the side and code of an added unit.
	Kind string `json:"kind,omitempty"`
}

type savedLeader struct {
	At     string `json:"at,omitempty"`
	Fallen bool   `json:"fallen,omitempty"`
	Coming bool   `json:"coming,omitempty"`
	// Side is that of an added leader.
	Side string `json:"side,omitempty"`
}

type savedTurn struct {
	Played         string   `json:"played,omitempty"`
	Acts           string   `json:"acts,omitempty"`
	Fallback       bool     `json:"fallback,omitempty"`
	Command        int      `json:"command,omitempty"`
	Dice           []string `json:"dice,omitempty"`
	Ordered        []string `json:"ordered,omitempty"`
	OrderedLeaders []string `json:"ordered_leaders,omitempty"`
	ToMove         []string `json:"to_move,omitempty"`
	LeadersToMove  []string `json:"leaders_to_move,omitempty"`
	ToBattle       []string `json:"to_battle,omitempty"`
	Reloading      []string `json:"reloading,omitempty"`
	Thirds         uint8    `json:"thirds,omitempty"`
	FirstStrikes   uint8    `json:"first_strikes,omitempty"`
}

// Save implements [game.Notation].
func (s *State) Save() ([]byte, error) {
	card := func(c Card) string {
		if c == NoCard {
			return ""
		}
		return c.Face().key
	}
	place := func(h Hex) string {
		if h == Off {
			return ""
		}
		return h.String()
	}
	t := &s.Turn
	saved := savedState{
		Version: saveVersion, Active: s.Armies[s.Active].ID, Phase: phaseNames[s.Phase], Discards: s.discards.keys(), Quiet: s.Quiet,
		Awarded: s.awarded, Umpired: s.umpired, Copyable: card(s.copyable.card), CopyableThirds: uint8(s.copyable.thirds),
		Turn: savedTurn{
			Played: card(t.Played), Acts: card(t.Acts), Fallback: t.Fallback, Command: t.Command,
			Ordered: t.Ordered.Names(), OrderedLeaders: t.OrderedLeaders.Names(), ToMove: t.ToMove.Names(),
			LeadersToMove: t.LeadersToMove.Names(), ToBattle: t.ToBattle.Names(), Reloading: t.Reloading.Names(),
			Thirds: uint8(t.thirds), FirstStrikes: t.struck,
		},
	}
	for face, n := range t.Dice {
		saved.Turn.Dice = append(saved.Turn.Dice, slices.Repeat([]string{FaceNames[face]}, int(n))...)
	}
	for side := range saved.Sides {
		saved.Sides[side] = savedSide{
			ID: s.Armies[side].ID, Turns: s.Turns[side], Banners: s.Banners[side], Limit: s.Limit[side], Hand: s.hands[side].keys(),
			Shown: card(s.shown[side]), Works: s.Works[side].Names(), Objectives: s.objectives[side].Names(),
		}
	}
	for id := 1; id < len(s.roster); id++ {
		u, k, list, kind := s.units[id], s.roster[id], &saved.Sides[s.roster[id].Side].Units, ""
		if id >= len(s.scenario.roster) {
			list, kind = &saved.Added, s.picture.kindKeys[k.Index]
		}
		*list = append(*list, savedUnit{place(u.at), u.blocks, u.moved, kind})
	}
	for id := 1; id < len(s.staff); id++ {
		list, side := &saved.Sides[s.staff[id].side].Leaders, ""
		if id >= len(s.scenario.staff) {
			list, side = &saved.Appointed, s.Armies[s.staff[id].side].ID
		}
		*list = append(*list, savedLeader{place(s.leaders[id]), s.fallen&(1<<id) != 0, s.coming&(1<<id) != 0, side})
	}
	return json.Marshal(saved)
}

// Load implements [game.Notation].
func (s *State) Load(data []byte) error {
	var saved savedState
	if err := game.Decode(data, &saved, &saved.Version, saveVersion); err != nil {
		return err
	}
	var r restorer
	t := &saved.Turn
	*s = State{
		Field: s.scenario, Active: s.sideOf(saved.Active), Phase: Phase(r.Place("phase", phaseNames, saved.Phase)), discards: r.pile(saved.Discards),
		Quiet: saved.Quiet, awarded: saved.Awarded, umpired: saved.Umpired, copyable: precedent{r.card(saved.Copyable), thirds(saved.CopyableThirds)},
		Turn: Turn{
			Played: r.card(t.Played), Acts: r.card(t.Acts), Fallback: t.Fallback, Command: t.Command,
			Ordered: r.hexes(t.Ordered), OrderedLeaders: r.hexes(t.OrderedLeaders), ToMove: r.hexes(t.ToMove),
			LeadersToMove: r.hexes(t.LeadersToMove), ToBattle: r.hexes(t.ToBattle), Reloading: r.hexes(t.Reloading),
			thirds: thirds(t.Thirds), struck: t.FirstStrikes,
		},
	}
	if s.Active == game.Nobody {
		return fmt.Errorf("unknown side %q", saved.Active)
	}
	for _, face := range t.Dice {
		s.Turn.Dice[r.Place("die face", FaceNames, face)]++
	}
	s.clearBoard()
	var unit UnitID
	var leader LeaderID
	load := func(u savedUnit) {
		unit++
		s.units[unit].blocks, s.units[unit].moved = u.Blocks, u.Moved
		s.putUnit(unit, r.hex(u.At))
	}
	loadLeader := func(l savedLeader) {
		leader++
		if s.putLeader(leader, r.hex(l.At)); l.Fallen {
			s.fallen |= 1 << leader
		}
		if l.Coming {
			s.coming |= 1 << leader
		}
	}
	for i, side := range saved.Sides {
		if army := &s.Armies[i]; side.ID != army.ID || len(side.Units) != len(army.Units) || len(side.Leaders) != len(army.Leaders) {
			return fmt.Errorf("its pieces for %s are not those of the scenario", army.Name)
		}
		s.Turns[i], s.Banners[i], s.Limit[i] = side.Turns, side.Banners, side.Limit
		s.hands[i], s.shown[i] = r.pile(side.Hand), r.card(side.Shown)
		s.Works[i], s.objectives[i] = r.hexes(side.Works), r.hexes(side.Objectives)
		for _, u := range side.Units {
			load(u)
		}
		for _, l := range side.Leaders {
			loadLeader(l)
		}
	}
	if len(s.roster)+len(saved.Added) > unitIDs || len(s.staff)+len(saved.Appointed) > leaderIDs {
		return errors.New("it has too many units or leaders")
	}
	for _, l := range saved.Appointed {
		s.appoint(game.Side(r.Place("side", []string{s.Armies[0].ID, s.Armies[1].ID}, l.Side)))
		loadLeader(l)
	}
	for _, u := range saved.Added {
		s.recruit(s.Kinds[r.Place("unit type", s.picture.kindKeys, u.Kind)])
		load(u)
	}
	for c := range cardCount {
		s.deck[c] = uint8(max(0, int(cards[c].copies)-s.outOfDeck(c)))
	}
	if r.Err != nil {
		return r.Err
	}
	s.judge()
	return errors.Join(s.Audit(), s.auditCheckpoint())
}

// restorer reads this rule set's names.
type restorer struct{ game.Restorer }

func (r *restorer) card(key string) Card {
	c, ok := parseCard(key)
	if !ok {
		if c = NoCard; key != "" {
			r.Unknown("card", key)
		}
	}
	return c
}

func (r *restorer) pile(keys []string) (p Pile) {
	for _, key := range keys {
		c := r.card(key)
		p[c] = min(p[c]+1, MaxCards)
	}
	return p
}

func (r *restorer) hex(name string) Hex {
	h, ok := ParseHex(name)
	if !ok {
		if h = Off; name != "" {
			r.Unknown("hex", name)
		}
	}
	return h
}

func (r *restorer) hexes(names []string) (set HexSet) {
	for _, name := range names {
		set = set.With(r.hex(name))
	}
	return set
}
