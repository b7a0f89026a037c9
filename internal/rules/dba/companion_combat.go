package dba

import (
	"errors"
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
	groundNames = []string{"Open", "Rough", "Uphill or bank", "In camp"}
)

const (
	groundRough = 1 + iota
	groundHigh
	groundCamp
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
	if s.CampWidth > 0 {
		add(CF.Troop())
	}
	return troops
}

func (c *companion) combatForm(f *game.Form, s *State) {
	for side := range game.Nobody {
		it, army := &c.Fighters[side], &s.Armies[side]
		var names []string
		for _, t := range s.troopsOf(side) {
			name := words.Sentence(t.Name)
			if slices.Contains(names, name) {
				name += " (" + t.Code + ")"
			}
			names = append(names, name)
		}
		f.Pick("", army.Adjective+" troops", &it.Troop, names...)
	}
	if c.troop(s, s.Active).Range() > 0 {
		f.Switch("", "It is a shot", &c.Shoot)
	}
	for side := range game.Nobody {
		it, army := &c.Fighters[side], &s.Armies[side]
		f.Number(army.Name, army.Name+" overlapped", it.Overlaps, 2, func(n int) { it.Overlaps = n })
		f.Switch(army.Name, army.Name+" flanked", &it.Flanked)
		f.Switch(army.Name, army.Name+"'s general", &it.General)
		f.Pick(army.Name, army.Name+"'s rear rank", &it.Behind, behindNames...)
		f.Pick(army.Name, army.Name+"'s ground", &it.Ground, groundNames[:groundCamp+count(s.CampWidth > 0 || it.Ground == groundCamp)]...)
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
		factors.Say("DBA-34", roll.Name+": "+strings.Join(parts, ", ")+". ")
	}
	for _, o := range odds.Outcomes {
		factors.Say("", fmt.Sprintf("%s: %.0f%%", o.Label, 100*o.Chance))
	}
	f.Prompt, f.Sections = odds.Rolls[0].Name+" against "+odds.Rolls[1].Name+".", []scene.Section{factors}
	f.Help = "An element that the dice destroy is counted as lost. Mark any other, such as the rank behind, under Losses."
	f.Offer("Roll the combat", func(desk *game.Desk) {
		attacker := c.attacker(s)
		for i, effect := range d.settleOnPaper(game.Lend[Action](desk, nil), attacker) {
			c.Progress.Stir = c.Progress.Stir || effect != Stands
			if side := attacker ^ game.Side(i); effect == Dies {
				c.fall(s, side)
				c.Sacked[side] = c.Sacked[side] || d.Combat.Mode == Assault && i == 1
			}
		}
	})
}

func (c *companion) troop(s *State, side game.Side) *Troop {
	return s.troopsOf(side)[c.Fighters[side].Troop]
}

func (c *companion) shot(s *State) bool { return c.Shoot && c.troop(s, s.Active).Range() > 0 }

func (c *companion) encamped(s *State, side game.Side) bool {
	return c.Fighters[side].Ground == groundCamp || c.troop(s, side).Type == CF
}

// attacker is the side whose bound it is, unless its camp is being attacked (DBA-38).
func (c *companion) attacker(s *State) game.Side {
	return s.Active ^ game.Side(count(c.encamped(s, s.Active) && !c.shot(s)))
}

// victims returns, by what a player would call them, the elements that a side's fighter could be.
func (c *companion) victims(s *State, side game.Side) (labels []string, members map[string][]int) {
	members, general := map[string][]int{}, c.Fighters[side].General
	for command := range s.Commands(side) {
		kinds, elements := s.kinds(side, command)
		for _, kind := range kinds {
			label := kind
			if !general && len(s.Commands(side)) > 1 {
				label += " of " + s.general(side, command)
			}
			for _, i := range elements[kind] {
				if !c.Lost[i] && s.IsGeneral(ID(i)) == general && s.At(ID(i)).Code == c.troop(s, side).Code {
					if members[label] = append(members[label], i); len(members[label]) == 1 {
						labels = append(labels, label)
					}
				}
			}
		}
	}
	return labels, members
}

