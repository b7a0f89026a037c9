package cca

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"punica/internal/game"
	"punica/internal/hex"
	"punica/internal/scene"
	"punica/internal/words"
)

// picture is the part of a scene that is fixed by the scenario.
type picture struct {
	board *scene.Board
	// tiles are sorted by ID, and places gives the hex of each.
	tiles  []scene.Tile
	places []Hex
	// The ids and legend keys of the pieces. Leaders' ids sort before units'.
	unitIDs, leaderIDs, leaderNames []string
	kindKeys, leaderKeys            []string
}

// The legend keys of the marks, and of the tiles that are not terrain.
const (
	markOrdered    = "ordered"
	markSpent      = "spent"
	markCharging   = "must-attack"
	markOutflanked = "outflanked"
	tileApron      = "apron"
	tileObjective  = "objective"
)

func facts(rule, text string) []scene.Fact { return []scene.Fact{{Text: text, Rule: rule}} }

func (f *Field) paint() picture {
	board := &scene.Board{
		Hexes: &scene.HexGrid{Dividers: []int{maxX / 3, 2 * maxX / 3}, Sections: []string{"Left", "Centre", "Right"}},
		Cards: map[string]scene.Card{},
		Legend: map[string]scene.Legend{
			markOrdered:    {Name: "Ordered", Icon: markOrdered, Facts: facts("CCA-15", "It has an order, and may still act this turn.")},
			markSpent:      {Name: "Done", Icon: markSpent, Facts: facts("CCA-15", "It has done all that it can in this phase.")},
			markCharging:   {Name: "Charging", Icon: markCharging, Facts: facts("CCA-10", "It has charged, and must attack.")},
			markOutflanked: {Name: "Outflanked", Icon: markOutflanked, Facts: facts("HIM-14", f.outflankedText())},
		},
	}
	for h := range Off {
		board.Hexes.Cells = append(board.Hexes.Cells, scene.Cell{Name: h.String(), X: h.Coord().X, Y: h.Coord().Y})
	}
	for i, army := range f.Armies {
		board.Sides[i] = scene.Side{ID: army.ID, Name: army.Name, Edge: [...]string{Bottom: "bottom", Top: "top"}[army.Edge]}
	}
	for _, c := range cards[NoCard+1:] {
		card := scene.Card{Name: c.name, Text: c.text, Rule: c.rule, Group: c.group, Icon: c.icon}
		if c.Method == BySection {
			card.Sections = c.Sections[:]
		}
		board.Cards[c.key] = card
	}

	p := picture{board: board}
	f.paintGround(&p)
	f.paintArrivals(board.Legend)
	for _, k := range f.Kinds {
		key := f.Armies[k.Side].ID + "/" + k.Code
		p.kindKeys, board.Legend[key] = append(p.kindKeys, key), f.troopLegend(k)
	}
	for id := range f.roster {
		p.unitIDs = append(p.unitIDs, unitID(id))
	}
	for id, l := range f.staff {
		key := leaderID(id)
		p.leaderIDs = append(p.leaderIDs, key)
		p.leaderKeys = append(p.leaderKeys, "leader/"+key)
		p.leaderNames = append(p.leaderNames, cmp.Or(l.Name, f.unnamedLeader(l.side)))
		if id > 0 {
			board.Legend[p.leaderKeys[id]] = f.leaderLegend(l.LeaderSetup)
		}
	}
	board.Legend[newLeaderKey] = f.leaderLegend(newLeader)
	return p
}

func leaderID(id int) string { return fmt.Sprintf("l%02d", id) }

func unitID(id int) string { return fmt.Sprintf("u%02d", id) }

func (f *Field) unnamedLeader(side game.Side) string {
	if f.Armies[side].Adjective == "" {
		return f.adjective(int(side)) + " leader"
	}
	return "the " + f.adjective(int(side)) + " leader"
}

func (f *Field) outflankedText() string {
	return fmt.Sprintf("Enemy units cover all six hexes around it. It battles back with half its dice, %d at most, and its helmets miss.", f.House.OutflankedDice)
}

func (f *Field) paintGround(p *picture) {
	add := func(h Hex, kind, side string, legend scene.Legend) *scene.Tile {
		legend.Icon = kind
		p.board.Legend[kind] = legend
		p.tiles = append(p.tiles, scene.Tile{ID: h.String() + "/" + kind + "/" + side, Kind: kind, At: h.String(), Side: side})
		return &p.tiles[len(p.tiles)-1]
	}
	for h := range Off {
		owner := ""
		for _, army := range f.Armies {
			if army.Walls.Or(army.Works).Has(h) {
				owner = army.ID
			}
			if army.Walls.Touching().Less(army.Walls).Has(h) {
				add(h, tileApron, army.ID, scene.Legend{Name: "Under the walls", Facts: facts("HIM-17", "The enemy may attack or fire into this hex, but can never enter it.")})
			}
			if army.Objectives.Has(h) {
				add(h, tileObjective, army.ID, scene.Legend{Name: "Objective", Facts: facts("CCA-13", "The first unit of this side to stop here gains a banner.")})
			}
		}
		if g := f.ground(h); f.terrain[h] != Clear {
			tile := add(h, g.key, owner, scene.Legend{Name: g.name, Facts: facts(g.rule, g.text)})
			for _, d := range hex.Dirs {
				if f.Ramparts[h].Has(d) {
					tile.Edges = append(tile.Edges, d.String())
				}
			}
		}
	}
	slices.SortFunc(p.tiles, func(a, b scene.Tile) int { return cmp.Compare(a.ID, b.ID) })
	for _, tile := range p.tiles {
		h, _ := ParseHex(tile.At)
		p.places = append(p.places, h)
	}
}

