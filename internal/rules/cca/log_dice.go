package cca

import (
	"fmt"

	"punica/internal/scene"
	"punica/internal/words"
)

// This file words each roll: its dice, what each did, and every modifier by name.

// dice says what each face of a throw adds to those counted before it, and returns the new score.
func (k Strike) dice(before Tally, faces []uint8) ([]scene.Die, Score) {
	dice := make([]scene.Die, len(faces))
	again, score := before != Tally{}, k.Score(&before)
	for i, f := range faces {
		face, was := Face(f), score
		before[face]++
		score = k.Score(&before)
		dice[i] = scene.Die{Face: face.String(), Again: again}
		switch {
		case score.Hits > was.Hits:
			dice[i].Effect = scene.DieHit
		case score.Flags > was.Flags:
			dice[i].Effect = scene.DieFlag
		case face == Sword && k.Swords, face == k.Class && !k.AtLeader, face == Helmet && k.Helmets > 0:
			dice[i].Effect = scene.DieCancelled
		}
	}
	return dice, score
}

func (k Strike) result(sc Score) string {
	switch {
	case k.AtLeader && sc.Hits > 0:
		return "He is hit"
	case sc.Hits > 0 && sc.Flags > 0:
		return words.Count(sc.Hits, "hit", "hits") + " and " + words.Count(sc.Flags, "flag", "flags")
	case sc.Hits > 0:
		return words.Count(sc.Hits, "hit", "hits")
	case sc.Flags > 0:
		return words.Count(sc.Flags, "flag", "flags")
	}
	return "No effect"
}

// rollEvent describes a throw from one hex at another.
func (s *State) rollEvent(from, to Hex, k Strike, before Tally, faces []uint8, rule string) scene.Event {
	dice, score := k.dice(before, faces)
	return scene.Event{Kind: scene.EventRoll, Rule: rule, Piece: s.pieceAt(from), Path: []string{from.String(), to.String()},
		Dice: dice, Result: k.result(score)}
}

func (s *State) noteStrike(t Table, from, to Hex, mode Mode, before Tally, faces []uint8) {
	var why reasons
	e := s.rollEvent(from, to, s.strike(from, to, mode, &why), before, faces, "CCA-32")
	verb := "roll"
	switch {
	case before != Tally{}:
		verb, e.Rule, why = "roll again with", "CCA-61", nil
		e.Result += " in all"
	case mode == BattlingBack:
		verb, e.Rule = "battle back with", "CCA-43"
	case mode == StrikingFirst:
		verb, e.Rule = "strike first with", "CCA-44"
	}
	e.Modifiers = why
	s.note(t, s.Owner(from), e, "%s %s %s.", s.unitName(s.unitAt[from]), verb, words.Count(len(faces), "die", "dice"))
}

func (s *State) noteRampageRoll(t Table, from, to Hex, faces []uint8) {
	e := s.rollEvent(from, to, s.rampageStrike(to), Tally{}, faces, "CCA-63")
	s.note(t, s.Owner(from).Other(), e, "The rampage strikes at %s.", s.nameAt(to))
}

func (s *State) noteEscapeRoll(t Table, leader, guard Hex, faces []uint8) {
	e := s.rollEvent(guard, leader, Strike{AtLeader: true, Helmets: unlimited}, Tally{}, faces, "CCA-75")
	s.note(t, s.Owner(guard), e, "%s roll at %s as he slips through.", s.nameAt(guard), s.leaderOn(leader))
}

func (s *State) noteCheck(t Table, at Hex, faces []uint8, hit bool) {
	e := scene.Event{Kind: scene.EventRoll, Rule: "CCA-71", Piece: s.picture.leaderIDs[s.leaderAt[at]], Path: []string{at.String()}, Result: "He survives"}
	var effect scene.DieEffect
	if hit {
		e.Result, effect = "He is hit", scene.DieHit
	}
	for _, f := range faces {
		e.Dice = append(e.Dice, scene.Die{Face: Face(f).String(), Effect: effect})
	}
	s.note(t, s.Owner(at).Other(), e, "Casualty check for %s: %s would kill him.", s.leaderOn(at), words.Count(len(faces), "helmet", "helmets"))
}

func (s *State) noteCommandRoll(t Table, faces []uint8) {
	e := scene.Event{Kind: scene.EventRoll, Rule: "CCA-108"}
	if s.rallying() {
		e.Rule = "CCA-107"
	}
	for _, f := range faces {
		die := scene.Die{Face: Face(f).String()}
		if Face(f) <= Helmet {
			die.Effect = scene.DieHit
		}
		e.Dice = append(e.Dice, die)
	}
	e.Result = words.Sentence(s.diceLeft())
	e.Modifiers = []scene.Modifier{{Name: "Command", Effect: words.Count(len(faces), "die", "dice"), Rule: "CCA-14"}}
	s.note(t, s.Active, e, "%s rolls for %s.", s.Armies[s.Active].Name, s.Turn.Acts)
}

// diceLeft words the Rally or Spartacus dice that can still be used.
func (s *State) diceLeft() string {
	var uses []string
	for face := range Helmet {
		if n := s.Turn.Dice[face]; n > 0 {
			uses = append(uses, fmt.Sprintf("%d %s", n, face))
		}
	}
	if n := s.Turn.Dice[Helmet]; n > 0 {
		uses = append(uses, fmt.Sprintf("%d of any class", n))
	}
	if len(uses) == 0 {
		return "none of use"
	}
	return words.List(uses, "and")
}
