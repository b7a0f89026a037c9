package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"punica/internal/house"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// duellist is a scenario's setup that can work out a combat with its own troops and house rules.
type duellist interface {
	Odds(attacker, defender string, set []scenario.Override, c house.Case) (scene.Odds, error)
}

// Odds returns what works out combats under a rule set or, if there is none of that name, a built-in scenario
// or a file. Like [Library.Open], it is for the commands.
func (l Library) Odds(name string) (OddsFunc, error) {
	rules, unknown := FindRuleSet(name)
	if unknown == nil && rules.Odds != nil {
		return rules.Odds, nil
	}
	if _, builtin := l.Text(name); unknown != nil && !builtin && !strings.ContainsAny(name, `./\`) {
		if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
			return nil, unknown
		}
	}
	if unknown != nil {
		s, err := l.Open(name, nil)
		if err != nil {
			return nil, err
		}
		rules, _ = FindRuleSet(s.Rules)
		if setup, ok := rules.setup(s.Source).(duellist); ok {
			return scenarioOdds(&s.Head, setup), nil
		}
	}
	return nil, fmt.Errorf("%s is a campaign, and has no combat between troop types", name)
}

func scenarioOdds(head *scenario.Head, setup duellist) OddsFunc {
	return func(attacker, defender string, set []scenario.Override) (scene.Odds, error) {
		c, set, err := house.ParseCase(head, set)
		if err != nil {
			return scene.Odds{}, err
		}
		odds, err := setup.Odds(attacker, defender, set, c)
		odds.Note = strings.TrimSpace(fmt.Sprintf("%s attacks, on turn %d. %s", head.Sides[c.Side].Name, c.Turn, odds.Note))
		return odds, err
	}
}

// setupOf returns what gives a rule set's own reading of a source that has no mistakes.
func setupOf[Setup any](rules scenario.Rules[Setup]) func(source string) any {
	return func(source string) any {
		s, err := rules.Reader(nil).Parse(source)
		if err != nil {
			return nil
		}
		return s.Setup
	}
}
