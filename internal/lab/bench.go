package lab

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime/debug"

	"punica/internal/game"
	"punica/internal/scene"
)

// Round is the games of one seed, in the order of the study's arms.
type Round []Game

// Game is what is kept of one game.
type Game struct {
	// Arm is an index of [Study.Arms], and Number counts from 1 within the arm.
	Arm, Number int
	game.Outcome
	// Turns is the number of the turn in which it ended.
	Turns int
	// Left counts each side's units at the end, and Tracks are its numbers then, such as banners.
	Left   [2]int
	Tracks [2][]Track
	// Story is set for a game of the sample, and Tape if the study keeps tapes or the arm its examples.
	Story *Story       `json:",omitempty"`
	Tape  []game.Entry `json:",omitempty"`
}

// Track is a number that a side keeps.
type Track struct {
	Name  string
	Value int
}

// Bench plays the rounds of a study. It is used by one goroutine at a time.
type Bench struct {
	study *Study
	arms  []Arm
	// simulators holds one for each arm and seating, made when it is first needed.
	simulators [][2]game.Simulator
	// Cores is the most that one game uses.
	Cores int
	// Yield, if set, is called many times in each game, and may wait.
	Yield func()
}

// NewBench returns a bench for a valid study.
func NewBench(s *Study) *Bench {
	arms := s.Arms()
	return &Bench{study: s, arms: arms, simulators: make([][2]game.Simulator, len(arms)), Cores: 1}
}

// Play plays round n, counting from 0. Once ctx is done, the game in hand is hurried to its end and dropped.
func (b *Bench) Play(ctx context.Context, n int) (Round, error) {
	per := b.study.perSeed()
	pace := game.Pace{Cores: b.Cores, Yield: b.Yield, Late: func(int) bool { return ctx.Err() != nil }}
	round := make(Round, 0, per*len(b.arms))
	for i, arm := range b.arms {
		for number := n*per + 1; number <= min((n+1)*per, arm.Games); number++ {
			g, err := b.game(i, number, pace, b.study.Tapes || arm.keepsExamples(), number <= arm.Sample)
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return nil, err
			}
			if round = append(round, g); b.study.Ended != nil {
				b.study.Ended()
			}
		}
	}
	return round, nil
}

// Seating returns the players of a game, in the order of the sides.
func (s *Study) Seating(arm Arm, number int) [2]string {
	return arm.seating(s.Swap && number%2 == 0)
}

func (b *Bench) game(arm, number int, pace game.Pace, taped, sampled bool) (g Game, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("game %d of seed %d met a fault in Punica: %v\n%s", number, b.study.Seed, r, debug.Stack())
		}
	}()
	per, engine := b.study.perSeed(), b.arms[arm].Scenario.Engine
	simulator := &b.simulators[arm][(number-1)%per]
	if *simulator == nil {
		if *simulator, err = engine.Simulator(b.study.Seating(b.arms[arm], number)); err != nil {
			return g, err
		}
	}
	(*simulator).SetPace(pace)
	// Hashing keeps the studies of neighbouring seeds from sharing games.
	seed := rand.NewPCG(b.study.Seed, uint64((number-1)/per)).Uint64()
	g = Game{Arm: arm, Number: number}
	var tape []game.Entry
	if taped || sampled {
		g.Outcome, tape = (*simulator).Record(seed)
	} else {
		g.Outcome = (*simulator).Play(seed)
	}
	end := (*simulator).End()
	g.read(end)
	if taped {
		g.Tape = tape
	}
	if sampled {
		if g.Story, err = readStory(engine, tape, end); err != nil {
			err = fmt.Errorf("game %d of seed %d met a fault in Punica: %w", number, b.study.Seed, err)
		}
	}
	return g, err
}

// read takes the figures that a game's last scene gives.
func (g *Game) read(end scene.Scene) {
	g.Turns = end.Turn.Number
	if end.Turn.Last > 0 {
		g.Turns = min(g.Turns, end.Turn.Last)
	}
	for side, army := range end.Armies {
		for _, track := range army.Tracks {
			g.Tracks[side] = append(g.Tracks[side], Track{track.Name, track.Value})
		}
		for _, p := range end.Pieces {
			switch {
			case p.Side != army.Side || p.Leader:
			case isHeap(p):
				g.Left[side] += p.Strength
			default:
				g.Left[side]++
			}
		}
	}
}
