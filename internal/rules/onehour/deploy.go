package onehour

import (
	"cmp"
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/ruler"
)

// openDeployment starts a side's deployment from a suggested line-up, which it may then change.
func (s *State) openDeployment(t Table, side game.Side) {
	s.Phase, s.Active = Deploying, side
	if s.lineUp(); t.Watching() && !s.loose().Empty() {
		s.noteLineUp(t)
	}
}

// deploy takes one change to the line-up, or its acceptance (OHW-29, SOLO-27).
func (s *State) deploy(t Table) {
	if a := s.ask(t, s.deployMenu(t.Menu())); a.Verb != Done {
		if s.rearrange(a); t.Watching() {
			s.noteChoice(t, a)
		}
		return
	}
	for id := range s.loose().All {
		s.Units[id].Settled = true
	}
	switch {
	case s.Active == s.First:
		s.openDeployment(t, s.Active.Other())
	case !s.lastRound():
		s.Round++
		s.openDeployment(t, s.First)
	default:
		s.openBattle(t)
	}
}

func (s *State) openBattle(t Table) {
	switch first := s.Layout.Moves; {
	case s.Layout.Dealt != nil:
	case first == byDie:
		s.First = s.toss(t, "moves first", "OHW-32")
	default:
		s.First = s.sideIn(first)
	}
	s.Turn = 1
	s.beginTurn(t, s.First)
}

// loose returns the units that the active side has just put down, and may still move about.
func (s *State) loose() (set geom.Set) {
	for id := range s.On[s.Active].All {
		if !s.Units[id].Settled {
			set = set.With(id)
		}
	}
	return set
}

func (s *State) deployMenu(menu []Action) []Action {
	menu = append(menu, Action{Verb: Done})
	loose := s.loose()
	for id := range loose.All {
		u := &s.Units[id]
		menu = s.offer(menu, Action{Verb: Lift, Unit: id})
		for other := range loose.Or(s.Those(s.Active, Waiting)).All {
			if o := &s.Units[other]; (other > id || o.Status == Waiting) && (o.Troop != u.Troop || o.Veteran != u.Veteran) {
				menu = s.offer(menu, Action{Verb: Swap, Unit: id, Target: other})
			}
		}
	}
	for id := range s.Those(s.Active, Waiting).All {
		if a, ok := s.nearestPlace(id, s.post(0, 1), s.RoleOf(s.Active).Heading); ok {
			menu = append(menu, a)
		}
	}
	if id := loose.First(); len(menu) == 1 && !loose.Empty() {
		// A menu of one would be answered for a person, who may want to place units by hand.
		menu = s.offer(menu, place(id, s.Units[id].Centre, s.Units[id].Heading))
	}
	return menu
}

// offer adds an action to a menu if it is legal.
func (s *State) offer(menu []Action, a Action) []Action {
	if s.judge(a).ok() {
		return append(menu, a)
	}
	return menu
}

func (s *State) rearrange(a Action) {
	switch u, o := s.Units[a.Unit], s.Units[a.Target]; a.Verb {
	case Place:
		s.station(a.Unit, a.At(), a.Heading())
	case Lift:
		s.lift(a.Unit, Waiting)
	default:
		s.takePlace(a.Unit, &o)
		s.takePlace(a.Target, &u)
	}
}

func (s *State) takePlace(id ID, of *Unit) {
	if of.Status == Waiting {
		s.lift(id, Waiting)
	} else {
		s.station(id, of.Centre, of.Heading)
	}
}

// station deploys a unit, with the hits that a flank column costs it (SOLO-27).
func (s *State) station(id ID, at geom.Vec, heading int) {
	s.put(id, at, heading)
	if s.Units[id].Hits = 0; s.Layout.Dealt != nil && !s.Units[id].Wing && s.onFlank(at) {
		s.Units[id].Hits = flankHits
	}
}

// zone returns where the active side deploys. It is empty if the units keep to their posts.
func (s *State) zone() geom.Rect {
	if s.Layout.Dealt == nil {
		return s.RoleOf(s.Active).Zone
	}
	zone, depth := s.Table, s.Layout.Dealt.Lines[s.Round]
	if s.Active == s.Attacker {
		zone.Max.Y = depth
	} else {
		zone.Min.Y = zone.Max.Y - depth
	}
	return zone
}

// judgePlace checks a placement in deployment (OHW-29, SOLO-27).
func (s *State) judgePlace(id ID, at geom.Vec, heading int) fault {
	role, u, base := s.RoleOf(s.Active), &s.Units[id], s.BaseAt(at, heading)
	switch zone := s.zone(); {
	case u.Settled:
		return fault{why: settled}
	case u.Status == Waiting && s.On[s.Active].Len() >= role.Start:
		return fault{why: enoughStart}
	case role.Fixed && heading != role.Heading:
		return fault{why: wrongHeading}
	case zone == geom.Rect{} && !slices.Contains(role.Posts, at):
		return fault{why: offPost}
	case zone != geom.Rect{} && !zone.Grow(slack).Holds(base.Bounds()):
		return fault{why: outOfZone}
	case s.Layout.Dealt == nil:
	case !u.Wing && s.onFlank(at) && !s.lastRound():
		return fault{why: heavyFlank}
	case s.Ground.in(at, Terrain.rough) != nil:
		return fault{why: roughStart}
	}
	return s.obstacle(id, base)
}

