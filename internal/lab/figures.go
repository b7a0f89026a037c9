package lab

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"punica/internal/game"
	"punica/internal/scenario"
)

// Report is a study's figures. Those at its top are of the scenario or, in a sweep, of the setting nearest to even.
type Report struct {
	Figures
	// Changes words the overrides that every setting has.
	Changes string `json:"changes,omitempty"`
	// Played counts the games of all settings and levels.
	Played      int     `json:"played"`
	Seconds     float64 `json:"seconds"`
	Interrupted bool    `json:"interrupted"`
	Seed        uint64  `json:"-"`
	Swap        bool    `json:"swap"`
	// Settings is set for a sweep. Only the report's top and Against have a sample.
	Settings []Figures `json:"settings,omitempty"`
	Against  *Figures  `json:"against,omitempty"`
	// Rules compares the rules in play with those in Against.
	Rules []RuleChange `json:"rules,omitempty"`
	// Findings says in sentences what the figures show.
	Findings []string `json:"findings"`
}

// Figures is how the games of one setting went, between one pair of players. Maps are by side id.
type Figures struct {
	Games      int            `json:"games"`
	Wins       map[string]int `json:"wins"`
	PlayerWins [2]int         `json:"player_wins"`
	Draws      int            `json:"draws"`
	// Unfinished games were stopped by the safety cap.
	Unfinished int `json:"unfinished"`
	// Decisions counts the questions that had two or more options.
	Decisions          int                   `json:"decisions"`
	Interval           map[string][2]float64 `json:"interval"`
	PlayerInterval     [2][2]float64         `json:"player_interval"`
	DrawInterval       [2]float64            `json:"draw_interval"`
	UnfinishedInterval [2]float64            `json:"unfinished_interval"`
	// Lead is the first side's share of wins less the second's.
	Lead Estimate `json:"lead"`

	Title   string    `json:"title"`
	Label   string    `json:"label,omitempty"`
	Values  []Value   `json:"values,omitempty"`
	Sides   [2]Army   `json:"sides"`
	Players [2]string `json:"players"`

	Length  Length   `json:"length"`
	Endings []Ending `json:"endings"`
	Sample  *Sample  `json:"sample,omitempty"`
	// Difference is each side's share of wins less its share in Against.
	Difference map[string]Estimate `json:"difference,omitempty"`
	Check      *Check              `json:"check,omitempty"`
}

// Army is a side, with the means of what it had at the end.
type Army struct {
	ID     string             `json:"id"`
	Name   string             `json:"name"`
	Left   float64            `json:"left"`
	Tracks map[string]float64 `json:"tracks"`
}

// Check is the same setting at a second level.
type Check struct {
	Figures
	// Change is each side's share of wins less its share at the first level, on the same seeds.
	Change map[string]Estimate `json:"change"`
	// Disagrees is set if chance does not explain the change.
	Disagrees bool `json:"disagrees"`
}

// Length is how many turns the games took.
type Length struct {
	Mean   float64 `json:"mean"`
	Median int     `json:"median"`
	// Counts runs from the shortest to the longest.
	Counts []LengthCount `json:"counts"`
}

// LengthCount is the games of one length: the wins of each side, and the rest.
type LengthCount struct {
	Turns int    `json:"turns"`
	Games [3]int `json:"games"`
}

// Ending is one way in which games ended.
type Ending struct {
	Winner string `json:"winner"`
	Ending string `json:"ending"`
	// Text is the words of the first such game.
	Text  string `json:"text"`
	Games int    `json:"games"`
}

// RuleChange is a rule's use in the scenario, beside its use in Against.
type RuleChange struct {
	RuleUse
	AgainstShare   float64 `json:"against_share"`
	AgainstPerGame float64 `json:"against_per_game"`
}

// Share returns a side's share of the wins.
func (f *Figures) Share(side int) float64 { return share(f.Wins[f.Sides[side].ID], f.Games) }

// Report returns the figures so far.
func (t *Tally) Report() *Report {
	s := t.study
	r := &Report{Changes: s.Changes, Played: t.Played, Seconds: t.took.Seconds(), Interrupted: t.Played < s.Planned(), Seed: s.Seed, Swap: s.Swap}
	focus := t.nearestEven(0)
	r.Figures = t.figures(focus)
	r.Sample = t.arms[focus].sample.figures(t.arms[focus].Scenario)
	for i, setting := range s.Settings {
		if setting.Values != nil {
			r.Settings = append(r.Settings, t.figures(i))
		}
	}
	if s.Against != nil {
		against := t.figures(len(s.Settings))
		against.Sample = t.arms[len(s.Settings)].sample.figures(s.Against.Scenario)
		r.Against, r.Rules = &against, compareRules(r.Sample, against.Sample)
	}
	r.Findings = t.findings(r)
	return r
}

// nearestEven returns the setting whose sides' wins differ least, among the arms from an index.
// One in which most games are unfinished says little, and comes last.
func (t *Tally) nearestEven(from int) int {
	arms := t.arms[from : from+len(t.study.Settings)]
	distance := func(i int) float64 {
		d := math.Abs(share(arms[i].lead.sum, arms[i].games))
		if 2*arms[i].unfinished.games > arms[i].games {
			d += 2
		}
		return d
	}
	best := 0
	for i := range arms {
		if distance(i) < distance(best) {
			best = i
		}
	}
	return best
}

