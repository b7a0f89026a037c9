package cca

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"punica/internal/scenario"
)

// maxTroopsDefined bounds one "troops" mapping.
const maxTroopsDefined = 48

const evadesNobody = "nobody"

var (
	troopCodeForm = regexp.MustCompile(`^[A-Z][A-Z0-9]{0,7}$`)
	// evadedWords are what "evades" takes besides codes.
	evadedWords = append([]string{evadesAnyone, evadesNobody}, ArmNames...)
)

func troopCodes(troops []Troop) []string {
	codes := make([]string, len(troops))
	for i, t := range troops {
		codes[i] = t.Code
	}
	return codes
}

// unknownTroop words a code that no type has. It may be a type's name.
func unknownTroop(word string, troops []Troop) string {
	for _, t := range troops {
		if scenario.Index([]string{t.Name, strings.TrimSuffix(t.Name, "s")}, word) >= 0 {
			return fmt.Sprintf("unknown unit type %q; did you mean %s, the code for %s?", word, t.Code, t.Name)
		}
	}
	return scenario.Unknown("unit type", word, troopCodes(troops))
}

// chooseTroop reads the code of one of the types, and reports whether there is one.
func chooseTroop(n *scenario.Node, into *int, troops []Troop) bool {
	code, ok := n.Among(troopCodes(troops)).Word("one unit type")
	i := scenario.Index(troopCodes(troops), code)
	switch {
	case !ok:
	case i < 0:
		n.Errorf("%s", unknownTroop(code, troops))
	default:
		*into = i
	}
	return ok && i >= 0
}

// troops returns the known types with those that a "troops" mapping changes or adds (CCA-13).
// "like" sees only the known ones, so the order of the mapping never matters.
func (r *setupReader) troops(n *scenario.Node, known []Troop) []Troop {
	troops, codes, defined := slices.Clone(known), troopCodes(known), 0
	for key, value := range n.Map().All {
		code, _ := key.Among(codes).Word("a code")
		code = strings.ToUpper(code)
		if !value.Present() {
			continue
		}
		if defined++; defined > maxTroopsDefined {
			key.Errorf("troops defines at most %d types", maxTroopsDefined)
			break
		}
		if !troopCodeForm.MatchString(code) || scenario.Index(evadedWords, code) >= 0 {
			key.Errorf("%v cannot be a type's code: use a letter and up to 7 more letters or digits, and none of %s",
				key, strings.Join(evadedWords, ", "))
			continue
		}
		place := slices.Index(codes, code)
		parent, like := place, value.Inherits().Map().Get("like")
		if place < 0 && value.IsMap() && !like.Present() {
			key.Errorf("%s (a new type needs like, as in {like: MI})", unknownTroop(code, known))
		}
		chooseTroop(like, &parent, known)
		troop := known[max(parent, 0)]
		troop.Code = code
		r.troop(value, &troop)
		if place < 0 {
			troops = append(troops, troop)
		} else {
			troops[place] = troop
		}
	}
	return troops
}

// troop changes the fields of a type that a mapping gives.
func (r *setupReader) troop(n *scenario.Node, t *Troop) {
	m := n.Map()
	m.Get("name").Text(&t.Name, scenario.MaxName)
	var icons []string
	for _, standard := range Troops {
		icons = append(icons, standard.Icon)
	}
	if i := slices.Index(icons, t.Icon); scenario.OneOf(m.Get("icon"), &i, "icon", icons) {
		t.Icon = icons[i]
	}
	scenario.OneOf(m.Get("class"), &t.Class, "class", FaceNames[:Helmet])
	scenario.OneOf(m.Get("arm"), &t.Arm, "arm", ArmNames)

	m.Get("blocks").Int(&t.Blocks, 1, MaxBlocks)
	m.Get("move").Int(&t.Move, 1, MaxMove)
	m.Get("battle_move").Int(&t.BattleMove, 0, MaxMove)
	m.Get("charge").Int(&t.Charge, 0, MaxMove)
	if t.Charge != 0 && t.Charge <= t.Move {
		n.Errorf("%s has move %d and charge %d: a charge is longer than the move, or 0 for none", t.Code, t.Move, t.Charge)
	}
	if reach := m.Get("range"); reach.Int(&t.Range, 0, MaxRange) && t.Range == 1 {
		reach.Errorf("range needs 2 to %d, or 0 for no missiles: an adjacent enemy is fought in close combat", MaxRange)
	}
	r.troopDice(n, t)
	m.Get("retreat").Int(&t.Retreat, 1, MaxMove)
	if evades := m.Get("evades"); evades.Present() {
		t.Evades = r.evades(evades)
	}

	m.Get("swords").Bool(&t.Swords)
	m.Get("bonus").Bool(&t.Bonus)
	m.Get("fresh").Bool(&t.Fresh)
	m.Get("sacred").Bool(&t.Sacred)
	m.Get("hoplite").Bool(&t.Hoplite)
	m.Get("shuns_works").Bool(&t.ShunsWorks)
}

func (*setupReader) troopDice(n *scenario.Node, t *Troop) {
	m := n.Map()
	attack, back := m.Get("attack"), m.Get("back")
	attack.Int(&t.Attack, 1, MaxDice)
	back.Int(&t.Back, 1, MaxDice)
	m.Get("elephant_dice").Int(&t.ElephantDice, 1, MaxDice)
	m.Get("works_fire").Int(&t.WorksFire, 0, MaxDice)
	switch {
	case t.Arm == Elephant && (attack.Present() || back.Present()):
		n.Errorf("%s takes no attack or back: elephants roll their opponent's elephant_dice", t.Code)
	case t.Arm != Elephant && (t.Attack == 0 && !attack.Present() || t.Back == 0 && !back.Present()):
		n.Errorf("%s is no longer an elephant, so it needs attack and back", t.Code)
	}
}

func (r *setupReader) evades(n *scenario.Node) []string {
	var whom []string
	for _, item := range n.List() {
		word, ok := item.Word("anyone, nobody, or a list of arms and unit types")
		if !ok {
			continue
		}
		r.evaded = append(r.evaded, item)
		if i := scenario.Index(evadedWords, word); i >= 0 {
			word = evadedWords[i]
		} else {
			word = strings.ToUpper(word)
		}
		if word != evadesNobody {
			whom = append(whom, word)
		} else if len(n.List()) > 1 {
			item.Errorf("nobody cannot be listed with others")
		}
	}
	slices.Sort(whom)
	return slices.Compact(whom)
}

// checkEvaded checks that each type evades only what exists, on either side.
func (r *setupReader) checkEvaded(troops []Troop) {
	names := slices.Concat(evadedWords, slices.Compact(slices.Sorted(slices.Values(troopCodes(troops)))))
	for _, item := range r.evaded {
		scenario.OneOf(item.Open(), new(int), "attacker to evade", names)
	}
}
