package spqr

import (
	"punica/internal/game"
	"punica/internal/scene"
)

// elephantsBy reports whether a pose is in the flank or rear hex of an enemy elephant, and whether in the ZOC of one (SPQR-89).
func (s *State) elephantsBy(p Pose, side game.Side) (beside, ahead bool) {
	for d := range Dirs {
		h := s.Next(p.At, d)
		if id := s.EnemyAt(h, side); id != 0 && s.Counters[id].Type == EL {
			beside = beside || s.Units[id].Face.Arc(d.Back()) != Front
			ahead = ahead || s.controls(id, h, d.Back())
		}
	}
	return beside, ahead
}

// scatterHorse makes cavalry give way to an elephant that has come next to it (SPQR-90).
func (s *State) scatterHorse(t Table, id, elephant ID) {
	u := &s.Units[id]
	if u.Is(Routed) {
		s.eliminate(t, id, "SPQR-90", "{u} bolts at the elephants")
		return
	}
	var r retreats
	menu := t.Menu()
	if !s.heldByOther(id, elephant) && !u.Is(Engaged) {
		s.findRetreats(&r, id, elephant, s.spareMP(id, elephant), 0)
		menu = s.addRetreats(menu, &r, id)
	}
	if len(menu) > 0 {
		s.withdrawTo(t, &r, id, elephant, s.askAbout(t, AskWithdraw, "SPQR-90", id, elephant, menu).Hex, true)
		return
	}
	s.check(t, id, hard, "SPQR-90", "as it cannot get away from the elephants", 0, "")
	s.settle(t)
}

// behind adds the vacant rear hexes of a unit that an elephant could enter.
func (s *State) behind(menu []Action, id ID) []Action {
	u := &s.Units[id]
	for h := range u.Halves {
		for _, n := range [2]int{-5, 5} {
			d := u.Face.Dir(n)
			if to := s.Next(h, d); s.Top(to) == 0 && s.Passable(EL, h, d) && (h == u.At || n == 5) {
				menu = append(menu, Action{Verb: Go, Hex: to})
			}
		}
	}
	return menu
}

// offerOpenRanks lets infantry that one elephant charges from the front make way for it (SPQR-88).
func (s *State) offerOpenRanks(t Table, c *Combat) {
	elephant, id := c.Parties[Attackers].Named, c.Parties[Defenders].Named
	if s.Counters[elephant].Type != EL || !c.Charge || c.Parties[Attackers].N+c.Parties[Defenders].N != 2 || !s.Counters[id].Type.Infantry() ||
		!s.reacts(id) || s.Angle(s.Units[id].Pose, s.Units[elephant].Pose) != Front || len(s.behind(t.Menu(), id)) == 0 {
		return
	}
	s.Matter.Fight = *c
	if c.Opened = s.askAbout(t, AskOpenRanks, "SPQR-88", id, elephant, either(t, Action{Verb: OpenRanks})).Verb == OpenRanks; c.Opened {
		s.tell(t, scene.EventNote, "SPQR-88", "{u} opens its ranks to let {u} through.", int(id), int(elephant))
	}
}

// passThrough takes an elephant out behind the unit that opened its ranks.
func (s *State) passThrough(t Table, c *Combat) {
	elephant, id := c.Parties[Attackers].Named, c.Parties[Defenders].Named
	menu, from := s.behind(t.Menu(), id), s.Units[elephant].Pose
	if len(menu) == 0 {
		return
	}
	to := s.askAbout(t, AskPath, "SPQR-88", elephant, id, menu).Hex
	s.press(t, elephant, Pose{At: to, Face: from.Face}, "SPQR-88", "{u} passes through to {h}.")
	if s.Counters[id].Type != SK {
		s.checkStack(t, id, ordinary, "SPQR-88", "as the elephants pass", 0, "")
	}
	s.arrival(t, elephant, Pose{})
}

// rampage runs a routed elephant wild until it dies (SPQR-91, SPQR-92).
func (s *State) rampage(t Table, id ID) {
	u, cause := &s.Units[id], s.blame
	u.Flags, u.Hits = u.Flags&^(Engaged|Charging|Standing)|Routed, 0
	s.tell(t, scene.EventLoss, "SPQR-91", "{u} runs wild.", int(id))
	riders, off := s.escort(t, id, true), false
	for n := 0; n < 4 && !off; n++ {
		w := s.rollFor(t, rampageDie, id)
		friend, _ := s.nearestUnits(id)
		if w.face >= 7 && n > 0 {
			s.rolled(t, &w, false, "SPQR-91", "{u} rolls for its rampage.|Its drivers kill it.", int(id))
			break
		}
		var d Dir
		switch {
		case w.face >= 1 && w.face <= 6:
			d = Dir(w.face - 1)
		case w.face == 0 && friend != 0:
			a, b := s.toward(u.At, s.nearer(s.Units[friend].Pose, u.At))
			d = s.rampageWay(t, id, a, b)
		case w.face >= 7 && cause != id && s.Units[cause].Where == OnMap:
			a, b := s.toward(u.At, s.nearer(s.Units[cause].Pose, u.At))
			d = s.rampageWay(t, id, a.Back(), b.Back())
		default:
			d = s.rampageWay(t, id, u.Face.Dir(5), u.Face.Dir(-5))
		}
		s.rolled(t, &w, true, "SPQR-91", "{u} rolls for its rampage.|It charges {f}.", int(id), int(d.Facing()))
		off = s.trample(t, id, d, riders)
		if _, nearest := s.nearestUnits(id); nearest >= 8 {
			break
		}
	}
	s.eliminate(t, id, "SPQR-92", "{u} is dead")
	for l := range s.Armies[s.side(id)].Leaders {
		switch {
		case riders&(1<<l) == 0 || s.Leaders[l].Where != OnMap:
		case off:
			s.kill(t, l, "SPQR-92", "{l} is carried off the field")
		default:
			s.endanger(t, l)
		}
	}
}

