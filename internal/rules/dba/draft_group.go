package dba

import (
	"cmp"
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/scene"
)

// group finds the legal move of a group that is nearest to what the hand asks.
func (k *sketch) group() (Action, bool) {
	p, e := &k.p, k.At(k.held)
	body := k.who
	if p.head != None {
		body = geom.Only(p.head)
	}
	k.stand(body, p)
	leftEnd, _ := hinge(false, p)
	rightEnd, _ := hinge(true, p)
	k.offer(toolAdvance, "Advance", "As far as it can go, into contact if it reaches.", scene.FormButton, nil)
	k.offer(toolWheelRight, "Wheel right", "Drag this corner forward.", scene.FormHandle, &leftEnd)
	k.offer(toolWheelLeft, "Wheel left", "Drag this corner forward.", scene.FormHandle, &rightEnd)
	if p.head == None {
		k.offer(toolColumn, "Form column", "The others fall in behind the file that you hold.", scene.FormButton, nil)
	}
	a := Action{By: k.number}
	to, turned := k.target()
	v := e.Sights(to.Vec)
	var by geom.Angle
	var d int64
	switch k.tool {
	case "":
		return a, false
	case toolAdvance:
		d = geom.Far
	case toolColumn:
		_, head := k.File(k.held, k.who)
		if !k.fallInBehind(&a, geom.Only(head), 0, geom.Far, p) {
			k.refuse(p.Fault)
			return a, false
		}
		return a, true
	case toolWheelLeft, toolWheelRight:
		if len(k.way) == 0 {
			return a, false
		}
		pivot, end := leftEnd, rightEnd
		if k.tool == toolWheelRight {
			pivot, end = end, pivot
		}
		by, d = (geom.At(k.way[len(k.way)-1]).Sub(pivot).Heading() - end.Sub(pivot).Heading()).Signed(), 0
		if by > 0 != (k.tool == toolWheelRight) {
			k.refuse(Line{Rule: "DBA-20", Text: "A group wheels only forwards."})
			return a, false
		}
		by = k.squareUp(by, 4*geom.Degree, k.NearestFoe(e.Side, pivot))
	default:
		if v.Y < -halfWidth/2 || v.Y <= 0 && geom.Abs(v.X) < halfWidth {
			k.refuse(Line{Rule: "DBA-20", Text: "A group only advances and wheels. To go back or sideways, move its elements one at a time."})
			return a, false
		}
		by, d = k.course(to, turned)
	}
	if p.mixed && !p.takeover && !k.Extra && k.tool == toolMove {
		by = 0
	}
	if k.steer(&a, by, d, p) {
		if gone := int64(a.Steps[0].Ahead + a.Steps[1].Ahead); by == 0 && gone < min(d, k.groupRate(p))-attackPull && p.Touched.Empty() {
			k.explain(a, min(d, k.groupRate(p)))
		}
		return a, true
	}
	if k.explain(a, min(max(d, 10*Pace), k.groupRate(p))); k.draft.Fault == nil {
		k.refuse(Line{Rule: "DBA-20", Text: "The group has no room to move that way."})
	}
	// It goes as far as it may: less of the advance, and then less of the wheel.
	const tries = 10
	for n := int64(2*tries - 1); n > 0; n-- {
		if (n >= tries && d > 0 || n < tries && by != 0) &&
			k.steer(&a, geom.Angle(int64(by)*min(n, tries)/tries), min(d, k.groupRate(p))*max(n-tries, 0)/tries, p) {
			return a, true
		}
	}
	return a, false
}

// hardestPressed returns the mover with the least of its allowance left, which is what limits a group (DBA-17).
func (k *sketch) hardestPressed() Mover {
	return slices.MinFunc(k.p.Movers, func(a, b Mover) int {
		return cmp.Compare(k.allowance(&a)-a.Used, k.allowance(&b)-b.Used)
	})
}

// explain says why a group cannot make the whole of an advance.
func (k *sketch) explain(a Action, d int64) {
	if a.Slide = 0; a.Steps[0].Wheel == 0 {
		a.Steps[0].Ahead = int32(d)
	}
	if !k.route(&a, &k.p) {
		k.refuse(k.p.Fault)
	}
}

// course turns a drag of a group into a wheel and an advance. Near an enemy's front it squares up to him and closes.
func (k *sketch) course(to geom.Pose, turned bool) (by geom.Angle, d int64) {
	e := k.At(k.held)
	v := e.Sights(to.Vec)
	d = v.Len()
	switch {
	case turned:
		by = (to.Heading - e.Heading).Signed()
	case geom.Abs(v.X) > max(maxSlide, v.Y/2):
		by = v.Heading().Signed()
	default:
		d = v.Y
	}
	for id := range k.who.All {
		m := k.At(id)
		if k.who.Has(m.Ahead) {
			continue
		}
		box := m.BoxAt(m.Carry(e.Pose, geom.Pose{Vec: to.Vec, Heading: e.Heading}))
		for foe := range k.Near(box.Bounds().Grow(friendPull)).And(k.On[e.Side.Other()]).All {
			o := k.At(foe)
			if square := (o.Heading + geom.Half - e.Heading).Signed(); box.Gap(o.Box) < friendPull && geom.Abs(square) <= geom.Quarter/2 && m.Sights(o.Vec).Y > 0 {
				return square, geom.Far
			}
		}
	}
	// Otherwise it dresses on a friend that it nearly draws level with.
	for friend := range k.On[e.Side].Minus(k.who).All {
		for id := range k.who.All {
			o := k.At(friend)
			if at := k.At(id).Sights(o.Vec); by == 0 && o.Heading == e.Heading && about(geom.Abs(at.X), BaseWidth) && at.Y > 0 && geom.Abs(at.Y-d) < friendPull/2 {
				return 0, at.Y
			}
		}
	}
	return by, d
}

