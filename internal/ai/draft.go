package ai

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"punica/internal/game"
)

// favoured is the style of a plan that leaves the choice to [Tactics.Favour].
const favoured Style = -1

// plan is one way to play a turn: a style, and some departures from what the tactics do in it.
type plan[A comparable] struct {
	style  Style
	quirks []quirk[A]
	// answers is what these come to until chance or the enemy has a say, and choices are the questions on the way.
	answers []A
	choices []choice[A]
	circled bool
	// total adds up the chances of winning that its samples gave. It is fickle if they differed.
	total  int
	fickle bool
}

// quirk is a departure from the tactics: where they would give one answer, another is given. If the
// two are the same, that answer is shunned instead. A quirk so outlives changes to the rest of its plan.
type quirk[A comparable] struct{ usual, instead A }

// choice is an answer that the tactics chose, with the runners-up from the best.
type choice[A comparable] struct {
	usual  A
	others []A
}

// runnersUp is how many other answers to a question are worth a try.
const runnersUp = 10

// drafter is a player in a line of play. While it has a plan to draft, it follows the plan's quirks and notes its choices.
type drafter[A comparable] struct {
	greedy[A]
	line *game.Line[A]
	plan *plan[A]
	// strays is the chance, in thousandths, that it takes one of the runners-up for the sake of variety.
	strays int
}

func (d *drafter[A]) Choose(s game.State[A], q game.Question[A], r *rand.Rand) A {
	scores := d.rate(s, q, r)
	if d.plan == nil || !d.line.Sure() {
		pick := best(scores, r)
		for d.strays > 0 && r.IntN(1000) < d.strays {
			scores[pick] = worst
			pick = best(scores, r)
		}
		return q.Options[pick]
	}
	if d.circling() {
		return q.Options[best(scores, r)]
	}
	ranked := r.Perm(len(scores))
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	var options []A
	for _, i := range ranked {
		a := q.Options[i]
		if len(options) <= runnersUp && (len(options) == 0 || scores[i] > Unrated/2) && !slices.Contains(d.plan.quirks, quirk[A]{a, a}) {
			options = append(options, a)
		}
	}
	if len(options) == 0 {
		return q.Options[ranked[0]]
	}
	d.plan.choices = append(d.plan.choices, choice[A]{options[0], options[1:]})
	for _, k := range slices.Backward(d.plan.quirks) {
		if k.usual == options[0] && slices.Contains(q.Options, k.instead) {
			return k.instead
		}
	}
	return options[0]
}

// circling reports that the latest two answers keep coming round. Where a setting can be changed and changed
// back, a quirk and the tactics would undo each other for ever. The tactics then finish alone, and the plan is not used.
func (d *drafter[A]) circling() bool {
	said, times := d.line.Said(), 0
	last := len(said) - 1
	if d.plan.circled || len(d.plan.quirks) == 0 || last < 1 {
		return d.plan.circled
	}
	for i := range last {
		if said[i] == said[last-1] && said[i+1] == said[last] {
			times++
		}
	}
	d.plan.circled = times >= 3 && said[last-1] != said[last] || times >= longestRun
	return d.plan.circled
}

// longestRun is more than the same answer is ever given in a row to any purpose.
const longestRun = 64

const worst = -1 << 31

// Unrated is the score of an option that tactics have not looked at, or that no plan should try.
const Unrated = -1 << 20

// draft works out a plan's answers. All the drafts of a series stand on one guess at what is hidden.
func (s *scout[A]) draft(at game.Fork[A], side game.Side, p *plan[A], series uint64) {
	s.ready(at, side, p, 1)
	s.players[side].plan = p
	s.line.Try(at, side, nil, game.Sample{Series: series}, func(state game.State[A]) bool { return s.line.Sure() && s.more(state) })
	s.players[side].plan, p.answers = nil, slices.Clone(s.line.Said())
}

// same reports whether two plans give the same answers. Their order counts only for the last, which sets off the dice.
func (p *plan[A]) same(o *plan[A]) bool {
	return len(p.answers) == len(o.answers) && p.answers[len(p.answers)-1] == o.answers[len(o.answers)-1] &&
		!slices.ContainsFunc(p.answers, func(a A) bool { return !slices.Contains(o.answers, a) })
}

// with returns a plan, yet to be drafted, that has some quirks more.
func (p *plan[A]) with(quirks ...quirk[A]) *plan[A] {
	return &plan[A]{style: p.style, quirks: slices.Concat(p.quirks, quirks)}
}

// variants lists the plans that are one quirk from this. Those that the tactics think less of tend to come
// later. The turn's first choice comes sooner, since all else follows from it.
func (p *plan[A]) variants(r *rand.Rand) []*plan[A] {
	type variant struct {
		quirk[A]
		place int
	}
	var list []variant
	for i, c := range p.choices {
		spread := 300
		if i == 0 {
			spread = 60
		} else {
			list = append(list, variant{quirk[A]{c.usual, c.usual}, r.IntN(2 * spread)})
		}
		rank := 0
		for _, a := range c.others {
			// To give a later answer sooner changes little, unless it is the one that sets off the dice.
			if !slices.Contains(p.answers[:len(p.answers)-1], a) {
				rank++
				list = append(list, variant{quirk[A]{c.usual, a}, r.IntN(spread * (1 + rank))})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b variant) int { return cmp.Compare(a.place, b.place) })
	plans := make([]*plan[A], len(list))
	for i, v := range list {
		plans[i] = p.with(v.quirk)
	}
	return plans
}
