package dba

import (
	"slices"

	"punica/internal/game"
)

// The keys of the standing orders. A window that opens at every fight has one for when it matters and one for the rest.
const (
	orderSave     = "chip_save"
	orderGuard    = "chip_guard"
	orderReroll   = "chip_reroll"
	orderBoost    = "chip_boost"
	orderSeize    = "seize"
	orderExtra    = "extra_order"
	orderPips     = "pip_dice"
	orderWithdraw = "withdraw"
	orderSlip     = "withdraw_early"
	orderHinder   = "hinder"
	orderHalt     = "halt"
	orderCards    = "battle_cards"
	orderFright   = "elephant_fright"
	orderAim      = "aim"
)

var (
	always        = game.Setting{Value: "always", Label: "Always"}
	never         = game.Setting{Value: "never", Label: "Never"}
	alwaysOrNever = []game.Setting{always, never}
	onlyNever     = []game.Setting{never}
)

var standingOrders = []game.Order{
	{Key: orderSave, Title: "Chip: a loss in my bound", Rule: "CAN-12", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.AskMe,
		Help: "Spend a chip to roll a fight again when the dice would destroy your element."},
	{Key: orderGuard, Title: "Chip: a loss in the enemy's bound", Rule: "CAN-12", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.Judge,
		Help: "The same, in a fight that the enemy picks."},
	{Key: orderReroll, Title: "Chip: any other roll", Rule: "CAN-12", Fixed: onlyNever, Solo: never.Value, Shared: never.Value,
		Help: "Spend a chip to roll a fight again when your element is in no danger."},
	{Key: orderBoost, Title: "Chip: +1 in the enemy's bound", Rule: "CAN-13", Fixed: onlyNever, Solo: never.Value, Shared: never.Value,
		Help: "Spend a chip before the dice of a fight that the enemy picks. In your own bound it is offered with each fight."},
	{Key: orderSeize, Title: "Seize the initiative", Rule: "CAN-10", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.AskMe,
		Help: "When you lose the roll and hold an initiative chip."},
	{Key: orderExtra, Title: "Extra order in the enemy's bound", Rule: "CAN-11", Fixed: onlyNever, Solo: never.Value, Shared: never.Value,
		Help: "Just before and just after the enemy's orders. In your own bound it is a button."},
	{Key: orderPips, Title: "Hand out PIP dice", Rule: "DBA-H5", Solo: game.AskMe, Shared: game.AskMe,
		Help: "Which general gets which of the commander-in-chief's dice."},
	{Key: orderWithdraw, Title: "Withdraw: when I am losing", Rule: "DBA-H11", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.AskMe,
		Help: "At the start of your bound, once you have lost a sixth of your army and more than the enemy."},
	{Key: orderSlip, Title: "Withdraw: at any other time", Rule: "DBA-H11", Fixed: alwaysOrNever, Solo: never.Value, Shared: never.Value,
		Help: "At the start of each of your bounds but the first. Set this to leave a battle that you do not want."},
	{Key: orderHinder, Title: "Stop a withdrawal", Rule: "DBA-H11", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.AskMe,
		Help: "When the enemy has rolled to withdraw."},
	{Key: orderHalt, Title: "Call off a won battle", Rule: "DBA-H13", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.AskMe,
		Help: "At the start of each of your bounds while the enemy withdraws."},
	{Key: orderCards, Title: "Cards before a battle", Rule: "DBA-H16", Fixed: alwaysOrNever, Solo: game.AskMe, Shared: game.AskMe,
		Help: "Spy, Ally Deserts and Marharbal's Cavalry. Between people you are asked whether or not you hold one, so that a pause betrays nothing."},
	{Key: orderFright, Title: "Elephant Fright", Rule: "DBA-H17", Solo: game.AskMe, Shared: game.Judge,
		Fixed: []game.Setting{{Value: always.Value, Label: "At the first chance"}, never},
		Help:  "Only when enemy elephants have lost a fight and would otherwise recoil."},
	{Key: orderAim, Title: "Pick targets", Rule: "DBA-48", Solo: game.AskMe, Shared: game.Judge,
		Help: "When a shooter has more than one."},
}

// CampaignOrders lists the standing orders that a campaign's battles can call on.
func CampaignOrders() []game.Order {
	return ordersFor(orderPips, orderWithdraw, orderSlip, orderHinder, orderHalt, orderCards, orderFright)
}

func ordersFor(keys ...string) []game.Order {
	return slices.DeleteFunc(slices.Clone(standingOrders), func(o game.Order) bool { return !slices.Contains(keys, o.Key) })
}

// Orders implements [game.Standing]. It leaves out those that the battle can never call on.
func (s *State) Orders() []game.Order {
	var keys []string
	add := func(needed bool, more ...string) {
		if needed {
			keys = append(keys, more...)
		}
	}
	for _, army := range s.Armies {
		for _, g := range army.Generals {
			add(g.AdvantageChips+g.InitiativeChips > 0, orderSave, orderGuard, orderReroll, orderBoost)
			add(g.InitiativeChips > 0, orderSeize, orderExtra)
		}
		add(army.Playable&^ElephantFright != 0, orderCards)
		add(army.Playable&ElephantFright != 0, orderFright)
	}
	add(s.Pools, orderPips)
	add(s.Voluntary, orderWithdraw, orderSlip, orderHinder)
	add(s.Voluntary || s.Beaten || s.Delay > 0, orderHalt)
	add(s.shooters, orderAim)
	return ordersFor(keys...)
}

var topicOf = map[string]string{
	AskBoost: orderBoost, AskReroll: orderReroll, AskSeize: orderSeize, AskExtra: orderExtra, AskPips: orderPips, AskWithdraw: orderSlip,
	AskHinder: orderHinder, AskHalt: orderHalt, AskCard: orderCards, AskDesert: orderCards, AskFright: orderFright, AskAim: orderAim,
}

// Topics implements [game.Standing].
func (s *State) Topics(q Question) []game.Topic {
	key, ok := topicOf[q.Kind]
	switch {
	case q.Kind == AskMove && q.Side != s.Active:
		key = orderExtra
	case !ok:
		return nil
	case q.Kind == AskReroll && s.Impending()[s.own(&s.Combat, q.Side)] == Dies:
		if key = orderSave; q.Side != s.Active {
			key = orderGuard
		}
	case q.Kind == AskWithdraw:
		size, lost := s.Strength(q.Side, -1)
		if _, theirs := s.Strength(q.Side.Other(), -1); 6*lost >= size && lost > theirs {
			key = orderWithdraw
		}
	}
	return []game.Topic{{Key: key, Moot: s.Combat.Card&^s.Hosts[q.Side].Held != 0}}
}

// Impending returns what the dice of the combat in hand would do to each of the two.
func (s *State) Impending() [2]Effect {
	k := s.Prospects(&s.Combat, nil)
	return k.Settle(s.Combat.Dice)
}

// Obeys implements [game.Standing].
func (s *State) Obeys(q Question, a Action, _, setting string) bool {
	if q.Kind == AskDesert {
		return true // the setting was about the card, and the computer picks who goes
	}
	if setting == always.Value {
		return a == q.Options[0]
	}
	return a.Verb == Pass
}
