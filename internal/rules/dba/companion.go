package dba

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/geom"
	"punica/internal/house"
	"punica/internal/scene"
	"punica/internal/words"
)

// companion is the [game.Companion]. It keeps a battle in which nothing has a place, and runs the rules of play on that.
type companion struct {
	opening *State

	Progress Progress `json:"progress"`
	// Lost and Commands are by element. Far marks the generals who are out of their commander's range.
	Lost     []bool               `json:"lost"`
	Commands []int                `json:"commands"`
	Far      [2][MaxGenerals]bool `json:"out_of_range"`
	// Sacked marks the camps that the enemy holds, and Fallen the sides that have yet to say which element the last combat destroyed.
	Sacked [2]bool `json:"sacked"`
	Fallen [2]bool `json:"fallen"`
	// Page is the one on screen, and Shown the command on it.
	Page     int         `json:"page"`
	Shown    int         `json:"shown"`
	Fighters [2]fighter  `json:"fighters"`
	Shoot    bool        `json:"shoot"`
	Ticks    house.Ticks `json:"house_rules,omitempty"`
}

const (
	pageBound = iota
	pageCombat
	pageLosses
	pageCommands
)

var pageNames = []string{"Bound", "Combat", "Losses", "Regroup"}

// Companion implements [game.Aided].
func (s *State) Companion() game.Companion {
	b := *s.Battle
	b.Placed, b.Closing = false, false
	c := &companion{opening: New(&b), Lost: make([]bool, len(s.Elements))}
	c.Progress = c.opening.Progress
	for i := range s.Elements {
		c.Commands = append(c.Commands, int(s.Elements[i].Command))
	}
	return c
}

// state returns the battle as the books have it.
func (c *companion) state() *State {
	s := c.opening.Clone().(*State)
	s.Progress = c.Progress
	for i := range s.Elements {
		e := &s.Elements[i]
		if e.Command = uint8(c.Commands[i]); e.Fate == Absent {
			continue
		}
		if e.Fate = Destroyed; !c.Lost[i] {
			e.Fate, s.On[e.Side] = OnTable, s.On[e.Side].With(ID(i))
		}
		if c.Far[e.Side][e.Command] {
			e.Box.Centre = geom.Vec{X: 2 * CommandRange}
		}
	}
	for side := range game.Nobody {
		if c.Sacked[side] { // the rules ask only whose troops are in it
			s.Hosts[side].Garrison = s.Camp[side.Other()]
		}
	}
	return s
}

// End implements [game.Companion].
func (c *companion) End() (any, bool) { return c.state(), c.Progress.Ending != "" }

// Audit implements [game.Companion].
func (c *companion) Audit() error {
	s, p := c.opening, &c.Progress
	sound := len(c.Lost) == len(s.Elements) && len(c.Commands) == len(s.Elements) && p.Active < game.Nobody && p.Opener < game.Nobody &&
		p.Phase <= Over && within(c.Page, len(pageNames)) && within(c.Shown, len(s.corps()))
	for i := 0; sound && i < len(s.Elements); i++ {
		sound = within(c.Commands[i], len(s.Commands(s.Elements[i].Side)))
	}
	for side := range game.Nobody {
		sound = sound && c.Fighters[side].sound(len(s.troopsOf(side))) &&
			slices.EqualFunc(p.Hosts[side].Commands[:], s.Hosts[side].Commands[:], func(a, b Command) bool { return a.General == b.General })
	}
	if !sound {
		return errors.New("the companion's books are not those of this battle")
	}
	return nil
}

func within(i, n int) bool { return 0 <= i && i < n }

// run offers a button that plays some of the rules. Their questions get the first of the answers that is on the menu, or else a pass.
func (c *companion) run(f *game.Form, label string, rules func(*State, Table), answers ...Action) {
	f.Offer(label, func(d *game.Desk) {
		s := c.state()
		t := game.Lend(d, func(q Question) Action {
			if i := slices.IndexFunc(answers, func(a Action) bool { return slices.Contains(q.Options, a) }); i >= 0 {
				return answers[i]
			}
			return Action{Verb: Pass}
		})
		rules(s, t)
		for s.Phase == Assigning && s.pipChoices() == nil {
			s.assignPips(t)
		}
		if s.Phase == Before && c.Progress.Phase != Before {
			s.Phase = Moving
			d.Note(scene.Everyone, scene.Event{Side: s.Armies[s.Active].ID, Text: s.pipsWon(), Rule: "DBA-14"})
		}
		c.Progress = s.Progress
	})
}

