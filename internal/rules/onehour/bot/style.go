package bot

import "punica/internal/ai"

// style is a manner of fighting. Its weights are in points, unless they are shares, which are in hundredths.
type style struct {
	// bold is the loss that it will accept in order to come to blows. Each turn adds haste to that and, halved,
	// to pull; and each tenth of the strength on the table that is its own, beyond half, adds edge likewise.
	bold, haste, edge int
	// keen is the worth of charging, struck the cost of being charged, and spent what each of a unit's hits weighs against both.
	keen, struck, spent int
	// wary, fire, exposed and preempt are shares: of the charges that a place invites, of the shots, of the blows
	// at a charger's flanks, and of what the target would do if it were left to charge first.
	wary, fire, exposed, preempt int
	// poised is the share of the blows of an enemy who would be on a charger's flank already.
	poised int
	// gang is what each further enemy in reach adds to the danger, and pin the worth of holding an enemy for a friend to flank.
	gang, pin int
	// surprise is the worth of catching a free enemy in the flank, and leisure what each unit of the surplus takes from a charge at him.
	surprise, leisure int
	// choosy and sly are the shares of an attack's worth that draw a unit to a front and round a flank. flank is the worth of each sixth of a hit there.
	choosy, sly, flank int
	// frontal, pinned and loose are the shares of next turn's charge: at a front, a held flank and a free one.
	frontal, pinned, loose int
	// pull is the worth of a move toward an enemy, delay the cost of each turn of marching, and rival that of a friend with the same prey.
	pull, delay, rival int
	// standOff is how many inches it keeps beyond the reach of an enemy that it cannot beat alone.
	standOff int
	// crowded, blocking and rash are the costs of leaving a friend no room to pivot, of standing in his way, and of each inch ahead of the line.
	crowded, blocking, rash int
	// cover is the worth of a hill, wood or town, and stubborn how bad a melee must be before cavalry leave it.
	cover, stubborn int
	// volley and skirmish are shares of a shot's worth: for having one now, and for being placed to go on shooting.
	volley, skirmish int
	// guard draws a unit to an objective, and oust to an enemy who is at one. Until time runs short,
	// homing is the worth of a move toward one, and tenant that of being the only one there.
	guard, oust, homing, tenant int
	// dash is the cost of a charge to a unit that is making for the way out.
	dash int
}

// The styles.
const (
	advance ai.Style = iota
	press
	hold
	storm
	envelop
	withdraw
)

var styleNames = []string{advance: "advance", press: "press", hold: "hold", storm: "storm", envelop: "envelop", withdraw: "withdraw"}

var advancing = style{
	bold: 600, choosy: 100, flank: 1, pull: 800, delay: 400, standOff: 1, stubborn: 1000, volley: 100, skirmish: 600, guard: 260, homing: 200, tenant: 60, dash: 900,
}

// pressing is rounded from a fit by self-play, over the set-ups and made-up battles.
var pressing = style{
	bold: 115, haste: 21, edge: 35, keen: 130, struck: 70, spent: 11, wary: 265, fire: 55, exposed: 50, preempt: 16, poised: 70, gang: 270, pin: 50,
	surprise: 90, leisure: 65, choosy: 130, sly: 46, flank: 6, frontal: 24, pinned: 32, loose: 17, pull: 100, delay: 440, rival: 150, standOff: 2,
	crowded: 65, blocking: 80, rash: 85, cover: 120, stubborn: 380, volley: 270, skirmish: 390, guard: 460, oust: -60, homing: 60, dash: 610,
}

// in returns the weights of a style. To advance is to march at the nearest enemy and charge him, and to hold
// is to take no risk for the sake of a fight. Only plans try the rest: closing at once, going round, and giving ground.
func (st style) in(manner ai.Style) style {
	switch manner {
	case advance:
		return advancing
	case hold:
		st.bold, st.haste, st.pull, st.wary = st.bold/2, 0, st.pull*5/6, st.wary*3/2
	case storm:
		st.bold, st.pull, st.wary, st.homing = st.bold+250, st.pull+200, st.wary/3, st.homing+200
	case envelop:
		st.sly, st.pinned, st.loose, st.rash, st.keen = 3*st.sly, 3*st.pinned, 3*st.loose, 0, 0
	case withdraw:
		st.bold, st.keen, st.haste, st.pull, st.wary = -100, 0, 0, -100, 2*st.wary
	}
	return st
}
