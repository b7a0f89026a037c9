package hannibal

import (
	"slices"

	"punica/internal/game"
	"punica/internal/rules/dba"
	"punica/internal/words"
)

// The fixed settings of the standing orders.
const (
	always = "always"
	never  = "never"
	armed  = "armed"
	hold   = "hold"
)

// orderEarlyWeather covers the windows for Bad Weather that a later one is sure to follow.
const orderEarlyWeather = "bad_weather_early"

var alwaysOrNever = []game.Setting{{Value: always, Label: "Always"}, {Value: never, Label: "Never"}}

// reactions are keyed by the kind of their question. Between people each wait is a change of seat, so fewer are asked.
var reactions = []game.Order{
	{Key: AskIntercept, Title: "Intercept", Rule: "HAN-41", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.AskMe, Help: "When an enemy moves next to one of your armies."},
	{Key: AskAvoid, Title: "Avoid battle", Rule: "HAN-44", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.AskMe, Help: "When an enemy army reaches one of your generals."},
	{Key: AskWalls, Title: "Man the walls", Rule: "HAN-35", Solo: game.AskMe, Shared: game.Judge, Help: "Who goes inside when an enemy army reaches your city."},
	{Key: AskPursue, Title: "Pursue", Rule: "HAN-46", Fixed: alwaysOrNever, Solo: always, Shared: always, Help: "When the enemy avoids battle and you have movement left."},
	{Key: AskStrip, Title: "Remove markers on the march", Rule: "CARD-28", Fixed: alwaysOrNever, Solo: always, Shared: always,
		Help: "When Hanno, or Hannibal under his card, can remove a Roman marker."},
	{Key: AskCommander, Title: "Commander", Rule: "HAN-21", Solo: game.Judge, Shared: game.Judge, Help: "Who commands when generals of equal rank come together."},
	{Key: AskSwap, Title: "Consuls' command", Rule: "HAN-25", Fixed: alwaysOrNever, Solo: game.Judge, Shared: game.Judge,
		Help: "Whether Carthage calls for the command roll when both consuls attack."},
	{Key: AskCharge, Title: "Elephant charge", Rule: "HAN-51", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.Judge, Help: "When you have elephants in a battle."},
	{Key: AskAttack, Title: "Lead battle cards", Rule: "HAN-52", Solo: game.AskMe, Shared: game.AskMe, Help: "Which card to attack with, or whether to withdraw."},
	{Key: AskDefend, Title: "Match battle cards", Rule: "HAN-52", Solo: game.AskMe, Shared: always, Help: "When the enemy leads a battle card.",
		Fixed: []game.Setting{{Value: always, Label: "Whenever I can"}}},
	{Key: AskSeize, Title: "Counterattack", Rule: "HAN-52", Fixed: alwaysOrNever, Solo: game.Judge, Shared: game.Judge, Help: "When you may try to take over the attack."},
	{Key: AskCancel, Title: "Stop a withdrawal", Rule: "HAN-53", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.Judge, Help: "When the enemy is about to break off a battle."},
	{Key: AskLosses, Title: "Losses", Rule: "HAN-62", Solo: game.Judge, Shared: game.Judge, Help: "Whether to lose elephants or other units, where you may choose."},
	{Key: AskRetreat, Title: "Retreat", Rule: "HAN-57", Solo: game.AskMe, Shared: game.AskMe, Help: "Where a beaten or withdrawing army goes."},
	{Key: AskForfeit, Title: "Give up markers", Rule: "HAN-61", Solo: game.AskMe, Shared: game.AskMe, Help: "Which markers to remove after a defeat or a bad year."},
	{Key: AskClaim, Title: "Claim the first play", Rule: "HAN-15", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.AskMe,
		Help: "Whether Rome opens a turn with a Campaign card. Between people you are asked whatever you hold."},
	{Key: AskReplay, Title: "After a lost messenger", Rule: "CARD-55", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.Judge,
		Help: "Whether the enemy must play again after taking your card."},
}

// The keys of the orders that say how battles on the table are settled. In a small one, either side has under smallArmy units.
const (
	orderSmall = "small_battles"
	orderLarge = "large_battles"
	smallArmy  = 4
)

var linkOrders = []game.Order{
	game.SettleOrder(orderLarge, "Large battles", "How a battle is settled when both sides have 4 units or more.", "LINK-1"),
	game.SettleOrder(orderSmall, "Small battles", "How a battle is settled when either side has under 4 units.", "LINK-1"),
	{Key: AskArmy, Title: "Pick the army", Rule: "LINK-3", Solo: game.AskMe, Shared: game.AskMe,
		Help: "Which elements your units become. You are not asked for a battle that your orders leave to the computer or to quick odds."},
}

func (s *State) settleOrder() string {
	if field := s.Battle.At.Outside(); min(s.UnitsAt(Rome, field).Count(), s.UnitsAt(Carthage, field).Count()) < smallArmy {
		return orderSmall
	}
	return orderLarge
}