// pipChoices returns the answers to the question of who gets the next die, or nil if there is no question.
func (s *State) pipChoices() (menu []Action) {
	s.Clone().(*State).assignPips(game.Lend(new(game.Desk), func(q Question) Action {
		menu = q.Options
		return menu[0]
	}))
	return menu
}

func (s *State) pipsWon() string {
	var won []string
	for c, command := range s.Commands(s.Active) {
		if command.Pips > 0 {
			won = append(won, fmt.Sprintf("%s %d", s.general(s.Active, c), command.Pips))
		}
	}
	return "PIPs: " + strings.Join(won, ", ") + "."
}

// Form implements [game.Companion].
func (c *companion) Form() game.Form {
	s := c.state()
	f := game.Form{Rule: "DBA-13", Prompt: fmt.Sprintf("Bound %d: %s.", s.Bound, s.Armies[s.Active].Name)}
	if c.askFallen(&f, s) {
		return f
	}
	pages := pageNames
	if s.Bound > 0 {
		pages = pages[:pageCommands]
	}
	f.Pick("", "Page", &c.Page, pages...)
	switch c.Page {
	case pageBound:
		c.boundKnobs(&f, s)
	case pageCombat:
		c.combatForm(&f, s)
	default:
		c.commandKnobs(&f, s)
	}
	if s.Ending != "" && s.Loser != game.Nobody {
		f.Prompt += " " + s.Armies[s.Loser].Name + " has lost. Pursue, or go to the result."
	}
	if c.Page != pageCombat {
		c.boundButtons(&f, s)
	}
	f.Sections = append(f.Sections, s.standing(0), s.standing(1))
	return f
}

func (c *companion) boundKnobs(f *game.Form, s *State) {
	if s.Bound == 0 {
		f.Knobs = append(f.Knobs, game.Knob{Name: "First bound", Values: []string{s.Armies[0].Name, s.Armies[1].Name}, At: int(s.Opener),
			Set: func(n int) { c.Progress.Opener = game.Side(n) }})
		return
	}
	for i := range s.Commands(s.Active) {
		if s.Phase == Rolling && s.Pools && i > 0 && s.leads(&s.Commands(s.Active)[i]) {
			f.Switch("Out of "+s.general(s.Active, 0)+"'s range", s.general(s.Active, i), &c.Far[s.Active][i])
		}
	}
	if s.Delay > 0 && s.Phase == Moving {
		f.Switch("", "The delay clock goes back in this bound", &c.Progress.Stir)
	}
}

func (c *companion) boundButtons(f *game.Form, s *State) {
	switch s.Phase {
	case Mustering:
		f.Prompt, f.Help = "Set up your table, and say who has the first bound.", "If you have changed the commands, say so under Regroup."
		c.run(f, "Begin the battle", func(s *State, t Table) {
			c.Page = pageBound
			s.beginBound(t)
		})
	case Rolling:
		f.Help = "Roll for the PIPs of this bound, and then move on your table."
		c.run(f, "Roll PIPs", (*State).rollPips)
		if s.mayWithdraw() {
			c.run(f, "Try to withdraw", (*State).rollPips, Action{Verb: Withdraw}, Action{Verb: Hinder})
			c.run(f, "Try it unopposed", (*State).rollPips, Action{Verb: Withdraw})
		}
	case Assigning:
		for _, a := range s.pipChoices() {
			label := "Keep two dice"
			if a.Verb == Give {
				label = fmt.Sprintf("%d to %s", s.PoolDie(0), s.general(s.Active, int(a.N)))
			}
			c.run(f, label, (*State).assignPips, a)
		}
	case Over:
		f.Prompt = "The battle is over. Go to the result."
	default:
		f.Help = "Move and fight on your table, and mark the losses before you end the bound."
		c.run(f, "End the bound", func(s *State, t Table) {
			c.Page = pageBound
			if s.endBound(t); s.Phase != Over {
				s.beginBound(t)
			}
		})
	}
}

