package game_test

import (
	"testing"

	"punica/internal/game"
)

func TestARoundOfSamplesShowsEachFaceOnce(t *testing.T) {
	var luck game.Luck
	var pairs [6][6]int
	die := game.D6("test")
	const series = 600
	for s := range uint64(series) {
		var seen [2][6]int
		for n := range game.Round {
			luck.Share(game.Sample{Series: s, Number: game.Round + n})
			faces := luck.Roll(game.Roll{Die: die, Count: 2})
			seen[0][faces[0]]++
			seen[1][faces[1]]++
			if n == 0 {
				pairs[faces[0]][faces[1]]++
			}
		}
		if once := [6]int{1, 1, 1, 1, 1, 1}; seen != [2][6]int{once, once} {
			t.Fatalf("series %d shows the faces %v times", s, seen)
		}
	}
	for _, row := range pairs {
		for _, n := range row {
			if n < 4 || n > 33 {
				t.Fatalf("one sample's two dice are not fair and independent: %v", pairs)
			}
		}
	}
}
