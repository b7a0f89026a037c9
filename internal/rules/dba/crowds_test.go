package dba

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"punica/internal/geom"
	"punica/internal/scene"
)

var crowds = flag.Int("crowds", 24, "how many crowded positions the property tests play on")

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 7)) }

// melee returns a crowded position with every type of troop, woods, a lake and a river.
func melee(seed uint64) *State {
	r := seeded(seed)
	text := []string{"special alone camps " + [...]string{"second_moves", "2.2", "cannae"}[seed%3],
		"ground wood 700 1250 300 300; ground lake 1950 1200 200 300; ground hill 1300 1100 500 300; ground river 250; set rome panic 90"}
	for side, name := range []string{"rome", "carthage"} {
		for x := 500; x < 1800; x += 160 {
			y := int64(1000 + 410*side)
			for range 1 + r.IntN(3) {
				t := Troops[r.IntN(int(WWg))]
				text = append(text, fmt.Sprintf("%s %s %d %d", name, t.Code, x+30*side, y))
				y += int64(2*side-1) * t.Deep / Pace
			}
		}
	}
	return position(strings.Join(text, ";"))
}

// stroke returns a random drag or turn of some of the elements that may move.
func stroke(s *State, r *rand.Rand) scene.Stroke {
	h := s.handling(s.Ready(), true)
	if h == nil {
		return scene.Stroke{}
	}
	k := scene.Stroke{Pieces: []string{h.Pieces[r.IntN(len(h.Pieces))]}}
	if len(h.Sets) > 0 && r.IntN(2) == 0 {
		k.Pieces = h.Sets[r.IntN(len(h.Sets))].Pieces
	}
	if tools := s.Draft(s.Active, AskMove, k).Tools; len(tools) > 0 {
		k.Tool = tools[r.IntN(len(tools))*r.IntN(2)].Key
	}
	at := s.At(s.Find(k.Pieces[0])).Offset(r.Int64N(500*Pace)-250*Pace, r.Int64N(600*Pace)-150*Pace, 0)
	k.Way = []scene.Waypoint{{X: int(at.X), Y: int(at.Y)}}
	if r.IntN(3) == 0 {
		k.Way[0].Heading = new(r.IntN(36000))
	}
	return k
}

// anyAnswer picks from the menu, or half the time makes a free move as a hand would.
func anyAnswer(t *testing.T, s *State, q Question, r *rand.Rand) Action {
	if q.Kind == AskMove && r.IntN(2) == 0 {
		if d := s.Draft(q.Side, q.Kind, stroke(s, r)); len(d.Actions) > 0 {
			a, err := s.Parse(d.Actions[0])
			if err != nil || s.Check(q, a) != nil {
				t.Fatalf("the draft %q is refused: %v, %v", d.Actions[0], err, s.Check(q, a))
			}
			return a
		}
	}
	return q.Options[r.IntN(len(q.Options))]
}

// collision finds two bases that overlap, unless they are friends at the bend of a column. It trusts no index.
func collision(s *State) (ID, ID) {
	all := s.On[0].Or(s.On[1])
	for a := range all.All {
		all = all.Without(a)
		for b := range all.All {
			x, y := s.At(a), s.At(b)
			if x.Box.Gap(y.Box) < -3*eps && (!x.Bent || !y.Bent || x.Side != y.Side) {
				return a, b
			}
		}
	}
	return None, None
}

// mislinked finds an element whose links differ once the table is set out afresh, as loading a game does.
func mislinked(s *State) ID {
	fresh, all := s.Clone().(*State), s.On[0].Or(s.On[1])
	for id := range all.All {
		fresh.Lift(id)
	}
	for id := range all.All {
		fresh.Put(id, s.At(id).Pose)
	}
	for id := range all.All {
		if fresh.At(id).Links != s.At(id).Links {
			return id
		}
	}
	return None
}

