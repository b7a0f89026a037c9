package spqr

import (
	"slices"

	"punica/internal/scene"
)

// draftDeployment moves or turns pieces at set-up, keeping their formation.
func (s *State) draftDeployment(st *stroke) scene.Draft {
	d, next := scene.Draft{Tools: []scene.Tool{{Key: "move", Label: "Place", Form: scene.FormDrag}}}, s.copy()
	zone := s.Officers[st.leader].zone
	if st.units != nil {
		zone, d.Tools = s.Counters[st.units[0]].group.zone, append(d.Tools, turnTool)
	}
	if zone != nil {
		d.Overlays = []scene.Overlay{s.overlay(scene.OverlaySetUp, zone)}
	}
	if st.tool == "" {
		return d
	}
	var actions []Action
	if st.units == nil {
		actions = []Action{{Verb: Post, Leader: st.leader, Hex: st.to}}
	}
	for _, id := range st.units {
		u, lead := &s.Units[id], s.Units[st.units[0]].Pose
		to := pick(st.tool == "turn", lead.At, st.to)
		a := Action{Verb: Place, Unit: id, With: u.Under, Hex: s.carried(u.Pose, lead.At, to, 0).At, Face: pick(st.face == Facings, u.Face, st.face)}
		if a.Face &^= Facing(count(u.Tail != Nowhere)); u.Tail != Nowhere && a.Face == u.Face.Plus(6) && to == lead.At {
			a.Hex = u.Tail
		}
		actions = append(actions, a)
	}
	for len(actions) > 0 {
		// One whose place is still taken by another of the selection waits for it.
		i := max(0, slices.IndexFunc(actions, func(a Action) bool {
			p := next.formed(s.Counters[a.Unit].Type, a.Hex, a.Face&^1)
			return !slices.ContainsFunc(actions, func(o Action) bool {
				return o.Unit != a.Unit && (next.Units[o.Unit].fills(p.At) || next.Units[o.Unit].fills(p.Tail))
			})
		}))
		a := actions[i]
		actions = slices.Delete(actions, i, i+1)
		if f := pick(st.to == Nowhere && st.tool != "turn", noPlace, next.deployFault(&a)); f != nil {
			return scene.Draft{Tools: d.Tools, Overlays: d.Overlays, Fault: f.fact()}
		}
		next.arrange(&a)
		d.Actions, d.Label = append(d.Actions, s.Format(a)), "Set up here"
	}
	for id := range st.all.All {
		d.Ghosts = append(d.Ghosts, next.piece(id, new([]string)))
	}
	if st.units == nil {
		d.Ghosts = []scene.Piece{next.leaderPiece(st.leader, s.Active.Viewer())}
	}
	return d
}
