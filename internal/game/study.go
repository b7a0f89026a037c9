package game

import (
	"math/rand/v2"
	"slices"
)

// Certain is a chance of 1. In a chance of winning, a draw counts half.
const Certain = 1 << 16

// Coaching is the level whose player is a [Coach].
const Coaching = "hard"

// Coach is a planner that puts figures on lines of play.
type Coach[A comparable] interface {
	Planner[A]
	// Foresee tries a plan for a question as [Line.Try] does, on so many samples of a series, and as far ahead as the
	// planner would. For a question to Nobody it looks no further than the end of the turn in hand.
	Foresee(at Fork[A], q Question[A], plan []A, series uint64, samples int) Prospect
	// Stretch counts the turns before a state between two steps.
	Stretch(State[A]) int
}

// Prospect is what a line of play comes to, on average.
type Prospect struct {
	// Chance is the first side's chance of winning.
	Chance int
	// Losses are each side's until the line stops, in hundredths of Unit, which is a plural such as "blocks".
	Losses [2]int
	Unit   string
	// Turns is how many the line plays, the one in hand included.
	Turns int
}

// Study puts figures on a position. Within a campaign's battle they are the battle's. Figures of one series
// share their luck, so that their differences are surer than they are; samples are best a multiple of [Round].
// A study is used by one goroutine at a time.
type Study interface {
	// Turn rises whenever a stretch of play that is planned as one has ended.
	Turn() int
	// Outlook sees every secret.
	Outlook(series uint64, samples int) Prospect
	// Luck is what the roll or draw that is needed adds to the first side's chance, if it comes out as a value.
	// Over all the values, by their odds, it averages 0. It sees every secret.
	Luck(value string, series uint64, samples int) (int, error)
	// Weigh foresees some answers in a row of the side that is asked, from what that side knows.
	// The computer plays on from the last, or from any that cannot be given.
	Weigh(plan []string, series uint64, samples int) (Prospect, error)
}

func (p *position[A]) fork() Fork[A] {
	return Fork[A]{Checkpoint: p.checkpoint, Now: p.now, tape: p.tape}
}

func (p *position[A]) Plan(level string, seed uint64, late Late) ([]string, error) {
	player, err := p.engine.players(level)
	if err != nil {
		return nil, err
	}
	var plan []string
	for _, a := range p.think(player, p.question, seeded(seed), late) {
		plan = append(plan, p.now.Format(a))
	}
	return plan, nil
}

// think has a player answer the question. Only a planner that has the whole menu gives more than one answer.
func (p *position[A]) think(player Player[A], q Question[A], r *rand.Rand, late Late) []A {
	if len(q.Options) == 1 {
		return q.Options
	}
	if planner, ok := player.(Planner[A]); ok && len(q.Options) == len(p.question.Options) {
		at := p.fork()
		at.Late = late
		return planner.Plan(at, q, r)
	}
	return []A{player.Choose(p.now, q, r)}
}

func (p *position[A]) Study(earlier Study) Study {
	if s, ok := earlier.(study[A]); ok {
		return study[A]{p, s.coach}
	}
	player, _ := p.engine.players(Coaching)
	if coach, ok := player.(Coach[A]); ok {
		return study[A]{p, coach}
	}
	return nil
}

type study[A comparable] struct {
	*position[A]
	coach Coach[A]
}

func (s study[A]) Turn() int { return s.coach.Stretch(s.checkpoint) }

func (s study[A]) Outlook(series uint64, samples int) Prospect {
	return s.coach.Foresee(s.fork(), Question[A]{Side: Nobody}, nil, series, samples)
}

func (s study[A]) Luck(value string, series uint64, samples int) (int, error) {
	e, err := s.read(value)
	if err != nil {
		return 0, err
	}
	after := s.fork()
	after.tape = append(slices.Clip(after.tape), e)
	return s.coach.Foresee(after, Question[A]{Side: Nobody}, nil, series, samples).Chance - s.Outlook(series, samples).Chance, nil
}

func (s study[A]) Weigh(plan []string, series uint64, samples int) (Prospect, error) {
	if s.need.Type != Answer {
		return Prospect{}, Refuse("", "Nobody is being asked anything.")
	}
	answers := make([]A, len(plan))
	for i, text := range plan {
		var err error
		if answers[i], err = s.now.Parse(text); err != nil {
			return Prospect{}, err
		}
	}
	return s.coach.Foresee(s.fork(), s.question, answers, series, samples), nil
}
