package game

import (
	"encoding/json"
	"fmt"
	"slices"
)

// savedParley is a parley between two steps.
type savedParley struct {
	Wishes    [2]Way         `json:"wishes"`
	Accepted  [2]bool        `json:"accepted"`
	Writer    Side           `json:"writer"`
	Reopened  bool           `json:"reopened,omitempty"`
	Result    map[string]int `json:"result,omitempty"`
	Assisting bool           `json:"assisting,omitempty"`
	Ledger    ledger         `json:"companion,omitzero"`
}

func (p *parley) Save() ([]byte, error) {
	saved := savedParley{p.Wishes, p.Accepted, p.Writer, p.Reopened, map[string]int{}, p.Assisting, p.Ledger}
	for _, f := range slices.Concat(p.fields(0), p.fields(1)) {
		if *f.at != 0 {
			saved.Result[f.name] = int(*f.at)
		}
	}
	return json.Marshal(saved)
}

func (p *parley) Load(data []byte) error {
	var saved savedParley
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	p.parleyState = parleyState{Wishes: saved.Wishes, Accepted: saved.Accepted, Writer: saved.Writer, Reopened: saved.Reopened, Assisting: saved.Assisting, Ledger: saved.Ledger}
	for _, f := range slices.Concat(p.fields(0), p.fields(1)) {
		value := saved.Result[f.name]
		if value < 0 || value >= len(f.values) {
			return fmt.Errorf("%s cannot be %d", f.name, value)
		}
		*f.at = uint8(value)
	}
	return p.Audit()
}
