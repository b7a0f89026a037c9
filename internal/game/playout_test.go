package game_test

import (
	"slices"
	"testing"

	"punica/internal/game"
	"punica/internal/game/gametest"
)

func simulator(t *testing.T, rules gametest.Rules) game.Simulator {
	t.Helper()
	s, err := rules.Engine().Simulator([2]string{"random", "random"})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheSeedAloneDecidesAGame(t *testing.T) {
	used, winners := simulator(t, gametest.Standard), map[game.Side]bool{}
	for seed := range uint64(20) {
		outcome, tape := simulator(t, gametest.Standard).Record(seed)
		equal(t, outcome, used.Play(seed))
		winners[outcome.Winner] = true

		p, decisions := gametest.Standard.Engine().Start(nil), 0
		for _, e := range tape {
			if e.Type == game.Answer && p.Options() > 1 {
				decisions++
			}
			var err error
			if p, err = game.Follow(p, e, nil); err != nil {
				t.Fatal(err)
			}
		}
		result, over := p.Result()
		equal(t, game.Outcome{Result: result, Finished: over, Decisions: decisions}, outcome)
	}
	equal(t, map[game.Side]bool{0: true, 1: true}, winners)
}

func TestTheCapStopsAGame(t *testing.T) {
	outcome := simulator(t, gametest.Rules{Blocks: 4, Moves: 2, Cap: 5, Fault: gametest.Bloodless}).Play(1)
	if outcome.Finished || outcome.Winner != game.Nobody || outcome.Decisions == 0 {
		t.Errorf("got %+v", outcome)
	}
}

func TestLuckIsSharedByLinesOfPlay(t *testing.T) {
	die := game.NewChance("battle", "1", "2", "3", "4", "5", "6")
	roll := func(l *game.Luck, subject int) []uint8 {
		return slices.Clone(l.Roll(game.Roll{Die: die, Subject: subject, Count: 8}))
	}
	var a, b game.Luck
	a.Reset(7)
	b.Reset(7)
	first, other := roll(&a, 1), roll(&a, 2)
	equal(t, other, roll(&b, 2))
	equal(t, first, roll(&b, 1))
	b.Reset(8)
	if slices.Equal(first, other) || slices.Equal(first, roll(&a, 1)) || slices.Equal(first, roll(&b, 1)) {
		t.Error("another subject, occurrence or seed has the same luck")
	}
}

func TestLuckIsFair(t *testing.T) {
	chance := game.NewChance("test", "a", "b", "c")
	var l game.Luck
	var pairs [9]int
	var cards [3]int
	for seed := range uint64(9000) {
		l.Reset(seed / 100)
		subject := int(seed % 100)
		faces := l.Roll(game.Roll{Die: chance, Subject: subject, Count: 2})
		pairs[faces[0]*3+faces[1]]++
		l.Reset(seed)
		cards[l.Draw(game.Draw{Deck: chance, Pile: []uint8{1, 0, 2}})]++
	}
	if slices.Min(pairs[:]) < 880 || slices.Max(pairs[:]) > 1120 || cards[1] != 0 || cards[0] < 2820 || cards[0] > 3180 {
		t.Errorf("pairs of faces came %v times, and cards %v", pairs, cards)
	}
}

func TestPickCountsThroughTheCopies(t *testing.T) {
	pile := []uint8{0, 2, 0, 1}
	equal(t, 3, game.Count(pile))
	equal(t, []int{1, 1, 3}, []int{game.Pick(pile, 0), game.Pick(pile, 1), game.Pick(pile, 2)})
}

func TestAnAuditedGameReportsABrokenInvariant(t *testing.T) {
	for _, duels := range []int{0, 3} {
		for fault, want := range map[gametest.Fault]bool{"": false, gametest.Overkills: true} {
			rules := gametest.Standard
			rules.Fault, rules.Duels = fault, duels
			simulator, _ := rules.Engine().Simulator([2]string{"normal", "normal"})
			broken := false
			for seed := range uint64(40) {
				broken = simulator.Audit(seed) != nil || broken
			}
			if broken != want {
				t.Errorf("with %d duels and the fault %q, a broken invariant was found: %v", duels, fault, broken)
			}
		}
	}
}
