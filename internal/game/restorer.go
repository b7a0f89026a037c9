package game

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Decode reads a checkpoint into its saved form, whose member "version" must be the one that this release reads.
func Decode(data []byte, form any, version *int, reads int) error {
	err := json.Unmarshal(data, form)
	// Another version's members may have other types, and Unmarshal reads on past those.
	if *version != reads && (err == nil || *version != 0) {
		return WrongVersion(*version, reads)
	}
	return err
}

// WrongVersion is the error for a checkpoint in a form that this release does not read.
func WrongVersion(version, reads int) error {
	return fmt.Errorf("its version is %d, and this release reads version %d", version, reads)
}

// Restorer reads the names and numbers in a checkpoint. Err holds the first that is wrong.
type Restorer struct{ Err error }

// Unknown records a name that means nothing. what says what it should have named.
func (r *Restorer) Unknown(what, name string) {
	if r.Err == nil {
		r.Err = fmt.Errorf("unknown %s %.40q", what, name)
	}
}

// Place returns a name's index in a list, or 0 if it is unknown.
func (r *Restorer) Place(what string, names []string, name string) int {
	return r.Found(what, name, slices.Index(names, name))
}

// Found is [Restorer.Place] for a caller who has made the search, and found nothing if i is negative.
func (r *Restorer) Found(what, name string, i int) int {
	if i < 0 {
		r.Unknown(what, name)
	}
	return max(i, 0)
}

// Within returns the number from lo to hi that is nearest to n, and records a fault if that is not n.
func (r *Restorer) Within(what string, n, lo, hi int) int {
	if (n < lo || n > hi) && r.Err == nil {
		r.Err = fmt.Errorf("%s %d is not from %d to %d", what, n, lo, hi)
	}
	return max(lo, min(hi, n))
}
