// Package lab turns many games between computer players into figures.
package lab

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"punica/internal/game"
)

// Study is a run of games of one scenario. Its seed decides every game, whatever Jobs is.
type Study struct {
	Engine game.Engine
	// Players are levels of the computer, in the order of the scenario's sides.
	Players [2]string
	Games   int
	// Swap plays each seed twice, the second time with the players exchanged. Games counts both.
	Swap bool
	Seed uint64
	// Jobs is the number of games played at once.
	Jobs int
	// Progress, if set, is told of games as they end, and Keep is given each game's record.
	// Both are called from several goroutines at once.
	Progress func(games int)
	Keep     func(Game) error
}

// Game is the record of one game of a study.
type Game struct {
	// Number counts from 1.
	Number int
	// Players are in the order of the scenario's sides.
	Players [2]string
	Tape    []game.Entry
}

// ErrOddSwap reports a study whose last seed could be played only one way round.
var ErrOddSwap = errors.New("swapping plays each seed twice, so the number of games must be even")

// Run plays the study. Once ctx is done it finishes the seeds in hand and returns, without
// an error, the figures of a shorter study. Its memory does not grow with the games.
func Run(ctx context.Context, s Study) (Tally, error) {
	seatings := [][2]string{s.Players}
	if s.Swap {
		seatings = append(seatings, [2]string{s.Players[1], s.Players[0]})
	}
	if s.Games%len(seatings) != 0 {
		return Tally{}, ErrOddSwap
	}
	seeds := s.Games / len(seatings)
	workers := make([]*worker, max(1, min(s.Jobs, seeds)))
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for i := range workers {
		group.Go(func() error {
			w := &worker{Study: s, seatings: seatings}
			workers[i] = w
			err := w.seat()
			for err == nil && ctx.Err() == nil {
				n := int(next.Add(1)) - 1
				if n >= seeds {
					break
				}
				err = w.play(n)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return Tally{}, err
	}
	var total Tally
	for _, w := range workers {
		total.add(w.tally)
	}
	return total, nil
}

// worker plays seeds on one goroutine, with a simulator for each way of seating the players.
type worker struct {
	Study
	seatings   [][2]string
	simulators []game.Simulator
	tally      Tally
}

func (w *worker) seat() error {
	for _, players := range w.seatings {
		simulator, err := w.Engine.Simulator(players)
		if err != nil {
			return err
		}
		w.simulators = append(w.simulators, simulator)
	}
	return nil
}

// play plays the study's nth seed in each seating.
func (w *worker) play(n int) (err error) {
	var number int
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("game %d of seed %d met a fault in Punica: %v\n%s", number, w.Seed, r, debug.Stack())
		}
	}()
	// Hashing keeps the studies of neighbouring seeds from sharing games.
	seed := rand.NewPCG(w.Seed, uint64(n)).Uint64()
	var outcomes [2]game.Outcome
	for i, simulator := range w.simulators {
		number = n*len(w.simulators) + i + 1
		if w.Keep == nil {
			outcomes[i] = simulator.Play(seed)
			continue
		}
		record := Game{Number: number, Players: w.seatings[i]}
		outcomes[i], record.Tape = simulator.Record(seed)
		if err := w.Keep(record); err != nil {
			return err
		}
	}
	w.tally.count(outcomes[:len(w.simulators)])
	if w.Progress != nil {
		w.Progress(len(w.simulators))
	}
	return nil
}
