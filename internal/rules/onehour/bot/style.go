package bot

import "punica/internal/ai"

// style is a manner of fighting. Its weights are in points, unless they are shares, which are in hundredths.
type style struct {
	// bold is the loss that it will accept in order to come to blows, and haste what each turn adds to that and, halved, to pull.
	bold, haste int
	// wary, fire, exposed and preempt are shares: of the charges that a place invites, of the shots, of the blows
	// at a charger's flanks, and of what the target would do if it were left to charge first.
	wary, fire, exposed, preempt int
	// gang is what each further enemy in reach adds to the danger, and pin the worth of holding an enemy for a friend to flank.
	gang, pin int
	// sly is the share of a flank attack's worth that draws a unit round, and flank the worth of each sixth of a hit there.
	sly, flank int
	// frontal, pinned and loose are the shares of next turn's charge: at a front, a held flank and a free one.
	frontal, pinned, loose int
	// pull is the worth of a move toward an enemy, delay the cost of each turn of marching, and rival that of a friend with the same prey.
	pull, delay, rival int
	// abreast is the worth of a place in line. crowded, blocking and rash are the costs of leaving a
	// friend no room to pivot, of standing in his way, and of each inch ahead of the line.
	abreast, crowded, blocking, rash int
	// cover is the worth of a hill, wood or town, and stubborn how bad a melee must be before cavalry leave it.
	cover, stubborn int
	// volley and skirmish are shares of a shot's worth: for having one now, and for being placed to go on shooting.
	volley, skirmish int
	// guard draws a unit to an objective, and oust to an enemy who is at one.
	guard, oust int
}

// The styles.
const (
	advance ai.Style = iota
	press
	hold
)

var styleNames = []string{advance: "advance", press: "press", hold: "hold"}

// pressing is rounded from a fit by self-play over all the set-ups.
var pressing = style{
	bold: 125, haste: 25, wary: 240, fire: 56, exposed: 62, preempt: 22, gang: 125, pin: 35,
	sly: 80, flank: 3, frontal: 16, pinned: 42, loose: 12, pull: 45, delay: 330, rival: 180,
	abreast: 15, crowded: 32, blocking: 42, rash: 30, cover: 120, stubborn: 350, volley: 150, skirmish: 600, guard: 260, oust: 68,
}

// in returns the weights of a style. To advance is to march at the nearest enemy and charge him,
// and to hold is to take no risk for the sake of a fight.
func (st style) in(manner ai.Style) style {
	switch manner {
	case advance:
		return style{bold: 600, flank: 1, pull: 800, delay: 400, stubborn: 1000, volley: 100, skirmish: st.skirmish, guard: st.guard}
	case hold:
		st.bold, st.haste, st.wary = st.bold/2, 0, st.wary*5/4
	}
	return st
}
