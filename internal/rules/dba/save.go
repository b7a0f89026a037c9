package dba

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"punica/internal/game"
	"punica/internal/geom"
)

// saveVersion is the version of the form below, with [Progress] and [Status]. Its names stay as they are once released.
const saveVersion = 1

type savedState struct {
	Version int `json:"version"`
	Progress
	// Terrain is left out if it is the scenario's, as given.
	Terrain  []savedFeature `json:"terrain,omitempty"`
	Elements []savedElement `json:"elements"`
}

type savedFeature struct {
	Kind    string     `json:"kind"`
	Width   int64      `json:"width,omitempty"`
	Outline []geom.Vec `json:"outline"`
	Line    []geom.Vec `json:"line,omitempty"`
}

// savedElement is in the order of the IDs. At is x, y and heading, LightHorse the choice for a card's element,
// and Troop the code of one that an umpire has added.
type savedElement struct {
	Status
	At         [3]int64 `json:"at,omitzero"`
	LightHorse bool     `json:"light_horse,omitempty"`
	Troop      string   `json:"troop,omitempty"`
}

var (
	phaseKeys = []string{"mustering", "laying", "edging", "pitching", "recruiting", "deploying", "swapping", "opening", "rolling",
		"assigning", "before", "moving", "after", "aiming", "shooting", "fighting", "over"}
	fateKeys = []string{"absent", "waiting", "table", "camp", "withdrawn", "destroyed"}
)

// MarshalText implements [encoding.TextMarshaler].
func (p Phase) MarshalText() ([]byte, error) { return []byte(phaseKeys[p]), nil }

// MarshalText implements [encoding.TextMarshaler].
func (f Fate) MarshalText() ([]byte, error) { return []byte(fateKeys[f]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Phase) UnmarshalText(text []byte) error { return lookUp(p, phaseKeys, text) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (f *Fate) UnmarshalText(text []byte) error { return lookUp(f, fateKeys, text) }

func lookUp[T ~uint8](into *T, keys []string, text []byte) error {
	i := slices.Index(keys, string(text))
	if i < 0 {
		return fmt.Errorf("%q is unknown", text)
	}
	*into = T(i)
	return nil
}

// Save implements [game.Notation].
func (s *State) Save() ([]byte, error) {
	saved := savedState{Version: saveVersion, Progress: s.Progress}
	if !slices.Equal(s.Features, s.Terrain) {
		for i := range s.Features {
			f := &s.Features[i]
			saved.Terrain = append(saved.Terrain, savedFeature{f.Kind.Key(), f.Width, f.Outline(), f.Line()})
		}
	}
	for i := range s.Elements {
		e := &s.Elements[i]
		element := savedElement{Status: e.Status, LightHorse: s.Unit(ID(i)) == nil && e.Type == LH}
		if ID(i) >= s.added {
			element.LightHorse, element.Troop = false, e.Code
		}
		if e.Present() {
			element.At = [3]int64{e.X, e.Y, int64(e.Heading)}
		}
		saved.Elements = append(saved.Elements, element)
	}
	return json.Marshal(saved)
}

// Load implements [game.Notation].
func (s *State) Load(data []byte) error {
	var saved savedState
	if err := game.Decode(data, &saved, &saved.Version, saveVersion); err != nil {
		return err
	}
	if len(saved.Elements) < int(s.added) || len(saved.Terrain) > maxFeatures {
		return errors.New("it is of another battle")
	}
	s.Elements = s.Elements[:s.added]
	for _, e := range saved.Elements[s.added:] {
		if s.enrol(e.Troop, e.Side) == None {
			return errors.New("it is of another battle")
		}
	}
	s.Progress, s.On, s.index = saved.Progress, [2]geom.Set{}, geom.NewIndex(s.Width, s.Depth)
	if saved.Terrain != nil {
		s.Features = nil
	}
	near := s.Table.Grow(s.Width)
	for _, f := range saved.Terrain {
		kind := slices.Index(groundKeys, f.Kind)
		if kind < 0 || len(f.Outline) < 3 || len(f.Line) < count(1<<kind&hills != 0)+2*count(1<<kind&(River|Road) != 0) ||
			!near.Holds(geom.Around(slices.Concat(f.Outline, f.Line)...)) {
			return errors.New("a feature of the terrain is impossible")
		}
		s.Features = append(s.Features, Area(1<<kind, f.Outline, f.Line))
		s.Features[len(s.Features)-1].Width = f.Width
	}
	for i, e := range saved.Elements {
		s.Elements[i] = Element{Status: e.Status, Troop: s.Elements[i].Troop, Links: unlinked}
		if s.Unit(ID(i)) == nil && !s.IsCamp(ID(i)) && ID(i) < s.added {
			s.Elements[i].Troop = (Cv + Type(count(e.LightHorse))).Troop()
		}
	}
	if err := s.auditNumbers(); err != nil {
		return err
	}
	for i, e := range saved.Elements {
		id, at := ID(i), geom.Pose{Vec: geom.Vec{X: e.At[0], Y: e.At[1]}, Heading: geom.Angle(e.At[2]).Norm()}
		switch {
		case !near.Holds(geom.Around(at.Vec)):
			return fmt.Errorf("%s is off the table", s.Name(id))
		case e.Fate == OnTable && s.IsCamp(id):
			s.At(id).Fate = Absent
			s.putCamp(s.origin(id), at)
		case e.Fate == OnTable:
			s.Put(id, at)
		case e.Fate == InCamp:
			in := s.At(id)
			in.Pose, in.Box = at, in.BoxAt(at)
			in.bounds = in.Box.Bounds()
		}
	}
	return s.Audit()
}