// beginBound opens a bound with no PIPs left over.
func (s *State) beginBound(t Table) {
	for side := range game.Nobody {
		for c := range s.Commands(side) {
			s.Commands(side)[c].Pips = 0
		}
	}
	s.openBound(t)
}

// mayWithdraw reports whether the rules would offer the active army a withdrawal.
func (s *State) mayWithdraw() (offered bool) {
	s.tryWithdrawal(game.Lend(new(game.Desk), func(Question) Action {
		offered = true
		return Action{Verb: Pass}
	}))
	return offered
}

// standing gives a side's tracks as a table.
func (s *State) standing(side game.Side) scene.Section {
	section := scene.Section{Side: s.Armies[side].ID}
	for _, t := range s.tracks(side) {
		text := t.Name + ": " + strconv.Itoa(t.Value)
		if t.Goal > 0 {
			text += " of " + strconv.Itoa(t.Goal)
		}
		section.Say(t.Rule, text+". "+t.Warning)
	}
	return section
}

// corps is one command of either army.
type corps struct {
	side    game.Side
	command int
}

func (s *State) corps() (all []corps) {
	for side := range game.Nobody {
		for c, command := range s.Commands(side) {
			if c == 0 || command.General != None {
				all = append(all, corps{side, c})
			}
		}
	}
	return all
}

// kinds groups the elements of some commands by what a player would call them.
func (s *State) kinds(side game.Side, commands ...int) (labels []string, members map[string][]int) {
	members = map[string][]int{}
	for i := range s.Elements {
		e, u := s.At(ID(i)), s.Unit(ID(i))
		if u == nil || e.Side != side || !slices.Contains(commands, int(e.Command)) {
			continue
		}
		label := words.Sentence(e.Name)
		switch {
		case s.IsGeneral(ID(i)):
			label = words.Sentence(s.title(ID(i)))
		case u.Origin != Core:
			label += ", " + originNames[u.Origin]
		}
		if members[label] == nil {
			labels = append(labels, label)
		}
		members[label] = append(members[label], i)
	}
	return labels, members
}

// commandKnobs counts one command's losses, or trades its elements with the commander-in-chief's.
func (c *companion) commandKnobs(f *game.Form, s *State) {
	var names []string
	for _, k := range s.corps() {
		name := s.Armies[k.side].Name + ": " + s.general(k.side, k.command)
		for slices.Contains(names, name) {
			name += " II"
		}
		names = append(names, name)
	}
	f.Pick("", "Command", &c.Shown, names...)
	k := s.corps()[c.Shown]
	if c.Page == pageLosses {
		labels, members := s.kinds(k.side, k.command)
		for _, label := range labels {
			share(f, "Elements lost", label, members[label], func(i int) bool { return c.Lost[i] }, c.lose)
		}
		if s.CampWidth > 0 {
			f.Switch("", "The enemy holds "+s.Armies[k.side].Name+"'s camp", &c.Sacked[k.side])
		}
		return
	}
	labels, members := s.kinds(k.side, 0, k.command)
	for _, label := range labels {
		if k.command > 0 && !s.IsGeneral(ID(members[label][0])) {
			share(f, "His elements; "+s.general(k.side, 0)+" has the rest", label, members[label], func(i int) bool { return c.Commands[i] == k.command },
				func(i int, his bool) { c.Commands[i] = k.command * count(his) })
		}
	}
}

func (c *companion) lose(element int, lost bool) {
	c.Progress.Stir = c.Progress.Stir || lost && !c.Lost[element]
	c.Lost[element] = lost
}

// share adds a knob for how many of some elements are marked.
func share(f *game.Form, group, label string, elements []int, marked func(int) bool, mark func(int, bool)) {
	at := 0
	for _, i := range elements {
		at += count(marked(i))
	}
	f.Number(group, label, at, len(elements), func(n int) {
		for _, i := range elements {
			if is := marked(i); is == (at > n) && at != n {
				at += 1 - 2*count(is)
				mark(i, !is)
			}
		}
	})
}
