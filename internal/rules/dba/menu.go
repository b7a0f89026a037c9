package dba

import (
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
)

// Ready returns the elements that might still be given an order.
func (s *State) Ready() (ready geom.Set) {
	side := s.Orderer()
	commands, chief := s.Commands(side), s.Chief(side)
	for id := range s.Army(side).All {
		e := s.At(id)
		paid := commands[e.Command].Pips > 0 || commands[e.Command].Withdrawing || s.Battlelines && commands[chief].Pips > 0
		for c := 0; e.Attached>>c != 0; c++ {
			paid = paid || e.Attached>>c&1 != 0 && commands[c].Pips > 0
		}
		if !e.Flanked() && (s.Extra || paid && (e.Moves == 0 || s.mayMoveAgain(id))) {
			ready = ready.With(id)
		}
	}
	return ready
}

// orders appends the menu of moves (DBA-31). Each has passed the validator.
func (s *State) orders(menu []Action, ready geom.Set, p *Plan) []Action {
	s.gather(ready, p)
	for _, who := range p.groups {
		if s.choose(who, 0, p) {
			menu = s.groupOrders(menu, p)
		}
	}
	for id := range ready.All {
		// An element in the body of a formation moves only with it.
		if e := s.At(id); e.Ahead != None && e.Behind != None && !s.IsGeneral(id) && !e.Type.Mounted() {
			continue
		}
		if s.choose(geom.Only(id), 0, p) {
			menu = s.singleOrders(menu, id, p)
		}
	}
	return menu
}

// Arm sorts troops by how they move and fight: 0 for the line, then light foot, skirmishers and horse.
func (t *Troop) Arm() int {
	switch {
	case t.Type.Mounted() && t.Type != El:
		return 3
	case t.Type == Ps:
		return 2
	}
	return count(t.Type == Ax)
}

// gather lists the groups worth a place on the menu: each whole one, its parts by command and by arm, the
// parts that have open ground ahead, and near the enemy or bad going each file.
func (s *State) gather(ready geom.Set, p *Plan) {
	side := s.Orderer()
	p.groups, p.side = p.groups[:0], side
	var byCommand [MaxGenerals]geom.Set
	var free, horse, screen, heavy, halted, hampered geom.Set
	for id := range ready.All {
		e := s.At(id)
		if e.Links == unlinked && !e.Bent || !s.Free(id) {
			continue
		}
		free, byCommand[e.Command] = free.With(id), byCommand[e.Command].With(id)
		switch e.Arm() {
		case 3:
			horse = horse.With(id)
		case 2:
			screen = screen.With(id)
		case 0:
			heavy = heavy.With(id)
		}
	}
	for id := range free.All {
		e := s.At(id)
		if free.Has(e.before()) {
			continue
		}
		file, _ := s.File(id, byCommand[e.Command])
		m := Mover{ID: id, To: e.Pose, Box: e.Box}
		p.who = free
		room, _ := s.run(&m, halfWidth, p)
		rough := e.Ground&(BadGoing|River) != 0 || s.groundRun(e.Box, BadGoing|Impassable|s.deepWater(), BaseWidth) < BaseWidth
		if room < halfWidth/2 {
			halted = halted.Or(file)
		}
		if rough {
			hampered = hampered.Or(file)
		}
		if rough || e.Bent || e.Type.Mounted() || !s.Near(e.Box.Ahead(e.Good+halfWidth).Bounds()).And(s.On[side.Other()]).Empty() {
			p.addGroup(file)
		}
	}
	parts := func(of geom.Set) {
		for of.Len() > 1 {
			group := s.Joined(of.First(), of)
			p.addGroup(group)
			of = of.Minus(group)
		}
	}
	stuck := halted.Or(hampered)
	divide := func(all geom.Set) {
		parts(all)
		parts(all.And(horse))
		parts(all.And(screen))
		parts(all.Minus(horse))
		parts(all.And(heavy))
		parts(all.Minus(heavy).Minus(horse).Minus(stuck))
		if !all.And(stuck).Empty() {
			parts(all.Minus(stuck))
			parts(all.Minus(stuck).Minus(horse))
		}
	}
	for _, own := range byCommand[:len(s.Commands(side))] {
		divide(own)
	}
	if s.Battlelines && (!s.Ordered || s.Extra) {
		divide(free)
	}
}