// nearestUnits returns a unit's nearest friend, and the distance to the nearest unit of either side.
func (s *State) nearestUnits(id ID) (friend ID, nearest int) {
	toFriend, nearest := 999, 999
	for other := ID(1); int(other) < len(s.Counters); other++ {
		if other == id || s.Units[other].Where != OnMap {
			continue
		}
		apart := s.Apart(s.Units[id].Pose, s.Units[other].Pose)
		if nearest = min(nearest, apart); s.side(other) == s.side(id) && apart < toFriend {
			friend, toFriend = other, apart
		}
	}
	return friend, nearest
}

// rampageWay lets the opponent pick between two directions that fit equally well.
func (s *State) rampageWay(t Table, id ID, a, b Dir) Dir {
	at := s.Units[id].At
	if a == b || !s.On(s.Next(at, a)) || !s.On(s.Next(at, b)) {
		return pick(s.On(s.Next(at, a)), a, b)
	}
	s.Matter.Unit = id
	menu := append(t.Menu(), Action{Verb: Go, Hex: s.Next(at, a)}, Action{Verb: Go, Hex: s.Next(at, b)})
	return s.dirTo(at, game.Decide(t, s.side(id).Other(), AskRampage, menu).Hex)
}

// trample is one leg of a rampage. It reports whether the elephant leaves the map.
func (s *State) trample(t Table, id ID, d Dir, riders uint32) bool {
	u := &s.Units[id]
	for range 3 {
		from, to := u.At, s.Next(u.At, d)
		if !s.Passable(EL, from, d) {
			return !s.On(to)
		}
		if ahead := s.Top(s.Next(to, d)); s.Top(to) == 0 && ahead != 0 && s.reacts(ahead) && !s.Held(s.Units[ahead].Pose, s.side(ahead)) {
			var r retreats
			s.findRetreats(&r, ahead, id, s.spareMP(ahead, id), 1+count(s.Counters[ahead].Type == SK))
			if a := s.askAbout(t, AskWithdraw, "SPQR-92", ahead, id, s.addRetreats(append(t.Menu(), Action{Verb: Pass}), &r, ahead)); a.Verb == Withdraw {
				s.withdrawTo(t, &r, ahead, id, a.Hex, false)
			}
		}
		for l := LeaderID(1); int(l) < len(s.Officers); l++ {
			if s.Leaders[l].At == to {
				if s.evade(t, l, id, false); s.Leaders[l].At == to && s.Officers[l].Rank != Mahout {
					s.kill(t, l, "SPQR-92", "{l} is trampled")
				}
			}
		}
		if victim := s.Top(to); victim != 0 {
			light := s.ArcOf(s.Units[victim].Pose, from) == Front && !s.Counters[victim].Type.Cavalry()
			s.suffer(t, victim, 2-count(light), "SPQR-92", "from the maddened elephants")
			return false
		}
		s.Put(id, 0, Pose{At: to, Face: d.Facing().Plus(1)})
		s.bring(riders, to)
		s.tellAt(t, scene.EventRetreat, []Hex{from, to}, "SPQR-92", "{u} stampedes to {h}.", int(id), int(to))
	}
	return false
}

// ridesElephant reports whether a leader has stayed with an elephant in this phase (SPQR-93).
func (s *State) ridesElephant(l LeaderID) bool {
	id := s.Top(s.Leaders[l].At)
	return id != 0 && s.Counters[id].Type == EL && (s.Phase.moved&(1<<l) == 0 || s.Units[id].Is(marching))
}

// postMahouts lets a side place or remove its elephant leaders (SPQR-93).
func (s *State) postMahouts(t Table, side game.Side) {
	for l := range s.Armies[side].Leaders {
		if s.Officers[l].Rank != Mahout {
			continue
		}
		menu := append(t.Menu(), Action{Verb: Pass})
		for id := range s.Officers[l].Commands.All {
			if u := &s.Units[id]; u.Where == OnMap {
				menu = append(menu, Action{Verb: Post, Leader: l, Hex: u.At})
			}
		}
		s.Matter.Leader = l
		if a := game.Decide(t, side, AskMahout, menu); a.Verb == Post {
			s.Leaders[l] = Leader{At: a.Hex, Where: OnMap}
			s.tell(t, scene.EventNote, "SPQR-93", "{l} takes charge of the elephants on {h}.", int(l), int(a.Hex))
		} else {
			s.Leaders[l] = Leader{}
		}
	}
}
