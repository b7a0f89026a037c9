package hannibal

import (
	"slices"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
)

func (s *State) refuse(rule, text string, a about) error {
	return &game.Refusal{Reason: s.fill(text, a), Rule: rule}
}

// Check implements [game.Rules]. No question is open, so it only explains.
func (s *State) Check(q Question, a Action) error {
	switch {
	case q.Kind == AskCard && a.Verb <= Discard:
		return s.whyNotPlay(q.Side, a)
	case q.Kind == AskGeneral && a.Verb == Name:
		return s.whyNotActivate(a.Who)
	case q.Kind == AskMarch && (a.Verb == Move || a.Verb == Sail || a.Verb == Dock):
		return s.whyNotGo(a)
	case q.Kind == AskMarch && a.Verb == Besiege:
		return game.Refuse("HAN-64", "A siege roll needs 3 units outside an enemy city or a hostile tribe that has not been tried under this card.")
	case q.Kind == AskMarch && a.Verb.IsDial():
		return whyNotTake(&s.March.Muster, a)
	case a.Verb.IsDial() && slices.Contains([]string{AskAvoid, AskIntercept, AskWalls, AskDivide, AskRefuge}, q.Kind):
		return whyNotTake(&s.Muster, a)
	case q.Kind == AskAvoid && a.Verb == Avoid:
		return game.Refuse("HAN-44", "A force avoids battle along one road, to a space with no enemy units, marker or hostile tribe, and not the way the enemy came.")
	case q.Kind == AskMarker && a.Verb == Choose:
		return s.whyNotMark(q.Side, a.At)
	case q.Kind == AskArmy:
		return s.whyNotEnrol(q.Side, a)
	case q.Kind == AskForfeit && a.Verb == Choose && s.Task.Rule == "LINK-22":
		return game.Refuse("LINK-22", "Give up one of your plain markers in a province that sent allies to this battle.")
	case q.Kind == AskForfeit && a.Verb == Choose:
		return game.Refuse(s.Task.Rule, "Only your own plain markers can be given up: not cities or tribes.")
	case q.Kind == AskDefend && a.Verb == Lay && a.As != s.Duel.Led:
		return game.Refuse("HAN-52", "Only a %s, or a Reserve played as one, matches this attack.", tacticNames[s.Duel.Led])
	case q.Kind == AskAttack && a.Verb == Withdraw:
		return game.Refuse("HAN-54", "A withdrawal needs a general, a card in hand and a safe space one road away.")
	}
	return nil
}

// Why implements [game.Presenter].
func (s *State) Why(q Question, g scene.Gesture) error {
	at, card := s.spaceNamed(g.Cell), s.cardNamed(g.Card)
	key, isGeneral := strings.CutPrefix(g.Piece, "general-")
	switch who := s.generalNamed(key); {
	case q.Kind == AskCard && card != 0:
		return s.whyNotPlay(q.Side, Action{Verb: Event, Card: card})
	case q.Kind == AskGeneral && isGeneral && who != 0:
		return s.whyNotActivate(who)
	case at == Nowhere || slices.ContainsFunc(q.Options, func(a Action) bool { return a.At == at }):
		return nil
	case q.Kind == AskMarch:
		return s.whyNotGo(Action{Verb: Move, At: at})
	case q.Kind == AskAvoid:
		return s.Check(q, Action{Verb: Avoid, At: at})
	}
	return s.Check(q, Action{Verb: Choose, At: at})
}

func (s *State) whyNotPlay(side game.Side, a Action) error {
	f, it := &s.Cards[a.Card], about{side: side, card: a.Card, n: s.Cards[a.Card].Ops}
	switch {
	case !s.hands[side].Has(a.Card):
		return s.refuse("HAN-16", "You do not hold {card}.", it)
	case s.Claimed && (f.Effect != Campaign || a.Verb == Discard):
		return s.refuse("HAN-15", "You have claimed the first play, and must open by using a Campaign card.", it)
	case a.Verb == Activate:
		return s.refuse("HAN-16", "You have no general with a strategy rating of {n} or less.", it)
	case a.Verb == Mark:
		return s.refuse("HAN-17", "There is nowhere to place a marker.", it)
	case a.Verb == Raise:
		return s.refuse("HAN-18", "Raising troops needs a card of value 3, and a general on your own marker in a province that you control.", it)
	case !f.Serves(side):
		return s.refuse("HAN-16", "Only {enemy} can use the event of {card}. You can still use its value.", it)
	case s.Playable(side, a.Card):
		return nil
	case s.Quick && f.Effect.inBattle():
		return s.refuse("LINK-34", "No card is played in a battle that quick odds settle. You can use only the value of {card}.", it)
	case f.Effect.Counters():
		return s.refuse("HAN-19", "{card} is played out of turn, when its moment comes. Now you can use only its value.", it)
	}
	return s.refuse("HAN-20", "The event of {card} would do nothing now, or its condition is not met.", it)
}