// fall counts the loss of a side's fighter, unless the players must say which element it was.
func (c *companion) fall(s *State, side game.Side) {
	labels, members := c.victims(s, side)
	if c.Fallen[side] = len(labels) > 1; len(labels) == 1 {
		c.lose(members[labels[0]][0], true)
	}
}

// askFallen makes the form ask which element a side has just lost, if that is not known.
func (c *companion) askFallen(f *game.Form, s *State) bool {
	for side := range game.Nobody {
		if !c.Fallen[side] {
			continue
		}
		// The prompt gives way to the roll, so the sheet asks too.
		f.Prompt = "Which element did " + s.Armies[side].Name + " lose?"
		f.Sections = []scene.Section{{Title: f.Prompt}}
		f.Sections[0].Say("", "Choose it below, and it is counted against its command.")
		labels, members := c.victims(s, side)
		for _, label := range labels {
			f.Offer(label, func(*game.Desk) {
				c.lose(members[label][0], true)
				c.Fallen[side] = false
			})
		}
		f.Offer("Do not count it", func(*game.Desk) { c.Fallen[side] = false })
		return true
	}
	return false
}

// duel lays the combat out as the odds command does, with the attacker first.
func (c *companion) duel(s *State) (*State, error) {
	var set []scenario.Override
	var troops [2]*Troop
	var codes [2]string
	sides := [2]game.Side{c.attacker(s), c.attacker(s).Other()}
	if c.encamped(s, 0) && c.encamped(s, 1) {
		return nil, errors.New("only one side can be in its camp")
	}
	for i, role := range [2]string{"attacker.", "defender."} {
		it := c.Fighters[sides[i]]
		if troops[i] = c.troop(s, sides[i]); c.encamped(s, sides[i]) {
			it = fighter{General: it.General && troops[i].Type != CF}
		}
		codes[i] = troops[i].Type.Troop().Code
		if troops[i].Type == CF { // they have no base, so another stands in until the table is laid
			codes[i] = Hd.Troop().Code
		}
		for key, on := range map[string]bool{"general": it.General, "flanked": it.Flanked, "bad_going": it.Ground == groundRough, "uphill": it.Ground == groundHigh} {
			if on {
				set = append(set, scenario.Override{Key: role + key, Value: "on"})
			}
		}
		set = append(set, scenario.Override{Key: role + "overlaps", Value: strconv.Itoa(it.Overlaps)})
		if it.Behind > 0 {
			set = append(set, scenario.Override{Key: role + "support", Value: [...]Type{1: troops[i].Type, 2: Ps}[it.Behind].Troop().Code})
		}
	}
	if c.shot(s) {
		set = append(set, scenario.Override{Key: "shoot", Value: "on"})
	}
	d, combat, err := duel(codes[0], codes[1], set)
	if err != nil {
		return nil, err
	}
	d.Special, d.Combat = s.Special, combat
	d.HouseRules = s.HouseRules.Ticked(c.Ticks).In(house.Case{Side: sides[0], Turn: s.turn()})
	for i, side := range sides {
		army, own := &d.Armies[i], &s.Armies[side]
		army.ID, army.Name, army.Adjective = own.ID, own.Name, own.Adjective
		if len(army.Generals) > 0 {
			army.Generals[0].Name = "the " + own.Adjective + " general"
		}
		d.At(combat.Who[i]).Troop, d.Hosts[i].Commands[0].Withdrawing = troops[i], c.Fighters[side].Withdrawing
		if c.encamped(s, side) {
			d.At(combat.Who[i]).Fate, d.Hosts[i].Garrison = InCamp, combat.Who[i]
			if !c.shot(s) {
				d.Combat.Mode = Assault
			}
		}
	}
	return d, nil
}

// settleOnPaper rolls a duel's combat, tells what the players must do, and returns what it does to each.
// The duel's first army is the attacker, who may be either side of the campaign.
func (s *State) settleOnPaper(t Table, attacker game.Side) [2]Effect {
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
		if effect == Dies && c.Mode == Assault && i == 1 {
			text += ", and the camp is taken"
		}
		told = append(told, text)
	}
	if effects == [2]Effect{} {
		told = append(told, "Both stand")
	}
	t.Note(scene.Everyone, scene.Event{Text: strings.Join(told, ". ") + ".", Rule: "DBA-36"})
	return effects
}
