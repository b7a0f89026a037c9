package coach

import (
	"cmp"
	"context"
	"slices"

	"punica/internal/ai"
	"punica/internal/game"
	"punica/internal/scene"
)

// Review is what the computer makes of a finished game. Its chances and luck are the first side's.
type Review struct {
	Course []Point `json:"course"`
	// Lapses holds each reviewed side's costliest decisions, the worst first.
	Lapses []Lapse  `json:"lapses"`
	Dice   []Throws `json:"dice"`
	// Unit is what the lapses' losses are counted in.
	Unit string `json:"unit,omitempty"`
}

// Point is the start of a turn, or the end of the game.
type Point struct {
	// At counts the entries of the tape before it.
	At     int     `json:"at"`
	Title  string  `json:"title"`
	Chance float64 `json:"chance"`
	// Luck is how much of the change since the start came from dice and cards. The rest came from play.
	Luck float64 `json:"luck"`
}

// Lapse is a decision, and a better one. Their chances are those of the side that made it, from what it knew.
type Lapse struct {
	At     int    `json:"at"`
	Title  string `json:"title"`
	Side   int    `json:"side"`
	Played Play   `json:"played"`
	Better Play   `json:"better"`
}

// Throws is how one side's dice of one kind fell.
type Throws struct {
	Side  int    `json:"side"`
	Kind  string `json:"kind"`
	Faces []Face `json:"faces"`
	// Luck is what they added to that side's own chance of winning.
	Luck float64 `json:"luck"`
}

// Face is how often a die showed something, and how often it would on average.
type Face struct {
	Name     string  `json:"name"`
	Count    int     `json:"count"`
	Expected float64 `json:"expected"`
}

const (
	// lapsesShown are picked from lapsesWeighed, which a quick look at every decision has put first.
	lapsesShown, lapsesWeighed = 3, 6
	// leastLapse is a loss of chance that the samples cannot make by themselves.
	leastLapse = 0.005
	// glance is the level of the quick look, and glimpse that for a game of over manyDecisions.
	glance, glimpse = ai.Hard + ":10", ai.Hard + ":3"
	manyDecisions   = 150
	// rollSamples is shared among a game's rolls, and turnSamples among its turns.
	rollSamples, turnSamples = 8000, 6000
)

// moment is a position of the game, with the entries of the tape from there on.
type moment struct {
	game.Position
	at    int
	title string
	rest  []game.Entry
}

// decision is a side's answers in a row, within one turn.
type decision struct {
	moment
	played []string
	cost   float64
}

type reviewer struct {
	Review
	study game.Study
	// turns and rolls are on the game's own board, not in a campaign's battles.
	turns, rolls []moment
	decisions    []*decision
	end          moment
	// step reports progress, and fails once the review is no longer wanted.
	step func() error
}

// Read reviews a game by its tape, and the decisions of some sides. The winner is that of the game, however
// it ended. The same game always gets the same review. Progress is told as a share of the work.
func Read(ctx context.Context, e game.Engine, tape []game.Entry, winner game.Side, sides [2]bool, progress func(float64)) (*Review, error) {
	r := reviewer{Review: Review{Lapses: []Lapse{}, Dice: []Throws{}}}
	if err := r.replay(e, tape, sides); err != nil {
		return nil, err
	}
	done, steps := 0, len(r.turns)+len(r.rolls)+len(r.decisions)+len(r.decisions)/2+1
	r.step = func() error {
		done++
		progress(min(float64(done)/float64(steps), 0.99))
		return ctx.Err()
	}
	if err := r.plot(winner); err != nil {
		return nil, err
	}
	return &r.Review, r.findLapses()
}

// replay finds the turns, the rolls and the decisions, and counts the dice.
func (r *reviewer) replay(e game.Engine, tape []game.Entry, sides [2]bool) (err error) {
	title, pending := "The start", ""
	watch := func(to scene.Audience, e scene.Event, _ func(scene.Viewer) scene.Scene) {
		if e.Kind == scene.EventTurn && to.Has(scene.Spectator) {
			pending = e.Text
		}
	}
	var open *decision
	p, turn := e.Start(watch), 0
	for i, entry := range tape {
		if entry.Type == game.Rolled && entry.Side != game.Nobody {
			names, _ := p.Outcomes()
			r.throws(entry).add(names, entry.Value)
		}
		if game.InBattle(p) {
			open, pending = nil, ""
		} else {
			if title, r.study = cmp.Or(pending, title), p.Study(r.study); r.study == nil {
				return game.Refuse("", "The computer has no coach for these rules.")
			}
			m := moment{p, i, title, tape[i:]}
			if len(r.turns) == 0 || r.study.Turn() != turn {
				r.turns, turn, open = append(r.turns, m), r.study.Turn(), nil
			}
			open = r.sort(m, open, sides)
		}
		if p, err = game.Follow(p, entry, watch); err != nil {
			return game.Refuse("", "This game began under earlier rules, so it cannot be played over for a review.")
		}
	}
	r.end = moment{Position: p, at: len(tape), title: "The end"}
	return nil
}

