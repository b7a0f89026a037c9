package cca

import (
	"fmt"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// This file words what happens, short of dice. Each note is made just after the state has changed.

func tell(t Table, rule, format string, args ...any) {
	t.Note(scene.Everyone, scene.Event{Kind: scene.EventNote, Rule: rule, Text: fmt.Sprintf(format, args...)})
}

// note tells everyone of a side's doing.
func (s *State) note(t Table, side game.Side, e scene.Event, format string, args ...any) {
	e.Side, e.Text = s.Armies[side].ID, words.Sentence(fmt.Sprintf(format, args...))
	t.Note(scene.Everyone, e)
}

func (s *State) noteDeal(t Table) {
	tell(t, "CCA-13", "%s is dealt %s and %s %d.", s.Armies[0].Name, words.Count(s.Limit[0], "card", "cards"), s.Armies[1].Name, s.Limit[1])
}

func (s *State) noteTurn(t Table) {
	s.note(t, s.Active, scene.Event{Kind: scene.EventTurn}, "Turn %d: %s", s.Turns[s.Active]+1, s.Armies[s.Active].Name)
}

func (s *State) noteDraw(t Table, side game.Side, card Card) {
	army := &s.Armies[side]
	e := scene.Event{Kind: scene.EventDraw, Side: army.ID, Text: army.Name + " draws a card."}
	t.Note(scene.Except(side.Viewer()), e)
	e.Text, e.Card = army.Name+" draws "+card.String()+".", card.Face().key
	t.Note(scene.Only(side.Viewer()), e)
}

func (s *State) noteCard(t Table) {
	turn, face := &s.Turn, s.Turn.Played.Face()
	text := face.name
	switch {
	case turn.Acts == NoCard:
		text += ", with nothing to copy"
	case turn.Acts != turn.Played:
		text += " as " + turn.Acts.String()
	}
	s.note(t, s.Active, scene.Event{Kind: scene.EventCard, Card: face.key, Rule: face.rule}, "%s plays %s.", s.Armies[s.Active].Name, text)
	if acts := turn.Acts.Face(); turn.Fallback && !acts.leaders {
		tell(t, "CCA-85", "With no %s on the field, it orders any one unit.", acts.kind)
	}
}

func (s *State) noteOrders(t Table) {
	var names []string
	for h := range s.Turn.Ordered.All {
		names = append(names, s.yours(h))
	}
	for h := range s.Turn.LeadersToMove.All {
		names = append(names, s.leaderOn(h)+" on "+h.String())
	}
	if len(names) == 0 {
		names = []string{"nobody"}
	}
	s.note(t, s.Active, scene.Event{Kind: scene.EventOrder, Rule: "CCA-19"}, "%s orders %s.", s.Armies[s.Active].Name, words.List(names, "and"))
}

func (s *State) noteRally(t Table, at Hex) {
	e := scene.Event{Kind: scene.EventNote, Rule: "CCA-107", Piece: s.pieceAt(at), Path: []string{at.String()}}
	s.note(t, s.Active, e, "%s rally to %s.", s.nameAt(at), words.Count(s.Blocks(at), "block", "blocks"))
}

func (s *State) noteMove(t Table, to Hex, path []string, verb, rule string) {
	e := scene.Event{Kind: scene.EventMove, Rule: rule, Piece: s.pieceAt(to), Path: path}
	s.note(t, s.Active, e, "%s %s from %s to %s.", s.unitName(s.unitAt[to]), verb, path[0], to)
}

func (s *State) noteLeaderMove(t Table, to Hex, path []string) {
	e := scene.Event{Kind: scene.EventMove, Rule: "CCA-23", Piece: s.picture.leaderIDs[s.leaderAt[to]], Path: path}
	s.note(t, s.Active, e, "%s moves from %s to %s.", s.leaderOn(to), path[0], s.place(to))
}

// place is where a leader ends: a hex, or the unit that he joins there.
func (s *State) place(h Hex) string {
	if s.unitAt[h] != 0 {
		return "the " + s.yours(h)
	}
	return h.String()
}

func (s *State) noteDeclared(t Table, mode Mode) {
	c := &s.Combat
	e := scene.Event{Kind: scene.EventAttack, Rule: "CCA-40", Piece: s.pieceAt(c.From), Path: []string{c.From.String(), c.To.String()}}
	verb := "attack"
	switch {
	case mode == Shooting:
		e.Kind, e.Rule, verb = scene.EventFire, "CCA-35", "fire at"
	case c.Bonus:
		e.Rule, verb = "CCA-47", "press on against"
	}
	s.note(t, s.Active, e, "%s %s %s.", s.nameAt(c.From), verb, s.nameAt(c.To))
}

func (s *State) noteReaction(t Table, verb Verb) {
	side := s.Active.Other()
	if verb == Evade {
		s.note(t, side, scene.Event{Kind: scene.EventNote, Rule: "CCA-41", Piece: s.pieceAt(s.Combat.To)}, "%s choose to evade.", s.nameAt(s.Combat.To))
		return
	}
	s.note(t, side, scene.Event{Kind: scene.EventCard, Rule: "CCA-44", Card: FirstStrike.Face().key}, "%s plays First Strike.", s.Armies[side].Name)
}

func (s *State) noteGuard(t Table, at Hex) {
	s.note(t, s.Owner(at), scene.Event{Kind: scene.EventNote, Rule: "HIM-5", Piece: s.pieceAt(at)}, "%s cancels one sword.", s.leaderOn(at))
}

func (s *State) noteIgnored(t Table, flags int) {
	c := &s.Combat
	var why reasons
	s.ignorable(c.Roller, c.Subject, c.Mode, c.Guarded, &why)
	e := scene.Event{Kind: scene.EventNote, Rule: "CCA-50", Piece: s.pieceAt(c.Subject), Modifiers: why}
	s.note(t, s.Owner(c.Subject), e, "%s ignore %s.", s.nameAt(c.Subject), words.Count(flags, "flag", "flags"))
}

func (s *State) noteFallBack(t Table, a Action, kind string) {
	e := scene.Event{Kind: scene.EventRetreat, Rule: "CCA-52", Piece: s.pieceAt(a.To), Path: a.cells()}
	if kind == AskEvade {
		e.Rule = "CCA-42"
	}
	s.note(t, s.Owner(a.To), e, "%s %s from %s to %s.", s.unitName(s.unitAt[a.To]), kind, a.From, a.To)
}

func (s *State) noteShortfall(t Table, at Hex, short int) {
	e := scene.Event{Kind: scene.EventNote, Rule: "CCA-53", Piece: s.pieceAt(at)}
	s.note(t, s.Owner(at), e, "%s are blocked, %s short of their retreat.", s.nameAt(at), words.Count(short, "hex", "hexes"))
}

func (s *State) noteLoss(t Table, id UnitID, at Hex, lost int) {
	e := scene.Event{Kind: scene.EventLoss, Rule: "CCA-34", Piece: s.picture.unitIDs[id], Path: []string{at.String()}}
	fate := "and are eliminated"
	if left := s.units[id].blocks; left > 0 {
		fate = fmt.Sprintf("and have %d left", left)
	}
	s.note(t, s.roster[id].Side, e, "%s on %s lose %s %s.", s.unitName(id), at, words.Count(lost, "block", "blocks"), fate)
}

func (s *State) noteFall(t Table, id LeaderID, at Hex, rule string) {
	fate := "is killed"
	if rule == "CCA-74" {
		fate = "has no way out, and is killed"
	}
	e := scene.Event{Kind: scene.EventLoss, Rule: rule, Piece: s.picture.leaderIDs[id], Path: []string{at.String()}}
	s.note(t, s.staff[id].side, e, "%s %s.", s.picture.leaderNames[id], fate)
}

func (s *State) noteEscape(t Table, id LeaderID, a Action) {
	e := scene.Event{Kind: scene.EventRetreat, Rule: "CCA-74", Piece: s.picture.leaderIDs[id], Path: a.cells()}
	if a.Verb == Leave {
		s.note(t, s.staff[id].side, e, "%s leaves the field.", s.picture.leaderNames[id])
		return
	}
	s.note(t, s.staff[id].side, e, "%s evades from %s to %s.", s.picture.leaderNames[id], a.From, s.place(a.To))
}

func (s *State) noteBanners(t Table, side game.Side, banners int, rule string) {
	army := &s.Armies[side]
	gain := "a banner"
	if banners > 1 {
		gain = words.Count(banners, "banner", "banners")
	}
	s.note(t, side, scene.Event{Kind: scene.EventScore, Rule: rule}, "%s gains %s: %d of %d.", army.Name, gain, s.Banners[side], army.Banners)
}
