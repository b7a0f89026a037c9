package scenario

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
)

// Balance is how a scenario's games went with one level of the computer on both sides.
type Balance struct {
	// Fingerprint is that of the scenario as it was measured.
	Fingerprint string `json:"fingerprint"`
	Level       string `json:"level"`
	Games       int    `json:"games"`
	// Wins are in the order of the sides. Interval has the 95% interval of each one's share, in whole percent.
	Wins       [2]int    `json:"wins"`
	Interval   [2][2]int `json:"interval"`
	Draws      int       `json:"draws,omitempty"`
	Unfinished int       `json:"unfinished,omitempty"`
}

// The keys that only describe a scenario, and a side.
var (
	prose     = []string{"title", "date", "length", "summary", "history", "briefing", "reconstructed", "guide"}
	sideProse = []string{"name", "adjective", "summary"}
)

// Fingerprint identifies what a [Scenario]'s Source says of play. Its prose, comments and layout make no difference.
func Fingerprint(source string) (string, error) {
	work := new(reading)
	root := work.parse([]byte(source), Place{File: "scenario", Line: 1, Column: 1}, "a scenario")
	if root == nil {
		return "", work.err()
	}
	root.drop(prose)
	for _, side := range root.child("sides").items {
		side.drop(sideProse)
	}
	sum := sha256.New()
	root.digest(sum)
	return fmt.Sprintf("%.6x", sum.Sum(nil)), nil
}

func (n *Node) drop(keys []string) {
	n.entries = slices.DeleteFunc(n.entries, func(e entry) bool { return slices.Contains(keys, e.name) })
}

// digest writes the node's content so that no other content gives the same bytes.
func (n *Node) digest(w io.Writer) {
	fmt.Fprintf(w, "%q %d %d ", n.text, len(n.items), len(n.entries))
	for _, item := range n.items {
		item.digest(w)
	}
	for _, e := range n.entries {
		fmt.Fprintf(w, "%q ", e.name)
		e.value.digest(w)
	}
}
