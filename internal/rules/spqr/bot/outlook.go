package bot

import (
	"punica/internal/game"
	"punica/internal/rules/spqr"
)

// hour is how near the battle is to its end.
type hour int

const (
	// early leaves time for hits and routs to tell.
	early hour = iota
	// lastTurn ends with an army's withdrawal (SPQR-100), so a rout costs nothing unless the unit dies of it.
	lastTurn
	// lastWord is the part of the last turn in which the enemy has no leader left to act.
	lastWord
	// won is a last word for which the side has only to keep what it has.
	won
)

// scale prices harm in percent of a unit's worth: its hits by a straight and a rising share, its rout, and its death once routed.
type scale struct{ straight, rising, rout, death int }

func (s scale) times(percent int) scale {
	return scale{s.straight * percent / 100, s.rising * percent / 100, s.rout * percent / 100, s.death}
}

// outlook is what the clock makes of harm.
type outlook struct {
	hour   hour
	scales [2]scale
	// view numbers the scales, for what is remembered under them.
	view int
}

// foresee sets the outlook. To a shrewd player the enemy's rout is worth more than his own, since he strikes next.
func (t *tactics) foresee() {
	if !t.shrewd {
		plain := scale{30, 20, 125, 108}
		t.outlook = outlook{scales: [2]scale{plain, plain}}
		return
	}
	t.hour = early
	own, foe := scale{45, 23, 130, 108}, scale{35, 30, 160, 108}
	if t.breaking(t.side) || t.breaking(t.foe) {
		t.hour, own.death, foe.death = lastWord, 140, 140
		for l := range t.Armies[t.foe].Leaders {
			t.hour = pick(t.Waits(l), lastTurn, t.hour)
		}
		if t.hour == lastWord && holdsOut(t.State, t.side) {
			t.hour, foe = won, scale{}
		}
		own, foe = own.times(pick(t.hour == lastWord, 65, 100)), foe.times(115)
	}
	t.scales[t.side], t.scales[t.foe], t.view = own, foe, 1+int(t.side)+2*int(t.hour)
}

// breaking reports whether an army's losses, with those to expect of its routed units, are about to make it withdraw.
func (t *tactics) breaking(side game.Side) bool {
	left := 100 * (t.Level(side, t.Tallies[side].Stance) - t.Tallies[side].Lost)
	for id := range t.Armies[side].Units {
		if u := &t.Units[id]; u.Is(spqr.Routed) && u.Where == spqr.OnMap {
			left -= t.Counters[id].Points() * pick(t.doomed(id), 70, 25)
		}
	}
	return left <= 80
}

// phases is the most that a leader has in a turn (SPQR-13).
const phases = 3

// momentum is the chance, in hundredths, that the side's active leader has another phase (SPQR-13).
func (t *tactics) momentum() int {
	l := t.Phase.Leader
	if l == 0 || t.Active != t.side || t.Leaders[l].Phases >= phases || t.Leaders[l].Is(spqr.Bypassed) {
		return 0
	}
	return 10 * (t.Rated(l).Initiative + 1)
}

// relief returns the best Initiative among the leaders yet to act this turn who have a unit in range, or 0.
func (t *tactics) relief(id spqr.ID) (initiative int) {
	for l := range t.Armies[t.Counters[id].Side].Leaders {
		if l != t.Phase.Leader && t.Waits(l) && t.leads(l, id, t.Units[id].At) {
			initiative = max(initiative, t.Rated(l).Initiative)
		}
	}
	return initiative
}

// leads reports whether a leader is near enough to give orders to a unit in a hex.
func (t *tactics) leads(l spqr.LeaderID, id spqr.ID, h spqr.Hex) bool {
	o := &t.Officers[l]
	return t.Leaders[l].Where == spqr.OnMap && o.Commands.Has(id) && t.Distance(t.Leaders[l].At, h) <= o.Range
}
