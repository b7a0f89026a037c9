package catalog

import (
	"errors"
	"slices"

	"punica/internal/ai"
	"punica/internal/editor"
	"punica/internal/game"
	"punica/internal/rules/cca"
	"punica/internal/rules/cca/bot"
	"punica/internal/rules/dba"
	dbabot "punica/internal/rules/dba/bot"
	"punica/internal/rules/galley"
	galleybot "punica/internal/rules/galley/bot"
	"punica/internal/rules/hannibal"
	hannibalbot "punica/internal/rules/hannibal/bot"
	"punica/internal/rules/onehour"
	onehourbot "punica/internal/rules/onehour/bot"
	"punica/internal/rules/solo"
	solobot "punica/internal/rules/solo/bot"
	"punica/internal/rules/spqr"
	spqrbot "punica/internal/rules/spqr/bot"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// ruleSets has a line for each rule set.
var ruleSets = []RuleSet{
	ruleSet(cca.Rules, cca.New, bot.New).battle(cca.Desk, cca.Odds, cca.OddsHelp),
	ruleSet(dba.Rules, dba.New, dbabot.New).battle(dba.Desk, dba.Odds, dba.OddsHelp),
	ruleSet(galley.Rules, galley.New, galleybot.New).battle(galley.Desk, galley.Odds, galley.OddsHelp),
	ruleSet(hannibal.Rules, hannibal.New, hannibalbot.New, venue(dbabot.New)),
	ruleSet(onehour.Rules, onehour.New, onehourbot.New).battle(onehour.Desk, onehour.Odds, onehour.OddsHelp),
	ruleSet(solo.Rules, solo.New, solobot.New, venue(onehourbot.New), venue(galleybot.New)),
	ruleSet(spqr.Rules, spqr.New, spqrbot.New).battle(spqr.Desk, spqr.Odds, spqr.OddsHelp),
}

// RuleSet is one set of rules.
type RuleSet struct {
	scenario.Rules[start]
	// Odds works out one combat between two troop types, and OddsHelp lists the keys that it can be given.
	// A campaign has no combat of its own, and no Odds.
	Odds     OddsFunc
	OddsHelp string
	School   School
	setup    func(source string) any
	// desk edits the board. A rule set without one is edited by its values and its text.
	desk *editor.Desk
}

// battle adds what a campaign lacks.
func (s RuleSet) battle(desk editor.Desk, odds OddsFunc, oddsHelp string) RuleSet {
	s.desk, s.Odds, s.OddsHelp = &desk, odds, oddsHelp
	return s
}

// OddsFunc is the form of [RuleSet.Odds].
type OddsFunc func(attacker, defender string, set []scenario.Override) (scene.Odds, error)

// start makes a scenario's engine. It is called only for a file without mistakes.
type start func() game.Engine

// ruleSet joins a rule set's reader, its opening state and its tactics. A campaign adds the venues of its battles.
func ruleSet[Setup any, State game.State[A], A comparable](
	rules scenario.Rules[Setup], open func(Setup) State, tactics func() ai.Tactics[A], venues ...game.Venue,
) RuleSet {
	read := func(f *scenario.File) start {
		setup := rules.Read(f)
		return func() game.Engine { return game.Adapt(open(setup), ai.Players(tactics), venues...) }
	}
	return RuleSet{
		Rules:  scenario.Rules[start]{ID: rules.ID, Title: rules.Title, Options: rules.Options, Read: read, Manual: rules.Manual},
		School: school[Setup, State, A]{rules, open, tactics},
		setup:  setupOf(rules),
	}
}

func venue[A comparable](tactics func() ai.Tactics[A]) game.Venue {
	return game.NewVenue(ai.Players(tactics))
}

var reader = func() scenario.Reader[start] {
	r := scenario.Reader[start]{Builtins: builtins}
	for _, set := range ruleSets {
		r.Rules = append(r.Rules, set.Rules)
	}
	return r
}()

// RuleSets lists the rule sets.
func RuleSets() []RuleSet { return slices.Clone(ruleSets) }

// FindRuleSet returns the rule set of an id, in any letter case.
func FindRuleSet(id string) (RuleSet, error) {
	var ids []string
	for _, set := range ruleSets {
		ids = append(ids, set.ID)
	}
	i := scenario.Index(ids, id)
	if i < 0 {
		return RuleSet{}, errors.New(scenario.Unknown("rule set", id, ids))
	}
	return ruleSets[i], nil
}
