package solo

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"punica/internal/game"
)

const saveVersion = 1

var phases = []string{"arrivals", "sea battle", "recruiting", "moving", "land battles", "over"}

// saved is a checkpoint. Sides and regions go by their ids.
type saved struct {
	Version int                  `json:"version"`
	Turn    int                  `json:"turn"`
	Phase   string               `json:"phase"`
	First   string               `json:"first"`
	Active  string               `json:"active"`
	Sides   map[string]savedSide `json:"sides"`
	// Fought counts the regions whose battles are behind, and Marches is the active side's move so far.
	Fought  int          `json:"fought,omitempty"`
	Marches []string     `json:"marches,omitempty"`
	Led     bool         `json:"commander_moved,omitempty"`
	Result  *savedResult `json:"result,omitempty"`
	// Ahead is how many regions further on the battle in hand lies, and Winners holds the results that wait, by region.
	Ahead   Region            `json:"ahead,omitempty"`
	Winners map[string]string `json:"winners,omitempty"`
}

type savedSide struct {
	Armies      map[string]uint8 `json:"armies"`
	Commander   string           `json:"commander,omitempty"`
	Entered     []string         `json:"entered,omitempty"`
	Recruitable []string         `json:"recruitable,omitempty"`
}

type savedResult struct {
	Winner string `json:"winner"`
	Ending string `json:"ending"`
	Reason string `json:"reason"`
	Rule   string `json:"rule"`
}

func (s *Setup) sideIDs() []string { return []string{s.Sides[0].ID, s.Sides[1].ID, ""} }

// Save is [game.Notation.Save].
func (s *State) Save() ([]byte, error) {
	ids := s.sideIDs()
	out := saved{saveVersion, s.Turn, phases[s.Phase], ids[s.First], ids[s.Active], map[string]savedSide{}, int(s.Front), nil, s.led, nil, s.ahead, map[string]string{}}
	for r := range s.end() {
		if s.settled.Has(r) {
			out.Winners[s.Regions[r].ID] = ids[s.winners[r]]
		}
	}
	for side := range game.Nobody {
		own := savedSide{Armies: map[string]uint8{}}
		for r := range s.end() {
			id := s.Regions[r].ID
			if n := s.Armies[side][r]; n > 0 {
				own.Armies[id] = n
			}
			if s.Commanders[side] == r {
				own.Commander = id
			}
			if s.Entered[side].Has(r) {
				own.Entered = append(own.Entered, id)
			}
			if s.Recruitable[side].Has(r) {
				own.Recruitable = append(own.Recruitable, id)
			}
		}
		out.Sides[ids[side]] = own
	}
	for i, link := range s.Links {
		if s.crossed[i] > 0 {
			out.Marches = append(out.Marches, s.Format(Action{Verb: March, From: link.From, To: link.To, Armies: s.crossed[i]}))
		}
	}
	if r := s.result; s.Phase == Over {
		out.Result = &savedResult{ids[r.Winner], r.Ending, r.Reason, r.Rule}
	}
	return json.Marshal(out)
}

// Load is [game.Notation.Load].
func (s *State) Load(data []byte) error {
	var in saved
	if err := game.Decode(data, &in, &in.Version, saveVersion); err != nil {
		return err
	}
	if in.Fought < 0 || in.Fought > len(s.Regions) {
		return fmt.Errorf("%d regions cannot have been fought over", in.Fought)
	}
	side := func(id string) game.Side { return game.Side(slices.Index(s.sideIDs(), id)) }
	*s = State{Setup: s.Setup, Turn: in.Turn, Phase: Phase(slices.Index(phases, in.Phase)), First: side(in.First), Active: side(in.Active), Front: Region(in.Fought)}
	if r := in.Result; r != nil {
		s.result = game.Result{Winner: min(side(r.Winner), game.Nobody), Ending: r.Ending, Reason: r.Reason, Rule: r.Rule}
	}
	s.led, s.ahead = in.Led, in.Ahead
	for id, winner := range in.Winners {
		r, err := s.region(id)
		if err != nil {
			return err
		}
		s.settled, s.winners[r] = s.settled|1<<r, side(winner)
	}
	for _, text := range in.Marches {
		a, err := s.Parse(text)
		i := s.link(a.From, a.To)
		if err != nil || i < 0 {
			return fmt.Errorf("%q is no march on this map", text)
		}
		s.crossed[i] += a.Armies
		s.arrived[a.To] += a.Armies
	}
	if err := errors.Join(s.loadSide(0, in.Sides[s.Sides[0].ID]), s.loadSide(1, in.Sides[s.Sides[1].ID])); err != nil {
		return err
	}
	return s.Audit()
}

func (s *State) loadSide(side game.Side, in savedSide) (err error) {
	region := func(id string) Region {
		r, unknown := s.region(id)
		err = errors.Join(err, unknown)
		return r
	}
	for id, n := range in.Armies {
		s.Armies[side][region(id)] = n
	}
	if s.Commanders[side] = Nowhere; in.Commander != "" {
		s.Commanders[side] = region(in.Commander)
	}
	for _, id := range in.Entered {
		s.Entered[side] |= 1 << region(id)
	}
	for _, id := range in.Recruitable {
		s.Recruitable[side] |= 1 << region(id)
	}
	return err
}
