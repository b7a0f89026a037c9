package lab

import (
	"cmp"
	"maps"
	"slices"

	"punica/docs"
	"punica/internal/match"
	"punica/internal/scenario"
	"punica/internal/scene"
)

// Sample is what the logs of a setting's first games tell.
type Sample struct {
	Games int `json:"games"`
	// Troops are by side, leaders last.
	Troops []Troop `json:"troops"`
	Falls  []Spot  `json:"falls"`
	// Square is the side of a spot on a measured table.
	Square int `json:"square,omitempty"`
	// Rules has the special ones first, and then the commonest.
	Rules []RuleUse `json:"rules"`
}

// Troop is a side's units of one kind.
type Troop struct {
	Side string `json:"side"`
	Toll
	// Units is empty for heaps on a map.
	Units []Toll `json:"units"`
}

// Toll is the losses of a unit, or of several.
type Toll struct {
	Name string `json:"name"`
	// Fielded and Lost are units a game. Heaps have only Lost.
	Fielded float64 `json:"fielded"`
	Lost    float64 `json:"lost"`
	// Survival is the share of those fielded that never fell, and Harm the share of their strength that they lost.
	Survival float64 `json:"survival"`
	Harm     float64 `json:"harm"`
}

// Spot is a place where units fell, with each side's in the whole sample.
type Spot struct {
	Place
	Units [2]int `json:"units"`
}

// RuleUse is how often a rule came into play.
type RuleUse struct {
	// ID is empty for a modifier that cites no rule.
	ID    string `json:"id,omitempty"`
	Title string `json:"title"`
	// Special marks a rule from outside the base game's page of the rulebook, or one that an option governs.
	Special bool `json:"special"`
	// Share is of the games, and PerGame the mean number of events.
	Share   float64 `json:"share"`
	PerGame float64 `json:"per_game"`
}

// sample is the sum of stories.
type sample struct {
	games int
	tolls map[Unit]toll
	falls map[Place][2]int
	uses  map[Rule]usage
}

type toll struct{ fielded, fell, lost, strength int }

type usage struct{ games, times int }

func (t toll) plus(o toll) toll {
	return toll{t.fielded + o.fielded, t.fell + o.fell, t.lost + o.lost, t.strength + o.strength}
}

func (s *sample) add(story *Story) {
	if s.games++; s.games == 1 {
		s.tolls, s.falls, s.uses = map[Unit]toll{}, map[Place][2]int{}, map[Rule]usage{}
	}
	for _, fate := range story.Fates {
		t := toll{fielded: 1, lost: fate.Lost, strength: fate.Strength}
		switch {
		case fate.ID == "":
			t = toll{fell: fate.Lost}
		case fate.Fell:
			t.fell = 1
		}
		s.tolls[fate.Unit] = s.tolls[fate.Unit].plus(t)
	}
	for _, fall := range story.Falls {
		units := s.falls[fall.Place]
		units[fall.Side] += fall.Units
		s.falls[fall.Place] = units
	}
	for _, use := range story.Uses {
		s.uses[use.Rule] = usage{s.uses[use.Rule].games + 1, s.uses[use.Rule].times + use.Times}
	}
}

func (s *sample) figures(sc *match.Scenario) *Sample {
	if s.games == 0 {
		return nil
	}
	opening := sc.Engine.Opening(scene.Spectator)
	out := &Sample{Games: s.games, Troops: s.troops(opening), Falls: []Spot{}, Rules: s.rules(sc.Options)}
	if opening.Board.Table != nil {
		out.Square = squareSize(opening.Board.Table)
	}
	for place, units := range s.falls {
		out.Falls = append(out.Falls, Spot{place, units})
	}
	slices.SortFunc(out.Falls, func(a, b Spot) int {
		return cmp.Or(b.Units[0]+b.Units[1]-a.Units[0]-a.Units[1], cmp.Compare(a.Cell, b.Cell), a.X-b.X, a.Y-b.Y)
	})
	return out
}

func (s *sample) toll(name string, t toll) Toll {
	return Toll{name, share(t.fielded, s.games), share(t.fell, s.games), share(max(0, t.fielded-t.fell), t.fielded), share(t.lost, t.strength)}
}

func (s *sample) troops(opening scene.Scene) []Troop {
	group := func(u Unit) Unit {
		if u.Leader {
			return Unit{Side: u.Side, Kind: "Leaders", Leader: true}
		}
		return Unit{Side: u.Side, Kind: u.Kind}
	}
	units := slices.SortedFunc(maps.Keys(s.tolls), func(a, b Unit) int {
		return cmp.Or(a.Side-b.Side, trueFirst(b.Leader, a.Leader), cmp.Compare(group(a).Kind, group(b).Kind),
			len(a.ID)-len(b.ID), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	})
	troops := []Troop{}
	var sum toll
	for i, u := range units {
		if i == 0 || group(u) != group(units[i-1]) {
			troops, sum = append(troops, Troop{Side: opening.Board.Sides[u.Side].ID, Units: []Toll{}}), toll{}
		}
		troop := &troops[len(troops)-1]
		sum = sum.plus(s.tolls[u])
		troop.Toll = s.toll(group(u).Kind, sum)
		if u.ID != "" {
			troop.Units = append(troop.Units, s.toll(unitName(u, opening), s.tolls[u]))
		}
	}
	return troops
}

// unitName is a unit's own name, or else the hex that it starts on.
func unitName(u Unit, opening scene.Scene) string {
	if i := slices.IndexFunc(opening.Pieces, func(p scene.Piece) bool { return p.ID == u.ID }); i >= 0 && opening.Board.Hexes != nil {
		if at := opening.Pieces[i].At; at != "" && u.Name != "" {
			return u.Name + ", from " + at
		} else if at != "" {
			return "From " + at
		}
	}
	return cmp.Or(u.Name, u.ID)
}

func (s *sample) rules(options []scenario.Option) []RuleUse {
	var titled map[string]docs.Rule
	// A rule is still counted, under its id, without a rulebook.
	if book, err := docs.Rulebook(); err == nil {
		titled = book.Rules
	}
	// The base game's page is the one that has most of the rules in play.
	pages := map[string]int{}
	for rule := range s.uses {
		if rule.ID != "" {
			pages[titled[rule.ID].Page]++
		}
	}
	base := ""
	for _, page := range slices.Sorted(maps.Keys(pages)) {
		if pages[page] > pages[base] {
			base = page
		}
	}
	uses := []RuleUse{}
	for rule, use := range s.uses {
		governed := slices.ContainsFunc(options, func(o scenario.Option) bool { return o.Rule != "" && o.Rule == rule.ID })
		uses = append(uses, RuleUse{
			ID: rule.ID, Title: cmp.Or(titled[rule.ID].Title, rule.Name, rule.ID),
			Special: governed || titled[rule.ID].Page != base,
			Share:   share(use.games, s.games), PerGame: share(use.times, s.games),
		})
	}
	slices.SortFunc(uses, func(a, b RuleUse) int {
		return cmp.Or(trueFirst(a.Special, b.Special), cmp.Compare(b.PerGame, a.PerGame), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Title, b.Title))
	})
	return uses
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