func (p *Plan) addGroup(who geom.Set) {
	if who.Len() > 1 && !slices.Contains(p.groups, who) {
		p.groups = append(p.groups, who)
	}
}

// NearestFoe returns the enemy of a side whose centre is nearest to a point, or None.
func (s *State) NearestFoe(side game.Side, at geom.Vec) ID {
	nearest, least := None, geom.Far*geom.Far
	foes := s.On[side.Other()]
	if near := s.Near(geom.Rect{Min: at, Max: at}.Grow(2 * BaseWidth)).And(foes); near.Len() > 2 {
		foes = near
	}
	for id := range foes.All {
		if d := s.At(id).Box.Centre.Sub(at).Square(); d < least {
			nearest, least = id, d
		}
	}
	return nearest
}

// listed reports whether an order is among some for the same elements.
func listed(menu []Action, a *Action) bool {
	for i := range menu {
		if m := &menu[i]; m.To == a.To && m.Steps == a.Steps && m.Slide == a.Slide && m.Verb == a.Verb {
			return true
		}
	}
	return false
}

// zoneRun returns how far a group can advance, up to a limit, before it enters an enemy's zone.
func (s *State) zoneRun(limit int64, p *Plan) int64 {
	for id := range p.who.All {
		e := s.At(id)
		if p.who.Has(e.Ahead) {
			continue
		}
		for foe := range s.Near(e.Box.Ahead(limit).Bounds().Grow(BaseWidth)).And(s.On[p.side.Other()]).All {
			if o := s.At(foe); o.Front == None && o.Ahead == None {
				touch, _ := e.Box.Run(o.zone(BaseWidth), 0)
				limit = min(limit, touch)
			}
		}
	}
	return limit
}

// Stride returns the farthest pose at a heading, along a direction, that an element can reach with a distance to spend.
func (s *State) Stride(e *Element, along geom.Dir, heading geom.Angle, spend int64) (geom.Pose, bool) {
	to := geom.Pose{Vec: e.Box.Centre, Heading: heading.Norm()}.Step(0, e.Deep/2)
	a, b, d := e.Box.Corners(), e.BoxAt(to).Corners(), geom.Far
	for c := range s.measured() {
		v := b[c].Sub(a[c]).In(along)
		if geom.Abs(v.X) >= spend {
			return to, false
		}
		d = min(d, geom.Sqrt(spend*spend-v.X*v.X)-v.Y)
	}
	to.Vec = to.Add(along.Times(d))
	return to, d >= 0
}