// squareUp rounds a wheel that nearly makes the group parallel with an enemy, or with the table.
func (k *sketch) squareUp(by, slack geom.Angle, foe ID) geom.Angle {
	heading := k.At(k.held).Heading
	wanted := []geom.Angle{(heading + by + geom.Full + geom.Quarter/2) / geom.Quarter * geom.Quarter}
	if foe != None {
		wanted = []geom.Angle{k.At(foe).Heading + geom.Half, wanted[0]}
	}
	for _, to := range wanted {
		if square := (to - heading).Signed(); square != 0 && geom.Abs(square-by) <= slack {
			return square
		}
	}
	return by
}

// camp slides a camp to the nearest place where it may be.
func (k *sketch) camp(side game.Side) {
	k.offer(toolMove, "Move", "", scene.FormDrag, nil)
	if k.tool != toolMove || len(k.way) == 0 {
		return
	}
	if x, ok := k.campSite(side, geom.Clamp(geom.At(k.way[len(k.way)-1]).X, 0, k.Width)/Pace*Pace); ok {
		at := k.campPose(side, x)
		k.draft.Actions, k.draft.Label = []string{k.Format(Action{Verb: Pitch, To: geom.Pose{Vec: geom.Vec{X: x}}})}, "Camp here"
		k.draft.Ghosts = []scene.Piece{k.piece(k.held, geom.Fronted(at, k.CampWidth, k.CampDepth), at.Heading)}
	}
}

// deployment works out a change to the line before the battle.
func (k *sketch) deployment() {
	e := k.At(k.held)
	k.offer(toolMove, "Move", "Drop it on another element to exchange them.", scene.FormDrag, nil)
	buttons := map[string]Action{}
	button := func(key, label string, a Action) {
		if k.Arrange(&a, &k.p) {
			k.offer(key, label, "", scene.FormButton, nil)
			buttons[key] = a
		}
	}
	if k.Phase == Deploying {
		k.offer(toolTurn, "Turn", "", scene.FormTurn, new(e.Offset(0, halfWidth/2, 0).Vec))
		if k.who.Len() == 1 {
			button(toolGarrison, "Hold the camp", Action{Verb: Garrison, ID: k.held})
		}
		if k.who.Len() == 1 && !k.IsGeneral(k.held) {
			button(toolMount, "Carry the general", Action{Verb: Mount, ID: k.held})
		}
		for c, g := range k.Armies[e.Side].Generals {
			if c != int(e.Command) {
				button(fmt.Sprint(toolAssign, ":", c+1), "Give to "+g.Name, Action{Verb: Assign, Who: k.who, N: uint8(c)})
			}
		}
	}
	key := k.tool
	if k.number > 0 {
		key = fmt.Sprint(key, ":", k.number)
	}
	if a, ok := buttons[key]; ok {
		k.draft.Actions = []string{k.Format(a)}
	}
	if k.tool != toolMove && k.tool != toolTurn || len(k.way) == 0 {
		return
	}
	legal := func(a Action, label string) bool {
		ok := k.Arrange(&a, &k.p)
		if ok {
			k.draft.Actions, k.draft.Label = []string{k.Format(a)}, label
			k.ghosts()
		}
		return ok
	}
	place := func(at geom.Pose) bool {
		return legal(Action{Verb: Place, Who: k.who, ID: k.held, To: at}, "Deploy here")
	}
	to, turned := k.target()
	if other := k.occupant(geom.Box{Centre: e.BoxAt(to).Centre, Facing: e.Box.Facing}, k.who.Or(k.camps)); other != None && k.who.Len() == 1 &&
		legal(Action{Verb: Swap, ID: k.held, Other: other}, "Exchange with "+k.title(other)) {
		return
	}
	to = k.inArea(to)
	for id := range k.who.All {
		at := k.At(id).Carry(e.Pose, to)
		for _, slot := range k.slots(nil, id, at.Vec, friendPull, k.On[e.Side], k.who) {
			if (!turned || near(slot.Pose, at)) && place(to.Carry(at, slot.Pose)) {
				return
			}
		}
	}
	if !place(to) {
		k.refuse(k.p.Fault)
	}
}

// inArea shifts a pose of the held element so that the whole selection is in the deployment area.
func (k *sketch) inArea(to geom.Pose) geom.Pose {
	e := k.At(k.held)
	span, area := e.BoxAt(to).Bounds(), k.SetUpArea(e.Side)
	for id := range k.who.All {
		span = span.Join(k.At(id).BoxAt(k.At(id).Carry(e.Pose, to)).Bounds())
	}
	to.X += max(area.Min.X-span.Min.X, 0) + min(area.Max.X-span.Max.X, 0)
	to.Y += max(area.Min.Y-span.Min.Y, 0) + min(area.Max.Y-span.Max.Y, 0)
	return to
}
