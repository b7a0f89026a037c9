package ai

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
)

// MaxPercent is the largest N of "hard:N".
const MaxPercent = 1000

// hardness reads "hard" or "hard:N", and returns the percentage of the budget.
func hardness(level string) (percent int, ok bool) {
	if level == Hard {
		return 100, true
	}
	n, ok := strings.CutPrefix(level, Hard+":")
	percent, err := strconv.Atoi(n)
	return percent, ok && err == nil && percent > 0 && percent <= MaxPercent
}

const (
	// mostPlans is the size of a full heat, and perPlan the simulations that a heat needs for each.
	mostPlans = 32
	perPlan   = 24
	mostHeats = 4
	// perFinalist is the simulations that a final needs for each plan.
	perFinalist = 36
	// doubt is the lead in chance, times the square root of the samples, by which a plan must beat the one in hand.
	doubt = 1000
)

// planner is the hard level. It holds heats among plans: each is played out on guesses at the hidden
// cards, with dice that all share, and the worse half is dropped until one is left. The next heat varies the winner.
type planner[A comparable] struct {
	greedy[A]
	patrol[A]
	rules   Strategy[A]
	percent int
}

func newPlanner[A comparable](strategy func() Strategy[A], percent int) *planner[A] {
	rules := strategy()
	return &planner[A]{greedy[A]{tactics: rules}, patrol[A]{strategy: strategy}, rules, percent}
}

// search is the planning of one question.
type search[A comparable] struct {
	*patrol[A]
	at   game.Fork[A]
	side game.Side
	// turn is the count of the one in hand, and turns how many each line plays.
	turn, turns int
	// drafts is the series that plans are drafted on, and tried lists those that have had their heat.
	drafts uint64
	tried  []*plan[A]
}

// Plan implements [game.Planner].
func (p *planner[A]) Plan(at game.Fork[A], q game.Question[A], r *rand.Rand) []A {
	effort := p.rules.Effort(at.Now, q)
	budget := effort.Simulations * p.percent / 100
	s := search[A]{patrol: &p.patrol, at: at, side: q.Side, turns: effort.Turns, drafts: r.Uint64()}
	if s.turn, _ = p.rules.Stretch(at.Checkpoint); budget < 2*game.Round || s.late() {
		return []A{p.Choose(at.Now, q, r)}
	}
	final := 0
	if effort.Sifts > 0 {
		final, budget, s.turns = budget, effort.Sifts*p.percent/100, 1
	}
	heats := min(max(1, budget/(mostPlans*perPlan/2)), mostHeats)
	size := min(max(2, budget/heats/perPlan), mostPlans)

	leaders := s.enter(nil, []*plan[A]{{style: favoured}}, 1)
	results := [][]*plan[A]{leaders}
	for heat := 0; heat < heats && !s.late(); heat++ {
		field := s.enter(leaders[:1:1], p.challengers(leaders, heat == 0, r), size)
		if len(field) == 1 || s.late() {
			break
		}
		leaders = s.race(field, budget/heats, r.Uint64())
		results = append(results, leaders)
	}
	if field := finalists(results, max(3, final/perFinalist)); final > 0 && len(field) > 1 && !s.late() {
		s.turns = effort.Turns
		leaders = s.race(field, final, r.Uint64())
	}
	return leaders[0].answers
}

// finalists picks a field from some heats' results: the tactics' own plan, which is the first result, then
// the winners from the last heat back, then the runners-up, and so on.
func finalists[A comparable](results [][]*plan[A], size int) []*plan[A] {
	field := []*plan[A]{results[0][0]}
	for place := range mostPlans {
		for _, heat := range slices.Backward(results) {
			if len(field) < size && place < len(heat) && !slices.Contains(field, heat[place]) {
				field = append(field, heat[place])
			}
		}
	}
	return field
}

// challengers lists plans to set against the first of the leaders: its quirks joined with those of the
// next best, the other styles, and its variants.
func (p *planner[A]) challengers(leaders []*plan[A], first bool, r *rand.Rand) (plans []*plan[A]) {
	leader := leaders[0]
	for _, next := range leaders[1:min(len(leaders), 5)] {
		if n := len(next.quirks); n > 0 {
			plans = append(plans, leader.with(next.quirks[n-1]))
		}
	}
	var restyled []*plan[A]
	if first || len(leader.quirks) > 0 {
		for _, style := range r.Perm(len(p.rules.Styles())) {
			restyled = append(restyled, &plan[A]{style: Style(style), quirks: leader.quirks})
		}
	}
	if first && len(leader.choices) > 0 {
		// Another first choice, such as another card, may pay only in another style.
		c := leader.choices[0]
		for _, a := range c.others[:min(len(c.others), 3)] {
			for _, style := range r.Perm(len(p.rules.Styles()))[:min(len(p.rules.Styles()), 2)] {
				restyled = append(restyled, &plan[A]{style: Style(style), quirks: []quirk[A]{{c.usual, a}}})
			}
		}
	}
	for _, variant := range leader.variants(r) {
		n := min(1, len(restyled))
		plans, restyled = append(append(plans, restyled[:n]...), variant), restyled[n:]
	}
	return append(plans, restyled...)
}

