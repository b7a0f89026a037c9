package game

import (
	"fmt"
	"slices"
)

// Restorer reads the names in a checkpoint. Err holds the first that it does not know.
type Restorer struct{ Err error }

// Unknown records a name that means nothing. what says what it should have named.
func (r *Restorer) Unknown(what, name string) {
	if r.Err == nil {
		r.Err = fmt.Errorf("unknown %s %.40q", what, name)
	}
}

// Place returns a name's index in a list, or 0 if it is unknown.
func (r *Restorer) Place(what string, names []string, name string) int {
	i := slices.Index(names, name)
	if i < 0 {
		r.Unknown(what, name)
	}
	return max(i, 0)
}
