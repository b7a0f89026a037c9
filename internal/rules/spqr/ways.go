package spqr

// way is a legal move and where it ends.
type way struct {
	// Action is not embedded, since its Face would hide the Walker's.
	Action Action
	Walker
}

func (w *way) cost() int { return 1000*int(w.Hits) + 20*int(w.MP) + w.Action.Path.Len() }

// ways finds the cheapest move to every pose in which a unit can end, and to the exit, under the pose Nowhere.
func (s *State) ways(base Action) map[Pose]way {
	type node struct {
		Pose
		mp int8
	}
	best, seen, queue := map[Pose]way{}, map[node]int{}, []way{}
	var m mover
	for _, h := range pick(s.Units[base.Unit].Where == Waiting, s.Wings[s.Counters[base.Unit].Wing].Entries, []Hex{Nowhere}) {
		base.Hex = h
		if from, w, f := s.setOut(&base); f == nil {
			m, queue = from, append(queue, way{base, w})
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		at, n := queue[0], queue[0].Action.Path.Len()
		key := pick(at.Gone != 0, Pose{}, at.Pose)
		if old, ok := best[key]; (n > 0 || at.Steps > 0) && (!ok || at.cost() < old.cost()) && s.endFault(&m, &at.Walker) == nil {
			best[key] = at
		}
		ops := append(make([]Op, 0, 24), PivotLeft, PivotRight, Exit)
		for d := range Dirs {
			ops = append(ops, stepOp(d))
			if n == 0 || at.Action.Path[n-1].Kind() != Turn {
				ops = append(ops, turnOp(Facing(2*d)+at.Face%2))
			}
		}
		for _, by := range pick(m.k.Type == PH, [2]int{-3, 3}, [2]int{-1, 1}) {
			if n > 0 || at.Action.Hex == Nowhere {
				ops = append(ops, formOp(at.Face.Plus(by)))
			}
		}
		for _, op := range ops {
			next := at
			if n == len(at.Action.Path)-1 || s.try(&m, &next.Walker, op) != nil {
				continue
			}
			next.Action.Path[n] = op
			key := node{pick(next.Gone != 0, Pose{}, next.Pose), next.MP}
			if old, ok := seen[key]; !ok || next.cost() < old {
				seen[key], queue = next.cost(), append(queue, next)
			}
		}
	}
	return best
}

// cheapest returns the way with the lowest score, of those whose score is not negative.
func cheapest(ways map[Pose]way, score func(*way) int) (best way, ok bool) {
	least := 0
	for _, w := range ways {
		n := score(&w)
		tie := n == least && (w.At < best.At || w.At == best.At && w.Face < best.Face)
		if n >= 0 && (!ok || n < least || tie) {
			best, least, ok = w, n, true
		}
	}
	return best, ok
}
