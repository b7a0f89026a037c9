package cca

import (
	"slices"

	"punica/internal/game"
)

// UnitID numbers a scenario's units from 1, in the order of its [Setup]. 0 is no unit.
type UnitID uint8

// LeaderID numbers its leaders likewise.
type LeaderID uint8

const (
	unitIDs   = 2*MaxUnits + 1
	leaderIDs = 2*MaxLeaders + 1
)

// Field is a scenario made ready for play. Every state of a game shares one, and none changes it.
type Field struct {
	*Setup
	// Kinds are the troop types that the scenario fields, and then the others that an umpire can add. Each belongs to one side.
	Kinds   []*Kind
	fielded int
	// scenario is the field without the pieces that an umpire has added, which come last in the roster and the staff.
	scenario *Field
	// roster and staff describe the units and leaders, by id.
	roster []fieldUnit
	staff  []fieldLeader

	terrain [Hexes + 1]Terrain
	// barred is where a side's pieces can never go, siege works aside.
	barred [2]HexSet
	// stops end every move, and stopsMounted those of mounted units and lone leaders.
	stops, stopsMounted HexSet
	obstacles, hills    HexSet
	// highGround gives each hill the group of hills that it is linked to (CCA-39).
	highGround [Hexes + 1]HexSet

	picture picture
}

// Kind is a troop type in one army.
type Kind struct {
	Troop
	// Index is its place in Field.Kinds.
	Index int
	Side  game.Side
	// Attacks and Answers are its plain rolls at each enemy kind, by index: on clear ground, whole and alone.
	Attacks, Answers []Strike
	// evades says, by index, which kinds it may evade; taken says which cards are for it.
	evades []bool
	taken  [cardCount]bool
}

// Evades reports whether the kind may evade an attacker of another.
func (k *Kind) Evades(attacker *Kind) bool { return k.evades[attacker.Index] }

type fieldUnit struct {
	*Kind
	// full is the unit's starting strength.
	full uint8
	// arrival and entry are those of a unit that comes late (CCA-25).
	arrival int
	entry   Hex
}

type fieldLeader struct {
	LeaderSetup
	side game.Side
}

// Terrain returns the ground of a hex at the start of the game.
func (f *Field) Terrain(h Hex) Terrain { return f.terrain[h] }

func (f *Field) ground(h Hex) *ground { return &grounds[f.terrain[h]] }

// Edge returns the edge at a side's back.
func (f *Field) Edge(side game.Side) Edge { return f.Armies[side].Edge }

// New returns the start of a game, before the deal.
func New(setup *Setup) *State {
	f := &Field{Setup: setup, roster: make([]fieldUnit, 1), staff: make([]fieldLeader, 1)}
	f.layGround()
	s := &State{Field: f, Active: game.Side(setup.First)}
	s.clearBoard()
	for i := range setup.Armies {
		s.muster(game.Side(i))
	}
	f.fielded, f.scenario = len(f.Kinds), f
	for side := range game.Nobody {
		for i := range f.Armies[side].Troops {
			f.kind(side, &f.Armies[side].Troops[i])
		}
	}
	for _, k := range f.Kinds {
		for _, attacker := range f.Kinds {
			k.evades = append(k.evades, k.Troop.evades(&attacker.Troop))
		}
		for c := range cards {
			k.taken[c] = cards[c].takes != nil && cards[c].takes(&k.Troop)
		}
	}
	for c := range cards {
		s.deck[c] = cards[c].copies
	}
	f.picture = f.paint()
	f.matchUp()
	return s
}

// matchUp stands each pair of enemy kinds on an empty board, and notes what they would roll.
func (f *Field) matchUp() {
	bare := State{Field: &Field{Setup: &Setup{}}}
	from, to := Hex(0), Hex(1)
	for _, k := range f.Kinds {
		k.Attacks, k.Answers = make([]Strike, len(f.Kinds)), make([]Strike, len(f.Kinds))
		for i, enemy := range f.Kinds {
			if enemy.Side == k.Side {
				continue
			}
			bare.roster = []fieldUnit{{}, {Kind: k}, {Kind: enemy}}
			bare.unitAt[from], bare.units[1].blocks = 1, uint8(k.Blocks)
			bare.unitAt[to], bare.units[2].blocks = 2, uint8(enemy.Blocks)
			k.Attacks[i], k.Answers[i] = bare.Strike(from, to, Attacking), bare.Strike(from, to, BattlingBack)
		}
	}
}

func (f *Field) layGround() {
	copy(f.terrain[:], f.Setup.Terrain[:])
	for side, army := range f.Armies {
		for h := range army.Walls.All {
			f.terrain[h] = Wall
		}
		for h := range army.Works.All {
			f.terrain[h] = Works
		}
		f.barred[side] = f.Barred(side, nil, [2]HexSet{})
	}
	for h := range Off {
		g := f.ground(h)
		if g.stops {
			f.stops = f.stops.With(h)
		}
		if g.stops || g.stopsMounted {
			f.stopsMounted = f.stopsMounted.With(h)
		}
		if g.obstacle {
			f.obstacles = f.obstacles.With(h)
		}
		if f.terrain[h] == Hill {
			f.hills = f.hills.With(h)
		}
	}
	for h := range f.hills.All {
		f.highGround[h] = h.Set().Spread(f.hills)
	}
}

// kind returns a side's kind of a troop, and lists it if it is new.
func (f *Field) kind(side game.Side, t *Troop) *Kind {
	i := slices.IndexFunc(f.Kinds, func(k *Kind) bool { return k.Side == side && k.Code == t.Code })
	if i < 0 {
		i, f.Kinds = len(f.Kinds), append(f.Kinds, &Kind{Troop: *t, Index: len(f.Kinds), Side: side})
	}
	return f.Kinds[i]
}

// muster numbers a side's pieces and puts them on the board.
func (s *State) muster(side game.Side) {
	f, army := s.Field, &s.Armies[side]
	for _, u := range army.Units {
		full := uint8(u.Troop.Blocks)
		if u.Blocks > 0 {
			full = uint8(u.Blocks)
		}
		id := UnitID(len(f.roster))
		f.roster = append(f.roster, fieldUnit{f.kind(side, u.Troop), full, u.Arrival, u.At})
		if s.units[id].blocks = full; u.Arrival == 0 {
			s.putUnit(id, u.At)
		}
	}
	for _, l := range army.Leaders {
		f.staff = append(f.staff, fieldLeader{l, side})
		if id := LeaderID(len(f.staff) - 1); l.Arrival == 0 {
			s.putLeader(id, l.At)
		} else {
			s.coming |= 1 << id
		}
	}
	s.Works[side] = army.Works
	s.objectives[side] = army.Objectives
	s.Limit[side] = army.Cards
}
