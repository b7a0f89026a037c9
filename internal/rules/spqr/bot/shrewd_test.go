package bot

import (
	"strings"
	"testing"

	"punica/internal/ai"
	"punica/internal/rules/spqr"
)

// SPQR-85 and SPQR-100.
func TestARallyIsNotRiskedOnAUnitThatWillOutlastTheBattle(t *testing.T) {
	for _, level := range []string{ai.Normal, "hard:10"} {
		for at, want := range map[string]bool{"1904": false, "2504": true} {
			s := skirmish(t, "a: {counters: MI 1, at: "+at+"}", "a: {counters: HI 2, at: 1218}")
			s.Units[1].Flags, s.Units[1].Face, s.Leaders[2].Status = spqr.Routed, spqr.South, spqr.Finished
			s.Tallies[0].Lost, s.Tallies[1].Lost = 19, 20
			if got := orders(t, s, level, 1); strings.Contains(got, "rally") != want {
				t.Errorf("with the fugitives on %s, %s plays %q", at, level, got)
			}
		}
	}
}

// SPQR-42.
func TestAChargeDoesNotRideDownAFriendOnTheBrink(t *testing.T) {
	s := skirmish(t, "a: {counters: HI 1, at: 2210}, b: {counters: MI 1-2, at: 2109-2110}", "a: {counters: MI 3, at: 1909, facing: N}")
	s.Units[2].Hits, s.Units[3].Hits = int8(s.Room(2)-1), int8(s.Room(3)-1)
	var through spqr.Action
	for _, a := range s.MoveMenu(nil, 1) {
		if a.Verb == spqr.Move && a.Path.Len() == 2 && a.Path[0].Kind() == spqr.Stride && s.End(&a).Hits > 0 {
			through = a
		}
	}
	var player tactics
	player.look(s, 0, &styles[steady])
	var c candidate
	if player.price(player.moving(1), &through, &c, 0); -c.score < player.loss(2, 1) {
		t.Errorf("%s routs a friend, and costs %d", s.Format(through), -c.score)
	}
}

// SPQR-72.
func TestAWornUnitCountsOnWinningWhenBothBreak(t *testing.T) {
	s := skirmish(t, "a: {counters: HI 1, at: 2010}", "a: {counters: HI 2, at: 1810}")
	s.Units[1].Hits, s.Units[2].Hits = int8(s.Room(1)-2), int8(s.Room(2)-2)
	var player tactics
	player.look(s, 0, &styles[steady])
	if gain := player.prospect(1, 2, spqr.Flank); gain < player.loss(2, 2)/2 {
		t.Errorf("a flank attack that is sure to leave the enemy further gone gains %d", gain)
	}
}

// SPQR-37.
func TestTurningToMeetFasterTroopsCostsMore(t *testing.T) {
	s := skirmish(t, "a: {counters: MI 1, at: 2010}", "a: {counters: MI 2, at: 1810}, b: {counters: LC 1, at: 1812}")
	var player tactics
	player.look(s, 0, &styles[steady])
	if foot, horse := player.haste(1, 2), player.haste(1, 3); foot < player.loss(1, 1) || horse < 3*foot/2 {
		t.Errorf("a turn costs %d against foot, and %d against horse", foot, horse)
	}
}

// SPQR-16.
func TestALeaderStakesHisTurnOnlyToTrumpHisEqual(t *testing.T) {
	for initiative, want := range map[int]bool{4: false, 6: true} {
		s := skirmish(t, "a: {counters: HI 1, at: 2310}", "a: {counters: HI 2, at: 1810}")
		s.Officers[1].Initiative, s.Officers[2].Initiative = 6, initiative
		s.Matter.Leader, s.Leaders[2].Phases = 2, 1
		scores := make([]int32, 2)
		New().Rate(s, spqr.Question{Kind: spqr.AskTrump, Options: []spqr.Action{{Verb: spqr.Trump, Leader: 1}, {Verb: spqr.Pass}}}, steady, scores)
		if scores[0] > scores[1] != want {
			t.Errorf("against Initiative %d, a trump and a pass are rated %v", initiative, scores)
		}
	}
}

// hopeless reports whether the tactics keep every option that fits from the planner, of at least one.
func hopeless(s *spqr.State, q spqr.Question, fits func(*spqr.Action) bool) bool {
	scores, found := make([]int32, len(q.Options)), false
	New().Rate(s.Clone(), q, steady, scores)
	for i := range q.Options {
		if fits(&q.Options[i]) {
			if found = true; scores[i] > ai.Unrated/2 {
				return false
			}
		}
	}
	return found
}

// The network can misjudge each of these, so the planner must never see them.
func TestHardIsOfferedNoFolly(t *testing.T) {
	s := skirmish(t, "a: {counters: SK 1, at: 2010}", "a: {counters: HI 2, at: 1410}")
	if !hopeless(s, spqr.Question{Kind: spqr.AskTrump, Side: 1, Options: []spqr.Action{{Verb: spqr.Trump, Leader: 2}}}, func(*spqr.Action) bool { return true }) {
		t.Error("a leader of Initiative 4 may be baited into a trump")
	}
	s.Phase.Leader, s.Phase.Picked = 1, 1
	if !hopeless(s, spqr.Question{Kind: spqr.AskMove, Options: s.MoveMenu(nil, 1)}, func(a *spqr.Action) bool {
		return a.Verb == spqr.Move && s.Apart(s.End(a).Pose, s.Units[2].Pose) > 8
	}) {
		t.Error("fresh slingers may march off to the rear")
	}
	s = skirmish(t, "a: {counters: EL 1, at: 2010}", "a: {counters: LI 2, at: 2011}")
	s.Matter.Unit, s.Matter.Enemy = 1, 2
	if !hopeless(s, spqr.Question{Kind: spqr.AskTurn, Options: []spqr.Action{{Verb: spqr.Face, Face: spqr.North.Plus(-2)}}}, func(*spqr.Action) bool { return true }) {
		t.Error("elephants may turn their backs to meet an enemy")
	}
}
