package galley

import (
	"math/rand/v2"

	"punica/internal/game"
	"punica/internal/geom"
)

// Table is the kernel's, for this rule set's action.
type Table = game.Table[Action]

// Question is the kernel's, for this rule set's action.
type Question = game.Question[Action]

// The kinds of question.
const (
	AskDrop       = "drop"
	AskCommander  = "commander"
	AskDeploy     = "deploy"
	AskInitiative = "initiative"
	AskSquadron   = "squadron"
	AskBody       = "main-body"
	AskMove       = "move"
	AskShoot      = "shoot"
	AskBoard      = "board"
)

var (
	scenarioDie   = game.D6("scenario")
	attackerDie   = game.D6("attacker")
	initiativeDie = game.D6("initiative")
	shoalDie      = game.D6("shoal")
	saveDie       = game.D6("save")
	rakeDie       = game.D6("rake")
	shotDie       = game.D6("shot")
	damageDie     = game.D6("damage")
	mishapDie     = game.D6("mishap")
	grappleDie    = game.D6("grapple")
	boardingDie   = game.D6("boarding")
	moraleDie     = game.D6("morale")
)

// Phase says which step comes next.
type Phase uint8

// The phases.
const (
	Opening Phase = iota
	Dropping
	Appointing
	Deploying
	Initiative
	Choosing
	Moving
	Shooting
	Boarding
	Ending
)

var phaseNames = []string{"opening", "fleets", "commanders", "deployment", "initiative", "squadron", "move", "shoot", "board", "morale"}

// Leader is who commands from a ship (NAV-4).
type Leader uint8

// The leaders.
const (
	NoLeader Leader = iota
	Commander
	Admiral
)

var leaderNames = []string{"", "commander", "admiral"}

// Ship is where a ship lies and what it has left.
type Ship struct {
	geom.Box
	Heading                   geom.Angle
	Hull, Oars, Marines, Guns uint8
	Leader                    Leader
	// shots counts the pieces that have yet to shoot in this activation.
	shots uint8
}

// Pose returns the ship's centre and heading.
func (s *Ship) Pose() geom.Pose { return geom.Pose{Vec: s.Centre, Heading: s.Heading} }

// Activation is the squadron in hand (NAV-7). It is zero between activations.
type Activation struct {
	// Body is its main body, and Separated its other ships that can move (NAV-8).
	Body, Separated geom.Set
	// ToMove and ToBoard are the ships that have yet to do so, and may.
	ToMove, ToBoard geom.Set
	// contacts lists the attacks made: at most a ram or oar strike and a grapple for each ship.
	contacts [2 * maxSquadron]contact
	attacks  int
	squadron uint8
}

type contact struct{ ship, target ID }

// State is a sea battle. Assignment copies it.
type State struct {
	*Field
	Ships [MaxShips]Ship
	// A ship that is in none of these sets was left in port.
	Afloat              [2]geom.Set
	Hulks, Sunk, Exited geom.Set

	Turn   int
	Phase  Phase
	Active game.Side
	// Waiting holds the ships whose squadron has yet to be placed or, in a turn, to act.
	Waiting geom.Set
	Activation
	// Activations counts those begun or due, for the computer. Only its rise matters, so it is not saved.
	Activations int

	over   bool
	result game.Result
}

var _ game.State[Action] = (*State)(nil)

// Step plays one decision of the set-up, the initiative, one ship's move, shot or boarding, or the end phase.
func (s *State) Step(t Table) {
	switch s.Phase {
	case Opening:
		s.open(t)
	case Dropping:
		s.drop(t)
	case Appointing:
		s.appoint(t)
	case Deploying:
		s.deploy(t)
	case Initiative:
		s.rollInitiative(t)
	case Choosing:
		s.chooseSquadron(t)
	case Moving:
		s.moveShip(t)
	case Shooting:
		s.shoot(t)
	case Boarding:
		s.boardShip(t)
	case Ending:
		s.endTurn(t)
	}
}

// Result implements [game.Rules].
func (s *State) Result() (game.Result, bool) { return s.result, s.over }

// Capped implements [game.Rules]. Every battle ends with its last turn.
func (*State) Capped() bool { return false }

// Clone implements [game.Rules].
func (s *State) Clone() game.State[Action] {
	c := *s
	return &c
}

// CopyFrom implements [game.Rules]. The other state may be of another scenario.
func (s *State) CopyFrom(o game.State[Action]) { *s = *o.(*State) }

// Redraw implements [game.Rules]. Nothing is hidden at sea.
func (*State) Redraw(game.Side, *rand.Rand) {}

// ask puts a question to the active side, unless there is only one answer.
func (s *State) ask(t Table, kind string, options []Action) Action {
	open := kind == AskMove || kind == AskDeploy
	if len(options) == 1 && !open {
		return options[0]
	}
	return t.Ask(Question{Side: s.Active, Kind: kind, Options: options, Open: open})
}

// scoring counts the faces of a throw that show a score or more.
func scoring(faces []uint8, score int) (n int) {
	for _, face := range faces {
		if int(face)+1 >= score {
			n++
		}
	}
	return n
}

// OnTable returns the ships that are in the way of others: all that are afloat, and the hulks.
func (s *State) OnTable() geom.Set { return s.Afloat[0].Or(s.Afloat[1]).Or(s.Hulks) }

// Near returns those of some ships whose centre is within a distance of a point.
func (s *State) Near(ships geom.Set, point geom.Vec, distance int64) (near geom.Set) {
	for id := range ships.All {
		if s.Ships[id].Centre.Sub(point).Within(distance) {
			near = near.With(id)
		}
	}
	return near
}

// Mates returns the ships of a squadron that are afloat.
func (s *State) Mates(squadron *Squadron) geom.Set {
	return squadron.Members.And(s.Afloat[squadron.Side])
}

func (s *State) put(id ID, at geom.Pose) {
	s.Ships[id].Box, s.Ships[id].Heading = s.base(at), at.Heading
}

// retire takes a ship out of the fight and into a set. Its leader is lost unless it has got away (NAV-4).
func (s *State) retire(id ID, into *geom.Set) {
	side := s.Of(id).Side
	s.Afloat[side], *into = s.Afloat[side].Without(id), into.With(id)
	s.ToMove, s.ToBoard, s.Waiting = s.ToMove.Without(id), s.ToBoard.Without(id), s.Waiting.Without(id)
	s.Body, s.Separated = s.Body.Without(id), s.Separated.Without(id)
	if s.Ships[id].shots = 0; into != &s.Exited {
		s.Ships[id].Leader = NoLeader
	}
}
