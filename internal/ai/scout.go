package ai

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"

	"punica/internal/game"
)

// scout tries plans on one core.
type scout[A comparable] struct {
	judge[A]
	line *game.Line[A]
	// players hold a set of tactics each, so that neither spoils what the other remembers.
	players [2]drafter[A]
	// A side keeps to its plan's style until the count of turns passes turn. The line stops when it reaches end.
	turn, end int
	more      func(game.State[A]) bool
}

func newScout[A comparable](strategy func() Strategy[A]) *scout[A] {
	s := &scout[A]{judge: judge[A]{Strategy: strategy()}}
	s.line = game.NewLine([2]game.Player[A]{&s.players[0], &s.players[1]})
	for side := range s.players {
		s.players[side].tactics, s.players[side].line = strategy(), s.line
	}
	s.more = func(state game.State[A]) bool {
		turn, _ := s.Stretch(state)
		if turn > s.turn {
			s.players[0].fixed, s.players[1].fixed = false, false
		}
		return turn < s.end
	}
	return s
}

// ready prepares for a line of so many turns, in which a side, unless it is Nobody, plays in a plan's style.
func (s *scout[A]) ready(at game.Fork[A], side game.Side, p *plan[A], turns int) {
	s.turn, _ = s.Stretch(at.Checkpoint)
	s.end = s.turn + turns
	for i := range s.players {
		s.players[i].style, s.players[i].fixed = p.style, side == game.Side(i) && p.style != favoured
	}
}

// try plays a plan out on one sample. The state returned is valid until the scout's next line.
func (s *scout[A]) try(at game.Fork[A], side game.Side, p *plan[A], turns int, sample game.Sample) game.State[A] {
	s.ready(at, side, p, turns)
	return s.line.Try(at, side, p.answers, sample, s.more)
}

// patrol is a scout for each core.
type patrol[A comparable] struct {
	strategy func() Strategy[A]
	scouts   []*scout[A]
}

// each does a job for every number below n. What a job gives must not depend on which scout does it.
func (p *patrol[A]) each(pace game.Pace, n int, job func(s *scout[A], i int)) {
	var (
		next  atomic.Int64
		wg    sync.WaitGroup
		fault atomic.Pointer[any]
	)
	work := func(s *scout[A]) {
		defer func() {
			if r := recover(); r != nil {
				fault.Store(&r)
			}
		}()
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			if pace.Yield != nil {
				pace.Yield()
			}
			job(s, i)
		}
	}
	cores := max(1, min(n, runtime.GOMAXPROCS(0), cmp.Or(pace.Cores, n)))
	for len(p.scouts) < cores {
		p.scouts = append(p.scouts, newScout(p.strategy))
	}
	for _, s := range p.scouts[1:cores] {
		wg.Go(func() { work(s) })
	}
	work(p.scouts[0])
	// A panic in the rules must reach the game's own goroutine, where it harms no other game.
	if wg.Wait(); fault.Load() != nil {
		panic(*fault.Load())
	}
}
