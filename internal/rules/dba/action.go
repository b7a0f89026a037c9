package dba

import "punica/internal/geom"

// Verb is what an action does.
type Verb uint8

// The verbs.
const (
	// Done ends a phase or accepts what is offered, and Pass declines.
	Done Verb = iota
	Pass

	// Move takes element ID to To, by way of Via if it is a Detour. Enter goes on into the camp that it then touches.
	Move
	Enter
	// March takes the group Who along Steps, and then Slide to its right. Narrow has it follow the files of Heads.
	March
	Narrow
	// Retire makes every withdrawing element's free move. Wait spends the first order on nothing.
	Retire
	Wait
	// Extra spends an initiative chip on an order, and Seize on the first bound.
	Extra
	Seize

	// Fight resolves the combat of ID; with Chip, at +1. Shoot resolves the shooting at ID. Aim gives ID the target Other.
	Fight
	FightAll
	Shoot
	Aim
	// Boost and Reroll spend a chip of general N; with Chip, an initiative chip.
	Boost
	Reroll

	// Give hands the best die to command N. Double claims two for the commander-in-chief.
	Give
	Double
	Withdraw
	Hinder
	Halt

	// Play plays card N. Recruit adds an element of type Other to command N, and Desert takes ID into it.
	Play
	Recruit
	Desert

	// Redo draws another table, and Alter gives feature N the kind Other. Edge picks or favours edge N.
	Redo
	Alter
	Edge
	GoFirst
	GoSecond
	// Pitch puts the camp's middle at To.X.
	Pitch
	// Form deploys in formation N. Place moves Who as one body, so that ID stands at To.
	Form
	Place
	Swap
	// Garrison puts ID into its camp, Assign puts Who into command N, and Mount has ID carry its general.
	Garrison
	Assign
	Mount
	verbCount
)

// Action is one answer. Fields that its verb does not use are zero.
type Action struct {
	Verb      Verb
	ID, Other ID
	N         uint8
	// By is the command that pays for an order, from 1. At 0 the rules take the first that can.
	By           uint8
	Chip, Detour bool
	Slide        int32
	Steps        [3]Step
	To, Via      geom.Pose
	Who, Heads   geom.Set
}

// Step is one part of a group's move: a wheel, clockwise, or else an advance (DBA-20).
type Step struct {
	Wheel geom.Angle
	Ahead int32
}

// IsOrder reports whether the action moves troops for PIPs.
func (a *Action) IsOrder() bool { return a.Verb >= Move && a.Verb <= Narrow }

// Movers returns the elements that an order moves.
func (a *Action) Movers() geom.Set {
	if a.Verb == Move || a.Verb == Enter {
		return geom.Only(a.ID)
	}
	return a.Who
}

// straight reports whether a group's move has no wheel.
func (a *Action) straight() bool {
	return a.Verb == March && a.Steps[0].Wheel == 0 && a.Steps[1].Wheel == 0 && a.Steps[2].Wheel == 0
}

// lastStep returns the last wheel or advance of a group's move, or nil.
func (a *Action) lastStep() *Step {
	for i := len(a.Steps) - 1; i >= 0; i-- {
		if a.Steps[i] != (Step{}) {
			return &a.Steps[i]
		}
	}
	return nil
}

// The kinds of question.
const (
	AskCard     = "card"
	AskDesert   = "desert"
	AskRecruit  = "recruit"
	AskTerrain  = "terrain"
	AskEdge     = "edge"
	AskDeployer = "deploy_first"
	AskOpener   = "move_first"
	AskCamp     = "camp"
	AskDeploy   = "deploy"
	AskSwap     = "swap"
	AskSeize    = "seize"
	AskHalt     = "halt"
	AskWithdraw = "withdraw"
	AskHinder   = "hinder"
	AskPips     = "pips"
	AskMove     = "move"
	AskExtra    = "extra"
	AskAim      = "aim"
	AskFight    = "fight"
	AskBoost    = "boost"
	AskReroll   = "reroll"
	AskFright   = "fright"
)