func (s *State) whyNotActivate(g General) error {
	it := about{side: s.Generals[g].Side, who: g, n: s.Strategy(g), card: s.Play.Card}
	switch {
	case it.side != s.Active || s.Posts[g] == 0:
		return s.refuse("HAN-16", "{who} is not one of your generals on the map.", it)
	case s.Ready().Has(g):
		return nil
	case s.Play.Effect == Campaign:
		return s.refuse("HAN-36", "{who} has done all that he can under this card.", it)
	case s.Play.Effect == Charm:
		return s.refuse(it.card.rule(), "{card} cannot activate {who}.", it)
	}
	return s.refuse("HAN-16", "{who} needs a card of value {n} or more.", it)
}

func (s *State) whyNotGo(a Action) error {
	m := &s.March
	here, enemy := m.At.Space(), m.Side.Other()
	it := about{side: m.Side, who: m.Leader, at: a.At, name: count(s.MovesLeft(), "movement point")}
	for g := range m.Force.Generals.All {
		if s.Barred(m.Side, Force{Generals: One(g)}, here).Has(a.At) {
			return s.refuse("HAN-4", "{who} never leaves {name}.", about{who: g, name: regionNames[s.Generals[g].Confined]})
		}
	}
	switch i := slices.IndexFunc(s.Spaces[here].Links, func(l Link) bool { return l.To == a.At }); {
	case a.At == here:
		return s.refuse("HAN-28", "{who} is at {at} already. Halt to stay there.", it)
	case !m.Legal():
		return s.refuse("HAN-23", "This force cannot go on: it would leave a consul with fewer than 5 units.", it)
	case s.Barred(m.Side, m.Force, here).Has(a.At):
		return s.refuse("HAN-75", "Until the deck is reshuffled, {side}'s units may not make that crossing.", it)
	case s.closed().Has(a.At):
		return s.refuse("HAN-76", "During the truce nobody enters a space with enemy units or an enemy marker.", it)
	case m.Force.Count() == 0 && s.Field[enemy].Has(a.At) && a.Verb != Dock:
		return s.refuse("HAN-31", "A general with no units cannot enter a space with enemy units.", it)
	case a.Verb == Dock || a.Verb == Sail && m.At.IsInside() && s.Besieged(here):
		return s.refuse("HAN-38", "Ships carry a force inside only its own city, if it has room; and never into or out of a besieged one.", it)
	case a.Verb == Sail:
		return s.refuse("HAN-37", "A voyage goes from port to port, takes 3 movement points, and needs a card of value 3 or a Campaign.", it)
	case m.At.IsInside() && s.Field[enemy].Has(here):
		return s.refuse("HAN-68", "A garrison cannot march away past enemy units.", it)
	case i >= 0 && !s.Crossable(m.Side, here, s.Spaces[here].Links[i]):
		return s.refuse("HAN-33", "Only a side that holds the cities on both shores can cross that strait.", it)
	}
	return s.refuse("HAN-28", "{who} cannot reach {at} with {name} left.", it)
}

func whyNotTake(m *Muster, a Action) error {
	switch n := int(a.N); {
	case a.Verb == Bring && m.Stack.Generals.Has(a.Who) && !m.Pool.Generals.Has(a.Who):
		return game.Refuse("HAN-22", "That general cannot come: he is senior, or has done all that he can.")
	case a.Verb == Take && n > m.most && m.Leader == 0:
		return game.Refuse("HAN-35", "The walls have room for only %s.", count(m.most, "unit"))
	case a.Verb == Take && n > m.most:
		return game.Refuse("HAN-28", "At most %d units move together.", m.most)
	case a.Verb == Take && n > m.Pool.Count():
		return game.Refuse("HAN-28", "Only %s here can go.", count(m.Pool.Count(), "unit"))
	case a.Verb == Take && (n < m.least || n > m.Stack.Count()-m.keep):
		return game.Refuse("HAN-41", "An interception needs a unit, and a subordinate must leave his commander one.")
	case m.consuls&m.Stack.Generals != 0 && (a.Verb == Take && n != m.Force.Count() || a.Verb == Leave && m.consuls.Has(a.Who)):
		return game.Refuse("HAN-23", "Rome may not choose to leave a consul with fewer than 5 units.")
	}
	return nil
}

func (s *State) whyNotMark(side game.Side, at Space) error {
	switch it := (about{at: at}); {
	case s.Held[side].Has(at):
		return s.refuse("HAN-17", "{at} is yours already.", it)
	case !s.Plain().Has(at):
		return s.refuse("HAN-17", "Markers cannot win over a city or a tribe: {at} must be besieged.", it)
	case s.Field[side.Other()].Has(at):
		return s.refuse("HAN-17", "There are enemy units at {at}.", it)
	case s.Field[side].Has(at):
		return s.refuse("HAN-76", "No marker is flipped during the truce.", it)
	}
	return s.refuse("HAN-17", "You can flip an enemy marker only where you have units.", about{})
}