// overrun returns how much farther an order took an element than the ground at its two ends allows.
// The melees have no road.
func overrun(before, after *State, id ID, a *Action) int64 {
	was, now := before.At(id), after.At(id)
	if was.Fate == InCamp || a.Verb == Move && (before.closesDoor(was, now.Pose) || before.hops(was, now.Pose)) {
		return 0
	}
	limit := was.Good
	if was.InBadGoing() || now.InBadGoing() {
		limit = was.Bad
	}
	limit += eps + 10 + geom.Abs(int64(a.Slide))
	if (was.Bent || !a.straight()) && a.Movers().Has(was.before()) { // a follower goes as far as his leader, and closes up
		return now.Sub(was.Vec).Len() - limit - snapDistance*int64(count(was.Bent))
	}
	from, to := was.Box.Corners(), now.Box.Corners()
	return max(to[geom.FrontLeft].Sub(from[geom.FrontLeft]).Len(), to[geom.FrontRight].Sub(from[geom.FrontRight]).Len()) - limit
}

func TestBasesNeverCollideAndNobodyOutrunsItsRate(t *testing.T) { // DBA-3, DBA-17
	orders := 0
	for seed := range uint64(*crowds) {
		s, r := melee(seed), seeded(seed)
		var last Action
		table := &dicer{rand: r, answer: func(q Question) Action { last = anyAnswer(t, s, q, r); return last }}
		for s.Bound < 24 && s.Phase != Over {
			before := s.Clone().(*State)
			last = Action{}
			if s.Step(table); s.Audit() != nil {
				t.Fatalf("seed %d, after %q: %v", seed, s.Format(last), s.Audit())
			}
			if id := mislinked(s); id != None {
				t.Fatalf("seed %d, after %q: the neighbours of %s depend on who moved first", seed, s.Format(last), s.Name(id))
			}
			if a, b := collision(s); a != None {
				t.Fatalf("seed %d, after %q: %s and %s collide", seed, s.Format(last), s.Name(a), s.Name(b))
			}
			if !last.IsOrder() || last.Verb == Enter {
				continue
			}
			orders++
			for id := range last.Movers().All {
				if over := overrun(before, s, id, &last); over > 0 {
					t.Fatalf("seed %d: %q took %s %d too far", seed, s.Format(last), s.Name(id), over)
				}
			}
		}
	}
	if orders < 1000 {
		t.Errorf("only %d orders were tried", orders)
	}
}

func TestAMirroredPositionGivesTheMirroredResult(t *testing.T) {
	for seed := range uint64(*crowds / 2) {
		s, r := melee(seed), seeded(seed)
		flip := func(p geom.Pose) geom.Pose {
			return geom.Pose{Vec: geom.Vec{X: s.Width - p.X, Y: p.Y}, Heading: (-p.Heading).Norm()}
		}
		b := *s.Battle
		b.Terrain = nil
		for i := range s.Terrain {
			f := s.Terrain[i]
			for _, points := range [][]geom.Vec{f.Outline(), f.Line()} {
				for j := range points {
					points[j].X = s.Width - points[j].X
				}
			}
			f.bounds = geom.Around(f.Outline()...)
			b.Terrain = append(b.Terrain, f)
		}
		for side := range b.Armies {
			army := &b.Armies[side]
			army.Elements, army.CampAt = slices.Clone(army.Elements), s.Width-army.CampAt
			for i := range army.Elements {
				army.Elements[i].At = flip(army.Elements[i].At)
			}
		}
		twin := New(&b)
		twin.begin()
		var answers []Action
		one := &dicer{rand: seeded(seed), answer: func(q Question) Action {
			answers = append(answers, q.Options[r.IntN(len(q.Options))])
			return answers[len(answers)-1]
		}}
		other := &dicer{rand: seeded(seed), answer: func(Question) (a Action) {
			if a, answers = answers[0], answers[1:]; a.Verb == Move || a.Verb == Enter {
				a.To = flip(a.To)
			}
			a.Slide, a.Steps[0].Wheel = -a.Slide, -a.Steps[0].Wheel
			return a
		}}
		for s.Bound < 16 && s.Phase != Over {
			s.Step(one)
			twin.Step(other)
			for i := range s.Elements {
				a, b := &s.Elements[i], &twin.Elements[i]
				if m := flip(b.Pose); a.Fate != b.Fate || a.Present() && (a.Heading != m.Heading || !a.Sub(m.Vec).Within(eps/10)) {
					t.Fatalf("seed %d, bound %d: %s is at %v, and its mirror at %v", seed, s.Bound, s.Name(ID(i)), a.Pose, m)
				}
			}
		}
	}
}
