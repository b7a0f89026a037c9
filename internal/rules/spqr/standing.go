package spqr

import (
	"slices"

	"punica/internal/game"
)

// standing is a standing order, and the questions that it answers: those of some kinds, about the units that it covers.
type standing struct {
	game.Order
	kinds  []string
	covers func(*Counter) bool
}

func newOrder(key, title, rule, solo, help string, covers func(*Counter) bool, kinds ...string) standing {
	o := game.Order{Key: key, Title: title, Rule: rule, Help: help, Solo: solo, Shared: pick(solo == game.AskMe, game.Judge, solo),
		Fixed: []game.Setting{{Value: always, Label: "Always"}, {Value: never, Label: "Never"}}}
	return standing{o, kinds, covers}
}

// open makes an order one with no fixed settings.
func (o standing) open() standing {
	o.Fixed = nil
	return o
}

func isSkirmisher(k *Counter) bool { return k.Type == SK }
func isFoot(k *Counter) bool       { return k.Type.Infantry() && k.Type != SK }
func isMounted(k *Counter) bool    { return !k.Type.Infantry() }
func isInfantry(k *Counter) bool   { return k.Type.Infantry() }
func hasPila(k *Counter) bool      { return k.Type == LG }
func hasMissiles(k *Counter) bool  { return k.Type != LG && (k.Missile != Unarmed || k.Screen) }

// Between people nothing waits for the side that is not acting, so an activation needs one hand-over.
var standingOrders = []standing{
	newOrder("withdraw_skirmishers", "Skirmishers withdraw", "SPQR-45", game.Judge, "When an enemy comes within two hexes of your slingers or archers.", isSkirmisher, AskWithdraw),
	newOrder("withdraw_foot", "Light foot withdraw", "SPQR-45", game.Judge, "When a slower enemy comes within two hexes of your velites or other foot.", isFoot, AskWithdraw),
	newOrder("withdraw_cavalry", "Cavalry withdraws", "SPQR-45", game.Judge, "When a slower enemy comes within two hexes of your horse or elephants.", isMounted, AskWithdraw),
	newOrder("turn_foot", "Foot turn to face", "SPQR-37", game.Judge, "When an enemy comes up beside or behind your infantry. It costs at least a hit.", isInfantry, AskTurn),
	newOrder("turn_cavalry", "Cavalry turns to face", "SPQR-37", game.Judge, "When an enemy comes up beside or behind your horse. It is free against infantry.", isMounted, AskTurn),
	newOrder("fire_legionaries", "Legionaries throw", "SPQR-56", always, "When an enemy comes at your legionaries. They have one throw.", hasPila, AskFire),
	newOrder("fire_others", "Others shoot back", "SPQR-56", always, "When an enemy comes at, leaves or shoots at your other missile troops.", hasMissiles, AskFire),
	newOrder("extend", "Extend the line", "SPQR-44", game.Judge, "When an enemy comes within two hexes of your stacks, and they have room to spread out.", (*Counter).legionary, AskExtend),
	newOrder("open_ranks", "Open ranks to elephants", "SPQR-88", game.Judge, "When a lone elephant charges your infantry from the front.", isInfantry, AskOpenRanks),
	newOrder("towers", "Towers shoot", "AFR-21", game.Judge, "When an enemy is in range of a tower.", nil, AskTower),
	newOrder("trump", "Trump the enemy", "SPQR-16", game.AskMe, "When an enemy leader wins another phase, and one of yours could try to take it from him.", nil, AskTrump),
	newOrder("charge", "Light troops charge", "SPQR-59", game.Judge, "When your light foot or horse move up to an enemy.", nil, AskCharge),
	newOrder("volley", "Shoot after moving", "SPQR-50", game.Judge, "When your unit ends its move with an enemy in range.", nil, AskVolley),
	newOrder("plans", "Plan withdrawals", "SPQR-49", never, "At the start of each turn, a good commander may lay secret plans to give ground.", nil, AskPlan, AskPullBack),
	newOrder("leaders", "Leaders in danger", "SPQR-25", game.Judge, "Whether a leader evades an enemy, and whether he goes with a unit that withdraws or routs.", nil, AskEvade, AskFollow).open(),
	newOrder("clash", "Details of shock", "SPQR-64", game.Judge, "Which unit leads a combat, which takes an odd hit, and which advances or pursues.", nil, AskClash, AskHit, AskAdvance, AskPursuer).open(),
	newOrder("paths", "Paths and facings", "SPQR-81", game.Judge, "Which way a routed unit runs, and how a unit faces after it advances, withdraws or rallies.", nil, AskFace, AskPath, AskRefuge, AskRampage).open(),
	newOrder("mahouts", "Elephant leaders", "SPQR-93", game.AskMe, "Which elephants they ride with, at the end of each turn.", nil, AskMahout).open(),
	newOrder("reveal", "Show secrets", "AFR-30", game.Judge, "When the rules make you show a plan or a stance.", nil, AskReveal).open(),
}

// Orders implements [game.Standing]. It leaves out those that the scenario can never call on.
func (s *State) Orders() (orders []game.Order) {
	has := func(covers func(*Counter) bool) bool {
		return slices.ContainsFunc(s.Counters[1:], func(k Counter) bool { return covers(&k) })
	}
	for _, o := range standingOrders {
		if (o.covers == nil || has(o.covers)) && (o.Key != "towers" || s.towers != nil) && (o.Key != "mahouts" || s.ElephantCommand) &&
			(o.Key != "open_ranks" || has(func(k *Counter) bool { return k.Type == EL })) {
			orders = append(orders, o.Order)
		}
	}
	return orders
}

// Topics implements [game.Standing]. A turn toward an enemy that is already in front is no real choice.
func (s *State) Topics(q Question) []game.Topic {
	m := &s.Matter
	for _, o := range standingOrders {
		if slices.Contains(o.kinds, q.Kind) && (o.covers == nil || o.covers(&s.Counters[m.Unit])) {
			return []game.Topic{{Key: o.Key, Moot: q.Kind == AskTurn && s.Angle(s.Units[m.Unit].Pose, s.Units[m.Enemy].Pose) == Front}}
		}
	}
	return nil
}

// Obeys implements [game.Standing].
func (s *State) Obeys(q Question, a Action, _, setting string) bool {
	if m := &s.Matter; q.Kind == AskTurn && setting == always && s.Angle(s.Units[m.Unit].Pose, s.Units[m.Enemy].Pose) == Front {
		setting = never
	}
	return (a.Verb != Pass) == (setting == always)
}
