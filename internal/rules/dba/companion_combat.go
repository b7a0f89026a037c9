package dba

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/house"
	"punica/internal/scenario"
	"punica/internal/scene"
	"punica/internal/words"
)

// fighter is what the companion is told of one side's element in a combat.
type fighter struct {
	Troop       int  `json:"troop"`
	Behind      int  `json:"behind"`
	Ground      int  `json:"ground"`
	Overlaps    int  `json:"overlaps"`
	General     bool `json:"general"`
	Flanked     bool `json:"flanked"`
	Withdrawing bool `json:"withdrawing"`
}

var (
	behindNames = []string{"None", "Own kind", "Psiloi"}
	groundNames = []string{"Open", "Rough", "Uphill or bank"}
)

func (f fighter) sound(troops int) bool {
	return within(f.Troop, troops) && within(f.Behind, len(behindNames)) && within(f.Ground, len(groundNames)) && within(f.Overlaps, 3)
}

// troopsOf lists the kinds in an army, and those that could join it from the enemy's allies or by a card.
func (s *State) troopsOf(side game.Side) (troops []*Troop) {
	add := func(t *Troop) {
		if !slices.ContainsFunc(troops, func(o *Troop) bool { return o.Code == t.Code }) {
			troops = append(troops, t)
		}
	}
	for _, u := range s.Armies[side].Elements {
		add(u.Troop)
	}
	for _, u := range s.Armies[side.Other()].Elements {
		if u.Origin == Allied {
			add(u.Troop)
		}
	}
	if s.Beaten {
		add(Cv.Troop())
		add(LH.Troop())
	}
	return troops
}

func (c *companion) combatForm(f *game.Form, s *State) {
	for side := range game.Nobody {
		it, army := &c.Fighters[side], &s.Armies[side]
		var codes []string
		for _, t := range s.troopsOf(side) {
			codes = append(codes, t.Code)
		}
		f.Pick("", army.Adjective+" troops", &it.Troop, codes...)
	}
	if s.troopsOf(s.Active)[c.Fighters[s.Active].Troop].Range() > 0 {
		f.Switch("", "It is a shot", &c.Shoot)
	}
	for side := range game.Nobody {
		it, army := &c.Fighters[side], &s.Armies[side]
		f.Number(army.Name, army.Name+" overlapped", it.Overlaps, 2, func(n int) { it.Overlaps = n })
		f.Switch(army.Name, army.Name+" flanked", &it.Flanked)
		f.Switch(army.Name, army.Name+"'s general", &it.General)
		f.Pick(army.Name, army.Name+"'s rear rank", &it.Behind, behindNames...)
		f.Pick(army.Name, army.Name+"'s ground", &it.Ground, groundNames...)
		if it.Withdrawing || slices.ContainsFunc(s.Commands(side), func(c Command) bool { return c.Withdrawing }) {
			f.Switch(army.Name, army.Name+" withdrawing", &it.Withdrawing)
		}
	}
	s.HouseRules.Ask(f, &c.Ticks)
	d, err := c.duel(s)
	if f.Rule = "DBA-32"; err != nil {
		f.Prompt = words.Sentence(err.Error()) + "."
		return
	}
	odds, factors := likely(d.odds(&d.Combat, 0)), scene.Section{Title: "Factors and odds"}
	for _, roll := range odds.Rolls {
		var parts []string
		for _, m := range roll.Modifiers {
			if m.Rule != "" { // a house rule keeps its capitals
				m.Name = strings.ToLower(m.Name)
			}
			parts = append(parts, m.Name+" "+m.Effect)
		}
		factors.Say("DBA-34", roll.Name+": "+strings.Join(parts, ", "))
	}
	for _, o := range odds.Outcomes {
		factors.Say("", fmt.Sprintf("%s: %.0f%%", o.Label, 100*o.Chance))
	}
	f.Prompt, f.Sections = odds.Rolls[0].Name+" against "+odds.Rolls[1].Name+".", []scene.Section{factors}
	f.Help = "Mark any element that is destroyed under Losses."
	f.Offer("Roll the combat", func(desk *game.Desk) {
		if d.settleOnPaper(game.Lend[Action](desk, nil), s.Active) {
			c.Progress.Stir = true
		}
	})
}

// duel lays the combat out as the odds command does, with the side whose bound it is as the attacker.
func (c *companion) duel(s *State) (*State, error) {
	var set []scenario.Override
	var troops [2]*Troop
	sides := [2]game.Side{s.Active, s.Active.Other()}
	for i, role := range [2]string{"attacker.", "defender."} {
		it := c.Fighters[sides[i]]
		troops[i] = s.troopsOf(sides[i])[it.Troop]
		for key, on := range map[string]bool{"general": it.General, "flanked": it.Flanked, "bad_going": it.Ground == 1, "uphill": it.Ground == 2} {
			if on {
				set = append(set, scenario.Override{Key: role + key, Value: "on"})
			}
		}
		set = append(set, scenario.Override{Key: role + "overlaps", Value: strconv.Itoa(it.Overlaps)})
		if it.Behind > 0 {
			set = append(set, scenario.Override{Key: role + "support", Value: [...]Type{1: troops[i].Type, 2: Ps}[it.Behind].Troop().Code})
		}
	}
	if c.Shoot && troops[0].Range() > 0 {
		set = append(set, scenario.Override{Key: "shoot", Value: "on"})
	}
	d, combat, err := duel(troops[0].Type.Troop().Code, troops[1].Type.Troop().Code, set)
	if err != nil {
		return nil, err
	}
	d.Special, d.Combat = s.Special, combat
	d.HouseRules = s.HouseRules.Ticked(c.Ticks).In(house.Case{Side: s.Active, Turn: s.turn()})
	for i, side := range sides {
		army, own := &d.Armies[i], &s.Armies[side]
		army.ID, army.Name, army.Adjective = own.ID, own.Name, own.Adjective
		if len(army.Generals) > 0 {
			army.Generals[0].Name = "the " + own.Adjective + " general"
		}
		d.At(combat.Who[i]).Troop, d.Hosts[i].Commands[0].Withdrawing = troops[i], c.Fighters[side].Withdrawing
	}
	return d, nil
}

// settleOnPaper rolls a duel's combat, tells what the players must do, and reports whether anyone gives way.
// The duel's first army is the attacker, who may be either side of the campaign.
func (s *State) settleOnPaper(t Table, attacker game.Side) bool {
	c := &s.Combat
	k := s.Prospects(c, nil)
	for i := range c.Who {
		c.Dice[i] = combatDie.Throw(t, attacker^game.Side(i), 0)
		s.noteCombatRoll(t, i)
	}
	effects := k.Settle(c.Dice)
	told := []string{fmt.Sprintf("%d against %d", c.Dice[0]+k.Factor[0], c.Dice[1]+k.Factor[1])}
	for i, effect := range effects {
		if effect == Stands {
			continue
		}
		text := words.Sentence(s.title(c.Who[i])) + [...]string{Recoils: " recoil", Flees: " flee", Dies: " are destroyed"}[effect]
		if effect == Dies && s.Supporter(c, i) != None {
			text += ", with the rank behind"
		}
		told = append(told, text)
	}
	if effects == [2]Effect{} {
		told = append(told, "Both stand")
	}
	t.Note(scene.Everyone, scene.Event{Text: strings.Join(told, ". ") + ".", Rule: "DBA-36"})
	return effects != [2]Effect{}
}
