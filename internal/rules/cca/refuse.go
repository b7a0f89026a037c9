package cca

import (
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// This file says why something is not allowed. What is allowed is decided by the menus alone.

var refuse = game.Refuse

// Check implements [game.Rules].
func (s *State) Check(q Question, a Action) error {
	switch kind := q.Kind; {
	case kind == AskRetreat, kind == AskEvade, kind == AskEscape:
		return s.checkPath(kind, a)
	case kind == AskCard && a.Verb == Play:
		return refuse("CCA-15", "You do not hold %s.", a.Card())
	case kind == AskOrder && (a.Verb == Order || a.Verb == OrderLeader || a.Verb == RallyUnit):
		if s.rallying() != (a.Verb == RallyUnit) {
			return nil
		}
		return s.whyNotOrder(a.From, a.Verb == OrderLeader)
	case kind == AskMove && (a.Verb == Move || a.Verb == MoveLeader):
		return s.whyNotMove(a.From, a.To, a.Verb == MoveLeader)
	case kind == AskMove && (a.Verb == Attack || a.Verb == Fire):
		return s.movesFirst()
	case kind == AskBattle && (a.Verb == Move || a.Verb == MoveLeader):
		return refuse("CCA-15", "No ordinary move comes after the battles have begun.")
	case kind == AskBattle && a.Verb == Done:
		return refuse("CCA-10", "The %s have charged, and must attack first.", s.yours(s.Charging().First()))
	case kind == AskBattle && (a.Verb == Attack || a.Verb == Fire):
		return s.whyNotBattle(a)
	case kind == AskBonus && a.Verb == Attack && a.From == s.Combat.Subject:
		return s.whyNotBonus(a.To)
	case kind == AskExtra && a.Verb == Advance && a.From == s.Combat.Subject:
		return s.whyNotExtraHex(a.To)
	case kind == AskReact && a.Verb == Evade:
		if c := &s.Combat; !s.KindAt(c.To).Evades(s.KindAt(c.From)) {
			return refuse("CCA-41", "%s cannot evade %s.", words.Sentence(s.KindAt(c.To).Name), s.KindAt(c.From).Name)
		}
		return refuse("CCA-41", "There is no free hex behind the unit to evade into.")
	case kind == AskReact && a.Verb == StrikeFirst && s.hands[q.Side][FirstStrike] == 0:
		return refuse("CCA-44", "You do not hold First Strike.")
	case kind == AskFlags && a.Verb == Ignore:
		return refuse("CCA-50", "The unit can ignore %s at most.", words.Count(int(q.Options[0].N), "flag", "flags"))
	}
	return nil
}

// Why implements [game.Presenter].
func (s *State) Why(q Question, g scene.Gesture) error {
	at, leader := s.find(g.Piece)
	to, aimed := ParseHex(g.Cell)
	switch kind := q.Kind; {
	case g.Card != "" && kind != AskCard && q.Side == s.Active:
		return refuse("CCA-15", "You play one card a turn, and this turn's is %s.", s.Turn.Played)
	case kind == AskCard && g.Card == "":
		return refuse("CCA-15", "Play a card first: it says which of your units may act.")
	case kind == AskRetreat && aimed, kind == AskEvade && aimed, kind == AskEscape && aimed:
		return s.pathRule(kind)
	case kind == AskBonus && aimed:
		return s.whyNotBonus(to)
	case kind == AskExtra && aimed:
		return s.whyNotExtraHex(to)
	case at == Off:
	case kind == AskOrder:
		return s.whyNotOrder(at, leader)
	case kind == AskMove && s.Owner(at) != s.Active, kind == AskMove && aimed && s.Owner(to) == s.Active.Other():
		return s.movesFirst()
	case kind == AskMove && aimed:
		return s.whyNotMove(at, to, leader)
	case kind == AskMove:
		return s.whyNotMove(at, Off, leader)
	case kind == AskBattle && s.Owner(at) != s.Active:
		return refuse("CCA-30", "Pick one of your ordered units first, then a target within its reach.")
	case kind == AskBattle && leader:
		return refuse("CCA-70", "A leader never rolls dice himself.")
	case kind == AskBattle && aimed && s.Owner(to) != s.Active.Other():
		return refuse("CCA-15", "The moves are over. Pick an enemy, or end the turn.")
	case kind == AskBattle && aimed:
		return s.whyNotTarget(at, to)
	case kind == AskBattle:
		return s.whyNotTarget(at, Off)
	}
	return nil
}

func (s *State) movesFirst() error {
	if s.Phase == MovingAgain {
		return refuse("CCA-106", "The shooting is over: only the second moves are left.")
	}
	return refuse("CCA-15", "All moves come before any battle. Press Done moving, then attack.")
}

// notYours refuses a hex that lacks the active side's unit, or leader.
func (s *State) notYours(at Hex, leader bool) error {
	switch {
	case s.Owner(at) == s.Active.Other():
		return refuse("CCA-19", "The piece on %s is the enemy's.", at)
	case leader && s.leaderAt[at] == 0:
		return refuse("CCA-19", "You have no leader on %s.", at)
	case !leader && s.unitAt[at] == 0:
		return refuse("CCA-19", "You have no unit on %s.", at)
	}
	return nil
}

func (s *State) whyNotOrder(at Hex, leader bool) error {
	if err := s.notYours(at, leader); err != nil {
		return err
	}
	turn, face := &s.Turn, s.Turn.Acts.Face()
	switch {
	case face.Method == ByRally && !turn.Fallback && !leader:
		return s.whyNotRally(at)
	case !leader && turn.Ordered.Has(at), leader && turn.OrderedLeaders.Has(at):
		return refuse("CCA-19", "That piece has its order already. Undo takes an order back.")
	case turn.Fallback && face.leaders:
		return refuse("CCA-91", "With no mounted unit, the card orders either your leaders or one unit.")
	case turn.Fallback && leader:
		return refuse("CCA-85", "This order can go only to a unit.")
	case leader && face.Method == ByLeader && s.unitAt[at] != 0:
		return refuse("CCA-104", "Under this card a leader stays with his unit: pick the unit.")
	case leader && face.Method == ByLeader && turn.Given() == 0:
		return refuse("CCA-104", "%s is not in the section that the card is for.", words.Sentence(s.leaderOn(at)))
	case leader && face.Method != ByLeader && !face.leaders:
		return refuse("CCA-20", "%s cannot order a leader. One who is with a unit goes along with it.", face.name)
	case face.Method == BySection:
		return s.whyNotSection(at)
	case !leader && face.takes != nil && !s.KindAt(at).taken[turn.Acts]:
		return refuse(face.rule, "%s is for %s, not for %s.", face.name, face.kind, s.KindAt(at).Name)
	case face.Method == ByLine, face.Method == ByLeader:
		return refuse("CCA-86", "The ordered pieces must be linked: %s is not next to any of them.", at)
	case face.Method == ByDice && leader:
		return refuse("CCA-108", "Only a helmet can order a leader, and none is left.")
	case face.Method == ByDice:
		return refuse("CCA-108", "No %s face or helmet is left for the %s.", s.KindAt(at).Class, s.yours(at))
	}
	return nil
}

func (s *State) whyNotSection(at Hex) error {
	face := s.Turn.Acts.Face()
	var places []string
	ordersThere := false
	for i, place := range []string{"on your left", "in the centre", "on your right"} {
		if s.Edge(s.Active).Section(i).Has(at) {
			places, ordersThere = append(places, place), ordersThere || face.Sections[i] > 0
		}
	}
	if ordersThere {
		return refuse("CCA-87", "%s has no more orders %s.", face.name, words.List(places, "or"))
	}
	return refuse("CCA-87", "%s is %s, where %s gives no orders.", at, words.List(places, "and"), face.name)
}

func (s *State) whyNotRally(at Hex) error {
	switch k := s.KindAt(at); {
	case k.Arm == Elephant || k.Arm == Chariot:
		return refuse("CCA-107", "Elephants and chariots never rally.")
	case s.Lost(at) == 0:
		return refuse("CCA-107", "The %s are at full strength.", s.yours(at))
	case !s.Ralliable().Has(at):
		return refuse("CCA-107", "A unit must be with or next to a leader to rally.")
	default:
		return refuse("CCA-107", "No %s face or helmet is left for the %s.", k.Class, s.yours(at))
	}
}

// whyNotMove explains a move, or with to Off, why the piece has none.
func (s *State) whyNotMove(from, to Hex, leader bool) error {
	if err := s.notYours(from, leader); err != nil {
		return err
	}
	turn := &s.Turn
	switch {
	case leader && !turn.LeadersToMove.Has(from):
		return refuse("CCA-24", "A leader moves by himself only on an order of his own, once, and before his unit moves.")
	case !leader && !turn.Ordered.Has(from):
		return refuse("CCA-15", "The %s have no order this turn.", s.yours(from))
	case !leader && !turn.ToMove.Has(from):
		return refuse("CCA-24", "The %s have moved already, or a leader has just joined them.", s.yours(from))
	case to == Off:
		return refuse("CCA-21", "Every hex that the piece could go to is blocked.")
	case to == from:
		return refuse("CCA-21", "A move cannot end where it began.")
	case leader:
		return s.whyNotLeaderMove(from, to)
	}
	if err := s.whyNotEnter(from, to); err != nil {
		return err
	}
	k, distance := s.KindAt(from), Distance(from, to)
	free, charge := turn.Allowance(k)
	switch {
	case distance > max(free, charge) && turn.Effects().MoveCap > 0:
		return refuse(turn.Acts.Face().rule, "Under %s a unit moves %s at most.", turn.Acts, words.Count(free, "hex", "hexes"))
	case distance > max(free, charge):
		return refuse("CCA-21", "%s is %d hexes away, and %s move %s at most.", to, distance, k.Name, words.Count(max(free, charge), "hex", "hexes"))
	case distance > 1 && s.Works[k.Side.Other()].Has(to):
		return refuse("HIM-22", "Enemy siege works can be entered only from an adjacent hex.")
	case distance > free && !to.Neighbours().Meets(s.Units[k.Side.Other()]):
		return refuse("CCA-10", "%s go that far only in a charge, which must end next to an enemy unit.", words.Sentence(k.Name))
	}
	return refuse("CCA-21", "Every path to %s is blocked, or stopped by terrain.", to)
}

func (s *State) whyNotLeaderMove(from, to Hex) error {
	switch {
	case s.barred[s.Active].Has(to):
		return s.whyBarred(to)
	case s.Owner(to) == s.Active.Other():
		return refuse("CCA-23", "A leader cannot enter an enemy's hex.")
	case s.leaderAt[to] != 0:
		return refuse("CCA-23", "A leader cannot end his move with another.")
	case Distance(from, to) > leaderMove:
		return refuse("CCA-23", "A leader moves %d hexes at most.", leaderMove)
	case Distance(from, to) > 1 && s.Works[s.Active.Other()].Has(to):
		return refuse("HIM-22", "Enemy siege works can be entered only from an adjacent hex.")
	}
	return refuse("CCA-23", "Every path to %s is blocked, or stopped by terrain.", to)
}

// whyNotEnter explains why the unit on one hex cannot stand on another, or returns nil if it can.
func (s *State) whyNotEnter(from, to Hex) error {
	k := s.KindAt(from)
	switch {
	case s.Open(from).Has(to):
		return nil
	case s.barred[k.Side].Has(to):
		return s.whyBarred(to)
	case s.Impassable(k).Has(to):
		return refuse("HIM-23", "%s cannot enter siege works.", words.Sentence(k.Name))
	case s.unitAt[to] == 0 && s.Owner(to) == k.Side:
		return refuse("CCA-21", "A unit that has a leader cannot join another on %s.", to)
	}
	return refuse("CCA-21", "%s is occupied.", to)
}

func (s *State) whyBarred(h Hex) error {
	if s.ground(h).impassable {
		return refuse("CCA-80", "The %s on %s is impassable.", strings.ToLower(s.ground(h).name), h)
	}
	return refuse("HIM-17", "You can never enter the enemy's walls, or a hex next to them.")
}

func (s *State) whyNotExtraHex(to Hex) error {
	if from := s.Combat.Subject; Distance(from, to) == 1 {
		return s.whyNotEnter(from, to)
	}
	return refuse("CCA-46", "Cavalry ride just one hex more.")
}

func (s *State) whyNotBonus(to Hex) error {
	from := s.Combat.Subject
	if Distance(from, to) != 1 || s.Owner(to) != s.Active.Other() {
		return refuse("CCA-47", "A bonus combat is against an adjacent enemy.")
	}
	return s.whyNotClose(from, to)
}

func (s *State) whyNotBattle(a Action) error {
	if err := s.notYours(a.From, false); err != nil {
		return err
	}
	switch adjacent := Distance(a.From, a.To) == 1; {
	case s.Owner(a.To) != s.Active.Other():
		return refuse("CCA-30", "There is no enemy on %s.", a.To)
	case a.Verb == Fire && adjacent:
		return refuse("CCA-35", "An adjacent enemy is fought in close combat, not fired at.")
	case a.Verb == Attack && !adjacent:
		return refuse("CCA-40", "Close combat is against an adjacent enemy.")
	}
	return s.whyNotTarget(a.From, a.To)
}

// whyNotTarget explains why the unit on one hex cannot battle the enemy on another or, with to Off, any.
func (s *State) whyNotTarget(from, to Hex) error {
	turn, k := &s.Turn, s.KindAt(from)
	switch face := turn.Acts.Face(); {
	case !turn.Ordered.Has(from):
		return refuse("CCA-15", "The %s have no order this turn.", s.yours(from))
	case !turn.ToBattle.Has(from):
		return refuse("CCA-30", "The %s have battled already.", s.yours(from))
	case s.spentByMarch(from):
		return refuse("CCA-8", "%s cannot battle after moving %d hexes.", words.Sentence(k.Name), s.Moved(from))
	case s.spentByGround(from):
		return refuse("CCA-80", "%s cannot battle on the turn that they enter the %s.", words.Sentence(k.Name), strings.ToLower(s.ground(from).name))
	case to == Off:
		return refuse("CCA-30", "The %s have no target that they can reach.", s.yours(from))
	case Distance(from, to) == 1 && turn.Effects().NoClose:
		return refuse(face.rule, "There is no close combat under %s.", face.name)
	case Distance(from, to) == 1:
		return s.whyNotClose(from, to)
	case k.Range == 0:
		return refuse("CCA-35", "%s have no missiles, and attack only an adjacent enemy.", words.Sentence(k.Name))
	case turn.Effects().NoFire:
		return refuse(face.rule, "There is no fire under %s.", face.name)
	case s.engaged(from):
		return refuse("CCA-35", "A unit next to an enemy unit cannot fire.")
	case Distance(from, to) > k.Range:
		return refuse("CCA-35", "%s is %d hexes away, and the range of %s is %d.", to, Distance(from, to), k.Name, k.Range)
	case s.terrain[to] == Wall:
		return refuse("HIM-19", "Pieces on the walls cannot be fired at.")
	case !s.Sees(from, to):
		return refuse("CCA-37", "The line of sight from %s to %s is blocked.", from, to)
	}
	return errNoDice
}

var errNoDice = refuse("CCA-31", "The unit would have no dice to roll.")

func (s *State) whyNotClose(from, to Hex) error {
	if k := s.KindAt(from); k.shunned(int(k.Side), s.Works).Has(to) {
		return refuse("HIM-23", "%s cannot attack into siege works.", words.Sentence(k.Name))
	}
	return errNoDice
}

// checkPath admits any legal path, of which the menu holds one for each different outcome.
func (s *State) checkPath(kind string, a Action) error {
	c := &s.Combat
	if kind == AskEscape && slices.Contains(s.escapes(nil, c.Subject, false), a) ||
		kind != AskEscape && slices.Contains(s.retreats(nil, kind, false), a) {
		return nil
	}
	return s.pathRule(kind)
}

func (s *State) pathRule(kind string) error {
	c := &s.Combat
	if kind == AskEscape {
		return refuse("CCA-74", "%s must go 1 to %d hexes toward his own edge, and cannot end with an enemy or another leader.",
			words.Sentence(s.nameAt(c.Subject)), leaderMove)
	}
	rule := "CCA-52"
	if kind == AskEvade {
		rule = "CCA-42"
	}
	return refuse(rule, "The %s must go %s toward their own edge, by free hexes.", s.yours(c.Subject), words.Count(s.mustGo(kind), "hex", "hexes"))
}
