package spqr

// Where says whether a piece is in play.
type Where uint8

// The places of a piece. Away is off the map in pursuit (SPQR-78), and Unused a leader not yet called for.
const (
	Unused Where = iota
	OnMap
	Waiting
	Away
	Exited
	Lost
)

var whereNames = []string{"unused", "map", "waiting", "pursuing", "exited", "lost"}

// Ammo is a store of missiles (SPQR-54).
type Ammo uint8

// The amounts.
const (
	NoAmmo Ammo = iota
	LowAmmo
	FullAmmo
)

var ammoNames = []string{"none", "low", "full"}

// Flag is a marker on a unit (SPQR-6).
type Flag uint32

// The markers.
const (
	Routed Flag = 1 << iota
	Depleted
	Column
	// headRight marks a phalanx in column that is led by its right half.
	headRight
	Engaged
	// goaded marks elephants that have had their first order (SPQR-93).
	goaded

	Moved
	Rallied
	Spent
	fled

	Ordered
	// stirred marks a unit that was ordered to move or fire, and marching one that was ordered to move.
	stirred
	marching
	Fired
	firedTwice
	reacted
	Charging
	Standing
	declined
	// entered marks a unit of a line that has yet to draw entry fire, and loaded one that has yet to shoot.
	entered
	loaded
	extended
	// leftBehind marks the bottom unit of a stack whose top has gone.
	leftBehind
	withdrewAlone
	shocked

	phaseFlags = shocked<<1 - Ordered
	turnFlags  = Ordered - Moved
)

var flagNames = []string{"routed", "depleted", "column", "head-right", "engaged", "goaded", "moved", "rallied", "spent", "fled",
	"ordered", "stirred", "marching", "fired", "fired-twice", "reacted", "charging", "standing", "declined", "entered", "loaded",
	"extended", "left-behind", "withdrew-alone", "shocked"}

// Pose is where a unit stands. A phalanx has its left half, or its head, At and the other at Tail.
type Pose struct {
	At, Tail Hex
	Face     Facing
}

// Unit is the state of a counter.
type Unit struct {
	Pose
	Flags Flag
	// tried has a bit for each leader who has tried to rally it this turn.
	tried uint32
	// Under is the unit beneath it in a stack.
	Under ID
	// shotAt is the enemy at which it last used entry fire in this phase.
	shotAt ID
	// Origin is where its latest move began, and last the hex before its latest step.
	Origin, last Hex
	Where        Where
	Hits         int8
	// Ammo holds its weapon's store and an elephant screen's.
	Ammo [2]Ammo
}

// Is reports whether the unit has any of the markers.
func (u *Unit) Is(f Flag) bool { return u.Flags&f != 0 }

// Status is a marker on a leader.
type Status uint16

// The markers of a leader.
const (
	Dormant Status = 1 << iota
	replaced

	Finished
	Bypassed
	deferred
	// beset marks one who has been in an enemy ZOC this turn.
	beset
	// lined marks one who gave a line command in his initial phase.
	lined
	// Planned is a face-down plan, genuine the secret that it is no dummy, and shown that it has been turned up (SPQR-49).
	Planned
	genuine
	shown

	lasting = Dormant | replaced
)

var statusNames = []string{"dormant", "replaced", "finished", "bypassed", "deferred", "beset", "lined", "planned", "real", "shown"}

// Leader is the state of an officer.
type Leader struct {
	At     Hex
	Status Status
	Where  Where
	Wounds uint8
	// Phases counts his Orders Phases this turn.
	Phases uint8
}

// Is reports whether the leader has any of the markers.
func (l *Leader) Is(s Status) bool { return l.Status&s != 0 }
