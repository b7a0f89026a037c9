package lab

import (
	"context"
	"sync"
	"time"
)

// Source plays a study, and gives its rounds to take in order. It returns when all are taken, at the
// first error, or without one when ctx is done.
type Source func(ctx context.Context, s *Study, take func(Round) error) error

const (
	// batchTime is what a batch aims to last, so that quick games seldom meet at a lock.
	batchTime = 4 * time.Millisecond
	maxBatch  = 64
	// batchesAhead is how many batches for each job may wait behind a slow one. It bounds the memory.
	batchesAhead = 32
)

// batch is a run of rounds that one job plays. Its results may be read once done is closed.
type batch struct {
	first, count int
	done         chan struct{}
	rounds       []Round
	err          error
}

// Local plays on so many cores of this machine: a game on each, unless there are too few games.
// yield, which may be nil, is each job's [Bench.Yield].
func Local(cores int, yield func()) Source {
	return func(ctx context.Context, s *Study, take func(Round) error) error {
		jobs := max(1, min(cores, s.Rounds()))
		d := dealer{rounds: s.Rounds(), dealt: make(chan *batch, jobs*batchesAhead)}
		work, cancel := context.WithCancel(ctx)
		var workers sync.WaitGroup
		defer workers.Wait()
		defer cancel()
		for range jobs {
			workers.Go(func() {
				bench := NewBench(s)
				bench.Cores, bench.Yield = max(1, cores/jobs), yield
				d.work(work, bench)
			})
		}
		for taken := 0; taken < s.Rounds(); {
			var b *batch
			select {
			case b = <-d.dealt:
			case <-ctx.Done():
				return nil
			}
			<-b.done
			for _, round := range b.rounds {
				if err := take(round); err != nil {
					return err
				}
			}
			if ctx.Err() != nil {
				break
			}
			if b.err != nil {
				return b.err
			}
			taken += b.count
		}
		return nil
	}
}

// dealer hands out batches, and lists them in order.
type dealer struct {
	mu           sync.Mutex
	next, rounds int
	dealt        chan *batch
}

// deal returns the next batch, or nil if there is no more to do.
func (d *dealer) deal(ctx context.Context, size int) *batch {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.next == d.rounds {
		return nil
	}
	b := &batch{first: d.next, count: min(size, d.rounds-d.next), done: make(chan struct{})}
	select {
	case d.dealt <- b:
		d.next += b.count
		return b
	case <-ctx.Done():
		return nil
	}
}

func (d *dealer) work(ctx context.Context, bench *Bench) {
	for b := d.deal(ctx, 1); b != nil; {
		start := time.Now()
		for n := b.first; n < b.first+b.count && b.err == nil; n++ {
			var round Round
			if round, b.err = bench.Play(ctx, n); b.err == nil {
				b.rounds = append(b.rounds, round)
			}
		}
		close(b.done)
		if b.err != nil {
			return
		}
		each := time.Since(start) / time.Duration(b.count)
		b = d.deal(ctx, min(maxBatch, 1+int(batchTime/(each+1))))
	}
}
