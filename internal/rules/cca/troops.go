package cca

import "slices"

// Arm is how a troop type gets about.
type Arm uint8

// The arms.
const (
	Foot Arm = iota
	Cavalry
	Chariot
	Elephant
)

// ArmNames are the arms as scenario files spell them.
var ArmNames = []string{"foot", "cavalry", "chariot", "elephant"}

// Limits on a troop type's figures.
const (
	MaxBlocks = 8
	MaxMove   = 6
	MaxRange  = 6
	MaxDice   = 8
)

// Words that Troop.Evades may hold besides codes and the names of arms.
const evadesAnyone = "anyone"

// Troop is a type of unit (CCA-7).
type Troop struct {
	Code, Name string
	// Like is the code of the standard type that this one varies, or its own. It is evaded as that
	// type is, so long as it keeps that type's class and arm.
	Like string
	// Icon names the picture on the piece.
	Icon string
	// Class is Light, Medium or Heavy: the die face that hits the unit.
	Class Face
	Arm   Arm

	Blocks int
	Move   int
	// BattleMove, if not 0, is the longest move after which the unit may still battle (CCA-8).
	BattleMove int
	// Charge, if not 0, is a longer move that must end next to an enemy unit and attack (CCA-10).
	Charge int
	// Range is 0 for a unit without missiles.
	Range int
	// Attack and Back are its dice when it attacks and when it battles back. An elephant uses
	// neither: it rolls its opponent's ElephantDice (CCA-60).
	Attack, Back, ElephantDice int
	// Swords reports whether its swords hit.
	Swords bool
	// Retreat is the number of hexes for each flag.
	Retreat int
	// Evades lists whom it may evade: "anyone", arms, or codes.
	Evades []string
	// Bonus gives it a bonus combat without a leader (CCA-47).
	Bonus bool

	// Fresh gives it one more die and an ignorable flag while at full strength (CCA-9).
	Fresh bool
	// Sacred makes its helmets hit without a leader, and gives it an ignorable flag (CCA-12).
	Sacred bool
	// Hoplite cancels one sword unless the unit is outflanked (HIM-9).
	Hoplite bool
	// ShunsWorks keeps it out of its own side's siege works too (HIM-23).
	ShunsWorks bool
	// WorksFire, if not 0, caps its dice when it fires at a unit in siege works (HIM-26).
	WorksFire int
}

// Mounted reports whether the type is cavalry, chariots or elephants.
func (t *Troop) Mounted() bool { return t.Arm != Foot }

// Horse reports whether the type is cavalry or chariots.
func (t *Troop) Horse() bool { return t.Arm == Cavalry || t.Arm == Chariot }

// LightFoot reports whether the type is foot of the light class.
func (t *Troop) LightFoot() bool { return t.Arm == Foot && t.Class == Light }

// evades reports whether the type may evade an attacker of another (CCA-7, HIM-10, HIM-12).
func (t *Troop) evades(attacker *Troop) bool {
	parent, _ := StandardTroop(attacker.Like)
	kin := parent.Class == attacker.Class && parent.Arm == attacker.Arm
	return slices.ContainsFunc(t.Evades, func(whom string) bool {
		return whom == evadesAnyone || whom == ArmNames[attacker.Arm] || whom == attacker.Code || kin && whom == attacker.Like
	})
}

// StandardTroop returns one of [Troops] by its code.
func StandardTroop(code string) (Troop, bool) {
	i := slices.IndexFunc(Troops, func(t Troop) bool { return t.Code == code })
	if i < 0 {
		return Troop{}, false
	}
	return Troops[i], true
}

