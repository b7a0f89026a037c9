package bot

import "punica/internal/rules/dba"

// role is how an element likes to fight.
type role uint8

const (
	lineFoot role = iota
	shock
	lightFoot
	cavalry
	lightHorse
	roles
)

func roleOf(e *dba.Element) role {
	switch {
	case e.Type == dba.Wb || e.Type == dba.El:
		return shock
	case e.Type == dba.Ax || e.Type == dba.Ps:
		return lightFoot
	case e.Type == dba.LH:
		return lightHorse
	case e.Type.Mounted():
		return cavalry
	}
	return lineFoot
}

// trait is something about an element's place or fight, whose worth depends on its role.
type trait uint8

const (
	// farOff is the way to its goal beyond one move, inReach the rest, and roundabout the way round to an enemy's rear.
	farOff trait = iota
	inReach
	roundabout
	// offWing is the way to the nearest open flank, and offCamp to a camp that it could storm.
	offWing
	offCamp
	// lagging is how far it is behind the foot. It is forward of them until the lines are close, and then thrusting.
	lagging
	forward
	thrusting
	// astray is how far it is toward being out of command.
	astray
	// averted is facing away from its goal, and skewed not being square to it.
	averted
	skewed
	square
	mired
	miredNear
	// hindered is how far its way is from clearing bad going.
	hindered
	onHill
	// wellMet and illMet are the odds against the enemies straight ahead.
	wellMet
	illMet
	// striking and flanking are its best attacks in the next bound, and exposed the enemy's best on its front.
	striking
	flanking
	exposed
	pinned
	pinning
	engaged
	traits
)

// traitWeights holds points for a hundred paces, for a fact, or for a hundred points at stake, by role.
// They are rounded from a fit to self-play, by the elements that each order went on to win or lose.
var traitWeights = [traits][roles]int{
	farOff:     {-33, -22, -15, -18, -22},
	inReach:    {0, 0, -6, -8, 0},
	roundabout: {0, 0, 0, -12, -12},
	offWing:    {0, 0, -10, -12, -8},
	offCamp:    {-20, -15, -35, -20, -45},
	lagging:    {-15, -15, -15, -10, -25},
	forward:    {-36, -36, -28, -28, -28},
	thrusting:  {0, -10, -8, -4, 0},
	astray:     {-10, -14, -10, -10, -6},
	averted:    {-45, -50, -70, -65, -65},
	skewed:     {-10, -10, -8, -5, -3},
	square:     {20, 8, 12, 6, 12},
	mired:      {-18, -30, 10, -45, -50},
	miredNear:  {-30, -37, 35, -85, -85},
	hindered:   {-6, -8, 6, -22, -4},
	onHill:     {4, 8, 6, 0, 0},
	wellMet:    {20, 12, 25, 12, 0},
	illMet:     {0, 0, 0, -24, -12},
	striking:   {23, 16, 22, 12, 0},
	flanking:   {12, 28, 19, 13, 18},
	exposed:    {-3, -30, -8, -10, -30},
	pinned:     {-4, -18, -15, -20, -27},
	pinning:    {35, 38, 28, 28, 27},
	engaged:    {16, 24, 30, 40, 34},
}

// term is something about an order, whoever takes it.
type term uint8

const (
	// These are what fights are expected to bring.
	kills term = iota
	losses
	generalKills
	generalLosses
	recoils
	flights
	generalFights
	doorJams
	assaults
	// sequels is what later orders could add, and menaces what the enemy's next bound could cost.
	sequels
	menaces
	generalMenaces
	// threats is what its own next bound could gain.
	threats
	// A general is aloof when far from his troops, or from his chief's pool of dice.
	generalForward
	generalAloof
	chiefAloof
	// These are the ways in which two friends can stand together.
	footInLine
	lightInLine
	horseInLine
	mixedInLine
	ranked
	screened
	filed
	elephantsFiled
	linesWhenClose
	filesWhenClose
	// mendable is leaving a neighbour who could still follow.
	mendable
	// fidgeting is any order, dear each PIP over one, marching a group's order, and marchingSpare that with PIPs to spare.
	fidgeting
	dear
	marching
	marchingSpare
	terms
)

// termWeights is in the units of traitWeights.
var termWeights = [terms]int{
	kills:          130,
	losses:         -180,
	generalKills:   120,
	generalLosses:  -165,
	recoils:        150,
	flights:        267,
	generalFights:  10,
	doorJams:       -150,
	assaults:       110,
	sequels:        140,
	menaces:        -67,
	generalMenaces: -100,
	threats:        21,
	generalForward: -8,
	generalAloof:   -30,
	chiefAloof:     -120,
	footInLine:     62,
	lightInLine:    52,
	horseInLine:    19,
	mixedInLine:    28,
	ranked:         105,
	screened:       21,
	filed:          -50,
	elephantsFiled: -65,
	linesWhenClose: -28,
	filesWhenClose: -42,
	mendable:       22,
	fidgeting:      10,
	dear:           15,
	marching:       -25,
	marchingSpare:  10,
}

// fact is the amount of a trait or term that either holds or does not.
const fact = 100

// of returns the worth of an amount of a trait, in hundredths of a point.
func (k trait) of(r role, amount int64) int {
	return traitWeights[k][r] * int(amount)
}

// of returns the worth of an amount of a term, in hundredths of a point.
func (k term) of(amount int) int {
	return termWeights[k] * amount
}