// judgeSwap checks an exchange of places, or of a starter for a unit that waits.
func (s *State) judgeSwap(a Action) fault {
	u, o := &s.Units[a.Unit], &s.Units[a.Target]
	switch {
	case SideOf(a.Target) != s.Active || o.Status != OnTable && o.Status != Waiting || a.Unit == a.Target:
		return fault{why: noPartner}
	case u.Settled || o.Settled:
		return fault{why: settled}
	case u.Status == Waiting && o.Status == Waiting:
		return fault{why: noPartner}
	case s.Layout.Dealt == nil && (u.Move == 0 && o.Status == Waiting || o.Move == 0 && u.Status == Waiting) && u.Move != o.Move:
		return fault{why: mustStart}
	}
	trial := *s
	trial.rearrange(a)
	for _, id := range [2]ID{a.Unit, a.Target} {
		if moved := &trial.Units[id]; moved.Status == OnTable {
			if f := trial.judgePlace(id, moved.Centre, moved.Heading); !f.ok() {
				return f
			}
		}
	}
	return fault{}
}

// weight ranks a unit for the middle of the line.
func (u *Unit) weight() int {
	weight := 4*u.Melee - int(u.Move/Inch)/3
	if u.Armour {
		weight += 20
	}
	if u.Veteran {
		weight += 2
	}
	return weight
}

// lineUp puts down the active side's starters: the sturdiest in the middle, and the lightest on the wings.
func (s *State) lineUp() {
	var buffer [MaxUnits]ID
	ids := buffer[:0]
	for id := range s.Those(s.Active, Waiting).All {
		ids = append(ids, id)
	}
	byWeight := func(a, b ID) int { return cmp.Or(s.Units[b].weight()-s.Units[a].weight(), int(a)-int(b)) }
	// What cannot move must start (OHW-29).
	slices.SortFunc(ids, func(a, b ID) int { return cmp.Or(int(min(s.Units[a].Move, 1)-min(s.Units[b].Move, 1)), byWeight(a, b)) })
	role := s.RoleOf(s.Active)
	ids = ids[:min(len(ids), role.Start-s.On[s.Active].Len())]
	slices.SortFunc(ids, byWeight)
	centre := 0
	for _, id := range ids {
		if !s.Units[id].Wing || s.Layout.Dealt == nil {
			centre++
		}
	}
	for i, id := range ids {
		post := s.post(i, centre)
		if s.Layout.Dealt != nil && !s.Units[id].Wing && s.onFlank(post) {
			post.X = s.Table.Max.X / 2 // it will find a place in a second rank
		}
		if a, ok := s.nearestPlace(id, post, role.Heading); ok {
			s.rearrange(a)
		}
	}
}

// post returns the ith place in the line-up: the scenario's, or else outward from the middle of a line
// along the front of the zone, whose first few stand evenly about the middle.
func (s *State) post(i, few int) geom.Vec {
	if posts := s.RoleOf(s.Active).Posts; i < len(posts) {
		return posts[i]
	}
	zone, pitch := s.zone(), s.Base*5/4
	offset := int64(i+1) / 2 * pitch
	if few%2 == 0 {
		offset = int64(i)/2*pitch + pitch/2
	}
	if i%2 == 1 {
		offset = -offset
	}
	at := geom.Vec{X: (zone.Min.X+zone.Max.X)/2 + offset, Y: zone.Max.Y - s.Base/2}
	if s.Active != s.Attacker {
		at.Y = zone.Min.Y + s.Base/2
	}
	return at
}

// nearestPlace returns the legal placement nearest to a point, on a grid of quarter bases.
func (s *State) nearestPlace(id ID, want geom.Vec, heading int) (best Action, found bool) {
	least := geom.Far * geom.Far
	try := func(at geom.Vec) {
		if d := at.Sub(want).Square(); d < least && s.judgePlace(id, at, heading).ok() {
			best, found, least = place(id, at, heading), true, d
		}
	}
	zone, role := s.zone(), s.RoleOf(s.Active)
	if s.Units[id].Status == Waiting && s.On[s.Active].Len() >= role.Start {
		return best, false
	}
	if zone == (geom.Rect{}) {
		for _, post := range role.Posts {
			try(post)
		}
		return best, found
	}
	room := zone.Grow(-s.BaseAt(geom.Vec{}, heading).Bounds().Max.X)
	from := snap(geom.Vec{X: geom.Clamp(want.X, room.Min.X, room.Max.X), Y: geom.Clamp(want.Y, room.Min.Y, room.Max.Y)})
	if try(from); found {
		return best, true
	}
	step := ruler.Round(s.Base / 4)
	for y := from.Y - (from.Y-room.Min.Y)/step*step; y <= room.Max.Y; y += step {
		for x := from.X - (from.X-room.Min.X)/step*step; x <= room.Max.X; x += step {
			try(geom.Vec{X: x, Y: y})
		}
	}
	return best, found
}
