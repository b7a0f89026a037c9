package spqr

import (
	"slices"
	"strconv"
	"strings"

	"punica/internal/game"
	"punica/internal/scene"
	"punica/internal/words"
)

// picture is the part of every scene that never changes.
type picture struct {
	board *scene.Board
	tiles []scene.Tile
	// order lists the pieces by their IDs: a unit, or MaxUnits plus a leader.
	order []ID
}

var (
	typeIcons = [types]string{"pikes", "spears", "blades", "warband", "auxilia", "psiloi", "knights", "cavalry", "cavalry", "light-horse", "elephants"}
	typeFacts = [types]scene.Fact{
		PH: {Text: "Fills two hexes. Almost unbreakable from the front, but slow to turn and open at the flanks.", Rule: "SPQR-32"},
		HI: {Text: "Heavy infantry: superior to light foot and skirmishers, and to cavalry that attacks its front.", Rule: "SPQR-65"},
		LG: {Text: "Legionaries: superior to all infantry but the phalanx. They throw their javelins once, and may stack.", Rule: "SPQR-65"},
		MI: {Text: "Medium infantry: steady against light troops, but no match for legionaries.", Rule: "SPQR-65"},
		LI: {Text: "Light infantry: may harass from two hexes away, and need not charge.", Rule: "SPQR-57"},
		SK: {Text: "Skirmishers cannot attack. They turn freely, never tire, slip through friends, and scatter if they rout.", Rule: "SPQR-94"},
		HC: {Text: "Heavy cavalry: superior to lighter horse. It may pursue what it routs.", Rule: "SPQR-76"},
		RC: {Text: "Roman cavalry: superior to light horse, but weak against formed foot from the front.", Rule: "SPQR-65"},
		LN: {Text: "Lancers: superior to light horse. They may pursue what they rout.", Rule: "SPQR-76"},
		LC: {Text: "Light cavalry: harasses from up to four hexes, withdraws from anything slower, and need not charge.", Rule: "SPQR-57"},
		EL: {Text: "Elephants drive off cavalry, and run wild if they rout.", Rule: "SPQR-91"},
	}
)

// entry is a line of the legend that is the same in every scenario.
type entry struct{ key, name, icon, code, rule, text string }

var unitMarks = []struct {
	Flag
	entry
}{
	{Routed, entry{"routed", "Routed", "routed", "R", "SPQR-80", "It runs for its edge, and any hit destroys it. A leader may rally it."}},
	{Column, entry{"column", "In column", "column", "Col", "SPQR-38", "One more MP, but 2 less TQ, and helpless in a fight."}},
	{Charging, entry{"charge", "Charging", "charge", "!", "SPQR-59", "It will attack at the end of this phase, and both sides check their nerve."}},
	{Standing, entry{"attack", "Attacking", "attack", "A", "SPQR-59", "It will make a standing attack."}},
	{Engaged, entry{"engaged", "Engaged", "engaged", "E", "SPQR-96", "It is locked in combat."}},
	{Depleted, entry{"depleted", "Depleted", "depleted", "D", "SPQR-87", "It has rallied, and fights and shoots a little worse for good."}},
	{Rallied, entry{"rallied", "Rallied", "rallied", "Ra", "SPQR-86", "It takes no orders this turn."}},
	{Spent, entry{"spent", "Blown", "blown", "B", "SPQR-76", "It cannot move or attack again this turn."}},
	{Moved, entry{"moved", "Has moved", "moved", "M", "SPQR-29", "Another move this turn costs it a hit."}},
}

var leaderMarks = []struct {
	Status
	entry
}{
	{Finished, entry{"finished", "Finished", "finished", "F", "SPQR-11", "He gives no more orders this turn."}},
	{Bypassed, entry{"bypassed", "Bypassed", "bypassed", "By", "SPQR-17", "He cannot try for momentum this turn."}},
	{deferred, entry{"deferred", "Waiting to be freed", "deferred", "W", "SPQR-18", "He acts as soon as he is out of the enemy's zone."}},
	{Dormant, entry{"dormant", "Dormant", "dormant", "Z", "AFR-46", "He must wake before he can act."}},
	{Planned, entry{"plan", "Sealed plan", "plan", "?", "SPQR-49", "A plan of withdrawal, real or dummy."}},
	{replaced, entry{"successor", "Successor", "successor", "2nd", "SPQR-27", "He has Range 4, Initiative 3 and no Charisma."}},
}

