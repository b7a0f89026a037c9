package dba

import (
	"fmt"
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// Deployed implements [game.Deployer].
func (s *State) Deployed() bool { return s.Phase >= Opening }

// Public implements [game.Discreet]: it is the battle with no card in either hand.
func (s *State) Public() any {
	b := *s.Battle
	b.Unseen = 0
	for side := range b.Armies {
		b.Armies[side].Cards, b.Armies[side].Playable, b.Armies[side].Hand = 0, 0, 0
	}
	return New(&b)
}

// Print implements [game.Printer].
func (s *State) Print(h *scene.Handout) {
	h.Rosters = nil
	for side := range game.Nobody {
		for c := range s.Commands(side) {
			if size, _ := s.Strength(side, c); size > 0 {
				h.Rosters = append(h.Rosters, s.roster(side, c))
			}
		}
		if !s.Placed {
			h.Zones = append(h.Zones, scene.Overlay{Kind: scene.OverlaySetUp, Shape: outline(s.SetUpArea(side).Box())})
		}
	}
	if s.LayTerrain {
		h.SetUp = append(h.SetUp, scene.Fact{Rule: "DBA-9", Text: "Both roll a die, and the low roller lays the terrain. Most of the table is good going. " +
			"Each area is 160 paces to 720 paces across, and 160 paces or more from the next."})
	}
	if !s.Placed {
		first := "The high roller deploys first, and moves first."
		if s.Edition.revised {
			first = "The low roller deploys first, and the high roller moves first."
		}
		h.SetUp = append(h.SetUp, scene.Fact{Rule: "DBA-12", Text: "The high roller rolls for his edge, and both place their camps. " +
			first + " Deploy wholly within " + paces(s.DeployDepth) + " of your edge."})
	}
	h.Rules = append(h.Rules, s.specialRules())
	h.Reference = append(h.Reference, s.quickReference()...)
}

var originNames = [...]string{Allied: "allies", Temporary: "local levies"}

func (s *State) roster(side game.Side, c int) scene.Roster {
	army := &s.Armies[side]
	r := scene.Roster{Side: army.ID, Name: army.Name}
	if c < len(army.Generals) {
		r.Name = s.general(side, c) + "'s command"
	}
	for i := range s.Elements {
		if e, u := s.At(ID(i)), s.Unit(ID(i)); u != nil && e.Side == side && int(e.Command) == c {
			line := scene.RosterLine{Kind: s.troopKey(e.Troop), Label: words.Sentence(e.Name), Note: originNames[u.Origin]}
			if s.IsGeneral(ID(i)) {
				line.Note = strings.TrimPrefix(line.Note+", with "+s.general(side, c), ", ")
			}
			r.Add(line)
		}
	}
	r.Facts = s.pipFacts(side, c)
	// The tracks that a player watches on screen are ticked off on paper.
	for _, t := range s.tracks(side) {
		switch {
		case t.Name == lossTrack(s.general(side, c)):
			r.Lines = append(r.Lines, scene.RosterLine{Label: "Losses that beat it", Boxes: []scene.Boxes{{Count: t.Goal}}})
		case c > 0:
		case t.Name == "Lost" && s.Panics():
			r.Lines = append(r.Lines, scene.RosterLine{Label: "The army's panic level", Boxes: []scene.Boxes{{Count: t.Goal}}})
		case t.Name == "Lost":
			r.Lines = append(r.Lines, scene.RosterLine{Label: "Losses that break the army", Boxes: []scene.Boxes{{Count: t.Goal}}})
		case t.Rule == "DBA-H12":
			r.Lines = append(r.Lines, scene.RosterLine{Label: t.Name, Boxes: []scene.Boxes{{Count: t.Goal}}})
		}
	}
	for kind, name := range [2]string{"Advantage chips", "Initiative chips"} {
		if n := s.Commands(side)[c].Chips[kind]; n > 0 {
			r.Lines = append(r.Lines, scene.RosterLine{Label: name, Boxes: []scene.Boxes{{Count: n}}})
		}
	}
	return r
}

// pipFacts says what a command rolls.
func (s *State) pipFacts(side game.Side, c int) []scene.Fact {
	army := &s.Armies[side]
	if !s.Pools || c >= len(army.Generals) {
		return []scene.Fact{{Text: "PIPs: 1 die.", Rule: "DBA-14"}}
	}
	g := army.Generals[c]
	if c > 0 {
		return []scene.Fact{{Rule: "DBA-H6", Text: fmt.Sprintf("Rated %d. PIPs: a die from %s if in his range. Otherwise he rolls %s and keeps one.",
			g.Rating, s.general(side, 0), words.Count(max(g.Rating, 1), "die", "dice"))}}
	}
	facts := []scene.Fact{{Rule: "DBA-H5", Text: fmt.Sprintf("Commander-in-chief, rated %d. PIPs: %s, and 1 more for each general in range. Each of them gets one die, and so does he.",
		g.Rating, words.Count(max(g.Rating, 1)+army.ExtraDice, "die", "dice"))}}
	if g.Double {
		facts = append(facts, scene.Fact{Text: "Once in the battle he may keep two dice for himself.", Rule: "DBA-H7"})
	}
	return facts
}

func (s *State) specialRules() scene.Section {
	section := scene.Section{Title: "Special rules"}
	for _, rule := range []struct {
		on       bool
		id, text string
	}{
		{true, "DBA-53", "Play version " + s.Edition.Name + "."},
		{!s.Beaten && !s.Panics(), "DBA-49", "An army loses when it has lost a third of its elements or its general, and more elements than the enemy."},
		{s.Beaten, "DBA-H8", "A command is beaten when, at the end of a bound, it has lost its general or a third of its elements. It then withdraws."},
		{s.Beaten, "DBA-H9", "Withdrawing troops move toward their edge for no PIPs, pay 1 more for any other move, and fight at -1. Those that leave by their own edge survive."},
		{s.Beaten, "DBA-H13", "An army has lost once its beaten commands began with more than half of its elements. The winner may pursue."},
		{s.Voluntary, "DBA-H11", "From its second bound, before its PIPs, an army with somewhere to go may try to withdraw: roll the commander's rating or less. The enemy stops it by doing the same."},
		{s.Delay > 0, "DBA-H12", fmt.Sprintf("%s loses if %s in a row pass with no recoil or kill.", s.Armies[s.Attacker].Name, plural(s.Delay, "bound"))},
		{s.Closing, "DBA-H12", "The clock also goes back when half the attacker's elements advance 150 paces, and he ends nearer than ever."},
		{s.Panics(), "CAN-7", "At its panic level an army tests each turn: a die, plus its commander's modifier, less its further losses. At 0 or less it breaks. Psiloi and elephants count half."},
		{s.SecondMoves, "DBA-16", "Light horse, first-bound psiloi, warband charging home, and troops on a road may move again."},
	} {
		if rule.on {
			section.Say(rule.id, rule.text)
		}
	}
	return section
}

// quickReference leaves the troops' factors and results to the legend.
func (s *State) quickReference() []scene.Section {
	bound := scene.Section{Title: "A bound"}
	bound.Say("DBA-13", "Roll PIPs, move, shoot, and then fight every close combat in the order you like.")
	bound.Say("DBA-14", "An element or a group moves for 1 PIP: 1 more with elephants, and 1 more out of command or with its general lost.")
	bound.Say("DBA-15", "Command range is "+paces(CommandRange)+", or "+paces(blindRange)+" if terrain blocks the view.")
	bound.Say("DBA-36", "Each adds its factors to a die. The lower recoils, and is destroyed if doubled, except as its troop type says.")
	bound.Say("DBA-39", "A recoil is one base depth. An element that cannot recoil, or has an enemy on its flank or rear, is destroyed.")
	factors := scene.Section{Title: "Tactical factors", Columns: []string{"", "When"}}
	add := func(rule, n, when string) {
		factors.Rows = append(factors.Rows, scene.Row{Cells: []string{n, when}, Rule: rule})
	}
	add("DBA-34", "+2", "Foot defend their own camp")
	if !s.PlainGenerals {
		add("DBA-34", "+1", "The general's element")
	}
	add("DBA-35", "+1", "Uphill, or defending a river bank")
	for _, support := range s.supports() {
		add("DBA-33", support[0], support[1])
	}
	add("DBA-34", "-1", "Each flank overlapped or attacked; the rear attacked; a second and a third shooter")
	add("DBA-34", "-2", "In bad going, unless at home there; or mounted against an enemy in it")
	return []scene.Section{bound, factors}
}

// supports lists the rear support that this battle's troops can get, by trying each pair on a made-up table.
func (s *State) supports() (rows [][2]string) {
	var present []*Troop
	for _, u := range slices.Concat(s.Armies[0].Elements, s.Armies[1].Elements) {
		if t := u.Troop.Type.Troop(); !slices.Contains(present, t) {
			present = append(present, t)
		}
	}
	trial := State{Field: s.Field, Elements: []Element{{Links: unlinked}, {Links: unlinked}}}
	trial.Elements[0].Behind = 1
	for _, front := range present {
		for _, behind := range present {
			var foes []string
			best := 0
			trial.Elements[0].Troop, trial.Elements[1].Troop = front, behind
			for _, foe := range present {
				if n, _ := trial.support(0, &Element{Troop: foe}, Melee); n > 0 {
					best, foes = n, append(foes, foe.Name)
				}
			}
			when := words.Sentence(front.Name) + " with " + behind.Name + " behind"
			if len(foes) < len(present) {
				when += ", against " + strings.Join(foes, ", ")
			}
			if best > 0 {
				rows = append(rows, [2]string{fmt.Sprintf("%+d", best), when})
			}
		}
	}
	return rows
}
