package cca

// Terrain is the ground of one hex (CCA-80).
type Terrain uint8

// The kinds of terrain. Walls and siege works belong to a side.
const (
	Clear Terrain = iota
	Forest
	Hill
	Broken
	Ford
	River
	Sea
	Lake
	SteepHill
	Camp
	Rampart
	Wall
	Works
	terrainCount
)

// ground is one row of the terrain table.
type ground struct {
	key, name string
	rule      string
	// impassable bars everyone; stops halts every piece, and stopsMounted only mounted units and lone leaders.
	impassable, stops, stopsMounted bool
	// closeCap limits close-combat dice if either unit is here; fireAtCap and fireFromCap limit fire.
	closeCap, fireAtCap, fireFromCap int
	obstacle                         bool
	// camp costs the occupant a die and shelters foot (CCA-81).
	camp bool
	text string
}

var grounds = [terrainCount]ground{
	Clear: {key: "clear", name: "Clear ground", rule: "CCA-80"},
	Forest: {key: "forest", name: "Forest", rule: "CCA-80", stops: true, closeCap: 2, fireAtCap: 1, obstacle: true,
		text: "Every piece stops on entering, and only light foot and warriors may battle that turn. Close combat in or out is at most 2 dice, and fire into it 1. Blocks sight."},
	Hill: {key: "hill", name: "Hill", rule: "CCA-80",
		text: "Close combat uphill is at most 2 dice. From a hill, foot roll at most 3 and mounted 2. Blocks sight, except across the same high ground."},
	Broken: {key: "broken", name: "Broken ground", rule: "CCA-80", stopsMounted: true, closeCap: 2,
		text: "Mounted units and lone leaders stop on entering, and only foot may battle that turn. Close combat in or out is at most 2 dice."},
	Ford: {key: "ford", name: "Ford", rule: "CCA-80", stops: true, closeCap: 2, fireFromCap: 1,
		text: "Every piece stops on entering. Close combat in or out is at most 2 dice, and fire from it 1."},
	River:     {key: "river", name: "River", rule: "CCA-80", impassable: true, text: "Impassable."},
	Sea:       {key: "sea", name: "Sea", rule: "CCA-80", impassable: true, text: "Impassable."},
	Lake:      {key: "lake", name: "Lake", rule: "CCA-80", impassable: true, text: "Impassable."},
	SteepHill: {key: "steep_hill", name: "Steep hill", rule: "CCA-80", impassable: true, obstacle: true, text: "Impassable. Blocks sight."},
	Camp: {key: "camp", name: "Camp", rule: "CCA-81", obstacle: true, camp: true,
		text: "The occupant rolls one die fewer. Foot in it cancel one sword and may ignore one flag. Blocks sight."},
	Rampart: {key: "rampart", name: "Rampart", rule: "CCA-82",
		text: "Foot attacked across a marked side cancel one sword and may ignore one flag. Against fire they have only the flag."},
	Wall: {key: "wall", name: "City wall", rule: "HIM-17", obstacle: true, camp: true,
		text: "The enemy cannot enter it or any hex next to it, nor fire at it. The occupant rolls one die fewer. Blocks sight."},
	Works: {key: "works", name: "Siege works", rule: "HIM-22",
		text: "Their owner battles back from them with one more die, unless outflanked. Enemy foot enter only from an adjacent hex, and tear them down. Enemy mounted units and light chariots cannot enter or attack into them."},
}

// String is the terrain as scenario files spell it.
func (t Terrain) String() string { return grounds[t].key }

// The close-combat caps of hills.
const (
	uphillCap      = 2
	hillFootCap    = 3
	hillMountedCap = 2
)
