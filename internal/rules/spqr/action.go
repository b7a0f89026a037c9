package spqr

import "punica/internal/game"

// Verb is what an action does.
type Verb uint8

// The verbs.
const (
	Pass Verb = iota
	Done
	Bid
	Declare
	Place
	Post
	Ready
	Plan
	Feign
	Activate
	Trump
	Defer
	Momentum
	Line
	Pick
	Summon
	Stay
	Move
	Lead
	Depart
	Fire
	Harass
	Recover
	Rally
	Swap
	Replace
	Recall
	Extend
	Charge
	Shoot
	Withdraw
	WithdrawLine
	PullBack
	Face
	Evade
	Follow
	Attack
	Spare
	Assign
	Fight
	OpenRanks
	Choose
	Advance
	Go
	Refuge
)

// Action is an answer. Each verb uses the fields that its form lists (see forms).
type Action struct {
	Verb   Verb
	Leader LeaderID
	Face   Facing
	Side   game.Side
	Stance Stance
	// Ride takes the leader along. InLine marks a move as one of a whole line's: it goes as far as it still can.
	Ride, InLine bool
	// With is the unit that goes beneath Unit.
	Unit, With, Target ID
	Hex                Hex
	Points             uint16
	Path               Path
	Set                Set
}

// Op is one element of a move: a kind in the high four bits, and a hexside or facing in the low.
type Op uint8

// The kinds of op. Pivots turn a phalanx; Form enters or leaves column; Loose is the moment of a shot;
// Exit leaves the map by an exit hex, and Quit anywhere else.
const (
	Stride Op = (iota + 1) << 4
	Turn
	PivotLeft
	PivotRight
	Form
	Loose
	Exit
	Quit
)

// Kind returns the op without its argument.
func (o Op) Kind() Op { return o &^ 15 }

func stepOp(d Dir) Op    { return Stride | Op(d) }
func turnOp(f Facing) Op { return Turn | Op(f) }
func formOp(f Facing) Op { return Form | Op(f) }

// Path is the ops of a move, and then zeros.
type Path [16]Op

// Len counts the ops.
func (p *Path) Len() int {
	for i, op := range p {
		if op == 0 {
			return i
		}
	}
	return len(p)
}