func (s *search[A]) late() bool { return s.at.Late != nil && s.at.Late(s.turn) }

// enter drafts plans from a list, and adds those that are new to a field, until that has a size.
func (s *search[A]) enter(field, list []*plan[A], size int) []*plan[A] {
	for list = list[:min(len(list), 2*size)]; len(field) < size && len(list) > 0; {
		batch := list[:min(len(list), size-len(field))]
		s.each(s.at.Pace, len(batch), func(sc *scout[A], i int) { sc.draft(s.at, s.side, batch[i], s.drafts) })
		for _, p := range batch {
			if !p.circled && !slices.ContainsFunc(s.tried, p.same) {
				field, s.tried = append(field, p), append(s.tried, p)
			}
		}
		if list = list[len(batch):]; s.late() {
			break
		}
	}
	return field
}

// race spends a budget on a field, and returns it from the best. The first plan is the one in hand:
// it stays in to the end, and keeps its place unless it is clearly beaten.
func (s *search[A]) race(field []*plan[A], budget int, series uint64) []*plan[A] {
	for _, p := range field {
		p.total, p.fickle = 0, false
	}
	samples, rounds, sure := 0, bits.Len(uint(len(field)-1)), false
	for running := field; rounds > 0 && !sure && (samples == 0 || !s.late()); rounds-- {
		n := max(1, budget/rounds/len(running)/game.Round) * game.Round
		s.sample(running, series, samples, n)
		samples, budget = samples+n, budget-n*len(running)
		slices.SortStableFunc(running[1:], func(a, b *plan[A]) int { return cmp.Compare(b.total, a.total) })
		running = running[:max(2, (len(running)+1)/2)]
		sure = !slices.ContainsFunc(running, func(p *plan[A]) bool { return p.fickle })
	}
	if lead := field[1].total - field[0].total; lead > 0 && (sure || lead*lead > doubt*doubt*samples) {
		field[0], field[1] = field[1], field[0]
	}
	return field
}

// sample tries each plan on n samples more. A sample's number decides its luck, so the cores do not matter.
func (s *search[A]) sample(plans []*plan[A], series uint64, from, n int) {
	chances := make([]int, n*len(plans))
	s.each(s.at.Pace, len(chances)/game.Round, func(sc *scout[A], round int) {
		for i := round * game.Round; i < (round+1)*game.Round; i++ {
			end := sc.try(s.at, s.side, plans[i/n], s.turns, game.Sample{Series: series, Number: from + i%n})
			chances[i] = chanceOf(s.side, sc.chance(end))
		}
	})
	for i, chance := range chances {
		p := plans[i/n]
		p.total, p.fickle = p.total+chance, p.fickle || chance != chances[i-i%n]
	}
}

// Stretch implements [game.Coach].
func (p *planner[A]) Stretch(s game.State[A]) int {
	count, _ := p.rules.Stretch(s)
	return count
}

// mostForeseen is the most turns that a forecast covers, so that its losses still say something of the plan.
const mostForeseen = 3

// Foresee implements [game.Coach].
func (p *planner[A]) Foresee(at game.Fork[A], q game.Question[A], answers []A, series uint64, samples int) game.Prospect {
	if result, over := at.Checkpoint.Result(); over {
		return game.Prospect{Chance: Score(result.Winner, 0)}
	}
	if bulky, ok := p.rules.(Bulky[A]); ok {
		samples = min(samples, max(1, samples/bulky.Bulk(at.Checkpoint)/game.Round)*game.Round)
	}
	ends, tried := make([]game.Prospect, samples), &plan[A]{style: favoured, answers: answers}
	turns := 1
	if q.Side != game.Nobody {
		turns = min(max(1, p.rules.Effort(at.Now, q).Turns), mostForeseen)
	}
	p.each(at.Pace, samples, func(s *scout[A], i int) {
		end := s.try(at, q.Side, tried, turns, game.Sample{Series: series, Number: i})
		for side := range game.Nobody {
			before, _ := s.Remaining(at.Now, side)
			after, _ := s.Remaining(end, side)
			ends[i].Losses[side] = 100 * max(0, before-after)
		}
		ends[i].Chance = s.chance(end)
	})
	var sum game.Prospect
	for _, e := range ends {
		sum.Chance, sum.Losses[0], sum.Losses[1] = sum.Chance+e.Chance, sum.Losses[0]+e.Losses[0], sum.Losses[1]+e.Losses[1]
	}
	_, unit := p.rules.Remaining(at.Now, 0)
	return game.Prospect{Chance: sum.Chance / samples, Losses: [2]int{sum.Losses[0] / samples, sum.Losses[1] / samples}, Unit: unit, Turns: turns}
}