// sort files a moment under the rolls or the decisions, and returns the decision that the next answer may continue.
func (r *reviewer) sort(m moment, open *decision, sides [2]bool) *decision {
	switch entry := m.rest[0]; {
	case entry.Type == game.Rolled || entry.Type == game.Drawn:
		r.rolls = append(r.rolls, m)
	case entry.Type != game.Answer:
	case entry.Secret: // the computer draws lots for these, and a bid may have been the other player's
	case open != nil && open.Need().Side == entry.Side:
		open.played = append(open.played, entry.Value)
		return open
	case sides[entry.Side] && m.Options() > 1:
		open = &decision{moment: m, played: []string{entry.Value}}
		r.decisions = append(r.decisions, open)
		return open
	}
	return nil
}

// samples shares a budget among n things, in whole rounds.
func samples(budget, n, most int) int {
	return min(max(1, budget/max(n, 1)/game.Round), most) * game.Round
}

// plot works out the course of the game. A roll's luck is the chance after it less that before, on the same samples.
func (r *reviewer) plot(winner game.Side) error {
	luck, rolls := 0, r.rolls
	for _, turn := range append(slices.Clip(r.turns), r.end) {
		for ; len(rolls) > 0 && rolls[0].at < turn.at; rolls = rolls[1:] {
			entry := rolls[0].rest[0]
			r.study = rolls[0].Study(r.study)
			l, err := r.study.Luck(entry.Value, uint64(rolls[0].at), samples(rollSamples, len(r.rolls), 8))
			if err = cmp.Or(err, r.step()); err != nil {
				return err
			}
			if luck += l; entry.Type == game.Rolled && entry.Side != game.Nobody {
				r.throws(entry).Luck += float64(l*(1-2*int(entry.Side))) / game.Certain
			}
		}
		chance := ai.Score(winner, 0)
		if turn.rest != nil {
			chance = r.outlook(turn)
		}
		r.Course = append(r.Course, Point{turn.at, turn.title, share(chance), share(luck)})
		if err := r.step(); err != nil {
			return err
		}
	}
	return nil
}

func (r *reviewer) outlook(turn moment) int {
	r.study = turn.Study(r.study)
	return r.study.Outlook(0, samples(turnSamples, len(r.turns), 20)).Chance
}

// Plotted returns the first side's chance, as a review plots it, at one turn in every so many from a first.
func Plotted(e game.Engine, tape []game.Entry, first, every int) (chances []float64, err error) {
	var r reviewer
	if err := r.replay(e, tape, [2]bool{}); err != nil {
		return nil, err
	}
	for i := first; i < len(r.turns); i += every {
		chances = append(chances, share(r.outlook(r.turns[i])))
	}
	return chances, nil
}

// findLapses takes a quick look at every decision, and a long one, on fresh samples, at those that looked worst.
func (r *reviewer) findLapses() error {
	level, n := glance, screenSamples
	if len(r.decisions) > manyDecisions {
		level, n = glimpse, screenSamples/2
	}
	for _, d := range r.decisions {
		lapse, err := r.compare(d, level, 1, n)
		if err = cmp.Or(err, r.step()); err != nil {
			return err
		}
		d.cost = lapse.cost()
	}
	slices.SortStableFunc(r.decisions, func(a, b *decision) int { return cmp.Compare(b.cost, a.cost) })
	for side := range game.Nobody {
		var lapses []Lapse
		weighed := 0
		for _, d := range r.decisions {
			if d.Need().Side != side || d.cost <= 0 || weighed == lapsesWeighed {
				continue
			}
			lapse, err := r.compare(d, ai.Hard, 2, hintSamples)
			if err = cmp.Or(err, r.step()); err != nil {
				return err
			}
			if weighed++; lapse.cost() >= leastLapse {
				lapses = append(lapses, lapse)
			}
		}
		slices.SortStableFunc(lapses, func(a, b Lapse) int { return cmp.Compare(b.cost(), a.cost()) })
		r.Lapses = append(r.Lapses, lapses[:min(len(lapses), lapsesShown)]...)
	}
	return nil
}

func (l Lapse) cost() float64 { return l.Better.Chance - l.Played.Chance }

// compare weighs a decision against the computer's at a level.
func (r *reviewer) compare(d *decision, level string, pass uint64, samples int) (l Lapse, err error) {
	seed := uint64(d.at)<<8 + 2*pass
	plan, err := d.Plan(level, seed, nil)
	if err != nil || len(plan) <= len(d.played) && slices.Equal(plan, d.played[:len(plan)]) {
		return l, err
	}
	var prospect game.Prospect
	l, r.study = Lapse{At: d.at, Title: d.title, Side: int(d.Need().Side)}, d.Study(r.study)
	if l.Played, _, err = weigh(d.Position, r.study, d.played, seed+1, samples); err == nil {
		l.Better, prospect, err = weigh(d.Position, r.study, plan, seed+1, samples)
	}
	r.Unit = prospect.Unit
	return l, err
}