func (t *Tally) figures(i int) Figures {
	a, per, first := &t.arms[i], t.study.perSeed(), len(t.firstLevel())
	f := Figures{
		Games: a.games, Wins: map[string]int{}, Draws: a.draws.games, Unfinished: a.unfinished.games, Decisions: a.decisions,
		Interval: map[string][2]float64{}, DrawInterval: a.draws.interval(a.games), UnfinishedInterval: a.unfinished.interval(a.games),
		Lead: a.lead.estimate(per), Title: a.Scenario.Title, Label: a.Label, Values: a.Values, Players: a.Players,
		Length: a.length(), Endings: a.endings(),
	}
	sides := a.Scenario.Sides
	for n, side := range sides {
		f.Wins[side.ID], f.Interval[side.ID] = a.sides[n].games, a.sides[n].interval(a.games)
		f.PlayerWins[n], f.PlayerInterval[n] = a.players[n].games, a.players[n].interval(a.games)
		f.Sides[n] = Army{side.ID, side.Name, share(a.left[n], a.games), map[string]float64{}}
	}
	for key, track := range a.tracks {
		// A track that comes and goes is a passing notice, and has no mean.
		if track.games == a.games {
			f.Sides[key.side].Tracks[key.name] = share(track.sum, a.games)
		}
	}
	if t.study.Against != nil && a.Setting != t.study.Against {
		f.Difference = bySide(sides, a.beside, per)
	}
	if i+first < len(t.arms) {
		f.Check = &Check{Figures: t.figures(i + first), Change: bySide(sides, a.checked, per)}
		f.Check.Disagrees = f.Check.Change[sides[0].ID].clear() || f.Check.Change[sides[1].ID].clear()
	}
	return f
}

func bySide(sides [2]scenario.Side, gaps [2]gap, perSeed int) map[string]Estimate {
	return map[string]Estimate{sides[0].ID: gaps[0].estimate(perSeed), sides[1].ID: gaps[1].estimate(perSeed)}
}

// ordered lists the outcomes by the first game of each.
func (a *armTally) ordered() []outcome {
	return slices.SortedFunc(maps.Keys(a.outcomes), func(x, y outcome) int { return a.outcomes[x].first - a.outcomes[y].first })
}

func (a *armTally) length() Length {
	counts, sum := map[int][3]int{}, 0
	for o, seen := range a.outcomes {
		games := counts[o.turns]
		games[o.winner] += seen.games
		counts[o.turns], sum = games, sum+o.turns*seen.games
	}
	l, below := Length{Mean: share(sum, a.games), Counts: []LengthCount{}}, 0
	for _, turns := range slices.Sorted(maps.Keys(counts)) {
		games := counts[turns]
		if 2*below < a.games {
			l.Median = turns
		}
		l.Counts, below = append(l.Counts, LengthCount{turns, games}), below+games[0]+games[1]+games[2]
	}
	return l
}

func (a *armTally) endings() []Ending {
	endings, index := []Ending{}, map[ending]int{}
	for _, o := range a.ordered() {
		if _, ok := index[o.ending]; !ok {
			index[o.ending], endings = len(endings), append(endings, a.describe(o))
		}
		endings[index[o.ending]].Games += a.outcomes[o].games
	}
	slices.SortStableFunc(endings, func(x, y Ending) int { return y.Games - x.Games })
	return endings
}

// unfinished is the ending of a game that the safety cap stopped.
const unfinished = "unfinished"

func (a *armTally) describe(o outcome) Ending {
	if !o.finished {
		return Ending{Ending: unfinished, Text: "The game is stopped unfinished."}
	}
	sides := a.Scenario.Sides
	e := Ending{Ending: o.key, Text: a.outcomes[o].result.Text([2]string{sides[0].Name, sides[1].Name}, "game")}
	if o.winner != game.Nobody {
		e.Winner = sides[o.winner].ID
	}
	return e
}

// compareRules lists the rules that came into play in either sample: the special ones first, and then those that changed most.
func compareRules(ours, theirs *Sample) (changes []RuleChange) {
	if ours == nil || theirs == nil {
		return nil
	}
	for _, use := range ours.Rules {
		changes = append(changes, RuleChange{RuleUse: use})
	}
	for _, use := range theirs.Rules {
		i := slices.IndexFunc(changes, func(c RuleChange) bool { return c.ID == use.ID && c.Title == use.Title })
		if i < 0 {
			i, changes = len(changes), append(changes, RuleChange{RuleUse: RuleUse{ID: use.ID, Title: use.Title}})
		}
		c := &changes[i]
		c.Special, c.AgainstShare, c.AgainstPerGame = c.Special || use.Special, use.Share, use.PerGame
	}
	slices.SortStableFunc(changes, func(a, b RuleChange) int {
		return cmp.Or(trueFirst(a.Special, b.Special), cmp.Compare(math.Abs(b.Share-b.AgainstShare), math.Abs(a.Share-a.AgainstShare)))
	})
	return changes
}
