package spqr

import (
	"math/rand/v2"

	"punica/internal/game"
)

// Table is the kernel's, for this rule set's action.
type Table = game.Table[Action]

// Question is the kernel's, for this rule set's action.
type Question = game.Question[Action]

// The kinds of question.
const (
	AskBid       = "bid"
	AskStance    = "stance"
	AskDeploy    = "deploy"
	AskPlan      = "plan"
	AskReveal    = "reveal"
	AskElite     = "elite"
	AskLeader    = "leader"
	AskTrump     = "trump"
	AskDoom      = "doom"
	AskMomentum  = "momentum"
	AskOrder     = "order"
	AskMove      = "move"
	AskCharge    = "charge"
	AskVolley    = "volley"
	AskWithdraw  = "withdraw"
	AskPullBack  = "pull-back"
	AskExtend    = "extend"
	AskTurn      = "turn"
	AskFire      = "fire"
	AskTower     = "tower"
	AskEvade     = "evade"
	AskFollow    = "follow"
	AskShock     = "shock"
	AskOpenRanks = "open-ranks"
	AskClash     = "clash"
	AskHit       = "hit"
	AskAdvance   = "advance"
	AskPursuer   = "pursuer"
	AskFace      = "face"
	AskPath      = "path"
	AskRefuge    = "refuge"
	AskRampage   = "rampage"
	AskMahout    = "mahout"
)

// Stage says which step comes next (SPQR-8).
type Stage uint8

// The stages.
const (
	Opening Stage = iota
	Deploying
	Starting
	Choosing
	Ordering
	Shocking
	Pressing
	Fleeing
	Closing
)

var stageNames = []string{"opening", "set-up", "start of turn", "next leader", "orders", "shock", "momentum", "flight", "end of turn"}

// Stance is a side's secret choice (AFR-30).
type Stance uint8

// The stances.
const (
	NoStance Stance = iota
	Run
	Hold
)

var stanceNames = []string{"none", "run", "hold"}

// Tally is a side's standing in the game.
type Tally struct {
	// Lost are the rout points against it, Exited those that it has brought away, and Handicap its bid.
	Lost, Exited, Handicap int
	Stance                 Stance
	// Known is set once the stance is public.
	Known bool
	// sparesUsed counts its replacement leaders, and longLine marks this turn's command under AFR-26.
	sparesUsed int
	longLine   bool
	// triariiFree lifts the triarii doctrine (SPQR-95).
	triariiFree bool
}

// cell is what stands in a hex, and how many of each side's hexes lie next to it.
type cell struct {
	top  ID
	near [2]uint8
}

// Matter is what the question in hand is about. It is zero between steps.
type Matter struct {
	Unit, Enemy ID
	Leader      LeaderID
	// Cause is the rule that raises the question.
	Cause string
	Fight Combat
}

// State is a game of SPQR. Assignment copies it.
type State struct {
	*Field
	cells [Cells]cell
	// filled holds the hexes of each side's units.
	filled  [2]Area
	Units   [MaxUnits]Unit
	Leaders [MaxLeaders]Leader
	Tallies [2]Tally
	Turn    int
	// Activations counts those that have ended, over the whole game. No rule reads it.
	Activations int
	Stage       Stage
	// Active is the side whose leader acts, or that sets up.
	Active game.Side
	Phase  Phase
	// tie is the Initiative through which the sides alternate, and tieNext the side to go (SPQR-11).
	tie     int
	tieNext game.Side
	// Released is set once the camp's troops may leave it (AFR-23).
	Released bool

	// The rest is zero between steps.
	Matter    Matter
	bids      [2]Action
	exchanged bool
	// shaken holds the units that have been hit since routs were last looked for, and blame who hit them.
	shaken   Set
	blame    ID
	settling bool
	pins     pins
	trails   trails

	over   bool
	result game.Result
}

var (
	_ game.State[Action] = (*State)(nil)
	_ game.Drafter       = (*State)(nil)
)

// New returns the opening position of a scenario.
func New(f *Field) *State {
	s := &State{Field: f}
	for id := ID(1); int(id) < len(f.Counters); id++ {
		if s.Units[id] = f.Counters[id].start; s.Units[id].Where == OnMap {
			s.drop(id)
		}
	}
	for l := 1; l < len(f.Officers); l++ {
		s.Leaders[l] = f.Officers[l].start
	}
	return s
}

// Step plays one choice of a leader, one order, one shock segment or one unit's flight.
func (s *State) Step(t Table) {
	acting := s.Phase.Leader
	switch s.Stage {
	case Opening:
		s.open(t)
	case Deploying:
		s.deploy(t)
	case Starting:
		s.startTurn(t)
	case Choosing:
		s.chooseLeader(t)
	case Ordering:
		s.giveOrder(t)
	case Shocking:
		s.shockSegment(t)
	case Pressing:
		s.tryMomentum(t)
	case Fleeing:
		s.nextFlight(t)
	case Closing:
		s.endTurn(t)
	}
	s.markBeset()
	s.Activations += count(acting != 0 && s.Phase.Leader != acting)
	s.Matter, s.blame, s.trails.n = Matter{}, 0, 0
}

// Result implements [game.Rules].
func (s *State) Result() (game.Result, bool) { return s.result, s.over }

// Capped implements [game.Rules] (AFR-34).
func (s *State) Capped() bool { return s.Turn > s.TurnCap }

// Clone implements [game.Rules].
func (s *State) Clone() game.State[Action] { return s.copy() }

func (s *State) copy() *State {
	c := *s
	return &c
}

// CopyFrom implements [game.Rules].
func (s *State) CopyFrom(o game.State[Action]) { *s = *o.(*State) }

// Redraw implements [game.Rules]. The secrets are the enemy's bid, stance and plans.
func (s *State) Redraw(seat game.Side, r *rand.Rand) {
	foe := seat.Other()
	if s.bids[foe].Verb == Bid {
		s.bids[foe] = Action{Verb: Bid, Side: game.Side(r.IntN(2))}
	}
	if tally := &s.Tallies[foe]; tally.Stance != NoStance && !tally.Known {
		tally.Stance = Run + Stance(r.IntN(2))
	}
	for l := range s.Armies[foe].Leaders {
		if leader := &s.Leaders[l]; leader.Is(Planned) && !leader.Is(shown) {
			leader.Status = leader.Status&^genuine | genuine*Status(r.IntN(2))
		}
	}
}

// askAbout puts a question to a unit's owner, about that unit and an enemy.
func (s *State) askAbout(t Table, kind, cause string, id, enemy ID, options []Action) Action {
	s.Matter.Unit, s.Matter.Enemy, s.Matter.Cause = id, enemy, cause
	return game.Decide(t, s.side(id), kind, options)
}

// either is the menu of doing something or not.
func either(t Table, a Action) []Action { return append(t.Menu(), a, Action{Verb: Pass}) }
