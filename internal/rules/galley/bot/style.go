package bot

import "punica/internal/ai"

// style is a manner of fighting. Its weights are scores, unless they are shares, which are in per cent.
type style struct {
	// boldness, caution and ambition are shares: of an attack made now, of those that a place invites, and of those that it prepares.
	boldness, caution, ambition int
	// later is the chance that an enemy that has acted this turn acts again before the ship does.
	later int
	// diverted and gang are shares: of an enemy's attack elsewhere, which comes off its threat, and of each threat but the worst.
	diverted, gang int
	// headOn is the share of a ram in return that counts.
	headOn int
	// fresh is the worth of sinking a ship before it acts, and shot that of a target for the artillery.
	fresh, shot int
	// hurry and peril are the shares that make a squadron act sooner: of its attacks on ships yet to act, and of theirs on it.
	hurry, peril int
	// drive is the worth of an inch toward the ship's aim.
	drive int
	// dash and convoy are the drive of a warship and of a transport toward its exit.
	dash, convoy int
	// sprint is how few turns from winning by its exit a fleet must be to race for it through the enemy.
	sprint int
	// raid is how many inches further it will go for a transport.
	raid int
	// cohesion is the worth of staying with the squadron, and seaRoom the cost of lying with no room ahead to row or turn.
	cohesion, seaRoom int
	// scrutiny is how many moves are checked against the enemy's real attacks, and not just an estimate of its reach.
	scrutiny int
}

// The styles.
const (
	advance ai.Style = iota
	measured
	press
	shun
	run
)

var styleNames = []string{advance: "advance", measured: "measured", press: "press", shun: "shun", run: "run"}

// Styles implements [ai.Tactics].
func (*tactics) Styles() []string { return styleNames }

var advancing = style{
	boldness: 140, later: 45, diverted: 40, gang: 33, headOn: 125, shot: 70,
	drive: 60, dash: 70, convoy: 150, raid: 8, cohesion: 80, seaRoom: 100,
}

// measuring is rounded from a fit by self-play.
var measuring = style{
	boldness: 140, caution: 72, ambition: 18, later: 65, diverted: 30, gang: 70, headOn: 95, fresh: 220, shot: 25, hurry: 65, peril: 65,
	drive: 8, dash: 70, convoy: 130, sprint: 7, raid: 3, cohesion: 100, seaRoom: 110, scrutiny: 8,
}

// in returns the weights of a style. To advance is to row at the enemy whatever he may do. Only plans
// try the last two: keeping out of his reach, and making for the exit through all that is in the way.
func (st style) in(manner ai.Style) style {
	switch manner {
	case advance:
		return advancing
	case press:
		st.caution, st.ambition, st.drive = st.caution*5/7, st.ambition*3/2, st.drive+15
	case shun:
		st.caution, st.later, st.drive = 2*st.caution, 90, 2
	case run:
		st.sprint = 60
	}
	return st
}