// idle reports whether the options leave an order nothing to decide.
func (s *State) idle(o game.Order) bool {
	return o.Key == AskReplay && !s.MessengerReplay || s.OnTable && slices.Contains([]string{AskCharge, AskAttack, AskDefend, AskSeize, AskCancel}, o.Key)
}

var triggers = [effects]string{
	HostileTribes: "When an enemy force enters the tribes' land.", Maharbal: "When you lead in a battle, or must match a Double Envelopment.",
	Spy: "When a battle starts.", AlliesDesert: "When a battle starts in which the enemy has those allies.",
	BadWeather: "At the last moment at which an enemy's long march can be cut short.", Fright: "When elephants charge.",
	AllyDeserts: "Once battle cards are dealt.", Storms: "When an enemy army puts to sea.",
}

func cardOrder(key, title, rule, help string) game.Order {
	return game.Order{Key: key, Title: title, Rule: rule, Solo: game.AskMe, Shared: hold,
		Fixed: []game.Setting{{Value: armed, Label: "Armed: play it at the first chance"}, {Value: hold, Label: "Hold it back"}},
		Help:  help + " Arming it causes no pause. Between people, being asked stops the game at each chance, whether or not you hold it."}
}

func (e Effect) key() string { return effectNames[e-1] }

// Orders implements [game.Standing]. Each kind of counter card in the deck has one.
func (s *State) Orders() []game.Order {
	orders := slices.DeleteFunc(slices.Clone(reactions), s.idle)
	for e := HostileTribes; e < effects; e++ {
		c := s.Having[e].First()
		if c == 0 || s.OnTable && e.inBattle() && (s.Quick || e != AlliesDesert) {
			continue
		}
		titles := slices.Compact(namesOf(s.Having[e], func(c Card) string { return s.Cards[c].Name }))
		orders = append(orders, cardOrder(e.key(), words.List(titles, "or"), c.rule(), triggers[e]))
		if e == BadWeather {
			early := cardOrder(orderEarlyWeather, titles[0]+", early", "HAN-74", "At the earlier steps of that march, before you see where it leads.")
			early.Solo = hold
			orders = append(orders, early)
		}
	}
	if s.OnTable && !s.Quick {
		return slices.Concat(linkOrders, orders, dba.CampaignOrders())
	}
	return orders
}

// WeatherCanWait reports whether the named step can bring no roll, card or battle, so that Bad Weather will be offered again.
func (s *State) WeatherCanWait() bool {
	m := &s.March
	enemy, to := m.Side.Other(), m.Next.To
	return to != Nowhere && (m.Next.Way == Road || m.Next.Way == Strait) &&
		!s.Watched(enemy).Or(s.Occupied(enemy)).Or(s.SpacesOf(s.Staff[enemy])).Has(to) && s.couldHold(enemy, s.covering(HostileTribes, to)) == 0
}

// Topics implements [game.Standing].
func (s *State) Topics(q Question) (topics []game.Topic) {
	switch q.Kind {
	case AskCounter:
		for e := HostileTribes; e < effects; e++ {
			if cards := s.Window & s.Having[e]; cards != 0 {
				topic := game.Topic{Key: e.key(), Moot: cards&s.hands[q.Side] == 0}
				if e == BadWeather && s.WeatherCanWait() {
					topic.Key = orderEarlyWeather
				}
				topics = append(topics, topic)
			}
		}
		return topics
	case AskAttack, AskDefend:
		topics = []game.Topic{{Key: q.Kind}}
		for c := range s.Window.All {
			topics = append(topics, game.Topic{Key: s.Cards[c].Effect.key(), Moot: !s.hands[q.Side].Has(c)})
		}
		return topics
	case AskSteal:
		return []game.Topic{{Key: AllyDeserts.key()}}
	case AskArmy:
		return []game.Topic{{Key: AskArmy, Settle: s.settleOrder()}}
	case AskClaim:
		return []game.Topic{{Key: AskClaim, Moot: len(q.Options) == 1}}
	case AskWithdraw, AskRefuge:
		return []game.Topic{{Key: AskRetreat}}
	case AskWalls:
		if q.Side == s.Active {
			return nil
		}
	}
	if slices.ContainsFunc(reactions, func(o game.Order) bool { return o.Key == q.Kind }) {
		return []game.Topic{{Key: q.Kind}}
	}
	return nil
}

// Obeys implements [game.Standing].
func (s *State) Obeys(q Question, a Action, key, setting string) bool {
	switch {
	case setting == armed || setting == hold:
		plays := a.Verb == Counter && (s.Cards[a.Card].Effect.key() == key || key == orderEarlyWeather)
		return plays == (setting == armed)
	case q.Kind == AskDefend:
		return a.Verb == Lay || a.Verb == Counter || q.Options[0].Verb != Lay
	case setting == always:
		return a.Verb == Yes || a.Verb == Avoid
	}
	return a.Verb == No || a.Verb == Decline
}