// Troops are the types that every scenario can use: the twelve of CCA-7, the Sacred Band, and those of HIM-8.
var Troops = func() []Troop {
	anyone := []string{evadesAnyone}
	li := Troop{Code: "LI", Like: "LI", Name: "light infantry", Icon: "javelins", Class: Light,
		Blocks: 4, Move: 2, Range: 2, Attack: 2, Back: 2, ElephantDice: 2, Retreat: 2, Evades: anyone}
	ax := Troop{Code: "AX", Like: "AX", Name: "auxilia", Icon: "auxilia", Class: Light,
		Blocks: 4, Move: 2, BattleMove: 1, Range: 2, Attack: 3, Back: 3, ElephantDice: 3, Swords: true, Retreat: 1}
	hi := Troop{Code: "HI", Like: "HI", Name: "heavy infantry", Icon: "heavy-infantry", Class: Heavy,
		Blocks: 4, Move: 1, Attack: 5, Back: 5, ElephantDice: 5, Swords: true, Retreat: 1}
	vary := func(t Troop, code, name, icon string, change func(*Troop)) Troop {
		t.Code, t.Name, t.Icon = code, name, icon
		change(&t)
		return t
	}
	return []Troop{
		li,
		vary(li, "LB", "light bows", "bows", func(t *Troop) { t.Like, t.Range = "LB", 3 }),
		vary(li, "LS", "light slings", "slings", func(t *Troop) { t.Like, t.Range = "LS", 3 }),
		ax,
		{Code: "MI", Like: "MI", Name: "medium infantry", Icon: "medium-infantry", Class: Medium,
			Blocks: 4, Move: 1, Attack: 4, Back: 4, ElephantDice: 4, Swords: true, Retreat: 1},
		{Code: "WA", Like: "WA", Name: "warriors", Icon: "warriors", Class: Medium,
			Blocks: 4, Move: 1, Charge: 2, Attack: 3, Back: 3, ElephantDice: 3, Swords: true, Retreat: 2, Bonus: true, Fresh: true},
		hi,
		{Code: "LC", Like: "LC", Name: "light cavalry", Icon: "light-cavalry", Class: Light, Arm: Cavalry,
			Blocks: 3, Move: 4, Range: 2, Attack: 2, Back: 2, ElephantDice: 2, Retreat: 4, Evades: anyone, Bonus: true},
		{Code: "MC", Like: "MC", Name: "medium cavalry", Icon: "medium-cavalry", Class: Medium, Arm: Cavalry,
			Blocks: 3, Move: 3, Attack: 3, Back: 3, ElephantDice: 3, Swords: true, Retreat: 3,
			Evades: []string{"foot", "HC", "HCH", "EL"}, Bonus: true},
		{Code: "HC", Like: "HC", Name: "heavy cavalry", Icon: "heavy-cavalry", Class: Heavy, Arm: Cavalry,
			Blocks: 3, Move: 2, Attack: 4, Back: 4, ElephantDice: 4, Swords: true, Retreat: 2,
			Evades: []string{"foot", "EL"}, Bonus: true},
		{Code: "HCH", Like: "HCH", Name: "heavy chariots", Icon: "heavy-chariots", Class: Heavy, Arm: Chariot,
			Blocks: 2, Move: 2, Attack: 4, Back: 3, ElephantDice: 3, Swords: true, Retreat: 2,
			Evades: []string{"foot", "EL"}, Bonus: true},
		{Code: "EL", Like: "EL", Name: "elephants", Icon: "elephants", Class: Heavy, Arm: Elephant,
			Blocks: 2, Move: 2, ElephantDice: 3, Swords: true, Retreat: 1, Bonus: true},

		vary(hi, "SB", "Sacred Band", "sacred-band", func(t *Troop) { t.Sacred = true }),
		vary(hi, "HOP", "hoplites", "hoplites", func(t *Troop) { t.Hoplite = true }),
		vary(ax, "TRB", "tribal auxilia", "tribesmen", func(t *Troop) { t.Range, t.Retreat = 0, 2 }),
		vary(ax, "PEL", "peltasts", "peltasts", func(t *Troop) { t.Evades, t.WorksFire = []string{"HI", "MI"}, 1 }),
		{Code: "LCH", Like: "LCH", Name: "light chariots", Icon: "light-chariots", Class: Light, Arm: Chariot,
			Blocks: 2, Move: 3, Range: 2, Attack: 2, Back: 2, ElephantDice: 2, Swords: true, Retreat: 1,
			Evades: anyone, Bonus: true, ShunsWorks: true},
	}
}()
