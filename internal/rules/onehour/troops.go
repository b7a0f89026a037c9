package onehour

import (
	"slices"
	"strings"
)

// Troop is a type of unit (OHW-3, OHW-22). Lengths are in thousandths of an inch.
type Troop struct {
	// Code names it in files. Name takes a plural verb.
	Code, Name, Icon string
	// Move is its allowance: one with none can only pivot. Range is 0 if it does not shoot.
	Move, Range int64
	// Shooting and Melee are added to its die.
	Shooting, Melee int
	Armour          bool
	// Woods lets it enter woods, and Nimble cross broken ground at full speed (OHW-28).
	Woods, Nimble bool
	// Skirmisher lets it pass through friends (OHW-8, OHW-27).
	Skirmisher bool
	// Mobile lets it shoot after an ordinary move (OHW-24).
	Mobile bool
	// Horse can break off (OHW-25), and fears an Elephant (OHW-24), which dies berserk (OHW-26).
	Horse, Elephant bool
	// Leads can carry the general (SOLO-22), and Wing deploys freely in a flank column (SOLO-27).
	Leads, Wing bool
}

// bookTypes is how many of the Troops are the book's.
const bookTypes = 4

// Troops are the book's four types, and the seven of the Punic variant.
var Troops = []Troop{
	{Code: "INF", Name: "infantry", Icon: "spears", Move: 6 * Inch, Melee: 2, Armour: true},
	{Code: "ARC", Name: "archers", Icon: "bows", Move: 6 * Inch, Range: 12 * Inch},
	{Code: "SK", Name: "skirmishers", Icon: "psiloi", Move: 9 * Inch, Range: 12 * Inch, Shooting: -2, Melee: -2,
		Woods: true, Nimble: true, Skirmisher: true, Wing: true},
	{Code: "CAV", Name: "cavalry", Icon: "cavalry", Move: 12 * Inch, Wing: true},

	{Code: "HI", Name: "heavy infantry", Icon: "blades", Move: 6 * Inch, Melee: 2, Armour: true, Leads: true},
	{Code: "WB", Name: "Gallic warriors", Icon: "warband", Move: 9 * Inch, Melee: 2, Woods: true, Nimble: true, Wing: true},
	{Code: "LI", Name: "light infantry", Icon: "psiloi", Move: 9 * Inch, Range: 12 * Inch, Shooting: -2, Melee: -2,
		Woods: true, Nimble: true, Skirmisher: true, Wing: true},
	{Code: "HC", Name: "heavy cavalry", Icon: "cavalry", Move: 12 * Inch, Horse: true, Leads: true, Wing: true},
	{Code: "LC", Name: "light cavalry", Icon: "light-horse", Move: 12 * Inch, Range: 6 * Inch, Shooting: -2, Melee: -2,
		Mobile: true, Horse: true, Wing: true},
	{Code: "EL", Name: "elephants", Icon: "elephants", Move: 9 * Inch, Melee: 3, Elephant: true},
	{Code: "CAT", Name: "catapults", Icon: "artillery", Range: 24 * Inch, Shooting: -2, Melee: -2, Mobile: true},
}

// bookArmies gives the army of each die face, by its size. The digits count the first four Troops (OHW-4).
var bookArmies = []struct {
	units int
	rows  [6]string
}{
	{3, [6]string{"1101", "1110", "1011", "2100", "2010", "2001"}},
	{4, [6]string{"2101", "2110", "2011", "3100", "3010", "3001"}},
	{6, [6]string{"3201", "3120", "3012", "4101", "4110", "4011"}},
}

// punicArmies gives the army of each die face, by nation (SOLO-22).
var punicArmies = [2][6]string{
	Rome: {
		"HI HI HI HI LI LI HC", "HI HI HI HI HI LI LC", "HI HI HI HI LI HC HC",
		"HI HI HI HI LI HC LC", "HI HI HI HI LI HC CAT", "HI HI HI HI HI LI CAT",
	},
	Carthage: {
		"HI HI WB LI LI HC LC", "HI HI HI HI LI HC EL", "HI HI HI LI HC HC EL",
		"HI HI HI WB WB HC LC", "HI HI HI HI WB LC EL", "HI HI HI HI WB HC LC",
	},
}

// Roster is an army's units. A side has one, or one for each face of a die.
type Roster []*Troop

// bookRosters returns the book's smallest armies that have enough units, or else its largest.
func bookRosters(troops []Troop, units int) (rosters []Roster) {
	size := 0
	for size < len(bookArmies)-1 && bookArmies[size].units < units {
		size++
	}
	for _, row := range bookArmies[size].rows {
		var roster Roster
		for kind, digit := range row {
			roster = append(roster, slices.Repeat(Roster{&troops[kind]}, int(digit-'0'))...)
		}
		rosters = append(rosters, roster)
	}
	return rosters
}

func punicRosters(troops []Troop, nation Nation) (rosters []Roster) {
	for _, row := range punicArmies[nation] {
		var roster Roster
		for code := range strings.FieldsSeq(row) {
			roster = append(roster, &troops[slices.Index(troopCodes(troops), code)])
		}
		rosters = append(rosters, roster)
	}
	return rosters
}

func troopCodes(troops []Troop) (codes []string) {
	for _, t := range troops {
		codes = append(codes, t.Code)
	}
	return codes
}