func (f *Field) troopLegend(k *Kind) scene.Legend {
	l := scene.Legend{Name: words.Sentence(k.Name), Icon: k.Icon, Code: k.Code, Class: k.Class.String()}
	stat := func(name, value string) { l.Stats = append(l.Stats, scene.Stat{Name: name, Value: value}) }
	fact := func(holds bool, rule, format string, args ...any) {
		if holds {
			l.Facts = append(l.Facts, scene.Fact{Text: fmt.Sprintf(format, args...), Rule: rule})
		}
	}
	stat("Move", strconv.Itoa(k.Move))
	switch {
	case k.Arm == Elephant:
		stat("Dice", "as its foe")
	case k.Attack == k.Back:
		stat("Dice", strconv.Itoa(k.Attack))
	default:
		stat("Dice", fmt.Sprintf("%d, back %d", k.Attack, k.Back))
	}
	if k.Range > 0 {
		stat("Range", strconv.Itoa(k.Range))
	}
	stat("Retreat", fmt.Sprintf("%d a flag", k.Retreat))

	var evaded []string
	enemies := 0
	for _, enemy := range f.Kinds[:f.fielded] {
		if enemy.Side != k.Side {
			if enemies++; k.Evades(enemy) {
				evaded = append(evaded, enemy.Name)
			}
		}
	}
	fact(len(evaded) == enemies, "CCA-41", "May evade any attack.")
	fact(len(evaded) > 0 && len(evaded) < enemies, "CCA-41", "May evade %s.", words.List(evaded, "and"))
	fact(!k.Swords, "CCA-32", "Its swords do not hit.")
	fact(k.BattleMove > 0, "CCA-8", "Cannot battle after moving more than %s.", words.Count(k.BattleMove, "hex", "hexes"))
	fact(k.Charge > 0, "CCA-10", "May charge %d hexes to an enemy unit, and must then attack.", k.Charge)
	fact(k.Fresh, "CCA-9", "At full strength it rolls one more die and may ignore a flag.")
	fact(k.Sacred, "CCA-12", "Its helmets hit without a leader, and it may ignore a flag.")
	fact(k.Hoplite, "HIM-9", "Cancels one sword in each roll against it, unless outflanked.")
	fact(k.Arm == Chariot, "CCA-11", "Cancels one sword in each roll against it.")
	fact(k.Arm == Elephant, "CCA-61", "Swords never hurt it; its own roll again when they hit.")
	fact(k.Arm == Elephant, "CCA-63", "Rampages over friend and foe when it must retreat.")
	fact(k.Arm == Cavalry, "CCA-46", "May ride one hex on after an advance.")
	fact(k.Bonus, "CCA-47", "May attack again after an advance.")
	works := [2]HexSet{f.Armies[0].Works, f.Armies[1].Works}
	fact(!k.shunned(int(k.Side), works).Empty(), "HIM-23", "Cannot enter or attack into siege works.")
	fact(k.WorksFire > 0 && !works[k.Side.Other()].Empty(), "HIM-26", "Fires at most %s at a unit in siege works.", words.Count(k.WorksFire, "die", "dice"))
	return l
}

func (f *Field) leaderLegend(l LeaderSetup) scene.Legend {
	helmets := scene.Fact{Text: "Helmets hit for his unit and those next to him.", Rule: "CCA-70"}
	if f.House.OneHelmet {
		helmets = scene.Fact{Text: "One helmet in each roll hits for his unit and those next to him.", Rule: "HIM-7"}
	}
	flag := scene.Fact{Text: "His unit may ignore a flag.", Rule: "CCA-50"}
	switch {
	case l.Steadfast:
		flag = scene.Fact{Text: "His unit cancels a sword, and may ignore a flag too.", Rule: "HIM-6"}
	case f.House.SwordOrFlag:
		flag = scene.Fact{Text: "His unit may either cancel a sword or ignore a flag.", Rule: "HIM-5"}
	}
	return scene.Legend{
		Name: "Leader", Icon: "leader",
		Stats: []scene.Stat{{Name: "Move", Value: strconv.Itoa(leaderMove)}, {Name: "Worth", Value: words.Count(l.Banners, "banner", "banners")}},
		Facts: []scene.Fact{helmets, flag, {Text: "His unit may attack again after an advance.", Rule: "CCA-47"}},
	}
}
