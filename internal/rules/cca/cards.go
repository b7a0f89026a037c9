package cca

import "punica/internal/game"

// Card is a kind of command card.
type Card uint8

// The cards. Each group of three runs left, centre, right.
const (
	NoCard Card = iota
	TwoLeft
	TwoCentre
	TwoRight
	ThreeLeft
	ThreeCentre
	ThreeRight
	FourLeft
	FourCentre
	FourRight
	CoordinatedAttack
	OutFlanked
	LightTroops
	MediumTroops
	HeavyTroops
	OrderMounted
	LeadershipAny
	InspiredLeft
	InspiredCentre
	InspiredRight
	LineCommand
	DoubleTime
	MountedCharge
	ClashOfShields
	DarkenTheSky
	MoveFireMove
	Rally
	Spartacus
	CounterAttack
	FirstStrike
	cardCount
)

// Pile counts the copies of each card in a hand, the deck or the discards.
type Pile [cardCount]uint8

// Count returns the number of cards.
func (p *Pile) Count() int { return game.Count(p[:]) }

// Method is how a card picks the pieces that it orders.
type Method uint8

// The methods.
const (
	OrdersNothing Method = iota
	// BySection gives a number of orders in each section (CCA-87).
	BySection
	// ByType orders up to Command units of a kind.
	ByType
	// ByLeader orders a leader's hex and some linked to it (CCA-104).
	ByLeader
	// ByLine orders linked units of a kind (CCA-86).
	ByLine
	// ByContact orders every unit next to an enemy unit, and ByArms every unit of a kind.
	ByContact
	ByArms
	// ByRally and ByDice go by a roll of Command dice (CCA-107, CCA-108).
	ByRally
	ByDice
)

// Effects are what a card changes for the units that it orders. The zero value is the ordinary rules.
type Effects struct {
	NoMove, NoFire, NoClose bool
	// MoveCap, if not 0, limits a move. MoveFloor lets a slower unit go that far.
	MoveCap, MoveFloor int
	// Hurry lengthens a charge by a hex, and lets a unit attack however far it moved (CCA-95).
	Hurry bool
	// PassThrough lets light foot move through a friendly unit (CCA-22).
	PassThrough bool
	// Extra dice for a shot, a first attack and a bonus combat.
	FireDice, AttackDice, BonusDice int
	SecondShot, SecondMove          bool
}

// CardFace is one row of the card table.
type CardFace struct {
	key, name, rule, group, icon, text string
	copies                             uint8

	Method Method
	// Sections gives the orders in each section or, for ByLeader, where the leader may stand.
	Sections [3]int
	// Most is the most hexes that ByLeader or ByLine orders; 0 is no limit.
	Most int
	// takes picks the kind of unit that the card is for, and kind names it. Without any, it falls back (CCA-85).
	takes func(*Troop) bool
	kind  string
	// leaders lets an order go to a leader (CCA-20).
	leaders bool
	Effects
}

// Face returns the card's row of the table.
func (c Card) Face() *CardFace { return &cards[c] }

func (c Card) String() string { return cards[c].name }

// mirrored swaps left and right (CCA-109).
func (c Card) mirrored() Card {
	switch c {
	case TwoLeft, ThreeLeft, FourLeft, InspiredLeft:
		return c + 2
	case TwoRight, ThreeRight, FourRight, InspiredRight:
		return c - 2
	}
	return c
}

var (
	cards      = cardTable()
	commandBox = game.NewChance("card", cardKeys()[1:]...) // NoCard cannot be drawn
)

func cardKeys() []string {
	keys := make([]string, cardCount)
	for c := range cards {
		keys[c] = cards[c].key
	}
	return keys
}

