package game

import (
	"errors"
	"math/rand/v2"
	"slices"

	"punica/internal/scene"
)

// Simulator plays whole games between two computer players. The seed alone decides each game.
// It is used by one goroutine at a time.
type Simulator interface {
	// Play plays one game. Only a [Planner] makes it allocate.
	Play(seed uint64) Outcome
	// Record plays the same game as Play, and returns its tape too.
	Record(seed uint64) (Outcome, []Entry)
	// Audit plays the same game as Play, and returns the first invariant that a step breaks, in a campaign's battles too.
	Audit(seed uint64) error
	// End is what a spectator sees at the end of the game played last.
	End() scene.Scene
	// SetPace holds for the games that follow. It changes none of them, unless it makes a planner late.
	SetPace(Pace)
}

// Outcome is how a simulated game went.
type Outcome struct {
	Result
	// Finished is false if the safety cap stopped the game. The winner is then Nobody.
	Finished bool
	// Decisions counts the questions that had two or more options.
	Decisions int
	// Exchanged is set if the players won each other's sides at an [Auction].
	Exchanged bool
}

func (e *engine[A]) Simulator(levels [2]string) (Simulator, error) {
	p, err := newPlayout(e.players, levels)
	if err != nil {
		return nil, err
	}
	p.start, p.state = e.start, e.start.Clone()
	p.auction, _ = p.state.(Auction)
	for _, v := range e.venues {
		p.arenas = append(p.arenas, v.arena(levels))
	}
	return p, nil
}

func newPlayout[A comparable](players Players[A], levels [2]string) (*playout[A], error) {
	var seated [2]Player[A]
	for side, level := range levels {
		var err error
		if seated[side], err = players(level); err != nil {
			return nil, err
		}
	}
	p := new(playout[A])
	p.seat(seated)
	return p, nil
}

func (p *playout[A]) seat(players [2]Player[A]) {
	for side, player := range players {
		p.players[side], p.whims[side] = player, rand.New(&p.sources[side])
		p.planners[side], _ = player.(Planner[A])
	}
}

// playout is a table that answers at once and never stops a step.
type playout[A comparable] struct {
	Luck
	start, state State[A]
	players      [2]Player[A]
	sources      [2]rand.PCG
	whims        [2]*rand.Rand
	menu         []A
	decisions    int
	// exchange is 1 once the players have changed sides.
	exchange Side
	// auction is the state, if it is one.
	auction Auction
	arenas  []arena
	// audited games keep their first fault.
	audited bool
	fault   error
	// planners holds those players that are. While there is one, fork follows the open step.
	planners [2]Planner[A]
	fork     Fork[A]
	// plan is what its side has yet to answer of the latest plan.
	plan     []A
	planning Side
}

func (p *playout[A]) Play(seed uint64) Outcome { return p.play(seed, p) }

func (p *playout[A]) Record(seed uint64) (Outcome, []Entry) {
	r := &recorder[A]{playout: p}
	outcome := p.play(seed, r)
	return outcome, r.tape
}

func (p *playout[A]) Audit(seed uint64) error {
	p.watch(true)
	defer p.watch(false)
	p.Play(seed)
	return p.faults()
}

func (p *playout[A]) watch(audited bool) {
	p.audited, p.fault = audited, nil
	for _, a := range p.arenas {
		a.watch(audited)
	}
}

func (p *playout[A]) faults() error {
	err := p.fault
	for _, a := range p.arenas {
		err = errors.Join(err, a.faults())
	}
	return err
}

// begin sets the table for a game from a state. The seed is that of the players' whims.
func (p *playout[A]) begin(from State[A], seed uint64) {
	for side := range p.sources {
		p.sources[side].Seed(mix(seed), mix(^seed+uint64(side)))
	}
	if p.state == nil {
		p.state = from.Clone()
	}
	p.state.CopyFrom(from)
	p.decisions, p.exchange, p.plan = 0, 0, nil
}

func (p *playout[A]) play(seed uint64, t Table[A]) Outcome {
	p.Reset(seed)
	p.begin(p.start, seed)
	auction, planned := p.auction, p.planners != [2]Planner[A]{}
	if planned {
		p.fork.Now, p.fork.Checkpoint, t = p.state, p.state.Clone(), forker[A]{t, &p.fork}
	}
	for {
		if result, over := p.state.Result(); over {
			return Outcome{result, true, p.decisions, p.exchange == 1}
		}
		if p.state.Capped() {
			return Outcome{Result{Winner: Nobody}, false, p.decisions, p.exchange == 1}
		}
		if p.fork.Yield != nil {
			p.fork.Yield()
		}
		if planned {
			p.fork.Checkpoint.CopyFrom(p.state)
			p.fork.tape = p.fork.tape[:0]
		}
		if p.state.Step(t); auction != nil && auction.Exchanged() {
			p.exchange, auction = 1, nil
		}
		if p.audited && p.fault == nil {
			p.fault = p.state.Audit()
		}
	}
}

func (p *playout[A]) End() scene.Scene { return p.state.Scene(scene.Spectator) }

func (p *playout[A]) SetPace(pace Pace) {
	p.fork.Pace = pace
	for _, a := range p.arenas {
		a.SetPace(pace)
	}
}

func (p *playout[A]) Menu() []A { return p.menu }

func (p *playout[A]) Ask(q Question[A]) A {
	if len(q.Options) > cap(p.menu) {
		p.menu = make([]A, 0, 4*len(q.Options))
	}
	if len(q.Options) > 1 {
		p.decisions++
	}
	if len(p.plan) > 0 && (q.Side != p.planning || !admits(p.state, q, p.plan[0])) {
		p.plan = nil
	}
	switch planner := p.planners[q.Side^p.exchange]; {
	case len(p.plan) > 0:
	case len(q.Options) == 1:
		return q.Options[0]
	case planner == nil:
		return p.players[q.Side^p.exchange].Choose(p.state, q, p.whims[q.Side])
	default:
		p.plan, p.planning = planner.Plan(p.fork, q, p.whims[q.Side]), q.Side
	}
	a := p.plan[0]
	p.plan = p.plan[1:]
	return a
}

// admits reports whether an answer is legal.
func admits[A comparable](s State[A], q Question[A], a A) bool {
	return slices.Contains(q.Options, a) || q.Open && s.Check(q, a) == nil
}

func (p *playout[A]) Watching() bool                   { return false }
func (p *playout[A]) Note(scene.Audience, scene.Event) {}

// recorder is a playout that keeps its tape.
type recorder[A comparable] struct {
	*playout[A]
	tape []Entry
}

func (r *recorder[A]) Ask(q Question[A]) A {
	a := r.playout.Ask(q)
	r.tape = append(r.tape, Entry{q.need(), r.state.Format(a)})
	return a
}

func (r *recorder[A]) Roll(roll Roll) []uint8 {
	faces := r.playout.Roll(roll)
	r.tape = append(r.tape, Entry{roll.need(), roll.Die.format(faces...)})
	return faces
}

func (r *recorder[A]) Draw(d Draw) int {
	card := r.playout.Draw(d)
	r.tape = append(r.tape, Entry{d.need(), d.Deck.names[card]})
	return card
}