func (s *State) singleOrders(menu []Action, id ID, p *Plan) []Action {
	e, from, rate := s.At(id), len(menu), s.Rate(id)
	a := Action{Verb: Move, ID: id}
	try := func(to geom.Pose) bool {
		if a.To = to; listed(menu[from:], &a) {
			return true
		}
		ok := s.route(&a, p)
		if ok {
			menu = append(menu, a)
		}
		return ok
	}
	stride := func(along, heading geom.Angle) {
		for spend := rate; spend > 0; spend = p.Fault.N * int64(count(p.Fault.N < spend)) {
			if to, ok := s.Stride(e, along.Dir(), heading, spend); !ok || try(to) {
				return
			}
		}
	}
	if end, ok := s.farEnd(e); ok {
		try(end)
	}
	switch {
	case e.Fate == InCamp:
		try(e.Offset(0, s.CampDepth/2+e.Deep, 0))
		return menu
	case e.Engaged():
		try(e.Offset(0, -breakOff, 0))
		return menu
	}

	if pinners, _, _ := s.firstZones(e, e.Pose, e.Pose, p); !pinners.Empty() { // all else is barred (DBA-25)
		for foe := range pinners.All {
			if o := s.At(foe); !try(o.Offset(0, 0, geom.Half)) {
				try(o.Offset(0, min(o.Sights(e.Vec).Y, BaseWidth), geom.Half))
			}
		}
		if e.Behind == None || e.Type == Ps {
			stride(e.Heading+geom.Half, e.Heading)
		}
		return menu
	}

	// An element of a line takes up a place only against the enemy. One on its own also rejoins friends.
	alone := e.Sides == unlinked.Sides && e.Ahead == None
	among := s.On[p.side.Other()]
	if alone || e.Ahead != None && !s.Near(e.bounds.Grow(rate)).And(among).Empty() && s.At(e.Ahead).Front == None {
		among = among.Or(s.On[p.side])
	}
	p.slots = s.campSlots(s.slots(p.slots[:0], id, e.Vec, rate+eps, among, p.who), e.Vec, rate)
	rejoin := 0
	for i := range p.slots {
		switch slot, o := &p.slots[i], s.At(p.slots[i].Of); {
		case s.IsCamp(slot.Of):
			if a.Verb = Move; s.mayEnter(p.side, o.Side) {
				a.Verb = Enter
			}
			if a.Verb == Move || o.Side != p.side || !s.Near(o.bounds.Grow(CommandRange/2)).And(s.On[p.side.Other()]).Empty() {
				try(slot.Pose)
			}
			a.Verb = Move
		case slot.Relation == Cornering && o.Front == None:
		case o.Side != p.side:
			try(slot.Pose)
		case (o.Front != None || alone) && rejoin < 4 && (slot.Relation == Beside || o.Type == e.Type || o.Front != None):
			rejoin += count(try(slot.Pose))
		}
	}

	foe := s.NearestFoe(p.side, e.Box.Centre)
	roams := alone || s.IsGeneral(id) || e.Type.Mounted() && (e.Sides[left] == None || e.Sides[right] == None) && e.Ahead == None
	if e.Ahead == None && (roams || e.Behind == None) {
		stride(e.Heading, e.Heading)
	}
	if foe == None || e.Ahead != None && e.Sides[left] != None && e.Sides[right] != None && !roams {
		return menu
	}
	o := s.At(foe)
	if roams || e.Sides[left] == None || e.Sides[right] == None {
		bearing := o.Box.Centre.Sub(e.Box.Centre).Heading()
		stride(bearing, bearing)
		if v := o.Sights(e.Vec); v.Y > BaseWidth && v.Y < BaseWidth+rate && o.Front == None {
			try(o.Offset(0, BaseWidth+shy, geom.Half))
		}
	}
	if roams {
		for eighth := range geom.Angle(8) {
			// Horse turn to ride that way, unless it is back from the enemy. Foot keep their front.
			along, heading := s.Forward(p.side)+eighth*geom.Full/8, e.Heading
			if e.Type.Mounted() && (e.Sights(o.Vec).Y <= 0 || geom.Abs((along-e.Heading).Signed()) < geom.Quarter) {
				heading = along
			}
			stride(along, heading)
		}
	}
	if v := e.Sights(o.Box.Centre); v.Y < geom.Abs(v.X) && v.Within(4*BaseWidth) {
		turn := (v.Heading() + geom.Quarter/2) / geom.Quarter * geom.Quarter
		try(geom.Pose{Vec: e.Box.Centre, Heading: (e.Heading + turn).Norm()}.Step(0, e.Deep/2))
	}
	return menu
}

// retreat finds an element's best free move toward its base edge (DBA-H9).
func (s *State) retreat(id ID, a *Action, p *Plan) bool {
	if !s.choose(geom.Only(id), 0, p) {
		return false
	}
	e, home := s.At(id), s.Forward(p.side)+geom.Half
	*a = Action{Verb: Move, ID: id}
	inward := geom.Angle(1)
	if e.X < s.Width/2 != s.Armies[p.side].Top {
		inward = -1
	}
	for _, spend := range [...]int64{e.Good, e.Bad, wadingRate} {
		for _, along := range [...]geom.Angle{home, e.Heading + geom.Half, home + inward*2000, home - inward*2000, home + inward*4400, home - inward*4400} {
			var ok bool
			if a.To, ok = s.Stride(e, along.Dir(), e.Heading, spend); ok && s.route(a, p) && p.Cost == 0 {
				return true
			}
		}
	}
	return false
}
