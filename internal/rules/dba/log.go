package dba

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// Line is a sentence of the log or of a refusal, kept unwritten until someone reads it. In its Text,
// {a} and {b} stand for elements, {side} and {general} for a side and one of its commands, and {n} and {paces} for N.
type Line struct {
	Rule, Text string
	A, B       ID
	Side       game.Side
	Command    int
	N          int64
}

func paces(d int64) string { return strconv.FormatInt((d+eps)/Pace, 10) + " paces" }

func plural(n int, thing string) string {
	return strconv.Itoa(n) + " " + thing + strings.Repeat("s", count(n != 1))
}

// general names a command's leader, or the side if it has none.
func (f *Field) general(side game.Side, c int) string {
	if generals := f.Armies[side].Generals; c < len(generals) {
		return generals[c].Name
	}
	return f.Armies[side].Name
}

// title names an element in a sentence, in the plural: "the Roman blades", "Hanno's cavalry".
func (s *State) title(id ID) string {
	e := s.At(id)
	if s.IsGeneral(id) {
		return s.general(e.Side, int(e.Command)) + "'s " + e.Name
	}
	if adjective := s.Armies[e.Side].Adjective; e.Name == strings.ToLower(e.Name) {
		return "the " + adjective + " " + e.Name
	}
	return "the " + e.Name
}

func (s *State) words(l Line) string {
	var b strings.Builder
	for rest := l.Text; rest != ""; {
		plain, after, _ := strings.Cut(rest, "{")
		var key string
		key, rest, _ = strings.Cut(after, "}")
		b.WriteString(plain)
		switch key {
		case "a":
			b.WriteString(s.title(l.A))
		case "b":
			b.WriteString(s.title(l.B))
		case "side":
			b.WriteString(s.Armies[l.Side].Name)
		case "general":
			b.WriteString(s.general(l.Side, l.Command))
		case "n":
			b.WriteString(strconv.FormatInt(l.N, 10))
		case "paces":
			b.WriteString(paces(l.N))
		}
	}
	return words.Sentence(b.String())
}

func (s *State) refusal(l Line) *game.Refusal { return &game.Refusal{Reason: s.words(l), Rule: l.Rule} }

func (s *State) event(kind scene.EventKind, l Line) scene.Event {
	e := scene.Event{Kind: kind, Side: s.Armies[l.Side].ID, Text: s.words(l), Rule: l.Rule}
	if strings.Contains(l.Text, "{a}") {
		if e.Piece = s.Name(l.A); kind == scene.EventLoss {
			e.Path = []string{e.Piece}
		}
	}
	return e
}

func (s *State) tell(t Table, kind scene.EventKind, l Line) {
	if t.Watching() {
		t.Note(scene.Everyone, s.event(kind, l))
	}
}

func (s *State) tellRoll(t Table, l Line, result string, why reasons, scores ...int) {
	e := s.event(scene.EventRoll, l)
	e.Result, e.Modifiers = result, why
	for _, score := range scores {
		e.Dice = append(e.Dice, scene.Die{Face: strconv.Itoa(score)})
	}
	t.Note(scene.Everyone, e)
}

func scores(faces []uint8) (all []int) {
	for _, face := range faces {
		all = append(all, 1+int(face))
	}
	return all
}

func (s *State) noteSum(t Table, l Line, die int, name string, bonus int) {
	if t.Watching() {
		var why reasons
		total := die + why.add(bonus, name, l.Rule)
		s.tellRoll(t, l, fmt.Sprint("Total ", total), why, die)
	}
}

func (s *State) noteEdge(t Table, side game.Side, edge, die int) {
	if !t.Watching() {
		return
	}
	l := Line{Rule: "DBA-12", Text: "{side} gets the edge that was " + [4]string{"farthest", "on its right", "nearest", "on its left"}[(edge+2*count(s.Armies[side].Top))%4] + ", and the table is turned to suit.", Side: side}
	if die == 0 {
		s.tell(t, scene.EventNote, l)
	} else {
		s.tellRoll(t, l, "", nil, die)
	}
}

