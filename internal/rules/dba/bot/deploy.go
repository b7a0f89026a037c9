package bot

import (
	"punica/internal/geom"
	"punica/internal/rules/dba"
)

// parade is a table at which the only thing that happens is a change of formation.
type parade struct {
	dba.Table
	form dba.Action
	menu [8]dba.Action
}

func (p *parade) Menu() []dba.Action          { return p.menu[:0] }
func (p *parade) Ask(dba.Question) dba.Action { return p.form }

// rateFormations draws the army up in each formation, and measures it against the one that it is in.
func (t *tactics) rateFormations(options []dba.Action, scores []int32) {
	t.taste()
	now := t.array()
	for i, a := range options {
		if a.Verb == dba.Form {
			t.parade.form = a
			t.Step(&t.parade)
			scores[i] = int32(t.array() - now - 1)
		}
	}
}

// array is the worth of a deployment: ground that suits, few gaps, good match-ups, and a general who is not on the end of the line.
func (t *tactics) array() (worth int) {
	own := t.On[t.side]
	for rest := own; !rest.Empty(); rest = rest.Minus(t.Joined(rest.First(), rest)) {
		worth -= 80
	}
	for id := range own.All {
		e := t.At(id)
		worth += element
		if !e.Type.AtHomeInBadGoing() {
			worth -= 60*count(e.InBadGoing()) + 60*count(t.GroundAt(e.Box.Sweep(t.Depth/4))&dba.BadGoing != 0)
		}
		if e.Ahead != dba.None {
			worth -= 140 // it shortens the line
			continue
		}
		worth -= 40 * count(t.IsGeneral(id) && (e.Sides[0] == dba.None || e.Sides[1] == dba.None))
		// It may meet any enemy, but most likely those opposite.
		sum, shares := 0, 0
		for foe := range dba.ID(len(t.Elements)) {
			o := t.At(foe)
			if o.Side == t.side || o.Type == dba.CF || o.Fate != dba.Waiting && o.Fate != dba.OnTable || o.Ahead != dba.None {
				continue
			}
			share := 1
			if o.Fate == dba.OnTable {
				share += int(max(2*dba.BaseWidth-geom.Abs(o.X-e.X), 0) / (10 * pace))
			}
			sum, shares = sum+share*int(t.matchUp(id, foe).front), shares+share
		}
		worth += sum / max(shares, 1)
	}
	return worth
}
