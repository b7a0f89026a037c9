package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestASoakGoesOnUntilEveryValueOfEveryOptionIsPlayed(t *testing.T) {
	var out strings.Builder
	if err := (soak{games: 1}).run(&out, []string{"himera"}); err != nil {
		t.Fatal(err)
	}
	// With no slice a round is one game, and outflanked_dice has five values.
	if !regexp.MustCompile(`(?m)^([5-9]|\d\d+) random games`).MatchString(out.String()) {
		t.Error(out.String())
	}
}