func (s *State) noteRiver(t Table, side game.Side) {
	if t.Watching() {
		result := "It is deep: crossing is slow, and the bank can be defended"
		if s.deepWater() == 0 {
			result = "It is paltry, and hinders nobody"
		}
		s.tellRoll(t, Line{Rule: "DBA-10", Text: "{side} tries the river.", Side: side}, result, nil, s.River)
	}
}

func (s *State) notePips(t Table, c int, faces []uint8) {
	if !t.Watching() {
		return
	}
	l, all, pips := Line{Rule: "DBA-14", Text: "{general} rolls for PIPs.", Side: s.Active, Command: c}, scores(faces), s.Commands(s.Active)[c].Pips
	var why reasons
	why.add(pips-slices.Max(all), "Leader", "CAN-27")
	switch {
	case !s.leads(&s.Commands(s.Active)[c]) && len(s.Armies[s.Active].Generals) > 0:
		l.Text = "The troops who have lost {general} roll for PIPs."
	case s.Pools && len(faces) > 1:
		l.Rule, l.Text = "DBA-H6", "{general} is on his own, and keeps his best die."
	}
	s.tellRoll(t, l, plural(pips, "PIP"), why, all...)
}

func (s *State) notePool(t Table, faces []uint8, inRange int) {
	if t.Watching() {
		var why reasons
		army := &s.Armies[s.Active]
		why.add(army.Generals[0].Rating, "Dice for his rating", "DBA-H4")
		why.add(inRange, "Dice for generals in range", "DBA-H5")
		why.add(army.ExtraDice, "Dice from the campaign", "DBA-H10")
		s.tellRoll(t, Line{Rule: "DBA-H5", Text: "{general} rolls his PIP dice.", Side: s.Active}, "", why, scores(faces)...)
	}
}

func (s *State) noteTest(t Table, side game.Side, text string, die int) {
	if t.Watching() {
		result := "It fails"
		if die <= s.Rating(side) {
			result = "It succeeds"
		}
		why := reasons{{Name: "Tactical rating", Effect: fmt.Sprint(s.Rating(side), " or less"), Rule: "DBA-H4"}}
		s.tellRoll(t, Line{Rule: "DBA-H11", Text: text, Side: side}, result, why, die)
	}
}

func (s *State) notePanic(t Table, side game.Side, die, excess int) {
	if t.Watching() {
		var why reasons
		total := die + why.add(s.Modifier(side), "Commander-in-chief", "CAN-7") + why.add(-excess, "Losses past the panic level", "CAN-8")
		result := "the army holds"
		if total <= 0 {
			result = "the army breaks"
		}
		s.tellRoll(t, Line{Rule: "CAN-7", Text: "{side} tests for panic.", Side: side}, fmt.Sprintf("Total %d: %s", total, result), why, die)
	}
}

func (s *State) noteOrder(t Table, a *Action, p *Plan) {
	if !t.Watching() {
		return
	}
	l := Line{Rule: "DBA-18", Text: "{a} move", A: p.Movers[0].ID, B: None, Side: p.side, Command: p.Payer}
	switch n := len(p.Movers); {
	case a.Verb == Enter:
		l.Rule, l.Text = "DBA-11", "{a} enter the camp"
	case a.Verb == Narrow:
		l.Rule, l.Text = "DBA-22", fmt.Sprintf("%d %s elements form column", n, s.Armies[p.side].Adjective)
	case n > 1 && a.straight():
		l.Rule, l.Text = "DBA-20", fmt.Sprintf("%d %s elements advance", n, s.Armies[p.side].Adjective)
	case n > 1:
		l.Rule, l.Text = "DBA-20", fmt.Sprintf("%d %s elements wheel", n, s.Armies[p.side].Adjective)
	}
	for id := range p.who.All {
		switch e := s.At(id); {
		case l.B != None:
		case e.Front != None:
			l.Text, l.B = l.Text+" into contact with {b}", e.Front
		case e.Prey != None && s.At(e.Prey).Foes[rear] == id:
			l.Text, l.B = l.Text+" on to the rear of {b}", e.Prey
		case e.Prey != None:
			l.Text, l.B = l.Text+" on to the flank of {b}", e.Prey
		}
	}
	if l.Text += "."; p.takeover {
		l.Rule, l.Text = "CAN-16", l.Text+" {general} takes them over."
	}
	e := s.event(scene.EventMove, l)
	if e.Result = "Free"; p.Cost > 0 {
		e.Result = plural(p.Cost, "PIP")
	}
	t.Note(scene.Everyone, e)
}