var otherEntries = []entry{
	{"active", "In command", "active", "*", "SPQR-19", "His Orders Phase is in hand."},
	{"wounded", "Wounded", "wounded", "W", "SPQR-26", "His ratings are lower than printed."},
	{"real-plan", "Real plan", "plan", "P", "SPQR-49", "His line may fall back a hex from infantry."},
	{"low-ammo", "Missiles low", "low-ammo", "Lo", "SPQR-54", "One more shot, and it has none."},
	{"no-ammo", "No missiles", "no-ammo", "No", "SPQR-55", "It reloads at the end of a turn, if no enemy can shoot at it."},
}

var terrainEntries = []entry{
	{"woods", "Woods", "wood", "", "SPQR-31", "2 MP and a hit to enter. Blocks sight, and shelters defenders."},
	{"broken", "Broken ground", "rough", "", "SPQR-31", "A hit for heavy foot and cavalry."},
	{"marsh", "Marsh", "marsh", "", "SPQR-31", "2 MP and a hit to enter. Closed to elephants."},
	{"village", "Village", "village", "", "SPQR-31", "Closed to all."},
	{"water", "Deep water", "lake", "", "SPQR-31", "Closed to all."},
	{"stream", "Stream", "stream", "", "SPQR-31", "A hit for heavy foot to cross."},
	{"river", "River", "river", "", "AFR-29", "1 more MP to cross, and hits for heavy troops. A unit that routs across it is lost."},
	{"cliff", "Cliff", "cliff", "", "AFR-6", "Closed to phalanxes, horse and elephants. A hit for other foot."},
	{"wall", "Camp wall", "rampart", "", "SPQR-98", "Only foot crosses it, for 2 more MP and 2 hits. Attacks over it shift 3 columns left."},
	{"gate", "Gate", "gate", "", "SPQR-98", "Free to cross. Attacks through it shift 1 column left."},
	{"camp", "Camp", "camp", "", "AFR-22", "Its leaders have twice their range in it, and its routed units need run no further."},
	{"tower", "Tower", "tower", "", "AFR-21", "Bows and slings in it shoot twice in every phase, without orders."},
	{"exit", "Exit", "exit", "", "AFR-31", "The way out for an army that has chosen to run."},
	{"entry", "Entry", "entry", "", "AFR-12", "Reserves come on here."},
}

func (e entry) legend() scene.Legend {
	return scene.Legend{Name: e.name, Icon: e.icon, Code: e.code, Facts: []scene.Fact{{Text: e.text, Rule: e.rule}}}
}

func stat(name string, n int) scene.Stat { return scene.Stat{Name: name, Value: strconv.Itoa(n)} }

// draw builds the board, the legend and the tiles.
func (f *Field) draw() {
	board := &scene.Board{Hexes: &scene.HexGrid{Counters: true}, Legend: map[string]scene.Legend{}}
	f.picture.board = board
	for side, army := range f.Armies {
		board.Sides[side] = scene.Side{ID: army.ID, Name: army.Name, Edge: pick(army.Home == North, "top", "bottom")}
	}
	for _, m := range unitMarks {
		board.Legend[m.key] = m.legend()
	}
	for _, m := range leaderMarks {
		board.Legend[m.key] = m.legend()
	}
	for _, e := range otherEntries {
		board.Legend[e.key] = e.legend()
	}
	for _, h := range f.Hexes {
		g := f.At(h)
		board.Hexes.Cells = append(board.Hexes.Cells, scene.Cell{Name: f.Name(h), X: int(g.X), Y: int(g.Y), Level: int(g.Level - 1)})
		f.drawGround(h)
	}
	slices.SortFunc(f.picture.tiles, func(a, b scene.Tile) int { return strings.Compare(a.ID, b.ID) })
	for id := 1; id < len(f.Counters); id++ {
		k := &f.Counters[id]
		k.title = words.Sentence(k.Label)
		if k.legion != "" {
			k.banner = "legion-" + k.legion
			board.Legend[k.banner] = scene.Legend{Name: "Legion " + k.legion + " and its ala", Code: k.legion,
				Facts: []scene.Fact{{Text: "Its infantry pass through each other freely, and stack without penalty within a class.", Rule: "SPQR-42"}}}
		}
	}
	for i := range f.recruits {
		board.Legend[f.recruits[i].kind] = f.recruits[i].legend()
	}
	for l := 1; l < len(f.Officers); l++ {
		board.Legend["leader-"+f.Officers[l].Key] = f.Officers[l].legend()
	}
	f.sortPieces()
}

