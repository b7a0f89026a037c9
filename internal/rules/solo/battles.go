package solo

import (
	"slices"
	"strconv"

	"punica/internal/game"
	"punica/internal/rules/galley"
	"punica/internal/rules/onehour"
	"punica/internal/scene"
)

// battle is the sea or land battle in hand, as a [game.Battle].
type battle struct{ *State }

// settle has the battle in hand settled (SOLO-18). Only its winner matters to the map.
func (s *State) settle(t table) game.Report {
	if s.Quick {
		return game.Report{Winner: s.estimate(t)}
	}
	return t.Fight(battle{s})
}

// field is the region of the land battle in hand.
func (s *State) field() Region { return s.Front + s.ahead }

// unsettled lists the regions whose battles this turn have no result yet.
func (s *State) unsettled() (regions []Region) {
	for r := s.Front; r < s.end(); r++ {
		if s.Contested(r) && !s.settled.Has(r) {
			regions = append(regions, r)
		}
	}
	return regions
}

// Waiting implements [game.Series]: a turn's land battles do not bear on each other.
func (b battle) Waiting() (battles []game.Battle, own int) {
	if b.Phase == AtSea {
		return []game.Battle{b}, 0
	}
	regions := b.unsettled()
	for _, r := range regions {
		other := *b.State
		other.ahead = r - b.Front
		battles = append(battles, battle{&other})
	}
	return battles, slices.Index(regions, b.field())
}

func (s *State) title() string {
	if s.Phase == AtSea {
		return "The sea battle of " + s.years()
	}
	return "The battle for " + s.name(s.field())
}

func battleOrders() []game.Order { return slices.Concat(onehour.Orders(), galley.Orders()) }

func (b battle) Open() any {
	if b.Phase == AtSea {
		return b.SeaBattle()
	}
	return onehour.New(b.LandBattle(b.field()))
}

// SeaBattle returns the opening of a turn's sea battle (NAV-27).
func (s *Setup) SeaBattle() *galley.State { return s.sea() }

// LandBattle returns the order of battle in a contested region (SOLO-20, SOLO-23).
func (s *State) LandBattle(r Region) onehour.Order {
	o := onehour.Order{Attacker: s.Attacker(r), National: s.NationalDecks, Setup: onehour.SixSetUps(), HouseRules: s.landRules}
	if s.CardSetUps {
		o.Setup = onehour.TerrainCards()
	}
	for side, p := range s.Sides {
		o.Forces[side] = onehour.Force{ID: p.ID, Name: p.Name, Adjective: p.Adjective, Nation: onehour.Nation(side), Armies: int(s.Armies[side][r])}
		if s.Commanders[side] == r {
			o.Forces[side].Commander = p.Commander.Like
		}
	}
	return o
}

func (b battle) Read(end any) game.Report {
	if result, over := end.(interface{ Result() (game.Result, bool) }).Result(); over {
		return game.Report{Winner: result.Winner}
	}
	return game.Report{Winner: game.Nobody}
}

func (b battle) Estimate(d game.Dice) game.Report { return game.Report{Winner: b.estimate(d)} }

func (b battle) Terms() game.Terms {
	weights, sum := b.odds()
	terms := game.Terms{Title: b.title(), Rule: "SOLO-18", Order: orderSea, MayDraw: true, Odds: b.showOdds(weights, sum, 0)}
	if b.Phase == AtSea {
		terms.Sheet = statements(terms.Title,
			scene.Row{Cells: []string{"The loser must move first this turn. No army is at stake."}, Rule: "SOLO-6"},
			scene.Row{Cells: []string{"Dice choose the scenario and the attacker, and both fleets are new."}, Rule: "NAV-27"})
		return terms
	}
	terms.Place = b.name(b.field())
	terms.Order, terms.Sheet = orderLand, statements(terms.Title,
		scene.Row{Cells: []string{b.Sides[b.Attacker(b.field())].Name + " attacks."}, Rule: "SOLO-23"},
		scene.Row{Cells: []string{"The loser removes one army. After a draw, both do."}, Rule: "SOLO-12"})
	terms.Sheet.Sections = append(terms.Sheet.Sections, b.forces())
	return terms
}

func statements(title string, rows ...scene.Row) *scene.Sheet {
	return &scene.Sheet{Title: title, Sections: []scene.Section{{Rows: rows}}}
}

// forces sets the two sides' armies and chance decks side by side.
func (b battle) forces() scene.Section {
	o := b.LandBattle(b.field())
	section := scene.Section{Title: "Forces and chance decks", Columns: []string{"", b.Sides[0].Name, b.Sides[1].Name}}
	row := func(name, rule string, cell func(game.Side) string) {
		section.Rows = append(section.Rows, scene.Row{Cells: []string{name, cell(0), cell(1)}, Rule: rule})
	}
	row("In the region", "SOLO-20", func(side game.Side) string {
		return b.force(side, b.Armies[side][b.field()], b.Commanders[side] == b.field())
	})
	for card := range o.Forces[0].Deck(o.National) {
		row(onehour.Card(card).Name(), "SOLO-19", func(side game.Side) string { return strconv.Itoa(int(o.Forces[side].Deck(o.National)[card])) })
	}
	return section
}

func (b battle) Account(r game.Report) (*scene.Sheet, error) {
	if b.Phase == AtSea {
		text := "A die says who moves first."
		if r.Winner != game.Nobody {
			text = b.Sides[r.Winner.Other()].Name + " must move first."
		}
		return statements("On the map", scene.Row{Cells: []string{text}, Rule: "SOLO-6"}), nil
	}
	after := *b.State
	after.lose(r.Winner)
	var rows []scene.Row
	for side, p := range b.Sides {
		rows = append(rows, scene.Row{Cells: []string{p.Name + " is left with " + armies(after.Armies[side][b.field()]) + " in " + b.name(b.field()) + "."}, Rule: "SOLO-12"})
	}
	if after.testVictory(); b.ahead > 0 {
		rows = append(rows, scene.Row{Cells: []string{"The result waits for the battle for " + b.name(b.Front) + ", and counts if the war goes on."}, Rule: "SOLO-11"})
	} else if after.Phase == Over {
		rows = append(rows, scene.Row{Cells: []string{after.result.Text([2]string{b.Sides[0].Name, b.Sides[1].Name}, "war")}, Rule: "SOLO-14"})
	}
	return statements("On the map", rows...), nil
}