func (s *State) noteCombat(t Table) {
	if !t.Watching() {
		return
	}
	c := &s.Combat
	kind, l := scene.EventAttack, Line{Rule: "DBA-32", Text: "{a} fight {b}.", A: c.Who[0], B: c.Who[1], Side: s.At(c.Who[0]).Side}
	switch c.Mode {
	case Volley:
		kind, l.Rule, l.Text = scene.EventFire, "DBA-48", "{a} shoot at {b}."
	case Assault:
		l.Rule, l.Text = "DBA-38", "{a} assault the camp held by {b}."
	}
	e := s.event(kind, l)
	e.Path = []string{s.Name(l.A), s.Name(l.B)}
	t.Note(scene.Everyone, e)
}

func (s *State) noteCombatRoll(t Table, i int) {
	if !t.Watching() {
		return
	}
	var why [2]reasons
	c := &s.Combat
	k := s.Stakes(c, &why)
	result := fmt.Sprint("Total ", c.Dice[i]+k.Factor[i])
	if i == 1 {
		result += " against " + s.verdict(&k)
	}
	s.tellRoll(t, Line{Rule: "DBA-36", Text: "{a} roll.", A: c.Who[i], Side: s.At(c.Who[i]).Side}, result, why[i], c.Dice[i])
}

// verdict words the first total of the combat in hand, and how the second compares.
func (s *State) verdict(k *Stakes) string {
	a, b := s.Combat.Dice[0]+k.Factor[0], s.Combat.Dice[1]+k.Factor[1]
	how := [3]string{"they are beaten", "a tie", "they win"}[1+cmp.Compare(b, a)]
	switch {
	case b < a && 2*b <= a:
		how = "they are doubled"
	case a < b && 2*a <= b:
		how = "they double the enemy"
	}
	return fmt.Sprintf("%d: %s", a, how)
}

// noteFates ends the log with what became of each command's elements and of its general (DBA-H14).
func (s *State) noteFates(t Table) {
	if !t.Watching() {
		return
	}
	for side := range game.Nobody {
		for c, command := range s.Commands(side) {
			fates := s.rollCall("Destroyed", side, c, Destroyed) + s.rollCall("Withdrew", side, c, Withdrawn) +
				s.rollCall("On the field", side, c, OnTable, InCamp, Waiting)
			if fates == "" {
				continue
			}
			if g := command.General; g != None {
				fates += " " + s.general(side, c) + [2]string{" lives.", " is dead."}[count(s.At(g).Fate == Destroyed)]
			}
			e := s.event(scene.EventNote, Line{Rule: "DBA-H14", Text: "{general}'s command.", Side: side, Command: c})
			e.Text += fates
			t.Note(scene.Everyone, e)
		}
	}
}

// rollCall words the elements of a command that met some fates: " Destroyed: blades (2), spears."
func (s *State) rollCall(heading string, side game.Side, c int, fates ...Fate) string {
	var troops []string
	numbers := map[string]int{}
	for i := range s.Elements {
		if e := &s.Elements[i]; e.Side == side && int(e.Command) == c && e.Type != CF && slices.Contains(fates, e.Fate) {
			if numbers[e.Name]++; numbers[e.Name] == 1 {
				troops = append(troops, e.Name)
			}
		}
	}
	if troops == nil {
		return ""
	}
	for i, name := range troops {
		if n := numbers[name]; n > 1 {
			troops[i] = fmt.Sprintf("%s (%d)", name, n)
		}
	}
	return " " + heading + ": " + strings.Join(troops, ", ") + "."
}