func (f *Field) sortPieces() {
	f.picture.order = nil
	for id := 1; id < len(f.Counters); id++ {
		f.picture.order = append(f.picture.order, ID(id))
	}
	for l := 1; l < len(f.Officers); l++ {
		f.picture.order = append(f.picture.order, MaxUnits+ID(l))
	}
	slices.SortFunc(f.picture.order, func(a, b ID) int { return strings.Compare(f.targetKey(a), f.targetKey(b)) })
}

// drawGround adds a hex's tiles. A hexside is drawn once: from above, from inside the camp, or else from the west.
func (f *Field) drawGround(h Hex) {
	g := f.At(h)
	add := func(kind string, side game.Side, edges []string) {
		tile := scene.Tile{ID: kind + "-" + f.Name(h), Kind: kind, At: f.Name(h), Edges: edges}
		if side != game.Nobody {
			tile.Side = f.Armies[side].ID
		}
		f.picture.tiles = append(f.picture.tiles, tile)
		f.picture.board.Legend[kind] = terrainEntries[slices.IndexFunc(terrainEntries, func(e entry) bool { return e.key == kind })].legend()
	}
	for kind, has := range map[string]bool{terrainNames[g.Terrain]: g.Terrain != Clear, "tower": g.Tower, "exit": g.Exit, "entry": g.entry != 0, "camp": g.Camp} {
		if has {
			add(kind, pick(kind == "camp", f.CampSide, game.Nobody), nil)
		}
	}
	for e := Stream; e <= Gate; e++ {
		var edges []string
		for d := range Dirs {
			if g.Edges[d] == e && pick(e >= Wall, g.Camp, pick(e == Cliff, g.Level > f.At(f.Next(h, d)).Level, d <= SE)) {
				edges = append(edges, dirNames[d])
			}
		}
		if edges != nil {
			add(edgeNames[e], game.Nobody, edges)
		}
	}
}

func (k *Counter) legend() scene.Legend {
	l := scene.Legend{Name: words.Sentence(k.Name), Icon: pick(k.Missile == Bow, "bows", typeIcons[k.Type]),
		Code:  pick(k.Class == NoClass, typeNames[k.Type], classNames[k.Class]),
		Stats: []scene.Stat{stat("Size", k.Size), stat("TQ", k.TQ), stat("MA", k.MA)}, Facts: []scene.Fact{typeFacts[k.Type]}}
	if k.Missile != Unarmed {
		l.Stats = append(l.Stats, scene.Stat{Name: "Missile", Value: weaponNames[k.Missile]})
	}
	return l
}

func (o *Officer) legend() scene.Legend {
	l := scene.Legend{Name: o.Name, Icon: "general", Code: strconv.Itoa(o.Initiative),
		Stats: []scene.Stat{stat("Initiative", o.Initiative), stat("Range", o.Range), stat("Lines", o.Lines), stat("Charisma", o.Charisma)}}
	switch {
	case o.Rank == Commander:
		l.Stats = append(l.Stats, stat("Strategy", o.Strategy))
		l.Facts = append(l.Facts, scene.Fact{Text: "The overall commander. Leaders in his range command lines without a roll.", Rule: "SPQR-22"})
	case o.Rank.officer():
		l.Facts = append(l.Facts, scene.Fact{Text: "An officer: his individual orders in a phase all go to one kind of troops.", Rule: "SPQR-24"})
	}
	if o.Elite {
		l.Facts = append(l.Facts, scene.Fact{Text: "Elite: he or a leader in his range may open each turn.", Rule: "SPQR-12"})
	}
	return l
}
