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
	t.order = t.style.order
	now := t.array()
	for i, a := range options {
		if a.Verb == dba.Form {
			t.parade.form = a
			t.Step(&t.parade)
			scores[i] = int32(t.array() - now - 1)
		}
	}
}

// array is the worth of a deployment: ground that suits, good match-ups, and a general who is not on the end of the line.
func (t *tactics) array() (worth int) {
	for id := range t.On[t.side].All {
		e := t.At(id)
		worth += element
		if !e.Type.AtHomeInBadGoing() {
			worth -= 60*count(e.InBadGoing()) + 60*count(t.GroundAt(e.Box.Sweep(t.Depth/4))&dba.BadGoing != 0)
		}
		if e.Ahead != dba.None {
			worth += t.bond(e, t.At(e.Ahead), true)/2 - 50 // it shortens the line
			continue
		}
		worth -= 80 * count(t.IsGeneral(id) && (e.Sides[0] == dba.None || e.Sides[1] == dba.None))
		for foe := range t.On[t.foe].All {
			if o := t.At(foe); o.Ahead == dba.None && geom.Abs(o.X-e.X) < dba.BaseWidth {
				worth -= t.shuns(id, foe, e) * int(dba.BaseWidth-geom.Abs(o.X-e.X)) / int(2*dba.BaseWidth)
			}
		}
	}
	return worth
}