func cardTable() [cardCount]CardFace {
	class := func(f Face) func(*Troop) bool { return func(t *Troop) bool { return t.Class == f } }
	foot := func(t *Troop) bool { return t.Arm == Foot }
	section := func(key, name string, copies uint8, orders [3]int, text string) CardFace {
		return CardFace{key: key, name: name, rule: "CCA-87", group: "section", copies: copies,
			Method: BySection, Sections: orders, leaders: true, text: text}
	}
	troops := func(f Face, name, rule string, copies uint8, more string) CardFace {
		return CardFace{key: "order-" + f.String() + "-troops", name: name, rule: rule, group: "troop", icon: f.String(),
			copies: copies, Method: ByType, takes: class(f), kind: f.String() + " units",
			Effects: Effects{PassThrough: f == Light},
			text:    "Order as many " + f.String() + " units as your Command." + more}
	}
	inspired := func(key, name string, where [3]int, place string) CardFace {
		return CardFace{key: key, name: name, rule: "CCA-93", group: "leadership", icon: "leader", copies: 1,
			Method: ByLeader, Sections: where, Most: 5,
			text: "Order the hex of a leader " + place + " and up to 4 linked hexes, or any one unit."}
	}
	return [cardCount]CardFace{
		NoCard:      {key: "none", name: "no card"},
		TwoLeft:     section("order-two-left", "Order Two Left", 3, [3]int{2, 0, 0}, "Order 2 units or leaders on your left."),
		TwoCentre:   section("order-two-centre", "Order Two Centre", 4, [3]int{0, 2, 0}, "Order 2 units or leaders in the centre."),
		TwoRight:    section("order-two-right", "Order Two Right", 3, [3]int{0, 0, 2}, "Order 2 units or leaders on your right."),
		ThreeLeft:   section("order-three-left", "Order Three Left", 3, [3]int{3, 0, 0}, "Order 3 units or leaders on your left."),
		ThreeCentre: section("order-three-centre", "Order Three Centre", 4, [3]int{0, 3, 0}, "Order 3 units or leaders in the centre."),
		ThreeRight:  section("order-three-right", "Order Three Right", 3, [3]int{0, 0, 3}, "Order 3 units or leaders on your right."),
		FourLeft:    section("order-four-left", "Order Four Left", 1, [3]int{4, 0, 0}, "Order 4 units or leaders on your left."),
		FourCentre:  section("order-four-centre", "Order Four Centre", 1, [3]int{0, 4, 0}, "Order 4 units or leaders in the centre."),
		FourRight:   section("order-four-right", "Order Four Right", 1, [3]int{0, 0, 4}, "Order 4 units or leaders on your right."),
		CoordinatedAttack: section("coordinated-attack", "Coordinated Attack", 2, [3]int{1, 1, 1},
			"Order 1 unit or leader in each section."),
		OutFlanked: section("out-flanked", "Out Flanked", 2, [3]int{2, 0, 2}, "Order 2 units or leaders on each wing."),

		LightTroops:  troops(Light, "Order Light Troops", "CCA-88", 4, " Light foot may pass through a friend."),
		MediumTroops: troops(Medium, "Order Medium Troops", "CCA-89", 3, ""),
		HeavyTroops:  troops(Heavy, "Order Heavy Troops", "CCA-90", 2, ""),
		OrderMounted: {key: "order-mounted", name: "Order Mounted", rule: "CCA-91", group: "troop", icon: "mounted", copies: 1,
			Method: ByType, takes: (*Troop).Mounted, kind: "mounted units", leaders: true,
			text: "Order as many mounted units and leaders as your Command."},

		LeadershipAny: {key: "leadership-any-section", name: "Leadership Any Section", rule: "CCA-92", group: "leadership", icon: "leader",
			copies: 3, Method: ByLeader, Sections: [3]int{4, 4, 4}, Most: 4,
			text: "Order any leader's hex and up to 3 linked hexes, or any one unit."},
		InspiredLeft:   inspired("inspired-left-leadership", "Inspired Left Leadership", [3]int{5, 0, 0}, "on your left"),
		InspiredCentre: inspired("inspired-centre-leadership", "Inspired Centre Leadership", [3]int{0, 5, 0}, "in the centre"),
		InspiredRight:  inspired("inspired-right-leadership", "Inspired Right Leadership", [3]int{0, 0, 5}, "on your right"),

		LineCommand: {key: "line-command", name: "Line Command", rule: "CCA-94", group: "tactic", icon: "line", copies: 4,
			Method: ByLine, takes: foot, kind: "foot units", Effects: Effects{MoveCap: 1},
			text: "Order any number of linked foot units. Each moves 1 hex at most, and may battle."},
		DoubleTime: {key: "double-time", name: "Double Time", rule: "CCA-95", group: "tactic", icon: "double-time", copies: 2,
			Method: ByLine, Most: 4, takes: foot, kind: "foot units", Effects: Effects{MoveFloor: 2, Hurry: true, NoFire: true},
			text: "Order up to 4 linked foot units. Each may move 2 hexes and still attack. No fire."},
		MountedCharge: {key: "mounted-charge", name: "Mounted Charge", rule: "CCA-96", group: "tactic", icon: "charge", copies: 2,
			Method: ByType, takes: (*Troop).Mounted, kind: "mounted units",
			Effects: Effects{MoveFloor: 3, NoFire: true, AttackDice: 1, BonusDice: 1},
			text:    "Order as many mounted units as your Command. They attack with 1 more die; heavy ones move 3. No fire."},
		ClashOfShields: {key: "clash-of-shields", name: "Clash of Shields", rule: "CCA-97", group: "tactic", icon: "clash", copies: 1,
			Method: ByContact, Effects: Effects{NoMove: true, NoFire: true, AttackDice: 2},
			text: "Every unit next to an enemy unit may attack with 2 more dice. No moves."},
		DarkenTheSky: {key: "darken-the-sky", name: "Darken the Sky", rule: "CCA-98", group: "tactic", icon: "darken", copies: 1,
			Method: ByArms, takes: func(t *Troop) bool { return t.Range > 0 }, kind: "missile units",
			Effects: Effects{NoMove: true, NoClose: true, SecondShot: true},
			text:    "Every missile unit may fire twice. No moves and no close combat."},
		MoveFireMove: {key: "move-fire-move", name: "Move-Fire-Move", rule: "CCA-99", group: "tactic", icon: "move-fire-move", copies: 2,
			Method: ByType, takes: class(Light), kind: "light units", Effects: Effects{PassThrough: true, NoClose: true, SecondMove: true},
			text: "As many light units as your Command move, fire and move again. No close combat."},
		Rally: {key: "rally", name: "Rally", rule: "CCA-100", group: "tactic", icon: "rally", copies: 1, Method: ByRally, kind: "leaders",
			text: "Roll your Command in dice. Each class face or helmet gives a block back to a unit by a leader, and orders it."},
		Spartacus: {key: "i-am-spartacus", name: "I Am Spartacus", rule: "CCA-101", group: "tactic", icon: "spartacus", copies: 1,
			Method: ByDice, leaders: true, Effects: Effects{FireDice: 1, AttackDice: 1, BonusDice: 1},
			text: "Roll your Command in dice. Each class face or helmet orders a unit, which battles with 1 more die."},
		CounterAttack: {key: "counter-attack", name: "Counter Attack", rule: "CCA-102", group: "tactic", icon: "counter", copies: 2,
			text: "Give the same orders as the enemy's last card, on the same side of the field."},
		FirstStrike: {key: "first-strike", name: "First Strike", rule: "CCA-103", group: "tactic", icon: "first-strike", copies: 1,
			text: "Keep this until you are attacked in close combat: your unit rolls first."},
	}
}
