package spqr

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/words"
)

// addition is a unit that an umpire has added to the scenario's.
type addition struct {
	Recruit string `json:"recruit"`
	// Like is the friend whose leaders it obeys, and whose lines and legion it joins if they are of one troop.
	Like string `json:"like"`
}

// listRecruits lists for each side its own troops, in each quality that it has, and then the others that the scenario knows.
func (f *Field) listRecruits(troops []Troop) {
	for side := range game.Nobody {
		own := slices.DeleteFunc(slices.Clone(f.Counters[1:]), func(k Counter) bool { return k.Side != side })
		for _, t := range troops {
			if !slices.ContainsFunc(own, func(k Counter) bool { return k.Code == t.Code }) {
				own = append(own, Counter{Troop: t})
			}
		}
		for _, like := range own {
			k := Counter{Troop: like.Troop, Side: side, group: &group{}}
			k.classify()
			k.Key, k.title, k.start.Face = f.Armies[side].ID+"/"+k.kind, fmt.Sprintf("%s (TQ %d)", words.Sentence(k.Name), k.TQ), f.Armies[side].Home.Plus(6)
			if f.recruitOf(k.Key) == nil {
				f.recruits = append(f.recruits, k)
			}
		}
	}
}

func (f *Field) recruitOf(key string) *Counter {
	if i := slices.IndexFunc(f.recruits, func(k Counter) bool { return k.Key == key }); i >= 0 {
		return &f.recruits[i]
	}
	return nil
}

// adding returns a copy of the field with one more unit, the last of its side, or nil if it cannot have it.
func (f *Field) adding(a addition) *Field {
	recruit, likeID := f.recruitOf(a.Recruit), f.unitKeys[strings.ToLower(a.Like)]
	if recruit == nil || len(f.Counters) == MaxUnits {
		return nil
	}
	k, like, number := *recruit, &f.Counters[likeID], strconv.Itoa(len(f.added)+1)
	if like.Code == k.Code {
		k.Colour, k.legion, k.banner = like.Colour, like.legion, like.banner
		k.classify()
	}
	if like.Type == k.Type {
		k.rows = like.rows
	}
	k.Key, k.Label = k.Code+"-new"+number, k.Name+" (new "+number+")"
	k.title = words.Sentence(k.Label)

	g, id := *f, f.Armies[k.Side].Last+1
	g.Counters, g.added = slices.Insert(slices.Clone(f.Counters), int(id), k), append(slices.Clip(f.added), a)
	if g.Armies[k.Side].Last++; k.Side == 0 {
		g.Armies[1].First++
		g.Armies[1].Last++
	}
	g.unitKeys = maps.Clone(f.unitKeys)
	for other := int(id); other < len(g.Counters); other++ {
		g.unitKeys[strings.ToLower(g.Counters[other].Key)] = ID(other)
	}
	renumbered := func(old Set) (set Set) {
		for member := range old.All {
			set.Add(member + ID(count(member >= id)))
		}
		return set
	}
	g.Officers, g.groups = slices.Clone(f.Officers), nil
	for l := range g.Officers {
		o := &g.Officers[l]
		leads := o.Side == k.Side && (o.Commands.Has(likeID) && (o.Rank != Mahout || k.Type == EL) || LeaderID(l) == f.Armies[k.Side].Commander)
		if o.Commands, o.with = renumbered(o.Commands), renumbered(o.with); leads {
			o.Commands.Add(id)
		}
	}
	for _, old := range f.groups {
		moved := *old
		moved.units = renumbered(old.units)
		g.groups = append(g.groups, &moved)
	}
	g.sortPieces()
	return &g
}

// model returns the friend that is most like a recruit, and of those the nearest to a hex.
func (s *State) model(k *Counter, at Hex) (model ID) {
	least := 0
	for id := range s.Armies[k.Side].Units {
		o, far := &s.Counters[id], Cells
		if s.Units[id].Where == OnMap {
			far = s.Distance(s.Units[id].At, at)
		}
		unlike := count(o.Code != k.Code) + count(o.Type != k.Type) + count(o.Type.Infantry() != k.Type.Infantry()) + count(o.Type.Cavalry() != k.Type.Cavalry())
		if score := unlike*(Cells+1) + far; model == 0 || score < least {
			model, least = id, score
		}
	}
	return model
}

// recruit adds a unit that is to stand on a hex. Units are renumbered, so the state goes through its saved form, which names them.
func (s *State) recruit(key string, at Hex) (ID, error) {
	k, saved := s.recruitOf(key), s.saved()
	s.Field = s.adding(addition{key, s.Counters[s.model(k, at)].Key})
	id := s.Armies[k.Side].Last
	saved.Units = append(saved.Units, savedUnit{ID: s.Counters[id].Key, Where: whereNames[Exited], Face: facingNames[k.start.Face]})
	err := s.load(saved)
	s.Units[id].Where = Unused
	return id, err
}
