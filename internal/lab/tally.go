package lab

import (
	"context"
	"time"

	"punica/internal/game"
)

// Tally is the sum of a study's rounds so far. It grows with the variety of the games, not with their number.
type Tally struct {
	study *Study
	arms  []armTally
	// shift sums over all settings what each arm's checked has for the first side.
	shift gap
	// Played counts the games of all arms.
	Played int
	began  time.Time
	took   time.Duration
}

// armTally is the sum of one arm's games.
type armTally struct {
	Arm
	games, decisions  int
	sides, players    [2]score
	draws, unfinished score
	// lead is the first side's wins less the second's.
	lead gap
	// beside compares each side's wins with those in Against, and checked with those in the arm that checks this one.
	beside, checked [2]gap
	// wins is by side, in the round in hand.
	wins     [2]int
	outcomes map[outcome]*occurrence
	left     [2]int
	tracks   map[trackKey]trackSum
	sample   sample
}

// outcome is a way for a game to go.
type outcome struct {
	ending
	turns int
}

type ending struct {
	winner   game.Side
	finished bool
	key      string
}

// occurrence counts the games of an outcome, and remembers the first.
type occurrence struct {
	games, first int
	result       game.Result
	// tape is packed, and set if the arm keeps its examples.
	tape []byte
}

type trackKey struct {
	side int
	name string
}

type trackSum struct{ games, sum int }

// Run plays a valid study from a source. each, which may be nil, is given every round in order, once the tally
// includes it. Once ctx is done, Run returns without an error the tally of the same study with fewer games.
func Run(ctx context.Context, s *Study, source Source, each func(*Tally, Round) error) (*Tally, error) {
	t := NewTally(s)
	err := source(ctx, s, func(round Round) error {
		t.add(round)
		if each == nil {
			return nil
		}
		return each(t, round)
	})
	return t, err
}

// NewTally returns the tally of a study that is about to begin.
func NewTally(s *Study) *Tally {
	t := &Tally{study: s, began: time.Now()}
	for _, arm := range s.Arms() {
		t.arms = append(t.arms, armTally{Arm: arm, outcomes: map[outcome]*occurrence{}, tracks: map[trackKey]trackSum{}})
	}
	return t
}

// firstLevel is the arms that the study's own players play. Any that check them follow in the same order.
func (t *Tally) firstLevel() []armTally {
	if t.study.checked() {
		return t.arms[:len(t.arms)/2]
	}
	return t.arms
}

func (t *Tally) add(round Round) {
	t.Played += len(round)
	t.took = time.Since(t.began)
	per, first := t.study.perSeed(), len(t.firstLevel())
	played := len(round) / per
	for i := range played {
		t.arms[i].add(round[i*per : (i+1)*per])
	}
	if played > first {
		shift := 0
		for i := range t.study.Settings {
			shift += t.arms[i+first].wins[0] - t.arms[i].wins[0]
		}
		t.shift.add(shift)
	}
	for i := range played {
		arm := &t.arms[i]
		if t.study.Against != nil {
			against := &t.arms[i/first*first+first-1]
			for side := range arm.beside {
				arm.beside[side].add(arm.wins[side] - against.wins[arm.sideIn(against.Arm, side)])
			}
		}
		for side := 0; side < 2 && i+first < played; side++ {
			arm.checked[side].add(t.arms[i+first].wins[side] - arm.wins[side])
		}
	}
}

// sideIn returns the side of another arm that a side is compared with: that of the same id, or else of the same place.
func (a Arm) sideIn(other Arm, side int) int {
	if ours, theirs := a.Scenario.Sides, other.Scenario.Sides; ours[0].ID == theirs[1].ID || ours[1].ID == theirs[0].ID {
		return side ^ 1
	}
	return side
}

// add counts the games of one seed. In the second, if there is one, the players are exchanged.
func (a *armTally) add(games []Game) {
	var players [2]int
	var draws, unfinished int
	a.wins = [2]int{}
	for exchanged, g := range games {
		switch {
		case !g.Finished:
			unfinished++
		case g.Winner == game.Nobody:
			draws++
		default:
			a.wins[g.Winner]++
			if g.Exchanged {
				exchanged ^= 1
			}
			players[int(g.Winner)^exchanged]++
		}
		a.count(g)
	}
	for i := range players {
		a.sides[i].add(a.wins[i])
		a.players[i].add(players[i])
	}
	a.draws.add(draws)
	a.unfinished.add(unfinished)
	a.lead.add(a.wins[0] - a.wins[1])
}

func (a *armTally) count(g Game) {
	a.games++
	a.decisions += g.Decisions
	key := outcome{ending{g.Winner, g.Finished, g.Ending}, g.Turns}
	if a.outcomes[key] == nil {
		a.outcomes[key] = &occurrence{first: g.Number, result: g.Result}
		if a.keepsExamples() {
			a.outcomes[key].tape = pack(g.Tape)
		}
	}
	a.outcomes[key].games++
	for side, tracks := range g.Tracks {
		a.left[side] += g.Left[side]
		for _, track := range tracks {
			key := trackKey{side, track.Name}
			a.tracks[key] = trackSum{a.tracks[key].games + 1, a.tracks[key].sum + track.Value}
		}
	}
	if g.Story != nil {
		a.sample.add(g.Story)
	}
}
