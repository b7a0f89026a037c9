package lab

import (
	"fmt"
	"math"

	"punica/internal/words"
)

// findings words a report, with the answer to its question first. It claims a difference only where the 95% interval leaves out zero.
func (t *Tally) findings(r *Report) []string {
	if r.Games == 0 {
		return []string{}
	}
	var said []string
	say := func(format string, args ...any) { said = append(said, fmt.Sprintf(format, args...)) }
	if r.Settings != nil {
		say("Nearest to even: %s.", r.Label)
	}
	if r.Against != nil {
		side, difference := r.clearest(r.Difference)
		if difference.clear() {
			say("Compared with %s, %s's wins change by %v.", r.Against.Label, side.Name, difference)
		} else {
			say("Compared with %s, %s's wins change by %v, which chance could explain.", r.Against.Label, side.Name, difference)
		}
	}
	say("%s", r.verdict())
	if near := r.alsoEven(); len(near) > 0 && len(near) <= 3 {
		say("Also within chance of even: %s.", words.List(near, "and"))
	} else if len(near) > 0 {
		say("%d other settings are also within chance of even: more games would tell them apart.", len(near))
	}
	if r.Players[0] != r.Players[1] && !r.Swap {
		say("The players differ in level, so this is no measure of the scenario's balance.")
	}
	if 20*r.Unfinished > r.Games {
		say("%s of the games were stopped unfinished, and say nothing of the balance.", Percent(share(r.Unfinished, r.Games)))
	}
	if r.Check == nil {
		say("These figures describe the players as well as the scenario: check them at a second level.")
		return said
	}
	side, change := r.clearest(r.Check.Change)
	switch shift := t.shift.estimate(t.study.perSeed() * len(t.study.Settings)); {
	case r.Check.Disagrees:
		say("The two levels disagree: %s's wins change by %v at %s. The balance depends on who plays.", side.Name, change, Levels(r.Check.Players))
	case shift.clear():
		say("The two levels disagree over the whole sweep: %s's wins change by %v at %s.", r.Sides[0].Name, shift, Levels(r.Check.Players))
	default:
		say("The two levels agree within chance: %s's wins change by %v at %s.", side.Name, change, Levels(r.Check.Players))
	}
	if other := t.study.Settings[t.nearestEven(len(t.firstLevel()))].Label; other != r.Label {
		say("At %s, the setting nearest to even is another: %s.", Levels(r.Check.Players), other)
	}
	if ours, theirs := r.Difference[side.ID], r.Check.Difference[side.ID]; ours.clear() && theirs.clear() && ours.Value*theirs.Value < 0 {
		say("At %s, the comparison points the other way: %s's wins change by %v.", Levels(r.Check.Players), side.Name, theirs)
	}
	return said
}

// Levels names a pair of players.
func Levels(players [2]string) string {
	if players[0] == players[1] {
		return players[0]
	}
	return players[0] + " against " + players[1]
}

func (f *Figures) verdict() string {
	ahead := 0
	if f.Lead.Value < 0 {
		ahead = 1
	}
	wins := fmt.Sprintf("%s wins %s and %s %s of %s", f.Sides[ahead].Name, Percent(f.Share(ahead)), f.Sides[ahead^1].Name, Percent(f.Share(ahead^1)),
		words.Count(f.Games, "game", "games"))
	// The words claim no more than the least lead that the interval allows. A lead of 1/3 is two wins to one.
	name, verdict := f.Sides[ahead].Name, "neither side has a clear edge"
	switch least := min(math.Abs(f.Lead.Interval[0]), math.Abs(f.Lead.Interval[1])); {
	case !f.Lead.clear() && f.Lead.Interval[1]-f.Lead.Interval[0] > 2.0/3:
		verdict = "there are too few games to tell"
	case !f.Lead.clear():
	case least >= 3.0/5:
		verdict = "the scenario is one-sided"
	case least >= 1.0/3:
		verdict = name + " is the clear favourite"
	default:
		verdict = name + " has the edge"
	}
	return fmt.Sprintf("At %s, %s: %s.", Levels(f.Players), verdict, wins)
}

// alsoEven names a sweep's other settings in which neither side has a clear edge.
func (r *Report) alsoEven() (labels []string) {
	for _, f := range r.Settings {
		if f.Label != r.Label && !f.Lead.clear() {
			labels = append(labels, f.Label)
		}
	}
	return labels
}

// clearest returns the first side's change, unless only the second's is clear, as it can be when there are draws.
func (f *Figures) clearest(changes map[string]Estimate) (Army, Estimate) {
	side := f.Sides[0]
	if !changes[side.ID].clear() && changes[f.Sides[1].ID].clear() {
		side = f.Sides[1]
	}
	return side, changes[side.ID]
}
